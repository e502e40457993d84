#include "config.h"

#include "systems/cards/ui/card-summary.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "systems/cards/render/card-counter.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/counter-icon.h"
#include "widgets/game/summary.h"
#include "widgets/labels.h"

#define LOSSES_A_ROW 6

typedef struct
{
  int shots;
  int hits;
  double expected;
  double variance;
} Luck;

static Luck
luck_of (const GArray *events, SideId side)
{
  Luck luck = { 0 };

  for (guint i = 0; i < events->len; i++)
    {
      const CardEvent *event = card_event_at (events, i);

      /* A shot that drew the joker counts, since the joker was among its cards. */
      if ((event->kind != EVENT_FIRE && event->kind != EVENT_JOKER) || event->side != side ||
          event->cards == 0)
        continue;

      double chance = (double) event->hits / event->cards;

      luck.shots++;
      luck.hits += event->hit ? 1 : 0;
      luck.expected += chance;
      luck.variance += chance * (1 - chance);
    }
  return luck;
}

/* Within one standard deviation is what two games in three bring. */
static const char *
judge (Luck luck)
{
  double excess = luck.hits - luck.expected;

  if (luck.shots == 0)
    return NULL;
  if (fabs (excess) <= sqrt (luck.variance))
    return _ ("The cards were fair");
  return excess > 0 ? _ ("The cards were kind") : _ ("The cards were unkind");
}

static GtkWidget *
lost_counters (const View *view, SideId side, int *steps)
{
  const Scenario *scenario = view_scenario (view);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  *steps = 0;
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
      UnitReport report = card_view_unit (view, id);

      if (unit->side != side)
        continue;
      *steps += unit->n_steps - report.steps;
      if (report.where != WHERE_DESTROYED)
        continue;

      GtkWidget *icon =
          hf_counter_icon_new_showing (counter_for_unit (scenario, id, CARD_MAX_STEPS));

      gtk_widget_set_tooltip_text (icon, card_words_unit (scenario, id));
      gtk_grid_attach (GTK_GRID (grid), icon, count % LOSSES_A_ROW, count / LOSSES_A_ROW, 1, 1);
      phrases_add (names, "%s", card_words_unit (scenario, id));
      count++;
    }
  widget_set_accessible_label (grid, names->str);
  return grid;
}

static GtkWidget *
side_summary (const View *view, const GArray *events, SideId side)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  Luck luck = luck_of (events, side);
  int steps = 0;
  GtkWidget *counters = lost_counters (view, side, &steps);
  g_autofree char *title =
      g_strdup_printf (_ ("%s side"), scenario_side_name (view_scenario (view), side));
  g_autofree char *shots =
      g_strdup_printf (ngettext ("%d shot", "%d shots", luck.shots), luck.shots);
  g_autofree char *hits = g_strdup_printf (
      ngettext ("%d hit, against %.1f expected", "%d hits, against %.1f expected", luck.hits),
      luck.hits, luck.expected);
  g_autofree char *losses =
      g_strdup_printf (ngettext ("%d step lost", "%d steps lost", steps), steps);
  g_autofree char *firing = g_strjoin (" · ", shots, judge (luck), NULL);

  gtk_box_append (box, label_new_wrapped (title, "heading"));
  gtk_box_append (box, label_new_wrapped (hits, NULL));
  gtk_box_append (box, label_new_wrapped (firing, "dim-label"));
  gtk_box_append (box, label_new_wrapped (losses, NULL));
  gtk_box_append (box, counters);
  return GTK_WIDGET (box);
}

GtkWidget *
card_summary_new (const Frame *frame, const GArray *events)
{
  const Scenario *scenario = view_scenario (frame->view);
  g_autofree char *ending = card_words_ending (frame->view, events);

  g_autofree char *title = g_strdup_printf (
      /* Translators: the name of a side, such as "German". */
      card_words_both_score (scenario) ? _ ("%s lead by turn") : _ ("%s score by turn"),
      scenario_side_name (scenario, scenario_cards (scenario)->victory.attacker));
  ChartPlan chart = { &(ChartLine){ &g_array_index (frame->scores, int, 0), 0x3584e4 }, 1,
                      (int) frame->scores->len, 0, scenario_cards (scenario)->victory.target };
  GtkBox *sides = NULL;
  GtkWidget *summary = summary_new (ending, title, &chart, &sides);

  for (SideId side = 0; side < CARD_SIDES; side++)
    gtk_box_append (sides, side_summary (frame->view, events, side));
  return summary;
}
