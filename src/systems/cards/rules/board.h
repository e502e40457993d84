/* A card scenario turned into tables. It is read-only, and shared by every state and view of a
 * game in any thread. */
#pragma once

#include "core/rules/sensing.h"
#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

#define CARD_MAX_HEXES (CARD_MAX_MAP * CARD_MAX_MAP)
#define OBJECTIVE_NONE (-1)

/* A way out of a hex: a Direction, or over the edge of the map. */
typedef int Heading;
#define HEADING_EDGE N_DIRECTIONS
#define N_HEADINGS (N_DIRECTIONS + 1)

/* The cost of a step that the map does not allow. No other is so large. */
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

/* Rule 10.2: how much of its allowance one kind of unit spends on leaving one hex. */
typedef struct
{
  guint8 of[N_HEADINGS]; /* or STEP_CLOSED */
  guint8 open;           /* a bit for each Heading that is not closed */
} StepCosts;

/* The best that runs across a hexside. */
typedef enum
{
  CROSSING_NONE,
  CROSSING_ROAD,
  CROSSING_BRIDGE,
} Crossing;

/* Bit n stands for the formation with that index. */
typedef guint16 FormationMask;
G_STATIC_ASSERT (CARD_MAX_FORMATIONS <= 16);

/* A bit for each scripted event: see BoardEvent. */
typedef guint64 EventMask;
G_STATIC_ASSERT (SCRIPT_MAX_EVENTS <= 64);

/* As the map is at the start. Once a road may have been cut, ask ground.h about costs and roads. */
typedef struct
{
  const Sightline *lines;
  gint16 n_lines;    /* as far as anyone fires or senses, nearest first, starting with this hex */
  gint16 n_in_range; /* so many of them, after the first, are within the scenario's range */
  gint16 neighbours[N_DIRECTIONS]; /* the hex itself where the map ends */
  gint16 objective;                /* an index, or OBJECTIVE_NONE */
  gint16 q;                        /* axial coordinates */
  gint16 r;
  guint8 cover;
  guint8 level;
  guint8 range; /* the scenario's, with the bonus */
  guint8 range_bonus;
  guint8 conceals;
  guint8 exit[CARD_SIDES];
  guint8 closed[CARD_SIDES]; /* by an area */
  guint8 supply[CARD_SIDES];
  guint8 roads;                    /* a bit for each Heading */
  guint8 bridges;                  /* the same, for roads that have them */
  guint8 barred[CARD_MAX_CLASSES]; /* a bit for each hexside that is closed to the class */
  guint8 edge_cover[N_DIRECTIONS];
  guint8 open[CARD_SIDES][CARD_MAX_CLASSES]; /* whether such a unit may be here, bridges apart */
  StepCosts costs[CARD_SIDES][CARD_MAX_CLASSES];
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
  gint16 worth;
  FormationMask formations; /* that it is in, or leads */
  guint8 waits;             /* at the start */
  guint8 first_turn;
  guint8 n_steps;
  guint8 move;
  guint8 range; /* without any bonus */
  guint8 sight; /* the same */
  guint8 melee;
  guint8 indirect;
  guint8 factors[CARD_MAX_STEPS + 1][CARD_MAX_CLASSES]; /* by the steps that it has left */
  int n_starts;
  HexId *starts; /* where it may set up or enter */
} BoardUnit;

/* Playouts index both all the time, which these sizes make cheap. */
G_STATIC_ASSERT (sizeof (BoardHex) <= 128 && sizeof (BoardUnit) <= 64);

typedef struct
{
  int n;
  UnitId ids[CARD_MAX_UNITS];
} UnitList;

