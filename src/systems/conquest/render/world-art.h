/* A conquest world as a page of an atlas.
 *
 * All of it is drawn from a Land whose unexplored hexes hold no terrain, so none can show. */
#pragma once

#include "render/sheet.h"
#include "systems/conquest/render/legend.h"

/* @terrain and @watched are as for map_art_new_known(). */
void world_land_init (Land *land,
                      const Scenario *scenario,
                      const Legend *legend,
                      const guint8 *terrain,
                      const guint8 *watched);
/* Two pixels for each hex, in a row for each of its rows. The caller destroys it. */
cairo_surface_t *world_overview_new (const Land *land, const Legend *legend);
/* Where that picture belongs, in map units. */
cairo_rectangle_t world_overview_area (const Grid *grid);

/* The country and the fog over it, over the whole clip. */
void world_draw_country (const Sheet *sheet, const Legend *legend);
/* The same between the poles, with a border along them. */
void world_draw (cairo_t *cr,
                 const Land *land,
                 const Legend *legend,
                 const Scenario *scenario,
                 const GArray *places);

/* The trees, peaks, waves and so on of one ground. */
void motif_draw (const Sheet *sheet, const Ground *ground, LookSet looks);
