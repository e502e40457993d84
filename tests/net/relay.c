#include "net/relay.h"

#include "link/wire.h"
#include "net/doorstep.h"
#include "net/peer.h"

/* Each end is NULL once it is closed. */
struct Passage
{
  Relay *relay;
  Channel *guest;
  Channel *host;
  Hello hello;
  gboolean stranded;
};

static void
on_finished (gpointer relay)
{
  ((Relay *) relay)->busy--;
}

/* What has been passed on still arrives. */
static void
finish (Passage *passage, Channel **end)
{
  if (*end == NULL)
    return;
  passage->relay->busy++;
  channel_finish (g_steal_pointer (end), on_finished, passage->relay);
}

static void
cut (Passage *passage)
{
  finish (passage, &passage->guest);
  finish (passage, &passage->host);
}

static void
pass_on (Passage *passage, GBytes *message, gboolean up)
{
  Relay *self = passage->relay;

  if (g_bytes_get_size (message) == 0 || passage->stranded)
    return;

  gboolean cuts = self->counts[up]++ == self->cut_at && up == self->cuts_up;

  if (!cuts || self->cuts_after)
    channel_send (up ? passage->host : passage->guest, message);
  if (cuts)
    cut (passage);
  self->has_cut |= cuts;
}

static void
on_guest_message (GBytes *message, gpointer passage)
{
  pass_on (passage, message, TRUE);
}

static void
on_host_message (GBytes *message, gpointer passage)
{
  pass_on (passage, message, FALSE);
}

static void
on_lost (const GError *cause G_GNUC_UNUSED, gpointer passage)
{
  cut (passage);
}

static void
on_shaken (GObject *tls, GAsyncResult *result, gpointer data)
{
  static const ChannelListener listener = { on_host_message, on_lost };
  Passage *passage = data;
  g_autoptr (GBytes) hello = hello_format (&passage->hello);

  passage->relay->busy--;
  if (!g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, NULL) ||
      passage->guest == NULL)
    {
      cut (passage);
      return;
    }
  passage->host = channel_new (G_TLS_CONNECTION (tls), MAX_HOST_MESSAGE);
  channel_listen (passage->host, &listener, passage);
  pass_on (passage, hello, TRUE);
}

/* A guest says nothing more until the host has answered. */
static void
on_greeted (Channel *channel, const Hello *hello, gpointer data)
{
  static const ChannelListener listener = { on_guest_message, on_lost };
  Relay *self = data;
  Passage *passage = g_memdup2 (&(Passage){ self, channel, .hello = *hello }, sizeof (Passage));
  g_autoptr (GSocketConnection) plain = plain_connect (&self->host, self->from);

  g_ptr_array_add (self->passages, passage);
  channel_listen (channel, &listener, passage);
  self->busy++;
  tls_connect_async (plain, on_shaken, passage);
}

Relay *
relay_new (const Party *party, SideId side)
{
  Relay *self = g_new (Relay, 1);
  Invitation invitation = party_invitation (party, side);

  *self = (Relay){ invitation, .cut_at = -1, .host = invitation.address,
                   .passages = g_ptr_array_new_with_free_func (g_free) };
  invitation.address.port = 0;
  self->doorstep =
      doorstep_new (&invitation.address, party->owner->door->certificate, on_greeted, self, NULL);
  self->invitation.address.port = doorstep_port (self->doorstep);
  return self;
}

void
relay_free (Relay *self)
{
  doorstep_free (self->doorstep);
  for (guint i = 0; i < self->passages->len; i++)
    cut (self->passages->pdata[i]);
  WAIT_UNTIL (self->busy == 0);
  g_ptr_array_unref (self->passages);
  g_free (self);
}

void
relay_strand (Relay *self)
{
  Passage *passage = self->passages->pdata[self->passages->len - 1];

  passage->stranded = TRUE;
  finish (passage, &passage->guest);
}

gboolean
relay_host_has_closed (const Relay *self, guint nth)
{
  return ((Passage *) self->passages->pdata[nth])->host == NULL;
}
