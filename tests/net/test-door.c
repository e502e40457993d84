/* Who is let in, and whom a guest will talk to. */
#include "config.h"

#include "host/secrets.h"
#include "link/wire.h"
#include "net/doorstep.h"
#include "net/party.h"
#include "net/peer.h"

static Party *
open_battle (void)
{
  return party_open (small_battle ("recruit,person", 1), side_bit (1), NULL);
}

static void
assert_turned_away (const Screen *guest, const char *cause)
{
  WAIT_UNTIL (guest->contact == HOST_REFUSED);
  assert_has (guest->cause, cause);
}

/* A host that is not Hexfront's */

typedef struct
{
  GTlsCertificate *certificate;
  gboolean shook_hands;
  gssize received;
  gint done; /* atomic */
  GSocketListener *listener;
} Impostor;

static gpointer
listen_as_impostor (gpointer data)
{
  Impostor *self = data;
  g_autoptr (GSocketConnection) plain = g_socket_listener_accept (self->listener, NULL, NULL, NULL);
  g_autoptr (GIOStream) tls =
      g_tls_server_connection_new (G_IO_STREAM (plain), self->certificate, NULL);
  char byte = 0;

  self->shook_hands = g_tls_connection_handshake (G_TLS_CONNECTION (tls), NULL, NULL);
  self->received = g_input_stream_read (g_io_stream_get_input_stream (tls), &byte, 1, NULL, NULL);
  g_atomic_int_set (&self->done, TRUE);
  return NULL;
}

static gboolean
says_something (gboolean with_its_key)
{
  g_autoptr (GTlsCertificate) certificate = secret_certificate (NULL);
  g_autoptr (GTlsCertificate) other = secret_certificate (NULL);
  g_autoptr (GSocketListener) listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  Impostor impostor = { certificate, .listener = listener };

  g_assert_true (g_socket_listener_add_address (listener, wanted, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &bound, NULL));

  Invitation invitation = {
    { "127.0.0.1", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)) },
    secret_token (),
    fingerprint_of (with_its_key ? certificate : other),
  };
  GThread *thread = g_thread_new ("impostor", listen_as_impostor, &impostor);
  g_autoptr (Screen) guest = screen_call (&invitation);

  WAIT_UNTIL (g_atomic_int_get (&impostor.done));
  g_thread_join (thread);
  g_assert_true (impostor.shook_hands);
  if (!with_its_key)
    assert_turned_away (guest, "does not have the key");
  g_socket_listener_close (listener);
  return impostor.received > 0;
}

static void
test_wrong_key (void)
{
  g_assert_true (says_something (TRUE));
  g_assert_false (says_something (FALSE));
}

static void
answer_with (Channel *channel, const Hello *hello G_GNUC_UNUSED, gpointer text)
{
  g_autoptr (GBytes) message = g_bytes_new (text, strlen (text));

  channel_send (channel, message);
  channel_finish (channel, NULL, NULL);
}

static void
assert_answer_is_final (const char *answer, const char *cause)
{
  g_autoptr (GTlsCertificate) certificate = secret_certificate (NULL);
  Invitation invitation = { { "127.0.0.1", 0 }, secret_token (), fingerprint_of (certificate) };
  Doorstep *doorstep =
      doorstep_new (&invitation.address, certificate, answer_with, (gpointer) answer, NULL);

  invitation.address.port = doorstep_port (doorstep);

  g_autoptr (Screen) guest = screen_call (&invitation);

  assert_turned_away (guest, cause);
  g_assert_null (guest->frame);
  g_assert_cmpint (guest->n_losses, ==, 0);
  doorstep_free (doorstep);
}

static void
test_newer_host (void)
{
  assert_answer_is_final ("<notice kind='farewell' reason='version' protocol='7' text='9.1'/>",
                          "Hexfront 9.1, which speaks protocol 7. This is Hexfront " VERSION
                          ", which speaks protocol 1.");
}

static void
test_faulty_host (void)
{
  assert_answer_is_final ("HTTP/1.1 400 Bad Request", "The host’s message");
  assert_answer_is_final ("<notice kind='saved' text='/etc/passwd'/>", "The host’s message");
}

/* Guests */

static void
test_newer_guest (void)
{
  g_autoptr (Party) party = open_battle ();
  g_autoptr (Peer) peer = peer_connect (&party->owner->door->listen, NULL);

  peer_say (peer, "<hello protocol='2' password='x'><wishes/></hello>");
  WAIT_UNTIL (peer->lost);
  assert_has (peer->heard->str, "reason=\"version\" protocol=\"1\" text=\"" VERSION "\"");
}

static void
test_wrong_token (void)
{
  static const char *const tokens[] = { "", "0", "00000000000000000000000000000000" };
  g_autoptr (Party) party = open_battle ();
  g_autoptr (Screen) guest = party_join (party, 1);
  g_autoptr (GBytes) farewell = wire_format_farewell (FAREWELL_UNINVITED);
  g_autofree char *expected = text_of (farewell);
  Invitation invitation = party_invitation (party, 1);

  invitation.token = secret_token ();

  g_autoptr (Screen) stranger = screen_call (&invitation);

  assert_turned_away (stranger, "no longer valid");
  for (gsize i = 0; i < G_N_ELEMENTS (tokens); i++)
    {
      g_autoptr (Peer) peer = peer_connect (&invitation.address, NULL);

      g_strlcpy (invitation.token.text, tokens[i], sizeof invitation.token.text);
      peer_greet (peer, &invitation);
      WAIT_UNTIL (peer->lost);
      g_assert_cmpstr (peer->heard->str, ==, expected);
    }
  screen_play_and_wait (guest, 1);
  g_assert_cmpint (guest->n_arrivals, ==, 1);
}

