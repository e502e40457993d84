#include "systems/cards/rules/state.h"

#include <string.h>

#include "base/count.h"
#include "systems/cards/rules/ground.h"

static Stack *
stacks_of (CardState *state, SideId side)
{
  return (Stack *) state_stacks (state, side);
}

static Stack
stack_share (const BoardUnit *unit)
{
  return unit->free ? STACK_FRIEND + STACK_FREE : STACK_FRIEND;
}

void
state_expose (CardState *state, UnitId unit, gboolean exposed)
{
  Piece *piece = &state->units[unit].piece;

  if (piece->exposed == exposed)
    return;
  piece->exposed = (guint8) exposed;
  unit_set_put (&state->exposed[state->board->units[unit].side], unit, exposed);
  stacks_of (state, enemy_of (state->board->units[unit].side))[piece->hex] +=
      exposed ? STACK_ENEMY : -STACK_ENEMY;
}

static void
lift (CardState *state, UnitId unit)
{
  const BoardUnit *type = &state->board->units[unit];
  Piece *piece = &state->units[unit].piece;

  if (piece->hex == HEX_NONE)
    return;
  state_expose (state, unit, FALSE);
  stacks_of (state, type->side)[piece->hex] -= stack_share (type);
  piece->hex = HEX_NONE;
}

__attribute__ ((noinline)) static void
survey_own_reach (CardState *state, UnitId unit)
{
  HexId hex = state->units[unit].piece.hex;

  state->units[unit].reach = (UnitSet){ 0, 0 };
  for (UnitSet left = state->on_map[enemy_of (state->board->units[unit].side)];
       !unit_set_is_empty (left);)
    {
      UnitId enemy = unit_set_take (&left);
      HexId there = state->units[enemy].piece.hex;

      unit_set_put (&state->units[unit].reach, enemy,
                    hex != HEX_NONE && ground_bears_on (state, unit, hex, there));
      unit_set_put (&state->units[enemy].reach, unit,
                    hex != HEX_NONE && ground_bears_on (state, enemy, there, hex));
    }
}

/* The same where all have the scenario's range. Sight is mutual, so one line serves for both. */
static void
survey_usual_reach (CardState *restrict state, UnitId unit)
{
  const Board *board = state->board;
  HexId hex = state->units[unit].piece.hex;
  UnitSet reach = { 0, 0 };

  for (UnitSet left = state->on_map[enemy_of (board->units[unit].side)]; !unit_set_is_empty (left);)
    {
      UnitId enemy = unit_set_take (&left);
      HexId there = state->units[enemy].piece.hex;
      guint length = hex != HEX_NONE ? board_sight (board, hex, there) : 0;

      unit_set_put (&reach, enemy,
                    hex != HEX_NONE && board_in_range (board, UNIT_NONE, hex, length));
      unit_set_put (&state->units[enemy].reach, unit,
                    board_in_range (board, UNIT_NONE, there, length));
    }
  state->units[unit].reach = reach;
}

/* Notes whom @unit bears on, and who on it. */
static void
survey_reach (CardState *state, UnitId unit)
{
  if (G_UNLIKELY (state->board->extended))
    survey_own_reach (state, unit);
  else
    survey_usual_reach (state, unit);
}

void
state_survey (CardState *state)
{
  for (UnitSet left = state->on_map[0]; !unit_set_is_empty (left);)
    survey_reach (state, unit_set_take (&left));
}

void
state_remove (CardState *state, UnitId unit, Where where)
{
  SideId side = state->board->units[unit].side;
  Piece *piece = &state->units[unit].piece;

  lift (state, unit);
  state->in_play[side] -= !piece->waits;
  *piece = (Piece){
    .hex = HEX_NONE, .origin = HEX_NONE, .where = (guint8) where, .steps = piece->steps
  };
  unit_set_put (&state->in_wing[side], unit, FALSE);
  unit_set_put (&state->on_map[side], unit, FALSE);
  survey_reach (state, unit);
}

__attribute__ ((flatten)) void
state_drop (CardState *state, UnitId unit, HexId hex)
{
  const BoardUnit *type = &state->board->units[unit];
  Piece *piece = &state->units[unit].piece;

  lift (state, unit);
  piece->where = WHERE_MAP;
  piece->hex = (gint16) hex;
  state->arrivals[type->side] = count_up (state->arrivals[type->side], MAX_ARRIVAL);
  piece->arrival = state->arrivals[type->side];
  stacks_of (state, type->side)[hex] += stack_share (type);
  unit_set_put (&state->in_wing[type->side], unit, FALSE);
  unit_set_put (&state->on_map[type->side], unit, TRUE);
  survey_reach (state, unit);
  state_expose (state, unit, !state->board->fog);
}

