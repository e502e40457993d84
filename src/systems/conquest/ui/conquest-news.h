/* What happened in a conquest game, in sentences: for the log (see game-ui.h), and for the turn's
 * report. The caller frees them. */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"
#include "systems/conquest/ui/fight.h"

char *conquest_news_describe (const View *view, const Event *event);
char *conquest_news_describe_run (const View *view, const GArray *events, guint first, guint *end);
GtkWidget *conquest_news_mark_new (const View *view, const Event *event);

/* In these two, the side's own units are called by the names that they have in @named, another of
 * its views. With NULL they go by their type. The first gives NULL if there is nothing to tell. */
char *conquest_news_tell (const View *view, const View *named, const Report *report);
char *conquest_news_tell_fight (const View *view, const View *named, const Fight *fight);
