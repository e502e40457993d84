#include "config.h"

#include "systems/conquest/edit/word-text.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/scenario/world.h"

/* With a heading. */
#define MAX_SPAN (MAX (MAX_TYPES, MAX_TABLE_WORDS) + 1)
#define LONGEST_QUOTED 30

static const char *
column_heading (const WordTable *table, const Scenario *scenario, int column)
{
  return table->words[0]->n_indices == 0 ? _ ("Value")
                                         : word_table_column_name (table, scenario, column);
}

/* Copying */

static void
put_field (GString *text, const char *field)
{
  g_autoptr (GString) doubled = g_string_new (field);

  if (field[0] != '"')
    {
      g_string_append_printf (text, "%s\t", field);
      return;
    }
  g_string_replace (doubled, "\"", "\"\"", 0);
  g_string_append_printf (text, "\"%s\"\t", doubled->str);
}

static void
end_line (GString *text)
{
  text->str[text->len - 1] = '\n';
}

char *
word_table_copy (const WordTable *table, const Scenario *scenario, Cell from, Cell to)
{
  gboolean whole =
      ABS (from.x - to.x) + 1 == table->columns && ABS (from.y - to.y) + 1 == table->rows;
  GString *text = g_string_new (NULL);

  if (whole)
    {
      put_field (text, "");
      for (int x = 0; x < table->columns; x++)
        put_field (text, column_heading (table, scenario, x));
      end_line (text);
    }
  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++)
    {
      if (whole)
        put_field (text, word_table_row_name (table, scenario, y));
      for (int x = MIN (from.x, to.x); x <= MAX (from.x, to.x); x++)
        {
          g_autofree char *value =
              word_slot_text (word_table_slot (table, (Cell){ x, y }), scenario);

          put_field (text, value);
        }
      end_line (text);
    }
  return g_string_free (text, FALSE);
}

/* Splitting */

typedef struct
{
  char *fields[MAX_SPAN][MAX_SPAN]; /* by row; NULL past the end of a short one */
  Cell size;                        /* counted only to one past MAX_SPAN */
} Block;

static void
block_free (Block *block)
{
  for (int y = 0; y < MAX_SPAN; y++)
    for (int x = 0; x < MAX_SPAN; x++)
      g_free (block->fields[y][x]);
  g_free (block);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Block, block_free)

/* The length of the field at @text if it is in quotation marks for a reason, or else 0.
 * LibreOffice adds none to a cell whose own text is in them. */
static gsize
quoted_length (const char *text)
{
  gboolean needed = FALSE;

  for (gsize i = 1; text[0] == '"' && text[i] != '\0'; i++)
    {
      if (text[i] == '"' && text[i + 1] != '"')
        return needed && strchr ("\t\r\n", text[i + 1]) != NULL ? i + 1 : 0;
      needed |= strchr ("\"\t\n", text[i]) != NULL;
      i += text[i] == '"';
    }
  return 0;
}

static char *
take_field (const char **text)
{
  gsize quoted = quoted_length (*text);
  gsize length = quoted > 0 ? quoted : strcspn (*text, "\t\r\n");
  g_autoptr (GString) field = quoted > 0 ? g_string_new_len (*text + 1, (gssize) length - 2)
                                         : g_string_new_len (*text, (gssize) length);

  if (quoted > 0)
    g_string_replace (field, "\"\"", "\"", 0);
  *text += length;

  g_autofree char *printable = text_printable (field->str);
  return text_fold (printable);
}

static Block *
block_split (const char *text)
{
  Block *block = g_new0 (Block, 1);

  for (Cell at = { 0, 0 }; *text != '\0' || at.x > 0;)
    {
      block->size = (Cell){ MAX (block->size.x, at.x + 1), at.y + 1 };
      if (at.x == MAX_SPAN || at.y == MAX_SPAN)
        break;
      block->fields[at.y][at.x] = take_field (&text);
      at = *text == '\t' ? (Cell){ at.x + 1, at.y } : (Cell){ 0, at.y + 1 };
      text += g_str_has_prefix (text, "\r\n") ? 2 : *text != '\0';
    }
  return block;
}

/* Values */

static gboolean
same_words (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_str_equal (first, second);
}

/* A spreadsheet copies a number as it shows it, such as 50% or 3.00. Three zeros are refused, as
 * they may be a thousand. */
static gboolean
parse_number (const Word *word, const Period *period, const char *field, gint64 *value)
{
  g_autoptr (GString) digits = g_string_new (field);
  g_autoptr (GRegex) decoration =
      g_regex_new (word->kind == WORD_PERCENT ? "([.,]00?)?(\\h?%)?$" : "[.,]00?$", 0, 0, NULL);

  g_string_replace (digits, "−", "-", 1);

  g_autofree char *plain = g_regex_replace_literal (decoration, digits->str, -1, 0, "", 0, NULL);
  return g_ascii_string_to_signed (plain, 10, word->least, word_most (word, period), value, NULL);
}

static gboolean
parse_value (const Word *word, const Scenario *scenario, const char *field, gint64 *value)
{
  /* Translators: how a spreadsheet shows the two truth values. */
  static const char *const truths[] = { N_ ("FALSE"), N_ ("TRUE") };
  g_auto (GStrv) choices = word_choices (word, scenario);

  *value = word->usual;
  if (field[0] == '\0')
    return TRUE;
  for (*value = word->least; choices != NULL && choices[*value - word->least] != NULL; (*value)++)
    if (same_words (field, choices[*value - word->least]))
      return TRUE;
  if (word_value_axis (word) != AXIS_NONE)
    return FALSE;
  for (*value = 0; choices != NULL && *value <= 1; (*value)++)
    if (same_words (field, truths[*value]) || same_words (field, _ (truths[*value])))
      return TRUE;
  return parse_number (word, scenario_world (scenario)->period, field, value);
}

