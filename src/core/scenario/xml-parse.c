/* Bytes to a tree: the parser's options and what we refuse. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "core/scenario/foreign.h"
#include "core/scenario/text.h"
#include "core/scenario/xml-faults.h"
#include "core/scenario/xml-reader.h"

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
   XML_PARSE_BIG_LINES)
/* libxml2's check for repeated attributes takes time by the square of their number. */
#define MAX_ATTRIBUTES 256
/* What libxml2 keeps for each attribute of the tag that it is in, in an array that it doubles. */
#define SLOTS_PER_ATTRIBUTE 5
/* Elements, attributes and comments, each of which can take 256 bytes of the tree. */
#define MAX_ITEMS 3000000
/* A save lists units three times. Far more than that are not worth seconds of parsing. */
#define MAX_UNIT_TAGS (3 * MAX_UNITS)
#define MAX_DEPTH 32
/* libxml2's table of names and very short texts slows down as it fills. */
#define MAX_NAMES 100000

/* These elements have far lower limits, which their readers check and name. But that comes after
 * parsing, which a flood of them would make take seconds. */
#define FEW 10000
#define LINES MAX_PROSE_LENGTH

static const struct
{
  const char *name;
  int most;
} quotas[] = {
  { "area", FEW },         { "condition", FEW }, { "domain", FEW },        { "objective", FEW },
  { "player", FEW },       { "realm", FEW },     { "resource-type", FEW }, { "row", FEW },
  { "side", FEW },         { "stance", FEW },    { "step", FEW },          { "support", FEW },
  { "terrain-type", FEW }, { "type", FEW },      { "unit-type", FEW },     { "note", LINES },
  { "p", LINES },          { "class", FEW },     { "edge", FEW },          { "edge-type", FEW },
  { "event", FEW },        { "formation", FEW }, { "briefing", FEW },      { "side-name", LINES },
  { "unit-name", LINES },
};

/* A smaller file cannot pass MAX_ITEMS, as none is shorter than this. */
#define SIZE_TO_COUNT (MAX_ITEMS * strlen ("<a/>"))

typedef enum
{
  BUILD_NOTHING, /* to check the limits before a tree takes hundreds of megabytes */
  BUILD_ROOT,
  BUILD_TREE,
} Build;

typedef struct
{
  xmlParserCtxt *parser;
  Problems *problems;
  GBytes *bytes;
  gsize offset;      /* of what the parser has yet to be given */
  int skipped_lines; /* that it was not given */
  Build build;
  gboolean stopped;
  int last_end; /* the line of the last end tag */
  int depth;
  int items;
  int units;
  int counts[G_N_ELEMENTS (quotas)];
} Reading;

static Reading *
reading_of (void *parser)
{
  return ((xmlParserCtxt *) parser)->_private;
}

static int
current_line (const Reading *reading)
{
  return xmlSAX2GetLineNumber (reading->parser) + reading->skipped_lines;
}

/* After the first fault the parser's complaints are only echoes of it. */
G_GNUC_PRINTF (2, 3)
static void
refuse (Reading *reading, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!reading->stopped)
    problems_add (reading->problems, MAX (current_line (reading), 1), "%s", message);
  reading->stopped = TRUE;
}

static void
refuse_attributes (Reading *reading)
{
  refuse (reading, _ ("This element has too many attributes"));
}

/* No callback comes before a tag's end, and only these members show a flood of attributes sooner.
 */
static gboolean
tag_is_flooded (const xmlParserCtxt *parser)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return parser->maxatts > 4 * SLOTS_PER_ATTRIBUTE * MAX_ATTRIBUTES ||
         parser->nsNr > 4 * MAX_ATTRIBUTES;
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* libxml2 goes on after an error, so it is told that the file ends there. */
static int
feed (void *data, char *buffer, int room)
{
  Reading *reading = data;
  gsize size = 0;
  const char *bytes = g_bytes_get_data (reading->bytes, &size);

  if (tag_is_flooded (reading->parser))
    refuse_attributes (reading);
  if (xmlDictSize (reading->parser->dict) > MAX_NAMES)
    refuse (reading, _ ("The file has too many different names"));

  gsize length = reading->stopped ? 0 : MIN (size - reading->offset, (gsize) room);

  memcpy (buffer, bytes + reading->offset, length);
  reading->offset += length;
  return (int) length;
}

static void
refuse_doctype (void *parser,
                const xmlChar *name G_GNUC_UNUSED,
                const xmlChar *public_id G_GNUC_UNUSED,
                const xmlChar *system_id G_GNUC_UNUSED)
{
  refuse (reading_of (parser), _ ("A DOCTYPE is not allowed, because it can pull in other files"));
  xmlStopParser (parser);
}

static void
note_error (void *parser, ParserError *error)
{
  Reading *reading = reading_of (parser);

  if (error->level < XML_ERR_ERROR || reading->stopped)
    return;

  g_autofree char *message = error->code == XML_ERR_DOCUMENT_EMPTY
                                 ? foreign_describe_bytes (reading->bytes)
                                 : xml_fault_describe (error, parser);

  refuse (reading, "%s", message);
}

/* libxml2 2.9 would print a failed conversion, which the parser goes on to report with its line. */
static void
ignore_error (void *data G_GNUC_UNUSED, ParserError *error G_GNUC_UNUSED)
{
}

static void
count_items (Reading *reading, int count)
{
  reading->items += count;
  if (reading->items > MAX_ITEMS)
    refuse (reading, _ ("The file has more than %d tags and attributes"), MAX_ITEMS);
}

