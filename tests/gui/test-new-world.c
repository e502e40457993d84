/* Setting up conquest games, and the map that they are played on. */
#include "app/new-game-page.h"
#include "app/window.h"
#include "gui/table.h"
#include "host/save.h"
#include "systems/conquest/xconq/xconq.h"
#include "widgets/game/game-page.h"
#include "widgets/minimap.h"

#define PERIOD                                                                                     \
  "Xconq 0 -+---- Ponds\nPeriod 0\n\"Pond Life\" period-name\n"                                    \
  "\"f\" \"frog\" \"hops\" utype \"@\" \"nest\" \"breeds\" utype\n"                                \
  "\".\" \"pond\" \"blue\" ttype \"+\" \"mud\" \"brown\" ttype\n"                                  \
  "1 frog speed 0 t* frog moves 4 frog nest make true nest maker 2 frog nest capacity\n"           \
  "100 t* nest favored 1 nest in-country nest first-unit 1 nest territory frog first-product\nend\n"
#define MAP "Map 8 4 100 1 0\n........\n.++++++.\n.++++++.\n........\n"
#define UNITS "Units 2 1 0\n@ * 1,1 0\n@ * 6,2 1\n"

/* The caller frees the path. */
static char *
write_file (const char *name, const char *text)
{
  char *path = g_build_filename (driver_home (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static GtkWindow *
open_text (const char *name, const char *text)
{
  g_autofree char *path = write_file (name, text);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkWindow *window = table_open_window ();

  hf_application_open (driver_application (), file);
  return window;
}

static void
wait_for_world (GtkWindow *window)
{
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_NEW_GAME_PAGE) != NULL &&
               driver_find (window, "spinner") == NULL);
  driver_settle ();
}

static void
select_item (GtkWindow *window, const char *row, guint item)
{
  adw_combo_row_set_selected (ADW_COMBO_ROW (driver_find (window, row)), item);
}

static void
answer (const char *label)
{
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_enter (driver_window (ADW_TYPE_MESSAGE_DIALOG));
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), label);
}

/* Starts the game, and gives it back as it is saved. */
static Match *
start (GtkWindow *window)
{
  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "started.hexsave", NULL);

  g_file_delete (file, NULL, NULL);
  driver_enter (window);
  driver_click (window, "start_button");
  DRIVER_WAIT (driver_find_type (window, HF_TYPE_GAME_PAGE) != NULL);
  hf_session_save (
      hf_game_page_get_session (HF_GAME_PAGE (driver_find_type (window, HF_TYPE_GAME_PAGE))), file);
  DRIVER_WAIT (g_file_query_exists (file, NULL));

  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (Problems) problems = problems_new ("started");
  Match *match = save_parse (bytes, PACE_BATCH, problems);

  g_assert_nonnull (match);
  return match;
}

static void
check_map_wraps (GtkWindow *window)
{
  HfMapView *map = HF_MAP_VIEW (driver_find_type (window, HF_TYPE_MAP_VIEW));
  GtkWidget *minimap = driver_find_type (window, HF_TYPE_MINIMAP);
  const Grid *grid = &hf_map_view_get_scenario (map)->grid;
  HexId west = grid_hex (grid, (Cell){ 0, 15 });
  HexId east = grid_hex (grid, (Cell){ grid->width - 1, 15 });
  g_autoptr (GArray) visible = g_array_new (FALSE, FALSE, sizeof (HexId));
  int found = 0;

  hf_map_view_look_at (map, west, 0.45);
  driver_settle ();
  g_assert_cmpfloat_with_epsilon (driver_hex_point (map, west).x - driver_hex_point (map, east).x,
                                  HEX_SPACING * 0.45, 1);
  g_assert_cmpint (hf_map_view_pick (map, GTK_WIDGET (map), driver_hex_point (map, east)).hex, ==,
                   east);
  hf_map_view_list_visible (map, visible);
  for (guint i = 0; i < visible->len; i++)
    found += g_array_index (visible, HexId, i) == west || g_array_index (visible, HexId, i) == east;
  g_assert_cmpint (found, ==, 2);
  g_assert_cmpint (visible->len, <, grid_size (grid) / 2);

  driver_click_widget (minimap);
  Cell middle = hf_map_view_pick (map, GTK_WIDGET (map), driver_middle (GTK_WIDGET (map))).cell;
  g_assert_cmpint (ABS (middle.x - grid->width / 2), <=, 1);
  DRIVER_WAIT (hf_map_view_is_sharp (map));
}

