#include "config.h"

#include "systems/conquest/ui/unit-dialogs.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/selection.h"
#include "widgets/dialogs.h"
#include "widgets/labels.h"

#define QUESTION_KEY "conquest-question"
#define USUAL_SENTRY_TURNS 5

typedef struct Question Question;

/* It is kept on the map until the next one. */
struct Question
{
  HfConquestBoard *board;
  View *view; /* an answer counts only in its turn, while the same unit is selected */
  UnitId unit;
  void (*answer) (const Question *question);
  Command command; /* as far as it is known */
  GtkWidget *form;
  GtkWidget *field;
  GArray *receivers; /* of int: the sides or units that @field lists */
  GtkSpinButton *amounts[MAX_TYPES];
};

static void
question_free (gpointer data)
{
  Question *question = data;

  view_unref (question->view);
  g_clear_object (&question->form);
  g_array_unref (question->receivers);
  g_free (question);
}

/* NULL if the player cannot act yet. */
static Question *
question_new (HfConquestBoard *board, CommandKind kind, void (*answer) (const Question *question))
{
  if (!conquest_board_get_ready (board))
    return NULL;

  Question *question = g_new (Question, 1);

  *question = (Question){ .board = board,
                          .view = view_ref (board->view),
                          .unit = board->selected,
                          .answer = answer,
                          .command = command_make (kind, board->selected),
                          .receivers = g_array_new (FALSE, FALSE, sizeof (int)) };
  g_object_set_data_full (G_OBJECT (board->map), QUESTION_KEY, question, question_free);
  return question;
}

static void
on_answer (GtkWidget *map, const char *response)
{
  const Question *question = g_object_get_data (G_OBJECT (map), QUESTION_KEY);

  if (!g_str_equal (response, "accept") || gtk_widget_get_root (map) == NULL)
    return;
  gtk_widget_grab_focus (map);
  if (question->board->selected == question->unit &&
      view_side (question->board->view) == view_side (question->view) &&
      view_status (question->board->view).turn == view_status (question->view).turn)
    question->answer (question);
}

static void
accept_on_enter (GtkWidget *field)
{
  gtk_widget_activate_default (field);
}

static void
ask (Question *question, const char *heading, const char *body, const char *verb, GtkWidget *form)
{
  const Answer answers[] = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                             { "accept", verb, ADW_RESPONSE_SUGGESTED },
                             { 0 } };

  question->form = g_object_ref_sink (form);
  widget_set_accessible_label (question->field, heading);
  dialog_ask_with_widget (GTK_WIDGET (question->board->map), heading, body, form, answers,
                          on_answer);
  gtk_widget_grab_focus (question->field);
}

static GtkSpinButton *
spin_button_new (int least, int most, int value)
{
  GtkSpinButton *button = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (least, most, 1));

  gtk_spin_button_set_value (button, value);
  g_signal_connect_after (gtk_editable_get_delegate (GTK_EDITABLE (button)), "activate",
                          G_CALLBACK (accept_on_enter), NULL);
  return button;
}

static int
spin_button_read (GtkSpinButton *button)
{
  gtk_spin_button_update (button);
  return gtk_spin_button_get_value_as_int (button);
}

/* Names */

/* The limit is in bytes, so it depends on the script. */
static void
limit_name (GtkEditable *text, const char *added, int length)
{
  if (strlen (gtk_editable_get_text (text)) + (length < 0 ? strlen (added) : (gsize) length) <
      GIVEN_NAME_SIZE)
    return;
  gtk_widget_error_bell (GTK_WIDGET (text));
  g_signal_stop_emission_by_name (text, "insert-text");
}

static void
ask_name (Question *question, const char *heading, const char *body, const char *name)
{
  question->field = g_object_new (GTK_TYPE_ENTRY, "text", name != NULL ? name : "",
                                  "activates-default", TRUE, NULL);
  g_signal_connect (gtk_editable_get_delegate (GTK_EDITABLE (question->field)), "insert-text",
                    G_CALLBACK (limit_name), NULL);
  ask (question, heading, body, _ ("_Name"), question->field);
}

