/* Puts a period or a scenario together from the sections of Xconq files. */
#include "config.h"

#include "systems/conquest/xconq/xconq.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/files.h"
#include "core/scenario/text.h"
#include "period-resources.h"
#include "systems/conquest/xconq/xconq-files.h"

#define PERIOD_URI "resource:///org/hexfront/Hexfront/periods/%s.per"

const char *const bundled_periods[] = { "standard", "sea-and-air", "ancient", NULL };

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

static gboolean
has_header (GBytes *bytes)
{
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (GBytes) text = text_make_valid (bytes);
  g_autoptr (Source) source = source_new (text, "", ignored);
  g_autofree char *header = source != NULL ? source_line (source) : NULL;

  return header != NULL && g_str_has_prefix (header, "Xconq");
}

const char *
xconq_describe_import (GBytes *bytes)
{
  if (!has_header (bytes))
    return NULL;
  return _ (
      "This is an Xconq file, not a Hexfront scenario. Open it in the editor, or convert it with “hexfront-cli import”");
}

static gboolean
load_period (Import *import, GFile *file)
{
  if (!import_load (import, file))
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
  return xconq_import_period (file, &(ImportOptions){ .library = library }, problems);
}

Period *
xconq_import_period (GFile *file, const ImportOptions *options, Problems *problems)
{
  g_auto (Import) import = import_make (options, problems);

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
  if (options->map != NULL && !import_load (import, options->map))
    return FALSE;
  if (options->map != NULL && maps->len == 0)
    {
      g_autofree char *name = file_display_name (options->map);

      problems_add (import->problems, 1, _ ("This file has no section “%s”"), "Map");
      problems_set_file (import->problems, import->problems->items->len - 1, name);
      return FALSE;
    }

  guint given = maps->len;

  if (!import_load (import, file))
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

  if (has_units ? setup_adopt_neutrals (scenario, rng, import->problems)
                : setup_populate (scenario, &import->options->style, SYMMETRY_NONE, rng,
                                  import->problems))
    return TRUE;
  if (!import->options->unfinished)
    return FALSE;
  if (!has_units)
    g_array_set_size (scenario_world (scenario)->units, 0);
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
    return setup_make_world (scenario, plan, &import->options->style, &rng, import->problems);
  return give_countries (import, scenario, units != NULL, &rng);
}

Scenario *
xconq_import (GFile *file, const ImportOptions *options, Problems *problems)
{
  g_auto (Import) import = import_make (options, problems);
  g_autoptr (Scenario) scenario = world_scenario_new ();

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
  if (!import_need_period (&import) ||
      !setup_check_period (interpreter_period (import.interpreter), problems))
    return NULL;
  setup_use_period (scenario, interpreter_period (import.interpreter));

  Section *globals = last_section (&import, PART_GLOBALS);

  if (!read_world (&import, scenario) ||
      (globals != NULL && !read_globals_section (scenario, globals)))
    return NULL;
  world_style_apply_to_sides (&options->style, scenario, problems);
  return g_steal_pointer (&scenario);
}
