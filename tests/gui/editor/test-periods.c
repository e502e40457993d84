/* Editing a period in the editor's window. */
#include "core/scenario/files.h"
#include "core/scenario/scenario-xml.h"
#include "designer.h"
#include "systems/conquest/render/figure.h"
#include "systems/conquest/scenario/world.h"

static const Period *
period_of (GtkWindow *editor)
{
  return scenario_world (designer_scenario (editor))->period;
}

static GtkWindow *
start_world (void)
{
  g_application_activate (G_APPLICATION (driver_application ()));

  GtkWindow *start = driver_window (GTK_TYPE_WINDOW);
  driver_enter (start);
  driver_click (start, "New Scenario");
  driver_click (start, "New World to Conquer");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) != NULL);

  GtkWindow *editor = driver_window (HF_TYPE_EDITOR_WINDOW);
  driver_enter (editor);
  driver_keys ("p");
  return editor;
}

static void
make_dragon (GtkWindow *editor)
{
  int clone = period_of (editor)->counts[AXIS_UNIT];

  driver_click (editor, "Add Unit Type");
  DRIVER_WAIT (driver_shows (editor, "Nothing can hit or capture this type"));
  driver_screenshot ("period-warning");
  driver_keys ("ctrl+z");
  driver_click (driver_find (editor, "tabs"), "armor");
  driver_click (editor, "Clone Unit Type");
  driver_click (editor, "Silhouette");
  DRIVER_WAIT (driver_find (editor, "Dragon") != NULL);
  driver_screenshot ("period-silhouettes");
  driver_click (editor, "Dragon");
  DRIVER_WAIT (figure_for_type (designer_scenario (editor), clone).figure == FIGURE_DRAGON);

  driver_enter (editor);
  designer_type (editor, "Name", "wyrm");
  driver_click (driver_find (editor, "groups"), "It hits them · town");
  driver_keys ("ctrl+a 7 0 Return");
  DRIVER_WAIT (
      period_of (editor)->hit[period_find_type (period_of (editor), AXIS_UNIT, "town")][clone] ==
      70);
  driver_click_widget (gtk_grid_get_child_at (
      GTK_GRID (gtk_widget_get_parent (driver_find (editor, "Hit points"))), 3, 0));
  driver_keys ("ctrl+a 9 Tab");
  DRIVER_WAIT (period_of (editor)->hp[clone] == 9);
  g_assert_cmpint (period_of (editor)->speed[clone], ==, period_of (editor)->speed[1]);
  driver_screenshot ("period-type");
}

static void
copy_and_paste (GtkWindow *editor)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (editor));

  driver_click (editor, "Words");
  gdk_clipboard_set_text (clipboard, "11%\t12\n13\tmany\n");
  driver_keys ("Escape ctrl+v");
  DRIVER_WAIT (driver_shows (editor, "not “many”"));
  driver_screenshot ("period-words");
  gdk_clipboard_set_text (clipboard, "11%\t12\n13\t14\n");
  driver_click (editor, "Paste Cells");
  DRIVER_WAIT (period_of (editor)->hit[1][1] == 14);
  driver_keys ("shift+Right ctrl+c Down ctrl+v");
  DRIVER_WAIT (period_of (editor)->hit[1][1] == 11 && period_of (editor)->hit[2][1] == 12);
}

static void
take_back (GtkWindow *editor, const char *item, const char *path)
{
  driver_enter (editor);
  driver_keys ("ctrl+z");
  DRIVER_WAIT (period_of (editor)->hit[1][1] == 14);
  driver_click (editor, "Replace Period");
  driver_click (editor, item);
  driver_choose_file (path);
  designer_answer ("are replaced", "Replace");
  DRIVER_WAIT (period_of (editor)->hit[1][1] == 11);
}

static void
test_period (void)
{
  g_autofree char *exported = g_build_filename (driver_home (), "mine.per", NULL);
  g_autoptr (GFile) other = g_file_new_build_filename (driver_home (), "other.xml", NULL);
  GtkWindow *editor = start_world ();

  make_dragon (editor);
  copy_and_paste (editor);

  g_autoptr (GBytes) world = scenario_format (designer_scenario (editor));
  g_assert_true (file_replace (other, world, NULL));
  driver_click (editor, "Export the Period");
  driver_choose_file (exported);
  DRIVER_WAIT (driver_shows (editor, "was exported to “mine.per”"));
  take_back (editor, "From a Scenario…", g_file_peek_path (other));
  take_back (editor, "From a File…", exported);
  designer_await_xml (editor, "for=\"wyrm\">hexfront-dragon");
  driver_enter (editor);
  driver_click (editor, "Types");
  driver_click (editor, "Moves to enter · sea");
  driver_screenshot ("period-ground");
  driver_keys ("ctrl+a 4 ctrl+n");
  DRIVER_WAIT (driver_window (HF_TYPE_EDITOR_WINDOW) != editor);
  g_assert_cmpint (period_of (editor)->moves[0][period_of (editor)->counts[AXIS_UNIT] - 1], ==, 3);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/a-period-is-edited-exported-and-taken-back", test_period);
  return driver_run ();
}
