/* A scenario: the board and sides that every rule system has, and one system's own part.
 *
 * It is plain data. Whoever made or copied one may change it until it is shared; from then on it
 * is read-only, and any thread may read it. Each array frees what its elements own. Strings are
 * UTF-8 and never NULL. */
#pragma once

#include "base/grid.h"
#include "core/scenario/ids.h"
#include "core/scenario/variants.h"

#define MAX_TERRAIN_TYPES 64
#define MAX_DOMAINS 7

/* A place in the program's list of rule systems: see system.h. */
typedef int RulesKind;
#define RULES_NONE (-1)

typedef struct ScenarioPart ScenarioPart;

/* How a terrain type is drawn. It has no effect on play. */
typedef enum
{
  LOOK_FIELDS,
  LOOK_HEDGEROWS,
  LOOK_ORCHARD,
  LOOK_WOODS,
  LOOK_VILLAGE,
  LOOK_TOWN,
  LOOK_HILL,
  LOOK_MOUNTAIN,
  LOOK_MARSH,
  LOOK_WATER,
  LOOK_SAND,
  LOOK_SNOW,
  N_LOOKS,
} Look;

typedef struct
{
  int line;
  int ordinal; /* by which its comments find it: see comments.h; likewise in the other structs */
  char *id;
  char *name;
  char letter; /* stands for it in the map's rows: printable ASCII, not a space */
  Look look;
} TerrainType;

/* It has no effect on play. */
typedef enum
{
  ROAD_PAVED,
  ROAD_TRACK,
  ROAD_RAILWAY,
  N_ROAD_LOOKS,
} RoadLook;

/* All zero for a plain road, which is the only kind that a rule system has unless it reads these.
 */
typedef struct
{
  char id[MAX_ID_LENGTH + 1]; /* or empty; no two roads have the same */
  RoadLook look;
  gboolean bridges; /* it opens whatever closed ground it crosses */
} RoadTraits;

typedef struct
{
  int line;
  int ordinal;
  RoadTraits traits;
  GArray *hexes;  /* of HexId: at least one, each next to the one before */
  Direction from; /* where it runs off the map from its first hex, or DIRECTION_NONE */
  Direction to;   /* the same for its last hex */
} Road;

typedef struct
{
  int ordinal;
  HexId hex;
  char *name;
} Place;

typedef struct
{
  int line;
  int ordinal;
  char *id;
  char *name;    /* reads well before a noun: "German", as in "German round" */
  guint32 color; /* 0xRRGGBB */
} Side;

typedef struct
{
  int ordinal;
  char *id;
  char *name;
} Domain;

typedef struct
{
  int line;
  RulesKind rules;
  gboolean translatable; /* its texts are in our catalogue: see scenario_text() */
  char *title;
  char *summary;
  char *author;
  char *briefing; /* a paragraph a line */
  GArray *sides;  /* of Side, by SideId */
  Grid grid;
  GArray *terrain_types;      /* of TerrainType, at least one */
  guint8 *terrain;            /* for each hex, an index into terrain_types */
  GArray *roads;              /* of Road */
  GArray *places;             /* of Place */
  GArray *domains;            /* of Domain; with none, there is one that everything is in */
  int variants[MAX_VARIANTS]; /* by Variant */
  struct Comments *comments;  /* of the file that it was read from, or NULL */
  int rows_added;             /* on the north edge since then, so that a row keeps its comments */
  const ScenarioPart *part_type;
  gpointer part; /* which only its rule system can read */
} Scenario;

static inline gpointer
scenario_part (const Scenario *scenario, const ScenarioPart *part_type)
{
  g_assert (scenario->part_type == part_type);
  return scenario->part;
}

/* For a system's own accessor, whose result is const if the scenario is. */
#define SCENARIO_PART(scenario, part_type, Type)                                                   \
  _Generic ((scenario), const Scenario *: (const Type *) scenario_part (scenario, part_type), Scenario *: (Type *) scenario_part (scenario, part_type))

/* The words that files use, in the order of the enum and ended by NULL. */
extern const char *const look_words[];
extern const char *const road_look_words[];
/* The word for a rule system, or NULL for the place after the last. */
const char *rules_word (RulesKind rules);
/* How a system finds its own place in the list. */
RulesKind rules_with_part (const ScenarioPart *part_type);
/* The system that imports a file with these contents, or RULES_NONE. */
RulesKind rules_importing (GBytes *bytes);

/* An array of Place that owns their names, and the one at @hex in such an array, or NULL. */
GArray *place_array_new (void);
const Place *place_array_find (const GArray *places, HexId hex);

/* With default numbers and no sides, terrain types or map yet. */
Scenario *scenario_new (RulesKind rules);
Scenario *scenario_copy (const Scenario *scenario);
Scenario *scenario_ref (const Scenario *scenario);
void scenario_unref (Scenario *scenario);

/* One of the scenario's own texts as a player should read it. Only the scenarios that we ship are
 * translated; a user's text stays as typed. */
const char *scenario_text (const Scenario *scenario, const char *text);

/* SIDE_NONE, -1 and NULL when there is none. */
SideId scenario_find_side (const Scenario *scenario, const char *id);
int scenario_find_domain (const Scenario *scenario, const char *id);
int scenario_find_road (const Scenario *scenario, const char *id);
int scenario_find_terrain (const Scenario *scenario, gunichar letter);
const Place *scenario_place_at (const Scenario *scenario, HexId hex);

/* For each hex, a bit for each direction in which a road leaves it, off the map too. The caller
 * frees it. */
guint8 *scenario_road_links (const Scenario *scenario);
/* Adds those of one road to such @links. */
void road_add_links (const Road *road, const Grid *grid, guint8 *links);
/* Whether it runs straight from one of the hexes to the other. */
gboolean road_joins (const Road *road, HexId a, HexId b);

/* The optional rules of a system, in the order of its files and ended by NULL. */
const VariantInfo *const *rules_variants (RulesKind rules);
/* Applies "KEY=VALUE" to one of the variants of its rules. */
gboolean scenario_set_variant (Scenario *scenario, const char *assignment, GError **error);

static inline const Side *
scenario_side (const Scenario *scenario, SideId side)
{
  return &g_array_index (scenario->sides, Side, side);
}

static inline const Road *
scenario_road (const Scenario *scenario, int road)
{
  return &g_array_index (scenario->roads, Road, road);
}

static inline SideMask
scenario_all_sides (const Scenario *scenario)
{
  return (SideMask) ((1U << scenario->sides->len) - 1);
}

/* As a player should read it. */
static inline const char *
scenario_side_name (const Scenario *scenario, SideId side)
{
  return scenario_text (scenario, scenario_side (scenario, side)->name);
}

static inline const TerrainType *
scenario_terrain_at (const Scenario *scenario, HexId hex)
{
  return &g_array_index (scenario->terrain_types, TerrainType, scenario->terrain[hex]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scenario, scenario_unref)
