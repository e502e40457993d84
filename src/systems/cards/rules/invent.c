/* Guesses where unseen enemies are: each sets out from where it was last seen or had to start, and
 * wanders towards an objective for as long as it has been out of sight. */
#include "base/rng.h"
#include "systems/cards/rules/fog.h"
#include "systems/cards/rules/movement.h"

#define TRIES 12
#define FIXED_STRAY 2

typedef struct
{
  CardState *state;
  const Board *board;
  Rng rng;
  DomainMask sensed[CARD_MAX_HEXES];
} Guess;

static gboolean
is_in_watchers_set_up (const Guess *guess, UnitId unit, HexId hex)
{
  const CardScenario *cards = guess->board->cards;

  for (int i = 0; i < (int) cards->areas->len; i++)
    {
      const Area *area = card_scenario_area (cards, i);

      if (area->kind == AREA_SET_UP && area->side != guess->board->units[unit].side &&
          area_contains (area, hex))
        return TRUE;
    }
  return FALSE;
}

static gboolean
could_start_at (const Guess *guess, UnitId unit, HexId hex)
{
  if (card_scenario_unit (guess->board->cards, unit)->start == START_AT_HEX)
    return !is_in_watchers_set_up (guess, unit, hex);
  return board_unit_starts_at (guess->board, unit, hex);
}

gboolean
fog_could_hide (const CardState *state, const DomainMask *sensed, UnitId unit, HexId hex)
{
  const Board *board = state->board;
  SideId side = board->units[unit].side;
  int objective = board->hexes[hex].objective;

  if (state->turn > 0 && objective != OBJECTIVE_NONE && state->holders[objective] != side)
    return FALSE;
  return board_is_open (board, unit, hex) && state_friends (state, enemy_of (side), hex) == 0 &&
         !sensing_shows (sensed, hex, fog_domains (board, unit, hex));
}

/* The same among those that have been placed, and in set-up only where it could start. */
static gboolean
could_hide (const Guess *guess, UnitId unit, HexId hex)
{
  return fog_could_hide (guess->state, guess->sensed, unit, hex) &&
         state_fits (guess->state, unit, hex) &&
         (guess->state->turn > 0 || could_start_at (guess, unit, hex));
}

static int
appeal (const Guess *guess, HexId hex, HexId goal)
{
  return guess->board->hexes[hex].cover - 2 * board_distance (guess->board, hex, goal);
}

static HexId
pick_goal (Guess *guess)
{
  const Board *board = guess->board;

  if (board->n_objectives == 0)
    return rng_below (&guess->rng, board->n_hexes);
  return board_objective (board, rng_below (&guess->rng, board->n_objectives))->hex;
}

static HexId
wander (Guess *guess, UnitId unit, HexId hex, HexId goal, int steps)
{
  for (int step = 0; step < steps; step++)
    {
      const BoardHex *here = &guess->board->hexes[hex];
      StepCosts costs = movement_costs (guess->state, unit, hex);

      for (int look = 0; look < 4; look++)
        {
          Direction direction = rng_below (&guess->rng, N_DIRECTIONS);
          HexId next = here->neighbours[direction];

          if (costs.of[direction] != STEP_CLOSED &&
              appeal (guess, next, goal) >= appeal (guess, hex, goal))
            hex = next;
        }
    }
  return hex;
}

/* The scenario does not say where a fixed enemy is. It probably stands near its goal. */
static HexId
guess_fixed_hex (Guess *guess, UnitId unit, HexId goal)
{
  return wander (guess, unit, goal, rng_below (&guess->rng, guess->board->n_hexes),
                 rng_below (&guess->rng, FIXED_STRAY + 1));
}

/* The best of @looks of the hexes where @unit may start. */
static HexId
pick_start (Guess *guess, UnitId unit, HexId goal, int looks)
{
  const BoardUnit *type = &guess->board->units[unit];
  HexId best = HEX_NONE;

  if (type->n_starts == 0)
    return guess_fixed_hex (guess, unit, goal);
  for (int look = 0; look < looks; look++)
    {
      HexId hex = type->starts[rng_below (&guess->rng, type->n_starts)];
      if (best == HEX_NONE || appeal (guess, hex, goal) > appeal (guess, best, goal))
        best = hex;
    }
  return best;
}

/* How many moves @unit might have made in so many rounds: a side spends about a point for each
 * round of the game, shared among its units, and a defender less on moving. */
