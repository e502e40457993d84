/* The layout of the figures on the end screen. */
#pragma once

#include "widgets/chart.h"

/* @chart may be NULL. @sides is set to the box under the chart, which the caller fills. */
GtkWidget *
summary_new (const char *ending, const char *chart_title, const ChartPlan *chart, GtkBox **sides);
