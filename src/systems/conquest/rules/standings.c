#include "systems/conquest/rules/standings.h"

const SideState *
standings_side_state (const ConquestView *view, SideId side)
{
  return side != SIDE_NONE && side == view->side_state->side
             ? view->side_state
             : view->side_states[side_state_index (side)];
}

Standing
standings_of (const ConquestView *view, SideId side)
{
  const WorldTables *tables = view->side_state->tables;
  const SideState *whole = standings_side_state (view, side);
  const GArray *seen = view->side_state->seen_units;
  Standing standing = { .exact = whole != NULL };

  if (whole != NULL)
    UNIT_FOREACH (id, whole)
      standing.counts[side_state_get (whole, id)->type]++;
  else if (!(view->public_state.out & side_bit (side)))
    for (guint i = 0; i < seen->len; i++)
      standing.counts[g_array_index (seen, SeenUnit, i).type] +=
          g_array_index (seen, SeenUnit, i).side == side;
  for (int type = 0; type < tables->n_types; type++)
    {
      if (world_tables_is_mobile (tables, type))
        standing.forces += standing.counts[type];
      else
        standing.places += standing.counts[type];
      standing.territory += standing.counts[type] * tables->period->territory[type];
    }
  return standing;
}

/* Conditions */

static gboolean
holds (const SideState *side_state, const Condition *condition)
{
  const Unit *top = side_state_top (side_state, condition->hex);

  if (top == NULL)
    return FALSE;
  CARGO_FOREACH (occupant, side_state, top)
    if (occupant->type == condition->type)
      return TRUE;
  return condition->type == TYPE_NONE || top->type == condition->type;
}

void
condition_totals (const SideState *side_state, const Condition *condition, int *totals)
{
  Axis axis = condition_axis (condition->kind);

  memset (totals, 0, MAX_TYPES * sizeof *totals);
  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);

      totals[unit->type] += axis == AXIS_UNIT;
      for (int resource = 0; axis == AXIS_RESOURCE && resource < side_state->tables->n_resources;
           resource++)
        totals[resource] += unit->supplies[resource];
    }
}

/* A win needs every amount reached, and a loss none exceeded. */
static gboolean
meets_amounts (const SideState *side_state, const Condition *condition)
{
  int count = side_state->tables->period->counts[condition_axis (condition->kind)];
  int totals[MAX_TYPES];

  condition_totals (side_state, condition, totals);
  for (int i = 0; i < count; i++)
    if (condition->wins ? totals[i] < condition->amounts[i] : totals[i] > condition->amounts[i])
      return FALSE;
  return TRUE;
}

gboolean
condition_applies (const Condition *condition, SideId side, int turn)
{
  return (condition->side == SIDE_NONE || condition->side == side) &&
         turn >= condition->first_turn && turn <= condition->last_turn;
}

gboolean
condition_is_met (const SideState *side_state, const Condition *condition)
{
  if (condition->kind == CONDITION_TERRITORY)
    return (side_state_territory (side_state) >= condition->amounts[0]) == condition->wins;
  if (condition->kind == CONDITION_HOLD)
    return holds (side_state, condition) == condition->wins;
  return meets_amounts (side_state, condition);
}
