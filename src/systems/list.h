/* The RulesKind of each rule system, for the lists of systems: list.c here, and systems.c in
 * src/app and src/cli. */
#pragma once

enum
{
  RULES_CARDS,
  RULES_CONQUEST,
};
