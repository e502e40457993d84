/* What a side knows, as the changes since its outside player was last asked.
 *
 * Two views need not share their tables or number their names alike, so names are compared as
 * text. */
#include "systems/conquest/ai/conquest-json.h"
#include "systems/conquest/rules/schedule.h"
#include "systems/conquest/rules/state-xml.h"

static void
add_order (JsonObject *object, const WorldTables *tables, const Order *order)
{
  json_object_set_string_member (object, "order", order_words[order->kind]);
  json_object_set_int_member (object, "turns", order->turns);
  if (order_has_goal (order->kind))
    object_set_hex (object, "hex", tables->scenario, order->hex);
  if (order->kind == ORDER_PATROL || order->kind == ORDER_FERRY)
    object_set_hex (object, "back", tables->scenario, order->back);
  if (order->kind == ORDER_HEAD || order->kind == ORDER_COAST)
    json_object_set_string_member (object, "direction",
                                   grid_direction_words (&tables->grid)[order->direction]);
  if (order->target != UNIT_NONE)
    object_set_number_as_text (object, "target", order->target);
}

static void
add_orders (JsonObject *object, const SideState *side_state, const Unit *unit)
{
  const WorldTables *tables = side_state->tables;

  if (unit->order.kind == ORDER_NONE)
    json_object_set_null_member (object, "order");
  else
    add_order (object_add_object (object, "order"), tables, &unit->order);

  JsonObject *standing = object_add_object (object, "standing");

  for (int type = 0; type < tables->n_types; type++)
    {
      const Order *order = tables->period->capacity[type][unit->type] > 0
                               ? side_state_standing_order (side_state, unit->id, type)
                               : NULL;

      if (order != NULL)
        add_order (object_add_object (standing, period_unit (tables->period, type)->id), tables,
                   order);
    }
}

static void
add_load (JsonObject *object, const SideState *side_state, const Unit *unit)
{
  JsonObject *supplies = object_add_object (object, "supplies");
  JsonArray *cargo = object_add_array (object, "cargo");

  for (int resource = 0; resource < side_state->tables->n_resources; resource++)
    json_object_set_int_member (
        supplies, period_type_id (side_state->tables->period, AXIS_RESOURCE, resource),
        unit->supplies[resource]);
  CARGO_FOREACH (occupant, side_state, unit)
    {
      g_autofree char *id = g_strdup_printf ("%d", occupant->id);

      json_array_add_string_element (cargo, id);
    }
  if (unit->carrier == UNIT_NONE)
    json_object_set_null_member (object, "carrier");
  else
    object_set_number_as_text (object, "carrier", unit->carrier);
}

static Step
step_towards (const ConquestView *view, const Unit *unit, Direction direction)
{
  return step_plan (view->side_state, &view->public_state, unit,
                    view->side_state->tables->neighbours[unit->hex][direction]);
}

static void
add_steps (JsonObject *steps, const ConquestView *view, const Unit *unit)
{
  const WorldTables *tables = view->side_state->tables;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      Step step = step_towards (view, unit, direction);

      if (step_is_allowed (step))
        json_object_set_string_member (
            steps, grid_name (&tables->grid, tables->neighbours[unit->hex][direction]).text,
            step_word (step.kind));
    }
}

static JsonObject *
unit_to_json (const ConquestView *view, const Unit *unit)
{
  const SideState *side_state = view->side_state;
  const Period *period = side_state->tables->period;
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "type", period_unit (period, unit->type)->id);
  json_object_set_int_member (object, "serial", unit->serial);
  object_set_text (object, "name", side_state_raw_name (side_state, unit->name));
  object_set_hex (object, "hex", side_state->tables->scenario, unit->hex);
  json_object_set_int_member (object, "hp", unit->hp);
  json_object_set_int_member (object, "moves", unit->moves);
  json_object_set_int_member (object, "quality", unit->quality);
  json_object_set_int_member (object, "morale", unit->morale);
  add_load (object, side_state, unit);
  object_set_text (object, "product", period_type_id (period, AXIS_UNIT, unit->product));
  object_set_text (object, "terraforming",
                   period_type_id (period, AXIS_TERRAIN, unit->landscaping));
  json_object_set_int_member (object, "work_left", unit->work_left);
  json_object_set_boolean_member (object, "idle", unit->idle);
  add_orders (object, side_state, unit);
  add_steps (object_add_object (object, "steps"), view, unit);
  return object;
}

