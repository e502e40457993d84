#include "config.h"

#include "core/ai/program.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <signal.h>
#include <unistd.h>

/* In bytes. GDataInputStream has no such limit on a line. */
#define MAX_ANSWER 4096
#define FAREWELL (G_TIME_SPAN_SECOND / 2)

struct Program
{
  /* The program joins this shell's process group. When the shell's input ends, as it does however
   * Hexfront itself ends, the shell kills the group. */
  GSubprocess *reaper;
  GSubprocess *process;
  int input; /* our ends of its pipes, or -1 */
  int output;
  GString *unsent;
  GString *received;
  int owed; /* answers: more than one after a cancelled question */
};

G_GNUC_PRINTF (2, 3)
static gboolean
fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_IO_ERROR, G_IO_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
join_group (gpointer leader)
{
  setpgid (0, GPOINTER_TO_INT (leader));
}

static GSubprocess *
start_reaper (GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE |
                                 G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_set_child_setup (launcher, join_group, GINT_TO_POINTER (0), NULL);
  return g_subprocess_launcher_spawn (launcher, error, "/bin/sh", "-c",
                                      "read -r line; kill -s KILL 0", NULL);
}

static gboolean
spawn (Program *self, const char *const *argv, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  const char *leader = g_subprocess_get_identifier (self->reaper);
  int ends[2];

  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  g_subprocess_launcher_take_stdin_fd (launcher, ends[0]);
  self->input = ends[1];
  if (!g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return FALSE;
  g_subprocess_launcher_take_stdout_fd (launcher, ends[1]);
  self->output = ends[0];
  g_subprocess_launcher_set_child_setup (
      launcher, join_group,
      GINT_TO_POINTER (leader != NULL ? g_ascii_strtoll (leader, NULL, 10) : 0), NULL);
  self->process = g_subprocess_launcher_spawnv (launcher, argv, error);
  return self->process != NULL && g_unix_set_fd_nonblocking (self->input, TRUE, error);
}

Program *
program_start (const char *command, GError **error)
{
  g_auto (GStrv) argv = NULL;

  if (!g_shell_parse_argv (command, NULL, &argv, error))
    return NULL;

  Program *self = g_new (Program, 1);

  /* Writing to a program that has gone is then an error, and not our own end. */
  signal (SIGPIPE, SIG_IGN);
  *self =
      (Program){ start_reaper (error), NULL, -1, -1, g_string_new (NULL), g_string_new (NULL), 0 };
  if (self->reaper != NULL && spawn (self, (const char *const *) argv, error))
    return self;
  program_stop (self);
  return NULL;
}

/* It has closed a pipe, so it is dead or of no more use. */
static gboolean
report_exit (Program *self, GError **error)
{
  for (gint64 end = g_get_monotonic_time () + FAREWELL;
       g_subprocess_get_identifier (self->process) != NULL; g_usleep (G_TIME_SPAN_MILLISECOND))
    if (g_get_monotonic_time () > end)
      return fail (error, _ ("it closed its output without answering."));

  g_subprocess_wait (self->process, NULL, NULL);
  if (g_subprocess_get_if_signaled (self->process))
    return fail (error, _ ("it crashed (%s)."),
                 g_strsignal (g_subprocess_get_term_sig (self->process)));
  return fail (error, _ ("it exited with status %d without answering."),
               g_subprocess_get_exit_status (self->process));
}

/* FALSE once it is cancelled or past the @deadline. */
static gboolean
await (int pipe, GIOCondition condition, gint64 deadline, GCancellable *cancellable)
{
  GPollFD watched[2] = { { pipe, (gushort) condition, 0 } };
  gboolean cancels = g_cancellable_make_pollfd (cancellable, &watched[1]);

  for (gint64 left = deadline - g_get_monotonic_time ();
       left > 0 && watched[0].revents == 0 && !g_cancellable_is_cancelled (cancellable);
       left = deadline - g_get_monotonic_time ())
    g_poll (watched, cancels ? 2 : 1, (int) MIN (left / G_TIME_SPAN_MILLISECOND + 1, G_MAXINT));
  if (cancels)
    g_cancellable_release_fd (cancellable);
  return watched[0].revents != 0;
}

static gboolean
has_line (const Program *self)
{
  return self->received->len >= MAX_ANSWER ||
         memchr (self->received->str, '\n', self->received->len) != NULL;
}

static char *
take_line (Program *self)
{
  const char *end = memchr (self->received->str, '\n', self->received->len);
  gssize length = end != NULL ? end + 1 - self->received->str : (gssize) self->received->len;
  char *line = g_strstrip (g_utf8_make_valid (self->received->str, length));

  g_string_erase (self->received, 0, length);
  self->owed--;
  return line;
}

/* Drops the answers to cancelled questions. */
static gboolean
has_answer (Program *self)
{
  while (self->owed > 1 && has_line (self))
    g_free (take_line (self));
  return has_line (self);
}

char *
program_ask (Program *self,
             const char *line,
             int timeout,
             GCancellable *cancellable,
             GError **error)
{
  gint64 deadline = g_get_monotonic_time () + timeout * G_TIME_SPAN_SECOND;

  g_string_append_c (g_string_append (self->unsent, line), '\n');
  self->owed++;
  while (self->unsent->len > 0 || !has_answer (self))
    {
      gboolean sending = self->unsent->len > 0;
      char buffer[MAX_ANSWER];

      if (!await (sending ? self->input : self->output, sending ? G_IO_OUT : G_IO_IN, deadline,
                  cancellable))
        {
          if (!g_cancellable_set_error_if_cancelled (cancellable, error))
            fail (error,
                  g_dngettext (GETTEXT_PACKAGE, "it gave no answer within %d second.",
                               "it gave no answer within %d seconds.", timeout),
                  timeout);
          return NULL;
        }

      gssize count = sending ? write (self->input, self->unsent->str, self->unsent->len)
                             : read (self->output, buffer, sizeof buffer);

      if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        {
          report_exit (self, error);
          return NULL;
        }
      if (count > 0 && sending)
        g_string_erase (self->unsent, 0, count);
      else if (count > 0)
        g_string_append_len (self->received, buffer, count);
    }
  return take_line (self);
}

void
program_stop (Program *self)
{
  if (self->input >= 0)
    close (self->input);
  if (self->process != NULL)
    {
      await (self->output, G_IO_IN, g_get_monotonic_time () + FAREWELL, NULL);
      g_subprocess_force_exit (self->process);
      g_subprocess_wait (self->process, NULL, NULL);
    }
  if (self->reaper != NULL)
    {
      g_output_stream_close (g_subprocess_get_stdin_pipe (self->reaper), NULL, NULL);
      g_subprocess_wait (self->reaper, NULL, NULL);
    }
  if (self->output >= 0)
    close (self->output);
  g_clear_object (&self->process);
  g_clear_object (&self->reaper);
  g_string_free (self->unsent, TRUE);
  g_string_free (self->received, TRUE);
  g_free (self);
}
