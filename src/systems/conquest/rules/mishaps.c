/* Spying, revolt, surrender, disaster and attrition. */
#include "systems/conquest/rules/engine.h"

static SideId
choose_spied_on (Conquest *game, SideId side)
{
  SideId others[MAX_SIDES];
  int count = 0;

  for (SideId other = 0; other < game->tables->n_sides; other++)
    if (!sides_allied (&game->public_state, side, other) &&
        !(game->public_state.out & side_bit (other)))
      others[count++] = other;
  return count > 0 ? others[rng_below (&game->rng, count)] : SIDE_NONE;
}

void
run_spies (Conquest *game, SideId side)
{
  const Period *period = game->tables->period;
  SideId other = game->tables->fog && roll (game, period->spy_chance, 100)
                     ? choose_spied_on (game, side)
                     : SIDE_NONE;

  if (other == SIDE_NONE)
    return;

  const SideState *side_state = conquest_side_state (game, other);
  Report report = report_public (REPORT_SPIES, side, CAUSE_NONE, 0);
  Rng rng = { rng_next (&game->rng) };

  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->carrier == UNIT_NONE &&
        rng_below (&rng, 100) < period->spy_quality)
      {
        vision_reveal (game, side, side_state_get (side_state, id)->hex);
        vision_look (game, side, side_state_get (side_state, id)->hex);
        report.amount++;
      }
  report.whom = unit_ref_of_side (other);
  report.saw_from = report.saw_to = side_bit (side);
  tell (game, report);
}

static gboolean
breaks (Conquest *game, const Unit *unit, int chance)
{
  return roll (game, percent_of (chance, 100 + unit_shaken (game->tables->period, unit)),
               RARE_SCALE);
}

static gboolean
revolts (Conquest *game, Unit *unit)
{
  SideId side = unit_side (unit->id);
  SideId origin = unit->origin == side || (game->public_state.out & side_bit (unit->origin))
                      ? SIDE_NONE
                      : unit->origin;

  if (origin == side || !breaks (game, unit, game->tables->period->revolt[unit->type]))
    return FALSE;
  unit_hand_over (game, unit, origin, CAUSE_REVOLT);
  return TRUE;
}

static gboolean
surrenders (Conquest *game, Unit *unit)
{
  const Period *period = game->tables->period;
  SideId side = unit_side (unit->id);
  SideId besieger = SIDE_NONE;
  gboolean surrounded = TRUE;
  int chance = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = game->tables->neighbours[unit->hex][direction];
      const Unit *other = conquest_unit (game, game->tops[hex]);
      SideId theirs = other != NULL ? unit_side (other->id) : SIDE_NONE;
      gboolean hostile = theirs != SIDE_NONE &&
                         (side == SIDE_NONE || sides_at_war (&game->public_state, side, theirs));

      surrounded &= hostile || !world_tables_is_inside (game->tables, hex);
      if (hostile && period->capture[unit->type][other->type] > 0)
        {
          chance += period->surrender[unit->type];
          besieger = theirs;
        }
    }
  if (besieger == SIDE_NONE ||
      !breaks (game, unit, chance + (surrounded ? period->siege[unit->type] : 0)))
    return FALSE;
  unit_hand_over (game, unit, besieger, CAUSE_SURRENDER);
  return TRUE;
}

void
run_mishaps (Conquest *game, SideState *side_state)
{
  const Period *period = game->tables->period;

  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);
      int terrain = game->terrain[unit->hex];
      int type = unit->type;

      unit->morale = MIN (unit->morale + 1, period->max_morale[type]);
      if (unit->carrier != UNIT_NONE || (period->revolt[type] > 0 && revolts (game, unit)) ||
          (period->surrender[type] + period->siege[type] > 0 && surrenders (game, unit)))
        continue;
      if (roll (game, period->disaster[terrain][type], RARE_SCALE))
        unit_destroy (game, unit, CAUSE_DISASTER, NULL);
      else if (roll (game, period->attrition[terrain][type], RARE_SCALE))
        unit_wound (game, unit, period->attrition_damage[type], CAUSE_ATTRITION);
    }
}
