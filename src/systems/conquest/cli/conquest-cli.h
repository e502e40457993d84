/* The command line's part of the conquest rules. */
#pragma once

#include "commands/commands.h"
#include "systems/conquest/rules/report.h"
#include "systems/conquest/rules/side-state.h"

extern const Printer conquest_printer;
extern const Subcommand period_command;
extern const Subcommand import_command;
extern const Subcommand generate_command;
extern const Subcommand words_command;

/* One line. */
void print_report (const Event *event, const Scenario *scenario, SideId viewer, gboolean json);
