#include "config.h"

#include "systems/conquest/scenario/xml-values.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/scenario/world-xml.h"

void
xml_put_type (XmlWriter *writer, const char *attribute, const Period *period, Axis axis, int type)
{
  if (type != TYPE_NONE)
    xml_put (writer, attribute, period->types[axis][type].id);
}

void
xml_put_owner (XmlWriter *writer, const char *attribute, const Scenario *scenario, SideId side)
{
  if (side != SIDE_NONE)
    xml_put (writer, attribute, scenario_side (scenario, side)->id);
}

void
xml_put_supplies (XmlWriter *writer, const Period *period, const gint16 *supplies)
{
  int amounts[MAX_TYPES] = { 0 };

  for (int resource = 0; resource < period->counts[AXIS_RESOURCE]; resource++)
    amounts[resource] = supplies[resource];
  xml_put_numbers (writer, "supplies", amounts, period->counts[AXIS_RESOURCE]);
}

int
xml_parse_type (const xmlNode *element, const char *text, const Period *period, Axis axis)
{
  int type = period_find_type (period, axis, text);

  if (type == TYPE_NONE)
    xml_complain (element, _ ("The period has no type “%s”"), text);
  return MAX (type, 0);
}

int
xml_type (xmlNode *element,
          const char *attribute,
          const Period *period,
          Axis axis,
          gboolean required)
{
  if (!required && !xml_has (element, attribute))
    return TYPE_NONE;

  g_autofree char *text = xml_string (element, attribute, NULL);

  return xml_has (element, attribute) ? xml_parse_type (element, text, period, axis) : 0;
}

SideId
xml_owner (xmlNode *element, const char *attribute, const Scenario *scenario)
{
  return xml_has (element, attribute) ? scenario_read_side (scenario, element, attribute)
                                      : SIDE_NONE;
}

void
xml_supplies (xmlNode *element, const Period *period, int type, gint16 *supplies)
{
  g_autofree char *text = xml_string (element, "supplies", "");
  g_auto (GStrv) words = xml_parse_list (element, "supplies", text, period->counts[AXIS_RESOURCE]);

  for (int i = 0; words != NULL && words[i] != NULL; i++)
    supplies[i] =
        (gint16) xml_parse_number (element, "supplies", words[i], 0, period->storage[i][type]);
}

char *
stance_key (const Scenario *scenario, SideId side, SideId other)
{
  return g_strdup_printf ("%d %d", scenario_side (scenario, side)->ordinal,
                          scenario_side (scenario, other)->ordinal);
}

void
stances_write (const Stances *stances, const Scenario *scenario, XmlWriter *writer)
{
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    for (SideId other = 0; other < (int) scenario->sides->len; other++)
      if (stances->of[side][other] != STANCE_WAR)
        {
          g_autofree char *key = stance_key (scenario, side, other);

          xml_open_keyed (writer, "stance", key);
          xml_put_owner (writer, "side", scenario, side);
          xml_put_owner (writer, "towards", scenario, other);
          xml_put (writer, "is", stance_words[stances->of[side][other]]);
          xml_close (writer);
        }
}

void
stances_read (Stances *stances, const Scenario *scenario, xmlNode *parent)
{
  gboolean given[MAX_SIDES][MAX_SIDES] = { { FALSE } };

  *stances = (Stances){ 0 };
  XML_FOREACH (element, parent, "stance")
    {
      SideId side = scenario_read_side (scenario, element, "side");
      SideId other = scenario_read_side (scenario, element, "towards");

      xml_check_once (element, &given[side][other]);
      stances->of[side][other] = xml_word (element, "is", stance_words, XML_REQUIRED);
    }
}
