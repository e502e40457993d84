/* A card scenario turned into tables. It is read-only, and shared by every state and view of a
 * game in any thread. */
#pragma once

#include "core/rules/sensing.h"
#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

#define CARD_MAX_HEXES (CARD_MAX_MAP * CARD_MAX_MAP)
#define CARD_MAX_PIECES (CARD_MAX_UNITS + CARD_MAX_SUPPORT)
#define OBJECTIVE_NONE (-1)

/* A way out of a hex: a Direction, or over the edge of the map. */
typedef int Heading;
#define HEADING_EDGE N_DIRECTIONS
#define N_HEADINGS (N_DIRECTIONS + 1)

/* The cost of a step that the map does not allow. No budget is so large. */
#define STEP_CLOSED G_MAXUINT8

/* What one side knows to be in a hex, as three counts of three bits and a flag. */
typedef guint16 Stack;
enum
{
  STACK_FRIEND = 1 << 0,
  STACK_FREE = 1 << 3,    /* the friends that are free units */
  STACK_ENEMY = 1 << 6,   /* the enemies that it sees */
  STACK_COVERED = 1 << 9, /* by enemy aircraft */
  STACK_FRIENDS = 7 * STACK_FRIEND,
  STACK_FREES = 7 * STACK_FREE,
  STACK_ENEMIES = 7 * STACK_ENEMY,
  N_STACKS = 2 * STACK_COVERED,
};

/* The points that the map asks of one kind of unit for leaving one hex. */
typedef struct
{
  guint8 of[N_HEADINGS]; /* or STEP_CLOSED */
  guint8 open;           /* a bit for each Heading that is not closed */
  guint8 highest;        /* among those */
} StepCosts;

typedef struct
{
  gint16 neighbours[N_DIRECTIONS]; /* the hex itself where the map ends */
  StepCosts costs[CARD_SIDES][CARD_MAX_CLASSES];
  guint8 open[CARD_SIDES][CARD_MAX_CLASSES]; /* whether such a unit may be here at all */
  guint8 exit[CARD_SIDES];
  guint8 roads; /* a bit for each Heading */
  guint8 cover;
  guint8 range; /* see board_range() */
  guint8 conceals;
  gint16 objective; /* an index, or OBJECTIVE_NONE */
  gint16 q;         /* axial coordinates */
  gint16 r;
  int n_lines;    /* as far as anyone fires or senses, nearest first, starting with this hex */
  int n_in_range; /* so many of them, after the first, are within range */
  const Sightline *lines;
} BoardHex;

/* The hexes that a unit has in range and sight, nearest first, without its own. */
typedef struct
{
  const Sightline *lines;
  int n;
} FieldOfFire;

typedef struct
{
  UnitKind kind;
  SideId side;
  UnitClass unit_class;
  gboolean free;
  int first_turn;
  int n_steps;
  guint8 factors[CARD_MAX_STEPS + 1][CARD_MAX_CLASSES]; /* by the steps that it has left */
  int n_starts;
  HexId *starts; /* where it may set up or enter */
} BoardUnit;

typedef struct
{
  int n;
  UnitId ids[CARD_MAX_UNITS];
} UnitList;

typedef struct Board Board;

struct Board
{
  Board *owner;                /* of its tables and its count of references */
  Board *known_to[CARD_SIDES]; /* the same tables with each side's own scenario: see secrets.h */
  Scenario *scenario;
  const CardScenario *cards;
  int n_hexes;
  int n_ground;
  int n_units;
  int n_objectives;
  int max_choices; /* no list of choices needs more room */
  SideId attacker;
  SideId defender;
  gboolean fog;
  int road_limit;
  StackEntry stack_entry;
  BoardHex *hexes;
  Sightline *lines;
  guint8 *sight; /* [from * n_hexes + to]: the length of that Sightline, or 0 if there is none */
  guint8 fits[2][N_STACKS]; /* [whether the newcomer is free]: rule 2.2 */
  BoardUnit units[CARD_MAX_PIECES];
  UnitList ground[CARD_SIDES];
  UnitList free[CARD_SIDES];
  UnitList supports[CARD_SIDES];
};

