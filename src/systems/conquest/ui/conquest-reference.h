/* The rules of a conquest game, written from its period's own tables and notes. Places go by the
 * names that @view knows, or for NULL by the scenario's. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"
#include "systems/conquest/scenario/world.h"

void conquest_reference_write (GtkBox *box, const Scenario *scenario, const View *view);
/* One of its conditions, which the caller frees. */
char *
conquest_reference_goal (const Scenario *scenario, const View *view, const Condition *condition);
