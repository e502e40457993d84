/* A battle's terrain types, grid and domains. Under the conquest rules the period decides those. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/scenario/card-xml.h"

#define MAX_FIRST_NUMBER 999

static const char *const stagger_words[] = { "even", "odd", NULL };

static char
read_letter (const Scenario *scenario, xmlNode *element)
{
  g_autofree char *letter = xml_string (element, "letter", NULL);

  if (!xml_has (element, "letter"))
    return '\0';
  if (strlen (letter) != 1 || !g_ascii_isgraph (letter[0]))
    {
      xml_complain (element, _ ("“%s” is not a single ASCII letter or sign"), letter);
      return '\0';
    }
  if (scenario_find_terrain (scenario, letter[0]) >= 0)
    xml_complain (element, _ ("The letter “%s” already stands for another terrain type"), letter);
  return letter[0];
}

static void
read_terrain_type (Scenario *scenario, xmlNode *element)
{
  TerrainType type = { .line = xml_line (element), .id = xml_id (element, "id") };
  TerrainEffects *effects = &scenario_cards (scenario)->effects[scenario->terrain_types->len];

  type.name = xml_name (element, "name", NULL);
  type.letter = read_letter (scenario, element);
  type.look = xml_word (element, "look", look_words, XML_REQUIRED);
  effects->cover = xml_int (element, "cover", 0, CARD_MAX_FACTOR, 0);
  effects->range_bonus = xml_int (element, "range-bonus", 0, CARD_MAX_FACTOR, 0);
  effects->rough = xml_flag (element, "rough");
  effects->conceals = xml_flag (element, "conceals");
  closed_to_read (scenario_cards (scenario), element, effects->closed_to);
  extra_costs_read (scenario_cards (scenario), element, effects->extra_cost);
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    scenario_read_check_id (
        element, type.id,
        g_str_equal (g_array_index (scenario->terrain_types, TerrainType, i).id, type.id));
  type.ordinal = (int) scenario->terrain_types->len + 1;
  g_array_append_val (scenario->terrain_types, type);
}

/* FALSE if the map's size is unknown, so that no hex name can be checked. */
static gboolean
read_grid (Grid *grid, xmlNode *map)
{
  grid->orientation = GRID_COLUMNS;
  grid->width =
      xml_int (map, "columns", 1, CARD_MAX_MAP, xml_has (map, "columns") ? 0 : XML_REQUIRED);
  grid->height = xml_int (map, "rows", 1, CARD_MAX_MAP, xml_has (map, "rows") ? 0 : XML_REQUIRED);
  grid->first_column = xml_int (map, "first-column", 0, MAX_FIRST_NUMBER, 1);
  grid->first_row = xml_int (map, "first-row", 0, MAX_FIRST_NUMBER, 1);
  grid->stagger = xml_word (map, "high-columns", stagger_words, STAGGER_EVEN);
  return xml_has (map, "columns") && xml_has (map, "rows") && grid_size (grid) > 0;
}

static void
read_domains (Scenario *scenario, xmlNode *parent)
{
  XML_FOREACH (element, parent, "domain")
    {
      if (!scenario_read_has_room (element, scenario->domains->len, MAX_DOMAINS))
        continue;

      Domain domain = { .id = xml_id (element, "id") };

      domain.name = xml_name (element, "name", NULL);
      scenario_read_check_id (element, domain.id, scenario_find_domain (scenario, domain.id) >= 0);
      domain.ordinal = (int) scenario->domains->len + 1;
      g_array_append_val (scenario->domains, domain);
    }
}

gboolean
card_ground_read (Scenario *scenario, xmlNode *root)
{
  xmlNode *terrain = xml_child (root, "terrain", TRUE);
  xmlNode *map = xml_child (root, "map", TRUE);

  classes_read (scenario_cards (scenario), xml_child (root, "classes", FALSE));
  edge_types_read (scenario_cards (scenario), terrain);
  XML_FOREACH (type, terrain, "type")
    if (scenario_read_has_room (type, scenario->terrain_types->len, MAX_TERRAIN_TYPES))
      read_terrain_type (scenario, type);
  if (!read_grid (&scenario->grid, map))
    return FALSE;
  scenario_read_map (scenario, map);
  relief_read (scenario, map);
  read_domains (scenario, xml_child (root, "domains", FALSE));
  return TRUE;
}

static void
write_terrain_type (const Scenario *scenario, guint index, XmlWriter *writer)
{
  const CardScenario *cards = scenario_cards (scenario);
  const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, index);
  const TerrainEffects *effects = &cards->effects[index];
  const char letter[] = { type->letter, '\0' };

  xml_open_nth (writer, "type", type->ordinal);
  xml_put (writer, "id", type->id);
  xml_put (writer, "name", type->name);
  xml_put (writer, "letter", letter);
  xml_put (writer, "look", look_words[type->look]);
  xml_put_int_unless (writer, "cover", effects->cover, 0);
  xml_put_int_unless (writer, "range-bonus", effects->range_bonus, 0);
  xml_put_flag (writer, "rough", effects->rough);
  xml_put_flag (writer, "conceals", effects->conceals);
  closed_to_write (cards, effects->closed_to, writer);
  extra_costs_write (cards, effects->extra_cost, writer);
  xml_close (writer);
}

static void
write_domains (const Scenario *scenario, XmlWriter *writer)
{
  if (scenario->domains->len == 0)
    return;

  xml_open (writer, "domains");
  for (guint i = 0; i < scenario->domains->len; i++)
    {
      const Domain *domain = &g_array_index (scenario->domains, Domain, i);

      xml_open_nth (writer, "domain", domain->ordinal);
      xml_put (writer, "id", domain->id);
      xml_put (writer, "name", domain->name);
      xml_close (writer);
    }
  xml_close (writer);
}

void
card_ground_write (const Scenario *scenario, XmlWriter *writer)
{
  const Grid *grid = &scenario->grid;

  classes_write (scenario_cards (scenario), writer);
  xml_open (writer, "terrain");
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    write_terrain_type (scenario, i, writer);
  edge_types_write (scenario_cards (scenario), writer);
  xml_close (writer);

  scenario_open_map (scenario, writer);
  xml_put_int (writer, "first-column", grid->first_column);
  xml_put_int (writer, "first-row", grid->first_row);
  xml_put (writer, "high-columns", stagger_words[grid->stagger]);
  scenario_fill_map (scenario, " ", writer);
  relief_write (scenario, writer);
  xml_close (writer);
  write_domains (scenario, writer);
}
