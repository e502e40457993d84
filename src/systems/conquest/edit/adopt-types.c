/* Bringing types from another world's period, with their numbers. */
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/scenario/words.h"

typedef struct
{
  Period *period; /* which gains them */
  const Period *source;
  int old_counts[N_AXES];
  /* For each type of the period, the source's that has its numbers, or TYPE_NONE. */
  int model[N_AXES][MAX_TYPES];
  /* For each new terrain, an old one that looks like it, or TYPE_NONE. */
  int like[MAX_TYPES];
} Adoption;

int
period_find_namesake (const Period *period, const Period *other, Axis axis, int type)
{
  for (int i = 0; type != TYPE_NONE && i < period->counts[axis]; i++)
    if (g_str_equal (period->types[axis][i].name, other->types[axis][type].name))
      return i;
  return TYPE_NONE;
}

static Look
look_of (const Scenario *scenario, int terrain)
{
  return g_array_index (scenario->terrain_types, TerrainType, terrain).look;
}

/* Those that the period lacks, while it has room. */
static void
add_types (Adoption *adoption, Axis axis, TypeMask wanted)
{
  for (int type = 0; type < adoption->source->counts[axis]; type++)
    {
      const PeriodType *new = &adoption->source->types[axis][type];

      if ((wanted & TYPE_BIT (type)) &&
          period_find_namesake (adoption->period, adoption->source, axis, type) == TYPE_NONE)
        period_add_type (adoption->period, axis, new->id, (char[]){ new->letter, '\0' }, new->name,
                         new->help);
    }
}

/* What the new unit types store. */
static TypeMask
needed_resources (const Adoption *adoption)
{
  const Period *source = adoption->source;
  TypeMask needed = 0;

  for (int type = adoption->old_counts[AXIS_UNIT]; type < adoption->period->counts[AXIS_UNIT];
       type++)
    for (int resource = 0; resource < source->counts[AXIS_RESOURCE]; resource++)
      if (source->storage[resource]
                         [period_find_namesake (source, adoption->period, AXIS_UNIT, type)] > 0)
        needed |= TYPE_BIT (resource);
  return needed;
}

static void
find_models (Adoption *adoption, const Scenario *scenario, const Scenario *source)
{
  for (Axis axis = 0; axis < N_AXES; axis++)
    for (int type = 0; type < adoption->period->counts[axis]; type++)
      adoption->model[axis][type] =
          period_find_namesake (adoption->source, adoption->period, axis, type);
  for (int type = 0; type < adoption->period->counts[AXIS_TERRAIN]; type++)
    {
      int *model = &adoption->model[AXIS_TERRAIN][type];

      if (type >= adoption->old_counts[AXIS_TERRAIN])
        adoption->like[type] = terrain_with_look (scenario, look_of (source, *model));
      else if (*model == TYPE_NONE)
        *model = terrain_with_look (source, look_of (scenario, type));
    }
}

static gboolean
is_new (const Adoption *adoption, Axis axis, int type)
{
  return axis != AXIS_NONE && type >= adoption->old_counts[axis];
}

static int
model_of (const Adoption *adoption, Axis axis, int type)
{
  return axis != AXIS_NONE ? adoption->model[axis][type] : 0;
}

static int
old_likeness (const Adoption *adoption, Axis axis, int type)
{
  if (!is_new (adoption, axis, type))
    return type;
  return axis == AXIS_TERRAIN ? adoption->like[type] : TYPE_NONE;
}

/* A type that the source does not know treats a new terrain as it does one of the same look. */
static void
adopt_cell (const Adoption *adoption, const Word *word, int first, int second)
{
  Period *period = adoption->period;
  Axis values = word_value_axis (word);
  int row = model_of (adoption, word->axes[0], first);
  int column = model_of (adoption, word->axes[1], second);

  if (row == TYPE_NONE || column == TYPE_NONE)
    {
      row = old_likeness (adoption, word->axes[0], first);
      column = old_likeness (adoption, word->axes[1], second);
      if (row != TYPE_NONE && column != TYPE_NONE)
        word_set (word, period, first, second, word_get (word, period, row, column));
    }
  else if (word->kind == WORD_TEXT)
    word_set_text (word, period, first, word_get_text (word, adoption->source, row));
  else
    {
      int value = word_get (word, adoption->source, row, column);

      if (values != AXIS_NONE)
        value = period_find_namesake (period, adoption->source, values, value);
      if (values == AXIS_TERRAIN && value == TYPE_NONE && word->axes[0] == AXIS_TERRAIN)
        value = first;
      word_set (word, period, first, second, MAX (value, word->least));
    }
}

static void
adopt_word (const Adoption *adoption, const Word *word)
{
  for (int first = 0; first < word_extent (word, adoption->period, 0); first++)
    for (int second = 0; second < word_extent (word, adoption->period, 1); second++)
      if (is_new (adoption, word->axes[0], first) || is_new (adoption, word->axes[1], second))
        adopt_cell (adoption, word, first, second);
}

int
edit_adopt_types (Scenario *scenario, const Scenario *source, TypeMask units, TypeMask terrain)
{
  g_autoptr (Period) period = period_copy (scenario_world (scenario)->period);
  Adoption adoption = { .period = period, .source = scenario_world (source)->period };
  int added = 0;

  memcpy (adoption.old_counts, period->counts, sizeof period->counts);
  add_types (&adoption, AXIS_TERRAIN, terrain);
  add_types (&adoption, AXIS_UNIT, units);
  add_types (&adoption, AXIS_RESOURCE, needed_resources (&adoption));
  for (Axis axis = 0; axis < N_AXES; axis++)
    added += period->counts[axis] - adoption.old_counts[axis];
  if (added == 0)
    return 0;
  find_models (&adoption, scenario, source);
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind <= WORD_TEXT)
      adopt_word (&adoption, word);
  edit_revise_period (scenario, period_ref (period));
  for (int type = adoption.old_counts[AXIS_TERRAIN]; type < period->counts[AXIS_TERRAIN]; type++)
    g_array_index (scenario->terrain_types, TerrainType, type).look =
        look_of (source, adoption.model[AXIS_TERRAIN][type]);
  return added;
}
