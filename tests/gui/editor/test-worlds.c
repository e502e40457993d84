/* Conquest worlds in the editor's window. */
#include "designer.h"
#include "systems/conquest/rules/report.h"

/* Two islands, and a row that is too long. */
static const char islands[] = "Xconq 0 --+--+ Two Islands\n"
                              "Map 12 7 100 0 0\n"
                              "12_\n"
                              "............\n"
                              ".+++....+++.\n"
                              ".+++....+++.\n"
                              ".+++....+++..\n"
                              "............\n"
                              "12_\n"
                              "Units 2 1 0\n"
                              "@ Ur 2,3 0\n"
                              "@ Kish 9,3 1\n";

static GtkWindow *
import_islands (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "islands.map", NULL);

  g_assert_true (g_file_set_contents (path, islands, -1, NULL));

  GtkWindow *editor = designer_open (NULL);
  driver_keys ("ctrl+o");
  driver_choose_file (path);
  designer_answer ("islands.map:7: warning", "Close");
  driver_enter (editor);
  g_assert_null (hf_document_get_file (designer_document (editor)));
  g_assert_null (driver_find (editor, "Roads (R)"));
  return editor;
}

static void
edit_islands (GtkWindow *editor)
{
  HfMapView *map = designer_map (editor);

  driver_keys ("bracketleft");
  driver_click (editor, "forest");
  driver_drag_hexes (map, "0405 0605");
  designer_await_xml (editor, "<row>....%%%.....</row>");

  driver_keys ("u");
  driver_click (editor, "transport\nTakes an army over the sea");
  driver_click_hex (map, "0503");
  driver_click (editor, "Add Cargo");
  driver_click (editor, "infantry");
  designer_await_xml (editor, "<unit type=\"infantry\" in=");
  driver_enter (editor);
  driver_drag_hexes (map, "0503 0603");
  designer_await_xml (editor, "hex=\"0603\"");

  driver_click (editor, "Neutral");
  driver_click (editor, "town\nBuilds, repairs and supplies");
  driver_click_hex (map, "0505");
  designer_type (editor, "Name", "Lagash");
  designer_await_xml (editor, "<unit type=\"town\" name=\"Lagash\" hex=\"0505\"/>");

  driver_keys ("o");
  driver_click_hex (map, "0505");
  DRIVER_WAIT (driver_shows (editor, "Wins by holding Lagash"));
  designer_type (editor, "Last Turn", "2");
  designer_await_xml (editor, "last=\"2\"");

  driver_keys ("Escape p");
  driver_click (editor, "Words");
  driver_click (editor, "search");
  driver_type ("speed");
  driver_keys ("Return 7 Down 8 Return");
  designer_await_xml (editor, "<set word=\"speed\">7 8 ");
}

static void
play_to_the_end (GtkWindow *editor)
{
  HfSession *session = designer_play_through (editor, "end_button");

  g_assert_cmpint (scenario_world (hf_session_get_scenario (session))->period->speed[0], ==, 7);
  g_assert_cmpuint (scenario_world (hf_session_get_scenario (session))->units->len, ==, 5);

  const GArray *events = hf_session_get_events (session);
  g_assert_cmpint (report_of (&g_array_index (events, Event, events->len - 1))->cause, ==,
                   CAUSE_LAST_TURN);
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) == editor);
}

static void
test_imported_map (void)
{
  GtkWindow *editor = import_islands ();

  edit_islands (editor);
  play_to_the_end (editor);
  driver_enter (editor);
  driver_keys ("ctrl+w");
  designer_answer ("Two Islands", "Discard");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);
}

static void
test_new_world (void)
{
  GtkWindow *editor = designer_open (NULL);

  driver_click (editor, "New Scenario");
  driver_click (editor, "New World to Conquer");
  DRIVER_WAIT (driver_shows (editor, "Not ready to play"));

  g_autofree char *blank = designer_xml (editor);
  driver_enter (editor);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "sides")), MAX_SIDES);
  driver_click (editor, "Generate World");
  DRIVER_WAIT (driver_shows (editor, "Ready to play"));
  g_assert_cmpuint (designer_scenario (editor)->sides->len, ==, MAX_SIDES);

  driver_keys ("p");
  driver_click (editor, "Replace Period");
  driver_click (editor, "The Ancient World");
  designer_answer ("“city” become “capital”", "Replace");
  designer_await_xml (editor, "<unit type=\"capital\"");
  driver_enter (editor);
  designer_check_pages (editor);

  driver_keys ("t");
  DRIVER_WAIT (driver_find (editor, "turns") != NULL);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "turns")), 2);
  driver_click (editor, "Test Balance");
  DRIVER_WAIT (driver_shows (editor, "20 games ran out of turns"));

  driver_keys ("ctrl+z ctrl+z");
  designer_await_xml (editor, blank);
  driver_reset ();
}

static void
test_half_typed (void)
{
  GtkWindow *editor = designer_open (NULL);

  driver_keys ("ctrl+shift+n p");
  driver_click (editor, "Words");
  driver_keys ("Escape 9 ctrl+n");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) != editor);
  g_assert_cmpint (scenario_world (designer_scenario (editor))->period->hit[0][0], ==, 9);
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

static void
test_uneven (void)
{
  GtkWindow *editor = designer_open (NULL);

  driver_click (editor, "New Scenario");
  driver_click (editor, "New World to Conquer");
  DRIVER_WAIT (driver_shows (editor, "Not ready to play"));
  driver_enter (editor);
  driver_click (editor, "Generate World");
  DRIVER_WAIT (driver_shows (editor, "Ready to play"));

  g_autoptr (Scenario) fair = scenario_ref (designer_scenario (editor));

  driver_click (editor, "Uneven");
  driver_click (editor, "Generate World");
  DRIVER_WAIT (designer_scenario (editor) != fair);
  g_assert_cmpint (
      memcmp (fair->terrain, designer_scenario (editor)->terrain, grid_size (&fair->grid)), !=, 0);
  hf_document_undo (designer_document (editor));
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

static void
test_shortcuts (void)
{
  designer_open ("europe-1942");
  driver_keys ("ctrl+question");
  DRIVER_WAIT (driver_window (GTK_TYPE_SHORTCUTS_WINDOW) != NULL);

  GtkWindow *keys = driver_window (GTK_TYPE_SHORTCUTS_WINDOW);

  DRIVER_WAIT (driver_shows (keys, "Period"));
  g_assert_true (driver_shows (keys, "Terrain Brush"));
  g_assert_false (driver_shows (keys, "Hexsides"));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/an-imported-map-is-edited-and-played", test_imported_map);
  g_test_add_func ("/editor/a-new-world-is-generated-changed-and-tested", test_new_world);
  g_test_add_func ("/editor/an-uneven-world-is-another", test_uneven);
  g_test_add_func ("/editor/a-half-typed-value-is-kept-by-new", test_half_typed);
  g_test_add_func ("/editor/the-shortcuts-list-the-tools-of-a-world", test_shortcuts);
  return driver_run ();
}
