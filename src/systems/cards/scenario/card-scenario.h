/* The part of a scenario that only the card rules read. Plain data; see docs/scenario-format.md. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-variants.h"
#include "systems/cards/scenario/script.h"
#include "systems/cards/scenario/symbols.h"

#define CARD_SIDES 2
#define CARD_MAX_MAP 64 /* hexes a side */
#define CARD_MAX_UNITS 128
#define CARD_MAX_SUPPORT 8
#define CARD_MAX_PIECES (CARD_MAX_UNITS + CARD_MAX_SUPPORT)
#define CARD_MAX_AREAS 255
#define CARD_MAX_OBJECTIVES 64
#define CARD_MAX_STEPS 4
#define CARD_MAX_CLASSES 4
#define CARD_MAX_EDGE_TYPES 8
#define CARD_MAX_FORMATIONS 16
#define CARD_MAX_LEVEL 9
#define CARD_MAX_SIDE_POINTS 4
#define CARD_MAX_STACKING 6
#define CARD_MAX_YEAR 9999
#define CARD_MAX_TURNS 99
#define CARD_MAX_FACTOR 20 /* also cover, ranges, costs and allowances */
#define CARD_MAX_POINTS 999

/* For a fixed unit's hex in the scenario that its enemy is given under fog, which has HEX_NONE. */
#define HIDDEN_HEX_WORD "hidden"

/* For the turn of a unit that waits to be released. */
#define WAITING_TURN_WORD "event"

#define AREA_NONE (-1)
#define FORMATION_NONE (-1)
#define RANGE_USUAL 0
#define SEES_NOT (-1)
#define SEES_AS_IT_FIRES (-2)

/* A place among the scenario's classes. One that names none has these two. */
typedef int UnitClass;
enum
{
  CLASS_ARMORED,
  CLASS_SOFT,
  N_USUAL_CLASSES,
};

typedef struct
{
  int ordinal;
  char *id;
  char *name;
} NamedClass;

/* What a terrain type does in play. */
typedef struct
{
  int cover;
  int range_bonus;
  gboolean rough;
  gboolean conceals;
  gboolean closed_to[CARD_MAX_CLASSES];
  int extra_cost[CARD_MAX_CLASSES]; /* of a step into it, beyond the 1 that every step costs */
} TerrainEffects;

/* It has no effect on play. */
typedef enum
{
  EDGE_RIVER,
  EDGE_STREAM,
  EDGE_WALL,
  EDGE_HEDGE,
  EDGE_CLIFF,
  EDGE_TRENCH,
  N_EDGE_LOOKS,
} EdgeLook;

/* A type of hexside. */
typedef struct
{
  int line;
  int ordinal;
  char *id;
  char *name;
  EdgeLook look;
  int cost;  /* more for a step across it */
  int cover; /* more against a shot from just across it */
  gboolean closed_to[CARD_MAX_CLASSES];
} EdgeType;

typedef enum
{
  UNIT_GROUND,
  UNIT_ARTILLERY,
  UNIT_AIR,
} UnitKind;

typedef enum
{
  START_AT_HEX, /* fixed at CardUnit.hex */
  START_SET_UP, /* placed by its owner in CardUnit.area */
  START_ENTERS, /* from the wing into CardUnit.area */
} StartKind;

/* A step's factors, by the class of the target. */
typedef struct
{
  int against[CARD_MAX_CLASSES];
} Factors;

/* How a unit last started, so that the editor can give that back to it. It is in no file. */
typedef struct
{
  StartKind start;                         /* off the map; START_AT_HEX if it never was */
  int first_turn;                          /* when it last entered, or 0 */
  int areas[CARD_SIDES][START_ENTERS + 1]; /* any index: it counts only if that area suits */
} FormerStart;

