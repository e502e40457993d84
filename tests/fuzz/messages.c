#include "fuzz/messages.h"

#include "host/hosting-xml.h"
#include "net/channel.h"
#include "net/ticket.h"

#define SIDES 3

GPtrArray *
messages_split (GBytes *bytes)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size);

  for (gsize start = 0, end = 0; end < size; end++)
    if (text[end] == MESSAGE_END)
      {
        g_ptr_array_add (messages, g_bytes_new (text + start, end - start));
        start = end + 1;
      }
  return messages;
}

static GBytes *
rewrite_hosting (GBytes *bytes, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Hosting) hosting = hosting_new ();
  gboolean sound = hosting_parse (hosting, bytes, SIDES, problems);

  g_assert_cmpint (sound, ==, problems_check (problems, error));
  return sound ? hosting_format (hosting) : NULL;
}

static GBytes *
rewrite_ticket (GBytes *bytes, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Ticket) ticket = ticket_parse (bytes, problems);

  g_assert_cmpint (ticket != NULL, ==, problems_check (problems, error));
  return ticket != NULL ? ticket_format (ticket) : NULL;
}

static GBytes *
read_twice (GBytes *(*rewrite) (GBytes *, GError **), GBytes *bytes, GError **error)
{
  GBytes *canonical = rewrite (bytes, error);
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) again = canonical != NULL ? rewrite (canonical, &fault) : NULL;

  g_assert_no_error (fault);
  g_assert_true (canonical == NULL || g_bytes_equal (canonical, again));
  return canonical;
}

static GBytes *
read_hosting (GBytes *bytes, gboolean play G_GNUC_UNUSED, GError **error)
{
  return read_twice (rewrite_hosting, bytes, error);
}

static GBytes *
read_ticket (GBytes *bytes, gboolean play G_GNUC_UNUSED, GError **error)
{
  return read_twice (rewrite_ticket, bytes, error);
}

const Reader network_readers[] = {
  { "host", { "protocol-1-cards.from-guest", "protocol-1-conquest.from-guest" }, read_as_host },
  { "guest",
    { "protocol-1-cards.from-host", "protocol-1-conquest.from-host",
      "protocol-1-cards-return.from-host", "protocol-1-conquest-return.from-host" },
    read_as_guest },
  { "hosting", { "hosting-format-1.hosting" }, read_hosting },
  { "ticket", { "ticket-format-1.hexticket" }, read_ticket },
  { .name = NULL },
};
