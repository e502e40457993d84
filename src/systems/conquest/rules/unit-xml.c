#include "systems/conquest/rules/unit-xml.h"

#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/rules/state-xml.h"
#include "systems/conquest/scenario/xml-values.h"

const char *const order_words[] = { "none",   "sentry",  "go",    "head",   "coast",
                                    "patrol", "follow",  "join",  "return", "embark",
                                    "fill",   "explore", "auto",  "voyage", "attack",
                                    "land",   "ferry",   "fetch", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (order_words) == N_ORDERS + 1);

void
order_write (const Order *order, const Grid *grid, XmlWriter *writer)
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
  xml_put_flag (writer, "contested", order->contested);
  xml_put_flag (writer, "rests", order->rests);
  xml_put_flag (writer, "needs-ship", order->needs_ship);
  xml_put_flag (writer, "outbound", order->outbound);
  xml_put_flag (writer, "landing", order->landing);
  xml_put_int_unless (writer, "waited", order->waited, 0);
}

static void
write_queue (const Unit *unit, const Period *period, XmlWriter *writer)
{
  for (int i = 0; i < unit->n_queued; i++)
    {
      xml_open (writer, "next");
      xml_put_type (writer, "product", period, AXIS_UNIT, unit->queue[i]);
      xml_close (writer);
    }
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
  xml_put_flag (writer, "asks", unit->asks);
  xml_put_int_unless (writer, "group", unit->group, UNGROUPED);
  xml_put_supplies (writer, period, unit->supplies);
  order_write (&unit->order, &scenario->grid, writer);
  write_queue (unit, period, writer);
  xml_close (writer);
}

/* Of Unit, each carrier before its cargo. It is empty for no @side_state. */
static GPtrArray *
list_units (const SideState *side_state)
{
  GPtrArray *units = g_ptr_array_new ();

  if (side_state != NULL)
    UNIT_FOREACH (id, side_state)
      for (const Unit *top = side_state_get (side_state, id), *unit = top;
           top->carrier == UNIT_NONE && unit != NULL;
           unit = side_state_walk (side_state, top, unit))
        g_ptr_array_add (units, (gpointer) unit);
  return units;
}

static gboolean
is_kept (const Unit *unit, const Unit *old)
{
  Unit renamed = *old;

  renamed.name = unit->name;
  return memcmp (unit, &renamed, sizeof renamed) == 0;
}

void
units_write (const SideState *side_state, const SideState *before, XmlWriter *writer)
{
  g_autoptr (GPtrArray) units = list_units (side_state);
  g_autoptr (GPtrArray) old = list_units (before);
  g_autofree guint *places =
      g_new0 (guint, side_state->units->len + (before != NULL ? before->units->len : 0) + 1);

  for (guint i = 0; i < old->len; i++)
    places[((const Unit *) old->pdata[i])->id / UNIT_ID_STRIDE] = i;
  for (guint i = 0, count = 0; i < units->len; i += MAX (count, 1))
    {
      const Unit *unit = units->pdata[i];
      guint from = places[unit->id / UNIT_ID_STRIDE];

      for (count = 0; i + count < units->len && from + count < old->len &&
                      is_kept (units->pdata[i + count], old->pdata[from + count]);)
        count++;
      if (count == 0)
        {
          write_unit (unit, side_state->tables->scenario, writer);
          continue;
        }
      xml_open (writer, "kept");
      xml_put_int (writer, "from", (int) from);
      xml_put_int (writer, "units", (int) count);
      xml_close (writer);
    }
}

