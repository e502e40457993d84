/* What the host's thread sends to the one that made it. For a guest it is made into bytes here, so
 * that a window has only to pass them on. */
#include "host/host-private.h"

typedef enum
{
  REPLY_FRAME,
  REPLY_NOTICE,
  REPLY_DOOR,
  REPLY_MESSAGE,
  REPLY_DONE,
  REPLY_DISMISSAL,
} ReplyKind;

typedef struct
{
  ReplyKind kind;
  const Host *host;
  const Connection *connection;
  Frame *frame;
  Notice notice;
  GBytes *message;
  gint64 cost;
} Reply;

/* Not g_main_context_invoke(), which runs the function in this thread if the context is idle. */
void
post_call (const Host *host, GSourceFunc function, gpointer data)
{
  GSource *source = g_idle_source_new ();

  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, function, data, NULL);
  g_source_attach (source, host->context);
  g_source_unref (source);
}

static void
deliver_to_visit (const Visit *visit, const Reply *reply)
{
  if (visit->listener == NULL)
    return;
  if (reply->kind == REPLY_MESSAGE)
    visit->listener->message (reply->message, visit->data);
  else if (reply->kind == REPLY_DONE)
    visit->listener->done (reply->cost, visit->data);
  else
    visit->listener->dismissed (reply->notice.farewell, visit->data);
}

static gboolean
deliver (gpointer data)
{
  g_autofree Reply *reply = data;
  const Host *host = reply->host;

  if (reply->kind == REPLY_FRAME)
    link_deliver_frame (&reply->connection->link, reply->frame);
  else if (reply->kind == REPLY_NOTICE)
    link_deliver_notice (&reply->connection->link, &reply->notice);
  else if (reply->kind != REPLY_DOOR)
    deliver_to_visit ((const Visit *) reply->connection, reply);
  else if (host->door_listener != NULL)
    host->door_listener->door (reply->notice.door, host->door_data);
  notice_clear (&reply->notice);
  g_bytes_unref (reply->message);
  return G_SOURCE_REMOVE;
}

static void
post (const Connection *connection, Reply reply)
{
  reply.host = connection->host;
  reply.connection = connection;
  post_call (connection->host, deliver, g_memdup2 (&reply, sizeof reply));
}

void
post_frame (Connection *connection, Frame *frame)
{
  if (!is_guest (connection))
    {
      post (connection, (Reply){ REPLY_FRAME, .frame = frame });
      return;
    }

  g_autoptr (GPtrArray) messages = wire_format_frame (connection->wire, frame);

  for (guint i = 0; i < messages->len; i++)
    post (connection, (Reply){ REPLY_MESSAGE, .message = g_bytes_ref (messages->pdata[i]) });
  frame_free (frame);
}

void
post_notice (Connection *connection, Notice notice)
{
  if (!is_guest (connection))
    {
      post (connection, (Reply){ REPLY_NOTICE, .notice = notice });
      return;
    }
  post (connection, (Reply){ REPLY_MESSAGE, .message = wire_format_notice (&notice) });
  notice_clear (&notice);
}

/* A reason is in the host's language, and was worked out from the true state. */
void
post_text (Connection *connection, NoticeKind kind, const char *text)
{
  post_notice (connection,
               (Notice){ .kind = kind, .text = is_guest (connection) ? NULL : g_strdup (text) });
}

void
post_to_owners (Host *host, const Notice *notice)
{
  if (host->umpire != NULL)
    post_notice (host->umpire, notice_copy (notice));
  CONNECTION_FOREACH (connection, host)
    if (connection->owner)
      post_notice (connection, notice_copy (notice));
}

void
post_door (Host *host)
{
  Notice notice = { NOTICE_DOOR, .door = host->hosting->door };
  Reply reply = { REPLY_DOOR, host, .notice = notice_copy (&notice) };

  post_call (host, deliver, g_memdup2 (&reply, sizeof reply));
  post_to_owners (host, &notice);
}

void
post_done (Connection *guest, gint64 cost)
{
  post (guest, (Reply){ REPLY_DONE, .cost = cost });
}

void
post_dismissal (Connection *guest, Farewell reason)
{
  post (guest, (Reply){ REPLY_DISMISSAL, .notice = { .farewell = reason } });
}
