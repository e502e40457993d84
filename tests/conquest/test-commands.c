/* The conquest rules through the command line, and through a match. */
#include <unistd.h>

#include "cli/run.h"
#include "conquest/war.h"
#include "host/save.h"

#define GENERATE "generate --period ancient --size 40x24 --sides 3 --seed 2 -o world.xml"

static void
test_period (void)
{
  g_autoptr (Run) listing = run_ok ("period sea-and-air --json");
  g_autoptr (JsonObject) object = parse_object (listing->out);
  g_autoptr (Run) value = run_ok ("period standard --get hit infantry armor");

  g_assert_cmpstr (json_object_get_string_member (object, "name"), ==, "Sea and Air");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "unit_types")), ==,
                    10);
  g_assert_cmpstr (value->out, ==, "70\n");
  assert_fails ("period standard --get hit infantry", 2, "2 indices");
  assert_fails ("period standard --get speed zeppelin", 2, "zeppelin");
  write_file ("bad.per", "Xconq 0 -+----\nPeriod 0\n\n3 speed\nend\n");
  assert_fails ("period bad.per", 1, "bad.per:4: error");
}

static void
test_generate (void)
{
  run_free (run_ok (GENERATE));
  run_free (run_ok ("validate world.xml"));

  g_autofree char *written = read_file ("world.xml");
  g_autoptr (Run) formatted = run_ok ("format world.xml");
  g_autoptr (Run) info = run_ok ("info world.xml --json");
  g_autoptr (JsonObject) object = parse_object (info->out);

  g_assert_cmpstr (formatted->out, ==, written);
  g_assert_cmpstr (json_object_get_string_member (object, "ruleset"), ==, "conquest");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "hexes")), ==,
                    960);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "sides")), ==, 3);
  assert_fails ("generate --size 2000x30 -o big.xml", 1, "1024");
  assert_fails ("generate --size big -o big.xml", 2, "--size");
  assert_fails ("generate --sides 9 -o big.xml", 2, "--sides");
}

static void
test_import (void)
{
  write_file ("towns.map", "Xconq 0 -----+\nUnits 2 1 0\n@ Ur 1,1 -1\n@ Kish 5,2 -1\n");
  write_file ("land.map", "Xconq 0 --+---\nMap 8 4 100 0 0\n8+\n8+\n8+\n8+\n");
  write_file ("needy.scn", "Xconq 1 ------\nlost.per\n");
  assert_fails ("import towns.map -o out.xml", 1, "--map");
  assert_fails ("import needy.scn -o out.xml", 1, "“lost.per” is missing");
  run_free (run_ok ("import needy.scn --period ancient -o out.xml"));
  run_free (run_ok ("import towns.map --map land.map -o out.xml"));

  g_autoptr (Run) game = run_ok ("play out.xml --players veteran");

  assert_contains (game->out, " wins");
}

static void
test_inputs_are_spared (void)
{
  static const char *const commands[] = {
    "import mine.per -o mine.per",
    "import mine.per -o ./mine.per",
    "import mine.per -o soft",
    "import mine.per -o hard",
    "import user.scn -o mine.per",
    "generate --period mine.per -o mine.per",
    "generate --period user.scn -o soft",
    "play world.xml --players recruit --turns 1 --save world.xml",
    "render world.xml -o world.png",
  };
  const char *period = "Xconq 0 -+----\nPeriod 1\nend\n";

  run_free (run_ok (GENERATE));
  write_file ("mine.per", period);
  write_file ("user.scn", "Xconq 1 ------\nmine.per\n");
  link_file ("soft", "mine.per", symlink);
  link_file ("hard", "mine.per", link);
  link_file ("world.png", "world.xml", symlink);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_fails (commands[i], 2, "which this command reads");

  g_autofree char *kept = read_file ("mine.per");

  g_assert_cmpstr (kept, ==, period);
  run_free (run_ok ("validate world.xml"));
}

static void
test_standard_output (void)
{
  run_free (run_ok (GENERATE));

  g_autofree char *written = read_file ("world.xml");
  g_autoptr (Run) world = run_ok (GENERATE " -o -");
  g_autoptr (Run) save = run_ok ("play world.xml --players recruit --turns 1 --save -");
  g_autoptr (Run) picture = run_ok ("render tutorial -o -");

  g_assert_cmpstr (world->out, ==, written);
  write_file ("printed.hexsave", save->out);
  run_free (run_ok ("replay printed.hexsave"));
  g_assert_true (g_str_has_prefix (picture->out, "\x89PNG"));
  assert_fails ("validate -", 1, "no such file");
  assert_fails (GENERATE " -o - --json", 2, "standard output");
}

