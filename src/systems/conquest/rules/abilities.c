/* Movement, transport and building: see docs/conquest-rules.md. */
#include "systems/conquest/rules/abilities.h"

int
unit_scale (const Period *period, const Unit *unit, int amount)
{
  return unit_is_crippled (period, unit)
             ? (int) ((gint64) amount * unit->hp / (period->crippled[unit->type] + 1))
             : amount;
}

int
unit_shaken (const Period *period, const Unit *unit)
{
  int most = period->max_morale[unit->type];

  return most > 0 ? 100 * (most - unit->morale) / most : 0;
}

int
unit_allowance (const SideState *side_state, const Unit *unit)
{
  const Period *period = side_state->tables->period;
  int mobility = 100;
  int occupants = 0;

  if (!world_tables_is_mobile (side_state->tables, unit->type) ||
      !unit_can_pay_step (side_state->tables, unit))
    return 0;
  CARGO_FOREACH (occupant, side_state, unit)
    {
      int effect = period->alter_mobility[occupant->type][unit->type];

      if (effect != 100 && (mobility == 100 || effect < mobility))
        mobility = effect;
      occupants++;
    }
  if (mobility == 0)
    return 0;

  int allowance = percent_of (unit_scale (period, unit, period->speed[unit->type]),
                              100 + (mobility - 100) * occupants);

  return CLAMP (allowance, 1, G_MAXINT16);
}

gboolean
unit_can_pay_step (const WorldTables *tables, const Unit *unit)
{
  for (int resource = 0; resource < tables->n_resources; resource++)
    if (unit->supplies[resource] < tables->period->to_move[resource][unit->type])
      return FALSE;
  return TRUE;
}

int
unit_range (const WorldTables *tables, const Unit *unit)
{
  const Period *period = tables->period;
  int speed = MAX (period->speed[unit->type], 1);
  int range = G_MAXINT;

  for (int resource = 0; resource < tables->n_resources; resource++)
    {
      int each_turn = MAX (period->to_move[resource][unit->type] * speed,
                           period->consume[resource][unit->type]);

      if (each_turn > 0)
        range = MIN (range, MIN (unit->supplies[resource] * speed / each_turn, G_MAXINT16));
    }
  return range;
}

/* Returns how many of @type it holds, and sets @volume to all that is taken or lost to damage. */
static int
survey_hold (const SideState *side_state, const Unit *carrier, int type, int *volume)
{
  const Period *period = side_state->tables->period;
  int hold = period->hold_volume[carrier->type];
  int count = 0;

  *volume = hold - unit_scale (period, carrier, hold);
  CARGO_FOREACH (occupant, side_state, carrier)
    {
      count += occupant->type == type;
      *volume += period->volume[occupant->type];
    }
  return count;
}

gboolean
unit_has_room (const SideState *side_state, const Unit *carrier, int type)
{
  const Period *period = side_state->tables->period;
  int volume = 0;

  if (period->capacity[type][carrier->type] == 0)
    return FALSE;

  int count = survey_hold (side_state, carrier, type, &volume);

  return period_fits (period, carrier->type, type, count, volume);
}

int
unit_room (const SideState *side_state, const Unit *carrier, int type)
{
  const Period *period = side_state->tables->period;
  int volume = 0;
  int count = survey_hold (side_state, carrier, type, &volume);
  int more = 0;

  while (
      period_fits (period, carrier->type, type, count + more, volume + more * period->volume[type]))
    more++;
  return more;
}

int
unit_hold_taken (const SideState *side_state, const Unit *carrier)
{
  int volume = 0;

  survey_hold (side_state, carrier, TYPE_NONE, &volume);
  return volume;
}

const Unit *
side_state_find_room (const SideState *side_state, HexId hex, int type)
{
  const Unit *top = side_state_top (side_state, hex);
  const Unit *unit = top;

  while (unit != NULL && !unit_has_room (side_state, unit, type))
    unit = side_state_walk (side_state, top, unit);
  return unit;
}

gboolean
unit_can_pick_up (const SideState *side_state, const Unit *unit, HexId hex)
{
  const Unit *top = side_state_top (side_state, hex);

  return top != NULL && side_state_is_open (side_state, hex, unit->type) &&
         unit_has_room (side_state, unit, top->type);
}

gboolean
type_resupplies (const WorldTables *tables, int carrier, int type)
{
  const Period *period = tables->period;

  for (int resource = 0; resource < tables->n_resources; resource++)
    if (type_needs (period, type, resource) &&
        (period->out_length[resource][carrier] < 0 ||
         period->storage[resource][carrier] <= period->storage[resource][type]))
      return FALSE;
  return period->capacity[type][carrier] > 0;
}

/* Aircraft, which no supply line reaches, have to land for theirs. */
int
unit_can_spare (const WorldTables *tables, const Unit *giver, const Unit *taker, int resource)
{
  const Period *period = tables->period;

  if (giver == taker || grid_distance (&tables->grid, giver->hex, taker->hex) >
                            CLAMP (period->in_length[resource][taker->type], 0, 1))
    return 0;
  return MIN (giver->supplies[resource],
              period->storage[resource][taker->type] - taker->supplies[resource]);
}

int
step_cost (const Period *period, int type, int terrain, int carrier)
{
  return 1 + (terrain != TERRAIN_UNKNOWN ? MAX (period->moves[terrain][type], 0) : 0) +
         (carrier != TYPE_NONE ? period->enter_time[carrier][type] : 0);
}

