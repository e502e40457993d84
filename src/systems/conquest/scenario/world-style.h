/* What a player may ask of a generated world beyond its size. All zeros leave it to the period. */
#pragma once

#include "core/scenario/problems.h"
#include "systems/conquest/scenario/world.h"

#define STYLE_MIN_LAND 10
#define STYLE_MAX_LAND 90
#define STYLE_MIN_TOWNS 10
#define STYLE_MAX_TOWNS 500
#define STYLE_MAX_TEAMS (MAX_SIDES / 2)
#define STYLE_MAX_HANDICAP 5
#define TEAM_NONE 0

typedef enum
{
  LANDFORM_USUAL,
  LANDFORM_MAINLAND,
  LANDFORM_CONTINENTS,
  LANDFORM_ISLANDS,
} Landform;

typedef struct
{
  int land; /* a percentage of the map */
  Landform landform;
  int towns;                /* a percentage of the period's density */
  gboolean even;            /* more than two sides get the same land, even without teams */
  int teams[MAX_SIDES];     /* from 1, or TEAM_NONE */
  int handicaps[MAX_SIDES]; /* how many neutral towns each side is given */
} WorldStyle;

#define WORLD_STYLE_USUAL (&(const WorldStyle){ 0 })

gboolean world_style_has_teams (const WorldStyle *style, int n_sides);
/* How many parties are to get the same land: the teams if they are of one size, and otherwise the
 * sides. Fills @seats with the first side of each party, then the second of each, and so on. */
int world_style_seat_sides (const WorldStyle *style, int n_sides, SideId seats[MAX_SIDES]);
/* Makes the alliances and hands out the towns. It adds only warnings. */
void world_style_apply_to_sides (const WorldStyle *style, Scenario *scenario, Problems *problems);
