/* Production, supply lines, consumption and starvation. */
#include "systems/conquest/rules/engine.h"

/* Sets @lines to the hexes that a line of at most @length reaches from @start, nearest first. */
static void
trace_lines (Conquest *game, SideId side, HexId start, int length, GArray *lines)
{
  guint8 *visited = game->scratch.visited;
  Sightline line = { start, 0 };

  g_array_set_size (lines, 0);
  g_array_append_val (lines, line);
  visited[start] = TRUE;
  for (guint i = 0; i < lines->len && (int) g_array_index (lines, Sightline, i).distance < length;
       i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        Sightline from = g_array_index (lines, Sightline, i);
        HexId hex = game->tables->neighbours[from.hex][direction];

        if (!world_tables_is_inside (game->tables, hex) || visited[hex] ||
            (game->tops[hex] != UNIT_NONE &&
             sides_at_war (&game->public_state, side, unit_side (game->tops[hex]))))
          continue;
        visited[hex] = TRUE;
        line = (Sightline){ hex, from.distance + 1 };
        g_array_append_val (lines, line);
      }
  for (guint i = 0; i < lines->len; i++)
    visited[g_array_index (lines, Sightline, i).hex] = FALSE;
}

static int
yield (Conquest *game, const Unit *unit, int resource)
{
  const Period *period = game->tables->period;
  int hundredths = unit_scale (period, unit,
                               period->produce[resource][unit->type] *
                                   period->productivity[game->terrain[unit->hex]][unit->type]);

  return hundredths / 100 + roll (game, hundredths % 100, 100);
}

/* What a giver keeps for itself. Stock runs from large stores to small, and from places that
 * produce it; any other giver parts only with what it could not keep anyway. */
static int
reserve (const WorldTables *tables, int resource, int giver, int taker)
{
  const Period *period = tables->period;
  int room = period->storage[resource][giver];
  int need = MAX (3 * period->consume[resource][giver],
                  2 * period->speed[giver] * period->to_move[resource][giver]);

  if (room > period->storage[resource][taker] ||
      (!world_tables_is_mobile (tables, giver) &&
       period->produce[resource][giver] > period->produce[resource][taker]))
    return MIN (need, room);
  return room;
}

/* Returns what is left of @stock. */
static int
share (SideState *side_state, const Unit *giver, int resource, int stock, Sightline line)
{
  const Period *period = side_state->tables->period;
  Unit *top = side_state_top (side_state, line.hex);

  for (Unit *taker = top; taker != NULL && stock > 0;
       taker = side_state_walk (side_state, top, taker))
    {
      int room = period->storage[resource][taker->type] - taker->supplies[resource];

      if (room <= 0 || taker == giver ||
          period->in_length[resource][taker->type] < (int) line.distance)
        continue;

      int gift = MIN (
          room, MAX (0, stock - reserve (side_state->tables, resource, giver->type, taker->type)));

      taker->supplies[resource] = (gint16) (taker->supplies[resource] + gift);
      stock -= gift;
    }
  return stock;
}

static void
supply_resource (Conquest *game, SideState *side_state, int resource)
{
  const Period *period = game->tables->period;
  GArray *lines = game->scratch.discs[DISC_EFFECT];
  int longest = -1;

  for (int type = 0; type < game->tables->n_types; type++)
    longest = MAX (longest, MIN (period->in_length[resource][type], G_MAXUINT8));
  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);
      int stock = unit->supplies[resource] +
                  (period->produce[resource][unit->type] > 0 ? yield (game, unit, resource) : 0);
      int length = MIN (period->out_length[resource][unit->type], longest);

      if (length == 0 && (unit->cargo != UNIT_NONE || unit->carrier != UNIT_NONE))
        stock = share (side_state, unit, resource, stock, (Sightline){ unit->hex, 0 });
      else if (length > 0 && stock > 0)
        {
          trace_lines (game, side_state->side, unit->hex, length, lines);
          for (guint i = 0; i < lines->len; i++)
            stock = share (side_state, unit, resource, stock, g_array_index (lines, Sightline, i));
        }
      unit->supplies[resource] = (gint16) MIN (stock, period->storage[resource][unit->type]);
    }
}

void
run_supply (Conquest *game, SideState *side_state)
{
  for (int resource = 0; resource < game->tables->n_resources; resource++)
    supply_resource (game, side_state, resource);
}

/* Whether the unit is left without something that it consumes. */
static gboolean
consume (const WorldTables *tables, Unit *unit)
{
  const Period *period = tables->period;
  gboolean starving = FALSE;

  for (int resource = 0; resource < tables->n_resources; resource++)
    {
      int need = period->consume[resource][unit->type];
      int owed = MAX (0, need - unit->steps * period->to_move[resource][unit->type]);

      unit->supplies[resource] = (gint16) MAX (0, unit->supplies[resource] - owed);
      starving |= need > 0 && unit->supplies[resource] == 0;
    }
  return starving;
}

void
run_upkeep (Conquest *game, SideState *side_state)
{
  const Period *period = game->tables->period;

  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);
      gboolean carried = unit->carrier != UNIT_NONE;
      gboolean starving =
          (!carried || period->consume_as_occupant[unit->type]) && consume (game->tables, unit);

      unit->steps = 0;
      if (starving && !carried && !roll (game, period->survival[unit->type], 100))
        unit_destroy (game, unit, CAUSE_SUPPLIES, NULL);
    }
}
