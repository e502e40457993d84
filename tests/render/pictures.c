#include "pictures.h"

#include "core/scenario/library.h"
#include "render/map-art.h"
#include "systems/cards/render/card-renderer.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/render/conquest-renderer.h"
#include "systems/list.h"

/* Cairo's edge coverage shifts a little when a shape is cut by the clip. */
#define VISIBLE_STEP 24

Scenario *
pictures_mortain (void)
{
  g_autoptr (GFile) file = library_resolve ("mortain");
  Scenario *scenario = library_load (file, NULL);

  g_assert_nonnull (scenario);
  return scenario;
}

cairo_t *
picture_new (int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

guint32
picture_pixel (cairo_t *picture, int x, int y)
{
  cairo_surface_t *surface = cairo_get_target (picture);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  return pixels[y * cairo_image_surface_get_width (surface) + x];
}

static gboolean
differs (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > VISIBLE_STEP)
      return TRUE;
  return FALSE;
}

int
picture_differences (cairo_t *part, cairo_t *whole, int x, int y)
{
  cairo_surface_t *surface = cairo_get_target (part);
  int count = 0;

  g_assert_cmpint (cairo_status (part), ==, CAIRO_STATUS_SUCCESS);
  for (int row = 0; row < cairo_image_surface_get_height (surface); row++)
    for (int column = 0; column < cairo_image_surface_get_width (surface); column++)
      count +=
          differs (picture_pixel (part, column, row), picture_pixel (whole, x + column, y + row));
  return count;
}

const Renderer *const renderers[] = {
  [RULES_CARDS] = &card_renderer,
  [RULES_CONQUEST] = &conquest_renderer,
};

cairo_t *
picture_of_map (const Scenario *scenario, double scale, int x, int y, int size)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  cairo_t *cr = picture_new (size, size);

  cairo_translate (cr, -x, -y);
  cairo_scale (cr, scale, scale);
  map_art_draw (art, cr);
  return cr;
}

void
pictures_add_edge_types (Scenario *scenario)
{
  for (EdgeLook look = 0; look < N_EDGE_LOOKS; look++)
    {
      EdgeType type = { .id = g_strdup (edge_look_words[look]),
                        .name = g_strdup (edge_look_words[look]),
                        .look = look,
                        .closed_to = { look == EDGE_RIVER, look == EDGE_RIVER } };

      g_array_append_val (scenario_cards (scenario)->edge_types, type);
    }
}
