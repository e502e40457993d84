/* Whether a recorded event can follow from a state. Events come from play or event_read(), so
 * their references are sound; what remains is whether they suit this position. */
#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/effects.h"

static gboolean
has_room (const CardState *state, const CardEvent *event)
{
  return event->to == HEX_NONE || (state_fits (state, event->unit, event->to) &&
                                   state_friends (state, enemy_of (event->side), event->to) == 0);
}

static gboolean
is_at_start (const CardState *state, const CardEvent *event)
{
  const Piece *piece = &state->units[event->unit].piece;

  return piece->hex == event->from && state_is_in_game (state, event->unit) && !piece->waits;
}

static gboolean
can_act (const CardState *state, const CardEvent *event)
{
  return state->phase == PHASE_ROUND && state->side == event->side && is_at_start (state, event) &&
         event->points <= state->round.points_left &&
         state->units[event->unit].activity.moves < MAX_MOVES;
}

static gboolean
finds_target (const CardState *state, const CardEvent *event)
{
  return can_act (state, event) && state->units[event->target].piece.hex == event->to;
}

static gboolean
joker_can_follow (const CardState *state, const CardEvent *event)
{
  if (!card_set_has (state->deck.cards, CARD_JOKER))
    return FALSE;
  if (event->unit != UNIT_NONE)
    return finds_target (state, event);
  return state->phase == PHASE_NEEDS_CARD || state->phase == PHASE_ROUND;
}

static gboolean
scripted_can_follow (const CardState *state, const CardEvent *event)
{
  const Board *board = state->board;

  if (!board->extended || state->turn == 0)
    return FALSE;
  switch (event->kind)
    {
    case EVENT_SCRIPTED:
      return card_scenario_find_event (board->cards, card_event_text (event)) >= 0;
    case EVENT_RELEASE:
      return state->units[event->unit].piece.waits;
    case EVENT_WITHDRAW:
      return state_is_in_game (state, event->unit);
    case EVENT_CUT:
      return ground_can_cut (state, scenario_find_road (board->scenario, card_event_text (event)),
                             event->from, event->to);
    default:
      return TRUE;
    }
}

gboolean
effect_can_follow (const CardState *state, const CardEvent *event)
{
  gboolean setting_up = state->phase == PHASE_SET_UP && state->side == event->side;

  if (state->phase == PHASE_OVER)
    return FALSE;

  switch (event->kind)
    {
    case EVENT_PLACE:
      return setting_up && is_at_start (state, event) && has_room (state, event) &&
             board_unit_sets_up (state->board, event->unit) &&
             board_unit_starts_at (state->board, event->unit, event->to);
    case EVENT_READY:
      return setting_up && state_unplaced (state, event->side) == UNIT_NONE;
    case EVENT_TURN:
      return (state->phase == PHASE_NEEDS_TURN || state->phase == PHASE_NEEDS_CARD) &&
             event->turn == state->turn + 1 && event->turn <= state->board->cards->turns;
    case EVENT_ROUND:
      return state->phase == PHASE_NEEDS_CARD && card_set_has (state->deck.cards, event->card) &&
             event->points <= MAX_ROUND_POINTS * state->board->cards->side_points[event->side];
    case EVENT_MOVE:
      return can_act (state, event) && has_room (state, event);
    case EVENT_FIRE:
      return finds_target (state, event) && card_set_has (state->deck.cards, event->card) &&
             event->destroyed == (event->hit && combat_hit_destroys (state, event->target));
    case EVENT_COVER:
      return can_act (state, event) && !state->units[event->unit].piece.spent;
    case EVENT_JOKER:
      return joker_can_follow (state, event);
    case EVENT_PASS:
      return state->phase == PHASE_ROUND && state->side == event->side;
    case EVENT_RAISE:
      return state->units[event->unit].piece.where == WHERE_MAP;
    case EVENT_BUMP:
      return state->board->fog && finds_target (state, event);
    case EVENT_CAPTURE:
    case EVENT_END:
      return TRUE;
    default:
      return scripted_can_follow (state, event);
    }
}

gboolean
effect_same_position (const CardState *a, const CardState *b)
{
  if (a->phase != b->phase || a->side != b->side || a->turn != b->turn ||
      a->deck.cards != b->deck.cards ||
      (a->phase == PHASE_ROUND && a->round.points_left != b->round.points_left))
    return FALSE;
  for (UnitId unit = 0; unit < a->board->n_units; unit++)
    {
      const Piece *first = &a->units[unit].piece;
      const Piece *second = &b->units[unit].piece;

      if (first->where != second->where || first->hex != second->hex ||
          first->steps != second->steps || first->spent != second->spent ||
          first->waits != second->waits ||
          a->units[unit].activity.moves != b->units[unit].activity.moves)
        return FALSE;
    }
  return a->had_round == b->had_round && a->n_cuts == b->n_cuts &&
         memcmp (state_cuts (a), state_cuts (b), sizeof (Cut) * a->n_cuts) == 0;
}
