#include "app/editor/overlay.h"

#include "app/editor/regions.h"
#include "app/editor/sight-display.h"
#include "app/map-marks.h"
#include "editor/cells.h"
#include "render/paint.h"

#define LOST 0xe01b24

guint32
area_color (AreaKind kind)
{
  static const guint32 colors[N_AREA_KINDS] = { [AREA_SET_UP] = 0x1c71d8,
                                                [AREA_ENTRY] = 0x9141ac,
                                                [AREA_EXIT] = 0xe66100,
                                                [AREA_CLOSED] = 0xc01c28 };

  return colors[kind];
}

static HexId
hovered_hex (HfToolbox *toolbox, const Overlay *overlay)
{
  return overlay->hovering ? grid_hex (&hf_toolbox_get_scenario (toolbox)->grid, overlay->hover)
                           : HEX_NONE;
}

HexId
overlay_sight_origin (HfToolbox *toolbox, const Overlay *overlay)
{
  HexId pinned = hf_toolbox_get_selected (toolbox, SUBJECT_HEX);

  return pinned != NOTHING_SELECTED ? pinned : hovered_hex (toolbox, overlay);
}

static void
draw_ring (cairo_t *cr, const Grid *grid, HexId hex, guint32 color)
{
  if (hex == HEX_NONE)
    return;
  cairo_new_path (cr);
  layout_hex_path (cr, grid, hex, 4.5);
  paint_stroke (cr, 0x000000, 0.5, 7.5);
  paint_stroke (cr, color, 1, 4.5);
}

/* Each kind has its own inset, so that areas on the same hexes can all be seen. */
static void
draw_area (cairo_t *cr, const Scenario *scenario, int index, gboolean selected)
{
  const Grid *grid = &scenario->grid;
  const Area *area = card_scenario_area (&scenario->cards, index);
  g_autofree guint8 *inside = region_from_hexes (grid, area->hexes);

  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, area_color (area->kind), selected ? 0.3 : 0.07);
  region_edge_path (cr, grid, inside, 3 + 4 * area->kind);
  if (selected)
    paint_stroke (cr, 0xffffff, 0.9, 7.5);
  paint_stroke (cr, area_color (area->kind), selected ? 1 : 0.8, selected ? 4.5 : 2.5);
}

static void
draw_area_name (cairo_t *cr, const Scenario *scenario, const Area *area)
{
  if (area->hexes->len == 0)
    return;

  Point centre =
      layout_centre (&scenario->grid, g_array_index (area->hexes, HexId, area->hexes->len / 2));
  Point pixels = { 11, 0 };

  /* It stays legible however small the map is. */
  cairo_device_to_user_distance (cr, &pixels.x, &pixels.y);
  double size = fmax (16, pixels.x);
  paint_tag (cr, area->id, (Point){ centre.x, centre.y + 1.6 * size * (area->kind - 1.5) }, size,
             area_color (area->kind));
}

static void
draw_areas (cairo_t *cr, const Scenario *scenario, int selected)
{
  for (int area = 0; area < (int) scenario->cards.areas->len; area++)
    if (area != selected)
      draw_area (cr, scenario, area, FALSE);
  if (selected != NOTHING_SELECTED)
    draw_area (cr, scenario, selected, TRUE);
  for (int area = 0; area < (int) scenario->cards.areas->len; area++)
    draw_area_name (cr, scenario, card_scenario_area (&scenario->cards, area));
}

static void
draw_unit_start (cairo_t *cr, const Scenario *scenario, UnitId id)
{
  if (id == NOTHING_SELECTED)
    return;

  const CardUnit *unit = card_scenario_unit (&scenario->cards, id);
  draw_ring (cr, &scenario->grid, unit->hex, COLOR_SELECTED);
  if (unit->area != AREA_NONE)
    draw_area (cr, scenario, unit->area, TRUE);
}

