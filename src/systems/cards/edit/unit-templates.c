#include "config.h"

#include "systems/cards/edit/unit-templates.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/scenario/files.h"
#include "core/scenario/text.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/scenario/card-xml.h"

#define TEMPLATES_FORMAT 1

static const char *const kind_words[] = { "ground", "artillery", "air", NULL };

/* Each is a battle that has only classes and one unit. */
static CardScenario templates[MAX_UNIT_TEMPLATES];
static int n_templates;

static GFile *
templates_file (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "hexfront", "unit-templates.xml", NULL);
}

static void
read_template (CardScenario *template, xmlNode *element)
{
  CardUnit unit = card_unit_default (xml_word (element, "kind", kind_words, UNIT_GROUND));

  card_scenario_init (template);
  classes_read (template, xml_child (element, "classes", FALSE));
  unit.name = xml_name (element, "name", NULL);
  unit.label = xml_name (element, "label", NULL);
  unit.symbol = xml_word (element, "symbol", symbol_words, (int) unit.symbol);
  unit.unit_class = class_read (template, element);
  unit.move = xml_int (element, "move", 0, CARD_MAX_FACTOR, unit.move);
  unit.range = xml_int (element, "range", 0, CARD_MAX_FACTOR, unit.range);
  unit.spots = xml_int (element, "spots", 0, CARD_MAX_FACTOR, unit.spots);
  unit.worth = xml_int (element, "worth", 0, CARD_MAX_POINTS, unit.worth);
  unit.indirect = xml_flag (element, "indirect");
  unit.free = xml_flag (element, "free");
  unit.n_steps = 0;
  XML_FOREACH (step, element, "step")
    if (scenario_read_has_room (step, unit.n_steps, unit.kind == UNIT_GROUND ? CARD_MAX_STEPS : 1))
      unit.steps[unit.n_steps++] = factors_read (template, step);
  if (unit.n_steps == 0)
    xml_complain (element, _ ("A unit needs at least one <step>"));
  card_scenario_add_unit (template, &unit);
}

static void
write_template (const CardScenario *cards, const CardUnit *unit, XmlWriter *writer)
{
  CardUnit usual = card_unit_default (unit->kind);

  xml_open (writer, "template");
  xml_put (writer, "name", unit->name);
  xml_put (writer, "label", unit->label);
  xml_put (writer, "kind", kind_words[unit->kind]);
  xml_put (writer, "symbol", symbol_words[unit->symbol]);
  xml_put (writer, "class",
           card_scenario_class_id (cards, unit->kind == UNIT_GROUND ? unit->unit_class : 0));
  xml_put_int_unless (writer, "move", unit->move, usual.move);
  xml_put_int_unless (writer, "range", unit->range, usual.range);
  xml_put_int_unless (writer, "spots", unit->spots, usual.spots);
  xml_put_int_unless (writer, "worth", unit->worth, usual.worth);
  xml_put_flag (writer, "indirect", unit->indirect);
  xml_put_flag (writer, "free", unit->free);
  classes_write (cards, writer);
  for (int step = 0; step < unit->n_steps; step++)
    {
      xml_open (writer, "step");
      factors_write (cards, &unit->steps[step], writer);
      xml_close (writer);
    }
  xml_close (writer);
}

static void
clear_templates (CardScenario *list, int count)
{
  for (int i = 0; i < count; i++)
    card_scenario_clear (&list[i]);
}

/* With NULL for @bytes there are none, unless @problems says why. */
static gboolean
take_templates (GBytes *bytes, Problems *problems, GError **error)
{
  g_autoptr (xmlDoc) document = bytes != NULL ? xml_parse (bytes, problems) : NULL;
  xmlNode *root = document != NULL ? xml_root (document, "unit-templates") : NULL;
  g_autofree CardScenario *read = g_new0 (CardScenario, MAX_UNIT_TEMPLATES);
  int count = 0;

  if (root != NULL && xml_check_format (root, TEMPLATES_FORMAT))
    {
      XML_FOREACH (element, root, "template")
        if (scenario_read_has_room (element, count, MAX_UNIT_TEMPLATES))
          read_template (&read[count++], element);
      xml_report_unread (root);
    }
  if (!problems_check (problems, error))
    {
      clear_templates (read, count);
      return FALSE;
    }
  clear_templates (templates, n_templates);
  memcpy (templates, read, sizeof templates);
  n_templates = count;
  return TRUE;
}

