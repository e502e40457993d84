#include "systems/conquest/ui/editor/world-marks.h"

#include "render/paint.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/render/placements.h"
#include "widgets/map-marks.h"

/* Hexes from one cell up to another. */
static void
band_path (cairo_t *cr, Cell from, Cell to)
{
  const Point pitch = { HEX_SPACING, 1.5 * HEX_RADIUS };

  if (to.x > from.x && to.y > from.y)
    cairo_rectangle (cr, (from.x + 0.25) * pitch.x, from.y * pitch.y + HEX_RADIUS / 4,
                     (to.x - from.x) * pitch.x, (to.y - from.y) * pitch.y);
}

/* New columns have no place on the cylinder yet, so the seam where they will go is marked. A
 * flat map has room for them. */
static void
draw_resize (cairo_t *cr, const Grid *grid, Margins margins)
{
  int border = !grid->wraps;
  Cell first = { border + MAX (-margins.west, 0), 1 + MAX (-margins.north, 0) };
  Cell end = { grid->width - border + MIN (margins.east, 0),
               grid->height - 1 + MIN (margins.south, 0) };
  g_autofree char *refusal = world_refuse_resize (grid, margins);
  Point pixels = { 2, 0 };

  if (refusal != NULL)
    return;
  cairo_new_path (cr);
  band_path (cr, (Cell){ 0, 1 }, (Cell){ grid->width, first.y });
  band_path (cr, (Cell){ 0, end.y }, (Cell){ grid->width, grid->height - 1 });
  band_path (cr, (Cell){ border, first.y }, (Cell){ first.x, end.y });
  band_path (cr, (Cell){ end.x, first.y }, (Cell){ grid->width - border, end.y });
  paint_fill (cr, COLOR_LOST, 0.5);
  cairo_new_path (cr);
  band_path (cr, (Cell){ 0, -margins.north }, (Cell){ grid->width, 0 });
  band_path (cr, (Cell){ 0, grid->height }, (Cell){ grid->width, grid->height + margins.south });
  if (!grid->wraps)
    {
      band_path (cr, (Cell){ -margins.west, 0 }, (Cell){ 0, grid->height });
      band_path (cr, (Cell){ grid->width, 0 }, (Cell){ grid->width + margins.east, grid->height });
    }
  paint_fill (cr, COLOR_ADDED, 0.5);
  if (!grid->wraps)
    return;

  cairo_new_path (cr);
  cairo_device_to_user_distance (cr, &pixels.x, &pixels.y);
  paint_line_path (cr, (Point){ HEX_SPACING / 4, 0 },
                   (Point){ HEX_SPACING / 4, layout_extent (grid).y });
  paint_stroke (cr, 0x000000, 0.5, 2.5 * pixels.x);
  paint_stroke (cr, margins.west > 0 || margins.east > 0 ? COLOR_ADDED : 0xffffff, 1, pixels.x);
}

void
world_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const World *world = scenario_world (scenario);
  Tool tool = hf_toolbox_get_settings (toolbox)->tool;
  int selected = hf_toolbox_get_selected (toolbox, hf_toolbox_get_tool_info (toolbox)->subject);

  placements_draw_flags (cr, scenario);
  if (tool == TOOL_PLACEMENT && selected != NOTHING_SELECTED)
    overlay_draw_ring (cr, &scenario->grid, world_unit (world, selected)->hex, COLOR_SELECTED);
  else if (tool == TOOL_CONDITION && selected != NOTHING_SELECTED)
    overlay_draw_ring (cr, &scenario->grid, world_condition (world, selected)->hex, COLOR_SELECTED);
  else if (tool == TOOL_MAP)
    draw_resize (cr, &scenario->grid, overlay->margins);
}

/* The first that is due on each hex is dimmed, and tagged with its turn. It is small and stands
 * aside where a unit starts. */
static void
draw_reinforcements (HfMapView *map,
                     GtkSnapshot *snapshot,
                     const Scenario *scenario,
                     const Placements *placements,
                     const GArray *visible)
{
  const World *world = scenario_world (scenario);
  g_autofree const Placement **first = g_new0 (const Placement *, grid_size (&scenario->grid));

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);

      if (unit->turn > 0 && (first[unit->hex] == NULL || unit->turn < first[unit->hex]->turn))
        first[unit->hex] = unit;
    }
  for (guint i = 0; i < visible->len; i++)
    {
      const Placement *unit = first[g_array_index (visible, HexId, i)];
      Counter counter;

      if (unit == NULL)
        continue;

      gboolean aside = placements_counter (placements, unit->hex, &counter);
      Point centre = point_add (layout_centre (&scenario->grid, unit->hex),
                                aside ? (Point){ 30, 32 } : (Point){ 0, 0 });

      counter = counter_for_type (scenario, unit->type, unit->side);
      counter.marks |= MARK_SPENT;
      g_snprintf (conquest_face (&counter)->note, sizeof conquest_face (&counter)->note, "%d",
                  unit->turn);
      hf_map_view_add_counter (map, snapshot, &counter, centre,
                               WORLD_COUNTER_SCALE * (aside ? 0.65 : 1));
    }
}

void
world_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autoptr (Placements) placements = placements_new (scenario);
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (HexId));

  hf_map_view_list_visible (map, visible);
  for (guint i = 0; i < visible->len; i++)
    {
      HexId hex = g_array_index (visible, HexId, i);
      Counter counter;

      if (placements_counter (placements, hex, &counter))
        hf_map_view_add_counter (map, snapshot, &counter, layout_centre (&scenario->grid, hex),
                                 WORLD_COUNTER_SCALE);
    }
  if (world_has_reinforcements (scenario_world (scenario)))
    draw_reinforcements (map, snapshot, scenario, placements, visible);
}

void
world_fill_minimap (HfMinimap *minimap, const Scenario *scenario)
{
  g_autoptr (GArray) dots = g_array_new (FALSE, FALSE, sizeof (MinimapDot));

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    {
      const Placement *unit = world_unit (scenario_world (scenario), i);

      if (unit->carrier != PLACEMENT_NONE || unit->side == SIDE_NONE || unit->turn > 0)
        continue;

      MinimapDot dot = { unit->hex, scenario_side (scenario, unit->side)->color,
                         scenario_world (scenario)->period->maker[unit->type] };
      g_array_append_val (dots, dot);
    }
  hf_minimap_set_dots (minimap, dots);
}
