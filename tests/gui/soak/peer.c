#include "gui/soak/peer.h"

#include "gui/x-server.h"

static GSubprocess *
start (GSubprocessFlags output,
       const char *command,
       const char *subject,
       const char *option,
       const char *value)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (output | G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_set_child_setup (launcher, x_server_die_with_parent, NULL, NULL);
  return g_subprocess_launcher_spawn (
      launcher, NULL, g_test_get_filename (G_TEST_BUILT, "../src/cli/hexfront-cli", NULL), command,
      subject, option, value, NULL);
}

GSubprocess *
peer_serve (GFile *file, const char *players, GtkWindow *window)
{
  GSubprocess *peer = start (G_SUBPROCESS_FLAGS_STDOUT_PIPE, "serve", g_file_peek_path (file),
                             "--players", players);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (peer));
  g_autofree char *invitation = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

  g_assert_nonnull (invitation);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (lines), FALSE);
  inviting_join (window, invitation);
  inviting_session (window);
  return peer;
}

GSubprocess *
peer_join (GtkWindow *window)
{
  hf_session_set_player (inviting_session (window), 1, PLAYER_REMOTE);

  g_autofree char *invitation = inviting_copy ();

  return start (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, "join", invitation, "--player", "recruit");
}
