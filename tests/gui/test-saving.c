/* Never losing a game. */
#include <glib/gstdio.h>

#include "app/window.h"
#include "gui/table.h"
#include "gui/x-server.h"
#include "host/autosaves.h"
#include "host/save.h"
#include "widgets/dialogs.h"

static char *
home_path (const char *name)
{
  return g_build_filename (driver_home (), name, NULL);
}

static int
decisions_in (GFile *file)
{
  g_autoptr (Match) match = save_load (file, PACE_BATCH, NULL);

  return match != NULL ? match_decisions (match) : -1;
}

static int
autosaved_decisions (void)
{
  g_autoptr (GPtrArray) games = autosaves_list ();

  return games->len > 0 ? decisions_in (((const Autosave *) games->pdata[0])->file) : 0;
}

/* The real program, in a process of its own, is killed as it takes its fourth order. */
static void
test_kill_and_continue (void)
{
  g_autofree char *path = home_path ("killed.hexsave");
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "src", "app", "hexfront", NULL);

  table_write_game (path, "mortain", "recruit,person", 1, NULL);
  g_autoptr (GSubprocess) game =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, path, NULL);

  g_assert_nonnull (game);
  x_server_send ("search --sync --onlyvisible --name ^Hexfront$ mousemove --window %1 600 20");
  /* Until the game is shown the key does nothing, and so does repeating it in a full hex. */
  for (gint64 deadline = driver_deadline (); autosaved_decisions () < 2;
       driver_iterate (deadline, "the set-up"))
    x_server_send ("key Return sleep 0.1");
  x_server_send ("sleep 0.3 key Left Return");
  DRIVER_WAIT (autosaved_decisions () == 3);
  x_server_send ("sleep 0.3 key Return");
  g_subprocess_force_exit (game);
  g_assert_true (g_subprocess_wait (game, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (game), ==, SIGKILL);

  GtkWindow *window = table_open_window ();
  DRIVER_WAIT (driver_find (window, "Continue") != NULL);
  driver_screenshot ("start");
  driver_click (window, "Continue");

  Table table = table_find (window);
  g_assert_cmpuint (table_n_events (&table), >=, 3);
  g_assert_cmpuint (table_n_events (&table), <=, 4);

  /* The game goes on in the same autosave. */
  table_play_until (&table, ACTION_MOVE);
  g_autoptr (GPtrArray) games = autosaves_list ();
  g_assert_cmpuint (games->len, ==, 1);
  g_assert_cmpint (autosaved_decisions (), >, 4);
  driver_reset ();
}

static guint
count_autosaves (void)
{
  g_autoptr (GPtrArray) games = autosaves_list ();

  return games->len;
}

/* The game is continued here, and then by the real program, which plays on and is killed. */
static void
test_two_processes (void)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  const char *program = g_test_get_filename (G_TEST_BUILT, "..", "src", "app", "hexfront", NULL);

  table_write_game (g_file_peek_path (file), "mortain", "recruit,person", 1, NULL);

  guint before = count_autosaves ();
  GtkWindow *window = table_open_window ();

  driver_click (window, "Continue");

  Table table = table_find (window);

  table_wait (&table);
  gtk_window_set_title (window, "First");
  driver_settle ();

  g_autoptr (GSubprocess) other =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, g_file_peek_path (file), NULL);

  x_server_send ("search --sync --onlyvisible --name ^Hexfront$ windowfocus %1");
  for (gint64 deadline = driver_deadline (); decisions_in (file) < 2;
       driver_iterate (deadline, "the other's set-up"))
    x_server_send ("key Return sleep 0.1");
  g_subprocess_force_exit (other);
  g_assert_true (g_subprocess_wait (other, NULL, NULL));

  int theirs = decisions_in (file);

  table_play_until (&table, ACTION_MOVE);
  g_assert_cmpint (decisions_in (file), ==, theirs);
  g_assert_cmpint (autosaved_decisions (), >, theirs);
  g_assert_cmpuint (count_autosaves (), ==, before + 1);
  driver_reset ();
}

static void
test_play_from_here (void)
{
  guint before = count_autosaves ();
  Table table = table_start ("tutorial", "recruit,person", 1, NULL);

  while (table_wait (&table))
    hf_session_act (table.session, action_from_card (table_advice (&table)));
  g_assert_cmpuint (count_autosaves (), ==, before + 1);
  driver_keys ("ctrl+r");
  driver_click (table.window, "Play From Here");
  DRIVER_WAIT (hf_session_can_act (table.session));
  g_assert_cmpuint (count_autosaves (), ==, before + 1);
  driver_reset ();
}

