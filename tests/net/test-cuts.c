/* The connection breaks, and the game goes on. */
#include "host/autosaves.h"
#include "host/secrets.h"
#include "net/doorstep.h"
#include "net/peer.h"
#include "net/relay.h"
#include "net/times.h"

#define REQUESTS 7

typedef struct
{
  char *game;
  int counts[2];
  gboolean was_cut;
} Outcome;

static void
outcome_clear (Outcome *outcome)
{
  g_free (outcome->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

/* The guest sends each request once, and its next depends on how many it has sent. So one that is
 * lost or repeated gives another game, or none. */
static Outcome
play_with_cut (GameMaker make, gboolean up, int at, gboolean after)
{
  g_autoptr (Party) party = party_open (make ("recruit,person", 2), side_bit (1), NULL);
  g_autoptr (Relay) relay = relay_new (party, 1);
  g_autoptr (Screen) guest = screen_call (&relay->invitation);

  relay->cuts_up = up;
  relay->cut_at = at;
  relay->cuts_after = after;
  screen_play (guest, REQUESTS, TRUE);
  WAIT_UNTIL (party->owner->attendance.fetched != 0 && guest->attendance.fetched != 0);
  g_assert_cmpint (guest->asked, ==, REQUESTS + 1);
  g_assert_cmpint (guest->n_refusals, ==, 0);
  return (Outcome){ party_result (party), { relay->counts[0], relay->counts[1] }, relay->has_cut };
}

static void
test_cut_at_each_message (GameMaker make)
{
  g_auto (Outcome) whole = play_with_cut (make, FALSE, -1, FALSE);

  g_test_message ("%d messages down, %d up", whole.counts[0], whole.counts[1]);
  for (gboolean up = FALSE; up <= TRUE; up++)
    {
      gboolean was_cut = TRUE;
      int at = 0;

      for (; was_cut; at++)
        for (gboolean after = FALSE; after <= TRUE; after++)
          {
            g_auto (Outcome) outcome = play_with_cut (make, up, at, after);

            g_assert_cmpstr (outcome.game, ==, whole.game);
            was_cut = outcome.was_cut;
          }
      g_assert_cmpint (at, >, 2 * REQUESTS - 4);
    }
}

/* The host does not know that the first connection is dead, and no time limit will tell it. */
static void
test_return_from_another_address (GameMaker make)
{
  g_autoptr (Party) party = party_open (make ("person,person", 2), side_bit (1), NULL);
  g_autoptr (Relay) relay = relay_new (party, 1);

  relay->from = "127.0.0.2";

  g_autoptr (Screen) guest = screen_join (&relay->invitation);

  screen_play (party->owner, 1000, FALSE);
  for (int i = 0; i < 6; i++)
    {
      screen_play_and_wait (guest, 1);
      relay->from = i % 2 == 0 ? "127.0.0.3" : "127.0.0.2";
      screen_play (guest, 1, FALSE);
      relay_strand (relay);
      WAIT_UNTIL (guest->n_arrivals == i + 2 && relay_host_has_closed (relay, i));
      screen_ask (guest, (Request){ .kind = REQUEST_STOP_SKIPPING });
    }
  screen_play (guest, 3, TRUE);
  WAIT_UNTIL (party->owner->attendance.fetched == side_bit (1));
  g_assert_cmpint (party->owner->asked, >, 0);
  g_assert_cmpint (screen_side (guest), ==, 1);
}

static void
test_catching_up (void)
{
  g_autoptr (Party) party = party_open (small_world ("person,person", 2), side_bit (1), NULL);
  Invitation invitation = party_invitation (party, 1);
  Screen *guest = screen_call_with (ticket_new (&invitation), TRUE);

  WAIT_UNTIL (guest->attendance.present != 0);

  guint seen = guest->events->len;

  screen_free (guest);
  screen_play (party->owner, 1000, FALSE);
  WAIT_UNTIL (view_status (party->owner->frame->view).side == 1);

  g_autoptr (Screen) back = screen_call_with (ticket_fetch (&invitation), TRUE);

  WAIT_UNTIL (back->frame != NULL);
  g_assert_true (back->frame->past);
  g_assert_cmpuint (back->events->len, ==, seen);
  WAIT_UNTIL (screen_decides (back));
  g_assert_cmpint (back->frame->kind, ==, FRAME_ACTION);
  g_assert_cmpint (back->n_past_frames, >, 1);

  g_autofree char *caught_up = screen_text (back);
  g_autoptr (Screen) fresh = screen_join (&invitation);
  g_autofree char *whole = screen_text (fresh);

  g_assert_cmpint (fresh->n_past_frames, ==, 0);
  g_assert_cmpstr (caught_up, ==, whole);
}

static void
test_cut_in_a_replay (GameMaker make)
{
  g_autoptr (Party) party = party_open (make ("recruit,person", 2), side_bit (1), NULL);
  g_autoptr (Relay) relay = relay_new (party, 1);
  g_autoptr (Screen) guest = screen_join (&relay->invitation);

  screen_play_and_wait (guest, 10);

  g_autofree char *present = screen_text (guest);

  screen_send (guest, (Request){ .kind = REQUEST_PAUSE });
  screen_ask (guest, (Request){ REQUEST_SEEK, .position = guest->events->len / 2 });

  g_autofree char *past = screen_text (guest);
  int frames = guest->n_frames;

  relay_strand (relay);
  WAIT_UNTIL (guest->n_frames > frames);

  g_autofree char *past_again = screen_text (guest);

  g_assert_true (guest->frame->past);
  g_assert_cmpstr (past_again, ==, past);
  screen_ask (guest, (Request){ .kind = REQUEST_RESUME });

  g_autofree char *present_again = screen_text (guest);

  g_assert_cmpstr (present_again, ==, present);
}

static void
test_host_quits_and_returns (GameMaker make)
{
  g_autoptr (GFile) autosave = autosaves_new_file ();
  Party *party = party_open (make ("recruit,person", 2), side_bit (1), autosave);
  g_autoptr (Screen) guest = party_join (party, 1);

  screen_play_and_wait (guest, 6);

  guint seen = guest->events->len;

  party_close (party);
  WAIT_UNTIL (guest->contact == HOST_LOST);
  screen_say (guest, "Are you there?", FALSE);
  screen_answer (guest, (Request){ REQUEST_ACT, .action = resignation_for (
                                                    view_scenario (guest->frame->view)) });
  screen_assert_refused (guest, (Request){ .kind = REQUEST_BRANCH });

  g_autoptr (Party) again = party_resume (autosave);

  WAIT_UNTIL (screen_is_finished (guest));
  g_assert_cmpuint (guest->events->len, >, seen);
  WAIT_UNTIL (screen_has_heard (again->owner, "all 1 Are you there?\n"));
}

static void
test_host_moves (void)
{
  g_autoptr (Party) party = party_open (small_battle ("recruit,person", 2), side_bit (1), NULL);
  Invitation old = party_invitation (party, 1);
  Screen *guest = screen_call_with (ticket_new (&old), TRUE);

  screen_play_and_wait (guest, 3);
  party_listen (party, "127.0.0.4");
  screen_play_and_wait (guest, 1);

  int seen = (int) guest->events->len;
  Invitation moved = party_invitation (party, 1);

  g_assert_cmpint (guest->n_losses, ==, 0);
  screen_free (guest);

  Ticket *ticket = ticket_fetch (&moved);

  g_assert_cmpint (ticket->seen, ==, seen);
  guest = screen_call_with (ticket, TRUE);
  WAIT_UNTIL (screen_decides (guest));
  screen_free (guest);

  g_autoptr (GFile) file = ticket_file (&old);
  g_autofree char *text = read_text (file);

  assert_has (text, "hexfront://127.0.0.4:");
}

/* Heartbeats */

static void
test_heartbeats_are_sent (void)
{
  NetTimes usual = net_times;

  net_times.heartbeat = 5;

  g_autoptr (Party) party = party_open (small_battle ("recruit,person", 2), side_bit (1), NULL);
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (Peer) peer = peer_join (&invitation);

  WAIT_UNTIL (peer->n_heartbeats >= 10);
  g_assert_false (peer->lost);
  net_times = usual;
}

static void
test_host_finds_a_dead_link (void)
{
  NetTimes usual = net_times;
  g_autoptr (Party) party = party_open (small_battle ("recruit,person", 2), side_bit (1), NULL);
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (GSocketConnection) plain = plain_connect (&invitation.address, NULL);
  g_autoptr (GTlsConnection) tls = NULL;
  g_autoptr (GBytes) hello = hello_format (&(Hello){ PROTOCOL, invitation.token, .seen = 0 });

  net_times.heartbeat = 20;
  tls = tls_connect (plain);
  g_assert_true (tls_write (tls, g_bytes_get_data (hello, NULL), g_bytes_get_size (hello)));
  g_assert_true (tls_write (tls, (const char[]){ MESSAGE_END }, 1));
  WAIT_UNTIL (party->owner->attendance.present != 0);
  net_times.silence = 100;
  WAIT_UNTIL (party->owner->attendance.present == 0);
  net_times = usual;
}

static void
keep_silent (Channel *channel, const Hello *hello G_GNUC_UNUSED, gpointer channels)
{
  channel_set_paused (channel, TRUE);
  g_ptr_array_add (channels, channel);
}

/* The host has heartbeats too, but they are further apart than the guest will wait. */
static void
test_guest_finds_a_dead_link (void)
{
  NetTimes usual = net_times;
  g_autoptr (GTlsCertificate) certificate = secret_certificate (NULL);
  g_autoptr (GPtrArray) channels = g_ptr_array_new_with_free_func ((GDestroyNotify) channel_close);
  Invitation invitation = { { "127.0.0.1", 0 }, secret_token (), fingerprint_of (certificate) };
  Doorstep *doorstep = doorstep_new (&invitation.address, certificate, keep_silent, channels, NULL);

  invitation.address.port = doorstep_port (doorstep);
  net_times.heartbeat = 50;
  net_times.silence = 10;

  g_autoptr (Screen) guest = screen_call (&invitation);

  WAIT_UNTIL (g_strcmp0 (guest->cause, "The other machine does not answer.") == 0);
  g_assert_cmpint (guest->contact, ==, HOST_LOST);
  WAIT_UNTIL (channels->len >= 2);
  net_times = usual;
  doorstep_free (doorstep);
  g_ptr_array_set_size (channels, 0);
}

static void
test_usual_times_find_a_dead_link_in_30_seconds (gconstpointer data)
{
  const NetTimes *times = data;

  g_assert_cmpuint (times->silence + times->heartbeat, <=, 30000);
  /* A heartbeat is skipped after any other message. */
  g_assert_cmpuint (times->heartbeat, <, times->silence / 2);
}

int
main (int argc, char **argv)
{
  const NetTimes usual = net_times;

  net_test_init (&argc, &argv);
  add_test_for_each_system ("/cuts/each-action-is-applied-once", test_cut_at_each_message);
  add_test_for_each_system ("/cuts/a-guest-returns-from-another-address",
                            test_return_from_another_address);
  add_test_for_each_system ("/cuts/a-replay-keeps-its-place", test_cut_in_a_replay);
  add_test_for_each_system ("/cuts/requests-wait-for-a-host-that-has-quit",
                            test_host_quits_and_returns);
  g_test_add_func ("/cuts/a-guest-is-shown-what-it-missed", test_catching_up);
  g_test_add_func ("/cuts/a-new-invitation-updates-the-ticket", test_host_moves);
  g_test_add_func ("/cuts/heartbeats/go-out-on-an-idle-link", test_heartbeats_are_sent);
  g_test_add_func ("/cuts/heartbeats/the-host-finds-a-dead-link", test_host_finds_a_dead_link);
  g_test_add_func ("/cuts/heartbeats/the-guest-finds-a-dead-link", test_guest_finds_a_dead_link);
  g_test_add_data_func ("/cuts/heartbeats/within-30-seconds", &usual,
                        test_usual_times_find_a_dead_link_in_30_seconds);
  return g_test_run ();
}
