/* `exec:COMMAND`: another program plays, by the protocol of docs/outside-players.md. Its standard
 * input and output are one socket, which gives us time-outs and spares us SIGPIPE. */
#include "config.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <string.h>
#include <sys/socket.h>

#include "ai/cards/card-json.h"
#include "ai/strategy.h"

#define PROTOCOL 1
#define DEFAULT_TIMEOUT 30 /* seconds */
#define MAX_ANSWER 4096    /* bytes */
#define QUOTED_LENGTH 60
#define FAREWELL (G_TIME_SPAN_SECOND / 2)

typedef struct
{
  Player player;
  char *command;
  int timeout;
  GSubprocess *process;
  GSocket *socket;
  GString *received;
  gboolean introduced; /* it has been sent the scenario */
} Outsider;

G_GNUC_PRINTF (3, 4)
static gboolean
fail (const Outsider *self, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_set_error (error, PLAYER_ERROR, PLAYER_ERROR_FAILED, _ ("The outside player “%s” failed: %s"),
               self->command, cause);
  return FALSE;
}

static gboolean
start (Outsider *self, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) argv = NULL;
  int ends[2];

  if (!g_shell_parse_argv (self->command, NULL, &argv, &cause))
    return fail (self, error, "%s", cause->message);
  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return fail (self, error, "%s", g_strerror (errno));

  g_subprocess_launcher_take_stdin_fd (launcher, ends[1]);
  g_subprocess_launcher_take_stdout_fd (launcher, fcntl (ends[1], F_DUPFD_CLOEXEC, 0));
  self->socket = g_socket_new_from_fd (ends[0], &cause);
  if (self->socket != NULL)
    {
      g_socket_set_blocking (self->socket, FALSE);
      self->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &cause);
    }
  return self->process != NULL || fail (self, error, "%s", cause->message);
}

/* Its end of the socket has closed, so it is dead or of no more use. */
static gboolean
report_exit (Outsider *self, GError **error)
{
  for (gint64 end = g_get_monotonic_time () + FAREWELL;
       g_subprocess_get_identifier (self->process) != NULL; g_usleep (G_TIME_SPAN_MILLISECOND))
    if (g_get_monotonic_time () > end)
      return fail (self, error, _ ("it closed its output without answering."));

  g_subprocess_wait (self->process, NULL, NULL);
  if (g_subprocess_get_if_signaled (self->process))
    return fail (self, error, _ ("it crashed (%s)."),
                 g_strsignal (g_subprocess_get_term_sig (self->process)));
  return fail (self, error, _ ("it exited with status %d without answering."),
               g_subprocess_get_exit_status (self->process));
}

static gboolean
await (Outsider *self,
       GIOCondition condition,
       gint64 deadline,
       GCancellable *cancellable,
       GError **error)
{
  gint64 left = deadline - g_get_monotonic_time ();

  if (left > 0 && g_socket_condition_timed_wait (self->socket, condition, left, cancellable, NULL))
    return TRUE;
  return !g_cancellable_set_error_if_cancelled (cancellable, error) &&
         fail (self, error,
               g_dngettext (GETTEXT_PACKAGE, "it gave no answer within %d second.",
                            "it gave no answer within %d seconds.", self->timeout),
               self->timeout);
}

