/* What a forecast measures of the two armies. @state hides nothing: it is a true or a sampled one.
 * Arrays of two are by BattleRole. */
#pragma once

#include "systems/cards/ai/fronts.h"

/* The whole, in the inputs of a forecast. */
#define FULL 256

typedef struct
{
  int power;
  int full_power;
  int strength; /* steps times factors, against the enemy's own classes */
  int units;    /* on the map, */
  int cover;    /* their cover, */
  int hidden;   /* and those that the enemy does not see */
  int waiting;  /* the power that is off the map */
  int fire;     /* the sum of the best cards with which each enemy could be hit, */
  int kills;    /* and the same for those on their last step */
  int support;  /* the factors that are ready */
  int way;      /* the mean time to the nearest goal that is not its own */
  int prizes;   /* the points that its units are worth to the enemy */
  int king;     /* from 0 to FULL: the danger to a unit whose loss ends the game */
} Army;

typedef struct
{
  const Routes *routes;
  const CardState *state;
  Army of[N_ROLES];
  guint8 cards[CARD_MAX_UNITS]; /* the best at each unit */
  int powers[CARD_MAX_UNITS];
  int cards_left;
  int to_act; /* the points of this round, as the attacker has them, in FULL */
  int scale;
  Stakes stakes;
  gint64 spoils;    /* what the units that are in danger are worth to the attacker, in FULL */
  int leavers;      /* attackers that could be off the map in time, in FULL, */
  int near_leavers; /* and soon */
} Forces;

void forces_count (Forces *forces, const Routes *routes, const CardState *state);

/* How one side stands towards an objective. */
typedef struct
{
  int garrison; /* in steps, */
  int garrison_power;
  int bearing; /* the power that could fire on it, */
  int close;   /* that is close, */
  int coming;  /* and that has the time to get there */
  int card;    /* the best at the enemy's garrison */
  int nearest; /* as a time */
} Contender;

void forces_find_contenders (const Forces *forces, int objective, Contender *contenders);

/* From 0 to FULL, as there are cards enough to take that @time and then fight. */
static inline int
forces_timeliness (const Forces *forces, int time)
{
  return MAX (0, FULL - FULL * 3 * time / (2 * forces->cards_left + 12));
}
