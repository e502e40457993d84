#include "systems/conquest/rules/endurance.h"

#include "systems/conquest/rules/abilities.h"
#include "systems/conquest/rules/travel-times.h"

#define SPARE_STEPS 2
#define LONGEST_RADIUS_RANGE 48

/* Upkeep, and the next turn's yield, for a unit that ends its turn on the way. FALSE if it starves.
 */
static gboolean
pass_turn (const SideState *side_state, Unit *unit)
{
  const Period *period = side_state->tables->period;
  const Unit *carrier = side_state_unit (side_state, unit->carrier);
  int terrain = side_state->terrain[unit->hex];
  gboolean fed = TRUE;

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    {
      int consume = period->consume[resource][unit->type];
      int room = period->storage[resource][unit->type];
      int stock =
          MAX (0, unit->supplies[resource] -
                      MAX (0, consume - unit->steps * period->to_move[resource][unit->type]));

      fed &= stock > 0 || consume == 0 || carrier != NULL;
      stock +=
          percent_of (period->produce[resource][unit->type],
                      terrain != TERRAIN_UNKNOWN ? period->productivity[terrain][unit->type] : 100);
      unit->supplies[resource] =
          (gint16) (carrier != NULL &&
                            type_resupplies (side_state->tables, carrier->type, unit->type)
                        ? room
                        : MIN (stock, room));
    }
  unit->steps = 0;
  unit->moves = unit_allowance (side_state, unit);
  return fed;
}

/* Walks a copy of the unit along @points. FALSE if it runs dry. */
static gboolean
rehearse (const SideState *side_state, Unit *unit, GArray *points)
{
  const Period *period = side_state->tables->period;
  gboolean dry = FALSE;
  int turn = 0;

  for (guint i = 0; i < points->len; i++)
    {
      Waypoint *point = &g_array_index (points, Waypoint, i);
      const Unit *top = side_state_top (side_state, point->hex);
      const Unit *left = side_state_unit (side_state, unit->carrier);
      const Unit *entered = top != NULL && (i + 1 == points->len ||
                                            !world_tables_is_mobile (side_state->tables, top->type))
                                ? side_state_find_room (side_state, point->hex, unit->type)
                                : NULL;
      int cost = step_cost (period, unit->type, side_state->terrain[point->hex],
                            entered != NULL ? entered->type : TYPE_NONE) +
                 (left != NULL ? period->leave_time[left->type][unit->type] : 0);

      if (unit->moves <= 0 || (unit->moves < cost && !period->free_move[unit->type]))
        {
          dry |= !pass_turn (side_state, unit);
          unit->moves = unit->moves > 0 ? unit->moves : period->speed[unit->type];
          turn++;
        }
      dry |= !unit_can_pay_step (side_state->tables, unit);
      for (int resource = 0; resource < side_state->tables->n_resources; resource++)
        unit->supplies[resource] =
            (gint16) MAX (0, unit->supplies[resource] - period->to_move[resource][unit->type]);
      unit->moves -= cost;
      unit->steps++;
      unit->hex = point->hex;
      unit->carrier = entered != NULL ? entered->id : UNIT_NONE;
      *point = (Waypoint){ point->hex, turn, dry };
    }
  return !dry;
}

gboolean
endurance_is_limited (const WorldTables *tables, const Unit *unit)
{
  for (int resource = 0; resource < tables->n_resources; resource++)
    if (tables->period->produce[resource][unit->type] > 0)
      return FALSE;
  return unit_range (tables, unit) != G_MAXINT;
}

gboolean
endurance_is_half_empty (const WorldTables *tables, const Unit *unit)
{
  const Period *period = tables->period;

  for (int resource = 0; resource < tables->n_resources; resource++)
    if (type_needs (period, unit->type, resource) &&
        unit->supplies[resource] * 2 <= period->storage[resource][unit->type])
      return TRUE;
  return FALSE;
}

gboolean
endurance_can_return (const SideState *side_state, const Unit *unit)
{
  if (unit->carrier != UNIT_NONE || !endurance_is_limited (side_state->tables, unit))
    return TRUE;

  /* Upkeep falls due only as a turn ends, so the last turn's moves may go beyond its range. */
  int farthest =
      unit_range (side_state->tables, unit) + side_state->tables->period->speed[unit->type];
  g_autoptr (GArray) points = way_find (side_state, NULL, unit, GOAL_HOME, HEX_NONE, farthest);
  Unit copy = *unit;

  return points != NULL && rehearse (side_state, &copy, points);
}

