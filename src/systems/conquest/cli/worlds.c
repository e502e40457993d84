/* period, words, import and generate. */
#include <stdio.h>

#include "core/scenario/files.h"
#include "core/scenario/scenario-xml.h"
#include "systems/conquest/cli/conquest-cli.h"
#include "systems/conquest/scenario/style-options.h"
#include "systems/conquest/scenario/words.h"
#include "systems/conquest/xconq/xconq.h"

#define SIDES_NOT_GIVEN G_MININT

/* The options that only these commands take. */
static struct
{
  char *get;
  char *period;
  char *map;
  char *library;
  char *size;
  int sides;
  gboolean uneven;
  StyleOptions style;
} own = { .sides = SIDES_NOT_GIVEN };

#define GET_OPTION                                                                                 \
  {                                                                                                \
    "get", 0, 0, G_OPTION_ARG_FILENAME, &own.get,                                                  \
        "Print one value; its indices follow as arguments", "WORD"                                 \
  }
#define PERIOD_OPTION                                                                              \
  {                                                                                                \
    "period", 0, 0, G_OPTION_ARG_FILENAME, &own.period,                                            \
        "A .per file, or standard, sea-and-air or ancient", "PERIOD"                               \
  }
#define MAP_OPTION                                                                                 \
  {                                                                                                \
    "map", 0, 0, G_OPTION_ARG_FILENAME, &own.map, "A .map file to put the units on", "FILE"        \
  }
#define LIBRARY_OPTION                                                                             \
  {                                                                                                \
    "library", 0, 0, G_OPTION_ARG_FILENAME, &own.library,                                          \
        "Where to look first for included files", "DIR"                                            \
  }
#define SIZE_OPTION                                                                                \
  {                                                                                                \
    "size", 0, 0, G_OPTION_ARG_FILENAME, &own.size, "Of a generated map (default: 60x30)", "WxH"   \
  }
#define SIDES_OPTION                                                                               \
  {                                                                                                \
    "sides", 0, 0, G_OPTION_ARG_INT, &own.sides, "How many sides, at least (default: 2)", "N"      \
  }
#define UNEVEN_OPTION                                                                              \
  {                                                                                                \
    "uneven", 0, 0, G_OPTION_ARG_NONE, &own.uneven, "Do not give the sides the same land", NULL    \
  }

static const GOptionEntry period_options[] = { GET_OPTION, LIBRARY_OPTION, G_OPTION_ENTRY_NULL };
static const GOptionEntry import_options[] = { PERIOD_OPTION,
                                               MAP_OPTION,
                                               LIBRARY_OPTION,
                                               SIZE_OPTION,
                                               SIDES_OPTION,
                                               UNEVEN_OPTION,
                                               STYLE_OPTIONS (own.style),
                                               G_OPTION_ENTRY_NULL };
static const GOptionEntry generate_options[] = { PERIOD_OPTION,      LIBRARY_OPTION,
                                                 SIZE_OPTION,        SIDES_OPTION,
                                                 UNEVEN_OPTION,      STYLE_OPTIONS (own.style),
                                                 G_OPTION_ENTRY_NULL };

/* Prints every problem, and adds each to @warnings unless that is NULL. FALSE if one is an error.
 */
static gboolean
tell_problems (const Problems *problems, JsonArray *warnings)
{
  for (guint i = 0; i < problems->items->len; i++)
    {
      g_autofree char *text =
          problems_describe (problems, &g_array_index (problems->items, Problem, i));

      fprintf (stderr, "%s\n", text);
      if (warnings != NULL)
        json_array_add_string_element (warnings, text);
    }
  return !problems_have_errors (problems);
}

static Problems *
problems_for (GFile *file)
{
  g_autofree char *name = file_display_name (file);

  return problems_new (name);
}

static GFile *
optional_file (const char *path)
{
  return path != NULL ? g_file_new_for_path (path) : NULL;
}

static gboolean
print_value (const Period *period, const Options *options, GError **error)
{
  const Word *word = word_find (own.get);
  char *const *given = options->arguments + 1;
  int indices[2] = { 0, 0 };

  if (word == NULL || word->kind > WORD_TEXT)
    return bad_usage (error, "\"%s\" is not a word that holds a value.", own.get);
  if ((int) g_strv_length (options->arguments) - 1 != word->n_indices)
    return bad_usage (error, "%s takes %d %s.", word->name, word->n_indices,
                      word->n_indices == 1 ? "index" : "indices");
  for (int i = 0; i < word->n_indices; i++)
    {
      indices[i] = period_find_type (period, word->axes[i], given[i]);
      if (indices[i] == TYPE_NONE)
        return bad_usage (error, "The period has no type \"%s\" for index %d of %s.", given[i],
                          i + 1, word->name);
    }
  if (word->kind != WORD_TEXT)
    printf ("%d\n", word_get (word, period, indices[0], indices[1]));
  else
    {
      g_autoptr (JsonNode) node =
          json_node_init_string (json_node_alloc (), word_get_text (word, period, indices[0]));
      g_autofree char *quoted = json_to_string (node, FALSE);

      puts (options->json ? quoted : json_node_get_string (node));
    }
  return TRUE;
}

