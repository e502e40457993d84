/* The controls of a person's round. */
#include "gui/table.h"
#include "systems/cards/ui/card-words.h"
#include "systems/cards/ui/sight-overlay.h"
#include "widgets/game/session-private.h"
#include "widgets/settings.h"

#define AWKWARD_NAME "L'Abbaye & <Co> \"B\" 100%s"

static const UnitReport *
report (const Table *table, UnitId unit)
{
  return &table->board->units[unit];
}

static const char *
prompt (const Table *table)
{
  return gtk_label_get_text (GTK_LABEL (driver_find (table->window, "prompt")));
}

static void
hover_unit (const Table *table, UnitId unit)
{
  driver_hover_at (GTK_WIDGET (table->map), table_unit_point (table, unit));
}

static void
test_set_up_move_and_shot (void)
{
  Table table = table_start ("mortain", "recruit,person", 1, NULL);
  UnitId first = table_unit (&table, "117");

  g_settings_set_enum (settings_get (), "speed", SPEED_FAST);
  g_assert_false (gtk_widget_is_sensitive (driver_find (table.window, "pass_button")));
  driver_click_hex (table.map, "1903");
  g_assert_true (gtk_widget_has_css_class (driver_find (table.window, "prompt"), "refused"));
  g_assert_nonnull (strstr (prompt (&table), "1903"));
  table_act_by_mouse (&table, action_at (ACTION_PLACE, first, table_hex (&table, "1603")));
  driver_click (table.window, "suggest_button");
  driver_click (table.window, "Start Battle");
  g_assert_cmpint (report (&table, first)->hex, ==, table_hex (&table, "1603"));

  CardAction move = table_play_until (&table, ACTION_MOVE);
  table_act_by_mouse (&table, move);
  DRIVER_WAIT (report (&table, move.unit)->moved);

  g_settings_set_enum (settings_get (), "speed", SPEED_INSTANT);
  CardAction shot = table_play_until (&table, ACTION_FIRE);

  /* With a point to spare, so that the round does not end by itself after the shot. */
  while (card_view_round (table.board->view).points_left < 2)
    {
      hf_session_act (table.session, action_from_card (action_pass ()));
      shot = table_play_until (&table, ACTION_FIRE);
    }

  ShotReport odds = card_view_shot (table.board->view, shot.unit, shot.target);
  g_autofree char *words = g_strdup_printf ("%d of %d cards left", odds.hits, odds.cards);

  g_settings_set_enum (settings_get (), "speed", SPEED_FAST);
  table_click_unit (&table, shot.unit);
  hover_unit (&table, shot.target);
  DRIVER_WAIT (driver_shows (table.window, words));
  driver_check_names (table.window);
  table_act_by_mouse (&table, shot);
  DRIVER_WAIT (report (&table, shot.unit)->fired);

  /* A unit that has acted offers nothing, and says why. */
  table_click_unit (&table, shot.unit);
  g_assert_cmpuint (table.board->choices->len, ==, 0);
  driver_click_hex (table.map, "1805");
  g_assert_true (gtk_widget_has_css_class (driver_find (table.window, "prompt"), "refused"));
  g_assert_false (gtk_widget_is_sensitive (driver_find (table.window, "Undo")));
  driver_reset ();
}

static void
spend_points (const Table *table)
{
  while (table_wait (table) && !hf_session_get_frame (table->session)->must_pass &&
         card_view_round (table->board->view).card ==
             card_event_at (hf_session_get_events (table->session), 1)->card)
    hf_session_act (table->session, action_from_card (table_play_until (table, ACTION_MOVE)));
}

static void
test_drag_undo_and_end_round (void)
{
  Table table = table_start ("tutorial", "person,person", 380, NULL);
  UnitId tanks = table_unit (&table, "tanks");

  driver_drag_hexes (table.map, "0202 0302");
  DRIVER_WAIT (report (&table, tanks)->hex == table_hex (&table, "0302"));
  table_click_unit (&table, tanks);
  g_assert_true (driver_shows (table.window, "Began the turn at 0202"));
  g_assert_true (driver_shows (table.window, "4 of 5 actions left"));
  driver_click (table.window, "Undo");
  DRIVER_WAIT (report (&table, tanks)->hex == table_hex (&table, "0202"));
  g_assert_false (driver_shows (table.window, "moved to 0302"));
  driver_keys ("ctrl+shift+z");
  DRIVER_WAIT (report (&table, tanks)->hex == table_hex (&table, "0302"));

  /* After the last move the round waits, unless the player has chosen otherwise. */
  spend_points (&table);
  g_assert_cmpstr (prompt (&table), ==, "Nothing is left to do: end the round, or undo");
  g_settings_set_boolean (settings_get (), "end-rounds", TRUE);
  driver_keys ("ctrl+z");
  DRIVER_WAIT (hf_session_get_frame (table.session)->can_redo);
  driver_keys ("ctrl+y");
  DRIVER_WAIT (driver_shows (table.window, "German round"));
  driver_reset ();
}

