#include "config.h"

#include "systems/conquest/edit/word-table.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "editor/names.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/scenario/world.h"

gboolean
word_has_table (const Word *word)
{
  return word->kind <= WORD_TEXT;
}

const Word *
word_topic (const Word *word)
{
  while (word->kind != WORD_TOPIC)
    word--;
  return word;
}

gboolean
word_matches (const Word *word, const char *search)
{
  g_autoptr (GString) text = g_string_new (word->name);

  g_string_append_printf (text, " %s %s", _ (word_topic (word)->name), _ (word->meaning));
  for (const Word *alias = period_words; alias->name != NULL; alias++)
    if (alias->kind == WORD_ALIAS && g_str_equal (alias->text, word->name))
      g_string_append_printf (text, " %s", alias->name);
  return g_str_match_string (search, text->str, TRUE);
}

static gboolean
share_a_table (const Word *a, const Word *b)
{
  return a == b || (word_has_table (b) && a->n_indices < 2 && a->n_indices == b->n_indices &&
                    a->axes[0] == b->axes[0] && (a->kind == WORD_TEXT) == (b->kind == WORD_TEXT));
}

WordTable
word_table_for (const Word *word, const Period *period)
{
  WordTable table = { 0 };
  int count = 0;

  for (const Word *other = word_topic (word) + 1; other->name != NULL && other->kind != WORD_TOPIC;
       other++)
    if (share_a_table (word, other))
      {
        g_assert (count < MAX_TABLE_WORDS);
        table.words[count++] = other;
      }
  table.rows = word->n_indices == 0 ? count : word_extent (word, period, word->n_indices - 1);
  table.columns = word->n_indices == 1 ? count : word_extent (word, period, 0);
  return table;
}

WordSlot
word_table_slot (const WordTable *table, Cell cell)
{
  if (table->words[0]->n_indices == 2)
    return (WordSlot){ table->words[0], cell.x, cell.y };
  return table->words[0]->n_indices == 1 ? (WordSlot){ table->words[cell.x], cell.y, 0 }
                                         : (WordSlot){ table->words[cell.y], 0, 0 };
}

const char *
word_table_row_name (const WordTable *table, const Scenario *scenario, int row)
{
  const Word *word = table->words[0];

  return word->n_indices == 0 ? table->words[row]->name
                              : scenario_type_name (scenario, word->axes[word->n_indices - 1], row);
}

const char *
word_table_column_name (const WordTable *table, const Scenario *scenario, int column)
{
  const Word *word = table->words[0];

  if (word->n_indices == 2)
    return scenario_type_name (scenario, word->axes[0], column);
  return word->n_indices == 1 ? table->words[column]->name : "";
}

gboolean
word_slot_is_usual (WordSlot slot, const Period *period)
{
  if (slot.word->kind == WORD_TEXT)
    return g_str_equal (word_get_text (slot.word, period, slot.first), slot.word->text);
  return word_get (slot.word, period, slot.first, slot.second) == slot.word->usual;
}

static gboolean
is_choice (const Word *word)
{
  return word->kind == WORD_FLAG || word->kind == WORD_MUTUAL ||
         word_value_axis (word) != AXIS_NONE;
}

static const char *
name_choice (const Word *word, const Scenario *scenario, int value)
{
  if (word_value_axis (word) == AXIS_NONE)
    return value != 0 ? _ ("Yes") : _ ("No");
  return value == TYPE_NONE ? _ ("Nothing")
                            : scenario_type_name (scenario, word_value_axis (word), value);
}

char *
word_slot_text (WordSlot slot, const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;

  if (slot.word->kind == WORD_TEXT)
    return g_strdup (word_get_text (slot.word, period, slot.first));

  int value = word_get (slot.word, period, slot.first, slot.second);
  return is_choice (slot.word) ? g_strdup (name_choice (slot.word, scenario, value))
                               : g_strdup_printf ("%d", value);
}

GStrv
word_choices (const Word *word, const Scenario *scenario)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  if (!is_choice (word))
    return NULL;
  for (int value = word->least; value <= word_most (word, scenario_world (scenario)->period);
       value++)
    g_strv_builder_add (choices, name_choice (word, scenario, value));
  return g_strv_builder_end (choices);
}

static gboolean
set_slot (WordSlot slot, Period *period, const char *text)
{
  const Word *word = slot.word;
  g_autofree char *typed = text != NULL ? g_strstrip (text_printable (text)) : NULL;
  gint64 value = word->usual;

  if (word->kind == WORD_TEXT)
    {
      g_autofree char *cut = text_cut (typed != NULL ? typed : word->text, MAX_NAME_LENGTH);

      word_set_text (word, period, slot.first, cut);
    }
  else if (typed == NULL || g_ascii_string_to_signed (typed, 10, word->least,
                                                      word_most (word, period), &value, NULL))
    word_set (word, period, slot.first, slot.second, (int) value);
  else
    return FALSE;
  return TRUE;
}

gboolean
word_table_fill (const WordTable *table, HfToolbox *toolbox, Cell from, Cell to, const char *text)
{
  g_autoptr (Period) period =
      period_copy (scenario_world (hf_toolbox_get_scenario (toolbox))->period);

  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++)
    for (int x = MIN (from.x, to.x); x <= MAX (from.x, to.x); x++)
      {
        WordSlot slot = word_table_slot (table, (Cell){ x, y });

        if (set_slot (slot, period, text))
          continue;

        g_autofree char *reason =
            g_strdup_printf (_ ("“%1$s” takes a whole number from %2$d to %3$d."), slot.word->name,
                             slot.word->least, word_most (slot.word, period));
        g_signal_emit_by_name (toolbox, "refused", reason);
        return FALSE;
      }

  hf_toolbox_revise_period (toolbox, g_steal_pointer (&period),
                            word_table_slot (table, to).word->name);
  return TRUE;
}

char *
word_explain (const Word *word)
{
  g_autoptr (GRegex) actor = g_regex_new ("\\bu\\b", 0, 0, NULL);
  g_autoptr (GString) meaning = g_string_new (_ (word->meaning));

  g_string_replace (meaning, "u2", "B", 0);
  return g_regex_replace_literal (actor, meaning->str, -1, 0, "A", 0, NULL);
}
