/* Orders that last: see "Orders" in docs/conquest-rules.md. */
#include "systems/conquest/rules/endurance.h"
#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/journeys.h"

/* Standing orders can send a unit round and round, in steps that cost nothing. */
#define MAX_FREE_STEPS 16

static Wish
step_to (HexId hex)
{
  return hex != HEX_NONE ? wish_step (hex) : wish_wake (CAUSE_BLOCKED);
}

static gboolean
is_low (const WorldTables *tables, const Unit *unit)
{
  return unit->carrier == UNIT_NONE && endurance_is_half_empty (tables, unit);
}

/* Screens ask before they give such an order. */
static gboolean
is_one_way (const SideState *side_state, const Unit *unit)
{
  g_autoptr (Way) way =
      unit->order.kind == ORDER_GO && endurance_is_limited (side_state->tables, unit)
          ? way_plan (side_state, unit, unit->order.hex)
          : NULL;

  return way != NULL && (way->runs_dry || way->no_return);
}

static Order
order_from (const WorldTables *tables, const Unit *unit, Command command)
{
  Order order = ORDER_AWAKE;

  order.kind = command.order;
  order.turns = command.order != ORDER_NONE ? command.turns : 0;
  if (order_has_goal (command.order))
    order.hex = command.hex;
  if (command.order == ORDER_PATROL || order_is_shipping (command.order))
    order.back = unit->hex;
  order.rests = command.kind == COMMAND_RALLY;
  if (command.order == ORDER_HEAD || command.order == ORDER_COAST)
    order.direction = world_tables_direction (tables, unit->hex, command.hex);
  if (command.order == ORDER_FOLLOW || command.order == ORDER_JOIN)
    order.target = command.target;
  return order;
}

void
order_give (Conquest *game, Unit *unit, Command command)
{
  conquest_owner (game, unit->id)->gives_orders = TRUE;
  unit->order = order_from (game->tables, unit, command);
  unit->order.warned =
      command.order != ORDER_NONE &&
      (command.order == ORDER_RETURN || command.order == ORDER_AUTO || is_low (game->tables, unit));
  if (order_is_journey (command.order) && !endurance_is_limited (game->tables, unit))
    unit->order.warned = endurance_peril (conquest_owner (game, unit->id), unit) == PERIL_STARVES;
  unit->order.one_way = is_one_way (conquest_owner (game, unit->id), unit);
  ferry_take_order (conquest_owner (game, unit->id), unit);
}

void
order_set_standing (SideState *side_state, const Unit *carrier, Command command)
{
  StandingOrder standing = { carrier->id, command.type,
                             order_from (side_state->tables, carrier, command) };

  for (guint i = side_state->standing->len; i > 0; i--)
    {
      const StandingOrder *old = &g_array_index (side_state->standing, StandingOrder, i - 1);

      if (old->carrier == carrier->id && old->type == command.type)
        g_array_remove_index (side_state->standing, i - 1);
    }
  if (command.order != ORDER_NONE)
    g_array_append_val (side_state->standing, standing);
  side_state->gives_orders = TRUE;
}

void
order_take_standing (Conquest *game, Unit *unit)
{
  const Order *standing =
      side_state_standing_order (conquest_owner (game, unit->id), unit->carrier, unit->type);
  gboolean passing = order_is_shipping (unit->order.kind) ||
                     (order_has_goal (unit->order.kind) && unit->order.hex != unit->hex);

  if (standing != NULL && !passing && standing->target != unit->id)
    unit->order = *standing;
}

/* A standing order for its type comes first, and a ferry is left to fetch the others. */
void
order_take_rally (Conquest *game, Unit *unit, UnitId builder)
{
  const SideState *side_state = conquest_owner (game, unit->id);
  const Order *rally = side_state_standing_order (side_state, builder, TYPE_NONE);

  if (rally != NULL && world_tables_is_mobile (game->tables, unit->type) &&
      !type_is_transport (game->tables, unit->type) &&
      side_state_standing_order (side_state, unit->carrier, unit->type) == NULL)
    unit->order = *rally;
}

void
order_wake (Conquest *game, Unit *unit, Cause cause)
{
  if (unit->order.kind == ORDER_NONE)
    return;
  unit->order = ORDER_AWAKE;
  tell (game, report_about (REPORT_WAKE, unit, cause));
}

static Wish
head_for (const Conquest *game,
          const SideState *side_state,
          const Unit *unit,
          GoalKind goal,
          HexId hex)
{
  return step_to (way_first_step (side_state, &game->public_state, unit, goal, hex));
}

