#include "rules/event.h"

const char *const event_kind_words[] = { "place", "ready", "turn",  "round",   "move",
                                         "fire",  "cover", "joker", "capture", "pass",
                                         "raise", "bump",  "end",   NULL };
const char *const ending_words[] = { "last-turn", "no-units", "target-safe", "resigned", NULL };

static EventKind
nearest_kind (Report report)
{
  switch (report.kind)
    {
    case REPORT_TURN:
      return EVENT_TURN;
    case REPORT_PHASE:
      return EVENT_ROUND;
    case REPORT_MOVE:
      return report.cause == CAUSE_NONE ? EVENT_MOVE : EVENT_CAPTURE;
    case REPORT_BLOW:
      return EVENT_FIRE;
    case REPORT_BUMP:
      return EVENT_BUMP;
    case REPORT_END:
      return EVENT_END;
    default:
      return EVENT_CAPTURE;
    }
}

Event
event_from_report (Report report)
{
  Event event = event_make (nearest_kind (report), report.who.side);

  event.turn = report.kind == REPORT_TURN ? report.amount : 0;
  event.is_report = TRUE;
  event.report = report;
  return event;
}

gboolean
event_for_side (const Event *event, SideId side, Event *seen)
{
  SideMask me = side == SIDE_NONE ? 0 : (SideMask) (1U << side);

  if (event->is_report)
    {
      *seen = *event;
      return report_for_side (&event->report, side, &seen->report);
    }
  if (event->hidden & me)
    return FALSE;

  /* What the others saw of it is their secret. */
  *seen = *event;
  seen->hidden = 0;
  seen->from_hidden &= me;
  seen->to_hidden &= me;
  seen->cost_hidden &= me;

  if (seen->from_hidden != 0)
    seen->from = HEX_NONE;
  if (seen->to_hidden != 0)
    seen->to = HEX_NONE;
  if (seen->cost_hidden != 0)
    {
      seen->points = 0;
      seen->waived = FALSE;
    }
  /* A shot that the joker stopped was never fired, so it gives nobody away. */
  if (seen->kind == EVENT_JOKER && seen->from_hidden != 0)
    *seen = event_make (EVENT_JOKER, SIDE_NONE);
  return TRUE;
}
