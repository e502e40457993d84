/* play, replay and match. */
#include <string.h>

#include "cli/run.h"

static gint64
count (JsonObject *result, const char *member)
{
  return json_object_get_int_member (result, member);
}

static JsonObject *
run_match (const char *arguments)
{
  g_autofree char *line = g_strconcat ("match mortain --json ", arguments, NULL);
  g_autoptr (Run) run = run_ok (line);
  JsonObject *result = parse_object (run->out);

  g_assert_cmpfloat (json_object_get_double_member (result, "cpu_seconds"), >, 0);
  json_object_remove_member (result, "cpu_seconds");
  return result;
}

/* To accept a change, run the command and read the difference before replacing the file. */
static void
assert_transcript (const char *arguments, const char *name)
{
  g_autoptr (Run) run = run_ok (arguments);
  g_autofree char *expected = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "cli", "transcripts", name, NULL), &expected, NULL, NULL));
  g_assert_cmpstr (run->out, ==, expected);
}

static void
test_play_recruits_follow_the_transcript (void)
{
  assert_transcript ("play mortain --players recruit --seed 1 --turns 2", "recruits.txt");
}

/* The signature of the search: it changes whenever `veteran` or `general` does. */
static void
test_play_search_follows_the_transcript (void)
{
  assert_transcript ("play saint-barthelemy --players general:100,veteran --seed 1 --turns 2",
                     "fog.txt");
}

static void
test_json_has_the_events_that_scripts_rely_on (void)
{
  static const char *const patterns[] = {
    "{'event':'place','unit':'120','to':'[0-9]{4}'}",
    "{'event':'turn','turn':1}",
    "{'event':'round','side':'german','card':'([2-9AJQK]|10)[SC]'}",
    "{'event':'move','unit':'102','from':null,'to':'190[1-5]'}",
    "{'event':'fire','unit':'[^']+','target':'[^']+','card':'[^']+','hit':true",
    "{'event':'cover','unit':'air','to':'[0-9]{4}'}",
    "{'event':'joker','ignored':false}",
    "{'event':'end','winner':'(us|german)'",
  };
  g_autoptr (Run) run = run_ok ("play mortain --players random --seed 1 --json");

  g_strdelimit (run->out, "\"", '\'');
  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (!g_regex_match_simple (patterns[i], run->out, 0, 0))
      g_error ("No event is like %s", patterns[i]);
}

static void
test_replay_prints_what_play_printed (void)
{
  static const char *const endings[] = { "", "--turns 2", "--set fog=on" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *arguments = g_strconcat (
          "play mortain --players veteran,recruit --seed 2 --json --save game.hexsave ", endings[i],
          NULL);
      g_autoptr (Run) played = run_ok (arguments);
      g_autoptr (Run) replayed = run_ok ("replay game.hexsave --json");
      g_autoptr (Run) checked = run_ok ("validate game.hexsave");

      g_assert_cmpstr (played->out, ==, replayed->out);
      g_assert_cmpstr (checked->out, ==, "game.hexsave: ok\n");
      g_assert_cmpint (strstr (played->out, "\"turn\":3") == NULL, ==, i == 1);
    }
}

static void
test_match_is_the_same_with_any_jobs (void)
{
  g_autoptr (JsonObject) one = run_match ("--players veteran,recruit --games 41 --seed 5 --swap");
  g_autoptr (JsonObject) three =
      run_match ("--players veteran,recruit --games 41 --seed 5 --swap --jobs 3");

  g_assert_true (json_object_equal (one, three));
  g_assert_cmpint (count (one, "games"), ==, 41);
  g_assert_cmpint (count (one, "draws"), ==, 0);
  g_assert_cmpint (count (one, "actions"), >, 2000);
}

static void
test_match_swap_plays_each_seed_from_both_sides (void)
{
  g_autoptr (JsonObject) result = run_match ("--players recruit --games 20 --seed 1 --swap");
  g_autoptr (JsonObject) unswapped = run_match ("--players recruit --games 10 --seed 1");
  JsonArray *interval = json_object_get_array_member (result, "interval95");

  g_assert_cmpint (json_array_get_int_element (json_object_get_array_member (result, "wins"), 0),
                   ==, 10);
  g_assert_cmpint (count (json_object_get_object_member (result, "wins_by_side"), "us"), ==,
                   2 * count (json_object_get_object_member (unswapped, "wins_by_side"), "us"));
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (interval, 0), 0.299, 0.001);
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (interval, 1), 0.701, 0.001);
}

static void
test_match_a_game_that_is_stopped_is_a_draw (void)
{
  g_autoptr (JsonObject) result = run_match ("--players random --games 6 --turns 1");

  g_assert_cmpint (count (result, "draws"), ==, 6);
  g_assert_cmpfloat (json_object_get_double_member (result, "mean_turns"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/play/recruits-follow-the-transcript",
                   test_play_recruits_follow_the_transcript);
  g_test_add_func ("/cli/play/search-follows-the-transcript",
                   test_play_search_follows_the_transcript);
  g_test_add_func ("/cli/play/json-has-the-events-that-scripts-rely-on",
                   test_json_has_the_events_that_scripts_rely_on);
  g_test_add_func ("/cli/replay/prints-what-play-printed", test_replay_prints_what_play_printed);
  g_test_add_func ("/cli/match/is-the-same-with-any-jobs", test_match_is_the_same_with_any_jobs);
  g_test_add_func ("/cli/match/swap-plays-each-seed-from-both-sides",
                   test_match_swap_plays_each_seed_from_both_sides);
  g_test_add_func ("/cli/match/a-game-that-is-stopped-is-a-draw",
                   test_match_a_game_that_is_stopped_is_a_draw);
  return run_tests ();
}
