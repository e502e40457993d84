/* Rough treatment of the running program. It takes long, and depends on timing, so only
 * build-aux/soak runs it. */
#include <malloc.h>

#include "app/window.h"
#include "core/scenario/files.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "gui/soak/monkey.h"
#include "gui/soak/peer.h"
#include "gui/table.h"
#include "host/save.h"
#include "systems/conquest/xconq/xconq.h"
#include "systems/list.h"
#include "widgets/editor/editor-window.h"
#include "widgets/game/game-page.h"
#include "widgets/settings.h"

/* Between fresh starts, so that the monkey does not spend its time in a finished game. */
#define EVENTS_A_VISIT 250
#define EVENTS 10000
#define GAMES 100
#define WARMING_GAMES 30
/* Less than one view of the smallest world, let alone a game or a widget. */
#define MOST_BYTES_A_GAME 4096
#define SLOW_PLAYER "general:10000000"

typedef enum
{
  AT_ONE_SCREEN,
  AS_HOST,
  AS_GUEST,
} Seating;

typedef struct
{
  RulesKind rules;
  gboolean editing;
  Seating seating;
} Subject;

static Scenario *
make_world (guint64 seed)
{
  g_autoptr (GFile) file = xconq_resolve_period (bundled_periods[seed % 3]);
  g_autoptr (Problems) problems = problems_new ("world");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *world = setup_generate (period, (WorldPlan){ 40, 24, 3, seed, FALSE }, problems);

  g_assert_nonnull (world);
  return world;
}

/* Far enough into the game for there to be units. */
static void
write_world (GFile *file, guint64 seed, const char *const *players)
{
  g_autoptr (Scenario) world = make_world (seed);
  g_autoptr (Match) match = match_new (world, (const char *[]){ "veteran", "veteran", "veteran" },
                                       seed, PACE_BATCH, NULL);

  while (match_status (match).turn < 45 && match_status (match).side != SIDE_NONE)
    g_assert_true (match_step (match, NULL, NULL));
  for (SideId side = 0; side < 3; side++)
    g_assert_true (match_set_player (match, side, players[side], NULL));
  g_assert_true (save_write (match, file, NULL));
}

static void
write_subject (const Subject *subject, guint64 seed, GFile *file)
{
  static const char *const battles[] = { "mortain", "saint-barthelemy", "luttich", "arnhem",
                                         "hastings" };
  const char *second = seed % 4 == 3 ? "person" : "recruit";
  g_autofree char *players = g_strconcat ("person,", second, NULL);

  if (subject->rules == RULES_CARDS && subject->editing)
    {
      g_autoptr (GFile) source = library_resolve (battles[seed % G_N_ELEMENTS (battles)]);

      g_assert_true (g_file_copy (source, file,
                                  G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL,
                                  NULL, NULL, NULL));
    }
  else if (subject->rules == RULES_CARDS)
    table_write_game (g_file_peek_path (file), battles[seed % G_N_ELEMENTS (battles)], players,
                      seed, NULL);
  else if (subject->editing)
    {
      g_autoptr (Scenario) world = make_world (seed);
      g_autoptr (GBytes) bytes = scenario_format (world);

      g_assert_true (file_replace (file, bytes, NULL));
    }
  else
    write_world (file, seed, (const char *[]){ "person", second, "veteran" });
}

static GtkWindow *
open_game (GFile *file)
{
  GtkWindow *window = table_open_window ();

  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_GAME_PAGE) != NULL);
  return window;
}

static GtkWindow *
open_editor (GFile *file)
{
  hf_application_edit (driver_application (), file);
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) != NULL);
  return driver_window (HF_TYPE_EDITOR_WINDOW);
}

static GtkWindow *
open_subject (const Subject *subject, GFile *file, GSubprocess **peer)
{
  if (subject->editing)
    return open_editor (file);

  GtkWindow *window = subject->seating == AS_GUEST ? table_open_window () : open_game (file);

  if (subject->seating == AS_HOST)
    *peer = peer_join (window);
  else if (subject->seating == AS_GUEST)
    *peer = peer_serve (
        file, subject->rules == RULES_CARDS ? "remote,recruit" : "remote,recruit,veteran", window);
  return window;
}

static void
test_monkey (gconstpointer data)
{
  const Subject *subject = data;
  g_autoptr (GFile) file = g_file_new_build_filename (
      driver_home (), subject->editing ? "soak.xml" : "soak.hexsave", NULL);
  const char *first = g_getenv ("HEXFRONT_SOAK_SEED");
  guint32 seed = first != NULL ? (guint32) g_ascii_strtoull (first, NULL, 10) : 0;

  for (int left = EVENTS; left > 0; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);

      g_test_message ("Seed %u, with %d events to go", seed, left);
      g_settings_set (settings_get (), "window-size", "(ii)", 1024, 640);
      g_settings_set_enum (settings_get (), "speed", seed % 2 == 0 ? SPEED_FAST : SPEED_INSTANT);
      write_subject (subject, seed, file);

      g_autoptr (GSubprocess) peer = NULL;
      GtkWindow *window = g_object_ref (open_subject (subject, file, &peer));
      GType wanted = subject->editing ? HF_TYPE_EDITOR_WINDOW : HF_TYPE_GAME_PAGE;
      int count = MIN (left, EVENTS_A_VISIT);
      /* The rest come after the other machine has gone. */
      int early = peer != NULL ? count * 4 / 5 : 0;

      left -= monkey_run (window, wanted, random, early);
      if (peer != NULL)
        g_subprocess_force_exit (peer);
      left -= monkey_run (window, wanted, random, count - early);
      g_object_unref (window);
      driver_reset ();
    }
}

