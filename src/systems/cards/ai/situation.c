#include "systems/cards/ai/situation.h"

#include <string.h>

#include "systems/cards/ai/ambitions.h"
#include "systems/cards/ai/bearing.h"
#include "systems/cards/ai/march.h"
#include "systems/cards/rules/fog.h"

/* For how many rounds an enemy that has slipped away is assumed to be near where it was. */
#define TRAIL_ROUNDS 6
/* Within this many hexes, a unit has a say in who gets an objective. */
#define NEAR 3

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
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    situation->first_layer[hex] =
        (guint8) (5 + 4 * MIN (board->hexes[hex].cover, 3) +
                  8 * count_commanded (board, hex) / widest + nearness (board, hex));
}

static void
rank_goals (Situation *situation)
{
  const Board *board = situation->board;
  int exit_points = board->cards->victory.exit_points;
  int most = MAX (1, exit_points);

  for (int i = 0; i < board->n_objectives; i++)
    most = MAX (most, board_objective (board, i)->points);
  for (int i = 0; i < board->n_objectives; i++)
    {
      const Objective *objective = board_objective (board, i);

      situation->swings[i] = objective->points;
      situation->worth[i] = objective->hex == board->cards->victory.exit_needs && exit_points > 0
                                ? 4
                                : (4 * objective->points + most - 1) / most;
    }
  situation->worth[board->n_objectives] = (4 * exit_points + most - 1) / most;
}

Situation *
situation_new (const Routes *routes, const Weights *weights)
{
  Situation *situation = g_new0 (Situation, 1);

  situation->board = routes->board;
  situation->routes = routes;
  situation->weights = weights;
  situation->ground = g_new (HexOutlook, routes->board->n_hexes);
  situation->sensed = g_new (DomainMask, routes->board->n_hexes);
  lay_first_layer (situation);
  rank_goals (situation);
  situation->hunt_appeal = GOAL_UNWANTED;
  if (!routes->board->extended)
    return situation;

  situation->marks = g_new (guint8, routes->board->n_hexes);
  situation->march = march_new (routes->board);
  situation->hunts = g_new (gint16, (gsize) routes->n_gaits * routes->board->n_hexes);
  situation->hunted = g_new (guint8, routes->n_gaits);
  return situation;
}

void
situation_free (Situation *situation)
{
  g_free (situation->first_layer);
  g_free (situation->ground);
  g_free (situation->sensed);
  g_free (situation->marks);
  g_clear_pointer (&situation->march, march_free);
  g_free (situation->hunts);
  g_free (situation->hunted);
  g_free (situation);
}

static void
spread_friend (Situation *situation, UnitId unit)
{
  const Piece *piece = &situation->state->units[unit].piece;
  FieldOfFire field = board_field_of_fire (situation->board, unit, piece->hex);
  HexOutlook *ground = situation->ground;

  ground[piece->hex].weak |= piece->steps == 1;
  ground[piece->hex].friends++;
  for (int i = 0; i < field.n; i++)
    {
      ground[field.lines[i].hex].our_guns++;
      ground[field.lines[i].hex].friends += field.lines[i].distance == 1;
    }
}

static void
spread_foe (Situation *situation, Foe foe)
{
  const Board *board = situation->board;
  const BoardHex *hexes = board->hexes;
  const Sightline *lines = hexes[foe.hex].lines;
  FieldOfFire field = board_field_of_fire (board, foe.unit, foe.hex);
  const BoardUnit *type = &board->units[foe.unit];
  UnitClass unit_class = type->unit_class;
  int steps = situation->state->units[foe.unit].piece.steps;
  guint8 soft = type->factors[steps][CLASS_SOFT];
  guint8 armored = type->factors[steps][CLASS_ARMORED];
  guint8 bare = NO_COVER - hexes[foe.hex].cover;
  HexOutlook *grounds = situation->ground;
  guint8 support = grounds[foe.hex].our_guns;

  grounds[foe.hex].enemies++;
  for (int i = 0; i < field.n; i++)
    {
      HexOutlook *ground = &grounds[field.lines[i].hex];

      ground->guns++;
      ground->danger[CLASS_SOFT] = MAX (ground->danger[CLASS_SOFT], soft);
      ground->danger[CLASS_ARMORED] = MAX (ground->danger[CLASS_ARMORED], armored);
    }
  for (int i = 1, n = hexes[foe.hex].n_lines; i < n; i++)
    if (board_in_range (board, UNIT_NONE, lines[i].hex, lines[i].distance))
      {
        HexOutlook *ground = &grounds[lines[i].hex];

        ground->targets++;
        ground->bare[unit_class] = MAX (ground->bare[unit_class], bare);
        ground->prey |= steps == 1;
        ground->support = MAX (ground->support, support);
      }
}

/* Where the side sees or remembers @unit, or HEX_NONE. */
static HexId
locate (const CardState *state, UnitId unit)
{
  const Sighting *sighting = &state->units[unit].sighting;

  if (state->units[unit].piece.exposed)
    return state->units[unit].piece.hex;
  if (sighting->contact == CONTACT_REMEMBERED ||
      (sighting->contact == CONTACT_LOST && state->rounds - sighting->time < TRAIL_ROUNDS))
    return sighting->hex;
  return HEX_NONE;
}

