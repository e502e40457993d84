/* Writes what every scenario has, in canonical form. */
#include "scenario/xml-parts.h"

static gboolean
is_blank (const char *text)
{
  while (*text != '\0' && (guchar) *text <= ' ')
    text++;
  return *text == '\0';
}

static void
write_texts (const Scenario *scenario, XmlWriter *writer)
{
  g_auto (GStrv) paragraphs = g_strsplit (scenario->briefing, "\n", -1);

  xml_put_element (writer, "title", scenario->title);
  if (!is_blank (scenario->summary))
    xml_put_element (writer, "summary", scenario->summary);
  if (!is_blank (scenario->author))
    xml_put_element (writer, "author", scenario->author);
  if (is_blank (scenario->briefing))
    return;

  xml_open (writer, "briefing");
  for (int i = 0; paragraphs[i] != NULL; i++)
    if (!is_blank (paragraphs[i]))
      xml_put_element (writer, "p", paragraphs[i]);
  xml_close (writer);
}

static void
write_sides (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "sides");
  for (SideId id = 0; id < (int) scenario->sides->len; id++)
    {
      const Side *side = scenario_side (scenario, id);
      g_autofree char *color = g_strdup_printf ("#%06x", side->color);

      xml_open (writer, "side");
      xml_put (writer, "id", side->id);
      xml_put (writer, "name", side->name);
      xml_put (writer, "color", color);
      if (scenario->rules == RULES_CARDS)
        xml_put (writer, "cards", card_color_words[id != scenario->cards.black_side]);
      xml_close (writer);
    }
  xml_close (writer);
}

static void
write_terrain_type (const TerrainType *type, XmlWriter *writer)
{
  const char letter[] = { type->letter, '\0' };
  g_autoptr (GString) closed = g_string_new (NULL);

  for (UnitClass unit_class = 0; unit_class < N_CLASSES; unit_class++)
    if (type->closed_to[unit_class])
      g_string_append_printf (closed, " %s", unit_class_words[unit_class]);

  xml_open (writer, "type");
  xml_put (writer, "id", type->id);
  xml_put (writer, "name", type->name);
  xml_put (writer, "letter", letter);
  xml_put (writer, "look", look_words[type->look]);
  xml_put_int_unless (writer, "cover", type->cover, 0);
  xml_put_int_unless (writer, "range-bonus", type->range_bonus, 0);
  xml_put_flag (writer, "rough", type->rough);
  xml_put_flag (writer, "conceals", type->conceals);
  if (closed->len > 0)
    xml_put (writer, "closed-to", closed->str);
  xml_close (writer);
}

static void
write_row (const Scenario *scenario, int y, XmlWriter *writer)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (int x = 0; x < scenario->grid.width; x++)
    {
      g_string_append_c (
          letters,
          scenario_terrain_at (scenario, grid_hex (&scenario->grid, (Cell){ x, y }))->letter);
      if (scenario->rules == RULES_CARDS)
        g_string_append_c (letters, ' ');
    }
  xml_open (writer, "row");
  xml_put_line (writer, letters->str);
  xml_close (writer);
}

static void
write_road (const Road *road, const Grid *grid, XmlWriter *writer)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < road->hexes->len; i++)
    g_string_append_printf (names, "%s ",
                            grid_name (grid, g_array_index (road->hexes, HexId, i)).text);

  xml_open (writer, "road");
  if (road->from != DIRECTION_NONE)
    xml_put (writer, "from", grid_direction_words (grid)[road->from]);
  if (road->to != DIRECTION_NONE)
    xml_put (writer, "to", grid_direction_words (grid)[road->to]);
  xml_put_text (writer, names->str);
  xml_close (writer);
}

static void
write_map (const Scenario *scenario, XmlWriter *writer)
{
  const Grid *grid = &scenario->grid;

  xml_open (writer, "map");
  xml_put_int (writer, "columns", grid->width);
  xml_put_int (writer, "rows", grid->height);
  if (scenario->rules == RULES_CARDS)
    {
      xml_put_int (writer, "first-column", grid->first_column);
      xml_put_int (writer, "first-row", grid->first_row);
      xml_put (writer, "high-columns", stagger_words[grid->stagger]);
    }
  xml_put_flag (writer, "known", scenario->world.terrain_known);
  xml_put_flag (writer, "open-edges", scenario->world.open_edges);
  for (int y = 0; y < grid->height; y++)
    write_row (scenario, y, writer);
  for (guint i = 0; i < scenario->roads->len; i++)
    write_road (&g_array_index (scenario->roads, Road, i), grid, writer);
  for (guint i = 0; i < scenario->places->len; i++)
    {
      const Place *place = &g_array_index (scenario->places, Place, i);

      xml_open (writer, "place");
      xml_put_hex (writer, "hex", grid, place->hex);
      xml_put (writer, "name", place->name);
      xml_close (writer);
    }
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

      xml_open (writer, "domain");
      xml_put (writer, "id", domain->id);
      xml_put (writer, "name", domain->name);
      xml_close (writer);
    }
  xml_close (writer);
}

static void
write_variants (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "variants");
  for (Variant variant = 0; variant < N_VARIANTS; variant++)
    {
      const VariantInfo *info = variant_info (variant);

      if (scenario->rules == RULES_CARDS || variant == VARIANT_FOG)
        xml_put (writer, info->key, info->words[scenario->variants[variant] - info->first]);
    }
  xml_close (writer);
}

static void
write_battle (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "terrain");
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    write_terrain_type (&g_array_index (scenario->terrain_types, TerrainType, i), writer);
  xml_close (writer);
  write_map (scenario, writer);
  write_domains (scenario, writer);
  card_scenario_write (scenario, writer);
}

void
scenario_write (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "scenario");
  xml_put_int (writer, "format", SCENARIO_FORMAT);
  xml_put (writer, "rules", rules_words[scenario->rules]);
  xml_put_flag (writer, "translatable", scenario->translatable);
  write_texts (scenario, writer);
  write_sides (scenario, writer);
  if (scenario->rules == RULES_CARDS)
    write_battle (scenario, writer);
  else
    {
      period_write (scenario, writer);
      write_map (scenario, writer);
      world_write (scenario, writer);
    }
  write_variants (scenario, writer);
  xml_close (writer);
}

GBytes *
scenario_format (const Scenario *scenario)
{
  XmlWriter *writer = xml_writer_new ();

  scenario_write (scenario, writer);
  return xml_writer_finish (writer);
}
