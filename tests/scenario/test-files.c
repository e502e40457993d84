#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/scenario/files.h"

#define NOBODY 65534

typedef struct
{
  char *folder;
  char *path;
  GFile *file;
} Fixture;

static gboolean
write_text (GFile *file, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return file_replace (file, bytes, error);
}

/* The file holds @expected, and nothing was left lying beside it. */
static void
assert_holds (const Fixture *fixture, const char *expected)
{
  g_autofree char *text = NULL;
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);

  g_assert_true (g_file_get_contents (fixture->path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
  g_assert_nonnull (g_dir_read_name (folder));
  g_assert_null (g_dir_read_name (folder));
}

static void
set_up (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  /* Permissions do not bind root. */
  if (getuid () == 0)
    g_assert_cmpint (setresuid (NOBODY, NOBODY, 0), ==, 0);
  fixture->folder = g_mkdtemp (g_strdup ("/tmp/hexfront-files-XXXXXX"));
  fixture->path = g_build_filename (fixture->folder, "Saint-Barthélemy 戦.xml", NULL);
  fixture->file = g_file_new_for_path (fixture->path);
  g_assert_true (write_text (fixture->file, "old", NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_assert_cmpint (g_chmod (fixture->folder, 0700) + g_remove (fixture->path) +
                       g_rmdir (fixture->folder),
                   ==, 0);
  if (getuid () == NOBODY)
    g_assert_cmpint (setresuid (0, 0, 0), ==, 0);
  g_free (fixture->folder);
  g_free (fixture->path);
  g_object_unref (fixture->file);
}

static void
test_replace (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  static const int modes[] = { 0600, 0664, 0777 };
  mode_t usual = umask (022);

  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      GStatBuf info;

      g_chmod (fixture->path, modes[i]);
      g_assert_true (write_text (fixture->file, "new", NULL));
      assert_holds (fixture, "new");
      g_assert_cmpint (g_stat (fixture->path, &info), ==, 0);
      g_assert_cmpint (info.st_mode & 0777, ==, modes[i]);
    }
  umask (usual);
}

static void
test_read_only (Fixture *fixture, gconstpointer of_folder)
{
  g_autoptr (GError) error = NULL;

  g_chmod (of_folder != NULL ? fixture->folder : fixture->path, 0500);
  g_assert_false (write_text (fixture->file, "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_true (g_str_has_suffix (error->message, "戦.xml”: The file or its folder is read-only"));
  assert_holds (fixture, "old");
}

/* A limit on the size of files fails a write half way, as a full disk does. */
static void
test_write_fails (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *text = g_strnfill (100000, 'x');
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  getrlimit (RLIMIT_FSIZE, &usual);
  signal (SIGXFSZ, SIG_IGN);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, usual.rlim_max });
  gboolean written = write_text (fixture->file, text, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (written);
  g_assert_true (g_str_has_prefix (error->message, "Could not write “"));
  assert_holds (fixture, "old");
}

static void
assert_unreadable (const char *path, const char *cause)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (Problems) problems = problems_new (path);

  g_assert_null (file_read (file, problems));
  g_assert_cmpstr (g_array_index (problems->items, Problem, 0).message, ==, cause);
}

static void
test_unreadable (Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
  g_autofree char *missing = g_build_filename (fixture->folder, "missing", NULL);

  assert_unreadable (missing, "There is no such file");
  assert_unreadable (fixture->folder, "This is a folder, not a file");
  g_assert_cmpint (truncate (fixture->path, 1 << 30), ==, 0);
  assert_unreadable (fixture->path, "The file is larger than the limit of 24 MiB");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/files/replacing-keeps-permissions", Fixture, NULL, set_up, test_replace, tear_down);
  g_test_add ("/files/read-only-file-stays-whole", Fixture, NULL, set_up, test_read_only,
              tear_down);
  g_test_add ("/files/read-only-folder-leaves-the-file-whole", Fixture, "folder", set_up,
              test_read_only, tear_down);
  g_test_add ("/files/failed-write-leaves-the-file-whole", Fixture, NULL, set_up, test_write_fails,
              tear_down);
  g_test_add ("/files/unreadable-says-why", Fixture, NULL, set_up, test_unreadable, tear_down);
  return g_test_run ();
}
