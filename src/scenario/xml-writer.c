#include "scenario/xml-writer.h"

#include <libxml/xmlwriter.h>

#include "scenario/text.h"

#define INDENT 2
#define WRAP_WIDTH 88

struct XmlWriter
{
  xmlBuffer *buffer;
  xmlTextWriter *text;
  int depth;
};

XmlWriter *
xml_writer_new (void)
{
  XmlWriter *writer = g_new0 (XmlWriter, 1);

  writer->buffer = xmlBufferCreate ();
  xmlBufferSetAllocationScheme (writer->buffer, XML_BUFFER_ALLOC_DOUBLEIT);
  writer->text = xmlNewTextWriterMemory (writer->buffer, 0);
  xmlTextWriterSetIndent (writer->text, 1);
  xmlTextWriterSetIndentString (writer->text, (const xmlChar *) "  ");
  xmlTextWriterStartDocument (writer->text, NULL, "UTF-8", NULL);
  return writer;
}

GBytes *
xml_writer_finish (XmlWriter *writer)
{
  xmlTextWriterEndDocument (writer->text);
  xmlFreeTextWriter (writer->text);

  GBytes *bytes = g_bytes_new (xmlBufferContent (writer->buffer), xmlBufferLength (writer->buffer));
  xmlBufferFree (writer->buffer);
  g_free (writer);
  return bytes;
}

void
xml_open (XmlWriter *writer, const char *element)
{
  xmlTextWriterStartElement (writer->text, (const xmlChar *) element);
  writer->depth++;
}

void
xml_close (XmlWriter *writer)
{
  xmlTextWriterEndElement (writer->text);
  writer->depth--;
}

/* XML cannot hold control characters even escaped, and they can be pasted into a name. */
static char *
clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *result = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      g_string_append_unichar (
          result, character < ' ' || character == 0xfffe || character == 0xffff ? ' ' : character);
    }
  return g_strstrip (g_string_free (result, FALSE));
}

void
xml_put (XmlWriter *writer, const char *attribute, const char *value)
{
  g_autofree char *text = clean (value);

  xmlTextWriterWriteAttribute (writer->text, (const xmlChar *) attribute, (const xmlChar *) text);
}

void
xml_put_int (XmlWriter *writer, const char *attribute, int value)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  xml_put (writer, attribute, text);
}

void
xml_put_uint64 (XmlWriter *writer, const char *attribute, guint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GUINT64_FORMAT, value);

  xml_put (writer, attribute, text);
}

void
xml_put_int_unless (XmlWriter *writer, const char *attribute, int value, int usual)
{
  if (value != usual)
    xml_put_int (writer, attribute, value);
}

void
xml_put_flag (XmlWriter *writer, const char *attribute, gboolean value)
{
  if (value)
    xml_put (writer, attribute, "yes");
}

void
xml_put_hex (XmlWriter *writer, const char *attribute, const Grid *grid, HexId hex)
{
  if (hex != HEX_NONE)
    xml_put (writer, attribute, grid_name (grid, hex).text);
}

void
xml_put_line (XmlWriter *writer, const char *text)
{
  g_autofree char *cleaned = clean (text);
  g_autofree char *folded = text_fold (cleaned);

  if (folded[0] != '\0')
    xmlTextWriterWriteString (writer->text, (const xmlChar *) folded);
}

static void
break_line (GString *text, int depth)
{
  g_string_append_printf (text, "\n%*s", depth * INDENT, "");
}

void
xml_put_text (XmlWriter *writer, const char *text)
{
  g_autofree char *cleaned = clean (text);
  g_autofree char *folded = text_fold (cleaned);

  if (g_utf8_strlen (folded, -1) <= WRAP_WIDTH)
    {
      xml_put_line (writer, folded);
      return;
    }

  g_auto (GStrv) words = text_split (folded);
  g_autoptr (GString) wrapped = g_string_new (NULL);
  glong width = WRAP_WIDTH;

  for (int i = 0; words[i] != NULL; i++)
    {
      glong length = g_utf8_strlen (words[i], -1);

      width += 1 + length;
      if (width > WRAP_WIDTH)
        {
          break_line (wrapped, writer->depth);
          width = length;
        }
      else
        g_string_append_c (wrapped, ' ');
      g_string_append (wrapped, words[i]);
    }
  break_line (wrapped, writer->depth - 1);
  xmlTextWriterWriteString (writer->text, (const xmlChar *) wrapped->str);
}

void
xml_put_element (XmlWriter *writer, const char *element, const char *text)
{
  xml_open (writer, element);
  xml_put_text (writer, text);
  xml_close (writer);
}
