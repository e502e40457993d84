#include "systems/cards/ai/situation.h"

#include <string.h>

#include "systems/cards/ai/goal-values.h"
#include "systems/cards/rules/fog.h"

/* For how many rounds an enemy that has slipped away is assumed to be near where it was. */
#define LOST_ROUNDS 6

static int
nearness (const Board *board, HexId hex)
{
  int best = 0;

  for (int i = 0; i < board->n_objectives; i++)
    best = MAX (best, 15 - 3 * board_distance (board, hex, board_objective (board, i)->hex));
  return best;
}

/* Its field of fire, and the hex itself. */
static int
count_commanded (const Board *board, HexId hex)
{
  return board_field_of_fire (board, UNIT_NONE, hex).n + 1;
}

static void
lay_first_layer (Situation *situation)
{
  const Board *board = situation->board;
  int widest = 1;

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      widest = MAX (widest, count_commanded (board, hex));
      situation->highest_bonus = MAX (situation->highest_bonus, board->hexes[hex].range_bonus);
    }
  situation->first_layer = g_new (guint8, board->n_hexes);
  situation->outlooks = g_new (guint8, board->n_hexes);
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    {
      situation->outlooks[hex] = (guint8) (8 * count_commanded (board, hex) / widest);
      situation->first_layer[hex] = (guint8) (5 + 4 * MIN (board->hexes[hex].cover, 3) +
                                              situation->outlooks[hex] + nearness (board, hex));
    }
}

Situation *
situation_new (const Routes *routes)
{
  Situation *situation = g_new0 (Situation, 1);

  situation->board = routes->board;
  situation->routes = routes;
  situation->scale = routes->scale;
  situation->marks = g_new (guint8, routes->board->n_hexes);
  situation->sensed = g_new (DomainMask, routes->board->n_hexes);
  lay_first_layer (situation);
  return situation;
}

void
situation_free (Situation *situation)
{
  g_free (situation->first_layer);
  g_free (situation->outlooks);
  g_free (situation->marks);
  g_free (situation->sensed);
  g_free (situation);
}

HexId
situation_locate (const CardState *state, UnitId unit)
{
  const Sighting *sighting = &state->units[unit].sighting;

  if (state->units[unit].piece.exposed)
    return state->units[unit].piece.hex;
  if (sighting->contact == CONTACT_REMEMBERED ||
      (sighting->contact == CONTACT_LOST && state->rounds - sighting->time < LOST_ROUNDS))
    return sighting->hex;
  return HEX_NONE;
}

/* Returns their power. */
static int
read_friends (Situation *situation)
{
  const CardState *state = situation->state;
  const UnitList *friends = &situation->board->ground[situation->side];
  int total = 0;
  int waiting = 0;

  situation->n_friends = 0;
  for (int i = 0; i < friends->n; i++)
    {
      const Piece *piece = &state->units[friends->ids[i]].piece;
      int power = piece->where != WHERE_EXITED
                      ? unit_power (situation->board, friends->ids[i], piece->steps)
                      : 0;

      total += power;
      if (piece->hex != HEX_NONE)
        situation->friend_hexes[situation->n_friends++] = piece->hex;
      else
        waiting += power;
    }
  situation->waiting[TRUE] = 8 * waiting / MAX (1, total);
  return total;
}

static void
mark_foe (Situation *situation, Foe foe)
{
  const Board *board = situation->board;

  situation->marks[foe.hex] |= MARK_FOE;
  if (!board->zones || !situation->state->units[foe.unit].piece.exposed)
    return;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (!ground_is_barred (situation->state, board->units[foe.unit].unit_class, foe.hex, direction))
      situation->marks[board->hexes[foe.hex].neighbours[direction]] |= MARK_ZONE;
}

static gboolean
needs_eyes (const Situation *situation)
{
  const UnitList *friends = &situation->board->ground[situation->side];

  for (int i = 0; situation->board->extended && i < friends->n; i++)
    if (situation->board->units[friends->ids[i]].indirect)
      return TRUE;
  return FALSE;
}

