#include "rules/conquest/endurance.h"

#include "rules/conquest/abilities.h"

#define SPARE_STEPS 2

/* Upkeep, and the next turn's yield, for a unit that ends its turn on the way. FALSE if it starves.
 */
static gboolean
pass_turn (const Realm *realm, Unit *unit)
{
  const Period *period = realm->atlas->period;
  const Unit *carrier = realm_unit (realm, unit->carrier);
  int terrain = realm->terrain[unit->hex];
  gboolean fed = TRUE;

  for (int resource = 0; resource < realm->atlas->n_resources; resource++)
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
          (gint16) (carrier != NULL && type_resupplies (realm->atlas, carrier->type, unit->type)
                        ? room
                        : MIN (stock, room));
    }
  unit->steps = 0;
  unit->moves = unit_allowance (realm, unit);
  return fed;
}

/* Walks a copy of the unit along @points. FALSE if it runs dry. */
static gboolean
rehearse (const Realm *realm, Unit *unit, GArray *points)
{
  const Period *period = realm->atlas->period;
  gboolean dry = FALSE;
  int turn = 0;

  for (guint i = 0; i < points->len; i++)
    {
      Waypoint *point = &g_array_index (points, Waypoint, i);
      const Unit *top = realm_top (realm, point->hex);
      const Unit *left = realm_unit (realm, unit->carrier);
      const Unit *entered =
          top != NULL && (i + 1 == points->len || !atlas_is_mobile (realm->atlas, top->type))
              ? realm_find_room (realm, point->hex, unit->type)
              : NULL;
      int cost = step_cost (period, unit->type, realm->terrain[point->hex],
                            entered != NULL ? entered->type : TYPE_NONE) +
                 (left != NULL ? period->leave_time[left->type][unit->type] : 0);

      if (unit->moves <= 0 || (unit->moves < cost && !period->free_move[unit->type]))
        {
          dry |= !pass_turn (realm, unit);
          unit->moves = unit->moves > 0 ? unit->moves : period->speed[unit->type];
          turn++;
        }
      dry |= !unit_can_pay_step (realm->atlas, unit);
      for (int resource = 0; resource < realm->atlas->n_resources; resource++)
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
endurance_is_limited (const Atlas *atlas, const Unit *unit)
{
  for (int resource = 0; resource < atlas->n_resources; resource++)
    if (atlas->period->produce[resource][unit->type] > 0)
      return FALSE;
  return unit_range (atlas, unit) != G_MAXINT;
}

gboolean
endurance_can_return (const Realm *realm, const Unit *unit)
{
  if (unit->carrier != UNIT_NONE || !endurance_is_limited (realm->atlas, unit))
    return TRUE;

  /* Upkeep falls due only as a turn ends, so the last turn's moves may go beyond its range. */
  int farthest = unit_range (realm->atlas, unit) + realm->atlas->period->speed[unit->type];
  g_autoptr (GArray) points = way_find (realm, NULL, unit, GOAL_HOME, HEX_NONE, farthest);
  Unit copy = *unit;

  return points != NULL && rehearse (realm, &copy, points);
}

gboolean
endurance_step_strands (const Realm *realm, const Unit *unit, HexId hex, gboolean cautious)
{
  const Period *period = realm->atlas->period;

  if (!endurance_is_limited (realm->atlas, unit))
    return FALSE;

  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (Waypoint));
  Waypoint point = { hex, 0, FALSE };
  Unit copy = *unit;

  rehearse (realm, &copy, g_array_append_val (points, point));
  for (int resource = 0; cautious && resource < realm->atlas->n_resources; resource++)
    copy.supplies[resource] = (gint16) MAX (
        0, copy.supplies[resource] - SPARE_STEPS * period->to_move[resource][unit->type]);
  return !endurance_can_return (realm, &copy) && endurance_can_return (realm, unit);
}

Peril
endurance_peril (const Realm *realm, const Unit *unit)
{
  gboolean consumes = FALSE;

  for (int resource = 0; resource < realm->atlas->n_resources; resource++)
    consumes |= realm->atlas->period->consume[resource][unit->type] > 0;
  if (!consumes || unit->carrier != UNIT_NONE || !atlas_is_mobile (realm->atlas, unit->type) ||
      realm->atlas->period->survival[unit->type] >= 100)
    return PERIL_NONE;

  Unit copy = *unit;
  gboolean fed = pass_turn (realm, &copy);

  if (fed && endurance_can_return (realm, &copy))
    return PERIL_NONE;
  if (endurance_is_limited (realm->atlas, unit) && endurance_can_return (realm, unit))
    return PERIL_STRANDED;
  return fed ? PERIL_NONE : PERIL_STARVES;
}

Way *
way_plan (const Realm *realm, const Unit *unit, HexId hex)
{
  GArray *points = way_find (realm, NULL, unit, GOAL_HEX, hex, G_MAXINT);

  if (points == NULL)
    return NULL;

  Way *way = g_new (Way, 1);
  Unit copy = *unit;

  way->points = points;
  way->runs_dry = !rehearse (realm, &copy, points);
  way->no_return = !way->runs_dry && !endurance_can_return (realm, &copy);
  return way;
}

void
way_free (Way *way)
{
  g_array_unref (way->points);
  g_free (way);
}
