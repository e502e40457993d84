/* The turn's report, the overview, and the other ways of looking at a conquest game. */
#include "conquest/lab.h"
#include "gui/war-table.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/overview.h"
#include "systems/conquest/ui/turn-report.h"
#include "widgets/settings.h"
#include "widgets/widget-tree.h"

#define SURE_HITS "100 s s hit 1 s s damage 2 s hp 100 c s capture 5 c territory "

static Scenario *
make (const char *words, const char *units)
{
  g_autoptr (Period) period = lab_period (words);

  return lab_scenario (period, units);
}

static void
name_unit (Scenario *scenario, const char *hex, const char *name)
{
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    if (world_unit (scenario_world (scenario), i)->hex == grid_parse (&scenario->grid, hex))
      {
        world_unit (scenario_world (scenario), i)->name = g_strdup (name);
        return;
      }
}

/* The labels that show under @root, from the top down. */
static char *
read_out (gpointer root)
{
  GString *text = g_string_new (NULL);

  for (GtkWidget *widget = root; widget != NULL;
       widget = widget_tree_next (root, widget, gtk_widget_get_mapped (widget)))
    if (GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget))
      g_string_append_printf (text, "%s|", gtk_label_get_text (GTK_LABEL (widget)));
  return g_string_free (text, FALSE);
}

static gboolean
reads (gpointer root, const char *pattern)
{
  g_autofree char *text = read_out (root);

  return g_pattern_match_simple (pattern, text);
}

static void
await_reading (gpointer root, const char *pattern)
{
  driver_settle ();

  g_autofree char *text = read_out (root);

  g_test_message ("%s", text);
  DRIVER_WAIT (reads (root, pattern));
}

static GtkWidget *
report_of_turn (const HfConquestBoard *board)
{
  return driver_find_type (war_window (board), HF_TYPE_TURN_REPORT);
}

static gboolean
is_centred_on (const HfConquestBoard *board, const char *hex)
{
  return ABS (driver_hex_point (board->map, war_hex (board, hex)).x -
              gtk_widget_get_width (GTK_WIDGET (board->map)) / 2.0) < 2;
}

static void
take_seat (const HfConquestBoard *board)
{
  driver_keys ("e");
  driver_click (war_window (board), "Show My Map");
  DRIVER_WAIT (hf_session_get_curtain (board->session) == SIDE_NONE);
  war_wait (board);
}

static void
attack (HfConquestBoard *board, const char *from, const char *to)
{
  conquest_board_visit (board,
                        side_state_top (board->known->side_state, war_hex (board, from))->id);
  war_send (board, war_hex (board, to), GDK_BUTTON_PRIMARY);
}

static void
test_report (void)
{
  Scenario *scenario = make (SURE_HITS "1 p c make true c maker",
                             "s0@0203 c0@0603 s0@0903/1 c0@1303 s1@0703 s1@1003 p1@0502");

  name_unit (scenario, "0603", "Ayr & <b>");

  HfConquestBoard *board = war_start (scenario, "person,person", 0);
  GtkWindow *window = war_window (board);

  war_wait (board);
  g_assert_null (report_of_turn (board));
  take_seat (board);
  attack (board, "1003", "0903");
  attack (board, "0703", "0603");
  attack (board, "0502", "0303");
  take_seat (board);

  GtkWidget *report = report_of_turn (board);

  await_reading (report,
                 "Report for Turn 2|Towns Lost|The Red side captures Ayr & <b> (city)*"
                 "|Units Lost|Red soldier destroys Soldier 2 · hit back for 1 · near Ayr & <b>"
                 "|New Enemies|Red plane*|Idle Towns|City 2 · Building nothing*");
  await_reading (
      driver_find (window, "log"),
      "*Turn 1|Red soldier destroys Blue soldier · hit back for 1|The Red side captures*");
  g_assert_true (gtk_window_get_focus (window) == GTK_WIDGET (board->map));
  driver_check_names (window);
  driver_screenshot ("conquest-report");

  /* It makes way for the selected unit. */
  hf_map_view_look_at (board->map, board->focus, 2);

  Point unit = driver_hex_point (board->map, board->focus);

  g_assert_cmpint (gtk_widget_get_halign (report), ==, GTK_ALIGN_START);
  hf_map_view_pan_by (board->map, (Point){ unit.x - 100, unit.y - 100 });
  DRIVER_WAIT (driver_screen_point (report, (Point){ 0, 0 }).x >
               driver_screen_point (GTK_WIDGET (board->map), (Point){ 200, 0 }).x);

  war_keys (board, "s");
  g_assert_null (report_of_turn (board));
  driver_click (window, "Plane");
  DRIVER_WAIT (board->n_waiting == 0);
  war_wait (board);
  driver_keys ("F4");
  DRIVER_WAIT (report_of_turn (board) != NULL);
  driver_click (report, "Red soldier destroys Soldier 2 · hit back for 1 · near Ayr & <b>");
  DRIVER_WAIT (is_centred_on (board, "0903"));
  driver_reset ();
}

