#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"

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

  preset_add_terrain (scenario, MAX (g_bit_nth_lsf (free_looks, -1), 0));

  TerrainType *type = &g_array_index (types, TerrainType, index);
  for (const char *spare = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+=";
       letter_taken[(guchar) type->letter]; spare++)
    type->letter = *spare;
  id_assign (types, offsetof (TerrainType, id), index, type->id);
  return index;
}

void
edit_remove_terrain (Scenario *scenario, int type)
{
  TerrainEffects *effects = scenario_cards (scenario)->effects;

  if (scenario->terrain_types->len == 1)
    return;
  g_array_remove_index (scenario->terrain_types, type);
  memmove (&effects[type], &effects[type + 1],
           (scenario->terrain_types->len - type) * sizeof *effects);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (scenario->terrain[hex] >= type)
      scenario->terrain[hex] = scenario->terrain[hex] == type ? 0 : scenario->terrain[hex] - 1;
}
