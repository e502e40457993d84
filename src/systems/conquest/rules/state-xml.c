/* A game's state as XML. Reading checks all that the rules take for granted. */
#include "systems/conquest/rules/state-xml.h"

#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/scenario/xml-values.h"

const char *const order_words[] = { "none",   "sentry",  "go",   "head",   "coast",
                                    "patrol", "follow",  "join", "return", "embark",
                                    "fill",   "explore", "auto", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (order_words) == N_ORDERS + 1);

static void
write_order (const Order *order, const Grid *grid, XmlWriter *writer)
{
  if (order->kind == ORDER_NONE)
    return;
  xml_put (writer, "order", order_words[order->kind]);
  xml_put_int (writer, "turns", order->turns);
  xml_put_hex (writer, "to", grid, order->hex);
  xml_put_hex (writer, "back", grid, order->back);
  xml_put_int_unless (writer, "target", order->target, UNIT_NONE);
  if (order->direction != 0)
    xml_put (writer, "direction", grid_direction_words (grid)[order->direction]);
  xml_put_flag (writer, "warned", order->warned);
  xml_put_flag (writer, "one-way", order->one_way);
  xml_put_flag (writer, "resupplying", order->resupplying);
}

static void
write_unit (const Unit *unit, const Scenario *scenario, XmlWriter *writer)
{
  const Period *period = scenario_world (scenario)->period;

  xml_open (writer, "unit");
  xml_put_int (writer, "id", unit->id);
  xml_put_type (writer, "type", period, AXIS_UNIT, unit->type);
  if (unit->carrier == UNIT_NONE)
    xml_put_hex (writer, "hex", &scenario->grid, unit->hex);
  xml_put_int_unless (writer, "in", unit->carrier, UNIT_NONE);
  xml_put_int (writer, "serial", unit->serial);
  xml_put_int_unless (writer, "name", unit->name, NAME_NONE);
  xml_put_owner (writer, "origin", scenario, unit->origin);
  xml_put_int_unless (writer, "hp", unit->hp, period->hp[unit->type]);
  xml_put_int_unless (writer, "moves", unit->moves, 0);
  xml_put_int_unless (writer, "steps", unit->steps, 0);
  xml_put_int_unless (writer, "quality", unit->quality, 0);
  xml_put_int_unless (writer, "morale", unit->morale, 0);
  xml_put_type (writer, "product", period, AXIS_UNIT, unit->product);
  xml_put_type (writer, "landscaping", period, AXIS_TERRAIN, unit->landscaping);
  xml_put_int_unless (writer, "work-left", unit->work_left, 0);
  xml_put_int_unless (writer, "work-done", unit->work_done, 0);
  xml_put_flag (writer, "idle", unit->idle);
  xml_put_supplies (writer, period, unit->supplies);
  write_order (&unit->order, &scenario->grid, writer);
  xml_close (writer);
}

void
side_state_write (const SideState *side_state, const guint8 *truth, XmlWriter *writer)
{
  const Scenario *scenario = side_state->tables->scenario;

  xml_open (writer, "realm");
  xml_put_owner (writer, "side", scenario, side_state->side);
  xml_put_numbers (writer, "serials", side_state->serials, side_state->tables->n_types);
  xml_put_int (writer, "turns", (int) side_state->chronicle->len);
  if (side_state->chronicle->len > 0)
    xml_put_numbers (writer, "territory", &g_array_index (side_state->chronicle, int, 0),
                     (int) side_state->chronicle->len);
  terrain_write (side_state->tables, side_state->terrain, truth, writer);
  UNIT_FOREACH (id, side_state)
    for (const Unit *top = side_state_get (side_state, id), *unit = top;
         top->carrier == UNIT_NONE && unit != NULL; unit = side_state_walk (side_state, top, unit))
      write_unit (unit, scenario, writer);
  sightings_write (side_state, writer);
  for (guint i = 0; i < side_state->standing->len; i++)
    {
      const StandingOrder *standing = &g_array_index (side_state->standing, StandingOrder, i);

      xml_open (writer, "standing");
      xml_put_int (writer, "in", standing->carrier);
      xml_put_type (writer, "type", scenario_world (scenario)->period, AXIS_UNIT, standing->type);
      write_order (&standing->order, &scenario->grid, writer);
      xml_close (writer);
    }
  xml_close (writer);
}

