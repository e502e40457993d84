/* The plan of `veteran`: a purpose for each unit.
 *
 * It follows from the position, so a hint, a loaded game and a playout all have the same one. A
 * purpose lasts because each step towards it makes it suit the unit better, and because a unit
 * prefers the goal that it last stepped towards. */
#pragma once

#include "systems/cards/ai/fronts.h"
#include "systems/cards/ai/net.h"

typedef enum
{
  PURPOSE_RESERVE,   /* it stays about where it is */
  PURPOSE_GARRISON,  /* it holds an objective of ours */
  PURPOSE_ASSAULT,   /* it takes one of the enemy's, reaches an exit or an area, or searches */
  PURPOSE_INTERCEPT, /* it goes after one enemy */
} PurposeKind;

typedef struct
{
  PurposeKind kind;
  int goal;  /* as in Routes, or GOAL_NONE */
  int foe;   /* for PURPOSE_INTERCEPT, an index into the foes */
  HexId hex; /* without a goal, what it makes for; or HEX_NONE */
  int time;  /* to get there, as in fronts.h */
  int ahead; /* the friends that are nearer */
  int gap;   /* how much more time the friends need, on average */
  int value; /* how well it suits the unit */
} Purpose;

#define MAX_PURPOSES (MAX_GOALS + 2)

/* The distance from a purpose's place, as in Routes. */
typedef struct
{
  const gint16 *distances; /* NULL for the reserve */
  int spacing;
} Course;

#define N_CHASES 256

/* The way to a hex that is no goal. */
typedef struct
{
  const Gait *gait;
  HexId hex;
  int revision;
  gint16 *distances;
} Chase;

/* Working space for one thread. */
typedef struct
{
  const Net *net;
  const Situation *situation;
  guint64 noise_seed; /* 0, or a seed with which to stray from the best purposes */
  gboolean is_read;
  Fronts fronts;
  Chase chases[N_CHASES];
} Plan;

/* Both must outlive it. */
Plan *plan_new (const Net *net, const Situation *situation);
void plan_free (Plan *plan);

/* After the situation has been read anew. */
static inline void
plan_forget (Plan *plan)
{
  plan->is_read = FALSE;
}

/* Fills in those that are open to @unit, and returns how many. With @inputs, also what the network
 * was told of each. */
int plan_list (Plan *plan, UnitId unit, Purpose *purposes, NetInputs *inputs);
Purpose plan_choose (Plan *plan, UnitId unit);

/* It lasts until the next call. */
Course plan_course (Plan *plan, UnitId unit, const Purpose *purpose);

static inline int
course_distance (Course course, HexId hex)
{
  return course.distances != NULL ? course.distances[(gsize) hex * course.spacing] : 0;
}

/* For both networks: from 0 to 8, as the game leaves the time for so long a way. */
static inline int
plan_timeliness (const Situation *situation, int time)
{
  return MAX (0, 8 - 8 * time / (situation->cards_left + ONE_MOVE));
}