gboolean
endurance_step_strands (const SideState *side_state, const Unit *unit, HexId hex, gboolean cautious)
{
  const Period *period = side_state->tables->period;

  if (!endurance_is_limited (side_state->tables, unit))
    return FALSE;

  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  Waypoint point = { hex, 0, FALSE };
  Unit copy = *unit;

  rehearse (side_state, &copy, g_array_append_val (points, point));
  for (int resource = 0; cautious && resource < side_state->tables->n_resources; resource++)
    copy.supplies[resource] = (gint16) MAX (
        0, copy.supplies[resource] - SPARE_STEPS * period->to_move[resource][unit->type]);
  return !endurance_can_return (side_state, &copy) && endurance_can_return (side_state, unit);
}

Peril
endurance_peril (const SideState *side_state, const Unit *unit)
{
  gboolean consumes = FALSE;

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    consumes |= side_state->tables->period->consume[resource][unit->type] > 0;
  if (!consumes || unit->carrier != UNIT_NONE ||
      !world_tables_is_mobile (side_state->tables, unit->type) ||
      side_state->tables->period->survival[unit->type] >= 100)
    return PERIL_NONE;

  Unit copy = *unit;
  gboolean fed = pass_turn (side_state, &copy);

  if (fed && endurance_can_return (side_state, &copy))
    return PERIL_NONE;
  if (endurance_is_limited (side_state->tables, unit) && endurance_can_return (side_state, unit))
    return PERIL_STRANDED;
  return fed ? PERIL_NONE : PERIL_STARVES;
}

/* Walks @unit down @times to one of their goals. FALSE if it runs dry. */
static gboolean
rehearse_descent (const TravelTimes *times, Unit *unit, GArray *points)
{
  g_array_set_size (points, 0);
  for (HexId hex = travel_times_next (times, unit->hex); hex != HEX_NONE;
       hex = travel_times_next (times, hex))
    g_array_append_vals (points, &(Waypoint){ hex, 0, FALSE }, 1);
  return rehearse (times->side_state, unit, points);
}

GHashTable *
endurance_radius (const SideState *side_state, const Unit *unit)
{
  const WorldTables *tables = side_state->tables;

  if (!endurance_is_limited (tables, unit) || unit_range (tables, unit) > LONGEST_RADIUS_RANGE)
    return NULL;

  int limit =
      (unit_range (tables, unit) / MAX (tables->period->speed[unit->type], 1) + 2) * TIME_PER_TURN;
  g_autoptr (TravelTimes) out = travel_times_new (side_state, unit->type, TRUE, NULL);
  g_autoptr (TravelTimes) home = travel_times_new (side_state, unit->type, TRUE, NULL);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  GHashTable *radius = g_hash_table_new (NULL, NULL);

  travel_times_add_goal (out, unit->hex, 0);
  travel_times_spread (out, limit);
  UNIT_FOREACH (id, side_state)
    if (way_is_home (side_state, unit, side_state_get (side_state, id)->hex))
      travel_times_add_goal (home, side_state_get (side_state, id)->hex, 0);
  travel_times_spread (home, limit);
  for (guint i = 0; i < out->reached->len; i++)
    {
      HexId end = g_array_index (out->reached, HexId, i);
      Unit copy = *unit;

      g_array_set_size (points, 0);
      for (HexId hex = end; hex != unit->hex; hex = travel_times_next (out, hex))
        g_array_prepend_vals (points, &(Waypoint){ hex, 0, FALSE }, 1);
      if (home->times[end] != TIME_NEVER && rehearse (side_state, &copy, points) &&
          rehearse_descent (home, &copy, points))
        g_hash_table_add (radius, GINT_TO_POINTER (end));
    }
  return radius;
}

Way *
way_plan (const SideState *side_state, const Unit *unit, HexId hex)
{
  GArray *points = way_find (side_state, NULL, unit, GOAL_HEX, hex, G_MAXINT);

  if (points == NULL)
    return NULL;

  Way *way = g_new (Way, 1);
  Unit copy = *unit;

  way->points = points;
  way->runs_dry = !rehearse (side_state, &copy, points);
  way->no_return = !way->runs_dry && !endurance_can_return (side_state, &copy);
  return way;
}

void
way_free (Way *way)
{
  g_array_unref (way->points);
  g_free (way);
}
