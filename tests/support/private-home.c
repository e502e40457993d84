#include "support/private-home.h"

#include <ftw.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>

static char *home;

static int
remove_entry (const char *path,
              const struct stat *info G_GNUC_UNUSED,
              int kind G_GNUC_UNUSED,
              struct FTW *walk G_GNUC_UNUSED)
{
  return remove (path);
}

static void
remove_home (void)
{
  nftw (home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *
private_home_make (void)
{
  static const char *const variables[] = { "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                           "XDG_CACHE_HOME", "XDG_RUNTIME_DIR" };

  home = g_dir_make_tmp ("hexfront-test-XXXXXX", NULL);
  g_assert_nonnull (home);
  atexit (remove_home);
  g_setenv ("HOME", home, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      g_autofree char *folder = g_build_filename (home, variables[i], NULL);

      g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
      g_setenv (variables[i], folder, TRUE);
    }
  return home;
}
