/* The order of battle: a battle's units as the rows of a table, and commands on many at once. */
#pragma once

#include "systems/cards/edit/card-tools.h"

typedef enum
{
  ROSTER_LABEL,
  ROSTER_NAME,
  ROSTER_SIDE,
  ROSTER_CLASS,
  ROSTER_STEPS,
  ROSTER_FACTORS,
  ROSTER_FORMATION,
  ROSTER_START,
  ROSTER_TURN,
  N_ROSTER_COLUMNS,
} RosterColumn;

/* Translated. */
const char *roster_title (RosterColumn column);
/* Whether its cells are chosen from a list, and not typed. */
gboolean roster_is_choice (RosterColumn column);
gboolean roster_applies (const Scenario *scenario, UnitId unit, RosterColumn column);
/* Empty where the column does not apply. The caller frees it. */
char *roster_text (const Scenario *scenario, UnitId unit, RosterColumn column);
/* The names of a choice's values, which the caller frees. Not every unit can take each. */
GStrv roster_choices (const Scenario *scenario, RosterColumn column);
gboolean roster_allows (const Scenario *scenario, UnitId unit, RosterColumn column, int choice);
/* Sorts an array of UnitId. Equal units keep their order. */
void
roster_sort (const Scenario *scenario, GArray *units, RosterColumn column, gboolean descending);

/* Each of these is one undo step on an array of UnitId, and passes over those that it does not
 * suit. */

/* Several units that get one name or label are numbered. */
void roster_type (HfToolbox *toolbox, const GArray *units, RosterColumn column, const char *text);
void roster_choose (HfToolbox *toolbox, const GArray *units, RosterColumn column, int choice);
void roster_duplicate (HfToolbox *toolbox, const GArray *units);
/* Tells by the signal "lost" what else went with them. */
void roster_remove (HfToolbox *toolbox, const GArray *units);
