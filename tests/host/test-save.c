#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/rng.h"
#include "core/scenario/files.h"
#include "core/scenario/text.h"
#include "host/matches.h"
#include "support/private-home.h"
#include "systems/cards/rules/card-view.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/xconq/xconq.h"

#define AWKWARD_NAME "L'Abbaye & <Co> \"B\" 100%s"

static const char *
fixture (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL);
}

static GFile *
scratch_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static Match *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (Problems) problems = problems_new ("a.hexsave");
  Match *match = save_parse (bytes, PACE_BATCH, problems);

  g_assert_cmpint (match != NULL, ==, problems_check (problems, error));
  return match;
}

static Match *
save_and_load (const Match *match, GFile *file)
{
  g_autoptr (GError) error = NULL;

  save_write (match, file, &error);
  g_assert_no_error (error);
  Match *loaded = save_load (file, PACE_BATCH, &error);
  g_assert_no_error (error);
  return loaded;
}

/* One game is reloaded before each action, and must never part from one that is not. */
static void
test_any_decision (gconstpointer scenario)
{
  g_autoptr (Match) straight = matches_start (scenario, "person,recruit", 5);
  g_autoptr (Match) reloaded = matches_start (scenario, "person,recruit", 5);

  while (match_status (straight).side != SIDE_NONE)
    {
      g_autofree char *text = matches_text (reloaded);

      match_free (reloaded);
      reloaded = parse (text, NULL);
      g_assert_nonnull (reloaded);
      matches_play (straight, 1);
      matches_play (reloaded, 1);
    }
  matches_assert_equal (straight, reloaded);
}

static void
test_holds_its_scenario (void)
{
  g_autoptr (GFile) original = g_file_new_for_path (fixture ("scenario-format-1.xml"));
  g_autoptr (GFile) scenario = scratch_file ("battle.xml");
  g_autoptr (GFile) file = scratch_file ("game.hexsave");

  g_assert_true (g_file_copy (original, scenario, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  g_autoptr (Match) match = matches_start (g_file_peek_path (scenario), "recruit,recruit", 2);

  matches_play (match, 6);
  g_assert_true (save_write (match, file, NULL));
  g_assert_true (g_file_delete (scenario, NULL, NULL));

  g_autoptr (Match) loaded = save_load (file, PACE_BATCH, NULL);
  matches_play (match, G_MAXINT);
  matches_play (loaded, G_MAXINT);
  matches_assert_equal (match, loaded);
}

static void
test_text_and_paths (void)
{
  static const char *const locales[] = { "C.UTF-8", "C" };
  g_autoptr (GFile) file = scratch_file ("Été 1944/Saint-Barthélemy 戦.xml");
  g_autoptr (Match) match = matches_start (fixture ("scenario-format-1.xml"), "person,person", 1);

  for (int i = 0; i < 5; i++)
    {
      g_assert_nonnull (setlocale (LC_ALL, locales[i % 2]));
      matches_play (match, 1);

      g_autoptr (Match) before = match;
      match = save_and_load (before, file);
      matches_assert_equal (match, before);
    }
  g_assert_cmpstr (card_scenario_unit (scenario_cards (match_scenario (match)), 0)->name, ==,
                   AWKWARD_NAME);
}

static void
test_german_locale (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "de_DE.UTF-8", NULL);
  const char *const command[] = { "localedef", "-i", "de_DE", "-f", "UTF-8", folder, NULL };
  g_autoptr (Match) match = matches_start ("mortain", "recruit,recruit", G_MAXUINT64);

  matches_play (match, G_MAXINT);
  g_autofree char *plain = matches_text (match);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, NULL, NULL));
  g_setenv ("LOCPATH", g_get_user_data_dir (), TRUE);
  g_assert_nonnull (setlocale (LC_ALL, "de_DE.UTF-8"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");

  g_autoptr (Match) loaded = parse (plain, NULL);
  g_autofree char *german = matches_text (loaded);

  g_unsetenv ("LOCPATH");
  setlocale (LC_ALL, "C");
  g_assert_cmpstr (german, ==, plain);
}

static void
assert_refused (const char *old, const char *new, const char *message)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,recruit", 1);
  g_autoptr (GFile) file = scratch_file ("game.hexsave");
  g_autoptr (GError) error = NULL;

  matches_play (match, 12);
  g_autofree char *good = matches_text (match);
  g_autoptr (GString) text = g_string_new (good);
  g_autofree char *after = NULL;

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text->str, -1, NULL));
  g_assert_null (save_load (file, PACE_BATCH, &error));
  if (strstr (error->message, message) == NULL)
    g_test_fail_printf ("“%s” lacks “%s”", error->message, message);
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &after, NULL, NULL));
  g_assert_cmpstr (after, ==, text->str);
}

