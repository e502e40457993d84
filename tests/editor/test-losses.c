/* An edit that is taken back loses nothing, and one that loses something says what. */
#include "desk.h"
#include "support/private-home.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/scenario/world.h"

#define BATTLE "scenario-format-1.xml"
#define WORLD "world-format-1.xml"
#define LATECOMERS 1
#define WATCH 2

static HfToolbox *
open_changed (const char *fixture, const char *old, const char *new)
{
  g_autoptr (GString) xml = desk_fixture (fixture);

  g_assert_cmpuint (g_string_replace (xml, old, new, 1), ==, 1);
  return desk_read (xml->str);
}

static void
test_turns (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");
  g_autoptr (HfToolbox) world = open_changed (WORLD, "last=", "played=\"20\" last=");
  g_autofree char *before = desk_xml (desk);
  int turns = scenario_cards (hf_toolbox_get_scenario (desk))->turns;

  desk_set (desk, "turns", 1);
  desk_assert_reopens (desk);
  desk_set (desk, "turns", turns);
  assert_xml_has (desk, before);

  desk_set (world, "last-turn", 4);
  desk_set (world, "last-turn", 40);
  assert_xml_has (world, "<turns played=\"20\" last=\"40\"/>");
}

static void
drag_to_wing (HfToolbox *desk, UnitId unit, SideId side)
{
  hf_toolbox_press_unit (desk, unit);
  hf_toolbox_drag_to_wing (desk, side);
  hf_toolbox_release (desk);
}

static void
drag_to_map (HfToolbox *desk, UnitId unit)
{
  hf_toolbox_press_unit (desk, unit);
  hf_toolbox_drag (desk, (Cell){ 1, 0 });
  hf_toolbox_release (desk);
}

static void
test_reinforcement (void)
{
  g_autoptr (HfToolbox) desk = open_changed (BATTLE, "<areas>",
                                             "<areas><area id=\"a\" kind=\"exit\" side=\"red\"/>"
                                             "<area id=\"b\" kind=\"entry\" side=\"red\"/>"
                                             "<area id=\"c\" kind=\"entry\" side=\"blue\"/>"
                                             "<area id=\"d\" kind=\"set-up\" side=\"blue\"/>");

  drag_to_map (desk, LATECOMERS);
  drag_to_map (desk, WATCH);
  assert_xml_has (desk, "free=\"yes\" at=\"0300\">");
  desk_remove (desk, SUBJECT_AREA, 0);
  drag_to_wing (desk, LATECOMERS, 0);
  drag_to_wing (desk, WATCH, 1);
  assert_xml_has (desk, "entry=\"gate\" turn=\"2\"");
  assert_xml_has (desk, "set-up=\"camp\"");

  drag_to_wing (desk, LATECOMERS, 1);
  assert_xml_has (desk, "entry=\"c\" turn=\"2\"");
  drag_to_wing (desk, LATECOMERS, 0);
  desk_set (desk, "unit-start", START_SET_UP);
  desk_set (desk, "unit-start", START_ENTERS);
  assert_xml_has (desk, "entry=\"gate\" turn=\"2\"");
}

static void
test_steps (void)
{
  g_autoptr (HfToolbox) desk =
      open_changed (BATTLE, "\"3\" anti-infantry=\"4", "\"0\" anti-infantry=\"6");
  g_autofree char *before = desk_xml (desk);

  hf_toolbox_select (desk, SUBJECT_UNIT, 0);
  desk_set (desk, "unit-steps", 1);
  hf_document_end_gesture (hf_toolbox_get_document (desk));
  desk_set (desk, "unit-steps", 2);
  assert_xml_has (desk, before);
}

static void
shift (HfToolbox *desk)
{
  desk_set (desk, "high-columns", !hf_toolbox_get_scenario (desk)->grid.stagger);
}

/* No road turns back towards the hex that it came from. */
static void
assert_no_spurs (HfToolbox *desk)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);

  for (guint i = 0; i < scenario->roads->len; i++)
    {
      const GArray *hexes = g_array_index (scenario->roads, Road, i).hexes;

      for (guint j = 2; j < hexes->len; j++)
        g_assert_cmpint (grid_distance (&scenario->grid, g_array_index (hexes, HexId, j - 2),
                                        g_array_index (hexes, HexId, j)),
                         ==, 2);
    }
  desk_assert_reopens (desk);
}

static void
test_shifting (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0001 0101 0503 0604 0902", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0106 0307 0506 0707", FALSE);
  assert_no_spurs (desk);

  g_autofree char *before = desk_xml (desk);
  shift (desk);
  assert_no_spurs (desk);

  g_autofree char *shifted = desk_xml (desk);
  desk_type (desk, "title", "Another");
  desk_undo (desk);
  shift (desk);
  assert_xml_has (desk, before);

  /* A file does not remember how its roads once ran. */
  g_autoptr (HfToolbox) reopened = desk_read (shifted);
  shift (reopened);
  assert_no_spurs (reopened);
}

static void
test_shifting_keeps_later_roads (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  shift (desk);
  desk_stroke (desk, TOOL_ROAD, "0101 0102", FALSE);
  shift (desk);
  assert_xml_has (desk, "<road>0101 0102</road>");
}

static void
test_shifting_says_what_changes (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);

  desk_stroke (desk, TOOL_ROAD, "0102 0203 0204", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0702 0802 0801", FALSE);

  const Field *field = field_find ("high-columns");
  g_auto (GStrv) none = field_changes (field, hf_toolbox_get_scenario (desk), STAGGER_EVEN);
  g_auto (GStrv) changes = field_changes (field, hf_toolbox_get_scenario (desk), STAGGER_ODD);

  g_assert_null (none[0]);
  g_assert_cmpuint (g_strv_length (changes), ==, 3);
  g_assert_cmpstr (changes[1], ==, "To stay joined, roads will run through 0202.");
  g_assert_cmpstr (changes[2], ==, "Roads will no longer run through 0802.");
}