static void
test_drag_from_the_wing (void)
{
  Table table = table_start ("mortain", "recruit,person", 1, NULL);
  UnitId unit = table_unit (&table, "823");
  GtkWidget *button = hf_wing_get_button (hf_stage_get_wing (table.board->stage, 1), unit);

  driver_press_at (button, driver_middle (button), GDK_BUTTON_PRIMARY);
  driver_hover_at (GTK_WIDGET (table.map),
                   driver_hex_point (table.map, table_hex (&table, "1203")));
  driver_hover_at (GTK_WIDGET (table.map),
                   driver_hex_point (table.map, table_hex (&table, "1404")));
  driver_release (GDK_BUTTON_PRIMARY);
  DRIVER_WAIT (report (&table, unit)->hex == table_hex (&table, "1404"));
  driver_drag_hexes (table.map, "1404 1501");
  DRIVER_WAIT (report (&table, unit)->hex == table_hex (&table, "1501"));
  driver_reset ();
}

static void
test_unit_cursor_and_stacks (void)
{
  Table table = table_start ("tutorial", "person,person", 380, NULL);
  UnitId able = table_unit (&table, "able");
  UnitId baker = table_unit (&table, "baker");
  UnitId tanks = table_unit (&table, "tanks");
  HexId hex = table_hex (&table, "0202");

  table_act_by_mouse (&table, action_at (ACTION_MOVE, able, hex));
  driver_click (table.window, "Next Unit");
  g_assert_cmpint (table.board->selected, ==, baker);
  driver_click (table.window, "Previous Unit");
  g_assert_cmpint (table.board->selected, ==, tanks);

  g_assert_cmpint (card_board_stack (table.board, hex).units[1], ==, able);
  driver_click (table.window, "Put on Top of Its Stack");
  DRIVER_WAIT (card_board_stack (table.board, hex).units[1] == tanks);
  driver_keys ("v");
  g_assert_cmpint (table.board->selected, ==, able);

  /* With nobody left to act, Ready turns into All, which visits the enemy too. */
  spend_points (&table);
  g_assert_false (gtk_toggle_button_get_active (
      GTK_TOGGLE_BUTTON (driver_find (table.window, "ready_button"))));
  driver_keys ("Escape n n n n");
  g_assert_cmpint (table.board->selected, ==, table_unit (&table, "rearguard"));
  driver_reset ();
}

static void
test_sight (void)
{
  Table table = table_start ("mortain", "recruit,person", 1, "los=either");

  driver_click (table.window, "Sight");
  driver_click_hex (table.map, "1303");
  driver_hover_at (GTK_WIDGET (table.map),
                   driver_hex_point (table.map, table_hex (&table, "1503")));
  g_assert_cmpstr (
      prompt (&table), ==,
      "The line from 1303 to 1503 is blocked by 1403 (Town). It runs between 1403 and 1404; one rough hex is enough.");
  g_assert_cmpuint (table_n_events (&table), ==, 0);
  driver_screenshot ("sight");
  driver_reset ();
}

static int
check_targets_against_overlay (const HfCardBoard *board, UnitId unit)
{
  int blocked = 0;

  for (UnitId target = 0; target < board->n_units; target++)
    {
      const UnitReport *enemy = &board->units[target];
      HexId from = board->units[unit].hex;

      if (card_board_owns (board, target) || enemy->where != WHERE_MAP || enemy->attacked ||
          grid_distance (&board->scenario->grid, from, enemy->hex) >
              card_view_range (board->view, UNIT_NONE, from))
        continue;

      g_autofree char *words = sight_overlay_describe (board->scenario, from, enemy->hex);
      gboolean clear = strstr (words, "is clear.") != NULL;

      g_assert_cmpint (card_view_check (board->view, action_fire (unit, target), NULL), ==, clear);
      blocked += !clear;
    }
  return blocked;
}

static void
test_overlay_agrees_with_targets (gconstpointer variant)
{
  Table table = table_start ("mortain", "recruit,person", 6, variant);
  int blocked = 0;

  for (; table_wait (&table);
       hf_session_act (table.session, action_from_card (table_advice (&table))))
    for (UnitId unit = 0; unit < table.board->n_units; unit++)
      if (report (&table, unit)->where == WHERE_MAP && report (&table, unit)->ready &&
          view_status (table.board->view).turn > 0)
        blocked += check_targets_against_overlay (table.board, unit);
  g_assert_cmpint (blocked, >, 0);
  driver_reset ();
}

