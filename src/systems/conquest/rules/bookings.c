/* Which ship takes which traveler: see "Over the sea" in docs/conquest-rules.md. */
#include "systems/conquest/rules/endurance.h"
#include "systems/conquest/rules/journeys.h"

/* No ship is kept waiting longer than this for a unit that is far inland. */
#define LONGEST_LATENESS (3 * TIME_PER_TURN)
/* What it is worth to fill a ship that is loading anyway, rather than call another. */
#define SHARING_BONUS (3 * TIME_PER_TURN)
/* In hexes. A free ship is left to a unit that is nearer to it by more than this. */
#define NEARER_CLAIM 3

typedef struct
{
  Unit *ship; /* NULL if there is none yet */
  Quay quay;
} Booking;

gboolean
ferry_is_collecting (const Unit *ship)
{
  return order_is_shipping (ship->order.kind) && !ship->order.outbound && !ship->order.resupplying;
}

static gboolean
is_booked_on (const Unit *unit, const Unit *ship)
{
  return order_is_journey (unit->order.kind) && unit->order.target == ship->id &&
         unit->carrier != ship->id;
}

gboolean
ferry_has_berth (const SideState *side_state, const Unit *ship, int type)
{
  const Period *period = side_state->tables->period;
  int count = 0;
  int volume = 0;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);

      if (unit->carrier == ship->id || is_booked_on (unit, ship))
        {
          count += unit->type == type;
          volume += period->volume[unit->type];
        }
    }
  return unit_has_room (side_state, ship, type) &&
         period_fits (period, ship->type, type, count, volume);
}

gboolean
ferry_is_expecting (const SideState *side_state, const Unit *ship)
{
  UNIT_FOREACH (id, side_state)
    if (is_booked_on (side_state_get (side_state, id), ship) &&
        unit_has_room (side_state, ship, side_state_get (side_state, id)->type))
      return TRUE;
  return FALSE;
}

/* A ship that was only skipped for a turn is being kept for something. */
static gboolean
is_idle (const SideState *side_state, const Unit *ship)
{
  const Order *order = &ship->order;

  return !endurance_is_half_empty (side_state->tables, ship) && ship->work_left == 0 &&
         (order->kind == ORDER_NONE || (order->kind == ORDER_SENTRY && order->turns > 1));
}

static gboolean
is_free (const SideState *side_state, const Unit *ship)
{
  return ship->order.kind == ORDER_FETCH
             ? ferry_is_collecting (ship) && ship->order.hex == HEX_NONE
             : ship->cargo == UNIT_NONE && type_is_transport (side_state->tables, ship->type) &&
                   is_idle (side_state, ship);
}

static void
call (Unit *ship, HexId quay, HexId goal)
{
  ship->order = order_make (ORDER_FETCH, goal);
  ship->order.back = quay;
}

void
booking_keep_carrier (SideState *side_state, Unit *unit)
{
  Unit *ship = side_state_get (side_state, unit->carrier);

  if (is_idle (side_state, ship))
    call (ship, ship->hex, unit->order.hex);
}

/* For a ship that loads anyway, and is bound for the unit's land. */
static Quay
quay_to_share (const Crossing *crossing, const TravelTimes *walk, const Unit *ship)
{
  const Order *order = &ship->order;
  Quay quay = { HEX_NONE, crossing_boarding_time (walk, order->back), 0, 0 };

  if (quay.walk == TIME_NEVER || order->hex == HEX_NONE ||
      crossing->march->times[order->hex] == TIME_NEVER ||
      crossing->sail->times[order->back] == TIME_NEVER)
    return quay;
  quay.hex = order->back;
  quay.sail = grid_distance (&walk->side_state->tables->grid, ship->hex, quay.hex) *
              travel_times_pace (crossing->sail);
  quay.total = MAX (quay.walk, quay.sail) + crossing->sail->times[quay.hex] - SHARING_BONUS;
  return quay;
}

static void
keep_better (Booking *best, Unit *ship, Quay quay)
{
  if (quay.hex != HEX_NONE && (best->quay.hex == HEX_NONE || quay.total < best->quay.total))
    *best = (Booking){ ship, quay };
}

