#include "systems/conquest/ui/fight.h"

static gboolean
is_same (UnitRef a, UnitRef b)
{
  return a.id == b.id && a.type == b.type && a.side == b.side;
}

static gboolean
is_retreat (const Report *report)
{
  return report->kind == REPORT_MOVE && report->cause == CAUSE_RETREAT;
}

/* Whether @report can come between two blows of one fight. */
static gboolean
is_aside (const Report *report)
{
  return report->kind == REPORT_WAKE || is_retreat (report);
}

/* A retreat is reported before the blow that caused it. */
static gboolean
caused_retreat (const GArray *events, guint blow)
{
  for (guint i = blow; i > 0 && is_aside (report_at (events, i - 1)); i--)
    if (is_retreat (report_at (events, i - 1)))
      return is_same (report_at (events, i - 1)->who, report_at (events, blow)->whom);
  return FALSE;
}

/* Blows at occupants belong to the fight, but their damage is not the target's. */
static gboolean
add_blow (Fight *fight, const GArray *events, guint index)
{
  const Report *first = &fight->blow;
  const Report *blow = report_at (events, index);

  if (blow->from == first->from && blow->to == first->to && is_same (blow->who, first->who) &&
      fight->loss == NULL && fight->own_loss == NULL)
    {
      fight->dealt += is_same (blow->whom, first->whom) ? blow->amount : 0;
      fight->target_retreated |= caused_retreat (events, index);
      return TRUE;
    }
  if (blow->from != first->to || blow->to != first->from || !is_same (blow->who, first->whom))
    return FALSE;
  fight->suffered += is_same (blow->whom, first->who) ? blow->amount : 0;
  fight->attacker_retreated |= caused_retreat (events, index);
  return TRUE;
}

static gboolean
add_loss (Fight *fight, const Report *report)
{
  const Report *first = &fight->blow;
  gboolean inside = report->cause == CAUSE_CARRIER;

  if (!inside && report->cause != CAUSE_COMBAT && report->cause != CAUSE_SPENT)
    return FALSE;
  if (!inside && report->to == first->to && is_same (report->who, first->whom))
    fight->loss = report;
  else if (!inside && is_same (report->who, first->who))
    fight->own_loss = report;
  else if (report->cause == CAUSE_SPENT || (report->to != first->to && report->to != first->from))
    return FALSE;
  else if (report->kind == REPORT_LOST)
    fight->lost_inside[report->who.type]++;
  else
    fight->taken_inside[report->who.type]++;
  if (report->cause != CAUSE_SPENT)
    fight->bereaved |= side_bit (report->who.side);
  return TRUE;
}

/* FALSE if the event is no part of it. */
static gboolean
add (Fight *fight, const GArray *events, guint index)
{
  const Report *report = report_at (events, index);

  switch (report->kind)
    {
    case REPORT_BLOW:
      return add_blow (fight, events, index);
    case REPORT_LOST:
    case REPORT_TAKEN:
      return add_loss (fight, report);
    case REPORT_REPELLED:
      fight->repelled = TRUE;
      return TRUE;
    case REPORT_TERRAIN:
      fight->terrain = report;
      return TRUE;
    case REPORT_HEALTH:
      fight->garrisoned |= report->cause == CAUSE_SPENT;
      return report->cause == CAUSE_SPENT;
    default:
      return FALSE;
    }
}

gboolean
fight_read (Fight *fight, const GArray *events, guint first)
{
  if (report_at (events, first)->kind != REPORT_BLOW)
    return FALSE;
  *fight = (Fight){ .blow = *report_at (events, first), .end = first + 1 };
  for (guint i = first; i < events->len; i++)
    if (add (fight, events, i))
      fight->end = i + 1;
    else if (!is_aside (report_at (events, i)))
      break;
  return TRUE;
}

/* No fight goes on past such an event. */
static gboolean
is_boundary (const Report *report)
{
  return report->kind == REPORT_TURN || report->kind == REPORT_PHASE ||
         (report->kind == REPORT_MOVE && !is_retreat (report));
}

guint
fight_start (const GArray *events, guint index)
{
  guint first = index;
  Fight fight;

  while (first > 0 && !is_boundary (report_at (events, first - 1)))
    first--;
  while (first < index)
    {
      if (!fight_read (&fight, events, first))
        first++;
      else if (fight.end > index || fight.end == events->len)
        return first;
      else
        first = fight.end;
    }
  return index;
}
