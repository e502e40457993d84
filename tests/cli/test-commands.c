/* The commands that read scenarios, and what all commands share. */
#include "cli/run.h"

static void
test_help_and_version_succeed (void)
{
  g_autoptr (Run) help = run_ok ("--help");
  g_autoptr (Run) match = run_ok ("match --help");
  g_autoptr (Run) version = run_ok ("--version");

  assert_contains (help->out, "validate");
  assert_contains (match->out, "--swap");
  g_assert_true (g_str_has_prefix (version->out, "hexfront-cli "));
}

static void
test_bad_usage_exits_with_2 (void)
{
  static const char *const cases[][2] = {
    { "", "Usage" },
    { "fight", "no command" },
    { "info", "needs SCENARIO" },
    { "info mortain extra", "Unexpected argument" },
    { "info mortain --swap", "--swap" },
    { "play mortain", "needs --players" },
    { "play mortain --players nobody", "no player" },
    { "play mortain --players random,random,random", "2 sides" },
    { "play mortain --players random --seed -1", "--seed" },
    { "play mortain --players random --set fog=thick", "thick" },
    { "play mortain --players random --turns 0", "--turns" },
    { "match mortain --players random --jobs 0", "--jobs" },
    { "los mortain --mode some", "some" },
    { "render mortain", "-o FILE" },
    { "generate --rules chess -o a.xml", "no rules called \"chess\"" },
    { "generate --fog -o a.xml", "--fog" },
    { "generate --rules cards --sides 3 -o a.xml", "--sides" },
    { "generate --rules cards --size 5x8 -o a.xml", "from 6 to 24" },
    { "generate --rules cards --size 12x25 -o a.xml", "from 6 to 24" },
    { "generate --rules cards --size big -o a.xml", "from 6 to 24" },
    { "generate --rules cards --kind siege -o a.xml", "--kind must" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fails (cases[i][0], 2, cases[i][1]);
}

static void
test_bad_input_exits_with_1 (void)
{
  write_file ("broken.xml", "<scenario format='1' rules='cards'>\n<title>");
  assert_fails ("info nowhere", 1, "nowhere");
  assert_fails ("format broken.xml", 1, "broken.xml:2");
  assert_fails ("replay broken.xml", 1, "broken.xml");
}

static void
test_list_has_the_bundled_scenarios (void)
{
  g_autoptr (Run) text = run_ok ("list");
  g_autoptr (Run) json = run_ok ("list --json");

  assert_contains (text->out, "Stand at Mortain");
  assert_contains (json->out, "{\"id\":\"saint-barthelemy\",\"title\":\"Saint-Barthélemy\"");
}

static void
test_info_has_the_members_that_scripts_rely_on (void)
{
  g_autoptr (Run) run = run_ok ("info mortain --json");
  g_autoptr (Run) text = run_ok ("info mortain");
  g_autoptr (JsonObject) info = parse_object (run->out);

  g_assert_cmpstr (json_object_get_string_member (info, "ruleset"), ==, "cards");
  g_assert_cmpint (json_object_get_int_member (info, "width"), ==, 9);
  g_assert_cmpint (json_object_get_int_member (info, "height"), ==, 5);
  g_assert_cmpint (json_array_get_length (json_object_get_array_member (info, "hexes")), ==, 45);
  g_assert_cmpint (json_array_get_length (json_object_get_array_member (info, "units")), ==, 16);
  assert_contains (
      run->out,
      "{\"name\":\"1501\",\"terrain\":\"hill\",\"rough\":true,\"cover\":1,\"range_bonus\":1,");
  assert_contains (
      run->out,
      "\"entry_turn\":1,\"armored\":true,\"free\":true,\"steps\":[{\"anti_armor\":8,\"anti_infantry\":6,\"factors\":[8,6]},");
  assert_contains (run->out, "\"kind\":\"air\",\"anti_armor\":6,");
  assert_contains (text->out, "2 for 1501 Hill 314");
}

static void
test_format_is_stable (void)
{
  g_autoptr (Run) first = run_ok ("format saint-barthelemy");

  write_file ("Été 戦.xml", first->out);

  g_autoptr (Run) second = run_ok ("format 'Été 戦.xml'");
  g_assert_cmpstr (first->out, ==, second->out);
}

static void
test_validate_reports_every_problem_with_its_line (void)
{
  g_autoptr (Run) source = run_ok ("format mortain");
  g_autoptr (GString) text = g_string_new (source->out);

  g_string_replace (text, "target=\"3\"", "target=\"99\"", 1);
  g_string_replace (text, ">1101-1105<", ">1901<", 1);
  write_file ("faulty.xml", text->str);

  g_autoptr (Run) run = run_cli ("validate mortain faulty.xml");
  g_assert_cmpint (run->status, ==, 1);
  g_assert_cmpstr (run->out, ==, "mortain: ok\n");
  g_assert_true (g_regex_match_simple ("^faulty.xml:[0-9]+: error: CCA.* no entry hex", run->err,
                                       G_REGEX_MULTILINE, 0));
  g_assert_true (g_regex_match_simple ("^faulty.xml:[0-9]+: error: The attacker needs 99 points",
                                       run->err, G_REGEX_MULTILINE, 0));
}

static void
test_los_has_every_ordered_pair (void)
{
  g_autoptr (Run) standard = run_ok ("los mortain");
  g_autoptr (Run) either = run_ok ("los mortain --mode either");
  g_auto (GStrv) lines = g_strsplit (standard->out, "\n", -1);

  g_assert_cmpint (g_strv_length (lines), ==, 45 * 44 + 1);
  assert_contains (standard->out, "1303 1503 clear\n");
  assert_contains (either->out, "1303 1503 blocked\n");
}

/* Cairo 1.16 leaks its own copy of a group that is painted into an SVG, so it is the other formats
 * that check the command for leaks. */
static Run *
run_render (const char *scenario, const char *picture)
{
  g_autofree char *arguments = g_strdup_printf ("render %s -o %s", scenario, picture);
  g_autofree char *options = g_strdup (g_getenv ("LSAN_OPTIONS"));

  if (options == NULL || !g_str_has_suffix (picture, ".svg"))
    return run_cli (arguments);

  g_setenv ("LSAN_OPTIONS", "detect_leaks=0", TRUE);
  Run *run = run_cli (arguments);
  g_setenv ("LSAN_OPTIONS", options, TRUE);
  return run;
}

static void
test_render_writes_a_picture (void)
{
  static const char *const scenarios[] = { "mortain", "world.xml" };
  static const char *const formats[][2] = { { "map.png", "\211PNG" },
                                            { "map.svg", "<?xml" },
                                            { "map.pdf", "%PDF" } };

  run_free (run_ok ("generate --size 30x20 -o world.xml"));
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (formats); j++)
      {
        write_file (formats[j][0], "");

        g_autoptr (Run) run = run_render (scenarios[i], formats[j][0]);
        g_autofree char *picture = read_file (formats[j][0]);

        g_assert_cmpstr (run->out, ==, "");
        g_assert_cmpint (run->status, ==, 0);
        g_assert_true (g_str_has_prefix (picture, formats[j][1]));
      }
  assert_fails ("render mortain -o map.bmp", 2, ".png");
}

static void
test_generate_repeats_a_battle (void)
{
  g_autoptr (Run) first =
      run_ok ("generate --rules cards --size 8x6 --basic --fog --kind meeting --seed 5 -o -");
  g_autoptr (Run) again =
      run_ok ("generate --size 8x6 --basic --fog --kind meeting --seed 5 -o - --rules=cards");
  g_autoptr (Run) other =
      run_ok ("generate --rules cards --size 8x6 --basic --fog --kind meeting --seed 6 -o -");

  g_assert_cmpstr (first->out, ==, again->out);
  g_assert_cmpstr (strstr (first->out, "<map"), !=, strstr (other->out, "<map"));
  assert_contains (first->out, "<scenario format=\"1\" rules=\"cards\">");
  assert_contains (first->out, "<title>Encounter at ");
  assert_contains (first->out, "columns=\"8\" rows=\"6\"");
  assert_contains (first->out, "fog=\"on\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/help-and-version-succeed", test_help_and_version_succeed);
  g_test_add_func ("/cli/bad-usage-exits-with-2", test_bad_usage_exits_with_2);
  g_test_add_func ("/cli/bad-input-exits-with-1", test_bad_input_exits_with_1);
  g_test_add_func ("/cli/list-has-the-bundled-scenarios", test_list_has_the_bundled_scenarios);
  g_test_add_func ("/cli/info-has-the-members-that-scripts-rely-on",
                   test_info_has_the_members_that_scripts_rely_on);
  g_test_add_func ("/cli/format-is-stable", test_format_is_stable);
  g_test_add_func ("/cli/validate-reports-every-problem-with-its-line",
                   test_validate_reports_every_problem_with_its_line);
  g_test_add_func ("/cli/los-has-every-ordered-pair", test_los_has_every_ordered_pair);
  g_test_add_func ("/cli/render-writes-a-picture", test_render_writes_a_picture);
  g_test_add_func ("/cli/generate-repeats-a-battle", test_generate_repeats_a_battle);
  return run_tests ();
}
