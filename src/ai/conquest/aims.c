/* Where each kind of unit wants to be. Handicaps are in steps. */
#include "ai/conquest/staff.h"
#include "base/rng.h"

#define HANDICAP_ENEMY 2
#define HANDICAP_HARD_ENEMY 30
#define HANDICAP_PATROL 60
#define HANDICAP_PORT 4
#define HANDICAP_OPEN_SEA 26
#define PATROL_TURNS 20
#define HEXES_FOR_A_PATROL 150
#define SURVEY_RUN 8

static void
survey_hex (Marshal *self, HexId hex)
{
  const guint8 *terrain = self->realm->terrain;
  const HexId *around = self->atlas->neighbours[hex];
  Frontier frontier = { hex, 0 };

  if ((terrain[around[0]] & terrain[around[1]] & terrain[around[2]] & terrain[around[3]] &
       terrain[around[4]] & terrain[around[5]]) == TERRAIN_UNKNOWN)
    return;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (terrain[around[direction]] != TERRAIN_UNKNOWN)
      frontier.beside |= TYPE_BIT (terrain[around[direction]]);
  g_array_append_val (self->frontier, frontier);
}

/* Whether SURVEY_RUN hexes from @hex on, and all that touch them, are unexplored, as most of a
 * world is. */
static gboolean
is_far_from_known (const Marshal *self, HexId hex)
{
  guint8 unknown[SURVEY_RUN + 2];

  memset (unknown, TERRAIN_UNKNOWN, sizeof unknown);
  for (int row = -1; row <= 1; row++)
    if (memcmp (&self->realm->terrain[hex - 1 + row * self->atlas->grid.width], unknown,
                sizeof unknown) != 0)
      return FALSE;
  return TRUE;
}

void
survey_frontier (Marshal *self)
{
  const Atlas *atlas = self->atlas;
  int width = atlas->grid.width;

  g_array_set_size (self->frontier, 0);
  for (HexId start = width; start < atlas->size - width; start += width)
    for (int column = 0; column < width; column++)
      if (column % SURVEY_RUN == 1 && column + SURVEY_RUN < width &&
          is_far_from_known (self, start + column))
        column += SURVEY_RUN - 1;
      else if (self->realm->terrain[start + column] == TERRAIN_UNKNOWN)
        survey_hex (self, start + column);
}

static void
add_unexplored (const Marshal *self, Slope *slope, int type, int handicap)
{
  for (guint i = 0; i < self->frontier->len; i++)
    if (g_array_index (self->frontier, Frontier, i).beside & self->atlas->open_terrain[type])
      slope_add_goal (slope, g_array_index (self->frontier, Frontier, i).hex, handicap);
}

/* Scattered hexes that change now and then, to comb the map for what is left of an enemy. */
static void
add_patrols (const Marshal *self, Slope *slope, int type)
{
  Rng rng = { self->turn / PATROL_TURNS };

  for (int i = 0; i <= self->atlas->size / HEXES_FOR_A_PATROL; i++)
    {
      HexId hex = rng_below (&rng, self->atlas->size);

      if (realm_is_open (self->realm, hex, type) && self->realm->marks[hex] == UNIT_NONE &&
          (i + self->turn / 5) % 4 != 0)
        slope_add_goal (slope, hex, HANDICAP_PATROL);
    }
}

/* -1 if the foreigner is no business of this type. */
static int
handicap_of (const Marshal *self, int type, const Foreigner *foreigner, TypeMask hunted)
{
  const Period *period = self->period;
  const Role *role = role_of (self, type);
  gboolean open = realm_is_open (self->realm, foreigner->sighting.hex, type);

  if (period->capture[foreigner->type][type] > 0 &&
      (open || period->bridge[foreigner->type][type]) &&
      (foreigner->side == SIDE_NONE || is_enemy (self, foreigner)))
    return 0;
  if (!is_enemy (self, foreigner) || role->ferry ||
      (!open && (role->troop || atlas_is_mobile (self->atlas, foreigner->type))))
    return -1;
  if (hunted & TYPE_BIT (foreigner->type))
    return HANDICAP_ENEMY;
  return !self->roles.has_captors && period->hit[foreigner->type][type] > 0 ? HANDICAP_HARD_ENEMY
                                                                            : -1;
}

