/* Autorun, replays, and what fog lets each person see. */
#include "gui/table.h"
#include "host/save.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/game/game-page.h"
#include "widgets/settings.h"

static const CardEvent *
last_event (const Table *table)
{
  return card_event_at (hf_session_get_events (table->session), table_n_events (table) - 1);
}

static void
play_to_pause (const Table *table, PauseAt pause_at)
{
  guint before = table_n_events (table);

  g_settings_set_enum (settings_get (), "pause-at", (int) pause_at);
  driver_click (table->window, "play_button");
  DRIVER_WAIT (table_n_events (table) > before && hf_session_is_paused (table->session));
}

static void
test_autorun (void)
{
  g_settings_set_enum (settings_get (), "pause-at", PAUSE_AT_TURN);

  Table table = table_start ("mortain", "recruit,recruit", 4, NULL);

  DRIVER_WAIT (hf_session_is_paused (table.session));
  g_assert_cmpint (view_status (table.board->view).turn, ==, 1);
  play_to_pause (&table, PAUSE_AFTER_ACTION);
  g_assert_cmpint (last_event (&table)->kind, ==, EVENT_MOVE);
  play_to_pause (&table, PAUSE_AT_ROUND);
  g_assert_cmpint (last_event (&table)->kind, ==, EVENT_ROUND);
  play_to_pause (&table, PAUSE_AT_TURN);
  g_assert_cmpint (view_status (table.board->view).turn, ==, 2);

  guint before = table_n_events (&table);
  driver_click (table.window, "Step Forward");
  DRIVER_WAIT (table_n_events (&table) > before);
  driver_settle ();
  g_assert_cmpuint (table_n_events (&table), <=, before + 2);
  g_assert_true (hf_session_is_paused (table.session));
  driver_check_names (table.window);
  driver_screenshot ("autorun");

  /* Space plays and pauses, though the button that was last clicked has the focus. */
  g_settings_set_enum (settings_get (), "speed", SPEED_SLOW);
  driver_keys ("space");
  g_assert_false (hf_session_is_paused (table.session));
  driver_keys ("space");
  g_assert_true (hf_session_is_paused (table.session));
  g_settings_set_enum (settings_get (), "speed", SPEED_INSTANT);

  driver_click (table.window, "take_over");
  driver_click (driver_find (table.window, "take_over"), "US side");
  g_assert_true (table_wait (&table));
  g_assert_cmpint (view_side (table.board->view), ==,
                   scenario_find_side (table.board->scenario, "us"));
  g_assert_null (driver_find (table.window, "playback"));
  driver_reset ();
}

static void
test_pause_without_focus (void)
{
  g_settings_set_enum (settings_get (), "speed", SPEED_NORMAL);

  Table table = table_start ("mortain", "recruit,recruit", 4, NULL);
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  gtk_window_present (other);
  for (int pauses = 0; pauses < 2; pauses++)
    {
      g_settings_set_boolean (settings_get (), "pause-unfocused", pauses);
      driver_enter (table.window);
      DRIVER_WAIT (gtk_window_is_active (table.window));
      driver_enter (other);
      DRIVER_WAIT (!gtk_window_is_active (table.window));
      g_assert_cmpint (hf_session_is_paused (table.session), ==, pauses);
    }
  driver_enter (table.window);
  DRIVER_WAIT (!hf_session_is_paused (table.session));
  driver_reset ();
}

static void
test_replay (void)
{
  Table table = table_start ("mortain", "recruit,recruit", 4, NULL);

  DRIVER_WAIT (hf_session_is_over (table.session));
  g_assert_false (driver_shows (table.window, "set up"));
  while (driver_find (table.window, "earlier_button") != NULL)
    driver_click (table.window, "earlier_button");
  g_assert_true (driver_shows (table.window, "set up"));
  driver_click (table.window, "Watch Replay");
  DRIVER_WAIT (hf_session_get_frame (table.session)->past);
  guint length = hf_session_get_frame (table.session)->length;

  g_assert_cmpuint (table_n_events (&table), ==, 0);
  driver_keys ("period");
  DRIVER_WAIT (table_n_events (&table) == 1);
  driver_keys ("comma");
  DRIVER_WAIT (table_n_events (&table) == 0);

  GtkWidget *timeline = driver_find (table.window, "timeline");
  GdkRectangle trough;

  gtk_range_get_range_rect (GTK_RANGE (timeline), &trough);
  driver_click_at (timeline,
                   (Point){ trough.x + trough.width / 2.0, trough.y + trough.height / 2.0 },
                   GDK_BUTTON_PRIMARY);
  DRIVER_WAIT (table_n_events (&table) > length / 3);
  guint middle = table_n_events (&table);

  g_assert_cmpuint (middle, <, 2 * length / 3);
  driver_check_names (table.window);
  driver_screenshot ("replay");

  driver_click (table.window, "Play From Here");
  DRIVER_WAIT (!hf_session_get_frame (table.session)->past);
  g_assert_cmpuint (hf_session_get_frame (table.session)->length, ==, middle);
  g_assert_false (hf_session_get_frame (table.session)->finished);
  driver_reset ();
}

