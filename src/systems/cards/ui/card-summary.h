/* How a card game went: the score by turn, the losses, and each side's luck. */
#pragma once

#include <gtk/gtk.h>

#include "link/frame.h"

/* For the frame of a finished game, and all its events. */
GtkWidget *card_summary_new (const Frame *frame, const GArray *events);
