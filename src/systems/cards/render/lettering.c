/* What is printed over the country: hex lines, hex numbers, spot heights and place names. */
#include "render/roads.h"
#include "systems/cards/render/battle-land.h"
#include "systems/cards/render/layers.h"

/* Below these scales they could not be read. */
#define LINES_SCALE 0.13
#define HEIGHTS_SCALE 0.35
#define NUMBERS_ZOOM 0.29

/* As the map shrinks, a number grows to stay this many of a window's units high, while it fits. */
#define NUMBER_SIZE 9.5
#define LEGIBLE 8.0
#define LARGEST_NUMBER 24.0

void
hex_lines_draw (const Sheet *sheet)
{
  const Grid *grid = sheet->land->grid;
  double alpha = sheet->detail == DETAIL_FLAT ? 0.16 : 0.45;

  if (sheet->scale < LINES_SCALE)
    return;
  cairo_set_line_width (sheet->cr, fmax (0.9, 0.75 / sheet->scale));
  cairo_set_line_cap (sheet->cr, CAIRO_LINE_CAP_BUTT);
  /* Three sides of each hex: its neighbours and the map's edge give the rest. */
  SPAN_FOREACH (cell, sheet->hexes)
    {
      Point centre = layout_cell_centre (grid, cell);

      for (Direction side = 0;
           side < N_DIRECTIONS / 2 && sheet_reaches (sheet, centre, HEX_RADIUS + 8); side++)
        {
          LookSet both = land_looks (sheet->land, cell) &
                         land_looks (sheet->land, grid_step (grid, cell, side));

          if (land_features (sheet->land, cell)->sides[side] != 0)
            continue;
          paint_color (sheet->cr, both & LOOKS (LOOK_WOODS) ? 0xf1f4d2 : 0x3d3d22, alpha);
          paint_line_path (sheet->cr, point_add (centre, layout_corner (grid, side)),
                           point_add (centre, layout_corner (grid, side + 1)));
          cairo_stroke (sheet->cr);
        }
    }
}

/* At the top of the hex, but clear of what runs along its side there, and of a bridge over that. */
static Point
place_number (const Land *land, Cell cell, double size)
{
  const guint8 *sides = land_features (land, cell)->sides;
  HexId hex = land_hex (land, cell);
  Point at = layout_centre (land->grid, hex);

  if (land->grid->orientation == GRID_ROWS)
    return point_add (at, (Point){ 0, sides[0] != 0 || sides[N_DIRECTIONS - 1] != 0 ? -37 : -46 });
  if (sides[0] == 0)
    return point_add (at, (Point){ 0, -47.5 + 0.45 * (size - NUMBER_SIZE) });
  if (land->links[hex] & 1)
    {
      double road = road_gate (land->grid, hex, 0, FALSE).point.x;

      at.x = road + (road > at.x ? -26 : 26);
    }
  return point_add (at, (Point){ 0, -36.5 });
}

static void
draw_number (const Sheet *sheet, Cell cell)
{
  const Land *land = sheet->land;
  HexId hex = land_hex (land, cell);
  double size = CLAMP (LEGIBLE / paint_zoom (sheet->cr), NUMBER_SIZE, LARGEST_NUMBER);
  double growth = size / NUMBER_SIZE;
  Point at = place_number (land, cell, size);
  gboolean on_dark = (land->looks[hex] & LOOKS (LOOK_WOODS)) != 0;
  gboolean on_busy =
      (land->looks[hex] & (SETTLED_LOOKS | LOOKS (LOOK_HEDGEROWS) | LOOKS (LOOK_ORCHARD))) ||
      land->links[hex] != 0 || (land->looks[hex] & (LOOKS_SIDED | LEVEL_LOOKS)) ||
      land_share (land, at, LOOKS (LOOK_WOODS) | LOOKS (LOOK_HEDGEROWS)) > 0.1;
  TextStyle style = { FACE_PLAIN, size, fmax (44, 2.5 * size), on_dark ? 0x35552d : 0xe3e2b8,
                      on_dark || on_busy ? 1.2 * growth : 0 };

  if (!sheet_reaches (sheet, at, 36))
    return;
  paint_color (sheet->cr, on_dark ? 0xeef3d6 : 0x45452a, 0.85);
  paint_styled_text (sheet->cr, grid_name (land->grid, hex).text, at, &style);
}

/* East of the counter's place, as an objective is west of it. It grows as the map shrinks. */
static void
draw_spot_height (const Sheet *sheet, Cell cell)
{
  static const Point peak[] = { { 0, -11.5 }, { 3.8, -5 }, { -3.8, -5 } };
  const guint32 ink = 0x53351a;
  const guint32 halo = 0xf8f3dc;
  int level = looks_level (land_looks (sheet->land, cell));
  Point at = point_add (layout_cell_centre (sheet->land->grid, cell), (Point){ 41, 0 });
  double growth = CLAMP (0.8 / sheet->scale, 1, 1.6);
  const char text[] = { (char) ('0' + level), '\0' };
  cairo_t *cr = sheet->cr;

  if (level == 0 || !sheet_reaches (sheet, at, 24))
    return;
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, growth, growth);
  paint_polygon_path (cr, peak, G_N_ELEMENTS (peak));
  paint_stroke (cr, halo, 0.88, 2.6);
  paint_fill (cr, ink, 1);
  paint_styled_text (cr, text, (Point){ 0, 2 }, &(TextStyle){ FACE_BOLD, 12, 20, halo, 1.3 });
  cairo_restore (cr);
}

void
lettering_draw (const Sheet *sheet, const Scenario *scenario)
{
  if (paint_zoom (sheet->cr) >= NUMBERS_ZOOM)
    SPAN_FOREACH (cell, sheet->hexes)
      draw_number (sheet, cell);
  if (sheet->scale >= HEIGHTS_SCALE && (sheet->looks & LEVEL_LOOKS))
    SPAN_FOREACH (cell, sheet->hexes)
      draw_spot_height (sheet, cell);
  names_draw (sheet, scenario, scenario->places, 0, G_MAXUINT64);
}
