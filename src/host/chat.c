/* What people say to each other, and what they are all told about the seats. */
#include "host/host-private.h"

/* The owner does not overhear the allies of its computer players. */
static SideMask
voices_of (const Connection *connection)
{
  return is_guest (connection) ? connection->seats
                               : connection->seats & match_people (connection->host->match);
}

static void
tell (Connection *connection, const ChatLine *line)
{
  if (line->hearers == EVERY_SEAT || (line->hearers & voices_of (connection)))
    post_notice (connection, notice_copy (&line->notice));
}

static void
add_line (Host *host, ChatKind kind, SideId side, const char *text, SideMask hearers)
{
  const ChatLine *line = hosting_add_chat (host->hosting, kind, side, text, hearers);

  CONNECTION_FOREACH (connection, host)
    tell (connection, line);
}

void
chat_say (Connection *connection, const char *text, gboolean to_allies)
{
  Host *host = connection->host;
  SideId side =
      voices_of (connection) & side_bit (connection->viewer) ? connection->viewer : SIDE_NONE;
  g_autofree char *line = chat_clean (text);

  if (line[0] == '\0' || guests_of (host) == 0 || (to_allies && side == SIDE_NONE))
    return;

  g_autoptr (View) view = to_allies ? match_observe (host->match, side) : NULL;

  add_line (host, to_allies ? CHAT_TO_ALLIES : CHAT_TO_ALL, side, line,
            to_allies ? view_allies (view) : EVERY_SEAT);
  guests_write (host);
}

void
chat_announce (Host *host, ChatKind kind, SideId side)
{
  add_line (host, kind, side, NULL, EVERY_SEAT);
  guests_note_change (host);
}

void
chat_repeat (Connection *connection)
{
  const GArray *chat = connection->host->hosting->chat;

  for (guint i = 0; i < chat->len; i++)
    tell (connection, &g_array_index (chat, ChatLine, i));
}
