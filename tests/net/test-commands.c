/* serve and join, as a script would use them. */
#include <signal.h>

#include "net/child.h"
#include "net/relay.h"

#define LINK                                                                                       \
  "hexfront://127.0.0.1:9/00112233445566778899aabbccddeeff?key="                                   \
  "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static void
assert_fails (const char *arguments, int status, const char *reason)
{
  g_autoptr (Child) child = child_start ("%s", arguments);

  child_fails (child, status, reason);

  g_autofree char *output = child_output (child);

  g_assert_cmpstr (output, ==, "");
}

static char *
run (const char *arguments)
{
  g_autoptr (Child) child = child_start ("%s", arguments);

  return child_succeeds (child);
}

static Child *
join (Child *host, int nth, const char *options)
{
  g_autofree char *link = child_link (host, nth);

  return child_start ("join '%s' %s", link, options);
}

/* The host's game, once its one guest has played it out. @seen is what that printed. */
static char *
serve_and_join (const char *game, const char *options, char **seen)
{
  g_autoptr (Child) host = child_start ("serve %s --save served.hexsave", game);
  g_autoptr (Child) guest = join (host, 0, options);
  g_autofree char *output = child_succeeds (guest);

  g_free (child_succeeds (host));
  if (seen != NULL)
    *seen = g_steal_pointer (&output);
  return run ("replay served.hexsave --json");
}