void
public_state_write (const PublicState *public_state, const Scenario *scenario, XmlWriter *writer)
{
  xml_put_int (writer, "turn", public_state->turn);
  xml_put_owner (writer, "side", scenario, public_state->side);
  xml_put_owner (writer, "winner", scenario, public_state->winner);
  xml_put_int_unless (writer, "winners", public_state->winners, 0);
  xml_put_int_unless (writer, "out", public_state->out, 0);
}

void
conquest_write (const Conquest *game, XmlWriter *writer)
{
  public_state_write (&game->public_state, game->parent.scenario, writer);
  xml_put_uint64 (writer, "dice", game->rng.state);
  xml_put_uint64 (writer, "sight-dice", game->sight_seed);
  stances_write (&game->public_state.stances, game->parent.scenario, writer);
  terrain_write (game->tables, game->terrain, NULL, writer);
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    side_state_write (conquest_side_state (game, side), game->terrain, writer);
}

static Order
read_order (SideState *side_state, xmlNode *element)
{
  const Grid *grid = &side_state->tables->grid;
  Order order = ORDER_AWAKE;

  order.kind = xml_word (element, "order", order_words, ORDER_NONE);
  if (order.kind == ORDER_NONE)
    return order;
  order.turns = xml_int (element, "turns", 1, WORLD_MAX_TURN, XML_REQUIRED);
  order.hex = xml_hex (element, "to", grid, order.kind == ORDER_GO || order.kind == ORDER_PATROL);
  order.back = xml_hex (element, "back", grid, order.kind == ORDER_PATROL);
  order.target = xml_int (element, "target", 0, G_MAXINT,
                          order.kind == ORDER_FOLLOW ? XML_REQUIRED : UNIT_NONE);
  order.direction = xml_word (element, "direction", grid_direction_words (grid), 0);
  order.warned = xml_flag (element, "warned");
  order.one_way = xml_flag (element, "one-way");
  order.resupplying = xml_flag (element, "resupplying");
  side_state->gives_orders = TRUE;
  return order;
}

static void
read_condition (const WorldTables *tables, Unit *unit, xmlNode *element)
{
  const Period *period = tables->period;

  unit->serial = xml_int (element, "serial", 0, MAX_SERIAL, XML_REQUIRED);
  unit->name = xml_int (element, "name", 0, (int) tables->names->len - 1, NAME_NONE);
  unit->origin = xml_owner (element, "origin", tables->scenario);
  unit->hp = xml_int (element, "hp", 1, unit->hp, unit->hp);
  unit->moves = xml_int (element, "moves", 0, G_MAXINT16, 0);
  unit->steps = xml_int (element, "steps", 0, G_MAXINT16, 0);
  unit->quality = xml_int (element, "quality", 0, period->max_quality[unit->type], 0);
  unit->morale = xml_int (element, "morale", 0, period->max_morale[unit->type], 0);
  unit->product = xml_type (element, "product", period, AXIS_UNIT, FALSE);
  unit->landscaping = xml_type (element, "landscaping", period, AXIS_TERRAIN, FALSE);
  unit->work_left = xml_int (element, "work-left", 0, G_MAXINT16, 0);
  unit->work_done = xml_int (element, "work-done", 0, G_MAXINT16, 0);
  unit->idle = xml_flag (element, "idle");
  xml_supplies (element, period, unit->type, unit->supplies);
  state_require (element,
                 unit->product == TYPE_NONE || period->make[unit->product][unit->type] > 0);
}

static void
read_unit (Conquest *game, SideState *side_state, xmlNode *element)
{
  const WorldTables *tables = game->tables;
  UnitId id = xml_int (element, "id", 0, WORLD_MAX_UNITS * UNIT_ID_STRIDE, XML_REQUIRED);
  int type = xml_type (element, "type", tables->period, AXIS_UNIT, TRUE);
  UnitId in = xml_int (element, "in", 0, G_MAXINT, UNIT_NONE);
  const Unit *carrier = side_state_unit (side_state, in);
  HexId hex =
      carrier != NULL ? carrier->hex : xml_hex (element, "hex", &tables->grid, in == UNIT_NONE);
  gboolean has_place = in != UNIT_NONE
                           ? carrier != NULL
                           : world_tables_is_inside (tables, hex) && game->tops[hex] == UNIT_NONE;
  Unit *unit = has_place && id % UNIT_ID_STRIDE == side_state_index (side_state->side)
                   ? side_state_add_unit_at (side_state, id / UNIT_ID_STRIDE, type)
                   : NULL;

  state_require (element, unit != NULL);
  if (unit == NULL)
    {
      xml_skip (element);
      return;
    }
  read_condition (tables, unit, element);
  unit->order = read_order (side_state, element);
  unit_attach (game, unit, hex, in);
  vision_restore (game, unit);
}

