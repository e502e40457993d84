/* A card game's lines in the log: see game-ui.h. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

char *card_log_describe (const View *view, const Event *event);
GtkWidget *card_log_mark_new (const View *view, const Event *event);
