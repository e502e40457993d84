#include "net/child.h"

#include <signal.h>
#include <sys/prctl.h>

#include "core/scenario/files.h"
#include "core/scenario/scenario-xml.h"

GFile *
home_file (const char *name)
{
  return g_file_new_build_filename (g_get_home_dir (), name, NULL);
}

void
write_scenario (GameMaker make, const char *name)
{
  g_autoptr (Match) match = make ("person,person", 1);
  g_autoptr (GBytes) bytes = scenario_format (match_scenario (match));
  g_autoptr (GFile) file = home_file (name);

  g_assert_true (file_replace (file, bytes, NULL));
}

static void
die_with_parent (gpointer data G_GNUC_UNUSED)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
}

static void
on_ended (GObject *process G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED, gpointer data)
{
  ((Child *) data)->ended = TRUE;
}

static GFile *
new_log (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return home_file (name);
}

Child *
child_start (const char *format, ...)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = g_shell_quote (CLI);
  g_autoptr (GString) line = g_string_append_c (g_string_new (program), ' ');
  g_auto (GStrv) argv = NULL;
  Child *self = g_memdup2 (&(Child){ .out = new_log (), .err = new_log () }, sizeof (Child));
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (line, format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (line->str, NULL, &argv, NULL));
  g_subprocess_launcher_set_cwd (launcher, g_get_home_dir ());
  g_subprocess_launcher_set_stdout_file_path (launcher, g_file_peek_path (self->out));
  g_subprocess_launcher_set_stderr_file_path (launcher, g_file_peek_path (self->err));
  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, NULL, NULL);
  self->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_nonnull (self->process);
  g_subprocess_wait_async (self->process, NULL, on_ended, self);
  return self;
}

void
child_free (Child *self)
{
  g_subprocess_force_exit (self->process);
  WAIT_UNTIL (self->ended);
  g_object_unref (self->process);
  g_object_unref (self->out);
  g_object_unref (self->err);
  g_free (self);
}

char *
child_output (const Child *self)
{
  return read_text (self->out);
}

static char *
find_link (const Child *self, int nth)
{
  g_autofree char *text = child_output (self);
  g_auto (GStrv) parts = g_regex_split_simple ("(hexfront://[^\"\\n]+)[\"\\n]", text, 0, 0);

  if ((int) g_strv_length (parts) > 2 * nth + 1)
    return g_strdup (parts[2 * nth + 1]);
  if (self->ended)
    g_error ("It has ended with no invitation: %s", read_text (self->err));
  return NULL;
}

char *
child_link (Child *self, int nth)
{
  char *link = NULL;

  WAIT_UNTIL ((link = find_link (self, nth)) != NULL);
  return link;
}

Invitation
child_invitation (Child *self, int nth)
{
  g_autofree char *link = child_link (self, nth);
  Invitation invitation;

  g_assert_true (invitation_parse (&invitation, link, NULL));
  return invitation;
}

char *
child_succeeds (Child *self)
{
  WAIT_UNTIL (self->ended);

  g_autofree char *complaint = read_text (self->err);

  g_assert_cmpstr (complaint, ==, "");
  g_assert_true (g_subprocess_get_successful (self->process));
  return child_output (self);
}

void
child_fails (Child *self, int status, const char *reason)
{
  WAIT_UNTIL (self->ended);

  g_autofree char *complaint = read_text (self->err);

  assert_has (complaint, reason);
  g_assert_null (strstr (complaint, "Sanitizer"));
  g_assert_true (g_subprocess_get_if_exited (self->process));
  g_assert_cmpint (g_subprocess_get_exit_status (self->process), ==, status);
}
