/* The frontier: the unexplored hexes that touch known ones, in order. Few hexes change between two
 * surveys, so only those and their neighbours are looked at again. */
#include "systems/conquest/ai/conquest-ai-private.h"

/* Where @hex is in the frontier, or would be. */
static guint
find_place (const GArray *frontier, HexId hex)
{
  guint low = 0;
  guint high = frontier->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (frontier, Frontier, middle).hex < hex)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static TypeMask
known_beside (const ConquestAi *self, HexId hex)
{
  TypeMask beside = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      int terrain = self->side_state->terrain[self->tables->neighbours[hex][direction]];

      beside |= terrain != TERRAIN_UNKNOWN ? TYPE_BIT (terrain) : 0;
    }
  return beside;
}

static void
survey_hex (ConquestAi *self, HexId hex)
{
  gboolean unknown = self->side_state->terrain[hex] == TERRAIN_UNKNOWN;
  Frontier entry = { hex, unknown ? known_beside (self, hex) : 0 };
  guint place = find_place (self->frontier, hex);
  gboolean listed =
      place < self->frontier->len && g_array_index (self->frontier, Frontier, place).hex == hex;

  if (listed && entry.beside != 0)
    g_array_index (self->frontier, Frontier, place) = entry;
  else if (listed)
    g_array_remove_index (self->frontier, place);
  else if (entry.beside != 0)
    g_array_insert_val (self->frontier, place, entry);
}

static void
survey_change (ConquestAi *self, HexId hex)
{
  self->surveyed[hex] = self->side_state->terrain[hex];
  if (world_tables_is_inside (self->tables, hex))
    survey_hex (self, hex);
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = self->tables->neighbours[hex][direction];

      if (world_tables_is_inside (self->tables, next) &&
          self->side_state->terrain[next] == TERRAIN_UNKNOWN)
        survey_hex (self, next);
    }
}

void
survey_frontier (ConquestAi *self)
{
  const guint8 *terrain = self->side_state->terrain;
  int size = self->tables->size;
  int width = self->tables->grid.width;

  if (self->surveyed == NULL)
    {
      self->surveyed = memset (g_malloc (size), TERRAIN_UNKNOWN, size);
      g_array_set_size (self->frontier, 0);
    }
  for (HexId start = 0; start < size; start += width)
    if (memcmp (&self->surveyed[start], &terrain[start], width) != 0)
      for (HexId hex = start; hex < start + width; hex++)
        if (self->surveyed[hex] != terrain[hex])
          survey_change (self, hex);
}