/* Returns their power. */
static int
read_foes (Situation *situation)
{
  const CardState *state = situation->state;
  const UnitList *enemies = &situation->board->ground[enemy_of (situation->side)];
  gboolean observes = needs_eyes (situation);
  int total = 0;
  int absent[2] = { 0, 0 }; /* by whether fog may hide them */

  situation->n_foes = 0;
  for (int i = 0; i < enemies->n; i++)
    {
      Foe foe = { enemies->ids[i], situation_locate (state, enemies->ids[i]), FALSE };
      const Piece *piece = &state->units[foe.unit].piece;
      int power =
          piece->where != WHERE_EXITED ? unit_power (situation->board, foe.unit, piece->steps) : 0;

      total += power;
      if (foe.hex == HEX_NONE)
        {
          absent[situation_may_hide (state, foe.unit)] += power;
          continue;
        }
      foe.observed = observes && combat_is_observed (state, situation->side, foe.hex);
      situation->foes[situation->n_foes++] = foe;
      mark_foe (situation, foe);
    }
  situation->waiting[FALSE] = 8 * absent[FALSE] / MAX (1, total);
  situation->unseen = 8 * absent[TRUE] / MAX (1, total);
  return total;
}

int
situation_cards_left (const CardState *state)
{
  /* The joker lies halfway down on average, and now and then is set aside. */
  const int cards_a_turn = 30;
  int deck = card_set_size (state->deck.cards);

  return (state->board->cards->turns - state->turn) * cards_a_turn +
         (card_set_has (state->deck.cards, CARD_JOKER) ? deck / 2 : deck);
}

static void
read_cards (Situation *situation)
{
  const CardState *state = situation->state;
  const int midway = 30; /* with this many cards to come, it is half as late as it can be */
  int deck = card_set_size (state->deck.cards);
  int black = card_set_size (state->deck.cards & (card_set_of (2 * N_RANKS) - 1));
  int lead = (situation->side == situation->board->cards->black_side ? 1 : -1) * (2 * black - deck);

  situation->winning =
      (situation->shortfall <= 0) == (situation->side == situation->board->attacker);
  situation->role = (situation->board->extended ? !situation->winning
                                                : situation->side == situation->board->attacker)
                        ? ROLE_ATTACKER
                        : ROLE_DEFENDER;
  situation->margin = (situation->winning ? 8 : -8) *
                      MIN (situation->scale, situation_lack (situation)) / situation->scale;
  situation->cards_left = situation_cards_left (state);
  situation->late = 10 * midway / (midway + situation->cards_left);
  situation->hurry = situation->winning ? 0 : situation->late;
  situation->initiative = CLAMP (15 * lead / MAX (1, deck), -5, 5);
  situation->turn_left = deck / 5;
}

static void
read_objective (Situation *situation, int index)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  Goal *goal = &situation->goals[index];
  int foes = 0;

  goal->hex = board_objective (board, index)->hex;
  goal->ours = state->holders[index] == situation->side;
  goal->wins = !goal->ours && situation->stakes.bounties[index] >= STAKE_GAME;
  goal->decisive = state->holders[index] == board->attacker
                       ? situation->shortfall <= 0 && situation->shortfall + goal->swing > 0
                       : situation->shortfall > 0 && situation->shortfall <= goal->swing;
  goal->nearest_enemy = FAR_AWAY;
  for (int i = 0; i < situation->n_foes; i++)
    {
      int distance = board_distance (board, goal->hex, situation->foes[i].hex);

      goal->nearest_enemy = MIN (goal->nearest_enemy, distance);
      foes += distance == 0;
    }
  goal->garrison = goal->ours ? state_friends (state, situation->side, goal->hex) : foes;
  for (Direction direction = 0; goal->garrison == 0 && direction < N_DIRECTIONS; direction++)
    situation->marks[board->hexes[goal->hex].neighbours[direction]] |=
        goal->ours ? MARK_OUR_DOORSTEP : MARK_THEIR_DOORSTEP;
}

void
situation_read (Situation *situation, const CardState *state, SideId side)
{
  const Board *board = situation->board;

  situation->state = state;
  situation->side = side;
  memset (situation->marks, 0, board->n_hexes);
  if (board->fog)
    fog_sense (state, side, situation->sensed);

  int ours = read_friends (situation);
  int theirs = read_foes (situation);

  situation->odds = CLAMP (20 * (ours - theirs) / MAX (1, ours + theirs), -10, 10);
  goal_values_read (situation);
  read_cards (situation);
  for (int i = 0; i < board->n_objectives; i++)
    read_objective (situation, i);
}
