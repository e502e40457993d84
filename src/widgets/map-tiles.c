#include "widgets/map-tiles.h"

#include <math.h>

#include "render/paint.h"
#include "widgets/textures.h"

#define TILE_PIXELS 256
#define MAX_TILES 256 /* 64 MiB; past it, those out of sight go */
#define MAX_JOBS 3

typedef struct
{
  gint64 key;
  Cell at;
  GdkTexture *texture;
  gboolean stale;
  guint frame; /* in which it was last wanted */
} Tile;

/* The tiles of one zoom. */
typedef struct
{
  double scale;   /* pixels to a map unit */
  double density; /* pixels to one of the widget's */
  GHashTable *tiles;
} ZoomLevel;

/* The tiles from @first to @last, inclusive. */
typedef struct
{
  Cell first;
  Cell last;
} TileRange;

/* One tile for a thread to render. */
typedef struct
{
  MapArt *art;
  double scale;
  double density;
  Cell at;
} TileJob;

struct MapTiles
{
  GtkWidget *widget;
  MapArt *art;
  ZoomLevel sharp;
  ZoomLevel backdrop; /* the last level that was complete */
  GdkTexture *overview;
  cairo_rectangle_t overview_area;
  guint frame;
  GArray *wanted;  /* of Cell: sharp tiles to render, the most urgent first */
  GPtrArray *jobs; /* of Job, which their tasks own */
  GCancellable *cancellable;
};

static void
tile_free (Tile *tile)
{
  g_object_unref (tile->texture);
  g_free (tile);
}

static ZoomLevel
level_new (void)
{
  return (ZoomLevel){
    0, 1, g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, (GDestroyNotify) tile_free)
  };
}

static gint64
tile_key (Cell at)
{
  return (gint64) at.y * 1000003 + at.x;
}

static Tile *
level_lookup (const ZoomLevel *level, Cell at)
{
  gint64 key = tile_key (at);

  return g_hash_table_lookup (level->tiles, &key);
}

MapTiles *
map_tiles_new (GtkWidget *widget)
{
  MapTiles *tiles = g_new0 (MapTiles, 1);

  tiles->widget = widget;
  tiles->sharp = level_new ();
  tiles->backdrop = level_new ();
  tiles->wanted = g_array_new (FALSE, FALSE, sizeof (Cell));
  tiles->jobs = g_ptr_array_new ();
  tiles->cancellable = g_cancellable_new ();
  return tiles;
}

void
map_tiles_free (MapTiles *tiles)
{
  g_cancellable_cancel (tiles->cancellable);
  g_object_unref (tiles->cancellable);
  g_ptr_array_unref (tiles->jobs);
  g_array_unref (tiles->wanted);
  g_clear_object (&tiles->overview);
  g_clear_pointer (&tiles->art, map_art_unref);
  g_hash_table_unref (tiles->sharp.tiles);
  g_hash_table_unref (tiles->backdrop.tiles);
  g_free (tiles);
}

/* Rendering */

/* The last tile of a row stops where a wrapping map meets itself. */
static int
tile_width (const MapArt *art, double scale, Cell at)
{
  int round_trip = (int) lround (layout_period (map_art_grid (art)) * scale);

  return round_trip > 0 ? MIN (TILE_PIXELS, round_trip - at.x * TILE_PIXELS) : TILE_PIXELS;
}

static gboolean
tile_differs (const MapArt *before, const MapArt *after, double scale, Cell at)
{
  double size = TILE_PIXELS / scale;

  return before != after &&
         map_art_differs (before, after,
                          &(cairo_rectangle_t){ at.x * size, at.y * size, size, size });
}

static GdkTexture *
render_tile (const TileJob *job)
{
  cairo_t *cr = texture_begin (tile_width (job->art, job->scale, job->at), TILE_PIXELS);

  paint_set_density (cr, job->density);
  cairo_translate (cr, -job->at.x * TILE_PIXELS, -job->at.y * TILE_PIXELS);
  cairo_scale (cr, job->scale, job->scale);
  map_art_draw (job->art, cr);
  return texture_finish (cr);
}

