/* A battle as the own part of a scenario. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/scenario/card-xml.h"

static const char *const color_words[] = { "black", "red", NULL };

static void
init (Scenario *scenario)
{
  card_scenario_init (scenario_cards (scenario));
}

static void
copy (Scenario *to, const Scenario *from)
{
  card_scenario_copy (scenario_cards (to), scenario_cards (from));
}

static void
clear (Scenario *scenario)
{
  card_scenario_clear (scenario_cards (scenario));
}

static void
read_sides (Scenario *scenario, xmlNode *parent)
{
  SideId side = 0;
  int black_sides = 0;

  XML_FOREACH (element, parent, "side")
    {
      if (side < CARD_SIDES && xml_word (element, "cards", color_words, XML_REQUIRED) == 0)
        {
          scenario_cards (scenario)->black_side = side;
          black_sides++;
        }
      if (side < CARD_SIDES)
        scenario_cards (scenario)->side_points[side] =
            xml_int (element, "points", 1, CARD_MAX_SIDE_POINTS, 1);
      side++;
    }
  if (scenario->sides->len != CARD_SIDES || black_sides != 1)
    xml_complain (
        parent, _ ("The card rules need two sides, one with the black cards and one with the red"));
}

static void
write_side (const Scenario *scenario, SideId side, XmlWriter *writer)
{
  xml_put (writer, "cards", color_words[side != scenario_cards (scenario)->black_side]);
  xml_put_int_unless (writer, "points", scenario_cards (scenario)->side_points[side], 1);
}

/* All the hexsides of a type are written as one element. */
static char *
key_of (const Scenario *scenario G_GNUC_UNUSED, xmlNode *element)
{
  return g_str_equal (element->name, "edge") ? xml_string (element, "type", "") : NULL;
}

const ScenarioPart card_part = {
  .size = sizeof (CardScenario),
  .max_sides = CARD_SIDES,
  .variants = card_variants,
  .read = card_scenario_read,
  .write = card_scenario_write,
  .init = init,
  .copy = copy,
  .clear = clear,
  .read_sides = read_sides,
  .write_side = write_side,
  .write_texts = card_texts_write,
  .key_of = key_of,
  .needs_format = card_scenario_file_format,
};
