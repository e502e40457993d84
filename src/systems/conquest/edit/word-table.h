/* A period's words, laid out as tables to edit.
 *
 * A word with two indices is a table of its own. One with a single index is a column, beside the
 * others of its topic that have the same index; one with none is a row among its like. */
#pragma once

#include "editor/toolbox.h"
#include "systems/conquest/scenario/words.h"

/* No topic has more words. */
#define MAX_TABLE_WORDS 64

typedef struct
{
  const Word *words[MAX_TABLE_WORDS];
  int columns;
  int rows;
} WordTable;

/* One value of a word. */
typedef struct
{
  const Word *word;
  int first;
  int second;
} WordSlot;

/* Whether it holds values, and so has a table. */
gboolean word_has_table (const Word *word);
/* The heading that it comes under. */
const Word *word_topic (const Word *word);
/* Whether each word of @search is in its name, an alias, its topic or its meaning. */
gboolean word_matches (const Word *word, const char *search);

WordTable word_table_for (const Word *word, const Period *period);
/* A cell's x is its column, and y its row. */
WordSlot word_table_slot (const WordTable *table, Cell cell);
/* These last as long as @scenario. */
const char *word_table_row_name (const WordTable *table, const Scenario *scenario, int row);
const char *word_table_column_name (const WordTable *table, const Scenario *scenario, int column);

gboolean word_slot_is_usual (WordSlot slot, const Period *period);
/* The value as a person would type it. The caller frees it. */
char *word_slot_text (WordSlot slot, const Scenario *scenario);
/* The names of a word's values from its least, or NULL if it is not a choice. The caller frees it.
 */
GStrv word_choices (const Word *word, const Scenario *scenario);

/* Sets the cells of the rectangle between two corners as one command: to @text, which is a number
 * unless the word holds a text, or for NULL to their defaults. If one cannot take it, none does,
 * and the toolbox says why. */
gboolean
word_table_fill (const WordTable *table, HfToolbox *toolbox, Cell from, Cell to, const char *text);

/* Translated, with A and B for the two unit types that the period language calls u and u2. The
 * caller frees it. */
char *word_explain (const Word *word);
