/* Skirmishes: battles made at random, and balanced by playing them. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"

#define SKIRMISH_MIN_SPAN 6 /* hexes a side */
#define SKIRMISH_MAX_SPAN 24

typedef enum
{
  SKIRMISH_ANY, /* the seed decides */
  SKIRMISH_ASSAULT,
  SKIRMISH_MEETING,
  SKIRMISH_BREAKTHROUGH,
  N_SKIRMISH_KINDS,
} SkirmishKind;

/* As on the command line, ended by NULL. */
extern const char *const skirmish_kind_words[];

typedef struct
{
  int width;
  int height;
  guint64 seed;
  SkirmishKind kind;
  gboolean fog;
  gboolean basic; /* it keeps to format 1 */
} SkirmishPlan;

#define SKIRMISH_PLAN_USUAL ((SkirmishPlan){ .width = 12, .height = 8, .seed = 1 })

/* The same plan gives the same battle, with its texts in the user's language. It is slow, and any
 * thread may call it. Fails for a size out of bounds, or if it is cancelled. */
Scenario *skirmish_generate (SkirmishPlan plan, GCancellable *cancellable, GError **error);
/* The same in a thread. The callback is called even if it is cancelled. */
void skirmish_generate_async (SkirmishPlan plan,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer data);
Scenario *skirmish_generate_finish (GAsyncResult *result, GError **error);
