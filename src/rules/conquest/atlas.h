/* Tables worked out once from a scenario, and shared read-only by its states and views. They hold
 * nothing that a side may not know. */
#pragma once

#include "rules/sensing.h"
#include "scenario/scenario.h"

typedef struct
{
  const Period *period;
  Grid grid;
  int size; /* in hexes */
  int n_sides;
  int n_types; /* of unit */
  int n_resources;
  int n_domains; /* at least 1 */
  gboolean fog;
  gboolean open_edges;
  gboolean fixed_products;
  HexId (*neighbours)[N_DIRECTIONS]; /* HEX_NONE off the map */
  TypeMask open_terrain[MAX_TYPES];  /* for each unit type; none if it has no speed */
  DomainMask is_in[MAX_TYPES];
  DomainMask sees[MAX_TYPES];
  Scenario *scenario;
} Atlas;

Atlas *atlas_new (const Scenario *scenario);
Atlas *atlas_ref (const Atlas *atlas);
void atlas_unref (Atlas *atlas);

/* Sets @lines, an array of Sightline, to the hexes within @radius of @hex, nearest first. */
void atlas_disc (const Atlas *atlas, HexId hex, int radius, GArray *lines);
/* DIRECTION_NONE unless the two touch. */
Direction atlas_direction (const Atlas *atlas, HexId from, HexId to);

static inline gboolean
atlas_is_inside (const Atlas *atlas, HexId hex)
{
  return world_is_inside (&atlas->grid, hex);
}

static inline gboolean
atlas_is_mobile (const Atlas *atlas, int type)
{
  return atlas->open_terrain[type] != 0;
}

static inline gboolean
atlas_is_open (const Atlas *atlas, int terrain, int type)
{
  return (atlas->open_terrain[type] & TYPE_BIT (terrain)) != 0;
}

/* @share percent of @value, kept within a range in which sums cannot overflow. */
static inline int
percent_of (int value, int share)
{
  gint64 result = (gint64) value * share / 100;

  return (int) CLAMP (result, -10000000, 10000000);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Atlas, atlas_unref)
