/* Playing conquest with the mouse and the keyboard. */
#include "conquest/lab.h"
#include "gui/war-table.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/overview.h"
#include "widgets/settings.h"

#define FIGHTING "60 s s hit 1 s s damage 2 s hp 100 c s capture "
#define FUEL "6 f p storage 1 f p to-move 99 f c storage "
#define BUILDING "2 s c make true c maker "

static HfConquestBoard *
start (const char *words, const char *units, const char *players)
{
  g_autoptr (Period) period = lab_period (words);

  return war_start (lab_scenario (period, units), players, 0);
}

static void
select_hex (const HfConquestBoard *board, HexId hex)
{
  war_click (board, hex, GDK_BUTTON_PRIMARY);
  DRIVER_WAIT (board->selected == side_state_top (board->known->side_state, hex)->id);
}

/* Clicks an entry of a popover or a button, and waits for what it orders. */
static void
choose (const HfConquestBoard *board, const char *name)
{
  g_autoptr (View) before = view_ref (board->view);

  driver_click (war_window (board), name);
  DRIVER_WAIT (board->view != before);
  war_wait (board);
}

/* A whole world */

static HexId
nearest_neutral (const HfConquestBoard *board)
{
  const GArray *all = board->known->side_state->seen_units;
  HexId best = HEX_NONE;

  for (guint i = 0; i < all->len; i++)
    {
      HexId hex = g_array_index (all, SeenUnit, i).sighting.hex;

      if (best == HEX_NONE || grid_distance (&board->scenario->grid, board->focus, hex) <
                                  grid_distance (&board->scenario->grid, board->focus, best))
        best = hex;
    }
  return best;
}

static const Unit *
find_type (const HfConquestBoard *board, const char *name)
{
  int type = period_find_type (board->period, AXIS_UNIT, name);

  UNIT_FOREACH (id, board->known->side_state)
    if (side_state_get (board->known->side_state, id)->type == type)
      return side_state_get (board->known->side_state, id);
  return NULL;
}

static void
test_world (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "world.hexsave", NULL);
  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  driver_click (window, "seed");
  driver_keys ("ctrl+a 3");
  driver_click (window, "start_button");

  HfConquestBoard *board = war_find (window);
  HexId capital = board->focus;
  HexId town = nearest_neutral (board);

  war_await (board, "Building infantry, 4 turns left");
  war_keys (board, "shift+e");
  g_assert_cmpint (board->known->public_state.turn, ==, 5);
  g_assert_cmpint (board->selected, ==, find_type (board, "infantry")->id);
  driver_check_names (window);

  select_hex (board, capital);
  driver_click (window, "build_button");
  choose (board, "Transport");
  g_assert_cmpint (side_state_top (board->known->side_state, capital)->product, ==,
                   period_find_type (board->period, AXIS_UNIT, "transport"));

  while (side_state_top (board->known->side_state, town) == NULL)
    if (board->n_waiting > 0)
      war_send (board, town, GDK_BUTTON_PRIMARY);
    else
      choose (board, "End Turn");
  war_await (board, "The Blue side captures neutral town");
  war_await (board, "What should");
  driver_screenshot ("conquest-build");
  choose (board, "Battleship");

  war_keys (board, "e");
  war_send (board, capital, GDK_BUTTON_SECONDARY);
  while (find_type (board, "transport") == NULL)
    war_keys (board, board->n_waiting > 0 ? "s" : "shift+e");
  g_assert_cmpint (find_type (board, "infantry")->hex, ==, capital);
  g_assert_cmpint (board->selected, ==, find_type (board, "transport")->id);
  war_keys (board, "l");
  g_assert_cmpint (find_type (board, "infantry")->carrier, ==, find_type (board, "transport")->id);
  war_keys (board, "x");

  HexId at_sea = find_type (board, "infantry")->hex;
  int turn = board->known->public_state.turn;

  g_assert_cmpint (at_sea, !=, capital);
  driver_screenshot ("conquest");
  driver_keys ("ctrl+s");
  driver_choose_file (path);
  war_await (board, "Saved as");
  driver_enter (window);
  driver_keys ("alt+Left ctrl+o");
  driver_choose_file (path);
  board = war_find (window);
  driver_enter (window);
  g_assert_cmpint (find_type (board, "infantry")->hex, ==, at_sea);
  g_assert_nonnull (side_state_top (board->known->side_state, town));
  war_keys (board, "e");
  g_assert_cmpint (board->known->public_state.turn, ==, turn + 1);
  driver_reset ();
}

