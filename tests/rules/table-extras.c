#include "rules/table-extras.h"

#include <string.h>

#include "systems/cards/scenario/card-xml.h"

CardScenario *
cards_of (const Table *table)
{
  return scenario_cards (table->scenario);
}

TerrainEffects *
terrain_of (const Table *table, char letter)
{
  return &cards_of (table)->effects[scenario_find_terrain (table->scenario, letter)];
}

EdgeType *
add_edges (Table *table, const char *id, const char *hexsides)
{
  GArray *types = cards_of (table)->edge_types;
  EdgeType type = { .id = g_strdup (id), .name = g_strdup (id) };
  g_auto (GStrv) names = g_strsplit_set (hexsides, " /", -1);

  g_array_append_val (types, type);
  for (int i = 0; names[i] != NULL; i += 2)
    {
      HexId hex = hex_of (table, names[i]);
      Direction direction =
          grid_direction (&table->scenario->grid, hex, hex_of (table, names[i + 1]));

      g_assert_cmpint (direction, !=, DIRECTION_NONE);
      scenario_set_edge (table->scenario, hex, direction, (int) types->len - 1);
    }
  return &g_array_index (types, EdgeType, types->len - 1);
}

EdgeType *
add_river (Table *table, const char *hexsides)
{
  EdgeType *river = add_edges (table, "river", hexsides);

  river->closed_to[CLASS_ARMORED] = river->closed_to[CLASS_SOFT] = TRUE;
  return river;
}

RoadTraits *
highway (const Table *table)
{
  RoadTraits *traits = &g_array_index (table->scenario->roads, Road, 0).traits;

  g_strlcpy (traits->id, "highway", sizeof traits->id);
  return traits;
}

void
set_level (Table *table, const char *hex, int level)
{
  scenario_set_level (table->scenario, hex_of (table, hex), level);
}

void
add_area (Table *table, const char *id, AreaKind kind, SideId side, const char *hexes)
{
  Area area = { .id = g_strdup (id),
                .kind = kind,
                .side = side,
                .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)) };

  g_array_append_val (cards_of (table)->areas, area);
  set_area (table, id, hexes);
}

int
add_formation (Table *table, const char *leader, int command)
{
  Formation formation = { .id = g_strdup (leader),
                          .name = g_strdup (leader),
                          .leader = g_strdup (leader),
                          .command = command };

  g_array_append_val (cards_of (table)->formations, formation);
  return (int) cards_of (table)->formations->len - 1;
}

Objective *
objective_at (const Table *table, const char *hex)
{
  return (Objective *) card_scenario_objective_at (cards_of (table), hex_of (table, hex));
}

void
add_events (Table *table, const char *xml)
{
  char *text = g_strconcat ("<events>", xml, "</events>", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (Problems) problems = problems_new ("events");
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = xml_root (document, "events");
  g_autoptr (GError) error = NULL;

  script_read (table->scenario, root);
  xml_report_unread (root);
  problems_check (problems, &error);
  g_assert_no_error (error);
}

void
end_turn (Table *table)
{
  CardState *state = card_game_state (table->game);

  state->had_round = side_bit (GERMAN) | side_bit (US);
  state->deck.cards |= card_set_of (CARD_JOKER);
  deal (table, card_name (CARD_JOKER).text);
}

gboolean
order_reveals (Table *table, const char *text)
{
  SideId side = game_status (table->game).side;
  g_autoptr (GBytes) before = game_checkpoint (table->game);

  order (table, text);
  return game_revealed (before, table->game, side);
}

ShotReport
shot_of (const Table *table, const char *unit, const char *target)
{
  g_autoptr (View) view = game_observe (table->game, SIDE_NONE);

  return card_view_shot (view, unit_of (table, unit), unit_of (table, target));
}

WayStep
way_to (const Table *table, const char *unit, const char *hex)
{
  g_autoptr (View) view = game_observe (table->game, game_status (table->game).side);
  g_autoptr (GArray) ways = card_view_ways (view, unit_of (table, unit));

  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, WayStep, i).cheapest &&
        g_array_index (ways, WayStep, i).hex == hex_of (table, hex))
      return g_array_index (ways, WayStep, i);
  return (WayStep){ 0 };
}
