/* Playouts spend much of their time here. Whether a hex is free is close to a coin toss, so each
 * loop writes its action first, and then steps past it only if it is legal. */
#include "systems/cards/rules/choices.h"

#include "systems/cards/rules/activation.h"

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

/* Rules 3.5 and 3.6: once each a round, and not with an empty deck. */
static UnitSet
find_targets (const CardState *state)
{
  return state_live_cards (state) != 0
             ? unit_set_without (state->exposed[enemy_of (state->side)], state->attacked)
             : (UnitSet){ 0, 0 };
}

static CardAction *
list_starts (const CardState *state, CardActionKind kind, UnitId unit, CardAction *next)
{
  const BoardUnit *type = &state->board->units[unit];
  const guint8 *fits = state->board->fits[type->free];
  const Stack *stacks = state_stacks (state, type->side);
  const HexId *end = type->starts + type->n_starts;
  HexId here = state->units[unit].piece.hex;

  for (const HexId *hex = type->starts; hex != end; hex++)
    {
      put (next, kind, unit, *hex);
      next += fits[stacks[*hex]] & (*hex != here);
    }
  return next;
}

static CardAction *
list_entries (const CardState *state, UnitId unit, CardAction *next)
{
  const BoardUnit *type = &state->board->units[unit];

  if (state->turn < type->first_turn || type->n_starts == 0 || !activation_is_fresh (state, unit))
    return next;
  if (state->round.face ? !state->round.face_used : state->round.points_left > 0)
    return list_starts (state, ACTION_MOVE, unit, next);

  for (int i = 0; state->board->stack_entry != STACK_ENTRY_OFF && i < type->n_starts; i++)
    if (state_fits (state, unit, type->starts[i]) &&
        activation_enters_free (state, unit, type->starts[i]))
      put (next++, ACTION_MOVE, unit, type->starts[i]);
  return next;
}

static CardAction *
list_moves (const CardState *state, UnitId unit, CardAction *next)
{
  const BoardUnit *type = &state->board->units[unit];
  const BoardHex *here = &state->board->hexes[state->units[unit].piece.hex];
  const guint8 *fits = state->board->fits[type->free];
  const Stack *stacks = state_stacks (state, type->side);
  gboolean road_only = state->units[unit].activity.moves > 0;
  guint ways = here->ways[type->side][type->unit_class] & (road_only ? here->roads : G_MAXUINT);

#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId to = here->neighbours[direction];

      put (next, ACTION_MOVE, unit, to);
      next += (ways >> direction) & fits[stacks[to]];
    }
  if (here->exit[type->side] && (!road_only || here->road_edge))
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
  int budget = activation_is_fresh (state, unit) ? activation_budget (state, unit) : 0;

  if (budget == 0)
    return next;
  if (budget >= activation_move_price (state, state->side, state->units[unit].piece.hex))
    next = list_moves (state, unit, next);
  return state->units[unit].activity.moves == 0
             ? list_shots (unit, unit_set_both (targets, state->units[unit].reach), next)
             : next;
}

/* Rule 5.1. */
static UnitSet
find_spotted (const CardState *state)
{
  const UnitList *friends = &state->board->ground[state->side];
  UnitSet spotted = { 0, 0 };

  for (int i = 0; i < friends->n; i++)
    spotted = unit_set_either (spotted, state->units[friends->ids[i]].reach);
  return spotted;
}

/* Rule 5.2, and the variant vacant-cover. */
static CardAction *
list_cover (const CardState *state, UnitId air, CardAction *next)
{
  const Board *board = state->board;
  const Stack *stacks = state_stacks (state, state->side);
  gboolean anywhere = board->scenario->variants[VARIANT_VACANT_COVER] != 0;

  for (HexId hex = 0, n = board->n_hexes; hex < n; hex++)
    {
      put (next, ACTION_COVER, air, hex);
      next += anywhere | ((stacks[hex] & STACK_ENEMIES) != 0);
    }
  return next;
}

static CardAction *
list_support (const CardState *state, UnitId unit, UnitSet targets, CardAction *next)
{
  const BoardUnit *type = &state->board->units[unit];

  if (state->units[unit].piece.spent || state->turn < type->first_turn ||
      activation_budget (state, unit) == 0)
    return next;
  if (type->kind == UNIT_ARTILLERY)
    return list_shots (unit, unit_set_both (targets, find_spotted (state)), next);
  return list_cover (state, unit, list_shots (unit, targets, next));
}

static gboolean
sets_up (const CardState *state, UnitId unit)
{
  return card_scenario_unit (state->board->cards, unit)->start == START_SET_UP;
}

static CardAction *
list_set_up (const CardState *state, CardAction *next)
{
  const UnitList *units = &state->board->ground[state->side];

  for (int i = 0; i < units->n; i++)
    if (state->units[units->ids[i]].piece.where == WHERE_WING && sets_up (state, units->ids[i]))
      next = list_starts (state, ACTION_PLACE, units->ids[i], next);
  return next;
}

/* Whether the card has nothing left to give, as at the end of most rounds. */
static gboolean
is_played_out (const CardState *state)
{
  const Round *round = &state->round;

  if (state->board->stack_entry != STACK_ENTRY_OFF)
    return FALSE;
  if (round->face)
    return round->face_used && (round->face_hex == HEX_NONE ||
                                state_friends (state, state->side, round->face_hex) == 0);
  return round->points_left == 0 && !round->waiver_open;
}

/* It may stop once the list has gone past @enough. */
static CardAction *
list_round (const CardState *state, CardAction *next, const CardAction *enough)
{
  const UnitList *supports = &state->board->supports[state->side];
  UnitSet targets = find_targets (state);

  if (is_played_out (state))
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
  gboolean ground = unit < state->board->n_ground;

  if (state->board->units[unit].side != state->side)
    return 0;
  if (state->phase == PHASE_SET_UP && ground && sets_up (state, unit))
    return (int) (list_starts (state, ACTION_PLACE, unit, actions) - actions);
  if (state->phase != PHASE_ROUND)
    return 0;

  if (!ground)
    return (int) (list_support (state, unit, find_targets (state), actions) - actions);
  if (state->units[unit].piece.where == WHERE_WING)
    return (int) (list_entries (state, unit, actions) - actions);
  return state->units[unit].piece.where == WHERE_MAP
             ? (int) (list_on_map (state, unit, find_targets (state), actions) - actions)
             : 0;
}
