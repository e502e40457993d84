#include "systems/conquest/rules/conquest-view.h"

static gboolean
can_step (const ConquestView *view, const Unit *unit, Direction direction)
{
  return step_is_allowed (step_plan (view->side_state, &view->public_state, unit,
                                     view->side_state->tables->neighbours[unit->hex][direction]));
}

static gboolean
can_build (const ConquestView *view, const Unit *unit, int type)
{
  const WorldTables *tables = view->side_state->tables;

  return tables->period->make[type][unit->type] > 0 && !tables->fixed_products &&
         unit_can_work (tables->period, unit);
}

gboolean
conquest_view_needs_product (const ConquestView *view, const Unit *unit)
{
  const WorldTables *tables = view->side_state->tables;

  if (!tables->period->maker[unit->type] || unit->product != TYPE_NONE ||
      unit->landscaping != TYPE_NONE || unit->idle)
    return FALSE;
  for (int type = 0; type < tables->n_types; type++)
    if (can_build (view, unit, type))
      return TRUE;
  return FALSE;
}

gboolean
conquest_view_needs_orders (const ConquestView *view, const Unit *unit)
{
  gboolean maker = view->side_state->tables->period->maker[unit->type];

  if (view->public_state.side != view->side_state->side || unit->landscaping != TYPE_NONE)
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
  const SideState *side_state = view->side_state;
  const Unit *best = NULL;
  int best_distance = G_MAXINT;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);
      int distance =
          near != HEX_NONE ? grid_distance (&side_state->tables->grid, near, unit->hex) : 0;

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
  const WorldTables *tables = view->side_state->tables;
  Step step = step_plan (view->side_state, &view->public_state, &unit, hex);
  gpointer best = NULL;

  unit.moves = MAX (0, unit.moves - step.cost);
  if (!step_is_travel (step) ||
      (g_hash_table_lookup_extended (reach, GINT_TO_POINTER (hex), NULL, &best) &&
       GPOINTER_TO_INT (best) >= unit.moves))
    return;
  unit.hex = hex;
  unit.carrier = step.carrier;
  for (int resource = 0; resource < tables->n_resources; resource++)
    unit.supplies[resource] =
        (gint16) (unit.supplies[resource] - tables->period->to_move[resource][unit.type]);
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

        try_step (view, walker, view->side_state->tables->neighbours[walker.hex][direction], reach,
                  walkers);
      }
  return reach;
}

guint8 *
conquest_view_watched (const ConquestView *view)
{
  const SideState *side_state = view->side_state;

  if (!side_state->tables->fog || conquest_view_is_whole (view))
    return NULL;

  guint8 *watched = g_new0 (guint8, side_state->tables->size);
  g_autoptr (GArray) disc = g_array_new (FALSE, FALSE, sizeof (Sightline));

  UNIT_FOREACH (id, side_state)
    {
      world_tables_disc (side_state->tables, side_state_get (side_state, id)->hex,
                         side_state_get (side_state, id)->sight, disc);
      for (guint i = 0; i < disc->len; i++)
        watched[g_array_index (disc, Sightline, i).hex] = TRUE;
    }
  for (guint n = 0; n < side_state->seen_units->len; n++)
    {
      const SeenUnit *other = &g_array_index (side_state->seen_units, SeenUnit, n);

      if (other->sighting.contact != CONTACT_SEEN ||
          !sides_allied (&view->public_state, side_state->side, other->side))
        continue;
      world_tables_disc (side_state->tables, other->sighting.hex,
                         side_state->tables->period->see_range[other->type], disc);
      for (guint i = 0; i < disc->len; i++)
        watched[g_array_index (disc, Sightline, i).hex] = TRUE;
    }
  return watched;
}

static gboolean
is_landlocked (const SideState *side_state, const Unit *builder, int type)
{
  if (!world_tables_is_mobile (side_state->tables, type) ||
      world_tables_is_mobile (side_state->tables, builder->type))
    return FALSE;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (side_state_is_open (side_state, side_state->tables->neighbours[builder->hex][direction],
                            type))
      return FALSE;
  return TRUE;
}

GArray *
conquest_view_build_choices (const ConquestView *view, const Unit *unit)
{
  const WorldTables *tables = view->side_state->tables;
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (BuildChoice));

  for (int type = 0; type < tables->n_types; type++)
    {
      if (!can_build (view, unit, type))
        continue;

      BuildChoice choice = {
        type,
        type == unit->product ? unit->work_left : build_time (view->side_state, unit, type, TRUE),
        tables->period->make[type][unit->type], FALSE, is_landlocked (view->side_state, unit, type)
      };

      for (int resource = 0; resource < tables->n_resources; resource++)
        choice.short_of_supplies |=
            unit->supplies[resource] < tables->period->to_make[resource][type];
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
  const SideState *side_state = view->side_state;
  const Unit *top = side_state_top (side_state, unit->hex);

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (can_step (view, unit, direction))
      offer (commands,
             command_step (unit->id, side_state->tables->neighbours[unit->hex][direction]));
  for (const Unit *carrier = top; carrier != NULL;
       carrier = side_state_walk (side_state, top, carrier))
    if (step_is_allowed (step_plan_transfer (side_state, unit, carrier)))
      offer (commands, command_board (unit->id, carrier->id));
  for (int type = 0; unit->product == TYPE_NONE && type < side_state->tables->n_types; type++)
    if (can_build (view, unit, type))
      offer (commands, command_build (unit->id, type));
}
