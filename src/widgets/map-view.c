#include "widgets/map-view.h"

#include <math.h>

#include "render/paint.h"
#include "widgets/counter-cache.h"
#include "widgets/map-input.h"
#include "widgets/map-tiles.h"

#define FIT_MARGIN 6
#define MAX_FIT_ZOOM 2.0
#define MIN_ZOOM 0.25 /* or less, where that is needed to fit */
#define EDGE_SLACK 90 /* how much of the table may show beyond an edge, in the widget's units */
#define OVERHANG (30 * HEX_SPACING) /* of what is drawn on one copy of a world, over the next */
#define SETTLE_US 120000 /* after the last change of zoom, before tiles are rendered for it */

typedef enum
{
  SIGNAL_DRAW_GROUND,
  SIGNAL_DRAW_MARKS,
  SIGNAL_DRAW_COUNTERS,
  SIGNAL_DRAW_EFFECTS,
  SIGNAL_ART_CHANGED,
  SIGNAL_RESIZED,
  SIGNAL_CAMERA_CHANGED,
  N_SIGNALS,
} Signal;

#define N_CACHED_LAYERS (SIGNAL_DRAW_MARKS + 1)

struct _HfMapView
{
  GtkWidget parent_instance;

  Scenario *scenario;
  MapArt *art;
  MapTiles *tiles;
  gboolean complete; /* the last frame had all its tiles */
  GskRenderNode *layers[N_CACHED_LAYERS];
  guint tick;

  Camera camera;
  Point centre; /* of the widget, in map units */
  gboolean fitted;
  gboolean
      aimed; /* at a place, and not moved by hand since; it then keeps off a flat map's edges */
  gint64 zoomed_at;

  HexId cursor;
  gboolean cursor_shown;
};

G_DEFINE_FINAL_TYPE (HfMapView, hf_map_view, GTK_TYPE_WIDGET)

static guint signals[N_SIGNALS];