static void
answer_name (const Question *question)
{
  g_autofree char *name = text_fold (gtk_editable_get_text (GTK_EDITABLE (question->field)));
  Command command = question->command;

  command_set_text (&command, name);
  if (command.kind == COMMAND_NAME_GROUP)
    selection_make_group (question->board, command.amount, name);
  else
    conquest_board_send_one (question->board, command);
}

void
unit_dialogs_name_side (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_NAME_SIDE, answer_name);

  if (question != NULL)
    ask_name (question, _ ("Name Your Side"),
              _ ("Choose a word that reads well before a noun, as “Blue” does in “Blue infantry”."),
              view_side_name (board->view, view_side (board->view)));
}

void
unit_dialogs_name_unit (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_NAME_UNIT, answer_name);

  if (question != NULL)
    ask_name (question, _ ("Name This Unit"), _ ("Whoever sees the unit learns its name."),
              side_state_name (board->known->side_state, conquest_board_unit (board)->name));
}

/* The one that the selected unit is in, if the selection holds all of it; else the first that is
 * empty, or UNGROUPED. */
static int
group_for_party (const HfConquestBoard *board)
{
  g_autoptr (GArray) party = conquest_board_party (board);
  int group = conquest_board_unit (board)->group;
  int left_out[MAX_GROUPS + 1];

  selection_count_groups (board, left_out);
  for (guint i = 0; i < party->len; i++)
    left_out[side_state_get (board->known->side_state, g_array_index (party, UnitId, i))->group]--;
  if (group != UNGROUPED && left_out[group] == 0)
    return group;
  for (group = 1; group <= MAX_GROUPS; group++)
    if (left_out[group] == 0)
      return group;
  return UNGROUPED;
}

void
unit_dialogs_name_group (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_NAME_GROUP, answer_name);

  if (question == NULL)
    return;

  int group = question->command.amount = group_for_party (board);
  g_autofree char *name = selection_group_name (board, group);
  g_autofree char *body = g_strdup_printf (_ ("Alt+%d will select these units again."), group);

  if (group != UNGROUPED)
    ask_name (question, _ ("Name This Group"), body, name);
  else
    hf_stage_warn (board->stage, _ ("Every group is in use. Ctrl with a digit replaces one."));
}

/* Sentry */

static void
answer_sentry (const Question *question)
{
  Command command = command_order (question->unit, ORDER_SENTRY, HEX_NONE, UNIT_NONE);

  command.turns = spin_button_read (GTK_SPIN_BUTTON (question->field));
  conquest_board_order (question->board, command);
}

void
unit_dialogs_sentry (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_ORDER, answer_sentry);

  if (question == NULL)
    return;
  question->field = GTK_WIDGET (spin_button_new (1, WORLD_MAX_TURN, USUAL_SENTRY_TURNS));
  gtk_widget_set_halign (question->field, GTK_ALIGN_CENTER);
  ask (question, _ ("Sentry for How Many Turns?"),
       _ ("This turn counts. An enemy in sight wakes a sentry sooner."), _ ("_Wait"),
       question->field);
}

/* Gifts */

static void
add_receiver (Question *question, int receiver, const char *name)
{
  if (question->field == NULL)
    question->field = gtk_drop_down_new_from_strings ((const char *[]){ NULL });
  g_array_append_val (question->receivers, receiver);
  gtk_string_list_append (
      GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (question->field))), name);
}

static int
receiver_of (const Question *question)
{
  return g_array_index (question->receivers, int,
                        gtk_drop_down_get_selected (GTK_DROP_DOWN (question->field)));
}

static SideMask
allies_of (const HfConquestBoard *board)
{
  return side_other_allies (&board->known->public_state, view_side (board->view),
                            board->known->side_state->tables->n_sides);
}

gboolean
unit_dialogs_has_ally (const HfConquestBoard *board)
{
  return allies_of (board) != 0;
}

static void
answer_give (const Question *question)
{
  Command command = question->command;

  command.side = receiver_of (question);
  conquest_board_order (question->board, command);
}

