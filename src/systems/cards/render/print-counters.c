/* The printed sheet of counters. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/print-parts.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/scenario/titles.h"

#define STRIP_HEIGHT 9.0

static char *
describe_start (const Scenario *scenario, const CardUnit *unit)
{
  const char *area =
      unit->area != AREA_NONE
          ? area_title (scenario, card_scenario_area (scenario_cards (scenario), unit->area))
          : "?";

  if (unit->waits)
    return unit->kind == UNIT_GROUND ? g_strdup_printf (_ ("Enters at %s once released"), area)
                                     : g_strdup (_ ("Once released"));
  if (unit->kind != UNIT_GROUND)
    return g_strdup_printf (_ ("From turn %d"), unit->first_turn);
  if (unit->start == START_AT_HEX && unit->hex != HEX_NONE)
    return g_strdup_printf (_ ("Starts in %s"), grid_name (&scenario->grid, unit->hex).text);
  if (unit->start == START_ENTERS)
    return g_strdup_printf (_ ("Enters at %1$s from turn %2$d"), area, unit->first_turn);
  return g_strdup_printf (_ ("Sets up in %s"), area);
}

/* On a table nobody can point at a counter to learn its class, so the face makes room for that. */
static void
draw_face (cairo_t *cr, const Scenario *scenario, UnitId unit, int steps)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);
  Counter counter = counter_for_unit (scenario, unit, steps);
  g_autoptr (GString) strip = g_string_new (
      data->kind == UNIT_GROUND ? scenario_class_name (scenario, data->unit_class) : _ ("Support"));

  if (data->worth > 0)
    phrases_add (strip, _ ("Worth %d"), data->worth);
  cairo_new_path (cr);
  cairo_rectangle (cr, -COUNTER_HALF, -COUNTER_HALF, COUNTER_SIZE, COUNTER_SIZE);
  paint_fill (cr, COUNTER_PAPER, 1);
  paint_stroke (cr, INK, 1, 0.5);
  paint_color (cr, INK, 1);
  paint_text (cr, strip->str, (Point){ 0, COUNTER_HALF - STRIP_HEIGHT / 2 }, 7.5, COUNTER_SIZE - 4);
  cairo_translate (cr, 0, -STRIP_HEIGHT / 2);
  cairo_scale (cr, 1, 1 - STRIP_HEIGHT / COUNTER_SIZE);
  counter_draw_flat (cr, &counter);
}

/* Each two steps are the sides of one piece. */
static void
print_counter (Flow *flow, UnitId unit)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (flow->scenario), unit);
  const double size = COUNTER_SIZE * PRINT_SCALE;
  int faces = data->kind == UNIT_GROUND ? data->n_steps : 1;
  double width = BODY_WIDTH / 7 * (faces > 2 ? 2 : 1);
  double gap = faces > 2 ? 6 : 0;
  g_autofree char *start = describe_start (flow->scenario, data);
  Point top = flow_take (flow, width, size + 32);

  for (int face = 0; face < faces; face++)
    {
      cairo_save (flow->cr);
      cairo_translate (flow->cr,
                       top.x + (face - (faces - 1) / 2.0) * size + (face < 2 ? -gap : gap) / 2,
                       top.y + size / 2);
      cairo_scale (flow->cr, PRINT_SCALE, PRINT_SCALE);
      draw_face (flow->cr, flow->scenario, unit, faces - face);
      cairo_restore (flow->cr);
    }
  print_line (flow->cr, scenario_text (flow->scenario, data->name),
              (Point){ top.x, top.y + size + 8 }, FACE_BOLD, 7.5, width - 6);
  print_line (flow->cr, start, (Point){ top.x, top.y + size + 18 }, FACE_PLAIN, 7, width - 6);
}

static char *
describe_factors (const Scenario *scenario)
{
  const char *names[CARD_MAX_CLASSES + 1] = { NULL };

  for (UnitClass target = 0; target < card_scenario_n_classes (scenario_cards (scenario)); target++)
    names[target] = scenario_class_name (scenario, target);

  g_autofree char *list = g_strjoinv (" · ", (char **) names);
  return g_strdup_printf (
      _ ("Cut out each counter and fold it so that its reduced side is on the back. Factors are against: %s"),
      list);
}

/* How to read the counters. */
static void
print_legend (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);
  const char *notes[4] = { NULL };

  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    {
      Counter counter = counter_for_unit (scenario, unit, 1);
      const CardFace *face = card_face (&counter);

      if (face->full_steps > 2)
        notes[0] =
            _ ("A unit with more than two steps has two pieces. The second replaces the first.");
      if (face->move[0] != '\0')
        notes[1] =
            _ ("A number in an arrow is the unit’s movement allowance, which is otherwise 1.");
      if (face->indirect)
        notes[3] = _ ("A number under a dark arch is the range of a unit that fires indirectly.");
      else if (face->range[0] != '\0')
        notes[2] = _ ("A number in a disc is the unit’s own range.");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (notes); i++)
    if (notes[i] != NULL)
      print_sentence (flow, g_strdup (notes[i]));
  if (cards->formations->len > 0)
    print_sentence (
        flow, g_strdup (_ (
                  "The stripe has the color of the unit’s formation, whose leader has a crown.")));
  if (flow->row_height > 0)
    flow_take (flow, BODY_WIDTH, 10);
}

void
print_counter_sheet (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autofree char *factors = describe_factors (scenario);
  Flow flow = {
    .cr = cr,
    .scenario = scenario,
    .caption =
        cards->classes->len > 0
            ? factors
            : _ ("Cut out each counter and fold it so that its reduced side is on the back. Factors are anti-armor, then anti-infantry.")
  };

  flow_start_page (&flow);
  print_legend (&flow);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      for (UnitId unit = 0; unit < (int) cards->units->len; unit++)
        if (card_scenario_unit (cards, unit)->side == side)
          print_counter (&flow, unit);
      flow_end_row (&flow);
    }
  cairo_show_page (cr);
}
