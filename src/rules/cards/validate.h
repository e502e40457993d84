/* rules_validate() for the card rules. It builds no board, so it can run after every edit. */
#pragma once

#include "scenario/problems.h"
#include "scenario/scenario.h"

void validate_cards (const Scenario *scenario, Problems *problems);
