/* A seed that anyone may know decides nothing once there are guests. */
#include "base/rng.h"
#include "conquest/lab.h"
#include "host/autosaves.h"
#include "host/history.h"
#include "net/child.h"
#include "systems/list.h"

#define SEED 4

/* Sight is a matter of chance in it too. */
static Match *
hazy_world (const char *players, guint64 seed)
{
  g_autoptr (Period) period = lab_period ("50 s s hit 1 s s damage 99 s hp 50 s see-best");
  g_autoptr (Scenario) scenario = lab_scenario (period, "s0@0202 s0@0203 s1@0303 s1@0302");
  g_auto (GStrv) names = g_strsplit (players, ",", -1);

  return match_new (scenario, (const char *const *) names, seed, PACE_BATCH, NULL);
}

static char *
state_of (const Match *match)
{
  g_autofree char *text = matches_text (match);
  const char *start = strstr (text, "<state");

  return g_strndup (start, strstr (start, "<history") - start);
}

/* The game as the owner finds it again, after it has invited a guest or only left. */
static Match *
leave_and_load (GameMaker make, gboolean invites)
{
  g_autoptr (GFile) autosave = autosaves_new_file ();
  Match *match = make ("person,person", SEED);

  matches_play (match, 6);

  Party *party = party_open (match, 0, autosave);

  party_set_player (party, 1, PLAYER_PERSON);
  if (invites)
    party_invite (party, 1);
  party_close (party);

  g_autoptr (GPtrArray) autosaves = autosaves_list ();

  g_assert_cmpuint (autosaves->len, ==, 1);

  GFile *file = ((Autosave *) autosaves->pdata[0])->file;

  g_assert_cmpint (g_file_equal (file, autosave), ==, !invites);
  match = save_load (file, PACE_BATCH, NULL);
  g_file_delete (file, NULL, NULL);
  return match;
}

/* Two invitations of one game are compared, so a seed that follows from the old one fails too. */
static void
test_inviting_seeds_anew (GameMaker make)
{
  char *states[4];

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (Match) match = leave_and_load (make, i >= 2);

      states[i] = state_of (match);
    }
  g_assert_cmpstr (states[0], ==, states[1]);
  g_assert_cmpstr (states[2], !=, states[0]);
  g_assert_cmpstr (states[2], !=, states[3]);
  for (int i = 0; i < 4; i++)
    g_free (states[i]);
}

/* What a replay keeps of a view: for conquest, who is seen where. */
static char *
sight_of (const View *view)
{
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autofree char *text = text_of (bytes);
  const char *start = strstr (text, "<sightings>");

  if (view_scenario (view)->rules == RULES_CARDS)
    return g_steal_pointer (&text);
  return start != NULL ? g_strndup (start, strstr (start, "</sightings>") - start) : g_strdup ("");
}

static void
check_replay (GameMaker make)
{
  g_autoptr (Match) match = make ("random,random", SEED);
  g_autoptr (GPtrArray) sights = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int i = 0; i < 200 && match_status (match).side != SIDE_NONE; i++)
    {
      g_autoptr (View) view = match_observe (match, 0);

      g_ptr_array_add (sights, sight_of (view));
      g_array_append_val (ends, match_events (match)->len);
      if (i == 10)
        match_reseed (match, G_MAXUINT64 - 1);
      g_assert_true (match_step (match, NULL, NULL));
    }
  g_assert_cmpuint (ends->len, >, 20);

  g_autoptr (Problems) problems = problems_new ("game");
  g_autoptr (GBytes) bytes = save_format (match);
  g_autoptr (Match) loaded = save_parse (bytes, PACE_BATCH, problems);

  assert_no_errors (problems);

  g_autoptr (Game) past = match_origin (loaded);

  for (guint i = 0, end = 0; i < ends->len; i++)
    {
      end = history_recall (past, match_events (loaded), end, g_array_index (ends, guint, i));

      g_autoptr (View) view = game_observe (past, 0);
      g_autofree char *sight = sight_of (view);

      g_assert_cmpstr (sight, ==, sights->pdata[i]);
    }
}

static void
test_replay (void)
{
  check_replay (small_battle);
  check_replay (hazy_world);
}

/* The program keeps its first question, and so fails. */
static guint32
seed_told_by (const char *command, const char *other)
{
  g_autoptr (GFile) file = home_file ("question");
  g_autoptr (Child) child =
      child_start ("%s world.xml --seed %d --players 'exec:sh -c \"grep -m1 seed >question\",%s'",
                   command, SEED, other);

  child_fails (child, 1, "");

  g_autofree char *question = read_text (file);

  assert_has (question, "\"seed\":");
  return (guint32) g_ascii_strtoull (strstr (question, "\"seed\":") + strlen ("\"seed\":"), NULL,
                                     10);
}

/* rng_derive() can be run backwards, and SHA-256 cannot. */
static void
test_outside_player (void)
{
  guint64 plain = rng_derive (rng_derive (SEED, 0), 0);
  g_autofree char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guint8 *) &plain, sizeof plain);

  write_scenario (small_world, "world.xml");
  g_assert_cmpuint (seed_told_by ("play", "recruit"), ==, (guint32) plain);

  g_autofree char *told = g_strdup_printf ("%08x", seed_told_by ("serve", "remote"));

  assert_has (sum, told);
}

static guint64
seed_of_a_served_game (void)
{
  g_autoptr (Child) host = child_start ("serve mortain --players remote,recruit");
  Invitation invitation = child_invitation (host, 0);
  g_autoptr (Screen) guest = screen_call (&invitation);

  screen_play (guest, 0, TRUE);
  WAIT_UNTIL (screen_is_finished (guest));
  g_free (child_succeeds (host));
  return guest->frame->seed;
}

/* By chance this fails once in 2^48 runs. */
static void
test_serve_has_a_secret_seed (void)
{
  guint64 first = seed_of_a_served_game ();
  guint64 second = seed_of_a_served_game ();

  g_assert_cmpuint (first, !=, second);
  g_assert_cmpuint (MAX (first, second) >> 40, !=, 0);
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  add_test_for_each_system ("/seeds/the-first-invitation-seeds-anew", test_inviting_seeds_anew);
  g_test_add_func ("/seeds/the-replay-still-shows-what-was-seen", test_replay);
  g_test_add_func ("/seeds/an-outside-player-gets-only-a-hash", test_outside_player);
  g_test_add_func ("/seeds/serve-takes-64-secret-bits", test_serve_has_a_secret_seed);
  return g_test_run ();
}
