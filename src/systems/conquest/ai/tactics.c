/* One unit's next step: whom to attack, when to turn for home, and how to get on. */
#include "systems/conquest/ai/conquest-ai-private.h"

#define MAX_RETHINKS 3
#define MOB 3 /* so many troops will take on what one would not */

static int
slot_of (const Unit *unit)
{
  return unit->id / UNIT_ID_STRIDE;
}

/* The lowest neighbor that the unit can enter. On the last round, one that is merely no higher will
 * do if a lower one is taken, so that a column spreads out instead of queuing. */
Command
step_towards_goal (ConquestAi *self, const Unit *unit, DistanceField *field)
{
  const SideState *side_state = self->side_state;
  int here = distance_field_near (field, side_state, unit->hex);
  int best_distance = here + (self->round != ROUND_ARMY);
  gboolean closer = FALSE;
  HexId best = HEX_NONE;

  for (int i = 0; here != DISTANCE_FAR && i < N_DIRECTIONS; i++)
    {
      HexId hex = self->tables->neighbours[unit->hex][(i + slot_of (unit)) % N_DIRECTIONS];
      int distance = distance_field_at (field, side_state, hex);

      closer |= distance < here && (side_state->marks[hex] == UNIT_NONE ||
                                    side_state_is_open (side_state, hex, unit->type));
      if (distance >= best_distance)
        continue;

      Step step = step_plan (side_state, &self->view->public_state, unit, hex);
      int carrier =
          step.kind == STEP_BOARD ? side_state_get (side_state, step.carrier)->type : TYPE_NONE;
      gboolean homing = field == self->fields[AIM_HOME][unit->type] &&
                        distance <= self->period->speed[MAX (carrier, 0)];

      if (step.kind == STEP_MOVE ||
          (carrier != TYPE_NONE && (homing || !world_tables_is_mobile (self->tables, carrier))))
        {
          best = hex;
          best_distance = distance;
        }
    }
  return best != HEX_NONE && (best_distance < here || closer) ? command_step (unit->id, best)
                                                              : NO_COMMAND;
}

int
count_troops_near (ConquestAi *self, HexId hex, int radius)
{
  world_tables_disc (self->tables, hex, radius, self->disc);
  return roles_count_troops (&self->roles, self->side_state, self->disc, !self->roles.has_captors);
}

/* How much the unit wants to attack @target; 0 if it does not. */
static int
appetite (ConquestAi *self, const Unit *unit, const SeenUnit *target)
{
  Odds odds = odds_against (self->side_state, unit, target);
  Stakes stakes =
      roles_stakes (&self->roles, self->period, unit->type, unit->hp, target->type, odds);

  if (stakes.gain == 0 ||
      (!is_enemy (self, target) && (target->side != SIDE_NONE || odds.capture == 0)))
    return 0;
  if (!is_veteran (self))
    return 1 + odds.capture;
  if (stakes_are_good (stakes, role_of (self, unit->type)))
    return MAX (2, stakes.gain - stakes.loss / 2);
  return (!self->roles.has_captors || role_of (self, unit->type)->troop) &&
         count_troops_near (self, target->sighting.hex, 1) >= MOB;
}

Command
attack_neighbour (ConquestAi *self, const Unit *unit)
{
  Command best = NO_COMMAND;
  int best_appetite = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[unit->hex][direction];
      const SeenUnit *target = side_state_seen_unit (self->side_state, hex);
      int wanted =
          target != NULL &&
                  step_plan (self->side_state, &self->view->public_state, unit, hex).kind ==
                      STEP_ATTACK
              ? appetite (self, unit, target)
              : 0;

      if (wanted > best_appetite)
        {
          best = command_step (unit->id, hex);
          best_appetite = wanted;
        }
    }
  return best;
}

