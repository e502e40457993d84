#include "config.h"

#include "host/hosting-xml.h"

#include <glib/gi18n-lib.h>

#include "link/notice-xml.h"

#define ROOT "hosting"
#define CERTIFICATE_MARK "BEGIN CERTIFICATE"

static void
put_address (XmlWriter *writer, const char *attribute, const Address *address)
{
  g_autofree char *text = address_format (address);

  if (address->host[0] != '\0')
    xml_put (writer, attribute, text);
}

/* As a URI escapes it, since XML would change its spaces, and a path need not be UTF-8. */
static void
put_exact (XmlWriter *writer, const char *attribute, const char *value)
{
  g_autofree char *text = value != NULL ? g_uri_escape_string (value, "/:", FALSE) : NULL;

  if (text != NULL)
    xml_put (writer, attribute, text);
}

static void
write_key (GTlsCertificate *certificate, XmlWriter *writer)
{
  g_autofree char *public = NULL;
  g_autofree char *private = NULL;

  g_object_get (certificate, "certificate-pem", &public, "private-key-pem", &private, NULL);

  g_autofree char *both = g_strchomp (g_strconcat ("\n", public, private, NULL));

  xml_put_lines (writer, "key", both);
}

static void
write_seat (const Hosting *hosting, SideId side, XmlWriter *writer)
{
  xml_open (writer, "seat");
  xml_put_int (writer, "side", side);
  if (door_invited (hosting->door) & side_bit (side))
    xml_put (writer, "token", hosting->door->tokens[side].text);
  xml_put_flag (writer, "arrived", hosting->arrived & side_bit (side));
  xml_put_flag (writer, "fetched", hosting->fetched & side_bit (side));
  put_exact (writer, "program", hosting->programs[side]);
  xml_close (writer);
}

GBytes *
hosting_format (const Hosting *hosting)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, ROOT);
  xml_put_int (writer, "format", HOSTING_FORMAT);
  put_address (writer, "listen", &hosting->door->listen);
  put_address (writer, "name", &hosting->door->name);
  xml_put_flag (writer, "clocks-wait", hosting->clocks_wait);
  xml_put_int_unless (writer, "last-turn", hosting->last_turn, G_MAXINT);
  put_exact (writer, "save-to", hosting->save_to);
  write_key (hosting->door->certificate, writer);
  for (SideId side = 0; side < MAX_SIDES; side++)
    if ((door_invited (hosting->door) & side_bit (side)) || hosting->programs[side] != NULL)
      write_seat (hosting, side, writer);
  for (guint i = 0; i < hosting->chat->len; i++)
    {
      const ChatLine *line = &g_array_index (hosting->chat, ChatLine, i);

      xml_open (writer, "chat");
      xml_put_int (writer, "hearers", line->hearers);
      notice_write (&line->notice, writer);
      xml_close (writer);
    }
  return xml_writer_finish (writer);
}

static void
read_address (xmlNode *element, const char *attribute, Address *address)
{
  g_autofree char *text = xml_string (element, attribute, "");
  g_autoptr (GError) error = NULL;

  if (text[0] != '\0' && !address_parse (address, text, &error))
    xml_complain (element, "%s", error->message);
}

static char *
read_exact (xmlNode *element, const char *attribute)
{
  g_autofree char *text = xml_string (element, attribute, "");

  return text[0] != '\0' ? g_uri_unescape_string (text, NULL) : NULL;
}

/* The reader folds the lines of PEM, whose marks have to start one. */
static void
read_key (Door *door, xmlNode *element)
{
  g_autofree char *text = xml_text (element);
  g_autoptr (GString) pem = g_string_new (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (GByteArray) key = NULL;

  g_string_replace (pem, "----- ", "-----\n", 0);
  g_string_replace (pem, " -----", "\n-----", 0);
  /* A host has one certificate. GLib would take several as a chain, and leak it on a bad key. */
  if (strstr (pem->str, CERTIFICATE_MARK) == g_strrstr (pem->str, CERTIFICATE_MARK))
    door->certificate = g_tls_certificate_new_from_pem (pem->str, -1, &error);
  if (door->certificate != NULL)
    g_object_get (door->certificate, "private-key", &key, NULL);
  if (key == NULL && element != NULL)
    xml_complain (element, "%s", error != NULL ? error->message : _ ("This is damaged"));
}

static void
read_seat (Hosting *hosting, int n_sides, xmlNode *element, gboolean *given)
{
  SideId side = xml_int (element, "side", 0, n_sides - 1, XML_REQUIRED);
  g_autofree char *token = xml_string (element, "token", "");

  xml_check_once (element, &given[side]);
  if (token[0] != '\0' && !token_parse (&hosting->door->tokens[side], token))
    xml_complain (element, _ ("This is damaged"));
  hosting->arrived |= xml_flag (element, "arrived") ? side_bit (side) : 0;
  hosting->fetched |= xml_flag (element, "fetched") ? side_bit (side) : 0;
  g_free (hosting->programs[side]);
  hosting->programs[side] = read_exact (element, "program");
}

static void
read_chat (Hosting *hosting, int n_sides, xmlNode *element)
{
  ChatLine line = { .hearers = xml_int (element, "hearers", 0, G_MAXUINT8, XML_REQUIRED) };

  if (notice_read (&line.notice, n_sides, xml_child (element, "notice", TRUE)) &&
      line.notice.kind != NOTICE_CHAT)
    xml_complain (element, _ ("This is damaged"));
  g_array_append_val (hosting->chat, line);
}

gboolean
hosting_parse (Hosting *hosting, GBytes *bytes, int n_sides, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, ROOT) : NULL;
  gboolean given[MAX_SIDES] = { FALSE };

  if (root == NULL || !xml_check_format (root, HOSTING_FORMAT))
    return FALSE;
  read_address (root, "listen", &hosting->door->listen);
  read_address (root, "name", &hosting->door->name);
  hosting->clocks_wait = xml_flag (root, "clocks-wait");
  hosting->last_turn = xml_int (root, "last-turn", 1, G_MAXINT, G_MAXINT);
  hosting->save_to = read_exact (root, "save-to");
  read_key (hosting->door, xml_child (root, "key", TRUE));
  XML_FOREACH (element, root, "seat")
    read_seat (hosting, n_sides, element, given);
  XML_FOREACH (element, root, "chat")
    read_chat (hosting, n_sides, element);
  return xml_is_sound (root);
}