/* Small positions */

static void
test_no_home_to_lose (void)
{
  HfConquestBoard *board = start (FIGHTING FUEL, "p0@0302", "person,recruit");

  war_point (board, "0402");
  war_await (board, "Arrives this turn");
  g_assert_cmpint (board->intent.risk, ==, RISK_NONE);
  war_send (board, war_hex (board, "0402"), GDK_BUTTON_PRIMARY);
  g_assert_nonnull (war_unit (board, "0402"));
  driver_reset ();
}

static void
test_ways_and_odds (void)
{
  HfConquestBoard *board =
      start (FIGHTING FUEL, "p0@0302 c0@0202 s0@0503 s1@0603", "person,recruit");

  g_assert_cmpint (board->selected, ==, war_unit (board, "0302")->id);
  war_point (board, "0801");
  war_await (board, "Arrives in 1 turn · It will not have the supplies to come back.");
  war_point (board, "1002");
  war_await (board, "Its supplies will run out on the way.");
  war_click (board, war_hex (board, "1002"), GDK_BUTTON_PRIMARY);
  war_await (board, "Give the order again");
  g_assert_nonnull (war_unit (board, "0302"));
  war_send (board, war_hex (board, "1002"), GDK_BUTTON_PRIMARY);
  g_assert_null (war_unit (board, "0302"));

  select_hex (board, war_hex (board, "0503"));
  war_point (board, "0603");
  war_await (board, "Click to attack · 60% to hit for 1 · 60% to be hit back for 1");
  driver_screenshot ("conquest-odds");
  war_keys (board, "KP_6");
  war_await (board, "Red soldier");
  driver_reset ();
}

static void
test_orders_by_key (void)
{
  static const struct
  {
    const char *key;
    const char *hex; /* to click afterwards */
    OrderKind order;
  } cases[] = {
    { "s", NULL, ORDER_SENTRY },  { "g", "0802", ORDER_GO },    { "p", "0802", ORDER_PATROL },
    { "h", "0802", ORDER_HEAD },  { "c", "0802", ORDER_COAST }, { "f", "0805", ORDER_FOLLOW },
    { "j", "0805", ORDER_JOIN },  { "r", NULL, ORDER_RETURN },  { "m", NULL, ORDER_EMBARK },
    { "x", NULL, ORDER_EXPLORE }, { "a", NULL, ORDER_AUTO },    { "w", NULL, ORDER_NONE },
  };
  HfConquestBoard *board = start ("", "s0@0202 b0@0805 c0@0703", "person,recruit");
  UnitId soldier = board->selected;

  /* With its moves spent, it keeps each order without acting on it. */
  war_keys (board, "KP_6");
  war_keys (board, "KP_4");
  g_assert_cmpint (board->selected, ==, war_unit (board, "0805")->id);
  war_keys (board, "i");
  g_assert_cmpint (war_unit (board, "0805")->order.kind, ==, ORDER_FILL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      select_hex (board, war_hex (board, "0202"));
      if (cases[i].hex == NULL)
        war_keys (board, cases[i].key);
      else
        {
          driver_keys (cases[i].key);
          war_send (board, war_hex (board, cases[i].hex), GDK_BUTTON_PRIMARY);
        }
      g_assert_cmpint (side_state_get (board->known->side_state, soldier)->order.kind, ==,
                       cases[i].order);
    }
  driver_reset ();
}

