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

/* What a unit on the map may do. */
typedef struct
{
  guint headings; /* a bit for each */
  UnitSet targets;
} UnitOptions;

static UnitOptions
find_options (const CardState *state, UnitId unit, UnitSet targets)
{
  UnitOptions options = { 0 };

  if (!activation_is_fresh (state, unit))
    return options;

  int budget = activation_budget (state, unit);

  options.headings = activation_headings (state, unit, budget);
  if (budget >= MISSION_COST && activation_may_fire (state, unit))
    options.targets = combat_within_reach (state, unit, targets);
  return options;
}

static CardAction *
list_moves (const CardState *state, UnitId unit, guint headings, CardAction *next)
{
  gint16 neighbours[N_DIRECTIONS]; /* read first, so that no read waits for the writes */

  memcpy (neighbours, state->board->hexes[state->units[unit].piece.hex].neighbours,
          sizeof neighbours);
#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      put (next, ACTION_MOVE, unit, neighbours[direction]);
      next += headings >> direction & 1;
    }
  if (headings >> HEADING_EDGE & 1)
    put (next++, ACTION_EXIT, unit, HEX_NONE);
  return next;
}

static CardAction *
list_shots (UnitId unit, UnitSet targets, CardAction *next)
{
  while (!unit_set_is_empty (targets))
    put (next++, ACTION_FIRE, unit, HEX_NONE)->target = unit_set_take (&targets);
  return next;
}

static CardAction *
list_on_map (const CardState *state, UnitId unit, UnitSet targets, CardAction *next)
{
  UnitOptions options = find_options (state, unit, targets);

  if (options.headings != 0)
    next = list_moves (state, unit, options.headings, next);
  return list_shots (unit, options.targets, next);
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
  next = list_shots (unit, combat_within_reach (state, unit, targets), next);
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

/* For units that have still to enter, and supports. */
static CardAction *
list_off_map (const CardState *state, UnitSet targets, CardAction *next)
{
  const UnitList *supports = &state->board->supports[state->side];

  for (UnitSet left = state->in_wing[state->side]; !unit_set_is_empty (left);)
    next = list_entries (state, unit_set_take (&left), next);
  for (int i = 0; i < supports->n; i++)
    next = list_support (state, supports->ids[i], targets, next);
  return next;
}

static CardAction *
list_round (const CardState *state, CardAction *next)
{
  if (activation_is_played_out (state))
    return next;

  UnitSet targets = find_targets (state);

  for (UnitSet left = state->on_map[state->side]; !unit_set_is_empty (left);)
    next = list_on_map (state, unit_set_take (&left), targets, next);
  return list_off_map (state, targets, next);
}

/* Whether that would list anything. */
static gboolean
round_has_choice (const CardState *state, CardAction *scratch)
{
  if (activation_is_played_out (state))
    return FALSE;

  UnitSet targets = find_targets (state);

  for (UnitSet left = state->on_map[state->side]; !unit_set_is_empty (left);)
    {
      UnitOptions options = find_options (state, unit_set_take (&left), targets);

      if (options.headings != 0 || !unit_set_is_empty (options.targets))
        return TRUE;
    }
  return list_off_map (state, targets, scratch) != scratch;
}

__attribute__ ((flatten)) int
choices_list (const CardState *restrict state, CardAction *restrict actions)
{
  CardAction *next = actions;

  if (state->phase == PHASE_OVER)
    return 0;
  if (state->phase == PHASE_SET_UP && state_unplaced (state, state->side) != UNIT_NONE)
    return (int) (list_set_up (state, next) - actions);
  if (state->phase == PHASE_ROUND)
    next = list_round (state, next);
  put (next++, ACTION_PASS, UNIT_NONE, HEX_NONE);
  return (int) (next - actions);
}

__attribute__ ((flatten)) gboolean
choices_must_pass (const CardState *restrict state, CardAction *restrict actions)
{
  if (state->phase == PHASE_ROUND)
    return !round_has_choice (state, actions);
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
