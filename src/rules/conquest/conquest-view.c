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
conquest_view_needs_product (const ConquestView *view, const Unit *unit)
{
  const Atlas *atlas = view->realm->atlas;

  if (!atlas->period->maker[unit->type] || unit->product != TYPE_NONE ||
      unit->landscaping != TYPE_NONE || unit->idle)
    return FALSE;
  for (int type = 0; type < atlas->n_types; type++)
    if (can_build (view, unit, type))
      return TRUE;
  return FALSE;
}

gboolean
conquest_view_needs_orders (const ConquestView *view, const Unit *unit)
{
  gboolean maker = view->realm->atlas->period->maker[unit->type];

  if (view->affairs.side != view->realm->side || unit->landscaping != TYPE_NONE)
    return FALSE;
  if (conquest_view_needs_product (view, unit))
    return TRUE;
  if (unit->order.kind != ORDER_NONE || (!maker && unit->product != TYPE_NONE))
    return FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (can_step (view, unit, direction))
      return TRUE;
  return FALSE;
}

const Unit *
conquest_view_next_unit (const ConquestView *view, HexId near, GHashTable *passed)
{
  const Realm *realm = view->realm;
  const Unit *best = NULL;
  int best_distance = G_MAXINT;

  REALM_FOREACH (id, realm)
    {
      const Unit *unit = realm_get (realm, id);
      int distance = near != HEX_NONE ? grid_distance (&realm->atlas->grid, near, unit->hex) : 0;

      if (distance < best_distance &&
          (passed == NULL || !g_hash_table_contains (passed, GINT_TO_POINTER (id))) &&
          conquest_view_needs_orders (view, unit))
        {
          best = unit;
          best_distance = distance;
        }
    }
  return best;
}

/* Adds to @walkers the copy of @unit that has stepped to @hex, unless one got there with as many
 * moves. */
static void
try_step (const ConquestView *view, Unit unit, HexId hex, GHashTable *reach, GArray *walkers)
{
  const Atlas *atlas = view->realm->atlas;
  Step step = step_plan (view->realm, &view->affairs, &unit, hex);
  gpointer best = NULL;

  unit.moves = MAX (0, unit.moves - step.cost);
  if (!step_is_travel (step) ||
      (g_hash_table_lookup_extended (reach, GINT_TO_POINTER (hex), NULL, &best) &&
       GPOINTER_TO_INT (best) >= unit.moves))
    return;
  unit.hex = hex;
  unit.carrier = step.carrier;
  for (int resource = 0; resource < atlas->n_resources; resource++)
    unit.supplies[resource] =
        (gint16) (unit.supplies[resource] - atlas->period->to_move[resource][unit.type]);
  g_hash_table_insert (reach, GINT_TO_POINTER (hex), GINT_TO_POINTER (unit.moves));
  if (unit.moves > 0 && step.kind != STEP_PICK_UP)
    g_array_append_val (walkers, unit);
}

GHashTable *
conquest_view_reach (const ConquestView *view, const Unit *unit)
{
  GHashTable *reach = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) walkers = g_array_new (FALSE, FALSE, sizeof (Unit));

  g_hash_table_insert (reach, GINT_TO_POINTER (unit->hex), GINT_TO_POINTER (unit->moves));
  g_array_append_vals (walkers, unit, 1);
  for (guint i = 0; i < walkers->len; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        Unit walker = g_array_index (walkers, Unit, i);

        try_step (view, walker, view->realm->atlas->neighbours[walker.hex][direction], reach,
                  walkers);
      }
  return reach;
}

guint8 *
conquest_view_watched (const ConquestView *view)
{
  const Realm *realm = view->realm;

  if (!realm->atlas->fog || view->realms[0] != NULL)
    return NULL;

  guint8 *watched = g_new0 (guint8, realm->atlas->size);
  g_autoptr (GArray) disc = g_array_new (FALSE, FALSE, sizeof (Sightline));

  REALM_FOREACH (id, realm)
    {
      atlas_disc (realm->atlas, realm_get (realm, id)->hex, realm_get (realm, id)->sight, disc);
      for (guint i = 0; i < disc->len; i++)
        watched[g_array_index (disc, Sightline, i).hex] = TRUE;
    }
  return watched;
}

static gboolean
is_landlocked (const Realm *realm, const Unit *builder, int type)
{
  if (!atlas_is_mobile (realm->atlas, type) || atlas_is_mobile (realm->atlas, builder->type))
    return FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (realm_is_open (realm, realm->atlas->neighbours[builder->hex][direction], type))
      return FALSE;
  return TRUE;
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

      BuildChoice choice = {
        type, type == unit->product ? unit->work_left : build_time (view->realm, unit, type, TRUE),
        atlas->period->make[type][unit->type], FALSE, is_landlocked (view->realm, unit, type)
      };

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