static gboolean
is_out_of_ammunition (const ConquestAi *self, const Unit *unit)
{
  for (int resource = 0; resource < self->tables->n_resources; resource++)
    if (unit->supplies[resource] < MIN (self->period->hits_with[resource][unit->type],
                                        self->period->storage[resource][unit->type]) &&
        self->period->produce[resource][unit->type] == 0)
      return !role_of (self, unit->type)->ferry;
  return FALSE;
}

/* The steps to keep in hand: to turn round, and for a flier to be kept waiting for a turn. */
static int
spare_range (const Role *role)
{
  return role->flier ? 3 + role->full_range / 8 : 6;
}

/* How full its stores must be before it leaves a place that fills them. */
static int
tenths_to_set_out (const Role *role)
{
  if (role->flier)
    return 9;
  return role->ferry ? 7 : 4;
}

gboolean
seek_supplies (ConquestAi *self, const Unit *unit, Command *command)
{
  const Role *role = role_of (self, unit->type);
  const Unit *carrier = side_state_unit (self->side_state, unit->carrier);
  int range = role->thirsty ? unit_range (self->tables, unit) : G_MAXINT16;
  gboolean worn = is_out_of_ammunition (self, unit) ||
                  (is_veteran (self) && !role->troop && unit->cargo == UNIT_NONE &&
                   unit_is_crippled (self->period, unit));

  *command = NO_COMMAND;
  if (carrier != NULL && role_of (self, carrier->type)->ferry)
    return FALSE;
  if (carrier != NULL && type_resupplies (self->tables, carrier->type, unit->type))
    return (role->thirsty && range * 10 < role->full_range * tenths_to_set_out (role)) ||
           (worn && role_of (self, carrier->type)->builder && has_patience (self->turn));
  if (!worn && (!role->thirsty || range > role->full_range / 2 + 2 * spare_range (role)))
    return FALSE;

  int distance = aim_distance (self, AIM_HOME, unit->type, unit->hex);

  if (distance == DISTANCE_FAR || (!worn && distance + spare_range (role) < range))
    return FALSE;
  *command = step_towards_goal (self, unit, aim_field (self, AIM_HOME, unit->type));
  return TRUE;
}

/* A quick unit reaches the edge of what was known at the start of the turn, and needs a new one. */
Command
advance_to_front (ConquestAi *self, const Unit *unit)
{
  Command command = step_towards_goal (self, unit, aim_field (self, AIM_FRONT, unit->type));

  if (is_command (command) || unit->steps == 0 || self->rethinks == MAX_RETHINKS ||
      aim_distance (self, AIM_FRONT, unit->type, unit->hex) != HANDICAP_UNEXPLORED)
    return command;
  self->rethinks++;
  self->fresh[AIM_FRONT] &= ~TYPE_BIT (unit->type);
  survey_frontier (self);
  return step_towards_goal (self, unit, aim_field (self, AIM_FRONT, unit->type));
}

/* A flier with nothing in reach tries its luck now and then, and so drifts to bases nearer the war.
 */
static gboolean
stays_grounded (ConquestAi *self, const Unit *unit)
{
  const Role *role = role_of (self, unit->type);

  return role->flier && unit->carrier != UNIT_NONE && has_patience (self->turn + slot_of (unit)) &&
         aim_distance (self, AIM_FRONT, unit->type, unit->hex) >
             role->full_range / 2 + HANDICAP_UNEXPLORED / 2;
}

/* A flier with nothing to do goes home, by a way that flights_approve() finds. */
static Command
seek_battle (ConquestAi *self, const Unit *unit)
{
  Command command;

  if (seek_supplies (self, unit, &command))
    return role_of (self, unit->type)->flier ? NO_COMMAND : command;
  command = attack_neighbour (self, unit);
  if (is_command (command) || stays_grounded (self, unit))
    return command;
  return advance_to_front (self, unit);
}

Command
command_warrior (ConquestAi *self, const Unit *unit)
{
  Command command = seek_battle (self, unit);

  return role_of (self, unit->type)->flier
             ? flights_approve (self->flights, self->view, unit, command)
             : command;
}
