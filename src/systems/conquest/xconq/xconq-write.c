#include "config.h"

#include "systems/conquest/xconq/xconq-write.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"
#include "systems/conquest/scenario/words.h"
#include "systems/conquest/xconq/language.h"

#define HEADER_LINES 2

/* The language has no way to put a straight quotation mark in a text. */
static void
put_text (GString *file, const char *text)
{
  g_autoptr (GString) safe = g_string_new (text);

  g_string_replace (safe, "\"", "”", 0);
  g_string_append_printf (file, "\"%s\" ", safe->str);
}

/* Whether the language would take @text as a word that means one type and nothing else. */
static gboolean
is_symbol (const Period *period, const char *text)
{
  int meanings = 0;

  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_isgraph (*c) || *c == ';' || *c == '"')
      return FALSE;
  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int i = 0; i < period->counts[axis]; i++)
      {
        const PeriodType *type = &period->types[axis][i];

        meanings += g_str_equal (type->name, text) ||
                    (axis <= AXIS_RESOURCE && text[0] == type->letter && text[1] == '\0');
      }
  return meanings == 1 && strchr ("+-0123456789", text[0]) == NULL && word_find (text) == NULL;
}

/* By its name, or else its letter, or else its number. */
static void
put_type (GString *file, const Period *period, Axis axis, int type)
{
  if (type == TYPE_NONE)
    {
      g_string_append (file, "nothing ");
      return;
    }

  const PeriodType *about = &period->types[axis][type];
  const char letter[] = { about->letter, '\0' };

  if (is_symbol (period, about->name))
    g_string_append_printf (file, "%s ", about->name);
  else if (axis <= AXIS_RESOURCE && is_symbol (period, letter))
    g_string_append_printf (file, "%s ", letter);
  else
    g_string_append_printf (file, "%d ", type);
}

static void
put_types (GString *file, const Period *period, Axis axis)
{
  static const char *const verbs[N_AXES] = { "utype", "rtype", "ttype", "dtype" };

  for (int i = 0; i < period->counts[axis]; i++)
    {
      const PeriodType *type = &period->types[axis][i];

      g_string_append (file, i == 0 ? "\n" : "");
      put_text (file, (const char[]){ type->letter, '\0' });
      put_text (file, type->name);
      put_text (file, type->help);
      g_string_append_printf (file, "%s\n", verbs[axis]);
    }
}

static void
put_value (GString *file, const Period *period, const Word *word, int first, int second)
{
  if (word->kind == WORD_TEXT)
    put_text (file, word_get_text (word, period, first));
  else if (word_value_axis (word) != AXIS_NONE)
    put_type (file, period, word_value_axis (word), word_get (word, period, first, second));
  else
    g_string_append_printf (file, "%d ", word_get (word, period, first, second));
}

static gboolean
values_agree (const Word *word, const Period *a, const Period *b, int first, int second)
{
  if (word->kind == WORD_TEXT)
    return g_str_equal (word_get_text (word, a, first), word_get_text (word, b, first));
  return word_get (word, a, first, second) == word_get (word, b, first, second);
}

static int
count_differences (const Word *word, const Period *a, const Period *b, int second)
{
  int count = 0;

  for (int first = 0; first < word_extent (word, a, 0); first++)
    count += !values_agree (word, a, b, first, second);
  return count;
}

static void
end_statement (GString *file, const Period *period, const Word *word, int second)
{
  if (word->n_indices == 2)
    put_type (file, period, word->axes[1], second);
  g_string_append_printf (file, "%s\n", word->name);
}

/* The values that have one second index: as a vector, or one by one if few are unusual. */
static void
put_row (GString *file, const Period *period, const Period *usual, const Word *word, int second)
{
  static const char *const all[N_AXES] = { "u*", "r*", "t*", NULL };
  gboolean as_vector = word->kind != WORD_TEXT &&
                       count_differences (word, period, usual, second) > 2 &&
                       all[word->axes[0]] != NULL;

  g_string_append (file, as_vector ? "[ " : "");
  for (int first = 0; first < word_extent (word, period, 0); first++)
    if (as_vector)
      put_value (file, period, word, first, second);
    else if (!values_agree (word, period, usual, first, second))
      {
        put_value (file, period, word, first, second);
        if (word->n_indices > 0)
          put_type (file, period, word->axes[0], first);
        end_statement (file, period, word, second);
      }
  if (!as_vector)
    return;
  g_string_append_printf (file, "] %s ", all[word->axes[0]]);
  end_statement (file, period, word, second);
}

