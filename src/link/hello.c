#include "link/hello.h"

const char *const stride_words[] = { "action", "phase", NULL };

GBytes *
hello_format (const Hello *hello)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "hello");
  xml_put_int (writer, "protocol", hello->protocol);
  xml_put (writer, "token", hello->token.text);
  xml_put_int_unless (writer, "seen", hello->seen, SEEN_NOTHING);
  xml_put (writer, "stride", stride_words[hello->stride]);
  return xml_writer_finish (writer);
}

gboolean
hello_parse (Hello *hello, GBytes *bytes, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, "hello") : NULL;

  *hello = (Hello){ .protocol = xml_int (root, "protocol", 1, G_MAXINT, XML_REQUIRED) };
  if (root == NULL || hello->protocol != PROTOCOL)
    return !problems_have_errors (problems);

  g_autofree char *token = xml_string (root, "token", NULL);

  /* It then opens no seat. */
  if (!token_parse (&hello->token, token))
    hello->token = (Token){ 0 };
  hello->seen = xml_int (root, "seen", 0, G_MAXINT, SEEN_NOTHING);
  hello->stride = xml_word (root, "stride", stride_words, STRIDE_ACTION);
  return xml_is_sound (root);
}
