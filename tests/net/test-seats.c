/* What guests and the owner may do, and what they tell each other. */
#include "host/autosaves.h"
#include "net/child.h"
#include "net/party.h"
#include "net/peer.h"
#include "systems/conquest/rules/command.h"

#define TWO_GUESTS (side_bit (1) | side_bit (2))

/* Guests */

static void
assert_refused_on_the_wire (const Peer *peer, const char *request)
{
  int refusals = peer_count (peer, "<notice kind=\"refused\"/>");

  peer_say (peer, request);
  WAIT_UNTIL (peer_count (peer, "<notice kind=\"refused\"/>") > refusals);
}

static void
test_forbidden_requests (void)
{
  g_autoptr (Party) party = party_open (small_world ("person,person", 1), side_bit (1), NULL);
  Invitation invitation = party_invitation (party, 1);
  g_autoptr (Peer) peer = peer_join (&invitation);
  g_autoptr (GFile) file = home_file ("stolen.hexsave");
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *save = g_strdup_printf ("<request kind='save' text='%s'/>", uri);
  int frames = party->owner->n_frames;

  peer_say (peer, "<request kind='act' side='0' revision='1'><action kind='resign'/></request>");
  peer_say (peer, "<request kind='skip' side='0' revision='1'/>");
  peer_say (peer, "<request kind='fetched'/>");
  assert_refused_on_the_wire (peer, save);
  assert_refused_on_the_wire (peer, "<request kind='set-player' side='0' text='exec:true'/>");
  assert_refused_on_the_wire (peer, "<request kind='set-player' side='1' text='veteran'/>");
  assert_refused_on_the_wire (peer, "<request kind='branch'/>");
  assert_refused_on_the_wire (peer, "<request kind='watch' side='0'/>");
  assert_refused_on_the_wire (peer, "<request kind='undo' side='1' revision='1'/>");
  assert_refused_on_the_wire (
      peer, "<request kind='act' side='1' revision='1'><action kind='end-turn'/></request>");
  assert_refused_on_the_wire (
      peer,
      "<request kind='act' side='1' revision='1'><action kind='disband' unit='0'/></request>");
  g_assert_cmpint (party->owner->n_frames, ==, frames);
  g_assert_cmpint (party->owner->attendance.fetched, ==, 0);
  g_assert_cmpint (peer_count (peer, "<frame"), ==, 1);

  screen_ask (party->owner,
              (Request){ REQUEST_ACT,
                         .action = resignation_for (view_scenario (party->owner->frame->view)) });
  assert_refused_on_the_wire (peer, save);
  g_assert_false (g_file_query_exists (file, NULL));
  peer_say (peer, "<request kind='revoke' side='1'/>");
  WAIT_UNTIL (peer->lost);
  assert_has (peer->heard->str, "reason=\"fault\"");
}

/* The owner */

static void
test_owner_keeps_out (GameMaker make)
{
  g_autoptr (Party) party = party_open (make ("person,person", 1234567), 0, NULL);
  Screen *owner = party->owner;
  g_autoptr (GFile) file = home_file ("secrets.hexsave");
  g_autofree char *uri = g_file_get_uri (file);

  party_invite (party, 1);
  screen_assert_refused (owner, (Request){ REQUEST_SET_PLAYER, 0, .text = (char *) PLAYER_REMOTE });
  party_set_player (party, 0, "recruit");
  screen_assert_refused (owner, (Request){ REQUEST_WATCH, .side = 1 });
  screen_assert_refused (owner, (Request){ REQUEST_WATCH, .side = SIDE_NONE });
  screen_assert_refused (owner, (Request){ REQUEST_SET_PLAYER, 1, .text = (char *) PLAYER_PERSON });
  screen_assert_refused (owner, (Request){ REQUEST_SAVE, .text = uri });
  g_assert_false (g_file_query_exists (file, NULL));
  WAIT_UNTIL (view_status (owner->frame->view).side == 1);
  screen_send (owner, (Request){ REQUEST_ACT, 1, owner->frame->revision,
                                 .action = resignation_for (view_scenario (owner->frame->view)) });
  screen_send (owner, (Request){ .kind = REQUEST_PAUSE });
  screen_send (owner, (Request){ REQUEST_SEEK, .position = 0 });
  screen_assert_refused (owner, (Request){ .kind = REQUEST_BRANCH });
  g_assert_true (owner->frame->past);
  g_assert_false (owner->frame->can_branch || owner->frame->finished);
  g_assert_cmpuint (screen_ask (owner, (Request){ .kind = REQUEST_RESUME })->seed, ==, 0);
  g_assert_cmpint (screen_side (owner), ==, 0);

  screen_send (owner, (Request){ REQUEST_REVOKE, .side = 1 });
  screen_send (owner, (Request){ REQUEST_SAVE, .text = uri });
  WAIT_UNTIL (owner->n_saves == 1);
  g_assert_true (g_file_delete (file, NULL, NULL));
}

