/* The rules that this asks are those that check.c asks, from activation.h, movement.h and combat.h.
 *
 * Playouts spend much of their time here. Whether a hex is free is close to a coin toss, so each
 * loop writes its action first, and then steps past it only if it is legal. */
#include "systems/cards/rules/choices.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/combat.h"

/* As `*action = action_at (…)`, for which GCC builds a copy on the stack and then stalls on reading
 * it back: that makes random play three times slower. */
static CardAction *
put (CardAction *action, CardActionKind kind, UnitId unit, HexId hex)
{
  action->kind = kind;
  action->unit = unit;
  action->target = UNIT_NONE;
  action->hex = hex;
  return action;
}

static UnitSet
find_targets (const CardState *state)
{
  return combat_has_card (state) ? combat_targets (state) : (UnitSet){ 0, 0 };
}

static CardAction *
list_places (const CardState *state, UnitId unit, CardAction *next)
{
  const BoardUnit *type = &state->board->units[unit];
  const HexId *end = type->starts + type->n_starts;
  Room room = state_room (state, unit);
  HexId here = state->units[unit].piece.hex;

  for (const HexId *hex = type->starts; hex != end; hex++)
    {
      put (next, ACTION_PLACE, unit, *hex);
      next += room_at (room, *hex) & (*hex != here);
    }
  return next;
}

static CardAction *
list_entries (const CardState *state, UnitId unit, CardAction *next)
{
  if (!state_has_arrived (state, unit) || !activation_is_fresh (state, unit))
    return next;

  const BoardUnit *type = &state->board->units[unit];
  const HexId *end = type->starts + type->n_starts;
  Room room = state_room (state, unit);
  int budget = activation_budget (state, unit);

  for (const HexId *hex = type->starts; hex != end; hex++)
    {
      put (next, ACTION_MOVE, unit, *hex);
      next += room_at (room, *hex) & activation_affords_entry (state, unit, budget, *hex);
    }
  return next;
}

static CardAction *
list_moves (const CardState *state, UnitId unit, int budget, CardAction *next)
{
  HexId from = state->units[unit].piece.hex;
  const gint16 *neighbours = state->board->hexes[from].neighbours;
  Departure departure = movement_departure (state, unit, from);
  Room room = state_room (state, unit);
  guint headings = movement_headings (state, unit) & departure_within (departure, budget);

#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId to = neighbours[direction];

      put (next, ACTION_MOVE, unit, to);
      next += (headings >> direction) & room_at (room, to);
    }
  if (headings >> HEADING_EDGE & 1)
    put (next++, ACTION_EXIT, unit, HEX_NONE);
  return next;
}

static CardAction *
list_shots (const CardState *state, UnitId unit, UnitSet targets, CardAction *next)
{
  for (UnitSet left = combat_within_reach (state, unit, targets); !unit_set_is_empty (left);)
    put (next++, ACTION_FIRE, unit, HEX_NONE)->target = unit_set_take (&left);
  return next;
}

static CardAction *
list_on_map (const CardState *state, UnitId unit, UnitSet targets, CardAction *next)
{
  int budget = activation_is_fresh (state, unit) ? activation_budget (state, unit) : 0;

  if (budget == 0)
    return next;
  next = list_moves (state, unit, budget, next);
  return budget >= MISSION_COST && activation_may_fire (state, unit)
             ? list_shots (state, unit, targets, next)
             : next;
}

static CardAction *
list_cover (const CardState *state, UnitId air, CardAction *next)
{
  CoverSites sites = combat_cover_sites (state);

  for (HexId hex = 0, n = state->board->n_hexes; hex < n; hex++)
    if (cover_sites_have (sites, hex))
      put (next++, ACTION_COVER, air, hex);
  return next;
}

static CardAction *
list_support (const CardState *state, UnitId unit, UnitSet targets, CardAction *next)
{
  if (!activation_support_is_ready (state, unit) || activation_budget (state, unit) < MISSION_COST)
    return next;
  next = list_shots (state, unit, targets, next);
  return combat_flies_cover (state->board, unit) ? list_cover (state, unit, next) : next;
}

static CardAction *
list_set_up (const CardState *state, CardAction *next)
{
  const UnitList *units = &state->board->ground[state->side];

  for (int i = 0; i < units->n; i++)
    if (state_is_unplaced (state, units->ids[i]))
      next = list_places (state, units->ids[i], next);
  return next;
}

/* It may stop once the list has gone past @enough. */
static CardAction *
list_round (const CardState *state, CardAction *next, const CardAction *enough)
{
  const UnitList *supports = &state->board->supports[state->side];
  UnitSet targets = find_targets (state);

  if (activation_is_played_out (state))
    return next;
  for (UnitSet left = state->on_map[state->side]; next <= enough && !unit_set_is_empty (left);)
    next = list_on_map (state, unit_set_take (&left), targets, next);
  for (UnitSet left = state->in_wing[state->side]; next <= enough && !unit_set_is_empty (left);)
    next = list_entries (state, unit_set_take (&left), next);
  for (int i = 0; next <= enough && i < supports->n; i++)
    next = list_support (state, supports->ids[i], targets, next);
  return next;
}

__attribute__ ((flatten)) int
choices_list (const CardState *state, CardAction *actions)
{
  CardAction *next = actions;

  if (state->phase == PHASE_OVER)
    return 0;
  if (state->phase == PHASE_SET_UP && state_unplaced (state, state->side) != UNIT_NONE)
    return (int) (list_set_up (state, next) - actions);
  if (state->phase == PHASE_ROUND)
    next = list_round (state, next, actions + state->board->max_choices);
  put (next++, ACTION_PASS, UNIT_NONE, HEX_NONE);
  return (int) (next - actions);
}

gboolean
choices_must_pass (const CardState *state, CardAction *actions)
{
  if (state->phase == PHASE_ROUND)
    return list_round (state, actions, actions) == actions;
  return choices_list (state, actions) == 1 && actions[0].kind == ACTION_PASS;
}

int
choices_list_unit (const CardState *state, UnitId unit, CardAction *actions)
{
  if (state->board->units[unit].side != state->side)
    return 0;
  if (state->phase == PHASE_SET_UP && board_unit_sets_up (state->board, unit))
    return (int) (list_places (state, unit, actions) - actions);
  if (state->phase != PHASE_ROUND)
    return 0;

  if (unit >= state->board->n_ground)
    return (int) (list_support (state, unit, find_targets (state), actions) - actions);
  if (state->units[unit].piece.where == WHERE_WING)
    return (int) (list_entries (state, unit, actions) - actions);
  return state->units[unit].piece.where == WHERE_MAP
             ? (int) (list_on_map (state, unit, find_targets (state), actions) - actions)
             : 0;
}
