/* Troops: guarding towns, massing for an assault, and taking ship when that is quicker. */
#include "systems/conquest/ai/conquest-ai-private.h"

#define THREAT_DISTANCE 4
#define THREAT_TURNS 4
#define MUSTER_RADIUS 2
#define HELP_RADIUS 4
#define LANDING_SLACK 6
#define LONG_MARCH 20
#define SEA_DELAY 10 /* what going by sea loses in waiting and boarding */

gboolean
is_threatened (const ConquestAi *self, HexId hex)
{
  const Grid *grid = &self->tables->grid;

  for (guint i = 0; i < self->side_state->seen_units->len; i++)
    {
      const SeenUnit *seen_unit = &g_array_index (self->side_state->seen_units, SeenUnit, i);
      const Sighting *sighting = &seen_unit->sighting;
      const Role *role = role_of (self, seen_unit->type);

      if ((role->troop || role->ferry) &&
          ABS (sighting->hex - hex) < (THREAT_DISTANCE + 1) * grid->width &&
          (sighting->contact == CONTACT_SEEN || self->turn - sighting->time <= THREAT_TURNS) &&
          is_enemy (self, seen_unit) && grid_distance (grid, hex, sighting->hex) <= THREAT_DISTANCE)
        return TRUE;
    }
  return FALSE;
}

gboolean
is_ready_ferry (const ConquestAi *self, const Unit *unit, int troop)
{
  const Role *role = role_of (self, unit->type);

  return role->ferry && unit_has_room (self->side_state, unit, troop) &&
         (!role->thirsty ||
          unit_range (self->tables, unit) * (unit->carrier != UNIT_NONE ? 3 : 5) >=
              role->full_range * 2);
}

static gboolean
is_garrison (const ConquestAi *self, const Unit *unit, const Unit *town)
{
  if (!is_veteran (self) || town == NULL || !role_of (self, town->type)->prize)
    return FALSE;
  CARGO_FOREACH (occupant, self->side_state, town)
    if (role_of (self, occupant->type)->troop)
      return occupant == unit && is_threatened (self, town->hex);
  return FALSE;
}

/* Whether stepping to @hex would bring the unit up to an enemy town ahead of help that is coming.
 */
static gboolean
waits_for_help (ConquestAi *self, const Unit *unit, HexId hex)
{
  for (Direction direction = 0;
       is_veteran (self) && self->turn % PATIENCE != 0 && direction < N_DIRECTIONS; direction++)
    {
      HexId town = self->tables->neighbours[hex][direction];
      const SeenUnit *target = side_state_seen_unit (self->side_state, town);

      if (target == NULL || !role_of (self, target->type)->prize || !is_enemy (self, target))
        continue;

      int mustered = count_troops_near (self, town, MUSTER_RADIUS);

      return mustered * self->period->capture[target->type][unit->type] < 100 &&
             count_troops_near (self, town, HELP_RADIUS) > mustered;
    }
  return FALSE;
}

static Command
go_ashore (ConquestAi *self, const Unit *unit)
{
  Command assault = attack_neighbour (self, unit);
  Command landing = step_towards_goal (self, unit, aim_field (self, AIM_FRONT, unit->type));

  if (is_command (assault) &&
      (!is_command (landing) ||
       odds_against (self->side_state, unit, side_state_seen_unit (self->side_state, assault.hex))
               .capture >= 50))
    return assault;
  if (!is_command (landing) || role_of (self, unit->type)->ferry_type == TYPE_NONE)
    return landing;

  int march = aim_distance (self, AIM_FRONT, unit->type, landing.hex);

  return 2 * MIN (march, LONGEST_MARCH) <=
                 aim_distance (self, AIM_LANDING, unit->type, unit->hex) + LANDING_SLACK
             ? landing
             : NO_COMMAND;
}

static Command
board_ferry (ConquestAi *self, const Unit *unit)
{
  const SideState *side_state = self->side_state;
  const Unit *top = side_state_top (side_state, unit->hex);

  for (const Unit *ferry = top; ferry != NULL; ferry = side_state_walk (side_state, top, ferry))
    if (is_ready_ferry (self, ferry, unit->type) &&
        step_is_allowed (step_plan_transfer (side_state, unit, ferry)) &&
        is_sea_gate (self, ferry->hex, unit->type))
      return command_board (unit->id, ferry->id);
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];
      const Unit *ferry = side_state_top (side_state, hex);

      if (ferry != NULL && is_ready_ferry (self, ferry, unit->type) &&
          step_plan (side_state, &self->view->public_state, unit, hex).carrier == ferry->id &&
          is_sea_gate (self, hex, unit->type))
        return command_step (unit->id, hex);
    }
  return NO_COMMAND;
}

