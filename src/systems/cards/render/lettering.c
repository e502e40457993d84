/* What is printed over the country: hex lines, hex numbers and place names. */
#include "systems/cards/render/layers.h"

/* Below these scales they could not be read. */
#define LINES_SCALE 0.13
#define NUMBERS_SCALE 0.6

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

          paint_color (sheet->cr, both & LOOKS (LOOK_WOODS) ? 0xf1f4d2 : 0x3d3d22, alpha);
          paint_line_path (sheet->cr, point_add (centre, layout_corner (grid, side)),
                           point_add (centre, layout_corner (grid, side + 1)));
          cairo_stroke (sheet->cr);
        }
    }
}

static void
draw_number (const Sheet *sheet, Cell cell)
{
  const Land *land = sheet->land;
  HexId hex = land_hex (land, cell);
  Point at = point_add (layout_centre (land->grid, hex),
                        (Point){ 0, land->grid->orientation == GRID_COLUMNS ? -47.5 : -46 });
  gboolean on_dark = (land->looks[hex] & LOOKS (LOOK_WOODS)) != 0;
  gboolean on_busy =
      (land->looks[hex] & (SETTLED_LOOKS | LOOKS (LOOK_HEDGEROWS) | LOOKS (LOOK_ORCHARD))) ||
      land->links[hex] != 0 ||
      land_share (land, at, LOOKS (LOOK_WOODS) | LOOKS (LOOK_HEDGEROWS)) > 0.1;
  TextStyle style = { FACE_PLAIN, 9.5, 44, on_dark ? 0x35552d : 0xe3e2b8,
                      on_dark || on_busy ? 1.2 : 0 };

  if (!sheet_reaches (sheet, at, 26))
    return;
  paint_color (sheet->cr, on_dark ? 0xeef3d6 : 0x45452a, 0.85);
  paint_styled_text (sheet->cr, grid_name (land->grid, hex).text, at, &style);
}

void
lettering_draw (const Sheet *sheet, const Scenario *scenario)
{
  if (sheet->scale >= NUMBERS_SCALE)
    SPAN_FOREACH (cell, sheet->hexes)
      draw_number (sheet, cell);
  names_draw (sheet, scenario, scenario->places, 0, G_MAXUINT64);
}
