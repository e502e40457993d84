/* Changing the period under a world, and keeping all that refers to it valid. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/scenario/words.h"

static TypeMap
same_types (void)
{
  TypeMap map;

  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int type = 0; type < MAX_TYPES; type++)
      map.to[axis][type] = type;
  return map;
}

TypeMap
type_map_without (Axis axis, int type)
{
  TypeMap map = same_types ();

  for (int later = type; later < MAX_TYPES; later++)
    map.to[axis][later] = later == type ? TYPE_NONE : later - 1;
  return map;
}

static int
map_type (const TypeMap *map, Axis axis, int type)
{
  return type == TYPE_NONE || axis == AXIS_NONE ? type : map->to[axis][type];
}

static void
swap_arrays (GArray **a, GArray **b)
{
  GArray *first = *a;

  *a = *b;
  *b = first;
}

static void
convert_unit (Placement *unit, const Period *old, const Period *period, const TypeMap *map)
{
  g_autofree gint16 *supplies = g_steal_pointer (&unit->supplies);

  unit->product = map_type (map, AXIS_UNIT, unit->product);
  if (unit->product == TYPE_NONE)
    unit->turns_left = 0;
  if (supplies != NULL)
    unit->supplies = g_new0 (gint16, MAX_TYPES);
  for (int i = 0; supplies != NULL && i < old->counts[AXIS_RESOURCE]; i++)
    if (map->to[AXIS_RESOURCE][i] != TYPE_NONE)
      unit->supplies[map->to[AXIS_RESOURCE][i]] = supplies[i];
  placement_mend (unit, period);
}

/* Whether the condition names a type only because it has an amount for each. To win, that amount
 * asks for nothing. To lose, it is the highest, and a type that is kept has it too. */
static gboolean
is_indifferent (const Condition *condition, int type, int count, const int *to)
{
  gboolean shared = FALSE;

  if (condition->wins)
    return condition->amounts[type] <= 0;
  for (int other = 0; other < count; other++)
    {
      if (condition->amounts[other] > condition->amounts[type])
        return FALSE;
      shared |= to[other] != TYPE_NONE && condition->amounts[other] == condition->amounts[type];
    }
  return shared;
}

gboolean
condition_survives (const Condition *condition, const Period *old, const TypeMap *map)
{
  Axis axis = condition_axis (condition->kind);

  for (int type = 0; axis != AXIS_NONE && type < old->counts[axis]; type++)
    if (map->to[axis][type] == TYPE_NONE &&
        !is_indifferent (condition, type, old->counts[axis], map->to[axis]))
      return FALSE;
  return condition->type == TYPE_NONE || map->to[AXIS_UNIT][condition->type] != TYPE_NONE;
}

static void
convert_condition (Condition *condition, const Period *old, const TypeMap *map)
{
  const Condition before = *condition;
  Axis axis = condition_axis (condition->kind);

  condition->type = map_type (map, AXIS_UNIT, condition->type);
  if (axis == AXIS_NONE)
    return;
  memset (condition->amounts, 0, sizeof condition->amounts);
  for (int type = 0; type < old->counts[axis]; type++)
    {
      int to = map->to[axis][type];

      if (to != TYPE_NONE && ABS (before.amounts[type]) > ABS (condition->amounts[to]))
        condition->amounts[to] = before.amounts[type];
    }
}

void
edit_convert_period (Scenario *scenario, const Period *period, const TypeMap *map)
{
  World *world = scenario_world (scenario);
  g_autoptr (Period) old = world->period;
  g_autoptr (Scenario) model = world_scenario_new ();
  g_autofree gboolean *lost = g_new (gboolean, world->units->len + 1);

  world->period = period_ref (period);
  setup_use_period (model, period);
  swap_arrays (&scenario->terrain_types, &model->terrain_types);
  swap_arrays (&scenario->domains, &model->domains);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    scenario->terrain[hex] = map->to[AXIS_TERRAIN][scenario->terrain[hex]];
  for (int i = (int) world->conditions->len - 1; i >= 0; i--)
    if (condition_survives (world_condition (world, i), old, map))
      convert_condition (world_condition (world, i), old, map);
    else
      edit_remove_condition (scenario, i);
  for (int i = 0; i < (int) world->units->len; i++)
    {
      Placement *unit = world_unit (world, i);

      unit->type = map->to[AXIS_UNIT][unit->type];
      lost[i] = unit->type == TYPE_NONE;
      if (!lost[i])
        convert_unit (unit, old, period, map);
    }
  edit_remove_placements (world, lost);
}

/* For a period made from the present one, whose terrain keeps the looks that it was given. */
static void
convert_keeping_looks (Scenario *scenario, const Period *period, const TypeMap *map)
{
  g_autoptr (GArray) old = g_array_ref (scenario->terrain_types);
  TypeMap whole = *map;

  for (guint type = 0; type < old->len; type++)
    whole.to[AXIS_TERRAIN][type] = MAX (map->to[AXIS_TERRAIN][type], 0);
  edit_convert_period (scenario, period, &whole);
  for (guint type = 0; type < old->len; type++)
    if (map->to[AXIS_TERRAIN][type] != TYPE_NONE)
      g_array_index (scenario->terrain_types, TerrainType, map->to[AXIS_TERRAIN][type]).look =
          g_array_index (old, TerrainType, type).look;
}

