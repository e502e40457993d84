#include "commands/commands.h"
#include "core/scenario/library.h"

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

/* Names the variants of every system, each once. */
static char *
describe_set (void)
{
  g_autoptr (GPtrArray) named = g_ptr_array_new ();
  GString *text = g_string_new ("Change a variant:");

  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    for (const VariantInfo *const *info = rules_variants (rules); *info != NULL; info++)
      if (!g_ptr_array_find (named, *info, NULL))
        {
          g_string_append_printf (text, "%s %s", named->len > 0 ? "," : "", (*info)->key);
          g_ptr_array_add (named, (gpointer) *info);
        }
  return g_string_free (text, FALSE);
}

static char *
describe_rules (const Subcommand *command)
{
  GString *text = g_string_new ("One of");

  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    g_string_append_printf (text, "%s %s", rules > 0 ? "," : "", rules_word (rules));
  if (command->rules != NULL)
    g_string_append_printf (text, "; the options here are those of %s", command->rules);
  return g_string_free (text, FALSE);
}

/* Text is taken as file names are, byte for byte, so that it works in any locale. */
static void
add_entries (GOptionContext *context,
             const Subcommand *command,
             Options *options,
             char **seed,
             const char *set_help,
             const char *rules_help)
{
  const struct
  {
    Takes takes;
    GOptionEntry entry;
  } all[] = {
    { TAKES_GAME | TAKES_GUESTS,
      { "players", 0, 0, G_OPTION_ARG_FILENAME, &options->players,
        "One for each side, or one for all: remote, or any player that play takes", "A,B" } },
    { TAKES_GAME | TAKES_GUESTS,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed,
        "Decides the cards and every tie (default: a secret)", "N" } },
    { TAKES_SEAT,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed, "Decides the player's ties (default: 1)",
        "N" } },
    { TAKES_GAME,
      { "players", 0, 0, G_OPTION_ARG_FILENAME, &options->players,
        "One for each side, or one for all: random, recruit, veteran, general, general:PLAYOUTS, exec:COMMAND",
        "A,B" } },
    { TAKES_GAME,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed, "Decides the cards and every tie (default: 1)",
        "N" } },
    { TAKES_GAME,
      { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->settings, set_help, "KEY=VALUE" } },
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
    { TAKES_PICTURE,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
        "The picture to write: .png, .svg or .pdf; - prints a PNG", "FILE" } },
    { TAKES_NEW_SCENARIO,
      { "seed", 0, 0, G_OPTION_ARG_FILENAME, seed, "Decides all that is generated (default: 1)",
        "N" } },
    { TAKES_NEW_SCENARIO,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &options->output,
        "The scenario to write; - prints it", "FILE" } },
    { TAKES_RULES, { "rules", 0, 0, G_OPTION_ARG_FILENAME, &options->rules, rules_help, "RULES" } },
    { 0, { "json", 0, 0, G_OPTION_ARG_NONE, &options->json, "Print JSON", NULL } },
    { 0,
      { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->arguments, NULL, NULL } },
  };

  /* Of two with one name, the first counts. */
  g_autoptr (GHashTable) added = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if ((all[i].takes & command->takes) == all[i].takes &&
        g_hash_table_add (added, (gpointer) all[i].entry.long_name))
      g_option_context_add_main_entries (
          context, (const GOptionEntry[]){ all[i].entry, G_OPTION_ENTRY_NULL }, NULL);
}

static gboolean
check (const Options *options, const Subcommand *command, GError **error)
{
  guint given = options->arguments != NULL ? g_strv_length (options->arguments) : 0;
  guint wanted = command->arguments[0] != '\0';
  gboolean resumes = (command->takes & TAKES_GUESTS) && given == 0;

  if (given < wanted && !resumes)
    return bad_usage (error, "%s needs %s.", command->name, command->arguments);
  if (given > wanted && !(command->takes & TAKES_MORE_ARGUMENTS) &&
      !g_str_has_suffix (command->arguments, "..."))
    return bad_usage (error, "Unexpected argument \"%s\".", options->arguments[wanted]);
  if ((command->takes & TAKES_GAME) && options->players == NULL && !resumes)
    return bad_usage (error, "%s needs --players.", command->name);
  if ((command->takes & (TAKES_PICTURE | TAKES_NEW_SCENARIO)) && options->output == NULL)
    return bad_usage (error, "%s needs -o FILE.", command->name);
  if (options->json && (command->takes & TAKES_NEW_SCENARIO) &&
      output_is_standard (options->output))
    return bad_usage (error, "--json and -o - would both write to standard output.");
  if (options->turns < 1 || options->games < 1)
    return bad_usage (error, "%s must be at least 1.", options->turns < 1 ? "--turns" : "--games");
  return (options->jobs >= 1 && options->jobs <= MAX_JOBS) ||
         bad_usage (error, "--jobs must be from 1 to %d.", MAX_JOBS);
}

