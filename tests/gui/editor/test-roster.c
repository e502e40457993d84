/* The order of battle, templates, names of areas and the balance lab's tables, with real clicks. */
#include "app/window.h"
#include "designer.h"
#include "gui/x-server.h"
#include "systems/cards/ui/editor/roster-row.h"
#include "systems/cards/ui/editor/roster-table.h"
#include "widgets/game/game-page.h"

/* The cell of a row from the top, or its check button for a @column of -2. */
static GtkWidget *
cell_at (GtkWindow *editor, int line, int column)
{
  GtkWidget *widget = gtk_widget_get_first_child (driver_find (editor, "lines"));

  while (line-- > 0)
    widget = gtk_widget_get_next_sibling (widget);
  if (column == -2)
    return gtk_widget_get_first_child (widget);

  GtkWidget *halves = gtk_widget_get_last_child (widget);

  widget = gtk_widget_get_first_child (gtk_widget_get_first_child (halves));
  while (column-- > 0)
    widget = gtk_widget_get_next_sibling (widget) != NULL
                 ? gtk_widget_get_next_sibling (widget)
                 : gtk_widget_get_first_child (gtk_widget_get_last_child (halves));
  return widget;
}

static void
type_in (GtkWindow *editor, int line, RosterColumn column, const char *text)
{
  driver_click_widget (cell_at (editor, line, (int) column));
  DRIVER_WAIT (gtk_editable_get_selection_bounds (
      GTK_EDITABLE (cell_at (editor, line, (int) column)), NULL, NULL));
  driver_type (text);
  driver_keys ("Return");
}

static void
choose_in (GtkWindow *editor, int line, RosterColumn column, const char *choice)
{
  driver_click_widget (cell_at (editor, line, (int) column));
  DRIVER_WAIT (driver_find_type (editor, GTK_TYPE_POPOVER) != NULL);
  driver_click (driver_find_type (editor, GTK_TYPE_POPOVER), choice);
  DRIVER_WAIT (driver_find_type (editor, GTK_TYPE_POPOVER) == NULL);
}

static void
muster (GtkWindow *editor)
{
  driver_keys ("a");
  driver_click (editor, "Add an Area Where Reserves Enter");
  designer_type (editor, "Name", "North Road");
  designer_await_xml (editor, "<area id=\"north-road\" name=\"North Road\"");
  driver_keys ("Escape d");
  DRIVER_WAIT (driver_shows (editor, "0 units"));
  driver_click_widget (driver_find_type (driver_find (editor, "count"), GTK_TYPE_TEXT));
  driver_keys ("ctrl+a 4");
  driver_click (editor, "Add to Reserve");
  DRIVER_WAIT (driver_shows (editor, "4 units · 4 checked"));
  type_in (editor, 0, ROSTER_NAME, "Rifles");
  type_in (editor, 1, ROSTER_FACTORS, "8 9");
  choose_in (editor, 0, ROSTER_FORMATION, "New Formation");
  designer_await_xml (editor, "leader=\"rifles-1\"");
  g_assert_true (driver_shows (cell_at (editor, 3, ROSTER_START), "North Road"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (cell_at (editor, 3, ROSTER_FACTORS))), ==,
                   "8·9 / 6·7");
}

