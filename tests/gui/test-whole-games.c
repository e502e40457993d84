/* From the start screen to the end screen, with one kind of input. */
#include "app/start-page.h"
#include "gui/table.h"
#include "systems/cards/ui/card-words.h"

static void
check_end_screen (const Table *table)
{
  Status status = view_status (table->board->view);
  g_autofree char *verdict =
      g_strdup_printf ("%s victory", scenario_side_name (table->board->scenario, status.winner));

  DRIVER_WAIT (driver_find (table->window, "end_screen") != NULL);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find (table->window, "verdict"))), ==,
                   verdict);
  g_assert_true (driver_shows (table->window, "expected"));
  g_assert_true (driver_shows (table->window, "German score by turn"));
  driver_check_names (table->window);
}

static void
test_by_mouse (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Stand at Mortain");
  driver_click (window, "Swap Sides");
  driver_click (window, "seed");
  driver_type ("4");
  driver_check_names (window);
  driver_click (window, "Start Game");

  Table table = table_find (window);
  while (table_wait (&table))
    table_act_by_mouse (&table, table_advice (&table));
  g_assert_cmpint (view_side (table.board->view), ==,
                   scenario_find_side (table.board->scenario, "german"));
  check_end_screen (&table);
  driver_screenshot ("end");

  /* Playing again keeps the swapped seats. */
  driver_click (window, "Play Again");
  driver_click (window, "Start Game");
  table = table_find (window);
  g_assert_cmpint (hf_session_get_frame (table.session)->people, ==,
                   side_bit (scenario_find_side (table.board->scenario, "german")));
  hf_session_act (table.session, action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE)));

  /* A finished game is not offered for continuing. */
  driver_click (window, "Leave the Game");
  DRIVER_WAIT (driver_shows (window, "Stand at Mortain") &&
               !driver_shows (window, "Where You Left Off"));
  driver_check_names (window);
  driver_reset ();
}

static gboolean
focus_shows (GtkWindow *window, const char *text)
{
  return gtk_window_get_focus (window) != NULL &&
         driver_shows (gtk_window_get_focus (window), text);
}

static void
tab_to (GtkWindow *window, const char *text)
{
  for (int presses = 0; !focus_shows (window, text); presses++)
    {
      g_assert_cmpint (presses, <, 30);
      driver_keys ("Tab");
    }
}

static void
test_by_keyboard (void)
{
  GtkWindow *window = table_open_window ();

  DRIVER_WAIT (focus_shows (window, "Tutorial"));
  tab_to (window, "Stand at Mortain");
  driver_keys ("Return");
  DRIVER_WAIT (focus_shows (window, "Start Game"));
  for (int presses = 0; !GTK_IS_TEXT (gtk_window_get_focus (window)); presses++)
    {
      g_assert_cmpint (presses, <, 30);
      driver_keys ("Tab");
    }
  driver_type ("8");
  driver_keys ("alt+s");

  Table table = table_find (window);
  while (table_wait (&table))
    table_act_by_keyboard (&table, table_advice (&table));
  check_end_screen (&table);
  driver_keys ("Return");
  g_assert_null (driver_find (window, "end_screen"));
  driver_keys ("alt+Left");
  g_assert_nonnull (driver_find_type (window, HF_TYPE_START_PAGE));
  driver_reset ();
}

static void
await_lesson (const Table *table, const char *title)
{
  DRIVER_WAIT (driver_shows (table->window, title));
}

static void
move (const Table *table, const char *unit, const char *hex)
{
  g_assert_true (table_wait (table));
  table_act_by_mouse (table,
                      action_at (ACTION_MOVE, table_unit (table, unit), table_hex (table, hex)));
}

static void
test_tutorial (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Tutorial");
  Table table = table_find (window);

  await_lesson (&table, "1 of 9: Cards");
  g_assert_cmpint (card_view_round (table.board->view).points, >=, 3);
  table_click_unit (&table, table_unit (&table, "tanks"));
  await_lesson (&table, "2 of 9: Moving");
  driver_screenshot ("tutorial");
  move (&table, "tanks", "0302");
  await_lesson (&table, "3 of 9: Cover");
  move (&table, "baker", "0303");
  await_lesson (&table, "4 of 9: Sight");
  driver_click (window, "Sight");
  driver_click_hex (table.map, "0201");
  driver_hover_at (GTK_WIDGET (table.map),
                   driver_hex_point (table.map, table_hex (&table, "0402")));
  await_lesson (&table, "5 of 9: Ending the round");
  driver_click (window, "Sight");
  table_act_by_mouse (&table, action_pass ());
  await_lesson (&table, "6 of 9: Firing");
  table_act_by_mouse (&table, table_play_until (&table, ACTION_FIRE));
  await_lesson (&table, "7 of 9: Counting cards");
  driver_click (window, "deck_button");
  await_lesson (&table, "8 of 9: The joker");
  driver_keys ("Escape");
  while (table_wait (&table) && view_status (table.board->view).turn == 1)
    hf_session_act (table.session, action_from_card (action_pass ()));
  await_lesson (&table, "9 of 9: Winning");
  while (table_wait (&table))
    hf_session_act (table.session, action_from_card (table_advice (&table)));
  DRIVER_WAIT (driver_find (window, "verdict") != NULL);
  g_assert_cmpint (view_status (table.board->view).winner, ==, view_side (table.board->view));
  driver_reset ();
}

/* A click takes the cheapest way, which need not be the step that was advised. */
static gboolean
is_one_step (const Table *table, CardAction move)
{
  g_autoptr (GArray) ways = card_view_ways (table->board->view, move.unit);

  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, WayStep, i).cheapest &&
        g_array_index (ways, WayStep, i).hex == move.hex)
      return g_array_index (ways, WayStep, i).steps == 1;
  return FALSE;
}

static void
test_format_2 (gconstpointer id)
{
  Table table = table_start (id, "person,veteran", 3, NULL);
  int turn = 0;

  while (table_wait (&table))
    {
      CardAction action = table_advice (&table);

      if (view_status (table.board->view).turn > turn)
        {
          g_autofree char *name = g_strdup_printf ("%s-%d", (const char *) id, ++turn);

          driver_screenshot (name);
        }
      if (driver_find (table.window, "Dismiss") != NULL)
        driver_click (table.window, "Dismiss");
      if (action.kind == ACTION_MOVE && !is_one_step (&table, action))
        hf_session_act (table.session, action_from_card (action));
      else
        table_act_by_mouse (&table, action);
    }
  DRIVER_WAIT (driver_shows (table.window, "The victory is"));
  driver_screenshot (id);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/whole-game/by-mouse", test_by_mouse);
  g_test_add_func ("/gui/whole-game/by-keyboard", test_by_keyboard);
  g_test_add_func ("/gui/whole-game/tutorial", test_tutorial);
  if (g_test_slow ())
    {
      g_test_add_data_func ("/whole-games/arnhem", "arnhem", test_format_2);
      g_test_add_data_func ("/whole-games/hastings", "hastings", test_format_2);
    }
  return driver_run ();
}
