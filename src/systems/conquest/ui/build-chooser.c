#include "config.h"

#include "systems/conquest/ui/build-chooser.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"
#include "widgets/labels.h"

/* In pixels, between the chooser and the middle of its town. */
#define TOWN_CLEARANCE 110

typedef enum
{
  MANNER_REPEAT,
  MANNER_ONCE,
  MANNER_QUEUE,
  N_MANNERS,
} Manner;

struct _HfBuildChooser
{
  GtkPopover parent_instance;

  HfConquestBoard *board;
  GSimpleAction *manner;
  /* What it was filled for. */
  View *view;
  guint selections;
};

G_DEFINE_FINAL_TYPE (HfBuildChooser, hf_build_chooser, GTK_TYPE_POPOVER)

static Manner
manner_of (const HfBuildChooser *self)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->manner));

  return g_variant_get_int32 (state);
}

static gboolean
can_terraform (const HfConquestBoard *board, int terrain)
{
  Command command = command_make (COMMAND_TERRAFORM, board->selected);

  command.type = terrain;
  return command_check (board->known->side_state, &board->known->public_state, command, NULL);
}

gboolean
build_chooser_has_choices (const HfConquestBoard *board)
{
  if (board->selected == UNIT_NONE || !conquest_board_is_deciding (board))
    return FALSE;

  g_autoptr (GArray) choices =
      conquest_view_build_choices (board->known, conquest_board_unit (board));

  for (int terrain = 0; terrain < board->period->counts[AXIS_TERRAIN]; terrain++)
    if (can_terraform (board, terrain))
      return TRUE;
  return choices->len > 0;
}

static char *
describe (const HfConquestBoard *board, const Unit *builder, BuildChoice choice)
{
  const char *help =
      scenario_text (board->scenario, period_unit (board->period, choice.type)->help);
  GString *phrases = g_string_new (NULL);

  if (choice.type == builder->product)
    phrases_add (phrases, "%s", _ ("Current"));

  for (int resource = 0; resource < board->period->counts[AXIS_RESOURCE]; resource++)
    if (board->period->to_make[resource][choice.type] > 0)
      /* Translators: an amount of a resource, as in "20 fuel". */
      phrases_add (phrases, C_ ("cost", "%d %s"), board->period->to_make[resource][choice.type],
                   scenario_type_name (board->scenario, AXIS_RESOURCE, resource));
  if (choice.short_of_supplies)
    phrases_add (phrases, "%s", _ ("Not all in stock"));
  if (help[0] != '\0')
    phrases_add (phrases, "%s", help);
  if (choice.landlocked)
    g_string_assign (phrases, _ ("Could not move out of here"));
  return g_string_free (phrases, phrases->len == 0);
}

/* @key works while the list that @widget is in has the keyboard. */
static void
add_key (GtkWidget *widget, char key, const char *action, int target)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkShortcutTrigger *trigger = gtk_keyval_trigger_new (
      gdk_unicode_to_keyval (g_ascii_tolower (key)), g_ascii_isupper (key) ? GDK_SHIFT_MASK : 0);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (trigger, gtk_named_action_new (action), "i", target));
  gtk_widget_add_controller (widget, keys);
}

/* For no @key, it only keeps the place of one. */
static GtkWidget *
keycap_new (char key)
{
  g_autofree char *text = g_markup_printf_escaped (
      g_ascii_isupper (key) ? "<span face='sans' weight='bold'>⇧</span>%s" : "%s",
      (const char[]){ key, '\0' });
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "use-markup", TRUE, "valign",
                                   GTK_ALIGN_CENTER, "opacity", key != '\0' ? 1.0 : 0.0,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (label, "key-hint");
  return label;
}

static void
add_product (const HfConquestBoard *board,
             GtkListBox *list,
             const Unit *builder,
             BuildChoice choice)
{
  Counter counter = counter_for_type (board->scenario, choice.type, view_side (board->view));
  g_autofree char *name = conquest_words_type (board->scenario, AXIS_UNIT, choice.type);
  g_autofree char *detail = describe (board, builder, choice);
  g_autofree char *turns = conquest_words_turns (choice.turns);
  /* Translators: the turns that each unit after the first takes. */
  g_autofree char *later = board->period->maker[builder->type] && choice.turns_each != choice.turns
                               ? g_strdup_printf (_ ("then %d each"), choice.turns_each)
                               : NULL;

  counter.marks = choice.landlocked ? MARK_SPENT : 0;

  char letter = period_unit (board->period, choice.type)->letter;
  GtkBox *row = roster_add (
      list, &(RosterRow){ &counter, name, detail, turns, later, "chooser.build", choice.type });

  gtk_box_prepend (row, keycap_new (letter));
  add_key (gtk_popover_get_child (
               GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (list), GTK_TYPE_POPOVER))),
           letter, "chooser.build", choice.type);
}

