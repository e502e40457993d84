/* A period as XML: its types, then a <set> for each row of a word that is not at its default. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/scenario/setup.h"
#include "systems/conquest/scenario/words.h"
#include "systems/conquest/scenario/world-xml.h"
#include "systems/conquest/scenario/xml-values.h"

#define NOTHING "nothing"

static const char *const type_elements[N_AXES] = { "unit-type", "resource-type", "terrain-type",
                                                   "domain" };

static const char *
help_attribute (Axis axis)
{
  return axis == AXIS_TERRAIN ? "color" : "help";
}

/* The index that picks a row: the last of a table's two, or a text's only one. */
static Axis
row_axis (const Word *word)
{
  return word->axes[word->kind == WORD_TEXT ? 0 : 1];
}

static char *
set_key (const Word *word, const Period *period, int row)
{
  Axis axis = row_axis (word);

  return g_strjoin (" ", word->name, axis != AXIS_NONE ? period->types[axis][row].id : NULL, NULL);
}

static void
write_types (const Scenario *scenario, Axis axis, XmlWriter *writer)
{
  const Period *period = scenario_world (scenario)->period;

  for (int i = 0; i < period->counts[axis]; i++)
    {
      const PeriodType *type = &period->types[axis][i];
      const char letter[] = { type->letter, '\0' };

      xml_open_keyed (writer, type_elements[axis], type->id);
      xml_put (writer, "id", type->id);
      xml_put (writer, "name", type->name);
      xml_put (writer, "letter", letter);
      if (type->help[0] != '\0')
        xml_put (writer, help_attribute (axis), type->help);
      if (axis == AXIS_TERRAIN)
        xml_put (writer, "look",
                 look_words[g_array_index (scenario->terrain_types, TerrainType, i).look]);
      xml_close (writer);
    }
}

/* FALSE if the whole row is at its default. */
static gboolean
format_row (const Word *word, const Period *period, int row, GString *text)
{
  gboolean changed = FALSE;

  if (word->kind == WORD_TEXT)
    return !g_str_equal (g_string_assign (text, word_get_text (word, period, row))->str,
                         word->text);

  for (int i = 0; i < word_extent (word, period, 0); i++)
    {
      int value = word_get (word, period, i, row);

      changed |= value != word->usual;
      if (word_value_axis (word) == AXIS_NONE)
        g_string_append_printf (text, "%d ", value);
      else
        g_string_append_printf (
            text, "%s ",
            value == TYPE_NONE ? NOTHING : period->types[word_value_axis (word)][value].id);
    }
  return changed;
}

static void
write_word (const Word *word, const Period *period, XmlWriter *writer)
{
  Axis axis = row_axis (word);

  for (int row = 0; row < (axis == AXIS_NONE ? 1 : period->counts[axis]); row++)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      if (!format_row (word, period, row, text))
        continue;

      g_autofree char *key = set_key (word, period, row);
      xml_open_keyed (writer, "set", key);
      xml_put (writer, "word", word->name);
      if (axis != AXIS_NONE)
        xml_put_type (writer, "for", period, axis, row);
      xml_put_text (writer, text->str);
      xml_close (writer);
    }
}

void
period_write (const Scenario *scenario, XmlWriter *writer)
{
  const Period *period = scenario_world (scenario)->period;

  xml_open (writer, "period");
  for (Axis axis = 0; axis < N_AXES; axis++)
    write_types (scenario, axis, writer);
  for (const Word *word = period_words; word->name != NULL; word++)
    if (word->kind <= WORD_TEXT)
      write_word (word, period, writer);
  xml_put_elements (writer, "note", period->notes);
  xml_put_elements (writer, "side-name", period->side_names);
  xml_put_elements (writer, "unit-name", period->unit_names);
  xml_close (writer);
}

static void
read_type (Period *period, Axis axis, xmlNode *element)
{
  g_autofree char *id = xml_id (element, "id");
  g_autofree char *name = xml_name (element, "name", NULL);
  g_autofree char *letter = xml_string (element, "letter", NULL);
  g_autofree char *help = xml_name (element, help_attribute (axis), "");
  int index = period_add_type (period, axis, id, letter, name, help);
  PeriodType *type = &period->types[axis][index];

  for (int other = 0; other < index; other++)
    scenario_read_check_id (element, id, g_str_equal (period->types[axis][other].id, id));
  scenario_read_check_id (element, id, g_str_equal (id, NOTHING));
  type->id = period_keep (period, id);
  type->line = xml_line (element);
  if (xml_has (element, "letter") && (type->letter != letter[0] || letter[1] != '\0'))
    xml_complain (element, _ ("“%s” is not a single ASCII letter or sign that is still free"),
                  letter);
}

