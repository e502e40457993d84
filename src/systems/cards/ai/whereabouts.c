#include "systems/cards/ai/whereabouts.h"

#include "systems/cards/ai/fronts.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/fog.h"

enum
{
#define INPUT(name) IN_##name,
#include "systems/cards/ai/hiding-inputs.def"
#undef INPUT
};

/* A turn has no more rounds than this for one side. */
#define MOST_ROUNDS_A_TURN (2 * N_RANKS)
#define TRIES 4

struct Whereabouts
{
  const CardState *known;
  SideId side;
  int work;
  GArray *odds[CARD_MAX_UNITS]; /* of Odds, or NULL */
};

typedef struct
{
  HexId hex;
  int sum; /* of its weight and those before it */
} Odds;

static StartKind
start_of (const Board *board, UnitId unit)
{
  return card_scenario_unit (board->cards, unit)->start;
}

static void
measure_strays (Suspect *suspect)
{
  const Situation *situation = suspect->situation;
  const BoardUnit *type = &situation->board->units[suspect->unit];
  const Sighting *sighting = &situation->state->units[suspect->unit].sighting;
  gboolean anywhere = sighting->contact == CONTACT_NONE && type->n_starts == 0;

  for (HexId hex = 0; hex < situation->board->n_hexes; hex++)
    suspect->strays[hex] = anywhere ? 0 : ROUTE_NONE;
  if (sighting->contact != CONTACT_NONE)
    suspect->strays[sighting->hex] = 0;
  for (int i = 0; sighting->contact == CONTACT_NONE && i < type->n_starts; i++)
    suspect->strays[type->starts[i]] = 0;
  /* That measures the way back, which may be longer than the way out. */
  routes_spread (situation->routes, routes_gait (situation->routes, suspect->unit),
                 suspect->strays);
}

static void
describe_suspect (const Suspect *suspect, NetInputs *inputs)
{
  const Situation *situation = suspect->situation;
  const Board *board = situation->board;
  const UnitState *units = situation->state->units;
  UnitId unit = suspect->unit;
  const UnitList *comrades = &board->ground[board->units[unit].side];
  int strongest = 1;

  for (int i = 0; i < comrades->n; i++)
    strongest =
        MAX (strongest, unit_power (board, comrades->ids[i], units[comrades->ids[i]].piece.steps));
  net_give (inputs, IN_ANY, 1);
  net_give (inputs, IN_ATTACKER, situation->side != board->attacker);
  net_give (inputs, IN_WINNING, !situation->winning);
  net_give (inputs, IN_ENTERS, start_of (board, unit) == START_ENTERS);
  net_give (inputs, IN_FIXED, start_of (board, unit) == START_AT_HEX);
  net_give (inputs, IN_STEPS, units[unit].piece.steps);
  net_give (inputs, IN_POWER, 8 * unit_power (board, unit, units[unit].piece.steps) / strongest);
  net_give (inputs, IN_FAST, CLAMP (board->units[unit].move - 1, 0, 4));
  net_give (inputs, IN_REMEMBERED, units[unit].sighting.contact == CONTACT_REMEMBERED);
  net_give (inputs, IN_LOST, units[unit].sighting.contact == CONTACT_LOST);
  net_give (inputs, IN_AGO, (int) g_bit_storage ((gulong) suspect->rounds));
  net_give (inputs, IN_CHANCES, MIN (40, suspect->chances));
}

void
suspect_read (Suspect *suspect, const Situation *situation, UnitId unit)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const BoardUnit *type = &board->units[unit];
  const Sighting *sighting = &state->units[unit].sighting;
  int turns = state->turn - MAX (1, type->first_turn) + 1;
  int rounds = sighting->contact != CONTACT_NONE ? state->rounds - sighting->time + 1
                                                 : MIN (state->rounds, turns * MOST_ROUNDS_A_TURN);
  int farthest = (rounds + 1) * MAX (type->move, type->move > 0 ? board->road_limit : 0);

  suspect->situation = situation;
  suspect->unit = unit;
  suspect->rounds = MAX (0, rounds);
  suspect->chances = ONE_MOVE * suspect->rounds * board->cards->side_points[type->side] /
                     MAX (2, state->in_play[type->side]);
  suspect->inputs.n = 0;
  describe_suspect (suspect, &suspect->inputs);
  measure_strays (suspect);
  suspect->n_places = 0;
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    if (suspect->strays[hex] <= MIN (farthest, ROUTE_NONE - 1) &&
        fog_could_hide (state, situation->sensed, unit, hex))
      suspect->places[suspect->n_places++] = (gint16) hex;
  if (sighting->contact == CONTACT_NONE && start_of (board, unit) == START_ENTERS)
    suspect->places[suspect->n_places++] = HEX_NONE;
}

static void
describe_goals (const Suspect *suspect, HexId hex, NetInputs *inputs)
{
  const Situation *situation = suspect->situation;
  const Board *board = situation->board;
  const BoardUnit *type = &board->units[suspect->unit];
  const gint16 *distances = routes_from (situation->routes, suspect->unit, hex);
  const Goal *here = situation_goal_at (situation, hex);
  int near[2] = { 0, 0 }; /* by whether they are ours */
  int to_ours = ROUTE_NONE;

  for (int i = 0; i < board->n_objectives; i++)
    {
      const Goal *goal = &situation->goals[i];

      near[goal->ours] = MAX (near[goal->ours], goal->worth * closeness (distances[i]));
      to_ours = MIN (to_ours, goal->ours ? distances[i] : ROUTE_NONE);
    }
  net_give (inputs, IN_OBJECTIVE, here != NULL ? here->worth : 0);
  net_give (inputs, IN_NEAR_ITS_OWN, near[FALSE]);
  net_give (inputs, IN_NEAR_OURS, near[TRUE]);
  net_give (inputs, IN_TO_OURS, MIN (48, fronts_time (type, to_ours)));
  if (situation->side != board->attacker && board->cards->victory.exit_points > 0)
    net_give (inputs, IN_TO_EXIT, MIN (48, fronts_time (type, distances[board->n_objectives])));
}

