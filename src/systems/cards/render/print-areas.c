/* The areas on the printed map of the start. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/pieces.h"
#include "systems/cards/render/print-parts.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/scenario/titles.h"

#define TAG_POINTS 6.5

static char *
describe_area (const Scenario *scenario, const Area *area)
{
  const char *side = scenario_side_name (scenario, area->side);
  const char *name = area_title (scenario, area);
  if (area_is_anonymous (scenario, area))
    return g_strdup (name);
  if (area->kind == AREA_SUPPLY)
    return g_strdup_printf (_ ("%1$s: %2$s supply"), name, side);
  if (area->kind == AREA_SET_UP)
    return g_strdup_printf (_ ("%1$s: %2$s set-up"), name, side);
  if (area->kind == AREA_ENTRY)
    return g_strdup_printf (_ ("%1$s: %2$s entry"), name, side);
  if (area->kind == AREA_EXIT)
    return g_strdup_printf (_ ("%1$s: %2$s exit"), name, side);
  return g_strdup_printf (_ ("%1$s: closed to %2$s units"), name, side);
}

/* The second side's is dashed, for a printer without color. */
static void
outline (cairo_t *cr, const Scenario *scenario, const Area *area)
{
  static const double dashes[] = { 12, 12 };
  const Grid *grid = &scenario->grid;

  cairo_save (cr);
  cairo_new_path (cr);
  for (guint i = 0; i < area->hexes->len; i++)
    {
      HexId hex = g_array_index (area->hexes, HexId, i);
      Point centre = layout_centre (grid, hex);

      for (Direction side = 0; side < N_DIRECTIONS; side++)
        if (!area_contains (area, grid_neighbour (grid, hex, side)))
          paint_line_path (cr, point_add (centre, point_scale (layout_corner (grid, side), 0.93)),
                           point_add (centre, point_scale (layout_corner (grid, side + 1), 0.93)));
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_dash (cr, dashes, area->side == 1 ? G_N_ELEMENTS (dashes) : 0, 0);
  paint_stroke (cr, INK, 0.8, 7);
  paint_stroke (cr, scenario_side (scenario, area->side)->color, 1, 4.5);
  cairo_new_path (cr);
  cairo_restore (cr);
}

/* An event's area may be secret. The rules give the hexes of the others. */
static gboolean
is_shown (const Area *area)
{
  return area->hexes->len > 0 && area->kind != AREA_TRIGGER;
}

void
print_areas (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  double size = TAG_POINTS / paint_zoom (cr);

  for (int i = 0; i < (int) cards->areas->len; i++)
    if (is_shown (card_scenario_area (cards, i)))
      outline (cr, scenario, card_scenario_area (cards, i));
  for (int i = 0; i < (int) cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (cards, i);

      if (!is_shown (area))
        continue;

      g_autofree char *text = describe_area (scenario, area);

      pieces_draw_area_tag (cr, scenario, area, text, size,
                            scenario_side (scenario, area->side)->color);
    }
}
