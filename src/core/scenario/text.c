#include "config.h"

#include "core/scenario/text.h"

#include <glib/gi18n-lib.h>

int
text_line_at (const char *text, const char *place)
{
  int line = 1;

  for (const char *c = text; c < place; c++)
    line += *c == '\n';
  return line;
}

char *
text_decode (GBytes *bytes, Problems *problems)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size == 0)
    {
      problems_add (problems, 1, _ ("The file is empty"));
      return NULL;
    }

  const char *fault = NULL;

  if (g_utf8_validate_len (data, size, &fault))
    return g_strndup (data, size);
  problems_add (
      problems, text_line_at (data, fault),
      _ ("This line is not in UTF-8. Open the file in a text editor, and save it as UTF-8"));
  return NULL;
}

GBytes *
text_make_valid (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text = g_utf8_make_valid (size > 0 ? data : "", (gssize) size);

  return g_bytes_new_take (text, strlen (text));
}

char *
text_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    {
      if (!g_ascii_isspace (*c))
        g_string_append_c (folded, *c);
      else if (folded->len > 0 && folded->str[folded->len - 1] != ' ')
        g_string_append_c (folded, ' ');
    }
  return g_strchomp (g_string_free (folded, FALSE));
}

char **
text_split (const char *text)
{
  g_autofree char *folded = text_fold (text);

  return g_strsplit (folded, " ", -1);
}

char **
text_split_at (const char *text, const char *separators)
{
  g_autofree char *spaced = g_strdelimit (g_strdup (text), separators, ' ');

  return text_split (spaced);
}

char *
text_cut (const char *text, int limit)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), limit));
}

void
phrases_add (GString *phrases, const char *format, ...)
{
  va_list arguments;

  if (phrases->len > 0)
    g_string_append (phrases, " · ");
  va_start (arguments, format);
  g_string_append_vprintf (phrases, format, arguments);
  va_end (arguments);
}

gboolean
text_is_blank (const char *text)
{
  while (*text != '\0' && (guchar) *text <= ' ')
    text++;
  return *text == '\0';
}

char *
text_too_long (int limit)
{
  return g_strdup_printf (_ ("This text is longer than the limit of %d characters"), limit);
}

void
text_take (char **slot, char *text)
{
  g_free (*slot);
  *slot = text;
}