static void
keep_text (char **kept, const char *text)
{
  *kept = g_strdup (text);
}

static void
test_battle (void)
{
  g_autoptr (HfToolbox) desk = open_changed (BATTLE, "closed-to=\"armored", "closed-to=\"soft");
  g_autofree char *told = NULL;

  desk_assert_losses (desk, SUBJECT_TERRAIN, 0,
                      "14 hexes of “Clear” become “Marsh”.\n"
                      "L'Abbaye & <Co> \"B\" 100%s is left in a hex that is closed to it.");
  desk_assert_losses (desk, SUBJECT_TERRAIN, 1, "1 hex of “Marsh” becomes “Clear”.");
  hf_toolbox_add (desk, SUBJECT_TERRAIN);
  desk_assert_losses (desk, SUBJECT_TERRAIN, 2, "");
  desk_assert_losses (desk, SUBJECT_AREA, 1, "Latecomers is left with no area.");
  g_object_set (desk, "side", 0, NULL);
  hf_toolbox_add_area (desk, AREA_ENTRY);
  desk_type (desk, "area-id", "ford");
  desk_assert_losses (desk, SUBJECT_AREA, 1, "Latecomers moves to the area “ford”.");
  desk_assert_losses (desk, SUBJECT_DOMAIN, 1, "");
  desk_assert_losses (desk, SUBJECT_DOMAIN, 0,
                      "L'Abbaye & <Co> \"B\" 100%s moves to the domain “Sky”.\n"
                      "Latecomers moves to the domain “Sky”.");

  g_signal_connect_swapped (desk, "lost", G_CALLBACK (keep_text), &told);
  desk_stroke (desk, TOOL_OBJECTIVE, "0501", TRUE);
  g_assert_cmpstr (told, ==, "Exits no longer depend on holding 0501, so they always score.");
  desk_undo (desk);
  desk_assert_losses (desk, SUBJECT_OBJECTIVE, 0, told);
}

static void
test_world (void)
{
  g_autoptr (HfToolbox) desk =
      open_changed (WORLD, "<note>", "<set word=\"first-unit\">cite</set><note>");

  desk_assert_losses (desk, SUBJECT_UNIT_TYPE, 1,
                      "1 unit of the type “boat” is lost.\n1 unit is lost as cargo.\n"
                      "1 unit that builds it is left with nothing to build.");
  desk_assert_losses (desk, SUBJECT_UNIT_TYPE, 4,
                      "3 units of the type “cité” are lost.\n1 unit is lost as cargo.\n"
                      "The condition “Wins by holding L'Abbaye & <Co>” (Red Band) is lost.\n"
                      "The period’s word “first-unit” names it, and must be set again.");
  desk_assert_losses (desk, SUBJECT_TERRAIN, 2,
                      "3 hexes of “hills” become “sea”.\n"
                      "The period’s word “nuked” names it, and must be set again.");
  desk_assert_losses (desk, SUBJECT_RESOURCE, 0, "10 units lose their stores of “food”.");
  desk_assert_losses (desk, SUBJECT_SIDE, 1,
                      "3 units turn neutral.\n"
                      "The condition “Loses with no more than these units” (Blue) is lost.");
}

static void
test_conditions (void)
{
  /* Each condition, and what is left of it without boats. */
  static const char *const conditions[][2] = {
    { "\"win\" by=\"units\" amounts=\"0 5 0 0 0", NULL },
    { "\"win\" by=\"units\" amounts=\"2 5 0 0 0", NULL },
    { "\"win\" by=\"units\" amounts=\"2 0 0 0 1", "amounts=\"2 0 0 1\"" },
    { "\"win\" by=\"hold\" hex=\"0101\" with=\"boat", NULL },
    { "\"win\" by=\"hold\" hex=\"0101\" with=\"kite", "with=\"kite\"" },
    { "\"lose\" by=\"units\" amounts=\"99 0 99 99 99", NULL },
    { "\"lose\" by=\"units\" amounts=\"0 3 0 0 0", NULL },
    { "\"lose\" by=\"units\" amounts=\"0 99 99 99 99", "amounts=\"0 99 99 99\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<condition outcome=%s\"/><variants", conditions[i][0]);
      g_autoptr (HfToolbox) desk = open_changed (WORLD, "<variants", xml);

      desk_remove (desk, SUBJECT_UNIT_TYPE, 1);
      g_assert_cmpuint (scenario_world (hf_toolbox_get_scenario (desk))->conditions->len, ==,
                        3 + (conditions[i][1] != NULL));
      if (conditions[i][1] != NULL)
        assert_xml_has (desk, conditions[i][1]);
    }
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/losses/fewer-turns-and-back-loses-nothing", test_turns);
  g_test_add_func ("/losses/a-reinforcement-comes-back-as-it-was", test_reinforcement);
  g_test_add_func ("/losses/one-step-and-back-keeps-the-second", test_steps);
  g_test_add_func ("/losses/shifting-columns-makes-no-spurs", test_shifting);
  g_test_add_func ("/losses/shifting-back-keeps-roads-drawn-since",
                   test_shifting_keeps_later_roads);
  g_test_add_func ("/losses/shifting-columns-says-what-changes", test_shifting_says_what_changes);
  g_test_add_func ("/losses/deleting-in-a-battle-says-what-goes", test_battle);
  g_test_add_func ("/losses/deleting-in-a-world-says-what-goes", test_world);
  g_test_add_func ("/losses/no-condition-changes-its-meaning", test_conditions);
  return g_test_run ();
}
