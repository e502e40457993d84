#include "config.h"

#include "systems/conquest/ui/conquest-summary.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-reference.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/fight.h"
#include "systems/conquest/ui/side-list.h"
#include "widgets/counter-icon.h"
#include "widgets/game/summary.h"
#include "widgets/rules-window.h"

/* With the condition that the winner has met, in the words of the rules. */
static char *
describe_condition (const View *view)
{
  const ConquestView *known = conquest_view (view);
  const GArray *conditions = scenario_world (view_scenario (view))->conditions;
  SideId winner = known->public_state.winner;
  GString *lines = g_string_new (_ ("A condition of victory has been met."));

  for (guint i = 0; winner != SIDE_NONE && i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (!condition->wins || !condition_applies (condition, winner, known->public_state.turn) ||
          !condition_is_met (known->side_states[winner], condition))
        continue;

      g_autofree char *goal = conquest_reference_goal (view_scenario (view), view, condition);

      g_string_append_printf (lines, "\n%s", goal);
      break;
    }
  return g_string_free (lines, FALSE);
}

/* NULL if the events do not tell. */
static char *
describe_ending (const View *view, const GArray *events)
{
  switch (events->len > 0 ? report_at (events, events->len - 1)->cause : CAUSE_NONE)
    {
    case CAUSE_NO_ENEMIES:
      return g_strdup (_ ("No enemy is left in the game."));
    case CAUSE_CONDITION:
      return describe_condition (view);
    case CAUSE_LAST_TURN:
      return g_strdup (conquest_view (view)->public_state.winners == 0
                           ? _ ("The last turn is over, with a tie for the most territory.")
                           : _ ("The last turn is over, and the most territory wins."));
    default:
      return NULL;
    }
}

static const char *
result (const PublicState *public_state, const GArray *events, SideId side)
{
  if (public_state->winners & side_bit (side))
    return _ ("Won");
  for (guint i = 0; i < events->len; i++)
    {
      const Report *report = report_at (events, i);

      if (report->kind == REPORT_DEFEAT && report->who.side == side &&
          report->cause == CAUSE_RESIGNED)
        return _ ("Resigned");
      if (report->kind == REPORT_DEFEAT && report->who.side == side && report->cause == CAUSE_CLOCK)
        return _ ("Out of time");
    }
  return public_state->out & side_bit (side) ? _ ("Defeated") : _ ("Survived");
}

/* Where no type of unit counts as territory, its chart and columns would hold only zeros. */
static gboolean
has_territory (const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;

  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    if (period->territory[type] != 0)
      return TRUE;
  return FALSE;
}

static void
add_side (GtkGrid *table, const View *view, const GArray *events, SideId side)
{
  const SideState *side_state = conquest_view (view)->side_states[side];
  Counter emblem = side_list_emblem (view_scenario (view), side);
  GtkWidget *icon = hf_counter_icon_new ();
  int peak = 0;

  for (guint turn = 0; turn < side_state->chronicle->len; turn++)
    peak = MAX (peak, g_array_index (side_state->chronicle, int, turn));

  g_autofree char *territory = g_strdup_printf ("%d", side_state_territory (side_state));
  g_autofree char *most = g_strdup_printf ("%d", peak);
  g_autofree char *units = g_strdup_printf ("%d", side_state->n_units);

  hf_counter_icon_set (HF_COUNTER_ICON (icon), &emblem);
  gtk_widget_add_css_class (icon, "small");
  rules_add_row (table, icon,
                 (const char *[]){ conquest_words_side (view, side),
                                   result (&conquest_view (view)->public_state, events, side),
                                   units, has_territory (view_scenario (view)) ? territory : NULL,
                                   most, NULL });
}

GtkWidget *
conquest_summary_new (const Frame *frame, const GArray *events)
{
  const Scenario *scenario = view_scenario (frame->view);
  const ConquestView *known = conquest_view (frame->view);
  int n_sides = (int) scenario->sides->len;
  ChartLine lines[MAX_SIDES];
  ChartPlan chart = { lines, n_sides, G_MAXINT, scenario_world (scenario)->turns_played,
                      CHART_NO_TARGET };

  /* The watching side comes first, to be drawn on top. */
  for (int i = 0; i < n_sides; i++)
    {
      SideId side = (MAX (view_side (frame->view), 0) + i) % n_sides;
      const GArray *chronicle = known->side_states[side]->chronicle;

      lines[i] =
          (ChartLine){ (const int *) chronicle->data, scenario_side (scenario, side)->color };
      chart.n_values = MIN (chart.n_values, (int) chronicle->len);
    }

  GtkBox *sides = NULL;
  g_autofree char *ending = describe_ending (frame->view, events);
  GtkWidget *summary = summary_new (ending, _ ("Territory by turn"),
                                    has_territory (scenario) ? &chart : NULL, &sides);
  GtkGrid *table =
      rules_add_table (sides, (const char *[]){ _ ("Side"), _ ("Result"), _ ("Units"),
                                                has_territory (scenario) ? _ ("Territory") : NULL,
                                                _ ("At its peak"), NULL });

  /* A horizontal box asks the table for its width at a given height, at which GTK 4.22 warns. */
  gtk_orientable_set_orientation (GTK_ORIENTABLE (sides), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_css_classes (GTK_WIDGET (table), (const char *[]){ NULL });
  for (SideId side = 0; side < n_sides; side++)
    add_side (table, frame->view, events, side);
  return summary;
}
