#include "systems/cards/rules/card-event.h"

#include <string.h>

#include "systems/cards/scenario/card-scenario.h"

const char *const event_kind_words[] = { "place",   "ready",   "turn",     "round",   "move",
                                         "fire",    "cover",   "joker",    "capture", "pass",
                                         "raise",   "bump",    "end",      "earn",    "scripted",
                                         "message", "release", "withdraw", "cut",     "weather",
                                         "award",   NULL };
const char *const ending_words[] = { "last-turn", "no-units", "target-safe",
                                     "resigned",  "scripted", NULL };

G_STATIC_ASSERT (sizeof (CardEvent) <= EVENT_DETAIL_SIZE);

static EventRole
role_of (const CardEvent *card)
{
  switch (card->kind)
    {
    case EVENT_TURN:
      return ROLE_TURN;
    case EVENT_ROUND:
      return ROLE_PHASE;
    case EVENT_MOVE:
    case EVENT_FIRE:
    case EVENT_COVER:
    case EVENT_BUMP:
      return ROLE_ACTION;
    case EVENT_CAPTURE:
    case EVENT_EARN:
    case EVENT_SCRIPTED:
    case EVENT_MESSAGE:
    case EVENT_RELEASE:
    case EVENT_WITHDRAW:
    case EVENT_CUT:
    case EVENT_WEATHER:
    case EVENT_AWARD:
      return ROLE_EFFECT;
    case EVENT_JOKER:
      return card->unit != UNIT_NONE && !card->ignored ? ROLE_MINOR_ACTION : ROLE_EFFECT;
    case EVENT_END:
      return card->ending == ENDING_RESIGNED ? ROLE_RESIGNATION : ROLE_END;
    default:
      return ROLE_MINOR_ACTION;
    }
}

void
event_set_card (Event *event, const CardEvent *card)
{
  event->role = role_of (card);
  event->side = card->side;
  event->turn = card->turn;
  event->from = card->from;
  event->to = card->to;
  memcpy (event->detail, card, sizeof *card);
  memset (event->detail + sizeof *card, 0, sizeof event->detail - sizeof *card);
}

const char *
card_event_text (const CardEvent *event)
{
  return event->text != 0 ? g_quark_to_string (event->text) : "";
}

gboolean
card_event_is_decisive (const CardEvent *event, const Scenario *scenario)
{
  const Victory *victory = &scenario_cards (scenario)->victory;

  if (event->ending == ENDING_RESIGNED || event->ending == ENDING_SCRIPTED)
    return TRUE;
  return victory->decisive > 0 && (event->points >= victory->target + victory->decisive ||
                                   event->points < victory->target - victory->decisive);
}

gboolean
card_event_for_side (const CardEvent *event, SideId side, CardEvent *seen)
{
  SideMask me = side == SIDE_NONE ? 0 : (SideMask) (1U << side);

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