void
hf_map_view_invalidate (HfMapView *self)
{
  for (int layer = 0; layer < N_CACHED_LAYERS; layer++)
    g_clear_pointer (&self->layers[layer], gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The camera */

static double
fit_zoom (const HfMapView *self)
{
  Point extent = layout_extent (&self->scenario->grid);
  double zoom = MIN ((self->camera.width - 2 * FIT_MARGIN) / extent.x,
                     (self->camera.height - 2 * FIT_MARGIN) / extent.y);

  return CLAMP (zoom, 0.005, MAX_FIT_ZOOM);
}

static double
clamp_zoom (const HfMapView *self, double zoom)
{
  return CLAMP (zoom, MIN (MIN_ZOOM, fit_zoom (self)), MAP_MAX_ZOOM);
}

/* Along one axis, the nearest to @centre at which a widget of @size shows little but the map. */
static double
keep_inside (double centre, double extent, int size, double zoom)
{
  double inset = CLAMP ((size / 2.0 - EDGE_SLACK) / zoom, 0, extent / 2);

  return CLAMP (centre, inset, extent - inset);
}

static void
update_camera (HfMapView *self, double zoom)
{
  if (self->scenario == NULL)
    return;

  Camera *camera = &self->camera;
  Point extent = layout_extent (&self->scenario->grid);

  double period = layout_period (&self->scenario->grid);

  camera->pixels = pixel_grid_of (GTK_WIDGET (self));
  if (self->fitted)
    self->centre = (Point){ extent.x / 2, extent.y / 2 };
  if (camera->width > 0 || self->fitted)
    zoom = self->fitted ? fit_zoom (self) : clamp_zoom (self, zoom);
  if (period > 0)
    {
      zoom = camera_whole_zoom (camera, period, zoom);
      self->centre.x -= period * floor (self->centre.x / period);
      self->centre.y = keep_inside (self->centre.y, extent.y, camera->height, zoom);
    }
  else if (self->aimed)
    self->centre = (Point){ keep_inside (self->centre.x, extent.x, camera->width, zoom),
                            keep_inside (self->centre.y, extent.y, camera->height, zoom) };
  else
    self->centre =
        (Point){ CLAMP (self->centre.x, 0, extent.x), CLAMP (self->centre.y, 0, extent.y) };
  if (zoom != camera->zoom)
    self->zoomed_at = g_get_monotonic_time ();
  camera->zoom = zoom;
  camera->origin =
      pixel_grid_snap (&camera->pixels, (Point){ camera->width / 2.0 - self->centre.x * zoom,
                                                 camera->height / 2.0 - self->centre.y * zoom });
  hf_map_view_invalidate (self);
  g_signal_emit (self, signals[SIGNAL_CAMERA_CHANGED], 0);
}

void
hf_map_view_fit (HfMapView *self)
{
  self->fitted = TRUE;
  update_camera (self, 1);
}

double
hf_map_view_get_zoom (HfMapView *self)
{
  return self->camera.zoom;
}

void
hf_map_view_zoom_by (HfMapView *self, double factor, Point anchor)
{
  if (self->scenario == NULL)
    return;

  double zoom = clamp_zoom (self, self->camera.zoom * factor);
  double shift = 1 / self->camera.zoom - 1 / zoom;

  self->centre.x += (anchor.x - self->camera.width / 2.0) * shift;
  self->centre.y += (anchor.y - self->camera.height / 2.0) * shift;
  self->fitted = self->aimed = FALSE;
  update_camera (self, zoom);
}

void
hf_map_view_pan_by (HfMapView *self, Point offset)
{
  self->centre.x += offset.x / self->camera.zoom;
  self->centre.y += offset.y / self->camera.zoom;
  self->fitted = self->aimed = FALSE;
  update_camera (self, self->camera.zoom);
}

void
hf_map_view_centre_on (HfMapView *self, Point at)
{
  self->centre = at;
  self->fitted = FALSE;
  self->aimed = TRUE;
  update_camera (self, self->camera.zoom);
}

void
hf_map_view_look_at (HfMapView *self, HexId hex, double zoom)
{
  if (self->scenario == NULL || hex == HEX_NONE)
    return;
  self->centre = layout_centre (&self->scenario->grid, hex);
  self->fitted = FALSE;
  self->aimed = TRUE;
  update_camera (self, zoom > 0 ? zoom : self->camera.zoom);
}

static Point
project (const Camera *camera, Point at)
{
  return point_add (camera->origin, point_scale (at, camera->zoom));
}

static Point
nearest_copy (const HfMapView *self, Point at)
{
  return self->scenario != NULL ? layout_nearest (&self->scenario->grid, at, self->centre) : at;
}

Point
hf_map_view_to_widget (HfMapView *self, Point at)
{
  return project (&self->camera, nearest_copy (self, at));
}

cairo_rectangle_t
hf_map_view_get_visible_area (HfMapView *self)
{
  const Camera *camera = &self->camera;

  return (cairo_rectangle_t){ -camera->origin.x / camera->zoom, -camera->origin.y / camera->zoom,
                              camera->width / camera->zoom, camera->height / camera->zoom };
}

void
hf_map_view_list_visible (HfMapView *self, GArray *hexes)
{
  g_array_set_size (hexes, 0);
  if (self->scenario == NULL)
    return;

  const Grid *grid = &self->scenario->grid;
  cairo_rectangle_t area = hf_map_view_get_visible_area (self);
  Cell first = layout_pick (grid, (Point){ area.x, area.y });
  Cell last = layout_pick (grid, (Point){ area.x + area.width, area.y + area.height });
  int west = grid->wraps ? first.x - 1 : MAX (first.x - 1, 0);
  int count = MIN (last.x + 2 - west, grid->wraps ? grid->width : grid->width - west);
  int top = MAX (first.y - 1, 0);
  int rows = MIN (last.y + 2, grid->height) - top;

  if (count <= 0 || rows <= 0)
    return;
  west = grid_hex (grid, (Cell){ west, 0 });
  g_array_set_size (hexes, count * rows);
  for (int y = 0; y < rows; y++)
    for (int x = west; x < west + count; x++)
      g_array_index (hexes, HexId, y * count + x - west) =
          (top + y) * grid->width + (x < grid->width ? x : x - grid->width);
}

/* How far to pan along one axis to bring @position a quarter of the way in. */
static double
shortfall (double position, int size, double margin)
{
  if (position < margin)
    return position - MAX (size / 4.0, MIN (margin, size / 2.0));
  if (position > size - margin)
    return position - size + MAX (size / 4.0, MIN (margin, size / 2.0));
  return 0;
}

void
hf_map_view_reveal (HfMapView *self, HexId hex)
{
  if (self->fitted || hex == HEX_NONE)
    return;

  Point at = hf_map_view_to_widget (self, layout_centre (&self->scenario->grid, hex));
  double margin = HEX_RADIUS * self->camera.zoom * 0.8;
  Point offset = { shortfall (at.x, self->camera.width, margin),
                   shortfall (at.y, self->camera.height, margin) };

  if (offset.x != 0 || offset.y != 0)
    hf_map_view_pan_by (self, offset);
}

MapPointer
hf_map_view_pick (HfMapView *self, GtkWidget *widget, Point point)
{
  const Camera *camera = &self->camera;
  MapPointer pointer = { .cell = { -1, -1 }, .hex = HEX_NONE };
  graphene_point_t corner;

  if (self->scenario == NULL ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (self), graphene_point_zero (), &corner))
    return pointer;

  point = (Point){ point.x + (double) corner.x, point.y + (double) corner.y };
  pointer.at = (Point){ (point.x - camera->origin.x) / camera->zoom,
                        (point.y - camera->origin.y) / camera->zoom };
  pointer.cell = layout_pick (&self->scenario->grid, pointer.at);
  if (self->scenario->grid.wraps)
    {
      int x = grid_hex (&self->scenario->grid, (Cell){ pointer.cell.x, 0 });

      pointer.at.x +=
          (x - pointer.cell.x) * layout_period (&self->scenario->grid) / self->scenario->grid.width;
      pointer.cell.x = x;
    }
  if (gtk_widget_contains (GTK_WIDGET (self), point.x, point.y))
    pointer.hex = grid_hex (&self->scenario->grid, pointer.cell);
  return pointer;
}

/* The cursor */

HexId
hf_map_view_get_cursor (HfMapView *self)
{
  return self->cursor;
}

gboolean
hf_map_view_cursor_is_shown (HfMapView *self)
{
  return self->cursor_shown;
}

void
hf_map_view_set_cursor (HfMapView *self, HexId hex, gboolean shown)
{
  if (shown || self->cursor_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (hex != HEX_NONE)
    self->cursor = hex;
  self->cursor_shown = shown;
  if (shown)
    hf_map_view_reveal (self, self->cursor);
}

static void
snapshot_cursor (HfMapView *self, GtkSnapshot *snapshot)
{
  Point centre = layout_centre (&self->scenario->grid, self->cursor);
  cairo_t *cr = hf_map_view_add_drawing (self, snapshot, centre, centre, HEX_RADIUS + 8);

  layout_hex_path (cr, &self->scenario->grid, self->cursor, 0);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_color (cr, 0x000000, 0.85);
  cairo_set_line_width (cr, 8);
  cairo_stroke_preserve (cr);
  paint_color (cr, 0xffffff, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* Drawing */

static cairo_t *
add_cairo (const Camera *camera, GtkSnapshot *snapshot, Point low, Point high)
{
  graphene_rect_t bounds = pixel_grid_rect (&camera->pixels, low, high);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_translate (cr, camera->origin.x, camera->origin.y);
  cairo_scale (cr, camera->zoom, camera->zoom);
  return cr;
}

cairo_t *
hf_map_view_add_drawing (HfMapView *self, GtkSnapshot *snapshot, Point a, Point b, double reach)
{
  Camera camera = self->camera;
  Point middle = point_mix (a, b, 0.5);

  camera.origin.x += (nearest_copy (self, middle).x - middle.x) * camera.zoom;

  Point low = project (&camera, (Point){ MIN (a.x, b.x) - reach, MIN (a.y, b.y) - reach });
  Point high = project (&camera, (Point){ MAX (a.x, b.x) + reach, MAX (a.y, b.y) + reach });

  return add_cairo (&camera, snapshot, point_add (low, (Point){ -1, -1 }),
                    point_add (high, (Point){ 1, 1 }));
}

void
hf_map_view_add_counter (HfMapView *self,
                         GtkSnapshot *snapshot,
                         const Counter *counter,
                         Point at,
                         double scale)
{
  const Camera *camera = &self->camera;
  double period = layout_period (&self->scenario->grid);
  double reach = COUNTER_SIZE * scale;
  Copies copies = camera_copies (camera, period, at.x - reach, at.x + reach);

  reach *= camera->zoom;
  for (int copy = copies.first; copy <= copies.last; copy++)
    {
      Point centre = project (camera, (Point){ at.x + copy * period, at.y });

      if (centre.x > -reach && centre.y > -reach && centre.x < camera->width + reach &&
          centre.y < camera->height + reach)
        counter_snapshot (snapshot, counter, centre, camera->zoom * scale, &camera->pixels);
    }
}

/* Reusing the node lets GTK repaint only what an animation touches. */
static void
snapshot_layer (HfMapView *self, GtkSnapshot *snapshot, Signal layer)
{
  if (self->layers[layer] == NULL)
    {
      GtkSnapshot *recorder = gtk_snapshot_new ();
      cairo_t *cr = add_cairo (&self->camera, recorder, (Point){ 0, 0 },
                               (Point){ self->camera.width, self->camera.height });

      double period = layout_period (&self->scenario->grid);
      double overhang = MIN (OVERHANG, period / 2);
      Copies copies = camera_copies (&self->camera, period, -overhang, period + overhang);

      for (int copy = copies.first; copy <= copies.last; copy++)
        {
          cairo_save (cr);
          cairo_translate (cr, copy * period, 0);
          g_signal_emit (self, signals[layer], 0, cr);
          cairo_restore (cr);
        }
      cairo_destroy (cr);
      self->layers[layer] = gtk_snapshot_free_to_node (recorder);
    }
  if (self->layers[layer] != NULL)
    gtk_snapshot_append_node (snapshot, self->layers[layer]);
}

static gboolean
draw_again (GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
  HF_MAP_VIEW (widget)->tick = 0;
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static void
hf_map_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HfMapView *self = HF_MAP_VIEW (widget);

  if (self->scenario == NULL)
    return;

  gboolean moving = g_get_monotonic_time () - self->zoomed_at < SETTLE_US;

  self->complete = map_tiles_snapshot (self->tiles, snapshot, &self->camera, moving);
  if (!self->complete && moving && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, draw_again, NULL, NULL);
  snapshot_layer (self, snapshot, SIGNAL_DRAW_GROUND);
  if (self->cursor_shown)
    snapshot_cursor (self, snapshot);
  g_signal_emit (self, signals[SIGNAL_DRAW_COUNTERS], 0, snapshot);
  snapshot_layer (self, snapshot, SIGNAL_DRAW_MARKS);
  g_signal_emit (self, signals[SIGNAL_DRAW_EFFECTS], 0, snapshot);
}

gboolean
hf_map_view_is_sharp (HfMapView *self)
{
  return self->complete;
}

/* The widget */

/* Takes @art. */
static void
show_art (HfMapView *self, MapArt *art)
{
  g_clear_pointer (&self->art, map_art_unref);
  self->art = art;
  self->complete = FALSE;
  map_tiles_set_art (self->tiles, art);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[SIGNAL_ART_CHANGED], 0);
}

void
hf_map_view_set_knowledge (HfMapView *self,
                           const guint8 *terrain,
                           const guint8 *watched,
                           GArray *places)
{
  g_return_if_fail (self->scenario != NULL);

  show_art (self, map_art_new_known (self->scenario, terrain, watched, places));
}

MapArt *
hf_map_view_get_art (HfMapView *self)
{
  return self->art;
}

void
hf_map_view_set_scenario (HfMapView *self, const Scenario *scenario)
{
  g_autoptr (Scenario) old = self->scenario;
  const Grid *grid = &scenario->grid;

  self->scenario = scenario_ref (scenario);
  show_art (self, map_art_new (scenario));
  if (old == NULL || old->grid.width != grid->width || old->grid.height != grid->height)
    {
      self->fitted = TRUE;
      self->cursor = grid_hex (grid, (Cell){ grid->width / 2, grid->height / 2 });
      g_signal_emit (self, signals[SIGNAL_RESIZED], 0);
    }
  update_camera (self, self->camera.zoom);
}

const Scenario *
hf_map_view_get_scenario (HfMapView *self)
{
  return self->scenario;
}

static void
hf_map_view_size_allocate (GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
  HfMapView *self = HF_MAP_VIEW (widget);

  self->camera.width = width;
  self->camera.height = height;
  update_camera (self, self->camera.zoom);
}

static void
on_pixels_changed (GtkWidget *widget)
{
  HfMapView *self = HF_MAP_VIEW (widget);

  update_camera (self, self->camera.zoom);
}

static void
hf_map_view_finalize (GObject *object)
{
  HfMapView *self = HF_MAP_VIEW (object);

  for (int layer = 0; layer < N_CACHED_LAYERS; layer++)
    g_clear_pointer (&self->layers[layer], gsk_render_node_unref);
  g_clear_pointer (&self->scenario, scenario_unref);
  g_clear_pointer (&self->art, map_art_unref);
  map_tiles_free (self->tiles);
  G_OBJECT_CLASS (hf_map_view_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType result, GType argument)
{
  return g_signal_new (name, HF_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, result,
                       argument != G_TYPE_NONE, argument);
}

static void
hf_map_view_class_init (HfMapViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = hf_map_view_finalize;
  widget_class->snapshot = hf_map_view_snapshot;
  widget_class->size_allocate = hf_map_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[SIGNAL_DRAW_GROUND] = add_signal ("draw-ground", G_TYPE_NONE, G_TYPE_POINTER);
  signals[SIGNAL_DRAW_COUNTERS] = add_signal ("draw-counters", G_TYPE_NONE, GTK_TYPE_SNAPSHOT);
  signals[SIGNAL_DRAW_MARKS] = add_signal ("draw-marks", G_TYPE_NONE, G_TYPE_POINTER);
  signals[SIGNAL_DRAW_EFFECTS] = add_signal ("draw-effects", G_TYPE_NONE, GTK_TYPE_SNAPSHOT);
  signals[SIGNAL_ART_CHANGED] = add_signal ("art-changed", G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_RESIZED] = add_signal ("resized", G_TYPE_NONE, G_TYPE_NONE);
  signals[SIGNAL_CAMERA_CHANGED] = add_signal ("camera-changed", G_TYPE_NONE, G_TYPE_NONE);
  add_signal ("hover", G_TYPE_NONE, G_TYPE_POINTER);
  add_signal ("click", G_TYPE_NONE, G_TYPE_POINTER);
  add_signal ("grab", G_TYPE_BOOLEAN, G_TYPE_POINTER);
  add_signal ("drag", G_TYPE_NONE, G_TYPE_POINTER);
  add_signal ("drop", G_TYPE_NONE, G_TYPE_POINTER);
}

static void
hf_map_view_init (HfMapView *self)
{
  self->tiles = map_tiles_new (GTK_WIDGET (self));
  self->camera = (Camera){ .zoom = 1, .pixels.scale = 1 };
  self->fitted = TRUE;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  pixel_grid_watch (GTK_WIDGET (self), on_pixels_changed);
  map_input_attach (self);
}
