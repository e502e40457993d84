/* The printed turn track. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/print-parts.h"
#include "systems/cards/scenario/card-scenario.h"

#define BOX_WIDTH (BODY_WIDTH / 7)
#define BOX_HEIGHT 118.0

static void
print_turn (Flow *flow, int turn)
{
  const CardScenario *cards = scenario_cards (flow->scenario);
  g_autofree char *number = g_strdup_printf ("%d", turn);
  g_autoptr (GString) arrivals = g_string_new (NULL);
  Point top = flow_take (flow, BOX_WIDTH, BOX_HEIGHT + 6);

  cairo_rectangle (flow->cr, top.x - BOX_WIDTH / 2, top.y, BOX_WIDTH, BOX_HEIGHT);
  paint_fill (flow->cr, 0xf3eed6, 1);
  paint_stroke (flow->cr, INK, 1, 0.6);
  print_line (flow->cr, number, (Point){ top.x, top.y + 18 }, FACE_BOLD, 18, BOX_WIDTH);
  if (turn <= (int) cards->turn_names->len)
    print_line (flow->cr, scenario_text (flow->scenario, cards->turn_names->pdata[turn - 1]),
                (Point){ top.x, top.y + 37 }, FACE_PLAIN, 9, BOX_WIDTH - 6);
  for (UnitId id = 0; id < (int) cards->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (cards, id);

      if (unit->start == START_ENTERS && !unit->waits && unit->first_turn == turn)
        g_string_append_printf (arrivals, "%s%s", arrivals->len > 0 ? ", " : "",
                                scenario_text (flow->scenario, unit->label));
    }

  g_auto (GStrv) lines = paint_wrap_text (
      arrivals->str, &(TextStyle){ .face = FACE_PLAIN, .size = 7, .max_width = BOX_WIDTH - 8 });
  double pitch = fmin (9, (BOX_HEIGHT - 56) / MAX (g_strv_length (lines), 1));

  for (int i = 0; lines[i] != NULL; i++)
    print_line (flow->cr, lines[i], (Point){ top.x, top.y + 54 + i * pitch }, FACE_PLAIN,
                7 * pitch / 9, BOX_WIDTH - 8);
}

void
print_turn_track (cairo_t *cr, const Scenario *scenario)
{
  Flow flow = { .cr = cr,
                .scenario = scenario,
                .caption = _ ("The turns, and what arrives in each") };

  flow_start_page (&flow);
  for (int turn = 1; turn <= scenario_cards (scenario)->turns; turn++)
    print_turn (&flow, turn);
  cairo_show_page (cr);
}
