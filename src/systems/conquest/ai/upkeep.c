#include "systems/conquest/ai/upkeep.h"

int
time_to_build (const SideState *side_state, const Unit *builder, int type)
{
  const Period *period = side_state->tables->period;

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    if (period->to_make[resource][type] > builder->supplies[resource] &&
        period->produce[resource][builder->type] == 0)
      return 0;
  return period->make[type][builder->type] > 0
             ? build_time (side_state, builder, type, type != builder->product)
             : 0;
}

int
quickest_product (const SideState *side_state, const Unit *builder)
{
  int best = TYPE_NONE;
  int best_time = G_MAXINT;

  for (int type = 0; type < side_state->tables->n_types; type++)
    {
      int time = time_to_build (side_state, builder, type);

      if (time > 0 && time < best_time)
        {
          best = type;
          best_time = time;
        }
    }
  return best;
}

gboolean
is_derelict (const SideState *side_state, const Unit *unit)
{
  const WorldTables *tables = side_state->tables;

  if (unit->carrier != UNIT_NONE || unit->steps > 0 || !tables->period->can_disband[unit->type] ||
      !world_tables_is_mobile (tables, unit->type))
    return FALSE;
  for (const Unit *inside = unit; inside != NULL;
       inside = side_state_walk (side_state, unit, inside))
    if (unit_can_pay_step (tables, inside))
      return FALSE;
  return TRUE;
}

gint64
loaded_use (const SideState *side_state, const Unit *ferry, int resource)
{
  const Period *period = side_state->tables->period;
  gint64 use = MAX (period->speed[ferry->type] * period->to_move[resource][ferry->type],
                    period->consume[resource][ferry->type]);

  if (use == 0)
    return 0;
  CARGO_FOREACH (occupant, side_state, ferry)
    if (period->consume_as_occupant[occupant->type])
      use += period->consume[resource][occupant->type];
  return use;
}

gboolean
is_drained (const SideState *side_state, const Unit *town, int type)
{
  const Period *period = side_state->tables->period;

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    if (type_needs (period, type, resource) &&
        town->supplies[resource] * 16 < period->storage[resource][town->type])
      return TRUE;
  return FALSE;
}
