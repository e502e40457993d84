/* A skirmish while it is being made, and the steps that make it.
 *
 * The attack runs along the map's longer side. A hex's depth counts the lines of hexes from the
 * attacker's edge, and its file counts those from one flank. */
#pragma once

#include "base/rng.h"
#include "systems/cards/generate/skirmish.h"
#include "systems/cards/scenario/card-map.h"

#define SKETCH_MAX_HEXES (SKIRMISH_MAX_SPAN * SKIRMISH_MAX_SPAN)
#define SKETCH_MAX_TOWNS 24
#define SKETCH_MAX_HILLS 4
#define IMPASSABLE (-1)

enum
{
  ATTACKER,
  DEFENDER,
};

typedef enum
{
  GROUND_CLEAR,
  GROUND_HEDGEROWS,
  GROUND_ORCHARD,
  GROUND_WOODS,
  GROUND_MARSH,
  GROUND_HILL,
  GROUND_VILLAGE,
  GROUND_TOWN,
  GROUND_RIVER, /* these two stand in for hexsides in format 1 */
  GROUND_BRIDGE,
  N_GROUNDS,
} Ground;

typedef enum
{
  RIM_ATTACKER,
  RIM_DEFENDER,
  RIM_FIRST_FLANK,
  RIM_LAST_FLANK,
} Rim;

typedef enum
{
  RIVER_NONE,
  RIVER_WADED, /* on foot */
  RIVER_DEEP,
} RiverKind;

typedef enum
{
  AGE_TANKS,
  AGE_MUSKETS,
} Age;

/* A number for each hex. */
typedef struct
{
  int at[SKETCH_MAX_HEXES];
} HexNumbers;

typedef struct
{
  SkirmishPlan plan; /* with its kind decided */
  Rng rng;
  Scenario *scenario;
  CardScenario *cards;
  const Grid *grid;
  int n_hexes;
  gboolean upright;  /* the attack runs north or south */
  gboolean reversed; /* it comes from the east or the south */
  int length;        /* in depths */
  int breadth;       /* in files */
  Age age;
  int language; /* of its names */

  const char *landscape; /* a sentence about it, as a msgid */
  HexNumbers height;
  Ground ground[SKETCH_MAX_HEXES];
  RiverKind river;
  int meander[SKIRMISH_MAX_SPAN]; /* where it tends to be, in each line of hexes that it crosses */
  gboolean river_is_across;       /* the line of attack */
  gboolean bed[SKETCH_MAX_HEXES]; /* the river runs through these hexes, or beside them */
  gboolean far_bank[SKETCH_MAX_HEXES]; /* with the bed */
  guint8 brook[SKETCH_MAX_HEXES];      /* a bit for each side that a tributary runs along */
  HexId ford;                          /* beside it, or HEX_NONE */
  gboolean on_road[SKETCH_MAX_HEXES];
  HexId towns[SKETCH_MAX_TOWNS]; /* the chief one first */
  int n_towns;
  HexId hills[SKETCH_MAX_HILLS]; /* that have names */
  int n_hills;

  int set_up[CARD_SIDES]; /* areas, or AREA_NONE */
  int entry[CARD_SIDES];
  int n_units; /* that the attacker has before any is added for balance */
} Sketch;

/* All but its target and its texts; NULL if the country does not suit a battle. Each point of @tilt
 * gives the attacker a unit, or takes one from the defender, and changes nothing of the country. */
Sketch *sketch_draw (SkirmishPlan plan, guint64 seed, int tilt);
void sketch_free (Sketch *sketch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sketch, sketch_free)

/* From @low to @high. */
static inline int
sketch_roll (Sketch *sketch, int low, int high)
{
  return low + rng_below (&sketch->rng, high - low + 1);
}

static inline gboolean
sketch_chance (Sketch *sketch, int percent)
{
  return rng_below (&sketch->rng, 100) < percent;
}

/* Never in a basic battle. */
static inline gboolean
sketch_full_chance (Sketch *sketch, int percent)
{
  return !sketch->plan.basic && sketch_chance (sketch, percent);
}

int sketch_depth (const Sketch *sketch, HexId hex);
int sketch_file (const Sketch *sketch, HexId hex);
/* The depth that lies @percent of the way from the attacker's edge to the defender's. */
int sketch_depth_at (const Sketch *sketch, int percent);
gboolean sketch_on_rim (const Sketch *sketch, HexId hex, Rim rim);
/* In lines of hexes. */
int sketch_rim_distance (const Sketch *sketch, HexId hex);
/* To the nearest of @hexes; farther than any if there is none. */
int sketch_distance (const Sketch *sketch, HexId hex, const HexId *hexes, int n_hexes);
/* Random, from 0 to 1000, and the more alike in neighbours the higher @smoothness is. */
void sketch_noise (Sketch *sketch, int smoothness, HexNumbers *noise);
/* The hex with the highest of @merits, or HEX_NONE if all are G_MININT. */
HexId sketch_best (const Sketch *sketch, const HexNumbers *merits);

/* Of one step, or IMPASSABLE. */
typedef int (*StepCost) (const Sketch *sketch, const HexNumbers *noise, HexId from, HexId to);
/* The cheapest way from @from to a hex that is set in @goals, as an array of HexId, or NULL. */
GArray *sketch_find_way (Sketch *sketch, HexId from, const gboolean *goals, StepCost cost);
/* The hex of @rim that lies @percent of the way along it. */
HexId sketch_rim_hex (const Sketch *sketch, Rim rim, int percent);
void sketch_mark_rim (const Sketch *sketch, Rim rim, gboolean *marks);
/* Adds an empty area, and returns its index. @name is dropped from a basic battle. */
int sketch_add_area (Sketch *sketch, const char *id, const char *name, AreaKind kind, SideId side);

/* The steps, in their order. Those that can fail leave a sketch that is of no use. */
void river_run (Sketch *sketch);
void country_shape (Sketch *sketch);
gboolean roads_build (Sketch *sketch);
void terrain_lay (Sketch *sketch);
void names_give (Sketch *sketch);
gboolean mission_set (Sketch *sketch);
void forces_raise (Sketch *sketch, int tilt);
void twists_add (Sketch *sketch);
void briefing_write (Sketch *sketch);

/* Whether a step between these neighbours goes into the river or over it. */
gboolean river_is_crossed (const Sketch *sketch, HexId from, HexId to);
/* A commander's. The same @number gives the same name, and the next few give others. */
const char *names_surname (const Sketch *sketch, int number);
