#include "systems/cards/rules/ending.h"

#include "systems/cards/rules/happen.h"

void
ending_declare (CardState *state, SideId winner, Ending ending, GArray *events)
{
  CardEvent event = event_make (EVENT_END, winner);

  event.ending = ending;
  event.points = state_score (state).total;
  happen (state, &event, events);
}

static void
end_on_points (CardState *state, Ending ending, GArray *events)
{
  const Board *board = state->board;

  ending_declare (state,
                  state_score (state).total >= board->cards->victory.target ? board->attacker
                                                                            : board->defender,
                  ending, events);
}

/* It takes every objective, and is paid for this turn and all that are left. */
static void
sweep (CardState *state, SideId survivor, GArray *events)
{
  const Board *board = state->board;

  for (int i = 0; i < board->n_objectives; i++)
    claim (state, survivor, board_objective (board, i)->hex, events);
  pay (state, EVENT_EARN, survivor,
       state_turn_points (state, survivor) * (board->cards->turns - state->turn + 1), events);
}

static void
end_if_safe (CardState *state, GArray *events)
{
  const Board *board = state->board;
  const Victory *victory = &board->cards->victory;

  if (!board->defender_scores &&
      state_safe_points (state, state->exits) >= victory->target + victory->decisive)
    ending_declare (state, board->attacker, ENDING_TARGET_SAFE, events);
}

void
ending_check (CardState *state, GArray *events)
{
  if (state->phase == PHASE_OVER)
    return;
  if (state->in_play[0] > 0 && state->in_play[1] > 0)
    {
      end_if_safe (state, events);
      return;
    }
  for (SideId side = 0; side < CARD_SIDES; side++)
    if (state->in_play[side] > 0)
      sweep (state, side, events);
  end_on_points (state, ENDING_NO_UNITS, events);
}

void
ending_close_turn (CardState *state, GArray *events)
{
  const Board *board = state->board;
  int before = state->earned[board->attacker];

  for (SideId side = 0; board->extended && side < CARD_SIDES; side++)
    pay (state, EVENT_EARN, side, state_turn_points (state, side), events);
  if (state->turn >= board->cards->turns)
    end_on_points (state, ENDING_LAST_TURN, events);
  else if (state->earned[board->attacker] > before)
    end_if_safe (state, events);
}
