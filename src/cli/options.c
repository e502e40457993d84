#include "cli/cli.h"
#include "core/scenario/library.h"
#include "systems/conquest/scenario/world.h"

#define MAX_JOBS 256
#define DEFAULT_GAMES 100

gboolean
bad_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* Text is taken as file names are, byte for byte, so that it works in any locale. */
static void
add_entries (GOptionContext *context, Takes takes, Options *options, char **seed)
{
  const struct
  {
    Takes takes;
    GOptionEntry entry;
  } all[] = {
    { TAKES_GAME,
      { "players", 0, 0, G_OPTION_ARG_FILENAME, &options->players,
        "One for each side, or one for all: random, recruit, veteran, general, general:PLAYOUTS, exec:COMMAND",
        "A,B" } },
    { TAKES_GAME,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed, "Decides the cards and every tie (default: 1)",
        "N" } },
    { TAKES_GAME,
      { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->settings,
        "Change a variant: los, road-limit, stack-entry, vacant-cover, fog", "KEY=VALUE" } },
    { TAKES_GAME,
      { "turns", 0, 0, G_OPTION_ARG_INT, &options->turns, "Stop after this many turns", "N" } },
    { TAKES_SAVE,
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &options->save,
        "Save the game where it stops; - prints it in place of the events", "FILE" } },
    { TAKES_SERIES,
      { "games", 0, 0, G_OPTION_ARG_INT, &options->games, "How many games in all (default: 100)",
        "N" } },
    { TAKES_SERIES,
      { "swap", 0, 0, G_OPTION_ARG_NONE, &options->swap, "Play each seed from both sides", NULL } },
    { TAKES_SERIES,
      { "jobs", 0, 0, G_OPTION_ARG_INT, &options->jobs, "How many games at a time (default: 1)",
        "N" } },
    { TAKES_MODE,
      { "mode", 0, 0, G_OPTION_ARG_FILENAME, &options->mode,
        "standard, either or both (default: the scenario's)", "MODE" } },
    { TAKES_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
        "The picture to write: .png, .svg or .pdf; - prints a PNG", "FILE" } },
    { TAKES_GET,
      { "get", 0, 0, G_OPTION_ARG_FILENAME, &options->get,
        "Print one value; its indices follow as arguments", "WORD" } },
    { TAKES_WORLD,
      { "period", 0, 0, G_OPTION_ARG_FILENAME, &options->period,
        "A .per file, or standard, sea-and-air or ancient", "PERIOD" } },
    { TAKES_MAP,
      { "map", 0, 0, G_OPTION_ARG_FILENAME, &options->map, "A .map file to put the units on",
        "FILE" } },
    { TAKES_LIBRARY,
      { "library", 0, 0, G_OPTION_ARG_FILENAME, &options->library,
        "Where to look first for included files", "DIR" } },
    { TAKES_WORLD,
      { "size", 0, 0, G_OPTION_ARG_FILENAME, &options->size, "Of a generated map (default: 60x30)",
        "WxH" } },
    { TAKES_WORLD,
      { "sides", 0, 0, G_OPTION_ARG_INT, &options->sides, "How many sides, at least (default: 2)",
        "N" } },
    { TAKES_WORLD,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed, "Decides all that is generated (default: 1)",
        "N" } },
    { TAKES_WORLD,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
        "The scenario to write; - prints it", "FILE" } },
    { 0, { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, "Print JSON", NULL } },
    { 0,
      { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments, NULL, NULL } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if ((all[i].takes & takes) == all[i].takes)
      g_option_context_add_main_entries (
          context, (const GOptionEntry[]){ all[i].entry, G_OPTION_ENTRY_NULL }, NULL);
}

static gboolean
check (const Options *options, const Subcommand *command, GError **error)
{
  guint given = options->arguments != NULL ? g_strv_length (options->arguments) : 0;
  guint wanted = command->arguments[0] != '\0';

  if (given < wanted)
    return bad_usage (error, "%s needs %s.", command->name, command->arguments);
  if (given > wanted && !(command->takes & TAKES_GET) &&
      !g_str_has_suffix (command->arguments, "..."))
    return bad_usage (error, "Unexpected argument \"%s\".", options->arguments[wanted]);
  if ((command->takes & TAKES_GAME) && options->players == NULL)
    return bad_usage (error, "%s needs --players.", command->name);
  if ((command->takes & (TAKES_OUTPUT | TAKES_WORLD)) && options->output == NULL)
    return bad_usage (error, "%s needs -o FILE.", command->name);
  if (options->json && (command->takes & TAKES_WORLD) && output_is_standard (options->output))
    return bad_usage (error, "--json and -o - would both write to standard output.");
  if (options->turns < 1 || options->games < 1)
    return bad_usage (error, "%s must be at least 1.", options->turns < 1 ? "--turns" : "--games");
  return (options->jobs >= 1 && options->jobs <= MAX_JOBS) ||
         bad_usage (error, "--jobs must be from 1 to %d.", MAX_JOBS);
}

