/* What happened under the conquest rules, as data. */
#pragma once

#include "core/rules/event.h"
#include "core/scenario/scenario.h"
#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"
#include "systems/conquest/rules/public-state.h"

typedef enum
{
  REPORT_TURN,  /* amount: its number */
  REPORT_PHASE, /* who.side starts to move */
  REPORT_MOVE,  /* who, from, to, whom (its new carrier, if any); cause if it was not meant */
  REPORT_BUILT, /* who, to, whom (its carrier, if any); from is set too if its builder is now inside
                   it */
  REPORT_BLOW,  /* who struck whom, from, to, amount of damage (0 for a miss) */
  REPORT_HEALTH, /* who, to, amount of hit points now, cause */
  REPORT_LOST,   /* who, to, cause, whom (its killer, if any) */
  REPORT_TAKEN,  /* who, to, cause, whom (what it has become); each occupant follows its carrier */
  REPORT_REPELLED, /* who, from, to: it failed to capture whom */
  REPORT_TERRAIN,  /* to, amount (the new terrain type) */
  REPORT_BUMP,     /* who, from, to: it ran into whom, unseen until then */
  REPORT_WAKE,     /* who, to, cause; for a sighting, it saw whom at from */
  REPORT_SPIES,    /* who.side learnt of amount units of whom.side */
  REPORT_STANCE,   /* who.side now has the Stance amount towards whom.side; an offer is private */
  REPORT_TREATY,   /* who.side and whom.side are now at peace or allied: the Stance amount */
  REPORT_DICE,     /* sight has new dice, which nobody sees: see report_of_dice() */
  REPORT_DEFEAT,   /* who.side, cause */
  REPORT_END, /* who.side won, or SIDE_NONE for a draw; cause; amount is a SideMask of all who share
                 it */
} ReportKind;

typedef enum
{
  CAUSE_NONE,
  CAUSE_COMBAT,
  CAUSE_RETREAT,
  CAUSE_ASTRAY,
  CAUSE_CARRIER, /* it shared its carrier's fate */
  CAUSE_SPENT,   /* used up in attacking, garrisoning or building */
  CAUSE_REVOLT,
  CAUSE_SURRENDER,
  CAUSE_ATTRITION,
  CAUSE_DISASTER,
  CAUSE_REPAIR,
  CAUSE_SUPPLIES,
  CAUSE_DISBANDED,
  CAUSE_LEFT_MAP,
  CAUSE_GIFT,
  CAUSE_DEFEAT, /* its side is out of the game */
  CAUSE_DONE,   /* its order is carried out, or has run its turns */
  CAUSE_BLOCKED,
  CAUSE_SIGHTING,
  CAUSE_REINFORCEMENT, /* of REPORT_BUILT, whose amount, which no side learns, is its placement + 1
                        */
  CAUSE_NO_UNITS,
  CAUSE_CONDITION,
  CAUSE_RESIGNED,
  CAUSE_CLOCK,
  CAUSE_NO_ENEMIES,
  CAUSE_LAST_TURN,
} Cause;

/* A unit, or only a side, that a report is about. Other sides learn the type but not the id. */
typedef struct
{
  UnitId id;
  gint16 type; /* TYPE_NONE if it is no unit */
  gint16 side; /* SIDE_NONE for neutrals and for nobody */
} UnitRef;

#define UNIT_REF_NONE ((UnitRef){ UNIT_NONE, TYPE_NONE, SIDE_NONE })

typedef struct
{
  ReportKind kind;
  Cause cause;
  UnitRef who;
  UnitRef whom;
  HexId from;
  HexId to;
  int amount;
  SideMask saw_from; /* the sides that saw each end; one in neither learnt nothing */
  SideMask saw_to;
} Report;

/* A REPORT_DICE holds its seed in place of the ids of its parties. */
Report report_of_dice (guint64 seed);
guint64 report_dice (const Report *report);

Event event_from_report (const Report *report);

static inline const Report *
report_of (const Event *event)
{
  return (const Report *) (gconstpointer) event->detail;
}

/* The words that files use, in the order of each enum and ended by NULL. */
extern const char *const report_kind_words[];
extern const char *const cause_words[];

/* What @side learnt of @report, or FALSE if nothing. An end that it did not see is HEX_NONE.
 * SIDE_NONE learns all. */
gboolean report_for_side (const Report *report, SideId side, Report *seen);
/* Whether it deserves a line in @side's summary of what happened since its last turn. */
gboolean report_is_news (const Report *report, const PublicState *public_state, SideId side);
/* Whether it is reason for @side to look before its next turn ends by itself. */
gboolean
report_needs_attention (const Report *report, const PublicState *public_state, SideId side);

/* The period's own words for a loss or for attrition, or NULL. In combat they go between the killer
 * and its victim, as "sinks" does; otherwise they follow the unit. */
const char *report_phrase (const Report *report, const Period *period);

void report_write (const Report *report, const Scenario *scenario, XmlWriter *writer);
/* FALSE if it reported a problem with @element. */
gboolean report_read (Report *report, const Scenario *scenario, xmlNode *element);
