/* Bytes to a tree: the parser's options and what we refuse. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "scenario/conquest/world.h"
#include "scenario/text.h"
#include "scenario/xml-reader.h"

/* libxml2 asks to be started in the main thread, before any other uses it. */
__attribute__ ((constructor)) static void
start_library (void)
{
  xmlInitParser ();
}

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

#define OPTIONS                                                                                    \
  (XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_NOBLANKS | XML_PARSE_COMPACT |                  \
   XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC)
/* libxml2's check for repeated attributes takes time by the square of their number. */
#define MAX_ATTRIBUTES 256
/* Tags and attributes, each of which can take 256 bytes of the tree. */
#define MAX_ITEMS 3000000
/* A save lists units three times. Far more than that are not worth seconds of parsing. */
#define MAX_UNIT_TAGS (3 * WORLD_MAX_UNITS)
/* Of the elements in is_scarce(), whose own limits are far lower but are checked after parsing. */
#define MAX_SCARCE_TAGS 20000
#define MAX_DEPTH 32
/* libxml2's table of names and very short texts slows down as it fills. */
#define MAX_NAMES 100000

typedef struct
{
  xmlParserCtxt *parser;
  Problems *problems;
  const char *rest; /* of the text */
  gboolean root_only;
  gboolean stopped;
} Reading;

static char *
skip_spaces_and_comments (char *text)
{
  for (;;)
    {
      text += strspn (text, " \t\r\n");

      char *end = g_str_has_prefix (text, "<!--") ? strstr (text, "-->") : NULL;

      if (end == NULL)
        return text;
      text = end + strlen ("-->");
    }
}

/* XML wants its declaration first. Blanking it instead keeps the line numbers. */
static const char *
skip_preamble (char *text)
{
  if (g_str_has_prefix (text, UTF8_BOM))
    text += strlen (UTF8_BOM);

  char *start = skip_spaces_and_comments (text);
  gboolean declared =
      g_str_has_prefix (start, "<?xml") && g_ascii_isspace (start[strlen ("<?xml")]);
  const char *end = declared ? strstr (start, "?>") : NULL;

  for (char *c = start; end != NULL && c < end + strlen ("?>"); c++)
    if (*c != '\n')
      *c = ' ';
  return text;
}

/* Whether the text after a '<' starts with that name. */
static gboolean
is_tag (const char *text, const char *name)
{
  return text[0] == name[0] && g_str_has_prefix (text, name) &&
         strchr (" \t\r\n/>", text[strlen (name)]) != NULL;
}