/* A quick test that spares making JSON for most units. It leaves out standing orders. */
static gboolean
is_untouched (const ConquestView *view,
              const Unit *unit,
              const ConquestView *before,
              const Unit *was)
{
  Unit renamed = *was;

  renamed.name = unit->name;
  if (memcmp (unit, &renamed, sizeof renamed) != 0 ||
      g_strcmp0 (side_state_raw_name (view->side_state, unit->name),
                 side_state_raw_name (before->side_state, was->name)) != 0)
    return FALSE;
  CARGO_FOREACH (occupant, view->side_state, unit)
    if (occupant->next != side_state_get (before->side_state, occupant->id)->next)
      return FALSE;
  for (Direction direction = 0; unit->moves > 0 && direction < N_DIRECTIONS; direction++)
    if (step_towards (view, unit, direction).kind != step_towards (before, was, direction).kind)
      return FALSE;
  return TRUE;
}

static gboolean
same_standing_orders (const GArray *a, const GArray *b)
{
  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (StandingOrder)) == 0);
}

/* Takes over @now and @then. Either is NULL if there is no such thing. */
static void
add_change (JsonObject *changes, const char *key, JsonObject *now, JsonObject *then)
{
  g_autoptr (JsonObject) new = now;
  g_autoptr (JsonObject) old = then;

  if (new == NULL)
    json_object_set_null_member (changes, key);
  else if (old == NULL || !json_object_equal (new, old))
    json_object_set_object_member (changes, key, g_steal_pointer (&new));
}

static const Unit *
unit_in_slot (const SideState *side_state, guint slot)
{
  return slot < side_state->units->len ? side_state_slot (side_state, (int) slot) : NULL;
}

static void
add_units (JsonObject *changes, const ConquestView *view, const ConquestView *before)
{
  const SideState *now = view->side_state;
  const SideState *then = before->side_state;
  gboolean same_standing = same_standing_orders (now->standing, then->standing);

  for (guint slot = 0; slot < MAX (now->units->len, then->units->len); slot++)
    {
      const Unit *unit = unit_in_slot (now, slot);
      const Unit *was = unit_in_slot (then, slot);

      if ((unit == NULL && was == NULL) ||
          (unit != NULL && was != NULL && same_standing && is_untouched (view, unit, before, was)))
        continue;

      g_autofree char *id = g_strdup_printf ("%d", unit != NULL ? unit->id : was->id);

      add_change (changes, id, unit != NULL ? unit_to_json (view, unit) : NULL,
                  was != NULL ? unit_to_json (before, was) : NULL);
    }
}

/* NULL if nothing is known on @hex. */
static JsonObject *
seen_unit_to_json (const SideState *side_state, HexId hex)
{
  const SeenUnit *unit = side_state_seen_unit (side_state, hex);

  if (unit == NULL)
    return NULL;

  JsonObject *object = json_object_new ();

  object_set_text (object, "type", period_unit (side_state->tables->period, unit->type)->id);
  object_set_side (object, "side", side_state->tables->scenario, unit->side);
  object_set_text (object, "name", side_state_raw_name (side_state, unit->name));
  if (unit->sighting.contact == CONTACT_SEEN)
    json_object_set_null_member (object, "last_seen");
  else
    json_object_set_int_member (object, "last_seen", unit->sighting.time);
  return object;
}

static gboolean
is_seen_alike (const SideState *now, const SeenUnit *unit, const SideState *then)
{
  const SeenUnit *was = side_state_seen_unit (then, unit->sighting.hex);

  return was != NULL && was->type == unit->type && was->side == unit->side &&
         was->sighting.contact == unit->sighting.contact &&
         was->sighting.time == unit->sighting.time &&
         g_strcmp0 (side_state_raw_name (now, unit->name), side_state_raw_name (then, was->name)) ==
             0;
}

