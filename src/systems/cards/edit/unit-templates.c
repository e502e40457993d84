#include "config.h"

#include "systems/cards/edit/unit-templates.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/scenario/arrays.h"
#include "core/scenario/files.h"
#include "core/scenario/text.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/scenario/card-xml.h"

#define TEMPLATES_FORMAT 1

static const char *const kind_words[] = { "ground", "artillery", "air", NULL };

/* Of CardScenario: each is a battle that has only classes and one unit. */
static GArray *templates;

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

static const CardScenario *
template_at (const GArray *list, guint index)
{
  return &g_array_index (list, CardScenario, index);
}

GArray *
unit_templates_read (GError **error)
{
  g_autoptr (GFile) file = templates_file ();
  g_autofree char *name = file_display_name (file);
  g_autoptr (Problems) problems = problems_new (name);
  g_autoptr (GBytes) bytes = g_file_query_exists (file, NULL) ? file_read (file, problems) : NULL;
  g_autoptr (xmlDoc) document = bytes != NULL ? xml_parse (bytes, problems) : NULL;
  xmlNode *root = document != NULL ? xml_root (document, "unit-templates") : NULL;
  g_autoptr (GArray) list =
      owning_array_new (sizeof (CardScenario), (GDestroyNotify) card_scenario_clear);

  if (root != NULL && xml_check_format (root, TEMPLATES_FORMAT))
    {
      XML_FOREACH (element, root, "template")
        if (scenario_read_has_room (element, list->len, MAX_UNIT_TEMPLATES))
          {
            CardScenario template = { 0 };

            read_template (&template, element);
            g_array_append_val (list, template);
          }
      xml_report_unread (root);
    }
  return problems_check (problems, error) ? g_steal_pointer (&list) : NULL;
}

/* Writes every template but those called @name, and then @unit of @cards, unless that is NULL. */
static GArray *
rewrite (const char *name, const CardScenario *cards, const CardUnit *unit, GError **error)
{
  static GMutex rewriting;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&rewriting);
  g_autoptr (GArray) old = unit_templates_read (error);
  int kept = 0;

  if (old == NULL)
    return NULL;

  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "unit-templates");
  xml_put_int (writer, "format", TEMPLATES_FORMAT);
  for (guint i = 0; i < old->len; i++)
    if (!g_str_equal (card_scenario_unit (template_at (old, i), 0)->name, name))
      {
        write_template (template_at (old, i), card_scenario_unit (template_at (old, i), 0), writer);
        kept++;
      }
  if (unit != NULL)
    write_template (cards, unit, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (GFile) file = templates_file ();

  if (unit == NULL || kept < MAX_UNIT_TEMPLATES)
    return file_replace (file, bytes, error) ? unit_templates_read (error) : NULL;
  g_set_error_literal (error, PROBLEM_ERROR, PROBLEM_ERROR_INVALID,
                       _ ("There is no room for another template. Delete one first."));
  return NULL;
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

GArray *
unit_templates_save (const Scenario *scenario, UnitId unit, GError **error)
{
  CardUnit model = *card_scenario_unit (scenario_cards (scenario), unit);
  g_autofree char *name = without_number (text_is_blank (model.name) ? model.id : model.name);
  g_autofree char *label = without_number (text_is_blank (model.label) ? name : model.label);

  model.name = name;
  model.label = label;
  return rewrite (name, scenario_cards (scenario), &model, error);
}

GArray *
unit_templates_remove (const char *name, GError **error)
{
  return rewrite (name, NULL, NULL, error);
}

void
unit_templates_use (GArray *list)
{
  g_clear_pointer (&templates, g_array_unref);
  templates = list;
}

int
unit_templates_count (void)
{
  return templates != NULL ? (int) templates->len : 0;
}

const char *
unit_templates_name (int index)
{
  return card_scenario_unit (template_at (templates, index), 0)->name;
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
  kind = MIN (kind, N_UNIT_PRESETS + unit_templates_count () - 1);
  if (kind < N_UNIT_PRESETS)
    return preset_unit (scenario, &unit_presets[kind], side);

  const CardScenario *cards = scenario_cards (scenario);
  const CardScenario *template = template_at (templates, kind - N_UNIT_PRESETS);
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
