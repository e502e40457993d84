/* The events that a designer writes into a battle: section 14 of docs/card-rules.md.
 *
 * They name units, areas and roads by id. An empty id, like HEX_NONE, is one that the designer has
 * yet to choose. Strings are never NULL, and fields that a kind does not use are ignored. */
#pragma once

#include "base/grid.h"
#include "core/scenario/ids.h"

#define SCRIPT_MAX_EVENTS 64
#define SCRIPT_MAX_EFFECTS 32 /* in one event */
#define SCRIPT_MAX_CUTS 16    /* in all */
#define SCRIPT_MAX_MESSAGE 1000
#define SCRIPT_TO_THE_END 0 /* as the last turn of an event */

typedef enum
{
  WHEN_TURN,
  WHEN_TAKES,     /* side, hex */
  WHEN_ENTERS,    /* side, subject: an area */
  WHEN_DESTROYED, /* subject: a unit */
  WHEN_LOSSES,    /* side, steps */
  N_TRIGGERS,
} Trigger;

typedef enum
{
  SCRIPT_MESSAGE,  /* text; side or SIDE_NONE; hex or HEX_NONE */
  SCRIPT_RELEASE,  /* units */
  SCRIPT_WITHDRAW, /* units */
  SCRIPT_CUT,      /* text: a road; hex and next_hex */
  SCRIPT_WEATHER,  /* text: its name; turns; range or 0; grounds_air */
  SCRIPT_AWARD,    /* side, points */
  SCRIPT_END,      /* side: the winner */
  N_SCRIPT_EFFECTS,
} ScriptEffectKind;

typedef struct
{
  int line;
  int ordinal;
  ScriptEffectKind kind;
  char *text;
  GPtrArray *units; /* of ids */
  SideId side;
  HexId hex;
  HexId next_hex;
  int turns;
  int range;
  gboolean grounds_air;
  int points;
} ScriptEffect;

typedef struct
{
  int line;
  int ordinal;
  char *id;
  Trigger when;
  SideId side;
  HexId hex;
  char *subject;
  int steps;
  int from; /* turns */
  int until;
  int chance; /* in a hundred */
  gboolean secret;
  GArray *effects; /* of ScriptEffect */
} ScriptedEvent;

/* The words that files use, in the order of each enum and ended by NULL. */
extern const char *const trigger_words[];
extern const char *const script_effect_words[];

/* With every default. An array of them takes over what they own. */
ScriptedEvent scripted_event_new (const char *id, Trigger when);
ScriptEffect script_effect_new (ScriptEffectKind kind);

/* An array of ScriptedEvent. */
GArray *script_new (void);
GArray *script_copy (const GArray *events);
int script_count_effects (const GArray *events, ScriptEffectKind kind);

static inline const ScriptEffect *
scripted_event_effect (const ScriptedEvent *event, guint index)
{
  return &g_array_index (event->effects, ScriptEffect, index);
}

/* Whether it may be tried in @turn. */
static inline gboolean
scripted_event_is_due (const ScriptedEvent *event, int turn)
{
  return turn >= event->from && (event->until == SCRIPT_TO_THE_END || turn <= event->until);
}
