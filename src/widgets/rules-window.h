#pragma once

#include <gtk/gtk.h>

#include "core/rules/rules.h"
#include "render/rulebook.h"

/* Opens the rules of @scenario, with its own numbers, beside the window of @owner. @view is NULL
 * outside a game. */
void rules_window_show (GtkWidget *owner, const Scenario *scenario, const View *view);

/* For writing them into a vertical box. Text is plain. */
void rules_add_heading (GtkBox *box, const char *text);
void rules_add_text (GtkBox *box, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A note on why, or on how to play well. */
void rules_add_note (GtkBox *box, const char *title, const char *text);
/* @headings and each row's @cells end with NULL. A row may start with an icon. */
GtkGrid *rules_add_table (GtkBox *box, const char *const *headings);
void rules_add_row (GtkGrid *table, GtkWidget *icon, const char *const *cells);
/* All of those, for rules that are also printed. */
void rules_add_book (GtkBox *box,
                     const Scenario *scenario,
                     void (*write) (Rulebook *book, const Scenario *scenario));
