#include "systems/cards/tune/luck.h"

#include <math.h>

#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/ending.h"
#include "systems/cards/rules/play.h"

/* In the points of a number card: a face card, and the mean of all cards. */
#define FACE_POINTS 1.5F
#define TYPICAL_POINTS 3

Prospect
luck_forecast (Luck *luck, const CardState *state)
{
  int win = forecast_win (luck->networks, luck->routes, state, &luck->evidence);

  return (Prospect){ state->phase == PHASE_OVER
                         ? (float) win / NET_ONE
                         : 1 / (1 + expf ((float) -luck->evidence.result / NET_ONE)),
                     (float) forecast_standing (state) / NET_ONE };
}

static void
add_luck (Luck *luck, Prospect with, Prospect without, float surprise)
{
  luck->sum.win += (with.win - without.win) * surprise;
  luck->sum.standing += (with.standing - without.standing) * surprise;
}

static Prospect
forecast_hit (Luck *luck, const CardState *state, UnitId target)
{
  state_copy (luck->other, state);
  forecast_suppose_hit (luck->other, target);
  return luck_forecast (luck, luck->other);
}

static Prospect
forecast_round (Luck *luck, const CardState *state, SideId side)
{
  state_copy (luck->other, state);
  luck->other->side = side;
  luck->other->round =
      (Round){ .points_left = TYPICAL_POINTS * state->board->cards->side_points[side] };
  return luck_forecast (luck, luck->other);
}

static Prospect
forecast_next_turn (Luck *luck, const CardState *state)
{
  CardState *other = luck->other;

  state_copy (other, state);
  other->round = (Round){ 0 };
  ending_close_turn (other, NULL);
  other->turn += other->phase != PHASE_OVER;
  other->deck.cards = CARD_SET_FULL;
  return luck_forecast (luck, other);
}

/* What @card does for the attacker, from -1 to 1 for a typical one. */
static float
favour (const Board *board, Card card)
{
  int points = card_points (card);
  gboolean attacks = card_is_red (card) != (board->cards->black_side == board->attacker);

  if (card == CARD_JOKER)
    return 0;
  return (attacks ? 1.0F : -1.0F) *
         sqrtf ((card_is_face (card) ? FACE_POINTS : (float) points) / TYPICAL_POINTS);
}

static float
mean_favour (const Board *board, CardSet cards)
{
  float sum = 0;

  for (CardSet left = cards; left != 0; left &= left - 1)
    sum += favour (board, __builtin_ctzll (left));
  return sum / (float) card_set_size (cards);
}

static void
play_pass (Luck *luck, CardState *state, CardSet cards)
{
  const Board *board = state->board;
  Prospect attacks = forecast_round (luck, state, board->attacker);
  Prospect defends = forecast_round (luck, state, board->defender);
  Prospect stays = { (attacks.win + defends.win) / 2, attacks.standing };
  gboolean may_end = card_set_has (cards, CARD_JOKER);
  Prospect ends = may_end ? forecast_next_turn (luck, state) : stays;
  int turn = state->turn;

  play_action (state, state->side, action_pass (), NULL);

  gboolean ended = state->turn != turn || state->phase == PHASE_OVER;

  add_luck (luck, attacks, stays,
            (ended ? 0 : favour (board, state->round.card)) - mean_favour (board, cards));
  add_luck (luck, ends, stays, (float) ended - 1 / (float) card_set_size (cards));
  luck->ending = ended ? (Prospect){ 0, 0 }
                       : (Prospect){ ends.win - stays.win, ends.standing - stays.standing };
}

static void
play_shot (Luck *luck, CardState *state, CardAction action, CardSet cards)
{
  Prospect hit = forecast_hit (luck, state, action.target);
  Prospect miss = luck_forecast (luck, state);
  float each = 1 / (float) card_set_size (cards);
  float chance =
      (float) card_set_size (combat_hitting_cards (state, action.unit, action.target)) * each;
  int steps = state->units[action.target].piece.steps;
  int turn = state->turn;

  play_action (state, state->side, action, NULL);

  int hits = steps - state->units[action.target].piece.steps;
  gboolean ended = hits == 0 && (state->turn != turn || state->phase == PHASE_OVER);

  add_luck (luck, hit, miss, (float) hits - chance);
  if (card_set_has (cards, CARD_JOKER))
    add_luck (luck, luck->ending, (Prospect){ 0, 0 }, (float) ended - each);
}

void
luck_play (Luck *luck, CardState *state, CardAction action)
{
  CardSet cards = state_live_cards (state);

  if (action.kind == ACTION_FIRE)
    play_shot (luck, state, action, cards);
  else if (action.kind == ACTION_PASS && state->phase == PHASE_ROUND && cards != 0)
    play_pass (luck, state, cards);
  else
    play_action (state, state->side, action, NULL);
}