/* The value of --rules, or NULL. Any fault in @argv is left for options_parse() to find. */
static char *
peek_rules (char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  char *rules = NULL;
  const GOptionEntry entries[] = { { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules, NULL, NULL },
                                   G_OPTION_ENTRY_NULL };

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse_strv (context, &words, NULL);
  return rules;
}

const Subcommand *
options_find_command (const Subcommand *const *commands, char **argv, GError **error)
{
  g_autofree char *rules = peek_rules (argv);
  gboolean is_known = FALSE;

  for (; *commands != NULL; commands++)
    {
      if (!g_str_equal (argv[0], (*commands)->name))
        continue;
      if (rules == NULL || (*commands)->rules == NULL || g_str_equal (rules, (*commands)->rules))
        return *commands;
      is_known = TRUE;
    }
  if (is_known)
    bad_usage (error, "There are no rules called \"%s\".", rules);
  else
    bad_usage (error, "There is no command \"%s\".", argv[0]);
  return NULL;
}

gboolean
options_parse (Options *options, const Subcommand *command, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_autofree char *program = g_strconcat ("hexfront-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autofree char *set_help = describe_set ();
  g_autofree char *rules_help = describe_rules (command);
  g_autofree char *seed = NULL;

  *options = (Options){
    .takes = command->takes, .seed = 1, .turns = G_MAXINT, .games = DEFAULT_GAMES, .jobs = 1
  };
  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary);
  if (command->own_options != NULL)
    g_option_context_add_main_entries (context, command->own_options, NULL);
  add_entries (context, command, options, &seed, set_help, rules_help);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;
  options->has_seed = seed != NULL;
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
  g_free (options->output);
  g_free (options->rules);
}

gboolean
options_read_size (const char *text, int *width, int *height)
{
  g_auto (GStrv) spans = g_strsplit_set (text, "xX", -1);
  guint64 numbers[2] = { 0, 0 };

  if (g_strv_length (spans) != 2 ||
      !g_ascii_string_to_unsigned (spans[0], 10, 0, G_MAXINT, &numbers[0], NULL) ||
      !g_ascii_string_to_unsigned (spans[1], 10, 0, G_MAXINT, &numbers[1], NULL))
    return FALSE;
  *width = (int) numbers[0];
  *height = (int) numbers[1];
  return TRUE;
}

gboolean
options_set_variant (Scenario *scenario, const char *assignment, GError **error)
{
  g_autoptr (GError) cause = NULL;
  const VariantInfo *const *variants = rules_variants (scenario->rules);
  g_autofree char *only =
      variants[0] != NULL && variants[1] == NULL ? g_strconcat (variants[0]->key, "=", NULL) : NULL;

  if (only != NULL && !g_str_has_prefix (assignment, only))
    return bad_usage (error, "The only variant of the %s rules is %s.",
                      rules_word (scenario->rules), variants[0]->key);
  return scenario_set_variant (scenario, assignment, &cause) ||
         bad_usage (error, "%s", cause->message);
}

gboolean
options_set_variants (const Options *options, Scenario *scenario, GError **error)
{
  for (int i = 0; options->settings != NULL && options->settings[i] != NULL; i++)
    if (!options_set_variant (scenario, options->settings[i], error))
      return FALSE;
  return TRUE;
}

Scenario *
options_scenario (const Options *options, GError **error)
{
  g_autoptr (GFile) file = library_resolve (options->arguments[0]);
  gboolean spared =
      output_check (options->output, file, error) && output_check (options->save, file, error);
  g_autoptr (Scenario) scenario = spared ? library_load (file, error) : NULL;

  return scenario != NULL && options_set_variants (options, scenario, error)
             ? g_steal_pointer (&scenario)
             : NULL;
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
      if ((options->takes & TAKES_GUESTS) && g_str_equal (players[side], PLAYER_REMOTE))
        continue;
      if (!check_player (players[side], scenario, error))
        return NULL;
    }
  return g_steal_pointer (&players);
}
