#include "desk.h"
#include "editor/check.h"
#include "systems/cards/edit/card-tools.h"

/* One unit a side, and an objective for the attacker to walk to. */
static HfToolbox *
open_playable (void)
{
  HfToolbox *desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  g_object_set (desk, "side", 1, NULL);
  desk_stroke (desk, TOOL_UNIT, "0907", FALSE);
  desk_stroke (desk, TOOL_OBJECTIVE, "0505", FALSE);

  g_autoptr (Problems) problems = check_scenario (hf_toolbox_get_scenario (desk));
  g_assert_cmpuint (problems->items->len, ==, 0);
  return desk;
}

static void
test_overstacked (void)
{
  g_autoptr (HfToolbox) desk = open_playable ();

  hf_toolbox_duplicate_unit (desk);
  hf_toolbox_duplicate_unit (desk);
  g_assert_cmpint (desk_follow (desk, "stacking limit", TOOL_UNIT), ==, desk_hex (desk, "0907"));
}

static void
test_no_entry (void)
{
  g_autoptr (HfToolbox) desk = open_playable ();

  hf_toolbox_add (desk, SUBJECT_UNIT);
  hf_toolbox_add_area (desk, AREA_ENTRY);
  hf_toolbox_add_area (desk, AREA_EXIT);
  desk_follow (desk, "no entry hex", TOOL_AREA);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_AREA), ==, 0);
}

static void
test_unreachable (void)
{
  g_autoptr (HfToolbox) desk = open_playable ();

  desk_stroke (desk, TOOL_OBJECTIVE, "0102", FALSE);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_WATER);
  desk_stroke (desk, TOOL_BRUSH, "0301 0307", FALSE);
  g_assert_cmpint (desk_follow (desk, "can reach the objective", TOOL_OBJECTIVE), ==,
                   desk_hex (desk, "0505"));
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_OBJECTIVE), ==, 0);
}

static void
test_target (void)
{
  g_autoptr (HfToolbox) desk = open_playable ();

  desk_set (desk, "target", 2);
  desk_follow (desk, "at most 1", TOOL_OBJECTIVE);
}

static void
test_empty_side (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_follow (desk, "Blue", TOOL_UNIT);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->side, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/overstacked-hex-leads-to-its-units", test_overstacked);
  g_test_add_func ("/check/no-entry-hex-leads-to-the-area", test_no_entry);
  g_test_add_func ("/check/unreachable-objective-leads-to-it", test_unreachable);
  g_test_add_func ("/check/impossible-target-leads-to-victory", test_target);
  g_test_add_func ("/check/empty-side-leads-to-its-palette", test_empty_side);
  return g_test_run ();
}
