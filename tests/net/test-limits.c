/* Peers that are silent, slow or flooding meet the limits, and a guest plays on meanwhile. */
#include "host/secrets.h"
#include "link/wire.h"
#include "net/doorstep.h"
#include "net/party.h"
#include "net/peer.h"
#include "net/times.h"

#define SEEK "<request kind='seek'/>\x1e"
#define REFUSED "<request kind='branch'/>"

/* Side 2 is to decide, and side 1 is left for a nuisance. */
static Party *
open_world (void)
{
  Match *match = small_world ("recruit,person,person", 1);

  for (SideId side = 0; side < 2; side++)
    g_assert_true (match_act (match, side, rules_pass (match_scenario (match)), NULL));
  return party_open (match, side_bit (1) | side_bit (2), NULL);
}

/* It ends with the computer's phase, which is the last to get the host's time. */
static void
assert_a_guest_can_play (const Party *party)
{
  g_autoptr (Screen) guest = party_join (party, 2);

  screen_say (guest, "Still here", FALSE);
  screen_play (guest, 100, FALSE);
  WAIT_UNTIL (view_status (guest->frame->view).side == 1);
  g_assert_cmpint (view_status (guest->frame->view).turn, ==, 2);
  g_assert_true (screen_has_heard (party->owner, "Still here"));
}

static int
count_closed (const GPtrArray *connections)
{
  int count = 0;

  for (guint i = 0; i < connections->len; i++)
    count += plain_is_closed (connections->pdata[i]);
  return count;
}

/* Each sends @start, and then nothing. */
static GPtrArray *
connect_many (const Address *address, const char *from, int count, const char *start)
{
  GPtrArray *connections = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < count; i++)
    {
      GSocketConnection *plain = plain_connect (address, from);

      g_ptr_array_add (connections, plain);
      if (start != NULL)
        g_socket_send (g_socket_connection_get_socket (plain), start, strlen (start), NULL, NULL);
    }
  return connections;
}

/* Connections */

static void
test_silent_callers (void)
{
  g_autoptr (Party) party = open_world ();
  g_autoptr (GPtrArray) silent =
      connect_many (&party->owner->door->listen, NULL, MAX_CALLERS + 20, NULL);

  WAIT_UNTIL (count_closed (silent) == 20);
  g_assert_true (plain_is_closed (silent->pdata[0]));
  assert_a_guest_can_play (party);
}

static void
test_slow_handshakes (void)
{
  g_autoptr (Party) party = open_world ();
  g_autoptr (GPtrArray) slow =
      connect_many (&party->owner->door->listen, NULL, MAX_HANDSHAKES + 20, "\x16\x03");

  WAIT_UNTIL (count_closed (slow) == 20);
  assert_a_guest_can_play (party);
}

/* @listen takes both kinds of address if it is of IPv6. */
static void
test_a_crowd_pushes_out_only_its_own (gconstpointer listen)
{
  g_autoptr (Party) party = open_world ();

  party_listen (party, listen);
  if (!party->owner->door->open)
    {
      g_test_skip ("This machine has no IPv6");
      return;
    }

  Invitation invitation = party_invitation (party, 2);

  g_strlcpy (invitation.address.host, "127.0.0.1", sizeof invitation.address.host);

  g_autoptr (Peer) early = peer_connect (&invitation.address, "127.0.0.2");
  g_autoptr (GPtrArray) crowd = connect_many (&invitation.address, "127.0.0.3", MAX_CALLERS, NULL);

  WAIT_UNTIL (early->lost || count_closed (crowd) == 1);
  peer_greet (early, &invitation);
  WAIT_UNTIL (early->lost || peer_count (early, "<frame") > 0);
  g_assert_false (early->lost);
}

static void
test_time_for_a_hello (void)
{
  NetTimes usual = net_times;
  g_autoptr (Party) party = open_world ();
  const Address *address = &party->owner->door->listen;
  g_autoptr (Screen) guest = party_join (party, 2);

  net_times.handshake = 50;

  g_autoptr (GPtrArray) silent = connect_many (address, NULL, 2, NULL);
  g_autoptr (GPtrArray) slow = connect_many (address, NULL, 2, "\x16\x03");

  WAIT_UNTIL (count_closed (silent) + count_closed (slow) == 4);
  net_times = usual;
  screen_say (guest, "In time", FALSE);
  WAIT_UNTIL (screen_has_heard (guest, "In time"));
  g_assert_cmpint (guest->n_losses, ==, 0);
}

static void
test_other_protocols (void)
{
  g_autoptr (Party) party = open_world ();
  const Address *address = &party->owner->door->listen;
  g_autoptr (GPtrArray) browser = connect_many (address, NULL, 1, "GET / HTTP/1.1\r\n\r\n");
  g_autoptr (Peer) peer = peer_connect (address, NULL);

  peer_say (peer, REFUSED);
  WAIT_UNTIL (peer->lost && count_closed (browser) == 1);
  g_assert_cmpstr (peer->heard->str, ==, "");
  assert_a_guest_can_play (party);
}

/* Messages */

static void
test_size (void)
{
  g_autoptr (Party) party = open_world ();
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (Peer) peer = peer_join (&invitation);
  g_autofree char *largest = g_strdup_printf ("%-*s", (int) MAX_GUEST_MESSAGE, REFUSED);
  g_autofree char *too_large = g_strconcat (largest, " ", NULL);

  peer_say (peer, largest);
  WAIT_UNTIL (peer_count (peer, "refused") == 1);
  peer_say (peer, too_large);
  WAIT_UNTIL (peer->lost);
  g_assert_cmpint (peer_count (peer, "refused"), ==, 1);
  assert_a_guest_can_play (party);
}

