#include "config.h"

#include "systems/cards/ui/editor/sight-display.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "systems/cards/edit/sight-survey.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/ui/sight-overlay.h"

#define AMBER 0xffa348

/* Further off than this and out of range, a hex has its lamps but no line to it. */
#define LINE_REACH 5

static int
range_from (const Scenario *scenario, HexId origin)
{
  return scenario_cards (scenario)->range + terrain_effects_at (scenario, origin)->range_bonus;
}

static void
draw_line (cairo_t *cr, const Grid *grid, HexId from, HexId to)
{
  cairo_new_path (cr);
  paint_line_path (cr, layout_centre (grid, from), layout_centre (grid, to));
  paint_stroke (cr, 0x000000, 0.55, 5.5);
  paint_stroke (cr, AMBER, 1, 3);
}

/* A lamp for each mode, lit if the line is clear. */
static void
draw_lamps (cairo_t *cr, Point centre, guint8 clear)
{
  cairo_new_path (cr);
  paint_rounded_path (cr, centre.x - 33, centre.y - 13, 66, 26, 13);
  paint_stroke (cr, 0x000000, 0.55, 2.5);
  paint_fill (cr, AMBER, 1);
  for (SightMode mode = 0; mode < N_SIGHT_MODES; mode++)
    {
      Point lamp = { centre.x + 20 * ((int) mode - 1), centre.y };

      cairo_new_path (cr);
      paint_circle_path (cr, lamp, 7.5);
      paint_fill (cr, clear & 1 << mode ? 0xffffff : 0x241f31, 1);
      paint_stroke (cr, 0x241f31, 1, 1.5);
    }
}

static void
draw_differences (cairo_t *cr, const Scenario *scenario, HexId origin, const guint8 *clear)
{
  const Grid *grid = &scenario->grid;
  int reach = MAX (LINE_REACH, range_from (scenario, origin));

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (sight_modes_differ (clear[hex]) && grid_distance (grid, origin, hex) <= reach)
      draw_line (cr, grid, origin, hex);
}

static HexId
find_blocker (const Scenario *scenario, SightMode mode, HexId from, HexId to)
{
  g_autofree guint8 *heights = scenario_sight_heights (scenario);

  return sight_blocker (&scenario->grid, heights, mode, from, to);
}

void
sight_draw (cairo_t *cr, const Scenario *scenario, HexId origin, HexId target)
{
  g_autofree guint8 *clear = sight_survey (scenario, origin);

  sight_overlay_draw_field (cr, scenario, origin, range_from (scenario, origin));
  draw_differences (cr, scenario, origin, clear);
  cairo_new_path (cr);
  if (target != HEX_NONE && target != origin)
    sight_overlay_draw_line (cr, scenario, origin, target);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (sight_modes_differ (clear[hex]))
      draw_lamps (cr, point_add (layout_centre (&scenario->grid, hex), (Point){ 0, -28 }),
                  clear[hex]);
}

static char *
describe_view (const Scenario *scenario, HexId origin)
{
  g_autofree guint8 *clear = sight_survey (scenario, origin);
  int differing = 0;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    differing += sight_modes_differ (clear[hex]);
  return g_strdup_printf (ngettext ("From %1$s, the modes differ on %2$d line.",
                                    "From %1$s, the modes differ on %2$d lines.", differing),
                          grid_name (&scenario->grid, origin).text, differing);
}

/* Why @blocker is in the way, on a map that has levels. */
static void
explain_height (GString *text, const Scenario *scenario, HexId blocker)
{
  HexName name = grid_name (&scenario->grid, blocker);
  int level = scenario_level_at (scenario, blocker);

  g_string_append_c (text, '\n');
  if (terrain_effects_at (scenario, blocker)->rough)
    g_string_append_printf (
        text, _ ("%1$s is at level %2$d and rough, so its top is at %3$d, above the line."),
        name.text, level, level + 1);
  else
    g_string_append_printf (text, _ ("%1$s is at level %2$d, above the line."), name.text, level);
}

static void
explain_heights (GString *text, const Scenario *scenario, HexId origin, HexId target)
{
  HexId blocker = find_blocker (scenario, scenario->variants[VARIANT_LOS], origin, target);

  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("The line runs from level %1$d to level %2$d."),
                          scenario_level_at (scenario, origin),
                          scenario_level_at (scenario, target));
  if (blocker != HEX_NONE)
    explain_height (text, scenario, blocker);
}

char *
sight_describe (const Scenario *scenario, HexId origin, HexId target)
{
  const Grid *grid = &scenario->grid;

  if (origin == HEX_NONE)
    return g_strdup (_ ("Point at the map."));
  if (target == HEX_NONE || target == origin)
    return describe_view (scenario, origin);

  GString *text = g_string_new (NULL);
  int distance = grid_distance (grid, origin, target);
  g_string_printf (
      text,
      ngettext ("From %1$s to %2$s is %3$d hex.", "From %1$s to %2$s is %3$d hexes.", distance),
      grid_name (grid, origin).text, grid_name (grid, target).text, distance);
  for (SightMode mode = 0; mode < N_SIGHT_MODES; mode++)
    {
      const char *name = _ (los_variant.names[mode]);
      HexId blocker = find_blocker (scenario, mode, origin, target);

      g_string_append_c (text, '\n');
      if (blocker == HEX_NONE)
        /* Translators: %s is a mode of line of sight. */
        g_string_append_printf (text, _ ("%s: the line is clear."), name);
      else
        g_string_append_printf (text, _ ("%1$s: %2$s blocks the line."), name,
                                grid_name (grid, blocker).text);
    }
  if (scenario_has_levels (scenario))
    explain_heights (text, scenario, origin, target);
  return g_string_free (text, FALSE);
}
