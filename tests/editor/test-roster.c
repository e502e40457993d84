/* The order of battle, templates, and the names of areas. */
#include "core/scenario/files.h"
#include "desk.h"
#include "support/private-home.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/roster.h"
#include "systems/cards/edit/unit-templates.h"
#include "systems/cards/scenario/titles.h"

static void
assert_cell (HfToolbox *desk, UnitId unit, RosterColumn column, const char *expected)
{
  g_autofree char *text = roster_text (hf_toolbox_get_scenario (desk), unit, column);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_factors (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_add_units (desk, 3);
  desk_type (desk, "unit-factors", "8·4");
  assert_cell (desk, 2, ROSTER_FACTORS, "8·4 / 6·3");
  desk_type (desk, "unit-factors", "99 7, 5 5, 1");
  assert_cell (desk, 2, ROSTER_FACTORS, "20·7 / 5·5 / 1·4");
  desk_type (desk, "unit-factors", "none");
  assert_cell (desk, 2, ROSTER_STEPS, "3");
  desk_undo (desk);
  desk_undo (desk);
  g_assert_cmpint (subject_count (hf_toolbox_get_scenario (desk), SUBJECT_UNIT), ==, 0);
}

static void
test_area_name (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_add_area (desk, AREA_ENTRY);
  hf_toolbox_add_units (desk, 1);

  g_autofree char *unnamed = desk_xml (desk);

  assert_xml_has (desk, "format=\"1\"");
  desk_type (desk, "area-name", "Rue <Haute>");
  assert_xml_has (desk, "format=\"2\"");
  assert_xml_has (desk, "entry=\"rue-haute\"");
  assert_cell (desk, 0, ROSTER_START, "Rue <Haute>");
  g_assert_cmpint (card_scenario_needs_format (hf_toolbox_get_scenario (desk)), ==, 1);
  desk_assert_reopens (desk);
  desk_type (desk, "area-name", " ");
  assert_xml_has (desk, unnamed);
}

static void
test_words_do_not_change_the_rules (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_type (desk, "notes", "Simplified.");
  desk_type (desk, "side-briefing", "Hold on.");
  assert_xml_has (desk, "format=\"2\"");
  g_assert_cmpint (card_scenario_needs_format (hf_toolbox_get_scenario (desk)), ==, 1);
}

static GFile *
put_templates (const char *text)
{
  GFile *file =
      g_file_new_build_filename (g_get_user_data_dir (), "hexfront", "unit-templates.xml", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (file_replace (file, bytes, NULL));
  return file;
}

static void
test_templates (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  g_autoptr (GString) fixture = desk_fixture ("unit-templates-format-1.xml");
  g_autoptr (GFile) file = put_templates (fixture->str);
  g_autoptr (GError) error = NULL;

  unit_templates_use (unit_templates_read (&error));
  g_assert_no_error (error);
  g_assert_cmpint (unit_templates_count (), ==, 2);

  /* An archer makes the classes horse and foot, which the template has in the other order. */
  g_object_set (desk, "preset", N_MODERN_PRESETS + 3, NULL);
  hf_toolbox_add_units (desk, 1);
  g_object_set (desk, "preset", N_UNIT_PRESETS, NULL);
  hf_toolbox_add_units (desk, 1);
  assert_cell (desk, 1, ROSTER_NAME, "Lancers 1");
  assert_cell (desk, 1, ROSTER_CLASS, "Horse");
  assert_cell (desk, 1, ROSTER_FACTORS, "5·7 / 4·5");
  desk_assert_reopens (desk);

  unit_templates_use (unit_templates_save (hf_toolbox_get_scenario (desk), 1, NULL));
  g_assert_cmpint (unit_templates_count (), ==, 2);
  g_assert_cmpstr (unit_templates_name (1), ==, "Lancers");
  unit_templates_use (unit_templates_save (hf_toolbox_get_scenario (desk), 0, NULL));
  g_assert_cmpstr (unit_templates_name (2), ==, "Archers");
  unit_templates_use (unit_templates_remove (unit_templates_name (0), NULL));
  g_assert_cmpint (unit_templates_count (), ==, 2);
  hf_toolbox_add_units (desk, 1);
  assert_cell (desk, 2, ROSTER_NAME, "Lancers 2");
  assert_cell (desk, 2, ROSTER_FACTORS, "5·7 / 4·5");
}

static void
test_newer_templates (void)
{
  static const char newer[] = "<unit-templates format=\"99\"/>";
  g_autoptr (HfToolbox) desk = desk_open ("mortain");
  g_autoptr (GFile) file = put_templates (newer);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;

  g_assert_null (unit_templates_save (hf_toolbox_get_scenario (desk), 0, &error));
  g_assert_nonnull (strstr (error->message, "99"));
  g_assert_true (g_file_load_contents (file, NULL, &kept, NULL, NULL, NULL));
  g_assert_cmpstr (kept, ==, newer);
}

static void
test_titles (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_select (desk, SUBJECT_SIDE, 0);
  desk_type (desk, "side-name", "Saxon");
  hf_toolbox_add_area (desk, AREA_ENTRY);
  hf_toolbox_add_units (desk, 1);
  assert_cell (desk, 0, ROSTER_START, "Saxon entry");
  desk_type (desk, "side-name", "Norman");
  assert_cell (desk, 0, ROSTER_START, "Norman entry");
  desk_type (desk, "area-id", "red-entry-2");
  assert_cell (desk, 0, ROSTER_START, "Norman entry 2");
  desk_type (desk, "area-id", "red-entry-road");
  assert_cell (desk, 0, ROSTER_START, "red-entry-road");
  assert_xml_has (desk, "format=\"1\"");

  g_assert_cmpstr (unit_title (hf_toolbox_get_scenario (desk), 0), ==, "Infantry 1");
  g_object_set (desk, "side", 1, NULL);
  hf_toolbox_add_units (desk, 1);
  desk_follow (desk, "Infantry 1 (Blue)", TOOL_AREA);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roster/factors-are-typed-in-one-line", test_factors);
  g_test_add_func ("/roster/an-area-name-changes-the-format-but-not-the-rules", test_area_name);
  g_test_add_func ("/roster/templates-fit-other-classes", test_templates);
  g_test_add_func ("/roster/newer-templates-are-left-alone", test_newer_templates);
  g_test_add_func ("/roster/words-do-not-change-the-rules", test_words_do_not_change_the_rules);
  g_test_add_func ("/roster/areas-and-namesakes-are-called-by-their-side", test_titles);
  return g_test_run ();
}
