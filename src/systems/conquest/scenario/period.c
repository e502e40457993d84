#include "systems/conquest/scenario/period.h"

#include "core/scenario/text.h"
#include "systems/conquest/scenario/words.h"

#define MAX_SLUG 48

static void
make_lists (Period *period)
{
  period->strings = g_string_chunk_new (4096);
  period->unit_names = g_ptr_array_new ();
  period->side_names = g_ptr_array_new ();
  period->notes = g_ptr_array_new ();
}

static int
room (const Word *word, int index)
{
  return index < word->n_indices ? MAX_TYPES : 1;
}

Period *
period_new (void)
{
  Period *period = g_atomic_rc_box_new0 (Period);

  make_lists (period);
  for (const Word *word = period_words; word->name != NULL; word++)
    for (int first = 0; first < room (word, 0); first++)
      {
        if (word->kind == WORD_TEXT)
          word_set_text (word, period, first, word->text);
        else if (word->kind < WORD_TEXT && word->usual != 0)
          for (int second = 0; second < room (word, 1); second++)
            word_set (word, period, first, second, word->usual);
      }
  return period;
}

static void
copy_list (Period *copy, GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, (char *) period_keep (copy, from->pdata[i]));
}

Period *
period_copy (const Period *period)
{
  Period *copy = g_atomic_rc_box_dup (sizeof (Period), (Period *) period);

  make_lists (copy);
  copy_list (copy, copy->unit_names, period->unit_names);
  copy_list (copy, copy->side_names, period->side_names);
  copy_list (copy, copy->notes, period->notes);
  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int i = 0; i < period->counts[axis]; i++)
      {
        PeriodType *type = &copy->types[axis][i];

        type->id = period_keep (copy, type->id);
        type->name = period_keep (copy, type->name);
        type->help = period_keep (copy, type->help);
      }
  for (const Word *word = period_words; word->name != NULL; word++)
    for (int i = 0; word->kind == WORD_TEXT && i < room (word, 0); i++)
      word_set_text (word, copy, i, word_get_text (word, period, i));
  return copy;
}

Period *
period_ref (const Period *period)
{
  return g_atomic_rc_box_acquire ((Period *) period);
}

static void
period_clear (Period *period)
{
  g_string_chunk_free (period->strings);
  g_ptr_array_unref (period->unit_names);
  g_ptr_array_unref (period->side_names);
  g_ptr_array_unref (period->notes);
}

void
period_unref (Period *period)
{
  g_atomic_rc_box_release_full (period, (GDestroyNotify) period_clear);
}

const char *
period_keep (Period *period, const char *text)
{
  g_autofree char *folded = text_fold (text);

  return g_string_chunk_insert_const (period->strings, folded);
}

char *
id_from_name (const char *name, const char *fallback)
{
  g_autofree char *plain = g_str_to_ascii (name, "C");
  GString *id = g_string_new (NULL);

  for (const char *c = plain; *c != '\0' && id->len < MAX_SLUG; c++)
    {
      if (g_ascii_isalnum (*c))
        g_string_append_c (id, g_ascii_tolower (*c));
      else if (id->len > 0 && g_ascii_isalnum (c[1]))
        g_string_append_c (id, '-');
    }
  if (id->len == 0)
    g_string_append (id, fallback);
  return g_string_free (id, FALSE);
}

static int
find_id (const Period *period, Axis axis, const char *id)
{
  for (int type = 0; type < period->counts[axis]; type++)
    if (g_str_equal (period->types[axis][type].id, id))
      return type;
  return TYPE_NONE;
}

int
period_find_letter (const Period *period, Axis axis, char letter)
{
  for (int type = 0; type < period->counts[axis]; type++)
    if (period->types[axis][type].letter == letter)
      return type;
  return TYPE_NONE;
}

int
period_find_type (const Period *period, Axis axis, const char *text)
{
  int found = find_id (period, axis, text);

  for (int type = 0; found == TYPE_NONE && type < period->counts[axis]; type++)
    if (g_str_equal (period->types[axis][type].name, text))
      found = type;
  if (found == TYPE_NONE && strlen (text) == 1)
    return period_find_letter (period, axis, text[0]);
  return found;
}

int
period_axis_limit (Axis axis)
{
  return axis == AXIS_DOMAIN ? MAX_PERIOD_DOMAINS : MAX_TYPES;
}

static char
free_letter (const Period *period, Axis axis, char wanted)
{
  char spare = '~';

  while (!g_ascii_isgraph (wanted) || period_find_letter (period, axis, wanted) != TYPE_NONE)
    wanted = spare--;
  return wanted;
}

int
period_add_type (Period *period,
                 Axis axis,
                 const char *id,
                 const char *letter,
                 const char *name,
                 const char *help)
{
  if (period->counts[axis] == period_axis_limit (axis))
    return TYPE_NONE;

  g_autofree char *stem = id_from_name (id, "type");
  g_autoptr (GString) unique = g_string_new (stem);

  for (int i = 2;
       find_id (period, axis, unique->str) != TYPE_NONE || g_str_equal (unique->str, "nothing");
       i++)
    g_string_printf (unique, "%s-%d", stem, i);
  period->types[axis][period->counts[axis]] =
      (PeriodType){ period_keep (period, unique->str), period_keep (period, name),
                    period_keep (period, help), free_letter (period, axis, letter[0]), 0 };
  return period->counts[axis]++;
}
