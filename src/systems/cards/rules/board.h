/* A card scenario turned into tables. It is read-only, and shared by every state and view of a
 * game in any thread. */
#pragma once

#include "core/rules/sensing.h"
#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

#define CARD_MAX_HEXES (CARD_MAX_MAP * CARD_MAX_MAP)
#define CARD_MAX_PIECES (CARD_MAX_UNITS + CARD_MAX_SUPPORT)
#define OBJECTIVE_NONE (-1)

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

typedef struct
{
  gint16 neighbours[N_DIRECTIONS];    /* the hex itself where the map ends */
  guint8 ways[CARD_SIDES][N_CLASSES]; /* a bit for each direction that such a unit may take */
  guint8 open[CARD_SIDES][N_CLASSES]; /* whether it may be here at all */
  guint8 exit[CARD_SIDES];
  guint8 roads;     /* a bit for each direction */
  guint8 road_edge; /* a road runs off the map here */
  guint8 cover;
  guint8 range; /* of a unit that fires from here */
  guint8 conceals;
  gint16 objective; /* an index, or OBJECTIVE_NONE */
  gint16 q;         /* axial coordinates */
  gint16 r;
  int n_lines;    /* as far as anyone fires or senses, nearest first, starting with this hex */
  int n_in_range; /* the first so many of them are within range */
  const Sightline *lines;
} BoardHex;

typedef struct
{
  UnitKind kind;
  SideId side;
  UnitClass unit_class;
  gboolean free;
  int first_turn;
  int n_steps;
  guint8 factors[CARD_MAX_STEPS + 1][N_CLASSES]; /* by the steps that it has left */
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
/* DIRECTION_NONE unless the two touch. */
Direction board_direction (const Board *board, HexId from, HexId to);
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

/* Rule 4.4: whether a unit in one hex has another in range and sight. */
static inline gboolean
board_reaches (const Board *board, HexId from, HexId to)
{
  return board->sight[from * board->n_hexes + to] - 1U < board->hexes[from].range;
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

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Board, board_unref)