static Tile *
keep_tile (MapTiles *tiles, const TileJob *job, GdkTexture *texture)
{
  Tile *tile = g_new (Tile, 1);

  *tile = (Tile){ tile_key (job->at), job->at, texture,
                  tile_differs (job->art, tiles->art, job->scale, job->at), tiles->frame };
  g_hash_table_replace (tiles->sharp.tiles, &tile->key, tile);
  return tile;
}

static void
job_free (TileJob *job)
{
  map_art_unref (job->art);
  g_free (job);
}

static void
run_job (GTask *task,
         gpointer source G_GNUC_UNUSED,
         gpointer job,
         GCancellable *cancellable G_GNUC_UNUSED)
{
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, render_tile (job), g_object_unref);
}

static void start_jobs (MapTiles *tiles);

static void
on_job_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
  TileJob *job = g_task_get_task_data (G_TASK (result));
  GdkTexture *texture = g_task_propagate_pointer (G_TASK (result), NULL);
  MapTiles *tiles = data;

  /* Once it is cancelled, the tiles may be gone. */
  if (texture == NULL)
    return;
  keep_tile (tiles, job, texture);
  g_ptr_array_remove (tiles->jobs, job);
  start_jobs (tiles);
  gtk_widget_queue_draw (tiles->widget);
}

static gboolean
needs_job (const MapTiles *tiles, Cell at)
{
  const Tile *tile = level_lookup (&tiles->sharp, at);

  for (guint i = 0; i < tiles->jobs->len; i++)
    if (tile_key (((const TileJob *) tiles->jobs->pdata[i])->at) == tile_key (at))
      return FALSE;
  return tile == NULL || tile->stale;
}

static void
start_jobs (MapTiles *tiles)
{
  for (guint i = 0; i < tiles->wanted->len && tiles->jobs->len < MAX_JOBS; i++)
    {
      Cell at = g_array_index (tiles->wanted, Cell, i);

      if (!needs_job (tiles, at))
        continue;

      g_autoptr (GTask) task = g_task_new (NULL, tiles->cancellable, on_job_done, tiles);
      TileJob *job = g_new (TileJob, 1);

      *job = (TileJob){ map_art_ref (tiles->art), tiles->sharp.scale, tiles->sharp.density, at };
      g_task_set_task_data (task, job, (GDestroyNotify) job_free);
      g_ptr_array_add (tiles->jobs, job);
      g_task_run_in_thread (task, run_job);
    }
}

static void
cancel_jobs (MapTiles *tiles)
{
  g_cancellable_cancel (tiles->cancellable);
  g_object_unref (tiles->cancellable);
  tiles->cancellable = g_cancellable_new ();
  g_ptr_array_set_size (tiles->jobs, 0);
  g_array_set_size (tiles->wanted, 0);
}

static void
forget_tiles (MapTiles *tiles)
{
  cancel_jobs (tiles);
  g_hash_table_remove_all (tiles->sharp.tiles);
  g_hash_table_remove_all (tiles->backdrop.tiles);
}

void
map_tiles_set_art (MapTiles *tiles, MapArt *art)
{
  g_autoptr (MapArt) before = tiles->art;
  GHashTableIter iterator;
  Tile *tile = NULL;

  tiles->art = map_art_ref (art);
  g_clear_object (&tiles->overview);
  if (before == NULL || map_art_viewer_changed (before, art))
    forget_tiles (tiles);

  g_hash_table_iter_init (&iterator, tiles->sharp.tiles);
  while (g_hash_table_iter_next (&iterator, NULL, (gpointer *) &tile))
    tile->stale = tile->stale || tile_differs (before, art, tiles->sharp.scale, tile->at);
}

/* Placing */

double
camera_whole_zoom (const Camera *camera, double period, double zoom)
{
  double pixels = period * camera->pixels.scale;

  return fmax (1, round (pixels * zoom)) / pixels;
}