static int
read_value (const Word *word, const Period *period, const xmlNode *element, const char *text)
{
  if (word_value_axis (word) == AXIS_NONE)
    return xml_parse_number (element, word->name, text, word->least, word_most (word, period));
  if (word->least == TYPE_NONE && g_ascii_strcasecmp (text, NOTHING) == 0)
    return TYPE_NONE;
  return xml_parse_type (element, text, period, word_value_axis (word));
}

static int
read_row (const Word *word, const Period *period, xmlNode *element)
{
  return row_axis (word) != AXIS_NONE ? xml_type (element, "for", period, row_axis (word), TRUE)
                                      : 0;
}

/* @done has, for each word, a bit for each row that is set. */
static void
read_set (Period *period, xmlNode *element, GArray *done)
{
  g_autofree char *name = xml_string (element, "word", NULL);
  const Word *word = word_find (name);

  if (word == NULL || word->kind > WORD_TEXT)
    {
      xml_complain (element, _ ("“%s” is not a word that a period can set"), name);
      xml_skip (element);
      return;
    }

  int row = read_row (word, period, element);
  guint index = word - period_words;
  g_autofree char *text = word->kind == WORD_TEXT ? xml_name_text (element) : xml_text (element);

  g_array_set_size (done, MAX (done->len, index + 1));
  if (g_array_index (done, TypeMask, index) & TYPE_BIT (row))
    xml_complain (element, _ ("An earlier <set> already gives these values of “%s”"), name);
  g_array_index (done, TypeMask, index) |= TYPE_BIT (row);
  if (word->kind == WORD_TEXT)
    {
      word_set_text (word, period, row, text);
      return;
    }

  g_auto (GStrv) values = xml_parse_list (element, name, text, word_extent (word, period, 0));

  for (int i = 0; values != NULL && values[i] != NULL; i++)
    word_set (word, period, i, row, read_value (word, period, element, values[i]));
}

static void
read_list (Period *period, GPtrArray *list, xmlNode *parent, const char *name, int limit)
{
  g_auto (GStrv) lines = xml_lines (parent, name, limit);

  for (int i = 0; lines[i] != NULL; i++)
    g_ptr_array_add (list, (char *) period_keep (period, lines[i]));
}

static void
read_looks (Scenario *scenario, xmlNode *parent)
{
  xmlNode *element = NULL;

  for (guint i = 0; i < scenario->terrain_types->len; i++)
    {
      TerrainType *type = &g_array_index (scenario->terrain_types, TerrainType, i);

      element = xml_next (parent, element, type_elements[AXIS_TERRAIN]);
      type->line = xml_line (element);
      type->look = xml_word (element, "look", look_words, (int) type->look);
    }
}

gboolean
period_read (Scenario *scenario, xmlNode *element)
{
  g_autoptr (Period) period = period_new ();
  g_autoptr (Problems) lacks = problems_new (NULL);
  g_autoptr (GArray) done = g_array_new (FALSE, TRUE, sizeof (TypeMask));

  for (Axis axis = 0; axis < N_AXES; axis++)
    XML_FOREACH (type, element, type_elements[axis])
      if (scenario_read_has_room (type, period->counts[axis], period_axis_limit (axis)))
        read_type (period, axis, type);
  if (!setup_check_period (period, lacks))
    {
      xml_complain (element, "%s", g_array_index (lacks->items, Problem, 0).message);
      return FALSE;
    }
  XML_FOREACH (set, element, "set")
    read_set (period, set, done);
  read_list (period, period->notes, element, "note", MAX_PROSE_LENGTH);
  read_list (period, period->side_names, element, "side-name", MAX_NAME_LENGTH);
  read_list (period, period->unit_names, element, "unit-name", MAX_NAME_LENGTH);
  setup_use_period (scenario, period);
  read_looks (scenario, element);
  return TRUE;
}

char *
period_key_of (const Period *period, xmlNode *element)
{
  for (Axis axis = 0; axis < N_AXES; axis++)
    if (g_str_equal (element->name, type_elements[axis]))
      return xml_id (element, "id");
  if (!g_str_equal (element->name, "set"))
    return NULL;

  g_autofree char *name = xml_string (element, "word", NULL);
  const Word *word = word_find (name);

  return set_key (word, period, read_row (word, period, element));
}
