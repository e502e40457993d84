#include "config.h"

#include "systems/conquest/xconq/assign.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  Period *period;
  const Word *word;
  const Value *value;
  gboolean bad_index;
  gboolean bad_value;
} Assignment;

gboolean
fail_on_arguments (const Word *word, const Source *source)
{
  return source_fail (source, _ ("“%s” has the wrong kind of value before it"), word->name);
}

static int
length_of (const Value *value)
{
  return value->kind == VALUE_VECTOR ? value->length : 1;
}

static int
item (const Value *value, int position)
{
  return value->kind == VALUE_VECTOR ? value->items[position] : value->number;
}

static void
store (Assignment *assignment, int first, int second, int position)
{
  const Word *word = assignment->word;
  Period *period = assignment->period;

  if (first < 0 || first >= word_extent (word, period, 0) || second < 0 ||
      second >= word_extent (word, period, 1))
    assignment->bad_index = TRUE;
  else if (word->kind == WORD_TEXT)
    word_set_text (word, period, first, assignment->value->text);
  else
    {
      int value = item (assignment->value, position);

      if (word->kind == WORD_FLAG || word->kind == WORD_MUTUAL)
        value = value != 0;

      int allowed = CLAMP (value, word->least, word_most (word, period));

      /* Every negative length or cost means "never". */
      assignment->bad_value |=
          allowed != value && (allowed != -1 || word_value_axis (word) != AXIS_NONE);
      word_set (word, period, first, second, allowed);
    }
}

/* Xconq gives up on a text that is none, and on several values for a single entry. */
static gboolean
is_fatal (const Word *word, const Value *arguments)
{
  int numbers = 0;

  if (word->kind == WORD_TEXT)
    return arguments[0].kind != VALUE_STRING;
  for (int i = 1; i <= word->n_indices; i++)
    numbers += arguments[i].kind == VALUE_NUMBER;
  return arguments[0].kind != VALUE_NUMBER && numbers > 0 && numbers == word->n_indices;
}

static gboolean
kinds_agree (const Word *word, const Value *arguments)
{
  for (int i = word->kind == WORD_TEXT; i <= word->n_indices; i++)
    if (arguments[i].kind > (word->n_indices > 0 ? VALUE_VECTOR : VALUE_NUMBER))
      return FALSE;
  return TRUE;
}

/* Xconq makes do with the shorter vector for a row, and gives up for a table. */
static gboolean
check_lengths (const Word *word, int values, int indices, const Source *source)
{
  if (values == indices)
    return TRUE;

  g_autofree char *message = g_strdup_printf (
      _ ("The vectors for “%s” differ in length: %d and %d"), word->name, values, indices);

  if (word->n_indices == 2)
    return source_fail (source, "%s", message);
  source_warn (source, "%s", message);
  return TRUE;
}

int
word_assign (Period *period, const Word *word, const Value *arguments, const Source *source)
{
  static const Value absent = { .kind = VALUE_NUMBER };
  const Value *first = word->n_indices > 0 ? &arguments[1] : &absent;
  const Value *second = word->n_indices > 1 ? &arguments[2] : &absent;
  Assignment assignment = { period, word, arguments, FALSE, FALSE };
  int count = length_of (first) * length_of (second);
  /* With two vectors of indices, the values go with the first, and are the same for each second. */
  int repeats = first->kind == VALUE_VECTOR ? MAX (length_of (second), 1) : 1;

  if (is_fatal (word, arguments))
    {
      fail_on_arguments (word, source);
      return -1;
    }
  if (!kinds_agree (word, arguments))
    {
      source_warn (source, _ ("“%s” has the wrong kind of value before it, and is skipped"),
                   word->name);
      return 0;
    }
  if (arguments->kind == VALUE_VECTOR)
    {
      if (!check_lengths (word, arguments->length, count / repeats, source))
        return -1;
      count = MIN (count, arguments->length * repeats);
    }
  for (int i = 0; i < count; i++)
    store (&assignment, item (first, i / length_of (second)), item (second, i % length_of (second)),
           i / repeats);
  if (assignment.bad_index)
    source_warn (source, _ ("“%s” is given a type that does not exist, which is skipped"),
                 word->name);
  if (assignment.bad_value)
    source_warn (source, _ ("“%s” takes numbers from %d to %d, so the nearest is used"), word->name,
                 word->least, word_most (word, period));
  return word->kind == WORD_TEXT ? count * (int) (1 + strlen (arguments->text)) : count;
}
