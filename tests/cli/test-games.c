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

/* `recruit` is the yardstick of the others, so its play never changes. The transcripts hold it to
 * that in format 1, and this in format 2. */
static void
test_recruit_is_frozen (void)
{
  gint64 actions = 0;

  for (int seed = 21; seed <= 40; seed++)
    {
      g_autofree char *name = g_strdup_printf ("full%s-%d.xml", seed > 30 ? "-fog" : "", seed);
      g_autofree char *path =
          g_shell_quote (g_test_get_filename (G_TEST_DIST, "benchmarks", "skirmishes", name, NULL));
      g_autofree char *line = g_strconcat ("match --players recruit --games 2 --json ", path, NULL);
      g_autoptr (Run) run = run_ok (line);
      g_autoptr (JsonObject) result = parse_object (run->out);

      actions += count (result, "actions");
    }
  g_assert_cmpint (actions, ==, 10235);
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

/* The king cannot get away, and his death sets off the one event that is not secret. */
static void
test_format_2 (void)
{
  write_file (
      "duel.xml",
      "<scenario format='2' rules='cards'><title>Duel</title>"
      "<classes><class id='foot' name='Foot'/><class id='horse' name='Horse'/><class id='guns' name='Guns'/></classes>"
      "<sides><side id='a' name='A' color='#aa3333' cards='red'/>"
      "<side id='b' name='B' color='#3355aa' cards='black'/></sides>"
      "<terrain><type id='clear' name='Clear' letter='.' look='fields'/></terrain>"
      "<map columns='1' rows='5'><row>.</row><row>.</row><row>.</row><row>.</row><row>.</row>"
      "<levels><row>0</row><row>0</row><row>0</row><row>1</row><row>0</row></levels></map>"
      "<areas><area id='rear' kind='entry' side='b'>0105</area></areas>"
      "<units><unit id='archers' side='a' name='Archers' class='foot' move='0' at='0101'>"
      "<step factors='9 10 8'/></unit>"
      "<unit id='king' side='b' name='King' class='horse' move='0' worth='1' at='0102'><step factors='0 0 0'/></unit>"
      "<unit id='late' side='b' name='Late' class='guns' entry='rear' turn='event'><step factors='0 0 0'/></unit>"
      "</units><turns count='9'/><victory attacker='a' target='1'/>"
      "<events><event id='death' when='destroyed' unit='king'><end winner='a'/></event>"
      "<event id='relief' when='turn' from='9' secret='yes'><release units='late'/></event></events></scenario>");

  g_autoptr (Run) info = run_ok ("info duel.xml --json");
  g_autoptr (Run) play = run_ok ("play duel.xml --players recruit --json --save duel.hexsave");
  g_autoptr (Run) replay = run_ok ("replay duel.hexsave --json");
  g_autoptr (Run) sight = run_ok ("los duel.xml");

  assert_contains (
      info->out,
      "\"armored\":true,\"free\":false,\"steps\":[{\"anti_armor\":9,\"anti_infantry\":8,\"factors\":[9,10,8]}]");
  assert_contains (info->out, "\"name\":\"Late\",\"entry_turn\":10");
  assert_contains (info->out, "\"id\":\"death\"");
  g_assert_null (strstr (info->out, "relief"));
  assert_contains (play->out,
                   "{\"event\":\"scripted\",\"id\":\"death\"}\n{\"event\":\"end\",\"winner\":\"a\","
                   "\"ending\":\"scripted\",\"score\":1,\"decisive\":true}");
  g_assert_cmpstr (replay->out, ==, play->out);
  assert_contains (sight->out, "0103 0105 blocked");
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
  g_test_add_func ("/cli/format-2-has-its-members-and-events", test_format_2);
  g_test_add_func ("/match/recruit-is-frozen", test_recruit_is_frozen);
  return run_tests ();
}
