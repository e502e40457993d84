#include "systems/conquest/render/picture.h"

#include "systems/conquest/render/placements.h"

#define HEX_AREA (HEX_SPACING * 1.5 * HEX_RADIUS)
#define MAX_SHAPED_HEXES 2500
/* An image is drawn in squares, since the art holds all the shapes within its clip at once. */
#define SQUARE 1024

static void
draw_world (cairo_t *cr, MapArt *art, const Scenario *scenario, const Placements *placements)
{
  map_art_draw (art, cr);
  placements_draw (placements, cr);
  placements_draw_flags (cr, scenario);
}

static void
draw_in_squares (cairo_t *cr, MapArt *art, const Scenario *scenario, const Placements *placements)
{
  cairo_surface_t *image = cairo_get_target (cr);
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  for (int y = 0; y < cairo_image_surface_get_height (image); y += SQUARE)
    for (int x = 0; x < cairo_image_surface_get_width (image); x += SQUARE)
      {
        cairo_save (cr);
        cairo_identity_matrix (cr);
        cairo_rectangle (cr, x, y, SQUARE, SQUARE);
        cairo_clip (cr);
        cairo_set_matrix (cr, &matrix);
        draw_world (cr, art, scenario, placements);
        cairo_restore (cr);
      }
}

static void
embed_world (cairo_t *cr,
             MapArt *art,
             const Scenario *scenario,
             const Placements *placements,
             const cairo_rectangle_t *area,
             double pixels)
{
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, (int) ceil (area->width * pixels), (int) ceil (area->height * pixels));
  cairo_t *inner = cairo_create (image);

  cairo_set_source_rgb (inner, 1, 1, 1);
  cairo_paint (inner);
  cairo_scale (inner, pixels, pixels);
  cairo_translate (inner, -area->x, -area->y);
  draw_in_squares (inner, art, scenario, placements);
  cairo_destroy (inner);

  cairo_translate (cr, area->x, area->y);
  cairo_scale (cr, 1 / pixels, 1 / pixels);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
world_picture_draw (cairo_t *cr, MapArt *art, gboolean with_units G_GNUC_UNUSED, double pixels)
{
  const Scenario *scenario = art->scenario;
  g_autoptr (Placements) placements = placements_new (scenario);
  Point extent = layout_extent (&scenario->grid);
  Point low;
  Point high;

  /* Once round the world, and no more. */
  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, extent.x, extent.y);
  cairo_clip (cr);
  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);

  cairo_rectangle_t area = { low.x, low.y, high.x - low.x, high.y - low.y };
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    draw_in_squares (cr, art, scenario, placements);
  else if (area.width * area.height > MAX_SHAPED_HEXES * HEX_AREA)
    embed_world (cr, art, scenario, placements, &area, pixels);
  else
    draw_world (cr, art, scenario, placements);
  cairo_restore (cr);
}
