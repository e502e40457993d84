/* A ship's part in taking troops over the sea: see "Over the sea" in docs/conquest-rules.md. Its
 * passengers go ashore by their own journeys, once it is `landing`. */
#include "systems/conquest/rules/endurance.h"
#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/journeys.h"

/* In turns: for more passengers, once it has one, and for a way to a beach. */
#define LOADING_PATIENCE 4
#define LANDING_PATIENCE 6
/* Steps of marching, by which a beach may be worse than the best and still be used. */
#define BEACH_SLACK 3
/* A ferry leaves awake units where they are if an enemy is within this many hexes. */
#define DANGER_RANGE 3
/* In hexes. Empty ships make way for a loaded one that is stuck so near. */
#define JAM_RANGE 4

/* A ship that was called takes only travelers ashore. */
static gboolean
is_to_land (const WorldTables *tables, const Unit *ship, const Unit *occupant)
{
  return type_ferries (tables, ship->type, occupant->type) &&
         (ship->order.kind != ORDER_FETCH || order_is_journey (occupant->order.kind));
}

static const Unit *
next_to_land (const SideState *side_state, const Unit *ship)
{
  CARGO_FOREACH (occupant, side_state, ship)
    if (is_to_land (side_state->tables, ship, occupant))
      return occupant;
  return NULL;
}

void
ferry_take_order (SideState *side_state, Unit *ship)
{
  Order *order = &ship->order;
  const Unit *passenger = ship_first_passenger (side_state, ship);

  if (passenger == NULL)
    return;

  gboolean lands = order_is_journey (order->kind) &&
                   side_state_is_open (side_state, order->hex, passenger->type);

  if (!lands && order->kind != ORDER_LAND && order->kind != ORDER_FERRY)
    return;
  CARGO_FOREACH (occupant, side_state, ship)
    if (type_ferries (side_state->tables, ship->type, occupant->type))
      side_state_get (side_state, occupant->id)->order =
          lands ? order_make (order->kind, order->hex) : ORDER_RESTING;
  order->kind = lands ? ORDER_LAND : order->kind;
  order->back = ship->hex;
  order->outbound = order->kind == ORDER_LAND;
  order->waited = order->kind == ORDER_FERRY ? LOADING_PATIENCE : 0;
}

/* Loading */

void
ferry_cast_off (const SideState *side_state, Unit *ship)
{
  const Unit *passenger = ferry_is_collecting (ship) ? next_to_land (side_state, ship) : NULL;
  Order *order = &ship->order;

  if (passenger == NULL ||
      (order->waited < LOADING_PATIENCE &&
       (ferry_is_expecting (side_state, ship) ||
        (order->kind == ORDER_FERRY && unit_has_room (side_state, ship, passenger->type)))))
    return;
  order->outbound = TRUE;
  order->waited = 0;
}

static gboolean
is_in_danger (const PublicState *public_state, const SideState *side_state, HexId hex)
{
  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *other = &g_array_index (side_state->seen_units, SeenUnit, i);

      if (other->sighting.contact == CONTACT_SEEN &&
          world_tables_is_mobile (side_state->tables, other->type) &&
          sides_at_war (public_state, side_state->side, other->side) &&
          grid_distance (&side_state->tables->grid, hex, other->sighting.hex) <= DANGER_RANGE)
        return TRUE;
    }
  return FALSE;
}

static void
invite_idle_troops (SideState *side_state, const Unit *ship)
{
  const WorldTables *tables = side_state->tables;

  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);
      const Unit *carrier = side_state_unit (side_state, unit->carrier);

      if (unit->order.kind == ORDER_NONE && unit->work_left == 0 &&
          type_ferries (tables, ship->type, unit->type) &&
          (carrier == NULL || !world_tables_is_mobile (tables, carrier->type)) &&
          grid_distance (&tables->grid, unit->hex, ship->hex) <= 1 &&
          ferry_has_berth (side_state, ship, unit->type))
        {
          unit->order = order_make (ORDER_VOYAGE, ship->order.hex);
          unit->order.target = ship->id;
        }
    }
}

static Wish
refuel (const PublicState *public_state, const SideState *side_state, const Unit *ship)
{
  if (ship->carrier != UNIT_NONE || ship->moves <= 0)
    return WISH_WAIT;

  HexId hex = way_first_step (side_state, public_state, ship, GOAL_HOME, HEX_NONE);

  return hex != HEX_NONE ? wish_step (hex) : wish_wake (CAUSE_SUPPLIES);
}

static const Unit *
find_stuck_ship (const SideState *side_state, const Unit *near)
{
  UNIT_FOREACH (id, side_state)
    {
      const Unit *ship = side_state_get (side_state, id);

      if (ship->order.outbound && !ship->order.landing && ship->order.waited > 0 &&
          grid_distance (&side_state->tables->grid, ship->hex, near->hex) <= JAM_RANGE)
        return ship;
    }
  return NULL;
}

/* Ships cannot pass each other in a strait, so it backs out. */
static Wish
make_way (const PublicState *public_state,
          const SideState *side_state,
          const Unit *ship,
          const Unit *stuck)
{
  const WorldTables *tables = side_state->tables;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = tables->neighbours[ship->hex][direction];

      if (step_plan (side_state, public_state, ship, hex).kind == STEP_MOVE &&
          grid_distance (&tables->grid, hex, stuck->hex) >
              grid_distance (&tables->grid, ship->hex, stuck->hex))
        return wish_step (hex);
    }
  return WISH_WAIT;
}

