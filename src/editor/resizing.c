#include "config.h"

#include "editor/resizing.h"

#include <glib/gi18n-lib.h>

/* The row or column at @from, of @before, would go to @to, of @after. -1 if it is lost. */
static int
move_within_edges (int from, int to, int before, int after)
{
  if (from == 0 || from == before - 1)
    return from == 0 ? 0 : after - 1;
  return to > 0 && to < after - 1 ? to : -1;
}

HexId
move_hex (const MapShift *move, HexId hex)
{
  if (hex == HEX_NONE)
    return HEX_NONE;

  Cell from = grid_cell (&move->from, hex);
  Cell to = { from.x + move->shift.x, from.y + move->shift.y };
  if (move->to.orientation == GRID_COLUMNS)
    return grid_hex (&move->to, to);

  /* On a map in rows, the first and last stay at the edges, as do those columns unless it wraps.
   * Its stagger is fixed too, so when the rows shift by an odd number, every other row goes one hex
   * east to keep its neighbours. */
  if (move->to.wraps && (to.x < 0 || to.x >= move->to.width))
    return HEX_NONE;
  to.x += move->shift.y % 2 != 0 && from.y % 2 != 0 && from.y != move->from.height - 1;
  to.y = move_within_edges (from.y, to.y, move->from.height, move->to.height);
  if (!move->to.wraps)
    to.x = move_within_edges (from.x, to.x, move->from.width, move->to.width);
  return grid_hex (&move->to, to);
}

void
move_elements (GArray *array, gsize offset, const MapShift *move)
{
  for (guint i = array->len; i-- > 0;)
    {
      HexId *hex =
          G_STRUCT_MEMBER_P (array->data, (gsize) i * g_array_get_element_size (array) + offset);

      *hex = move_hex (move, *hex);
      if (*hex == HEX_NONE)
        g_array_remove_index (array, i);
    }
}

void
move_terrain (Scenario *scenario, const MapShift *move, int open)
{
  g_autofree guint8 *old = scenario->terrain;

  scenario->grid = move->to;
  scenario->rows_added += move->shift.y;
  scenario->terrain = g_new (guint8, grid_size (&move->to));
  memset (scenario->terrain, open, grid_size (&move->to));
  for (HexId hex = 0; hex < grid_size (&move->from); hex++)
    if (move_hex (move, hex) != HEX_NONE)
      scenario->terrain[move_hex (move, hex)] = old[hex];
  move_elements (scenario->places, offsetof (Place, hex), move);
}

void
list_map_losses (const Scenario *scenario, const MapShift *move, int open, GStrvBuilder *losses)
{
  g_autofree guint8 *links = scenario_road_links (scenario);
  int painted = 0;
  int paved = 0;

  for (guint i = 0; i < scenario->places->len; i++)
    {
      const Place *place = &g_array_index (scenario->places, Place, i);

      if (move_hex (move, place->hex) == HEX_NONE)
        add_loss (losses, _ ("The place name “%s” is lost."), place->name);
    }
  for (HexId hex = 0; hex < grid_size (&move->from); hex++)
    {
      gboolean lost = move_hex (move, hex) == HEX_NONE;

      painted += lost && scenario->terrain[hex] != open;
      paved += (lost || move->drops_roads) && links[hex] != 0;
    }
  if (painted > 0)
    add_loss (losses,
              ngettext ("%d hex of painted terrain is lost.",
                        "%d hexes of painted terrain are lost.", painted),
              painted);
  if (paved > 0)
    add_loss (losses, ngettext ("%d hex of road is lost.", "%d hexes of road are lost.", paved),
              paved);
}
