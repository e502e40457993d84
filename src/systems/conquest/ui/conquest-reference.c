#include "config.h"

#include "systems/conquest/ui/conquest-reference.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/unit-reference.h"
#include "systems/conquest/ui/whereabouts.h"
#include "widgets/labels.h"
#include "widgets/rules-window.h"

static void
write_period (GtkBox *box, const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;

  rules_add_heading (box, scenario_text (scenario, period->name));
  if (scenario->briefing[0] != '\0')
    rules_add_text (box, "%s", scenario_text (scenario, scenario->briefing));
  for (guint i = 0; i < period->notes->len; i++)
    rules_add_text (box, "%s", scenario_text (scenario, period->notes->pdata[i]));
}

static void
write_turn (GtkBox *box, const Scenario *scenario)
{
  rules_add_heading (box, _ ("A Turn"));
  rules_add_text (
      box, "%s",
      _ ("Units are repaired, built and supplied, and then each side moves. Those of your units that need orders come up one after another. Click a hex to send one there, or an enemy beside it to attack. One unit stands on a hex, and any others ride inside it."));
  rules_add_text (
      box, "%s",
      scenario->grid.wraps
          ? _ ("The world wraps from east to west.")
          : _ ("The map does not wrap, and the hexes of its border cannot be entered."));
  rules_add_text (
      box, "%s",
      _ ("In an attack both units strike at once. If both stand their ground, the attacker then tries to capture the other. The odds that you are shown take the target to be fresh and empty; a garrison makes it harder."));
  if (scenario->variants[VARIANT_FOG])
    rules_add_text (
        box, "%s",
        _ ("You see only what your units see. Where none is watching, the map is dimmed and shows what was there last."));
  rules_add_note (
      box, _ ("Getting started"),
      _ ("Take the neutral towns near you first: each builds more units. Explore early, leave a garrison in towns near the enemy, and attack with several units at once."));
  rules_add_note (
      box, _ ("Commanding many units"),
      _ ("An order lasts until it is done or something wakes the unit. A standing order on a town goes to every unit of a type that is built or arrives there. Ctrl+A selects all that are waiting in a hex, and Shift+Ctrl+A all that are waiting of one type."));
}

/* NULL if there is none. In a game the scenario has no units, and the view has the towns. */
static const char *
name_of_hex (const Scenario *scenario, const View *view, HexId hex)
{
  const World *world = scenario_world (scenario);

  if (view != NULL)
    return whereabouts_name (view, hex);
  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);

      if (unit->hex == hex && unit->name != NULL && unit->turn == 0 &&
          world->period->speed[unit->type] == 0)
        return scenario_text (scenario, unit->name);
    }
  return NULL;
}

char *
conquest_reference_goal (const Scenario *scenario, const View *view, const Condition *condition)
{
  Axis axis = condition_axis (condition->kind);
  HexName hex =
      condition->hex != HEX_NONE ? grid_name (&scenario->grid, condition->hex) : (HexName){ "" };
  const char *place =
      condition->kind == CONDITION_HOLD ? name_of_hex (scenario, view, condition->hex) : NULL;
  const char *where = place != NULL ? place : hex.text;
  g_autoptr (GString) amounts = g_string_new (NULL);

  if (condition->kind == CONDITION_TERRITORY)
    return g_strdup_printf (condition->wins ? _ ("Wins with territory worth %d")
                                            : _ ("Loses with territory worth less than %d"),
                            condition->amounts[0]);
  if (condition->kind == CONDITION_HOLD && condition->type != TYPE_NONE)
    /* Translators: a town's name or a hex's number, and a type of unit. */
    return g_strdup_printf (condition->wins ? _ ("Wins by holding %s with %s")
                                            : _ ("Loses unless it holds %s with %s"),
                            where, scenario_type_name (scenario, AXIS_UNIT, condition->type));
  if (condition->kind == CONDITION_HOLD)
    return g_strdup_printf (
        condition->wins ? _ ("Wins by holding %s") : _ ("Loses unless it holds %s"), where);
  for (int type = 0; type < scenario_world (scenario)->period->counts[axis]; type++)
    if (condition->amounts[type] > 0 || !condition->wins)
      phrases_add (amounts, C_ ("cost", "%d %s"), condition->amounts[type],
                   scenario_type_name (scenario, axis, type));
  /* Translators: a list of amounts follows. */
  return g_strdup_printf (condition->wins ? _ ("Wins with at least: %s")
                                          : _ ("Loses with no more than: %s"),
                          amounts->str);
}

static void
write_victory (GtkBox *box, const Scenario *scenario, const View *view)
{
  const GArray *conditions = scenario_world (scenario)->conditions;

  rules_add_heading (box, _ ("Winning"));
  rules_add_text (
      box,
      _ ("A side with no units is out, and the game ends when no two that are left are at war. After turn %d the side with the most territory wins."),
      scenario_world (scenario)->last_turn);
  if (conditions->len == 0)
    return;

  GtkGrid *table =
      rules_add_table (box, (const char *[]){ _ ("Side"), _ ("Turns"), _ ("Condition"), NULL });

  for (guint i = 0; i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);
      g_autofree char *turns = g_strdup_printf (
          "%d–%d", MAX (condition->first_turn, scenario_world (scenario)->turns_played + 1),
          MIN (condition->last_turn, scenario_world (scenario)->last_turn));
      g_autofree char *goal = conquest_reference_goal (scenario, view, condition);

      rules_add_row (table, NULL,
                     (const char *[]){ condition->side != SIDE_NONE
                                           ? scenario_side_name (scenario, condition->side)
                                           : _ ("Any side"),
                                       turns, goal, NULL });
    }
}

void
conquest_reference_write (GtkBox *box, const Scenario *scenario, const View *view)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  write_period (box, scenario);
  write_turn (box, scenario);
  write_victory (box, scenario, view);
  rules_add_heading (box, _ ("Units"));
  gtk_widget_add_css_class (list, "boxed-list");
  widget_set_accessible_label (list, _ ("Units"));
  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    gtk_list_box_append (GTK_LIST_BOX (list), unit_reference_new (scenario, type));
  gtk_box_append (box, list);
}