void
edit_revise_period (Scenario *scenario, Period *period)
{
  TypeMap map = same_types ();

  convert_keeping_looks (scenario, period, &map);
  period_unref (period);
}

int
edit_add_type (Scenario *scenario, Axis axis)
{
  static const struct
  {
    const char *id;
    const char *name;
  } usual[N_AXES] = {
    [AXIS_UNIT] = { "unit", N_ ("New unit") },
    [AXIS_RESOURCE] = { "resource", N_ ("New resource") },
    [AXIS_TERRAIN] = { "terrain", N_ ("New terrain") },
    [AXIS_DOMAIN] = { "domain", N_ ("New domain") },
  };
  Period *period = period_copy (scenario_world (scenario)->period);
  const char *letter = G_CSET_a_2_z G_CSET_A_2_Z;

  while (*letter != '\0' && period_find_letter (period, axis, *letter) != TYPE_NONE)
    letter++;

  int type = period_add_type (period, axis, usual[axis].id, letter, _ (usual[axis].name), "");
  if (axis == AXIS_TERRAIN && type != TYPE_NONE)
    period->nuked[type] = (gint16) type;
  edit_revise_period (scenario, period);
  return type;
}

static void
clone_word (const Word *word, Period *period, int type, int clone)
{
  for (int first = 0; first < word_extent (word, period, 0); first++)
    for (int second = 0; second < word_extent (word, period, 1); second++)
      {
        int row = word->axes[0] == AXIS_UNIT && first == clone ? type : first;
        int column = word->axes[1] == AXIS_UNIT && second == clone ? type : second;

        if (word->kind == WORD_TEXT)
          word_set_text (word, period, first, word_get_text (word, period, row));
        else
          word_set (word, period, first, second, word_get (word, period, row, column));
      }
}

int
edit_clone_type (Scenario *scenario, int type)
{
  int clone = edit_add_type (scenario, AXIS_UNIT);

  if (clone == TYPE_NONE)
    return clone;

  Period *period = period_copy (scenario_world (scenario)->period);
  g_autofree char *name =
      /* Translators: the name of a cloned unit type. */
      g_strdup_printf (_ ("%s (copy)"), scenario_type_name (scenario, AXIS_UNIT, type));
  g_autofree char *cut = text_cut (name, MAX_NAME_LENGTH);

  period->types[AXIS_UNIT][clone].name = period_keep (period, cut);
  period->types[AXIS_UNIT][clone].help = period_unit (period, type)->help;
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind <= WORD_TEXT)
      clone_word (word, period, type, clone);
  edit_revise_period (scenario, period);
  return clone;
}

/* Moves a word's values to where @map puts their types, and gives the rest their defaults. */
static void
copy_word (const Word *word, const Period *from, Period *to, const TypeMap *map)
{
  for (int first = 0; first < word_extent (word, from, 0); first++)
    for (int second = 0; second < word_extent (word, from, 1); second++)
      {
        int row = map_type (map, word->axes[0], first);
        int column = map_type (map, word->axes[1], second);

        if (row == TYPE_NONE || column == TYPE_NONE)
          continue;
        if (word->kind == WORD_TEXT)
          {
            word_set_text (word, to, row, word_get_text (word, from, first));
            continue;
          }

        int value = map_type (map, word_value_axis (word), word_get (word, from, first, second));
        word_set (word, to, row, column, MAX (value, word->least));
      }
}

static void
copy_texts (Period *period, GPtrArray *to, const GPtrArray *from)
{
  for (guint i = 0; i < from->len; i++)
    g_ptr_array_add (to, (char *) period_keep (period, from->pdata[i]));
}

void
edit_remove_type (Scenario *scenario, Axis axis, int type)
{
  const Period *old = scenario_world (scenario)->period;
  g_autoptr (Period) period = period_new ();
  TypeMap map = type_map_without (axis, type);

  for (Axis each = 0; each < N_AXES; each++)
    for (int i = 0; i < old->counts[each]; i++)
      {
        PeriodType kept = old->types[each][i];

        kept.id = period_keep (period, kept.id);
        kept.name = period_keep (period, kept.name);
        kept.help = period_keep (period, kept.help);
        if (map.to[each][i] != TYPE_NONE)
          period->types[each][period->counts[each]++] = kept;
      }
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind <= WORD_TEXT)
      copy_word (word, old, period, &map);
  copy_texts (period, period->notes, old->notes);
  copy_texts (period, period->side_names, old->side_names);
  copy_texts (period, period->unit_names, old->unit_names);
  convert_keeping_looks (scenario, period, &map);
}