static void
test_defaults (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  wait_for_world (window);
  driver_check_names (window);
  driver_screenshot ("new-world");

  g_autoptr (Match) match = start (window);
  const Scenario *scenario = match_scenario (match);

  g_assert_cmpint (scenario->grid.width, ==, 60);
  g_assert_cmpuint (scenario->sides->len, ==, 2);
  g_assert_true (scenario->variants[VARIANT_FOG]);
  g_assert_true (match_is_person (match, 0));
  g_assert_cmpstr (match_player (match, 1), ==, "recruit");
  g_assert_cmpint (match_clock (match, 0), ==, CLOCK_NONE);
  check_map_wraps (window);
  driver_reset ();
}

static void
test_choices (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  wait_for_world (window);
  select_item (window, "period_row", 2);
  select_item (window, "size_row", 4);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (window, "width")), 10);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (window, "height")), 10);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (window, "sides")), 8);
  DRIVER_WAIT (driver_shows (window, "This World Cannot Be Played"));
  g_assert_false (gtk_widget_is_sensitive (driver_find (window, "start_button")));
  g_assert_null (driver_find (window, "players_group"));

  select_item (window, "clock_row", 2);
  gtk_switch_set_active (GTK_SWITCH (driver_find_type (window, GTK_TYPE_SWITCH)), FALSE);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (window, "sides")), 3);
  select_item (window, "size_row", 2);
  gtk_editable_set_text (GTK_EDITABLE (driver_find (window, "seed")), "77");

  g_autoptr (Match) match = start (window);
  const Scenario *scenario = match_scenario (match);
  g_autoptr (Problems) problems = problems_new ("same");
  g_autoptr (Scenario) same = setup_generate (scenario_world (scenario)->period,
                                              (WorldPlan){ 90, 46, 3, 77, FALSE }, problems);

  g_assert_cmpstr (scenario_world (scenario)->period->name, ==, "The Ancient World");
  g_assert_cmpuint (scenario->sides->len, ==, 3);
  g_assert_cmpmem (scenario->terrain, grid_size (&scenario->grid), same->terrain,
                   grid_size (&same->grid));
  g_assert_false (scenario->variants[VARIANT_FOG]);
  g_assert_cmpint (match_clock (match, 1), ==, 1800);
  driver_reset ();
}

static void
click_choice (GtkWindow *window, GtkWidget *row, const char *keys)
{
  driver_click_widget (row);
  driver_settle ();
  driver_keys (keys);
  wait_for_world (window);
}

static void
test_uneven_world_against_general (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  wait_for_world (window);
  click_choice (window, driver_find (window, "Red side"), "Home Down Down Down Return");
  click_choice (window, driver_find (window, "map_row"), "Home Down Return");
  gtk_editable_set_text (GTK_EDITABLE (driver_find (window, "seed")), "77");

  g_autoptr (Match) match = start (window);
  const Scenario *scenario = match_scenario (match);
  g_autoptr (Problems) problems = problems_new ("same");
  g_autoptr (Scenario) same = setup_generate (scenario_world (scenario)->period,
                                              (WorldPlan){ 60, 30, 2, 77, TRUE }, problems);

  g_assert_cmpmem (scenario->terrain, grid_size (&scenario->grid), same->terrain,
                   grid_size (&same->grid));
  g_assert_cmpstr (match_player (match, 1), ==, "general");
  driver_reset ();
}

static void
test_ready_made (void)
{
  g_autofree char *path = write_file ("ready.per", PERIOD);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (Problems) problems = problems_new (path);
  g_autoptr (Scenario) scenario =
      xconq_import (file, &(ImportOptions){ .plan = WORLD_PLAN_USUAL }, problems);
  GtkWindow *window = hf_application_playtest (driver_application (), scenario, NULL);

  driver_enter (window);
  g_assert_null (driver_find (window, "period_row"));
  g_assert_false (driver_shows (window, "Road movement"));
  select_item (window, "clock_row", 1);
  driver_click (window, "Swap Sides");

  g_autoptr (Match) match = start (window);

  g_assert_cmpint (match_people (match), ==, 1 << 1);
  g_assert_cmpint (match_clock (match, 0), ==, 600);
  driver_reset ();
}

