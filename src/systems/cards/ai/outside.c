/* `exec:COMMAND`: another program plays, by the protocol of docs/outside-players.md. */
#include "core/ai/outsider.h"
#include "systems/cards/ai/card-json.h"
#include "systems/cards/ai/card-players.h"

#define PROTOCOL 1

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  Outsider *self = (Outsider *) player;
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (CardAction));
  g_autoptr (JsonObject) request =
      outsider_begin_request (self, question, PROTOCOL, scenario_to_json);
  guint index = 0;

  card_view_choices (question->view, UNIT_NONE, choices);
  json_object_set_object_member (request, "view", view_to_json (question->view));

  JsonArray *array = object_add_array (request, "choices");
  for (guint i = 0; i < choices->len; i++)
    json_array_add_object_element (
        array, action_to_json (question->view, g_array_index (choices, CardAction, i)));

  g_autofree char *answer = outsider_ask (self, question, request, error);

  if (answer == NULL || !outsider_read_choice (self, answer, choices->len, &index, error))
    return FALSE;
  *action = action_from_card (g_array_index (choices, CardAction, index));
  return TRUE;
}

Player *
card_outsider_new (const char *command, GError **error)
{
  return outsider_new (sizeof (Outsider), (Player){ decide, outsider_clear }, command, error);
}
