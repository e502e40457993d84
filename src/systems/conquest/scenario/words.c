#include "systems/conquest/scenario/words.h"

#include <string.h>

#define AT(field) G_STRUCT_OFFSET (Period, field)

/* clang-format off */
const Word period_words[] = {
#define TOPIC(heading) { .name = (heading), .kind = WORD_TOPIC },
#define VERB(id, word, arguments, says) \
  { .name = (word), .kind = WORD_VERB, .usual = VERB_##id, .text = (arguments), .meaning = (says) },
#define ALIAS(word, target) { .name = (word), .kind = WORD_ALIAS, .text = (target) },
#define SCALAR(field, word, kind, usual, least, says) \
  { word, WORD_##kind, 0, { AXIS_NONE, AXIS_NONE }, usual, least, NULL, says, AT (field) },
#define ROW(field, word, axis, kind, usual, least, says) \
  { word, WORD_##kind, 1, { AXIS_##axis, AXIS_NONE }, usual, least, NULL, says, AT (field) },
#define TABLE(field, word, first, second, kind, usual, least, says) \
  { word, WORD_##kind, 2, { AXIS_##first, AXIS_##second }, usual, least, NULL, says, AT (field) },
#define TEXT(field, word, usual, says) \
  { word, WORD_TEXT, 0, { AXIS_NONE, AXIS_NONE }, 0, 0, usual, says, AT (field) },
#define TEXTS(field, word, usual, says) \
  { word, WORD_TEXT, 1, { AXIS_UNIT, AXIS_NONE }, 0, 0, usual, says, AT (field) },
#include "systems/conquest/scenario/period-words.def"
  { .name = NULL },
};
/* clang-format on */

static const Word *
find_entry (const char *name)
{
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->name[0] == name[0] && word->kind != WORD_TOPIC && g_str_equal (word->name, name))
      return word;
  return NULL;
}

const Word *
word_find (const char *name)
{
  const Word *word = find_entry (name);

  return word != NULL && word->kind == WORD_ALIAS ? find_entry (word->text) : word;
}

Axis
word_value_axis (const Word *word)
{
  if (word->kind == WORD_UNIT)
    return AXIS_UNIT;
  return word->kind == WORD_TERRAIN ? AXIS_TERRAIN : AXIS_NONE;
}

int
word_extent (const Word *word, const Period *period, int index)
{
  return index < word->n_indices ? period->counts[word->axes[index]] : 1;
}

int
word_most (const Word *word, const Period *period)
{
  if (word_value_axis (word) != AXIS_NONE)
    return MAX (period->counts[word_value_axis (word)] - 1, word->least);
  return word->kind == WORD_FLAG || word->kind == WORD_MUTUAL ? 1 : G_MAXINT16;
}

static gsize
offset_of (const Word *word, int first, int second)
{
  return word->offset +
         sizeof (gint16) * (word->n_indices == 2 ? first * MAX_TYPES + second : first);
}

int
word_get (const Word *word, const Period *period, int first, int second)
{
  return G_STRUCT_MEMBER (const gint16, period, offset_of (word, first, second));
}

void
word_set (const Word *word, Period *period, int first, int second, int value)
{
  G_STRUCT_MEMBER (gint16, period, offset_of (word, first, second)) = (gint16) value;
  if (word->kind == WORD_MUTUAL)
    G_STRUCT_MEMBER (gint16, period, offset_of (word, second, first)) = (gint16) value;
}

const char *
word_get_text (const Word *word, const Period *period, int index)
{
  return G_STRUCT_MEMBER (const char *const, period, word->offset + index * sizeof (char *));
}

void
word_set_text (const Word *word, Period *period, int index, const char *text)
{
  G_STRUCT_MEMBER (const char *, period, word->offset + index * sizeof (char *)) =
      period_keep (period, text);
}

static void
append_setter (GString *page, const Word *word)
{
  static const char *const values[] = { "n", "n%", "n.01%", "bool", "bool", "u", "t2", "text" };
  static const char *const indices[] = { "u", "r", "t", "d" };

  g_string_append_printf (page, "| `%s ", values[word->kind]);
  for (int i = 0; i < word->n_indices; i++)
    g_string_append_printf (page, "%s%s ", indices[word->axes[i]],
                            i == 0 && word->axes[0] == word->axes[1] ? "2" : "");
  g_string_append_printf (page, "%s` | ", word->name);
  if (word->kind == WORD_TEXT)
    g_string_append (page, word->text);
  else if (word_value_axis (word) != AXIS_NONE)
    g_string_append (page, word->usual == TYPE_NONE ? "none" : "the first");
  else
    g_string_append_printf (page, "%d", word->usual);
  g_string_append_printf (page, " | %s |\n", word->meaning);
}

char *
words_reference (void)
{
  GString *page = g_string_new (NULL);

  for (const Word *word = period_words; word->name != NULL; word++)
    {
      if (word->kind == WORD_TOPIC)
        g_string_append_printf (page, "\n### %s\n\n| Form | Default | Meaning |\n|---|---|---|\n",
                                word->name);
      else if (word->kind == WORD_ALIAS)
        g_string_append_printf (page, "| `%s` | | The same as `%s`. |\n", word->name, word->text);
      else if (word->kind == WORD_VERB)
        g_string_append_printf (page, "| `%s%s%s` | | %s |\n", word->text,
                                word->text[0] != '\0' ? " " : "", word->name, word->meaning);
      else
        append_setter (page, word);
    }
  return g_string_free (page, FALSE);
}