/* Whether a @type that stands on the condition's hex wins for this side, or keeps it in the game.
 */
static gboolean
fulfills (const Marshal *self, const Condition *condition, int type)
{
  return condition->kind == CONDITION_HOLD && condition->last_turn >= self->turn &&
         (condition->side == SIDE_NONE || condition->side == self->realm->side) &&
         (condition->type == TYPE_NONE || condition->type == type);
}

gboolean
holds_objective (const Marshal *self, const Unit *unit)
{
  const GArray *conditions = self->atlas->scenario->world.conditions;

  for (guint i = 0; unit->carrier == UNIT_NONE && i < conditions->len; i++)
    if (g_array_index (conditions, Condition, i).hex == unit->hex &&
        fulfills (self, &g_array_index (conditions, Condition, i), unit->type))
      return !role_of (self, unit->type)->flier;
  return FALSE;
}

static void
add_objectives (const Marshal *self, Slope *slope, int type)
{
  const GArray *conditions = self->atlas->scenario->world.conditions;
  const Role *role = role_of (self, type);

  for (guint i = 0; !role->flier && !role->ferry && i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (fulfills (self, condition, type) && realm_is_open (self->realm, condition->hex, type) &&
          !realm_holds (self->realm, condition->hex))
        {
          const Foreigner *holder = realm_foreigner (self->realm, condition->hex);

          if (holder == NULL || is_enemy (self, holder))
            slope_add_goal (slope, condition->hex, 0);
        }
    }
}

static void
aim_at_front (Marshal *self, Slope *slope, int type)
{
  const GArray *foreigners = self->realm->foreigners;
  /* A unit with only one blow to give does not wander, or chase what it cannot catch. */
  gboolean one_shot = self->period->self_destruct[type];
  TypeMask hunted = 0;

  for (int target = 0; target < self->atlas->n_types; target++)
    if (roles_hunts (&self->roles, self->period, type, target) &&
        !(one_shot && self->period->speed[target] > self->period->speed[type]))
      hunted |= TYPE_BIT (target);
  for (guint i = 0; i < foreigners->len; i++)
    {
      const Foreigner *foreigner = &g_array_index (foreigners, Foreigner, i);
      int handicap = handicap_of (self, type, foreigner, hunted);

      if (handicap >= 0)
        slope_add_goal (slope, foreigner->sighting.hex, handicap);
    }
  add_objectives (self, slope, type);
  add_unexplored (self, slope, type, one_shot ? HANDICAP_PATROL : HANDICAP_UNEXPLORED);
  if (role_of (self, type)->troop ? !self->knows_enemy && self->frontier->len == 0
                                  : !role_of (self, type)->ferry && !one_shot)
    add_patrols (self, slope, type);
}

/* A tender may have sailed on by the time that the unit gets there. */
static void
aim_at_home (Marshal *self, Slope *slope, int type)
{
  REALM_FOREACH (id, self->realm)
    {
      const Unit *unit = realm_get (self->realm, id);

      if (self->period->capacity[type][unit->type] > 0 && unit->carrier == UNIT_NONE &&
          type_resupplies (self->atlas, unit->type, type) &&
          unit_has_room (self->realm, unit, type))
        slope_add_goal (slope, unit->hex, self->period->speed[unit->type]);
    }
}

static void
aim_at_pick_up (Marshal *self, Slope *slope)
{
  for (guint i = 0; i < self->stranded->len; i++)
    slope_add_goal (slope, g_array_index (self->stranded, HexId, i), 0);
}

