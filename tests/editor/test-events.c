/* Events are built from choices, and follow what they refer to. */
#include "desk.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-events.h"

/* A road over a river, and an event that blows the bridge. */
static HfToolbox *
open_with_cut (void)
{
  HfToolbox *desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0301 0306", FALSE);
  desk_stroke (desk, TOOL_HEXSIDE, "0304 0305", FALSE);
  hf_toolbox_add (desk, SUBJECT_EVENT);
  hf_toolbox_add_effect (desk, SCRIPT_CUT);
  desk_stroke (desk, TOOL_EVENT, "0304 0305", FALSE);
  return desk;
}

static void
keep_text (char **kept, const char *text)
{
  g_free (*kept);
  *kept = g_strdup (text);
}

static void
test_lent_id (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  assert_xml_has (desk, "<cut road=\"cut-road\" between=\"0304/0305\"/>");
  desk_stroke (desk, TOOL_EVENT, "0704 0705", FALSE);
  assert_xml_has (desk, "<cut road=\"cut-road\" between=\"0304/0305\"/>");
  hf_toolbox_remove (desk, SUBJECT_EVENT);
  assert_xml_has (desk, "<road bridges=\"yes\">");
}

static void
test_split (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  desk_stroke (desk, TOOL_ROAD, "0301", FALSE);
  desk_type (desk, "road-id", "High Street");
  desk_stroke (desk, TOOL_ROAD, "0302 0303", TRUE);
  assert_xml_has (desk, "<road>0301 0302</road>");
  assert_xml_has (desk, "<road id=\"high-street\" bridges=\"yes\">0303 0304 0305 0306</road>");
  assert_xml_has (desk, "<cut road=\"high-street\" between=\"0304/0305\"/>");
  desk_assert_losses (desk, SUBJECT_ROAD, 1, "The event “event-1” loses the road that it cuts.");
  hf_toolbox_remove (desk, SUBJECT_ROAD);
  assert_xml_has (desk, "<cut road=\"\" between=\"0304/0305\"/>");
}

static void
test_road_gone (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();
  g_autofree char *lost = NULL;

  g_signal_connect_swapped (desk, "lost", G_CALLBACK (keep_text), &lost);
  desk_stroke (desk, TOOL_ROAD, "0304 0305", TRUE);
  g_assert_cmpstr (lost, ==, "The event “event-1” loses the road that it cuts.");
  desk_assert_reopens (desk);
  hf_toolbox_add (desk, SUBJECT_EVENT);
  desk_follow (desk, "is gone", TOOL_EVENT);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_EFFECT), ==, 0);
  desk_stroke (desk, TOOL_ROAD, "0304 0305", FALSE);
  assert_xml_has (desk, "<cut road=\"cut-road\" between=\"0304/0305\"/>");
}

static void
test_resize (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  hf_toolbox_resize (desk, (Margins){ .west = 1, .north = -2 });
  assert_xml_has (desk, "<cut road=\"cut-road\" between=\"0304/0305\"/>");
  hf_toolbox_resize (desk, (Margins){ .north = -2 });
  assert_xml_has (desk, "<cut road=\"\" between=\"\"/>");
}

static void
test_stagger (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0203 0303 0404 0504", FALSE);
  desk_stroke (desk, TOOL_HEXSIDE, "0303 0404", FALSE);
  hf_toolbox_add (desk, SUBJECT_EVENT);
  hf_toolbox_add_effect (desk, SCRIPT_CUT);
  desk_set (desk, "cut-between", 1);
  assert_xml_has (desk, "between=\"0303/0404\"");
  desk_set (desk, "high-columns", STAGGER_ODD);
  g_assert_true (cut_is_on_road (hf_toolbox_get_scenario (desk),
                                 effect_at (hf_toolbox_get_scenario (desk), 0)));
  desk_assert_reopens (desk);
}

static void
test_area (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  desk_set (desk, "event-when", WHEN_ENTERS);
  hf_toolbox_add_trigger_area (desk);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_AREA);
  desk_type (desk, "area-id", "Far Bank");
  assert_xml_has (desk, "when=\"enters\" side=\"red\" area=\"far-bank\"");
  desk_assert_losses (desk, SUBJECT_AREA, 0, "The event “event-1” loses what sets it off.");
  hf_toolbox_remove (desk, SUBJECT_AREA);
  desk_assert_reopens (desk);
  desk_follow (desk, "which area", TOOL_EVENT);
}

