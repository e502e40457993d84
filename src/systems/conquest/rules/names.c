/* Names are in the tables that states and views share, so a game that changes one takes a copy. */
#include "systems/conquest/rules/names.h"

#include "core/scenario/text.h"
#include "systems/conquest/rules/map-xml.h"
#include "systems/conquest/scenario/xml-values.h"

/* No side's state may be shared. */
static void
own_tables (Conquest *game)
{
  g_autoptr (WorldTables) old = game->tables;

  game->tables = world_tables_copy (old);
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    {
      SideState *side_state = conquest_side_state (game, side);

      world_tables_unref (side_state->tables);
      side_state->tables = world_tables_ref (game->tables);
    }
}

/* The first number, after the scenario's, that no unit has and nobody remembers one having. */
static guint
free_number (const Conquest *game)
{
  /* Each is marked one place up, to leave a place for NAME_NONE. */
  g_autofree guint8 *used = g_new0 (guint8, game->tables->names->len + 2);
  guint number = game->tables->n_scenario_names;

  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    {
      const SideState *side_state = conquest_side_state (game, side);

      UNIT_FOREACH (id, side_state)
        used[side_state_get (side_state, id)->name + 1] = TRUE;
      for (guint i = 0; i < side_state->seen_units->len; i++)
        used[g_array_index (side_state->seen_units, SeenUnit, i).name + 1] = TRUE;
    }
  while (used[number + 1])
    number++;
  return number;
}

/* Others learn the name when they next see the unit. */
static void
name_unit (Conquest *game, Unit *unit, const char *text)
{
  unit->name = NAME_NONE;
  if (text[0] == '\0')
    return;

  guint number = free_number (game);

  own_tables (game);
  if (number == game->tables->names->len)
    g_ptr_array_add (game->tables->names, NULL);
  g_free (game->tables->names->pdata[number]);
  game->tables->names->pdata[number] = g_strdup (text);
  unit->name = (int) number;
}

static void
name_side (WorldTables *tables, SideId side, const char *text)
{
  g_free (tables->side_names[side]);
  tables->side_names[side] = text[0] != '\0' ? g_strdup (text) : NULL;
}

void
name_give (Conquest *game, SideState *side_state, const Command *command)
{
  g_autofree char *text = text_fold (command->text);

  if (command->kind == COMMAND_NAME_UNIT)
    name_unit (game, side_state_get (side_state, command->unit), text);
  else if (command->kind == COMMAND_NAME_GROUP)
    g_strlcpy (side_state->group_names[command->amount], text, GIVEN_NAME_SIZE);
  else
    {
      own_tables (game);
      name_side (game->tables, side_state->side, text);
    }
}

void
side_names_take (Game *past, const Game *game)
{
  Conquest *taker = (Conquest *) past;
  const WorldTables *tables = ((const Conquest *) game)->tables;

  for (SideId side = 0; side < tables->n_sides; side++)
    if (g_strcmp0 (taker->tables->side_names[side], tables->side_names[side]) != 0)
      {
        conquest_unshare (taker);
        own_tables (taker);
        name_side (taker->tables, side,
                   tables->side_names[side] != NULL ? tables->side_names[side] : "");
      }
}

void
side_names_write (const WorldTables *tables, XmlWriter *writer)
{
  for (SideId side = 0; side < tables->n_sides; side++)
    if (tables->side_names[side] != NULL)
      {
        xml_open (writer, "side-name");
        xml_put_owner (writer, "side", tables->scenario, side);
        xml_put (writer, "text", tables->side_names[side]);
        xml_close (writer);
      }
}

void
side_names_read (WorldTables *tables, xmlNode *parent)
{
  for (SideId side = 0; side < tables->n_sides; side++)
    name_side (tables, side, "");
  XML_FOREACH (element, parent, "side-name")
    {
      SideId side = xml_owner (element, "side", tables->scenario);
      g_autofree char *text = xml_name (element, "text", NULL);

      if (state_require (element, side != SIDE_NONE))
        name_side (tables, side, text);
    }
}

void
given_names_write (const WorldTables *tables, XmlWriter *writer)
{
  for (guint i = tables->n_scenario_names; i < tables->names->len; i++)
    {
      xml_open (writer, "unit-name");
      xml_put (writer, "text", tables->names->pdata[i]);
      xml_close (writer);
    }
  side_names_write (tables, writer);
}

void
given_names_read (Conquest *game, xmlNode *parent)
{
  own_tables (game);
  g_ptr_array_set_size (game->tables->names, (int) game->tables->n_scenario_names);
  XML_FOREACH (element, parent, "unit-name")
    g_ptr_array_add (game->tables->names, xml_name (element, "text", NULL));
  side_names_read (game->tables, parent);
}

void
group_names_write (const SideState *side_state, XmlWriter *writer)
{
  for (int group = 1; group <= MAX_GROUPS; group++)
    if (side_state->group_names[group][0] != '\0')
      {
        xml_open (writer, "group");
        xml_put_int (writer, "number", group);
        xml_put (writer, "name", side_state->group_names[group]);
        xml_close (writer);
      }
}

void
group_names_read (SideState *side_state, xmlNode *parent)
{
  XML_FOREACH (element, parent, "group")
    {
      int group = xml_int (element, "number", 1, MAX_GROUPS, XML_REQUIRED);
      g_autofree char *name = xml_name (element, "name", NULL);

      if (state_require (element, strlen (name) < GIVEN_NAME_SIZE))
        g_strlcpy (side_state->group_names[group], name, GIVEN_NAME_SIZE);
    }
}
