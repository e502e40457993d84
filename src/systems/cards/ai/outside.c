/* `exec:COMMAND`: another program plays, by the protocol of docs/outside-players.md. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/ai/program.h"
#include "systems/cards/ai/card-json.h"
#include "systems/cards/ai/card-players.h"

#define PROTOCOL 1
#define DEFAULT_TIMEOUT 30 /* seconds */
#define QUOTED_LENGTH 60

typedef struct
{
  Player player;
  char *command;
  int timeout;
  Program *program;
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
        array, action_to_json (question->view, g_array_index (choices, CardAction, i)));

  return object_to_text (request);
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  Outsider *self = (Outsider *) player;
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (CardAction));
  guint64 index = 0;

  card_view_choices (question->view, UNIT_NONE, choices);

  g_autofree char *request = make_request (self, question, choices);
  g_autoptr (GError) cause = NULL;
  g_autofree char *answer =
      program_ask (self->program, request, self->timeout, question->cancellable, &cause);

  if (answer == NULL)
    return !g_cancellable_set_error_if_cancelled (question->cancellable, error) &&
           fail (self, error, "%s", cause->message);
  if (!g_ascii_string_to_unsigned (answer, 10, 0, choices->len - 1, &index, NULL))
    {
      g_autofree char *quoted =
          g_utf8_substring (answer, 0, MIN (QUOTED_LENGTH, g_utf8_strlen (answer, -1)));
      return fail (self, error, _ ("it answered “%s”, which is not a number from 0 to %u."), quoted,
                   choices->len - 1);
    }
  *action = action_from_card (g_array_index (choices, CardAction, index));
  return TRUE;
}

static void
clear (Player *player)
{
  Outsider *self = (Outsider *) player;

  g_clear_pointer (&self->program, program_stop);
  g_free (self->command);
}

Player *
outside_player_new (const char *command, GError **error)
{
  const char *setting = g_getenv ("HEXFRONT_EXEC_TIMEOUT");
  Outsider *self = g_new0 (Outsider, 1);
  g_autoptr (Player) player = &self->player;
  g_autoptr (GError) cause = NULL;
  guint64 timeout = DEFAULT_TIMEOUT;

  self->player = (Player){ decide, clear };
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
