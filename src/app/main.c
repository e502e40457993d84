#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <malloc.h>

#include "app/application.h"
#include "widgets/install-paths.h"

int
main (int argc, char **argv)
{
  /* An installation under any prefix, then the build tree. */
  static const char *const folders[] = { "../share/locale", "../../po", NULL };
  g_autofree char *catalogues = install_find_folder (folders, ".");

#ifdef M_MMAP_THRESHOLD
  /* Left to itself, glibc raises this past the size of a map tile, and keeps the memory of freed
   * ones. */
  mallopt (M_MMAP_THRESHOLD, 128 * 1024);
#endif
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues != NULL ? catalogues : LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  g_autoptr (HfApplication) application = hf_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
