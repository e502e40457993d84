#include "systems/conquest/ai/roles.h"

#define MAX_WORTH 400
#define BUILDER_WORTH 60

static int
worth_of (const WorldTables *tables, const Role *role, int type)
{
  const Period *period = tables->period;
  int quickest = G_MAXINT;

  for (int builder = 0; builder < tables->n_types; builder++)
    if (period->make[type][builder] > 0)
      quickest = MIN (quickest, period->make[type][builder]);
  if (quickest == G_MAXINT)
    quickest = 4 + 2 * period->hp[type];
  return CLAMP (quickest + 4 * period->territory[type] + BUILDER_WORTH * role->builder, 1,
                MAX_WORTH);
}

static void
study_needs (Role *role, const WorldTables *tables, int type)
{
  const Period *period = tables->period;
  Unit full = { .type = type };

  for (int resource = 0; resource < tables->n_resources; resource++)
    {
      int made = period->produce[resource][type];

      full.supplies[resource] = period->storage[resource][type];
      if (!type_needs (period, type, resource))
        continue;
      role->thirsty |= made == 0;
      role->flier |= made == 0 && period->consume[resource][type] > 0;
      for (int terrain = 0; made > 0 && terrain < period->counts[AXIS_TERRAIN]; terrain++)
        if (made * period->productivity[terrain][type] < 100)
          role->barren |= TYPE_BIT (terrain);
    }
  role->full_range = MIN (unit_range (tables, &full), G_MAXINT16);
}

static void
study_type (Roles *roles, const WorldTables *tables, int type)
{
  const Period *period = tables->period;
  Role *role = &roles->of[type];
  gboolean mobile = world_tables_is_mobile (tables, type);

  for (int other = 0; other < tables->n_types; other++)
    {
      role->builder |= period->make[other][type] > 0 && (period->maker[type] || !mobile);
      role->armed |= mobile && ((period->hit[other][type] > 0 && period->damage[other][type] > 0) ||
                                period->capture[other][type] > 0);
      role->prize |= period->capture[type][other] > 0 && world_tables_is_mobile (tables, other);
      role->tender |= mobile && other != type && type_resupplies (tables, type, other);
    }
  role->prize &= role->builder || period->territory[type] > 0;
  role->worth = worth_of (tables, role, type);
  role->ferry_type = TYPE_NONE;
  study_needs (role, tables, type);
  roles->has_captors |= role->prize;
}

/* 0 unless @ferry takes @troop somewhere that it cannot go alone. */
static int
lift_of (const Roles *roles, const WorldTables *tables, int ferry, int troop)
{
  if ((tables->open_terrain[ferry] & ~tables->open_terrain[troop]) == 0 || roles->of[ferry].builder)
    return 0;
  return MIN (tables->period->capacity[troop][ferry], 8) *
         (roles->of[ferry].full_range < 50 && roles->of[ferry].flier ? 0 : 1);
}

static void
choose_ferries (Roles *roles, const WorldTables *tables, int troop)
{
  Role *role = &roles->of[troop];
  int best = 0;

  for (int type = 0; type < tables->n_types; type++)
    if (lift_of (roles, tables, type, troop) > best)
      {
        best = lift_of (roles, tables, type, troop);
        role->ferry_type = type;
      }
  for (int type = 0; best > 0 && type < tables->n_types; type++)
    roles->of[type].ferry |= lift_of (roles, tables, type, troop) * 2 > best &&
                             tables->open_terrain[type] == tables->open_terrain[role->ferry_type];
}

/* Where nothing can be captured, ground is won by whatever fights and can be shipped. */
static gboolean
is_troop (const Roles *roles, const WorldTables *tables, int type)
{
  const Role *role = &roles->of[type];

  for (int other = 0; role->armed && other < tables->n_types; other++)
    if (roles->has_captors ? roles->of[other].prize && tables->period->capture[other][type] > 0
                           : !role->flier && lift_of (roles, tables, other, type) > 0)
      return TRUE;
  return FALSE;
}

void
roles_init (Roles *roles, const WorldTables *tables)
{
  *roles = (Roles){ 0 };
  for (int type = 0; type < tables->n_types; type++)
    study_type (roles, tables, type);
  for (int type = 0; type < tables->n_types; type++)
    {
      roles->of[type].troop = is_troop (roles, tables, type);
      if (roles->of[type].troop)
        choose_ferries (roles, tables, type);
    }
  for (int type = 0; type < tables->n_types; type++)
    roles->of[type].troop &= !roles->of[type].ferry;
}

static int
harm (int chance, int damage, int hp, int worth)
{
  return (chance * worth * MIN (damage, hp) + hp - 1) / hp;
}

Stakes
roles_stakes (const Roles *roles, const Period *period, int type, int hp, int target, Odds odds)
{
  const Role *theirs = &roles->of[target];
  int worth = roles->of[type].worth;
  Stakes stakes = { harm (odds.hit, odds.damage, period->hp[target], theirs->worth),
                    harm (odds.counter, odds.counter_damage, hp, worth) };

  /* What can be taken should not be flattened. */
  if (theirs->prize)
    stakes.gain /= 4;
  stakes.gain += 2 * odds.capture * theirs->worth;
  if (odds.fatal_failure)
    stakes.loss += (100 - odds.capture) * worth;
  if (period->self_destruct[type])
    stakes.loss = 50 * worth;
  return stakes;
}

gboolean
roles_hunts (const Roles *roles, const Period *period, int type, int target)
{
  gboolean answered = type_is_answered (period, type, target);
  Odds odds = { MIN (period->hit[target][type], 100),
                period->damage[target][type],
                answered * MIN (period->hit[type][target], 100),
                period->damage[type][target],
                MIN (period->capture[target][type], 100),
                FALSE,
                period->hp[target] };

  return stakes_are_good (roles_stakes (roles, period, type, period->hp[type], target, odds),
                          &roles->of[type]);
}

int
roles_count_troops (const Roles *roles,
                    const SideState *side_state,
                    const GArray *disc,
                    gboolean or_armed)
{
  int count = 0;

  for (guint i = 0; i < disc->len; i++)
    {
      const Unit *top = side_state_top (side_state, g_array_index (disc, Sightline, i).hex);

      for (const Unit *unit = top; unit != NULL; unit = side_state_walk (side_state, top, unit))
        count += roles->of[unit->type].troop || (or_armed && roles->of[unit->type].armed);
    }
  return count;
}
