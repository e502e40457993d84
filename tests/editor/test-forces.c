/* Classes, formations and the units of other ages. */
#include "desk.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/presets.h"

static void
set_at (HfToolbox *desk, const char *field, int index, int value)
{
  hf_toolbox_set_field (desk, field_find (field), index, value, field);
}

static void
test_earlier_age (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  g_object_set (desk, "preset", N_MODERN_PRESETS, NULL);
  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  assert_xml_has (desk, "symbol=\"foot\" class=\"foot\" range=\"1\"");
  assert_xml_has (desk, "look=\"marsh\" closed-to=\"horse\"");
}

static void
test_class_values (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  hf_toolbox_add (desk, SUBJECT_CLASS);
  desk_type (desk, "class-name", "Boats");
  assert_xml_has (desk, "<step factors=\"4 6 6\"/>");
  set_at (desk, "factor", factor_index (0, 0, 2), 1);
  set_at (desk, "terrain-closed-to", LOOK_WATER * CARD_MAX_CLASSES + 2, FALSE);
  set_at (desk, "terrain-cost", LOOK_WATER * CARD_MAX_CLASSES + 2, 3);
  desk_assert_losses (
      desk, SUBJECT_CLASS, CLASS_SOFT,
      "Infantry 1 moves to the class “Armored”.\nEvery unit loses its strength against “Soft”.");
  hf_toolbox_remove (desk, SUBJECT_CLASS);
  assert_xml_has (desk, "<class id=\"boats\" name=\"Boats\"/>");
  assert_xml_has (desk, "<step factors=\"4 1\"/>");
  assert_xml_has (desk, "look=\"water\" closed-to=\"armored\" cost=\"1 3\"");
  desk_assert_reopens (desk);
}

static void
test_usual_again (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_type (desk, "class-name", "Tracked");
  assert_xml_has (desk, "look=\"marsh\" closed-to=\"tracked\"");
  desk_type (desk, "class-name", "Armored");
  assert_xml_has (desk, "format=\"1\"");
}

static void
test_four_steps (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  desk_set (desk, "unit-steps", 4);
  assert_xml_has (
      desk,
      "<step anti-armor=\"2\" anti-infantry=\"3\"/>\n      <step anti-armor=\"1\" anti-infantry=\"2\"/>");
}

static void
test_formation (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  desk_stroke (desk, TOOL_UNIT, "0102", FALSE);
  g_object_set (desk, "side", 1, NULL);
  desk_stroke (desk, TOOL_UNIT, "0103", FALSE);
  hf_toolbox_add (desk, SUBJECT_FORMATION);
  desk_type (desk, "formation-name", "Left Wing");
  desk_stroke (desk, TOOL_FORMATION, "0102 0103 0101", FALSE);
  assert_xml_has (desk, "formation=\"left-wing\" at=\"0101\"");
  assert_xml_has (desk, "class=\"soft\" at=\"0103\"");

  hf_toolbox_select (desk, SUBJECT_UNIT, 1);
  desk_type (desk, "unit-label", "Duke");
  assert_xml_has (desk, "leader=\"duke\"");
  desk_assert_losses (desk, SUBJECT_UNIT, 1, "The formation “Left Wing” loses its leader.");
  hf_toolbox_remove (desk, SUBJECT_UNIT);
  desk_assert_reopens (desk);
  desk_follow (desk, "has no leader", TOOL_FORMATION);
  desk_assert_losses (desk, SUBJECT_FORMATION, 0, "Infantry 1 is left in no formation.");
}

static void
test_given_id (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_UNIT, "0101", FALSE);
  desk_type (desk, "unit-id", "frost");
  desk_type (desk, "unit-label", "");
  desk_type (desk, "unit-label", "2 Para");
  assert_xml_has (desk, "<unit id=\"frost\"");
}

static void
test_side_both (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_set_text (desk, field_find ("side-id"), 1, "both", "");
  desk_stroke (desk, TOOL_OBJECTIVE, "0505", FALSE);
  assert_xml_has (desk, "owner=\"both\"");
  desk_set (desk, "objective-for", FOR_DEFENDER);
  assert_xml_has (desk, "for=\"both-1\"");
  desk_assert_reopens (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forces/the-first-unit-of-an-earlier-age-names-the-classes", test_earlier_age);
  g_test_add_func ("/forces/every-value-follows-its-class", test_class_values);
  g_test_add_func ("/forces/the-usual-classes-again-are-format-1", test_usual_again);
  g_test_add_func ("/forces/each-added-step-is-weaker", test_four_steps);
  g_test_add_func ("/forces/a-formation-follows-its-leader", test_formation);
  g_test_add_func ("/forces/an-id-that-was-given-stays", test_given_id);
  g_test_add_func ("/forces/a-side-called-both-is-renamed-when-that-would-mislead", test_side_both);
  return g_test_run ();
}
