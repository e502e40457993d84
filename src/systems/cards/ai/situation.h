/* One side's reading of a position: where the enemy is, and how each objective stands.
 *
 * It uses only the enemies that the side sees or remembers, so it is the same for a view and for
 * any state behind that view. One thread at a time; reading a position allocates nothing. */
#pragma once

#include "systems/cards/ai/routes.h"
#include "systems/cards/ai/stakes.h"
#include "systems/cards/rules/combat.h"

#define FAR_AWAY 99

typedef enum
{
  ROLE_ATTACKER,
  ROLE_DEFENDER,
  N_ROLES,
} BattleRole;

/* Flags for a hex. */
enum
{
  MARK_ZONE = 1 << 0,           /* a move ends here */
  MARK_FOE = 1 << 1,            /* one is in it, seen or remembered */
  MARK_REWARD = 1 << 2,         /* entering it meets an event that pays us, */
  MARK_TOLL = 1 << 3,           /* or the enemy, */
  MARK_TRAP = 1 << 4,           /* or does more harm than any move can make up for */
  MARK_OUR_DOORSTEP = 1 << 5,   /* it is next to an empty objective of ours, */
  MARK_THEIR_DOORSTEP = 1 << 6, /* or of the enemy's */
};

/* The prize of a unit whose loss ends the game. Others have at most 4. */
#define PRIZE_GAME 8

typedef struct
{
  HexId hex;
  gboolean ours;
  gboolean decisive; /* who is winning turns on it */
  gboolean wins;     /* an event ends the game for us if we get there */
  int garrison;      /* units of its holder, as far as we know */
  int nearest_enemy; /* in hexes, or FAR_AWAY */
  int worth;         /* from 0 to 4 for the most valuable */
  int swing;         /* in the score, if an objective changed hands */
} Goal;

typedef struct
{
  UnitId unit;
  HexId hex;
  gboolean observed; /* for our indirect fire */
} Foe;

#define MAX_GOALS (CARD_MAX_OBJECTIVES + 2)

typedef struct
{
  /* Fixed for a scenario. */
  const Board *board;
  const Routes *routes;
  guint8 *first_layer; /* by hex: cover, field of fire and nearness to objectives */
  guint8 *outlooks;    /* by hex: its field of fire, in eighths of the widest */
  int highest_bonus;   /* to a range */
  int scale;           /* as from stakes_scale() */

  const CardState *state;
  SideId side;
  BattleRole role;    /* in format 2, whoever is losing has to attack */
  guint8 *marks;      /* by hex */
  DomainMask *sensed; /* by hex, under fog */
  int n_friends;
  HexId friend_hexes[CARD_MAX_UNITS];
  int n_foes;
  Foe foes[CARD_MAX_UNITS];
  Goal goals[MAX_GOALS]; /* as in Routes */
  Stakes stakes;
  guint8 prizes[CARD_MAX_UNITS]; /* what destroying each is worth, as the goals are ranked */
  int shortfall;                 /* the points that the attacker lacks; 0 or less if none */
  gboolean winning;              /* this side, if nothing changes hands */
  int margin;                    /* by which it is, from -8 to 8 for the scale */
  int cards_left;                /* as from situation_cards_left() */
  int late;                      /* from 0 to 10 at the end of the game */
  int hurry;                     /* the same if it is losing, or else 0 */
  int odds;                      /* from -10 to 10, as it has the more power */
  int initiative;                /* from -5 to 5, as the cards left are its own */
  int turn_left;                 /* from 10 to 0 */
  int unseen;                    /* the share of the enemy that fog may hide, in eighths, */
  int waiting[2];                /* and that is off the map: [TRUE] for our own */
} Situation;

/* @routes must outlive it. */
Situation *situation_new (const Routes *routes);
void situation_free (Situation *situation);
/* @state must last until the next one is read. */
void situation_read (Situation *situation, const CardState *state, SideId side);

/* How many more cards the game can be expected to last. */
int situation_cards_left (const CardState *state);

/* Where its enemy sees or remembers @unit, or HEX_NONE. */
HexId situation_locate (const CardState *state, UnitId unit);

static inline const Goal *
situation_goal_at (const Situation *situation, HexId hex)
{
  int objective = situation->board->hexes[hex].objective;

  return objective != OBJECTIVE_NONE ? &situation->goals[objective] : NULL;
}

/* The points that the side that is losing needs to get ahead. */
static inline int
situation_lack (const Situation *situation)
{
  return situation->shortfall > 0 ? situation->shortfall : 1 - situation->shortfall;
}

/* Whether @side sees an enemy that is not among those that it had @seen. */
static inline gboolean
has_new_sighting (const CardState *state, SideId side, UnitSet seen)
{
  return !unit_set_is_empty (unit_set_without (state->exposed[enemy_of (side)], seen));
}

/* Whether fog keeps it from its enemy that @unit has still to enter. */
static inline gboolean
situation_may_hide (const CardState *state, UnitId unit)
{
  return state->board->fog &&
         (card_scenario_unit (state->board->cards, unit)->start != START_ENTERS ||
          state_has_arrived (state, unit));
}

/* Where @unit might look for an enemy that nobody has seen. Pairs go together, anew each turn. */
static inline HexId
situation_search_hex (const Situation *situation, UnitId unit)
{
  const int prime = 7919;

  return (unit / 2 + situation->state->turn) * prime % situation->board->n_hexes;
}

/* From 12 for a @distance of 0, down to 0 for 6 and more. */
static inline int
closeness (int distance)
{
  static const int by_distance[] = { 12, 8, 5, 3, 2, 1, 0 };

  return by_distance[MIN (distance, (int) G_N_ELEMENTS (by_distance) - 1)];
}

/* Whether the scenario orders the computer to keep @unit in its hex. */
static inline gboolean
situation_is_held (const CardState *state, UnitId unit)
{
  return state->turn < card_scenario_unit (state->board->cards, unit)->holds;
}

/* Twice the mean of a unit's factors with so many steps left. */
static inline int
unit_firepower (const Board *board, UnitId unit, int steps)
{
  const guint8 *factors = board->units[unit].factors[MAX (0, steps)];
  int pair = factors[0] + factors[1];

  if (G_UNLIKELY (board->n_classes != 2))
    pair = 2 * (pair + factors[2] + factors[3]) / board->n_classes;
  return pair;
}

/* Its fighting value. */
static inline int
unit_power (const Board *board, UnitId unit, int steps)
{
  return steps == 0 ? 0 : (unit_firepower (board, unit, steps) + 2) * (steps + 1) / 2;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Situation, situation_free)
