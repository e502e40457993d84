/* The state of a card game: one block, sized to its scenario and copied whole. Rule numbers
 * throughout this folder are those of docs/card-rules.md. */
#pragma once

#include "systems/cards/rules/board.h"
#include "systems/cards/rules/card-view.h"
#include "systems/cards/rules/deck.h"
#include "systems/cards/rules/trail.h"
#include "systems/cards/rules/unit-set.h"

#define MAX_ROUND_POINTS 5        /* from a nine or a ten, before a side's own multiplier */
#define MAX_MOVES CARD_MAX_FACTOR /* of one unit in a round; the highest road-limit is less */
#define MAX_SCORE 100000000       /* no scenario can reach it */
#define MAX_ARRIVAL 1000000000
#define MAX_ROUNDS (CARD_MAX_TURNS * N_CARDS)

typedef enum
{
  PHASE_SET_UP,
  PHASE_ROUND,
  /* Play never rests in these two, but a game that is recalled event by event passes through. */
  PHASE_NEEDS_CARD,
  PHASE_NEEDS_TURN,
  PHASE_OVER,
} Phase;

/* Why a unit shows through the fog wherever it is. */
enum
{
  SHOWN_FIRED = 1 << 0,
  SHOWN_BUMPED = 1 << 1,
};

typedef struct
{
  gint16 hex;    /* HEX_NONE off the map */
  gint16 origin; /* where it began this turn or entered; for air, the centre of its cover */
  guint8 where;  /* a Where; WHERE_UNKNOWN only in a view, and never WHERE_REMEMBERED */
  guint8 steps;
  guint8 entered; /* this turn */
  guint8 spent;   /* a support, this turn */
  guint8 exposed; /* it is on the map, and the enemy sees it */
  guint8 shown;
  guint8 waits;     /* for an event to release it */
  guint8 withdrawn; /* it counts as exited, but not for points */
  int arrival;      /* in one hex, the latest is on top */
} Piece;

/* What a unit has done in this round. */
typedef struct
{
  gint16 start; /* where it began the round, once it has moved */
  guint8 moves;
  guint8 spent;      /* of its allowance; it may be more than that */
  guint8 halted;     /* by a zone or a bump */
  guint8 surcharged; /* its free steps under air cover are paid for */
  guint8 followed;   /* it entered for nothing, in format 2 */
  guint8 on_road;    /* all of its moves were */
  guint8 fired;
  guint8 attacked;
  guint8 paid;    /* the actions that it paid for, */
  guint8 waived;  /* and those that it did not */
  guint8 partner; /* in a waiver: that unit's id plus 1, or 0 */
} Activity;

typedef struct
{
  Piece piece;
  Activity activity;
  Trail trail;
  Sighting sighting; /* under fog, what its enemy knows of it */
  UnitSet reach;     /* the enemies that it has in range and sight, seen or not */
} UnitState;

typedef struct
{
  Card card;
  int points;
  int points_left;
  gboolean face;
  gboolean face_used;
  gboolean waiver_open;  /* FALSE as long as no payment can have earned a waiver */
  HexId face_hex;        /* in which all that have acted on the face card began, or HEX_NONE */
  guint face_formations; /* a FormationMask: those that they all fit */
} Round;

/* A step that an event has taken out of a road. */
typedef struct
{
  int road;
  gint16 hex;
  guint8 direction;
  guint8 left; /* the Crossing that other roads still give */
} Cut;

/* All zero when it is fair. */
typedef struct
{
  GQuark name;
  guint8 last_turn;
  guint8 range; /* the most that anyone fires or sees, or 0 */
  guint8 grounds_air;
} Weather;

typedef struct
{
  const Board *board; /* not owned */
  guint64 seed;
  Phase phase;
  SideId side; /* who decides, or last did */
  SideId winner;
  int turn;
  int rounds;         /* so far in the game */
  SideMask had_round; /* in this turn */
  Round round;
  Deck deck;
  int arrivals[CARD_SIDES];
  int in_play[CARD_SIDES]; /* ground units on the map or still to enter, unless they wait */
  int exits;               /* the attacker's */
  int kills;
  guint8 holders[CARD_MAX_OBJECTIVES];
  int worth[CARD_SIDES];   /* of the enemies that it has destroyed */
  int earned[CARD_SIDES];  /* by objectives, as turns ended */
  int awarded[CARD_SIDES]; /* by events */
  int announced;           /* rule 13.2: the score as the last turn ended */
  EventMask settled;       /* the events that will not be tried again, */
  EventMask happened;      /* and those of them that did not fail */
  Weather weather;
  int n_cuts;

  /* These follow from the units, as do their reach and the stacks. They are kept up so that choices
   * can be listed quickly. */
  UnitSet on_map[CARD_SIDES];
  UnitSet in_wing[CARD_SIDES];
  UnitSet exposed[CARD_SIDES];
  UnitSet attacked;

  UnitState units[]; /* by id; after them come the stacks, and then the cuts */
} CardState;

static inline gsize
state_size (const Board *board)
{
  return sizeof (CardState) + sizeof (UnitState) * board->n_units +
         sizeof (Stack) * CARD_SIDES * board->n_hexes +
         (board->extended ? sizeof (Cut) * SCRIPT_MAX_CUTS : 0);
}

