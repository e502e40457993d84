#include "config.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "systems/cards/cli/card-cli.h"
#include "systems/conquest/cli/conquest-cli.h"

static const Subcommand commands[] = {
  { "list", "", "List the bundled scenarios and your own", 0, command_list },
  { "validate", "FILE...", "Report every problem in scenarios or saved games", 0,
    command_validate },
  { "info", "SCENARIO", "Show the map, the sides and the units", 0, command_info },
  { "format", "SCENARIO", "Print the canonical XML, as the editor saves it", 0, command_format },
  { "los", "SCENARIO", "Print the line of sight between every two hexes", TAKES_MODE, command_los },
  { "play", "SCENARIO", "Play one game and print its events", TAKES_GAME | TAKES_SAVE,
    command_play },
  { "replay", "SAVE", "Print the events of a saved game", 0, command_replay },
  { "match", "SCENARIO", "Play many games and count the wins", TAKES_GAME | TAKES_SERIES,
    command_match },
  { "render", "SCENARIO", "Draw the map as PNG, SVG or PDF", TAKES_OUTPUT, command_render },
  { "period", "FILE", "Read a conquest period, and list its types or print a value",
    TAKES_GET | TAKES_LIBRARY, command_period },
  { "words", "", "Print every word of the period language", 0, command_words },
  { "import", "FILE", "Turn an Xconq .per, .map or .scn file into a scenario",
    TAKES_WORLD | TAKES_MAP | TAKES_LIBRARY, command_import },
  { "generate", "", "Make a random conquest world", TAKES_WORLD | TAKES_LIBRARY, command_generate },
};

static void
print_help (FILE *stream)
{
  fputs ("Usage: hexfront-cli COMMAND [OPTION...]\n\nCommands:\n", stream);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-8s %-9s %s\n", commands[i].name, commands[i].arguments,
             commands[i].summary);
  fputs (
      "\nSCENARIO is a file, or the id of a listed scenario such as mortain.\n"
      "\"hexfront-cli COMMAND --help\" lists a command's options, and --version the version.\n"
      "\nExample:\n  hexfront-cli match mortain --players veteran,recruit --games 200 --seed 1 --swap\n",
      stream);
}

static gboolean
run (char **argv, GError **error)
{
  g_auto (Options) options = { 0 };

  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h") ||
      g_str_equal (argv[0], "help"))
    {
      print_help (stdout);
      return TRUE;
    }
  if (g_str_equal (argv[0], "--version"))
    {
      puts ("hexfront-cli " VERSION);
      return TRUE;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[0], commands[i].name))
      return options_parse (&options, &commands[i], argv, error) &&
             commands[i].run (&options, error);
  return bad_usage (error, "There is no command \"%s\".", argv[0]);
}

static gboolean
flush_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "Cannot write the output: %s",
               g_strerror (errno));
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  /* Only the character set: numbers and messages are the same everywhere. */
  setlocale (LC_CTYPE, "");
  if (argc < 2)
    {
      print_help (stderr);
      return STATUS_BAD_USAGE;
    }
  if (run (argv + 1, &error) && flush_output (&error))
    return STATUS_DONE;

  fflush (stdout);
  if (error != NULL)
    fprintf (stderr, "hexfront-cli: %s\n", error->message);
  if (error == NULL || error->domain != G_OPTION_ERROR)
    return STATUS_BAD_INPUT;
  fputs ("Try \"hexfront-cli --help\".\n", stderr);
  return STATUS_BAD_USAGE;
}
