#include "systems/cards/scenario/card-map.h"

#include <string.h>

#include "base/sight.h"

/* Each hex keeps its first three sides, as their type plus 1. Both arrays end at their last byte
 * that was ever set, so a map that has none of either costs nothing. */
#define OWN_SIDES (N_DIRECTIONS / 2)

static int
byte_at (const GByteArray *bytes, guint index)
{
  return index < bytes->len ? bytes->data[index] : 0;
}

static void
set_byte (GByteArray *bytes, guint index, int value)
{
  guint length = bytes->len;

  if (index >= length)
    memset (g_byte_array_set_size (bytes, index + 1)->data + length, 0, index + 1 - length);
  bytes->data[index] = (guint8) value;
}

static guint
edge_index (const Grid *grid, HexId hex, Direction direction)
{
  if (direction < OWN_SIDES)
    return hex * OWN_SIDES + direction;
  return grid_neighbour (grid, hex, direction) * OWN_SIDES + direction_opposite (direction);
}

int
scenario_edge_at (const Scenario *scenario, HexId hex, Direction direction)
{
  const GByteArray *edges = scenario_cards (scenario)->edges;

  if (edges->len == 0 || grid_neighbour (&scenario->grid, hex, direction) == HEX_NONE)
    return EDGE_NONE;
  return byte_at (edges, edge_index (&scenario->grid, hex, direction)) - 1;
}

const EdgeType *
scenario_edge_type_at (const Scenario *scenario, HexId hex, Direction direction)
{
  int type = scenario_edge_at (scenario, hex, direction);

  return type != EDGE_NONE ? card_scenario_edge_type (scenario_cards (scenario), type) : NULL;
}

void
scenario_set_edge (Scenario *scenario, HexId hex, Direction direction, int type)
{
  g_assert (grid_neighbour (&scenario->grid, hex, direction) != HEX_NONE);
  set_byte (scenario_cards (scenario)->edges, edge_index (&scenario->grid, hex, direction),
            type + 1);
}

int
scenario_level_at (const Scenario *scenario, HexId hex)
{
  return byte_at (scenario_cards (scenario)->levels, hex);
}

void
scenario_set_level (Scenario *scenario, HexId hex, int level)
{
  set_byte (scenario_cards (scenario)->levels, hex, level);
}

gboolean
scenario_has_levels (const Scenario *scenario)
{
  const GByteArray *levels = scenario_cards (scenario)->levels;

  for (guint i = 0; i < levels->len; i++)
    if (levels->data[i] != 0)
      return TRUE;
  return FALSE;
}

void
scenario_clear_relief (Scenario *scenario)
{
  g_byte_array_set_size (scenario_cards (scenario)->edges, 0);
  g_byte_array_set_size (scenario_cards (scenario)->levels, 0);
}

guint8 *
scenario_sight_heights (const Scenario *scenario)
{
  guint8 *heights = g_new (guint8, grid_size (&scenario->grid));

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    heights[hex] =
        sight_height (scenario_level_at (scenario, hex), terrain_effects_at (scenario, hex)->rough);
  return heights;
}

guint8 *
scenario_bridge_links (const Scenario *scenario)
{
  guint8 *links = g_new0 (guint8, grid_size (&scenario->grid));

  for (int road = 0; road < (int) scenario->roads->len; road++)
    if (scenario_road (scenario, road)->traits.bridges)
      road_add_links (scenario_road (scenario, road), &scenario->grid, links);
  return links;
}

gboolean
scenario_step_is_barred (const Scenario *scenario,
                         UnitClass unit_class,
                         HexId hex,
                         Direction direction)
{
  const EdgeType *edge = scenario_edge_type_at (scenario, hex, direction);
  HexId next = grid_neighbour (&scenario->grid, hex, direction);

  return (edge != NULL && edge->closed_to[unit_class]) ||
         (next != HEX_NONE && terrain_effects_at (scenario, next)->closed_to[unit_class]);
}
