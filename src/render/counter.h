/* Counters and markers, drawn round the origin in map units. */
#pragma once

#include <cairo.h>

#include "core/scenario/symbols.h"
#include "systems/conquest/render/figure.h"

#define COUNTER_SIZE 60.0
/* How far its shadow and marks may reach past its edge. */
#define COUNTER_MARGIN 10.0
/* The scale at which a conquest counter, which is alone in its hex, fills it well. */
#define WORLD_COUNTER_SCALE 1.25
#define NEUTRAL_COLOR 0xe4e1d6

typedef enum
{
  MARK_MOVED = 1 << 0,
  MARK_FIRED = 1 << 1,
  MARK_ATTACKED = 1 << 2,
  MARK_WAIVED = 1 << 3,
  MARK_SPENT = 1 << 4,      /* dimmed: it can do no more for now */
  MARK_REMEMBERED = 1 << 5, /* a ghost, with its age */
  MARK_DISTANT = 1 << 6,    /* only a spot of colour */
} CounterMarks;

/* All that a counter shows. It holds no pointer and has no padding, so it can be a cache key. */
typedef struct
{
  char label[48];
  char factors[16];
  guint32 color;
  Symbol symbol;
  int steps;
  int full_steps; /* 0 shows none */
  gboolean free;
  CounterMarks marks;
  int age;
  Figure figure; /* FIGURE_NONE under the card rules */
  int health;    /* percent of its hit points; 0 shows no bar */
  int cargo;     /* how many occupants; 0 shows none */
  char note[8];  /* a short tag, such as the turns of work left */
} Counter;

/* The counter of a ground unit with @steps left (at least 1), or of a support. */
Counter counter_for_unit (const Scenario *scenario, UnitId unit, int steps);
/* The counter of a conquest unit type. SIDE_NONE is neutral. */
Counter counter_for_type (const Scenario *scenario, int type, SideId side);
void counter_draw (cairo_t *cr, const Counter *counter);
/* What can be told of a conquest counter that is only a few pixels across. */
Counter counter_from_afar (const Counter *counter);
/* Square, with no shadow or marks, to be cut out of paper. */
void counter_draw_flat (cairo_t *cr, const Counter *counter);

/* An objective's disc, in its holder's colour, for an origin at the centre of its hex. Its shape
 * also tells whether the attacker holds it. */
void objective_draw (cairo_t *cr, int points, guint32 color, gboolean attacker_holds);
