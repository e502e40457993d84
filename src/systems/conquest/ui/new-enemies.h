/* The enemies that a side has come to see. Each result is an array that the caller unrefs. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

/* Units of one side and type that are close together. */
typedef struct
{
  UnitRef unit;
  HexId hex;
  int count;
} EnemyGroup;

/* Of EnemyGroup: those that have come into sight in @events from @first on, and were not destroyed.
 * With the view from @before those, it also has the ones that were found where they stood. */
GArray *new_enemies (const View *view, const View *before, const GArray *events, guint first);
/* Of HexId: where enemies that can move are seen or remembered, the latest sighting first. */
GArray *latest_sightings (const View *view, const GArray *events);
