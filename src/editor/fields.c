#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "editor/field-tables.h"
#include "editor/names.h"
#include "editor/system.h"

static gpointer
locate (const Field *field, const Scenario *scenario, int index)
{
  GArray *array = subject_array (scenario, field->subject);

  if (field->holder != NULL)
    return G_STRUCT_MEMBER_P (field->holder (scenario, index), field->offset);
  if (field->in_part)
    return G_STRUCT_MEMBER_P (scenario->part, field->offset + index * field->stride);
  if (array == NULL)
    return G_STRUCT_MEMBER_P (scenario, field->offset);
  return G_STRUCT_MEMBER_P (array->data,
                            (gsize) index * g_array_get_element_size (array) + field->offset);
}

static const Field *
find_in (RulesKind rules, const char *name)
{
  for (const Field *const *table = edit_systems[rules]->fields; *table != NULL; table++)
    for (const Field *field = *table; field->name != NULL; field++)
      if (g_str_equal (field->name, name))
        return field;
  return NULL;
}

const Field *
field_find (const char *name)
{
  const Field *field = NULL;

  for (RulesKind rules = 0; field == NULL && rules_word (rules) != NULL; rules++)
    field = find_in (rules, name);
  return field;
}

gboolean
field_is_text (const Field *field)
{
  return field->kind >= FIELD_TEXT;
}

gboolean
field_applies (const Field *field, const Scenario *scenario, int index)
{
  return index >= 0 && index < subject_count (scenario, field->subject) &&
         find_in (scenario->rules, field->name) != NULL &&
         (field->applies == NULL || field->applies (scenario, index));
}

GStrv
field_choices (const Field *field, const Scenario *scenario, int index)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  field->list (scenario, index, choices);
  return g_strv_builder_end (choices);
}

int
field_get (const Field *field, const Scenario *scenario, int index)
{
  return field->get != NULL ? field->get (scenario, index)
                            : *(const int *) locate (field, scenario, index);
}

int
field_highest (const Field *field, const Scenario *scenario, int index)
{
  if (field->most != NULL)
    return field->most (scenario, index);
  if (field->kind != FIELD_CHOICE)
    return field->kind == FIELD_FLAG ? TRUE : field->max;

  g_auto (GStrv) choices = field_choices (field, scenario, index);
  return (int) g_strv_length (choices) - 1;
}

GStrv
field_changes (const Field *field, const Scenario *scenario, int value)
{
  g_autoptr (GStrvBuilder) changes = g_strv_builder_new ();

  if (field->list_changes != NULL)
    field->list_changes (scenario, value, changes);
  return g_strv_builder_end (changes);
}

static void
settle (Scenario *scenario)
{
  if (edit_systems[scenario->rules]->settle_fields != NULL)
    edit_systems[scenario->rules]->settle_fields (scenario);
}

void
field_set (const Field *field, Scenario *scenario, int index, int value)
{
  int highest = field_highest (field, scenario, index);

  value = CLAMP (value, field->min, highest);
  if (field->set != NULL)
    field->set (scenario, index, value);
  else
    *(int *) locate (field, scenario, index) = value;
  settle (scenario);
}

char *
field_get_text (const Field *field, const Scenario *scenario, int index)
{
  if (field->get_text != NULL)
    return field->get_text (scenario, index);
  return g_strdup (*(char *const *) locate (field, scenario, index));
}

void
field_set_text (const Field *field, Scenario *scenario, int index, const char *typed)
{
  int usual = field->kind == FIELD_PARAGRAPHS ? MAX_PROSE_LENGTH : MAX_NAME_LENGTH;
  g_autofree char *text = text_cut (typed, field->max > 0 ? field->max : usual);

  if (field->set_text != NULL)
    field->set_text (scenario, index, text);
  else if (field->kind == FIELD_ID)
    id_assign (subject_array (scenario, field->subject), field->offset, index, text);
  else
    text_replace (locate (field, scenario, index), text);
  settle (scenario);
}

void
list_sides (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    g_strv_builder_add (choices, scenario_side_name (scenario, side));
}

void
list_msgids (GStrvBuilder *choices, const char *const *msgids, int count)
{
  for (int i = 0; i < count; i++)
    g_strv_builder_add (choices, _ (msgids[i]));
}
