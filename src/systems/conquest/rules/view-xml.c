#include "systems/conquest/rules/view-xml.h"

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/rules/names.h"
#include "systems/conquest/rules/observe.h"
#include "systems/conquest/rules/schedule.h"
#include "systems/conquest/rules/state-xml.h"
#include "systems/conquest/scenario/xml-values.h"

static const char *const command_words[] = { "end-turn",  "step",       "board",     "order",
                                             "standing",  "build",      "terraform", "disband",
                                             "stance",    "resign",     "give",      "supply",
                                             "time-out",  "queue",      "rally",     "group",
                                             "name-unit", "name-group", "name-side", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (command_words) == N_COMMANDS + 1);

static void
write_name (int *name, const SideState *side_state, UnitId unit, HexId hex, XmlWriter *writer)
{
  const Scenario *scenario = side_state->tables->scenario;

  if (side_state_raw_name (side_state, *name) != NULL)
    {
      xml_open (writer, "name");
      xml_put_owner (writer, "for", scenario, side_state->side);
      xml_put_int_unless (writer, "unit", unit, UNIT_NONE);
      xml_put_hex (writer, "hex", &scenario->grid, hex);
      xml_put (writer, "text", side_state_raw_name (side_state, *name));
      xml_put_flag (writer, "given", *name >= (int) side_state->tables->n_scenario_names);
      xml_close (writer);
    }
  *name = NAME_NONE;
}

/* A name's number in the game would tell how many units the scenario lists before it, so a view
 * lists each name by its bearer. */
static void
write_side (const SideState *shared, const SideState *before, XmlWriter *writer)
{
  SideState *copy = side_state_unshare (side_state_ref (shared));

  UNIT_FOREACH (id, copy)
    write_name (&side_state_get (copy, id)->name, copy, id, HEX_NONE, writer);
  for (guint i = 0; i < copy->seen_units->len; i++)
    {
      SeenUnit *other = &g_array_index (copy->seen_units, SeenUnit, i);

      write_name (&other->name, copy, UNIT_NONE, other->sighting.hex, writer);
    }
  side_state_write (copy, NULL, before, writer);
  side_state_unref (copy);
}

static void
write_places (const ConquestView *known, XmlWriter *writer)
{
  const WorldTables *tables = known->side_state->tables;

  for (guint i = 0; tables->places != NULL && i < tables->places->len; i++)
    {
      const Place *place = &g_array_index (tables->places, Place, i);

      if (!conquest_view_is_whole (known) &&
          known->side_state->terrain[place->hex] == TERRAIN_UNKNOWN)
        continue;
      xml_open (writer, "place");
      xml_put_hex (writer, "hex", &tables->grid, place->hex);
      xml_put (writer, "name", place->name);
      xml_close (writer);
    }
}

/* The units that a view of @side may keep, or NULL. */
static const SideState *
earlier_units (const View *before, SideId side)
{
  return before != NULL && view_side (before) == side ? conquest_view (before)->side_state : NULL;
}

void
conquest_view_write (const View *view, XmlWriter *writer)
{
  conquest_view_write_since (view, NULL, writer);
}

void
conquest_view_write_since (const View *view, const View *before, XmlWriter *writer)
{
  const ConquestView *known = conquest_view (view);
  const WorldTables *tables = known->side_state->tables;

  public_state_write (&known->public_state, tables->scenario, writer);
  stances_write (&known->public_state.stances, tables->scenario, writer);
  if (view_side (view) == SIDE_NONE)
    terrain_write (tables, known->side_state->terrain, NULL, writer);
  if (!conquest_view_is_whole (known))
    write_side (known->side_state, earlier_units (before, view_side (view)), writer);
  else
    for (SideId side = SIDE_NONE; side < tables->n_sides; side++)
      write_side (known->side_states[side_state_index (side)], NULL, writer);
  write_places (known, writer);
  side_names_write (tables, writer);
  schedule_write (known, writer);
}

static void
read_name (Conquest *game, xmlNode *element)
{
  SideState *side_state =
      conquest_side_state (game, xml_owner (element, "for", game->parent.scenario));

  state_require (element, side_state != NULL);
  if (side_state == NULL)
    return;

  Unit *unit = side_state_unit (side_state, xml_int (element, "unit", 0, G_MAXINT, UNIT_NONE));
  HexId hex = xml_hex (element, "hex", &game->tables->grid, FALSE);
  SeenUnit *other = hex != HEX_NONE ? side_state_seen_unit (side_state, hex) : NULL;
  GPtrArray *names = game->tables->names;

  state_require (element, (unit != NULL) != (other != NULL));
  if (unit != NULL)
    unit->name = (int) names->len;
  if (other != NULL)
    other->name = (int) names->len;
  g_ptr_array_add (names, xml_name (element, "text", NULL));
}

