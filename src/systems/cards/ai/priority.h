/* The priority of an order: that of its hex on the higher of the two maps, adjusted by a network
 * for who acts and why. Values are in NET_ONE for POINTS_A_UNIT points of a map. */
#pragma once

#include "systems/cards/ai/appraisal.h"

#define POINTS_A_UNIT 10
#define POINT (NET_ONE / POINTS_A_UNIT)
#define PASS_PRIORITY (25 * POINT)
/* For what can do no good, such as a shot that cannot hit. */
#define NO_PRIORITY (-10000 * POINT)

/* An action, or with free steps the march that it begins. */
typedef struct
{
  CardAction action;
  HexId end; /* of a move */
  int value;
} Order;

/* Fills an order for each of @actions, which are legal, and those of one unit together. A step has
 * the value of the best march that begins with it. A free step is left to priority_grade_onward().
 */
void priority_grade (Appraisal *appraisal, const CardAction *actions, int n, Order *orders);
/* The same for a unit that is on the march in @state, with the appraisal as if it had not set out.
 * The first of @actions stands for stopping, and the rest are its steps. */
void priority_grade_onward (Appraisal *appraisal,
                            const CardState *state,
                            const CardAction *actions,
                            int n,
                            Order *orders);

/* Why an order has its value. */
typedef struct
{
  Findings findings;
  Threat threat;   /* the class that won, */
  Column column;   /* and on which map */
  Purpose purpose; /* of a unit that moves */
  NetInputs inputs;
} Verdict;

/* For any order but passing. */
void priority_explain (Appraisal *appraisal, const Order *order, Verdict *verdict);
