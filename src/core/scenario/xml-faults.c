#include "config.h"

#include "core/scenario/xml-faults.h"

#include <glib/gi18n-lib.h>

static const char *
describe_encoding (void)
{
  return _ (
      "This line is not in the file’s encoding, which is UTF-8 unless it declares another. Save the file as UTF-8 in a text editor, with encoding=\"UTF-8\" in its first line");
}

static const char *
describe_control (void)
{
  return _ ("This line has an invisible control character. Delete it");
}

static const char *
describe_ampersand (void)
{
  return _ ("An “&” cannot stand alone in XML. Type “&amp;” for it");
}

/* NULL if the name is not missing after a sign that was meant as text. */
static const char *
describe_missing_name (const xmlParserInput *input)
{
  int before = input->cur > input->base ? input->cur[-1] : 0;

  if (before == '&')
    return describe_ampersand ();
  if (before == '<')
    return _ ("A “<” cannot stand alone in XML. Type “&lt;” for it");
  return NULL;
}

static const char *
describe_unfinished_tag (void)
{
  return _ (
      "This tag is malformed. Write its attributes as name=\"value\", with straight quotes and a space between them, and end it with “>” or “/>”");
}

/* NULL for an error that has no sentence of ours, or one that needs a name. */
static const char *
describe_simply (const xmlError *error, const xmlParserCtxt *parser)
{
  const xmlParserInput *input = parser->input;

  /* libxml2 takes a zero byte for the end of the file. */
  if (input->cur < input->end && *input->cur == '\0')
    return describe_control ();
#if LIBXML_VERSION < 21200
  /* Likewise bytes that it cannot convert. */
  if (input->cur >= input->end && input->buf != NULL && xmlBufUse (input->buf->raw) > 0)
    return describe_encoding ();
#endif
  switch (error->code)
    {
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_ENTITYREF_NO_NAME:
    case XML_ERR_INVALID_DEC_CHARREF:
      return describe_ampersand ();
    case XML_ERR_NAME_REQUIRED:
      return describe_missing_name (input) != NULL ? describe_missing_name (input)
                                                   : describe_unfinished_tag ();
    case XML_ERR_ATTRIBUTE_NOT_STARTED:
    case XML_ERR_STRING_NOT_STARTED:
      return _ ("A value needs straight quotes round it. Type \"value\", not “value” or value");
    case XML_ERR_LT_IN_ATTRIBUTE:
      return _ (
          "A value on this line or the one before does not end with a straight quote (\"), or it holds a “<”, for which you must type “&lt;”");
    case XML_ERR_SPACE_REQUIRED:
      /* With no document yet, the rest of the declaration is garbled by the encoding it names. */
      return parser->myDoc == NULL ? describe_encoding () : describe_unfinished_tag ();
    case XML_ERR_ATTRIBUTE_WITHOUT_VALUE:
    case XML_ERR_GT_REQUIRED:
      return describe_unfinished_tag ();
    case XML_ERR_HYPHEN_IN_COMMENT:
      return _ ("A comment cannot hold “--” or another comment. Type “- -”, or end it with “-->”");
    case XML_ERR_RESERVED_XML_NAME:
      return _ ("The line “<?xml …?>” must come first in the file. Move it to the top");
    case XML_ERR_INVALID_CHAR:
      /* libxml2 2.9 gives this code to bytes that are not UTF-8 too, and then quotes them. */
      return error->str1 != NULL ? describe_encoding () : describe_control ();
    case XML_ERR_INVALID_ENCODING:
    case XML_ERR_UNSUPPORTED_ENCODING:
      return describe_encoding ();
    default:
      return NULL;
    }
}

char *
xml_fault_describe (const xmlError *error, const xmlParserCtxt *parser)
{
  const char *simple = describe_simply (error, parser);

  if (simple != NULL)
    return g_strdup (simple);
  if (error->code == XML_ERR_UNDECLARED_ENTITY && error->str1 != NULL)
    return g_strdup_printf (
        _ ("XML does not know “&%s;”. Type the character itself, or “&amp;” for an “&”"),
        error->str1);
  if (error->code == XML_NS_ERR_UNDEFINED_NAMESPACE && g_strcmp0 (error->str1, "xsi") == 0)
    return g_strdup_printf (_ ("“xsi:” is not declared. Add xmlns:xsi=\"%s\" to the first tag"),
                            XSI_NAMESPACE);

  g_autofree char *cause = g_strdup (error->message != NULL ? error->message : "");

  return g_strdup_printf (_ ("This is not well-formed XML: %s"),
                          g_strchomp (g_strdelimit (cause, "\n", ' ')));
}