static void
test_report_outlasts_the_build_list (void)
{
  Scenario *scenario =
      make (SURE_HITS "9 p c make true c maker", "c0@0603 s0@0903/1 s0@1303 s1@1003");
  HfConquestBoard *board = war_start (scenario, "person,person", 0);

  war_await (board, "What should");
  driver_keys ("Escape");
  DRIVER_WAIT (!driver_shows (war_window (board), "What should"));
  take_seat (board);
  attack (board, "1003", "0903");
  take_seat (board);
  war_await (board, "What should");
  g_assert_false (driver_shows (war_window (board), "then 9 each"));
  war_keys (board, "p");
  g_assert_nonnull (report_of_turn (board));
  await_reading (report_of_turn (board), "Report for Turn 2|Units Lost|*");
  war_keys (board, "s");
  g_assert_null (report_of_turn (board));
  driver_reset ();
}

static void
test_rules_name_the_goal (void)
{
  Scenario *scenario = make (SURE_HITS, "s0@0203 c1@0303");
  Condition hold = { .kind = CONDITION_HOLD,
                     .wins = TRUE,
                     .side = 0,
                     .last_turn = 20,
                     .hex = grid_parse (&scenario->grid, "0303"),
                     .type = TYPE_NONE };

  name_unit (scenario, "0303", "Ayr");
  g_array_append_val (scenario_world (scenario)->conditions, hold);

  HfConquestBoard *board = war_start (scenario, "person,recruit", 0);

  war_wait (board);
  driver_keys ("F1");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL);
  await_reading (driver_window (ADW_TYPE_WINDOW), "*|Blue|1–20|Wins by holding Ayr|*");
  gtk_window_close (driver_window (ADW_TYPE_WINDOW));
  driver_enter (war_window (board));
  attack (board, "0203", "0303");
  driver_keys ("e");
  war_await (board, "A condition of victory has been met.\nWins by holding Ayr");
  driver_reset ();
}

static void
test_fights (void)
{
  HfConquestBoard *board = war_start (
      make (
          "\"x\" \"spearmen\" \"\" utype 3 x speed 0 land x moves 100 [ s b ] x hit 1 [ s b ] x damage 3 s hp "
          "\"routs\" s destroy-message",
          "x0@0203 s1@0303"),
      "person,recruit", 0);
  GtkWindow *window = war_window (board);
  Counter counter;

  attack (board, "0203", "0303");
  attack (board, "0203", "0303");
  await_reading (driver_find (window, "log"), "Turn 1|Blue spearmen hit Red soldier for 2|");
  g_assert_true (conquest_drawing_top (board, war_hex (board, "0303"), &counter));
  g_assert_cmpint (conquest_face (&counter)->health, ==, 33);
  driver_hover_at (GTK_WIDGET (board->map), driver_hex_point (board->map, war_hex (board, "0203")));
  driver_hover_at (GTK_WIDGET (board->map), driver_hex_point (board->map, war_hex (board, "0303")));
  await_reading (window, "*100% to hit, which destroys it*At most 1 of 3 hit points*");
  attack (board, "0203", "0303");
  await_reading (driver_find (window, "log"), "Turn 1|A unit of Blue spearmen routs Red soldier|");
  driver_reset ();
}

static GtkWindow *
open_overview (const HfConquestBoard *board)
{
  driver_click (war_window (board), "Overview");
  DRIVER_WAIT (driver_window (HF_TYPE_OVERVIEW) != NULL);
  driver_enter (driver_window (HF_TYPE_OVERVIEW));
  return driver_window (HF_TYPE_OVERVIEW);
}

