#include "config.h"

#include "systems/conquest/ui/build-chooser.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/roster.h"
#include "widgets/labels.h"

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

static void
add_product (const HfConquestBoard *board,
             GtkListBox *list,
             const Unit *builder,
             BuildChoice choice)
{
  Counter counter = counter_for_type (board->scenario, choice.type, view_side (board->view));
  g_autofree char *name = conquest_words_capitalise (
      g_strdup (scenario_type_name (board->scenario, AXIS_UNIT, choice.type)));
  g_autofree char *detail = describe (board, builder, choice);
  g_autofree char *turns = conquest_words_turns (choice.turns);
  /* Translators: the turns that each unit after the first takes. */
  g_autofree char *later = board->period->maker[builder->type]
                               ? g_strdup_printf (_ ("then %d each"), choice.turns_each)
                               : NULL;

  counter.marks = choice.landlocked ? MARK_SPENT : 0;

  roster_add (list,
              &(RosterRow){ &counter, name, detail, turns, later, "table.build", choice.type });
}

static void
add_landscape (const HfConquestBoard *board, GtkListBox *list, const Unit *builder, int terrain)
{
  /* Translators: a type of terrain, such as "plains". */
  g_autofree char *name = g_strdup_printf (
      _ ("Turn this hex into %s"), scenario_type_name (board->scenario, AXIS_TERRAIN, terrain));
  g_autofree char *turns = conquest_words_turns (board->period->terraform[terrain][builder->type]);

  roster_add (list, &(RosterRow){ NULL, name, NULL, turns, NULL, "table.terraform", terrain });
}

void
build_chooser_fill (const HfConquestBoard *board, GtkPopover *popover)
{
  const Unit *builder = conquest_board_unit (board);
  g_autoptr (GArray) choices = conquest_view_build_choices (board->known, builder);
  g_autofree char *name = conquest_words_unit (board->view, builder);
  /* Translators: a unit, such as "Bremen (town)". */
  g_autofree char *title = g_strdup_printf (_ ("What should %s build?"), name);
  GtkListBox *list = roster_fill (popover, title, NULL);

  for (int landlocked = FALSE; landlocked <= TRUE; landlocked++)
    for (guint i = 0; i < choices->len; i++)
      if (g_array_index (choices, BuildChoice, i).landlocked == landlocked)
        add_product (board, list, builder, g_array_index (choices, BuildChoice, i));
  for (int terrain = 0; terrain < board->period->counts[AXIS_TERRAIN]; terrain++)
    if (can_terraform (board, terrain))
      add_landscape (board, list, builder, terrain);
  if (choices->len > 0)
    roster_add (list,
                &(RosterRow){ NULL, _ ("Nothing"), NULL, NULL, NULL, "table.build", TYPE_NONE });
}
