/* What sending a unit to a hex would mean. Every answer comes from the rules. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"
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
  gboolean unarmed; /* it could attack what it goes up to, if it had the ammunition */
  gboolean has_odds;
  Odds odds;
  char *refusal;
} Intent;

/* @unit may be NULL, and @hex HEX_NONE. */
Intent intent_make (const ConquestView *view, const Unit *unit, HexId hex);
void intent_clear (Intent *intent);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Intent, intent_clear)
