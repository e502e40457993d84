/* A traveler's part in a voyage or an attack: see "Journeys" in docs/conquest-rules.md. */
#include "systems/conquest/rules/journeys.h"

#include "systems/conquest/rules/engine.h"

/* In turns without headway: as a rule, and in the queue behind a siege or a defile. */
#define USUAL_PATIENCE 3
#define QUEUE_PATIENCE 12
/* Within this many hexes, a unit that its friends keep from its goal has arrived. */
#define CROWD_RADIUS 4
/* A ship may have to shift once for each passenger that it lands. */
#define MAX_PASSES 12

static gboolean
is_hostile (const PublicState *public_state, const SideState *side_state, const SeenUnit *other)
{
  return other != NULL && side_may_attack (public_state, side_state->side, other->side);
}

gboolean
journey_is_over (const PublicState *public_state, const SideState *side_state, Unit *unit)
{
  Order *order = &unit->order;
  gboolean hostile =
      order->kind == ORDER_ATTACK &&
      is_hostile (public_state, side_state, side_state_seen_unit (side_state, order->hex));

  order->contested |= hostile;
  if (unit_ferry (side_state, unit) != NULL || order->resupplying)
    return FALSE;
  return order->hex == unit->hex || (order->contested && !hostile);
}

/* Fighting */

/* On the way it picks only the fights that it is likelier to win, unless one bars its way. */
static Wish
choose_fight (const PublicState *public_state, const SideState *side_state, Unit *unit, HexId ahead)
{
  Wish wish = WISH_WAIT;
  int best = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = side_state->tables->neighbours[unit->hex][direction];
      const SeenUnit *other = hex != HEX_NONE ? side_state_seen_unit (side_state, hex) : NULL;
      StepKind step = is_hostile (public_state, side_state, other)
                          ? step_plan (side_state, public_state, unit, hex).kind
                          : STEP_CLOSED;
      gboolean wanted = hex == unit->order.hex || hex == ahead;

      if (step == STEP_NO_AMMUNITION && wanted && best == 0)
        wish = wish_wake (CAUSE_SUPPLIES);
      if (step != STEP_ATTACK)
        continue;

      Odds odds = odds_against (side_state, unit, other);
      int chance = odds.hit + odds.capture;
      gboolean tempting =
          other->side != SIDE_NONE && chance >= odds.counter && !odds.fatal_failure &&
          !side_state->tables->period->self_destruct[unit->type] &&
          (odds.capture > 0 || world_tables_is_mobile (side_state->tables, other->type));
      int worth = hex == unit->order.hex ? 1000 : chance;

      if (chance > 0 && (wanted || tempting) && worth > best)
        {
          wish = wish_step (hex);
          best = worth;
        }
    }
  if (best > 0)
    unit->order.waited = 0;
  return wish;
}

static gboolean
is_waiting (Wish wish)
{
  return wish.hex == HEX_NONE && wish.wake == CAUSE_NONE;
}

/* Marching */

/* What to do when no step leads nearer to the goal. */
static Wish
halt (const SideState *side_state, const Unit *unit, HexId ahead)
{
  const Order *order = &unit->order;
  const Unit *friend = ahead != HEX_NONE ? side_state_top (side_state, ahead) : NULL;
  gboolean near = grid_distance (&side_state->tables->grid, unit->hex, order->hex) <= CROWD_RADIUS;
  gboolean queues = (friend != NULL && order_is_journey (friend->order.kind)) ||
                    (order->contested && friend != NULL);

  if (near && !queues)
    return wish_wake (order->contested ? CAUSE_BLOCKED : CAUSE_DONE);
  if (unit->steps > 0 ||
      order->waited < (order->contested || (queues && !near) ? QUEUE_PATIENCE : USUAL_PATIENCE))
    return WISH_WAIT;
  return wish_wake (near && !order->contested ? CAUSE_DONE : CAUSE_BLOCKED);
}

/* @known is the journey_walk() to @goal, which is the journey's own or the quay of its ship. With
 * no way over known ground, it tries the unexplored. */
static Wish
march (const PublicState *public_state, const TravelTimes *known, Unit *unit, HexId goal)
{
  const SideState *side_state = known->side_state;
  g_autoptr (TravelTimes) hoped = known->times[unit->hex] == TIME_NEVER && !known->hopeful
                                      ? travel_times_to (side_state, unit->type, TRUE, unit, goal)
                                      : NULL;
  const TravelTimes *walk = hoped != NULL ? hoped : known;

  if (walk->times[unit->hex] == TIME_NEVER)
    return wish_wake (CAUSE_BLOCKED);

  HexId ahead = travel_times_next (walk, unit->hex);
  HexId step = travel_times_free_step (walk, public_state, walk->times[unit->hex]);
  Wish fight = unit->order.kind == ORDER_ATTACK
                   ? choose_fight (public_state, side_state, unit, ahead)
                   : WISH_WAIT;

  if (!is_waiting (fight))
    return fight;
  if (step != HEX_NONE || goal != unit->order.hex)
    return wish_step (step);
  return halt (side_state, unit, ahead);
}

