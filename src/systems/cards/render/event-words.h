/* A scenario's events as a player should read them. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

/* Whole sentences on when it happens and what it does, but for its messages. NULL if it does
 * nothing else. The caller frees it. */
char *scripted_event_describe (const Scenario *scenario, const ScriptedEvent *event);