static void
test_refusals (void)
{
  assert_refused (
      "format=\"2\"", "format=\"3\"",
      "game.hexsave:2: error: This file has format 3, but this Hexfront reads only up to format 2.");
  assert_refused (
      "rules-version=\"1\"", "rules-version=\"3\"",
      ":2: error: This game has rules version 3, but this Hexfront knows only up to version 1.");
  assert_refused ("<player side=\"us\"", "<player side=\"german\"",
                  ":5: error: The side “german” already has a player");
  assert_refused ("<history>", "<history><dance/>", "dance");
}

static void
test_starts_no_program (void)
{
  g_autoptr (Match) match = matches_start ("mortain", "person,recruit", 1);
  g_autofree char *good = matches_text (match);
  g_autoptr (GString) text = g_string_new (good);

  g_assert_cmpuint (g_string_replace (text, "name=\"recruit\"", "name=\" exec:true\"", 1), ==, 1);
  g_autoptr (Match) loaded = parse (text->str, NULL);
  g_assert_true (match_is_person (loaded, 1));
}

static void
test_format_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (fixture ("save-format-1.hexsave"));
  g_autoptr (GError) error = NULL;
  g_autoptr (Match) match = save_load (file, PACE_BATCH, &error);

  g_assert_no_error (error);
  g_autoptr (Match) replayed = match_branch (match, match_events (match)->len, NULL);
  g_autoptr (View) view = match_observe (match, 0);
  g_autoptr (View) watched = match_observe (replayed, 0);

  g_assert_cmpint (match_status (match).turn, ==, 3);
  g_assert_cmpstr (card_name (card_view_round (view).card).text, ==, "3C");
  for (UnitId unit = 0; unit < card_scenario_n_ground (scenario_cards (match_scenario (match)));
       unit++)
    g_assert_cmpint (card_view_unit (view, unit).hex, ==, card_view_unit (watched, unit).hex);

  g_assert_true (
      match_act (match, match_status (match).side, action_from_card (action_pass ()), NULL));
  g_autoptr (View) next = match_observe (match, 0);
  g_assert_cmpstr (card_name (card_view_round (next).card).text, ==, "QD");
  matches_play (match, G_MAXINT);
  g_assert_cmpint (match_status (match).winner, !=, SIDE_NONE);
}

static void
test_world_format_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (fixture ("world-save-format-1.hexsave"));
  g_autoptr (GError) error = NULL;
  g_autoptr (Match) match = save_load (file, PACE_BATCH, &error);

  g_assert_no_error (error);

  g_autoptr (View) view = match_observe (match, 0);
  const SideState *side_state = conquest_view (view)->side_state;

  g_assert_cmpint (match_status (match).turn, ==, 3);
  g_assert_cmpint (side_state->n_units, ==, 7);
  g_assert_cmpstr (side_state_name (side_state, side_state_get (side_state, 0)->name), ==,
                   "Ardèche");
  g_assert_cmpint (side_state_get (side_state, 64)->carrier, ==, 16);
  g_assert_cmpint (side_state_get (side_state, 80)->order.kind, ==, ORDER_PATROL);
  g_assert_cmpint (side_state_standing_order (side_state, 0, 1)->kind, ==, ORDER_EXPLORE);
  g_assert_cmpuint (side_state->seen_units->len, ==, 3);
  g_assert_true (match_is_person (match, 0) && match_set_player (match, 0, "veteran", NULL));
  while (match_status (match).side != SIDE_NONE)
    g_assert_true (match_step (match, NULL, NULL));
}

static void
test_format_2 (gconstpointer name)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_get_contents (fixture (name), &text, NULL, NULL));

  g_autoptr (Match) match = parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *again = matches_text (match);

  g_assert_cmpstr (again, ==, text);
  while (match_status (match).side != SIDE_NONE)
    g_assert_true (match_step (match, NULL, NULL));
}

/* Without fog, each of eight sides knows of all the others' units. */
static void
test_largest_world (void)
{
  g_autoptr (GFile) period_file = xconq_bundled_period ("standard");
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (Period) period = xconq_read_period (period_file, NULL, problems);
  g_autoptr (Scenario) scenario = world_scenario_new ();
  g_autoptr (GFile) file = scratch_file ("largest.hexsave");
  const char *players[MAX_SIDES];
  Rng rng = { 1 };

  setup_use_period (scenario, period);
  setup_fill_sides (scenario, MAX_SIDES, &rng);
  scenario->variants[VARIANT_FOG] = FALSE;
  scenario->grid = world_grid (300, 200);
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  for (int i = 0; i < WORLD_MAX_UNITS; i++)
    {
      Placement unit = placement_make (period_find_letter (period, AXIS_UNIT, 'd'), 300 + i);

      unit.side = unit.origin = i % MAX_SIDES;
      unit.name = g_strnfill (MAX_NAME_LENGTH, 'x');
      players[unit.side] = PLAYER_PERSON;
      g_array_append_val (scenario_world (scenario)->units, unit);
    }

  g_autoptr (Match) match = match_new (scenario, players, 1, PACE_BATCH, NULL);
  g_autoptr (Match) loaded = save_and_load (match, file);
  g_autoptr (View) view = match_observe (loaded, 0);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  g_assert_cmpint (g_file_info_get_size (info), >, MAX_FILE_SIZE);
  g_assert_cmpuint (conquest_view (view)->side_state->seen_units->len, ==,
                    WORLD_MAX_UNITS - WORLD_MAX_UNITS / MAX_SIDES);
}