static void
test_many_units (void)
{
  g_autoptr (GString) units = g_string_new ("c0@0101");

  for (int i = 0; i < 40; i++)
    g_string_append_printf (units, " s0@%02d%02d", 2 + i % 10, 1 + i / 10);

  HfConquestBoard *board = start (BUILDING, units->str, "person,recruit");

  choose (board, "Soldier");
  driver_keys ("ctrl+shift+a");
  war_await (board, "40 units selected");
  war_keys (board, "s");
  g_assert_cmpint (board->n_waiting, ==, 0);

  select_hex (board, war_hex (board, "0101"));
  for (int i = 0; i < 2; i++)
    {
      driver_click (war_window (board), "orders_button");
      driver_click (war_window (board), "Soldier");
      driver_click (war_window (board), "Go To…");
      war_send (board, war_hex (board, i == 0 ? "0003" : "0004"), GDK_BUTTON_PRIMARY);
    }
  war_await (board, "Standing order for soldier: Going to 0004");
  war_keys (board, "shift+e");
  g_assert_cmpint (board->selected, ==, war_unit (board, "0004")->id);

  driver_keys ("F2");
  DRIVER_WAIT (driver_window (HF_TYPE_OVERVIEW) != NULL);
  driver_enter (driver_window (HF_TYPE_OVERVIEW));
  driver_click (driver_window (HF_TYPE_OVERVIEW), "City 1");
  DRIVER_WAIT (board->selected == war_unit (board, "0101")->id);
  driver_reset ();
}

static void
test_unload_and_undo (void)
{
  HfConquestBoard *board = start ("true all-seen", "b0@0505 s0@0504 s0@0604", "person,recruit");

  war_keys (board, "l");
  g_assert_cmpint (board->n_waiting, ==, 1);
  g_assert_null (war_unit (board, "0504"));
  g_assert_null (war_unit (board, "0604"));
  war_keys (board, "u");
  g_assert_cmpint (board->n_waiting, ==, 3);

  UnitId soldier = board->selected;

  war_send (board, war_hex (board, "0504"), GDK_BUTTON_PRIMARY);
  g_assert_cmpint (war_unit (board, "0504")->id, ==, soldier);
  g_assert_cmpint (board->selected, !=, soldier);
  war_keys (board, "ctrl+z");
  g_assert_null (war_unit (board, "0504"));
  g_assert_cmpint (board->selected, ==, soldier);
  driver_reset ();
}

static void
test_curtain_and_alliance (void)
{
  HfConquestBoard *board = start ("", "s0@0202 s1@0903 s2@2103", "person,person,recruit");
  GtkWindow *window = war_window (board);
  Counter counter;

  war_wait (board);
  driver_keys ("F3");
  choose (board, "Ally");
  driver_keys ("e");
  war_await (board, "Red player, take the seat");
  g_assert_false (gtk_widget_get_mapped (GTK_WIDGET (board->map)));
  driver_click (window, "Show My Map");
  war_wait (board);
  g_assert_cmpint (board->selected, ==, war_unit (board, "0903")->id);
  g_assert_false (conquest_drawing_top (board, war_hex (board, "0202"), &counter));

  driver_keys ("F3");
  war_await (board, "Offers you an alliance");
  choose (board, "Ally");
  g_assert_true (conquest_drawing_top (board, war_hex (board, "0202"), &counter));

  gtk_widget_activate_action (GTK_WIDGET (board->map), "game.resign", NULL);
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Resign");
  war_await (board, "Blue player, take the seat");
  driver_click (window, "Show My Map");
  DRIVER_WAIT (view_side (board->view) == 0);
  war_wait (board);
  g_assert_nonnull (war_unit (board, "0903"));
  driver_reset ();
}

static void
test_take_over (void)
{
  g_settings_set_enum (settings_get (), "pause-at", PAUSE_AT_TURN);

  HfConquestBoard *board = start ("", "s0@0202 s1@0903 s2@0605", "person,recruit,recruit");
  GtkWindow *window = war_window (board);

  gtk_widget_activate_action (GTK_WIDGET (board->map), "game.resign", NULL);
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Resign");
  DRIVER_WAIT (view_status (board->view).out != 0);
  driver_enter (window);
  driver_click (window, "take_over");
  DRIVER_WAIT (driver_find (window, "Red side") != NULL);
  g_assert_null (driver_find (window, "Blue side"));
  choose (board, "Red side");
  DRIVER_WAIT (view_side (board->view) == 1);
  driver_reset ();
}