static void
test_hint (void)
{
  Table table = table_start ("tutorial", "person,recruit", 380, NULL);

  driver_click (table.window, "Hint");
  DRIVER_WAIT (table.board->hint_shown);
  g_assert_true (g_str_has_prefix (prompt (&table), table.board->advice->reason));
  g_assert_cmpint (table.board->selected, ==, table.board->advice->action.unit);
  table_act_by_mouse (&table, table.board->advice->action);
  g_assert_false (table.board->hint_shown);

  gtk_widget_activate_action (GTK_WIDGET (table.map), "table.priorities", "s", "offence");
  DRIVER_WAIT (table.board->advice != NULL);
  g_assert_true (g_str_has_prefix (prompt (&table), "Offense map"));
  driver_screenshot ("priorities");
  driver_reset ();
}

static void
test_resign (void)
{
  Table table = table_start ("mortain", "recruit,person", 1, NULL);

  table_play_until (&table, ACTION_MOVE);
  gtk_widget_activate_action (GTK_WIDGET (table.map), "game.resign", NULL);
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Resign");
  DRIVER_WAIT (driver_shows (table.window, "The US side resigned."));
  g_assert_true (driver_shows (table.window, "German victory"));
  driver_reset ();
}

/* Markup that does not parse is a warning, and so fails the test by itself. */
static void
test_text_stays_text (void)
{
  Table table =
      table_start (g_test_get_filename (G_TEST_DIST, "fixtures", "scenario-format-1.xml", NULL),
                   "person,recruit", 1, NULL);
  UnitId unit = table_unit (&table, "abbaye");

  table_play_until (&table, ACTION_MOVE);
  table_click_unit (&table, unit);
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find (table.window, "unit_name"))), ==,
                   AWKWARD_NAME);
  g_assert_true (g_str_has_prefix (prompt (&table), AWKWARD_NAME ": "));
  table_act_by_mouse (&table, action_at (ACTION_MOVE, unit, table_hex (&table, "0301")));
  DRIVER_WAIT (driver_shows (table.window, "<&%s moved to 0301"));
  g_assert_nonnull (driver_find (table.window, AWKWARD_NAME " moved to 0301"));
  g_assert_true (driver_shows (table.window, "<b>Red & Co round"));
  g_assert_true (driver_shows (driver_find (table.window, "track"), "Turn 1\nDawn & <mist>"));

  driver_click (table.window, "Players");
  DRIVER_WAIT (driver_find (table.window, "<b>Red & Co side") != NULL);
  driver_keys ("Escape");
  driver_click (table.window, "Rules");
  DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) != table.window);
  g_assert_nonnull (driver_find (driver_window (GTK_TYPE_WINDOW), AWKWARD_NAME));
  g_assert_true (
      driver_shows (driver_window (GTK_TYPE_WINDOW), "at least 4 points when turn 3 ends"));
  gtk_window_destroy (driver_window (GTK_TYPE_WINDOW));

  driver_click (table.window, "Leave the Game");
  DRIVER_WAIT (driver_find (table.window, AWKWARD_NAME) != NULL &&
               driver_shows (table.window, "<b>Red & Co side"));
  driver_reset ();
}

static void
test_small_window (void)
{
  g_settings_set (settings_get (), "window-size", "(ii)", 1024, 640);
  g_settings_set_enum (settings_get (), "style", STYLE_DARK);

  Table table = table_start ("mortain", "recruit,person", 1, NULL);
  CardAction shot = table_play_until (&table, ACTION_FIRE);
  GtkWidget *sidebar =
      gtk_widget_get_ancestor (driver_find (table.window, "panel"), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scrolling = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (sidebar));

  table_click_unit (&table, shot.unit);
  hover_unit (&table, shot.target);
  driver_screenshot ("small");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (table.window)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (table.window)), <=, 640);
  g_assert_cmpfloat (gtk_adjustment_get_upper (scrolling), <=,
                     gtk_adjustment_get_page_size (scrolling));
  g_assert_true (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  driver_reset ();
}

static void
test_other_windows (void)
{
  static const char *const keys[] = { "ctrl+comma", "ctrl+question" };
  GtkWindow *window = table_open_window ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      driver_enter (window);
      driver_keys (keys[i]);
      DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) != window);
      g_assert_true (driver_shows (driver_window (GTK_TYPE_WINDOW),
                                   i == 0 ? "Reduce motion" : "Move the hex cursor"));
      if (i == 0)
        {
          driver_check_names (driver_window (GTK_TYPE_WINDOW));
          driver_click (driver_window (GTK_TYPE_WINDOW), "End rounds at once");
          DRIVER_WAIT (g_settings_get_boolean (settings_get (), "end-rounds"));
        }
      gtk_window_close (driver_window (GTK_TYPE_WINDOW));
    }
  driver_reset ();
}

