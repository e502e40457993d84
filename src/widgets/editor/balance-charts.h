/* The balance lab's charts, in pixels, with lines and figures in the current source. */
#pragma once

#include "core/ai/balance.h"
#include "render/layout.h"

/* A bar split between the sides by their wins, with the interval of the split; or where the wins
 * do not split in two, a bar and an interval for each side. */
int chart_shares_height (const Balance *balance, const Scenario *scenario);
void chart_shares (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);

#define MAX_BARS 14

/* The values from @start in bars of @step. Those below @target have the first color. */
typedef struct
{
  int start;
  int step;
  int bars;
  int target;
  guint32 colors[2];
  int lowest; /* the value of the first count */
} Bins;

/* @counts has the number of games for each value from the lowest. */
void chart_histogram (cairo_t *cr, Point size, const GArray *counts, const Bins *bins);