/* Room for a state, which the caller frees. */
static inline CardState *
state_new (const Board *board)
{
  return g_malloc (state_size (board));
}

/* Assignment would leave out the units and the stacks. */
static inline void
state_copy (CardState *copy, const CardState *state)
{
  memcpy (copy, state, state_size (state->board));
}

/* What @side knows to be in each hex. */
static inline const Stack *
state_stacks (const CardState *state, SideId side)
{
  return (const Stack *) (gconstpointer) (state->units + state->board->n_units) +
         (gsize) side * state->board->n_hexes;
}

/* Only an extended board has room for any. */
static inline const Cut *
state_cuts (const CardState *state)
{
  return (const Cut *) (gconstpointer) state_stacks (state, CARD_SIDES);
}

/* The state before the first event. */
void state_init (CardState *state, const Board *board, guint64 seed);
/* Works out the stacks, the sets and the counts of units from the pieces. */
void state_recount (CardState *state);

/* Works out anew whom each unit bears on, after a change in the weather or the bridges. */
void state_survey (CardState *state);

/* These keep the stacks and the sets right. A unit is dropped on top of a hex, from anywhere. */
void state_remove (CardState *state, UnitId unit, Where where);
void state_drop (CardState *state, UnitId unit, HexId hex);
void state_expose (CardState *state, UnitId unit, gboolean exposed);
/* Rule 2.1: a hit removes a step, and losing the last destroys the unit. TRUE if it did. */
gboolean state_take_step (CardState *state, UnitId unit);
/* By all the units of @side. */
int state_steps_lost (const CardState *state, SideId side);
/* Rule 5.2: marks or clears the area that @air covers. */
void state_mark_cover (CardState *state, UnitId air, gboolean covered);

/* The first unit that @side has still to set up, or UNIT_NONE. */
UnitId state_unplaced (const CardState *state, SideId side);

/* Rules 6.3 and 13.1. */
ScoreReport state_score (const CardState *state);
/* Rule 13.2: whether the objective with this index has a line of supply for its holder. */
gboolean state_is_supplied (const CardState *state, int objective);
/* Whether it scores for its holder as things stand. */
gboolean state_objective_scores (const CardState *state, int objective);
/* What @side would earn by objectives if the turn ended now. */
int state_turn_points (const CardState *state, SideId side);
/* Whether a unit that exits now adds to the attacker's score as things stand. */
gboolean state_exits_score (const CardState *state);
/* Rule 6.4: the points that the attacker could never lose, once it has made so many @exits. */
int state_safe_points (const CardState *state, int exits);

/* Rule 14.3: a range of fire or sight, as the weather leaves it. */
static inline int
state_capped (const CardState *state, int range)
{
  return state->weather.range != 0 ? MIN (range, state->weather.range) : range;
}

static inline Status
state_status (const CardState *state)
{
  return (Status){ state->turn, state->phase == PHASE_OVER ? SIDE_NONE : state->side, state->winner,
                   0 };
}

/* Whether it has neither left the map nor been destroyed. */
static inline gboolean
state_is_in_game (const CardState *state, UnitId unit)
{
  return state->units[unit].piece.where != WHERE_EXITED &&
         state->units[unit].piece.where != WHERE_DESTROYED;
}

/* Rule 6.1: whether @unit has still to be set up. */
static inline gboolean
state_is_unplaced (const CardState *state, UnitId unit)
{
  return state->units[unit].piece.where == WHERE_WING && board_unit_sets_up (state->board, unit);
}

/* Rules 4.2 and 5: whether the time has come at which @unit may enter or be used. */
static inline gboolean
state_has_arrived (const CardState *state, UnitId unit)
{
  return state->turn >= state->board->units[unit].first_turn && !state->units[unit].piece.waits;
}

/* Rule 2.2: where there is room for one unit, as far as its side knows. */
typedef struct
{
  const guint8 *fits; /* by Stack */
  const Stack *stacks;
} Room;

static inline Room
state_room (const CardState *state, UnitId unit)
{
  const BoardUnit *type = &state->board->units[unit];

  return (Room){ state->board->fits[type->free], state_stacks (state, type->side) };
}

static inline gboolean
room_at (Room room, HexId hex)
{
  return room.fits[room.stacks[hex]];
}

static inline gboolean
state_fits (const CardState *state, UnitId unit, HexId hex)
{
  return room_at (state_room (state, unit), hex);
}

static inline int
state_friends (const CardState *state, SideId side, HexId hex)
{
  return state_stacks (state, side)[hex] & STACK_FRIENDS;
}

static inline gboolean
state_under_cover (const CardState *state, SideId side, HexId hex)
{
  return (state_stacks (state, side)[hex] & STACK_COVERED) != 0;
}

/* Rule 3.7: the joker cannot end a turn until each side has had a round. */
static inline gboolean
state_joker_counts (const CardState *state)
{
  return state->had_round == (1 << CARD_SIDES) - 1;
}

/* The cards that a draw can end on. */
static inline CardSet
state_live_cards (const CardState *state)
{
  return state_joker_counts (state) ? state->deck.cards
                                    : state->deck.cards & ~card_set_of (CARD_JOKER);
}
