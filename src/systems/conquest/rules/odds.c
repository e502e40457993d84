/* The chances in combat. The dice are rolled against the very numbers that a side is shown. */
#include "systems/conquest/rules/abilities.h"

gboolean
unit_has_ammunition (const WorldTables *tables, const Unit *unit, int target_type)
{
  const Period *period = tables->period;

  for (int resource = 0; resource < tables->n_resources; resource++)
    if (period->hit_by[resource][target_type] > 0 &&
        unit->supplies[resource] < period->hits_with[resource][unit->type])
      return FALSE;
  return TRUE;
}

/* The part of @effect, a percentage of @chance, that the unit's quality has earned. */
static int
earned (const Period *period, const Unit *unit, int chance, int effect)
{
  int most = period->max_quality[unit->type];

  return most > 0 ? (int) ((gint64) percent_of (chance, effect) * unit->quality / most) : 0;
}

static int
with_character (const Period *period, const Unit *unit, int chance)
{
  chance += earned (period, unit, chance, period->skill_effect[unit->type]) +
            unit->quality * period->veteran[unit->type];
  return chance - percent_of (chance, unit_shaken (period, unit)) / 2;
}

static int
with_garrison (const SideState *theirs, const Unit *target, int chance)
{
  CARGO_FOREACH (occupant, theirs, target)
    chance -= percent_of (chance,
                          MIN (theirs->tables->period->protect[target->type][occupant->type], 100));
  return chance;
}

int
chance_to_hit (const SideState *theirs, const Unit *striker, const Unit *target, int terrain)
{
  const Period *period = theirs->tables->period;
  int chance = period->hit[target->type][striker->type];

  if (chance == 0)
    return 0;
  if (unit_side (striker->id) == SIDE_NONE)
    chance = MAX (chance + period->neutrality, 0);
  chance -= percent_of (chance, MIN (period->defense[terrain][target->type], 100));
  chance = with_character (period, striker, chance);
  chance -= earned (period, target, chance, period->discipline_effect[target->type]);
  return with_garrison (theirs, target, MAX (chance, 0));
}

int
chance_to_counter (const SideState *attackers,
                   const SideState *defenders,
                   const Unit *attacker,
                   const Unit *defender,
                   int terrain)
{
  const Period *period = attackers->tables->period;

  if (!type_is_answered (period, attacker->type, defender->type) ||
      !unit_has_ammunition (attackers->tables, defender, attacker->type))
    return 0;

  int chance = chance_to_hit (attackers, defender, attacker, terrain);

  CARGO_FOREACH (occupant, defenders, defender)
    chance = percent_of (chance, 100 + period->protect[defender->type][occupant->type]);
  return chance;
}

int
chance_to_capture (const SideState *theirs, const Unit *captor, const Unit *target, int terrain)
{
  const Period *period = theirs->tables->period;
  int chance = period->capture[target->type][captor->type];
  gboolean bridges =
      period->bridge[target->type][captor->type] && !unit_is_crippled (period, captor);

  if (chance == 0 || (!world_tables_is_open (theirs->tables, terrain, captor->type) && !bridges))
    return 0;
  if (unit_side (target->id) == SIDE_NONE)
    chance = MAX (chance - period->neutrality, 0);
  chance = with_character (period, captor, chance);
  return with_garrison (theirs, target, percent_of (chance, 100 + unit_shaken (period, target)));
}

gboolean
capture_is_desperate (const WorldTables *tables, const Unit *captor, int own_terrain, int terrain)
{
  return captor->carrier != UNIT_NONE &&
         (!world_tables_is_open (tables, own_terrain, captor->type) ||
          !world_tables_is_open (tables, terrain, captor->type));
}

Odds
odds_against (const SideState *side_state, const Unit *unit, const SeenUnit *target)
{
  const Period *period = side_state->tables->period;
  int terrain = side_state->terrain[target->sighting.hex];
  int own_terrain = side_state->terrain[unit->hex];
  Unit supposed = { .id = side_state_index (target->side),
                    .type = target->type,
                    .cargo = UNIT_NONE,
                    .hp = period->hp[target->type] - target->damage,
                    .morale = period->max_morale[target->type] };

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    supposed.supplies[resource] = period->storage[resource][target->type];

  int hit = chance_to_hit (side_state, unit, &supposed, terrain);
  int counter = chance_to_counter (side_state, side_state, unit, &supposed, own_terrain);
  int capture = chance_to_capture (side_state, unit, &supposed, terrain);

  return (Odds){ MIN (hit, 100),
                 period->damage[target->type][unit->type],
                 MIN (counter, 100),
                 period->damage[unit->type][target->type],
                 MIN (capture, 100),
                 capture > 0 &&
                     capture_is_desperate (side_state->tables, unit, own_terrain, terrain),
                 supposed.hp };
}
