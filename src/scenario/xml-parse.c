/* Bytes to a tree: the parser's options and what we refuse. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "scenario/text.h"
#include "scenario/xml-reader.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

#define OPTIONS (XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES | XML_PARSE_IGNORE_ENC)
/* libxml2's check for repeated attributes takes time by the square of their number. */
#define MAX_ATTRIBUTES 256

/* XML wants its declaration first. Blanking it instead keeps the line numbers. */
static const char *
skip_preamble (char *text)
{
  if (g_str_has_prefix (text, UTF8_BOM))
    text += 3;

  char *start = text + strspn (text, " \t\r\n");
  const char *end = g_str_has_prefix (start, "<?xml ") ? strstr (start, "?>") : NULL;

  for (char *c = start; end != NULL && c < end + 2; c++)
    if (*c != '\n')
      *c = ' ';
  return text;
}

static gboolean
check_attribute_counts (const char *text, Problems *problems)
{
  int count = 0;

  for (const char *c = text; *c != '\0'; c++)
    {
      if (*c == '<')
        count = 0;
      else if (*c == '=')
        {
          char next = c[1 + strspn (c + 1, " \t\r\n")];

          if ((next == '"' || next == '\'') && ++count > MAX_ATTRIBUTES)
            {
              problems_add (problems, text_line_at (text, c - text),
                            _ ("This element has too many attributes"));
              return FALSE;
            }
        }
    }
  return TRUE;
}

static void
refuse_doctype (void *data,
                const xmlChar *name G_GNUC_UNUSED,
                const xmlChar *public_id G_GNUC_UNUSED,
                const xmlChar *system_id G_GNUC_UNUSED)
{
  xmlParserCtxt *parser = data;

  problems_add (parser->_private, xmlSAX2GetLineNumber (parser),
                _ ("A DOCTYPE is not allowed, because it can pull in other files"));
  xmlStopParser (parser);
}

/* After the first fault the parser's complaints are only echoes of it. */
static void
note_error (void *data, ParserError *error)
{
  xmlParserCtxt *parser = data;

  if (error->level < XML_ERR_ERROR || problems_have_errors (parser->_private))
    return;

  g_autofree char *cause = g_strdup (error->message != NULL ? error->message : "");
  problems_add (parser->_private, MAX (error->line, 1), _ ("This is not well-formed XML: %s"),
                g_strchomp (g_strdelimit (cause, "\n", ' ')));
}

xmlDoc *
xml_parse (GBytes *bytes, Problems *problems)
{
  g_autofree char *decoded = text_decode (bytes, problems);

  if (decoded == NULL || !check_attribute_counts (decoded, problems))
    return NULL;

  static gsize initialised;
  if (g_once_init_enter (&initialised))
    {
      xmlInitParser ();
      g_once_init_leave (&initialised, 1);
    }

  const char *text = skip_preamble (decoded);
  xmlParserCtxt *parser = xmlNewParserCtxt ();

  parser->_private = problems;
  parser->sax->internalSubset = refuse_doctype;
  parser->sax->serror = note_error;
  g_autoptr (xmlDoc) document =
      xmlCtxtReadMemory (parser, text, (int) strlen (text), NULL, "UTF-8", OPTIONS);
  xmlFreeParserCtxt (parser);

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
