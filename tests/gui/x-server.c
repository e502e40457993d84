#include "gui/x-server.h"

#include <glib.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "support/private-home.h"

void
x_server_die_with_parent (gpointer data G_GNUC_UNUSED)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

/* Newer file choosers warn if this is missing. */
static void
make_bookmarks (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("XDG_CONFIG_HOME"), "gtk-3.0", NULL);
  g_autofree char *bookmarks = g_build_filename (folder, "bookmarks", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (bookmarks, "", 0, NULL));
}

const char *
x_server_start (void)
{
  const char *const command[] = { "Xvfb",         "-displayfd", "1",   "-screen",  "0",
                                  "2880x1800x24", "-nolisten",  "tcp", "-noreset", NULL };
  g_autoptr (GError) error = NULL;
  char display[16] = ":";
  int output = -1;
  const char *home = private_home_make ();

  make_bookmarks ();
  g_spawn_async_with_pipes (NULL, (char **) command, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                G_SPAWN_STDERR_TO_DEV_NULL,
                            x_server_die_with_parent, NULL, NULL, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  for (gsize length = 1; strchr (display, '\n') == NULL; length++)
    g_assert_true (length < sizeof display - 1 && read (output, display + length, 1) == 1);
  close (output);

  g_setenv ("DISPLAY", g_strchomp (display), TRUE);
  g_setenv ("GDK_BACKEND", "x11", TRUE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GTK_A11Y", "none", TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  return home;
}

void
x_server_send (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_autoptr (GError) error = NULL;
  int status = 0;

  g_spawn_command_line_sync (command, NULL, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
}
