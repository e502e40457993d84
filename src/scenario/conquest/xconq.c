/* Walks through an Xconq file and those that it includes, and puts a scenario together. */
#include "config.h"

#include "scenario/conquest/xconq.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "data/period-resources.h"
#include "scenario/conquest/language.h"
#include "scenario/conquest/xconq-sections.h"
#include "scenario/files.h"
#include "scenario/xml-reader.h"

#define PERIOD_URI "resource:///org/hexfront/Hexfront/periods/%s.per"
#define MAX_FILES 32

typedef enum
{
  PART_VERSION,
  PART_PERIOD,
  PART_MAP,
  PART_GLOBALS,
  PART_SIDES,
  PART_UNITS,
  N_PARTS,
} Part;

typedef struct
{
  const ImportOptions *options;
  Problems *problems;
  GPtrArray *files;   /* of GFile: each is loaded once */
  GPtrArray *open;    /* of GFile: those still being read, outermost first */
  gsize size;         /* of them all */
  GPtrArray *sources; /* of Source, which the sections point into */
  Interpreter *interpreter;
  gboolean period_settled;   /* by the options, so later ones are passed over */
  GArray *sections[N_PARTS]; /* of Section */
  char *title;
  GString *notes;
} Import;

const char *const bundled_periods[] = { "standard", "sea-and-air", "ancient", NULL };

static gboolean load (Import *import, GFile *file);

GFile *
xconq_bundled_period (const char *id)
{
  g_autofree char *uri = g_strdup_printf (PERIOD_URI, id);

  /* Naming the resources makes the linker keep them; they register themselves. */
  periods_get_resource ();
  return g_file_new_for_uri (uri);
}

GFile *
xconq_resolve_period (const char *argument)
{
  if (!g_file_test (argument, G_FILE_TEST_IS_REGULAR) &&
      g_strv_contains (bundled_periods, argument))
    return xconq_bundled_period (argument);
  return g_file_new_for_path (argument);
}

gboolean
xconq_recognise (GBytes *bytes)
{
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (Source) source = source_new (bytes, "", ignored);
  g_autofree char *header = source != NULL ? source_line (source) : NULL;

  return header != NULL && g_str_has_prefix (header, "Xconq");
}

static Import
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

static void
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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

/* Files include files, at most MAX_FILES deep. NOLINTBEGIN(misc-no-recursion) */
static gboolean
need_period (Import *import)
{
  g_autoptr (GFile) standard = xconq_bundled_period (bundled_periods[0]);

  return import->interpreter != NULL || load (import, standard);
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
  return need_period (import) && interpreter_run (import->interpreter, source);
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
    return load (import, file);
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
        return TRUE;
      g_string_append_printf (notes, "%s%c", line, line[0] == '\0' ? '\n' : ' ');
    }
}

