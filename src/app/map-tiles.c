#include "app/map-tiles.h"

#include <math.h>

#include "app/textures.h"
#include "render/map-art.h"

#define TILE_PIXELS 256
#define MAX_TILES 256 /* 64 MiB; past it, those out of sight go */
#define FRAME_BUDGET_US 20000

typedef struct
{
  gint64 key;
  Cell at;
  GdkTexture *texture;
  gboolean stale;
} Tile;

/* The tiles of one zoom. */
typedef struct
{
  double scale; /* pixels to a map unit */
  GHashTable *tiles;
} Level;

/* The tiles from @first to @last, inclusive. */
typedef struct
{
  Cell first;
  Cell last;
} Span;

struct MapTiles
{
  MapArt *art;
  Point extent;
  Level sharp;
  Level backdrop; /* the last level that was complete */
};

static void
tile_free (Tile *tile)
{
  g_object_unref (tile->texture);
  g_free (tile);
}

static Level
level_new (void)
{
  return (Level){ 0, g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL,
                                            (GDestroyNotify) tile_free) };
}

static gint64
tile_key (Cell at)
{
  return (gint64) at.y * 1000003 + at.x;
}

static Tile *
level_lookup (const Level *level, Cell at)
{
  gint64 key = tile_key (at);

  return g_hash_table_lookup (level->tiles, &key);
}

MapTiles *
map_tiles_new (void)
{
  MapTiles *tiles = g_new0 (MapTiles, 1);

  tiles->sharp = level_new ();
  tiles->backdrop = level_new ();
  return tiles;
}

void
map_tiles_free (MapTiles *tiles)
{
  g_clear_pointer (&tiles->art, map_art_free);
  g_hash_table_unref (tiles->sharp.tiles);
  g_hash_table_unref (tiles->backdrop.tiles);
  g_free (tiles);
}

void
map_tiles_set_scenario (MapTiles *tiles, const Scenario *scenario)
{
  g_autoptr (MapArt) before = tiles->art;
  Point extent = layout_extent (&scenario->grid);
  GHashTableIter iterator;
  Tile *tile = NULL;

  tiles->art = map_art_new (scenario);
  g_hash_table_remove_all (tiles->backdrop.tiles);
  if (extent.x != tiles->extent.x || extent.y != tiles->extent.y)
    g_hash_table_remove_all (tiles->sharp.tiles);
  tiles->extent = extent;

  g_hash_table_iter_init (&iterator, tiles->sharp.tiles);
  while (g_hash_table_iter_next (&iterator, NULL, (gpointer *) &tile))
    {
      double size = TILE_PIXELS / tiles->sharp.scale;
      cairo_rectangle_t area = { tile->at.x * size, tile->at.y * size, size, size };

      tile->stale = tile->stale || map_art_differs (before, tiles->art, &area);
    }
}

static Tile *
render_tile (MapTiles *tiles, Cell at)
{
  cairo_t *cr = texture_begin (TILE_PIXELS, TILE_PIXELS);
  Tile *tile = g_new0 (Tile, 1);

  cairo_translate (cr, -at.x * TILE_PIXELS, -at.y * TILE_PIXELS);
  cairo_scale (cr, tiles->sharp.scale, tiles->sharp.scale);
  map_art_draw (tiles->art, cr);
  *tile = (Tile){ tile_key (at), at, texture_finish (cr), FALSE };
  g_hash_table_replace (tiles->sharp.tiles, &tile->key, tile);
  return tile;
}

static graphene_rect_t
tile_bounds (const Level *level, const Camera *camera, Cell at)
{
  double size = TILE_PIXELS * camera->zoom / level->scale;

  return GRAPHENE_RECT_INIT ((float) (camera->origin.x + at.x * size),
                             (float) (camera->origin.y + at.y * size), (float) size, (float) size);
}

