#include "config.h"

#include "core/ai/outsider.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_TIMEOUT 30 /* seconds */
/* How much of a bad answer is quoted, in characters. */
#define QUOTED_NUMBER 60
#define QUOTED_ORDER 200

/* @format continues "The outside player failed: ". */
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

static char *
shorten (const char *text, glong length)
{
  return g_utf8_substring (text, 0, MIN (length, g_utf8_strlen (text, -1)));
}

gboolean
outsider_refuse (const Outsider *self, const char *answer, const char *reason, GError **error)
{
  g_autofree char *quoted = shorten (answer, QUOTED_ORDER);

  /* Translators: the second %s is a sentence that says what is wrong with the answer. */
  return fail (self, error, _ ("it answered “%s”. %s"), quoted, reason);
}

Player *
outsider_new (gsize size, Player methods, const char *command, GError **error)
{
  const char *setting = g_getenv ("HEXFRONT_EXEC_TIMEOUT");
  Outsider *self = g_malloc0 (size);
  g_autoptr (Player) player = &self->player;
  g_autoptr (GError) cause = NULL;
  guint64 timeout = DEFAULT_TIMEOUT;

  self->player = methods;
  self->command = g_strdup (command);
  if (setting != NULL && !g_ascii_string_to_unsigned (setting, 10, 1, G_MAXINT, &timeout, error))
    {
      g_prefix_error (error, "HEXFRONT_EXEC_TIMEOUT: ");
      return NULL;
    }
  self->timeout = (int) timeout;
  self->program = program_start (command, &cause);
  if (self->program != NULL)
    return g_steal_pointer (&player);
  fail (self, error, "%s", cause->message);
  return NULL;
}

void
outsider_clear (Player *player)
{
  Outsider *self = (Outsider *) player;

  g_clear_pointer (&self->program, program_stop);
  g_free (self->command);
}

JsonObject *
outsider_begin_request (Outsider *self,
                        const Question *question,
                        int protocol,
                        JsonObject *(*describe) (const Scenario *scenario))
{
  JsonObject *request = json_object_new ();

  json_object_set_int_member (request, "protocol", protocol);
  json_object_set_int_member (request, "seed", (guint32) question->seed);
  if (!self->introduced)
    json_object_set_object_member (request, "scenario", describe (view_scenario (question->view)));
  self->introduced = TRUE;
  return request;
}

char *
outsider_ask (Outsider *self, const Question *question, JsonObject *request, GError **error)
{
  g_autofree char *line = object_to_text (request);
  g_autoptr (GError) cause = NULL;
  char *answer = program_ask (self->program, line, self->timeout, question->cancellable, &cause);

  if (answer == NULL && !g_cancellable_set_error_if_cancelled (question->cancellable, error))
    fail (self, error, "%s", cause->message);
  return answer;
}

gboolean
outsider_read_choice (const Outsider *self,
                      const char *answer,
                      guint n_choices,
                      guint *index,
                      GError **error)
{
  guint64 number = 0;

  if (g_ascii_string_to_unsigned (answer, 10, 0, n_choices - 1, &number, NULL))
    {
      *index = (guint) number;
      return TRUE;
    }

  g_autofree char *quoted = shorten (answer, QUOTED_NUMBER);

  return fail (self, error, _ ("it answered “%s”, which is not a number from 0 to %u."), quoted,
               n_choices - 1);
}