static void
test_owner_leaves_a_side_that_it_gives_away (GameMaker make)
{
  g_autoptr (Party) party = party_open (make ("recruit,recruit", 1), 0, NULL);

  screen_send (party->owner, (Request){ .kind = REQUEST_PAUSE });
  screen_send (party->owner, (Request){ REQUEST_WATCH, .side = 1 });
  WAIT_UNTIL (screen_side (party->owner) == 1);
  screen_send (party->owner, (Request){ REQUEST_SEEK, .position = 0 });
  party_invite (party, 1);
  g_assert_cmpint (screen_side (party->owner), ==, 0);
}

/* As when a window opens what `serve` has kept. */
static void
test_owner_with_no_side (GameMaker make)
{
  g_autoptr (Party) party =
      party_open (make ("person,person", 1), side_bit (0) | side_bit (1), NULL);

  screen_assert_refused (party->owner, (Request){ .kind = REQUEST_RESUME });
  screen_assert_refused (party->owner, (Request){ .kind = REQUEST_SEEK });
  screen_free (party_join (party, 0));
  g_assert_null (party->owner->frame);
}

static void
test_stand_in (void)
{
  g_autoptr (Party) party = party_open (small_world ("person,person,person", 1), TWO_GUESTS, NULL);
  g_autoptr (Screen) other = party_join (party, 2);
  Request stand_in = { REQUEST_SET_PLAYER, 1, .text = (char *) "recruit" };
  Screen *guest = party_join (party, 1);

  screen_assert_refused (party->owner, stand_in);
  screen_free (guest);
  WAIT_UNTIL (other->attendance.present == side_bit (2));
  screen_send (party->owner, stand_in);
  screen_assert_refused (party->owner, (Request){ REQUEST_WATCH, .side = 1 });
  screen_play (party->owner, 1000, FALSE);
  WAIT_UNTIL (screen_decides (other));
  g_assert_cmpstr (other->frame->players[1], ==, "recruit");

  g_autoptr (Screen) back = party_join (party, 1);

  g_assert_cmpstr (back->frame->players[1], ==, PLAYER_REMOTE);
  WAIT_UNTIL (screen_has_heard (other, "stand-in 1\nreturned 1\n"));
  screen_play (other, 1000, FALSE);
  screen_play_and_wait (back, 1);
}

/* Chat */

static void
test_chat_stays_text (void)
{
  static const char *const lines[][2] = {
    { "<b>&amp; \"it's\" </notice> %s ]]>", "<b>&amp; \"it's\" </notice> %s ]]>" },
    { "  two\nlines\t", "two lines" },
    { "end\x1e<request/>", "end <request/>" },
    { "Grüße 戦 🎲", "Grüße 戦 🎲" },
  };
  g_autoptr (GFile) autosave = autosaves_new_file ();
  Party *party = party_open (small_battle ("person,person", 1), side_bit (1), autosave);
  g_autoptr (Screen) guest = party_join (party, 1);
  g_autofree char *speech = g_strnfill (5000, '"');
  g_autoptr (GString) expected = g_string_new ("joined 1\n");

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    for (SideId side = 0; side < 2; side++)
      {
        screen_say (side == 0 ? party->owner : guest, lines[i][0], FALSE);
        g_string_append_printf (expected, "all %d %s\n", side, lines[i][1]);
        WAIT_UNTIL (guest->chat->len >= expected->len);
      }
  screen_say (guest, " \n", FALSE);
  screen_say (guest, speech, FALSE);
  g_string_append_printf (expected, "all 1 %.*s\n", MAX_CHAT_LENGTH, speech);
  WAIT_UNTIL (guest->chat->len >= expected->len);
  g_assert_cmpstr (guest->chat->str, ==, expected->str);
  g_assert_cmpstr (party->owner->chat->str, ==, expected->str);
  party_close (party);

  g_autoptr (Party) again = party_resume (autosave);

  WAIT_UNTIL (guest->n_arrivals == 2);

  g_autoptr (Screen) fresh = party_join (again, 1);

  g_assert_cmpstr (again->owner->chat->str, ==, expected->str);
  g_assert_cmpstr (fresh->chat->str, ==, expected->str);
}

