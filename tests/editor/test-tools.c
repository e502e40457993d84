#include "desk.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/sight-survey.h"

static int
count_terrain (HfToolbox *desk, Look look)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  int count = 0;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    count += scenario_terrain_at (scenario, hex)->look == look;
  return count;
}

static const CardUnit *
selected_unit (HfToolbox *desk)
{
  return card_scenario_unit (scenario_cards (hf_toolbox_get_scenario (desk)),
                             hf_toolbox_get_selected (desk, SUBJECT_UNIT));
}

static void
test_brush (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  for (int radius = 0; radius <= MAX_BRUSH_RADIUS; radius++)
    {
      g_object_set (desk, "radius", radius, NULL);
      desk_stroke (desk, TOOL_BRUSH, "0504", FALSE);
      g_assert_cmpint (count_terrain (desk, LOOK_WOODS), ==, 1 + 3 * radius * (radius + 1));
    }
}

static void
test_drag_is_one_step (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_BRUSH, "0501 0507", FALSE);
  desk_stroke (desk, TOOL_BRUSH, "0502 0503", FALSE);
  g_assert_cmpint (count_terrain (desk, LOOK_WOODS), ==, 7);
  desk_undo (desk);
  g_assert_cmpint (count_terrain (desk, LOOK_WOODS), ==, 0);
}

static void
test_fill_and_pick (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_BRUSH, "0301 0307", FALSE);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_WATER);
  desk_stroke (desk, TOOL_FILL, "0101", FALSE);
  g_assert_cmpint (count_terrain (desk, LOOK_WATER), ==, 14);
  desk_stroke (desk, TOOL_PICK, "0303", FALSE);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_TERRAIN), ==, LOOK_WOODS);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_FILL);
}

static void
test_remove_terrain (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_BRUSH, "0101", FALSE);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_HILL);
  desk_stroke (desk, TOOL_BRUSH, "0202", FALSE);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, LOOK_WOODS);
  hf_toolbox_remove (desk, SUBJECT_TERRAIN);
  g_assert_cmpint (count_terrain (desk, LOOK_HILL), ==, 1);
  g_assert_cmpint (count_terrain (desk, LOOK_FIELDS), ==, 69);
}

static void
test_roads (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0300 0304", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0304 0309", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0302 0303 0404 0504", FALSE);
  assert_xml_has (desk, "<road from=\"north\" to=\"south\">0301 0302 0303 0304 0305 0306 0307<");
  assert_xml_has (desk, "<road>0303 0404 0504<");

  desk_stroke (desk, TOOL_ROAD, "0305", TRUE);
  desk_stroke (desk, TOOL_ROAD, "0301 0300", TRUE);
  assert_xml_has (desk, "<road>0301 0302 0303 0304<");
  assert_xml_has (desk, "<road to=\"south\">0306 0307<");
}

static void
test_units_and_wings (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0202 0505", FALSE);
  g_assert_cmpint (selected_unit (desk)->hex, ==, desk_hex (desk, "0505"));

  hf_toolbox_press (desk, (Cell){ 4, 4 }, FALSE);
  hf_toolbox_drag_to_wing (desk, 0);
  hf_toolbox_release (desk);
  assert_xml_has (desk, "entry=\"\"");
  hf_toolbox_add_area (desk, AREA_ENTRY);
  desk_set (desk, "unit-turn", 3);
  assert_xml_has (desk, "entry=\"red-entry\" turn=\"3\"");

  /* Out over the map and back again is no edit at all. */
  hf_toolbox_press_unit (desk, 0);
  hf_toolbox_drag (desk, (Cell){ 0, 0 });
  assert_xml_has (desk, "at=\"0101\">");
  hf_toolbox_drag_to_wing (desk, 0);
  hf_toolbox_release (desk);
  g_assert_cmpstr (hf_document_get_undo_title (hf_toolbox_get_document (desk)), ==, "unit-turn");
}

static void
test_stacks (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0202", FALSE);
  hf_toolbox_duplicate_unit (desk);
  g_assert_cmpstr (selected_unit (desk)->name, ==, "Infantry 2");
  desk_stroke (desk, TOOL_UNIT, "0202", FALSE);
  g_assert_cmpstr (selected_unit (desk)->label, ==, "Inf 1");
  desk_stroke (desk, TOOL_UNIT, "0202", TRUE);
  g_assert_cmpuint (scenario_cards (hf_toolbox_get_scenario (desk))->units->len, ==, 1);
  assert_xml_has (desk, "id=\"inf-2\"");
}

