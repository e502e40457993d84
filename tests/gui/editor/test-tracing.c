/* A picture under the editor's grid, and what can be read of the map over it. */
#include <glib/gstdio.h>
#include <math.h>

#include "designer.h"
#include "editor/storage.h"
#include "render/paint.h"
#include "widgets/editor/tracing.h"

#define RED 0xff0000
#define BLUE 0x0000ff

static cairo_surface_t *
capture (HfMapView *map)
{
  GtkWidget *widget = GTK_WIDGET (map);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (picture);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static guint32
pixel_at (cairo_surface_t *picture, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  return pixels[y * cairo_image_surface_get_stride (picture) / 4 + x] & 0xffffff;
}

static Point
hex_point (GtkWindow *editor, const char *name)
{
  return driver_hex_point (designer_map (editor),
                           grid_parse (&designer_scenario (editor)->grid, name));
}

static guint32
color_of (GtkWindow *editor, const char *hex)
{
  cairo_surface_t *picture = capture (designer_map (editor));
  Point at = hex_point (editor, hex);
  guint32 color = pixel_at (picture, (int) at.x, (int) at.y);

  cairo_surface_destroy (picture);
  return color;
}

/* The middle of what has @color on the screen. */
static Point
find_spot (GtkWindow *editor, guint32 color)
{
  cairo_surface_t *picture = capture (designer_map (editor));
  Point sum = { 0, 0 };
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (picture); y++)
    for (int x = 0; x < cairo_image_surface_get_width (picture); x++)
      if (pixel_at (picture, x, y) == color)
        {
          sum = point_add (sum, (Point){ x, y });
          count++;
        }
  cairo_surface_destroy (picture);
  g_assert_cmpint (count, >, 0);
  return point_scale (sum, 1.0 / count);
}

/* White, with a red landmark and a blue one. */
static char *
make_picture (void)
{
  char *path = g_build_filename (driver_home (), "Old <map> & co.png", NULL);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 300);
  cairo_t *cr = cairo_create (picture);

  paint_color (cr, 0xffffff, 1);
  cairo_paint (cr);
  paint_color (cr, RED, 1);
  cairo_rectangle (cr, 95, 145, 10, 10);
  cairo_fill (cr);
  paint_color (cr, BLUE, 1);
  cairo_rectangle (cr, 295, 145, 10, 10);
  cairo_fill (cr);
  cairo_destroy (cr);
  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
  return path;
}

static void
drag_spot (GtkWindow *editor, guint32 color, const char *hex)
{
  GtkWidget *map = GTK_WIDGET (designer_map (editor));

  driver_press_at (map, find_spot (editor, color), GDK_BUTTON_PRIMARY);
  driver_hover_at (map, hex_point (editor, hex));
  driver_release (GDK_BUTTON_PRIMARY);
}

static void
close_editor (GtkWindow *editor)
{
  driver_enter (editor);
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);
}

static void
test_tracing (void)
{
  g_autofree char *picture = make_picture ();
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "traced.xml", NULL);
  g_autoptr (GFile) note = tracing_note_for (file);
  GtkWindow *editor = designer_open (NULL);

  g_assert_true (save_document (designer_document (editor), file, NULL));

  g_autofree char *before = designer_xml (editor);

  driver_keys ("m");
  driver_click (editor, "Trace a Picture…");
  driver_choose_file (picture);
  DRIVER_WAIT (driver_shows (editor, "Old <map> & co.png"));
  driver_enter (editor);
  driver_check_names (editor);
  g_assert_cmphex (color_of (editor, "0101"), !=, 0xffffff);
  driver_click (editor, "opacity_scale");
  driver_keys ("End");
  DRIVER_WAIT (color_of (editor, "0101") == 0xffffff);

  driver_click (editor, "Fit by Two Points");
  drag_spot (editor, RED, "0202");
  DRIVER_WAIT (driver_shows (editor, "a second landmark"));
  drag_spot (editor, BLUE, "0705");
  DRIVER_WAIT (!driver_shows (editor, "landmark"));
  driver_screenshot ("editor-tracing");
  g_assert_cmphex (color_of (editor, "0202"), ==, RED);
  g_assert_cmphex (color_of (editor, "0705"), ==, BLUE);

  g_autofree char *after = designer_xml (editor);

  g_assert_cmpstr (after, ==, before);
  g_assert_false (hf_document_is_modified (designer_document (editor)));
  close_editor (editor);

  /* It is remembered for that file alone. */
  editor = designer_open (NULL);
  g_assert_cmphex (color_of (editor, "0202"), !=, RED);
  close_editor (editor);
  editor = designer_open (g_file_peek_path (file));
  DRIVER_WAIT (color_of (editor, "0202") == RED && color_of (editor, "0705") == BLUE);
  close_editor (editor);

  g_assert_cmpint (g_unlink (picture), ==, 0);
  editor = designer_open (g_file_peek_path (file));
  DRIVER_WAIT (driver_shows (editor, "The picture could not be opened"));
  g_assert_true (g_file_query_exists (note, NULL));
  driver_keys ("m");
  driver_click (editor, "Remove the Picture");
  DRIVER_WAIT (!g_file_query_exists (note, NULL));
  close_editor (editor);
}

