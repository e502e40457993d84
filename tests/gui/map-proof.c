#include "gui/map-proof.h"

#include <math.h>

#include "core/scenario/library.h"
#include "render/paint.h"
#include "systems/conquest/xconq/xconq.h"

/* In a channel. Cairo smooths a line that it has clipped to a tile a little differently. */
#define TOLERANCE 24

Scenario *
map_proof_scenario (gboolean world)
{
  g_autoptr (GFile) file = world ? xconq_resolve_period ("standard") : library_resolve ("mortain");

  if (!world)
    return library_load (file, NULL);

  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);

  return setup_generate (period, (WorldPlan){ 30, 23, 2, 3, TRUE }, problems);
}

cairo_surface_t *
map_proof_blank (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 0, 1);
  cairo_paint (cr);
  cairo_destroy (cr);
  return surface;
}

static const guint8 *
pixel_at (cairo_surface_t *surface, int x, int y)
{
  return cairo_image_surface_get_data (surface) +
         (gsize) y * cairo_image_surface_get_stride (surface) + (gsize) x * sizeof (guint32);
}

static gboolean
differ (const guint8 *a, const guint8 *b)
{
  guint32 first = *(const guint32 *) a;
  guint32 second = *(const guint32 *) b;

  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (first >> shift & 0xff) - (int) (second >> shift & 0xff)) > TOLERANCE)
      return TRUE;
  return FALSE;
}

/* A world is drawn twice, on either side of the line where it meets itself. */
static void
draw_whole (cairo_t *cr, MapArt *art, double scale)
{
  const Grid *grid = map_art_grid (art);
  double period = layout_period (grid);

  cairo_scale (cr, scale, scale);
  if (period == 0)
    map_art_draw (art, cr);
  for (int copy = 0; period > 0 && copy < 2; copy++)
    {
      cairo_save (cr);
      cairo_translate (cr, -copy * period, 0);
      cairo_rectangle (cr, 0, 0, period, layout_extent (grid).y);
      cairo_clip (cr);
      map_art_draw (art, cr);
      cairo_restore (cr);
    }
}

int
map_proof_count_wrong (cairo_surface_t *picture,
                       const cairo_rectangle_int_t *area,
                       MapArt *art,
                       double scale,
                       double density,
                       Point origin)
{
  cairo_surface_t *whole = map_proof_blank (area->width, area->height);
  cairo_t *cr = cairo_create (whole);
  int wrong = 0;

  paint_set_density (cr, density);
  cairo_translate (cr, round (origin.x) - area->x, round (origin.y) - area->y);
  draw_whole (cr, art, scale);
  cairo_destroy (cr);
  cairo_surface_flush (whole);
  cairo_surface_flush (picture);
  for (int y = 0; y < area->height; y++)
    for (int x = 0; x < area->width; x++)
      wrong += differ (pixel_at (whole, x, y), pixel_at (picture, area->x + x, area->y + y));
  cairo_surface_destroy (whole);
  return wrong;
}
