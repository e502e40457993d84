/* Translated sentences on what an edit would take away. */
#pragma once

#include "core/scenario/scenario.h"

void add_loss (GStrvBuilder *losses, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Says what becomes of the hexes of a terrain type that is deleted, and returns their new type. */
int list_repainting (const Scenario *scenario, int type, GStrvBuilder *losses);
/* Says that @count hexes, if there are any, turn from one terrain into another. */
void add_repainting (GStrvBuilder *losses, int count, const char *from, const char *to);
/* Says that @count units, if there are any, could not be pasted. */
void add_left_out (GStrvBuilder *losses, int count);
