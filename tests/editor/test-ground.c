/* The tools for hexsides, levels, road looks and bridges. */
#include "desk.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/scenario/card-map.h"

/* Each pair of hexes, as in "0301 0401, 0301 0402", is a stroke across the side between them. */
static void
draw_hexsides (HfToolbox *desk, const char *pairs)
{
  g_auto (GStrv) strokes = g_strsplit (pairs, ", ", -1);

  for (int i = 0; strokes[i] != NULL; i++)
    desk_stroke (desk, TOOL_HEXSIDE, strokes[i], FALSE);
}

static int
level_at (HfToolbox *desk, const char *hex)
{
  return scenario_level_at (hf_toolbox_get_scenario (desk), desk_hex (desk, hex));
}

static void
test_first_stroke (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_choose_edge_look (desk, EDGE_WALL);
  draw_hexsides (desk, "0101 0100");
  assert_xml_has (desk, "format=\"1\"");
  draw_hexsides (desk, "0301 0401");
  assert_xml_has (desk,
                  "<edge-type id=\"wall\" name=\"Wall\" look=\"wall\" cost=\"1\" cover=\"1\"/>");
  desk_undo (desk);
  assert_xml_has (desk, "format=\"1\"");
  draw_hexsides (desk, "0301 0302");
  assert_xml_has (desk, "<edge type=\"wall\">0301/0302</edge>");
}

static void
test_remove_type (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  draw_hexsides (desk, "0301 0401, 0301 0402");
  hf_toolbox_choose_edge_look (desk, EDGE_HEDGE);
  draw_hexsides (desk, "0505 0506");
  desk_assert_losses (desk, SUBJECT_EDGE_TYPE, 0, "2 hexsides of “River” are lost.");
  hf_toolbox_remove (desk, SUBJECT_EDGE_TYPE);
  assert_xml_has (desk, "</row>\n    <edge type=\"hedge\">0505/0506</edge>\n  </map>");
}

static void
test_bridges (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0301 0304", FALSE);
  assert_xml_has (desk, "format=\"1\"");
  draw_hexsides (desk, "0302 0303, 0502 0503");
  assert_xml_has (desk, "<road bridges=\"yes\">0301 0302 0303 0304</road>");
  desk_stroke (desk, TOOL_ROAD, "0502 0503", FALSE);
  assert_xml_has (desk, "<road bridges=\"yes\">0502 0503</road>");
  desk_stroke (desk, TOOL_HEXSIDE, "0302 0303", TRUE);
  assert_xml_has (desk, "<road>0301 0302 0303 0304</road>");

  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_WATER);
  desk_stroke (desk, TOOL_BRUSH, "0702", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0701 0703", FALSE);
  assert_xml_has (desk, "<road bridges=\"yes\">0701 0702 0703</road>");
}

static void
test_flooded_road (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0301 0302", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0701 0703", FALSE);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_WATER);
  desk_stroke (desk, TOOL_BRUSH, "0702", FALSE);
  assert_xml_has (desk, "<road>0301 0302</road>");
  assert_xml_has (desk, "<road bridges=\"yes\">0701 0702 0703</road>");

  hf_toolbox_select (desk, SUBJECT_ROAD, 1);
  desk_set (desk, "road-bridges", FALSE);
  desk_stroke (desk, TOOL_BRUSH, "0703", FALSE);
  hf_toolbox_select (desk, SUBJECT_ROAD, 0);
  desk_follow (desk, "runs over", TOOL_ROAD);
  desk_set (desk, "road-bridges", TRUE);
  assert_xml_has (desk, "<road bridges=\"yes\">0701 0702 0703</road>");

  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_FIELDS);
  desk_stroke (desk, TOOL_FILL, "0702", FALSE);
  assert_xml_has (desk, "<road>0701 0702 0703</road>");
}

static void
test_looks (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0301 0304", FALSE);
  hf_toolbox_select (desk, SUBJECT_ROAD_LOOK, ROAD_RAILWAY);
  desk_stroke (desk, TOOL_ROAD, "0303 0306", FALSE);
  assert_xml_has (desk, "<road>0301 0302 0303</road>");
  assert_xml_has (desk, "<road look=\"railway\">0303 0304 0305 0306</road>");
}

static void
test_levels (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_LEVEL, "0301 0303 0301", FALSE);
  desk_stroke (desk, TOOL_LEVEL, "0302", FALSE);
  desk_stroke (desk, TOOL_LEVEL, "0303 0304", TRUE);
  g_assert_cmpint (level_at (desk, "0301"), ==, 1);
  g_assert_cmpint (level_at (desk, "0302"), ==, 2);
  g_assert_cmpint (level_at (desk, "0303") + level_at (desk, "0304"), ==, 0);
  hf_toolbox_select (desk, SUBJECT_LEVEL_BRUSH, BRUSH_LEVEL_0 + CARD_MAX_LEVEL);
  desk_stroke (desk, TOOL_LEVEL, "0301", FALSE);
  hf_toolbox_select (desk, SUBJECT_LEVEL_BRUSH, BRUSH_RAISES);
  desk_stroke (desk, TOOL_LEVEL, "0301", FALSE);
  g_assert_cmpint (level_at (desk, "0301"), ==, CARD_MAX_LEVEL);
}

static void
test_resize (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  const Margins margins = { .west = -1, .east = 2, .north = 1 };

  draw_hexsides (desk, "0102 0202, 0302 0403");
  desk_stroke (desk, TOOL_LEVEL, "0104 0204", FALSE);

  g_auto (GStrv) losses = hf_toolbox_resize_losses (desk, margins);
  const char *const expected[] = { "1 hexside of “River” is lost.", "1 hex of high ground is lost.",
                                   NULL };

  g_assert_cmpstrv (losses, expected);
  hf_toolbox_resize (desk, margins);
  assert_xml_has (desk, "<edge type=\"river\">0302/0403</edge>");
  g_assert_cmpint (level_at (desk, "0204"), ==, 1);
  g_assert_cmpint (level_at (desk, "0304"), ==, 0);
}

static void
test_stagger (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  draw_hexsides (desk, "0302 0303, 0303 0403, 0403 0404");
  desk_set (desk, "high-columns", STAGGER_ODD);
  assert_xml_has (desk,
                  "<edge type=\"river\">0302/0303 0303/0402 0303/0403 0304/0403 0403/0404</edge>");
  desk_set (desk, "high-columns", STAGGER_EVEN);
  assert_xml_has (desk, "<edge type=\"river\">0302/0303 0303/0403 0403/0404</edge>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/the-first-stroke-adds-the-type", test_first_stroke);
  g_test_add_func ("/ground/a-deleted-type-takes-only-its-hexsides", test_remove_type);
  g_test_add_func ("/ground/a-bridge-comes-and-goes-with-the-crossing", test_bridges);
  g_test_add_func ("/ground/a-flooded-road-has-bridges-unless-they-are-switched-off",
                   test_flooded_road);
  g_test_add_func ("/ground/a-road-of-another-look-replaces-its-steps", test_looks);
  g_test_add_func ("/ground/a-stroke-raises-each-hex-once", test_levels);
  g_test_add_func ("/ground/hexsides-and-levels-move-with-the-map", test_resize);
  g_test_add_func ("/ground/a-river-stays-joined-when-the-columns-shift", test_stagger);
  return g_test_run ();
}