static gboolean
is_scarce (const char *text)
{
  static const char *const names[] = {
    "area", "condition", "domain", "objective", "player",       "realm", "resource-type", "row",
    "side", "stance",    "step",   "support",   "terrain-type", "type",  "unit-type",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (is_tag (text, names[i]))
      return TRUE;
  return FALSE;
}

static gboolean
check_counts (const char *text, Problems *problems)
{
  int attributes = 0;
  int items = 0;
  int units = 0;
  int scarce = 0;

  for (const char *c = strpbrk (text, "<="); c != NULL; c = strpbrk (c + 1, "<="))
    {
      if (*c == '<')
        attributes = 0;
      else if (strchr ("\"'", c[1 + strspn (c + 1, " \t\r\n")]) != NULL)
        attributes++;
      else
        continue;

      if (attributes > MAX_ATTRIBUTES)
        problems_add (problems, text_line_at (text, c - text),
                      _ ("This element has too many attributes"));
      else if (*c == '<' && is_tag (c + 1, "unit") && ++units > MAX_UNIT_TAGS)
        problems_add (problems, text_line_at (text, c - text),
                      _ ("A world can have at most %d units"), WORLD_MAX_UNITS);
      else if (*c == '<' && is_scarce (c + 1) && ++scarce > MAX_SCARCE_TAGS)
        problems_add (problems, text_line_at (text, c - text),
                      _ ("There are far more <%.*s> elements than the limit allows"),
                      (int) strcspn (c + 1, " \t\r\n/>"), c + 1);
      else if (++items > MAX_ITEMS)
        problems_add (problems, text_line_at (text, c - text),
                      _ ("The file has more than %d tags and attributes"), MAX_ITEMS);
      else
        continue;
      return FALSE;
    }
  return TRUE;
}

/* After the first fault the parser's complaints are only echoes of it. */
static void
refuse (Reading *reading, int line, const char *message)
{
  if (!reading->stopped)
    problems_add (reading->problems, MAX (line, 1), "%s", message);
  reading->stopped = TRUE;
}

/* libxml2 goes on after an error, so it is told that the text ends there. */
static int
feed (void *data, char *buffer, int room)
{
  Reading *reading = data;

  if (xmlDictSize (reading->parser->dict) > MAX_NAMES)
    refuse (reading, xmlSAX2GetLineNumber (reading->parser),
            _ ("The file has too many different names"));

  gsize length = reading->stopped ? 0 : strnlen (reading->rest, room);

  memcpy (buffer, reading->rest, length);
  reading->rest += length;
  return (int) length;
}

static void
refuse_doctype (void *data,
                const xmlChar *name G_GNUC_UNUSED,
                const xmlChar *public_id G_GNUC_UNUSED,
                const xmlChar *system_id G_GNUC_UNUSED)
{
  xmlParserCtxt *parser = data;

  refuse (parser->_private, xmlSAX2GetLineNumber (parser),
          _ ("A DOCTYPE is not allowed, because it can pull in other files"));
  xmlStopParser (parser);
}

static void
note_error (void *data, ParserError *error)
{
  const xmlParserCtxt *parser = data;

  if (error->level < XML_ERR_ERROR)
    return;

  g_autofree char *cause = g_strdup (error->message != NULL ? error->message : "");
  g_autofree char *message = g_strdup_printf (_ ("This is not well-formed XML: %s"),
                                              g_strchomp (g_strdelimit (cause, "\n", ' ')));

  refuse (parser->_private, error->line, message);
}

static int
depth_of (const xmlNode *node)
{
  int depth = 0;

  for (; node != NULL && node->type == XML_ELEMENT_NODE; node = node->parent)
    depth++;
  return depth;
}

/* An element's own field for its line has only 16 bits, so xml_line() looks in psvi. */
static void
start_element (void *data,
               const xmlChar *name,
               const xmlChar *prefix,
               const xmlChar *uri,
               int n_namespaces,
               const xmlChar **namespaces,
               int n_attributes,
               int n_defaulted,
               const xmlChar **attributes)
{
  xmlParserCtxt *parser = data;
  Reading *reading = parser->_private;
  int line = xmlSAX2GetLineNumber (parser);

  xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);
  if (parser->node != NULL)
    parser->node->psvi = GINT_TO_POINTER (line);
  if (depth_of (parser->node) > MAX_DEPTH)
    refuse (reading, line, _ ("The elements are nested too deeply"));
  else if (n_namespaces > 0)
    refuse (reading, line, _ ("Hexfront’s files have no XML namespaces"));
  reading->stopped |= reading->root_only;
}

static xmlDoc *
parse (GBytes *bytes, gboolean root_only, Problems *problems)
{
  g_autofree char *text = text_decode (bytes, problems);

  if (text == NULL || !check_counts (text, problems))
    return NULL;

  xmlParserCtxt *parser = xmlNewParserCtxt ();
  Reading reading = { parser, problems, skip_preamble (text), root_only, FALSE };

  parser->_private = &reading;
  parser->sax->internalSubset = refuse_doctype;
  parser->sax->startElementNs = start_element;
  parser->sax->serror = note_error;

  xmlDoc *document = xmlCtxtReadIO (parser, feed, NULL, &reading, NULL, "UTF-8",
                                    OPTIONS | (root_only ? XML_PARSE_RECOVER : 0));

  xmlFreeParserCtxt (parser);
  return document;
}

xmlDoc *
xml_parse (GBytes *bytes, Problems *problems)
{
  g_autoptr (xmlDoc) document = parse (bytes, FALSE, problems);

  if (problems_have_errors (problems))
    return NULL;
  if (document == NULL)
    {
      problems_add (problems, 1, _ ("The file is empty"));
      return NULL;
    }
  document->_private = problems;
  return g_steal_pointer (&document);
}

gboolean
xml_starts_with (GBytes *bytes, const char *name)
{
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (xmlDoc) document = parse (bytes, TRUE, ignored);
  const xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;

  return root != NULL && g_str_equal (root->name, name);
}
