/* The command line's part of the card rules. */
#pragma once

#include "commands/commands.h"
#include "systems/cards/ai/card-json.h"

extern const Printer card_printer;
extern const Subcommand los_command;
extern const Subcommand skirmish_command;

/* One line. */
void print_card_event (const Event *event, const Scenario *scenario, SideId viewer, gboolean json);
