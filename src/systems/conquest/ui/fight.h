/* The reports of one fight, summed up: the blows of one attacker at one target, and what came of
 * them. It works on events as any side saw them. */
#pragma once

#include "systems/conquest/rules/report.h"

typedef struct
{
  Report blow;            /* the first: who attacked whom, and where */
  guint end;              /* the index after its last event */
  int dealt;              /* to the target, */
  int suffered;           /* and to the attacker */
  const Report *loss;     /* of the target, which was destroyed or taken; or NULL */
  const Report *own_loss; /* of the attacker, or NULL */
  const Report *terrain;  /* what became of the ground, or NULL */
  gboolean repelled;
  gboolean garrisoned;
  gboolean target_retreated;
  gboolean attacker_retreated;
  int lost_inside[MAX_TYPES];
  int taken_inside[MAX_TYPES];
  SideMask bereaved; /* the sides that lost a unit, other than by using it up */
} Fight;

static inline const Report *
report_at (const GArray *events, guint index)
{
  return report_of (&g_array_index (events, Event, index));
}

/* FALSE unless the event at @first is a blow. @fight points into @events. */
gboolean fight_read (Fight *fight, const GArray *events, guint first);
/* The first event of the fight that the one at @index goes on with, or else @index. For the length
 * of @events, that of a fight which ends there. */
guint fight_start (const GArray *events, guint index);