static void
test_bad_usage (void)
{
  static const char *const cases[][2] = {
    { "serve", "needs a scenario or a saved game, or --state" },
    { "serve mortain", "needs --players" },
    { "serve mortain luttich --players remote", "Unexpected argument" },
    { "serve mortain --players recruit", "has to be remote" },
    { "serve mortain --players remote,remote,remote", "one for each of the 2 sides" },
    { "serve mortain --players remote,nobody", "nobody" },
    { "serve mortain --players remote --seed x", "--seed must be" },
    { "serve mortain --players remote --turns 0", "--turns must be" },
    { "serve mortain --players remote --save -", "standard output" },
    { "serve mortain --players remote --listen 0.0.0.0:7400", "needs --name" },
    { "serve mortain --players remote --listen [::]:7400", "needs --name" },
    { "serve mortain --players remote --name 0.0.0.0", "needs --name" },
    { "serve mortain --players remote --listen example.invalid", "needs an IP address" },
    { "serve mortain --players remote --listen 127.0.0.1:70000", "--listen: " },
    { "serve mortain --players remote --name 'a b'", "--name: " },
    { "serve --state nowhere --seed 1", "need a scenario" },
    { "play mortain --players remote", "remote" },
    { "join", "join needs LINK" },
    { "join " LINK, "needs --player" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (cases[i][0], 2, cases[i][1]);
}

static void
test_bad_input (void)
{
  g_autoptr (Child) host = child_start ("serve mortain --players remote --state taken");
  Invitation invitation = child_invitation (host, 0);
  g_autoptr (Child) rival =
      child_start ("serve mortain --players remote --listen 127.0.0.1:%u", invitation.address.port);

  child_fails (rival, 1, "is in use");
  assert_fails ("serve missing.xml --players remote", 1, "no such file");
  assert_fails ("serve --state nowhere", 1, "holds no game");
  assert_fails ("serve mortain --players remote --state taken", 1, "already holds a game");
  assert_fails ("join hexfront://127.0.0.1:9/0011 --player random", 1, "not whole");
  assert_fails ("join " LINK " --player random --wire no/folder", 1, "Cannot write");
}

static void
assert_join_fails (Invitation invitation, const char *player, int status, const char *reason)
{
  g_autofree char *link = invitation_format (&invitation);
  g_autofree char *arguments = g_strdup_printf ("join '%s' --player %s", link, player);

  assert_fails (arguments, status, reason);
}

static void
test_refusals (void)
{
  g_autoptr (Child) host = child_start ("serve mortain --players remote");
  const Invitation right = child_invitation (host, 0);
  Invitation wrong = right;

  wrong.token.text[0] = right.token.text[0] == '0' ? '1' : '0';
  assert_join_fails (wrong, "random", 1, "no longer valid");
  wrong = right;
  wrong.key.text[0] = right.key.text[0] == '0' ? '1' : '0';
  assert_join_fails (wrong, "random", 1, "does not have the key");
  assert_join_fails (right, "nobody", 2, "nobody");

  g_autoptr (Child) first = join (host, 1, "--player random");
  g_autoptr (Screen) other = screen_join (&right);

  WAIT_UNTIL (other->attendance.present == 3);

  Invitation seat = child_invitation (host, 1);
  g_autoptr (Screen) second = screen_join (&seat);

  child_fails (first, 1, "taken from another window");
  /* The host has the port only at its own address. */
  g_strlcpy (wrong.address.host, "127.0.0.5", sizeof wrong.address.host);
  assert_join_fails (wrong, "random", 1, "forward the port");
}

static void
test_invitations (void)
{
  g_autoptr (Child) host = child_start (
      "serve mortain --players remote --json --listen 127.0.0.2 --name games.invalid:7400");

  g_free (child_link (host, 1));

  g_autofree char *output = child_output (host);

  g_assert_true (g_regex_match_simple (
      "\\A(\\{\"event\": ?\"invitation\", ?\"side\": ?\"(german|us)\", ?\"link\": ?\""
      "hexfront://games\\.invalid:7400/[0-9a-f]{32}\\?key=[0-9a-f]{64}\"\\}\n){2}\\z",
      output, 0, 0));
}

static void
test_same_as_play (void)
{
  g_autofree char *seen = NULL;
  g_autofree char *played = run ("play mortain --players recruit,veteran --seed 5 --json");
  g_autofree char *served = serve_and_join ("mortain --players recruit,remote --seed 5",
                                            "--player veteran --seed 5 --json", &seen);

  g_assert_cmpstr (served, ==, played);
  g_assert_cmpstr (seen, ==, played);
}

static void
test_two_guests_under_fog (void)
{
  g_autofree char *played = run ("play luttich --players recruit --seed 5 --set fog=on --json");
  g_autoptr (Child) host = child_start (
      "serve luttich --players remote --seed 5 --set fog=on --json --save two.hexsave");
  g_autoptr (Child) first = join (host, 0, "--player recruit --seed 5 --json --wire first.wire");
  g_autoptr (Child) second = join (host, 1, "--player recruit --seed 5");
  g_autofree char *seen = child_succeeds (first);
  g_autofree char *told = child_succeeds (host);
  g_autofree char *served = run ("replay two.hexsave --json");
  g_autoptr (GFile) file = home_file ("first.wire");
  g_autofree char *wire = read_text (file);
  const char *end = g_strrstr (played, "{\"event\"");

  g_free (child_succeeds (second));
  g_assert_cmpstr (served, ==, played);
  g_assert_cmpuint (strlen (seen), <, strlen (played));
  assert_has (end, "\"end\"");
  g_assert_true (g_str_has_suffix (seen, end) && g_str_has_suffix (told, end));
  assert_has (wire, "</scenario>\n\x1e");
  assert_has (wire, "</saved-game>\n\x1e");
}

static void
test_turns (void)
{
  g_free (run ("generate -o usual.xml --seed 3"));

  g_autofree char *played = run ("play usual.xml --players veteran --seed 5 --turns 12 --json");
  g_autofree char *served =
      serve_and_join ("usual.xml --players veteran,remote --seed 5 --turns 12 --state turns",
                      "--player veteran --seed 5", NULL);
  g_autofree char *longer = serve_and_join ("--state turns --turns 14", "--player veteran", NULL);

  g_assert_cmpstr (served, ==, played);
  g_assert_true (g_str_has_prefix (longer, served));
  g_assert_cmpstr (longer, !=, served);
}

static void
test_saved_games (void)
{
  g_autofree char *start =
      run ("play mortain --players recruit --turns 1 --save half.hexsave --json");
  g_autofree char *first =
      serve_and_join ("half.hexsave --players recruit,remote", "--player recruit", NULL);
  g_autofree char *second =
      serve_and_join ("half.hexsave --players recruit,remote", "--player recruit", NULL);

  g_assert_true (g_str_has_prefix (first, start) && g_str_has_prefix (second, start));
  g_assert_cmpstr (first, !=, second);
  assert_fails ("serve half.hexsave --players remote --set fog=on", 2,
                "cannot change a saved game");
}

static void
test_finished_game (GameMaker make)
{
  g_autoptr (Match) match = make ("person,person", 1);
  g_autoptr (GFile) file = home_file ("over.hexsave");

  g_assert_true (match_act (match, 0, resignation_for (match_scenario (match)), NULL));
  g_assert_true (save_write (match, file, NULL));

  g_autofree char *played = run ("replay over.hexsave --json");
  g_autofree char *served =
      serve_and_join ("over.hexsave --players recruit,remote", "--player recruit", NULL);

  g_assert_cmpstr (served, ==, played);
}

static void
test_stopping (void)
{
  g_autoptr (Child) host = child_start ("serve mortain --players remote --state stopped");
  g_autoptr (Child) first = join (host, 0, "--player recruit");
  Invitation seat = child_invitation (host, 1);
  Screen *other = screen_join (&seat);
  g_autofree char *links = child_output (host);

  WAIT_UNTIL (other->attendance.present == 3);
  screen_play_and_wait (other, 3);
  screen_free (other);
  g_subprocess_send_signal (host->process, SIGTERM);
  child_fails (host, 1, "give only --state");

  g_autoptr (Child) again = child_start ("serve --state stopped");
  g_autoptr (Child) second = join (again, 1, "--player recruit");
  g_autofree char *output = child_succeeds (again);

  g_assert_true (g_str_has_prefix (output, links));
  g_free (child_succeeds (first));
  g_free (child_succeeds (second));
}

/* The scenario comes first, and then the frame. */
static void
test_join_tries_again (void)
{
  g_autoptr (Party) party = party_open (small_battle ("recruit,person", 1), side_bit (1), NULL);
  g_autoptr (Relay) relay = relay_new (party, 1);
  g_autofree char *link = invitation_format (&relay->invitation);

  relay->cut_at = 1;

  g_autoptr (Child) guest = child_start ("join '%s' --player recruit", link);

  g_free (child_succeeds (guest));
  g_assert_true (relay->has_cut);
}

static void
assert_program_plays (const char *game, const char *program)
{
  g_autofree char *example =
      g_test_build_filename (G_TEST_DIST, "..", "docs", "examples", program, NULL);
  g_autofree char *player = g_strdup_printf ("\"exec:python3 '%s'\"", example);
  g_autofree char *play = g_strdup_printf ("play %s --json --players %s,recruit", game, player);
  g_autofree char *serve = g_strdup_printf ("%s --players remote,recruit", game);
  g_autofree char *options = g_strconcat ("--player ", player, NULL);
  g_autofree char *played = run (play);
  g_autofree char *served = serve_and_join (serve, options, NULL);

  g_assert_cmpstr (served, ==, played);
}

static void
test_outside_players (void)
{
  g_autofree char *python = g_find_program_in_path ("python3");

  if (python == NULL)
    {
      g_test_skip ("The examples need python3");
      return;
    }
  g_free (run ("generate -o usual.xml --seed 3"));
  assert_program_plays ("mortain --seed 1 --set fog=on", "sharpshooter.py");
  assert_program_plays ("usual.xml --seed 1 --turns 12", "settler.py");
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/commands/bad-usage-exits-with-2", test_bad_usage);
  g_test_add_func ("/commands/bad-input-exits-with-1", test_bad_input);
  g_test_add_func ("/commands/join-says-why-it-is-refused", test_refusals);
  g_test_add_func ("/commands/serve-prints-the-invitations", test_invitations);
  g_test_add_func ("/commands/give-the-game-that-play-gives", test_same_as_play);
  g_test_add_func ("/commands/two-guests-under-fog", test_two_guests_under_fog);
  g_test_add_func ("/commands/turns-adjourn-a-game", test_turns);
  g_test_add_func ("/commands/a-saved-game-gets-new-cards", test_saved_games);
  add_test_for_each_system ("/commands/a-finished-game-is-handed-out", test_finished_game);
  g_test_add_func ("/commands/join-waits-for-a-host-that-is-stopped", test_stopping);
  g_test_add_func ("/commands/join-survives-a-cut-before-its-first-frame", test_join_tries_again);
  g_test_add_func ("/commands/join-takes-an-outside-player", test_outside_players);
  return g_test_run ();
}
