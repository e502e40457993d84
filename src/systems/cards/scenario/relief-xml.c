/* A battle's hexsides, its levels, and what sets its roads apart. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/card-xml.h"

void
edge_types_read (CardScenario *cards, xmlNode *terrain)
{
  XML_FOREACH (element, terrain, "edge-type")
    {
      if (!scenario_read_has_room (element, cards->edge_types->len, CARD_MAX_EDGE_TYPES))
        continue;

      EdgeType type = { .line = xml_line (element), .id = xml_id (element, "id") };

      type.name = xml_name (element, "name", NULL);
      type.look = xml_word (element, "look", edge_look_words, XML_REQUIRED);
      type.cost = xml_int (element, "cost", 0, CARD_MAX_FACTOR, 0);
      type.cover = xml_int (element, "cover", 0, CARD_MAX_FACTOR, 0);
      closed_to_read (cards, element, type.closed_to);
      scenario_read_check_id (element, type.id, card_scenario_find_edge_type (cards, type.id) >= 0);
      type.ordinal = (int) cards->edge_types->len + 1;
      g_array_append_val (cards->edge_types, type);
    }
}

void
edge_types_write (const CardScenario *cards, XmlWriter *writer)
{
  for (int i = 0; i < (int) cards->edge_types->len; i++)
    {
      const EdgeType *type = card_scenario_edge_type (cards, i);

      xml_open_nth (writer, "edge-type", type->ordinal);
      xml_put (writer, "id", type->id);
      xml_put (writer, "name", type->name);
      xml_put (writer, "look", edge_look_words[type->look]);
      xml_put_int_unless (writer, "cost", type->cost, 0);
      xml_put_int_unless (writer, "cover", type->cover, 0);
      closed_to_write (cards, type->closed_to, writer);
      xml_close (writer);
    }
}

/* A word for each hexside, even if there are spaces round its slash. */
static char **
hexsides_split (const char *text)
{
  g_autoptr (GString) joined = g_string_new (text);

  g_string_replace (joined, " /", "/", 0);
  g_string_replace (joined, "/ ", "/", 0);
  return text_split_at (joined->str, LIST_SEPARATORS);
}

gboolean
hexside_parse (const xmlNode *element, const char *text, const Grid *grid, HexId hexes[2])
{
  g_auto (GStrv) names = g_strsplit (text, "/", 3);

  if (g_strv_length (names) != 2)
    {
      xml_complain (element, _ ("“%s” is not a hexside such as 0301/0401"), text);
      return FALSE;
    }
  hexes[0] = xml_parse_hex (element, g_strstrip (names[0]), grid);
  hexes[1] = xml_parse_hex (element, g_strstrip (names[1]), grid);
  if (hexes[0] == HEX_NONE || hexes[1] == HEX_NONE)
    return FALSE;
  if (grid_direction (grid, hexes[0], hexes[1]) != DIRECTION_NONE)
    return TRUE;
  xml_complain (element, _ ("%s and %s share no hexside"), names[0], names[1]);
  return FALSE;
}

static void
read_edge (Scenario *scenario, xmlNode *element)
{
  g_autofree char *id = xml_string (element, "type", NULL);
  g_autofree char *text = xml_text (element);
  g_auto (GStrv) sides = hexsides_split (text);
  int type = card_scenario_find_edge_type (scenario_cards (scenario), id);

  if (type < 0 && xml_has (element, "type"))
    xml_complain (element, _ ("There is no hexside type “%s”"), id);
  for (int i = 0; sides[i] != NULL; i++)
    {
      HexId hexes[2];

      if (!hexside_parse (element, sides[i], &scenario->grid, hexes) || type < 0)
        continue;

      Direction direction = grid_direction (&scenario->grid, hexes[0], hexes[1]);
      int before = scenario_edge_at (scenario, hexes[0], direction);

      if (before != EDGE_NONE && before != type)
        xml_complain (element, _ ("The hexside %s already has another type"), sides[i]);
      scenario_set_edge (scenario, hexes[0], direction, type);
    }
}