/* The slopes for shipping rest on each other, in the order of Aim. NOLINTBEGIN(misc-no-recursion)
 */
gboolean
is_sea_gate (Marshal *self, HexId hex, int troop)
{
  int ferry = role_of (self, troop)->ferry_type;

  for (Direction direction = 0; ferry != TYPE_NONE && direction < N_DIRECTIONS; direction++)
    {
      HexId sea = self->atlas->neighbours[hex][direction];

      if (realm_is_open (self->realm, sea, ferry) &&
          slope_height (aim_slope (self, AIM_LANDING, troop), self->realm, sea) != SLOPE_FAR)
        return TRUE;
    }
  return FALSE;
}

static void
aim_at_port (Marshal *self, Slope *slope, int troop)
{
  REALM_FOREACH (id, self->realm)
    {
      const Unit *unit = realm_get (self->realm, id);
      gboolean ferry = role_of (self, unit->type)->ferry;

      if ((ferry ? is_ready_ferry (self, unit, troop) : role_of (self, unit->type)->builder) &&
          is_sea_gate (self, unit->hex, troop))
        slope_add_goal (slope, unit->hex,
                        aim_height (self, AIM_LANDING, troop, unit->hex) / 2 +
                            (ferry ? 0 : HANDICAP_PORT));
    }
}

static void
aim_at_shore (Marshal *self, Slope *slope, int troop)
{
  for (HexId hex = 0; hex < self->atlas->size; hex++)
    if (realm_is_open (self->realm, hex, troop) && realm_foreigner (self->realm, hex) == NULL &&
        is_sea_gate (self, hex, troop))
      slope_add_goal (slope, hex, 0);
}

/* Sailing is quicker than marching, so the march from a beach counts double. */
static void
aim_at_landing (Marshal *self, Slope *slope, int troop)
{
  int ferry = role_of (self, troop)->ferry_type;
  Slope *front = aim_slope (self, AIM_FRONT, troop);
  int count = 0;
  const HexId *beaches = slope_all_hexes (front, self->realm, &count);

  for (int i = 0; i < count; i++)
    {
      HexId beach = beaches[i];

      if (self->realm->terrain[beach] == TERRAIN_UNKNOWN || realm_top (self->realm, beach) != NULL)
        continue;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (realm_is_open (self->realm, self->atlas->neighbours[beach][direction], ferry))
          slope_add_goal (slope, self->atlas->neighbours[beach][direction],
                          2 * MIN (slope_height (front, self->realm, beach), LONGEST_MARCH));
    }
  add_unexplored (self, slope, ferry, HANDICAP_OPEN_SEA);
}

Slope *
aim_slope (Marshal *self, Aim aim, int type)
{
  if (self->fresh[aim] & TYPE_BIT (type))
    return self->slopes[aim][type];
  if (self->slopes[aim][type] == NULL)
    self->slopes[aim][type] = slope_new (self->atlas);

  Slope *slope = self->slopes[aim][type];
  int mover = aim == AIM_LANDING ? role_of (self, type)->ferry_type : type;

  self->fresh[aim] |= TYPE_BIT (type);
  slope_reset (slope, mover, aim != AIM_HOME ? role_of (self, mover) : NULL);
  switch (aim)
    {
    case AIM_FRONT:
      aim_at_front (self, slope, type);
      break;
    case AIM_HOME:
      aim_at_home (self, slope, type);
      break;
    case AIM_PORT:
      aim_at_port (self, slope, type);
      break;
    case AIM_SHORE:
      aim_at_shore (self, slope, type);
      break;
    case AIM_LANDING:
      aim_at_landing (self, slope, type);
      break;
    default:
      aim_at_pick_up (self, slope);
      break;
    }
  return slope;
}

int
aim_height (Marshal *self, Aim aim, int type, HexId hex)
{
  return slope_height_near (aim_slope (self, aim, type), self->realm, hex);
}
/* NOLINTEND(misc-no-recursion) */