/* Troops that can feed themselves wait outside a town whose stores the ferries need. */
static gboolean
is_burden (const ConquestAi *self, const Unit *unit, const Unit *town)
{
  if (town == NULL || role_of (self, unit->type)->thirsty ||
      !is_drained (self->side_state, town, unit->type))
    return FALSE;
  CARGO_FOREACH (occupant, self->side_state, town)
    if (is_ready_ferry (self, occupant, unit->type))
      return FALSE;
  return TRUE;
}

static Command
step_outside (const ConquestAi *self, const Unit *unit)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];

      if (side_state_is_open (self->side_state, hex, unit->type) &&
          !(role_of (self, unit->type)->barren & TYPE_BIT (self->side_state->terrain[hex])) &&
          step_plan (self->side_state, &self->view->public_state, unit, hex).kind == STEP_MOVE)
        return command_step (unit->id, hex);
    }
  return NO_COMMAND;
}

static Command
seek_passage (ConquestAi *self, const Unit *unit)
{
  Command command = board_ferry (self, unit);

  if (is_command (command) || self->round != ROUND_ARMY)
    return command;

  int distance = aim_distance (self, AIM_PORT, unit->type, unit->hex);

  command = step_towards_goal (
      self, unit, aim_field (self, distance != DISTANCE_FAR ? AIM_PORT : AIM_SHORE, unit->type));
  if (self->tries == 0)
    g_array_append_val (self->stranded, unit->hex);
  if (is_command (command) &&
      is_burden (self, unit, side_state_top (self->side_state, command.hex)))
    command = NO_COMMAND;
  if (!is_command (command) &&
      is_burden (self, unit, side_state_unit (self->side_state, unit->carrier)))
    return step_outside (self, unit);
  if (is_command (command))
    g_array_append_val (self->awaited, command.hex);
  return command;
}

static gboolean
prefers_sea (ConquestAi *self, const Unit *unit)
{
  int march = aim_distance (self, AIM_FRONT, unit->type, unit->hex);

  return role_of (self, unit->type)->ferry_type != TYPE_NONE && march > LONG_MARCH &&
         (march == DISTANCE_FAR ||
          aim_distance (self, AIM_PORT, unit->type, unit->hex) + SEA_DELAY < march);
}

/* Before barren country, a unit that has too little to cross it waits for more, if it can get any.
 */
static Command
provision (ConquestAi *self, const Unit *unit, Command onward)
{
  const Role *role = role_of (self, unit->type);
  int terrain = self->side_state->terrain[unit->hex];
  gboolean gains = unit->carrier != UNIT_NONE;

  if (role->barren == 0 || ((role->barren & TYPE_BIT (terrain)) && !gains) ||
      unit_range (self->tables, unit) >
          MIN (distance_field_barren_run (aim_field (self, AIM_FRONT, unit->type), onward.hex),
               role->full_range - 1))
    return onward;
  for (int resource = 0; resource < self->tables->n_resources; resource++)
    gains |= percent_of (self->period->produce[resource][unit->type],
                         self->period->productivity[terrain][unit->type]) >
             self->period->consume[resource][unit->type];
  return gains && self->turn % (2 * PATIENCE) != 0 ? NO_COMMAND : onward;
}

Command
command_troop (ConquestAi *self, const Unit *unit)
{
  const Unit *carrier = side_state_unit (self->side_state, unit->carrier);
  Command command;

  if (carrier != NULL && role_of (self, carrier->type)->ferry)
    return go_ashore (self, unit);
  command = attack_neighbour (self, unit);
  if (is_command (command) || seek_supplies (self, unit, &command) ||
      is_garrison (self, unit, carrier))
    return command;
  if (prefers_sea (self, unit))
    return seek_passage (self, unit);
  command = advance_to_front (self, unit);
  return !is_command (command) || waits_for_help (self, unit, command.hex)
             ? NO_COMMAND
             : provision (self, unit, command);
}