static void
add_without_key (GtkListBox *list, const RosterRow *row)
{
  gtk_box_prepend (roster_add (list, row), keycap_new ('\0'));
}

static void
add_landscape (const HfConquestBoard *board, GtkListBox *list, const Unit *builder, int terrain)
{
  /* Translators: a type of terrain, such as "plains". */
  g_autofree char *name = g_strdup_printf (
      _ ("Turn this hex into %s"), scenario_type_name (board->scenario, AXIS_TERRAIN, terrain));
  g_autofree char *turns = conquest_words_turns (board->period->terraform[terrain][builder->type]);

  add_without_key (list, &(RosterRow){ NULL, name, NULL, turns, NULL, "table.terraform", terrain });
}

static GtkWidget *
manner_buttons_new (const HfBuildChooser *self, GtkWidget *content)
{
  const char *const labels[N_MANNERS] = { _ ("Repeat"), _ ("One, Then Ask"), _ ("Add to Queue") };
  GtkWidget *box = g_object_new (
      GTK_TYPE_BOX, "homogeneous", TRUE, "css-classes",
      (const char *[]){ "linked", "horizontal", "small-buttons", "manners", NULL }, NULL);

  for (Manner manner = 0; manner < N_MANNERS; manner++)
    {
      char key = (char) ('1' + manner);
      GtkBox *face = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, "focus-on-click", FALSE, NULL);

      if (period_find_letter (self->board->period, AXIS_UNIT, key) == TYPE_NONE)
        {
          gtk_box_append (face, keycap_new (key));
          add_key (content, key, "chooser.manner", (int) manner);
        }
      gtk_box_append (face, gtk_label_new (labels[manner]));
      widget_set_accessible_label (button, labels[manner]);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", manner);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "chooser.manner");
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static char *
title_of (const HfConquestBoard *board)
{
  g_autofree char *name = conquest_words_unit (board->view, conquest_board_unit (board));
  guint others = board->company->len;

  if (others > 0)
    return g_strdup_printf (ngettext ("What should %s and %u other build?",
                                      "What should %s and %u others build?", others),
                            name, others);
  /* Translators: a unit, such as "Bremen (town)". */
  return g_strdup_printf (_ ("What should %s build?"), name);
}

static void
fill (HfBuildChooser *self)
{
  const HfConquestBoard *board = self->board;
  const Unit *builder = conquest_board_unit (board);
  g_autoptr (GArray) choices = conquest_view_build_choices (board->known, builder);
  g_autofree char *title = title_of (board);
  g_autofree char *queue = conquest_words_queue (board->view, builder);
  GtkListBox *list = roster_fill (GTK_POPOVER (self), title, queue);
  GtkWidget *content = gtk_popover_get_child (GTK_POPOVER (self));

  g_clear_pointer (&self->view, view_unref);
  self->view = view_ref (board->view);
  self->selections = board->selections;
  for (int landlocked = FALSE; landlocked <= TRUE; landlocked++)
    for (guint i = 0; i < choices->len; i++)
      if (g_array_index (choices, BuildChoice, i).landlocked == landlocked)
        add_product (board, list, builder, g_array_index (choices, BuildChoice, i));
  for (int terrain = 0; terrain < board->period->counts[AXIS_TERRAIN]; terrain++)
    if (can_terraform (board, terrain))
      add_landscape (board, list, builder, terrain);
  if (choices->len > 0)
    add_without_key (
        list, &(RosterRow){ NULL, _ ("Nothing"), NULL, NULL, NULL, "chooser.build", TYPE_NONE });
  if (choices->len > 0 && board->period->maker[builder->type])
    gtk_box_append (GTK_BOX (content), manner_buttons_new (self, content));
}

/* Choosing */

static void
on_build (HfBuildChooser *self, GVariant *parameter)
{
  HfConquestBoard *board = self->board;
  Manner manner = manner_of (self);
  int type = g_variant_get_int32 (parameter);
  g_autoptr (GArray) party = conquest_board_party (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  for (guint i = 0; i < party->len; i++)
    {
      Command first = command_build (g_array_index (party, UnitId, i), type);
      Command then_ask = command_make (COMMAND_QUEUE, first.unit);

      first.kind = manner == MANNER_QUEUE ? COMMAND_QUEUE : COMMAND_BUILD;
      g_array_append_val (commands, first);
      if (manner == MANNER_ONCE && type != TYPE_NONE)
        g_array_append_val (commands, then_ask);
    }
  if (conquest_board_get_ready (board))
    conquest_board_send (board, commands);
}

/* It stays open while a queue is being made. */
static void
follow_board (HfBuildChooser *self)
{
  const HfConquestBoard *board = self->board;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (self->selections != board->selections || !build_chooser_has_choices (board) ||
      (self->view != board->view && manner_of (self) != MANNER_QUEUE))
    gtk_popover_popdown (GTK_POPOVER (self));
  else if (self->view != board->view)
    {
      fill (self);
      gtk_widget_child_focus (gtk_popover_get_child (GTK_POPOVER (self)), GTK_DIR_TAB_FORWARD);
    }
}

/* The chooser opens over the side panel and the end of the map, so the town moves to the middle of
 * what is left. */
static void
open_clear_of_town (HfBuildChooser *self)
{
  HfMapView *map = self->board->map;
  GtkWidget *card = gtk_widget_get_parent (GTK_WIDGET (self));
  Point town =
      hf_map_view_to_widget (map, layout_centre (&self->board->scenario->grid, self->board->focus));
  gboolean mirrored = gtk_widget_get_direction (card) == GTK_TEXT_DIR_RTL;
  int width = gtk_widget_get_width (GTK_WIDGET (map));
  int covered = 0;

  gtk_popover_set_pointing_to (GTK_POPOVER (self),
                               &(GdkRectangle){ mirrored ? 0 : gtk_widget_get_width (card), 0, 1,
                                                gtk_widget_get_height (card) });
  gtk_popover_set_position (GTK_POPOVER (self), mirrored ? GTK_POS_RIGHT : GTK_POS_LEFT);
  gtk_popover_popup (GTK_POPOVER (self));
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &covered, NULL,
                      NULL);

  double left = CLAMP (width + gtk_widget_get_width (card) - covered, 0, width);

  if ((mirrored ? width - town.x : town.x) > left - TOWN_CLEARANCE)
    hf_map_view_pan_by (map, (Point){ town.x - (mirrored ? width - left / 2 : left / 2), 0 });
}

void
hf_build_chooser_open (HfBuildChooser *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) || !build_chooser_has_choices (self->board))
    return;
  g_simple_action_set_state (self->manner, g_variant_new_int32 (MANNER_REPEAT));
  fill (self);
  open_clear_of_town (self);
}

