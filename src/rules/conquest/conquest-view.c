#include "rules/conquest/conquest-view.h"

static gboolean
can_step (const ConquestView *view, const Unit *unit, Direction direction)
{
  return step_is_allowed (step_plan (view->realm, &view->affairs, unit,
                                     view->realm->atlas->neighbours[unit->hex][direction]));
}

static gboolean
can_build (const ConquestView *view, const Unit *unit, int type)
{
  const Atlas *atlas = view->realm->atlas;

  return atlas->period->make[type][unit->type] > 0 && !atlas->fixed_products &&
         unit_can_work (atlas->period, unit);
}

gboolean
conquest_view_needs_orders (const ConquestView *view, const Unit *unit)
{
  const Atlas *atlas = view->realm->atlas;
  gboolean maker = atlas->period->maker[unit->type];

  if (view->affairs.side != view->realm->side || unit->landscaping != TYPE_NONE)
    return FALSE;
  for (int type = 0; maker && unit->product == TYPE_NONE && !unit->idle && type < atlas->n_types;
       type++)
    if (can_build (view, unit, type))
      return TRUE;
  if (unit->order.kind != ORDER_NONE || (!maker && unit->product != TYPE_NONE))
    return FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (can_step (view, unit, direction))
      return TRUE;
  return FALSE;
}

const Unit *
conquest_view_next_unit (const ConquestView *view, UnitId after)
{
  const Realm *realm = view->realm;
  const Unit *last = realm_unit (realm, after);
  const Unit *best = NULL;
  int best_distance = G_MAXINT;

  REALM_FOREACH (id, realm)
    {
      const Unit *unit = realm_get (realm, id);
      int distance = last != NULL ? grid_distance (&realm->atlas->grid, last->hex, unit->hex) : 0;

      if (id != after && distance < best_distance && conquest_view_needs_orders (view, unit))
        {
          best = unit;
          best_distance = distance;
        }
    }
  return best;
}

GArray *
conquest_view_build_choices (const ConquestView *view, const Unit *unit)
{
  const Atlas *atlas = view->realm->atlas;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (BuildChoice));

  for (int type = 0; type < atlas->n_types; type++)
    {
      if (!can_build (view, unit, type))
        continue;

      BuildChoice choice = { type,
                             type == unit->product ? unit->work_left
                                                   : build_time (view->realm, unit, type, TRUE),
                             atlas->period->make[type][unit->type], FALSE };

      for (int resource = 0; resource < atlas->n_resources; resource++)
        choice.short_of_supplies |=
            unit->supplies[resource] < atlas->period->to_make[resource][type];
      g_array_append_val (choices, choice);
    }
  return choices;
}

static void
offer (GArray *commands, Command command)
{
  g_array_append_val (commands, command);
}

void
conquest_view_commands (const ConquestView *view, const Unit *unit, GArray *commands)
{
  const Realm *realm = view->realm;
  const Unit *top = realm_top (realm, unit->hex);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (can_step (view, unit, direction))
      offer (commands, command_step (unit->id, realm->atlas->neighbours[unit->hex][direction]));
  for (const Unit *carrier = top; carrier != NULL; carrier = realm_walk (realm, top, carrier))
    if (step_is_allowed (step_plan_transfer (realm, unit, carrier)))
      offer (commands, command_board (unit->id, carrier->id));
  for (int type = 0; unit->product == TYPE_NONE && type < realm->atlas->n_types; type++)
    if (can_build (view, unit, type))
      offer (commands, command_build (unit->id, type));
}
