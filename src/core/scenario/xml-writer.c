#include "core/scenario/xml-writer.h"

#include <libxml/xmlwriter.h>

#include "core/scenario/text.h"

#define INDENT 2
#define WRAP_WIDTH 88

/* An open element, or the document round them all. */
typedef struct
{
  const Anchor *anchor; /* or NULL */
  gboolean in_tag;      /* it can still take attributes */
  gboolean has_lines;   /* so that its end tag needs a line of its own */
} OpenElement;

/* It indents by itself, since libxml2 would end the line before a comment could be put on it. */
struct XmlWriter
{
  xmlBuffer *buffer;
  xmlTextWriter *text;
  GArray *levels;           /* of OpenElement */
  const Comments *comments; /* or NULL */
  gboolean *written;        /* for each of those */
};

static int
depth (const XmlWriter *writer)
{
  return (int) writer->levels->len - 1;
}

static OpenElement *
top (const XmlWriter *writer)
{
  return &g_array_index (writer->levels, OpenElement, depth (writer));
}

static void
put_raw (XmlWriter *writer, const char *markup)
{
  xmlTextWriterWriteRaw (writer->text, (const xmlChar *) markup);
}

/* Other programs' attributes come after ours. */
static void
end_tag (XmlWriter *writer)
{
  OpenElement *level = top (writer);
  const GPtrArray *attributes = level->anchor != NULL ? level->anchor->attributes : NULL;

  for (guint i = 0; level->in_tag && attributes != NULL && i < attributes->len; i += 2)
    xmlTextWriterWriteAttribute (writer->text, attributes->pdata[i], attributes->pdata[i + 1]);
  level->in_tag = FALSE;
}

static void
indent (XmlWriter *writer, int levels)
{
  static const char line[] = "\n                                ";

  g_assert (levels * INDENT < (int) sizeof line - 1);
  xmlTextWriterWriteRawLen (writer->text, (const xmlChar *) line, 1 + levels * INDENT);
}

/* Begins a line inside the open element. The declaration has ended its own. */
static void
start_line (XmlWriter *writer)
{
  end_tag (writer);
  if (depth (writer) > 0 || top (writer)->has_lines)
    indent (writer, depth (writer));
  top (writer)->has_lines = TRUE;
}

/* Those from @first up to @end that have not been written yet. */
static void
put_comments (XmlWriter *writer, guint first, guint end, gboolean on_own_lines)
{
  for (guint i = first; i < end; i++)
    {
      if (writer->written[i])
        continue;
      if (on_own_lines)
        start_line (writer);
      else
        put_raw (writer, " ");
      put_raw (writer, writer->comments->markup->pdata[i]);
      writer->written[i] = TRUE;
    }
}

XmlWriter *
xml_writer_new (void)
{
  XmlWriter *writer = g_new0 (XmlWriter, 1);

  writer->buffer = xmlBufferCreate ();
  xmlBufferSetAllocationScheme (writer->buffer, XML_BUFFER_ALLOC_DOUBLEIT);
  writer->text = xmlNewTextWriterMemory (writer->buffer, 0);
  writer->levels = g_array_new (FALSE, TRUE, sizeof (OpenElement));
  g_array_set_size (writer->levels, 1);
  xmlTextWriterStartDocument (writer->text, NULL, "UTF-8", NULL);
  return writer;
}

void
xml_writer_keep (XmlWriter *writer, const Comments *comments)
{
  writer->comments = comments;
  writer->written = g_new0 (gboolean, comments->markup->len + 1);
  top (writer)->anchor = comments->document;
}

GBytes *
xml_writer_finish (XmlWriter *writer)
{
  while (depth (writer) > 0)
    xml_close (writer);
  if (writer->comments != NULL)
    put_comments (writer, 0, writer->comments->markup->len, TRUE);
  xmlTextWriterEndDocument (writer->text);
  xmlFreeTextWriter (writer->text);

  GBytes *bytes = g_bytes_new (xmlBufferContent (writer->buffer), xmlBufferLength (writer->buffer));
  xmlBufferFree (writer->buffer);
  g_array_unref (writer->levels);
  g_free (writer->written);
  g_free (writer);
  return bytes;
}

