/* Exporting the editor's period as an Xconq file. */
#pragma once

#include <gtk/gtk.h>

/* Asks for a name, writes the file in a thread, and tells @owner's window how that went. */
void period_export (GtkWidget *owner);
