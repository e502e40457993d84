#include "app/window.h"
#include "designer.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/rules/card-event.h"
#include "systems/cards/scenario/card-variants.h"
#include "widgets/editor/watch.h"
#include "widgets/game/game-page.h"
#include "widgets/wing.h"

#define AWKWARD_NAME "L'Abbaye & <Co> \"B\" 100%s"

static void
draw_map (GtkWindow *editor)
{
  HfMapView *map = designer_map (editor);

  driver_drag_hexes (map, "0301 0303");
  driver_click (editor, "Town");
  driver_click_hex (map, "0504");
  designer_await_xml (editor, "<row>. . w . . . . . . .</row>\n    <row>. . . . T .");

  driver_click (editor, "Roads (R)");
  driver_press_at (GTK_WIDGET (map), driver_hex_point (map, 34), GDK_BUTTON_PRIMARY);
  driver_hover_at (GTK_WIDGET (map), hf_map_view_to_widget (
                                         map, layout_cell_centre (&designer_scenario (editor)->grid,
                                                                  (Cell){ 4, -1 })));
  driver_release (GDK_BUTTON_PRIMARY);
  designer_await_xml (editor, "<road to=\"north\">0504 0503 0502 0501</road>");

  driver_keys ("n");
  driver_click_hex (map, "0504");
  driver_type ("Brest");
  driver_keys ("Return");
  designer_await_xml (editor, "<place hex=\"0504\" name=\"Brest\"/>");
}

static void
muster (GtkWindow *editor)
{
  driver_keys ("u");
  driver_click (editor, "Blue");
  driver_click_hex (designer_map (editor), "0504");
  designer_type (editor, "Name", AWKWARD_NAME);
  driver_click (editor, "Red");
  driver_click (editor, "Tanks");
  driver_click (editor, "Add to Reserve");

  driver_click (editor, "Tanks 1 needs a set-up or entry area.");
  driver_click (editor, "Entry");
  driver_drag_hexes (designer_map (editor), "0303 0305");
  designer_await_xml (editor, "entry=\"red-entry\"");
  designer_await_xml (editor, ">0303-0305</area>");
}

static void
set_rules (GtkWindow *editor)
{
  driver_keys ("o");
  driver_click_hex (designer_map (editor), "0504");
  designer_type (editor, "Points", "3");
  designer_await_xml (editor, "<objective hex=\"0504\" points=\"3\" owner=\"blue\"/>");

  driver_keys ("s");
  designer_click_field (editor, "Line of Sight");
  driver_click (editor, "Both hexes");
  designer_await_xml (editor, "los=\"both\"");
  driver_click_hex (designer_map (editor), "0203");
  driver_hover_at (GTK_WIDGET (designer_map (editor)),
                   driver_hex_point (designer_map (editor), 23));
  DRIVER_WAIT (driver_shows (editor, "From 0203 to 0403 is 2 hexes."));

  driver_keys ("c");
  designer_type (editor, "Number of Turns", "1");
  designer_await_xml (editor, "<turns count=\"1\"");
}

/* As the defender, who passes every round. */
static void
play_to_the_end (GtkWindow *editor)
{
  HfSession *session = designer_play_through (editor, "pass_button");

  g_assert_cmpint (hf_session_get_scenario (session)->variants[VARIANT_LOS], ==, 2);

  const GArray *events = hf_session_get_events (session);
  g_assert_cmpint (card_event_at (events, events->len - 1)->kind, ==, EVENT_END);
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) == editor);
}

static void
test_from_nothing (void)
{
  g_autofree char *path = g_build_filename (driver_home (), "battle.xml", NULL);
  GtkWindow *editor = designer_open (NULL);

  draw_map (editor);
  muster (editor);
  set_rules (editor);
  DRIVER_WAIT (driver_shows (editor, "Ready to play"));

  g_autofree char *made = designer_xml (editor);
  driver_click (editor, "Save");
  driver_choose_file (path);
  DRIVER_WAIT (!hf_document_is_modified (designer_document (editor)));
  driver_enter (editor);
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);

  editor = designer_open (NULL);
  driver_keys ("ctrl+o");
  driver_choose_file (path);
  designer_await_xml (editor, made);
  driver_enter (editor);
  driver_keys ("u");
  DRIVER_WAIT (driver_shows (editor, AWKWARD_NAME));
  play_to_the_end (editor);
  driver_reset ();
}

static void
drag (GtkWidget *from, Point start, GtkWidget *to, Point end)
{
  driver_press_at (from, start, GDK_BUTTON_PRIMARY);
  driver_hover_at (to, end);
  driver_release (GDK_BUTTON_PRIMARY);
}

static void
test_wings_resize_and_undo (void)
{
  GtkWindow *editor = designer_open ("mortain");
  GtkWidget *map = GTK_WIDGET (designer_map (editor));
  GtkWidget *wing = driver_find (editor, "west");
  GtkWidget *counter = hf_wing_get_button (HF_WING (wing), 0);
  g_autofree char *before = designer_xml (editor);

  drag (counter, driver_middle (counter), map, driver_hex_point (HF_MAP_VIEW (map), 0));
  designer_await_xml (editor, "at=\"1101\"");
  drag (map, driver_hex_point (HF_MAP_VIEW (map), 0), wing, driver_middle (wing));
  designer_await_xml (editor, before);

  driver_keys ("m");
  driver_click_widget (driver_find_type (driver_find (editor, "north"), GTK_TYPE_BUTTON));
  DRIVER_WAIT (driver_shows (editor, "The place name “Hill 314” is lost."));
  driver_click (editor, "Resize Map");
  designer_await_xml (editor, "rows=\"4\"");

  driver_keys ("ctrl+z ctrl+z ctrl+z");
  designer_await_xml (editor, before);
  g_assert_false (hf_document_is_modified (designer_document (editor)));
  driver_reset ();
}

