#include "config.h"

#include "core/scenario/problems.h"

#include <glib/gi18n-lib.h>

/* A GError is read in a dialog, where a long list would not fit. */
#define MAX_IN_ERROR 8

G_DEFINE_QUARK (hexfront_problem_error, problem_error)

static void
problem_clear (Problem *problem)
{
  g_free (problem->message);
  g_free (problem->file);
}

Problems *
problems_new (const char *file)
{
  Problems *problems = g_new (Problems, 1);

  problems->file = g_utf8_make_valid (file != NULL ? file : "", -1);
  problems->items = g_array_new (FALSE, FALSE, sizeof (Problem));
  g_array_set_clear_func (problems->items, (GDestroyNotify) problem_clear);
  return problems;
}

void
problems_free (Problems *problems)
{
  g_free (problems->file);
  g_array_unref (problems->items);
  g_free (problems);
}

Problem *
problems_add (Problems *problems, int line, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  Problem problem = {
    SEVERITY_ERROR, line, HEX_NONE, UNIT_NONE, g_utf8_make_valid (message, -1), NULL
  };
  g_array_append_val (problems->items, problem);
  return &g_array_index (problems->items, Problem, problems->items->len - 1);
}

void
problems_set_file (Problems *problems, guint first, const char *file)
{
  for (guint i = first; i < problems->items->len; i++)
    {
      Problem *problem = &g_array_index (problems->items, Problem, i);

      g_free (problem->file);
      problem->file = g_strdup (file);
    }
}

gboolean
problems_have_errors (const Problems *problems)
{
  for (guint i = 0; i < problems->items->len; i++)
    if (g_array_index (problems->items, Problem, i).severity == SEVERITY_ERROR)
      return TRUE;
  return FALSE;
}

static int
compare_lines (const Problem *a, const Problem *b)
{
  return a->line - b->line;
}

void
problems_sort (Problems *problems)
{
  g_array_sort (problems->items, (GCompareFunc) compare_lines);
}

char *
problems_describe (const Problems *problems, const Problem *problem)
{
  const char *file = problem->file != NULL ? problem->file : problems->file;
  g_autofree char *place =
      problem->line > 0 ? g_strdup_printf ("%s:%d", file, problem->line) : g_strdup (file);

  if (problem->severity == SEVERITY_WARNING)
    /* Translators: a file and line, then what is wrong there. */
    return g_strdup_printf (_ ("%s: warning: %s"), place, problem->message);
  return g_strdup_printf (_ ("%s: error: %s"), place, problem->message);
}

gboolean
problems_check (const Problems *problems, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint errors = 0;

  for (guint i = 0; i < problems->items->len; i++)
    {
      const Problem *problem = &g_array_index (problems->items, Problem, i);

      if (problem->severity != SEVERITY_ERROR || ++errors > MAX_IN_ERROR)
        continue;
      g_autofree char *line = problems_describe (problems, problem);
      g_string_append_printf (text, "%s\n", line);
    }
  if (errors == 0)
    return TRUE;

  if (errors > MAX_IN_ERROR)
    {
      guint more = errors - MAX_IN_ERROR;
      g_string_append_printf (text,
                              g_dngettext (GETTEXT_PACKAGE, "There is %u more error.",
                                           "There are %u more errors.", more),
                              more);
    }
  g_set_error_literal (error, PROBLEM_ERROR, PROBLEM_ERROR_INVALID, g_strchomp (text->str));
  return FALSE;
}