static Wish
hug_coast (const SideState *side_state, Unit *unit)
{
  const HexId *around = side_state->tables->neighbours[unit->hex];

  for (int turned = 0; turned < N_DIRECTIONS; turned++)
    {
      Direction direction = (unit->order.direction + N_DIRECTIONS + 1 - turned) % N_DIRECTIONS;

      if (side_state_is_open (side_state, around[direction], unit->type) &&
          !side_state_is_open (side_state, around[(direction + 1) % N_DIRECTIONS], unit->type))
        {
          unit->order.direction = direction;
          return step_to (around[direction]);
        }
    }
  return step_to (around[unit->order.direction]);
}

/* A transport on @hex that would take the unit, and is filling if @filling. */
static const Unit *
find_transport (const SideState *side_state, const Unit *unit, HexId hex, gboolean filling)
{
  const Unit *top = side_state_top (side_state, hex);

  for (const Unit *ship = top; ship != NULL;
       ship = ship == unit ? side_state_walk_past (side_state, top, ship)
                           : side_state_walk (side_state, top, ship))
    if (ship != unit && world_tables_is_mobile (side_state->tables, ship->type) &&
        (!filling || ship->order.kind == ORDER_FILL) &&
        unit_has_room (side_state, ship, unit->type))
      return ship;
  return NULL;
}

static Wish
embark (const Conquest *game, const SideState *side_state, Unit *unit)
{
  const Unit *carrier = side_state_unit (side_state, unit->carrier);
  const Unit *wanted = side_state_unit (side_state, unit->order.target);
  gboolean seeks = unit->order.kind == ORDER_JOIN;

  if (carrier != NULL &&
      (wanted != NULL ? carrier == wanted
                      : world_tables_is_mobile (side_state->tables, carrier->type)))
    {
      if (!world_tables_is_mobile (side_state->tables, carrier->type))
        return wish_wake (CAUSE_DONE);
      unit->order = ORDER_RESTING;
      return WISH_WAIT;
    }
  if (wanted != NULL && wanted->hex != unit->hex)
    return head_for (game, side_state, unit, GOAL_HEX, wanted->hex);
  if (wanted == NULL)
    wanted = find_transport (side_state, unit, unit->hex, seeks);
  if (wanted != NULL)
    return wish_board (wanted);
  if (seeks)
    return head_for (game, side_state, unit, GOAL_FILLING, HEX_NONE);
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (find_transport (side_state, unit, side_state->tables->neighbours[unit->hex][direction],
                        FALSE) != NULL)
      return step_to (side_state->tables->neighbours[unit->hex][direction]);
  return WISH_WAIT;
}

/* Full of what it carries; a transport that has no room for more troops does not wait for a bomb.
 */
static gboolean
is_full (const SideState *side_state, const Unit *unit)
{
  CARGO_FOREACH (occupant, side_state, unit)
    if (unit_has_room (side_state, unit, occupant->type))
      return FALSE;
  return unit->cargo != UNIT_NONE;
}

static gboolean
is_home (const SideState *side_state, const Unit *unit)
{
  return unit->carrier != UNIT_NONE &&
         type_resupplies (side_state->tables, side_state_get (side_state, unit->carrier)->type,
                          unit->type);
}

/* Where the order leads, whatever that does to the unit's supplies. */
static Wish
follow_order (const Conquest *game, SideState *side_state, Unit *unit)
{
  const Order *order = &unit->order;

  switch (order->kind)
    {
    case ORDER_GO:
    case ORDER_PATROL:
      return head_for (game, side_state, unit, GOAL_HEX, order->hex);
    case ORDER_HEAD:
      return step_to (side_state->tables->neighbours[unit->hex][order->direction]);
    case ORDER_COAST:
      return hug_coast (side_state, unit);
    case ORDER_FOLLOW:
      return grid_distance (&side_state->tables->grid, unit->hex,
                            side_state_get (side_state, order->target)->hex) <= 1
                 ? WISH_WAIT
                 : head_for (game, side_state, unit, GOAL_HEX,
                             side_state_get (side_state, order->target)->hex);
    case ORDER_JOIN:
    case ORDER_EMBARK:
      return embark (game, side_state, unit);
    case ORDER_RETURN:
      return head_for (game, side_state, unit, GOAL_HOME, HEX_NONE);
    case ORDER_EXPLORE:
      return head_for (game, side_state, unit, GOAL_UNEXPLORED, HEX_NONE);
    case ORDER_VOYAGE:
    case ORDER_ATTACK:
      return journey_wish (&game->public_state, side_state, unit);
    default:
      return WISH_WAIT;
    }
}