static void
test_table (void)
{
  GtkWindow *editor = designer_open (NULL);

  muster (editor);
  driver_click (editor, "Check All Units");
  type_in (editor, 2, ROSTER_TURN, "3");
  designer_await_xml (editor, "turn=\"3\"");
  driver_click (editor, "Turn");
  driver_click (editor, "▴Turn");
  DRIVER_WAIT (g_str_equal (gtk_editable_get_text (GTK_EDITABLE (cell_at (editor, 0, ROSTER_NAME))),
                            "Rifles 3"));
  driver_click_widget (cell_at (editor, 1, -2));
  driver_keys ("Down Down shift+space");
  DRIVER_WAIT (driver_shows (editor, "4 units · 3 checked"));
  driver_click_widget (cell_at (editor, 1, -2));
  DRIVER_WAIT (driver_shows (editor, "4 units · 2 checked"));
  driver_click (editor, "Check All Units");
  driver_click_widget (cell_at (editor, 1, -2));
  x_server_send ("keydown shift");
  driver_click_widget (cell_at (editor, 3, -2));
  x_server_send ("keyup shift");
  DRIVER_WAIT (driver_shows (editor, "4 units · 3 checked"));
  driver_click (editor, "Duplicate");
  DRIVER_WAIT (driver_shows (editor, "7 units · 3 checked"));
  driver_screenshot ("roster");
  driver_click (editor, "Delete");
  DRIVER_WAIT (driver_shows (editor, "4 units"));

  driver_click_widget (cell_at (editor, 0, ROSTER_NAME));
  driver_click (editor, "Save as Template");
  DRIVER_WAIT (driver_shows (editor, "My templates"));
  driver_keys ("Escape u");
  driver_click_hex (designer_map (editor), "0303");
  designer_await_xml (editor, "at=\"0303\"");
  g_assert_cmpint (
      card_scenario_unit (scenario_cards (designer_scenario (editor)), 4)->steps[0].against[1], ==,
      9);
  driver_screenshot ("unit-form");
  driver_click (editor, "Delete Template");
  designer_answer ("stay as they are", "Delete");
  DRIVER_WAIT (driver_find (editor, "Delete Template") == NULL);
  while (hf_document_is_modified (designer_document (editor)))
    hf_document_undo (designer_document (editor));
  driver_reset ();
}

static gboolean
is_within (GtkWidget *cell, GtkWidget *table)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (cell, table, &bounds) && bounds.size.width > 0 &&
         bounds.origin.x + bounds.size.width <= (float) gtk_widget_get_width (table);
}

static void
test_narrow (void)
{
  GtkWindow *editor = designer_open ("arnhem");

  driver_keys ("d");
  DRIVER_WAIT (driver_shows (editor, "28 units"));

  GtkWidget *table = driver_find_type (editor, HF_TYPE_ROSTER_TABLE);

  gtk_widget_set_margin_end (table, MAX (gtk_widget_get_width (table) - 640, 0));
  DRIVER_WAIT (gtk_widget_get_width (table) <= 640 &&
               is_within (cell_at (editor, 0, ROSTER_TURN), table));
  g_assert_cmpint (gtk_widget_get_width (cell_at (editor, 0, ROSTER_NAME)), >, 250);
  driver_reset ();
}

static void
test_balance (void)
{
  GtkWindow *editor = designer_open ("arnhem");

  driver_keys ("d");
  DRIVER_WAIT (driver_shows (editor, "Factors"));
  driver_screenshot ("roster-arnhem");
  driver_keys ("t");
  DRIVER_WAIT (driver_find (editor, "games") != NULL);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "games")), 5);
  driver_click (editor, "Test Balance");
  DRIVER_WAIT (driver_shows (editor, "Held at the End"));
  g_assert_true (driver_shows (editor, "Games Won"));
  g_assert_true (
      driver_shows (driver_find (editor, "tables"),
                    card_scenario_unit (scenario_cards (designer_scenario (editor)), 0)->name));
  driver_screenshot ("balance");
  driver_click_widget (driver_find (editor, "Hits"));
  driver_screenshot ("balance-tables");
  driver_reset ();
}

static void
test_area_in_rules (void)
{
  GtkWindow *editor = designer_open ("mortain");

  driver_keys ("a");
  designer_type (editor, "Name", "Bocage <West>");
  designer_await_xml (editor, "name=\"Bocage &lt;West");
  driver_click (editor, "Play");
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) != NULL);

  GtkWindow *game = driver_window (HF_TYPE_WINDOW);

  driver_enter (game);
  driver_click (game, "start_button");
  DRIVER_WAIT (driver_find_type (game, HF_TYPE_GAME_PAGE) != NULL);
  driver_keys ("F1");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL &&
               driver_shows (driver_window (ADW_TYPE_WINDOW), "Bocage <West> ("));
  while (hf_document_is_modified (designer_document (editor)))
    hf_document_undo (designer_document (editor));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/order-of-battle-edits-sorts-and-saves-a-template", test_table);
  g_test_add_func ("/editor/order-of-battle-fits-a-narrow-window", test_narrow);
  g_test_add_func ("/editor/balance-reports-objectives-units-and-endings", test_balance);
  g_test_add_func ("/editor/the-rules-window-names-an-area", test_area_in_rules);
  return driver_run ();
}
