/* What drawing needs from a rule system. Any thread may call its functions. */
#pragma once

#include "render/land.h"
#include "render/map-art.h"
#include "render/progress.h"

struct MapArt
{
  Scenario *scenario;
  Land land;
  GArray *places; /* of Place */
  GBytes *own;    /* what else its system draws from; if that differs, so may the whole map */
};

typedef struct
{
  /* Fills in the land and the own part of @art, as for map_art_new_known(). */
  void (*init_art) (MapArt *art, const guint8 *terrain, const guint8 *watched);
  /* As map_art_draw(), for a clip that meets the map. */
  void (*draw_map) (const MapArt *art, cairo_t *cr);
  /* As map_art_overview(). May be NULL. */
  cairo_surface_t *(*overview) (const MapArt *art, cairo_rectangle_t *area);
  /* One hex of a terrain type, @size across its corners, centred on the origin. */
  void (*draw_swatch) (cairo_t *cr, const Scenario *scenario, int terrain, double size);
  /* What a small picture shows over the map, in map units. May be NULL. */
  void (*draw_thumbnail_marks) (cairo_t *cr, const Scenario *scenario);

  /* The map with what stands on it, within the clip, in map units. What is too much to hold as
   * shapes may be embedded as an image, with @pixels to a unit. */
  void (*draw_picture) (cairo_t *cr, MapArt *art, gboolean with_units, double pixels);
  double png_scale;   /* pixels to a map unit, unless that makes a side longer than the next */
  double png_longest; /* in pixels */
  /* The pages of a PDF: see page.h. */
  void (*print) (cairo_t *cr, const Scenario *scenario, Progress *progress);
} Renderer;

/* By RulesKind. Each program that draws defines it. */
extern const Renderer *const renderers[];

static inline const Renderer *
renderer_for (const Scenario *scenario)
{
  return renderers[scenario->rules];
}
