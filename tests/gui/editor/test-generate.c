/* The Generate tool of a battle. */
#include "editor/patch.h"
#include "gui/editor/designer.h"
#include "systems/cards/generate/skirmish.h"
#include "widgets/settings.h"

static void
test_generate (void)
{
  g_settings_set (settings_get (), "skirmish-size", "(ii)", 8, 6);
  g_settings_set_boolean (settings_get (), "skirmish-basic", FALSE);

  GtkWindow *editor = designer_open ("arnhem");
  g_autofree char *arnhem = designer_xml (editor);
  g_autoptr (Scenario) second = skirmish_generate ((SkirmishPlan){ 8, 6, .seed = 2 }, NULL, NULL);

  driver_keys ("u");
  driver_click_hex (designer_map (editor), "1303");
  driver_click (editor, "Generate (K)");
  driver_click (editor, "Try the Next Seed");
  DRIVER_WAIT (scenarios_equal (designer_scenario (editor), second));
  DRIVER_WAIT (driver_shows (editor, "Ready to play"));
  g_assert_cmpstr (hf_document_get_undo_title (designer_document (editor)), ==, "Generate Battle");
  driver_check_names (editor);
  /* The pages of what was selected before. */
  driver_keys ("u a o g v h r");

  driver_keys ("ctrl+z");
  designer_await_xml (editor, arnhem);
  g_assert_null (hf_document_get_undo_title (designer_document (editor)));
  driver_keys ("shift+ctrl+z");
  DRIVER_WAIT (scenarios_equal (designer_scenario (editor), second));
  driver_reset ();
}

static void
test_cancel (void)
{
  g_settings_set (settings_get (), "skirmish-size", "(ii)", SKIRMISH_MAX_SPAN, SKIRMISH_MAX_SPAN);
  g_settings_set_boolean (settings_get (), "skirmish-basic", FALSE);

  GtkWindow *editor = designer_open (NULL);

  driver_keys ("k");
  driver_click (editor, "Generate Battle");
  driver_click (editor, "Cancel");
  DRIVER_WAIT (!driver_shows (editor, "Generating…"));
  g_assert_null (hf_document_get_undo_title (designer_document (editor)));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/generating-can-be-cancelled", test_cancel);
  g_test_add_func ("/editor/a-generated-battle-is-one-undo-step", test_generate);
  return driver_run ();
}
