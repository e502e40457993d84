/* The command line's part of the conquest rules. */
#pragma once

#include "cli/cli.h"
#include "systems/conquest/rules/report.h"
#include "systems/conquest/rules/side-state.h"

gboolean command_period (const Options *options, GError **error);
gboolean command_import (const Options *options, GError **error);
gboolean command_generate (const Options *options, GError **error);
gboolean command_words (const Options *options, GError **error);

/* Unit ids are numbers, but scripts get strings, as they do under the card rules. */
void object_set_number_as_text (JsonObject *object, const char *member, int number);
void print_world (const Scenario *scenario, gboolean json);
/* One line. */
void print_report (const Event *event, const Scenario *scenario, gboolean json);
