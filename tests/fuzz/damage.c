#include "fuzz/damage.h"

#include <string.h>

typedef struct
{
  gssize start;
  gssize length;
} Span;

typedef gboolean (*CharTest) (char c);

static gboolean
is_digit (char c)
{
  return g_ascii_isdigit (c);
}

static gboolean
is_in_word (char c)
{
  return !g_ascii_isspace (c) && strchr ("\"<>=", c) == NULL;
}

static gboolean
is_in_line (char c)
{
  return c != '\n';
}

/* The first run of characters that pass @test, at or after @at. It is empty if there is none. */
static Span
run_at (const GString *text, gssize at, CharTest test)
{
  while (at < (gssize) text->len && !test (text->str[at]))
    at++;

  gssize end = at;

  while (at > 0 && test (text->str[at - 1]))
    at--;
  while (end < (gssize) text->len && test (text->str[end]))
    end++;
  return (Span){ at, end - at };
}

static gssize
anywhere (const GString *text, Rng *rng)
{
  return rng_below (rng, (int) text->len + 1);
}

static char *
copy_span (const GString *text, Span span)
{
  return g_strndup (text->str + span.start, span.length);
}

static void
replace_span (GString *text, Span span, const char *replacement)
{
  g_string_erase (text, span.start, span.length);
  g_string_insert (text, span.start, replacement);
}

static void
change_number (GString *text, Rng *rng)
{
  static const char *const extremes[] = { "-1",     "0",          "1",         "2",     "7",
                                          "8",      "20",         "64",        "99",    "100",
                                          "255",    "999",        "10000",     "30000", "32767",
                                          "-32768", "1000000000", "2147483647" };
  Span number = run_at (text, anywhere (text, rng), is_digit);

  char digit = (char) ('0' + rng_below (rng, 10));

  if (number.length > 0 && rng_below (rng, 2) == 0)
    text->str[number.start + rng_below (rng, (int) number.length)] = digit;
  else
    replace_span (text, number, extremes[rng_below (rng, G_N_ELEMENTS (extremes))]);
}

static void
change_word (GString *text, Rng *rng)
{
  g_autofree char *other = copy_span (text, run_at (text, anywhere (text, rng), is_in_word));

  replace_span (text, run_at (text, anywhere (text, rng), is_in_word), other);
}

/* The ` name="value"` that holds the first `="` after @at. */
static Span
attribute_at (const GString *text, gssize at)
{
  const char *equals = strstr (text->str + at, "=\"");
  const char *end = equals != NULL ? strchr (equals + 2, '"') : NULL;
  const char *start = equals;

  if (end == NULL)
    return (Span){ at, 0 };
  while (start > text->str && *start != ' ')
    start--;
  return (Span){ start - text->str, end + 1 - start };
}

/* Drops an attribute, gives it the value of a namesake, or puts another beside it. */
static void
change_attribute (GString *text, Rng *rng)
{
  Span attribute = attribute_at (text, anywhere (text, rng));
  g_autofree char *name =
      g_strndup (text->str + attribute.start, strcspn (text->str + attribute.start, "\""));
  gssize elsewhere = anywhere (text, rng);
  const char *namesake = strstr (text->str + elsewhere, name);
  int choice = rng_below (rng, 4);
  g_autofree char *other = copy_span (
      text, attribute_at (text, choice > 1 && namesake != NULL ? namesake - text->str : elsewhere));

  if (attribute.length == 0)
    change_word (text, rng);
  else if (choice == 1)
    g_string_insert (text, attribute.start, other);
  else
    replace_span (text, attribute, choice == 0 ? "" : other);
}

/* Drops a line, or repeats it nearby. */
static void
change_line (GString *text, Rng *rng)
{
  Span line = run_at (text, anywhere (text, rng), is_in_line);
  g_autofree char *copy = copy_span (text, line);
  gssize near = line.start + rng_below (rng, 600) - 300;
  gssize place = run_at (text, CLAMP (near, 0, (gssize) text->len), is_in_line).start;

  if (rng_below (rng, 2) == 0)
    replace_span (text, line, "");
  else
    g_string_insert (g_string_insert_c (text, place, '\n'), place, copy);
}

static void
change_byte (GString *text, Rng *rng)
{
  static const char noise[] = "0 -:.,;*<>&\"/[a\n\xe9";

  char byte = noise[rng_below (rng, sizeof noise)];

  text->str[rng_below (rng, (int) text->len)] = byte;
}

void
damage (GString *text, Rng *rng)
{
  static void (*const changes[]) (GString *, Rng *) = {
    change_number, change_number, change_number, change_attribute, change_attribute,
    change_word,   change_line,   change_line,   change_byte,
  };

  if (text->len > 0)
    changes[rng_below (rng, G_N_ELEMENTS (changes))](text, rng);
}
