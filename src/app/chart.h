/* A figure by turn, as a line against a dashed target. */
#pragma once

#include <gtk/gtk.h>

/* @values has the figure at the start, and then at the end of each turn. */
GtkWidget *chart_new (const int *values, int n_values, int target);