static void
test_focus_leaves_hidden_rows (void)
{
  GtkWindow *editor = designer_open ("mortain");
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (editor));

  driver_keys ("u");
  hf_toolbox_select (toolbox, SUBJECT_UNIT, 0);
  hf_toolbox_set_field (toolbox, field_find ("unit-steps"), 0, 2, "Steps");
  designer_click_field (editor, "Reduced Anti-Armor");

  GtkWidget *text = gtk_window_get_focus (editor);

  g_assert_true (GTK_IS_TEXT (text));
  hf_toolbox_set_field (toolbox, field_find ("unit-steps"), 0, 1, "Steps");
  g_assert_true (HF_IS_MAP_VIEW (gtk_window_get_focus (editor)));
  gtk_widget_grab_focus (text);
  g_assert_true (HF_IS_MAP_VIEW (gtk_window_get_focus (editor)));
  driver_reset ();
}

static void
test_balance (void)
{
  GtkWindow *editor = designer_open ("mortain");

  driver_keys ("t");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "games")), 10000);
  driver_click (editor, "Test Balance");
  driver_click (editor, "Cancel");
  DRIVER_WAIT (driver_find (editor, "Test Balance") != NULL);
  g_assert_false (driver_shows (editor, "German wins"));

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "games")), 10);
  driver_click (editor, "Test Balance");
  DRIVER_WAIT (driver_shows (editor, "German wins"));
  g_assert_true (driver_shows (editor, "units destroyed"));
  driver_check_names (editor);

  /* Closing must not wait for a test, nor be hurt by its end. */
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "games")), 10000);
  driver_click (editor, "Test Balance");
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) == NULL);
}

static void
test_eraser (void)
{
  GtkWindow *editor = designer_open (NULL);
  GtkWidget *eraser = driver_find (editor, "Eraser (E)");

  g_assert_false (gtk_widget_is_sensitive (eraser));
  driver_keys ("r e");
  DRIVER_WAIT (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (eraser)));
  g_assert_true (gtk_widget_is_sensitive (eraser));
  driver_keys ("b");
  DRIVER_WAIT (!gtk_widget_is_sensitive (eraser));
  driver_reset ();
}

static void
test_deleting_asks (void)
{
  GtkWindow *editor = designer_open ("mortain");
  HfDocument *document = designer_document (editor);
  guint types = designer_scenario (editor)->terrain_types->len;

  driver_click (editor, "Delete Terrain Type");
  designer_answer ("of “Town” become", "Cancel");
  g_assert_false (hf_document_is_modified (document));
  driver_enter (editor);
  driver_click (editor, "Delete Terrain Type");
  designer_answer ("Delete This Terrain Type?", "Delete");
  g_assert_cmpuint (designer_scenario (editor)->terrain_types->len, ==, types - 1);
  hf_document_undo (document);
  driver_reset ();
}

static void
test_shifting_asks (void)
{
  GtkWindow *editor = designer_open ("mortain");

  driver_keys ("m");
  DRIVER_WAIT (driver_find (editor, "High Columns") != NULL);

  GtkDropDown *choice = GTK_DROP_DOWN (driver_find_type (editor, GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected (choice, STAGGER_ODD);
  designer_answer ("moves by half a hex", "Cancel");
  g_assert_false (hf_document_is_modified (designer_document (editor)));
  g_assert_cmpuint (gtk_drop_down_get_selected (choice), ==, STAGGER_EVEN);
  gtk_drop_down_set_selected (choice, STAGGER_ODD);
  designer_answer ("Change “High Columns”?", "Change");
  designer_await_xml (editor, "high-columns=\"odd\"");
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

static void
test_every_page (void)
{
  GtkWindow *editor = designer_open ("mortain");
  HfToolbox *toolbox = toolbox_of (GTK_WIDGET (editor));

  hf_toolbox_add (toolbox, SUBJECT_DOMAIN);
  designer_check_pages (editor);
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  /* First, because a blank editor would offer to recover another test's draft. */
  g_test_add_func ("/editor/the-eraser-is-offered-only-where-it-works", test_eraser);
  g_test_add_func ("/editor/a-battle-from-nothing-is-saved-reopened-and-played", test_from_nothing);
  g_test_add_func ("/editor/wings-resize-and-undo", test_wings_resize_and_undo);
  g_test_add_func ("/editor/the-focus-leaves-hidden-rows", test_focus_leaves_hidden_rows);
  g_test_add_func ("/editor/balance-runs-and-cancels", test_balance);
  g_test_add_func ("/editor/deleting-a-type-in-use-asks-first", test_deleting_asks);
  g_test_add_func ("/editor/shifting-the-columns-asks-first", test_shifting_asks);
  g_test_add_func ("/editor/every-page-is-named-and-fits-1024-by-640", test_every_page);
  return driver_run ();
}