gboolean
options_parse (Options *options, const Subcommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_autofree char *program = g_strconcat ("hexfront-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autofree char *seed = NULL;

  *options = (Options){
    .seed = 1, .turns = G_MAXINT, .games = DEFAULT_GAMES, .jobs = 1, .sides = WORLD_MIN_SIDES
  };
  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary);
  add_entries (context, command->takes, options, &seed);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;
  if (seed != NULL && !g_ascii_string_to_unsigned (seed, 10, 0, G_MAXUINT64, &options->seed, NULL))
    return bad_usage (error, "--seed must be a whole number from 0 to %" G_GUINT64_FORMAT ".",
                      G_MAXUINT64);
  return check (options, command, error);
}

void
options_clear (Options *options)
{
  g_strfreev (options->arguments);
  g_strfreev (options->settings);
  g_free (options->players);
  g_free (options->save);
  g_free (options->mode);
  g_free (options->output);
  g_free (options->get);
  g_free (options->period);
  g_free (options->map);
  g_free (options->library);
  g_free (options->size);
}

static gboolean
set_variant (Scenario *scenario, const char *assignment, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (scenario->rules == RULES_CONQUEST && !g_str_has_prefix (assignment, "fog="))
    return bad_usage (error, "The only variant of the conquest rules is fog.");
  return variants_assign (scenario->variants, assignment, &cause) ||
         bad_usage (error, "%s", cause->message);
}

Scenario *
options_scenario (const Options *options, GError **error)
{
  g_autoptr (GFile) file = library_resolve (options->arguments[0]);
  gboolean spared =
      output_check (options->output, file, error) && output_check (options->save, file, error);
  g_autoptr (Scenario) scenario = spared ? library_load (file, error) : NULL;
  g_autofree char *mode = options->mode != NULL ? g_strconcat ("los=", options->mode, NULL) : NULL;

  if (scenario == NULL || (mode != NULL && !set_variant (scenario, mode, error)))
    return NULL;
  for (int i = 0; options->settings != NULL && options->settings[i] != NULL; i++)
    if (!set_variant (scenario, options->settings[i], error))
      return NULL;
  return g_steal_pointer (&scenario);
}

/* At the commas, but not those within the quotes of an outside program's command. */
static GPtrArray *
split_players (const char *text)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *start = text;
  char quote = '\0';

  for (const char *c = text;; c++)
    {
      if (*c == '\0' || (*c == ',' && quote == '\0'))
        {
          g_ptr_array_add (names, g_utf8_make_valid (start, c - start));
          start = c + 1;
        }
      if (*c == '\0')
        return names;
      if (*c == quote)
        quote = '\0';
      else if (quote == '\0' && (*c == '\'' || *c == '"'))
        quote = *c;
    }
}

/* Outside programs are not started just to check their names. */
static gboolean
check_player (const char *name, const Scenario *scenario, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!player_is_outside (name) || !player_can_be_outside (scenario->rules))
    player_free (player_new (name, scenario, PACE_BATCH, &cause));
  return cause == NULL || bad_usage (error, "%s", cause->message);
}

GStrv
options_players (const Options *options, const Scenario *scenario, GError **error)
{
  g_autoptr (GPtrArray) names = split_players (options->players);
  guint n_sides = scenario->sides->len;
  g_auto (GStrv) players = g_new0 (char *, n_sides + 1);

  if (names->len != 1 && names->len != n_sides)
    {
      bad_usage (error, "--players needs one name, or one for each of the %u sides.", n_sides);
      return NULL;
    }
  for (guint side = 0; side < n_sides; side++)
    {
      players[side] = g_strdup (names->pdata[side % names->len]);
      if (!check_player (players[side], scenario, error))
        return NULL;
    }
  return g_steal_pointer (&players);
}