/* @scenario must have passed rules_validate(), or be what a side knows of one that has. */
Board *board_new (const Scenario *scenario);
Board *board_ref (const Board *board);
void board_unref (Board *board);

/* Rules 1.4 and 1.5: a flag for each hex that such a unit may be in. The caller frees it. */
guint8 *board_open_hexes (const Scenario *scenario, SideId side, UnitClass unit_class);
/* Whether a step runs along a road. HEX_NONE at either end is the edge of the map. */
gboolean board_is_road (const Board *board, HexId from, HexId to);
gboolean board_unit_starts_at (const Board *board, UnitId unit, HexId hex);

static inline SideId
enemy_of (SideId side)
{
  return 1 - side;
}

static inline const Objective *
board_objective (const Board *board, int index)
{
  return &g_array_index (board->cards->objectives, Objective, index);
}

/* Rule 2.2: the most units in a hex. One free unit does not count. */
static inline int
stacking_limit (const CardScenario *cards, gboolean with_free_unit)
{
  return cards->stacking + (with_free_unit ? 1 : 0);
}

/* Rule 6.1: whether its side chooses where @unit stands before the first turn. */
static inline gboolean
board_unit_sets_up (const Board *board, UnitId unit)
{
  return unit < board->n_ground && card_scenario_unit (board->cards, unit)->start == START_SET_UP;
}

static inline gboolean
board_is_open (const Board *board, UnitId unit, HexId hex)
{
  return board->hexes[hex].open[board->units[unit].side][board->units[unit].unit_class];
}

/* HEADING_EDGE if @to is HEX_NONE, and DIRECTION_NONE unless the two touch. */
static inline Heading
board_heading (const Board *board, HexId from, HexId to)
{
  guint matches = 0; /* a loop that stopped at the first would be mispredicted */

  if (to == HEX_NONE)
    return HEADING_EDGE;
#pragma GCC unroll 6
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    matches |= (guint) (board->hexes[from].neighbours[direction] == to) << direction;
  return from != to && matches != 0 ? __builtin_ctz (matches) : DIRECTION_NONE;
}

static inline const StepCosts *
board_step_costs (const Board *board, SideId side, UnitClass unit_class, HexId from)
{
  return &board->hexes[from].costs[side][unit_class];
}

/* Rule 4.4: how far @unit fires from @hex. Every unit has the scenario's range; UNIT_NONE asks
 * about no unit in particular. */
static inline int
board_range (const Board *board, UnitId unit G_GNUC_UNUSED, HexId hex)
{
  return board->hexes[hex].range;
}

/* The length of the clear line between two hexes, or 0 if there is none within anyone's range. */
static inline guint
board_sight (const Board *board, HexId from, HexId to)
{
  return board->sight[from * board->n_hexes + to];
}

/* For a @length from board_sight(). */
static inline gboolean
board_in_range (const Board *board, UnitId unit, HexId from, guint length)
{
  return length - 1 < (guint) board_range (board, unit, from);
}

/* Whether @unit, standing in @from, has @to in range and sight. */
static inline gboolean
board_reaches (const Board *board, UnitId unit, HexId from, HexId to)
{
  return board_in_range (board, unit, from, board_sight (board, from, to));
}

/* All the hexes that it reaches. */
static inline FieldOfFire
board_field_of_fire (const Board *board, UnitId unit G_GNUC_UNUSED, HexId from)
{
  return (FieldOfFire){ board->hexes[from].lines + 1, board->hexes[from].n_in_range };
}

static inline int
board_distance (const Board *board, HexId from, HexId to)
{
  int q = board->hexes[to].q - board->hexes[from].q;
  int r = board->hexes[to].r - board->hexes[from].r;

  if (G_UNLIKELY (board->scenario->grid.wraps))
    return grid_distance (&board->scenario->grid, from, to);
  return (ABS (q) + ABS (r) + ABS (q + r)) / 2;
}

/* Rule 5.2: whether air cover that is flown over @centre spans @hex. */
static inline gboolean
board_cover_spans (const Board *board, HexId centre, HexId hex)
{
  return board_distance (board, centre, hex) <= board->cards->air_cover.radius;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Board, board_unref)