static void
test_objective (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  desk_stroke (desk, TOOL_OBJECTIVE, "0505", FALSE);
  desk_set (desk, "event-when", WHEN_TAKES);
  desk_set (desk, "event-objective", 1);
  desk_stroke (desk, TOOL_OBJECTIVE, "0505 0507", FALSE);
  assert_xml_has (desk, "when=\"takes\" side=\"red\" hex=\"0507\"");
  hf_toolbox_remove (desk, SUBJECT_OBJECTIVE);
  assert_xml_has (desk, "when=\"takes\" side=\"red\" hex=\"\"");
}

static void
test_release (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  hf_toolbox_add (desk, SUBJECT_UNIT);
  desk_set (desk, "unit-turn", 3);
  hf_toolbox_add (desk, SUBJECT_EVENT);
  hf_toolbox_add_effect (desk, SCRIPT_RELEASE);
  hf_toolbox_set_field (desk, field_find ("effect-unit"), 0, TRUE, "");
  desk_type (desk, "unit-id", "poles");
  assert_xml_has (desk, "entry=\"\" turn=\"event\"");
  assert_xml_has (desk, "<release units=\"poles\"/>");
  desk_assert_losses (desk, SUBJECT_EVENT, 0,
                      "Infantry 1 is left waiting, with no event to release it.");
  desk_assert_losses (desk, SUBJECT_UNIT, 0, "The event “event-1” loses one of its units.");
  hf_toolbox_set_field (desk, field_find ("effect-unit"), 0, FALSE, "");
  assert_xml_has (desk, "entry=\"\">");
}

static void
test_reorder (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();

  hf_toolbox_add_effect (desk, SCRIPT_END);
  hf_toolbox_reorder (desk, SUBJECT_EFFECT, -1);
  hf_toolbox_reorder (desk, SUBJECT_EFFECT, -1);
  desk_set (desk, "end-winner", 1);
  assert_xml_has (desk, "<end winner=\"blue\"/>\n      <cut");
  hf_toolbox_add (desk, SUBJECT_EVENT);
  hf_toolbox_reorder (desk, SUBJECT_EVENT, -1);
  desk_set (desk, "event-chance", 50);
  assert_xml_has (desk, "<events>\n    <event id=\"event-2\" when=\"turn\" chance=\"50\"/>");
}

static void
test_limits (void)
{
  g_autoptr (HfToolbox) desk = open_with_cut ();
  g_autofree char *refusal = NULL;

  g_signal_connect_swapped (desk, "refused", G_CALLBACK (keep_text), &refusal);
  for (int i = 0; i < SCRIPT_MAX_EFFECTS; i++)
    hf_toolbox_add_effect (desk, SCRIPT_MESSAGE);
  g_assert_nonnull (refusal);
  for (int i = 0; i < SCRIPT_MAX_EVENTS; i++)
    {
      hf_toolbox_add (desk, SUBJECT_EVENT);
      hf_toolbox_add_effect (desk, SCRIPT_CUT);
    }
  desk_assert_reopens (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/a-road-has-an-id-while-it-is-cut", test_lent_id);
  g_test_add_func ("/events/a-cut-follows-its-step", test_split);
  g_test_add_func ("/events/a-cut-whose-road-is-gone-is-a-problem-until-it-is-redrawn",
                   test_road_gone);
  g_test_add_func ("/events/a-cut-moves-with-the-map", test_resize);
  g_test_add_func ("/events/a-cut-stays-on-the-bridge-when-the-columns-shift", test_stagger);
  g_test_add_func ("/events/a-trigger-follows-its-area", test_area);
  g_test_add_func ("/events/a-trigger-follows-its-objective", test_objective);
  g_test_add_func ("/events/a-unit-waits-while-an-event-releases-it", test_release);
  g_test_add_func ("/events/the-selection-follows-a-move", test_reorder);
  g_test_add_func ("/events/no-more-is-added-than-a-file-can-hold", test_limits);
  return g_test_run ();
}
