/* What a unit does when it disobeys, or is left to itself. It goes by its own side's knowledge. */
#include "rules/conquest/endurance.h"
#include "rules/conquest/engine.h"

static HexId
find_victim (const Conquest *game, const Realm *realm, const Unit *unit)
{
  HexId best = HEX_NONE;
  int best_chance = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = game->atlas->neighbours[unit->hex][direction];
      const Foreigner *target = realm_foreigner (realm, hex);

      if (target == NULL || step_plan (realm, &game->affairs, unit, hex).kind != STEP_ATTACK)
        continue;

      Odds odds = odds_against (realm, unit, target);
      int chance = target->side == SIDE_NONE
                       ? odds.capture
                       : affairs_at_war (&game->affairs, realm->side, target->side) *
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
is_thirsty (const Atlas *atlas, const Unit *unit)
{
  const Period *period = atlas->period;

  for (int resource = 0; resource < atlas->n_resources; resource++)
    if (period->to_move[resource][unit->type] + period->consume[resource][unit->type] > 0 &&
        period->produce[resource][unit->type] == 0 &&
        unit->supplies[resource] * 3 <= period->storage[resource][unit->type] * 2)
      return TRUE;
  return FALSE;
}

static HexId
choose_hex (Conquest *game, const Realm *realm, const Unit *unit)
{
  if (is_thirsty (game->atlas, unit))
    return unit->carrier == UNIT_NONE
               ? way_first_step (realm, &game->affairs, unit, GOAL_HOME, HEX_NONE)
               : HEX_NONE;

  HexId hex = find_victim (game, realm, unit);

  if (hex != HEX_NONE)
    return hex;
  hex = way_first_step (realm, &game->affairs, unit, GOAL_ADVENTURE, HEX_NONE);
  if (hex == HEX_NONE)
    hex = game->atlas->neighbours[unit->hex][rng_below (&game->rng, N_DIRECTIONS)];
  return atlas_is_inside (game->atlas, hex) && realm_foreigner (realm, hex) == NULL ? hex
                                                                                    : HEX_NONE;
}

void
act_on_instinct (Conquest *game, UnitId id)
{
  const Realm *realm = conquest_owner (game, id);

  for (Unit *unit = realm_unit (realm, id); unit != NULL && unit->moves > 0;
       unit = realm_unit (realm, id))
    {
      HexId hex = choose_hex (game, realm, unit);
      Step step = step_plan (realm, &game->affairs, unit, hex);

      if (unit->order.kind == ORDER_AUTO && step.kind == STEP_MOVE &&
          endurance_step_strands (realm, unit, hex, TRUE))
        {
          hex = unit->carrier == UNIT_NONE
                    ? way_first_step (realm, &game->affairs, unit, GOAL_HOME, HEX_NONE)
                    : HEX_NONE;
          step = step_plan (realm, &game->affairs, unit, hex);
        }
      if (!step_is_allowed (step) || !take_step (game, id, hex, step))
        unit->moves = 0;
    }
}
