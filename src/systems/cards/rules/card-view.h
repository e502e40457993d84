/* What a screen can ask of a view of a card game, so that it needs no rule of its own. */
#pragma once

#include "core/rules/rules.h"
#include "systems/cards/rules/card-action.h"
#include "systems/cards/rules/card-event.h"

typedef enum
{
  WHERE_WING, /* yet to be placed or to enter; supports stay here */
  WHERE_MAP,
  WHERE_EXITED,
  WHERE_DESTROYED,
  WHERE_REMEMBERED, /* under fog: last seen at hex */
  WHERE_UNKNOWN,    /* under fog: in its wing or on the map */
} Where;

typedef struct
{
  Where where;
  HexId hex;
  int age;      /* of a memory, in rounds */
  int steps;    /* left */
  int layer;    /* in one hex, the highest is on top */
  HexId origin; /* where it began this turn or entered; HEX_NONE off the map, and for an enemy under
                   fog */
  gboolean entered; /* this turn, at origin */
  /* In this round: */
  gboolean moved;
  gboolean fired;
  gboolean attacked;
  gboolean waived;     /* it acted for nothing */
  gboolean has_waiver; /* it could */
  gboolean ready;      /* it is this side's, and has a legal action now */
  gboolean spent;      /* a support, used this turn */
} UnitReport;

typedef struct
{
  SideId side; /* SIDE_NONE outside a round */
  Card card;
  int points;          /* that the card gave; 0 for a face card */
  int points_left;     /* -1 if this side may not know */
  CardSet deck;        /* the cards not yet drawn this turn */
  gboolean joker_live; /* it is in the deck, and would end the turn */
} RoundReport;

/* The attacker's score, were the game to end now. */
typedef struct
{
  int objectives;
  int exits;
  int kills;
  int total;
  int exits_waiting; /* points for exits that would count if it held the objective they need */
} ScoreReport;

typedef struct
{
  int factor;
  int cover;
  int penalty;      /* for firing from under air cover */
  int highest_card; /* that hits: 0 if none does, at most 10 */
  int hits;         /* the exact chance is this many ... */
  int cards;        /* ... of this many cards */
  gboolean destroys;
} ShotReport;

/* view_choices() and view_check() in the card rules' own terms: @actions is an array of CardAction.
 * Raising and resigning are never listed, and placing a unit anew is listed only for that unit. */
void card_view_choices (const View *view, UnitId unit, GArray *actions);
gboolean card_view_check (const View *view, CardAction action, GError **error);

UnitReport card_view_unit (const View *view, UnitId unit);
RoundReport card_view_round (const View *view);
ScoreReport card_view_score (const View *view);
/* For a target on the map, whether or not the shot is legal now. */
ShotReport card_view_shot (const View *view, UnitId unit, UnitId target);
/* The points that a legal action takes: 0 if it is waived or the card is a face card. */
int card_view_cost (const View *view, CardAction action);
/* Who holds the objective with this index. */
SideId card_view_holder (const View *view, int objective);
/* The sides whose air cover spans @hex. */
SideMask card_view_cover (const View *view, HexId hex);
/* How far a unit in @hex fires. */
int card_view_range (const View *view, HexId hex);
/* Whether this side would see an enemy in @hex. Always TRUE without fog. */
gboolean card_view_senses (const View *view, HexId hex);