gboolean
unit_templates_load (GError **error)
{
  g_autoptr (GFile) file = templates_file ();
  g_autofree char *name = file_display_name (file);
  g_autoptr (Problems) problems = problems_new (name);
  g_autoptr (GBytes) bytes = g_file_query_exists (file, NULL) ? file_read (file, problems) : NULL;

  return take_templates (bytes, problems, error);
}

int
unit_templates_count (void)
{
  return n_templates;
}

/* Writes every template but those called @name, and then @unit of @cards, unless that is NULL. */
static gboolean
rewrite (const char *name, const CardScenario *cards, const CardUnit *unit, GError **error)
{
  if (!unit_templates_load (error))
    return FALSE;

  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "unit-templates");
  xml_put_int (writer, "format", TEMPLATES_FORMAT);
  int kept = 0;
  for (int i = 0; i < n_templates; i++)
    if (!g_str_equal (card_scenario_unit (&templates[i], 0)->name, name))
      {
        write_template (&templates[i], card_scenario_unit (&templates[i], 0), writer);
        kept++;
      }
  if (unit != NULL)
    write_template (cards, unit, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (GFile) file = templates_file ();

  if (unit == NULL || kept < MAX_UNIT_TEMPLATES)
    return file_replace (file, bytes, error) && unit_templates_load (error);
  g_set_error_literal (error, PROBLEM_ERROR, PROBLEM_ERROR_INVALID,
                       _ ("There is no room for another template. Delete one first."));
  return FALSE;
}

/* "Rifles" from "Rifles 2", since each new unit gets a number. */
static char *
without_number (const char *text)
{
  char *stem = text_fold (text);
  char *space = strrchr (stem, ' ');

  if (space != NULL && space[1 + strspn (space + 1, G_CSET_DIGITS)] == '\0')
    *space = '\0';
  return stem;
}

int
unit_templates_save (const Scenario *scenario, UnitId unit, GError **error)
{
  CardUnit model = *card_scenario_unit (scenario_cards (scenario), unit);
  g_autofree char *name = without_number (text_is_blank (model.name) ? model.id : model.name);
  g_autofree char *label = without_number (text_is_blank (model.label) ? name : model.label);

  model.name = name;
  model.label = label;
  return rewrite (name, scenario_cards (scenario), &model, error) ? n_templates - 1 : -1;
}

gboolean
unit_templates_remove (int index, GError **error)
{
  if (index >= n_templates)
    return TRUE;

  g_autofree char *name = g_strdup (card_scenario_unit (&templates[index], 0)->name);

  return rewrite (name, NULL, NULL, error);
}

/* The class of @to that has the id of @unit_class in @from, or else its place, or else the last. */
static UnitClass
match_class (const CardScenario *from, UnitClass unit_class, const CardScenario *to)
{
  UnitClass same = card_scenario_find_class (to, card_scenario_class_id (from, unit_class));

  return same >= 0 ? same : MIN (unit_class, card_scenario_n_classes (to) - 1);
}

CardUnit
unit_of_kind (const Scenario *scenario, int kind, SideId side)
{
  /* Another window may have deleted the last template. */
  kind = MIN (kind, N_UNIT_PRESETS + n_templates - 1);
  if (kind < N_UNIT_PRESETS)
    return preset_unit (scenario, &unit_presets[kind], side);

  const CardScenario *cards = scenario_cards (scenario);
  const CardScenario *template = &templates[kind - N_UNIT_PRESETS];
  const CardUnit *model = card_scenario_unit (template, 0);
  CardUnit unit = *model;

  unit.name = g_strdup (model->name);
  unit.label = g_strdup (model->label);
  unit.side = side;
  unit.unit_class = match_class (template, model->unit_class, cards);
  memset (unit.steps, 0, sizeof unit.steps);
  for (int step = 0; step < unit.n_steps; step++)
    for (UnitClass target = 0; target < card_scenario_n_classes (cards); target++)
      unit.steps[step].against[target] =
          model->steps[step].against[match_class (cards, target, template)];
  return unit;
}
