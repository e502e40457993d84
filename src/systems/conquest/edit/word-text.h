/* The cells of a WordTable as the tab-separated text that spreadsheets copy and paste. */
#pragma once

#include "systems/conquest/edit/word-table.h"

/* The rectangle between two corners. A whole table comes with its headings. The caller frees it. */
char *word_table_copy (const WordTable *table, const Scenario *scenario, Cell from, Cell to);
/* As one command. A single value fills the rectangle, a block starts at its top left corner, and a
 * block with headings goes where they say. An empty cell gives the default. If any cell cannot be
 * set, none is, and the toolbox says why. */
gboolean
word_table_paste (const WordTable *table, HfToolbox *toolbox, Cell from, Cell to, const char *text);
