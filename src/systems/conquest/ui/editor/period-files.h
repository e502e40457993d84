/* Periods that go to and come from files other than the document's, away from the main thread. */
#pragma once

#include <gtk/gtk.h>

#include "core/scenario/scenario.h"

typedef void (*WorldChosen) (GtkWidget *owner, const Scenario *world);

/* Each asks for a file, and itself reports what goes wrong. @owner is in an editor's window. */
void period_export (GtkWidget *owner);
void period_choose_world (GtkWidget *owner, WorldChosen chosen);
