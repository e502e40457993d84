#include "cli/run.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/wait.h>

static char *folder;

int
run_tests (void)
{
  folder = g_dir_make_tmp ("hexfront-cli-XXXXXX", NULL);
  g_assert_nonnull (folder);

  int status = g_test_run ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_remove (path);
    }
  g_rmdir (folder);
  g_free (folder);
  return status;
}

Run *
run_cli (const char *arguments)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "hexfront-cli", NULL));
  g_autofree char *line = g_strconcat (program, " ", arguments, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "XDG_DATA_HOME", folder, TRUE);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  Run *run = g_new0 (Run, 1);
  int status = 0;

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_spawn_sync (folder, argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
                &status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (status));
  run->status = WEXITSTATUS (status);
  return run;
}

Run *
run_ok (const char *arguments)
{
  Run *run = run_cli (arguments);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return run;
}

void
run_free (Run *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

void
assert_fails (const char *arguments, int status, const char *reason)
{
  g_autoptr (Run) run = run_cli (arguments);

  assert_contains (run->err, reason);
  g_assert_null (strstr (run->err, "Sanitizer"));
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->out, ==, "");
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” is not in: %s", part, text);
}

JsonObject *
parse_object (const char *text)
{
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  g_assert_nonnull (node);
  return json_node_dup_object (node);
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
link_file (const char *name, const char *target, int (*make) (const char *, const char *))
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *target_path = g_build_filename (folder, target, NULL);

  g_assert_no_errno (make (target_path, path));
}

char *
read_file (const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

gboolean
write_example (const char *name)
{
  g_autofree char *python = g_find_program_in_path ("python3");
  g_autofree char *example = NULL;

  if (python == NULL)
    {
      g_test_skip ("The example needs python3");
      return FALSE;
    }
  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", "docs", "examples", name, NULL),
                           &example, NULL, NULL));
  write_file (name, example);
  return TRUE;
}
