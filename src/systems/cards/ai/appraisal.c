#include "systems/cards/ai/appraisal.h"

#include "systems/cards/ai/formations.h"
#include "systems/cards/rules/activation.h"

Appraisal *
appraisal_new (const Routes *routes, const Networks *networks)
{
  Appraisal *appraisal = g_new0 (Appraisal, 1);

  appraisal->net = &networks->of[NET_ORDER];
  appraisal->situation = situation_new (routes);
  appraisal->plan = plan_new (&networks->of[NET_PURPOSE], appraisal->situation);
  appraisal->march = march_new (routes->board);
  return appraisal;
}

void
appraisal_free (Appraisal *appraisal)
{
  march_free (appraisal->march);
  plan_free (appraisal->plan);
  situation_free (appraisal->situation);
  g_free (appraisal);
}

static void
describe_position (const Situation *situation, const Exchange *exchange, NetInputs *inputs)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  int units = MAX (1, state->in_play[situation->side]);

  net_give (inputs, TERM_ANY, 1);
  net_give (inputs, TERM_ATTACKER, situation->side == board->attacker);
  net_give (inputs, TERM_WINNING, situation->winning);
  net_give (inputs, TERM_MARGIN, situation->margin);
  net_give (inputs, TERM_TIME, MIN (24, situation->cards_left / 8));
  net_give (inputs, TERM_LATE, situation->late);
  net_give (inputs, TERM_ENDING,
            state->turn == board->cards->turns ? 80 / (10 + situation->cards_left) : 0);
  net_give (inputs, TERM_HURRY, situation->hurry);
  net_give (inputs, TERM_ODDS, situation->odds);
  net_give (inputs, TERM_INITIATIVE, situation->initiative);
  net_give (inputs, TERM_TURN_LEFT, situation->turn_left);
  net_give (inputs, TERM_POINTS, MIN (10, state->round.points_left));
  net_give (inputs, TERM_LAST_POINT, state->round.points_left == 1);
  net_give (inputs, TERM_FACE, state->round.face);
  net_give (inputs, TERM_FACE_USED, state->round.face_used);
  net_give (inputs, TERM_POINTS_EACH,
            MIN (12, 24 * board->cards->side_points[situation->side] / units));
  net_give (inputs, TERM_FEW, MAX (0, 8 - units));
  net_give (inputs, TERM_FOG, board->fog);
  net_give (inputs, TERM_UNSEEN, situation->unseen);
  net_give (inputs, TERM_OURS_WAITING, situation->waiting[TRUE]);
  net_give (inputs, TERM_THEIRS_WAITING, situation->waiting[FALSE]);
  net_give (inputs, TERM_OUR_FIRE, MIN (24, exchange->our_fire));
  net_give (inputs, TERM_THEIR_FIRE, MIN (24, exchange->their_fire));
}

void
appraisal_read (Appraisal *appraisal, const CardState *state)
{
  const Board *board = state->board;

  situation_read (appraisal->situation, state, state->side);
  exchange_read (&appraisal->exchange, appraisal->situation);
  plan_forget (appraisal->plan);
  appraisal->inputs.n = 0;
  describe_position (appraisal->situation, &appraisal->exchange, &appraisal->inputs);
  net_add (appraisal->net, &net_nothing, appraisal->inputs.of, appraisal->inputs.n,
           &appraisal->start);
  appraisal->work += 4 + board->n_ground * (8 + board->n_objectives + (board->fog ? 24 : 0)) / 32 +
                     board->n_ground * board->n_ground / 512 +
                     board->n_hexes / (board->has_supplied ? 4 : 256);
}

/* Getting two actions for the price of one. */
static void
describe_activation (const CardState *state, UnitId unit, NetInputs *inputs)
{
  Stack stack = state_stacks (state, state->side)[state->units[unit].piece.hex];
  int others = (stack & STACK_FRIENDS) - 1;

  if (state->round.face && !state->round.face_used)
    {
      net_give (inputs, TERM_FACE_STACK, MIN (3, others));
      net_give (inputs, TERM_FACE_FORMATION, MIN (6, formation_followers (state, unit)));
    }
  else if (state->round.face || activation_donor (state, unit) != UNIT_NONE)
    net_give (inputs, TERM_WAIVED, 1);
  else
    net_give (inputs, TERM_OPENS_WAIVER, others > 0 && (stack & STACK_FREES) != 0);
}

void
appraisal_describe_unit (const Appraisal *appraisal, UnitId unit, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const Board *board = situation->board;
  const Piece *piece = &situation->state->units[unit].piece;

  net_give (inputs, TERM_STEPS, piece->steps);
  net_give (inputs, TERM_FRAGILE, piece->steps == 1);
  net_give (inputs, TERM_FIREPOWER, unit_firepower (board, unit, piece->steps));
  net_give (inputs, TERM_PRIZE, situation->prizes[unit]);
  net_give (inputs, TERM_MELEE, board->units[unit].melee);
  net_give (inputs, TERM_RANGE, CLAMP (board->units[unit].range - board->cards->range, 0, 4));
  if (piece->hex == HEX_NONE)
    return;
  net_give (inputs, TERM_HIDDEN,
            board->fog && board->hexes[piece->hex].conceals && (piece->shown & SHOWN_FIRED) == 0);
  describe_activation (situation->state, unit, inputs);
}