static void
put_names (GString *file, const GPtrArray *names, const char *verb)
{
  for (guint i = 0; i < names->len; i++)
    {
      g_string_append (file, i == 0 ? "\n" : "");
      put_text (file, names->pdata[i]);
      g_string_append_printf (file, "%s\n", verb);
    }
}

static void
put_notes (GString *file, const GPtrArray *notes)
{
  if (notes->len == 0)
    return;
  g_string_append (file, "\nbegin{notes}\n");
  for (guint i = 0; i < notes->len; i++)
    {
      const char *note = notes->pdata[i];

      g_string_append_printf (file, "%s%s%s\n", i > 0 ? "\n" : "",
                              g_str_has_prefix (note, "end{notes}") ? "…" : "", note);
    }
  g_string_append (file, "end{notes}\n");
}

GBytes *
xconq_write_period (const Period *period)
{
  g_autoptr (Period) usual = period_new ();
  GString *file = g_string_new (NULL);

  g_string_printf (file, "Xconq 0 -+---- %s\nPeriod 0\n", period->name);
  for (Axis axis = 0; axis < N_AXES; axis++)
    put_types (file, period, axis);
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind == WORD_TOPIC)
      g_string_append_printf (file, "\n; %s\n", word->name);
    else if (word->kind <= WORD_TEXT)
      for (int second = 0; second < word_extent (word, period, 1); second++)
        put_row (file, period, usual, word, second);
  put_names (file, period->side_names, "sname");
  put_names (file, period->unit_names, "uname");
  put_notes (file, period->notes);
  g_string_append (file, "\nend\n");
  return g_string_free_to_bytes (file);
}

/* What is lost */

static void
add_loss (GStrvBuilder *losses, const char *what)
{
  /* Translators: %s is a type, a text, or a word of the period language. */
  g_autofree char *sentence = g_strdup_printf (_ ("“%s” will not read back exactly."), what);

  g_strv_builder_add (losses, sentence);
}

static void
compare_lists (const GPtrArray *a, const GPtrArray *b, GStrvBuilder *losses)
{
  for (guint i = 0; i < a->len; i++)
    if (i >= b->len || !g_str_equal (a->pdata[i], b->pdata[i]))
      add_loss (losses, a->pdata[i]);
}

static void
compare_periods (const Period *a, const Period *b, GStrvBuilder *losses)
{
  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int i = 0; i < a->counts[axis]; i++)
      {
        const PeriodType *type = &a->types[axis][i];
        const PeriodType *read = &b->types[axis][i];

        if (i >= b->counts[axis] || type->letter != read->letter ||
            !g_str_equal (type->name, read->name) || !g_str_equal (type->help, read->help))
          add_loss (losses, type->name);
      }
  for (const Word *word = period_words; word->name != NULL; word++)
    {
      int count = 0;

      for (int second = 0; word->kind <= WORD_TEXT && second < word_extent (word, a, 1); second++)
        count += count_differences (word, a, b, second);
      if (count > 0)
        add_loss (losses, word->name);
    }
  compare_lists (a->side_names, b->side_names, losses);
  compare_lists (a->unit_names, b->unit_names, losses);
  compare_lists (a->notes, b->notes, losses);
}

static void
compare_looks (const Scenario *scenario, GStrvBuilder *losses)
{
  g_autoptr (Scenario) model = world_scenario_new ();

  setup_use_period (model, scenario_world (scenario)->period);
  for (int i = 0; i < (int) scenario->terrain_types->len; i++)
    if (g_array_index (scenario->terrain_types, TerrainType, i).look !=
        g_array_index (model->terrain_types, TerrainType, i).look)
      {
        g_autofree char *sentence =
            g_strdup_printf (_ ("The look of “%s” will be guessed from its name and color."),
                             scenario_type_name (scenario, AXIS_TERRAIN, i));

        g_strv_builder_add (losses, sentence);
      }
}

GStrv
xconq_write_losses (const Scenario *scenario)
{
  const Period *period = scenario_world (scenario)->period;
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (GBytes) bytes = xconq_write_period (period);
  g_autoptr (Source) source = source_new (bytes, "", problems);
  Interpreter *interpreter = interpreter_new ();

  for (int i = 0; i < HEADER_LINES; i++)
    g_free (source_raw_line (source));
  interpreter_run (interpreter, source);
  compare_periods (period, interpreter_period (interpreter), losses);
  compare_looks (scenario, losses);
  interpreter_free (interpreter);
  return g_strv_builder_end (losses);
}
