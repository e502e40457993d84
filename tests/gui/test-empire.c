/* Running many units with few clicks. */
#include "conquest/lab.h"
#include "gui/war-table.h"
#include "systems/conquest/ui/build-chooser.h"

#define SEEN "true all-seen "
#define BUILDING "2 [ s b p ] c make true c maker "

/* Row 7 is land too, beyond the sea. */
static HfConquestBoard *
start (const char *words, const char *units, const char *players)
{
  g_autoptr (Period) period = lab_period (words);
  Scenario *scenario = lab_scenario (period, units);

  memset (scenario->terrain + 7 * (gsize) scenario->grid.width,
          period_find_letter (period, AXIS_TERRAIN, '+'), scenario->grid.width);
  if (scenario->sides->len > 2)
    scenario_world (scenario)->stances.of[0][1] = scenario_world (scenario)->stances.of[1][0] =
        STANCE_ALLY;
  return war_start (scenario, players, 0);
}

static void
select_hex (const HfConquestBoard *board, const char *name)
{
  if (board->selected != war_unit (board, name)->id)
    war_click (board, war_hex (board, name), GDK_BUTTON_PRIMARY);
  DRIVER_WAIT (board->selected == war_unit (board, name)->id);
}

static void
end_turns (const HfConquestBoard *board, int turns)
{
  for (int i = 0; i < turns; i++)
    war_keys (board, "e");
}

static GtkWindow *
await_question (void)
{
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_enter (driver_window (ADW_TYPE_MESSAGE_DIALOG));
  driver_check_names (driver_window (ADW_TYPE_MESSAGE_DIALOG));
  return driver_window (ADW_TYPE_MESSAGE_DIALOG);
}

/* Types @text into the question that is opening, or else clicks @button, and waits for its effect.
 */
static void
answer (const HfConquestBoard *board, const char *text, const char *button)
{
  g_autoptr (View) before = view_ref (board->view);
  GtkWindow *question = await_question ();

  if (text != NULL)
    {
      driver_type (text);
      driver_keys ("Return");
    }
  else
    driver_click (question, button);
  DRIVER_WAIT (board->view != before && driver_window (ADW_TYPE_MESSAGE_DIALOG) == NULL);
  driver_enter (war_window (board));
  war_wait (board);
}

static void
test_box_and_group (void)
{
  HfConquestBoard *board = start (SEEN, "s0@0202 s0@0302 s0@0203 s0@0602", "person,recruit");

  driver_hold ("shift", TRUE);
  driver_drag_hexes (board->map, "0101 0303 0404");
  driver_hold ("shift", FALSE);
  war_await (board, "3 units selected");
  driver_keys ("ctrl+g");
  answer (board, "A <b> & Co", NULL);
  war_send (board, war_hex (board, "0503"), GDK_BUTTON_PRIMARY);
  g_assert_cmpint (board->n_waiting, ==, 1);
  war_keys (board, "ctrl+z");
  g_assert_cmpint (board->n_waiting, ==, 4);

  select_hex (board, "0602");
  driver_keys ("alt+1");
  war_await (board, "3 units selected");
  select_hex (board, "0602");
  driver_click (war_window (board), "A <b> & Co");
  war_await (board, "3 × soldier");
  war_keys (board, "s");
  war_keys (board, "s");
  g_assert_cmpint (board->n_waiting, ==, 0);

  driver_keys ("shift+w");
  driver_drag_hexes (board->map, "0101 0202 0402");
  DRIVER_WAIT (board->n_waiting == 2);
  war_wait (board);
  war_keys (board, "alt+w");
  g_assert_cmpint (board->n_waiting, ==, 4);
  driver_reset ();
}

static void
test_over_the_sea (void)
{
  HfConquestBoard *board = start (SEEN, "s0@0203 b0@0605 s0@0605", "person,recruit");

  select_hex (board, "0605");
  war_await (board, "Room for 1 × soldier");
  war_point (board, "0707");
  war_await (board, "Click to land there with all aboard");
  war_send (board, war_hex (board, "0707"), GDK_BUTTON_PRIMARY);
  g_assert_nonnull (war_unit (board, "0707"));

  select_hex (board, "0203");
  war_point (board, "0307");
  war_await (board, "A transport fetches it");
  driver_screenshot ("conquest-crossing");
  war_send (board, war_hex (board, "0307"), GDK_BUTTON_PRIMARY);
  end_turns (board, 5);
  g_assert_nonnull (war_unit (board, "0307"));
  driver_reset ();
}

