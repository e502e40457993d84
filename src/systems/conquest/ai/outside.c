/* `exec:COMMAND`: another program plays, by the protocol of docs/outside-players.md. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/ai/outsider.h"
#include "systems/conquest/ai/conquest-json.h"
#include "systems/conquest/ai/conquest-players.h"

#define PROTOCOL 1
/* Many orders cost nothing, so a faulty program could give them for ever. In one turn it may give
 * this many, and for each unit that many beyond its moves. */
#define SPARE_ORDERS 1000
#define SPARE_ORDERS_EACH 100

typedef struct
{
  Outsider outsider;
  View *told; /* what the program knows, or NULL */
  int orders; /* given in that view's turn */
  int most_orders;
} ConquestOutsider;

static void
begin_turn (ConquestOutsider *self, const SideState *side_state)
{
  self->orders = 0;
  self->most_orders = SPARE_ORDERS;
  UNIT_FOREACH (id, side_state)
    self->most_orders += SPARE_ORDERS_EACH + side_state_get (side_state, id)->moves;
}

/* What leaves @unit as it is, and no longer waiting. */
static Command
skip (const ConquestView *view, const Unit *unit)
{
  Command rest = command_order (unit->id, ORDER_SENTRY, HEX_NONE, UNIT_NONE);

  rest.turns = 1;
  return conquest_view_needs_product (view, unit) ? command_build (unit->id, TYPE_NONE) : rest;
}

/* Those of every unit would be thousands, so it offers one unit at a time, as the window does. */
static GArray *
list_choices (const ConquestView *view)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (Command));
  const Unit *unit = conquest_view_next_unit (view, HEX_NONE, NULL);
  Command command = command_make (COMMAND_END_TURN, UNIT_NONE);

  g_array_append_val (choices, command);
  if (unit == NULL)
    return choices;
  conquest_view_commands (view, unit, choices);
  command = skip (view, unit);
  if (command_check (view->side_state, &view->public_state, command, NULL))
    g_array_append_val (choices, command);
  return choices;
}

static char *
ask (ConquestOutsider *self, const Question *question, const GArray *choices, GError **error)
{
  const ConquestView *view = conquest_view (question->view);
  g_autoptr (View) before = self->told;
  g_autoptr (JsonObject) request =
      outsider_begin_request (&self->outsider, question, PROTOCOL, world_to_json);

  self->told = view_ref (question->view);
  json_object_set_object_member (
      request, "view",
      conquest_view_to_json (view, before != NULL ? conquest_view (before) : NULL));

  JsonArray *array = object_add_array (request, "choices");
  for (guint i = 0; i < choices->len; i++)
    json_array_add_object_element (array,
                                   choice_to_json (view, g_array_index (choices, Command, i)));
  return outsider_ask (&self->outsider, question, request, error);
}

static gboolean
read_answer (const Outsider *outsider,
             const View *view,
             const GArray *choices,
             const char *answer,
             Command *command,
             GError **error)
{
  g_autoptr (GError) cause = NULL;
  guint index = 0;

  if (answer[0] == '{')
    return (command_from_json (command, view_scenario (view), answer, &cause) &&
            view_check (view, action_from_command (*command), &cause)) ||
           outsider_refuse (outsider, answer, cause->message, error);
  if (!outsider_read_choice (outsider, answer, choices->len, &index, error))
    return FALSE;
  *command = g_array_index (choices, Command, index);
  return TRUE;
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  ConquestOutsider *self = (ConquestOutsider *) player;
  const ConquestView *view = conquest_view (question->view);
  g_autoptr (GArray) choices = list_choices (view);
  Command command = { 0 };

  if (self->told == NULL || view_status (self->told).turn != view->public_state.turn)
    begin_turn (self, view->side_state);

  g_autofree char *answer = ask (self, question, choices, error);

  if (answer == NULL ||
      !read_answer (&self->outsider, question->view, choices, answer, &command, error))
    return FALSE;
  if (command.kind != COMMAND_END_TURN && ++self->orders > self->most_orders)
    return outsider_refuse (&self->outsider, answer,
                            _ ("It has given too many orders without ending its turn."), error);
  *action = action_from_command (command);
  return TRUE;
}

static void
clear (Player *player)
{
  g_clear_pointer (&((ConquestOutsider *) player)->told, view_unref);
  outsider_clear (player);
}

Player *
conquest_outsider_new (const char *command, GError **error)
{
  return outsider_new (sizeof (ConquestOutsider), (Player){ decide, clear }, command, error);
}
