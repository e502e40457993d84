#include "systems/cards/render/battle-art.h"

#include "render/swatch.h"
#include "systems/cards/render/battle-land.h"
#include "systems/cards/render/layers.h"

/* The Points clockwise round the map. */
static GBytes *
trace_outline (const Land *land)
{
  const Grid *grid = land->grid;
  const Direction first_side =
      grid->orientation == GRID_COLUMNS ? 0 : 4; /* off the map from hex 0 */
  GArray *outline = g_array_new (FALSE, FALSE, sizeof (Point));
  Cell cell = { 0, 0 };
  Direction side = first_side;

  do
    {
      Point corner = point_add (layout_cell_centre (grid, cell), layout_corner (grid, side));

      g_array_append_val (outline, corner);
      side = (side + 1) % N_DIRECTIONS;
      if (land_hex (land, grid_step (grid, cell, side)) != HEX_NONE)
        {
          cell = grid_step (grid, cell, side);
          side = (side + 4) % N_DIRECTIONS;
        }
    }
  while (cell.x != 0 || cell.y != 0 || side != first_side);

  gsize size = outline->len * sizeof (Point);

  return g_bytes_new_take (g_array_free (outline, FALSE), size);
}

void
battle_art_init (MapArt *art,
                 const guint8 *terrain G_GNUC_UNUSED,
                 const guint8 *watched G_GNUC_UNUSED)
{
  battle_land_init (&art->land, art->scenario);
  art->own = trace_outline (&art->land);
}

static const Point *
outline_of (const MapArt *art, gsize *count)
{
  *count = g_bytes_get_size (art->own) / sizeof (Point);
  return g_bytes_get_data (art->own, NULL);
}

/* All but the lettering, over the whole clip. */
static void
draw_country (const Sheet *sheet)
{
  cairo_set_line_join (sheet->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (sheet->cr, CAIRO_LINE_CAP_ROUND);
  fields_draw (sheet);
  ground_draw (sheet);
  relief_draw (sheet);
  levels_draw (sheet);
  water_draw (sheet);
  wood_floors_draw (sheet);
  streets_draw (sheet);
  yard_contours_draw (sheet);
  hexsides_draw (sheet);
  roads_draw (sheet);
  woods_draw (sheet);
  wood_contours_draw (sheet);
  houses_draw (sheet);
  hex_lines_draw (sheet);
}

/* Makes a path of the stretches of the map's edge that are near the sheet, if there are any. */
static gboolean
edge_path (const MapArt *art, const Sheet *sheet, Point offset)
{
  gsize count = 0;
  const Point *outline = outline_of (art, &count);
  gboolean joined = FALSE;

  cairo_new_path (sheet->cr);
  for (gsize i = 0; i < count; i++)
    {
      Point from = point_add (outline[i], offset);
      Point to = point_add (outline[(i + 1) % count], offset);
      gboolean near = sheet_reaches (sheet, point_mix (from, to, 0.5), 1.5 * HEX_RADIUS);

      if (near && joined)
        cairo_line_to (sheet->cr, to.x, to.y);
      else if (near)
        paint_line_path (sheet->cr, from, to);
      joined = near;
    }
  return cairo_has_current_point (sheet->cr);
}

static void
draw_with_edge (const MapArt *art, const Sheet *sheet)
{
  cairo_t *cr = sheet->cr;
  gsize count = 0;
  const Point *outline = outline_of (art, &count);

  edge_path (art, sheet, (Point){ 1.5, 3 });
  for (int i = 1; i <= 2 && sheet->detail > DETAIL_FLAT; i++)
    paint_stroke (cr, 0x000000, 0.11, 6 * i);
  cairo_new_path (cr);

  /* One masked copy is far cheaper than clipping every stroke to the ragged edge. */
  cairo_push_group (cr);
  draw_country (sheet);
  cairo_pop_group_to_source (cr);
  paint_polygon_path (cr, outline, (int) count);
  cairo_fill (cr);
  edge_path (art, sheet, (Point){ 0, 0 });
  paint_stroke (cr, 0x4a4a2c, 1, 1.6);
  cairo_new_path (cr);
}

void
battle_art_draw (const MapArt *art, cairo_t *cr)
{
  Sheet sheet;

  cairo_save (cr);
  sheet_init (&sheet, &art->land, cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_tolerance (cr, 0.3);
  if (edge_path (art, &sheet, (Point){ 0, 0 }))
    draw_with_edge (art, &sheet);
  else
    draw_country (&sheet);
  lettering_draw (&sheet, art->scenario);
  sheet_clear (&sheet);
  cairo_restore (cr);
}

void
battle_swatch_draw (cairo_t *cr, Look look, double size)
{
  Swatch swatch;

  swatch_begin (&swatch, cr, (Grid){ .width = 1, .height = 1 }, LOOKS (look), size);
  draw_country (&swatch.sheet);
  swatch_end (&swatch);
}
