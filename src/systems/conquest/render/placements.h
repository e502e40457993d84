/* What stands in a conquest world before play begins, in map units. */
#pragma once

#include "core/scenario/scenario.h"
#include "render/counter.h"
#include "render/layout.h"

typedef struct Placements Placements;

/* @scenario must outlive it. */
Placements *placements_new (const Scenario *scenario);
void placements_free (Placements *placements);
/* The counter of the outermost unit on @hex, or FALSE if there is none. */
gboolean placements_counter (const Placements *placements, HexId hex, Counter *counter);
/* The counters that lie within the clip. */
void placements_draw (const Placements *placements, cairo_t *cr);

/* A flag on each hex that a condition says must be held. */
void placements_draw_flags (cairo_t *cr, const Scenario *scenario);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Placements, placements_free)