static void
test_overview (void)
{
  Scenario *scenario = make (SURE_HITS, "s0@0203 s0@0403/1 p0@0802 c0@0603 c1@0303");
  Condition conditions[] = {
    { .wins = TRUE,
      .kind = CONDITION_HOLD,
      .last_turn = 20,
      .hex = grid_parse (&scenario->grid, "0303"),
      .type = TYPE_NONE,
      .first_turn = 9 },
    { .wins = TRUE,
      .kind = CONDITION_UNITS,
      .first_turn = 1,
      .last_turn = 20,
      .hex = HEX_NONE,
      .type = TYPE_NONE,
      .amounts[PLANE] = 4 },
  };

  name_unit (scenario, "0303", "Ayr");
  g_array_append_vals (scenario_world (scenario)->conditions, conditions,
                       G_N_ELEMENTS (conditions));

  HfConquestBoard *board = war_start (scenario, "person,recruit", 0);

  attack (board, "0203", "0303");

  GtkWindow *overview = open_overview (board);

  await_reading (overview, "*3 of 3*Ayr (city)*");
  driver_click (overview, "Totals");
  await_reading (overview, "*Soldier|2|–|–|–|–|–|*City|2|–|–|–|–|1|*");
  driver_click (overview, "Victory");
  await_reading (
      overview,
      "*Blue|10|3|3|Red · as far as known*Wins by holding Ayr|Held by: Blue · From turn 9*plane: 1 of 4*");
  driver_screenshot ("conquest-victory");

  driver_click (overview, "Units");
  await_reading (overview, "*Plane 1*Soldier 1*Soldier 2*");
  driver_check_names (overview);
  driver_click (overview, "Hit points");
  await_reading (overview, "*Soldier 2*Plane 1*");
  driver_click (overview, "search");
  driver_type ("sol");
  await_reading (overview, "*2 of 3*");
  driver_click (overview, "plight");
  driver_click (overview, "Damaged");
  await_reading (overview, "*1 of 3*");
  g_assert_false (driver_shows (overview, "Soldier 1"));
  driver_click (overview, "Soldier 2");
  DRIVER_WAIT (board->focus == war_hex (board, "0403"));
  g_assert_null (driver_window (HF_TYPE_OVERVIEW));
  driver_reset ();
}

static void
test_sighting_and_ruler (void)
{
  HfConquestBoard *board = war_start (make ("", "s0@0203 k0@0903 s1@1003"), "person,recruit", 0);
  GtkWindow *window = war_window (board);
  UnitId soldier = board->selected;

  driver_keys ("d");
  driver_hover_at (GTK_WIDGET (board->map), driver_hex_point (board->map, war_hex (board, "0503")));
  await_reading (window, "*3 hexes · Click to measure*");
  war_click (board, war_hex (board, "0403"), GDK_BUTTON_PRIMARY);
  await_reading (window, "*0 hexes · Click to measure*");
  driver_keys ("Escape");
  DRIVER_WAIT (!driver_shows (window, "Click to measure"));
  g_assert_cmpint (board->selected, ==, soldier);
  g_assert_cmpint (conquest_board_unit (board)->hex, ==, war_hex (board, "0203"));

  driver_keys ("z shift+g");
  DRIVER_WAIT (is_centred_on (board, "1003"));
  DRIVER_WAIT (g_settings_get_boolean (settings_get (), "show-goals"));
  driver_reset ();
}

static void
test_onlooker (void)
{
  g_settings_set_enum (settings_get (), "pause-at", PAUSE_AT_TURN);

  HfConquestBoard *board =
      war_start (make ("100 s s hit 1 s s damage 99 s hp", "k0@0203 s1@1203 s2@1303 p2@1603"),
                 "recruit,recruit,recruit", 0);
  GtkWindow *window = war_window (board);
  Counter counter;

  DRIVER_WAIT (hf_session_is_paused (board->session));
  g_assert_false (conquest_drawing_top (board, war_hex (board, "1203"), &counter));
  driver_click (window, "viewer");
  driver_click (window, "Everything");
  DRIVER_WAIT (view_side (board->view) == SIDE_NONE);
  g_assert_true (conquest_drawing_top (board, war_hex (board, "1203"), &counter));

  driver_click (window, "look_button");
  driver_click (window, "Follow the Fighting When Watching");
  driver_click (window, "play_button");
  DRIVER_WAIT (is_centred_on (board, "1203") || is_centred_on (board, "1303"));

  GtkWindow *overview = open_overview (board);

  driver_click (overview, "Units");
  await_reading (overview, "*3 of 3*");
  driver_keys ("Escape");
  driver_enter (window);
  driver_click (window, "take_over");
  driver_click (window, "Blue side");
  DRIVER_WAIT (view_side (board->view) == 0);
  g_assert_false (conquest_drawing_top (board, war_hex (board, "1203"), &counter));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/reports/losses-come-first-and-the-first-order-closes-it", test_report);
  g_test_add_func ("/reports/it-outlasts-the-build-list", test_report_outlasts_the_build_list);
  g_test_add_func ("/reports/the-rules-and-the-result-name-the-town-to-hold",
                   test_rules_name_the_goal);
  g_test_add_func ("/reports/a-fight-has-one-line-and-its-damage-shows", test_fights);
  g_test_add_func ("/reports/the-overview-counts-sorts-filters-and-selects", test_overview);
  g_test_add_func ("/reports/last-sighting-and-distance", test_sighting_and_ruler);
  g_test_add_func ("/reports/an-onlooker-sees-all-until-seated", test_onlooker);
  return driver_run ();
}
