#include "config.h"

#include "systems/cards/ui/sight-overlay.h"

#include <glib/gi18n-lib.h>

#include "base/sight.h"
#include "render/paint.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/card-scenario.h"
#include "widgets/map-marks.h"

typedef struct
{
  HexId blocker;
  gboolean contested; /* the mode had a say, at this point: */
  SightPoint point;
} SightResult;

static SightResult
judge (const Scenario *scenario, HexId from, HexId to)
{
  g_autofree guint8 *heights = scenario_sight_heights (scenario);
  SightResult verdict = { .blocker = HEX_NONE };

  for (int step = 1;
       step < grid_distance (&scenario->grid, from, to) && verdict.blocker == HEX_NONE; step++)
    {
      SightPoint point = sight_point (&scenario->grid, from, to, step);
      HexId blocker = sight_point_blocker (point, heights, scenario->variants[VARIANT_LOS]);
      gboolean contested = point.on_hexside && (sight_point_is_under (point, heights, point.low) ||
                                                sight_point_is_under (point, heights, point.high));

      if (blocker != HEX_NONE || (contested && !verdict.contested))
        verdict = (SightResult){ blocker, contested, point };
    }
  return verdict;
}

void
sight_overlay_draw_field (cairo_t *cr, const Scenario *scenario, HexId from, int range)
{
  const Grid *grid = &scenario->grid;
  g_autofree guint8 *heights = scenario_sight_heights (scenario);
  g_autofree guint8 *hidden = g_new (guint8, grid_size (grid));
  g_autofree guint8 *near = g_new (guint8, grid_size (grid));

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    {
      hidden[hex] =
          sight_blocker (grid, heights, scenario->variants[VARIANT_LOS], from, hex) != HEX_NONE;
      near[hex] = grid_distance (grid, from, hex) <= range;
    }
  mark_region_path (cr, grid, hidden);
  mark_hatch (cr, 0x141a20, 0.45);
  mark_border_path (cr, grid, near);
  mark_stroke (cr, COLOR_CLEAR, 3, FALSE);
  mark_hex (cr, grid, from, COLOR_SELECTED, FALSE);
}

void
sight_overlay_draw_line (cairo_t *cr, const Scenario *scenario, HexId from, HexId to)
{
  const Grid *grid = &scenario->grid;
  SightResult verdict = judge (scenario, from, to);
  gboolean clear = verdict.blocker == HEX_NONE;

  if (verdict.contested && verdict.point.low != HEX_NONE)
    mark_hex (cr, grid, verdict.point.low, COLOR_INK, TRUE);
  if (verdict.contested && verdict.point.high != HEX_NONE)
    mark_hex (cr, grid, verdict.point.high, COLOR_INK, TRUE);
  mark_arrow (cr, layout_centre (grid, from), layout_centre (grid, to), 4,
              clear ? COLOR_CLEAR : COLOR_FIRE, !clear);
  if (!clear)
    {
      mark_hex (cr, grid, verdict.blocker, COLOR_FIRE, FALSE);
      mark_cross (cr, layout_centre (grid, verdict.blocker), 15, COLOR_FIRE);
    }
}

static char *
describe_hexside (const Scenario *scenario, SightPoint point)
{
  const Grid *grid = &scenario->grid;

  if (point.low == HEX_NONE || point.high == HEX_NONE)
    {
      HexName hex = grid_name (grid, MAX (point.low, point.high));

      if (scenario->variants[VARIANT_LOS] == SIGHT_STANDARD)
        return g_strdup_printf (
            _ ("It runs between %s and the clear ground off the map; the higher number decides."),
            hex.text);
      if (scenario->variants[VARIANT_LOS] == SIGHT_EITHER)
        return g_strdup_printf (
            _ ("It runs between %s and the clear ground off the map; one rough hex is enough."),
            hex.text);
      return g_strdup_printf (
          _ ("It runs between %s and the clear ground off the map; both would have to be rough."),
          hex.text);
    }

  HexName low = grid_name (grid, point.low);
  HexName high = grid_name (grid, point.high);

  if (scenario->variants[VARIANT_LOS] == SIGHT_STANDARD)
    return g_strdup_printf (_ ("It runs between %s and %s; the higher number decides."), low.text,
                            high.text);
  if (scenario->variants[VARIANT_LOS] == SIGHT_EITHER)
    return g_strdup_printf (_ ("It runs between %s and %s; one rough hex is enough."), low.text,
                            high.text);
  return g_strdup_printf (_ ("It runs between %s and %s; it takes both to block."), low.text,
                          high.text);
}

static char *
describe_heights (const Scenario *scenario, HexId from, HexId to, SightResult verdict)
{
  const Grid *grid = &scenario->grid;
  int start = scenario_level_at (scenario, from);
  int end = scenario_level_at (scenario, to);

  if (verdict.blocker == HEX_NONE)
    return g_strdup_printf (_ ("The line from %1$s at level %2$d to %3$s at level %4$d is clear."),
                            grid_name (grid, from).text, start, grid_name (grid, to).text, end);
  return g_strdup_printf (
      /* Translators: two levels, a hex number, its terrain type and two heights. */
      _ ("The line from level %1$d to level %2$d is blocked by %3$s (%4$s), which reaches %5$d where the line is at %6$.1f."),
      start, end, grid_name (grid, verdict.blocker).text,
      scenario_text (scenario, scenario_terrain_at (scenario, verdict.blocker)->name),
      scenario_level_at (scenario, verdict.blocker) +
          (terrain_effects_at (scenario, verdict.blocker)->rough ? 1 : 0),
      start + (double) (end - start) * verdict.point.step / verdict.point.length);
}

char *
sight_overlay_describe (const Scenario *scenario, HexId from, HexId to)
{
  const Grid *grid = &scenario->grid;
  SightResult verdict = judge (scenario, from, to);
  g_autofree char *hexside = verdict.contested ? describe_hexside (scenario, verdict.point) : NULL;
  g_autofree char *result = NULL;

  if (scenario_has_levels (scenario))
    result = describe_heights (scenario, from, to, verdict);
  else if (verdict.blocker == HEX_NONE)
    result = g_strdup_printf (_ ("The line from %s to %s is clear."), grid_name (grid, from).text,
                              grid_name (grid, to).text);
  else
    /* Translators: three hex numbers, then a terrain type. */
    result = g_strdup_printf (
        _ ("The line from %s to %s is blocked by %s (%s)."), grid_name (grid, from).text,
        grid_name (grid, to).text, grid_name (grid, verdict.blocker).text,
        scenario_text (scenario, scenario_terrain_at (scenario, verdict.blocker)->name));
  return g_strjoin (" ", result, hexside, NULL);
}
