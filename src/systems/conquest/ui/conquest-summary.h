/* The end of a conquest game: why, and each side's territory by turn. */
#pragma once

#include <gtk/gtk.h>

#include "link/frame.h"

GtkWidget *conquest_summary_new (const Frame *frame, const GArray *events);
