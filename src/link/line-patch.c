#include "config.h"

#include "link/line-patch.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MARK "<same "
/* Each takes 16 bytes here, however short it is. */
#define MAX_LINES 10000000
#define NO_LINE G_MAXUINT

/* With its line feed. */
typedef struct
{
  const char *start;
  gsize length;
} Line;

/* Moves @line, which starts as { 0 }, on to the next of @bytes. FALSE at their end. */
static gboolean
next_line (GBytes *bytes, Line *line)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize offset = line->start != NULL ? line->start - text + line->length : 0;

  if (offset == size)
    return FALSE;

  const char *end = memchr (text + offset, '\n', size - offset);

  *line = (Line){ text + offset, (end != NULL ? (gsize) (end + 1 - text) : size) - offset };
  return TRUE;
}

static GArray *
split (GBytes *bytes)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));

  for (Line line = { 0 }; next_line (bytes, &line);)
    g_array_append_val (lines, line);
  return lines;
}

static const Line *
line_at (const GArray *lines, guint index)
{
  return &g_array_index (lines, Line, index);
}

static guint
line_hash (const Line *line)
{
  guint64 hash = line->length;
  guint64 word = 0;

  for (gsize i = 0; i + sizeof word <= line->length; i += sizeof word)
    {
      memcpy (&word, line->start + i, sizeof word);
      hash = hash * 1000003 + word;
    }
  for (gsize i = line->length - line->length % sizeof word; i < line->length; i++)
    hash = hash * 33 + (guint8) line->start[i];
  return (guint) (hash ^ hash >> 32);
}

static gboolean
line_equal (const Line *a, const Line *b)
{
  return a->length == b->length && memcmp (a->start, b->start, a->length) == 0;
}

/* The bytes of @count lines, which must be more than 0. */
static Line
join (const GArray *lines, guint first, guint count)
{
  const Line *last = line_at (lines, first + count - 1);
  const char *start = line_at (lines, first)->start;

  return (Line){ start, last->start + last->length - start };
}

static void
append (GString *text, Line line)
{
  g_string_append_len (text, line.start, (gssize) line.length);
}

/* Making */

/* Many lines are alike, so the one that was @expected is the best start for a long run. */
static guint
find_line (const GArray *old, GHashTable *index, const Line *line, guint expected)
{
  if (expected < old->len && line_equal (line_at (old, expected), line))
    return expected;

  const Line *found = g_hash_table_lookup (index, line);

  return found != NULL ? (guint) (found - line_at (old, 0)) : NO_LINE;
}

static void
append_run (GString *patch, const GArray *old, guint from, guint count)
{
  g_autofree char *mark = g_strdup_printf (MARK "from=\"%u\" lines=\"%u\"/>\n", from, count);
  Line whole = join (old, from, count);

  append (patch, strlen (mark) < whole.length ? (Line){ mark, strlen (mark) } : whole);
}

GBytes *
line_patch_make (GBytes *old, GBytes *text)
{
  g_autoptr (GArray) before = split (old);
  g_autoptr (GArray) after = split (text);
  g_autoptr (GHashTable) index = g_hash_table_new ((GHashFunc) line_hash, (GEqualFunc) line_equal);
  GString *patch = g_string_new (NULL);

  for (guint i = 0; i < before->len; i++)
    g_hash_table_add (index, &g_array_index (before, Line, i));
  for (guint i = 0, expected = 0; i < after->len;)
    {
      guint from = find_line (before, index, line_at (after, i), expected);
      guint count = 1;

      while (from != NO_LINE && from + count < before->len && i + count < after->len &&
             line_equal (line_at (before, from + count), line_at (after, i + count)))
        count++;
      if (from != NO_LINE)
        append_run (patch, before, from, count);
      else
        append (patch, *line_at (after, i));
      expected = (from != NO_LINE && count > 1 ? from : expected) + count;
      i += count;
    }
  return g_string_free_to_bytes (patch);
}

/* Applying */

/* Sets @run to the lines that @line stands for, and returns their number; 0 if it is a bad mark. */
static guint
expand (Line line, const GArray *old, Line *run)
{
  *run = line;
  if (line.length < strlen (MARK) || memcmp (line.start, MARK, strlen (MARK)) != 0)
    return 1;

  g_autofree char *text = g_strndup (line.start, line.length);
  g_auto (GStrv) parts = g_strsplit (text, "\"", 5);
  guint64 from = 0;
  guint64 count = 0;

  if (g_strv_length (parts) != 5 || !g_str_equal (parts[0], MARK "from=") ||
      !g_str_equal (parts[2], " lines=") || !g_str_equal (parts[4], "/>\n") ||
      !g_ascii_string_to_unsigned (parts[1], 10, 0, old->len, &from, NULL) ||
      !g_ascii_string_to_unsigned (parts[3], 10, 0, old->len - from, &count, NULL) || count == 0)
    return 0;
  *run = join (old, (guint) from, (guint) count);
  return (guint) count;
}

GBytes *
line_patch_apply (GBytes *old, GBytes *patch, gsize limit, Problems *problems)
{
  g_autoptr (GArray) before = split (old);
  g_autoptr (GString) text = g_string_sized_new (g_bytes_get_size (old));
  guint n_lines = 0;

  for (Line line = { 0 }, run; next_line (patch, &line);)
    {
      guint count = expand (line, before, &run);

      if (count == 0 || count > MAX_LINES - n_lines || run.length > limit - text->len)
        {
          problems_add (problems, (int) n_lines + 1,
                        _ ("This does not follow from the message before"));
          return NULL;
        }
      n_lines += count;
      append (text, run);
    }
  return g_string_free_to_bytes (g_steal_pointer (&text));
}