static void
test_ferry_route (void)
{
  HfConquestBoard *board = start (SEEN, "b0@0505 s0@0504 s0@0604", "person,recruit");

  select_hex (board, "0505");
  driver_click (war_window (board), "orders_button");
  driver_click (war_window (board), "Ferry Route To…");
  war_send (board, war_hex (board, "0907"), GDK_BUTTON_PRIMARY);
  g_assert_cmpint (board->n_waiting, ==, 0);
  end_turns (board, 8);
  g_assert_nonnull (war_unit (board, "0907"));
  g_assert_cmpint (war_unit (board, "0505")->order.kind, ==, ORDER_FERRY);
  g_assert_cmpint (war_unit (board, "0505")->cargo, ==, UNIT_NONE);
  driver_reset ();
}

static void
test_building (void)
{
  HfConquestBoard *board = start (SEEN BUILDING, "c0@0204", "person,recruit");
  GtkWidget *chooser = NULL;

  war_await (board, "What should City 1 build?");
  driver_settle ();
  chooser = driver_find_type (war_window (board), HF_TYPE_BUILD_CHOOSER);
  driver_check_names (chooser);
  g_assert_cmpfloat (
      driver_screen_point (GTK_WIDGET (board->map), driver_hex_point (board->map, board->focus)).x +
          HEX_RADIUS,
      <, driver_screen_point (chooser, (Point){ 0, 0 }).x);
  driver_keys ("2");
  war_keys (board, "p");
  g_assert_true (war_unit (board, "0204")->product == PLANE && war_unit (board, "0204")->asks);

  select_hex (board, "0204");
  driver_keys ("b");
  war_await (board, "Add to Queue");
  driver_keys ("3");
  war_keys (board, "s");
  war_keys (board, "b");
  war_await (board, "Next: soldier · boat, and then asks");
  driver_keys ("Escape");
  DRIVER_WAIT (!gtk_widget_get_visible (chooser));
  war_send (board, war_hex (board, "0503"), GDK_BUTTON_SECONDARY);
  war_await (board, "New units: Going to 0503");
  end_turns (board, 2);
  g_assert_cmpint (war_unit (board, "0503")->type, ==, PLANE);
  g_assert_cmpint (board->n_waiting, ==, 0);
  driver_reset ();
}

static void
test_attack (void)
{
  HfConquestBoard *board =
      start (SEEN "100 c s capture", "s0@0202 s0@0203 c1@0703", "person,recruit");

  war_point (board, "0703");
  driver_hold ("ctrl", TRUE);
  war_await (board, "Click to go and attack");
  driver_hold ("ctrl", FALSE);
  war_await (board, "Ctrl+click to attack");
  driver_keys ("shift+n");
  war_point (board, "0603");
  war_point (board, "0703");
  war_await (board, "Click to go and attack");
  war_send (board, war_hex (board, "0703"), GDK_BUTTON_PRIMARY);
  end_turns (board, 3);
  g_assert_nonnull (war_unit (board, "0703"));
  driver_reset ();
}

static void
test_questions (void)
{
  HfConquestBoard *board =
      start (SEEN "10 f s storage 50 f s stockpile -1 f s out-length 1 f s in-length",
             "s0@0202 s0@0302 s2@1003", "person,recruit,recruit");

  select_hex (board, "0202");
  driver_keys ("shift+r");
  answer (board, "Old <Guard>", NULL);
  war_await (board, "Old <Guard> (soldier)");

  driver_keys ("F3");
  driver_click (war_window (board), "Rename…");
  answer (board, "Azure", NULL);
  war_await (board, "Azure side");

  driver_click (war_window (board), "orders_button");
  driver_click (war_window (board), "This Unit");
  driver_click (war_window (board), "Hand Over Supplies…");
  answer (board, NULL, "Hand Over");
  g_assert_cmpint (war_unit (board, "0302")->supplies[0], ==, 8);

  driver_keys ("shift+s");
  answer (board, "7", NULL);
  g_assert_cmpint (war_unit (board, "0202")->order.turns, ==, 7);

  select_hex (board, "0302");
  gtk_widget_activate_action (GTK_WIDGET (board->map), "table.give", NULL);
  answer (board, NULL, "Give");
  g_assert_cmpint (side_state_seen_unit (board->known->side_state, war_hex (board, "0302"))->side,
                   ==, 1);
  war_await (board, "gives");
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/empire/a-box-selects-a-group-that-is-ordered-undone-and-woken-as-one",
                   test_box_and_group);
  g_test_add_func ("/empire/one-click-lands-or-fetches", test_over_the_sea);
  g_test_add_func ("/empire/a-ferry-loads-lands-and-comes-back", test_ferry_route);
  g_test_add_func ("/empire/keys-build-one-or-a-queue-for-a-rally-point", test_building);
  g_test_add_func ("/empire/a-party-attacks-until-the-town-falls", test_attack);
  g_test_add_func ("/empire/names-supplies-sentry-and-gifts-are-asked-for", test_questions);
  return driver_run ();
}