static void
test_replacement (void)
{
  g_autoptr (Party) party = open_battle ();
  g_autoptr (Screen) first = party_join (party, 1);
  g_autoptr (Screen) second = party_join (party, 1);

  assert_turned_away (first, "taken from another window");
  wait_for_milliseconds (100);
  screen_play_and_wait (second, 3);
  g_assert_cmpint (first->n_arrivals + second->n_arrivals, ==, 2);
  g_assert_cmpint (second->contact, ==, HOST_REACHED);
}

static void
test_revoking (void)
{
  g_autoptr (Party) party =
      party_open (small_world ("person,person,person", 1), side_bit (1) | side_bit (2), NULL);
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (GFile) ticket = ticket_file (&invitation);
  g_autoptr (Screen) other = party_join (party, 2);
  Screen *guest = screen_call_with (ticket_new (&invitation), TRUE);

  WAIT_UNTIL (guest->attendance.present != 0);
  g_assert_true (g_file_query_exists (ticket, NULL));
  screen_send (party->owner, (Request){ REQUEST_REVOKE, .side = 1 });
  assert_turned_away (guest, "no longer valid");
  screen_free (guest);
  g_assert_false (g_file_query_exists (ticket, NULL));
  WAIT_UNTIL (screen_has_heard (other, "revoked 1\n") && other->attendance.invited == side_bit (2));

  g_autoptr (Screen) again = screen_call (&invitation);

  assert_turned_away (again, "no longer valid");
  screen_send (party->owner, (Request){ REQUEST_REVOKE, .side = 2 });
  assert_turned_away (other, "no longer valid");
  WAIT_UNTIL (!party->owner->door->open);

  g_autoptr (Screen) late = screen_call (&invitation);

  WAIT_UNTIL (late->cause != NULL);
  assert_has (late->cause, "No game is open");
}

static void
test_renewing (void)
{
  g_autoptr (Party) party = open_battle ();
  g_autoptr (Screen) guest = party_join (party, 1);
  Invitation old = party_invitation (party, 1);

  screen_send (party->owner, (Request){ REQUEST_RENEW, .side = 1 });
  assert_turned_away (guest, "no longer valid");
  WAIT_UNTIL (!token_equal (&party->owner->door->tokens[1], &old.token));

  g_autoptr (Screen) heir = party_join (party, 1);
  g_autoptr (Screen) again = screen_call (&old);

  assert_turned_away (again, "no longer valid");
  screen_play_and_wait (heir, 1);
  g_assert_cmpstr (heir->chat->str, ==, "joined 1\nrevoked 1\njoined 1\n");
}

/* Listening */

static void
test_ipv6 (void)
{
  g_autoptr (Party) party = open_battle ();

  party_listen (party, "::1");
  if (!party->owner->door->open)
    {
      g_test_skip ("This machine has no IPv6");
      return;
    }

  g_autofree char *link = door_invitation (party->owner->door, 1);
  g_autoptr (Screen) guest = party_join (party, 1);

  assert_has (link, "hexfront://[::1]:");
  screen_play_and_wait (guest, 2);
}

static void
test_taken_port (void)
{
  g_autoptr (Party) first = open_battle ();
  g_autoptr (Party) second = open_battle ();
  g_autofree char *taken = address_format (&first->owner->door->listen);

  party_listen (second, taken);
  assert_has (second->owner->door->failure, "is in use");
  g_assert_null (door_invitation (second->owner->door, 1));
  party_listen (second, "127.0.0.1");
  screen_free (party_join (second, 1));
}

static int
count_sockets (void)
{
  g_autoptr (GDir) folder = g_dir_open ("/proc/self/fd", 0, NULL);
  int count = 0;

  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    {
      g_autofree char *path = g_build_filename ("/proc/self/fd", name, NULL);
      g_autofree char *target = g_file_read_link (path, NULL);

      count += target != NULL && g_str_has_prefix (target, "socket:");
    }
  return count;
}

/* It comes first, while no other test has left a socket that is still closing. */
static void
test_no_socket_without_guests (void)
{
  int before = count_sockets ();
  g_autoptr (Party) party = party_open (small_battle ("person,recruit", 1), 0, NULL);

  screen_play_and_wait (party->owner, 3);
  g_assert_cmpint (count_sockets (), ==, before);
  party_invite (party, 1);
  g_assert_cmpint (count_sockets (), ==, before + 1);
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/door/no-socket-until-someone-is-invited", test_no_socket_without_guests);
  g_test_add_func ("/door/the-wrong-key-is-told-nothing", test_wrong_key);
  g_test_add_func ("/door/a-guest-names-both-versions", test_newer_host);
  g_test_add_func ("/door/a-host-tells-its-version", test_newer_guest);
  g_test_add_func ("/door/a-guest-leaves-a-faulty-host", test_faulty_host);
  g_test_add_func ("/door/a-wrong-token-gets-only-a-farewell", test_wrong_token);
  g_test_add_func ("/door/a-second-connection-replaces-the-first", test_replacement);
  g_test_add_func ("/door/revoking-is-final-and-announced", test_revoking);
  g_test_add_func ("/door/renewing-voids-the-old-token", test_renewing);
  g_test_add_func ("/door/ipv6", test_ipv6);
  g_test_add_func ("/door/a-taken-port-can-be-changed", test_taken_port);
  return g_test_run ();
}
