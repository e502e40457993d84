/* One side's reading of a position: who bears on which hex, and how each objective stands.
 *
 * It uses only the enemies that the side sees or remembers, so it is the same for a view and for
 * any state behind that view. One thread at a time; reading a position allocates nothing. */
#pragma once

#include "systems/cards/ai/routes.h"
#include "systems/cards/ai/stakes.h"
#include "systems/cards/ai/weights.h"
#include "systems/cards/rules/combat.h"

#define FAR_AWAY 99

typedef struct
{
  guint8 guns;                     /* enemies that bear on the hex, */
  guint8 danger[CARD_MAX_CLASSES]; /* and their best factor against each class */
  guint8 our_guns;    /* friends that bear on it; in format 2, only if a foe is there */
  guint8 friends;     /* in it or next to it */
  guint8 weak;        /* a friend in it is on its last step */
  guint8 enemies;     /* in it, seen or remembered */
  guint8 doorstep[2]; /* it is next to an empty objective: the enemy's, or ours */
  /* In format 1 every unit has the same Aim from it. */
  guint8 targets;
  guint8 bare[N_USUAL_CLASSES]; /* the least covered of each class, as NO_COVER less its cover */
  guint8 prey;
  guint8 support;
} HexOutlook;

G_STATIC_ASSERT (sizeof (HexOutlook) == 16); /* which makes indexing cheap */

/* Flags for a hex, in format 2. */
enum
{
  MARK_ZONE = 1 << 0,    /* a move ends here */
  MARK_WATCHED = 1 << 1, /* by an enemy, for its guns */
  MARK_REWARD = 1 << 2,  /* entering it meets an event that pays us, */
  MARK_TOLL = 1 << 3,    /* or the enemy, */
  MARK_TRAP = 1 << 4,    /* or does more harm than any move can make up for */
};

/* What a unit would bear on from a hex. */
typedef struct
{
  int targets;
  int shot;      /* the highest card with which it would hit one */
  gboolean prey; /* one is on its last step */
  int support;   /* the most friends that bear on one */
  int prize;     /* in format 2: the highest among them, */
  int excess; /* and the most hexes by which it is nearer than it need be to one that it outranges
               */
} Aim;

/* The prize of a unit whose loss ends the game. Others have at most 4. */
#define PRIZE_GAME 8

typedef struct March March;

#define NO_COVER (CARD_MAX_FACTOR + 1)

typedef struct
{
  HexId hex;
  gboolean ours;
  gboolean decisive; /* who is winning turns on it */
  gboolean wins;     /* an event ends the game for us if we get there */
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
  gboolean observed; /* for our indirect fire */
} Foe;

typedef struct
{
  /* Fixed for a scenario. */
  const Board *board;
  const Routes *routes;
  const Weights *weights;
  guint8 *first_layer; /* by hex: cover, field of fire and nearness to objectives */
  int highest_bonus;   /* to a range */

  /* These two are fixed too in format 1. */
  int swings[CARD_MAX_OBJECTIVES];    /* in the score, if each changed hands */
  int worth[CARD_MAX_OBJECTIVES + 2]; /* of each goal, from 0 to 4 for the most valuable */

  const CardState *state;
  SideId side;
  BattleRole role; /* in format 2, whoever is losing has to attack */
  const int *role_weights;
  HexOutlook *ground; /* by hex */
  DomainMask *sensed; /* by hex, under fog */
  int n_friends;
  HexId friend_hexes[CARD_MAX_UNITS];
  int n_foes;
  Foe foes[CARD_MAX_UNITS];
  Goal goals[CARD_MAX_OBJECTIVES + 2]; /* as in Routes */
  int shortfall;                       /* the points that the attacker lacks; 0 or less if none */
  gboolean winning;                    /* this side, if nothing changes hands */
  int late;                            /* from 0 to 10 at the end of the game */
  int hurry;                           /* the same if it is losing, or else 0 */
  int odds;                            /* from -5 to 5, as it has the more power */
  int initiative;                      /* from -5 to 5, as the cards left are its own */
  int turn_left;                       /* from 10 to 0 */

  /* Only for format 2. */
  guint8 *marks; /* by hex */
  Stakes stakes;
  guint8 prizes[CARD_MAX_UNITS]; /* what destroying each is worth, as the goals are ranked */
  int reward;                    /* the best that entering an area would bring */
  int best_prize;                /* among the foes */
  int hunt_appeal;               /* as for a Goal */
  /* Working space, which even a const situation may change. */
  March *march;
  gint16 *hunts;  /* [gait * n_hexes + hex] */
  guint8 *hunted; /* by gait: whether that is filled in */
} Situation;

/* @routes and @weights must outlive it. */
Situation *situation_new (const Routes *routes, const Weights *weights);
void situation_free (Situation *situation);
/* @state must last until the next one is read. */
void situation_read (Situation *situation, const CardState *state, SideId side);

/* How many more cards the game can be expected to last. */
int situation_cards_left (const CardState *state);

/* In format 1, for a unit with these @factors. */
static inline Aim
situation_usual_aim (const Situation *situation, const guint8 *factors, HexId hex)
{
  const HexOutlook *ground = &situation->ground[hex];
  int best = MAX (factors[CLASS_SOFT] + ground->bare[CLASS_SOFT],
                  factors[CLASS_ARMORED] + ground->bare[CLASS_ARMORED]);

  return (Aim){ .targets = ground->targets,
                .shot = shot_highest_card ((ShotTerms){ .factor = best, .cover = NO_COVER }),
                .prey = ground->prey,
                .support = ground->support };
}

/* Whether the scenario orders the computer to keep @unit in its hex. */
static inline gboolean
situation_is_held (const CardState *state, UnitId unit)
{
  return state->turn < card_scenario_unit (state->board->cards, unit)->holds;
}

/* A unit's fighting value with so many steps left. */
static inline int
unit_power (const Board *board, UnitId unit, int steps)
{
  const guint8 *factors = board->units[unit].factors[MAX (0, steps)];
  int pair = factors[0] + factors[1]; /* twice the mean */

  if (G_UNLIKELY (board->n_classes != 2))
    pair = 2 * (pair + factors[2] + factors[3]) / board->n_classes;
  return steps == 0 ? 0 : (pair + 2) * (steps + 1) / 2;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Situation, situation_free)