static void
draw_resize (cairo_t *cr, const Grid *grid, Margins margins)
{
  g_autofree guint8 *lost = g_new0 (guint8, grid_size (grid));
  Cell first = { -margins.west, -margins.north };
  Cell last = { grid->width - 1 + margins.east, grid->height - 1 + margins.south };

  if (!margins_fit (grid, margins))
    return;
  memset (lost, TRUE, grid_size (grid));
  cairo_new_path (cr);
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      {
        HexId hex = grid_hex (grid, (Cell){ x, y });
        Point corners[N_DIRECTIONS];

        for (int i = 0; i < N_DIRECTIONS; i++)
          corners[i] =
              point_add (layout_cell_centre (grid, (Cell){ x, y }), layout_corner (grid, i));
        if (hex == HEX_NONE)
          paint_polygon_path (cr, corners, N_DIRECTIONS);
        else
          lost[hex] = FALSE;
      }
  paint_fill (cr, 0xd9ddab, 0.4);
  paint_stroke (cr, 0xffffff, 0.7, 1.5);
  cairo_new_path (cr);
  mark_region_path (cr, grid, lost);
  paint_fill (cr, LOST, 0.5);
}

/* The area of a disc shows the losses, as well as the depth of color. */
static void
draw_losses (cairo_t *cr, const Grid *grid, const double *losses)
{
  for (HexId hex = 0; hex < grid_size (grid) && losses != NULL; hex++)
    {
      if (losses[hex] <= 0)
        continue;
      cairo_new_path (cr);
      layout_hex_path (cr, grid, hex, 0);
      paint_fill (cr, paint_mix (0xffa348, LOST, losses[hex]), 0.12 + 0.5 * losses[hex]);
      cairo_new_path (cr);
      paint_circle_path (cr, layout_centre (grid, hex), 46 * sqrt (losses[hex]));
      paint_fill (cr, 0xa51d2d, 0.55);
      paint_stroke (cr, 0xffffff, 0.8, 1.5);
    }
}

void
overlay_draw_brush (cairo_t *cr, const Grid *grid, const ToolSettings *settings, Cell centre)
{
  gboolean sized = settings->tool == TOOL_BRUSH || settings->tool == TOOL_AREA;
  g_autoptr (GArray) hexes = cell_brush (grid, centre, sized ? settings->radius : 0);
  g_autofree guint8 *inside = region_from_hexes (grid, hexes);

  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, 0xffffff, 0.18);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  region_edge_path (cr, grid, inside, 0);
  paint_stroke (cr, 0x000000, 0.45, 5.5);
  paint_stroke (cr, settings->erasing ? 0xf66151 : 0xffffff, 1, 3);
}

static void
draw_for_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  Tool tool = hf_toolbox_get_settings (toolbox)->tool;
  int selected = hf_toolbox_get_selected (toolbox, tool_info (tool)->subject);

  if (tool == TOOL_AREA)
    draw_areas (cr, scenario, selected);
  else if (tool == TOOL_UNIT)
    draw_unit_start (cr, scenario, selected);
  else if (tool == TOOL_OBJECTIVE && selected != NOTHING_SELECTED)
    draw_ring (cr, &scenario->grid,
               g_array_index (scenario->cards.objectives, Objective, selected).hex, COLOR_SELECTED);
  else if (tool == TOOL_PLACE)
    draw_ring (cr, &scenario->grid, selected, COLOR_SELECTED);
  else if (tool == TOOL_SIGHT && overlay_sight_origin (toolbox, overlay) != HEX_NONE)
    sight_draw (cr, scenario, overlay_sight_origin (toolbox, overlay),
                hovered_hex (toolbox, overlay));
  else if (tool == TOOL_MAP)
    draw_resize (cr, &scenario->grid, overlay->margins);
  else if (tool == TOOL_BALANCE)
    draw_losses (cr, &scenario->grid, overlay->losses);
}

void
overlay_draw (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay)
{
  const Grid *grid = &hf_toolbox_get_scenario (toolbox)->grid;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_for_tool (cr, toolbox, overlay);
  if (overlay->beacon < grid_size (grid))
    draw_ring (cr, grid, overlay->beacon, COLOR_SELECTED);

  cairo_new_path (cr);
  cairo_restore (cr);
}