Copies
camera_copies (const Camera *camera, double period, double west, double east)
{
  double left = -camera->origin.x / camera->zoom;
  double right = left + camera->width / camera->zoom;

  if (period == 0)
    return (Copies){ 0, 0 };
  return (Copies){ (int) ceil ((left - east) / period), (int) floor ((right - west) / period) };
}

/* A sharp tile lies pixel for pixel on the screen. One of another zoom is stretched a little, since
 * an edge within a pixel would let the background through. */
static graphene_rect_t
tile_bounds (const MapTiles *tiles, const ZoomLevel *level, const Camera *camera, Cell at)
{
  double pixel = camera->zoom / level->scale;
  Point low = { at.x * TILE_PIXELS, at.y * TILE_PIXELS };
  Point high = { low.x + tile_width (tiles->art, level->scale, at), low.y + TILE_PIXELS };

  return pixel_grid_rect (&camera->pixels, point_add (camera->origin, point_scale (low, pixel)),
                          point_add (camera->origin, point_scale (high, pixel)));
}

/* The tiles of @level that hold some of the map and touch a rectangle of the widget. */
static TileRange
span_within (const MapTiles *tiles,
             const ZoomLevel *level,
             const Camera *camera,
             const graphene_rect_t *within)
{
  const Grid *grid = map_art_grid (tiles->art);
  Point extent = layout_extent (grid);
  double west = grid->wraps ? 0 : -MAP_ART_MARGIN;
  double east = grid->wraps ? layout_period (grid) - 0.5 / level->scale : extent.x + MAP_ART_MARGIN;
  double left = ((double) within->origin.x - camera->origin.x) / camera->zoom;
  double top = ((double) within->origin.y - camera->origin.y) / camera->zoom;
  double right = MIN (left + (double) within->size.width / camera->zoom, east);
  double bottom =
      MIN (top + (double) within->size.height / camera->zoom, extent.y + MAP_ART_MARGIN);
  double size = TILE_PIXELS / level->scale;

  return (TileRange){
    { (int) floor (MAX (left, west) / size), (int) floor (MAX (top, -MAP_ART_MARGIN) / size) },
    { (int) floor (right / size), (int) floor (bottom / size) },
  };
}

static void
snapshot_overview (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera)
{
  const cairo_rectangle_t *area = &tiles->overview_area;

  if (tiles->overview == NULL)
    {
      cairo_surface_t *surface = map_art_overview (tiles->art, &tiles->overview_area);

      if (surface == NULL)
        return;
      tiles->overview = texture_finish (cairo_create (surface));
      cairo_surface_destroy (surface);
    }

  Point low = point_add (camera->origin, point_scale ((Point){ area->x, area->y }, camera->zoom));
  Point high = point_add (low, point_scale ((Point){ area->width, area->height }, camera->zoom));
  graphene_rect_t bounds = pixel_grid_rect (&camera->pixels, low, high);

  gtk_snapshot_append_texture (snapshot, tiles->overview, &bounds);
}

static void
snapshot_stand_in (MapTiles *tiles,
                   GtkSnapshot *snapshot,
                   const Camera *camera,
                   const graphene_rect_t *within)
{
  gtk_snapshot_push_clip (snapshot, within);
  snapshot_overview (tiles, snapshot, camera);
  if (g_hash_table_size (tiles->backdrop.tiles) > 0)
    {
      TileRange span = span_within (tiles, &tiles->backdrop, camera, within);

      for (int y = span.first.y; y <= span.last.y; y++)
        for (int x = span.first.x; x <= span.last.x; x++)
          {
            const Tile *tile = level_lookup (&tiles->backdrop, (Cell){ x, y });

            if (tile == NULL)
              continue;

            graphene_rect_t bounds = tile_bounds (tiles, &tiles->backdrop, camera, tile->at);

            gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
          }
    }
  gtk_snapshot_pop (snapshot);
}