static void
test_joint_victory (void)
{
  g_autoptr (Period) period = lab_period ("");
  Scenario *scenario = lab_scenario (period, "s0@0202 s1@0903 s2@0605");
  World *world = scenario_world (scenario);
  g_autofree char *verdict =
      g_strdup_printf ("Joint victory: Red and %s", scenario_side_name (scenario, 2));

  world->stances.of[1][2] = world->stances.of[2][1] = STANCE_ALLY;

  HfConquestBoard *board = war_start (scenario, "person,recruit,recruit", 0);

  war_wait (board);
  gtk_widget_activate_action (GTK_WIDGET (board->map), "game.resign", NULL);
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Resign");
  war_await (board, "No enemy is left in the game.");
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find (war_window (board), "verdict"))), ==,
                   verdict);
  driver_screenshot ("conquest-joint-victory");
  driver_reset ();
}

static void
test_end_without_territory (void)
{
  g_autoptr (Period) period = lab_period ("0 u* territory");
  HfConquestBoard *board = war_start (lab_scenario (period, "s0@0202"), "person,recruit", 1);

  war_await (board, "Red victory");
  war_await (board, "Units");
  g_assert_false (driver_shows (war_window (board), "Territory by turn"));
  g_assert_false (driver_shows (war_window (board), "At its peak"));
  driver_screenshot ("conquest-end-without-territory");
  driver_reset ();
}

static void
test_clock_and_end (void)
{
  g_autoptr (Period) period =
      lab_period ("\"x\" \"L'Abbaye & <Co> 100%s\" \"<b>&\" utype 1 k territory");
  HfConquestBoard *board =
      war_start (lab_scenario (period, "s0@0202 x0@0302"), "person,recruit", 3);
  GtkWindow *window = war_window (board);

  war_send (board, war_hex (board, "0102"), GDK_BUTTON_PRIMARY);
  war_await (board, "Red victory");
  war_await (board, "Out of time");
  war_await (board, "Territory by turn");
  driver_screenshot ("conquest-end");

  driver_click (window, "Watch Replay");
  DRIVER_WAIT (war_unit (board, "0202") != NULL);
  g_assert_null (driver_find (window, "Play From Here"));
  driver_keys ("period");
  DRIVER_WAIT (war_unit (board, "0102") != NULL);
  select_hex (board, war_hex (board, "0302"));
  war_await (board, "L'Abbaye & <Co> 100%s 1");

  driver_keys ("F1");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL);
  g_assert_true (driver_shows (driver_window (ADW_TYPE_WINDOW), "<b>&"));
  driver_click (driver_window (ADW_TYPE_WINDOW), "Boat");
  DRIVER_WAIT (driver_shows (driver_window (ADW_TYPE_WINDOW), "2 moves a turn"));
  driver_reset ();
}

static void
test_panel_is_whole (void)
{
  g_autoptr (Period) period = lab_period (
      "\"x\" \"scout\" \"Quick and cheap; goes anywhere on land and takes many a town\" utype 2 x c make true c maker");
  HfConquestBoard *board =
      war_start (lab_scenario (period, "c0@0202 s0@0302"), "person,recruit", 4 * 60 * 60);
  GtkWindow *window = war_window (board);

  war_await (board, "What should City 1 build?");
  driver_settle ();
  driver_check_whole (driver_find (window, "chooser"));
  choose (board, "Scout");
  war_await (board, "1 waiting");
  g_assert_nonnull (driver_find (window, "clock"));
  driver_check_whole (driver_find (window, "panel"));
  driver_reset ();
}

static void
test_draw_of_eight (void)
{
  g_autoptr (Period) period = lab_period ("1 k territory");
  Scenario *scenario = lab_scenario (period, "s0@0202 s7@0903");
  graphene_rect_t button;

  scenario_world (scenario)->last_turn = 1;
  g_settings_set (settings_get (), "window-size", "(ii)", 1024, 640);

  HfConquestBoard *board =
      war_start (scenario, "person,recruit,recruit,recruit,recruit,recruit,recruit,recruit", 0);
  GtkWidget *window = GTK_WIDGET (war_window (board));

  war_wait (board);
  driver_keys ("e");
  war_await (board, "The last turn is over, with a tie for the most territory.");
  driver_settle ();
  g_assert_true (gtk_widget_compute_bounds (driver_find (window, "Play Again"), window, &button));
  g_assert_cmpfloat (button.origin.y + button.size.height, <, 640);
  driver_reset ();
}

