/* The cells of a WordTable, with a selection. It must be the child of a viewport, in which it keeps
 * its headings in sight and draws only what shows.
 *
 * Signal "moved": the user changed the selection. */
#pragma once

#include <gtk/gtk.h>

#include "systems/conquest/edit/word-table.h"

#define HF_TYPE_WORD_GRID (hf_word_grid_get_type ())
G_DECLARE_FINAL_TYPE (HfWordGrid, hf_word_grid, HF, WORD_GRID, GtkWidget)

/* Shows the table of @word, with the cursor in one of its cells. */
void hf_word_grid_show (HfWordGrid *self, const Word *word, const Scenario *scenario);
/* NULL if it has no cells. */
const WordTable *hf_word_grid_get_table (HfWordGrid *self);
/* The selection is the rectangle between these two. */
Cell hf_word_grid_get_anchor (HfWordGrid *self);
Cell hf_word_grid_get_cursor (HfWordGrid *self);
/* Moves the cursor as an arrow key and the like would. FALSE for any other key. */
gboolean hf_word_grid_press (HfWordGrid *self, guint key, GdkModifierType modifiers);
void hf_word_grid_select_all (HfWordGrid *self);
