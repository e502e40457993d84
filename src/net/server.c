#include "net/server.h"

#include "link/wire.h"
#include "net/doorstep.h"

/* A seat spends time on what it sends, and is not read while it is more than BURST ahead of the
 * clock. What keeps the host from others costs it more. */
#define BURST (2 * G_TIME_SPAN_SECOND)
#define COST_OF_MESSAGE (G_TIME_SPAN_MILLISECOND / 2)
#define COST_OF_HELLO (20 * G_TIME_SPAN_MILLISECOND)
#define COST_OF_DELAY 4
/* Of one guest, waiting for the host's thread. */
#define MAX_UNDONE 8
/* That are being told to go. */
#define MAX_LEAVING 64

/* The host holds a reference, and so does each channel that is being finished. */
typedef struct
{
  Host *host;
  Door *door;
  Doorstep *doorstep; /* or NULL */
  gboolean tried;     /* the door's attempt has been made */
  GPtrArray *guests;
  int n_leaving;
  gint64 spent_until[MAX_SIDES];
  GDestroyNotify stopped;
  gpointer data;
} Server;

typedef struct
{
  Server *server;
  SideId side;
  Channel *channel;
  Hello hello;
  Visit *visit; /* NULL while it waits to be let in */
  int undone;
  guint timer;
} Guest;

static void
server_clear (Server *self)
{
  g_clear_pointer (&self->door, door_free);
  g_ptr_array_unref (self->guests);
  if (self->stopped != NULL)
    self->stopped (self->data);
}

static void
server_unref (gpointer self)
{
  g_rc_box_release_full (self, (GDestroyNotify) server_clear);
}

/* Leaving */

static void
on_left (gpointer data)
{
  Server *self = data;

  self->n_leaving--;
  server_unref (self);
}

static void
send_off (Server *self, Channel *channel, Farewell reason)
{
  g_autoptr (GBytes) farewell = wire_format_farewell (reason);

  channel_send (channel, farewell);
  if (self->n_leaving >= MAX_LEAVING)
    {
      channel_close (channel);
      return;
    }
  self->n_leaving++;
  channel_finish (channel, on_left, g_rc_box_acquire (self));
}

static void
guest_free (Guest *guest)
{
  g_clear_handle_id (&guest->timer, g_source_remove);
  g_clear_pointer (&guest->visit, visit_end);
  g_clear_pointer (&guest->channel, channel_close);
  g_free (guest);
}

static void
on_dismissed (Farewell reason, gpointer data)
{
  Guest *guest = data;

  send_off (guest->server, g_steal_pointer (&guest->channel), reason);
  g_ptr_array_remove (guest->server->guests, guest);
}

static void
on_lost (const GError *cause G_GNUC_UNUSED, gpointer data)
{
  Guest *guest = data;

  g_ptr_array_remove (guest->server->guests, guest);
}

/* Passing messages on */

static void pace (Guest *guest, gint64 cost);

static void
on_host_message (GBytes *message, gpointer data)
{
  channel_send (((Guest *) data)->channel, message);
}

static void
on_done (gint64 delay, gpointer data)
{
  Guest *guest = data;

  guest->undone--;
  pace (guest, COST_OF_DELAY * delay);
}

static void
on_guest_message (GBytes *message, gpointer data)
{
  Guest *guest = data;

  if (g_bytes_get_size (message) > 0)
    {
      guest->undone++;
      visit_send (guest->visit, message);
    }
  pace (guest, COST_OF_MESSAGE);
}

static void
on_rested (gpointer data)
{
  Guest *guest = data;

  guest->timer = 0;
  pace (guest, 0);
}

static void
pace (Guest *guest, gint64 cost)
{
  static const VisitListener listener = { on_host_message, on_done, on_dismissed };
  gint64 *spent_until = &guest->server->spent_until[guest->side];
  gint64 now = g_get_monotonic_time ();

  *spent_until = MAX (*spent_until, now) + cost;

  gint64 wait = *spent_until - now - BURST;

  if (wait > 0 && guest->timer == 0)
    guest->timer = g_timeout_add_once (wait / G_TIME_SPAN_MILLISECOND + 1, on_rested, guest);
  if (wait <= 0 && guest->visit == NULL)
    {
      *spent_until += COST_OF_HELLO;
      guest->undone++;
      guest->visit = host_admit (guest->server->host, &guest->hello, &listener, guest);
    }
  channel_set_paused (guest->channel, wait > 0 || guest->undone >= MAX_UNDONE);
}

/* Arriving */

static void
on_greeted (Channel *channel, const Hello *hello, gpointer data)
{
  static const ChannelListener listener = { on_guest_message, on_lost };
  Server *self = data;
  SideId side = door_find_seat (self->door, &hello->token);

  if (hello->protocol != PROTOCOL || side == SIDE_NONE)
    {
      send_off (self, channel, hello->protocol != PROTOCOL ? FAREWELL_VERSION : FAREWELL_UNINVITED);
      return;
    }
  for (guint i = self->guests->len; i-- > 0;)
    if (((Guest *) self->guests->pdata[i])->side == side)
      on_dismissed (FAREWELL_REPLACED, self->guests->pdata[i]);

  Guest *guest = g_new (Guest, 1);

  *guest = (Guest){ .server = self, .side = side, .channel = channel, .hello = *hello };
  g_ptr_array_add (self->guests, guest);
  channel_listen (channel, &listener, guest);
  pace (guest, 0);
}

static void
open_door (Server *self)
{
  const Door *door = self->door;
  g_autoptr (GError) error = NULL;

  self->tried = TRUE;
  self->doorstep = doorstep_new (&door->listen, door->certificate, on_greeted, self, &error);
  if (self->doorstep != NULL)
    host_report_door (self->host, door->attempt, doorstep_port (self->doorstep), NULL);
  else
    host_report_door (self->host, door->attempt, 0, error->message);
}

/* Guests who are here stay, wherever the door moves. */
static void
on_door (const Door *door, gpointer data)
{
  Server *self = data;

  if (self->door != NULL && self->door->attempt != door->attempt)
    {
      g_clear_pointer (&self->doorstep, doorstep_free);
      self->tried = FALSE;
    }
  g_clear_pointer (&self->door, door_free);
  self->door = door_copy (door);
  if (!self->tried && door_invited (door) != 0 && door->listen.host[0] != '\0')
    open_door (self);
}

static void
on_closing (gpointer data)
{
  Server *self = data;

  g_clear_pointer (&self->doorstep, doorstep_free);
  while (self->guests->len > 0)
    on_dismissed (FAREWELL_CLOSED, self->guests->pdata[0]);
}

void
server_start_host (Host *host, GDestroyNotify stopped, gpointer data)
{
  static const DoorListener listener = { on_door, on_closing };
  Server *self = g_rc_box_new (Server);

  *self = (Server){ .host = host,
                    .guests = g_ptr_array_new_with_free_func ((GDestroyNotify) guest_free),
                    .stopped = stopped,
                    .data = data };
  host_watch_door (host, &listener, self);
  host_start (host, server_unref, self);
}
