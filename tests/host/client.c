#include "host/client.h"

#define CHANCES 5

static int running_hosts;

static void
on_frame (Frame *frame, gpointer client)
{
  g_queue_push_tail (&((Client *) client)->frames, frame);
}

static void
on_notice (const Notice *notice, gpointer client)
{
  Notice copy = notice_copy (notice);

  g_assert_cmpstr (notice->text, !=, "");
  g_queue_push_tail (&((Client *) client)->notices, g_memdup2 (&copy, sizeof copy));
}

static void
on_stopped (gpointer data G_GNUC_UNUSED)
{
  running_hosts--;
}

void
clients_start (Client *clients, const SideMask *seats, Match *match, GFile *autosave)
{
  static const LinkListener listener = { on_frame, on_notice };
  Host *host = host_new (match, autosave, NULL);

  for (int i = 0; seats[i] != 0; i++)
    {
      clients[i] = (Client){ .link = byte_link_new (host_connect (host, seats[i])),
                             .events = g_array_new (FALSE, FALSE, sizeof (Event)) };
      link_listen (clients[i].link, &listener, &clients[i]);
    }
  running_hosts++;
  host_start (host, on_stopped, NULL);
  for (int i = 0; seats[i] != 0; i++)
    client_next_frame (&clients[i]);
}

void
client_start (Client *client, Match *match, GFile *autosave)
{
  clients_start (client, (const SideMask[]){ EVERY_SEAT, 0 }, match, autosave);
}

void
clients_stop (Client *clients, int count)
{
  int others = running_hosts - 1;

  for (int i = 0; i < count; i++)
    {
      g_assert_cmpuint (clients[i].frames.length, ==, 0);
      g_assert_cmpuint (clients[i].notices.length, ==, 0);
      link_close (clients[i].link);
      frame_free (clients[i].frame);
      g_array_unref (clients[i].events);
    }
  while (running_hosts > others)
    g_main_context_iteration (NULL, TRUE);
}

void
client_send (const Client *client, Request request)
{
  link_send (client->link, &request);
}

void
client_answer (const Client *client, Request request)
{
  request.side = view_side (client->frame->view);
  request.revision = client->frame->revision;
  client_send (client, request);
}

const Frame *
client_next_frame (Client *client)
{
  while (client->frames.length == 0)
    {
      const Notice *notice = g_queue_peek_head (&client->notices);

      if (notice != NULL && (notice->kind == NOTICE_REFUSED || notice->kind == NOTICE_FAILED))
        g_error ("%s", notice->text);
      g_main_context_iteration (NULL, TRUE);
    }
  g_clear_pointer (&client->frame, frame_free);
  client->frame = g_queue_pop_head (&client->frames);
  g_assert_cmpuint (client->frame->kept, <=, client->events->len);
  if (client->frame->kind == FRAME_ACTION)
    g_assert_cmpuint (client->frame->kept, ==, client->events->len);
  g_array_set_size (client->events, client->frame->kept);
  g_array_append_vals (client->events, client->frame->events->data, client->frame->events->len);
  return client->frame;
}

Notice
client_next_notice (Client *client)
{
  while (client->notices.length == 0)
    g_main_context_iteration (NULL, TRUE);

  g_autofree Notice *notice = g_queue_pop_head (&client->notices);

  return *notice;
}

NoticeKind
client_next_notice_kind (Client *client)
{
  g_auto (Notice) notice = client_next_notice (client);

  return notice.kind;
}

const Frame *
client_ask (Client *client, Request request)
{
  client_send (client, request);
  return client_next_frame (client);
}

const Frame *
client_act (Client *client, Action action)
{
  client_answer (client, (Request){ REQUEST_ACT, .action = action });
  return client_next_frame (client);
}

const Frame *
client_go_on (Client *client)
{
  client_answer (client, (Request){ .kind = REQUEST_SHOWN });
  return client_next_frame (client);
}

/* To watch a side that the game lacks is refused, after whatever came before. */
void
client_wait_for_host (Client *client)
{
  client_send (client, (Request){ REQUEST_WATCH, .side = MAX_SIDES - 1 });
  g_assert_cmpint (client_next_notice_kind (client), ==, NOTICE_REFUSED);
}

guint
client_catch_up (Client *client)
{
  guint count = 0;

  for (client_wait_for_host (client); client->frames.length > 0; count++)
    client_next_frame (client);
  return count;
}

void
client_assert_quiet (Client *client)
{
  for (int i = 0; i < CHANCES; i++)
    g_assert_cmpuint (client_catch_up (client), ==, 0);
}
