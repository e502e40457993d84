/* A period: the types of unit, resource and terrain in a conquest game, and all their numbers.
 * Like a scenario, it is read-only once shared. */
#pragma once

#include <glib.h>

#define MAX_TYPES 64
#define MAX_PERIOD_DOMAINS 8
#define TYPE_NONE (-1)

/* Bit n stands for type n of one axis. */
typedef guint64 TypeMask;
#define TYPE_BIT(type) (G_GUINT64_CONSTANT (1) << (type))

typedef enum
{
  AXIS_UNIT,
  AXIS_RESOURCE,
  AXIS_TERRAIN,
  AXIS_DOMAIN,
  AXIS_NONE,
} Axis;
#define N_AXES AXIS_NONE

typedef struct
{
  const char *id; /* unique on its axis; files use it */
  const char *name;
  const char *help; /* for terrain, the name of a color */
  char letter;      /* printable ASCII, unique on its axis */
  int line;         /* in a scenario's file, or 0 */
} PeriodType;

typedef struct
{
  GStringChunk *strings; /* holds every text below */
  gboolean bundled;      /* it is one of ours, unchanged, so its texts are in the catalogue */
  int counts[N_AXES];
  PeriodType types[N_AXES][MAX_TYPES];
  GPtrArray *unit_names; /* of const char *, as are the next two */
  GPtrArray *side_names;
  GPtrArray *notes; /* paragraphs */
#define TOPIC(...)
#define VERB(...)
#define ALIAS(...)
#define SCALAR(field, ...) gint16 field;
#define ROW(field, ...) gint16 field[MAX_TYPES];
#define TABLE(field, ...) gint16 field[MAX_TYPES][MAX_TYPES];
#define TEXT(field, ...) const char *field;
#define TEXTS(field, ...) const char *field[MAX_TYPES];
#include "systems/conquest/scenario/period-words.def"
} Period;

/* With no types, and every word at its default. */
Period *period_new (void);
Period *period_copy (const Period *period);
Period *period_ref (const Period *period);
void period_unref (Period *period);

/* A copy of @text, with its white space folded, that lives as long as @period. */
const char *period_keep (Period *period, const char *text);
int period_axis_limit (Axis axis);
/* The new type's number, or TYPE_NONE past the limit. Its id is made from @id. It gets another
 * letter if @letter is unusable or taken. */
int period_add_type (Period *period,
                     Axis axis,
                     const char *id,
                     const char *letter,
                     const char *name,
                     const char *help);
/* These give TYPE_NONE if there is none. The first takes an id, a name or a letter. */
int period_find_type (const Period *period, Axis axis, const char *text);
int period_find_letter (const Period *period, Axis axis, char letter);

/* Whether a unit of type @carrier that already holds @count of type @passenger, and occupants of
 * @volume in all, can take another when it is whole. */
static inline gboolean
period_fits (const Period *period, int carrier, int passenger, int count, int volume)
{
  return count < period->capacity[passenger][carrier] &&
         (period->hold_volume[carrier] == 0 ||
          volume + period->volume[passenger] <= period->hold_volume[carrier]);
}

static inline const PeriodType *
period_unit (const Period *period, int type)
{
  return &period->types[AXIS_UNIT][type];
}

/* Lower-case letters, digits and hyphens from @name, or @fallback if it has none. The caller frees
 * it. */
char *id_from_name (const char *name, const char *fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Period, period_unref)