static void
test_note_format (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "fixtures", "tracing-format-1.ini", NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  Tracing tracing = { 0 };

  g_assert_true (tracing_parse (&tracing, bytes));
  g_assert_cmpstr (tracing.uri, ==, "file:///maps/stavelot%201944.png");
  g_assert_cmpfloat (tracing.place.xy, ==, -50);
  g_assert_cmpfloat (tracing.place.x0, ==, -30.5);
  g_assert_cmpfloat (tracing.opacity, ==, 0.25);

  g_autoptr (GBytes) written = tracing_format (&tracing);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, 70);

  g_assert_true (g_bytes_equal (written, bytes));
  g_assert_false (tracing_parse (&tracing, cut));
  g_assert_cmpfloat (tracing.opacity, ==, 0.25);
  tracing_clear (&tracing);
}

/* How many rows of pixels the ink of the number takes, at the top of a clear hex. */
static int
number_height (GtkWindow *editor, const char *hex)
{
  cairo_surface_t *picture = capture (designer_map (editor));
  double zoom = hf_map_view_get_zoom (designer_map (editor));
  Point centre = hex_point (editor, hex);
  int rows = 0;

  for (int y = (int) (centre.y - 52 * zoom); y < centre.y; y++)
    {
      gboolean inked = FALSE;

      for (int x = (int) (centre.x - 20 * zoom); x < centre.x + 20 * zoom; x++)
        inked = inked || (pixel_at (picture, x, y) >> 8 & 0xff) < 0xa8;
      rows += inked;
    }
  cairo_surface_destroy (picture);
  return rows;
}

static void
test_numbers (void)
{
  GtkWindow *editor = designer_open (NULL);
  const Grid *grid = &designer_scenario (editor)->grid;

  driver_keys ("m");
  designer_grow_map (editor, 20 - grid->width, 14 - grid->height);
  DRIVER_WAIT (hf_map_view_get_zoom (designer_map (editor)) < 0.4);
  DRIVER_WAIT (number_height (editor, "1808") >= 6);
  driver_screenshot ("editor-20-by-14");
  driver_keys ("ctrl+z");
  close_editor (editor);
}

static int
redness (guint32 color)
{
  return (int) (color >> 16) - (int) (color >> 8 & 0xff);
}

/* Both are entry areas, and neither is selected. The British are maroon, and the Germans gray. */
static void
test_areas (void)
{
  GtkWindow *editor = designer_open ("arnhem");
  int british = redness (color_of (editor, "0710"));
  int german = redness (color_of (editor, "1301"));

  driver_keys ("a");
  DRIVER_WAIT (redness (color_of (editor, "0710")) > british + 15);
  g_assert_cmpint (redness (color_of (editor, "1301")), <, german + 8);
  close_editor (editor);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/tracing/a-picture-is-fitted-and-remembered", test_tracing);
  g_test_add_func ("/tracing/format-1-of-its-note-opens", test_note_format);
  g_test_add_func ("/reading/hex-numbers-are-legible-on-20-by-14", test_numbers);
  g_test_add_func ("/reading/areas-have-their-sides-colors", test_areas);
  return driver_run ();
}
