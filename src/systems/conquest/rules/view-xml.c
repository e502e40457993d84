#include "systems/conquest/rules/view-xml.h"

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/rules/observe.h"
#include "systems/conquest/rules/state-xml.h"
#include "systems/conquest/scenario/xml-values.h"

static const char *const command_words[] = { "end-turn", "step",   "board",     "order",
                                             "standing", "build",  "terraform", "disband",
                                             "stance",   "resign", "time-out",  NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (command_words) == COMMAND_TIME_OUT + 2);

/* A name's number in the game would tell how many units the scenario lists before it, so a view
 * numbers the names that it holds anew. */
static void
renumber (int *name, const SideState *side_state, GPtrArray *names)
{
  const char *text = side_state_name (side_state, *name);

  *name = text != NULL ? (int) names->len : NAME_NONE;
  if (text != NULL)
    g_ptr_array_add (names, (gpointer) text);
}

static void
write_side (const SideState *shared, GPtrArray *names, XmlWriter *writer)
{
  SideState *copy = side_state_unshare (side_state_ref (shared));

  UNIT_FOREACH (id, copy)
    renumber (&side_state_get (copy, id)->name, shared, names);
  for (guint i = 0; i < copy->seen_units->len; i++)
    renumber (&g_array_index (copy->seen_units, SeenUnit, i).name, shared, names);
  side_state_write (copy, NULL, writer);
  side_state_unref (copy);
}

void
conquest_view_write (const View *view, XmlWriter *writer)
{
  const ConquestView *known = conquest_view (view);
  const WorldTables *tables = known->side_state->tables;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  public_state_write (&known->public_state, tables->scenario, writer);
  stances_write (&known->public_state.stances, tables->scenario, writer);
  if (view_side (view) == SIDE_NONE)
    terrain_write (tables, known->side_state->terrain, NULL, writer);
  if (known->side_states[0] == NULL)
    write_side (known->side_state, names, writer);
  else
    for (SideId side = SIDE_NONE; side < tables->n_sides; side++)
      write_side (known->side_states[side_state_index (side)], names, writer);
  for (guint i = 0; i < names->len; i++)
    {
      xml_open (writer, "name");
      xml_put (writer, "text", names->pdata[i]);
      xml_close (writer);
    }
}

static WorldTables *
read_tables (const Scenario *scenario, const View *model, xmlNode *parent)
{
  g_autoptr (WorldTables) tables =
      model != NULL ? world_tables_ref (conquest_view (model)->side_state->tables)
                    : world_tables_new (scenario);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  XML_FOREACH (element, parent, "name")
    g_ptr_array_add (names, xml_name (element, "text", NULL));
  return world_tables_rename (tables, names);
}

/* Reading a side's units takes the terrain under them from the game, so the game first gets the
 * terrain as that side knows it. */
static void
read_side (Conquest *game, SideId side, xmlNode *element)
{
  if (!state_require (element, xml_owner (element, "side", game->parent.scenario) == side))
    return;
  terrain_read (game->tables, game->terrain, game->tables->scenario->terrain,
                xml_child (element, "terrain", TRUE));
  side_state_read (game, conquest_side_state (game, side), element);
}

static void
read_every_side (Conquest *game, xmlNode *parent)
{
  SideId side = SIDE_NONE;

  XML_FOREACH (element, parent, "realm")
    if (state_require (element, side < game->tables->n_sides))
      read_side (game, side++, element);
  state_require (parent, side == game->tables->n_sides);
}

/* It observes a game that holds only what the view does. */
View *
conquest_view_read (const Scenario *scenario, const View *model, SideId side, xmlNode *element)
{
  g_autoptr (WorldTables) tables = read_tables (scenario, model, element);
  g_autoptr (Conquest) game = conquest_new_empty (scenario, tables, 0);

  public_state_read (&game->public_state, scenario, element);
  if (side == SIDE_NONE || game->public_state.side == SIDE_NONE)
    read_every_side (game, element);
  else
    read_side (game, side, xml_child (element, "realm", TRUE));
  if (side == SIDE_NONE)
    terrain_read (tables, game->terrain, NULL, xml_child (element, "terrain", TRUE));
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
}

Action
command_read (const Scenario *scenario, xmlNode *element)
{
  Command command = { .kind = xml_word (element, "kind", command_words, XML_REQUIRED) };

  command.unit = xml_int (element, "unit", 0, G_MAXINT, UNIT_NONE);
  command.hex = xml_hex (element, "hex", &scenario->grid, FALSE);
  command.target = xml_int (element, "target", 0, G_MAXINT, UNIT_NONE);
  command.type = xml_int (element, "type", 0, MAX_TYPES - 1, TYPE_NONE);
  command.order = xml_word (element, "order", order_words, ORDER_NONE);
  command.turns = xml_int (element, "turns", 0, WORLD_MAX_TURN, 0);
  return action_from_command (command);
}