static gboolean
has_its_target (const SideState *side_state, const Order *order)
{
  return order->target == UNIT_NONE || side_state_unit (side_state, order->target) != NULL;
}

static void
read_standing (SideState *side_state, xmlNode *element, GHashTable *given)
{
  StandingOrder standing = { .carrier = xml_int (element, "in", 0, G_MAXINT, XML_REQUIRED) };

  standing.type = xml_type (element, "type", side_state->tables->period, AXIS_UNIT, TRUE);
  standing.order = read_order (side_state, element);
  if (state_require (element,
                     side_state_unit (side_state, standing.carrier) != NULL &&
                         has_its_target (side_state, &standing.order) &&
                         g_hash_table_add (given, GINT_TO_POINTER (standing.carrier * MAX_TYPES +
                                                                   standing.type))))
    g_array_append_val (side_state->standing, standing);
}

void
side_state_read (Conquest *game, SideState *side_state, xmlNode *parent)
{
  int turns = xml_int (parent, "turns", 0, WORLD_MAX_TURN + 1, XML_REQUIRED);
  g_autoptr (GHashTable) standing = g_hash_table_new (NULL, NULL);

  xml_numbers (parent, "serials", side_state->serials, game->tables->n_types, 0, MAX_SERIAL);
  g_array_set_size (side_state->chronicle, turns);
  if (turns > 0)
    xml_numbers (parent, "territory", &g_array_index (side_state->chronicle, int, 0), turns,
                 -G_MAXINT, G_MAXINT);
  terrain_read (game->tables, side_state->terrain, game->terrain,
                xml_child (parent, "terrain", TRUE));
  XML_FOREACH (element, parent, "unit")
    read_unit (game, side_state, element);
  sightings_read (side_state, game->public_state.turn, parent);
  XML_FOREACH (element, parent, "standing")
    read_standing (side_state, element, standing);
  UNIT_FOREACH (id, side_state)
    state_require (parent, has_its_target (side_state, &side_state_get (side_state, id)->order));
}

void
public_state_read (PublicState *public_state, const Scenario *scenario, xmlNode *element)
{
  int all = scenario_all_sides (scenario);

  public_state->turn =
      xml_int (element, "turn", 0, scenario_world (scenario)->last_turn, XML_REQUIRED);
  public_state->side = xml_owner (element, "side", scenario);
  public_state->winner = xml_owner (element, "winner", scenario);
  public_state->winners = xml_int (element, "winners", 0, all, 0);
  public_state->out = xml_int (element, "out", 0, all, 0);
  stances_read (&public_state->stances, scenario, element);
  state_require (element, !(public_state->out & side_bit (public_state->side)));
}

gboolean
conquest_read (Conquest *game, xmlNode *element)
{
  const Scenario *scenario = game->parent.scenario;
  g_autoptr (Conquest) old = conquest_new_empty (scenario, game->tables, 0);
  Conquest empty = *old;
  int side_states_read = 0;

  *old = *game;
  *game = empty;
  public_state_read (&game->public_state, scenario, element);
  game->rng.state = xml_uint64 (element, "dice");
  game->sight_seed = xml_uint64 (element, "sight-dice");
  terrain_read (game->tables, game->terrain, NULL, xml_child (element, "terrain", TRUE));
  XML_FOREACH (child, element, "realm")
    {
      if (state_require (child, xml_owner (child, "side", scenario) == side_states_read - 1))
        side_state_read (game, conquest_side_state (game, side_states_read++ - 1), child);
      else
        xml_skip (child);
    }
  state_require (element, side_states_read == game->tables->n_sides + 1);
  return !xml_has_errors (element);
}