static gint64
bytes_in_use (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (gint64) (heap.uordblks + heap.hblkhd);
}

/* The start screen goes on loading its pictures, which take a megabyte each. */
static gint64
bytes_at_rest (void)
{
  gint64 last = 0;

  do
    {
      last = bytes_in_use ();
      for (int i = 0; i < 10; i++)
        {
          g_usleep (100 * G_TIME_SPAN_MILLISECOND);
          driver_settle ();
        }
    }
  while (ABS (bytes_in_use () - last) >= MOST_BYTES_A_GAME);
  return last;
}

static void
visit_game (GtkWindow *window, GFile *file)
{
  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_GAME_PAGE) != NULL);

  GtkWidget *page = driver_find_type (window, HF_TYPE_GAME_PAGE);
  HfSession *session = hf_game_page_get_session (HF_GAME_PAGE (page));
  HfMapView *map = HF_MAP_VIEW (driver_find_type (page, HF_TYPE_MAP_VIEW));

  g_object_add_weak_pointer (G_OBJECT (session), (gpointer *) &session);
  driver_settle ();
  DRIVER_WAIT (hf_map_view_is_sharp (map));
  gtk_widget_activate_action (page, "main.home", NULL);
  DRIVER_WAIT (session == NULL && driver_find (window, "Tutorial") != NULL);
  driver_settle ();
}

static void
test_memory (void)
{
  g_autoptr (GFile) battle = g_file_new_build_filename (driver_home (), "battle.hexsave", NULL);
  g_autoptr (GFile) world = g_file_new_build_filename (driver_home (), "world.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  table_write_game (g_file_peek_path (battle), "mortain", "recruit,person", 1, NULL);
  write_world (world, 1, (const char *[]){ "person", "recruit", "recruit" });
  /* Caches fill at first. */
  for (int i = 0; i < WARMING_GAMES; i++)
    visit_game (window, i % 2 == 0 ? battle : world);

  gint64 before = bytes_at_rest ();

  for (int i = 0; i < GAMES; i++)
    visit_game (window, i % 2 == 0 ? battle : world);

  gint64 after = bytes_at_rest ();

  g_test_message ("%" G_GINT64_FORMAT " bytes in use before %d games, and %" G_GINT64_FORMAT
                  " after",
                  before, GAMES, after);
  g_assert_cmpint (after - before, <, (gint64) GAMES * MOST_BYTES_A_GAME);
  driver_reset ();
}

static void
test_threads (void)
{
  g_autoptr (GFile) saved = g_file_new_build_filename (driver_home (), "thinking.hexsave", NULL);
  g_autoptr (GFile) world = g_file_new_build_filename (driver_home (), "world.hexsave", NULL);
  Table table = table_start ("mortain", "person,person", 1, NULL);

  hf_session_act (table.session, action_from_card (table_play_until (&table, ACTION_MOVE)));
  table_wait (&table);
  driver_keys ("h");
  hf_session_undo (table.session);
  DRIVER_WAIT (hf_session_get_frame (table.session)->can_redo);

  SideId side = view_side (table.board->view);

  hf_session_set_player (table.session, side, SLOW_PLAYER);
  DRIVER_WAIT (view_side (table.board->view) != side);
  driver_settle ();
  hf_session_save (table.session, saved);
  DRIVER_WAIT (driver_shows (table.window, "Saved as"));
  hf_session_set_player (table.session, side, PLAYER_PERSON);
  table_wait (&table);
  hf_session_set_player (table.session, side, SLOW_PLAYER);
  DRIVER_WAIT (view_side (table.board->view) != side);
  driver_settle ();

  write_world (world, 1, (const char *[]){ "veteran", "veteran", "veteran" });
  hf_application_open (driver_application (), world);
  DRIVER_WAIT (driver_shows (table.window, "Turn 48"));
  hf_application_open (driver_application (), saved);
  table = table_find (table.window);
  g_action_group_activate_action (G_ACTION_GROUP (driver_application ()), "quit", NULL);
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) == NULL);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/soak/monkey/card-game", &(Subject){ RULES_CARDS, FALSE, AT_ONE_SCREEN },
                        test_monkey);
  g_test_add_data_func ("/soak/monkey/conquest-game",
                        &(Subject){ RULES_CONQUEST, FALSE, AT_ONE_SCREEN }, test_monkey);
  g_test_add_data_func ("/soak/monkey/card-editor", &(Subject){ RULES_CARDS, TRUE, AT_ONE_SCREEN },
                        test_monkey);
  g_test_add_data_func ("/soak/monkey/conquest-editor",
                        &(Subject){ RULES_CONQUEST, TRUE, AT_ONE_SCREEN }, test_monkey);
  g_test_add_data_func ("/soak/monkey/card-host", &(Subject){ RULES_CARDS, FALSE, AS_HOST },
                        test_monkey);
  g_test_add_data_func ("/soak/monkey/card-guest", &(Subject){ RULES_CARDS, FALSE, AS_GUEST },
                        test_monkey);
  g_test_add_data_func ("/soak/monkey/conquest-host", &(Subject){ RULES_CONQUEST, FALSE, AS_HOST },
                        test_monkey);
  g_test_add_data_func ("/soak/monkey/conquest-guest",
                        &(Subject){ RULES_CONQUEST, FALSE, AS_GUEST }, test_monkey);
  g_test_add_func ("/soak/memory", test_memory);
  g_test_add_func ("/soak/threads", test_threads);
  return driver_run ();
}