static void
describe_company (const Suspect *suspect, HexId hex, NetInputs *inputs)
{
  const Situation *situation = suspect->situation;
  int to_us = FAR_AWAY;
  int to_its_friends = FAR_AWAY;

  for (int i = 0; i < situation->n_friends; i++)
    to_us = MIN (to_us, board_distance (situation->board, hex, situation->friend_hexes[i]));
  for (const Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (foe->unit != suspect->unit)
      to_its_friends = MIN (to_its_friends, board_distance (situation->board, hex, foe->hex));
  net_give (inputs, IN_NEAR_US, closeness (to_us));
  net_give (inputs, IN_NEAR_ITS_FRIENDS, closeness (to_its_friends));
}

void
suspect_describe (const Suspect *suspect, HexId hex, NetInputs *inputs)
{
  const Board *board = suspect->situation->board;

  if (hex == HEX_NONE)
    {
      net_give (inputs, IN_WING, 1);
      return;
    }

  int stray = fronts_time (&board->units[suspect->unit], suspect->strays[hex]);

  net_give (inputs, IN_UNMOVED, stray == 0);
  net_give (inputs, IN_STRAY, MIN (48, stray));
  net_give (inputs, IN_STRAY_NEAR, fronts_closeness (stray));
  net_give (inputs, IN_STRAY_RATE, MIN (32, 8 * stray / (suspect->chances + ONE_MOVE)));
  net_give (inputs, IN_COVER, MIN (3, board->hexes[hex].cover));
  net_give (inputs, IN_CONCEALS, board->hexes[hex].conceals);
  net_give (inputs, IN_OUTLOOK, suspect->situation->outlooks[hex]);
  net_give (inputs, IN_ROAD, board->hexes[hex].roads != 0);
  describe_goals (suspect, hex, inputs);
  describe_company (suspect, hex, inputs);
}

/* 2^16 times e to the power of minus @gap, near enough. */
static int
weight_of (int gap)
{
  const int halving = 710; /* NET_ONE times the logarithm of 2 */

  return gap >= 16 * halving ? 0
                             : ((1 << 16) - (1 << 15) * (gap % halving) / halving) >> gap / halving;
}

static GArray *
weigh_places (const Suspect *suspect, const Net *net)
{
  GArray *odds = g_array_sized_new (FALSE, FALSE, sizeof (Odds), suspect->n_places);
  int highest = G_MININT;
  NetInputs inputs;
  NetRow start;

  net_add (net, &net_nothing, suspect->inputs.of, suspect->inputs.n, &start);
  for (int i = 0; i < suspect->n_places; i++)
    {
      inputs.n = 0;
      suspect_describe (suspect, suspect->places[i], &inputs);

      Odds place = { suspect->places[i], net_run (net, &start, &inputs) };

      highest = MAX (highest, place.sum);
      g_array_append_val (odds, place);
    }
  for (int i = 0, sum = 0; i < suspect->n_places; i++)
    {
      sum += weight_of (highest - g_array_index (odds, Odds, i).sum);
      g_array_index (odds, Odds, i).sum = sum;
    }
  return odds;
}

Whereabouts *
whereabouts_new (const Situation *situation, const Net *net)
{
  const CardState *state = situation->state;
  Whereabouts *whereabouts = g_new0 (Whereabouts, 1);
  g_autofree Suspect *suspect = g_new (Suspect, 1);

  whereabouts->known = state;
  whereabouts->side = situation->side;
  for (UnitId unit = 0; state->turn > 0 && unit < state->board->n_ground; unit++)
    if (state->units[unit].piece.where == WHERE_UNKNOWN)
      {
        suspect_read (suspect, situation, unit);
        whereabouts->work +=
            state->board->n_hexes / 4 + suspect->n_places * (1 + state->board->n_ground / 32);
        if (suspect->n_places > 0)
          whereabouts->odds[unit] = weigh_places (suspect, net);
      }
  return whereabouts;
}

void
whereabouts_free (Whereabouts *whereabouts)
{
  for (UnitId unit = 0; unit < CARD_MAX_UNITS; unit++)
    g_clear_pointer (&whereabouts->odds[unit], g_array_unref);
  g_free (whereabouts);
}

int
whereabouts_work (const Whereabouts *whereabouts)
{
  return whereabouts->work;
}

static HexId
draw_place (const GArray *odds, Rng *rng)
{
  int drawn = rng_below (rng, g_array_index (odds, Odds, odds->len - 1).sum);
  guint i = 0;

  while (g_array_index (odds, Odds, i).sum <= drawn)
    i++;
  return g_array_index (odds, Odds, i).hex;
}

/* A unit that finds no room is left to the rules' own guess. */
void
whereabouts_sample (const Whereabouts *whereabouts, guint64 seed, CardState *state)
{
  Rng rng = { seed };

  state_copy (state, whereabouts->known);
  for (UnitId unit = 0; unit < state->board->n_ground; unit++)
    for (int i = 0; i < TRIES && whereabouts->odds[unit] != NULL &&
                    state->units[unit].piece.where == WHERE_UNKNOWN;
         i++)
      {
        HexId hex = draw_place (whereabouts->odds[unit], &rng);

        if (hex == HEX_NONE || state_fits (state, unit, hex))
          fog_suppose (state, unit, hex);
      }
  card_state_invent (state, whereabouts->side, rng_next (&rng));
}
