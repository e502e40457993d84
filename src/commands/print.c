/* What several commands print. */
#include <stdio.h>

#include "commands/commands.h"

void
print_object (JsonObject *object)
{
  g_autofree char *text = object_to_text (object);

  puts (text);
}

void
print_array (JsonArray *array)
{
  g_autoptr (JsonNode) node = json_node_init_array (json_node_alloc (), array);
  g_autofree char *text = json_to_string (node, FALSE);

  puts (text);
}

void
print_map (const Scenario *scenario, PrintTerrain print_terrain)
{
  const Grid *grid = &scenario->grid;

  printf ("\nMap: %d x %d hexes, %s to %s\n", grid->width, grid->height, grid_name (grid, 0).text,
          grid_name (grid, grid_size (grid) - 1).text);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    printf ("%s%c%s", hex % grid->width == 0 ? "  " : "",
            scenario_terrain_at (scenario, hex)->letter, (hex + 1) % grid->width == 0 ? "\n" : " ");
  putchar ('\n');
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      const TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);

      printf ("  %c %-12s", type->letter, type->id);
      if (print_terrain != NULL)
        print_terrain (scenario, (int) i);
      putchar ('\n');
    }
}
