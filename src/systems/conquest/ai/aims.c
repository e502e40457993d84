/* Where each kind of unit wants to be. Handicaps are in steps. */
#include "base/rng.h"
#include "systems/conquest/ai/conquest-ai-private.h"

#define HANDICAP_ENEMY 2
#define HANDICAP_HARD_ENEMY 30
#define HANDICAP_PATROL 60
#define HANDICAP_PORT 4
#define HANDICAP_OPEN_SEA 26
#define PATROL_TURNS 20
#define HEXES_FOR_A_PATROL 150

static void
add_unexplored (const ConquestAi *self, DistanceField *field, int type, int handicap)
{
  for (guint i = 0; i < self->frontier->len; i++)
    if (g_array_index (self->frontier, Frontier, i).beside & self->tables->open_terrain[type])
      distance_field_add_goal (field, g_array_index (self->frontier, Frontier, i).hex, handicap);
}

/* Scattered hexes that change now and then, to comb the map for what is left of an enemy. */
static void
add_patrols (const ConquestAi *self, DistanceField *field, int type)
{
  Rng rng = { self->turn / PATROL_TURNS };

  for (int i = 0; i <= self->tables->size / HEXES_FOR_A_PATROL; i++)
    {
      HexId hex = rng_below (&rng, self->tables->size);

      if (side_state_is_open (self->side_state, hex, type) &&
          self->side_state->marks[hex] == UNIT_NONE && (i + self->turn / 5) % 4 != 0)
        distance_field_add_goal (field, hex, HANDICAP_PATROL);
    }
}

/* -1 if the seen unit is no business of this type. */
static int
handicap_of (const ConquestAi *self, int type, const SeenUnit *seen_unit, TypeMask hunted)
{
  const Period *period = self->period;
  const Role *role = role_of (self, type);
  gboolean open = side_state_is_open (self->side_state, seen_unit->sighting.hex, type);

  if (period->capture[seen_unit->type][type] > 0 &&
      (open || period->bridge[seen_unit->type][type]) &&
      (seen_unit->side == SIDE_NONE || is_enemy (self, seen_unit)))
    return 0;
  if (!is_enemy (self, seen_unit) || role->ferry ||
      (!open && (role->troop || world_tables_is_mobile (self->tables, seen_unit->type))))
    return -1;
  if (hunted & TYPE_BIT (seen_unit->type))
    return HANDICAP_ENEMY;
  return !self->roles.has_captors && period->hit[seen_unit->type][type] > 0 ? HANDICAP_HARD_ENEMY
                                                                            : -1;
}

gboolean
holds_objective (const ConquestAi *self, const Unit *unit)
{
  return (unit->carrier != UNIT_NONE || !role_of (self, unit->type)->flier) &&
         conditions_pin (&self->roles, self->side_state, &self->view->public_state, unit);
}

static void
add_objectives (const ConquestAi *self, DistanceField *field, int type)
{
  const GArray *conditions = scenario_world (self->tables->scenario)->conditions;
  const Role *role = role_of (self, type);

  for (guint i = 0; !role->flier && !role->ferry && i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (condition_wants_holder (self->side_state, &self->view->public_state, condition, type) &&
          side_state_is_open (self->side_state, condition->hex, type) &&
          !condition_is_held (self->side_state, &self->view->public_state, condition))
        {
          const SeenUnit *holder = side_state_seen_unit (self->side_state, condition->hex);

          if (holder == NULL || is_enemy (self, holder))
            distance_field_add_goal (field, condition->hex, 0);
        }
    }
}

static void
aim_at_front (ConquestAi *self, DistanceField *field, int type)
{
  const GArray *seen_units = self->side_state->seen_units;
  /* A unit with only one blow to give does not wander, or chase what it cannot catch. */
  gboolean one_shot = self->period->self_destruct[type];
  TypeMask hunted = 0;

  for (int target = 0; target < self->tables->n_types; target++)
    if (roles_hunts (&self->roles, self->period, type, target) &&
        !(one_shot && self->period->speed[target] > self->period->speed[type]))
      hunted |= TYPE_BIT (target);
  for (guint i = 0; i < seen_units->len; i++)
    {
      const SeenUnit *seen_unit = &g_array_index (seen_units, SeenUnit, i);
      int handicap = handicap_of (self, type, seen_unit, hunted);

      if (handicap >= 0)
        distance_field_add_goal (field, seen_unit->sighting.hex, handicap);
    }
  add_objectives (self, field, type);
  add_unexplored (self, field, type, one_shot ? HANDICAP_PATROL : HANDICAP_UNEXPLORED);
  if (role_of (self, type)->troop ? !self->knows_enemy && self->frontier->len == 0
                                  : !role_of (self, type)->ferry && !one_shot)
    add_patrols (self, field, type);
}

