#include "config.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "cli/subcommands.h"

typedef enum
{
  STATUS_DONE,
  STATUS_BAD_INPUT,
  STATUS_BAD_USAGE,
} ExitStatus;

static void
print_help (FILE *stream)
{
  fputs ("Usage: hexfront-cli COMMAND [OPTION...]\n\nCommands:\n", stream);
  for (int i = 0; subcommands[i] != NULL; i++)
    if (i == 0 || !g_str_equal (subcommands[i]->name, subcommands[i - 1]->name))
      fprintf (stream, "  %-8s %-9s %s\n", subcommands[i]->name, subcommands[i]->arguments,
               subcommands[i]->summary);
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

  const Subcommand *command = options_find_command (subcommands, argv, error);

  return command != NULL && options_parse (&options, command, argv, error) &&
         command->run (&options, error);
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