static void
test_period_with_warning (void)
{
  GtkWindow *window = open_text ("ponds.per", PERIOD "stray words\n");

  wait_for_world (window);
  g_assert_true (driver_shows (window, "1 warning"));
  g_assert_true (driver_shows (window, "ponds.per:9: warning"));

  g_autoptr (Match) match = start (window);

  g_assert_cmpstr (scenario_world (match_scenario (match))->period->name, ==, "Pond Life");
  driver_reset ();
}

static void
test_folder_is_asked_for (void)
{
  /* Newer choosers would complete the folder's name with that of its only file. */
  g_free (write_file ("library/near.per", PERIOD));

  g_autofree char *period = write_file ("library/far.per", PERIOD);
  g_autofree char *folder = g_path_get_dirname (period);
  GtkWindow *window = open_text ("lonely.scn", "Xconq 1 --+--+ Lonely <Pond>\nfar.per\n" MAP UNITS);

  answer ("Choose Folder…");
  driver_choose_file (folder);
  wait_for_world (window);
  g_assert_true (driver_shows (window, "Lonely <Pond>"));
  g_assert_null (driver_find (window, "size_row"));

  g_autoptr (Match) match = start (window);

  g_assert_cmpint (match_scenario (match)->grid.width, ==, 8);
  g_assert_cmpstr (scenario_world (match_scenario (match))->period->name, ==, "Pond Life");
  driver_reset ();
}

static void
test_period_and_map_are_supplied (void)
{
  g_autofree char *period = write_file ("other.per", PERIOD);
  g_autofree char *map = write_file ("pond.map", "Xconq 0 --+---\n" MAP);
  GtkWindow *window = open_text ("nests.scn", "Xconq 1 -----+ Nests\nlost.per\n" UNITS);

  answer ("Use Another Period…");
  driver_choose_file (period);
  answer ("Choose Map…");
  driver_choose_file (map);
  wait_for_world (window);

  g_autoptr (Match) match = start (window);

  g_assert_cmpint (match_scenario (match)->grid.width, ==, 8);
  g_assert_cmpuint (scenario_world (match_scenario (match))->units->len, ==, 2);
  driver_reset ();
}

static void
test_giving_up (void)
{
  GtkWindow *window = open_text ("broken.scn", "Xconq 1 --+--- Broken\nlost.per\n" MAP);

  answer ("Cancel");
  wait_for_world (window);
  g_assert_true (driver_shows (window, "broken.scn:2: error"));
  g_assert_false (gtk_widget_is_sensitive (driver_find (window, "start_button")));
  select_item (window, "map_row", 0);
  wait_for_world (window);
  g_assert_false (driver_shows (window, "broken.scn:2: error"));
  g_assert_true (gtk_widget_is_sensitive (driver_find (window, "start_button")));
  driver_reset ();
}

static gboolean
shows_world (GtkWindow *window)
{
  return gtk_picture_get_paintable (
             GTK_PICTURE (adw_bin_get_child (ADW_BIN (driver_find (window, "picture"))))) != NULL;
}

static void
test_fog_hides_world (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  wait_for_world (window);
  g_assert_nonnull (driver_find (window, "cover"));
  g_assert_false (shows_world (window));
  driver_click (window, "Show World");
  DRIVER_WAIT (shows_world (window));
  driver_click (window, "Hide World");
  DRIVER_WAIT (!shows_world (window));
  driver_click (window, "Fog of war");
  DRIVER_WAIT (shows_world (window));
  g_assert_null (driver_find (window, "peek_button"));
  driver_reset ();
}

