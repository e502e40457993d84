/* play-on SAVE LAST_TURN OUTPUT: opens a saved game, lets its computer players go on until it ends
 * or that turn is over, and saves it. For build-aux/check-release. */
#include <stdlib.h>

#include "host/save.h"

static gboolean
play_on (GFile *save, const char *turn, GFile *output, GError **error)
{
  g_autoptr (Match) match = save_load (save, PACE_BATCH, error);
  gint64 last_turn = 0;

  if (match == NULL || !g_ascii_string_to_signed (turn, 10, 0, G_MAXINT, &last_turn, error))
    return FALSE;
  while (match_status (match).side != SIDE_NONE && match_status (match).turn <= last_turn)
    if (!match_step (match, NULL, error))
      return FALSE;
  return save_write (match, output, error);
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    {
      g_printerr ("Usage: play-on SAVE LAST_TURN OUTPUT\n");
      return 2;
    }

  g_autoptr (GFile) save = g_file_new_for_commandline_arg (argv[1]);
  g_autoptr (GFile) output = g_file_new_for_commandline_arg (argv[3]);
  g_autoptr (GError) error = NULL;

  if (play_on (save, argv[2], output, &error))
    return EXIT_SUCCESS;
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