static Wish
collect (const PublicState *public_state, SideState *side_state, Unit *ship)
{
  Order *order = &ship->order;

  if (next_to_land (side_state, ship) == NULL)
    {
      gboolean expecting = ferry_is_expecting (side_state, ship);

      order->resupplying = !expecting && endurance_is_limited (side_state->tables, ship) &&
                           endurance_is_half_empty (side_state->tables, ship);
      if (order->kind == ORDER_FETCH && !expecting)
        order->hex = HEX_NONE;
      order->waited = 0;
    }
  else
    order->resupplying = FALSE;

  const Unit *stuck = ship->carrier == UNIT_NONE ? find_stuck_ship (side_state, ship) : NULL;

  if (stuck != NULL)
    return make_way (public_state, side_state, ship, stuck);
  if (order->resupplying)
    return refuel (public_state, side_state, ship);
  if (order->kind == ORDER_FERRY && ship->hex == order->back &&
      !is_in_danger (public_state, side_state, ship->hex))
    invite_idle_troops (side_state, ship);
  if (ship->hex == order->back || ship->moves <= 0)
    return WISH_WAIT;

  g_autoptr (TravelTimes) sail = travel_times_to (side_state, ship->type, TRUE, ship, order->back);

  return sail->times[ship->hex] != TIME_NEVER
             ? wish_step (travel_times_free_step (sail, public_state, sail->times[ship->hex]))
             : wish_wake (CAUSE_BLOCKED);
}

/* Landing */

static Wish
give_up (Conquest *game, SideState *side_state, const Unit *ship)
{
  CARGO_FOREACH (occupant, side_state, ship)
    if (is_to_land (side_state->tables, ship, occupant))
      order_wake (game, side_state_get (side_state, occupant->id), CAUSE_BLOCKED);
  return wish_wake (CAUSE_BLOCKED);
}

/* Those who were going somewhere on this land go on there. */
static void
send_ashore (SideState *side_state, const Crossing *crossing, const Unit *ship)
{
  CARGO_FOREACH (occupant, side_state, ship)
    if (ship->order.kind != ORDER_FETCH && is_to_land (side_state->tables, ship, occupant) &&
        (!order_is_journey (occupant->order.kind) ||
         crossing->march->times[occupant->order.hex] == TIME_NEVER))
      side_state_get (side_state, occupant->id)->order = order_make (ORDER_VOYAGE, ship->order.hex);
}

/* Open water next to the ship from which a free beach is in reach, or HEX_NONE. */
static HexId
find_better_berth (const Crossing *crossing, const Unit *ship)
{
  const SideState *side_state = crossing->march->side_state;
  const int *times = crossing->march->times;
  int limit = times[crossing_beach (crossing, ship->hex, FALSE)] +
              BEACH_SLACK * travel_times_pace (crossing->march);
  HexId best = HEX_NONE;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId berth = side_state->tables->neighbours[ship->hex][direction];
      HexId beach = side_state_is_open (side_state, berth, ship->type) &&
                            side_state->marks[berth] == UNIT_NONE
                        ? crossing_beach (crossing, berth, TRUE)
                        : HEX_NONE;

      if (beach != HEX_NONE && times[beach] < limit)
        {
          best = berth;
          limit = times[beach];
        }
    }
  return best;
}

static Wish
lie_off_beach (Conquest *game, SideState *side_state, const Crossing *crossing, Unit *ship)
{
  const Unit *passenger = next_to_land (side_state, ship);

  send_ashore (side_state, crossing, ship);
  if (crossing_beach (crossing, ship->hex, TRUE) != HEX_NONE)
    return WISH_WAIT;

  HexId berth = find_better_berth (crossing, ship);

  if (berth != HEX_NONE)
    return wish_step (ship->moves > 0 ? berth : HEX_NONE);

  gboolean held =
      side_state_seen_unit (side_state, crossing_beach (crossing, ship->hex, FALSE)) != NULL;

  if (ship->order.waited < LANDING_PATIENCE && (!held || passenger->order.kind == ORDER_ATTACK))
    return WISH_WAIT;
  return give_up (game, side_state, ship);
}

static Wish
deliver (Conquest *game, SideState *side_state, Unit *ship, const Unit *passenger)
{
  Order *order = &ship->order;

  if (order->kind == ORDER_FETCH)
    order->hex = passenger->order.hex;

  g_autoptr (Crossing) crossing = crossing_new (side_state, passenger->type, ship->type, ship,
                                                order->hex, order->kind != ORDER_FETCH);
  int onward = crossing->sail->times[ship->hex];
  int here = crossing_landing_time (crossing, ship->hex);

  if (onward == TIME_NEVER)
    return give_up (game, side_state, ship);

  HexId next = travel_times_free_step (crossing->sail, &game->public_state, onward);
  int slack = BEACH_SLACK * travel_times_pace (crossing->march) * crossing->march_weight;

  /* A worse beach will do if the way is blocked, and one worse still once it has begun. */
  order->landing =
      here != TIME_NEVER && here <= onward + slack * (order->landing ? 2 : next == HEX_NONE);
  if (order->landing)
    return lie_off_beach (game, side_state, crossing, ship);
  if (next == HEX_NONE && order->waited >= LANDING_PATIENCE)
    return give_up (game, side_state, ship);
  return wish_step (ship->moves > 0 ? next : HEX_NONE);
}

Wish
ferry_wish (Conquest *game, SideState *side_state, Unit *ship)
{
  Order *order = &ship->order;
  const Unit *passenger = next_to_land (side_state, ship);

  if (passenger != NULL && (order->outbound || order->kind == ORDER_LAND))
    return deliver (game, side_state, ship, passenger);
  if (order->kind == ORDER_LAND)
    return wish_wake (CAUSE_DONE);
  order->outbound = order->landing = FALSE;
  return collect (&game->public_state, side_state, ship);
}
