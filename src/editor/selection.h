/* The hexes that the Select tool has, and the commands on them. Each is one undo step.
 *
 * What was moved, mirrored or pasted floats until anything else is selected or changed: moving it
 * again brings back what it covered, and what hung over the edge of the map. */
#pragma once

#include "editor/toolbox.h"

/* A flag for each hex, or NULL if none is selected. */
const guint8 *hf_toolbox_get_selection (HfToolbox *self);
/* What the commands would act on. */
void hf_toolbox_count_selection (HfToolbox *self, int *hexes, int *units);
/* Takes up the tool as well, as pasting does. */
void hf_toolbox_select_all (HfToolbox *self);
void hf_toolbox_select_none (HfToolbox *self);

void hf_toolbox_mirror_selection (HfToolbox *self, gboolean east_to_west);
void hf_toolbox_delete_selection (HfToolbox *self);
/* NULL if nothing is selected. */
GBytes *hf_toolbox_copy (HfToolbox *self);
/* With its middle on @hex. For HEX_NONE it goes where it was, or else to the middle of the map.
 * Returns the hex of its middle, or HEX_NONE after the signal "refused". */
HexId hf_toolbox_paste (HfToolbox *self, GBytes *copied, HexId hex);
