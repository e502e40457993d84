/* The part of a scenario that only the card rules read. Plain data; see docs/scenario-format.md. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-variants.h"
#include "systems/cards/scenario/symbols.h"

#define CARD_SIDES 2
#define CARD_MAX_MAP 64 /* hexes a side */
#define CARD_MAX_UNITS 128
#define CARD_MAX_SUPPORT 8
#define CARD_MAX_AREAS 255
#define CARD_MAX_OBJECTIVES 64
#define CARD_MAX_STEPS 2
#define CARD_MAX_STACKING 6
#define CARD_MAX_TURNS 99
#define CARD_MAX_FACTOR 20 /* also cover and ranges */
#define CARD_MAX_POINTS 999

/* For a fixed unit's hex in the scenario that its enemy is given under fog, which has HEX_NONE. */
#define HIDDEN_HEX_WORD "hidden"

#define AREA_NONE (-1)
#define SEES_NOT (-1)
#define SEES_AS_IT_FIRES (-2)

typedef enum
{
  CLASS_SOFT,
  CLASS_ARMORED,
  N_CLASSES,
} UnitClass;

/* What a terrain type does in play. */
typedef struct
{
  int cover;
  int range_bonus;
  gboolean rough;
  gboolean conceals;
  gboolean closed_to[N_CLASSES];
} TerrainEffects;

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

/* A step's anti-infantry and anti-armor factors, by the class of the target. */
typedef struct
{
  int against[N_CLASSES];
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
  int first_turn;                /* in which it may enter or be used */
  UnitClass unit_class;
  gboolean free;
  StartKind start;
  HexId hex;
  int area;              /* an index, or AREA_NONE in an unfinished scenario */
  int spots;             /* under fog, how far it sees into concealing terrain */
  guint8 is;             /* bit n: it is in domain n */
  int sees[MAX_DOMAINS]; /* a range for each domain, SEES_NOT or SEES_AS_IT_FIRES */
  FormerStart former;
} CardUnit;

/* Units name their set-up or entry area. Exit and closed areas apply to the whole side. */
typedef enum
{
  AREA_SET_UP,
  AREA_ENTRY,
  AREA_EXIT,
  AREA_CLOSED,
  N_AREA_KINDS,
} AreaKind;

typedef struct
{
  int line;
  int ordinal;
  char *id;
  AreaKind kind;
  SideId side;
  GArray *hexes; /* of HexId, rising, each once */
} Area;

typedef struct
{
  int line;
  int ordinal;
  HexId hex;
  int points;
  SideId owner; /* at the start */
} Objective;

typedef struct
{
  int line;
  SideId attacker;
  int target;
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
  SideId black_side;  /* the other has the red cards */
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
extern const char *const symbol_words[];
extern const char *const unit_class_words[];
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

/* For each hex, whether it is rough, as sight.h wants it. The caller frees it. */
guint8 *scenario_rough_hexes (const Scenario *scenario);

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

static inline const TerrainEffects *
terrain_effects_at (const Scenario *scenario, HexId hex)
{
  return &scenario_cards (scenario)->effects[scenario->terrain[hex]];
}