/* The tiles of @level that hold some of the map and touch a rectangle of the widget. */
static Span
span_within (const MapTiles *tiles,
             const Level *level,
             const Camera *camera,
             const graphene_rect_t *within)
{
  double left = ((double) within->origin.x - camera->origin.x) / camera->zoom;
  double top = ((double) within->origin.y - camera->origin.y) / camera->zoom;
  double right =
      MIN (left + (double) within->size.width / camera->zoom, tiles->extent.x + MAP_ART_MARGIN);
  double bottom =
      MIN (top + (double) within->size.height / camera->zoom, tiles->extent.y + MAP_ART_MARGIN);
  double size = TILE_PIXELS / level->scale;

  return (Span){
    { (int) floor (MAX (left, -MAP_ART_MARGIN) / size),
      (int) floor (MAX (top, -MAP_ART_MARGIN) / size) },
    { (int) floor (right / size), (int) floor (bottom / size) },
  };
}

static void
snapshot_backdrop (const MapTiles *tiles,
                   GtkSnapshot *snapshot,
                   const Camera *camera,
                   const graphene_rect_t *within)
{
  if (g_hash_table_size (tiles->backdrop.tiles) == 0)
    return;

  Span span = span_within (tiles, &tiles->backdrop, camera, within);

  gtk_snapshot_push_clip (snapshot, within);
  for (int y = span.first.y; y <= span.last.y; y++)
    for (int x = span.first.x; x <= span.last.x; x++)
      {
        const Tile *tile = level_lookup (&tiles->backdrop, (Cell){ x, y });
        graphene_rect_t bounds = tile_bounds (&tiles->backdrop, camera, (Cell){ x, y });

        if (tile != NULL)
          gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
      }
  gtk_snapshot_pop (snapshot);
}

static void
change_level (MapTiles *tiles, double scale)
{
  if (g_hash_table_size (tiles->backdrop.tiles) == 0)
    {
      Level spare = tiles->backdrop;

      tiles->backdrop = tiles->sharp;
      tiles->sharp = spare;
    }
  g_hash_table_remove_all (tiles->sharp.tiles);
  tiles->sharp.scale = scale;
}

static gboolean
is_outside (gpointer key G_GNUC_UNUSED, gpointer value, gpointer data)
{
  const Tile *tile = value;
  const Span *span = data;

  return tile->at.x < span->first.x || tile->at.x > span->last.x || tile->at.y < span->first.y ||
         tile->at.y > span->last.y;
}

gboolean
map_tiles_snapshot (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, gboolean moving)
{
  if (tiles->sharp.scale != camera->zoom * camera->scale_factor)
    change_level (tiles, camera->zoom * camera->scale_factor);

  Span span =
      span_within (tiles, &tiles->sharp, camera,
                   &GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height));
  /* With nothing to stand in, one slow frame is better than a map that appears in pieces. */
  gboolean first =
      g_hash_table_size (tiles->sharp.tiles) + g_hash_table_size (tiles->backdrop.tiles) == 0;
  gint64 deadline = moving ? 0 : g_get_monotonic_time () + FRAME_BUDGET_US;
  gboolean complete = TRUE;

  for (int y = span.first.y; y <= span.last.y; y++)
    for (int x = span.first.x; x <= span.last.x; x++)
      {
        const Tile *tile = level_lookup (&tiles->sharp, (Cell){ x, y });
        graphene_rect_t bounds = tile_bounds (&tiles->sharp, camera, (Cell){ x, y });

        if ((tile == NULL || tile->stale) && (first || g_get_monotonic_time () < deadline))
          tile = render_tile (tiles, (Cell){ x, y });
        if (tile != NULL)
          gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
        else
          snapshot_backdrop (tiles, snapshot, camera, &bounds);
        complete = complete && tile != NULL && !tile->stale;
      }

  if (complete)
    g_hash_table_remove_all (tiles->backdrop.tiles);
  if (g_hash_table_size (tiles->sharp.tiles) > MAX_TILES)
    g_hash_table_foreach_remove (tiles->sharp.tiles, is_outside, &span);
  return complete;
}
