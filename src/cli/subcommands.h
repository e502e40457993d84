#pragma once

#include "commands/commands.h"

/* In the order of the help, and ended by NULL. */
extern const Subcommand *const subcommands[];