Order
order_read (SideState *side_state, xmlNode *element)
{
  const Grid *grid = &side_state->tables->grid;
  Order order = ORDER_AWAKE;

  order.kind = xml_word (element, "order", order_words, ORDER_NONE);
  if (order.kind == ORDER_NONE)
    return order;
  order.turns = xml_int (element, "turns", 1, WORLD_MAX_TURN, XML_REQUIRED);
  order.hex = xml_hex (element, "to", grid, order_has_goal (order.kind));
  order.back =
      xml_hex (element, "back", grid, order.kind == ORDER_PATROL || order_is_shipping (order.kind));
  order.target = xml_int (element, "target", 0, G_MAXINT,
                          order.kind == ORDER_FOLLOW ? XML_REQUIRED : UNIT_NONE);
  order.direction = xml_word (element, "direction", grid_direction_words (grid), 0);
  order.warned = xml_flag (element, "warned");
  order.one_way = xml_flag (element, "one-way");
  order.resupplying = xml_flag (element, "resupplying");
  order.contested = xml_flag (element, "contested");
  order.rests = xml_flag (element, "rests");
  order.needs_ship = xml_flag (element, "needs-ship") && order_is_journey (order.kind);
  order.outbound = xml_flag (element, "outbound");
  order.landing = xml_flag (element, "landing");
  order.waited = xml_int (element, "waited", 0, WORLD_MAX_TURN, 0);
  side_state->gives_orders = TRUE;
  return order;
}

static void
read_queue (const Period *period, Unit *unit, xmlNode *parent)
{
  XML_FOREACH (element, parent, "next")
    {
      int product = xml_type (element, "product", period, AXIS_UNIT, TRUE);

      if (state_require (element,
                         unit->n_queued < MAX_QUEUED && period->make[product][unit->type] > 0))
        unit->queue[unit->n_queued++] = (guint8) product;
    }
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
  unit->asks = xml_flag (element, "asks");
  unit->group = xml_int (element, "group", 1, MAX_GROUPS, UNGROUPED);
  read_queue (period, unit, element);
  xml_supplies (element, period, unit->type, unit->supplies);
  state_require (element,
                 unit->product == TYPE_NONE || period->make[unit->product][unit->type] > 0);
}

/* NULL if its number or its place is not free. It has yet to be attached. */
static Unit *
add_unit (const Conquest *game, SideState *side_state, UnitId id, int type, UnitId in, HexId hex)
{
  gboolean has_place =
      in != UNIT_NONE ? side_state_unit (side_state, in) != NULL
                      : world_tables_is_inside (game->tables, hex) && game->tops[hex] == UNIT_NONE;

  return has_place && id % UNIT_ID_STRIDE == side_state_index (side_state->side)
             ? side_state_add_unit_at (side_state, id / UNIT_ID_STRIDE, type)
             : NULL;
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
  Unit *unit = add_unit (game, side_state, id, type, in, hex);

  state_require (element, unit != NULL);
  if (unit == NULL)
    {
      xml_skip (element);
      return;
    }
  read_condition (tables, unit, element);
  unit->order = order_read (side_state, element);
  unit_attach (game, unit, hex, in);
  vision_restore (game, unit);
}

static void
read_kept (Conquest *game, SideState *side_state, const GPtrArray *old, xmlNode *element)
{
  int from = xml_int (element, "from", 0, (int) old->len - 1, XML_REQUIRED);
  int count = xml_int (element, "units", 1, (int) old->len - from, XML_REQUIRED);

  if (xml_has_errors (element))
    return;
  for (int i = from; i < from + count; i++)
    {
      const Unit *was = old->pdata[i];
      const Unit *carrier = side_state_unit (side_state, was->carrier);
      HexId hex = carrier != NULL ? carrier->hex : was->hex;
      Unit *unit = add_unit (game, side_state, was->id, was->type, was->carrier, hex);

      state_require (element, unit != NULL);
      if (unit == NULL)
        return;
      *unit = *was;
      unit->cargo = unit->next = UNIT_NONE;
      unit->name = NAME_NONE;
      side_state->gives_orders |= unit->order.kind != ORDER_NONE;
      unit_attach (game, unit, hex, was->carrier);
      vision_restore (game, unit);
    }
}

void
units_read (Conquest *game, SideState *side_state, const SideState *before, xmlNode *parent)
{
  g_autoptr (GPtrArray) old = list_units (before);

  /* The two kinds come mixed, and xml_next() must not mark any other as read. */
  for (xmlNode *child = xmlFirstElementChild (parent); child != NULL;
       child = xmlNextElementSibling (child))
    if (g_str_equal (child->name, "unit"))
      read_unit (game, side_state, xml_next (parent, xmlPreviousElementSibling (child), NULL));
    else if (before != NULL && g_str_equal (child->name, "kept"))
      read_kept (game, side_state, old, xml_next (parent, xmlPreviousElementSibling (child), NULL));
}
