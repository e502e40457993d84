#include "render/map-art.h"

#include <string.h>

#include "render/sheet.h"

/* How far from its centre a change to one hex can show, through the fields that it divides. */
#define CHANGE_REACH 150.0

struct MapArt
{
  Scenario *scenario;
  Land land;
  GArray *outline; /* of Point, clockwise round the map */
};

static GArray *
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
  return outline;
}

MapArt *
map_art_new (const Scenario *scenario)
{
  MapArt *art = g_new (MapArt, 1);

  art->scenario = scenario_ref (scenario);
  land_init (&art->land, scenario);
  art->outline = trace_outline (&art->land);
  return art;
}

void
map_art_free (MapArt *art)
{
  g_array_unref (art->outline);
  land_clear (&art->land);
  scenario_unref (art->scenario);
  g_free (art);
}

static void
outline_path (const MapArt *art, cairo_t *cr, Point offset)
{
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, offset.x, offset.y);
  paint_polygon_path (cr, &g_array_index (art->outline, Point, 0), (int) art->outline->len);
  cairo_restore (cr);
}

void
map_art_draw (MapArt *art, cairo_t *cr)
{
  Sheet sheet;

  cairo_save (cr);
  sheet_init (&sheet, &art->land, cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_tolerance (cr, 0.15);

  outline_path (art, cr, (Point){ 1.5, 3 });
  for (int i = 1; i <= 3 && sheet.detail > DETAIL_FLAT; i++)
    paint_stroke (cr, 0x000000, 0.09, 4.5 * i);
  cairo_new_path (cr);

  /* One masked copy is far cheaper than clipping every stroke to the ragged edge. */
  cairo_push_group (cr);
  sheet_draw_country (&sheet);
  cairo_pop_group_to_source (cr);
  outline_path (art, cr, (Point){ 0, 0 });
  cairo_fill_preserve (cr);
  paint_stroke (cr, 0x4a4a2c, 1, 1.6);
  cairo_new_path (cr);

  lettering_draw (&sheet, art->scenario);
  sheet_clear (&sheet);
  cairo_restore (cr);
}

static const char *
name_at (const MapArt *art, HexId hex)
{
  const Place *place = scenario_place_at (art->scenario, hex);

  return place != NULL ? scenario_text (art->scenario, place->name) : "";
}

gboolean
map_art_differs (const MapArt *before, const MapArt *after, const cairo_rectangle_t *area)
{
  const Grid *grid = after->land.grid;

  if (memcmp (before->land.grid, grid, sizeof *grid) != 0)
    return TRUE;

  Span span = span_of_hexes (grid, area, CHANGE_REACH);
  SPAN_FOREACH (cell, span)
    {
      HexId hex = grid_hex (grid, cell);
      Point centre = layout_centre (grid, hex);
      Point nearest = { CLAMP (centre.x, area->x, area->x + area->width),
                        CLAMP (centre.y, area->y, area->y + area->height) };

      if (point_distance (centre, nearest) < CHANGE_REACH &&
          (before->land.looks[hex] != after->land.looks[hex] ||
           before->land.links[hex] != after->land.links[hex] ||
           strcmp (name_at (before, hex), name_at (after, hex)) != 0))
        return TRUE;
    }
  return FALSE;
}
