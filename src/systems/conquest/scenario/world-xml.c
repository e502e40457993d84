/* A world's units, stances, turns and conditions as XML. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/world-xml.h"
#include "systems/conquest/scenario/xml-values.h"

#define MAX_AMOUNT 1000000000

static const char *const outcome_words[] = { "lose", "win", NULL };

static int
count_amounts (const Condition *condition, const Period *period)
{
  Axis axis = condition_axis (condition->kind);

  return axis != AXIS_NONE ? period->counts[axis] : condition->kind == CONDITION_TERRITORY;
}

static void
write_unit (const Scenario *scenario, int index, gboolean carries, XmlWriter *writer)
{
  const Period *period = scenario_world (scenario)->period;
  const Placement *unit = world_unit (scenario_world (scenario), index);

  xml_open_nth (writer, "unit", unit->ordinal);
  if (carries)
    xml_put_int (writer, "id", index + 1);
  xml_put_type (writer, "type", period, AXIS_UNIT, unit->type);
  if (unit->name != NULL)
    xml_put (writer, "name", unit->name);
  if (unit->carrier != PLACEMENT_NONE)
    xml_put_int (writer, "in", unit->carrier + 1);
  else
    {
      xml_put_owner (writer, "side", scenario, unit->side);
      xml_put_hex (writer, "hex", &scenario->grid, unit->hex);
      xml_put_int_unless (writer, "turn", unit->turn, 0);
    }
  if (unit->origin != unit->side)
    xml_put (writer, "origin",
             unit->origin == SIDE_NONE ? "" : scenario_side (scenario, unit->origin)->id);
  xml_put_int_unless (writer, "serial", unit->serial, 0);
  xml_put_int_unless (writer, "hp", unit->hp, 0);
  xml_put_int_unless (writer, "quality", unit->quality, 0);
  xml_put_type (writer, "product", period, AXIS_UNIT, unit->product);
  xml_put_int_unless (writer, "turns-left", unit->turns_left, 0);
  if (unit->supplies != NULL)
    xml_put_supplies (writer, period, unit->supplies);
  xml_close (writer);
}

static void
write_units (const Scenario *scenario, XmlWriter *writer)
{
  const World *world = scenario_world (scenario);
  g_autofree gboolean *carries = g_new0 (gboolean, world->units->len + 1);

  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->carrier != PLACEMENT_NONE)
      carries[world_unit (world, i)->carrier] = TRUE;
  xml_open (writer, "units");
  for (int i = 0; i < (int) world->units->len; i++)
    write_unit (scenario, i, carries[i], writer);
  xml_close (writer);
}

static void
write_condition (const Scenario *scenario, const Condition *condition, XmlWriter *writer)
{
  const Period *period = scenario_world (scenario)->period;

  xml_open_nth (writer, "condition", condition->ordinal);
  xml_put (writer, "outcome", outcome_words[condition->wins]);
  xml_put (writer, "by", condition_words[condition->kind]);
  xml_put_owner (writer, "side", scenario, condition->side);
  xml_put_int_unless (writer, "from", condition->first_turn, 0);
  xml_put_int_unless (writer, "until", condition->last_turn, WORLD_MAX_TURN);
  xml_put_numbers (writer, "amounts", condition->amounts, count_amounts (condition, period));
  if (condition->kind == CONDITION_HOLD)
    {
      xml_put_hex (writer, "hex", &scenario->grid, condition->hex);
      xml_put_type (writer, "with", period, AXIS_UNIT, condition->type);
    }
  xml_close (writer);
}

void
world_write (const Scenario *scenario, XmlWriter *writer)
{
  const World *world = scenario_world (scenario);

  period_write (scenario, writer);
  scenario_open_map (scenario, writer);
  xml_put_flag (writer, "flat", !scenario->grid.wraps);
  xml_put_flag (writer, "known", world->terrain_known);
  xml_put_flag (writer, "open-edges", world->open_edges);
  scenario_fill_map (scenario, "", writer);
  xml_close (writer);
  write_units (scenario, writer);
  stances_write (&world->stances, scenario, writer);
  xml_open (writer, "turns");
  xml_put_int_unless (writer, "played", world->turns_played, 0);
  xml_put_int (writer, "last", world->last_turn);
  xml_put_flag (writer, "fixed-products", world->fixed_products);
  xml_close (writer);
  for (guint i = 0; i < world->conditions->len; i++)
    write_condition (scenario, &g_array_index (world->conditions, Condition, i), writer);
}

/* FALSE if the map's size is unknown. */
static gboolean
read_grid (Scenario *scenario, xmlNode *map)
{
  int width = xml_int (map, "columns", 0, G_MAXINT, XML_REQUIRED);
  int height = xml_int (map, "rows", 0, G_MAXINT, XML_REQUIRED);

  if (!world_size_allowed (width, height))
    {
      g_autofree char *refusal = world_size_refusal ();

      xml_complain (map, "%s", refusal);
      return FALSE;
    }
  scenario->grid = world_grid (width, height);
  scenario->grid.wraps = !xml_flag (map, "flat");
  scenario_world (scenario)->terrain_known = xml_flag (map, "known");
  scenario_world (scenario)->open_edges = xml_flag (map, "open-edges");
  return TRUE;
}