static gboolean
read_file (Import *import, GFile *file, Source *source)
{
  g_autofree char *header = source_line (source);
  g_autofree char *folded = xml_fold (header != NULL ? header : "");
  g_auto (GStrv) fields = g_strsplit (folded, " ", 4);
  g_autoptr (GString) notes = g_string_new (NULL);
  gboolean has_notes = g_str_has_suffix (folded, ";");
  int n_included = 0;

  if (g_strv_length (fields) < 3 || !g_str_equal (fields[0], "Xconq") ||
      parse_numbers (fields[1], &n_included, 1) != 1 || strspn (fields[2], "+-") != N_PARTS)
    return source_fail (source, _ ("An Xconq file starts with a line such as “%s”"),
                        "Xconq 0 -+----");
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

static gboolean
load (Import *import, GFile *file)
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

static gboolean
load_period (Import *import, GFile *file)
{
  if (!load (import, file))
    return FALSE;
  if (import->interpreter == NULL)
    {
      Source start = *(const Source *) import->sources->pdata[0];

      start.line = 1;
      return source_fail (&start, _ ("This file has no section “%s”"), "Period");
    }
  import->period_settled = TRUE;
  return TRUE;
}

Period *
xconq_read_period (GFile *file, GFile *library, Problems *problems)
{
  ImportOptions options = { .library = library };
  g_auto (Import) import = import_make (&options, problems);

  if (!load_period (&import, file) ||
      !setup_check_period (interpreter_period (import.interpreter), problems))
    return NULL;
  Period *period = period_ref (interpreter_period (import.interpreter));

  period->bundled = g_file_has_uri_scheme (file, "resource");
  return period;
}

static gboolean
load_all (Import *import, GFile *file)
{
  const ImportOptions *options = import->options;
  GArray *maps = import->sections[PART_MAP];

  if (options->period != NULL && !load_period (import, options->period))
    return FALSE;
  if (options->map != NULL && !load (import, options->map))
    return FALSE;
  if (options->map != NULL && maps->len == 0)
    {
      g_autofree char *name = file_display_name (options->map);

      problems_add (import->problems, 1, _ ("This file has no section “%s”"), "Map");
      problems_set_file (import->problems, import->problems->items->len - 1, name);
      return FALSE;
    }

  guint given = maps->len;

  if (!load (import, file))
    return FALSE;
  if (options->map != NULL)
    g_array_set_size (maps, given);
  return TRUE;
}

static Section *
last_section (const Import *import, Part part)
{
  GArray *sections = import->sections[part];

  return sections->len > 0 ? &g_array_index (sections, Section, sections->len - 1) : NULL;
}

static gboolean
give_countries (Import *import, Scenario *scenario, gboolean has_units, Rng *rng)
{
  GArray *problems = import->problems->items;

  if ((has_units ? setup_adopt_neutrals : setup_populate) (scenario, rng, import->problems))
    return TRUE;
  if (!import->options->unfinished)
    return FALSE;
  if (!has_units)
    g_array_set_size (scenario->world.units, 0);
  g_array_index (problems, Problem, problems->len - 1).severity = SEVERITY_WARNING;
  return TRUE;
}

static gboolean
read_world (Import *import, Scenario *scenario)
{
  WorldPlan plan = import->options->plan;
  Section *map = last_section (import, PART_MAP);
  Section *units = last_section (import, PART_UNITS);
  GArray *sides = import->sections[PART_SIDES];
  Rng rng = { plan.seed };

  for (guint i = 0; i < sides->len; i++)
    if (!read_sides_section (scenario, &g_array_index (sides, Section, i)))
      return FALSE;
  if (map == NULL && units != NULL && import->options->findings != NULL)
    {
      import->options->findings->lacks_map = TRUE;
      return source_fail (&units->body, _ ("These units have no map"));
    }
  if (map == NULL && units != NULL)
    return source_fail (&units->body,
                        _ ("These units have no map. Give the one that they belong on with --map"));

  int n_sides = MAX (plan.n_sides, (int) scenario->sides->len);

  if (map != NULL && (!read_map_section (scenario, map) ||
                      !read_units_sections (scenario, import->sections[PART_UNITS], &n_sides)))
    return FALSE;
  setup_fill_sides (scenario, n_sides, &rng);
  if (map == NULL)
    return setup_make_world (scenario, plan.width, plan.height, &rng, import->problems);
  return give_countries (import, scenario, units != NULL, &rng);
}

Scenario *
xconq_import (GFile *file, const ImportOptions *options, Problems *problems)
{
  g_auto (Import) import = import_make (options, problems);
  g_autoptr (Scenario) scenario = scenario_new ();

  if (!load_all (&import, file))
    return NULL;
  if (options->findings != NULL)
    {
      options->findings->has_period = import.interpreter != NULL;
      options->findings->has_map = last_section (&import, PART_MAP) != NULL;
    }
  g_free (scenario->title);
  scenario->title =
      import.title[0] != '\0'
          ? g_strdup (import.title)
          : g_filename_display_basename (g_file_peek_path (file) != NULL ? g_file_peek_path (file)
                                                                         : problems->file);
  g_free (scenario->briefing);
  scenario->briefing = g_strstrip (g_strdup (import.notes->str));
  if (!need_period (&import) ||
      !setup_check_period (interpreter_period (import.interpreter), problems))
    return NULL;
  setup_use_period (scenario, interpreter_period (import.interpreter));

  Section *globals = last_section (&import, PART_GLOBALS);

  if (!read_world (&import, scenario) ||
      (globals != NULL && !read_globals_section (scenario, globals)))
    return NULL;
  return g_steal_pointer (&scenario);
}