static void
test_save_and_open (void)
{
  g_autofree char *folder = home_path ("Été 1944");
  g_autofree char *path = home_path ("Été 1944/Saint-Barthélemy 戦.hexsave");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  Table table = table_start ("mortain", "recruit,person", 1, NULL);

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  CardAction move = table_play_until (&table, ACTION_MOVE);
  driver_keys ("ctrl+shift+s");
  driver_choose_file (path);
  DRIVER_WAIT (driver_shows (table.window, "Saved as “Saint-Barthélemy 戦.hexsave”"));

  int before = decisions_in (file);
  driver_enter (table.window);
  table_act_by_keyboard (&table, move);
  driver_keys ("ctrl+s");
  DRIVER_WAIT (decisions_in (file) == before + 1);
  guint events = table_n_events (&table);

  driver_keys ("alt+Left ctrl+o");
  driver_choose_file (path);
  table = table_find (table.window);
  g_assert_cmpuint (table_n_events (&table), >=, events);
  g_assert_cmpint (table.board->units[move.unit].hex, ==, move.hex);
  driver_reset ();
}

static void
await_message (const char *text)
{
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  g_assert_true (driver_shows (driver_window (ADW_TYPE_MESSAGE_DIALOG), text));
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Close");
}

static void
test_failures_keep_the_game (void)
{
  g_autofree char *path = home_path ("bad <&>.xml");
  g_autoptr (GFile) bad = g_file_new_for_path (path);
  g_autoptr (GFile) impossible = g_file_get_child (bad, "game.hexsave");
  Table table = table_start ("mortain", "recruit,person", 1, NULL);

  g_assert_true (g_file_set_contents (path, "<scenario>\n<title></scenario>", -1, NULL));
  hf_application_open (driver_application (), bad);
  await_message ("bad <&>.xml:2: error: This is not well-formed XML");
  hf_session_save (table.session, impossible);
  await_message ("Could not write");
  driver_enter (table.window);
  table_act_by_mouse (&table, table_advice (&table));
  driver_reset ();
}

static void
test_close_while_thinking (void)
{
  Table table = table_start ("mortain", "general:1000000,person", 3, NULL);
  g_autoptr (HfSession) session = g_object_ref (table.session);
  gboolean stopped = FALSE;

  while (table_wait (&table) && view_status (table.board->view).turn == 0)
    {
      guint before = table_n_events (&table);
      CardAction action = table_advice (&table);

      hf_session_act (session, action_from_card (action));
      DRIVER_WAIT (table_n_events (&table) > before);
      if (action.kind == ACTION_PASS)
        break;
    }
  DRIVER_WAIT (driver_shows (table.window, "The German side is playing…"));

  gulong handler = g_signal_connect_swapped (driver_application (), "start-items-changed",
                                             G_CALLBACK (g_atomic_int_inc), &stopped);
  driver_keys ("ctrl+w");
  g_assert_null (driver_window (HF_TYPE_WINDOW));
  DRIVER_WAIT (stopped);
  g_clear_signal_handler (&handler, driver_application ());
}

static void
count_refusal (GtkWidget *owner, GFile *file)
{
  int *refusals = g_object_get_data (G_OBJECT (owner), "refusals");

  *refusals += file == NULL;
}

/* The chooser reads the folders of its path one by one, so a deep one is as good as a slow one. */
static void
test_cancel_while_reading (void)
{
  GtkWindow *window = table_open_window ();
  g_autoptr (GString) path = g_string_new (driver_home ());
  int refusals = 0;

  for (int level = 0; level < 100; level++)
    g_string_append (path, "/deep");
  g_assert_cmpint (g_mkdir_with_parents (path->str, 0700), ==, 0);

  g_autoptr (GFile) folder = g_file_new_for_path (path->str);

  g_object_set_data (G_OBJECT (window), "refusals", &refusals);
  for (int round = 1; round <= 6; round++)
    {
      dialog_open_file (GTK_WIDGET (window), FILES_SAVES, folder, count_refusal);
      DRIVER_WAIT (driver_window (GTK_TYPE_FILE_CHOOSER) != NULL);
      for (int i = 0; i < 1 << round; i++, g_usleep (1000))
        g_main_context_iteration (NULL, FALSE);
      gtk_window_close (driver_window (GTK_TYPE_FILE_CHOOSER));
      DRIVER_WAIT (refusals == round);
      driver_settle ();
    }
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/saving/continue-after-a-kill", test_kill_and_continue);
  g_test_add_func ("/gui/saving/continue-in-two-processes", test_two_processes);
  g_test_add_func ("/gui/saving/play-from-here-leaves-no-finished-game", test_play_from_here);
  g_test_add_func ("/gui/saving/save-overwrite-and-open", test_save_and_open);
  g_test_add_func ("/gui/saving/failures-keep-the-game", test_failures_keep_the_game);
  g_test_add_func ("/gui/saving/cancels-a-chooser-that-is-still-reading",
                   test_cancel_while_reading);
  g_test_add_func ("/gui/saving/closes-while-the-computer-thinks", test_close_while_thinking);
  return driver_run ();
}