void
unit_dialogs_give (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_GIVE, answer_give);

  if (question == NULL || !unit_dialogs_has_ally (board))
    return;

  guint count = board->company->len + 1;
  g_autofree char *body =
      g_strdup_printf (ngettext ("Your ally gets %u unit, and anything inside it.",
                                 "Your ally gets %u units, and anything inside them.", count),
                       count);

  for (SideId side = 0; side < board->known->side_state->tables->n_sides; side++)
    if (allies_of (board) & side_bit (side))
      add_receiver (question, side, view_side_name (board->view, side));
  ask (question, _ ("Give to an Ally"), body, _ ("_Give"), question->field);
}

/* Supplies */

static int
most_for (const Question *question, UnitId taker, int resource)
{
  const SideState *side_state = conquest_view (question->view)->side_state;

  return unit_can_spare (side_state->tables, side_state_get (side_state, question->unit),
                         side_state_get (side_state, taker), resource);
}

/* It offers no more than half of the giver's stock, until the player says so. */
static void
show_amounts (GtkWidget *field G_GNUC_UNUSED, GParamSpec *property G_GNUC_UNUSED, GObject *map)
{
  const Question *question = g_object_get_data (map, QUESTION_KEY);
  const Unit *giver = side_state_unit (conquest_view (question->view)->side_state, question->unit);

  for (int resource = 0; resource < MAX_TYPES; resource++)
    if (question->amounts[resource] != NULL)
      {
        int most = most_for (question, receiver_of (question), resource);

        gtk_spin_button_set_range (question->amounts[resource], 0, most);
        gtk_spin_button_set_value (question->amounts[resource],
                                   MIN (most, (giver->supplies[resource] + 1) / 2));
        gtk_widget_set_sensitive (GTK_WIDGET (question->amounts[resource]), most > 0);
      }
}

static void
answer_supply (const Question *question)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));
  Command command = question->command;

  command.target = receiver_of (question);
  for (command.type = 0; command.type < MAX_TYPES; command.type++)
    {
      command.amount = question->amounts[command.type] != NULL
                           ? spin_button_read (question->amounts[command.type])
                           : 0;
      if (command.amount > 0)
        g_array_append_val (commands, command);
    }
  conquest_board_send (question->board, commands);
}

static void
add_row (GtkGrid *grid, int row, const char *title, GtkWidget *field)
{
  g_autofree char *text = conquest_words_capitalise (g_strdup (title));

  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (grid, field, 1, row, 1, 1);
  gtk_widget_set_hexpand (field, TRUE);
  widget_set_accessible_label (field, text);
}

static void
list_takers (Question *question)
{
  const SideState *side_state = conquest_view (question->view)->side_state;

  UNIT_FOREACH (id, side_state)
    for (int resource = 0; resource < side_state->tables->n_resources; resource++)
      if (most_for (question, id, resource) > 0)
        {
          g_autofree char *name =
              conquest_words_unit (question->view, side_state_get (side_state, id));

          add_receiver (question, id, name);
          break;
        }
}

void
unit_dialogs_supply (HfConquestBoard *board)
{
  Question *question = question_new (board, COMMAND_SUPPLY, answer_supply);

  if (question == NULL)
    return;
  list_takers (question);
  if (question->receivers->len == 0)
    {
      hf_stage_warn (board->stage,
                     _ ("No unit in this hex or beside it can take what this one has."));
      return;
    }

  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);

  add_row (grid, 0, C_ ("receiver", "To"), question->field);
  for (int resource = 0, row = 1; resource < board->period->counts[AXIS_RESOURCE]; resource++)
    if (conquest_board_unit (board)->supplies[resource] > 0)
      {
        question->amounts[resource] = spin_button_new (0, 1, 0);
        add_row (grid, row++, scenario_type_name (board->scenario, AXIS_RESOURCE, resource),
                 GTK_WIDGET (question->amounts[resource]));
      }
  g_signal_connect_object (question->field, "notify::selected", G_CALLBACK (show_amounts),
                           board->map, G_CONNECT_DEFAULT);
  show_amounts (question->field, NULL, G_OBJECT (board->map));
  ask (question, _ ("Hand Over Supplies"), NULL, _ ("_Hand Over"), GTK_WIDGET (grid));
}
