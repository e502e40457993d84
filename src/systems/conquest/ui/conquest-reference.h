/* The rules of a conquest game, written from its period's own tables and notes. */
#pragma once

#include <gtk/gtk.h>

#include "systems/conquest/scenario/world.h"

void conquest_reference_write (GtkBox *box, const Scenario *scenario);
/* @place is the name of the condition's hex, or NULL. The caller frees the result. */
char *
conquest_reference_goal (const Scenario *scenario, const Condition *condition, const char *place);