static void
read_names (Conquest *game, xmlNode *parent, gboolean given)
{
  XML_FOREACH (element, parent, "name")
    if (xml_flag (element, "given") == given)
      read_name (game, element);
}

static void
read_place (WorldTables *tables, xmlNode *element)
{
  Place place = { .hex = xml_hex (element, "hex", &tables->grid, TRUE) };

  place.name = xml_name (element, "name", NULL);
  g_array_append_val (tables->places, place);
}

/* Reading a side's units takes the terrain under them from the game, so the game first gets the
 * terrain as that side knows it. */
static void
read_side (Conquest *game, SideId side, const SideState *before, xmlNode *element)
{
  if (!state_require (element, xml_owner (element, "side", game->parent.scenario) == side))
    return;
  game->side_states[side_state_index (side)] = side_state_new (game->tables, side);
  terrain_read (game->tables, game->terrain, game->tables->scenario->terrain,
                xml_child (element, "terrain", TRUE));
  side_state_read (game, conquest_side_state (game, side), before, element);
}

static void
read_every_side (Conquest *game, xmlNode *parent)
{
  SideId side = SIDE_NONE;

  XML_FOREACH (element, parent, "realm")
    if (state_require (element, side < game->tables->n_sides))
      read_side (game, side++, NULL, element);
  state_require (parent, side == game->tables->n_sides);
}

/* It observes a game that holds only what the view does. */
View *
conquest_view_read (const Scenario *scenario, const View *model, SideId side, xmlNode *element)
{
  g_autoptr (WorldTables) fixed = model != NULL
                                      ? world_tables_ref (conquest_view (model)->side_state->tables)
                                      : world_tables_new (scenario);
  g_autoptr (WorldTables) tables = world_tables_without_names (fixed);
  g_autoptr (Conquest) game = conquest_new_bare (scenario, tables);

  public_state_read (&game->public_state, scenario, element);
  if (side == SIDE_NONE || game->public_state.side == SIDE_NONE)
    read_every_side (game, element);
  else
    read_side (game, side, earlier_units (model, side), xml_child (element, "realm", TRUE));
  if (side == SIDE_NONE)
    terrain_read (tables, game->terrain, NULL, xml_child (element, "terrain", TRUE));
  read_names (game, element, FALSE);
  tables->n_scenario_names = tables->names->len;
  read_names (game, element, TRUE);
  if (tables->places != NULL)
    XML_FOREACH (child, element, "place")
      read_place (tables, child);
  side_names_read (tables, element);
  schedule_read (tables, element);
  return xml_has_errors (element) ? NULL : conquest_observe (game, side);
}

void
command_write (Action action, const Scenario *scenario, XmlWriter *writer)
{
  Command command = command_of (action);

  xml_put (writer, "kind", command_words[command.kind]);
  xml_put_int_unless (writer, "unit", command.unit, UNIT_NONE);
  xml_put_hex (writer, "hex", &scenario->grid, command.hex);
  xml_put_int_unless (writer, "target", command.target, UNIT_NONE);
  xml_put_int_unless (writer, "type", command.type, TYPE_NONE);
  if (command.order != ORDER_NONE)
    xml_put (writer, "order", order_words[command.order]);
  xml_put_int_unless (writer, "turns", command.turns, 0);
  xml_put_int_unless (writer, "amount", command.amount, 0);
  if (command.text[0] != '\0')
    {
      g_autofree char *text =
          g_utf8_make_valid (command.text, (gssize) strnlen (command.text, sizeof command.text));

      xml_put (writer, "text", text);
    }
}

Action
command_read (const Scenario *scenario, xmlNode *element)
{
  Command command = { .kind = xml_word (element, "kind", command_words, XML_REQUIRED) };
  g_autofree char *text = xml_name (element, "text", "");

  command.unit = xml_int (element, "unit", 0, G_MAXINT, UNIT_NONE);
  command.hex = xml_hex (element, "hex", &scenario->grid, FALSE);
  command.target = xml_int (element, "target", 0, G_MAXINT, UNIT_NONE);
  command.type = xml_int (element, "type", 0, MAX_TYPES - 1, TYPE_NONE);
  command.order = xml_word (element, "order", order_words, ORDER_NONE);
  command.turns = xml_int (element, "turns", 0, WORLD_MAX_TURN, 0);
  command.amount = xml_int (element, "amount", 0, G_MAXINT16, 0);
  command_set_text (&command, text);
  return action_from_command (command);
}
