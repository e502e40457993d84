#include "config.h"

#include "scenario/text.h"

#include <glib/gi18n-lib.h>

static const char *
utf16_name (const guint8 *data, gsize size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] != 0 && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (data[0] == 0 && data[1] != 0))
    return "UTF-16BE";
  return NULL;
}

/* For bytes that are not UTF-8: what is declared, or else the Western code page. */
static char *
guess_encoding (const char *data, gsize size)
{
  const char *utf16 = utf16_name ((const guint8 *) data, size);

  if (utf16 != NULL)
    return g_strdup (utf16);

  g_autoptr (GRegex) pattern =
      g_regex_new ("^\\s*<\\?xml[^>]*encoding\\s*=\\s*[\"']((?!utf)[\\w.-]+)",
                   G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match_full (pattern, data, (gssize) MIN (size, 256), 0, 0, &match, NULL))
    return g_match_info_fetch (match, 1);
  return g_strdup ("WINDOWS-1252");
}

int
text_line_at (const char *text, gsize offset)
{
  int line = 1;

  for (gsize i = 0; i < offset; i++)
    line += text[i] == '\n';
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

  /* Editors change a file's encoding without changing its declaration, so the bytes decide. */
  if (g_utf8_validate_len (data, size, NULL))
    return g_strndup (data, size);

  g_autofree char *encoding = guess_encoding (data, size);
  gsize read = 0;
  gsize written = 0;
  g_autofree char *text = g_convert (data, (gssize) size, "UTF-8", encoding, &read, &written, NULL);

  if (text != NULL && read == size && g_utf8_validate_len (text, written, NULL))
    return g_steal_pointer (&text);
  problems_add (problems,
                text != NULL ? text_line_at (text, strlen (text)) : text_line_at (data, read),
                _ ("This is not text in UTF-8, UTF-16 or the encoding that it declares"));
  return NULL;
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

char *
text_cut (const char *text, int limit)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), limit));
}

char *
text_too_long (int limit)
{
  return g_strdup_printf (_ ("This text is longer than the limit of %d characters"), limit);
}