/* Adds the time for leaving its carrier, and refuses the step if the unit cannot afford it. */
static Step
charge (const SideState *side_state, const Unit *unit, Step step)
{
  const Period *period = side_state->tables->period;
  const Unit *left = side_state_unit (side_state, unit->carrier);
  const Unit *entered = side_state_unit (side_state, step.carrier);
  gboolean free = period->free_move[unit->type] &&
                  (left == NULL || period->free_transfer[left->type][unit->type]) &&
                  (entered == NULL || period->free_transfer[entered->type][unit->type]);

  if (left != NULL && step.kind != STEP_ATTACK)
    step.cost += period->leave_time[left->type][unit->type];
  if (step.cost > unit->moves && !free)
    step.kind = STEP_NO_MOVES;
  return step;
}

static StepKind
judge_attack (const SideState *side_state,
              const PublicState *public_state,
              const Unit *unit,
              const SeenUnit *target)
{
  const Period *period = side_state->tables->period;
  gboolean reaches = side_state_is_open (side_state, target->sighting.hex, unit->type) ||
                     (period->bridge[target->type][unit->type] && !unit_is_crippled (period, unit));

  if (sides_allied (public_state, side_state->side, target->side))
    return STEP_NO_ROOM;
  if (period->hit[target->type][unit->type] == 0 &&
      (period->capture[target->type][unit->type] == 0 || !reaches))
    return STEP_CANNOT_ATTACK;
  if (unit->carrier != UNIT_NONE && !reaches)
    return STEP_CANNOT_ATTACK;
  return unit_has_ammunition (side_state->tables, unit, target->type) ? STEP_ATTACK
                                                                      : STEP_NO_AMMUNITION;
}

static Step
refusal (StepKind kind)
{
  return (Step){ kind, 0, UNIT_NONE };
}

Step
step_plan (const SideState *side_state,
           const PublicState *public_state,
           const Unit *unit,
           HexId hex)
{
  const WorldTables *tables = side_state->tables;
  const Period *period = tables->period;

  if (unit->moves <= 0)
    return refusal (unit_can_pay_step (tables, unit) ? STEP_NO_MOVES : STEP_NO_SUPPLIES);
  if (world_tables_direction (tables, unit->hex, hex) == DIRECTION_NONE)
    return refusal (STEP_TOO_FAR);
  if (!world_tables_is_inside (tables, hex))
    return refusal (tables->open_edges ? STEP_LEAVE_MAP : STEP_CLOSED);

  const SeenUnit *seen_unit = side_state_seen_unit (side_state, hex);
  int cost = step_cost (period, unit->type, side_state->terrain[hex], TYPE_NONE);

  if (seen_unit != NULL)
    {
      StepKind kind = judge_attack (side_state, public_state, unit, seen_unit);

      if (kind == STEP_ATTACK)
        return charge (side_state, unit,
                       (Step){ kind, cost + period->combat_time[unit->type], UNIT_NONE });
      if (seen_unit->sighting.contact == CONTACT_SEEN)
        return refusal (kind);
    }
  if (!unit_can_pay_step (tables, unit))
    return refusal (STEP_NO_SUPPLIES);
  if (side_state_holds (side_state, hex))
    {
      const Unit *carrier = side_state_find_room (side_state, hex, unit->type);

      if (carrier == NULL)
        return unit_can_pick_up (side_state, unit, hex)
                   ? charge (side_state, unit, (Step){ STEP_PICK_UP, cost, UNIT_NONE })
                   : refusal (STEP_NO_ROOM);
      return charge (
          side_state, unit,
          (Step){ STEP_BOARD,
                  step_cost (period, unit->type, side_state->terrain[hex], carrier->type),
                  carrier->id });
    }
  if (side_state->terrain[hex] != TERRAIN_UNKNOWN &&
      !side_state_is_open (side_state, hex, unit->type))
    return refusal (STEP_CLOSED);
  return charge (side_state, unit, (Step){ STEP_MOVE, cost, UNIT_NONE });
}

Step
step_plan_transfer (const SideState *side_state, const Unit *unit, const Unit *carrier)
{
  if (carrier->hex != unit->hex)
    return refusal (STEP_TOO_FAR);
  for (const Unit *outer = carrier; outer != NULL;
       outer = side_state_unit (side_state, outer->carrier))
    if (outer == unit)
      return refusal (STEP_NO_ROOM);
  if (carrier->id == unit->carrier || !unit_has_room (side_state, carrier, unit->type))
    return refusal (STEP_NO_ROOM);
  if (unit->moves <= 0 && world_tables_is_mobile (side_state->tables, unit->type))
    return refusal (STEP_NO_MOVES);
  return charge (side_state, unit,
                 (Step){ STEP_BOARD,
                         side_state->tables->period->enter_time[carrier->type][unit->type],
                         carrier->id });
}

int
build_time (const SideState *side_state, const Unit *builder, int product, gboolean starting_up)
{
  const Period *period = side_state->tables->period;
  int time = period->make[product][builder->type];
  int research = 0;

  if (starting_up)
    time += percent_of (time, period->startup[product]);
  if (side_state->serials[product] == 0)
    research = percent_of (time, period->research[product]);
  for (int type = 0; research > 0 && type < side_state->tables->n_types; type++)
    if (side_state->serials[type] > 0)
      research -=
          percent_of (period->make[type][builder->type], period->research_contrib[type][product]);
  return MIN (time + MAX (research, 0), G_MAXINT16);
}

gboolean
type_has_default_product (const Period *period, int type)
{
  return period->maker[type] && period->first_product != TYPE_NONE &&
         period->make[period->first_product][type] > 0;
}

gboolean
unit_can_work (const Period *period, const Unit *unit)
{
  return period->maker[unit->type] || unit->carrier == UNIT_NONE ||
         period->occupant_produce[unit->type];
}
