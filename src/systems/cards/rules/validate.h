/* rules_validate() for the card rules. It builds no board, so it can run after every edit. */
#pragma once

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"

void validate_cards (const Scenario *scenario, Problems *problems);