/* The text of a fixture without what lies from @start up to @end. */
static char *
fixture_without (const char *name, const char *start, const char *end)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (fixture (name), &text, NULL, NULL));

  char *from = g_strrstr (text, start);
  const char *rest = strstr (from, end);

  memmove (from, rest, strlen (rest) + 1);
  return text;
}

/* Such a game could be played on, but its next save would not load. */
static void
test_history_must_reach_the_state (gconstpointer name)
{
  g_autofree char *text = fixture_without (name, "<move ", "</history>");
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, &error));
  g_assert_nonnull (strstr (error->message, "do not lead to the position"));
}

/* As a world is saved when its history would not fit in the file. */
static void
test_world_without_history (void)
{
  g_autofree char *text =
      fixture_without ("world-save-format-1.hexsave", "<history>", "</saved-game>");
  g_autoptr (GFile) file = scratch_file ("game.hexsave");
  g_autoptr (Match) match = parse (text, NULL);

  g_assert_true (match_is_trimmed (match) &&
                 match_act (match, 0, rules_pass (match_scenario (match)), NULL));

  g_autoptr (Match) loaded = save_and_load (match, file);

  g_assert_cmpuint (match_events (loaded)->len, >, 0);
  matches_assert_equal (match, loaded);
}

/* Returns once a child process is saving the two in turn, for ever. */
static pid_t
start_saving (Match *const *matches, GFile *file)
{
  int ends[2];
  char byte = 0;

  g_assert_cmpint (pipe (ends), ==, 0);

  pid_t child = fork ();

  g_assert_cmpint (child, >=, 0);
  close (ends[child == 0 ? 0 : 1]);
  if (child == 0)
    {
      close (ends[1]);
      for (guint i = 0; save_write (matches[i % 2], file, NULL);)
        i++;
      _exit (1);
    }
  g_assert_cmpint (read (ends[0], &byte, 1), ==, 0);
  close (ends[0]);
  return child;
}

static void
test_kills (void)
{
  g_autoptr (Match) early = matches_start ("tutorial", "person,recruit", 1);
  g_autoptr (Match) late = matches_start ("tutorial", "person,recruit", 2);
  g_autoptr (GFile) file = scratch_file ("killed/game.hexsave");
  Rng rng = { 1 };

  matches_play (late, 10);
  g_assert_true (save_write (early, file, NULL));

  g_autofree char *early_text = matches_text (early);
  g_autofree char *late_text = matches_text (late);

  for (int i = 0; i < 100; i++)
    {
      pid_t child = start_saving ((Match *[]){ late, early }, file);
      g_autofree char *text = NULL;
      int status = 0;

      g_usleep (rng_below (&rng, 10000));
      kill (child, SIGKILL);
      g_assert_true (waitpid (child, &status, 0) == child && WIFSIGNALED (status));
      g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
      g_assert_true (g_str_equal (text, early_text) || g_str_equal (text, late_text));
    }
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/save/resumes-with-the-same-cards-at-any-decision", "mortain",
                        test_any_decision);
  g_test_add_data_func ("/save/resumes-under-fog-at-any-decision", "saint-barthelemy",
                        test_any_decision);
  g_test_add_func ("/save/holds-its-scenario", test_holds_its_scenario);
  g_test_add_func ("/save/text-and-paths-survive-in-any-locale", test_text_and_paths);
  g_test_add_func ("/save/german-locale-writes-the-same-bytes", test_german_locale);
  g_test_add_func ("/save/newer-or-bad-file-is-refused-untouched", test_refusals);
  g_test_add_func ("/save/starts-no-program", test_starts_no_program);
  g_test_add_func ("/save/format-1-opens-whole", test_format_1);
  g_test_add_func ("/save/world-format-1-opens-whole", test_world_format_1);
  g_test_add_data_func ("/save/format-2-opens-whole", "save-format-2.hexsave", test_format_2);
  g_test_add_data_func ("/save/world-format-2-opens-whole", "world-save-format-2.hexsave",
                        test_format_2);
  g_test_add_func ("/save/the-most-units-without-fog-can-be-saved", test_largest_world);
  g_test_add_data_func ("/save/battle-history-must-reach-the-state", "save-format-1.hexsave",
                        test_history_must_reach_the_state);
  g_test_add_data_func ("/save/world-history-must-reach-the-state", "world-save-format-1.hexsave",
                        test_history_must_reach_the_state);
  g_test_add_func ("/save/world-needs-no-history", test_world_without_history);
  g_test_add_func ("/save/a-hundred-kills-leave-the-file-whole", test_kills);
  return g_test_run ();
}