/* After a burst of 4,000, a seat gets 2,000 a second. A slow machine only makes this safer. */
static void
test_rate (void)
{
  g_autoptr (Party) party = open_world ();
  Invitation invitation = party_invitation (party, 1);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (Peer) peer = peer_join (&invitation);

  for (int i = 0; i < 5000; i++)
    peer_say (peer, "");
  peer_say (peer, REFUSED);
  WAIT_UNTIL (peer_count (peer, "refused") == 1);
  g_assert_cmpint (g_get_monotonic_time () - start, >=, G_TIME_SPAN_SECOND / 2);
}

typedef struct
{
  GTlsConnection *tls;
  GString *bytes;
  gint rounds; /* atomic */
} Flood;

static gpointer
pour (gpointer data)
{
  Flood *flood = data;

  while (tls_write (flood->tls, flood->bytes->str, flood->bytes->len))
    g_atomic_int_inc (&flood->rounds);
  return NULL;
}

/* It writes from a thread of its own as fast as it can, and never reads. */
static void
assert_flood_is_harmless (gboolean invited, const char *messages)
{
  NetTimes usual = net_times;
  g_autoptr (Party) party = open_world ();
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (GSocketConnection) plain = plain_connect (&invitation.address, NULL);
  g_autoptr (GTlsConnection) tls = tls_connect (plain);
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *hello = g_strdup_printf ("<hello protocol='1' token='%s'/>\x1e",
                                            invited ? invitation.token.text : "");
  Flood flood = { tls, bytes, 0 };

  while (bytes->len < 100000)
    g_string_append (bytes, messages);
  net_times.linger = usual.silence;
  g_assert_true (tls_write (tls, hello, strlen (hello)));

  GThread *thread = g_thread_new ("flood", pour, &flood);

  WAIT_UNTIL (invited ? party->owner->attendance.present != 0
                      : g_atomic_int_get (&flood.rounds) > 100);
  assert_a_guest_can_play (party);
  connection_cut (G_IO_STREAM (plain));
  g_thread_join (thread);
  net_times.linger = 1;
  party_close (g_steal_pointer (&party));
  net_times = usual;
}

static void
test_floods (void)
{
  assert_flood_is_harmless (TRUE, SEEK);
  assert_flood_is_harmless (TRUE, "<request kind='say' text='Spam'/>\x1e");
  assert_flood_is_harmless (TRUE, "\x1e");
  assert_flood_is_harmless (FALSE, SEEK);
}

static void
on_cause (const GError *cause, gpointer data)
{
  g_assert_error (cause, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  *(gboolean *) data = TRUE;
}

static void
ignore (GBytes *message G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
}

static void
keep_channel (Channel *channel, const Hello *hello G_GNUC_UNUSED, gpointer data)
{
  channel_set_paused (channel, TRUE);
  *(Channel **) data = channel;
}

/* The peer's heartbeats still come, so it is not for silence. */
static void
test_backlog (void)
{
  static const ChannelListener listener = { ignore, on_cause };
  NetTimes usual = net_times;
  g_autoptr (GTlsCertificate) certificate = secret_certificate (NULL);
  Invitation invitation = { .address = { "127.0.0.1", 0 } };
  Channel *channel = NULL;
  Doorstep *doorstep =
      doorstep_new (&invitation.address, certificate, keep_channel, (gpointer) &channel, NULL);
  g_autoptr (GBytes) mebibyte = g_bytes_new_take (g_strnfill (1 << 20, ' '), 1 << 20);
  gboolean lost = FALSE;

  net_times.heartbeat = 10;
  invitation.address.port = doorstep_port (doorstep);

  g_autoptr (Peer) peer = peer_connect (&invitation.address, NULL);

  peer_greet (peer, &invitation);
  channel_set_paused (peer->channel, TRUE);
  WAIT_UNTIL (channel != NULL);
  channel_listen (channel, &listener, &lost);
  for (int i = 0; i < 40; i++)
    channel_send (channel, mebibyte);
  WAIT_UNTIL (lost);
  channel_close (channel);
  doorstep_free (doorstep);
  net_times = usual;
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/limits/silent-callers-make-way", test_silent_callers);
  g_test_add_func ("/limits/slow-handshakes-make-way", test_slow_handshakes);
  g_test_add_data_func ("/limits/a-crowd-pushes-out-only-its-own/ipv4", "127.0.0.1",
                        test_a_crowd_pushes_out_only_its_own);
  g_test_add_data_func ("/limits/a-crowd-pushes-out-only-its-own/both-kinds", "::ffff:127.0.0.1",
                        test_a_crowd_pushes_out_only_its_own);
  g_test_add_func ("/limits/a-hello-has-to-come-in-time", test_time_for_a_hello);
  g_test_add_func ("/limits/other-protocols-are-told-nothing", test_other_protocols);
  g_test_add_func ("/limits/size-of-a-message", test_size);
  g_test_add_func ("/limits/rate-of-messages", test_rate);
  g_test_add_func ("/limits/floods-stall-nobody", test_floods);
  g_test_add_func ("/limits/a-peer-that-does-not-read-is-dropped", test_backlog);
  return g_test_run ();
}