static void
open_at (XmlWriter *writer, const char *element, const Anchor *anchor)
{
  OpenElement level = { .anchor = anchor, .in_tag = TRUE };

  if (anchor != NULL)
    put_comments (writer, anchor->before, anchor->inside, TRUE);
  start_line (writer);
  xmlTextWriterStartElement (writer->text, (const xmlChar *) element);
  g_array_append_val (writer->levels, level);
}

void
xml_open (XmlWriter *writer, const char *element)
{
  xml_open_nth (writer, element, 1);
}

void
xml_open_nth (XmlWriter *writer, const char *element, int ordinal)
{
  open_at (writer, element, anchor_find_nth (top (writer)->anchor, element, ordinal));
}

void
xml_open_keyed (XmlWriter *writer, const char *element, const char *key)
{
  open_at (writer, element, anchor_find (top (writer)->anchor, element, key));
}

/* What is left inside it stood at its end, or with a child that is gone. */
void
xml_close (XmlWriter *writer)
{
  const Anchor *anchor = top (writer)->anchor;

  end_tag (writer);
  if (anchor != NULL)
    put_comments (writer, anchor->inside, anchor->after, TRUE);
  if (top (writer)->has_lines)
    indent (writer, depth (writer) - 1);
  xmlTextWriterEndElement (writer->text);
  g_array_set_size (writer->levels, depth (writer));
  if (anchor != NULL)
    put_comments (writer, anchor->after, anchor->end, FALSE);
}

static void
put_string (XmlWriter *writer, const char *text)
{
  end_tag (writer);
  xmlTextWriterWriteString (writer->text, (const xmlChar *) text);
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

/* Whether it is printable ASCII with no space at either end, which clean() would leave alone. */
static gboolean
is_clean (const char *text)
{
  const char *end = text;

  while (g_ascii_isprint (*end))
    end++;
  return *end == '\0' && (end == text || (text[0] != ' ' && end[-1] != ' '));
}

void
xml_put (XmlWriter *writer, const char *attribute, const char *value)
{
  g_autofree char *cleaned = is_clean (value) ? NULL : clean (value);

  xmlTextWriterWriteAttribute (writer->text, (const xmlChar *) attribute,
                               (const xmlChar *) (cleaned != NULL ? cleaned : value));
}

void
xml_put_int (XmlWriter *writer, const char *attribute, int value)
{
  char text[sizeof "-2147483648"];

  g_snprintf (text, sizeof text, "%d", value);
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
    put_string (writer, folded);
}

static void
break_line (GString *text, int levels)
{
  g_string_append_printf (text, "\n%*s", levels * INDENT, "");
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
          break_line (wrapped, depth (writer));
          width = length;
        }
      else
        g_string_append_c (wrapped, ' ');
      g_string_append (wrapped, words[i]);
    }
  break_line (wrapped, depth (writer) - 1);
  put_string (writer, wrapped->str);
}

void
xml_put_element (XmlWriter *writer, const char *element, const char *text)
{
  xml_open (writer, element);
  xml_put_text (writer, text);
  xml_close (writer);
}

void
xml_put_lines (XmlWriter *writer, const char *element, const char *text)
{
  xml_open (writer, element);
  put_string (writer, text);
  top (writer)->has_lines = TRUE;
  xml_close (writer);
}

void
xml_put_elements (XmlWriter *writer, const char *element, const GPtrArray *texts)
{
  g_autofree const Anchor **anchors = anchor_match_lines (top (writer)->anchor, element, texts);

  for (guint i = 0; i < texts->len; i++)
    {
      open_at (writer, element, anchors[i]);
      xml_put_text (writer, texts->pdata[i]);
      xml_close (writer);
    }
}
