/* What each release's windows left in a home folder when they were killed: two games, a scenario,
 * and drafts of that one and of a new one. It is in fixtures/release-N/home, with the folder's own
 * path changed to /home/player. */
#include <glib/gstdio.h>

#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "editor/draft.h"
#include "editor/recent.h"
#include "host/autosaves.h"
#include "host/save.h"
#include "support/private-home.h"

#define OLD_FOLDER_URI "file:///home/player/.local/share/hexfront/scenarios"

typedef struct
{
  const char *name;
  const char *scenario;
  int placed;       /* units, in the battle */
  int turn;         /* of the world, */
  int seconds_left; /* and the person's clock there */
} Release;

static const Release releases[] = {
  { "release-1", "my ridge.xml", 2, 5, 1769 },
  { "release-2", "my ridge.hexscenario", 4, 6, 1760 },
};

/* A draft's lock has zero bytes in it, and starts with the URI if it has one. */
static void
copy_file (const char *from, const char *to)
{
  g_autoptr (GFile) folder = library_user_folder ();
  g_autofree char *uri = g_file_get_uri (folder);
  g_autofree char *text = NULL;
  gsize size = 0;

  g_assert_true (g_file_get_contents (from, &text, &size, NULL));

  g_autoptr (GString) copy = g_string_new_len (text, (gssize) size);

  if (g_str_has_prefix (text, OLD_FOLDER_URI))
    g_string_prepend (g_string_erase (copy, 0, strlen (OLD_FOLDER_URI)), uri);
  g_assert_true (g_file_set_contents (to, copy->str, (gssize) copy->len, NULL));
}

static void
empty_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_unlink (file);
    }
}

/* Replaces the files of hexfront/@part under @base with those of the release. */
static void
install (const Release *release, const char *kind, const char *base, const char *part)
{
  g_autofree char *from =
      g_test_build_filename (G_TEST_DIST, "fixtures", release->name, "home", kind, part, NULL);
  g_autofree char *to = g_build_filename (base, "hexfront", part, NULL);
  g_autoptr (GDir) folder = g_dir_open (from, 0, NULL);

  g_assert_cmpint (g_mkdir_with_parents (to, 0700), ==, 0);
  empty_folder (to);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *target = g_build_filename (to, name, NULL);

      if (g_file_test (source, G_FILE_TEST_IS_REGULAR))
        copy_file (source, target);
    }
}

static GFile *
install_scenario (const Release *release)
{
  g_autoptr (GFile) folder = library_user_folder ();

  install (release, "share", g_get_user_data_dir (), "scenarios");
  return g_file_get_child (folder, release->scenario);
}

static void
play_to_the_end (Match *match)
{
  for (SideId side = 0; side < 2; side++)
    g_assert_true (match_set_player (match, side, "veteran", NULL));
  while (match_status (match).side != SIDE_NONE)
    g_assert_true (match_step (match, NULL, NULL));
}

static void
test_games_play_on (gconstpointer data)
{
  const Release *release = data;
  int n_clocks = 0;

  install (release, "state", g_get_user_state_dir (), "games");

  g_autoptr (GPtrArray) games = autosaves_list ();

  g_assert_cmpuint (games->len, ==, 2);
  for (guint i = 0; i < games->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Match) match =
          save_load (((const Autosave *) games->pdata[i])->file, PACE_BATCH, &error);

      g_assert_no_error (error);

      Status status = match_status (match);

      g_assert_true (match_is_person (match, status.side));
      g_assert_cmpstr (match_player (match, 1 - status.side), ==, "recruit");
      if (match_clock (match, status.side) != CLOCK_NONE)
        {
          n_clocks++;
          g_assert_cmpint (status.turn, ==, release->turn);
          g_assert_cmpint (match_clock (match, status.side), ==, release->seconds_left);
        }
      else
        {
          g_assert_cmpstr (match_scenario (match)->title, ==, "Saint-Barthélemy");
          g_assert_cmpint (match_decisions (match), ==, release->placed);
        }
      play_to_the_end (match);
    }
  g_assert_cmpint (n_clocks, ==, 1);
}

static guint
count_woods (const Scenario *scenario)
{
  g_autoptr (GBytes) bytes = scenario_format (scenario);
  g_autoptr (GString) xml =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return g_string_replace (xml, " w ", "", 0);
}

static void
test_scenario_is_listed_and_recent (gconstpointer data)
{
  const Release *release = data;
  g_autoptr (GFile) file = install_scenario (release);

  install (release, "state", g_get_user_state_dir (), "");

  g_autoptr (GPtrArray) recent = recent_list ();
  g_autoptr (GPtrArray) listed = library_list ();
  const LibraryEntry *last = listed->pdata[listed->len - 1];
  g_autoptr (Scenario) scenario = library_load (last->file, NULL);

  g_assert_cmpuint (recent->len, ==, 1);
  g_assert_true (g_file_equal (recent->pdata[0], file));
  g_assert_true (g_file_equal (last->file, file));
  g_assert_cmpuint (count_woods (scenario), ==, 2);
}

static void
test_drafts_keep_their_work_and_their_file (gconstpointer data)
{
  const Release *release = data;
  g_autoptr (GFile) file = install_scenario (release);
  g_autoptr (Snapshot) saved = snapshot_read (file, NULL);
  int n_named = 0;

  install (release, "state", g_get_user_state_dir (), "drafts");

  g_autoptr (GPtrArray) drafts = draft_list_abandoned ();

  g_assert_cmpuint (drafts->len, ==, 2);
  for (guint i = 0; i < drafts->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Snapshot) work = draft_read (drafts->pdata[i], &error);

      g_assert_no_error (error);
      g_assert_cmpuint (count_woods (work->scenario), ==, work->file != NULL ? 3 : 1);
      if (work->file == NULL)
        continue;
      n_named++;
      g_assert_true (g_file_equal (work->file, file));
      g_assert_cmpstr (work->checksum, ==, saved->checksum);
    }
  g_assert_cmpint (n_named, ==, 1);
}

static void
add_test (const Release *release, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/homes/%s/%s", release->name, name);

  g_test_add_data_func (path, release, test);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (releases); i++)
    {
      add_test (&releases[i], "games-play-on", test_games_play_on);
      add_test (&releases[i], "scenario-is-listed-and-recent", test_scenario_is_listed_and_recent);
      add_test (&releases[i], "drafts-keep-their-work-and-their-file",
                test_drafts_keep_their_work_and_their_file);
    }
  return g_test_run ();
}
