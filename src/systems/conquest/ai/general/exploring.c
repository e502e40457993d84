/* Where to explore: for neutral towns at first, and then for the rest of the enemy. */
#include "systems/conquest/ai/general/general-private.h"

#define EXPLORE_LAND (3 * TURN) /* the handicap for a troop */
#define EXPLORE_SEA (6 * TURN)  /* for a ferry */
#define PROUD (TURN / 3)        /* for each unit of a warship's worth */
#define OPEN_SEA (4 * TURN)
#define FULL_VIEW 12       /* unexplored hexes within two steps */
#define NOOK (TURN / 3)    /* for each that there are fewer */
#define SCOUTED (4 * TURN) /* for each other unit that is on its way there */
#define UNCLAIMED 32       /* percent of the towns: with no more left to find, it goes all out */
/* For each step from where the enemy lives, up to HINTERLAND. */
#define ASTRAY (TURN / 2)
#define DETOUR TURN
#define HINTERLAND 16
#define TRAIL 3 /* steps that an enemy troop is taken to be from its towns */

static void
list_frontier (General *self)
{
  const guint8 *terrain = self->side_state->terrain;
  int width = self->tables->grid.width;

  g_array_set_size (self->frontier, 0);
  memset (self->scouts, 0, self->tables->size);
  self->n_unknown = 0;
  for (HexId hex = width; hex < self->tables->size - width; hex++)
    for (Direction direction = 0; terrain[hex] == TERRAIN_UNKNOWN && direction < N_DIRECTIONS &&
                                  world_tables_is_inside (self->tables, hex);
         direction++)
      {
        HexId next = self->tables->neighbours[hex][direction];

        self->n_unknown += direction == 0;
        if (terrain[next] != TERRAIN_UNKNOWN && !self->scouts[next] &&
            world_tables_is_inside (self->tables, next))
          {
            self->scouts[next] = TRUE;
            g_array_append_val (self->frontier, next);
          }
      }
  memset (self->scouts, 0, self->tables->size);
}

/* A guess at the percentage of the towns that are still to be found, from how thickly the period
 * scatters them. Each other side is taken to have as many as this one. */
static int
share_unclaimed (const General *self)
{
  int scattered = 0;
  int found =
      self->n_builders + MAX (self->n_enemy_towns, self->n_builders * (self->tables->n_sides - 1));

  for (int type = 0; type < self->tables->n_types; type++)
    if (role_of (self, type)->prize && role_of (self, type)->builder)
      scattered += MAX ((int) ((gint64) self->period->density[type] * self->tables->size / 10000),
                        self->period->in_country[type] * self->tables->n_sides);
  for (guint i = 0; i < self->tasks->len; i++)
    found += task_get (self, (int) i)->neutral;
  return 100 * (scattered - found) / MAX (scattered, 1);
}

static gboolean
knows_enemy_land (const General *self)
{
  for (int type = 0; type < self->tables->n_types; type++)
    if (self->met[type] > 0 && (role_of (self, type)->troop || role_of (self, type)->builder))
      return TRUE;
  return FALSE;
}

static void
measure_from_enemy (General *self)
{
  Search *search = self->field_search;

  memset (self->from_enemy, HINTERLAND, self->tables->size);
  search_begin (search);
  for (guint i = 0; i < self->tasks->len; i++)
    {
      const Task *task = task_get (self, (int) i);

      if (task->kind == TASK_TAKE && !task->neutral && role_of (self, task->type)->builder)
        search_reach (search, task->hex, 0, NODE_NONE, 0);
      else if (task->kind == TASK_KILL && role_of (self, task->type)->troop)
        search_reach (search, task->hex, TRAIL, NODE_NONE, 0);
    }
  for (HexId hex; (hex = search_next (search)) != NODE_NONE && search->level < HINTERLAND;)
    {
      self->from_enemy[hex] = search->level;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (world_tables_is_inside (self->tables, self->tables->neighbours[hex][direction]))
          search_reach (search, self->tables->neighbours[hex][direction], search->level + 1, hex,
                        0);
    }
}

void
survey_unexplored (General *self)
{
  list_frontier (self);
  self->all_out = knows_enemy_land (self) && share_unclaimed (self) <= UNCLAIMED;
  if (self->all_out && self->n_unknown > 0)
    measure_from_enemy (self);
}

static inline gboolean
is_unknown (const General *self, HexId hex)
{
  return world_tables_is_inside (self->tables, hex) &&
         self->side_state->terrain[hex] == TERRAIN_UNKNOWN;
}

int
detour_handicap (const General *self, HexId hex)
{
  return self->all_out ? self->from_enemy[hex] * DETOUR : 0;
}

/* Once the enemy is found, ferries and the larger warships have better things to do. */
static int
reluctance (const General *self, int type)
{
  gboolean at_war = self->n_enemy_towns > 0;

  if (role_of (self, type)->ferry)
    return EXPLORE_SEA + at_war * TURN;
  return 2 * TURN +
         (at_war && !traits_of (self, type)->aircraft ? role_of (self, type)->worth * PROUD : 0);
}

/* Towns are found on land, so the unexplored is worth more where troops could stand beside it. */
int
explore_handicap (const General *self, HexId hex, int type)
{
  const HexId *around = self->tables->neighbours[hex];
  int footman = self->doctrine.footman;
  gboolean land = footman == TYPE_NONE;
  int unknown = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    unknown += is_unknown (self, around[direction]);
  if (unknown == 0 || traits_of (self, type)->bomb)
    return NEVER;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (world_tables_is_inside (self->tables, around[direction]))
      {
        const HexId *beyond = self->tables->neighbours[around[direction]];

        unknown += is_unknown (self, beyond[direction]) +
                   is_unknown (self, beyond[(direction + 1) % N_DIRECTIONS]);
        land = land || side_state_is_open (self->side_state, around[direction], footman);
      }

  int nook = MAX (FULL_VIEW - unknown, 0) * NOOK + MIN (self->scouts[hex], 3) * SCOUTED;

  /* The enemy's other towns will be near those that are known. */
  int astray = self->distraction + (self->all_out ? self->from_enemy[hex] * ASTRAY : 0);

  if (role_of (self, type)->troop)
    return astray + EXPLORE_LAND + nook;
  return astray + reluctance (self, type) +
         (nook + (land ? 0 : OPEN_SEA)) / MAX (self->period->speed[type], 2);
}
