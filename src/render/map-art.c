#include "render/map-art.h"

#include <string.h>

#include "systems/conquest/render/world-art.h"
#include "systems/list.h"

/* How far from its centre a change to one hex can show, through the fields that it divides. */
#define CHANGE_REACH 150.0

struct MapArt
{
  Scenario *scenario;
  Land land;
  GArray *outline; /* of Point, clockwise round the map; NULL for a world */
  Legend legend;   /* of a world */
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

static gboolean
is_world (const MapArt *art)
{
  return art->scenario->rules == RULES_CONQUEST;
}

MapArt *
map_art_new_known (const Scenario *scenario, const guint8 *terrain, const guint8 *watched)
{
  MapArt *art = g_atomic_rc_box_new0 (MapArt);

  art->scenario = scenario_ref (scenario);
  if (is_world (art))
    {
      legend_init (&art->legend, scenario);
      world_land_init (&art->land, scenario, &art->legend,
                       terrain != NULL ? terrain : scenario->terrain, watched);
    }
  else
    {
      land_init (&art->land, scenario);
      art->outline = trace_outline (&art->land);
    }
  return art;
}

MapArt *
map_art_new (const Scenario *scenario)
{
  return map_art_new_known (scenario, NULL, NULL);
}

MapArt *
map_art_ref (MapArt *art)
{
  return g_atomic_rc_box_acquire (art);
}

static void
map_art_clear (MapArt *art)
{
  g_clear_pointer (&art->outline, g_array_unref);
  land_clear (&art->land);
  scenario_unref (art->scenario);
}

void
map_art_unref (MapArt *art)
{
  g_atomic_rc_box_release_full (art, (GDestroyNotify) map_art_clear);
}

const Grid *
map_art_grid (const MapArt *art)
{
  return art->land.grid;
}

cairo_surface_t *
map_art_overview (const MapArt *art, cairo_rectangle_t *area)
{
  *area = world_overview_area (art->land.grid);
  return is_world (art) ? world_overview_new (&art->land, &art->legend) : NULL;
}

/* Makes a path of the stretches of the map's edge that are near the sheet, if there are any. */
static gboolean
edge_path (const MapArt *art, const Sheet *sheet, Point offset)
{
  const GArray *outline = art->outline;
  gboolean joined = FALSE;

  cairo_new_path (sheet->cr);
  for (guint i = 0; i < outline->len; i++)
    {
      Point from = point_add (g_array_index (outline, Point, i), offset);
      Point to = point_add (g_array_index (outline, Point, (i + 1) % outline->len), offset);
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

  edge_path (art, sheet, (Point){ 1.5, 3 });
  for (int i = 1; i <= 2 && sheet->detail > DETAIL_FLAT; i++)
    paint_stroke (cr, 0x000000, 0.11, 6 * i);
  cairo_new_path (cr);

  /* One masked copy is far cheaper than clipping every stroke to the ragged edge. */
  cairo_push_group (cr);
  sheet_draw_country (sheet);
  cairo_pop_group_to_source (cr);
  paint_polygon_path (cr, &g_array_index (art->outline, Point, 0), (int) art->outline->len);
  cairo_fill (cr);
  edge_path (art, sheet, (Point){ 0, 0 });
  paint_stroke (cr, 0x4a4a2c, 1, 1.6);
  cairo_new_path (cr);
}

static gboolean
clip_meets_map (cairo_t *cr, const Grid *grid)
{
  Point extent = layout_extent (grid);
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  return high.x > -MAP_ART_MARGIN && high.y > -MAP_ART_MARGIN &&
         low.x < extent.x + MAP_ART_MARGIN && low.y < extent.y + MAP_ART_MARGIN;
}

void
map_art_draw (MapArt *art, cairo_t *cr)
{
  Sheet sheet;

  if (!clip_meets_map (cr, art->land.grid))
    return;
  if (is_world (art))
    {
      world_draw (cr, &art->land, &art->legend, art->scenario);
      return;
    }
  cairo_save (cr);
  sheet_init (&sheet, &art->land, cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_tolerance (cr, 0.3);
  if (edge_path (art, &sheet, (Point){ 0, 0 }))
    draw_with_edge (art, &sheet);
  else
    sheet_draw_country (&sheet);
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

  if (memcmp (before->land.grid, grid, sizeof *grid) != 0 ||
      memcmp (&before->legend, &after->legend, sizeof after->legend) != 0)
    return TRUE;

  Span span = span_of_hexes (grid, area, CHANGE_REACH);
  SPAN_FOREACH (cell, span)
    {
      HexId hex = grid_hex (grid, cell);
      Point centre = layout_cell_centre (grid, cell);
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

gboolean
map_art_viewer_changed (const MapArt *before, const MapArt *after)
{
  const LookSet unseen = LOOKS_UNEXPLORED | LOOKS_UNWATCHED;
  int watched = 0;
  int still_watched = 0;

  if (memcmp (before->land.grid, after->land.grid, sizeof (Grid)) != 0)
    return TRUE;
  for (HexId hex = 0; hex < grid_size (after->land.grid); hex++)
    {
      LookSet old = before->land.looks[hex];
      LookSet new = after->land.looks[hex];

      if (new & ~old & LOOKS_UNEXPLORED)
        return TRUE;
      watched += !(old & unseen);
      still_watched += !((old | new) & unseen);
    }
  return 4 * still_watched < watched;
}
