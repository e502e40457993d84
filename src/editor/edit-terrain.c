#include "editor/cells.h"
#include "editor/edit.h"
#include "editor/names.h"
#include "editor/presets.h"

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

int
edit_add_terrain (Scenario *scenario)
{
  GArray *types = scenario->terrain_types;
  gboolean letter_taken[G_MAXUINT8 + 1] = { FALSE };
  gulong free_looks = (1 << N_LOOKS) - 1;
  int index = (int) types->len;

  if (index == MAX_TERRAIN_TYPES)
    return -1;
  for (int i = 0; i < index; i++)
    {
      letter_taken[(guchar) g_array_index (types, TerrainType, i).letter] = TRUE;
      free_looks &= ~(1ul << g_array_index (types, TerrainType, i).look);
    }

  TerrainType type = preset_terrain (MAX (g_bit_nth_lsf (free_looks, -1), 0));
  for (const char *spare = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+=";
       letter_taken[(guchar) type.letter]; spare++)
    type.letter = *spare;
  g_array_append_val (types, type);
  id_assign (types, offsetof (TerrainType, id), index, type.id);
  return index;
}

void
edit_remove_terrain (Scenario *scenario, int type)
{
  if (scenario->terrain_types->len == 1)
    return;
  g_array_remove_index (scenario->terrain_types, type);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (scenario->terrain[hex] >= type)
      scenario->terrain[hex] = scenario->terrain[hex] == type ? 0 : scenario->terrain[hex] - 1;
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
