/* The overview's pages of figures. Each appends to a vertical box. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

/* By type: what the side has and is building, and what it has built, lost, destroyed and taken. */
void overview_write_totals (GtkBox *box, const View *view, gboolean past);
/* The standings, and the progress toward each condition. */
void overview_write_victory (GtkBox *box, const View *view);
