/* The exchange of fire, as one side knows it. A unit is attacked only once in a round, and fires
 * only once, so what counts is the best shot at each and by each, and what one unit adds to those.
 *
 * A "card" is the highest with which a shot would hit. */
#pragma once

#include "systems/cards/ai/situation.h"

/* The two best cards among some units. */
typedef struct
{
  guint8 best;
  guint8 second;
  gint16 unit; /* of the best */
} Cards;

/* Of one foe. */
typedef struct
{
  Cards ours;   /* at it, by who fires */
  Cards fresh;  /* the same, of those that may still fire in this round */
  Cards theirs; /* its own, by target */
  int our_guns;
  int our_near;    /* the friends that are within a move of range */
  UnitSet victims; /* that it bears on */
} Firefight;

typedef struct
{
  Firefight fights[CARD_MAX_UNITS]; /* as in Situation.foes */
  guint8 foe_of[CARD_MAX_UNITS];    /* that index, by unit */
  guint8 guns[CARD_MAX_UNITS];      /* the foes that bear on each friend */
  int our_fire;                     /* the sums of the best cards */
  int their_fire;
} Exchange;

void exchange_read (Exchange *exchange, const Situation *situation);

static inline int
cards_without (Cards cards, UnitId unit)
{
  return cards.unit == unit ? cards.second : cards.best;
}

/* A foe that one friend could have to do with, after a move by each. */
typedef struct
{
  const Foe *foe;
  gint16 range;     /* the foe's, */
  gint16 reach;     /* and with its allowance */
  guint8 others;    /* the best card of the other friends at it */
  guint8 elsewhere; /* its best at those */
  guint8 support;   /* how many of those bear on it */
  guint8 backing;   /* or are within a move of range */
  guint8 prey;      /* it is on its last step */
  gint8 ours;       /* the friend's factor against it, less its cover */
  gint8 theirs;     /* its factor against the friend */
  guint8 prize;
  guint8 objective; /* the worth of the one that it stands on */
} Duel;

typedef struct
{
  UnitId unit;
  int n;
  Duel of[CARD_MAX_UNITS];
} Duels;

/* With @anywhere, or from the wing, it lists every foe. */
void exchange_find_duels (const Exchange *exchange,
                          const Situation *situation,
                          UnitId unit,
                          gboolean anywhere,
                          Duels *duels);

/* How a friend would stand in one hex. */
typedef struct
{
  int targets;
  int shot;      /* its best card */
  int gain;      /* the most by which that beats the other friends' */
  int sole;      /* its best at a foe on which no other bears */
  gboolean prey; /* a target is on its last step */
  int support;   /* the most other friends that bear on one */
  int backing;   /* the same for being within a move of range, of a foe that bears on it too */
  int prize;
  int objective;
  int excess;    /* the most hexes by which it is nearer than it need be to one that it outranges */
  int next_shot; /* its best card at foes that it needs a move to bear on */
  int guns;
  int danger;
  int invited;     /* the most by which a foe's card at it beats that foe's others */
  int stalkers;    /* the foes that need a move to bear on it, */
  int next_danger; /* and their best card */
  int nearest;     /* foe, in hexes, or FAR_AWAY */
} Exposure;

Exposure exchange_at (const Situation *situation, const Duels *duels, HexId hex);
