/* The command line's part of the card rules. */
#pragma once

#include "cli/cli.h"
#include "systems/cards/ai/card-json.h"

gboolean command_los (const Options *options, GError **error);

void print_battle (const Scenario *scenario, gboolean json);
/* One line. */
void print_card_event (const Event *event, const Scenario *scenario, gboolean json);