static void
read_units (Situation *situation)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const UnitList *friends = &board->ground[situation->side];
  const UnitList *enemies = &board->ground[enemy_of (situation->side)];
  int ours = 0;
  int theirs = 0;

  memset (situation->ground, 0, board->n_hexes * sizeof (HexOutlook));
  situation->n_friends = 0;
  for (int i = 0; i < friends->n; i++)
    {
      const Piece *piece = &state->units[friends->ids[i]].piece;

      if (piece->where != WHERE_EXITED)
        ours += unit_power (board, friends->ids[i], piece->steps);
      if (piece->hex == HEX_NONE)
        continue;
      situation->friend_hexes[situation->n_friends++] = piece->hex;
      if (!board->extended)
        spread_friend (situation, friends->ids[i]);
    }

  situation->n_foes = 0;
  for (int i = 0; i < enemies->n; i++)
    {
      Foe foe = { enemies->ids[i], locate (state, enemies->ids[i]), FALSE };

      if (state->units[foe.unit].piece.where != WHERE_EXITED)
        theirs += unit_power (board, foe.unit, state->units[foe.unit].piece.steps);
      if (foe.hex == HEX_NONE)
        continue;
      situation->foes[situation->n_foes++] = foe;
      if (!board->extended)
        spread_foe (situation, foe);
    }
  situation->odds = CLAMP (10 * (ours - theirs) / MAX (1, ours + theirs), -5, 5);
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
  situation->role_weights = situation->weights->of[situation->role];
  situation->late = 10 * midway / (midway + situation_cards_left (state));
  situation->hurry = situation->winning ? 0 : situation->late;
  situation->initiative = CLAMP (15 * lead / MAX (1, deck), -5, 5);
  situation->turn_left = deck / 5;
}

static int
count_friends_near (const Situation *situation, HexId hex)
{
  int n = 0;

  for (int i = 0; i < situation->n_friends; i++)
    n += board_distance (situation->board, hex, situation->friend_hexes[i]) <= NEAR;
  return n;
}

/* Valuable and weakly held objectives appeal most, and then those that friends are gathering at. */
static int
appeal_to_take (const Situation *situation, const Goal *goal, int worth, int lead)
{
  return (situation->winning ? 4 : 12) + 2 * worth + (goal->decisive ? 2 : 0) - 2 * goal->garrison +
         CLAMP (lead, -2, 2);
}

/* An attacker who still needs points guards only what would otherwise be walked into. */
static int
appeal_to_hold (const Situation *situation, const Goal *goal, int worth, int lead)
{
  gboolean presses_on = situation->role == ROLE_ATTACKER && !situation->winning;

  if (presses_on && (goal->garrison > 0 || goal->nearest_enemy > NEAR))
    return GOAL_UNWANTED;
  return 2 * worth + MAX (0, 10 - goal->nearest_enemy) + (goal->garrison == 0 ? 4 : 0) -
         CLAMP (lead, -3, 3);
}

static void
read_objective (Situation *situation, int index)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const Objective *objective = board_objective (board, index);
  Goal *goal = &situation->goals[index];
  int swing = situation->swings[index];
  int lead = count_friends_near (situation, objective->hex);

  goal->hex = objective->hex;
  goal->ours = state->holders[index] == situation->side;
  goal->decisive = state->holders[index] == board->attacker
                       ? situation->shortfall <= 0 && situation->shortfall + swing > 0
                       : situation->shortfall > 0 && situation->shortfall <= swing;
  goal->garrison = goal->ours ? state_friends (state, situation->side, goal->hex)
                              : situation->ground[goal->hex].enemies;
  for (Direction direction = 0; goal->garrison == 0 && direction < N_DIRECTIONS; direction++)
    situation->ground[board->hexes[goal->hex].neighbours[direction]].doorstep[goal->ours] = TRUE;
  goal->nearest_enemy = FAR_AWAY;
  for (int i = 0; i < situation->n_foes; i++)
    {
      int distance = board_distance (board, goal->hex, situation->foes[i].hex);

      goal->nearest_enemy = MIN (goal->nearest_enemy, distance);
      lead -= distance <= NEAR;
    }

  goal->appeal = (goal->ours ? appeal_to_hold : appeal_to_take) (situation, goal,
                                                                 situation->worth[index], lead);
  if (situation->worth[index] == 0)
    goal->appeal = GOAL_UNWANTED;
  if (!goal->ours)
    goal->pull = goal->garrison > 0 ? TERM_PULL_GUARDED : TERM_PULL_EMPTY;
  else if (goal->nearest_enemy > NEAR + 1)
    goal->pull = TERM_PULL_SAFE;
  else
    goal->pull = goal->garrison > 0 ? TERM_PULL_BESIEGED : TERM_PULL_EXPOSED;
}

void
situation_read (Situation *situation, const CardState *state, SideId side)
{
  const Board *board = situation->board;
  gboolean attacks = side == board->attacker;

  situation->state = state;
  situation->side = side;
  if (board->fog)
    fog_sense (state, side, situation->sensed);
  read_units (situation);
  if (board->extended)
    {
      memset (situation->marks, 0, board->n_hexes);
      bearing_spread (situation);
      ambitions_weigh (situation);
    }
  else
    situation->shortfall = board->cards->victory.target - state_score (state).total;
  read_cards (situation);
  for (int i = 0; i < board->n_objectives; i++)
    read_objective (situation, i);

  gboolean leaves = attacks && !situation->winning && state_exits_score (state);
  situation->goals[board->n_objectives] =
      (Goal){ .hex = HEX_NONE,
              .appeal = leaves ? 12 + 2 * situation->worth[board->n_objectives] : GOAL_UNWANTED };
  if (board->extended)
    ambitions_set_goals (situation);
}