/* Such an order breaks off for supplies by itself, and then goes on. */
static gboolean
is_tour (const WorldTables *tables, const Unit *unit)
{
  return (unit->order.kind == ORDER_PATROL || unit->order.kind == ORDER_EXPLORE ||
          (unit->order.kind == ORDER_ATTACK &&
           type_best_ferry (tables, unit->type) == TYPE_NONE)) &&
         endurance_is_limited (tables, unit);
}

static gboolean
wakes_at_half (const SideState *side_state, const Unit *unit)
{
  if (unit->order.kind == ORDER_NONE || unit->order.warned || !is_low (side_state->tables, unit))
    return FALSE;
  if (is_tour (side_state->tables, unit))
    return !endurance_can_return (side_state, unit);
  /* Troops that live off the land cross a desert on what they have. */
  if (order_is_journey (unit->order.kind) && !endurance_is_limited (side_state->tables, unit))
    return endurance_peril (side_state, unit) == PERIL_STARVES;

  gboolean homing = unit->order.kind == ORDER_GO && way_is_home (side_state, unit, unit->order.hex);
  g_autoptr (Way) leg = unit->order.kind == ORDER_PATROL || homing
                            ? way_plan (side_state, unit, unit->order.hex)
                            : NULL;

  return leg == NULL || leg->runs_dry;
}

static gboolean
would_explore (Conquest *game, const SideState *side_state, const Unit *unit, HexId hex)
{
  GArray *disc = game->scratch.discs[DISC_EFFECT];

  world_tables_disc (side_state->tables, hex, unit->sight, disc);
  for (guint i = 0; i < disc->len; i++)
    if (side_state->terrain[g_array_index (disc, Sightline, i).hex] == TERRAIN_UNKNOWN)
      return TRUE;
  return FALSE;
}

/* An attacker also goes home for ammunition, and does not circle until it drops. */
static gboolean
must_turn_back (const SideState *side_state, const Unit *unit, Wish wish)
{
  if (wish.hex != HEX_NONE)
    return endurance_step_strands (side_state, unit, wish.hex, TRUE);
  return wish.wake == CAUSE_SUPPLIES ||
         (wish.wake == CAUSE_NONE && endurance_peril (side_state, unit) == PERIL_STRANDED);
}

static gboolean
is_out_of_range (const SideState *side_state, const Unit *unit)
{
  g_autoptr (Way) way =
      unit->order.kind == ORDER_ATTACK ? way_plan (side_state, unit, unit->order.hex) : NULL;

  return way != NULL && (way->runs_dry || way->no_return);
}

static Wish
go_on_tour (Conquest *game, SideState *side_state, Unit *unit)
{
  Order *order = &unit->order;
  gboolean home = is_home (side_state, unit);
  /* Supplies are handed out between turns. */
  gboolean refilled =
      home && unit->steps == 0 && !endurance_is_half_empty (side_state->tables, unit);

  order->resupplying |= home && endurance_is_half_empty (side_state->tables, unit);
  if (order->resupplying && !refilled)
    return home ? WISH_WAIT : head_for (game, side_state, unit, GOAL_HOME, HEX_NONE);
  if (order->resupplying && order->kind == ORDER_EXPLORE)
    {
      if (order->back == unit->hex)
        return wish_wake (CAUSE_DONE);
      order->back = unit->hex;
    }

  Wish wish = follow_order (game, side_state, unit);

  order->resupplying = must_turn_back (side_state, unit, wish);
  if (refilled && (order->resupplying || is_out_of_range (side_state, unit)))
    return wish_wake (CAUSE_SUPPLIES);
  if (order->resupplying)
    return home ? WISH_WAIT : head_for (game, side_state, unit, GOAL_HOME, HEX_NONE);
  if (order->kind == ORDER_EXPLORE && wish.hex != HEX_NONE &&
      would_explore (game, side_state, unit, wish.hex))
    order->back = HEX_NONE;
  return wish;
}

/* Whether @wish would take the unit past the last point from which it can get to new supplies. */
static gboolean
would_strand (const SideState *side_state, const Unit *unit, Wish wish)
{
  const Order *order = &unit->order;

  if (order->one_way || order->kind == ORDER_RETURN || wish.wake != CAUSE_NONE ||
      wish.carrier != NULL || (order->kind == ORDER_SENTRY && order->turns == 1))
    return FALSE;
  return wish.hex != HEX_NONE ? endurance_step_strands (side_state, unit, wish.hex, FALSE)
                              : endurance_peril (side_state, unit) == PERIL_STRANDED;
}

