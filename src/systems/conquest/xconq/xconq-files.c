#include "config.h"

#include "systems/conquest/xconq/xconq-files.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "core/scenario/files.h"
#include "core/scenario/text.h"

#define MAX_FILES 32

Import
import_make (const ImportOptions *options, Problems *problems)
{
  Import import = { .options = options,
                    .problems = problems,
                    .files = g_ptr_array_new_with_free_func (g_object_unref),
                    .open = g_ptr_array_new (),
                    .sources = g_ptr_array_new_with_free_func ((GDestroyNotify) source_free),
                    .notes = g_string_new (NULL) };

  for (Part part = 0; part < N_PARTS; part++)
    import.sections[part] = g_array_new (FALSE, FALSE, sizeof (Section));
  return import;
}

void
import_clear (Import *import)
{
  g_ptr_array_unref (import->files);
  g_ptr_array_unref (import->open);
  g_ptr_array_unref (import->sources);
  g_clear_pointer (&import->interpreter, interpreter_free);
  for (Part part = 0; part < N_PARTS; part++)
    g_array_unref (import->sections[part]);
  g_free (import->title);
  g_string_free (import->notes, TRUE);
}

/* Files include files, at most MAX_FILES deep. NOLINTBEGIN(misc-no-recursion) */
gboolean
import_need_period (Import *import)
{
  g_autoptr (GFile) standard = xconq_bundled_period (bundled_periods[0]);

  return import->interpreter != NULL || import_load (import, standard);
}

static gboolean
run_period (Import *import, Source *source, gboolean extends)
{
  if (import->period_settled && !extends)
    {
      g_autoptr (Interpreter) passed_over = interpreter_new ();

      return interpreter_run (passed_over, source);
    }
  if (!extends)
    {
      g_clear_pointer (&import->interpreter, interpreter_free);
      import->interpreter = interpreter_new ();
    }
  return import_need_period (import) && interpreter_run (import->interpreter, source);
}

/* How many lines follow a section's heading, or -1 after an error. */
static int
count_lines (Part part, const int *numbers, const Source *source)
{
  g_autofree char *refusal = world_size_refusal ();

  if (part == PART_MAP && world_size_allowed (numbers[0], numbers[1]))
    return numbers[1];
  if (part == PART_MAP)
    source_fail (source, "%s", refusal);
  else if (part == PART_GLOBALS && numbers[4] <= WORLD_MAX_CONDITIONS)
    return 2 * MAX (numbers[4], 0);
  else if (part == PART_GLOBALS)
    source_fail (source, _ ("“%s” goes past the limit of %d"), "Globals", WORLD_MAX_CONDITIONS);
  else if (part == PART_UNITS && numbers[0] > WORLD_MAX_UNITS)
    source_fail (source, _ ("A world can have at most %d units"), WORLD_MAX_UNITS);
  else if (part == PART_SIDES && numbers[0] > MAX_SIDES)
    source_fail (source, _ ("A world has %d to %d sides"), WORLD_MIN_SIDES, MAX_SIDES);
  else if (numbers[1] < 1 || numbers[1] > 2)
    source_fail (source, _ ("Only detail 1 and 2 can be read, not Xconq’s saved games"));
  else
    return MAX (numbers[0], 0) * numbers[1];
  return -1;
}

static gboolean
read_section (Import *import, Source *source, Part part)
{
  static const struct
  {
    const char *name;
    int n_numbers;
  } headings[N_PARTS] = { { "Version", 0 }, { "Period", 0 }, { "Map", 2 },
                          { "Globals", 5 }, { "Sides", 2 },  { "Units", 2 } };
  g_autofree char *line = source_line (source);
  const char *name = headings[part].name;
  Section section = { .body = *source };

  if (part == PART_VERSION)
    return TRUE;
  if (line == NULL || !g_str_has_prefix (line, name) ||
      parse_numbers (line + strlen (name), section.numbers, G_N_ELEMENTS (section.numbers)) <
          headings[part].n_numbers)
    return source_fail (source, _ ("The first line promises a section “%s” here, with its numbers"),
                        name);
  if (part == PART_PERIOD)
    return run_period (import, source, section.numbers[0] != 0);

  int wanted = count_lines (part, section.numbers, source);

  for (; section.n_lines < wanted; section.n_lines++)
    {
      g_autofree char *skipped = source_line (source);

      if (skipped == NULL && part != PART_UNITS)
        return source_fail (source, _ ("The file ends in the middle of the section “%s”"), name);
      if (skipped == NULL)
        {
          source_warn (source, _ ("The file ends in the middle of the section “%s”"), name);
          break;
        }
    }
  g_array_append_val (import->sections[part], section);
  return wanted >= 0;
}

static GFile *
find_included (const Import *import, GFile *includer, const char *name)
{
  g_autoptr (GFile) beside = g_file_get_parent (includer);
  GFile *folders[] = { import->options->library, beside };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autoptr (GFile) file = folders[i] != NULL ? g_file_get_child (folders[i], name) : NULL;

      if (file != NULL &&
          g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
        return g_steal_pointer (&file);
    }
  return NULL;
}

static gboolean
lies_in (GFile *folder, const char *real_path)
{
  g_autofree char *real_folder = folder != NULL && g_file_peek_path (folder) != NULL
                                     ? realpath (g_file_peek_path (folder), NULL)
                                     : NULL;
  g_autofree char *parent = g_path_get_dirname (real_path);

  return g_strcmp0 (real_folder, parent) == 0;
}

