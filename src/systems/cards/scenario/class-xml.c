/* A battle's classes, and the attributes that have something for each. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "core/scenario/xml-numbers.h"
#include "systems/cards/scenario/card-xml.h"

static const char *const usual_words[] = { "soft", "armored", NULL };

void
classes_read (CardScenario *cards, xmlNode *parent)
{
  XML_FOREACH (element, parent, "class")
    {
      if (!scenario_read_has_room (element, cards->classes->len, CARD_MAX_CLASSES))
        continue;

      NamedClass named = { .ordinal = (int) cards->classes->len + 1, .id = xml_id (element, "id") };

      named.name = xml_name (element, "name", NULL);
      scenario_read_check_id (element, named.id,
                              cards->classes->len > 0 &&
                                  card_scenario_find_class (cards, named.id) >= 0);
      g_array_append_val (cards->classes, named);
    }
}

void
classes_write (const CardScenario *cards, XmlWriter *writer)
{
  if (cards->classes->len == 0)
    return;

  xml_open (writer, "classes");
  for (guint i = 0; i < cards->classes->len; i++)
    {
      const NamedClass *named = &g_array_index (cards->classes, NamedClass, i);

      xml_open_nth (writer, "class", named->ordinal);
      xml_put (writer, "id", named->id);
      xml_put (writer, "name", named->name);
      xml_close (writer);
    }
  xml_close (writer);
}

/* -1 if it reported a problem. The usual classes are keywords, so their letter case is free. */
static UnitClass
parse_class (const CardScenario *cards,
             const xmlNode *element,
             const char *attribute,
             const char *id)
{
  if (cards->classes->len == 0)
    {
      int word = xml_parse_word (element, attribute, id, usual_words);

      return word >= 0 ? card_scenario_find_class (cards, usual_words[word]) : -1;
    }

  UnitClass unit_class = card_scenario_find_class (cards, id);

  if (unit_class < 0)
    xml_complain (element, _ ("There is no class “%s”"), id);
  return unit_class;
}

UnitClass
class_read (const CardScenario *cards, xmlNode *element)
{
  g_autofree char *id = xml_string (element, "class", NULL);
  UnitClass unit_class = xml_has (element, "class") ? parse_class (cards, element, "class", id) : 0;

  return MAX (unit_class, 0);
}

/* Counters have "7/5", and a factor has no fraction or thousands to mistake that or "7,5" for. */
static void
read_factor_list (const CardScenario *cards, xmlNode *element, Factors *factors)
{
  g_autofree char *text =
      g_strdelimit (xml_string (element, "factors", NULL), "/" LIST_SEPARATORS, ' ');
  int count = card_scenario_n_classes (cards);
  g_auto (GStrv) words =
      xml_has (element, "factors") ? xml_parse_list (element, "factors", text, count) : NULL;

  for (int i = 0; words != NULL && i < count; i++)
    factors->against[i] = xml_parse_number (element, "factors", words[i], 0, CARD_MAX_FACTOR);
}

Factors
factors_read (const CardScenario *cards, xmlNode *element)
{
  Factors factors = { 0 };

  if (cards->classes->len > 0 || xml_has (element, "factors"))
    {
      read_factor_list (cards, element, &factors);
      return factors;
    }
  factors.against[CLASS_ARMORED] =
      xml_int (element, "anti-armor", 0, CARD_MAX_FACTOR, XML_REQUIRED);
  factors.against[CLASS_SOFT] =
      xml_int (element, "anti-infantry", 0, CARD_MAX_FACTOR, XML_REQUIRED);
  return factors;
}

void
factors_write (const CardScenario *cards, const Factors *factors, XmlWriter *writer)
{
  if (cards->classes->len > 0)
    {
      xml_put_numbers (writer, "factors", factors->against, card_scenario_n_classes (cards));
      return;
    }
  xml_put_int (writer, "anti-armor", factors->against[CLASS_ARMORED]);
  xml_put_int (writer, "anti-infantry", factors->against[CLASS_SOFT]);
}

void
closed_to_read (const CardScenario *cards, xmlNode *element, gboolean *closed_to)
{
  g_autofree char *text = xml_string (element, "closed-to", "");
  g_auto (GStrv) ids = text_split_at (text, LIST_SEPARATORS);

  for (int i = 0; ids[i] != NULL; i++)
    {
      UnitClass unit_class = parse_class (cards, element, "closed-to", ids[i]);

      if (unit_class >= 0)
        closed_to[unit_class] = TRUE;
    }
}

void
closed_to_write (const CardScenario *cards, const gboolean *closed_to, XmlWriter *writer)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (int i = 0; i < card_scenario_n_classes (cards); i++)
    {
      UnitClass unit_class =
          cards->classes->len > 0 ? i : card_scenario_find_class (cards, usual_words[i]);

      if (closed_to[unit_class])
        g_string_append_printf (ids, " %s", card_scenario_class_id (cards, unit_class));
    }
  if (ids->len > 0)
    xml_put (writer, "closed-to", ids->str);
}

void
extra_costs_read (const CardScenario *cards, xmlNode *element, int *extra_cost)
{
  g_autofree char *text = xml_string (element, "cost", "");
  g_auto (GStrv) words = text_split (text);
  int count = g_strv_length (words) == 1 ? 1 : card_scenario_n_classes (cards);
  int costs[CARD_MAX_CLASSES];

  if (!xml_has (element, "cost"))
    return;
  xml_numbers (element, "cost", costs, count, 1, CARD_MAX_FACTOR);
  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    extra_cost[unit_class] = costs[count == 1 ? 0 : unit_class] - 1;
}

void
extra_costs_write (const CardScenario *cards, const int *extra_cost, XmlWriter *writer)
{
  int costs[CARD_MAX_CLASSES];
  gboolean alike = TRUE;

  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    {
      costs[unit_class] = 1 + extra_cost[unit_class];
      alike = alike && extra_cost[unit_class] == extra_cost[0];
    }
  if (alike)
    xml_put_int_unless (writer, "cost", 1 + extra_cost[0], 1);
  else
    xml_put_numbers (writer, "cost", costs, card_scenario_n_classes (cards));
}
