/* The rules of a conquest game, written from its period's own tables and notes. */
#pragma once

#include <gtk/gtk.h>

#include "core/scenario/scenario.h"

void conquest_reference_write (GtkBox *box, const Scenario *scenario);