static void
change_level (MapTiles *tiles, double scale, double density)
{
  if (g_hash_table_size (tiles->backdrop.tiles) == 0)
    {
      ZoomLevel spare = tiles->backdrop;

      tiles->backdrop = tiles->sharp;
      tiles->sharp = spare;
    }
  cancel_jobs (tiles);
  g_hash_table_remove_all (tiles->sharp.tiles);
  tiles->sharp.scale = scale;
  tiles->sharp.density = density;
}

typedef enum
{
  PASS_SHOW,
  PASS_RENDER_AND_SHOW,
  PASS_LOOK_AHEAD, /* a tile's width all round, so that panning finds them ready */
} Pass;

/* FALSE if the tile is missing or stale. */
static gboolean
visit_tile (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, Cell at, Pass pass)
{
  Tile *tile = level_lookup (&tiles->sharp, at);
  graphene_rect_t bounds = tile_bounds (tiles, &tiles->sharp, camera, at);
  TileJob job = { tiles->art, tiles->sharp.scale, tiles->sharp.density, at };

  if (tile == NULL && pass == PASS_RENDER_AND_SHOW)
    tile = keep_tile (tiles, &job, render_tile (&job));
  if (tile != NULL)
    tile->frame = tiles->frame;
  if (pass != PASS_LOOK_AHEAD && tile != NULL)
    gtk_snapshot_append_texture (snapshot, tile->texture, &bounds);
  else if (pass != PASS_LOOK_AHEAD)
    snapshot_stand_in (tiles, snapshot, camera, &bounds);

  if (tile != NULL && !tile->stale)
    return TRUE;
  g_array_append_val (tiles->wanted, at);
  return FALSE;
}

static gboolean
visit_tiles (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, Pass pass)
{
  double period = layout_period (map_art_grid (tiles->art));
  double margin = pass == PASS_LOOK_AHEAD ? TILE_PIXELS / camera->pixels.scale : 0;
  graphene_rect_t within = GRAPHENE_RECT_INIT (0, 0, (float) camera->width, (float) camera->height);
  Copies copies =
      camera_copies (camera, period, -margin / camera->zoom, period + margin / camera->zoom);
  gboolean complete = TRUE;

  graphene_rect_inset (&within, (float) -margin, (float) -margin);
  for (int copy = copies.first; copy <= copies.last; copy++)
    {
      Camera moved = *camera;

      moved.origin.x += copy * period * camera->zoom;

      TileRange span = span_within (tiles, &tiles->sharp, &moved, &within);

      for (int y = span.first.y; y <= span.last.y; y++)
        for (int x = span.first.x; x <= span.last.x; x++)
          complete = visit_tile (tiles, snapshot, &moved, (Cell){ x, y }, pass) && complete;
    }
  return complete;
}

static gboolean
is_unwanted (gpointer key G_GNUC_UNUSED, gpointer tile, gpointer tiles)
{
  return ((const Tile *) tile)->frame != ((const MapTiles *) tiles)->frame;
}

gboolean
map_tiles_snapshot (MapTiles *tiles, GtkSnapshot *snapshot, const Camera *camera, gboolean moving)
{
  double density = camera->pixels.scale;

  if (tiles->sharp.scale != camera->zoom * density || tiles->sharp.density != density)
    change_level (tiles, camera->zoom * density, density);

  /* At first, one slow frame is better than a map that appears in pieces. */
  gboolean first =
      g_hash_table_size (tiles->sharp.tiles) + g_hash_table_size (tiles->backdrop.tiles) == 0;

  tiles->frame++;
  g_array_set_size (tiles->wanted, 0);

  gboolean complete =
      visit_tiles (tiles, snapshot, camera, first ? PASS_RENDER_AND_SHOW : PASS_SHOW);

  visit_tiles (tiles, snapshot, camera, PASS_LOOK_AHEAD);
  if (!moving)
    start_jobs (tiles);
  if (complete)
    g_hash_table_remove_all (tiles->backdrop.tiles);
  if (g_hash_table_size (tiles->sharp.tiles) > MAX_TILES)
    g_hash_table_foreach_remove (tiles->sharp.tiles, is_unwanted, tiles);
  return complete;
}
