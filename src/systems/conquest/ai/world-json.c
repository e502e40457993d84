/* A conquest scenario, as an outside player is told it. */
#include "systems/conquest/ai/conquest-json.h"
#include "systems/conquest/scenario/words.h"

static void
set_value (JsonObject *object,
           const char *member,
           const Period *period,
           const Word *word,
           int value)
{
  if (word_value_axis (word) != AXIS_NONE)
    object_set_text (object, member, period_type_id (period, word_value_axis (word), value));
  else if (word->kind == WORD_FLAG || word->kind == WORD_MUTUAL)
    json_object_set_boolean_member (object, member, value != 0);
  else
    json_object_set_int_member (object, member, value);
}

static void
add_table (JsonObject *object, const Period *period, const Word *word, int type)
{
  JsonObject *table = object_add_object (object, word->name);

  for (int first = 0; first < word_extent (word, period, 0); first++)
    set_value (table, period_type_id (period, word->axes[0], first), period, word,
               word_get (word, period, first, type));
}

/* A word belongs to the type of its last index, which is the one that acts, or with AXIS_NONE to
 * the period itself. */
static void
add_words (JsonObject *object, const Period *period, Axis axis, int type)
{
  for (const Word *word = period_words; word->name != NULL; word++)
    {
      if (word->kind >= WORD_TEXT || word->axes[MAX (word->n_indices - 1, 0)] != axis)
        continue;
      if (word->n_indices == 2)
        add_table (object, period, word, type);
      else
        set_value (object, word->name, period, word, word_get (word, period, type, 0));
    }
}

static void
add_period (JsonObject *object, const Period *period)
{
  static const char *const members[N_AXES] = { "units", "resources", "terrain", "domains" };

  json_object_set_string_member (object, "name", period->name);
  add_words (object, period, AXIS_NONE, 0);
  for (Axis axis = 0; axis < N_AXES; axis++)
    {
      JsonObject *types = object_add_object (object, members[axis]);

      for (int type = 0; type < period->counts[axis]; type++)
        {
          JsonObject *item = object_add_object (types, period_type_id (period, axis, type));

          json_object_set_string_member (item, "name", period->types[axis][type].name);
          add_words (item, period, axis, type);
        }
    }
}

static void
add_map (JsonObject *object, const Grid *grid)
{
  json_object_set_int_member (object, "width", grid->width);
  json_object_set_int_member (object, "height", grid->height);
  if (!grid->wraps)
    json_object_set_boolean_member (object, "flat", TRUE);
  json_object_set_int_member (object, "digits", (gint64) strlen (grid_name (grid, 0).text) / 2);
  for (int row = 0; row < 2; row++)
    {
      JsonObject *steps = object_add_object (object, row == 0 ? "even_rows" : "odd_rows");

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          JsonArray *step = object_add_array (steps, grid_direction_words (grid)[direction]);
          Cell next = grid_step (grid, (Cell){ 0, row }, direction);

          json_array_add_int_element (step, next.x);
          json_array_add_int_element (step, next.y - row);
        }
    }
}

static void
add_condition (JsonObject *object, const Scenario *scenario, const Condition *condition)
{
  const Period *period = scenario_world (scenario)->period;
  Axis axis = condition_axis (condition->kind);

  json_object_set_string_member (object, "kind", condition_words[condition->kind]);
  json_object_set_boolean_member (object, "wins", condition->wins);
  object_set_side (object, "side", scenario, condition->side);
  json_object_set_int_member (object, "first_turn", condition->first_turn);
  json_object_set_int_member (object, "last_turn", condition->last_turn);
  if (condition->kind == CONDITION_HOLD)
    {
      object_set_hex (object, "hex", scenario, condition->hex);
      object_set_text (object, "type", period_type_id (period, AXIS_UNIT, condition->type));
    }
  else if (axis == AXIS_NONE)
    json_object_set_int_member (object, "amount", condition->amounts[0]);
  else
    {
      JsonObject *amounts = object_add_object (object, "amounts");

      for (int type = 0; type < period->counts[axis]; type++)
        json_object_set_int_member (amounts, period_type_id (period, axis, type),
                                    condition->amounts[type]);
    }
}

JsonObject *
world_to_json (const Scenario *scenario)
{
  const World *world = scenario_world (scenario);
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "ruleset", rules_word (scenario->rules));
  json_object_set_string_member (object, "title", scenario->title);
  json_object_set_int_member (object, "last_turn", world->last_turn);
  json_object_set_boolean_member (object, "fixed_products", world->fixed_products);
  add_map (object_add_object (object, "map"), &scenario->grid);

  JsonObject *sides = object_add_object (object, "sides");
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    json_object_set_string_member (object_add_object (sides, scenario_side (scenario, side)->id),
                                   "name", scenario_side (scenario, side)->name);

  JsonArray *conditions = object_add_array (object, "conditions");
  for (guint i = 0; i < world->conditions->len; i++)
    add_condition (array_add_object (conditions), scenario,
                   &g_array_index (world->conditions, Condition, i));

  add_period (object_add_object (object, "period"), world->period);
  return object;
}
