#include "widgets/install-paths.h"

#include <glib.h>

char *
install_find_folder (const char *const *folders, const char *file)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = program != NULL ? g_path_get_dirname (program) : NULL;

  for (int i = 0; home != NULL && folders[i] != NULL; i++)
    {
      g_autofree char *folder = g_canonicalize_filename (folders[i], home);
      g_autofree char *path = g_build_filename (folder, file, NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&folder);
    }
  return NULL;
}
