/* All that `veteran` makes of a position before it weighs an order, and how it describes an order
 * to its network. */
#pragma once

#include "systems/cards/ai/march.h"
#include "systems/cards/ai/networks.h"
#include "systems/cards/ai/plan.h"
#include "systems/cards/ai/threats.h"

typedef enum
{
#define INPUT(name) TERM_##name,
#include "systems/cards/ai/order-inputs.def"
#undef INPUT
} Term;

/* Working space for one thread. */
typedef struct
{
  const Net *net;
  Situation *situation;
  Exchange exchange;
  Plan *plan;
  March *march;
  NetInputs inputs; /* that describe the position, */
  NetRow start;     /* and their sum */
  gint64 work;      /* done so far, in orders weighed or their like */
} Appraisal;

/* @routes and @networks must outlive it. */
Appraisal *appraisal_new (const Routes *routes, const Networks *networks);
void appraisal_free (Appraisal *appraisal);
/* For the side that decides. @state must last until the next one is read. */
void appraisal_read (Appraisal *appraisal, const CardState *state);

/* Adds what any action of a ground unit has. */
void appraisal_describe_unit (const Appraisal *appraisal, UnitId unit, NetInputs *inputs);

/* What describing an order finds out. */
typedef struct
{
  HexId hex; /* whose priority it starts from */
  Threats offence;
  Threats defence;
  gboolean is_futile;
  int bonus; /* that training does not decide, in NET_ONE */
  /* Of a move. */
  int stride;          /* in quarters of its allowance, towards its purpose */
  gboolean is_overdue; /* any step like it is better than none */
  gboolean is_safer;
  gboolean scouts;
  gboolean rallies; /* it brings more of a formation into command */
} Findings;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Appraisal, appraisal_free)