/* A tender may have sailed on by the time that the unit gets there. */
static void
aim_at_home (ConquestAi *self, DistanceField *field, int type)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      if (self->period->capacity[type][unit->type] > 0 && unit->carrier == UNIT_NONE &&
          type_resupplies (self->tables, unit->type, type) &&
          unit_has_room (self->side_state, unit, type))
        distance_field_add_goal (field, unit->hex, self->period->speed[unit->type]);
    }
}

static void
aim_at_pick_up (ConquestAi *self, DistanceField *field)
{
  for (guint i = 0; i < self->stranded->len; i++)
    distance_field_add_goal (field, g_array_index (self->stranded, HexId, i), 0);
}

/* The fields for shipping rest on each other, in the order of Aim. NOLINTBEGIN(misc-no-recursion)
 */
gboolean
is_sea_gate (ConquestAi *self, HexId hex, int troop)
{
  int ferry = role_of (self, troop)->ferry_type;

  for (Direction direction = 0; ferry != TYPE_NONE && direction < N_DIRECTIONS; direction++)
    {
      HexId sea = self->tables->neighbours[hex][direction];

      if (side_state_is_open (self->side_state, sea, ferry) &&
          distance_field_at (aim_field (self, AIM_LANDING, troop), self->side_state, sea) !=
              DISTANCE_FAR)
        return TRUE;
    }
  return FALSE;
}

static void
aim_at_port (ConquestAi *self, DistanceField *field, int troop)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);
      gboolean ferry = role_of (self, unit->type)->ferry;

      if ((ferry ? is_ready_ferry (self, unit, troop) : role_of (self, unit->type)->builder) &&
          is_sea_gate (self, unit->hex, troop))
        distance_field_add_goal (field, unit->hex,
                                 aim_distance (self, AIM_LANDING, troop, unit->hex) / 2 +
                                     (ferry ? 0 : HANDICAP_PORT));
    }
}

static void
aim_at_shore (ConquestAi *self, DistanceField *field, int troop)
{
  for (HexId hex = 0; hex < self->tables->size; hex++)
    if (side_state_is_open (self->side_state, hex, troop) &&
        side_state_seen_unit (self->side_state, hex) == NULL && is_sea_gate (self, hex, troop))
      distance_field_add_goal (field, hex, 0);
}

/* Sailing is quicker than marching, so the march from a beach counts double. */
static void
aim_at_landing (ConquestAi *self, DistanceField *field, int troop)
{
  int ferry = role_of (self, troop)->ferry_type;
  DistanceField *front = aim_field (self, AIM_FRONT, troop);
  int count = 0;
  const HexId *beaches = distance_field_all_hexes (front, self->side_state, &count);

  for (int i = 0; i < count; i++)
    {
      HexId beach = beaches[i];

      if (self->side_state->terrain[beach] == TERRAIN_UNKNOWN ||
          side_state_top (self->side_state, beach) != NULL)
        continue;

      const int *around = offsets_at (self->offsets, beach);
      int handicap = 2 * MIN (distance_field_at (front, self->side_state, beach), LONGEST_MARCH);

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        if (side_state_is_open (self->side_state, beach + around[direction], ferry))
          distance_field_add_goal (field, beach + around[direction], handicap);
    }
  add_unexplored (self, field, ferry, HANDICAP_OPEN_SEA);
}

DistanceField *
aim_field (ConquestAi *self, Aim aim, int type)
{
  if (self->fresh[aim] & TYPE_BIT (type))
    return self->fields[aim][type];
  if (self->fields[aim][type] == NULL)
    self->fields[aim][type] = distance_field_new (self->tables, self->offsets);

  DistanceField *field = self->fields[aim][type];
  int mover = aim == AIM_LANDING ? role_of (self, type)->ferry_type : type;

  self->fresh[aim] |= TYPE_BIT (type);
  distance_field_reset (field, mover, aim != AIM_HOME ? role_of (self, mover) : NULL);
  switch (aim)
    {
    case AIM_FRONT:
      aim_at_front (self, field, type);
      break;
    case AIM_HOME:
      aim_at_home (self, field, type);
      break;
    case AIM_PORT:
      aim_at_port (self, field, type);
      break;
    case AIM_SHORE:
      aim_at_shore (self, field, type);
      break;
    case AIM_LANDING:
      aim_at_landing (self, field, type);
      break;
    default:
      aim_at_pick_up (self, field);
      break;
    }
  return field;
}

int
aim_distance (ConquestAi *self, Aim aim, int type, HexId hex)
{
  return distance_field_near (aim_field (self, aim, type), self->side_state, hex);
}
/* NOLINTEND(misc-no-recursion) */
