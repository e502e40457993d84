#include "editor/cells.h"
#include "editor/edit.h"
#include "editor/names.h"

void
edit_paint (Scenario *scenario, Cell centre, int radius, int type)
{
  g_autoptr (GArray) hexes = cell_brush (&scenario->grid, centre, radius);

  for (guint i = 0; i < hexes->len; i++)
    scenario->terrain[g_array_index (hexes, HexId, i)] = type;
}

void
edit_fill (Scenario *scenario, HexId hex, int type)
{
  g_autofree HexId *pending = g_new (HexId, grid_size (&scenario->grid));
  int old = scenario->terrain[hex];
  int count = 0;

  if (old == type)
    return;
  scenario->terrain[hex] = type;
  pending[count++] = hex;
  while (count > 0)
    {
      HexId from = pending[--count];

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = grid_neighbour (&scenario->grid, from, direction);

          if (next != HEX_NONE && scenario->terrain[next] == old)
            {
              scenario->terrain[next] = type;
              pending[count++] = next;
            }
        }
    }
}

void
edit_name_place (Scenario *scenario, HexId hex, const char *name)
{
  GArray *places = scenario->places;
  guint index = 0;

  while (index < places->len && g_array_index (places, Place, index).hex != hex)
    index++;
  if (index == places->len)
    g_array_append_val (places, ((Place){ .hex = hex }));
  text_replace (&g_array_index (places, Place, index).name, name);
  if (text_is_blank (name))
    g_array_remove_index (places, index);
}

int
terrain_with_look (const Scenario *scenario, Look look)
{
  for (int type = 0; type < (int) scenario->terrain_types->len; type++)
    if (g_array_index (scenario->terrain_types, TerrainType, type).look == look)
      return type;
  return -1;
}
