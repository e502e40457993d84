#include "systems/cards/render/pieces.h"

#include "render/paint.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/scenario/card-scenario.h"

#define STACK_STEP 8.0
#define STACK_DEPTH 24.0

gboolean
pieces_unit_is_fixed (const Scenario *scenario, UnitId unit)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);

  return data->kind == UNIT_GROUND && data->start == START_AT_HEX && data->hex != HEX_NONE;
}

/* Of a unit fixed on the map, fanned out with the rest of its stack. */
static Point
unit_centre (const Scenario *scenario, UnitId unit)
{
  HexId hex = card_scenario_unit (scenario_cards (scenario), unit)->hex;
  int below = 0;
  int others = 0;

  for (UnitId other = 0; other < (int) scenario_cards (scenario)->units->len; other++)
    if (other != unit && pieces_unit_is_fixed (scenario, other) &&
        card_scenario_unit (scenario_cards (scenario), other)->hex == hex)
      {
        below += other < unit;
        others++;
      }

  double shift = (others / 2.0 - below) * fmin (STACK_STEP, STACK_DEPTH / MAX (others, 1));
  return point_add (layout_centre (&scenario->grid, hex), (Point){ shift, shift });
}

void
pieces_draw_objectives (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      Point centre = layout_centre (&scenario->grid, objective->hex);

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      objective_draw (cr, objective->points, scenario_side (scenario, objective->owner)->color,
                      objective->owner == cards->victory.attacker);
      objective_draw_per_turn (cr, objective->per_turn);
      cairo_restore (cr);
    }
}

void
pieces_draw_units (cairo_t *cr, const Scenario *scenario)
{
  for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
    {
      if (!pieces_unit_is_fixed (scenario, unit))
        continue;

      Counter counter = counter_for_unit (
          scenario, unit, card_scenario_unit (scenario_cards (scenario), unit)->n_steps);
      Point centre = unit_centre (scenario, unit);
      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      counter_draw (cr, &counter);
      cairo_restore (cr);
    }
}

Point
pieces_way_out (const Grid *grid, HexId hex)
{
  Cell cell = grid_cell (grid, hex);
  Point point = layout_centre (grid, hex);
  int across = MIN (cell.x, grid->width - 1 - cell.x);
  int down = MIN (cell.y, grid->height - 1 - cell.y);

  if (across <= down)
    point.x += (across == cell.x ? -2 : 2) * HEX_RADIUS;
  else
    point.y += (down == cell.y ? -2 : 2) * HEX_RADIUS;
  return point;
}

static void
draw_exit (cairo_t *cr, const Grid *grid, HexId hex, guint32 color)
{
  Point centre = layout_centre (grid, hex);
  Point out = pieces_way_out (grid, hex);
  double length = hypot (out.x - centre.x, out.y - centre.y);
  static const Point chevron[] = { { 52, 0 }, { 40, -11 }, { 43, 0 }, { 40, 11 } };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, length > 0 ? atan2 (out.y - centre.y, out.x - centre.x) : 0);
  paint_polygon_path (cr, chevron, G_N_ELEMENTS (chevron));
  paint_stroke (cr, paint_ink_on (color), 0.9, 2.5);
  paint_fill (cr, color, 1);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* The map symbol for supplies: a circle with a bar. */
static void
draw_supply (cairo_t *cr, const Grid *grid, HexId hex, guint32 color)
{
  Point centre = point_add (layout_centre (grid, hex), (Point){ -26, 39 });

  paint_circle_path (cr, centre, 7);
  paint_fill (cr, color, 1);
  paint_line_path (cr, (Point){ centre.x - 6, centre.y + 3 },
                   (Point){ centre.x + 6, centre.y + 3 });
  paint_stroke (cr, paint_ink_on (color), 0.9, 1.5);
  cairo_new_path (cr);
}

void
pieces_draw_area_marks (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);

  cairo_new_path (cr);
  for (int i = 0; i < (int) cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (cards, i);

      for (guint h = 0;
           (area->kind == AREA_EXIT || area->kind == AREA_SUPPLY) && h < area->hexes->len; h++)
        (area->kind == AREA_EXIT ? draw_exit : draw_supply) (
            cr, &scenario->grid, g_array_index (area->hexes, HexId, h),
            scenario_side (scenario, area->side)->color);
    }
}

/* Each kind has its own height, so that areas on the same hexes can all be read. */
void
pieces_draw_area_tag (cairo_t *cr,
                      const Scenario *scenario,
                      const Area *area,
                      const char *text,
                      double size,
                      guint32 color)
{
  Point centre =
      layout_centre (&scenario->grid, g_array_index (area->hexes, HexId, area->hexes->len / 2));
  double half =
      (paint_text_width (text, &(TextStyle){ .size = size, .max_width = INFINITY }) + size) / 2;

  centre.x = fmax (half, fmin (centre.x, layout_extent (&scenario->grid).x - half));
  centre.y += 1.6 * size * (area->kind % 4 - 1.5);
  paint_tag (cr, text, centre, size, color);
}