/* Whether @file is a link to somewhere that includes are not looked for. */
static gboolean
leads_away (const Import *import, GFile *file)
{
  g_autofree char *real_path =
      g_file_peek_path (file) != NULL ? realpath (g_file_peek_path (file), NULL) : NULL;
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return real_path != NULL && !lies_in (folder, real_path) &&
         !lies_in (import->options->library, real_path);
}

static gboolean
is_among (GPtrArray *files, GFile *file)
{
  return g_ptr_array_find_with_equal_func (files, file, (GEqualFunc) g_file_equal, NULL);
}

static gboolean
include (Import *import, GFile *includer, Source *source)
{
  g_autofree char *line = source_line (source);

  if (line == NULL)
    return source_fail (source, _ ("The file ends in the middle of the section “%s”"), "Xconq");

  const char *name = g_str_has_prefix (line, "lib/") ? line + strlen ("lib/") : line;

  g_autoptr (GFile) file =
      strchr (name, '/') == NULL ? find_included (import, includer, name) : NULL;

  if (strchr (name, '/') != NULL || (file != NULL && leads_away (import, file)))
    return source_fail (source, _ ("“%s” cannot be included, because it lies in another folder"),
                        name);
  if (import->files->len >= MAX_FILES)
    return source_fail (source, _ ("“%s” goes past the limit of %d"), name, MAX_FILES);

  if (file != NULL && is_among (import->open, file))
    return source_fail (
        source, _ ("“%s” cannot be included, because that would make it include itself"), name);
  if (file != NULL)
    return import_load (import, file);
  if ((import->period_settled && g_str_has_suffix (name, ".per")) ||
      (import->options->map != NULL && g_str_has_suffix (name, ".map")))
    return TRUE;
  if (import->options->findings != NULL)
    {
      g_strlcpy (import->options->findings->missing, name,
                 sizeof import->options->findings->missing);
      return source_fail (source, _ ("The included file “%s” is missing"), name);
    }
  return source_fail (
      source,
      _ ("The included file “%s” is missing. Put it beside this file, or give its folder with --library"),
      name);
}

static gboolean
read_notes (Source *source, GString *notes)
{
  for (;;)
    {
      g_autofree char *line = source_raw_line (source);

      if (line == NULL)
        return source_fail (source, _ ("The file ends before “%s”"), ".");
      if (g_str_equal (line, "."))
        return source_check_length (source, g_utf8_strlen (notes->str, -1), MAX_PROSE_LENGTH);
      g_string_append_printf (notes, "%s%c", line, line[0] == '\0' ? '\n' : ' ');
    }
}

static gboolean
read_file (Import *import, GFile *file, Source *source)
{
  g_autofree char *header = source_line (source);
  g_autofree char *folded = text_fold (header != NULL ? header : "");
  g_auto (GStrv) fields = g_strsplit (folded, " ", 4);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean has_notes = g_str_has_suffix (folded, ";");
  int n_included = 0;

  if (g_strv_length (fields) < 3 || !g_str_equal (fields[0], "Xconq") ||
      parse_numbers (fields[1], &n_included, 1) != 1 || strspn (fields[2], "+-") != N_PARTS)
    return source_fail (source, _ ("An Xconq file starts with a line such as “%s”"),
                        "Xconq 0 -+----");
  if (fields[3] != NULL && !source_check_name (source, fields[3]))
    return FALSE;
  if (has_notes && !read_notes (source, notes))
    return FALSE;
  for (int i = 0; i < n_included; i++)
    if (!include (import, file, source))
      return FALSE;
  for (Part part = 0; part < N_PARTS; part++)
    if (fields[2][part] == '+' && !read_section (import, source, part))
      return FALSE;

  g_autofree char *surplus = source_line (source);

  if (surplus != NULL)
    source_warn (source, _ ("The lines from here on belong to no section, and are skipped"));
  g_free (import->title);
  import->title = fields[3] != NULL
                      ? g_strstrip (g_strndup (fields[3], strlen (fields[3]) - has_notes))
                      : g_strdup ("");
  g_string_assign (import->notes, notes->str);
  return TRUE;
}

gboolean
import_load (Import *import, GFile *file)
{
  if (is_among (import->files, file))
    return TRUE;

  guint first = import->problems->items->len;
  g_autofree char *name = file_display_name (file);
  g_autoptr (GBytes) bytes = file_read (file, import->problems);

  problems_set_file (import->problems, first, name);

  Source *source = bytes != NULL ? source_new (bytes, name, import->problems) : NULL;

  if (source == NULL)
    return FALSE;
  g_ptr_array_add (import->files, g_object_ref (file));
  if (import->options->files_read != NULL)
    g_ptr_array_add (import->options->files_read, g_object_ref (file));
  g_ptr_array_add (import->sources, source);
  import->size += g_bytes_get_size (bytes);
  if (import->size > MAX_FILE_SIZE)
    return source_fail (source, _ ("Together, the files are larger than the limit of %d MiB"),
                        MAX_FILE_MIB);
  g_ptr_array_add (import->open, file);

  gboolean read = read_file (import, file, source);

  g_ptr_array_remove (import->open, file);
  return read;
}
/* NOLINTEND(misc-no-recursion) */