static int
compare_hexes (gconstpointer a, gconstpointer b)
{
  return *(const HexId *) a - *(const HexId *) b;
}

/* By hex, since the order in which units came to be seen can follow their owner's numbering. */
static void
add_seen_units (JsonObject *changes, const SideState *now, const SideState *then)
{
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  for (guint i = 0; i < now->seen_units->len; i++)
    {
      const SeenUnit *unit = &g_array_index (now->seen_units, SeenUnit, i);

      if (!is_seen_alike (now, unit, then))
        g_array_append_vals (hexes, &unit->sighting.hex, 1);
    }
  for (guint i = 0; i < then->seen_units->len; i++)
    {
      HexId hex = g_array_index (then->seen_units, SeenUnit, i).sighting.hex;

      if (side_state_seen_unit (now, hex) == NULL)
        g_array_append_val (hexes, hex);
    }
  g_array_sort (hexes, compare_hexes);
  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);

      add_change (changes, grid_name (&now->tables->grid, hex).text, seen_unit_to_json (now, hex),
                  seen_unit_to_json (then, hex));
    }
}

static void
add_terrain (JsonObject *changes, const SideState *now, const SideState *then)
{
  const WorldTables *tables = now->tables;

  for (HexId row = 0; row < tables->size; row += tables->grid.width)
    {
      if (memcmp (now->terrain + row, then->terrain + row, tables->grid.width) == 0)
        continue;
      for (HexId hex = row; hex < row + tables->grid.width; hex++)
        if (now->terrain[hex] != then->terrain[hex])
          object_set_text (changes, grid_name (&tables->grid, hex).text,
                           now->terrain[hex] != TERRAIN_UNKNOWN
                               ? period_type_id (tables->period, AXIS_TERRAIN, now->terrain[hex])
                               : NULL);
    }
}

static void
add_sides (JsonObject *sides, const ConquestView *view)
{
  const Scenario *scenario = view->side_state->tables->scenario;
  const PublicState *public_state = &view->public_state;

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      JsonObject *object = object_add_object (sides, scenario_side (scenario, side)->id);

      json_object_set_boolean_member (object, "out", (public_state->out & side_bit (side)) != 0);

      JsonObject *stances = object_add_object (object, "stances");

      for (SideId other = 0; other < (int) scenario->sides->len; other++)
        if (other != side)
          json_object_set_string_member (stances, scenario_side (scenario, other)->id,
                                         stance_words[public_state->stances.of[side][other]]);
    }
}

static void
add_schedule (JsonObject *object, const ConquestView *view)
{
  const WorldTables *tables = view->side_state->tables;
  g_autoptr (GArray) schedule = schedule_known_to (view);
  JsonArray *array = schedule->len > 0 ? object_add_array (object, "reinforcements") : NULL;

  for (guint i = 0; i < schedule->len; i++)
    {
      const Arrival *arrival = &g_array_index (schedule, Arrival, i);
      JsonObject *item = array_add_object (array);

      json_object_set_int_member (item, "turn", arrival->turn);
      object_set_side (item, "side", tables->scenario, arrival->side);
      object_set_text (item, "type", period_unit (tables->period, arrival->type)->id);
      object_set_hex (item, "hex", tables->scenario, arrival->hex);
      json_object_set_boolean_member (item, "carried", arrival->carried);
    }
}

JsonObject *
conquest_view_to_json (const ConquestView *view, const ConquestView *before)
{
  const SideState *now = view->side_state;
  SideState *blank = before == NULL ? side_state_new (now->tables, now->side) : NULL;
  const ConquestView start = { .side_state = blank };
  const ConquestView *past = before != NULL ? before : &start;
  JsonObject *object = json_object_new ();

  object_set_side (object, "side", now->tables->scenario, now->side);
  json_object_set_int_member (object, "turn", view->public_state.turn);
  add_sides (object_add_object (object, "sides"), view);
  add_units (object_add_object (object, "units"), view, past);
  add_seen_units (object_add_object (object, "foreign"), now, past->side_state);
  add_terrain (object_add_object (object, "terrain"), now, past->side_state);
  add_schedule (object, view);
  g_clear_pointer (&blank, side_state_unref);
  return object;
}
