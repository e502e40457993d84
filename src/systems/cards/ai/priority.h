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
  gboolean rallies; /* a move, that brings more of a formation into command */
  gboolean leads;   /* a face card would activate a formation with it */
} Verdict;

/* @actions are legal actions of a round, those of one unit together. In format 2 a step has the
 * value of the best march that begins with it, whose last hex is put in @ends. A free step is left
 * to priority_grade_onward(). */
void priority_grade (const Situation *situation,
                     const CardAction *actions,
                     int n,
                     int *values,
                     HexId *ends);
/* The same for a unit on the march, with @situation as if it had not set out. The first of
 * @actions stands for stopping in @here, and @march is from the rest. */
void priority_grade_onward (const Situation *situation,
                            const March *march,
                            HexId here,
                            const CardAction *actions,
                            int n,
                            int *values,
                            HexId *ends);
/* A move may be to the end of a march. With @amounts, also adds to each of N_WEIGHTS entries how
 * much that weight counted. */
Verdict priority_explain (const Situation *situation, CardAction action, int *amounts);