static void
count_element (Reading *reading, const char *name)
{
  if (g_str_equal (name, "unit") && ++reading->units > MAX_UNIT_TAGS)
    refuse (reading, _ ("A world can have at most %d units"), MAX_UNITS);
  for (gsize i = 0; i < G_N_ELEMENTS (quotas); i++)
    if (name[0] == quotas[i].name[0] && g_str_equal (name, quotas[i].name) &&
        ++reading->counts[i] > quotas[i].most)
      refuse (reading, _ ("There are far more <%s> elements than the limit allows"), name);
}

/* @namespaces has a prefix and a URI for each. */
static gboolean
declares_only_xsi (int n_namespaces, const xmlChar **namespaces)
{
  for (int i = 0; i < n_namespaces; i++)
    if (!xmlStrEqual (namespaces[2 * i + 1], (const xmlChar *) XSI_NAMESPACE))
      return FALSE;
  return TRUE;
}

/* An element's own field for its line has only 16 bits, so psvi holds it. */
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
  Reading *reading = reading_of (parser);

  reading->depth++;
  if (reading->build != BUILD_NOTHING)
    xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                           n_defaulted, attributes);
  if (parser->node != NULL)
    parser->node->psvi = GINT_TO_POINTER (current_line (reading));
  if (n_attributes > MAX_ATTRIBUTES)
    refuse_attributes (reading);
  else if (reading->depth > MAX_DEPTH)
    refuse (reading, _ ("The elements are nested too deeply"));
  else if (uri != NULL || !declares_only_xsi (n_namespaces, namespaces))
    refuse (reading, _ ("Hexfront’s files have no XML namespaces"));
  count_element (reading, (const char *) name);
  count_items (reading, 1 + n_attributes);
  reading->stopped |= reading->build == BUILD_ROOT;
}

static void
end_element (void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reading *reading = reading_of (parser);

  reading->depth--;
  reading->last_end = current_line (reading);
  if (reading->build != BUILD_NOTHING)
    xmlSAX2EndElementNs (parser, name, prefix, uri);
}

/* One that lies whole on the line where an element ended has that line in psvi. */
static void
add_comment (void *parser, const xmlChar *text)
{
  Reading *reading = reading_of (parser);

  count_items (reading, 1);
  if (reading->build == BUILD_NOTHING)
    return;
  xmlSAX2Comment (parser, text);

  xmlNode *comment = xmlGetLastChild (reading->parser->node);
  if (comment != NULL && comment->type == XML_COMMENT_NODE &&
      current_line (reading) == reading->last_end)
    comment->psvi = GINT_TO_POINTER (reading->last_end);
}

static void
add_instruction (void *parser, const xmlChar *target, const xmlChar *text)
{
  count_items (reading_of (parser), 1);
  if (reading_of (parser)->build != BUILD_NOTHING)
    xmlSAX2ProcessingInstruction (parser, target, text);
}

/* XML allows nothing before its declaration. FALSE if that was all. */
static gboolean
skip_blank_lines (Reading *reading)
{
  gsize size = 0;
  const char *bytes = g_bytes_get_data (reading->bytes, &size);

  for (; reading->offset < size && g_ascii_isspace (bytes[reading->offset]); reading->offset++)
    reading->skipped_lines += bytes[reading->offset] == '\n';
  return reading->offset < size;
}

static xmlDoc *
parse (GBytes *bytes, Build build, Problems *problems)
{
  Reading reading = { .problems = problems, .bytes = bytes, .build = build };

  if (!skip_blank_lines (&reading))
    return NULL;

  xmlParserCtxt *parser = xmlNewParserCtxt ();

  reading.parser = parser;
  parser->_private = &reading;
  parser->sax->internalSubset = refuse_doctype;
  parser->sax->startElementNs = start_element;
  parser->sax->endElementNs = end_element;
  parser->sax->comment = add_comment;
  parser->sax->processingInstruction = add_instruction;
  parser->sax->serror = note_error;
  xmlSetStructuredErrorFunc (NULL, ignore_error);

  xmlDoc *document = xmlCtxtReadIO (parser, feed, NULL, &reading, NULL, NULL,
                                    OPTIONS | (build == BUILD_ROOT ? XML_PARSE_RECOVER : 0));

  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (parser);
  if (document != NULL)
    document->psvi = GINT_TO_POINTER (reading.skipped_lines);
  return document;
}

xmlDoc *
xml_parse (GBytes *bytes, Problems *problems)
{
  if (g_bytes_get_size (bytes) > SIZE_TO_COUNT)
    xmlFreeDoc (parse (bytes, BUILD_NOTHING, problems));

  g_autoptr (xmlDoc) document =
      problems_have_errors (problems) ? NULL : parse (bytes, BUILD_TREE, problems);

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
  g_autoptr (xmlDoc) document = parse (bytes, BUILD_ROOT, ignored);
  const xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;

  return root != NULL && g_str_equal (root->name, name);
}

int
xml_line (const xmlNode *element)
{
  if (element == NULL)
    return 0;
  if (element->type == XML_ELEMENT_NODE)
    return GPOINTER_TO_INT (element->psvi);
  return MAX ((int) xmlGetLineNo (element), 1) + GPOINTER_TO_INT (element->doc->psvi);
}

const xmlNode *
xml_last_trailing (const xmlNode *element)
{
  const xmlNode *last = element;

  for (const xmlNode *node = element->next; node != NULL; node = node->next)
    {
      if (node->type == XML_ELEMENT_NODE)
        return last != element && node->psvi == last->psvi ? element : last;
      if (node->type == XML_COMMENT_NODE && node->psvi != NULL)
        last = node;
    }
  return last;
}
