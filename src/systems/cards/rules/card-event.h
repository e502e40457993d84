/* What happened under the card rules, as data. */
#pragma once

#include "core/rules/event.h"
#include "core/scenario/scenario.h"
#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"
#include "systems/cards/rules/card.h"

typedef enum
{
  EVENT_PLACE,   /* side, unit, to; from if it was placed before */
  EVENT_READY,   /* side: its set-up is done */
  EVENT_TURN,    /* turn; points: the score, where fog hides it at other times */
  EVENT_ROUND,   /* side, card, points (0 for a face card) */
  EVENT_MOVE,    /* side, unit, from (none on entry), to (none on exit), points paid, waived */
  EVENT_FIRE,    /* side, unit, target, from (none for support), to, card, points, waived, hit,
                    destroyed, hits, cards */
  EVENT_COVER,   /* side, unit, to, points */
  EVENT_JOKER,   /* ignored; for a shot also side, unit, target, from, to, hits, cards */
  EVENT_CAPTURE, /* side, to: an objective changed hands */
  EVENT_PASS,    /* side, points left unspent */
  EVENT_RAISE,   /* side, unit */
  EVENT_BUMP,    /* side, unit, target, from, to, points, waived: a move into an unseen enemy */
  EVENT_END,     /* side (the winner), ending, points (the score) */
  EVENT_EARN,    /* side, points: for objectives, as a turn ends */
  /* A scripted event, and then its effects. They carry their texts, which a side's scenario lacks.
   */
  EVENT_SCRIPTED, /* text (its id), ignored (it failed its chance) */
  EVENT_MESSAGE,  /* text, to (or none) */
  EVENT_RELEASE,  /* side, unit */
  EVENT_WITHDRAW, /* side, unit */
  EVENT_CUT,      /* text (the road's id), from, to */
  EVENT_WEATHER,  /* text (its name), turns, range, grounds_air */
  EVENT_AWARD,    /* side, points */
} CardEventKind;

typedef enum
{
  ENDING_LAST_TURN,
  ENDING_NO_UNITS,
  ENDING_TARGET_SAFE, /* points that cannot be lost reached the target */
  ENDING_RESIGNED,
  ENDING_SCRIPTED,
} Ending;

typedef struct
{
  CardEventKind kind;
  SideId side;
  UnitId unit;
  UnitId target;
  HexId from;
  HexId to;
  int turn;
  Card card;
  int points;
  int hits;  /* a shot's chance was this many ... */
  int cards; /* ... of this many cards */
  Ending ending;
  GQuark text;
  guint16 turns;
  guint8 range;
  guint8 grounds_air;
  guint8 waived;
  guint8 hit;
  guint8 destroyed;
  guint8 ignored;
  /* Under fog, who learnt nothing of it, and who missed one end of it. */
  SideMask hidden;
  SideMask from_hidden;
  SideMask to_hidden;
  SideMask cost_hidden; /* who did not learn points and waived, which they read as 0 */
} CardEvent;

/* An event that refers to nothing yet. */
static inline CardEvent
event_make (CardEventKind kind, SideId side)
{
  return (CardEvent){ .kind = kind,
                      .side = side,
                      .unit = UNIT_NONE,
                      .target = UNIT_NONE,
                      .from = HEX_NONE,
                      .to = HEX_NONE,
                      .card = CARD_NONE };
}

/* In place, because a processor stalls on copying a struct whose fields it has just written. */
void event_set_card (Event *event, const CardEvent *card);

/* NULL for NULL. */
static inline const CardEvent *
card_event (const Event *event)
{
  return event != NULL ? (const CardEvent *) (gconstpointer) event->detail : NULL;
}

/* From an array of Event. */
static inline const CardEvent *
card_event_at (const GArray *events, guint index)
{
  return card_event (&g_array_index (events, Event, index));
}

/* The words that files use, in the order of each enum and ended by NULL. */
extern const char *const event_kind_words[];
extern const char *const ending_words[];

/* Whether it is an effect of a scripted event. */
static inline gboolean
card_event_is_effect (const CardEvent *event)
{
  return event->kind > EVENT_SCRIPTED;
}

/* Empty if it has none. It lasts as long as the program. */
const char *card_event_text (const CardEvent *event);
/* Rule 13.3, for an EVENT_END. */
gboolean card_event_is_decisive (const CardEvent *event, const Scenario *scenario);

/* What @side learnt of @event, or FALSE if nothing. An end that it did not see is HEX_NONE with
 * from_hidden or to_hidden not 0, which tells it from entering and exiting. SIDE_NONE learns all.
 */
gboolean card_event_for_side (const CardEvent *event, SideId side, CardEvent *seen);