/* Pasting */

typedef struct
{
  const WordTable *table;
  const Scenario *scenario;
  Period *period;
  char *refusal;
} Paste;

static void
refuse_value (Paste *paste, Cell cell, const char *field)
{
  const Word *word = word_table_slot (paste->table, cell).word;
  const char *row = word_table_row_name (paste->table, paste->scenario, cell.y);
  const char *column = column_heading (paste->table, paste->scenario, cell.x);
  g_autofree char *shown = text_cut (field, LONGEST_QUOTED);
  g_auto (GStrv) choices = word_choices (word, paste->scenario);

  if (choices != NULL)
    /* Translators: a row, a column, and what was to be pasted there. */
    paste->refusal =
        g_strdup_printf (_ ("Not pasted: %1$s, %2$s has no choice “%3$s”."), row, column, shown);
  else
    paste->refusal = g_strdup_printf (
        /* Translators: a row, a column, two numbers, and what was to be pasted there. */
        _ ("Not pasted: %1$s, %2$s takes a whole number from %3$d to %4$d, not “%5$s”."), row,
        column, word->least, word_most (word, paste->period), shown);
}

static void
paste_cell (Paste *paste, Cell cell, const char *field)
{
  WordSlot slot = word_table_slot (paste->table, cell);
  g_autofree char *old = word_slot_text (slot, paste->scenario);
  gint64 value = 0;

  /* So a change to one of a mutual pair of cells is not undone by the other. */
  if (field == NULL || paste->refusal != NULL || g_str_equal (field, old))
    return;
  if (slot.word->kind == WORD_TEXT)
    {
      g_autofree char *cut = text_cut (field[0] != '\0' ? field : slot.word->text, MAX_NAME_LENGTH);

      word_set_text (slot.word, paste->period, slot.first, cut);
    }
  else if (parse_value (slot.word, paste->scenario, field, &value))
    word_set (slot.word, paste->period, slot.first, slot.second, (int) value);
  else
    refuse_value (paste, cell, field);
}

/* The row or column that is called @name, or -1. Of several, it prefers the one at @place. */
static int
find_heading (const Paste *paste, gboolean row, const char *name, int place)
{
  int count = row ? paste->table->rows : paste->table->columns;

  for (int i = 0; name != NULL && i < count; i++)
    if (same_words (name, (row ? word_table_row_name : column_heading) (
                              paste->table, paste->scenario, (place + i) % count)))
      return (place + i) % count;
  return -1;
}

static gboolean
has_headings (const Paste *paste, const Block *block)
{
  return block->size.x > 1 && block->size.y > 1 && block->fields[0][0][0] == '\0' &&
         (find_heading (paste, FALSE, block->fields[0][1], 0) >= 0 ||
          find_heading (paste, TRUE, block->fields[1][0], 0) >= 0);
}

static int
need_heading (Paste *paste, gboolean row, const char *name, int place)
{
  int found = find_heading (paste, row, name, place);

  if (found < 0 && paste->refusal == NULL)
    {
      g_autofree char *shown = text_cut (name != NULL ? name : "", LONGEST_QUOTED);

      paste->refusal = g_strdup_printf (row ? _ ("Not pasted: this table has no row “%s”.")
                                            : _ ("Not pasted: this table has no column “%s”."),
                                        shown);
    }
  return found;
}

static void
paste_by_headings (Paste *paste, const Block *block)
{
  for (int y = 1; y < block->size.y; y++)
    for (int x = 1; x < block->size.x && block->fields[y][x] != NULL; x++)
      {
        Cell cell = { need_heading (paste, FALSE, block->fields[0][x], x - 1),
                      need_heading (paste, TRUE, block->fields[y][0], y - 1) };

        if (paste->refusal != NULL)
          return;
        paste_cell (paste, cell, block->fields[y][x]);
      }
}

static void
paste_block (Paste *paste, const Block *block, Cell first, Cell last)
{
  gboolean single = block->size.x == 1 && block->size.y == 1;

  if (!single)
    last = (Cell){ first.x + block->size.x - 1, first.y + block->size.y - 1 };
  if (block->size.y == 0)
    paste->refusal = g_strdup (_ ("The clipboard holds no cells."));
  else if (MAX (block->size.x, block->size.y) <= MAX_SPAN && has_headings (paste, block))
    paste_by_headings (paste, block);
  else if (last.x >= paste->table->columns || last.y >= paste->table->rows)
    paste->refusal = g_strdup (_ ("Not pasted: the cells would run past the edge of the table."));
  else
    for (int y = first.y; y <= last.y; y++)
      for (int x = first.x; x <= last.x; x++)
        paste_cell (paste, (Cell){ x, y },
                    single ? block->fields[0][0] : block->fields[y - first.y][x - first.x]);
}

gboolean
word_table_paste (const WordTable *table, HfToolbox *toolbox, Cell from, Cell to, const char *text)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autoptr (Period) period = period_copy (scenario_world (scenario)->period);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (Block) block = block_split (valid);
  Paste paste = { table, scenario, period, NULL };

  paste_block (&paste, block, (Cell){ MIN (from.x, to.x), MIN (from.y, to.y) },
               (Cell){ MAX (from.x, to.x), MAX (from.y, to.y) });
  if (paste.refusal != NULL)
    {
      g_signal_emit_by_name (toolbox, "refused", paste.refusal);
      g_free (paste.refusal);
      return FALSE;
    }
  hf_toolbox_revise_period (toolbox, g_steal_pointer (&period), _ ("Paste Cells"));
  return TRUE;
}