static void
test_enter_plays_the_hint (void)
{
  Table table = table_start ("tutorial", "person,recruit", 380, NULL);
  guint first = table_n_events (&table);

  driver_hover_at (GTK_WIDGET (table.map), driver_hex_point (table.map, 0));
  driver_keys ("h");
  DRIVER_WAIT (table.board->hint_shown);
  driver_screenshot ("hint");

  CardAction hint = table.board->advice->action;

  driver_keys ("Return");
  table_assert_recorded (&table, first, hint);
  driver_reset ();
}

/* A move to a hex where a friend has already done all that it can; a pass if there is none. */
static CardAction
find_move_to_spent_friend (const Table *table)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (CardAction));

  card_view_choices (table->board->view, UNIT_NONE, choices);
  for (guint i = 0; i < choices->len; i++)
    {
      CardAction action = g_array_index (choices, CardAction, i);
      ShownStack stack = card_board_stack (table->board, action.hex);

      if (action.kind == ACTION_MOVE && report (table, action.unit)->where == WHERE_MAP &&
          stack.count == 1 && !report (table, stack.units[0])->ready)
        return action;
    }
  return action_pass ();
}

static void
test_click_on_a_spent_friend (void)
{
  Table table = table_start ("mortain", "person,recruit", 1, NULL);

  while (table_wait (&table) && find_move_to_spent_friend (&table).kind != ACTION_MOVE)
    hf_session_act (table.session, action_from_card (table_advice (&table)));

  CardAction move = find_move_to_spent_friend (&table);
  guint first = table_n_events (&table);

  card_board_select (table.board, move.unit, FALSE);
  driver_click_at (GTK_WIDGET (table.map), driver_hex_point (table.map, move.hex),
                   GDK_BUTTON_PRIMARY);
  table_assert_recorded (&table, first, move);
  driver_reset ();
}

static void
test_late_pass (void)
{
  Table table = table_start ("mortain", "person,recruit", 1, NULL);

  g_settings_set_boolean (settings_get (), "end-rounds", TRUE);
  for (;;)
    {
      DRIVER_WAIT (hf_session_can_act (table.session) &&
                   !hf_session_get_frame (table.session)->must_pass);
      if (table.session->passed_by_itself)
        break;
      hf_session_act (table.session, action_from_card (table_advice (&table)));
    }

  guint first = table_n_events (&table);

  driver_keys ("e");
  DRIVER_WAIT (strstr (prompt (&table), "ended by itself") != NULL);
  g_assert_true (hf_session_can_act (table.session));
  g_assert_cmpuint (table_n_events (&table), ==, first);
  driver_keys ("e");
  table_assert_recorded (&table, first, action_pass ());
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/playing/set-up-move-and-shot", test_set_up_move_and_shot);
  g_test_add_func ("/gui/playing/drag-undo-and-end-round", test_drag_undo_and_end_round);
  g_test_add_func ("/gui/playing/drag-from-the-wing", test_drag_from_the_wing);
  g_test_add_func ("/gui/playing/unit-cursor-and-stacks", test_unit_cursor_and_stacks);
  g_test_add_func ("/gui/playing/sight-names-the-blocking-hex", test_sight);
  g_test_add_data_func ("/gui/playing/overlay-agrees-with-targets/standard", "los=standard",
                        test_overlay_agrees_with_targets);
  g_test_add_data_func ("/gui/playing/overlay-agrees-with-targets/either", "los=either",
                        test_overlay_agrees_with_targets);
  g_test_add_data_func ("/gui/playing/overlay-agrees-with-targets/both", "los=both",
                        test_overlay_agrees_with_targets);
  g_test_add_func ("/gui/playing/hint-can-be-followed", test_hint);
  g_test_add_func ("/gui/playing/resign", test_resign);
  g_test_add_func ("/gui/playing/text-stays-text", test_text_stays_text);
  g_test_add_func ("/gui/playing/fits-a-small-window", test_small_window);
  g_test_add_func ("/gui/playing/preferences-and-shortcuts-open", test_other_windows);
  g_test_add_func ("/gui/playing/enter-plays-the-hint", test_enter_plays_the_hint);
  g_test_add_func ("/gui/playing/a-click-on-a-spent-friend-moves-there",
                   test_click_on_a_spent_friend);
  g_test_add_func ("/gui/playing/a-late-pass-does-not-waste-the-next-round", test_late_pass);
  return driver_run ();
}