static void
test_areas (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_add_area (desk, AREA_EXIT);
  hf_toolbox_add_area (desk, AREA_ENTRY);
  hf_toolbox_add (desk, SUBJECT_UNIT);
  desk_stroke (desk, TOOL_AREA, "0101 0105", FALSE);
  desk_stroke (desk, TOOL_AREA, "0103", TRUE);
  desk_set (desk, "area-kind", AREA_SET_UP);
  assert_xml_has (desk, "\"red-set-up\" kind=\"set-up\" side=\"red\">0101-0102 0104-0105<");
  hf_toolbox_select (desk, SUBJECT_AREA, 0);
  hf_toolbox_remove (desk, SUBJECT_AREA);
  assert_xml_has (desk, "set-up=\"red-set-up\"");
}

static void
test_objectives_and_names (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_OBJECTIVE, "0202", FALSE);
  desk_set (desk, "objective-points", 5000);
  desk_set (desk, "exit-needs", 1);
  desk_stroke (desk, TOOL_OBJECTIVE, "0202 0404", FALSE);
  assert_xml_has (desk, "exit-needs=\"0404\"");
  assert_xml_has (desk, "<objective hex=\"0404\" points=\"999\" owner=\"blue\"/>");
  desk_stroke (desk, TOOL_OBJECTIVE, "0404", TRUE);
  assert_xml_has (desk, "target=\"1\"/>");

  desk_stroke (desk, TOOL_PLACE, "0303", FALSE);
  desk_type (desk, "place-name", "Ger");
  assert_xml_has (desk, "<place hex=\"0303\" name=\"Ger\"/>");
  desk_type (desk, "place-name", " ");
  g_assert_cmpuint (hf_toolbox_get_scenario (desk)->places->len, ==, 0);
}

static void
test_domains (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_add (desk, SUBJECT_UNIT);
  for (int i = 0; i < 3; i++)
    hf_toolbox_add (desk, SUBJECT_DOMAIN);
  hf_toolbox_set_field (desk, field_find ("sense-is"), 2, TRUE, "");
  hf_toolbox_set_field (desk, field_find ("sense-sees"), 2, 6, "");
  hf_toolbox_set_field (desk, field_find ("sense-sees"), 0, 0, "");
  assert_xml_has (desk, "is=\"land sea\" sees=\"air sea:4\"");
  hf_toolbox_select (desk, SUBJECT_DOMAIN, 1);
  hf_toolbox_remove (desk, SUBJECT_DOMAIN);
  assert_xml_has (desk, "is=\"land sea\" sees=\"sea:4\"");
}

static void
count_refusal (int *refusals)
{
  (*refusals)++;
}

static void
test_limits (void)
{
  static const Subject subjects[] = { SUBJECT_TERRAIN, SUBJECT_UNIT, SUBJECT_DOMAIN };
  static const int limits[] = { MAX_TERRAIN_TYPES, CARD_MAX_UNITS, MAX_DOMAINS };
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  int refusals = 0;

  g_signal_connect_swapped (desk, "refused", G_CALLBACK (count_refusal), &refusals);
  for (int i = 0; i < 3; i++)
    {
      while (refusals == i)
        hf_toolbox_add (desk, subjects[i]);
      g_assert_cmpint (subject_count (hf_toolbox_get_scenario (desk), subjects[i]), ==, limits[i]);
    }
  desk_assert_reopens (desk);
}

static void
test_sight (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_BRUSH, "0404", FALSE);

  g_autofree guint8 *clear = sight_survey (hf_toolbox_get_scenario (desk), desk_hex (desk, "0303"));
  g_assert_cmpint (clear[desk_hex (desk, "0503")], ==, 1 << SIGHT_BOTH);
  g_assert_true (sight_modes_differ (clear[desk_hex (desk, "0503")]));
  g_assert_cmpint (clear[desk_hex (desk, "0504")], ==, 0);
  g_assert_cmpint (clear[desk_hex (desk, "0404")], ==, CLEAR_IN_EVERY_MODE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tools/brushes-have-four-sizes", test_brush);
  g_test_add_func ("/tools/a-drag-is-one-undo-step", test_drag_is_one_step);
  g_test_add_func ("/tools/fill-stops-at-other-terrain", test_fill_and_pick);
  g_test_add_func ("/tools/deleting-a-type-keeps-the-others", test_remove_terrain);
  g_test_add_func ("/tools/roads-join-branch-and-erase", test_roads);
  g_test_add_func ("/tools/units-go-between-map-and-wings", test_units_and_wings);
  g_test_add_func ("/tools/clicks-go-through-a-stack", test_stacks);
  g_test_add_func ("/tools/units-follow-their-areas", test_areas);
  g_test_add_func ("/tools/objectives-and-names", test_objectives_and_names);
  g_test_add_func ("/tools/senses-follow-their-domains", test_domains);
  g_test_add_func ("/tools/limits-are-refused", test_limits);
  g_test_add_func ("/tools/sight-shows-where-modes-differ", test_sight);
  return g_test_run ();
}