static gboolean
is_beside (const SideState *side_state, const Unit *unit, const Unit *ship)
{
  return grid_distance (&side_state->tables->grid, unit->hex, ship->hex) <= 1;
}

/* Only a unit that waits on the same land for the same crossing counts, since the ship is sure to
 * be of use to that one too. */
static gboolean
has_nearer_claim (const Crossing *crossing,
                  const TravelTimes *walk,
                  const Unit *unit,
                  const Unit *ship)
{
  const SideState *side_state = walk->side_state;
  const Grid *grid = &side_state->tables->grid;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *other = side_state_get (side_state, id);

      if (other->order.needs_ship && other->order.target == UNIT_NONE &&
          type_ferries (side_state->tables, ship->type, other->type) &&
          walk->times[other->hex] != TIME_NEVER &&
          crossing->march->times[other->order.hex] != TIME_NEVER &&
          grid_distance (grid, other->hex, ship->hex) + NEARER_CLAIM <
              grid_distance (grid, unit->hex, ship->hex))
        return TRUE;
    }
  return FALSE;
}

/* With no ship to be had, the unit makes for a ferry route or else for the best shore. */
static Booking
find_booking (SideState *side_state, const Unit *unit, const TravelTimes *walk)
{
  const WorldTables *tables = side_state->tables;
  g_autoptr (Crossing) crossing = crossing_new (
      side_state, unit->type, type_best_ferry (tables, unit->type), NULL, unit->order.hex, FALSE);
  Booking later = { NULL, crossing_find_quay (crossing, walk, NULL) };
  Booking best = { NULL, { .hex = HEX_NONE } };

  UNIT_FOREACH (id, side_state)
    {
      Unit *ship = side_state_get (side_state, id);
      gboolean free = type_ferries (tables, ship->type, unit->type) && is_free (side_state, ship);

      if (!free &&
          !(type_ferries (tables, ship->type, unit->type) && order_is_shipping (ship->order.kind)))
        continue;
      if (free && has_nearer_claim (crossing, walk, unit, ship))
        continue;
      if (ship->type != crossing->sail->type)
        {
          crossing_free (crossing);
          crossing =
              crossing_new (side_state, unit->type, ship->type, NULL, unit->order.hex, FALSE);
        }

      Quay quay =
          free ? crossing_find_quay (crossing, walk, ship) : quay_to_share (crossing, walk, ship);
      /* Whoever is there first goes aboard, or those who are booked could never get past. */
      gboolean has_place = is_beside (side_state, unit, ship)
                               ? unit_has_room (side_state, ship, unit->type)
                               : ferry_has_berth (side_state, ship, unit->type);

      if ((free || ferry_is_collecting (ship)) && has_place &&
          quay.walk - LONGEST_LATENESS <= quay.sail)
        keep_better (&best, ship, quay);
      else if (free || ship->order.kind == ORDER_FERRY)
        keep_better (&later, NULL, quay);
    }
  return best.ship != NULL ? best : later;
}

HexId
booking_make (SideState *side_state, Unit *unit)
{
  const Grid *grid = &side_state->tables->grid;
  g_autoptr (TravelTimes) walk = travel_times_to (side_state, unit->type, FALSE, NULL, unit->hex);
  const Unit *ship = side_state_unit (side_state, unit->order.target);

  if (ship == NULL || !ferry_is_collecting (ship) ||
      !unit_has_room (side_state, ship, unit->type) ||
      crossing_boarding_time (walk, ship->order.back) == TIME_NEVER)
    {
      unit->order.target = UNIT_NONE;

      Booking booking = find_booking (side_state, unit, walk);

      if (booking.ship == NULL)
        return booking.quay.hex;
      if (is_free (side_state, booking.ship))
        call (booking.ship, booking.quay.hex, unit->order.hex);
      ship = booking.ship;
      unit->order.target = ship->id;
    }
  /* Another ship may be lying at its quay. */
  return grid_distance (grid, ship->hex, ship->order.back) <= 1 &&
                 crossing_boarding_time (walk, ship->hex) != TIME_NEVER
             ? ship->hex
             : ship->order.back;
}
