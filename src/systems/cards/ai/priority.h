/* The priority of an action: that of its hex on the higher of the two maps, adjusted by the terms
 * that depend on who acts. Values are in hundredths, and passing is worth PASS_PRIORITY. */
#pragma once

#include "systems/cards/ai/threats.h"

#define PASS_PRIORITY (25 * POINT)
/* For what can do no good, such as a shot that cannot hit. */
#define NO_PRIORITY (-1000 * POINT)

typedef struct
{
  int value;
  Threat threat;     /* the class that won, */
  Column column;     /* and on which map */
  gboolean advances; /* a move, towards its goal */
  gboolean scouts;
} Verdict;

/* @actions are legal actions of a round, those of one unit together. */
void priority_grade (const Situation *situation, const CardAction *actions, int n, int *values);
/* With @amounts, also adds to each of N_WEIGHTS entries how much that weight counted. */
Verdict priority_explain (const Situation *situation, CardAction action, int *amounts);
