#include "systems/cards/ai/routes.h"

#include <string.h>

#include "systems/cards/ai/situation.h"
#include "systems/cards/rules/ground.h"

G_STATIC_ASSERT (2 * CARD_MAX_UNITS <= G_MAXUINT8 + 1);

static gboolean
can_stand_in (const Board *board, const Gait *gait, HexId hex)
{
  return board->hexes[hex].open[gait->side][gait->unit_class] || board->hexes[hex].bridges != 0;
}

/* A hex that is closed itself can still be approached: no way leads through it, since none leads
 * out of it. */
static void
find_arrivals (const CardState *state, const Gait *gait)
{
  const Board *board = state->board;

  memset (gait->arrivals, STEP_CLOSED, (gsize) board->n_hexes * N_DIRECTIONS);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      StepCosts costs = ground_costs (state, gait->side, gait->unit_class, hex);

      for (Direction way = 0; can_stand_in (board, gait, hex) && way < N_DIRECTIONS; way++)
        {
          HexId next = board->hexes[hex].neighbours[way];
          guint8 *arrival = &gait->arrivals[next * N_DIRECTIONS + direction_opposite (way)];

          if (costs.of[way] != STEP_CLOSED)
            *arrival = (guint8) MIN (costs.of[way], gait->move);
          else if (next != hex && !can_stand_in (board, gait, next))
            *arrival = 1;
        }
    }
}

void
routes_spread (const Routes *routes, const Gait *gait, gint16 *distances)
{
  const Board *board = routes->board;
  gint16 queue[CARD_MAX_HEXES]; /* a ring, in which no hex is twice */
  guint8 queued[CARD_MAX_HEXES];
  guint tail = 0;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      queued[hex] = distances[hex] != ROUTE_NONE;
      if (queued[hex])
        queue[tail++] = (gint16) hex;
    }
  for (guint head = 0; head != tail; head++)
    {
      HexId hex = queue[head % CARD_MAX_HEXES];

      queued[hex] = FALSE;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          int cost = gait->arrivals[hex * N_DIRECTIONS + direction];
          gint16 next = board->hexes[hex].neighbours[direction];

          if (cost == STEP_CLOSED || distances[hex] + cost >= distances[next])
            continue;
          distances[next] = (gint16) (distances[hex] + cost);
          if (!queued[next])
            queue[tail++ % CARD_MAX_HEXES] = next;
          queued[next] = TRUE;
        }
    }
}

/* Closes the areas that would lose @gait's side the game, and flags those that would reward it. */
static void
mark_areas (const Routes *routes, const Gait *gait, guint8 *rewarding)
{
  const Board *board = routes->board;

  for (int i = 0; i < board->n_events; i++)
    {
      if ((routes->areas[gait->side] & board->events[i].bit) == 0)
        continue;

      const GArray *hexes = board->events[i].area->hexes;
      int stake = stake_of_event (board, i, gait->side);

      for (guint j = 0; j < hexes->len; j++)
        {
          gsize hex = g_array_index (hexes, HexId, j);

          rewarding[hex] |= stake > 0;
          if (stake <= -STAKE_GAME)
            memset (&gait->arrivals[hex * N_DIRECTIONS], STEP_CLOSED, N_DIRECTIONS);
        }
    }
}

static gboolean
is_goal (const Board *board, SideId side, int goal, HexId hex, const guint8 *rewarding)
{
  if (goal < board->n_objectives)
    return board->hexes[hex].objective == goal;
  return goal == board->n_objectives ? board->hexes[hex].exit[side] : rewarding[hex];
}

static void
measure (const Routes *routes, const CardState *state, const Gait *gait)
{
  const Board *board = routes->board;
  g_autofree guint8 *rewarding = g_new0 (guint8, board->n_hexes);
  g_autofree gint16 *distances = g_new (gint16, board->n_hexes);

  find_arrivals (state, gait);
  mark_areas (routes, gait, rewarding);
  for (int goal = 0; goal < routes->n_goals; goal++)
    {
      for (HexId hex = 0; hex < board->n_hexes; hex++)
        distances[hex] = is_goal (board, gait->side, goal, hex, rewarding) ? 0 : ROUTE_NONE;
      routes_spread (routes, gait, distances);
      for (HexId hex = 0; hex < board->n_hexes; hex++)
        gait->distances[(gsize) hex * routes->n_goals + goal] = distances[hex];
    }
}

static guint8
find_gait (Routes *routes, SideId side, const BoardUnit *type)
{
  gsize n_hexes = routes->board->n_hexes;
  int move = MAX (1, type->move);

  for (int i = 0; i < routes->n_gaits; i++)
    if (routes->gaits[i].side == side && routes->gaits[i].unit_class == type->unit_class &&
        routes->gaits[i].move == move)
      return (guint8) i;
  routes->gaits[routes->n_gaits] =
      (Gait){ side, type->unit_class, move, g_new (guint8, n_hexes * N_DIRECTIONS),
              g_new (gint16, n_hexes * routes->n_goals) };
  return (guint8) routes->n_gaits++;
}

Routes *
routes_new (const Board *board)
{
  Routes *routes = g_new0 (Routes, 1);
  g_autofree CardState *start = state_new (board);

  routes->board = board_ref (board);
  routes->scale = stakes_scale (board);
  routes->n_goals = board->n_objectives + (board->extended ? 2 : 1);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      routes->full_powers[board->units[unit].side] +=
          unit_power (board, unit, board->units[unit].n_steps);
      routes->gait_of[unit] = find_gait (routes, board->units[unit].side, &board->units[unit]);
      routes->attacking_gait_of[unit] = find_gait (routes, board->attacker, &board->units[unit]);
    }
  state_init (start, board, 0);
  for (int i = 0; i < routes->n_gaits; i++)
    measure (routes, start, &routes->gaits[i]);
  return routes;
}

void
routes_update (Routes *routes, const CardState *state)
{
  if (!state->board->extended)
    return;

  const EventMask areas[CARD_SIDES] = { stakes_of_areas (state, 0), stakes_of_areas (state, 1) };
  gsize size = state->n_cuts * sizeof (Cut);

  if (state->n_cuts == routes->n_cuts && memcmp (routes->cuts, state_cuts (state), size) == 0 &&
      memcmp (routes->areas, areas, sizeof areas) == 0)
    return;
  routes->revision++;
  routes->n_cuts = state->n_cuts;
  memcpy (routes->cuts, state_cuts (state), size);
  memcpy (routes->areas, areas, sizeof areas);
  for (int i = 0; i < routes->n_gaits; i++)
    measure (routes, state, &routes->gaits[i]);
}

void
routes_free (Routes *routes)
{
  for (int i = 0; i < routes->n_gaits; i++)
    {
      g_free (routes->gaits[i].arrivals);
      g_free (routes->gaits[i].distances);
    }
  board_unref (routes->board);
  g_free (routes);
}
