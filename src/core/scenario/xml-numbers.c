#include "config.h"

#include "core/scenario/xml-numbers.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"

void
xml_put_numbers (XmlWriter *writer, const char *attribute, const int *numbers, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%d ", numbers[i]);
  if (count > 0)
    xml_put (writer, attribute, text->str);
}

char **
xml_parse_list (const xmlNode *element, const char *name, const char *text, int count)
{
  g_auto (GStrv) words = text_split (text);

  /* Only at a word's end: a comma alone may be a type's letter, and "1,000" is not two numbers. */
  for (int i = 0; words[i] != NULL; i++)
    if (words[i][1] != '\0' && g_str_has_suffix (words[i], ","))
      words[i][strlen (words[i]) - 1] = '\0';
  if ((int) g_strv_length (words) == count)
    return g_steal_pointer (&words);
  xml_complain (element, _ ("“%s” has the wrong number of values: %u, not %d"), name,
                g_strv_length (words), count);
  return NULL;
}

int
xml_parse_number (const xmlNode *element, const char *name, const char *text, int min, int max)
{
  gint64 value = min;

  if (!g_ascii_string_to_signed (text, 10, min, max, &value, NULL))
    {
      xml_complain (element, _ ("“%s” cannot be “%s”; it is a whole number from %d to %d"), name,
                    text, min, max);
      return min;
    }
  return (int) value;
}

void
xml_numbers (xmlNode *element, const char *attribute, int *numbers, int count, int min, int max)
{
  g_autofree char *text = xml_string (element, attribute, "");
  g_auto (GStrv) words = xml_parse_list (element, attribute, text, count);

  for (int i = 0; i < count; i++)
    numbers[i] = words != NULL ? xml_parse_number (element, attribute, words[i], min, max) : min;
}
