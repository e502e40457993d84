#include "cli/run.h"

#include <string.h>
#include <sys/wait.h>

static const char *
home (void)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_home_dir (), 0700), ==, 0);
  return g_get_home_dir ();
}

Run *
run_cli (const char *arguments)
{
  g_autofree char *program =
      g_shell_quote (g_test_get_filename (G_TEST_BUILT, "..", "src", "cli", "hexfront-cli", NULL));
  g_autofree char *line = g_strconcat (program, " ", arguments, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "XDG_DATA_HOME", home (), TRUE);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  Run *run = g_new0 (Run, 1);
  int status = 0;

  environment = g_environ_setenv (environment, "XDG_CACHE_HOME", home (), TRUE);
  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_spawn_sync (home (), argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &run->out, &run->err,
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
  g_autofree char *path = g_build_filename (home (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

char *
read_file (const char *name)
{
  g_autofree char *path = g_build_filename (home (), name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}
