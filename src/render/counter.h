/* Counters, drawn round the origin in map units. A system prints its own face on a shared blank. */
#pragma once

#include <glib.h>

#include "render/layout.h"

#define COUNTER_SIZE 60.0
#define COUNTER_HALF (COUNTER_SIZE / 2)
/* How far its shadow and marks may reach past its edge. */
#define COUNTER_MARGIN 10.0
#define COUNTER_PAPER 0xfbf9f1

/* Flags. A system's own start from FIRST_OWN_MARK. */
typedef guint32 CounterMarks;
enum
{
  MARK_SPENT = 1 << 0,      /* dimmed: it can do no more for now */
  MARK_REMEMBERED = 1 << 1, /* a ghost, with its age */
  MARK_DISTANT = 1 << 2,    /* only a spot of colour */
  FIRST_OWN_MARK = 1 << 3,
};

typedef struct CounterStyle CounterStyle;

/* All that a counter shows. It owns nothing and has no padding, so it can be a cache key. */
typedef struct
{
  const CounterStyle *style;
  guint32 color;
  gboolean round;
  CounterMarks marks;
  int age;
  guint32 face[26]; /* which only its system can read */
} Counter;

struct CounterStyle
{
  void (*draw_face) (cairo_t *cr, const Counter *counter);
  /* On a ghost. */
  void (*draw_age) (cairo_t *cr, const Counter *counter, const char *text);
  /* What lies over it all, and is not dimmed. */
  void (*draw_badges) (cairo_t *cr, const Counter *counter);
  double dimming;   /* of one that is spent, from 0 to 1 */
  int legible_size; /* in pixels, below which it is shown as from afar */
};

/* For a system's own accessor. Its @Type must be G_GNUC_MAY_ALIAS. */
#define COUNTER_FACE(counter, Type)                                                                \
  _Generic ((counter), const Counter *: (const Type *) (counter)->face, Counter *: (Type *) (counter)->face)

void counter_draw (cairo_t *cr, const Counter *counter);
/* Square, with no shadow or marks, to be cut out of paper. */
void counter_draw_flat (cairo_t *cr, const Counter *counter);
/* What can be told of a counter that is only a few pixels across. */
Counter counter_from_afar (const Counter *counter);

/* For a style. Replaces the path with the counter's edge, moved by @offset and grown by @grow. */
void counter_outline_path (cairo_t *cr, const Counter *counter, Point offset, double grow);
/* However wide the font is, the tag and its outline stay inside the margin. */
void counter_draw_tag (cairo_t *cr, const char *text, Point centre, double size, guint32 color);
