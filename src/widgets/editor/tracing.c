#include "widgets/editor/tracing.h"

#include <math.h>

#include "render/paint.h"
#include "render/sheet.h"

#define MAX_PICTURE 2400.0 /* pixels on a side */
#define NEAREST_TO_PIN 20.0
#define MAX_LINED_HEXES 6000
#define GROUP "Tracing"
#define FORMAT 1

void
tracing_clear (Tracing *tracing)
{
  g_clear_pointer (&tracing->uri, g_free);
  g_clear_pointer (&tracing->picture, cairo_surface_destroy);
}

cairo_surface_t *
tracing_read_picture (GFile *file, GError **error)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_file (file, error);

  if (texture == NULL)
    return NULL;

  int width = gdk_texture_get_width (texture);
  int height = gdk_texture_get_height (texture);
  double scale = fmin (1, MAX_PICTURE / MAX (width, height));
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  if (cairo_surface_status (whole) != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           cairo_status_to_string (cairo_surface_status (whole)));
      cairo_surface_destroy (whole);
      return NULL;
    }

  cairo_surface_t *picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (width * scale), (int) ceil (height * scale));
  cairo_t *cr = cairo_create (picture);

  gdk_texture_download (texture, cairo_image_surface_get_data (whole),
                        cairo_image_surface_get_stride (whole));
  cairo_surface_mark_dirty (whole);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, whole, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (whole);
  return picture;
}

static Point
origin_of (const Grid *grid)
{
  return layout_cell_centre (grid, (Cell){ -grid->first_column, -grid->first_row });
}

void
tracing_cover (Tracing *tracing, const Grid *grid)
{
  Point extent = layout_extent (grid);
  Point origin = origin_of (grid);
  double aspect = (double) cairo_image_surface_get_height (tracing->picture) /
                  cairo_image_surface_get_width (tracing->picture);
  double width = fmax (extent.x, extent.y / aspect);

  cairo_matrix_init (&tracing->place, width, 0, 0, width, (extent.x - width) / 2 - origin.x,
                     (extent.y - width * aspect) / 2 - origin.y);
}

void
tracing_shift (Tracing *tracing, Point from, Point to)
{
  tracing->place.x0 += to.x - from.x;
  tracing->place.y0 += to.y - from.y;
}

void
tracing_swing (Tracing *tracing, const Grid *grid, Point pin, Point from, Point to)
{
  Point origin = origin_of (grid);
  double before = point_distance (pin, from);
  double after = point_distance (pin, to);
  cairo_matrix_t swing;

  if (fmin (before, after) < NEAREST_TO_PIN)
    return;
  cairo_matrix_init_translate (&swing, pin.x - origin.x, pin.y - origin.y);
  cairo_matrix_rotate (&swing,
                       atan2 (to.y - pin.y, to.x - pin.x) - atan2 (from.y - pin.y, from.x - pin.x));
  cairo_matrix_scale (&swing, after / before, after / before);
  cairo_matrix_translate (&swing, origin.x - pin.x, origin.y - pin.y);
  cairo_matrix_multiply (&tracing->place, &tracing->place, &swing);
}

static void
draw_grid (cairo_t *cr, const Grid *grid, double opacity)
{
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);

  Span span = span_of_hexes (
      grid, &(cairo_rectangle_t){ low.x, low.y, high.x - low.x, high.y - low.y }, HEX_RADIUS);

  if ((span.last.x - span.first.x) * (span.last.y - span.first.y) > MAX_LINED_HEXES)
    return;
  cairo_new_path (cr);
  SPAN_FOREACH (cell, span)
    if (grid_hex (grid, cell) != HEX_NONE)
      layout_hex_path (cr, grid, grid_hex (grid, cell), 0);
  paint_stroke (cr, 0x1d1d1b, 0.7 * opacity, 1 / paint_zoom (cr));
  cairo_new_path (cr);
}

void
tracing_draw (const Tracing *tracing, cairo_t *cr, const Grid *grid)
{
  if (tracing->picture == NULL || tracing->opacity == 0)
    return;

  Point origin = origin_of (grid);
  double pixel = 1.0 / cairo_image_surface_get_width (tracing->picture);

  cairo_save (cr);
  cairo_translate (cr, origin.x, origin.y);
  cairo_transform (cr, &tracing->place);
  cairo_scale (cr, pixel, pixel);
  cairo_set_source_surface (cr, tracing->picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, tracing->opacity);
  cairo_restore (cr);
  draw_grid (cr, grid, tracing->opacity);
}

GFile *
tracing_note_for (GFile *scenario)
{
  g_autofree char *uri = g_file_get_uri (scenario);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1);

  return g_file_new_build_filename (g_get_user_state_dir (), "hexfront", "tracings", name, NULL);
}

GBytes *
tracing_format (const Tracing *tracing)
{
  g_autoptr (GKeyFile) note = g_key_file_new ();
  const cairo_matrix_t *place = &tracing->place;
  double numbers[] = { place->xx, place->yx, place->x0, place->y0 };
  gsize length = 0;

  g_key_file_set_integer (note, GROUP, "format", FORMAT);
  g_key_file_set_string (note, GROUP, "picture", tracing->uri);
  g_key_file_set_double_list (note, GROUP, "place", numbers, G_N_ELEMENTS (numbers));
  g_key_file_set_double (note, GROUP, "opacity", tracing->opacity);

  char *text = g_key_file_to_data (note, &length, NULL);

  return g_bytes_new_take (text, length);
}

gboolean
tracing_parse (Tracing *tracing, GBytes *bytes)
{
  g_autoptr (GKeyFile) note = g_key_file_new ();
  gsize count = 0;

  if (!g_key_file_load_from_bytes (note, bytes, G_KEY_FILE_NONE, NULL) ||
      g_key_file_get_integer (note, GROUP, "format", NULL) != FORMAT)
    return FALSE;

  g_autofree char *uri = g_key_file_get_string (note, GROUP, "picture", NULL);
  g_autofree double *numbers = g_key_file_get_double_list (note, GROUP, "place", &count, NULL);

  if (uri == NULL || count != 4 || !isnormal (hypot (numbers[0], numbers[1])) ||
      !isfinite (numbers[2] + numbers[3]))
    return FALSE;
  tracing_clear (tracing);
  tracing->uri = g_steal_pointer (&uri);
  cairo_matrix_init (&tracing->place, numbers[0], numbers[1], -numbers[1], numbers[0], numbers[2],
                     numbers[3]);
  tracing->opacity = fmax (0, fmin (g_key_file_get_double (note, GROUP, "opacity", NULL), 1));
  return TRUE;
}