static Match *
world_with_allied_guests (void)
{
  Match *match = small_world ("person,person,person", 1);

  for (SideId side = 0; side < 3; side++)
    {
      if (side > 0)
        g_assert_true (match_act (
            match, side, action_from_command (command_stance (3 - side, STANCE_ALLY)), NULL));
      g_assert_true (match_act (match, side, rules_pass (match_scenario (match)), NULL));
    }
  return match;
}

static void
test_chat_to_allies (void)
{
  g_autoptr (GFile) autosave = autosaves_new_file ();
  Party *party = party_open (world_with_allied_guests (), TWO_GUESTS, autosave);
  Screen *guest = party_join (party, 1);

  screen_say (party->owner, "Mine", TRUE);
  screen_say (guest, "Ours", TRUE);
  screen_say (guest, "Everyone's", FALSE);
  WAIT_UNTIL (screen_has_heard (guest, "Everyone's"));
  g_assert_cmpstr (party->owner->chat->str, ==, "joined 1\nallies 0 Mine\nall 1 Everyone's\n");
  g_assert_null (strstr (guest->wire->str, "Mine"));
  screen_free (guest);
  party_close (party);

  g_autoptr (Party) again = party_resume (autosave);
  g_autoptr (Screen) ally = party_join (again, 2);

  g_assert_true (screen_has_heard (ally, "allies 1 Ours\n"));
  g_assert_null (strstr (ally->wire->str, "Mine"));
  g_assert_false (screen_has_heard (again->owner, "Ours"));
}

/* Clocks */

static Party *
open_with_clock (int seconds)
{
  Match *match = small_world ("person,person", 1);

  match_set_clock (match, seconds);
  g_assert_true (match_act (match, 0, rules_pass (match_scenario (match)), NULL));
  return party_open (match, side_bit (1), NULL);
}

/* The games run side by side, so the one whose clock runs measures the time for the others. */
static void
test_clocks (void)
{
  g_autoptr (Party) waiting = open_with_clock (1000);
  g_autoptr (Party) unvisited = open_with_clock (1000);
  g_autoptr (Party) running = open_with_clock (1000);
  Match *match = small_world ("person,person", 1);

  match_set_clock (match, 1000);

  /* Here it is the host's own turn. */
  g_autoptr (Party) inviting = party_open (match, side_bit (1), NULL);

  screen_send (unvisited->owner, (Request){ .kind = REQUEST_CLOCKS_RUN });
  screen_send (running->owner, (Request){ .kind = REQUEST_CLOCKS_RUN });
  screen_free (party_join (waiting, 1));
  screen_free (party_join (running, 1));
  WAIT_UNTIL (waiting->owner->attendance.present == 0 && running->owner->attendance.present == 0);

  int waited = waiting->owner->n_ticks;
  int run = running->owner->n_ticks;

  WAIT_UNTIL (running->owner->n_ticks >= run + 2);
  g_assert_cmpint (waiting->owner->n_ticks, ==, waited);
  g_assert_cmpint (unvisited->owner->n_ticks, ==, 0);
  g_assert_cmpint (inviting->owner->n_ticks, ==, 0);
  screen_free (party_join (inviting, 1));
  WAIT_UNTIL (inviting->owner->n_ticks > 0);
}

static void
test_a_replay_gains_no_time (void)
{
  g_autoptr (Party) party = open_with_clock (1);
  g_autoptr (Screen) guest = party_join (party, 1);

  screen_send (guest, (Request){ .kind = REQUEST_PAUSE });
  screen_send (guest, (Request){ REQUEST_SEEK, .position = 0 });
  WAIT_UNTIL (screen_is_finished (party->owner) && guest->n_ticks == 1);
  g_assert_cmpint (view_status (party->owner->frame->view).winner, ==, 0);
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/seats/a-guest-acts-only-for-its-own", test_forbidden_requests);
  add_test_for_each_system ("/seats/the-owner-keeps-out", test_owner_keeps_out);
  add_test_for_each_system ("/seats/the-owner-stops-watching-a-side-that-it-gives-away",
                            test_owner_leaves_a_side_that_it_gives_away);
  add_test_for_each_system ("/seats/an-owner-with-no-side-sees-none", test_owner_with_no_side);
  g_test_add_func ("/seats/the-computer-stands-in-until-the-guest-returns", test_stand_in);
  g_test_add_func ("/seats/chat/stays-text-and-is-kept", test_chat_stays_text);
  g_test_add_func ("/seats/chat/to-allies-reaches-only-them", test_chat_to_allies);
  g_test_add_func ("/seats/clocks/wait-or-run-for-an-absent-guest", test_clocks);
  g_test_add_func ("/seats/clocks/a-replay-gains-no-time", test_a_replay_gains_no_time);
  return g_test_run ();
}
