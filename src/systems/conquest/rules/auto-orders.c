/* What a unit does when it disobeys, or is left to itself. It goes by its own side's knowledge. */
#include "systems/conquest/rules/endurance.h"
#include "systems/conquest/rules/engine.h"

static HexId
find_victim (const Conquest *game, const SideState *side_state, const Unit *unit)
{
  HexId best = HEX_NONE;
  int best_chance = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = game->tables->neighbours[unit->hex][direction];
      const SeenUnit *target = side_state_seen_unit (side_state, hex);

      if (target == NULL ||
          step_plan (side_state, &game->public_state, unit, hex).kind != STEP_ATTACK)
        continue;

      Odds odds = odds_against (side_state, unit, target);
      int chance = target->side == SIDE_NONE
                       ? odds.capture
                       : sides_at_war (&game->public_state, side_state->side, target->side) *
                             (odds.hit + odds.capture);

      if (chance > best_chance)
        {
          best = hex;
          best_chance = chance;
        }
    }
  return best;
}

static gboolean
is_thirsty (const WorldTables *tables, const Unit *unit)
{
  const Period *period = tables->period;

  for (int resource = 0; resource < tables->n_resources; resource++)
    if (type_needs (period, unit->type, resource) && period->produce[resource][unit->type] == 0 &&
        unit->supplies[resource] * 3 <= period->storage[resource][unit->type] * 2)
      return TRUE;
  return FALSE;
}

static HexId
choose_hex (Conquest *game, const SideState *side_state, const Unit *unit)
{
  if (is_thirsty (game->tables, unit))
    return unit->carrier == UNIT_NONE
               ? way_first_step (side_state, &game->public_state, unit, GOAL_HOME, HEX_NONE)
               : HEX_NONE;

  HexId hex = find_victim (game, side_state, unit);

  if (hex != HEX_NONE)
    return hex;
  hex = way_first_step (side_state, &game->public_state, unit, GOAL_ADVENTURE, HEX_NONE);
  if (hex == HEX_NONE)
    hex = game->tables->neighbours[unit->hex][rng_below (&game->rng, N_DIRECTIONS)];
  return world_tables_is_inside (game->tables, hex) &&
                 side_state_seen_unit (side_state, hex) == NULL
             ? hex
             : HEX_NONE;
}

void
act_on_its_own (Conquest *game, UnitId id)
{
  SideState *side_state = conquest_owner (game, id);

  for (Unit *unit = side_state_unit (side_state, id); unit != NULL && unit->moves > 0;
       unit = side_state_unit (side_state, id))
    {
      HexId hex = choose_hex (game, side_state, unit);
      Step step = step_plan (side_state, &game->public_state, unit, hex);

      if (unit->order.kind == ORDER_AUTO && step.kind == STEP_MOVE &&
          endurance_step_strands (side_state, unit, hex, TRUE))
        {
          hex = unit->carrier == UNIT_NONE
                    ? way_first_step (side_state, &game->public_state, unit, GOAL_HOME, HEX_NONE)
                    : HEX_NONE;
          step = step_plan (side_state, &game->public_state, unit, hex);
        }
      if (!step_is_allowed (step) || !take_step (game, id, hex, step))
        unit->moves = 0;
    }
}