/* A ground unit or a support. A support uses only the fields down to first_turn. */
typedef struct
{
  int line;    /* in the file that it was read from, or 0; likewise in the other structs */
  int ordinal; /* by which its comments find it: see comments.h */
  UnitKind kind;
  char *id;
  char *name;
  char *label; /* on the counter */
  SideId side;
  Symbol symbol;
  int n_steps;
  Factors steps[CARD_MAX_STEPS]; /* full strength first */
  gboolean waits;                /* for an event to release it, and then first_turn is 1 */
  int first_turn;                /* in which it may enter or be used */
  UnitClass unit_class;
  gboolean free;
  int move;  /* its allowance in a round */
  int range; /* its own, or RANGE_USUAL */
  gboolean indirect;
  int formation; /* an index, or FORMATION_NONE */
  int worth;     /* to the side that destroys it */
  int holds;     /* the computer keeps it in its hex before this turn */
  StartKind start;
  HexId hex;
  int area;              /* an index, or AREA_NONE in an unfinished scenario */
  int spots;             /* under fog, how far it sees into concealing terrain */
  guint8 is;             /* bit n: it is in domain n */
  int sees[MAX_DOMAINS]; /* a range for each domain, SEES_NOT or SEES_AS_IT_FIRES */
  FormerStart former;
} CardUnit;

typedef struct
{
  int line;
  int ordinal;
  char *id;
  char *name;
  guint32 color;
  char *leader; /* a unit's id; empty in an unfinished scenario */
  int command;  /* how far from the leader it reaches */
} Formation;

/* Units name their set-up or entry area, and events any area. Exit, closed and supply areas apply
 * to the whole side. */
typedef enum
{
  AREA_SET_UP,
  AREA_ENTRY,
  AREA_EXIT,
  AREA_CLOSED,
  AREA_SUPPLY,
  AREA_TRIGGER, /* only for events; its side means nothing */
  N_AREA_KINDS,
} AreaKind;

typedef struct
{
  int line;
  int ordinal;
  char *id;
  char *name; /* NULL or blank if it has none */
  AreaKind kind;
  SideId side;
  GArray *hexes; /* of HexId, rising, each once */
} Area;

typedef enum
{
  FOR_ATTACKER,
  FOR_DEFENDER,
  FOR_BOTH,
} ScoresFor;

typedef struct
{
  int line;
  int ordinal;
  HexId hex;
  int points;   /* at the end */
  int per_turn; /* as each turn ends */
  ScoresFor scores_for;
  gboolean supplied; /* it scores only while it is */
  SideId owner;      /* at the start */
} Objective;

typedef struct
{
  int line;
  SideId attacker;
  int target;
  int decisive;     /* the margin that makes a victory so, or 0 */
  int exit_points;  /* for each unit that exits */
  HexId exit_needs; /* the objective without which exits score nothing, or HEX_NONE */
  int kill_points;  /* for each enemy destroyed */
} Victory;

typedef struct
{
  int radius;
  int move_cost; /* more for each hex that an enemy moves from the area */
  int fire_penalty;
} AirCover;

typedef struct
{
  GArray *units;      /* of CardUnit, by UnitId: ground units first, then supports */
  GArray *areas;      /* of Area */
  GArray *objectives; /* of Objective */
  GArray *classes;    /* of NamedClass; empty for the usual two */
  GArray *formations; /* of Formation */
  GArray *events;     /* of ScriptedEvent */
  GArray *edge_types; /* of EdgeType */
  GByteArray *edges;  /* these two are read and changed through card-map.h */
  GByteArray *levels;
  char *briefings[CARD_SIDES]; /* a paragraph a line, like the notes */
  char *notes;
  int year;                    /* negative for BC, and 0 for none */
  int side_points[CARD_SIDES]; /* multiply those of a side's cards */
  int climb;
  int uphill_cover;
  gboolean abridged; /* it is what a side knows of one that needs format 2 */
  SideId black_side; /* the other has the red cards */
  int turns;
  GPtrArray *turn_names; /* may be more or fewer than turns, and a name may be empty */
  Victory victory;
  int range;
  int stacking;
  AirCover air_cover;
  TerrainEffects effects[MAX_TERRAIN_TYPES]; /* for each of the scenario's terrain types */
  /* The editor's routes from before it shifted the columns, or NULL. Shared, and in no file. */
  GArray *unshifted_roads;
} CardScenario;