/* The bits of secret events come after the others, which are so the same on every side's board. */
typedef struct
{
  EventMask bit;
  const Area *area; /* of its trigger, or NULL */
  UnitId unit;      /* the same, or UNIT_NONE */
} BoardEvent;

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
  int n_classes;
  int n_formations;
  int n_events;
  gboolean extended; /* the scenario needs format 2 */
  gboolean zones;
  gboolean has_supplied;    /* objectives */
  gboolean defender_scores; /* in any way */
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
  UnitId leaders[CARD_MAX_FORMATIONS]; /* or UNIT_NONE */
  BoardEvent events[SCRIPT_MAX_EVENTS];
  EventMask open_events; /* that are not secret */
  EventMask
      failure_seen[CARD_SIDES]; /* rule 14.4: those of which a side learns that they failed, */
  EventMask success_seen[CARD_SIDES]; /* and that they happened */
};

/* @scenario must have passed rules_validate(), or be what a side knows of one that has. */
Board *board_new (const Scenario *scenario);
Board *board_ref (const Board *board);
void board_unref (Board *board);

/* Rules 1.4 and 1.5: a flag for each hex that such a unit may be in. The caller frees it. */
guint8 *board_open_hexes (const Scenario *scenario, SideId side, UnitClass unit_class);
/* For board_new(): fills in the hexes, but for their lines of sight. */
void board_fill_ground (Board *board);
/* Rule 10.2: the cost of a step that has such a @crossing, or STEP_CLOSED. */
int board_find_step_cost (const Board *board,
                          SideId side,
                          UnitClass unit_class,
                          HexId from,
                          Heading heading,
                          Crossing crossing);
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

/* Rule 13.1: to a side that holds it from first to last. */
static inline int
objective_full_value (const CardScenario *cards, const Objective *objective)
{
  return objective->points + objective->per_turn * cards->turns;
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

static inline Crossing
board_crossing (const BoardHex *hex, Heading heading)
{
  if (hex->bridges >> heading & 1)
    return CROSSING_BRIDGE;
  return hex->roads >> heading & 1 ? CROSSING_ROAD : CROSSING_NONE;
}

static inline const StepCosts *
board_step_costs (const Board *board, SideId side, UnitClass unit_class, HexId from)
{
  return &board->hexes[from].costs[side][unit_class];
}

/* Rules 4.4 and 11.4: how far @unit fires from @hex in fair weather. UNIT_NONE asks about a unit
 * with the scenario's range. */
static inline int
board_range (const Board *board, UnitId unit, HexId hex)
{
  if (G_LIKELY (!board->extended) || unit == UNIT_NONE)
    return board->hexes[hex].range;
  return board->units[unit].range + (board->units[unit].melee ? 0 : board->hexes[hex].range_bonus);
}

/* Rule 11.6: the same for how far it sees. */
static inline int
board_sight_range (const Board *board, UnitId unit, HexId hex)
{
  return board->units[unit].sight + board->hexes[hex].range_bonus;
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

/* Whether @unit, standing in @from, has @to in range and sight. Weather and closed hexsides can
 * still stop it: see ground_bears_on(). */
static inline gboolean
board_reaches (const Board *board, UnitId unit, HexId from, HexId to)
{
  return board_in_range (board, unit, from, board_sight (board, from, to));
}

/* All the hexes that it reaches. */
static inline FieldOfFire
board_field_of_fire (const Board *board, UnitId unit, HexId from)
{
  const BoardHex *here = &board->hexes[from];
  FieldOfFire field = { here->lines + 1, here->n_in_range };
  int range = board_range (board, unit, from);

  if (G_LIKELY (range == here->range))
    return field;
  for (field.n = 0; field.n + 1 < here->n_lines && field.lines[field.n].distance <= range;)
    field.n++;
  return field;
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

/* Rule 12.2: whether the leader of @formation, in @centre, has @hex within its command range. */
static inline gboolean
board_command_spans (const Board *board, int formation, HexId centre, HexId hex)
{
  return centre != HEX_NONE && board_distance (board, centre, hex) <=
                                   card_scenario_formation (board->cards, formation)->command;
}

/* Rule 5.2: whether air cover that is flown over @centre spans @hex. */
static inline gboolean
board_cover_spans (const Board *board, HexId centre, HexId hex)
{
  return board_distance (board, centre, hex) <= board->cards->air_cover.radius;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Board, board_unref)
