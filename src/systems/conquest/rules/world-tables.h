/* Tables worked out once from a scenario, and shared read-only by its states and views. They hold
 * nothing that a side may not know, but for names, which it looks up only for units that it sees
 * and places that it has explored. */
#pragma once

#include "core/rules/sensing.h"
#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/world.h"

/* A reinforcement in the schedule. A side looks at these only through schedule.h. */
typedef struct
{
  int turn;
  SideId side;
  int type;
  HexId hex;
  gboolean carried; /* by the last one before it that is not */
  int party;        /* only for sorting */
} Arrival;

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
  HexId (*neighbours)[N_DIRECTIONS]; /* HEX_NONE off the map; an atomic rc box */
  TypeMask open_terrain[MAX_TYPES];  /* for each unit type; none if it has no speed */
  DomainMask is_in[MAX_TYPES];
  DomainMask sees[MAX_TYPES];
  Scenario *scenario;          /* without units, offers between sides, or what has to be explored */
  GPtrArray *names;            /* of units, by Unit.name; an entry may be NULL */
  guint n_scenario_names;      /* the rest of the names were given by players */
  char *side_names[MAX_SIDES]; /* as given by players, or NULL */
  GArray *places;              /* of Place, if they have to be explored; else NULL */
  GArray *schedule;            /* of Arrival */
} WorldTables;

WorldTables *world_tables_new (const Scenario *scenario);
/* The same tables, sharing all but their names and schedule, of which they have none yet. */
WorldTables *world_tables_without_names (const WorldTables *tables);
/* The same with a copy of the names, in which players' own can be changed: see names.c. */
WorldTables *world_tables_copy (const WorldTables *tables);
WorldTables *world_tables_ref (const WorldTables *tables);
void world_tables_unref (WorldTables *tables);

/* Sets @lines, an array of Sightline, to the hexes within @radius of @hex, nearest first. */
void world_tables_disc (const WorldTables *tables, HexId hex, int radius, GArray *lines);
/* DIRECTION_NONE unless the two touch. */
Direction world_tables_direction (const WorldTables *tables, HexId from, HexId to);

static inline gboolean
world_tables_is_inside (const WorldTables *tables, HexId hex)
{
  return world_is_inside (&tables->grid, hex);
}

static inline gboolean
world_tables_is_mobile (const WorldTables *tables, int type)
{
  return tables->open_terrain[type] != 0;
}

static inline gboolean
world_tables_is_open (const WorldTables *tables, int terrain, int type)
{
  return (tables->open_terrain[type] & TYPE_BIT (terrain)) != 0;
}

/* @share percent of @value, kept within a range in which sums cannot overflow. */
static inline int
percent_of (int value, int share)
{
  gint64 result = (gint64) value * share / 100;

  return (int) CLAMP (result, -10000000, 10000000);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (WorldTables, world_tables_unref)