/* @ids leads from a unit's id to its index plus one. */
static void
read_position (const Scenario *scenario, Placement *unit, xmlNode *element, GHashTable *ids)
{
  if (!xml_has (element, "in"))
    {
      unit->side = xml_owner (element, "side", scenario);
      unit->hex = xml_hex (element, "hex", &scenario->grid, TRUE);
      unit->turn = xml_int (element, "turn", 1, WORLD_MAX_TURN, 0);
      return;
    }

  g_autofree char *id = xml_id (element, "in");

  unit->carrier = GPOINTER_TO_INT (g_hash_table_lookup (ids, id)) - 1;
  if (unit->carrier == PLACEMENT_NONE)
    xml_complain (element, _ ("No unit before this one has the id “%s”"), id);
  else
    {
      unit->side = world_unit (scenario_world (scenario), unit->carrier)->side;
      unit->hex = world_unit (scenario_world (scenario), unit->carrier)->hex;
      unit->turn = world_unit (scenario_world (scenario), unit->carrier)->turn;
    }
}

static void
read_unit (Scenario *scenario, xmlNode *element, GHashTable *ids)
{
  const Period *period = scenario_world (scenario)->period;
  Placement unit = placement_make (xml_type (element, "type", period, AXIS_UNIT, TRUE), HEX_NONE);
  g_autofree char *origin = xml_string (element, "origin", "");

  unit.line = xml_line (element);
  read_position (scenario, &unit, element, ids);
  if (origin[0] != '\0')
    unit.origin = xml_owner (element, "origin", scenario);
  else if (!xml_has (element, "origin"))
    unit.origin = unit.side;
  if (xml_has (element, "name"))
    unit.name = xml_name (element, "name", NULL);
  unit.serial = xml_int (element, "serial", 1, G_MAXINT16, 0);
  unit.hp = xml_int (element, "hp", 1, period->hp[unit.type], 0);
  unit.quality = xml_int (element, "quality", 0, period->max_quality[unit.type], 0);
  unit.product = xml_type (element, "product", period, AXIS_UNIT, FALSE);
  unit.turns_left = xml_int (element, "turns-left", 1, G_MAXINT16, 0);
  if (xml_has (element, "supplies"))
    {
      unit.supplies = g_new0 (gint16, MAX_TYPES);
      xml_supplies (element, period, unit.type, unit.supplies);
    }
  unit.ordinal = (int) scenario_world (scenario)->units->len + 1;
  g_array_append_val (scenario_world (scenario)->units, unit);
  if (xml_has (element, "id"))
    {
      char *id = xml_id (element, "id");

      scenario_read_check_id (element, id, g_hash_table_contains (ids, id));
      g_hash_table_insert (ids, id, GUINT_TO_POINTER (scenario_world (scenario)->units->len));
    }
}

static void
read_condition (Scenario *scenario, xmlNode *element)
{
  const Period *period = scenario_world (scenario)->period;
  Condition condition = { .line = xml_line (element), .hex = HEX_NONE, .type = TYPE_NONE };

  condition.wins = xml_word (element, "outcome", outcome_words, XML_REQUIRED);
  condition.kind = xml_word (element, "by", condition_words, XML_REQUIRED);
  condition.side = xml_owner (element, "side", scenario);
  condition.first_turn = xml_int (element, "from", 0, WORLD_MAX_TURN, 0);
  condition.last_turn = xml_int (element, "until", 0, WORLD_MAX_TURN, WORLD_MAX_TURN);
  xml_numbers (element, "amounts", condition.amounts, count_amounts (&condition, period),
               -MAX_AMOUNT, MAX_AMOUNT);
  if (condition.kind == CONDITION_HOLD)
    {
      condition.hex = xml_hex (element, "hex", &scenario->grid, TRUE);
      condition.type = xml_type (element, "with", period, AXIS_UNIT, FALSE);
    }
  condition.ordinal = (int) scenario_world (scenario)->conditions->len + 1;
  g_array_append_val (scenario_world (scenario)->conditions, condition);
}

gboolean
world_read (Scenario *scenario, xmlNode *root)
{
  xmlNode *map = xml_child (root, "map", TRUE);

  if (!period_read (scenario, xml_child (root, "period", TRUE)) || !read_grid (scenario, map))
    return FALSE;
  scenario_read_map (scenario, map);
  scenario->variants[VARIANT_FOG] = TRUE; /* unless the file says otherwise */

  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  World *world = scenario_world (scenario);
  xmlNode *units = xml_child (root, "units", FALSE);
  xmlNode *turns = xml_child (root, "turns", FALSE);

  XML_FOREACH (element, units, "unit")
    if (scenario_read_has_room (element, world->units->len, WORLD_MAX_UNITS))
      read_unit (scenario, element, ids);
  stances_read (&world->stances, scenario, root);
  world->last_turn = xml_int (turns, "last", 1, WORLD_MAX_TURN, WORLD_USUAL_LAST_TURN);
  world->turns_played = xml_int (turns, "played", 0, world->last_turn - 1, 0);
  world->fixed_products = xml_flag (turns, "fixed-products");
  XML_FOREACH (element, root, "condition")
    if (scenario_read_has_room (element, world->conditions->len, WORLD_MAX_CONDITIONS))
      read_condition (scenario, element);
  return TRUE;
}

char *
world_key_of (const Scenario *scenario, xmlNode *element)
{
  if (!g_str_equal (element->name, "stance"))
    return period_key_of (scenario_world (scenario)->period, element);
  return stance_key (scenario, scenario_read_side (scenario, element, "side"),
                     scenario_read_side (scenario, element, "towards"));
}