/* The widget */

void
hf_build_chooser_attach (HfBuildChooser *self, HfConquestBoard *board)
{
  self->board = board;
  roster_return_focus (GTK_POPOVER (self), GTK_WIDGET (board->map));
  g_signal_connect_object (board, "changed", G_CALLBACK (follow_board), self, G_CONNECT_SWAPPED);
}

static void
hf_build_chooser_finalize (GObject *object)
{
  g_clear_pointer (&HF_BUILD_CHOOSER (object)->view, view_unref);
  g_clear_object (&HF_BUILD_CHOOSER (object)->manner);
  G_OBJECT_CLASS (hf_build_chooser_parent_class)->finalize (object);
}

static void
hf_build_chooser_class_init (HfBuildChooserClass *class)
{
  G_OBJECT_CLASS (class)->finalize = hf_build_chooser_finalize;
}

static void
hf_build_chooser_init (HfBuildChooser *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) build = g_simple_action_new ("build", G_VARIANT_TYPE_INT32);

  self->manner = g_simple_action_new_stateful ("manner", G_VARIANT_TYPE_INT32,
                                               g_variant_new_int32 (MANNER_REPEAT));
  g_signal_connect_object (build, "activate", G_CALLBACK (on_build), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (build));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->manner));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "chooser", G_ACTION_GROUP (actions));
  gtk_widget_add_css_class (GTK_WIDGET (self), "roster");
  gtk_popover_set_has_arrow (GTK_POPOVER (self), FALSE);
}
