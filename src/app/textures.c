#include "app/textures.h"

#include <math.h>

#include "render/map-art.h"
#include "render/pieces.h"

cairo_t *
texture_begin (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

GdkTexture *
texture_finish (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

GdkTexture *
texture_of_map (const Scenario *scenario, int width, int height)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  Point extent = layout_extent (&scenario->grid);
  double zoom = MIN (width / extent.x, height / extent.y);
  cairo_t *cr = texture_begin ((int) ceil (extent.x * zoom), (int) ceil (extent.y * zoom));

  cairo_scale (cr, zoom, zoom);
  map_art_draw (art, cr);
  pieces_draw_objectives (cr, scenario);
  return texture_finish (cr);
}
