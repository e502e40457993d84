/* The rule systems of the game and the command line, as a scenario's RulesKind. */
#pragma once

enum
{
  RULES_CARDS,
  RULES_CONQUEST,
};
