#include "widgets/editor/overlay.h"

#include "editor/cells.h"
#include "editor/selection.h"
#include "render/paint.h"
#include "widgets/editor/editor-ui.h"
#include "widgets/editor/regions.h"
#include "widgets/map-marks.h"

HexId
overlay_hovered_hex (HfToolbox *toolbox, const Overlay *overlay)
{
  return overlay->hovering ? grid_hex (&hf_toolbox_get_scenario (toolbox)->grid, overlay->hover)
                           : HEX_NONE;
}

void
overlay_draw_ring (cairo_t *cr, const Grid *grid, HexId hex, guint32 color)
{
  if (hex == HEX_NONE)
    return;

  /* On a map that is too small for it, the ring grows outwards. */
  double width = fmax (4.5, 2.5 / paint_device_scale (cr));
  cairo_new_path (cr);
  layout_hex_path (cr, grid, hex, 4.5 - 2.5 * (width - 4.5));
  paint_stroke (cr, 0x000000, 0.5, width * 5 / 3);
  paint_stroke (cr, color, 1, width);
}

void
overlay_draw_hexside (cairo_t *cr, const Grid *grid, Cell cell, Direction side, guint32 color)
{
  Point centre = layout_cell_centre (grid, cell);

  if (grid_hex (grid, grid_step (grid, cell, side)) == HEX_NONE)
    return;
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint_line_path (cr, point_add (centre, layout_corner (grid, side)),
                   point_add (centre, layout_corner (grid, (side + 1) % N_DIRECTIONS)));
  paint_stroke (cr, 0x000000, 0.45, 10);
  paint_stroke (cr, color, 1, 6.5);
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
      paint_fill (cr, paint_mix (0xffa348, COLOR_LOST, losses[hex]), 0.12 + 0.5 * losses[hex]);
      cairo_new_path (cr);
      paint_circle_path (cr, layout_centre (grid, hex), 46 * sqrt (losses[hex]));
      paint_fill (cr, 0xa51d2d, 0.55);
      paint_stroke (cr, 0xffffff, 0.8, 1.5);
    }
}

void
overlay_draw_brush (cairo_t *cr, HfToolbox *toolbox, Cell centre)
{
  const Grid *map = &hf_toolbox_get_scenario (toolbox)->grid;
  const ToolSettings *settings = hf_toolbox_get_settings (toolbox);
  int radius = hf_toolbox_get_brush_radius (toolbox);
  /* A patch of the map, so that the brush costs the same on any map and is whole at its seam. */
  Grid patch = *map;
  Cell corner = { 0, 0 };

  if (map->wraps)
    {
      corner = (Cell){ centre.x - radius, MAX (centre.y - radius, 0) & ~1 };
      patch.wraps = FALSE;
      patch.width = 2 * radius + 1;
      patch.height = MIN (2 * radius + 2, map->height - corner.y);
    }

  const Grid *grid = &patch;
  Point origin = layout_cell_centre (grid, (Cell){ 0, 0 });
  Point shift = layout_cell_centre (grid, corner);
  g_autoptr (GArray) hexes =
      cell_brush (grid, (Cell){ centre.x - corner.x, centre.y - corner.y }, radius);
  g_autofree guint8 *inside = region_from_hexes (grid, hexes);

  cairo_translate (cr, shift.x - origin.x, shift.y - origin.y);
  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, 0xffffff, 0.18);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  region_edge_path (cr, grid, inside, 0);
  paint_stroke (cr, 0x000000, 0.45, 5.5);
  paint_stroke (cr, settings->erasing ? COLOR_ERASER : 0xffffff, 1, 3);
}

static void
draw_selection (cairo_t *cr, const Grid *grid, const guint8 *inside)
{
  double width = fmax (4.5, 2 / paint_device_scale (cr));

  if (inside == NULL)
    return;
  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, COLOR_MOVE, 0.2);
  region_edge_path (cr, grid, inside, 0);
  paint_stroke (cr, 0x000000, 0.5, width * 5 / 3);
  paint_stroke (cr, COLOR_SELECTED, 1, width);
}

void
overlay_draw (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay)
{
  const Grid *grid = &hf_toolbox_get_scenario (toolbox)->grid;
  Tool tool = hf_toolbox_get_settings (toolbox)->tool;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  editor_ui_of (toolbox)->draw_tool (cr, toolbox, overlay);
  if (tool == TOOL_PLACE)
    overlay_draw_ring (cr, grid, hf_toolbox_get_selected (toolbox, SUBJECT_HEX), COLOR_SELECTED);
  else if (tool == TOOL_SELECT)
    draw_selection (cr, grid, hf_toolbox_get_selection (toolbox));
  else if (tool == TOOL_BALANCE)
    draw_losses (cr, grid, overlay->losses);
  if (overlay->beacon < grid_size (grid))
    overlay_draw_ring (cr, grid, overlay->beacon, COLOR_SELECTED);

  cairo_new_path (cr);
  cairo_restore (cr);
}
