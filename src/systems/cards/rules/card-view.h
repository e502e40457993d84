/* What a screen can ask of a view of a card game, so that it needs no rule of its own. */
#pragma once

#include "core/rules/rules.h"
#include "systems/cards/rules/card-action.h"
#include "systems/cards/rules/card-event.h"
#include "systems/cards/scenario/card-scenario.h"

typedef enum
{
  WHERE_WING, /* yet to be placed or to enter; supports stay here */
  WHERE_MAP,
  WHERE_EXITED,
  WHERE_DESTROYED,
  WHERE_REMEMBERED, /* under fog: last seen at hex */
  WHERE_UNKNOWN,    /* under fog: in its wing or on the map */
} Where;

/* For files and JSON, ended by NULL. */
extern const char *const where_words[];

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
  HexId start; /* where it began; HEX_NONE if that was off the map, if it is now, or if it was not
                  seen */
  gboolean moved;
  gboolean fired;
  gboolean attacked;
  gboolean waived;     /* it acted for nothing */
  gboolean has_waiver; /* it could */
  gboolean ready;      /* it is this side's, and has a legal action now */
  gboolean spent;      /* a support, used this turn */
  int move_left;       /* of its allowance, once it has moved and may go on */
  gboolean waits;      /* for an event */
  gboolean withdrawn;  /* then it is WHERE_EXITED */
  gboolean commanded;  /* a face card could activate it with a formation */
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

typedef struct
{
  int objectives; /* that it holds now */
  int turns;      /* earned by objectives as turns ended */
  int exits;
  int kills;
  int awards;
  int total;
} SideScore;

/* Were the game to end now, before this turn is paid for. */
typedef struct
{
  SideScore of[CARD_SIDES];
  int total; /* the attacker's less the defender's */
  gboolean has_announced;
  int announced;     /* the same as the last turn ended, if fog can hide a line of supply */
  int exits_waiting; /* points for exits that would count if it held the objective they need */
} ScoreReport;

typedef struct
{
  int factor;
  int cover;
  int hexside;      /* more cover, */
  int uphill;       /* and more again */
  int penalty;      /* for firing from under air cover */
  int highest_card; /* that hits: 0 if none does, at most 10 */
  int hits;         /* the exact chance is this many ... */
  int cards;        /* ... of this many cards */
  gboolean destroys;
} ShotReport;

/* A step on a way that a unit can take in this round. */
typedef struct
{
  HexId hex;
  int before;        /* the index of the step that leads here, or -1 */
  int steps;         /* on the whole way, */
  int off_road;      /* the same, */
  int points;        /* the same, */
  int cost;          /* and what they take of the allowance */
  gboolean waived;   /* the way takes a waiver or a free entry */
  gboolean halts;    /* it ends in a zone of control */
  gboolean cheapest; /* of the ways to this hex */
} WayStep;

/* What one step takes of the allowance, and why. */
typedef struct
{
  int total;
  gboolean road; /* and then the rest are 0 */
  int terrain;
  int hexside;
  int climb;
} StepReport;

typedef struct
{
  const char *name; /* as in the scenario; NULL if it is fair */
  int last_turn;
  int range; /* or 0 */
  gboolean grounds_air;
} WeatherReport;

typedef enum
{
  FATE_OPEN,
  FATE_HAPPENED,
  FATE_FAILED,
} Fate;

/* view_choices() and view_check() in the card rules' own terms: @actions is an array of CardAction.
 * Raising and resigning are never listed, and placing a unit anew is listed only for that unit. */
void card_view_choices (const View *view, UnitId unit, GArray *actions);
gboolean card_view_check (const View *view, CardAction action, GError **error);

/* An array of WayStep, with every hex that @unit can reach as far as its side can see. */
GArray *card_view_ways (const View *view, UnitId unit);
/* For a step that the map allows. @from is HEX_NONE for entering. */
StepReport card_view_step (const View *view, UnitId unit, HexId from, HexId to);

UnitReport card_view_unit (const View *view, UnitId unit);
RoundReport card_view_round (const View *view);
ScoreReport card_view_score (const View *view);
/* For a target on the map, whether or not the shot is legal now. */
ShotReport card_view_shot (const View *view, UnitId unit, UnitId target);
/* The points that a legal action takes: 0 if it is waived or the card is a face card. */
int card_view_cost (const View *view, CardAction action);
/* Who holds the objective with this index. */
SideId card_view_holder (const View *view, int objective);
/* Whether it scores for its holder; and whether it would, but for its line of supply. */
gboolean card_view_objective_scores (const View *view, int objective);
gboolean card_view_is_cut_off (const View *view, int objective);
/* What @side would earn if the turn ended now. */
int card_view_turn_points (const View *view, SideId side);
WeatherReport card_view_weather (const View *view);
/* Of an event of the view's own scenario. */
Fate card_view_fate (const View *view, int event);
/* Sets the ends of a step that has been cut, and that no other road makes up for. FALSE if @index
 * is past the last. */
gboolean card_view_cut (const View *view, int index, HexId *a, HexId *b);
/* The sides whose air cover spans @hex. */
SideMask card_view_cover (const View *view, HexId hex);
/* How far @unit fires from @hex; for UNIT_NONE, one with the scenario's range. */
int card_view_range (const View *view, UnitId unit, HexId hex);
/* Whether this side would see an enemy in @hex. Always TRUE without fog. */
gboolean card_view_senses (const View *view, HexId hex);
