#include "config.h"

#include "systems/conquest/xconq/source.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"

#define MAX_WARNINGS 200
#define MAX_NUMBER 1000000

/* Ends every line with '\n', and makes other control characters and no-break spaces plain spaces.
 */
static void
tidy (char *text)
{
  char *to = text;

  for (const char *c = text + (g_str_has_prefix (text, UTF8_BOM) ? strlen (UTF8_BOM) : 0);
       *c != '\0'; c++)
    {
      if (*c == '\n' || (*c == '\r' && c[1] != '\n'))
        *to++ = '\n';
      else if (c[0] == '\xc2' && c[1] == '\xa0')
        {
          *to++ = ' ';
          c++;
        }
      else if (g_ascii_iscntrl (*c))
        *to++ = ' ';
      else
        *to++ = *c;
    }
  *to = '\0';
}

Source *
source_new (GBytes *bytes, const char *name, Problems *problems)
{
  guint first = problems->items->len;
  char *text = text_decode (bytes, problems);

  problems_set_file (problems, first, name);
  if (text == NULL)
    return NULL;

  Source *source = g_new (Source, 1);

  tidy (text);
  *source = (Source){ g_strdup (name), text, text, 1, 1, problems };
  return source;
}

void
source_free (Source *source)
{
  g_free (source->name);
  g_free (source->text);
  g_free (source);
}

G_GNUC_PRINTF (3, 0)
static void
report (const Source *source, Severity severity, const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  problems_add (source->problems, source->line, "%s", message)->severity = severity;
  problems_set_file (source->problems, source->problems->items->len - 1, source->name);
}

gboolean
source_fail (const Source *source, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  report (source, SEVERITY_ERROR, format, arguments);
  va_end (arguments);
  return FALSE;
}

void
source_warn (const Source *source, const char *format, ...)
{
  va_list arguments;

  if (source->problems->items->len >= MAX_WARNINGS)
    return;
  va_start (arguments, format);
  report (source, SEVERITY_WARNING, format, arguments);
  va_end (arguments);
}

gboolean
source_check_length (const Source *source, glong length, int limit)
{
  g_autofree char *complaint = length > limit ? text_too_long (limit) : NULL;

  return complaint == NULL || source_fail (source, "%s", complaint);
}

gboolean
source_check_name (const Source *source, const char *name)
{
  return source_check_length (source, g_utf8_strlen (name, -1), MAX_NAME_LENGTH);
}

static void
advance (Source *source, gsize length)
{
  for (gsize i = 0; i < length; i++)
    source->next_line += *source->at++ == '\n';
}

char *
source_raw_line (Source *source)
{
  if (*source->at == '\0')
    return NULL;

  gsize length = strcspn (source->at, "\n");
  char *line = g_strstrip (g_strndup (source->at, length));

  source->line = source->next_line;
  advance (source, length + (source->at[length] == '\n'));
  return line;
}

/* A row of a map may start with a semicolon too, but has no spaces. */
static gboolean
is_comment (const char *line)
{
  return line[0] == ';' &&
         (line[strcspn (line, " \n")] == ' ' || line[1] == '\n' || line[1] == '\0');
}

char *
source_line (Source *source)
{
  for (advance (source, strspn (source->at, " \n")); is_comment (source->at);
       advance (source, strspn (source->at, " \n")))
    advance (source, strcspn (source->at, "\n"));
  return source_raw_line (source);
}

/* Any signs, then digits, then any percent signs. */
static gboolean
parse_number (const char *text, int *number)
{
  int sign = 1;

  for (; *text == '+' || *text == '-'; text++)
    sign = *text == '-' ? -sign : sign;
  if (!g_ascii_isdigit (*text))
    return FALSE;
  for (*number = 0; g_ascii_isdigit (*text); text++)
    *number = MIN (*number * 10 + g_ascii_digit_value (*text), MAX_NUMBER);
  *number *= sign;
  return text[strspn (text, "%")] == '\0';
}

static TokenKind
read_string (Source *source, GString *text)
{
  gsize length = strcspn (source->at + 1, "\"");

  if (source->at[length + 1] == '\0')
    {
      source_fail (source, _ ("This text has no closing quotation mark"));
      return TOKEN_NONE;
    }
  g_string_append_len (text, source->at + 1, (gssize) length);
  advance (source, length + 2);
  return TOKEN_STRING;
}

TokenKind
source_token (Source *source, GString *text, int *number)
{
  g_string_truncate (text, 0);
  for (advance (source, strspn (source->at, " \n")); *source->at == ';';
       advance (source, strspn (source->at, " \n")))
    advance (source, strcspn (source->at, "\n"));
  if (*source->at == '\0')
    return TOKEN_NONE;
  source->line = source->next_line;
  if (*source->at == '"')
    return read_string (source, text);

  gsize length = strcspn (source->at, " \n;");

  g_string_append_len (text, source->at, (gssize) length);
  advance (source, length);
  if (*source->at == ';')
    source_warn (source, _ ("A semicolon touches “%s”"), text->str);
  return parse_number (text->str, number) ? TOKEN_NUMBER : TOKEN_SYMBOL;
}
