/* A row for one type of unit, which opens to show all its numbers. */
#pragma once

#include <gtk/gtk.h>

#include "core/scenario/scenario.h"

GtkWidget *unit_reference_new (const Scenario *scenario, int type);