static void
test_log_points_at_the_map (void)
{
  Table table = table_start ("luttich", "recruit,person", 1, NULL);
  CardAction move = table_play_until (&table, ACTION_MOVE);

  hf_session_act (table.session, action_from_card (move));
  DRIVER_WAIT (last_event (&table)->unit == move.unit ||
               last_event (&table)->kind == EVENT_CAPTURE);
  hf_map_view_zoom_by (table.map, MAP_MAX_ZOOM * 100, (Point){ 0, 0 });
  hf_map_view_pan_by (table.map, (Point){ -1e6, -1e6 });

  Point before = driver_hex_point (table.map, move.hex);
  driver_settle ();
  g_autofree char *line = card_words_event_briefly (table.board->scenario, last_event (&table));

  g_assert_false (gtk_widget_contains (GTK_WIDGET (table.map), before.x, before.y));
  driver_click (table.window, line);
  Point after = driver_hex_point (table.map, move.hex);
  g_assert_true (gtk_widget_contains (GTK_WIDGET (table.map), after.x, after.y));
  driver_reset ();
}

static void
test_curtain (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "two.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  table_write_game (g_file_peek_path (file), "mortain", "person,person", 3, "fog=on");
  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_shows (window, "US player, take the seat"));
  g_assert_null (driver_find_type (window, HF_TYPE_MAP_VIEW));
  driver_click (window, "Show My Map");

  Table table = table_find (window);
  for (int changes = 0; changes < 8; changes++)
    {
      SideId side = view_side (table.board->view);

      for (;;)
        {
          DRIVER_WAIT (hf_session_get_curtain (table.session) != SIDE_NONE ||
                       (hf_session_can_act (table.session) &&
                        (!hf_session_get_frame (table.session)->must_pass ||
                         hf_session_get_frame (table.session)->can_undo)));
          g_assert_cmpint (view_side (table.board->view), ==, side);
          if (hf_session_get_curtain (table.session) != SIDE_NONE)
            break;
          table.board->sight_from = 0;
          hf_map_view_set_cursor (table.board->map, 0, TRUE);
          hf_session_act (table.session, action_from_card (table_advice (&table)));
        }
      driver_settle ();
      g_assert_cmpint (table.board->sight_from, ==, HEX_NONE);
      g_assert_false (hf_map_view_cursor_is_shown (table.board->map));
      g_assert_null (driver_find_type (window, HF_TYPE_MAP_VIEW));
      g_assert_false (driver_shows (window, "set up"));
      driver_keys ("Return");
      DRIVER_WAIT (hf_session_get_curtain (table.session) == SIDE_NONE);
      g_assert_cmpint (view_side (table.board->view), ==, 1 - side);
      g_assert_cmpint (driver_shows (window, "117 set up"), <=, side == 0);
    }
  driver_reset ();
}

/* The German's screen in the first round, after the US has set up with one unit in @hex. */
static GBytes *
screen_after_set_up (const char *hex)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "secret.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  table_write_game (g_file_peek_path (file), "mortain", "person,person", 3, "fog=on");
  g_autoptr (Match) match = save_load (file, PACE_BATCH, NULL);
  const Grid *grid = &match_scenario (match)->grid;
  const char *const places[] = { hex, "1403", "1403", "1301", "1301" };

  for (UnitId unit = 0; unit < (int) G_N_ELEMENTS (places); unit++)
    g_assert_true (match_act (
        match, 1,
        action_from_card (action_at (ACTION_PLACE, unit, grid_parse (grid, places[unit]))), NULL));
  while (match_status (match).side == 1)
    g_assert_true (match_act (match, 1, action_from_card (action_pass ()), NULL));
  g_assert_true (match_set_player (match, 1, "recruit", NULL) && save_write (match, file, NULL));
  hf_application_open (driver_application (), file);

  Table table = table_find (window);
  table_act_by_keyboard (
      &table, action_at (ACTION_MOVE, table_unit (&table, "pz1"), table_hex (&table, "1902")));
  driver_keys ("n Left Left");

  GtkWidget *page = driver_find_type (window, HF_TYPE_GAME_PAGE);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (page);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  driver_settle ();
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (page),
                          gtk_widget_get_height (page));
  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) picture =
      gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node, NULL);

  driver_reset ();
  return gdk_texture_save_to_tiff_bytes (picture);
}

static void
test_secrets_change_no_pixel (void)
{
  g_autoptr (GBytes) hidden_near = screen_after_set_up ("1701");
  g_autoptr (GBytes) hidden_far = screen_after_set_up ("1105");
  g_autoptr (GBytes) in_sight = screen_after_set_up ("1803");

  g_assert_true (g_bytes_equal (hidden_near, hidden_far));
  g_assert_false (g_bytes_equal (hidden_near, in_sight));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/autorun/pauses-steps-and-hands-over", test_autorun);
  g_test_add_func ("/gui/autorun/pauses-without-focus-if-asked", test_pause_without_focus);
  g_test_add_func ("/gui/replay/seeks-and-plays-from-here", test_replay);
  g_test_add_func ("/gui/log/points-at-the-map", test_log_points_at_the_map);
  g_test_add_func ("/gui/fog/curtain-hides-the-map-between-people", test_curtain);
  g_test_add_func ("/gui/fog/unseen-enemy-changes-no-pixel", test_secrets_change_no_pixel);
  return driver_run ();
}
