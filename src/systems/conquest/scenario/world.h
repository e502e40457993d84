/* The conquest rules' part of a scenario: its period, units, alliances and conditions. The period
 * also gives the scenario its terrain types and domains. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/conquest/scenario/period.h"

#define WORLD_MIN_SPAN 3
#define WORLD_MAX_SPAN 1024
#define WORLD_MAX_HEXES 500000
#define WORLD_MAX_UNITS MAX_UNITS
#define WORLD_MAX_TURN 30000
#define WORLD_MAX_CONDITIONS 256
#define WORLD_MIN_SIDES 2
#define WORLD_USUAL_LAST_TURN 1000
#define PLACEMENT_NONE (-1)
/* The terrain of a hex that a side has not explored. */
#define TERRAIN_UNKNOWN G_MAXUINT8

/* How one side regards another. They are allies if both say so, and at war if either does. */
typedef enum
{
  STANCE_WAR,
  STANCE_PEACE,
  STANCE_ALLY,
} Stance;

typedef struct
{
  Stance of[MAX_SIDES][MAX_SIDES]; /* the first side towards the second */
} Stances;

/* A unit at the start of the game, or one that arrives later. */
typedef struct
{
  int line;
  int ordinal; /* by which its comments find it: see comments.h */
  int type;
  SideId side;   /* SIDE_NONE if it is neutral */
  SideId origin; /* whom a revolt returns it to */
  HexId hex;
  int carrier; /* an earlier placement, or PLACEMENT_NONE */
  int turn;    /* in which it arrives, as its carrier does; 0 if it is there from the start */
  char *name;  /* or NULL */
  int serial;  /* 0 for the next free one */
  int hp;      /* 0 if it is whole */
  int quality;
  int product;      /* or TYPE_NONE */
  int turns_left;   /* 0 if work has not begun */
  gint16 *supplies; /* MAX_TYPES amounts, or NULL for the period's stockpile */
} Placement;

typedef enum
{
  CONDITION_TERRITORY, /* amounts[0] */
  CONDITION_UNITS,     /* an amount for each unit type */
  CONDITION_RESOURCES, /* an amount for each resource */
  CONDITION_HOLD,      /* hex, and type or TYPE_NONE for any */
} ConditionKind;

typedef struct
{
  int line;
  int ordinal;
  gboolean wins; /* or else loses */
  ConditionKind kind;
  int first_turn;
  int last_turn;
  SideId side; /* SIDE_NONE for every side */
  HexId hex;
  int type;
  int amounts[MAX_TYPES];
} Condition;

typedef struct
{
  Period *period;     /* NULL until world_init(), as are the arrays */
  GArray *units;      /* of Placement */
  GArray *conditions; /* of Condition */
  Stances stances;
  int turns_played;
  int last_turn;
  gboolean terrain_known;
  gboolean fixed_products;
  gboolean open_edges; /* units may walk off the map */
} World;

extern const ScenarioPart world_part;
#define scenario_world(scenario) SCENARIO_PART (scenario, &world_part, World)

/* As scenario_new(), for the conquest rules. */
Scenario *world_scenario_new (void);

extern const char *const stance_words[];
extern const char *const condition_words[];

/* A whole, neutral unit with no name. */
Placement placement_make (int type, HexId hex);
/* The axis that a condition has amounts for, or AXIS_NONE. */
Axis condition_axis (ConditionKind kind);

void world_init (World *world, const Period *period);
void world_copy (World *copy, const World *world);
void world_clear (World *world);

static inline Placement *
world_unit (const World *world, int index)
{
  return &g_array_index (world->units, Placement, index);
}

/* A type of its period, as a player should read it. */
static inline const char *
scenario_type_name (const Scenario *scenario, Axis axis, int type)
{
  return scenario_text (scenario, scenario_world (scenario)->period->types[axis][type].name);
}

gboolean world_has_reinforcements (const World *world);

gboolean world_size_allowed (int width, int height);
/* The translated reason why a size is refused. The caller frees it. */
char *world_size_refusal (void);
/* Rows on a cylinder. */
Grid world_grid (int width, int height);

/* The first and last rows are only scenery, and so are the first and last columns of a flat map.
 * Every hex that is inside therefore has six neighbours. */
static inline gboolean
world_is_inside (const Grid *grid, HexId hex)
{
  return hex >= grid->width && hex < grid_size (grid) - grid->width &&
         (grid->wraps || (hex + 1) % grid->width > 1);
}
