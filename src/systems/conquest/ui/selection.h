/* Choosing many units at once: by hex, type, box or group. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

/* Each adds to the selected unit those that are waiting. */
void selection_add_here (HfConquestBoard *board);
void selection_add_alike (HfConquestBoard *board);
void selection_all_waiting (HfConquestBoard *board);
void selection_all_builders (HfConquestBoard *board);
/* Adds what stands on @hex to the selection, or takes it out. */
void selection_toggle (HfConquestBoard *board, HexId hex);
void selection_wake_type (HfConquestBoard *board);

/* The box from the board's corner to its pointer, in map units. */
cairo_rectangle_t selection_box (const HfConquestBoard *board);
/* Selects or wakes what is in that box, as the board's box is meant to. */
void selection_close_box (HfConquestBoard *board);

/* Sets @sizes, which has MAX_GROUPS + 1 places, to the units in each group. */
void selection_count_groups (const HfConquestBoard *board, int *sizes);
/* The caller frees it. */
char *selection_group_name (const HfConquestBoard *board, int group);
void selection_recall_group (HfConquestBoard *board, int group);
/* The group becomes exactly the selected units. @name is NULL to keep the one that it has. */
void selection_make_group (HfConquestBoard *board, int group, const char *name);
