/* The tools and forms for the rules of format 2, with real clicks. */
#include "designer.h"

static void
shape_ground (GtkWindow *editor)
{
  HfMapView *map = designer_map (editor);

  driver_keys ("h");
  designer_drag_hexsides (editor, "0301/0401 0301/0402 0302/0402 0302/0403 0303/0403");
  designer_await_xml (
      editor, "<edge type=\"river\">0301/0401 0301/0402 0302/0402 0302/0403 0303/0403</edge>");
  designer_click_hexside (editor, "0303/0403", GDK_BUTTON_SECONDARY);
  designer_await_xml (editor, "0302/0403</edge>");
  driver_click (editor, "Wall");
  designer_click_hexside (editor, "0705/0706", GDK_BUTTON_PRIMARY);
  designer_await_xml (editor, "<edge type=\"wall\">0705/0706</edge>");

  driver_keys ("r");
  driver_click (editor, "Railway");
  driver_drag_hexes (map, "0202 0302 0402");
  designer_await_xml (editor, "<road look=\"railway\" bridges=\"yes\">0202 0302 0402</road>");

  driver_keys ("l");
  driver_click (editor, "Level 2");
  driver_click_hex (map, "0902");
  designer_await_xml (editor, "<row>0 0 0 0 0 0 0 0 2 0</row>");
  driver_keys ("s");
  driver_click_hex (map, "0901");
  driver_hover_at (GTK_WIDGET (map), driver_hex_point (map, 28));
  DRIVER_WAIT (driver_shows (editor, "0902 is at level 2, above the line."));
}

static void
muster (GtkWindow *editor)
{
  driver_keys ("u");
  driver_click (editor, "Kinds of Unit");
  driver_click (editor, "Earlier ages");
  driver_click (editor, "Leader");
  driver_click_hex (designer_map (editor), "0203");
  designer_type (editor, "Against Foot", "9");
  driver_click (editor, "Movement, Range and Orders");
  designer_type (editor, "Allowance", "2");
  designer_await_xml (editor, "<step factors=\"3 9\"/>");

  driver_keys ("g");
  driver_click (editor, "Add Formation");
  driver_click_hex (designer_map (editor), "0203");
  designer_await_xml (editor, "move=\"2\" range=\"1\" formation=\"formation-1\"");
}

static void
script (GtkWindow *editor)
{
  driver_keys ("v");
  driver_click (editor, "Add Event");
  designer_choose (editor, "When", "A side enters an area");
  driver_click (editor, "Paint a New Area");
  driver_click_hex (designer_map (editor), "0302");
  designer_await_xml (editor, "<area id=\"event-1\" kind=\"trigger\">0302</area>");

  driver_keys ("v");
  driver_click (editor, "Add Effect");
  driver_click (editor, "Cut a Road or Bridge");
  driver_keys ("b");
  driver_click (editor, "The event “event-1” does not say where it cuts a road.");
  DRIVER_WAIT (driver_shows (editor, "Between"));
  designer_click_hexside (editor, "0302/0402", GDK_BUTTON_PRIMARY);
  designer_await_xml (editor, "<cut road=\"cut-road\" between=");
}

static void
test_from_nothing (void)
{
  GtkWindow *editor = designer_open (NULL);

  shape_ground (editor);
  muster (editor);
  script (editor);
  while (hf_document_is_modified (designer_document (editor)))
    hf_document_undo (designer_document (editor));
  driver_reset ();
}

static void
test_every_page (void)
{
  GtkWindow *editor = designer_open ("hastings");

  designer_check_pages (editor);
  driver_reset ();
}

/* The defender scores there, so a game can end below 0. */
static void
test_negative_scores (void)
{
  GtkWindow *editor = designer_open ("arnhem");

  driver_keys ("o");
  designer_type (editor, "Points to Win", "-1");
  designer_await_xml (editor, "target=\"-1\"");
  driver_keys ("t");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (editor, "games")), 10);
  driver_click (editor, "Test Balance");
  DRIVER_WAIT (driver_shows (editor, "British wins"));
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/a-river-a-ridge-a-formation-and-an-event-from-nothing",
                   test_from_nothing);
  g_test_add_func ("/editor/every-page-fits-with-classes-formations-and-events", test_every_page);
  g_test_add_func ("/editor/balance-runs-with-a-negative-target", test_negative_scores);
  return driver_run ();
}
