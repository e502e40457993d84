/* Figures by turn, as lines against a dashed target. */
#pragma once

#include <gtk/gtk.h>

#define CHART_NO_TARGET G_MININT

typedef struct
{
  const int *values; /* the figure at the start, and then at the end of each turn */
  guint32 color;
} ChartLine;

typedef struct
{
  const ChartLine *lines; /* a screen reader is told the first */
  int n_lines;            /* at most one for each side */
  int n_values;
  int turns_before; /* that were played before the first value */
  int target;
} ChartPlan;

GtkWidget *chart_new (const ChartPlan *plan);
