#include "net/ticket.h"

#include "core/scenario/files.h"
#include "host/autosaves.h"

#define ROOT "ticket"

Ticket *
ticket_new (const Invitation *invitation)
{
  return g_memdup2 (&(Ticket){ *invitation, .seen = SEEN_NOTHING }, sizeof (Ticket));
}

void
ticket_free (Ticket *ticket)
{
  g_free (ticket->title);
  g_free (ticket->side);
  g_free (ticket);
}

GFile *
ticket_file (const Invitation *invitation)
{
  g_autofree char *seat = g_strconcat (invitation->key.text, invitation->token.text, NULL);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, seat, -1);

  return autosaves_file (id, TICKET_SUFFIX);
}

Ticket *
ticket_fetch (const Invitation *invitation)
{
  g_autoptr (GFile) file = ticket_file (invitation);
  g_autoptr (Problems) ignored = problems_new (NULL);
  g_autoptr (GBytes) bytes = file_read (file, ignored);
  Ticket *ticket = bytes != NULL ? ticket_parse (bytes, ignored) : NULL;

  if (ticket == NULL)
    return ticket_new (invitation);
  ticket->invitation = *invitation;
  return ticket;
}

GBytes *
ticket_format (const Ticket *ticket)
{
  XmlWriter *writer = xml_writer_new ();
  g_autofree char *invitation = invitation_format (&ticket->invitation);

  xml_open (writer, ROOT);
  xml_put_int (writer, "format", TICKET_FORMAT);
  xml_put (writer, "invitation", invitation);
  xml_put_int_unless (writer, "seen", ticket->seen, SEEN_NOTHING);
  xml_put (writer, "stride", stride_words[ticket->stride]);
  if (ticket->title != NULL)
    xml_put (writer, "title", ticket->title);
  if (ticket->side != NULL)
    xml_put (writer, "side", ticket->side);
  xml_put_flag (writer, "translatable", ticket->translatable);
  xml_put_int (writer, "turn", ticket->turn);
  return xml_writer_finish (writer);
}

gboolean
ticket_recognise (GBytes *bytes)
{
  return xml_starts_with (bytes, ROOT);
}

Ticket *
ticket_parse (GBytes *bytes, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, ROOT) : NULL;

  if (root == NULL || !xml_check_format (root, TICKET_FORMAT))
    return NULL;

  g_autoptr (Ticket) ticket = g_new0 (Ticket, 1);
  g_autofree char *invitation = xml_string (root, "invitation", NULL);
  g_autoptr (GError) error = NULL;

  if (!invitation_parse (&ticket->invitation, invitation, &error))
    xml_complain (root, "%s", error->message);
  ticket->seen = xml_int (root, "seen", 0, G_MAXINT, SEEN_NOTHING);
  ticket->stride = xml_word (root, "stride", stride_words, STRIDE_ACTION);
  ticket->title = xml_name (root, "title", "");
  ticket->side = xml_name (root, "side", "");
  ticket->translatable = xml_flag (root, "translatable");
  ticket->turn = xml_int (root, "turn", 0, G_MAXINT, 0);
  return xml_is_sound (root) ? g_steal_pointer (&ticket) : NULL;
}
