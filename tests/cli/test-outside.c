/* Outside programs as players. */
#include <string.h>

#include "cli/run.h"

static void
assert_program_fails (const char *script, const char *reason)
{
  write_file ("player.sh", script);
  assert_fails ("match mortain --players 'exec:sh player.sh,random' --games 2", 1, reason);
}

static void
test_outside_the_example_beats_random (void)
{
  if (!write_example ("sharpshooter.py"))
    return;

  g_autoptr (Run) run = run_ok (
      "match mortain --players 'exec:python3 sharpshooter.py,random' --games 6 --swap --json");
  g_autoptr (JsonObject) result = parse_object (run->out);
  g_assert_cmpint (json_array_get_int_element (json_object_get_array_member (result, "wins"), 0),
                   >=, 5);
}

static void
test_outside_gets_only_its_own_view (void)
{
  write_file ("player.sh",
              "while read -r line; do printf '%s\\n' \"$line\" >>\"$1\"; echo 0; done");

  g_autoptr (Run) run =
      run_ok ("play saint-barthelemy --players \"exec:sh player.sh 'a,b',recruit\" --turns 1");
  g_autofree char *requests = read_file ("a,b");
  g_auto (GStrv) lines = g_strsplit (requests, "\n", -1);
  assert_contains (run->out, "pz1 enters at 1101");
  assert_contains (lines[0], "\"scenario\":");
  g_assert_null (strstr (lines[1], "\"scenario\":"));
  assert_contains (lines[0], "{\"id\":\"a\",\"side\":\"us\",\"where\":\"unknown\",\"hex\":null");
  assert_contains (lines[0], "\"choices\":[{\"action\":\"move\",\"unit\":\"pz1\",\"to\":\"1101\"");
}

static void
test_outside_a_crash_ends_the_match (void)
{
  assert_program_fails ("read line; kill -KILL $$", "crashed");
  assert_program_fails ("exit 3", "exited with status 3");
  assert_fails ("play mortain --players exec:./no-such-program", 1, "no-such-program");
}

static void
test_outside_a_bad_answer_ends_the_match (void)
{
  assert_program_fails ("read line; echo attack; read line", "answered “attack”");
  assert_program_fails ("read line; echo 5000; read line", "not a number from 0 to");
  assert_program_fails ("read line; while printf xxxxxxxxxxxxxxxx; do :; done", "answered “xxxx");
}

static void
test_outside_a_time_out_ends_the_match (void)
{
  g_setenv ("HEXFRONT_EXEC_TIMEOUT", "1", TRUE);
  assert_program_fails ("exec sleep 60", "no answer within 1 second");
  g_unsetenv ("HEXFRONT_EXEC_TIMEOUT");
}

static void
test_outside_has_pipes (void)
{
  write_file ("player.sh", "while read -r line; do echo 0 >/dev/stdout; done </dev/stdin");
  run_free (run_ok ("play tutorial --players 'exec:sh player.sh,recruit' --turns 1"));
}

/* The child has our pipe for standard error, so run_cli() returns only once it is gone. */
static void
test_outside_leaves_nothing_running (void)
{
  static const char *const endings[] = { "while read -r line; do echo 0; done",
                                         "read -r line; echo no" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *script =
          g_strconcat ("(sleep 30; echo survived >&2) >/dev/null &\n", endings[i], NULL);

      write_file ("player.sh", script);

      g_autoptr (Run) run =
          run_cli ("play tutorial --players 'exec:sh player.sh,recruit' --turns 1");

      g_assert_cmpint (run->status, ==, (int) i);
      g_assert_null (strstr (run->err, "survived"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cli/outside/the-example-beats-random", test_outside_the_example_beats_random);
  g_test_add_func ("/cli/outside/gets-only-its-own-view", test_outside_gets_only_its_own_view);
  g_test_add_func ("/cli/outside/a-crash-ends-the-match", test_outside_a_crash_ends_the_match);
  g_test_add_func ("/cli/outside/a-bad-answer-ends-the-match",
                   test_outside_a_bad_answer_ends_the_match);
  g_test_add_func ("/cli/outside/a-time-out-ends-the-match",
                   test_outside_a_time_out_ends_the_match);
  g_test_add_func ("/cli/outside/can-open-its-input-by-name", test_outside_has_pipes);
  g_test_add_func ("/cli/outside/leaves-nothing-running", test_outside_leaves_nothing_running);
  return run_tests ();
}
