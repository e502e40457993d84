/* One side's reading of a position: who bears on which hex, and how each objective stands.
 *
 * It uses only the enemies that the side sees or remembers, so it is the same for a view and for
 * any state behind that view. One thread at a time; reading a position allocates nothing. */
#pragma once

#include "systems/cards/ai/routes.h"
#include "systems/cards/ai/weights.h"
#include "systems/cards/rules/state.h"

#define FAR_AWAY 99

typedef struct
{
  guint8 guns;                     /* enemies that bear on the hex, */
  guint8 danger[CARD_MAX_CLASSES]; /* and their best factor against each class */
  guint8 targets;                  /* enemies that a unit here would bear on, */
  guint8 bare[CARD_MAX_CLASSES]; /* the least covered of each class, as NO_COVER less its cover, or
                                    0 */
  guint8 prey;                   /* one of them is on its last step */
  guint8 support;                /* the most friends that bear on one of them */
  guint8 our_guns;               /* friends that bear on the hex */
  guint8 friends;                /* in it or next to it */
  guint8 weak;                   /* a friend in it is on its last step */
  guint8 enemies;                /* in it, seen or remembered */
  guint8 doorstep[2];            /* it is next to an empty objective: the enemy's, or ours */
  guint8 unused[2];              /* a size of 16 makes indexing cheap */
} HexOutlook;

#define NO_COVER (CARD_MAX_FACTOR + 1)

typedef struct
{
  HexId hex;
  gboolean ours;
  gboolean decisive; /* who is winning turns on it */
  int garrison;      /* units of its holder, as far as we know */
  int nearest_enemy; /* in hexes, or FAR_AWAY */
  int appeal;        /* as a goal, in half hexes of marching; GOAL_UNWANTED if it is none */
  Term pull;
} Goal;

#define GOAL_UNWANTED (-10000)

typedef struct
{
  UnitId unit;
  HexId hex;
} Foe;

typedef struct
{
  /* Fixed for a scenario. */
  const Board *board;
  const Routes *routes;
  const Weights *weights;
  guint8 *first_layer;                /* by hex: cover, field of fire and nearness to objectives */
  int worth[CARD_MAX_OBJECTIVES + 1]; /* of each goal, from 0 to 4 for the most valuable */

  const CardState *state;
  SideId side;
  const int *role_weights;
  HexOutlook *ground; /* by hex */
  DomainMask *sensed; /* by hex, under fog */
  int n_friends;
  HexId friend_hexes[CARD_MAX_UNITS];
  int n_foes;
  Foe foes[CARD_MAX_UNITS];
  Goal goals[CARD_MAX_OBJECTIVES + 1]; /* as in Routes */
  int shortfall;                       /* the points that the attacker lacks; 0 or less if none */
  gboolean winning;                    /* this side, were the game to end now */
  int late;                            /* from 0 to 10 at the end of the game */
  int hurry;                           /* the same if it is losing, or else 0 */
  int odds;                            /* from -5 to 5, as it has the more power */
  int initiative;                      /* from -5 to 5, as the cards left are its own */
  int turn_left;                       /* from 10 to 0 */
} Situation;

/* @routes and @weights must outlive it. */
Situation *situation_new (const Routes *routes, const Weights *weights);
void situation_free (Situation *situation);
/* @state must last until the next one is read. */
void situation_read (Situation *situation, const CardState *state, SideId side);

/* How many more cards the game can be expected to last. */
int situation_cards_left (const CardState *state);

/* A unit's fighting value with so many steps left. */
static inline int
unit_power (const Board *board, UnitId unit, int steps)
{
  const guint8 *factors = board->units[unit].factors[MAX (0, steps)];

  return steps == 0 ? 0 : (factors[CLASS_SOFT] + factors[CLASS_ARMORED] + 2) * (steps + 1) / 2;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Situation, situation_free)
