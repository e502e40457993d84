/* Five in a row on hexes: a whole rule system, which shows that one needs no change to src. */
#pragma once

#include "core/ai/strategy.h"
#include "core/rules/rule-system.h"
#include "core/scenario/system.h"

#define FIVE_MAX_SPAN 15

/* Its own part of a scenario: <board span="9" line="5"/> */
typedef struct
{
  int line; /* how many stones in a row win */
} FiveScenario;

extern const ScenarioPart five_part;
extern const RuleSystem five_rules;
extern const PlayerFamily five_players;

/* Puts a stone on @hex, or passes for HEX_NONE. */
Action five_action (HexId hex);
