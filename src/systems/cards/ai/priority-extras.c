/* The terms that only format 2 has. */
#include "systems/cards/ai/formations.h"
#include "systems/cards/ai/priority-sum.h"

/* For each quarter of its allowance towards a goal that wins the game. No battle that we tune on
 * has one, so this is not a weight. */
#define WINNING_STRIDE (8 * POINT)

Verdict
extras_add_activation (Sum sum, UnitId unit)
{
  const CardState *state = sum.situation->state;

  if (!state->round.face)
    return sum.verdict;
  if (state->round.face_used)
    add (&sum, TERM_FACE_FOLLOW, 1);
  else
    {
      int followers = formation_followers (state, unit);

      add (&sum, TERM_FACE_FORMATION, MIN (6, followers));
      sum.verdict.leads = followers > 0;
    }
  return sum.verdict;
}

Verdict
extras_add_leaving (Sum sum, const Mover *mover)
{
  add (&sum, TERM_MOVE_PRIZE, sum.situation->prizes[mover->unit]);
  add (&sum, TERM_DISENGAGE, mover->type->melee && mover->aim.targets > 0);
  return sum.verdict;
}

static void
add_stride (Sum *sum, const Mover *mover, int gained)
{
  const Situation *situation = sum->situation;
  int goal = mover->errand.goal;
  int stride = CLAMP (4 * gained / MAX (1, mover->type->move), -4, 4);

  add (sum, TERM_STRIDE, stride);
  if (goal >= 0 && situation->goals[goal].wins)
    sum->verdict.value += WINNING_STRIDE * stride;
  if (gained <= 0)
    return;
  add (sum, TERM_STRIDE_HURRY, stride * situation->hurry);
  add (sum, TERM_MARCH_FAST, MIN (4, mover->type->move - 1));
  add (sum, TERM_MARCH_TO_HUNT, goal == GOAL_HUNT);
  add (sum, TERM_MARCH_WORTH, goal >= 0 ? situation->worth[goal] : 0);
  add (sum, TERM_MARCH_TO_EARN,
       goal >= 0 && goal < situation->board->n_objectives &&
           board_objective (situation->board, goal)->per_turn > 0);
}

Verdict
extras_add_move (Sum sum, const Mover *mover, HexId to, int gained, Aim aim, int danger)
{
  const Situation *situation = sum.situation;
  const Board *board = situation->board;

  add (&sum, TERM_DANGER_PRIZE, (danger - mover->danger) * situation->prizes[mover->unit]);
  add (&sum, TERM_AIM_PRIZE, aim.prize - mover->aim.prize);
  add (&sum, TERM_TOO_CLOSE, MIN (4, aim.excess) - MIN (4, mover->aim.excess));
  add (&sum, TERM_CHARGE, mover->type->melee && aim.targets > 0 && mover->aim.targets == 0);
  if (mover->hex == HEX_NONE)
    {
      add (&sum, TERM_ENTER_STRIDE, CLAMP (gained, 0, 4));
      return sum.verdict;
    }

  add_stride (&sum, mover, gained);
  if (board->cards->uphill_cover > 0)
    add (&sum, TERM_HEIGHT_GAINED,
         CLAMP (board->hexes[to].level - board->hexes[mover->hex].level, -1, 1));
  if (mover->type->formations != 0)
    {
      int rallied = formation_cohesion (situation->state, mover->unit, to) - mover->command;

      add (&sum, TERM_COMMAND_GAINED, CLAMP (rallied, -3, 3));
      sum.verdict.rallies = rallied > 0;
    }
  return sum.verdict;
}

Verdict
extras_add_fire (Sum sum, CardAction action, int chance)
{
  const Situation *situation = sum.situation;
  const BoardUnit *type = &situation->board->units[action.unit];
  const Piece *piece = &situation->state->units[action.unit].piece;

  add (&sum, TERM_CHANCE_PRIZE,
       chance * situation->prizes[action.target] /
           situation->state->units[action.target].piece.steps);
  add (&sum, TERM_FIRE_UNANSWERED,
       piece->hex != HEX_NONE && situation->ground[piece->hex].guns == 0);
  add (&sum, TERM_FIRE_MELEE, type->melee);
  return sum.verdict;
}
