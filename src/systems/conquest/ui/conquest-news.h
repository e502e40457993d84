/* A conquest game's lines in the log: see game-ui.h. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"

char *conquest_news_describe (const View *view, const Event *event);
GtkWidget *conquest_news_mark_new (const View *view, const Event *event);
