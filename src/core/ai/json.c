#include "core/ai/json.h"

char *
object_to_text (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

void
object_set_text (JsonObject *object, const char *member, const char *text)
{
  if (text == NULL)
    json_object_set_null_member (object, member);
  else
    json_object_set_string_member (object, member, text);
}

void
object_set_hex (JsonObject *object, const char *member, const Scenario *scenario, HexId hex)
{
  HexName name = hex == HEX_NONE ? (HexName){ "" } : grid_name (&scenario->grid, hex);

  object_set_text (object, member, hex == HEX_NONE ? NULL : name.text);
}

void
object_set_side (JsonObject *object, const char *member, const Scenario *scenario, SideId side)
{
  object_set_text (object, member, side == SIDE_NONE ? NULL : scenario_side (scenario, side)->id);
}

void
object_set_number_as_text (JsonObject *object, const char *member, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  json_object_set_string_member (object, member, text);
}

JsonObject *
object_add_object (JsonObject *object, const char *member)
{
  JsonObject *child = json_object_new ();

  json_object_set_object_member (object, member, child);
  return child;
}

JsonArray *
object_add_array (JsonObject *object, const char *member)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (object, member, array);
  return array;
}

JsonObject *
array_add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}
