/* The choices that an outside player is offered, and the orders that it answers with. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ai/conquest-json.h"
#include "systems/conquest/rules/state-xml.h"

/* No program may claim that its clock has run out, or has a use for the commands after that. */
static const char *const action_words[] = {
  [COMMAND_END_TURN] = "end-turn",   [COMMAND_STEP] = "step",         [COMMAND_BOARD] = "board",
  [COMMAND_ORDER] = "order",         [COMMAND_STANDING] = "standing", [COMMAND_BUILD] = "build",
  [COMMAND_TERRAFORM] = "terraform", [COMMAND_DISBAND] = "disband",   [COMMAND_STANCE] = "stance",
  [COMMAND_RESIGN] = "resign",       [COMMAND_GIVE] = "give",         [COMMAND_SUPPLY] = "supply",
  [COMMAND_TIME_OUT] = NULL,
};

/* What a choice tells beyond its order. An answer may repeat it. */
static const char *const remarks[] = { "effect", "cost", "odds", "time", NULL };

const char *
step_word (StepKind kind)
{
  static const char *const words[] = { "move", "board", "pick-up", "attack", "leave-map" };

  G_STATIC_ASSERT (G_N_ELEMENTS (words) == STEP_NO_MOVES);
  return words[kind];
}

static void
add_odds (JsonObject *object, Odds odds)
{
  json_object_set_int_member (object, "hit", odds.hit);
  json_object_set_int_member (object, "damage", odds.damage);
  json_object_set_int_member (object, "counter", odds.counter);
  json_object_set_int_member (object, "counter_damage", odds.counter_damage);
  json_object_set_int_member (object, "capture", odds.capture);
  json_object_set_boolean_member (object, "fatal_failure", odds.fatal_failure);
}

static void
add_step (JsonObject *object, const ConquestView *view, const Unit *unit, HexId hex)
{
  const SideState *side_state = view->side_state;
  Step step = step_plan (side_state, &view->public_state, unit, hex);

  object_set_hex (object, "hex", side_state->tables->scenario, hex);
  json_object_set_string_member (object, "effect", step_word (step.kind));
  json_object_set_int_member (object, "cost", step.cost);
  if (step.kind == STEP_ATTACK)
    add_odds (object_add_object (object, "odds"),
              odds_against (side_state, unit, side_state_seen_unit (side_state, hex)));
}

JsonObject *
choice_to_json (const ConquestView *view, Command command)
{
  const Unit *unit = side_state_unit (view->side_state, command.unit);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "action", action_words[command.kind]);
  if (unit == NULL)
    return object;
  object_set_number_as_text (object, "unit", unit->id);
  if (command.kind == COMMAND_STEP)
    add_step (object, view, unit, command.hex);
  else if (command.kind == COMMAND_BOARD)
    object_set_number_as_text (object, "target", command.target);
  else if (command.kind == COMMAND_ORDER)
    {
      json_object_set_string_member (object, "order", order_words[command.order]);
      json_object_set_int_member (object, "turns", command.turns);
    }
  else
    {
      object_set_text (object, "type",
                       period_type_id (view->side_state->tables->period, AXIS_UNIT, command.type));
      if (command.type != TYPE_NONE)
        json_object_set_int_member (object, "time",
                                    build_time (view->side_state, unit, command.type, TRUE));
    }
  return object;
}

/* Each member is removed as it is read, so that what is left does not belong. The readers return a
 * negative number after an error, of which the first is kept. */
typedef struct
{
  const Scenario *scenario;
  JsonObject *object;
  GError *error;
} Reader;

#define UNREADABLE (-1)

G_GNUC_PRINTF (2, 3)
static void
complain (Reader *reader, const char *format, ...)
{
  va_list arguments;

  if (reader->error != NULL)
    return;
  va_start (arguments, format);
  reader->error = g_error_new_valist (RULES_ERROR, RULES_ERROR_REFUSED, format, arguments);
  va_end (arguments);
}

/* Removes @member, which was read as @value. */
static int
take (Reader *reader, const char *member, int value)
{
  JsonNode *node = json_object_get_member (reader->object, member);

  if (node == NULL)
    complain (reader, _ ("The member “%s” is missing."), member);
  else if (value < 0)
    {
      g_autofree char *text = json_to_string (node, FALSE);

      /* Translators: the name of a member of a JSON object, and its value. */
      complain (reader, _ ("The member “%s” cannot be %s."), member, text);
    }
  json_object_remove_member (reader->object, member);
  return value;
}

/* Removes @member if it is null. */
static gboolean
is_left_out (Reader *reader, const char *member)
{
  JsonNode *node = json_object_get_member (reader->object, member);

  if (node != NULL && !JSON_NODE_HOLDS_NULL (node))
    return FALSE;
  json_object_remove_member (reader->object, member);
  return TRUE;
}

/* Empty unless it is a string. */
static const char *
text_of (const Reader *reader, const char *member)
{
  JsonNode *node = json_object_get_member (reader->object, member);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : "";
}

