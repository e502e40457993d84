/* The computer's conquest player. It knows the period's tables and its side's view, and nothing
 * else. What it works out at the start of a turn it keeps until the end of that turn. */
#pragma once

#include "systems/conquest/rules/conquest-view.h"

typedef enum
{
  STRENGTH_RECRUIT, /* attacks whatever it meets, one unit at a time, and guards nothing */
  STRENGTH_VETERAN,
} Strength;

typedef struct ConquestAi ConquestAi;

ConquestAi *conquest_ai_new (Strength strength);
void conquest_ai_free (ConquestAi *ai);
/* A legal command for the view's side, which must be the one to decide. */
Command conquest_ai_decide (ConquestAi *ai, const ConquestView *view, guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ConquestAi, conquest_ai_free)
