/* What sending a unit to a hex would mean. Every answer comes from the rules. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/crossing.h"
#include "systems/conquest/rules/endurance.h"

typedef enum
{
  INTENT_NONE,
  INTENT_REFUSED,
  INTENT_MOVE,
  INTENT_BOARD,
  INTENT_PICK_UP,
  INTENT_APPROACH, /* it stops beside another side's unit */
  INTENT_ATTACK,
  INTENT_VOYAGE,        /* a ship is to fetch it */
  INTENT_LAND,          /* its passengers go ashore */
  INTENT_GO_AND_ATTACK, /* it goes there and attacks, turn after turn */
} IntentKind;

/* Reasons to ask the player twice. */
typedef enum
{
  RISK_NONE,
  RISK_RUNS_DRY,
  RISK_NO_RETURN,
  RISK_WAR,
  RISK_LEAVES_MAP,
} Risk;

typedef struct
{
  IntentKind kind;
  Command command;
  Risk risk;
  Way *way;         /* or NULL */
  Course *course;   /* in place of a way, if it is by ship; or NULL */
  gboolean unarmed; /* it could attack what it goes up to, if it had the ammunition */
  gboolean has_odds;
  Odds odds;
  char *refusal;
} Intent;

/* @unit may be NULL, and @hex HEX_NONE. */
Intent intent_make (const ConquestView *view, const Unit *unit, HexId hex);
/* The same for a given order: one that lands, ferries or attacks. */
Intent intent_make_order (const ConquestView *view, const Unit *unit, HexId hex, OrderKind order);
/* For one of several that are sent together. They gather round a hex, and attack an enemy on it. */
Intent intent_make_together (const ConquestView *view, const Unit *unit, HexId hex);
gboolean intent_is_possible (const Intent *intent);
/* Whether a unit that the side could attack without starting a war is known on @hex. */
gboolean intent_has_enemy (const ConquestView *view, HexId hex);
void intent_clear (Intent *intent);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Intent, intent_clear)