static void
print_period (const Period *period, JsonArray *warnings, gboolean json)
{
  static const char *const members[] = { "unit_types", "resource_types", "terrain_types",
                                         "domains" };
  static const char *const headings[] = { "Units", "Resources", "Terrain", "Domains" };
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) text = g_string_new (period->name);

  json_object_set_string_member (object, "name", period->name);
  for (Axis axis = 0; axis < N_AXES; axis++)
    {
      JsonArray *names = object_add_array (object, members[axis]);

      if (period->counts[axis] > 0)
        g_string_append_printf (text, "\n\n%s:", headings[axis]);
      for (int i = 0; i < period->counts[axis]; i++)
        {
          const PeriodType *type = &period->types[axis][i];

          json_array_add_string_element (names, type->name);
          g_string_append_printf (text, "\n  %c %s%s%s", type->letter, type->name,
                                  type->help[0] != '\0' ? ": " : "", type->help);
        }
    }
  json_object_set_array_member (object, "warnings", json_array_ref (warnings));
  if (json)
    print_object (object);
  else
    puts (text->str);
}

static gboolean
run_period (const Options *options, GError **error)
{
  if (own.get == NULL && options->arguments[1] != NULL)
    return bad_usage (error, "Unexpected argument \"%s\".", options->arguments[1]);

  g_autoptr (GFile) file = xconq_resolve_period (options->arguments[0]);
  g_autoptr (GFile) library = optional_file (own.library);
  g_autoptr (Problems) problems = problems_for (file);
  g_autoptr (Period) period = xconq_read_period (file, library, problems);
  g_autoptr (JsonArray) warnings = json_array_new ();

  if (!tell_problems (problems, warnings))
    return FALSE;
  if (own.get != NULL)
    return print_value (period, options, error);
  print_period (period, warnings, options->json);
  return TRUE;
}

const Subcommand period_command = {
  .name = "period",
  .arguments = "FILE",
  .summary = "Read a conquest period, and list its types or print a value",
  .takes = TAKES_MORE_ARGUMENTS,
  .run = run_period,
  .own_options = period_options,
};

static gboolean
run_words (const Options *options G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
  g_autofree char *reference = words_reference ();

  fputs (reference, stdout);
  return TRUE;
}

const Subcommand words_command = {
  .name = "words",
  .arguments = "",
  .summary = "Print every word of the period language",
  .run = run_words,
};

static gboolean
read_plan (const Options *options, WorldPlan *plan, WorldStyle *style, GError **error)
{
  int width = 0;
  int height = 0;

  if (!options_read_size (own.size != NULL ? own.size : "60x30", &width, &height))
    return bad_usage (error, "--size must be a width and a height, such as 60x30.");
  if (own.sides != SIDES_NOT_GIVEN && (own.sides < WORLD_MIN_SIDES || own.sides > MAX_SIDES))
    return bad_usage (error, "--sides must be from %d to %d.", WORLD_MIN_SIDES, MAX_SIDES);
  if (own.uneven && own.style.even)
    return bad_usage (error, "Give --even or --uneven, not both.");
  *plan = (WorldPlan){ width, height, MAX (own.sides, 0), options->seed, own.uneven };

  g_autofree char *fault = style_options_read (&own.style, &plan->n_sides, style);

  return fault == NULL || bad_usage (error, "%s", fault);
}

/* @scenario is NULL if @problems has an error. */
static gboolean
write_world (const Scenario *scenario,
             Problems *problems,
             const GPtrArray *inputs,
             const Options *options,
             GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (guint i = 0; i < inputs->len; i++)
    if (!output_check (options->output, inputs->pdata[i], error))
      return FALSE;
  if (scenario != NULL)
    rules_validate (scenario, problems);
  if (!tell_problems (problems, object_add_array (object, "warnings")))
    return FALSE;

  g_autoptr (GBytes) bytes = scenario_format (scenario);

  if (!output_write (options->output, bytes, error))
    return FALSE;
  if (options->json)
    print_object (object);
  return TRUE;
}

static gboolean
run_import (const Options *options, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (options->arguments[0]);
  g_autoptr (GFile) period = own.period != NULL ? xconq_resolve_period (own.period) : NULL;
  g_autoptr (GFile) map = optional_file (own.map);
  g_autoptr (GFile) library = optional_file (own.library);
  g_autoptr (Problems) problems = problems_for (file);
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func (g_object_unref);
  ImportOptions wishes = { .period = period, .map = map, .library = library, .files_read = inputs };

  if (!read_plan (options, &wishes.plan, &wishes.style, error))
    return FALSE;

  g_autoptr (Scenario) scenario = xconq_import (file, &wishes, problems);

  return write_world (scenario, problems, inputs, options, error);
}

const Subcommand import_command = {
  .name = "import",
  .arguments = "FILE",
  .summary = "Turn an Xconq .per, .map or .scn file into a scenario",
  .takes = TAKES_NEW_SCENARIO,
  .run = run_import,
  .own_options = import_options,
};

static gboolean
run_generate (const Options *options, GError **error)
{
  g_autoptr (GFile) file =
      xconq_resolve_period (own.period != NULL ? own.period : bundled_periods[0]);
  g_autoptr (GFile) library = optional_file (own.library);
  g_autoptr (Problems) problems = problems_for (file);
  g_autoptr (GPtrArray) inputs = g_ptr_array_new_with_free_func (g_object_unref);
  WorldPlan plan = WORLD_PLAN_USUAL;
  WorldStyle style = { 0 };

  if (!read_plan (options, &plan, &style, error))
    return FALSE;

  g_autoptr (Period) period = xconq_import_period (
      file, &(ImportOptions){ .library = library, .files_read = inputs }, problems);
  g_autoptr (Scenario) scenario =
      period != NULL ? setup_generate_styled (period, plan, &style, problems) : NULL;

  return write_world (scenario, problems, inputs, options, error);
}

const Subcommand generate_command = {
  .name = "generate",
  .arguments = "",
  .rules = "conquest",
  .summary = "Make a random conquest world, or with --rules cards a battle",
  .takes = TAKES_NEW_SCENARIO | TAKES_RULES,
  .run = run_generate,
  .own_options = generate_options,
};