static void
test_leaving_the_chooser_open (void)
{
  HfConquestBoard *board = start (BUILDING, "c0@0202", "person,recruit");
  GtkWindow *window = war_window (board);

  war_await (board, "What should City 1 build?");
  gtk_widget_activate_action (GTK_WIDGET (board->map), "main.home", NULL);
  driver_click (window, "Conquest");
  DRIVER_WAIT (driver_find (window, "start_button") != NULL);
  driver_reset ();
}

static void
test_computers (void)
{
  HfConquestBoard *board = start (FIGHTING BUILDING "100 k s capture",
                                  "c0@0202 s0@1102 s0@1103 s1@1303", "veteran,recruit");

  DRIVER_WAIT (board->known->public_state.turn > 3 || hf_session_is_over (board->session));
  g_assert_true (driver_shows (war_window (board), "Blue soldier"));
  driver_reset ();
}

static void
test_end_turn_asks (void)
{
  HfConquestBoard *board =
      start (FUEL "2 f p consume 80 f p stockpile", "c0@0203 p0@0503", "person,recruit");
  GtkWindow *question = NULL;

  driver_keys ("shift+e");
  DRIVER_WAIT ((question = driver_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  driver_enter (question);
  g_assert_true (driver_shows (question, "Plane 1, at 0503, must turn back now."));
  driver_screenshot ("conquest-supplies");
  driver_click (question, "Send Back");
  DRIVER_WAIT (war_unit (board, "0203")->cargo != UNIT_NONE);
  g_assert_cmpint (board->known->public_state.turn, ==, 1);
  g_assert_false (hf_session_is_skipping (board->session));
  driver_reset ();

  board = start (FUEL "2 f p consume 80 f p stockpile", "c0@0203 p0@0503", "person,recruit");
  driver_keys ("e");
  DRIVER_WAIT ((question = driver_window (ADW_TYPE_MESSAGE_DIALOG)) != NULL);
  driver_enter (question);
  driver_click (question, "End Turn");
  DRIVER_WAIT (board->known->public_state.turn == 2 &&
               driver_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  driver_enter (war_window (board));
  war_wait (board);
  war_keys (board, "e");
  g_assert_null (war_unit (board, "0503"));
  driver_reset ();
}

static void
test_pick_up (void)
{
  HfConquestBoard *board = start ("1 k s capacity", "s0@0203 k0@0303", "person,recruit");

  war_point (board, "0303");
  war_await (board, "right-click to pick it up");
  war_send (board, war_hex (board, "0303"), GDK_BUTTON_SECONDARY);
  g_assert_cmpint (war_unit (board, "0303")->cargo, !=, UNIT_NONE);
  driver_reset ();
}

static void
test_late_end_turn (void)
{
  HfConquestBoard *board = start ("", "s0@0203", "person,recruit");

  g_settings_set_boolean (settings_get (), "end-rounds", TRUE);
  driver_keys ("space");
  DRIVER_WAIT (board->known->public_state.turn == 2);
  war_wait (board);
  driver_keys ("e");
  war_await (board, "ended by itself");
  g_assert_cmpint (board->known->public_state.turn, ==, 2);
  war_keys (board, "e");
  g_assert_cmpint (board->known->public_state.turn, ==, 3);
  driver_reset ();
}

/* Only one person is left, and a computer moves first. */
static void
test_curtain_after_leaving (void)
{
  g_autoptr (Period) period = lab_period ("");
  HfConquestBoard *board =
      war_start (lab_scenario (period, "s0@0202 s1@0602 s2@1002"), "person,recruit,person", 2);

  DRIVER_WAIT (view_side (board->view) != 0 || hf_session_get_curtain (board->session) == 2);
  g_assert_cmpint (view_side (board->view), ==, 0);
  driver_click (war_window (board), "Show My Map");
  DRIVER_WAIT (view_side (board->view) == 2);
  driver_reset ();
}

/* The first is called only when its soldier is ready. The second has ended three turns by then. */
static void
test_skip_ahead_with_two_people (void)
{
  g_autoptr (Period) period = lab_period ("20 s c make");
  Scenario *scenario = lab_scenario (period, "c0@0203 s1@1003");
  Placement *city = world_unit (scenario_world (scenario), 0);

  g_assert_cmpint (city->type, ==, CITY);
  city->product = SOLDIER;
  city->turns_left = 4;

  HfConquestBoard *board = war_start (scenario, "person,person", 0);

  driver_keys ("shift+e");
  DRIVER_WAIT (hf_session_get_curtain (board->session) == 1);
  driver_click (war_window (board), "Show My Map");
  war_wait (board);
  for (int turn = 1; turn < 3; turn++)
    {
      g_assert_cmpint (board->known->public_state.turn, ==, turn);
      war_keys (board, "e");
      g_assert_cmpint (view_side (board->view), ==, 1);
    }
  driver_keys ("e");
  DRIVER_WAIT (hf_session_get_curtain (board->session) == 0);
  driver_click (war_window (board), "Show My Map");
  war_wait (board);
  g_assert_cmpint (board->known->public_state.turn, ==, 4);
  g_assert_cmpint (conquest_board_unit (board)->type, ==, SOLDIER);
  driver_reset ();
}

static void
use_layout (const char *layout)
{
  g_autofree char *command = g_strconcat ("setxkbmap ", layout, NULL);
  int status = 0;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  driver_settle ();
}

/* xdotool takes a number of two digits as a key's code: 15 is where US keyboards have 6, and 26 is
 * E. */
static void
test_other_layouts (void)
{
  HfConquestBoard *board = start ("30 known-radius 3 k see-range", "s0@1303", "person,recruit");

  use_layout ("fr");
  war_keys (board, "15");
  g_assert_nonnull (war_unit (board, "1403"));
  use_layout ("ru");
  war_keys (board, "26");
  g_assert_cmpint (board->known->public_state.turn, ==, 2);
  war_keys (board, "39");
  g_assert_cmpint (war_unit (board, "1403")->order.kind, ==, ORDER_SENTRY);
  war_keys (board, "37+52");
  g_assert_cmpint (war_unit (board, "1403")->order.kind, ==, ORDER_NONE);
  use_layout ("us");
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/conquest/start-build-capture-load-save-and-resume", test_world);
  g_test_add_func ("/conquest/ways-warnings-and-odds", test_ways_and_odds);
  g_test_add_func ("/conquest/a-unit-with-no-home-is-not-warned-of-leaving-it",
                   test_no_home_to_lose);
  g_test_add_func ("/conquest/each-order-has-a-key", test_orders_by_key);
  g_test_add_func ("/conquest/one-order-for-many-and-standing-orders", test_many_units);
  g_test_add_func ("/conquest/load-unload-and-undo", test_unload_and_undo);
  g_test_add_func ("/conquest/curtain-alliance-and-resigning-to-an-ally",
                   test_curtain_and_alliance);
  g_test_add_func ("/conquest/only-a-side-still-in-the-game-can-be-taken-over", test_take_over);
  g_test_add_func ("/conquest/end-screen-names-all-the-winners", test_joint_victory);
  g_test_add_func ("/conquest/end-screen-leaves-out-territory-that-never-counts",
                   test_end_without_territory);
  g_test_add_func ("/conquest/clock-end-screen-replay-and-reference", test_clock_and_end);
  g_test_add_func ("/conquest/a-clock-and-long-descriptions-cut-nothing-short",
                   test_panel_is_whole);
  g_test_add_func ("/conquest/a-draw-of-eight-is-explained-and-fits-1024-by-640",
                   test_draw_of_eight);
  g_test_add_func ("/conquest/computers-play-by-themselves", test_computers);
  g_test_add_func ("/conquest/a-game-can-be-left-while-it-asks-what-to-build",
                   test_leaving_the_chooser_open);
  g_test_add_func ("/conquest/ending-a-turn-asks-before-it-strands-a-plane", test_end_turn_asks);
  g_test_add_func ("/conquest/a-carrier-picks-up-a-friend", test_pick_up);
  g_test_add_func ("/conquest/a-late-end-turn-does-not-waste-the-next", test_late_end_turn);
  g_test_add_func ("/conquest/skipping-ahead-changes-seats-only-for-a-reason",
                   test_skip_ahead_with_two_people);
  g_test_add_func ("/conquest/the-curtain-falls-after-a-person-is-out", test_curtain_after_leaving);
  g_test_add_func ("/conquest/keys-work-under-french-and-russian-layouts", test_other_layouts);
  return driver_run ();
}
