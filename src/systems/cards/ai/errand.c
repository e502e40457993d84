#include "systems/cards/ai/errand.h"

#include <string.h>

/* Within this many hexes, a unit has a say in who gets an objective. */
#define NEAR 3
#define UNWANTED (-10000)
/* A unit hunts for the want of anything better if its side is losing. */
#define LAST_RESORT (-3000)
/* More, for a goal that wins the game. */
#define WINNING_APPEAL 20

Errands *
errands_new (const Routes *routes)
{
  Errands *errands = g_new0 (Errands, 1);

  errands->situation = situation_new (routes);
  errands->hunts = g_new (gint16, (gsize) routes->n_gaits * routes->board->n_hexes);
  errands->hunted = g_new (guint8, routes->n_gaits);
  return errands;
}

void
errands_free (Errands *errands)
{
  situation_free (errands->situation);
  g_free (errands->hunts);
  g_free (errands->hunted);
  g_free (errands);
}

/* The friends near @hex, less the foes. */
static int
count_lead (const Situation *situation, HexId hex)
{
  int lead = 0;

  for (int i = 0; i < situation->n_friends; i++)
    lead += board_distance (situation->board, hex, situation->friend_hexes[i]) <= NEAR;
  for (int i = 0; i < situation->n_foes; i++)
    lead -= board_distance (situation->board, hex, situation->foes[i].hex) <= NEAR;
  return lead;
}

/* Valuable and weakly held objectives appeal most, and then those that friends are gathering at. */
static int
appeal_to_take (const Situation *situation, const Goal *goal, int lead)
{
  return (situation->winning ? 4 : 12) + 2 * goal->worth + (goal->decisive ? 2 : 0) -
         2 * goal->garrison + CLAMP (lead, -2, 2);
}

/* An attacker who still needs points guards only what would otherwise be walked into. */
static int
appeal_to_hold (const Situation *situation, const Goal *goal, int lead)
{
  gboolean presses_on = situation->role == ROLE_ATTACKER && !situation->winning;

  if (presses_on && (goal->garrison > 0 || goal->nearest_enemy > NEAR))
    return UNWANTED;
  return 2 * goal->worth + MAX (0, 10 - goal->nearest_enemy) + (goal->garrison == 0 ? 4 : 0) -
         CLAMP (lead, -3, 3);
}

static int
find_appeal (const Situation *situation, int index)
{
  const Board *board = situation->board;
  const Goal *goal = &situation->goals[index];

  if (index == board->n_objectives)
    return situation->side == board->attacker && !situation->winning &&
                   state_exits_score (situation->state)
               ? 12 + 2 * goal->worth
               : UNWANTED;
  if (goal->worth == 0)
    return UNWANTED;
  if (index > board->n_objectives)
    return (situation->winning ? 4 : 12) + 2 * goal->worth;

  int lead = count_lead (situation, goal->hex);

  return (goal->ours ? appeal_to_hold : appeal_to_take) (situation, goal, lead);
}

void
errands_read (Errands *errands, const CardState *state)
{
  Situation *situation = errands->situation;
  int best = 0;

  situation_read (situation, state, state->side);
  for (int i = 0; i < situation->routes->n_goals; i++)
    errands->appeals[i] =
        find_appeal (situation, i) + (situation->goals[i].wins ? WINNING_APPEAL : 0);
  for (int i = 0; i < situation->n_foes; i++)
    best = MAX (best, situation->prizes[situation->foes[i].unit]);
  errands->best_prize = best;
  errands->hunt_appeal = situation->winning || situation->n_foes == 0 ? UNWANTED
                         : best > 0                                   ? 8 + 2 * MIN (best, 5)
                                                                      : LAST_RESORT;
  memset (errands->hunted, FALSE, situation->routes->n_gaits);
}

/* From the enemy that is most worth going after. A lesser prize counts as so much farther away. */
static int
hunt_distance (const Errands *errands, UnitId unit, HexId hex)
{
  const Situation *situation = errands->situation;
  const Routes *routes = situation->routes;
  int gait = routes->gait_of[unit];
  gint16 *distances = &errands->hunts[(gsize) gait * routes->board->n_hexes];

  if (errands->hunted[gait])
    return distances[hex];
  for (HexId other = 0; other < routes->board->n_hexes; other++)
    distances[other] = ROUTE_NONE;
  for (const Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    distances[foe->hex] =
        (gint16) MIN (distances[foe->hex], errands->best_prize - situation->prizes[foe->unit]);
  routes_spread (routes, &routes->gaits[gait], distances);
  errands->hunted[gait] = TRUE;
  return distances[hex];
}

/* A side that is losing, with no place left to take, hunts the nearest enemy or searches for one.
 */
static HexId
find_quarry (const Situation *situation, UnitId unit, HexId from)
{
  const Board *board = situation->board;
  HexId best = HEX_NONE;

  if (situation->winning)
    return HEX_NONE;
  for (int i = 0; i < situation->n_foes; i++)
    if (best == HEX_NONE ||
        board_distance (board, from, situation->foes[i].hex) < board_distance (board, from, best))
      best = situation->foes[i].hex;
  return best != HEX_NONE ? best : situation_search_hex (situation, unit);
}

Errand
errand_choose (const Errands *errands, UnitId unit, HexId from)
{
  const Routes *routes = errands->situation->routes;
  const gint16 *distances = routes_from (routes, unit, from);
  Errand errand = { unit, GOAL_NONE, HEX_NONE };
  int best = UNWANTED;
  /* In sixths, the appeal that a point of distance takes away: less for a faster unit. */
  int pace = 24 / (1 + routes_gait (routes, unit)->move);

  for (int i = 0; i < routes->n_goals; i++)
    if (errands->appeals[i] - pace * distances[i] / 6 > best && distances[i] != ROUTE_NONE)
      {
        best = errands->appeals[i] - pace * distances[i] / 6;
        errand.goal = i;
      }
  if (errands->hunt_appeal > best)
    {
      int distance = hunt_distance (errands, unit, from);

      if (errands->hunt_appeal - pace * distance / 6 > best && distance != ROUTE_NONE)
        errand.goal = GOAL_HUNT;
    }
  if (errand.goal == GOAL_NONE)
    errand.quarry = find_quarry (errands->situation, unit, from);
  return errand;
}

int
errand_distance (const Errands *errands, const Errand *errand, HexId hex)
{
  const Routes *routes = errands->situation->routes;

  if (errand->goal >= 0)
    return routes_from (routes, errand->unit, hex)[errand->goal];
  if (errand->goal == GOAL_HUNT)
    return hunt_distance (errands, errand->unit, hex);
  return errand->quarry != HEX_NONE ? board_distance (routes->board, hex, errand->quarry) : 0;
}