static void
read_level_row (Scenario *scenario, xmlNode *element, int y)
{
  g_autofree char *text = xml_text (element);
  int x = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (g_ascii_isdigit (*c))
      {
        if (x < scenario->grid.width)
          scenario_set_level (scenario, grid_hex (&scenario->grid, (Cell){ x, y }), *c - '0');
        x++;
      }
    else if (strchr (" " LIST_SEPARATORS, *c) == NULL)
      {
        xml_complain (element, _ ("A level is a digit from 0 to 9"));
        return;
      }
  if (x != scenario->grid.width)
    xml_complain (element, _ ("This row needs a level for each column: %d, not %d"),
                  scenario->grid.width, x);
}

static void
read_levels (Scenario *scenario, xmlNode *parent)
{
  int rows = 0;

  XML_FOREACH (element, parent, "row")
    {
      if (rows < scenario->grid.height)
        read_level_row (scenario, element, rows);
      else
        xml_skip (element);
      rows++;
    }
  if (parent != NULL && rows != scenario->grid.height)
    xml_complain (parent, _ ("The map needs a <row> for each row: %d, not %d"),
                  scenario->grid.height, rows);
}

static void
read_road_traits (Scenario *scenario, xmlNode *map)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint road = 0;

  XML_FOREACH (element, map, "road")
    {
      RoadTraits *traits = &g_array_index (scenario->roads, Road, road++).traits;
      g_autofree char *id = xml_has (element, "id") ? xml_id (element, "id") : g_strdup ("");

      g_strlcpy (traits->id, id, sizeof traits->id);
      scenario_read_check_id (element, id, !g_hash_table_add (ids, traits->id));
      traits->look = xml_word (element, "look", road_look_words, ROAD_PAVED);
      traits->bridges = xml_flag (element, "bridges");
    }
}

void
relief_read (Scenario *scenario, xmlNode *map)
{
  read_road_traits (scenario, map);
  XML_FOREACH (element, map, "edge")
    read_edge (scenario, element);
  read_levels (scenario, xml_child (map, "levels", FALSE));
}

/* Column by column, with the lower-numbered hex first. */
static char *
list_hexsides (const Scenario *scenario, int type)
{
  static const Direction onward[] = { 3, 1, 2 }; /* south, north-east and south-east */
  const Grid *grid = &scenario->grid;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < grid_size (grid); i++)
    for (guint j = 0; j < G_N_ELEMENTS (onward); j++)
      {
        HexId hex = grid_hex (grid, (Cell){ i / grid->height, i % grid->height });

        if (scenario_edge_at (scenario, hex, onward[j]) == type)
          g_string_append_printf (text, "%s/%s ", grid_name (grid, hex).text,
                                  grid_name (grid, grid_neighbour (grid, hex, onward[j])).text);
      }
  return g_string_free (text, FALSE);
}

static void
write_levels (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "levels");
  for (int y = 0; y < scenario->grid.height; y++)
    {
      g_autoptr (GString) digits = g_string_new (NULL);

      for (int x = 0; x < scenario->grid.width; x++)
        g_string_append_printf (
            digits, "%d ",
            scenario_level_at (scenario, grid_hex (&scenario->grid, (Cell){ x, y })));
      xml_open_nth (writer, "row", y + 1 - scenario->rows_added);
      xml_put_line (writer, digits->str);
      xml_close (writer);
    }
  xml_close (writer);
}

void
relief_write (const Scenario *scenario, XmlWriter *writer)
{
  const CardScenario *cards = scenario_cards (scenario);

  for (int type = 0; type < (int) cards->edge_types->len; type++)
    {
      g_autofree char *sides = list_hexsides (scenario, type);

      if (sides[0] == '\0')
        continue;
      xml_open_keyed (writer, "edge", card_scenario_edge_type (cards, type)->id);
      xml_put (writer, "type", card_scenario_edge_type (cards, type)->id);
      xml_put_text (writer, sides);
      xml_close (writer);
    }
  if (scenario_has_levels (scenario))
    write_levels (scenario, writer);
}