extern const ScenarioPart card_part;
#define scenario_cards(scenario) SCENARIO_PART (scenario, &card_part, CardScenario)

/* The words that files use, in the order of each enum and ended by NULL. */
extern const char *const edge_look_words[];
extern const char *const area_kind_words[];

/* @cards starts zeroed. */
void card_scenario_init (CardScenario *cards);
void card_scenario_copy (CardScenario *copy, const CardScenario *cards);
void card_scenario_clear (CardScenario *cards);

/* A unit with every default and no strings yet. */
CardUnit card_unit_default (UnitKind kind);
/* Takes over the strings of @unit, and keeps supports behind the ground units. */
UnitId card_scenario_add_unit (CardScenario *cards, const CardUnit *unit);
int card_scenario_n_ground (const CardScenario *cards);
/* UNIT_NONE, AREA_NONE and NULL when there is none. */
UnitId card_scenario_find_unit (const CardScenario *cards, const char *id);
int card_scenario_find_area (const CardScenario *cards, const char *id);
const Objective *card_scenario_objective_at (const CardScenario *cards, HexId hex);
/* -1 when there is none. */
UnitClass card_scenario_find_class (const CardScenario *cards, const char *id);
int card_scenario_find_formation (const CardScenario *cards, const char *id);
int card_scenario_find_edge_type (const CardScenario *cards, const char *id);
int card_scenario_find_event (const CardScenario *cards, const char *id);

const char *card_scenario_class_id (const CardScenario *cards, UnitClass unit_class);
/* As a player should read it. */
const char *scenario_class_name (const Scenario *scenario, UnitClass unit_class);
/* Takes an area out, and keeps the units' indices of the others right. */
void card_scenario_remove_area (CardScenario *cards, int area);
/* In any way at all. */
gboolean card_scenario_defender_scores (const CardScenario *cards);
/* 2 if it uses any rule that format 1 lacks, and else 1. */
int card_scenario_needs_format (const Scenario *scenario);
/* That of its file. The year, notes, a side's briefing and an area's name need format 2, but must
 * not change how it plays. */
int card_scenario_file_format (const Scenario *scenario);

gboolean area_has_name (const Area *area);
gboolean area_contains (const Area *area, HexId hex);
void area_set (Area *area, HexId hex, gboolean inside);

static inline const CardUnit *
card_scenario_unit (const CardScenario *cards, UnitId unit)
{
  return &g_array_index (cards->units, CardUnit, unit);
}

static inline const Area *
card_scenario_area (const CardScenario *cards, int area)
{
  return &g_array_index (cards->areas, Area, area);
}

static inline const Formation *
card_scenario_formation (const CardScenario *cards, int formation)
{
  return &g_array_index (cards->formations, Formation, formation);
}

static inline const ScriptedEvent *
card_scenario_event (const CardScenario *cards, int event)
{
  return &g_array_index (cards->events, ScriptedEvent, event);
}

static inline const EdgeType *
card_scenario_edge_type (const CardScenario *cards, int type)
{
  return &g_array_index (cards->edge_types, EdgeType, type);
}

static inline int
card_scenario_n_classes (const CardScenario *cards)
{
  return cards->classes->len > 0 ? (int) cards->classes->len : N_USUAL_CLASSES;
}

/* A unit that starts on the map does not, whatever it says. */
static inline gboolean
card_unit_waits (const CardUnit *unit)
{
  return unit->waits && (unit->kind != UNIT_GROUND || unit->start == START_ENTERS);
}

static inline gboolean
objective_scores_for (const Objective *objective, const Victory *victory, SideId side)
{
  return objective->scores_for == FOR_BOTH ||
         (objective->scores_for == FOR_ATTACKER) == (side == victory->attacker);
}

static inline const TerrainEffects *
terrain_effects_at (const Scenario *scenario, HexId hex)
{
  return &scenario_cards (scenario)->effects[scenario->terrain[hex]];
}