static gboolean
send_line (Outsider *self,
           const char *line,
           gint64 deadline,
           GCancellable *cancellable,
           GError **error)
{
  for (gsize left = strlen (line); left > 0;)
    {
      g_autoptr (GError) cause = NULL;

      if (!await (self, G_IO_OUT, deadline, cancellable, error))
        return FALSE;

      gssize sent = g_socket_send (self->socket, line, left, NULL, &cause);
      if (sent < 0 && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        return report_exit (self, error);
      line += MAX (sent, 0);
      left -= MAX (sent, 0);
    }
  return TRUE;
}

static char *
receive_line (Outsider *self, gint64 deadline, GCancellable *cancellable, GError **error)
{
  const char *end = NULL;

  while ((end = memchr (self->received->str, '\n', self->received->len)) == NULL &&
         self->received->len < MAX_ANSWER)
    {
      char buffer[MAX_ANSWER];

      if (!await (self, G_IO_IN, deadline, cancellable, error))
        return NULL;

      gssize n = g_socket_receive (self->socket, buffer, sizeof buffer, NULL, NULL);
      if (n <= 0)
        {
          report_exit (self, error);
          return NULL;
        }
      g_string_append_len (self->received, buffer, n);
    }

  gssize length = end != NULL ? end + 1 - self->received->str : (gssize) self->received->len;
  char *line = g_strstrip (g_utf8_make_valid (self->received->str, length));
  g_string_erase (self->received, 0, length);
  return line;
}

static char *
make_request (Outsider *self, const Question *question, const GArray *choices)
{
  g_autoptr (JsonObject) request = json_object_new ();

  json_object_set_int_member (request, "protocol", PROTOCOL);
  json_object_set_int_member (request, "seed", (guint32) question->seed);
  if (!self->introduced)
    json_object_set_object_member (request, "scenario",
                                   scenario_to_json (view_scenario (question->view)));
  self->introduced = TRUE;
  json_object_set_object_member (request, "view", view_to_json (question->view));

  JsonArray *array = object_add_array (request, "choices");
  for (guint i = 0; i < choices->len; i++)
    json_array_add_object_element (
        array, action_to_json (question->view, g_array_index (choices, Action, i)));

  g_autofree char *text = object_to_text (request);
  return g_strconcat (text, "\n", NULL);
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  Outsider *self = (Outsider *) player;
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
  guint64 index = 0;

  view_choices (question->view, UNIT_NONE, choices);

  g_autofree char *request = make_request (self, question, choices);
  gint64 deadline = g_get_monotonic_time () + self->timeout * G_TIME_SPAN_SECOND;
  g_autofree char *answer = send_line (self, request, deadline, question->cancellable, error)
                                ? receive_line (self, deadline, question->cancellable, error)
                                : NULL;
  if (answer == NULL)
    return FALSE;
  if (!g_ascii_string_to_unsigned (answer, 10, 0, choices->len - 1, &index, NULL))
    {
      g_autofree char *quoted =
          g_utf8_substring (answer, 0, MIN (QUOTED_LENGTH, g_utf8_strlen (answer, -1)));
      return fail (self, error, _ ("it answered “%s”, which is not a number from 0 to %u."), quoted,
                   choices->len - 1);
    }
  *action = g_array_index (choices, Action, index);
  return TRUE;
}

/* The end of its input tells it that the game is over, and it has a moment to leave by itself. */
static void
clear (Player *player)
{
  Outsider *self = (Outsider *) player;

  if (self->process != NULL)
    {
      g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
      g_socket_condition_timed_wait (self->socket, G_IO_IN, FAREWELL, NULL, NULL);
      g_subprocess_force_exit (self->process);
      g_subprocess_wait (self->process, NULL, NULL);
    }
  g_clear_object (&self->process);
  g_clear_object (&self->socket);
  g_string_free (self->received, TRUE);
  g_free (self->command);
}

Player *
outside_player_new (const char *command, GError **error)
{
  const char *setting = g_getenv ("HEXFRONT_EXEC_TIMEOUT");
  Outsider *self = g_new0 (Outsider, 1);
  g_autoptr (Player) player = &self->player;
  guint64 timeout = DEFAULT_TIMEOUT;

  self->player = (Player){ decide, clear };
  self->command = g_strdup (command);
  self->received = g_string_new (NULL);
  if (setting != NULL && !g_ascii_string_to_unsigned (setting, 10, 1, G_MAXINT, &timeout, error))
    {
      g_prefix_error (error, "HEXFRONT_EXEC_TIMEOUT: ");
      return NULL;
    }
  self->timeout = (int) timeout;
  return start (self, error) ? g_steal_pointer (&player) : NULL;
}
