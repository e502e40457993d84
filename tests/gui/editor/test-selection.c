/* The Select tool and the clipboard, with real clicks and keys. */
#include "designer.h"

static void
hover (GtkWindow *editor, const char *name)
{
  HfMapView *map = designer_map (editor);

  driver_hover_at (GTK_WIDGET (map),
                   driver_hex_point (map, grid_parse (&designer_scenario (editor)->grid, name)));
}

/* Or its draft would be offered to the next window. */
static void
undo_all (GtkWindow *editor)
{
  while (hf_document_get_undo_title (designer_document (editor)) != NULL)
    hf_document_undo (designer_document (editor));
}

static void
test_battle (void)
{
  GtkWindow *editor = designer_open ("arnhem");
  HfMapView *map = designer_map (editor);

  driver_keys ("ctrl+v");
  DRIVER_WAIT (driver_shows (editor, "There are no hexes or units to paste."));
  driver_keys ("x");
  driver_drag_hexes (map, "1104 1307");
  DRIVER_WAIT (driver_shows (editor, "12 hexes"));
  driver_screenshot ("editor-select");
  driver_drag_hexes (map, "1205 1305 1405");
  designer_await_xml (editor, "<place hex=\"1405\" name=\"Arnhem\"/>");
  driver_keys ("ctrl+z");
  DRIVER_WAIT (!hf_document_is_modified (designer_document (editor)));

  driver_drag_hexes (map, "1104 1307");
  driver_click (editor, "Copy");
  driver_keys ("Delete");
  DRIVER_WAIT (driver_shows (editor, "Nothing is selected"));
  g_assert_null (scenario_place_at (designer_scenario (editor),
                                    grid_parse (&designer_scenario (editor)->grid, "1205")));

  GtkWindow *other = designer_open (NULL);
  hover (other, "0504");
  driver_keys ("ctrl+v");
  designer_await_xml (other, "<edge-type id=\"lower-rhine\"");
  designer_await_xml (other, "<place hex=\"0503\" name=\"Arnhem\"/>");
  driver_click (other, "Mirror North to South");
  designer_await_xml (other, "<place hex=\"0504\" name=\"Arnhem\"/>");
  driver_click (other, "Brush");
  driver_click_hex (designer_map (other), "0905");
  DRIVER_WAIT (driver_shows (other, "13 hexes"));
  driver_screenshot ("editor-paste");
  driver_keys ("Escape");
  DRIVER_WAIT (driver_shows (other, "Nothing is selected"));

  /* An entry keeps these keys for its text. */
  driver_keys ("n");
  driver_click_hex (designer_map (other), "0504");
  driver_keys ("ctrl+a ctrl+c End ctrl+v");
  designer_await_xml (other, "name=\"ArnhemArnhem\"");
  undo_all (editor);
  undo_all (other);
  driver_reset ();
}

static void
test_world (void)
{
  GtkWindow *editor = designer_open (NULL);

  driver_keys ("ctrl+shift+n");
  DRIVER_WAIT (designer_scenario (editor)->grid.wraps);
  driver_click (editor, "Generate World");
  designer_await_xml (editor, "<unit ");
  driver_keys ("x");
  driver_drag_hexes (designer_map (editor), "1005 2414");
  DRIVER_WAIT (driver_shows (editor, "150 hexes"));
  driver_keys ("ctrl+x");
  DRIVER_WAIT (driver_shows (editor, "Nothing is selected"));
  hover (editor, "3515");
  driver_keys ("ctrl+v");
  DRIVER_WAIT (driver_shows (editor, "150 hexes"));
  g_assert_cmpstr (hf_document_get_undo_title (designer_document (editor)), ==, "Paste");
  driver_screenshot ("editor-select-world");
  undo_all (editor);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/hexes-are-moved-and-pasted-into-another-battle", test_battle);
  g_test_add_func ("/editor/a-part-of-a-world-is-cut-and-pasted", test_world);
  return driver_run ();
}