static int
guess_moves (Guess *guess, UnitId unit, int rounds)
{
  SideId side = guess->board->units[unit].side;
  int most = 2 * rounds * guess->board->cards->side_points[side] * guess->board->units[unit].move /
             MAX (1, guess->state->in_play[side]);

  if (side == guess->board->defender &&
      card_scenario_unit (guess->board->cards, unit)->start != START_ENTERS)
    most /= 3;
  return rng_below (&guess->rng, MIN (most, 2 * CARD_MAX_MAP) + 1);
}

/* HEX_NONE for a unit that has not entered. Each failed @attempt lets it stray farther. */
static HexId
guess_hex (Guess *guess, UnitId unit, int attempt)
{
  const CardState *state = guess->state;
  const Sighting *sighting = &state->units[unit].sighting;
  int stray = state->turn > 0 ? attempt / 2 : 0;
  HexId goal = pick_goal (guess);

  if (sighting->contact != CONTACT_NONE)
    return wander (guess, unit, sighting->hex,
                   attempt > 2 ? rng_below (&guess->rng, guess->board->n_hexes) : goal,
                   guess_moves (guess, unit, state->rounds - sighting->time) + stray);
  if (card_scenario_unit (guess->board->cards, unit)->start != START_ENTERS)
    return wander (guess, unit, pick_start (guess, unit, goal, TRIES), goal,
                   guess_moves (guess, unit, state->rounds) + stray);

  int turns_here = state->turn - guess->board->units[unit].first_turn + 1;
  int moves = guess_moves (guess, unit, state->rounds * turns_here / MAX (1, state->turn));
  return moves == 0 ? HEX_NONE
                    : wander (guess, unit, pick_start (guess, unit, goal, 1), goal, moves - 1);
}

static HexId
any_hiding_place (Guess *guess, UnitId unit)
{
  int first = rng_below (&guess->rng, guess->board->n_hexes);

  for (int i = 0; i < guess->board->n_hexes; i++)
    {
      HexId hex = (first + i) % guess->board->n_hexes;
      if (could_hide (guess, unit, hex))
        return hex;
    }
  return HEX_NONE;
}

static HexId
invent_hex (Guess *guess, UnitId unit)
{
  const CardState *state = guess->state;
  const CardUnit *source = card_scenario_unit (guess->board->cards, unit);

  if (state->phase == PHASE_SET_UP && source->start != START_AT_HEX &&
      (source->side == state->side || source->side == guess->board->attacker))
    return HEX_NONE;

  for (int attempt = 0; attempt < TRIES; attempt++)
    {
      HexId hex = guess_hex (guess, unit, attempt);
      if (hex == HEX_NONE || could_hide (guess, unit, hex))
        return hex;
    }
  if (source->start == START_ENTERS && state->units[unit].sighting.contact == CONTACT_NONE)
    return HEX_NONE;
  return any_hiding_place (guess, unit);
}

void
fog_suppose (CardState *state, UnitId unit, HexId hex)
{
  Piece *piece = &state->units[unit].piece;

  piece->where = WHERE_WING;
  piece->origin = (gint16) hex;
  unit_set_put (&state->in_wing[state->board->units[unit].side], unit, TRUE);
  if (hex != HEX_NONE)
    state_drop (state, unit, hex);
}

static void
place_unknown (CardState *state, SideId side, guint64 seed)
{
  const Board *board = state->board;
  Guess guess;

  guess.state = state;
  guess.board = board;
  guess.rng = (Rng){ seed };
  fog_sense (state, side, guess.sensed);
  /* Fixed units can be nearly anywhere, so they go last, and take no room that others need. */
  for (int fixed = FALSE; fixed <= TRUE; fixed++)
    for (UnitId unit = 0; unit < board->n_ground; unit++)
      if (state->units[unit].piece.where == WHERE_UNKNOWN &&
          (board->units[unit].n_starts == 0) == fixed)
        fog_suppose (state, unit, invent_hex (&guess, unit));
}

void
fog_invent (CardState *state, SideId side, guint64 seed)
{
  gboolean any = FALSE;

  /* The computer players have usually placed them all, and sensing the map is slow. */
  for (UnitId unit = 0; unit < state->board->n_ground; unit++)
    any |= state->units[unit].piece.where == WHERE_UNKNOWN;
  if (any)
    place_unknown (state, side, seed);
  fog_update (state);
}
