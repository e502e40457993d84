/* What `veteran` thinks, for the window to show. Both use nothing but the view, and may be called
 * from any thread. */
#pragma once

#include "systems/cards/rules/card-view.h"

/* The suggested action, and its reason as a translated sentence that the caller frees. NULL if the
 * view's side is not the one to decide. If it begins a march, the hexes of the free steps that
 * follow are appended to @onward, the last first. That is an array of HexId, or NULL. */
char *advice_hint (const View *view, guint64 seed, CardAction *action, GArray *onward);

/* Fills two arrays with a priority from 0 to 100 for each hex: what the view's side gains by acting
 * there, and what its enemy would. An onlooker gets the maps of the side that decides. */
void advice_maps (const View *view, guint8 *offence, guint8 *defence);
