/* What a side should hear as its turn opens, the gravest first. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

typedef enum
{
  TOPIC_PLACES_LOST,
  TOPIC_UNITS_LOST,
  TOPIC_GAINS,
  TOPIC_ENEMIES,
  TOPIC_IDLE,
  TOPIC_SIDES,
  TOPIC_FIGHTS, /* that nobody lost a unit in */
  TOPIC_OTHER,
  N_TOPICS,
} Topic;

typedef struct
{
  Topic topic;
  char *text;
  char *place;   /* or NULL */
  UnitRef about; /* with an id if it is a unit to give orders to */
  HexId from;
  HexId to;
  gboolean routine; /* by itself, it is not worth opening a report for */
} DigestLine;

/* An array of DigestLine, which the caller unrefs. It tells of @events since the view's side last
 * moved. @before is the view that it had then; without one, that was in its last turn. */
GArray *digest_make (const View *view, const View *before, const GArray *events);
