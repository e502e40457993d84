/* The search walks the unit about in a copy of the state, and asks the same rules as the list of
 * choices does. It changes only what those read: the unit's hex, its activity and the round. */
#include "systems/cards/rules/ways.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/choices.h"

/* How things stand at a waypoint. */
typedef struct
{
  Activity activity;
  Round round;
  int rival; /* the index of an earlier waypoint in the same hex, or -1 */
} Progress;

typedef struct
{
  const CardState *origin;
  CardState *state;
  UnitId unit;
  GArray *waypoints;
  GArray *progress;
  int *latest; /* for each hex, the index of its last waypoint plus 1 */
} Search;

static WayStep *
waypoint (const Search *search, int index)
{
  return &g_array_index (search->waypoints, WayStep, index);
}

static const Progress *
progress (const Search *search, int index)
{
  return &g_array_index (search->progress, Progress, index);
}

/* At the waypoint with this index, or for -1 where the unit really is. */
static void
stand_at (Search *search, int index)
{
  const CardState *origin = search->origin;
  UnitState *mover = &search->state->units[search->unit];

  if (mover->activity.partner != 0)
    search->state->units[mover->activity.partner - 1].activity =
        origin->units[mover->activity.partner - 1].activity;
  mover->piece.hex =
      (gint16) (index >= 0 ? waypoint (search, index)->hex : origin->units[search->unit].piece.hex);
  mover->activity =
      index >= 0 ? progress (search, index)->activity : origin->units[search->unit].activity;
  search->state->round = index >= 0 ? progress (search, index)->round : origin->round;
}

static gboolean
is_as_good (const Progress *a, const Progress *b)
{
  return a->round.points_left >= b->round.points_left && a->activity.spent <= b->activity.spent &&
         a->activity.waived == b->activity.waived &&
         a->activity.surcharged >= b->activity.surcharged &&
         (!b->activity.on_road || (a->activity.on_road && a->activity.moves <= b->activity.moves));
}

static gboolean
is_cheaper (const WayStep *a, const WayStep *b)
{
  if (a->points != b->points)
    return a->points < b->points;
  if (a->waived != b->waived)
    return b->waived;
  return a->cost != b->cost ? a->cost < b->cost : a->off_road < b->off_road;
}

static void
keep (Search *search, WayStep way, Progress made)
{
  made.rival = search->latest[way.hex] - 1;
  for (int i = made.rival; i >= 0; i = progress (search, i)->rival)
    if (is_as_good (progress (search, i), &made) && !is_cheaper (&way, waypoint (search, i)))
      return;

  way.cheapest = TRUE;
  for (int i = made.rival; i >= 0; i = progress (search, i)->rival)
    if (waypoint (search, i)->cheapest)
      {
        way.cheapest = is_cheaper (&way, waypoint (search, i));
        waypoint (search, i)->cheapest = !way.cheapest;
      }
  g_array_append_val (search->waypoints, way);
  g_array_append_val (search->progress, made);
  search->latest[way.hex] = (int) search->waypoints->len;
}

static void
try_step (Search *search, int before, HexId to)
{
  CardState *state = search->state;
  UnitId unit = search->unit;
  CardAction action = action_at (ACTION_MOVE, unit, to);
  WayStep way = before >= 0 ? *waypoint (search, before) : (WayStep){ 0 };

  stand_at (search, before);

  Payment payment = activation_payment (state, &action);

  way.hex = to;
  way.before = before;
  way.steps++;
  way.off_road += !ground_is_road (state, state->units[unit].piece.hex, to);
  way.points += payment.points;
  way.waived |= payment.waived;
  way.cost += movement_step_cost (state, unit, state->units[unit].piece.hex, to);
  way.halts = movement_in_zone (state, state->side, to);
  activation_pay_step (state, unit, to, payment.points, payment.waived);
  state->units[unit].activity.halted = (guint8) way.halts;
  keep (search, way, (Progress){ state->units[unit].activity, state->round, -1 });
}

static void
go_on (Search *search, int index)
{
  const CardState *state = search->state;
  UnitId unit = search->unit;

  stand_at (search, index);
  if (!activation_is_fresh (state, unit))
    return;

  const gint16 *neighbours = state->board->hexes[state->units[unit].piece.hex].neighbours;
  guint headings = activation_headings (state, unit, activation_budget (state, unit));

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if ((headings >> direction & 1) &&
        neighbours[direction] != search->origin->units[unit].piece.hex)
      try_step (search, index, neighbours[direction]);
}

static void
set_out (Search *search)
{
  const CardState *origin = search->origin;
  g_autofree CardAction *first = g_new (CardAction, origin->board->max_choices);
  int count = origin->phase == PHASE_ROUND ? choices_list_unit (origin, search->unit, first) : 0;

  for (int i = 0; i < count; i++)
    if (first[i].kind == ACTION_MOVE)
      try_step (search, -1, first[i].hex);
}

GArray *
ways_find (const CardState *state, UnitId unit)
{
  g_autofree CardState *copy = state_new (state->board);
  g_autofree int *latest = g_new0 (int, state->board->n_hexes);
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (Progress));
  Search search = { state, copy, unit, g_array_new (FALSE, FALSE, sizeof (WayStep)), made, latest };

  state_copy (copy, state);
  set_out (&search);
  for (int i = 0; i < (int) search.waypoints->len; i++)
    go_on (&search, i);
  return search.waypoints;
}
