/* The map's tiles and counters as pixels, at scales that only newer GTKs give a real window. */
#include <math.h>

#include "gui/driver.h"
#include "gui/map-proof.h"
#include "systems/cards/render/card-counter.h"
#include "widgets/counter-cache.h"
#include "widgets/map-tiles.h"

#define WIDTH 480
#define HEIGHT 360

static const double scales[] = { 1, 1.25, 4 / 3.0, 1.5, 1.75, 2 };
/* Of the widget on its surface. At most of the scales it is within a pixel. */
static const Point corner = { 7, 47 };

/* Some way into the map, and on a world across the line where it meets itself. */
static Camera
make_camera (MapArt *art, double scale, double zoom)
{
  double period = layout_period (map_art_grid (art));
  Camera camera = { zoom, .pixels = pixel_grid_make (scale, corner), WIDTH, HEIGHT };

  if (period > 0)
    camera.zoom = camera_whole_zoom (&camera, period, zoom);
  camera.origin = pixel_grid_snap (
      &camera.pixels, point_scale ((Point){ period > 0 ? 201 : -131, -103 }, camera.zoom));
  return camera;
}

/* The pixels that lie wholly within the widget. */
static cairo_rectangle_int_t
widget_pixels (double scale)
{
  return (cairo_rectangle_int_t){ (int) ceil (corner.x * scale), (int) ceil (corner.y * scale),
                                  (int) (WIDTH * scale) - 1, (int) (HEIGHT * scale) - 1 };
}

/* Draws @snapshot, which it frees, as a window at that scale would. */
static void
render (GtkSnapshot *snapshot, cairo_surface_t *surface, double scale)
{
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, corner.x, corner.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
}

static void
check_sharp (MapTiles *tiles, MapArt *art, const Camera *camera)
{
  double scale = camera->pixels.scale;
  cairo_rectangle_int_t area = widget_pixels (scale);
  cairo_surface_t *picture = map_proof_blank (area.x + area.width, area.y + area.height);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  g_assert_true (map_tiles_snapshot (tiles, snapshot, camera, TRUE));
  render (snapshot, picture, scale);
  g_assert_cmpint (map_proof_count_wrong (picture, &area, art, camera->zoom * scale, scale,
                                          point_scale (point_add (corner, camera->origin), scale)),
                   ==, 0);
  cairo_surface_destroy (picture);
}

/* While the zoom changes, the old tiles are stretched. */
static void
check_no_gaps (MapTiles *tiles, const Camera *camera)
{
  cairo_rectangle_int_t area = widget_pixels (camera->pixels.scale);
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_A8, area.x + area.width, area.y + area.height);
  const guint8 *cover = cairo_image_surface_get_data (picture);
  int stride = cairo_image_surface_get_stride (picture);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int gaps = 0;

  g_assert_false (map_tiles_snapshot (tiles, snapshot, camera, TRUE));
  render (snapshot, picture, camera->pixels.scale);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      gaps += cover[y * stride + x] < 250;
  g_assert_cmpint (gaps, ==, 0);
  cairo_surface_destroy (picture);
}

static void
check_tiles (gboolean world)
{
  g_autoptr (Scenario) scenario = map_proof_scenario (world);
  g_autoptr (MapArt) art = map_art_new (scenario);
  g_autoptr (GtkWidget) widget = g_object_ref_sink (gtk_label_new (NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      MapTiles *tiles = map_tiles_new (widget);
      Camera resting = make_camera (art, scales[i], 1.03);
      Camera zooming = make_camera (art, scales[i], 1.17);

      g_test_message ("At %.0f%%", 100 * scales[i]);
      map_tiles_set_art (tiles, art);
      check_sharp (tiles, art, &resting);
      check_no_gaps (tiles, &zooming);
      map_tiles_free (tiles);
    }
}

static void
test_battle (void)
{
  check_tiles (FALSE);
}

static void
test_world (void)
{
  check_tiles (TRUE);
}

static void
assert_whole (double pixels)
{
  g_assert_cmpfloat_with_epsilon (pixels, round (pixels), 0.001);
}

static void
test_counters (void)
{
  g_autoptr (Scenario) scenario = map_proof_scenario (FALSE);
  Counter counter = counter_for_unit (scenario, 0, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      PixelGrid grid = pixel_grid_make (scales[i], corner);
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      graphene_rect_t bounds;

      counter_snapshot (snapshot, &counter, (Point){ 101.3, 57.9 }, 0.83, &grid);

      g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

      gsk_render_node_get_bounds (node, &bounds);
      assert_whole ((corner.x + (double) bounds.origin.x) * scales[i]);
      assert_whole ((corner.y + (double) bounds.origin.y) * scales[i]);
      g_assert_cmpfloat_with_epsilon ((double) bounds.size.width * scales[i],
                                      gdk_texture_get_width (gsk_texture_node_get_texture (node)),
                                      0.001);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/map-pixels/battle-is-sharp-and-seamless", test_battle);
  g_test_add_func ("/gui/map-pixels/world-is-sharp-and-seamless", test_world);
  g_test_add_func ("/gui/map-pixels/counters-lie-on-pixels", test_counters);
  return driver_run ();
}