/* By sea */

static Wish
go_ashore (const PublicState *public_state, SideState *side_state, Unit *unit, const Unit *ship)
{
  const Unit *port = side_state_unit (side_state, ship->carrier);

  unit->order.waited = 0;
  unit->order.target = UNIT_NONE;
  if (order_is_shipping (ship->order.kind) && !ship->order.landing)
    return WISH_WAIT;

  g_autoptr (TravelTimes) walk =
      travel_times_to (side_state, unit->type, FALSE, unit, unit->order.hex);

  if (walk->times[unit->hex] == TIME_NEVER)
    {
      booking_keep_carrier (side_state, unit);
      return WISH_WAIT;
    }

  HexId beach = travel_times_free_step (walk, public_state, TIME_NEVER);

  if (port != NULL && unit_has_room (side_state, port, unit->type) &&
      (beach == HEX_NONE || unit->hex == unit->order.hex))
    return wish_board (port);
  if (beach == HEX_NONE && unit->hex == unit->order.hex)
    return wish_wake (CAUSE_BLOCKED);
  if (beach != HEX_NONE || unit->order.kind != ORDER_ATTACK)
    return wish_step (beach);
  /* It storms a beach only once the ship has had a turn to look for another. */
  return ship->order.waited > 0 || !ship->order.landing
             ? choose_fight (public_state, side_state, unit, travel_times_next (walk, unit->hex))
             : WISH_WAIT;
}

static Wish
find_ship (const PublicState *public_state,
           SideState *side_state,
           const TravelTimes *walk,
           Unit *unit)
{
  HexId quay = booking_make (side_state, unit);
  const Unit *ship = side_state_unit (side_state, unit->order.target);

  if (quay == HEX_NONE)
    return march (public_state, walk, unit, unit->order.hex);
  unit->order.waited = 0;
  if (ship != NULL && ship->hex == unit->hex)
    return wish_board (ship);
  if (ship != NULL && step_plan (side_state, public_state, unit, ship->hex).kind == STEP_BOARD)
    return wish_step (ship->hex);
  if (quay == unit->hex)
    return WISH_WAIT;

  g_autoptr (TravelTimes) to_quay = journey_walk (side_state, unit, quay);

  return march (public_state, to_quay, unit, quay);
}

Wish
journey_wish (const PublicState *public_state, SideState *side_state, Unit *unit)
{
  const Unit *ship = unit_ferry (side_state, unit);

  unit->order.needs_ship = FALSE;
  if (ship != NULL)
    return go_ashore (public_state, side_state, unit, ship);

  g_autoptr (TravelTimes) walk = journey_walk (side_state, unit, unit->order.hex);

  unit->order.needs_ship = journey_needs_ship (walk, unit->order.hex);
  if (unit->order.needs_ship)
    return find_ship (public_state, side_state, walk, unit);
  unit->order.target = UNIT_NONE;
  return march (public_state, walk, unit, unit->order.hex);
}

/* Taking turns */

/* Runs the journeys of @ship and those who are or will be aboard it, or for UNIT_NONE all. TRUE if
 * that got any further. */
static gboolean
run_once (Conquest *game, SideState *side_state, UnitId ship)
{
  gboolean further = FALSE;

  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);

      if ((!order_is_journey (unit->order.kind) && !order_is_shipping (unit->order.kind)) ||
          (ship != UNIT_NONE && id != ship && unit->carrier != ship && unit->order.target != ship))
        continue;

      Unit before = *unit;

      if (ship == UNIT_NONE)
        ferry_cast_off (side_state, unit);
      order_run (game, id);
      unit = side_state_unit (side_state, id);
      further |= unit == NULL || memcmp (unit, &before, sizeof before) != 0;
    }
  return further;
}

static void
run_all (Conquest *game, SideState *side_state, UnitId ship)
{
  for (int pass = 0; pass < MAX_PASSES; pass++)
    if (!run_once (game, side_state, ship))
      return;
}

void
journeys_run (Conquest *game, SideState *side_state)
{
  run_all (game, side_state, UNIT_NONE);
}

void
journeys_run_with (Conquest *game, UnitId id)
{
  SideState *side_state = conquest_owner (game, id);
  const Unit *unit = side_state_unit (side_state, id);

  if (unit == NULL)
    return;

  UnitId ship = unit_ferry (side_state, unit) != NULL ? unit->carrier : unit->order.target;

  if (ship != UNIT_NONE || order_is_shipping (unit->order.kind))
    run_all (game, side_state, ship != UNIT_NONE ? ship : id);
}