/* A friend that stands on the end of a patrol shortens it for now. */
static gboolean
is_at_end_of_patrol (const Conquest *game, const SideState *side_state, const Unit *unit)
{
  HexId end = unit->order.hex;
  StepKind last = step_plan (side_state, &game->public_state, unit, end).kind;

  return end == unit->hex ||
         (unit->hex != unit->order.back && (last == STEP_NO_ROOM || last == STEP_PICK_UP));
}

static Wish
next_wish (Conquest *game, SideState *side_state, Unit *unit)
{
  Order *order = &unit->order;

  if (order->kind == ORDER_PATROL && is_at_end_of_patrol (game, side_state, unit))
    {
      HexId end = order->hex;

      order->hex = order->back;
      order->back = end;
    }
  if (order_is_shipping (order->kind))
    {
      Wish wish = ferry_wish (game, side_state, unit);

      return !order->resupplying && would_strand (side_state, unit, wish)
                 ? wish_wake (CAUSE_SUPPLIES)
                 : wish;
    }
  if ((order->kind == ORDER_GO && order->hex == unit->hex) ||
      (order_is_journey (order->kind) && journey_is_over (&game->public_state, side_state, unit)) ||
      (order->kind == ORDER_RETURN && is_home (side_state, unit)) ||
      (order->kind == ORDER_FILL && is_full (side_state, unit)))
    return wish_wake (CAUSE_DONE);
  if (wakes_at_half (side_state, unit))
    return wish_wake (CAUSE_SUPPLIES);
  if (unit->moves <= 0)
    return WISH_WAIT;
  if (is_tour (side_state->tables, unit))
    return go_on_tour (game, side_state, unit);

  Wish wish = follow_order (game, side_state, unit);

  return would_strand (side_state, unit, wish) ? wish_wake (CAUSE_SUPPLIES) : wish;
}

static void
arrive (Conquest *game, SideState *side_state, Unit *unit)
{
  for (Unit *inside = side_state_walk (side_state, unit, unit);
       unit->order.kind == ORDER_GO && inside != NULL;
       inside = side_state_walk_past (side_state, unit, inside))
    if (inside->order.kind == ORDER_SENTRY)
      order_wake (game, inside, CAUSE_DONE);
  if (unit->order.rests && !unit->order.contested &&
      endurance_peril (side_state, unit) == PERIL_NONE)
    unit->order = ORDER_RESTING;
  else
    order_wake (game, unit, CAUSE_DONE);
}

/* FALSE once the unit can do no more for now. */
static gboolean
advance (Conquest *game, SideState *side_state, Unit *unit)
{
  Wish wish = next_wish (game, side_state, unit);

  if (wish.wake == CAUSE_DONE)
    arrive (game, side_state, unit);
  else if (wish.wake != CAUSE_NONE)
    order_wake (game, unit, wish.wake);
  if (wish.hex == HEX_NONE && wish.carrier == NULL)
    return FALSE;

  Step step = wish.carrier != NULL ? step_plan_transfer (side_state, unit, wish.carrier)
                                   : step_plan (side_state, &game->public_state, unit, wish.hex);

  if (step.kind == STEP_NO_MOVES && unit->moves < unit_allowance (side_state, unit))
    return FALSE;
  /* These look for another way by themselves, and may fight. */
  if (step_is_allowed (step) && wish.carrier == NULL &&
      (order_is_journey (unit->order.kind) || order_is_shipping (unit->order.kind)))
    take_step (game, unit->id, wish.hex, step);
  else if (!step_is_travel (step) || (step.kind == STEP_PICK_UP && unit->order.kind != ORDER_GO))
    order_wake (game, unit, step.kind == STEP_NO_SUPPLIES ? CAUSE_SUPPLIES : CAUSE_BLOCKED);
  else if (wish.carrier != NULL)
    take_transfer (game, unit, step);
  else if (!take_step (game, unit->id, wish.hex, step) &&
           side_state_seen_unit (side_state, wish.hex) != NULL)
    order_wake (game, unit, CAUSE_BLOCKED);
  return TRUE;
}

void
order_run (Conquest *game, UnitId id)
{
  SideState *side_state = conquest_owner (game, id);
  Unit *unit = side_state_get (side_state, id);

  if (unit->order.kind == ORDER_AUTO)
    {
      act_on_its_own (game, id);
      return;
    }
  /* A capture moves the side's units in memory. */
  for (int left = unit->moves + MAX_FREE_STEPS;
       left > 0 && unit != NULL && unit->order.kind != ORDER_NONE &&
       advance (game, side_state, unit);
       left--)
    unit = side_state_unit (side_state, id);
}
