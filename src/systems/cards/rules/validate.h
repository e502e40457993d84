/* rules_validate() for the card rules. It builds no board, so it can run after every edit. */
#pragma once

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"

void validate_cards (const Scenario *scenario, Problems *problems);
/* Only whether board_new() can take it. A side's own scenario may lack too much for the rest. */
gboolean validate_cards_have_board (const Scenario *scenario);
