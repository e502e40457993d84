/* Where one unit is making for. */
#pragma once

#include "systems/cards/ai/ambitions.h"

#define GOAL_NONE (-1)
#define GOAL_HUNT (-2)

typedef struct
{
  UnitId unit;
  int goal;     /* as in Routes, or GOAL_HUNT; or GOAL_NONE, and then it makes for */
  HexId quarry; /* this hex, or stays put for HEX_NONE */
} Errand;

/* An attacker with no place left to take hunts the nearest enemy, or searches for one. In format 2
 * so does a defender that is losing. */
static inline HexId
errand_find_quarry (const Situation *situation, UnitId unit, HexId from)
{
  const Board *board = situation->board;
  const int prime = 7919;
  HexId best = HEX_NONE;

  if (situation->winning || situation->role != ROLE_ATTACKER)
    return HEX_NONE;
  for (int i = 0; i < situation->n_foes; i++)
    if (best == HEX_NONE ||
        board_distance (board, from, situation->foes[i].hex) < board_distance (board, from, best))
      best = situation->foes[i].hex;
  return best != HEX_NONE ? best : (unit / 2 + situation->state->turn) * prime % board->n_hexes;
}

static inline Errand
errand_choose (const Situation *situation, UnitId unit, HexId from)
{
  const gint16 *distances = routes_from (situation->routes, unit, from);
  Errand errand = { unit, GOAL_NONE, HEX_NONE };
  int best = GOAL_UNWANTED;
  /* In sixths, the appeal that a point of distance takes away: less for a faster unit. */
  int pace = 24 / (1 + routes_gait (situation->routes, unit)->move);

  for (int i = 0; i < situation->routes->n_goals; i++)
    if (situation->goals[i].appeal - pace * distances[i] / 6 > best && distances[i] != ROUTE_NONE)
      {
        best = situation->goals[i].appeal - pace * distances[i] / 6;
        errand.goal = i;
      }
  if (G_UNLIKELY (situation->hunt_appeal > best))
    {
      int distance = ambitions_hunt_distance (situation, unit, from);

      if (situation->hunt_appeal - pace * distance / 6 > best && distance != ROUTE_NONE)
        errand.goal = GOAL_HUNT;
    }
  if (errand.goal == GOAL_NONE)
    errand.quarry = errand_find_quarry (situation, unit, from);
  return errand;
}

static inline int
errand_distance (const Situation *situation, const Errand *errand, HexId hex)
{
  if (errand->goal >= 0)
    return routes_from (situation->routes, errand->unit, hex)[errand->goal];
  if (errand->goal == GOAL_HUNT)
    return ambitions_hunt_distance (situation, errand->unit, hex);
  return errand->quarry != HEX_NONE ? board_distance (situation->board, hex, errand->quarry) : 0;
}
