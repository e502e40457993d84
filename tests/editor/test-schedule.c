/* Editing reinforcements, and maps that do not wrap. */
#include "desk.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"

/* In the fixture. */
enum
{
  SPEARS_IN_TOWN = 7,
  LATE_BOAT = 9,
  LATE_SPEARS = 11,
};

static HfToolbox *
open_fixture (void)
{
  g_autoptr (GString) xml = desk_fixture ("world-format-2.xml");

  return desk_read (xml->str);
}

static const Placement *
unit_of (HfToolbox *desk, int index)
{
  return world_unit (scenario_world (hf_toolbox_get_scenario (desk)), index);
}

static void
test_turn (void)
{
  g_autoptr (HfToolbox) desk = open_fixture ();
  g_autofree char *before = desk_xml (desk);

  hf_toolbox_select (desk, SUBJECT_PLACEMENT, LATE_BOAT);
  desk_set (desk, "placement-turn", 41);
  g_assert_cmpint (unit_of (desk, LATE_BOAT + 1)->turn, ==, 41);
  desk_follow (desk, "not a turn of the game", TOOL_PLACEMENT);
  desk_assert_reopens (desk);
  desk_undo (desk);
  assert_xml_has (desk, before);

  hf_toolbox_select (desk, SUBJECT_PLACEMENT, SPEARS_IN_TOWN);
  desk_set (desk, "placement-turn", 6);
  assert_xml_has (desk, "side=\"red-band\" hex=\"0403\" turn=\"6\"");
  desk_set (desk, "placement-turn", 0);
  assert_xml_has (desk, before);
}

static void
test_dragging (void)
{
  g_autoptr (HfToolbox) desk = open_fixture ();

  desk_stroke (desk, TOOL_PLACEMENT, "1005 0903", FALSE);
  assert_xml_has (desk, "side=\"blue\" hex=\"0903\" turn=\"3\"");
  g_assert_cmpint (unit_of (desk, LATE_BOAT + 1)->hex, ==, desk_hex (desk, "0903"));
  hf_toolbox_add_cargo (desk, 0);
  g_assert_cmpint (unit_of (desk, LATE_SPEARS + 3)->turn, ==, 3);

  desk_stroke (desk, TOOL_PLACEMENT, "0903 0904", FALSE);
  desk_follow (desk, "will have to arrive elsewhere", TOOL_PLACEMENT);
  desk_stroke (desk, TOOL_PLACEMENT, "0803 0705", FALSE);
  assert_xml_has (desk, "side=\"blue\" hex=\"0705\" origin=");
  desk_assert_reopens (desk);
}

static void
test_flat (void)
{
  g_autoptr (HfToolbox) desk = desk_world (20, 10, 0);

  desk_stroke (desk, TOOL_PLACEMENT, "0004", FALSE);
  desk_set (desk, "flat", TRUE);
  assert_xml_has (desk, "<scenario format=\"2\"");
  desk_follow (desk, "on the border", TOOL_PLACEMENT);
  desk_undo (desk);
  assert_xml_has (desk, "<scenario format=\"1\"");
}

static void
test_resize (void)
{
  g_autoptr (HfToolbox) desk = open_fixture ();

  hf_toolbox_resize (desk, (Margins){ .west = 2, .east = 1, .north = 2 });
  assert_xml_has (desk, "<map columns=\"15\" rows=\"9\" flat=\"yes\">");
  assert_xml_has (desk, "<row>.....+++..+++.^</row>");
  assert_xml_has (desk, "hex=\"1207\" turn=\"3\"");
  desk_undo (desk);
  hf_toolbox_resize (desk, (Margins){ .east = -1 });
  g_assert_cmpuint (scenario_world (hf_toolbox_get_scenario (desk))->units->len, ==, 12);
  desk_assert_reopens (desk);
}

static void
test_settle (void)
{
  g_autoptr (HfToolbox) desk = desk_world (40, 24, 2);
  g_autoptr (Problems) problems = problems_new (NULL);

  desk_set (desk, "flat", TRUE);
  for (guint64 seed = 1; seed <= 5; seed++)
    {
      g_autoptr (Scenario) world =
          world_generate (hf_toolbox_get_scenario (desk), (WorldPlan){ 0, 0, 3, seed, FALSE },
                          &(WorldStyle){ .towns = 500 }, TRUE, problems);

      g_assert_false (world->grid.wraps);
      for (int i = 0; i < (int) scenario_world (world)->units->len; i++)
        g_assert_true (world_is_inside (&world->grid, world_unit (scenario_world (world), i)->hex));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/reinforcements/get-their-turn", test_turn);
  g_test_add_func ("/editor/reinforcements/share-hexes", test_dragging);
  g_test_add_func ("/editor/flat/closes-the-border", test_flat);
  g_test_add_func ("/editor/flat/keeps-its-border-when-resized", test_resize);
  g_test_add_func ("/editor/flat/is-settled-inside", test_settle);
  return g_test_run ();
}