static void
test_more_choices (void)
{
  GtkWindow *window = table_open_window ();
  const WorldStyle style = { .landform = LANDFORM_ISLANDS,
                             .teams = { 0, 1, 1 },
                             .handicaps = { 2 } };

  driver_click (window, "Conquest");
  wait_for_world (window);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (window, "sides")), 3);
  gtk_editable_set_text (GTK_EDITABLE (driver_find (window, "seed")), "77");
  driver_click (window, "More Choices");
  DRIVER_WAIT (driver_find (window, "even_row") != NULL);
  driver_settle ();
  driver_check_names (window);
  click_choice (window, driver_find (window, "landform_row"), "End Return");

  GtkGrid *sides = GTK_GRID (driver_find (window, "side_grid"));

  click_choice (window, gtk_grid_get_child_at (sides, 2, 1), "Home Down Down Return");
  click_choice (window, gtk_grid_get_child_at (sides, 1, 2), "Home Down Return");
  click_choice (window, gtk_grid_get_child_at (sides, 1, 3), "Home Down Return");
  g_assert_null (driver_find (window, "even_row"));

  g_autoptr (Match) match = start (window);
  const Scenario *scenario = match_scenario (match);
  g_autoptr (Problems) problems = problems_new ("same");
  g_autoptr (Scenario) same = setup_generate_styled (
      scenario_world (scenario)->period, (WorldPlan){ 60, 30, 3, 77, FALSE }, &style, problems);
  int towns = 0;

  g_assert_cmpmem (scenario->terrain, grid_size (&scenario->grid), same->terrain,
                   grid_size (&same->grid));
  g_assert_cmpint (scenario_world (scenario)->stances.of[1][2], ==, STANCE_ALLY);
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    towns += world_unit (scenario_world (scenario), i)->side == 0;
  g_assert_cmpint (towns, ==, 3);
  driver_reset ();
}

static void
test_namesake_is_taken (void)
{
  g_free (write_file ("twin_a.per", PERIOD));

  GtkWindow *window =
      open_text ("twin_a.scn", "Xconq 0 --+--+ Twins;\nHop to it.\n.\n" MAP UNITS "stray words\n");

  wait_for_world (window);
  g_assert_true (driver_shows (window, "Hop to it."));
  g_assert_true (driver_shows (window, "Found beside"));
  g_assert_false (gtk_expander_get_expanded (GTK_EXPANDER (driver_find (window, "problems_box"))));
  click_choice (window, driver_find (window, "period_row"), "Home Return");
  g_assert_false (driver_shows (window, "Found beside"));
  click_choice (window, driver_find (window, "period_row"), "End Return");

  g_autoptr (Match) match = start (window);

  g_assert_cmpstr (scenario_world (match_scenario (match))->period->name, ==, "Pond Life");
  driver_reset ();
}

static void
test_namesake_is_offered (void)
{
  g_free (write_file ("twin_b.per", PERIOD));

  GtkWindow *window = open_text ("twin_b.scn", "Xconq 1 --+--+ Twins\nlost.per\n" MAP UNITS);

  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_enter (driver_window (ADW_TYPE_MESSAGE_DIALOG));
  g_assert_true (driver_shows (driver_window (ADW_TYPE_MESSAGE_DIALOG), "Use “twin_b.per”"));
  driver_keys ("alt+u");
  DRIVER_WAIT (driver_shows (window, "Found beside"));

  g_autoptr (Match) match = start (window);

  g_assert_cmpstr (scenario_world (match_scenario (match))->period->name, ==, "Pond Life");
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/new-world/defaults-start-a-game", test_defaults);
  g_test_add_func ("/new-world/choices-reach-the-game", test_choices);
  g_test_add_func ("/new-world/uneven-world-against-general", test_uneven_world_against_general);
  g_test_add_func ("/new-world/ready-made-scenario", test_ready_made);
  g_test_add_func ("/new-world/xconq/period-shows-its-warning", test_period_with_warning);
  g_test_add_func ("/new-world/xconq/folder-is-asked-for", test_folder_is_asked_for);
  g_test_add_func ("/new-world/xconq/period-and-map-are-supplied",
                   test_period_and_map_are_supplied);
  g_test_add_func ("/new-world/xconq/giving-up-shows-the-error", test_giving_up);
  g_test_add_func ("/new-world/fog-hides-the-world", test_fog_hides_world);
  g_test_add_func ("/new-world/more-choices-reach-the-game", test_more_choices);
  g_test_add_func ("/new-world/xconq/period-of-the-same-name-is-taken", test_namesake_is_taken);
  g_test_add_func ("/new-world/xconq/period-of-the-same-name-is-offered", test_namesake_is_offered);
  return driver_run ();
}