/* Ids are sent as strings, so both forms are read. */
static int
take_number (Reader *reader, const char *member, int least, int most)
{
  JsonNode *node = json_object_get_member (reader->object, member);
  gint64 number = UNREADABLE;

  if (node != NULL && json_node_get_value_type (node) == G_TYPE_INT64)
    number = json_node_get_int (node);
  else if (!g_ascii_string_to_signed (text_of (reader, member), 10, least, most, &number, NULL))
    number = UNREADABLE;
  return take (reader, member, number >= least && number <= most ? (int) number : UNREADABLE);
}

static UnitId
take_unit (Reader *reader, const char *member)
{
  return take_number (reader, member, 0, G_MAXINT);
}

static int
take_word (Reader *reader, const char *member, const char *const *words)
{
  int index = 0;

  while (words[index] != NULL && !g_str_equal (words[index], text_of (reader, member)))
    index++;
  return take (reader, member, words[index] != NULL ? index : UNREADABLE);
}

static HexId
take_hex (Reader *reader)
{
  return take (reader, "hex", grid_parse (&reader->scenario->grid, text_of (reader, "hex")));
}

static SideId
take_side (Reader *reader)
{
  return take (reader, "side", scenario_find_side (reader->scenario, text_of (reader, "side")));
}

static int
take_type (Reader *reader, const char *member, Axis axis)
{
  const char *text = text_of (reader, member);

  return take (reader, member,
               *text != '\0'
                   ? period_find_type (scenario_world (reader->scenario)->period, axis, text)
                   : UNREADABLE);
}

static void
take_order (Reader *reader, Command *command)
{
  OrderKind order = (OrderKind) take_word (reader, "order", order_words);

  command->order = order;
  command->turns = is_left_out (reader, "turns") ? ORDER_USUAL_TURNS
                                                 : take_number (reader, "turns", 1, WORLD_MAX_TURN);
  if (order_has_goal (order) || order == ORDER_HEAD || order == ORDER_COAST)
    command->hex = take_hex (reader);
  if (order == ORDER_FOLLOW || (order == ORDER_JOIN && !is_left_out (reader, "target")))
    command->target = take_unit (reader, "target");
}

static void
take_details (Reader *reader, Command *command)
{
  switch (command->kind)
    {
    case COMMAND_STEP:
      command->hex = take_hex (reader);
      break;
    case COMMAND_BOARD:
      command->target = take_unit (reader, "target");
      break;
    case COMMAND_STANDING:
      command->type = take_type (reader, "type", AXIS_UNIT);
      take_order (reader, command);
      break;
    case COMMAND_ORDER:
      take_order (reader, command);
      break;
    case COMMAND_BUILD:
      /* Only null makes it idle, and not a member that was forgotten. */
      if (!json_object_has_member (reader->object, "type") || !is_left_out (reader, "type"))
        command->type = take_type (reader, "type", AXIS_UNIT);
      break;
    case COMMAND_TERRAFORM:
      command->type = take_type (reader, "terrain", AXIS_TERRAIN);
      break;
    case COMMAND_GIVE:
      command->side = take_side (reader);
      break;
    case COMMAND_SUPPLY:
      command->target = take_unit (reader, "target");
      command->type = take_type (reader, "resource", AXIS_RESOURCE);
      command->amount = take_number (reader, "amount", 1, G_MAXINT16);
      break;
    case COMMAND_STANCE:
      command->side = take_side (reader);
      command->stance = (Stance) take_word (reader, "stance", stance_words);
      break;
    case COMMAND_RESIGN:
      command->side = is_left_out (reader, "side") ? SIDE_NONE : take_side (reader);
      break;
    default:
      break;
    }
}

static Command
take_command (Reader *reader)
{
  int kind = take_word (reader, "action", action_words);
  Command command = command_make (kind != UNREADABLE ? kind : COMMAND_END_TURN, UNIT_NONE);

  if (command.kind != COMMAND_END_TURN && command.kind != COMMAND_STANCE &&
      command.kind != COMMAND_RESIGN)
    command.unit = take_unit (reader, "unit");
  take_details (reader, &command);

  g_autoptr (GList) rest = json_object_get_members (reader->object);

  for (const GList *member = rest; member != NULL; member = member->next)
    if (!g_strv_contains (remarks, member->data))
      complain (reader, _ ("The member “%s” does not belong in this order."),
                (const char *) member->data);
  return command;
}

gboolean
command_from_json (Command *command, const Scenario *scenario, const char *text, GError **error)
{
  /* The parser would pass over a second object, unless the two are in an array. */
  g_autofree char *wrapped = g_strconcat ("[", text, "]", NULL);
  g_autoptr (JsonNode) root = json_from_string (wrapped, NULL);
  JsonArray *values = root != NULL ? json_node_get_array (root) : NULL;
  Reader reader = { .scenario = scenario };

  if (values == NULL || json_array_get_length (values) != 1 ||
      !JSON_NODE_HOLDS_OBJECT (json_array_get_element (values, 0)))
    complain (&reader, _ ("That is not a single JSON object."));
  else
    {
      reader.object = json_array_get_object_element (values, 0);
      *command = take_command (&reader);
    }
  if (reader.error == NULL)
    return TRUE;
  g_propagate_error (error, reader.error);
  return FALSE;
}
