#include "config.h"

#include "render/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "render/page.h"
#include "render/paint.h"
#include "render/renderer.h"

#define PAPER 0xf6f2e4
#define MAX_PIXELS 24e6
#define BAND_PIXELS 512

typedef cairo_status_t (*Writer) (const Scenario *scenario, GByteArray *output, Progress *progress);

static cairo_status_t
append_bytes (void *output, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (output, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* The picture's size at @best_scale, or less if a side would then be longer than @longest. */
static Point
picture_size (const Scenario *scenario, double best_scale, double longest)
{
  Point size = point_add (layout_extent (&scenario->grid),
                          (Point){ 2 * MAP_ART_MARGIN, 2 * MAP_ART_MARGIN });

  return point_scale (size, fmin (best_scale, longest / fmax (size.x, size.y)));
}

static Point
png_size (const Scenario *scenario)
{
  const Renderer *renderer = renderer_for (scenario);
  Point size = picture_size (scenario, renderer->png_scale, renderer->png_longest);

  return point_scale (size, fmin (1, sqrt (MAX_PIXELS / (size.x * size.y))));
}

/* In bands so many units high, between which it can stop. */
static void
draw_picture (cairo_surface_t *surface,
              const Scenario *scenario,
              Point size,
              int band,
              Progress *progress)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  double scale = size.x / (layout_extent (&scenario->grid).x + 2 * MAP_ART_MARGIN);
  int bands = (int) ceil (size.y / band);

  for (int i = 0; i < bands && progress_reach (progress, i, bands + 1); i++)
    {
      cairo_t *cr = cairo_create (surface);

      cairo_rectangle (cr, 0, i * band, ceil (size.x), band);
      cairo_clip (cr);
      paint_color (cr, PAPER, 1);
      cairo_paint (cr);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, MAP_ART_MARGIN, MAP_ART_MARGIN);
      renderer_for (scenario)->draw_picture (cr, art, TRUE, scale * png_size (scenario).x / size.x);
      cairo_destroy (cr);
    }
}

static cairo_status_t
finish (cairo_surface_t *surface)
{
  cairo_surface_finish (surface);

  cairo_status_t status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_png (const Scenario *scenario, GByteArray *output, Progress *progress)
{
  Point size = png_size (scenario);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ceil (size.x), (int) ceil (size.y));

  draw_picture (surface, scenario, size, BAND_PIXELS, progress);

  cairo_status_t status = progress_reach (progress, 9, 10)
                              ? cairo_surface_write_to_png_stream (surface, append_bytes, output)
                              : CAIRO_STATUS_SUCCESS;
  cairo_surface_destroy (surface);
  return status;
}

static cairo_status_t
write_svg (const Scenario *scenario, GByteArray *output, Progress *progress)
{
  Point size = picture_size (scenario, 1, 1600);
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append_bytes, output, size.x, size.y);

  draw_picture (surface, scenario, size, (int) ceil (size.y), progress);
  return finish (surface);
}

static cairo_status_t
write_pdf (const Scenario *scenario, GByteArray *output, Progress *progress)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (append_bytes, output, PAGE_WIDTH, PAGE_HEIGHT);
  cairo_t *cr = cairo_create (surface);

  renderer_for (scenario)->print (cr, scenario, progress);
  cairo_destroy (cr);
  return finish (surface);
}

static Writer
find_writer (const char *file_name)
{
  g_autofree char *name = g_ascii_strdown (file_name, -1);

  if (g_str_has_suffix (name, ".png"))
    return write_png;
  if (g_str_has_suffix (name, ".svg"))
    return write_svg;
  return g_str_has_suffix (name, ".pdf") ? write_pdf : NULL;
}

GBytes *
export_draw (const Scenario *scenario, const char *name, Progress *progress, GError **error)
{
  Writer writer = find_writer (name);

  if (writer == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                   _ ("The name “%s” must end in .png, .svg or .pdf."), name);
      return NULL;
    }

  GByteArray *output = g_byte_array_new ();
  cairo_status_t status = writer (scenario, output, progress);
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (output);
  if (!progress_reach (progress, 1, 1))
    {
      g_cancellable_set_error_if_cancelled (progress->cancellable, error);
      return NULL;
    }
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The map could not be drawn: %s."),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_steal_pointer (&bytes);
}

gboolean
export_map (const Scenario *scenario, GFile *file, Progress *progress, GError **error)
{
  g_autofree char *name = file_display_name (file);
  g_autoptr (GBytes) bytes = export_draw (scenario, name, progress, error);

  return bytes != NULL && file_replace (file, bytes, error);
}