static void
test_play_and_replay (void)
{
  run_free (run_ok (GENERATE));

  g_autoptr (Run) game = run_ok (
      "play world.xml --players veteran,recruit,random --turns 30 --json --save game.hexsave");
  g_autoptr (Run) replay = run_ok ("replay game.hexsave --json");
  g_autoptr (Run) series = run_ok (
      "match world.xml --players general --games 2 --turns 5 --jobs 2 --set fog=off --json");
  g_autoptr (JsonObject) object = parse_object (series->out);

  assert_contains (game->out, "{\"event\":\"turn\",\"turn\":30}");
  g_assert_null (strstr (game->out, "\"turn\":31"));
  g_assert_cmpstr (replay->out, ==, game->out);
  g_assert_cmpint (json_object_get_int_member (object, "draws"), ==, 2);
  assert_fails ("play world.xml --players runner", 2, "no player");
}

static Match *
lab_match (const char *words, const char *units, const char *player)
{
  g_autoptr (Period) period = lab_period (words);
  g_autoptr (Scenario) scenario = lab_scenario (period, units);

  return match_new (scenario, (const char *const[]){ player, player }, 1, PACE_BATCH, NULL);
}

static void
test_undo_stops_at_a_discovery (void)
{
  g_autoptr (Match) match =
      lab_match ("9 known-radius 3 c see-range", "s0@0203 c0@0103", PLAYER_PERSON);
  HexId start = grid_parse (&match_scenario (match)->grid, "0203");

  g_assert_true (match_act (match, 0, action_from_command (command_step (0, start + 1)), NULL));
  g_assert_true (match_can_undo (match));
  match_undo (match);

  g_autoptr (View) view = match_observe (match, 0);

  g_assert_cmpint (side_state_unit (conquest_view (view)->side_state, 0)->hex, ==, start);
  match_redo (match);
  g_assert_true (match_act (match, 0, action_from_command (command_step (0, start + 2)), NULL));
  g_assert_false (match_can_undo (match));
  g_assert_false (match_act (match, 0, action_from_command (command_make (N_COMMANDS, 0)), NULL));
}

static void
test_undo_has_no_limit (void)
{
  g_autoptr (Match) match = lab_match ("400 p speed true all-seen", "p0@0203", PLAYER_PERSON);
  HexId start = grid_parse (&match_scenario (match)->grid, "0203");
  int steps = 0;

  for (int i = 1; i <= 100; i++)
    g_assert_true (
        match_act (match, 0, action_from_command (command_step (0, start + i % 2)), NULL));
  for (; match_can_undo (match); steps++)
    match_undo (match);
  g_assert_cmpint (steps, ==, 100);
  g_assert_cmpint (match_decisions (match), ==, 0);
}

static void
test_long_history_is_trimmed (void)
{
  g_autoptr (Match) match = lab_match ("400 p speed", "p0@0203", PLAYER_PERSON);
  HexId start = grid_parse (&match_scenario (match)->grid, "0203");
  g_autoptr (Problems) problems = problems_new ("");
  Command pace = command_order (0, ORDER_PATROL, start + 1, UNIT_NONE);

  pace.turns = 1000;
  g_assert_true (match_act (match, 0, action_from_command (pace), NULL));
  while (match_trim (match) == 0)
    g_assert_true (
        match_act (match, match_status (match).side, rules_pass (match_scenario (match)), NULL));
  g_assert_cmpuint (match_events (match)->len, ==, 50000);

  g_autoptr (GBytes) bytes = save_format (match);
  g_autoptr (Match) loaded = save_parse (bytes, PACE_BATCH, problems);

  assert_no_errors (problems);

  g_autoptr (GBytes) again = save_format (loaded);

  g_assert_true (match_is_trimmed (loaded) && g_bytes_equal (bytes, again));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/cli/period", test_period);
  g_test_add_func ("/conquest/cli/generate", test_generate);
  g_test_add_func ("/conquest/cli/import", test_import);
  g_test_add_func ("/conquest/cli/play-and-replay", test_play_and_replay);
  g_test_add_func ("/conquest/match/undo-stops-at-a-discovery", test_undo_stops_at_a_discovery);
  g_test_add_func ("/conquest/match/undo-has-no-limit-of-steps", test_undo_has_no_limit);
  g_test_add_func ("/conquest/match/long-history-is-trimmed", test_long_history_is_trimmed);
  g_test_add_func ("/conquest/cli/no-command-replaces-its-input", test_inputs_are_spared);
  g_test_add_func ("/conquest/cli/a-dash-is-standard-output", test_standard_output);
  return run_tests ();
}