gboolean
state_take_step (CardState *state, UnitId unit)
{
  const Board *board = state->board;
  SideId firer = enemy_of (board->units[unit].side);

  if (--state->units[unit].piece.steps > 0)
    return FALSE;
  state_remove (state, unit, WHERE_DESTROYED);
  state->kills += firer == board->attacker;
  state->worth[firer] += board->units[unit].worth;
  return TRUE;
}

int
state_steps_lost (const CardState *state, SideId side)
{
  const UnitList *units = &state->board->ground[side];
  int lost = 0;

  for (int i = 0; i < units->n; i++)
    lost += state->board->units[units->ids[i]].n_steps - state->units[units->ids[i]].piece.steps;
  return lost;
}

void
state_mark_cover (CardState *state, UnitId air, gboolean covered)
{
  const Board *board = state->board;
  Stack *stacks = stacks_of (state, enemy_of (board->units[air].side));
  HexId centre = state->units[air].piece.origin;
  int span = (board->cards->air_cover.radius + 1) * board->scenario->grid.width;

  if (centre == HEX_NONE)
    return;
  for (HexId hex = MAX (0, centre - span); hex < MIN (board->n_hexes, centre + span); hex++)
    if (board_cover_spans (board, centre, hex))
      stacks[hex] = covered ? stacks[hex] | STACK_COVERED : stacks[hex] & ~STACK_COVERED;
}

void
state_recount (CardState *state)
{
  const Board *board = state->board;

  memset (state->on_map, 0,
          G_STRUCT_OFFSET (CardState, units) - G_STRUCT_OFFSET (CardState, on_map));
  memset (stacks_of (state, 0), 0, sizeof (Stack) * CARD_SIDES * board->n_hexes);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    state->units[unit].reach = (UnitSet){ 0, 0 };
  state->in_play[0] = state->in_play[1] = state->exits = state->kills = 0;
  state->worth[0] = state->worth[1] = 0;
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      const Piece *piece = &state->units[unit].piece;
      SideId side = board->units[unit].side;

      state->in_play[side] +=
          piece->where != WHERE_EXITED && piece->where != WHERE_DESTROYED && !piece->waits;
      state->exits += piece->where == WHERE_EXITED && !piece->withdrawn && side == board->attacker;
      state->worth[enemy_of (side)] +=
          piece->where == WHERE_DESTROYED ? board->units[unit].worth : 0;
      state->kills += piece->where == WHERE_DESTROYED && side == board->defender;
      unit_set_put (&state->on_map[side], unit, piece->where == WHERE_MAP);
      unit_set_put (&state->in_wing[side], unit, piece->where == WHERE_WING);
      unit_set_put (&state->exposed[side], unit, piece->exposed);
      unit_set_put (&state->attacked, unit, state->units[unit].activity.attacked);
      survey_reach (state, unit);
      if (piece->where == WHERE_MAP)
        {
          stacks_of (state, side)[piece->hex] += stack_share (&board->units[unit]);
          stacks_of (state, enemy_of (side))[piece->hex] += piece->exposed ? STACK_ENEMY : 0;
        }
    }
  for (UnitId unit = board->n_ground; unit < board->n_units; unit++)
    state_mark_cover (state, unit, TRUE);
}

UnitId
state_unplaced (const CardState *state, SideId side)
{
  const UnitList *units = &state->board->ground[side];

  for (int i = 0; i < units->n; i++)
    if (state_is_unplaced (state, units->ids[i]))
      return units->ids[i];
  return UNIT_NONE;
}

void
state_init (CardState *state, const Board *board, guint64 seed)
{
  memset (state, 0, state_size (board));
  state->board = board;
  state->seed = seed;
  state->winner = SIDE_NONE;
  state->round = (Round){ .card = CARD_NONE, .face_hex = HEX_NONE };
  state->deck.cards = CARD_SET_FULL;
  for (int i = 0; i < board->n_objectives; i++)
    state->holders[i] = (guint8) board_objective (board, i)->owner;

  for (UnitId unit = 0; unit < board->n_units; unit++)
    state->units[unit].piece = (Piece){ .hex = HEX_NONE,
                                        .origin = HEX_NONE,
                                        .where = WHERE_WING,
                                        .waits = (guint8) board->units[unit].waits,
                                        .steps = (guint8) board->units[unit].n_steps };
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      const CardUnit *source = card_scenario_unit (board->cards, unit);

      state->in_play[source->side] += !board->units[unit].waits;
      unit_set_put (&state->in_wing[source->side], unit, TRUE);
      state->units[unit].sighting = SIGHTING_NONE;
      if (source->start == START_AT_HEX && source->hex != HEX_NONE)
        {
          state_drop (state, unit, source->hex);
          state->units[unit].piece.origin = (gint16) source->hex;
        }
    }

  /* Rule 6.1: the defender sets up first. */
  state->side =
      state_unplaced (state, board->defender) != UNIT_NONE ? board->defender : board->attacker;
  state->phase = state_unplaced (state, state->side) != UNIT_NONE ? PHASE_SET_UP : PHASE_NEEDS_TURN;
}
