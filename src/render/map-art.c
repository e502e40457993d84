#include "render/map-art.h"

#include <string.h>

#include "render/renderer.h"
#include "render/sheet.h"

/* How far from its centre a change to one hex can show, through the fields that it divides. */
#define CHANGE_REACH 150.0
/* The same near a river or the like, whose turn at a corner moves the houses of the next hex. */
#define SIDED_REACH 185.0

MapArt *
map_art_new_known (const Scenario *scenario,
                   const guint8 *terrain,
                   const guint8 *watched,
                   GArray *places)
{
  MapArt *art = g_atomic_rc_box_new0 (MapArt);

  art->scenario = scenario_ref (scenario);
  art->places = g_array_ref (places != NULL ? places : scenario->places);
  renderer_for (scenario)->init_art (art, terrain, watched);
  return art;
}

MapArt *
map_art_new (const Scenario *scenario)
{
  return map_art_new_known (scenario, NULL, NULL, NULL);
}

MapArt *
map_art_ref (MapArt *art)
{
  return g_atomic_rc_box_acquire (art);
}

static void
map_art_clear (MapArt *art)
{
  g_bytes_unref (art->own);
  g_array_unref (art->places);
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
  const Renderer *renderer = renderer_for (art->scenario);

  return renderer->overview != NULL ? renderer->overview (art, area) : NULL;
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
  if (clip_meets_map (cr, art->land.grid))
    renderer_for (art->scenario)->draw_map (art, cr);
}

static const char *
name_at (const MapArt *art, HexId hex)
{
  const Place *place = place_array_find (art->places, hex);

  return place != NULL ? scenario_text (art->scenario, place->name) : "";
}

static gboolean
hex_differs (const MapArt *before, const MapArt *after, Cell cell)
{
  HexId hex = grid_hex (after->land.grid, cell);

  return before->land.looks[hex] != after->land.looks[hex] ||
         before->land.links[hex] != after->land.links[hex] ||
         memcmp (land_features (&before->land, cell), land_features (&after->land, cell),
                 sizeof (Features)) != 0 ||
         strcmp (name_at (before, hex), name_at (after, hex)) != 0;
}

/* Whether anything runs along a side of one of the hexes round @cell. */
static gboolean
is_near_sides (const Land *land, Cell cell)
{
  static const guint8 none[N_DIRECTIONS];

  for (Direction direction = 0; direction < N_DIRECTIONS && land->features != NULL; direction++)
    if (memcmp (land_features (land, grid_step (land->grid, cell, direction))->sides, none,
                sizeof none) != 0)
      return TRUE;
  return FALSE;
}

gboolean
map_art_differs (const MapArt *before, const MapArt *after, const cairo_rectangle_t *area)
{
  const Grid *grid = after->land.grid;

  if (before->scenario->rules != after->scenario->rules ||
      memcmp (before->land.grid, grid, sizeof *grid) != 0 ||
      !g_bytes_equal (before->own, after->own))
    return TRUE;

  Span span = span_of_hexes (grid, area, SIDED_REACH);
  SPAN_FOREACH (cell, span)
    {
      Point centre = layout_cell_centre (grid, cell);
      Point nearest = { CLAMP (centre.x, area->x, area->x + area->width),
                        CLAMP (centre.y, area->y, area->y + area->height) };
      double distance = point_distance (centre, nearest);

      if (distance < SIDED_REACH && hex_differs (before, after, cell) &&
          (distance < CHANGE_REACH || is_near_sides (&before->land, cell) ||
           is_near_sides (&after->land, cell)))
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
