/* Hexsides and their types, and what a change of the grid does to them and to levels. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/relief.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/scenario/card-map.h"

/* Each hexside faces one of its two hexes in one of the first three directions. */
#define N_SIDES(grid) (grid_size (grid) * N_DIRECTIONS / 2)
#define SIDE_HEX(side) ((side) / (N_DIRECTIONS / 2))
#define SIDE_DIRECTION(side) ((side) % (N_DIRECTIONS / 2))

static int
type_at (const Scenario *scenario, int side)
{
  return scenario_edge_at (scenario, SIDE_HEX (side), SIDE_DIRECTION (side));
}

int
edge_type_with_look (const Scenario *scenario, EdgeLook look)
{
  for (int type = 0; type < (int) scenario_cards (scenario)->edge_types->len; type++)
    if (card_scenario_edge_type (scenario_cards (scenario), type)->look == look)
      return type;
  return EDGE_NONE;
}

int
edit_add_edge_type (Scenario *scenario, EdgeLook look)
{
  GArray *types = scenario_cards (scenario)->edge_types;
  int index = (int) types->len;

  if (index == CARD_MAX_EDGE_TYPES)
    return EDGE_NONE;

  EdgeType type = preset_edge_type (look);

  g_array_append_val (types, type);
  id_assign (types, offsetof (EdgeType, id), index, edge_look_words[look]);
  return index;
}

void
edit_remove_edge_type (Scenario *scenario, int type)
{
  for (int side = 0; side < N_SIDES (&scenario->grid); side++)
    if (type_at (scenario, side) >= type)
      scenario_set_edge (scenario, SIDE_HEX (side), SIDE_DIRECTION (side),
                         type_at (scenario, side) == type ? EDGE_NONE
                                                          : type_at (scenario, side) - 1);
  g_array_remove_index (scenario_cards (scenario)->edge_types, type);
  roads_drop_idle_bridges (scenario);
}

static gboolean
closes (const Scenario *scenario, const EdgeType *type)
{
  for (UnitClass i = 0; type != NULL && i < card_scenario_n_classes (scenario_cards (scenario));
       i++)
    if (type->closed_to[i])
      return TRUE;
  return FALSE;
}

void
edit_set_hexside (Scenario *scenario, HexId hex, Direction direction, int type)
{
  if (scenario_edge_at (scenario, hex, direction) == type)
    return;
  scenario_set_edge (scenario, hex, direction, type);
  if (closes (scenario, scenario_edge_type_at (scenario, hex, direction)))
    roads_bridge_step (scenario, hex, grid_neighbour (&scenario->grid, hex, direction));
  else
    roads_drop_idle_bridges (scenario);
}

int
count_hexsides (const Scenario *scenario, int type)
{
  int count = 0;

  for (int side = 0; side < N_SIDES (&scenario->grid); side++)
    count += type_at (scenario, side) == type;
  return count;
}

void
relief_move (Scenario *scenario, const Scenario *before, const MapShift *move)
{
  scenario_clear_relief (scenario);
  for (HexId hex = 0; hex < grid_size (&move->from); hex++)
    if (move_hex (move, hex) != HEX_NONE && scenario_level_at (before, hex) > 0)
      scenario_set_level (scenario, move_hex (move, hex), scenario_level_at (before, hex));
  for (int side = 0; side < N_SIDES (&move->from); side++)
    {
      HexId hex = move_hex (move, SIDE_HEX (side));

      if (type_at (before, side) != EDGE_NONE && hex != HEX_NONE &&
          grid_neighbour (&move->to, hex, SIDE_DIRECTION (side)) != HEX_NONE)
        scenario_set_edge (scenario, hex, SIDE_DIRECTION (side), type_at (before, side));
    }
}

void
list_relief_losses (const Scenario *scenario,
                    const Scenario *after,
                    const MapShift *move,
                    GStrvBuilder *losses)
{
  int raised = 0;

  for (int type = 0; type < (int) scenario_cards (scenario)->edge_types->len; type++)
    list_hexside_losses (scenario, type,
                         count_hexsides (scenario, type) - count_hexsides (after, type), losses);
  for (HexId hex = 0; hex < grid_size (&move->from); hex++)
    raised += move_hex (move, hex) == HEX_NONE && scenario_level_at (scenario, hex) > 0;
  if (raised > 0)
    add_loss (
        losses,
        ngettext ("%d hex of high ground is lost.", "%d hexes of high ground are lost.", raised),
        raised);
}

/* The type between row @left_row of column @x and row @right_row of the next, if those touch. */
static int
type_between (const Scenario *scenario, int x, int left_row, int right_row)
{
  HexId left = grid_hex (&scenario->grid, (Cell){ x, left_row });
  HexId right = grid_hex (&scenario->grid, (Cell){ x + 1, right_row });
  Direction direction = grid_direction (&scenario->grid, left, right);

  return direction != DIRECTION_NONE ? scenario_edge_at (scenario, left, direction) : EDGE_NONE;
}

static void
set_between (Scenario *scenario, int x, int left_row, int right_row, int type)
{
  HexId left = grid_hex (&scenario->grid, (Cell){ x, left_row });
  HexId right = grid_hex (&scenario->grid, (Cell){ x + 1, right_row });
  Direction direction = grid_direction (&scenario->grid, left, right);

  if (direction != DIRECTION_NONE)
    scenario_set_edge (scenario, left, direction, type);
}

/* Two of a type cancel out. */
static int
odd_one (int a, int b, int c)
{
  if (b == c)
    return a;
  if (a == b || a == c)
    return a == b ? c : b;
  return a != EDGE_NONE ? a : MAX (b, c);
}

/* Hexes of one row or column still touch, and keep the side between them. A side within a row then
 * runs the other way, so a line stays joined only if the sides at both of its ends are switched on
 * or off. Doing that twice restores it. */
void
relief_shift_columns (Scenario *scenario, const Scenario *before)
{
  if (scenario_cards (scenario)->edges->len == 0)
    return;
  for (int x = 0; x + 1 < scenario->grid.width; x++)
    for (int y = 0; y < scenario->grid.height; y++)
      {
        set_between (scenario, x, y, y, type_between (before, x, y, y));
        if (y == 0)
          continue;

        int slanted = MAX (type_between (before, x, y - 1, y), type_between (before, x, y, y - 1));
        int type = odd_one (slanted, type_between (before, x, y - 1, y - 1),
                            type_between (before, x, y, y));

        set_between (scenario, x, y - 1, y, type);
        set_between (scenario, x, y, y - 1, type);
      }
}
