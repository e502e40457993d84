#include "gui/x-server.h"

#include <ftw.h>
#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

static char *home;

/* A test that aborts must not leave its server behind. */
static void
die_with_parent (gpointer data G_GNUC_UNUSED)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
make_home (void)
{
  static const char *const variables[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                           "XDG_CACHE_HOME", "XDG_RUNTIME_DIR" };

  home = g_dir_make_tmp ("hexfront-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *folder = g_build_filename (home, variables[i], NULL);

      g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
      g_setenv (variables[i], folder, TRUE);
    }

  /* Newer file choosers warn if this is missing. */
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

  make_home ();
  g_spawn_async_with_pipes (NULL, (char **) command, NULL,
                            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                G_SPAWN_STDERR_TO_DEV_NULL,
                            die_with_parent, NULL, NULL, NULL, &output, NULL, &error);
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

static int
remove_entry (const char *path,
              const struct stat *info G_GNUC_UNUSED,
              int kind G_GNUC_UNUSED,
              struct FTW *walk G_GNUC_UNUSED)
{
  return remove (path);
}

/* The server itself ends with this process, which may use its connection until then. */
void
x_server_stop (void)
{
  nftw (home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
  g_clear_pointer (&home, g_free);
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
