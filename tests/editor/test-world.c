/* The editor's tools and commands on a conquest world, in the standard period. */
#include "desk.h"
#include "editor/check.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/edit/word-table.h"

static const World *
world_of (HfToolbox *desk)
{
  return scenario_world (hf_toolbox_get_scenario (desk));
}

static int
type_named (HfToolbox *desk, Axis axis, const char *name)
{
  int type = period_find_type (world_of (desk)->period, axis, name);

  g_assert_cmpint (type, !=, TYPE_NONE);
  return type;
}

static const char *
terrain_at (HfToolbox *desk, const char *hex)
{
  return scenario_terrain_at (hf_toolbox_get_scenario (desk), desk_hex (desk, hex))->id;
}

static void
paint (HfToolbox *desk, Tool tool, const char *terrain, const char *hexes)
{
  g_object_set (desk, "radius", 0, NULL);
  hf_toolbox_select (desk, SUBJECT_TERRAIN, type_named (desk, AXIS_TERRAIN, terrain));
  desk_stroke (desk, tool, hexes, FALSE);
}

static void
place (HfToolbox *desk, const char *type, SideId side, const char *hex)
{
  g_object_set (desk, "side", side, "preset", type_named (desk, AXIS_UNIT, type), NULL);
  desk_stroke (desk, TOOL_PLACEMENT, hex, FALSE);
}

static gboolean
set_word (HfToolbox *desk, const char *name, int column, int row, const char *text)
{
  WordTable table = word_table_for (word_find (name), world_of (desk)->period);
  Cell cell = { column, row };

  while (word_table_slot (&table, cell).word != word_find (name))
    cell.x++;
  return word_table_fill (&table, desk, cell, cell, text);
}

static void
assert_says (GStrv sentences, const char *expected)
{
  g_autofree char *all = g_strjoinv ("\n", sentences);

  g_assert_cmpstr (all, ==, expected);
  g_strfreev (sentences);
}

static void
test_painting_wraps (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);

  paint (desk, TOOL_BRUSH, "plains", "1003 0103");
  g_assert_cmpstr (terrain_at (desk, "1103"), ==, "plains");
  g_assert_cmpstr (terrain_at (desk, "0003"), ==, "plains");
  g_assert_cmpstr (terrain_at (desk, "0503"), ==, "sea");
  paint (desk, TOOL_FILL, "forest", "0103");
  g_assert_cmpstr (terrain_at (desk, "1003"), ==, "forest");
  desk_stroke (desk, TOOL_PICK, "0000", FALSE);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_TERRAIN), ==,
                   type_named (desk, AXIS_TERRAIN, "ice"));
}

static void
test_loading (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);

  place (desk, "infantry", 0, "0203");
  place (desk, "transport", 1, "0403");
  place (desk, "city", SIDE_NONE, "0603");
  desk_stroke (desk, TOOL_PLACEMENT, "0203 0603 0403", FALSE);
  assert_xml_has (desk, "<unit id=\"1\" type=\"transport\" side=\"red\" hex=\"0403\"/>");
  assert_xml_has (desk, "<unit type=\"infantry\" in=\"1\"/>");
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_PLACEMENT), ==, 2);

  /* A second click takes the carrier, which brings its cargo along. */
  desk_stroke (desk, TOOL_PLACEMENT, "0403", FALSE);
  desk_stroke (desk, TOOL_PLACEMENT, "0403 0603", FALSE);
  assert_xml_has (
      desk, "<unit id=\"2\" type=\"transport\" in=\"1\"/>\n    <unit type=\"infantry\" in=\"2\"/>");
  g_assert_cmpint (world_unit (world_of (desk), 2)->side, ==, SIDE_NONE);
  desk_assert_reopens (desk);
  hf_toolbox_remove (desk, SUBJECT_PLACEMENT);
  g_assert_cmpuint (world_of (desk)->units->len, ==, 1);
}

static void
test_no_room (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  int infantry = type_named (desk, AXIS_UNIT, "infantry");

  place (desk, "city", 0, "0500");
  g_assert_cmpuint (world_of (desk)->units->len, ==, 0);
  place (desk, "destroyer", 0, "0203");
  place (desk, "transport", 0, "0403");
  desk_stroke (desk, TOOL_PLACEMENT, "0403 0203", FALSE);
  assert_xml_has (desk, "type=\"transport\" side=\"blue\" hex=\"0403\"");
  for (int i = 0; i < 20; i++)
    hf_toolbox_add_cargo (desk, infantry);

  guint full = world_of (desk)->units->len;
  g_assert_cmpuint (
      full, ==,
      2 + world_of (desk)->period->capacity[infantry][type_named (desk, AXIS_UNIT, "transport")]);
  hf_toolbox_duplicate_unit (desk);
  g_assert_cmpuint (world_of (desk)->units->len, ==, 2 * full - 1);
  g_assert_cmpint (grid_distance (&hf_toolbox_get_scenario (desk)->grid,
                                  world_unit (world_of (desk), (int) full)->hex,
                                  desk_hex (desk, "0403")),
                   ==, 1);
}

static void
test_removing_a_side (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);

  g_assert_false (hf_toolbox_can_remove (desk, SUBJECT_SIDE));
  for (int i = 0; i < MAX_SIDES; i++)
    hf_toolbox_add (desk, SUBJECT_SIDE);
  g_assert_cmpuint (hf_toolbox_get_scenario (desk)->sides->len, ==, MAX_SIDES);
  place (desk, "destroyer", 1, "0203");
  place (desk, "submarine", 2, "0403");
  desk_stroke (desk, TOOL_CONDITION, "0203", FALSE);
  desk_stroke (desk, TOOL_CONDITION, "0403", FALSE);
  hf_toolbox_set_field (desk, field_find ("stance"), 2 * MAX_SIDES, STANCE_ALLY, "");
  hf_toolbox_select (desk, SUBJECT_SIDE, 1);
  hf_toolbox_remove (desk, SUBJECT_SIDE);
  assert_xml_has (desk, "<unit type=\"destroyer\" hex=\"0203\"/>");
  assert_xml_has (desk, "<unit type=\"submarine\" side=\"gold\"");
  assert_xml_has (
      desk,
      "<stance side=\"blue\" towards=\"gold\" is=\"ally\"/>\n  <stance side=\"gold\" towards=\"blue\" is=\"ally\"/>");
  assert_xml_has (desk, "<condition outcome=\"lose\" by=\"hold\" side=\"gold\" hex=\"0403\"/>");
  g_assert_cmpuint (world_of (desk)->conditions->len, ==, 1);
  hf_toolbox_add (desk, SUBJECT_SIDE);
  g_assert_cmpstr (scenario_side (hf_toolbox_get_scenario (desk), MAX_SIDES - 1)->id, ==, "red");
}

static void
test_resizing (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  const Margins margins = { .west = 2, .east = -1, .north = 3, .south = -1 };

  place (desk, "destroyer", 0, "0402");
  place (desk, "destroyer", 0, "0403");
  place (desk, "destroyer", 0, "0303");
  place (desk, "destroyer", 1, "0406");
  desk_stroke (desk, TOOL_CONDITION, "1102", FALSE);
  assert_says (
      hf_toolbox_resize_losses (desk, margins),
      "2 hexes of painted terrain are lost.\n1 unit is lost.\nThe condition of holding 1102 is lost.");
  hf_toolbox_resize (desk, margins);

  const Grid *grid = &hf_toolbox_get_scenario (desk)->grid;
  g_assert_cmpuint (world_of (desk)->units->len, ==, 3);
  g_assert_cmpuint (world_of (desk)->conditions->len, ==, 0);
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (grid_distance (grid, world_unit (world_of (desk), i)->hex,
                                    world_unit (world_of (desk), (i + 1) % 3)->hex),
                     ==, 1);
  for (HexId hex = 0; hex < grid_size (grid); hex++)
    g_assert_cmpstr (terrain_at (desk, grid_name (grid, hex).text), ==,
                     world_is_inside (grid, hex) ? "sea" : "ice");
}

static void
test_generating (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  g_autoptr (Problems) problems = problems_new (NULL);

  desk_type (desk, "side-name", "Carthage");

  g_autofree char *before = desk_xml (desk);
  g_assert_null (world_generate (hf_toolbox_get_scenario (desk), WORLD_PLAN_USUAL,
                                 WORLD_STYLE_USUAL, TRUE, problems));
  g_assert_true (problems_have_errors (problems));
  hf_toolbox_replace_world (desk,
                            world_generate (hf_toolbox_get_scenario (desk),
                                            (WorldPlan){ 50, 24, 4, 7, FALSE }, WORLD_STYLE_USUAL,
                                            FALSE, problems),
                            "");
  assert_xml_has (desk, "name=\"Carthage\"");
  assert_xml_has (desk, "<map columns=\"50\" rows=\"24\"");

  g_autoptr (Problems) found = check_scenario (hf_toolbox_get_scenario (desk));
  g_assert_cmpuint (found->items->len, ==, 0);
  g_assert_cmpuint (hf_toolbox_get_scenario (desk)->sides->len, ==, 4);
  desk_undo (desk);
  assert_xml_has (desk, before);
}

static void
test_every_word_has_cells (void)
{
  g_autoptr (Period) period = desk_period ("sea-and-air");

  for (const Word *word = period_words; word->name != NULL; word++)
    {
      if (!word_has_table (word))
        continue;

      WordTable table = word_table_for (word, period);
      int cells = 0;
      for (int y = 0; y < table.rows; y++)
        for (int x = 0; x < table.columns; x++)
          cells += word_table_slot (&table, (Cell){ x, y }).word == word;
      g_assert_cmpint (cells, ==,
                       (gint64) word_extent (word, period, 0) * word_extent (word, period, 1));
      g_assert_true (word_matches (word, word->name));
    }
  g_assert_true (word_matches (word_find ("disaster"), "accident"));
  g_assert_true (word_matches (word_find ("hits-with"), "Ammun"));
  g_assert_false (word_matches (word_find ("speed"), "ammunition"));
}

static void
test_numbers (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  int ship = type_named (desk, AXIS_UNIT, "battleship");

  g_assert_true (set_word (desk, "hit", 1, ship, " 77 "));
  g_assert_cmpint (world_of (desk)->period->hit[1][ship], ==, 77);
  g_assert_false (set_word (desk, "hit", 1, ship, "lots"));
  g_assert_false (set_word (desk, "hp", 0, ship, "0"));

  /* A unit cannot have more than its type now allows. */
  place (desk, "battleship", 0, "0403");
  desk_set (desk, "placement-hp", 5);
  hf_toolbox_set_field (desk, field_find ("placement-supply"), 0, 30, "");
  assert_xml_has (desk, "hp=\"5\" supplies=\"30 ");
  g_assert_true (set_word (desk, "hp", 0, ship, "3"));
  g_assert_true (set_word (desk, "storage", 0, ship, "20"));
  assert_xml_has (desk, "hex=\"0403\" supplies=\"20 ");
}

static void
test_removing_a_type (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  g_autoptr (Period) old = period_ref (world_of (desk)->period);

  place (desk, "armor", 0, "0203");
  place (desk, "city", 0, "0403");
  hf_toolbox_select (desk, SUBJECT_UNIT_TYPE, 1);
  hf_toolbox_remove (desk, SUBJECT_UNIT_TYPE);
  hf_toolbox_add (desk, SUBJECT_UNIT_TYPE);

  const Period *period = world_of (desk)->period;
  g_assert_cmpuint (world_of (desk)->units->len, ==, 1);
  assert_xml_has (desk, "<unit type=\"city\"");
  g_assert_cmpint (period->first_unit, ==, type_named (desk, AXIS_UNIT, "city"));
  for (int type = 1; type < period->counts[AXIS_UNIT] - 1; type++)
    g_assert_cmpint (period->hit[type][0], ==, old->hit[type + 1][0]);
  g_assert_cmpint (period->hit[period->counts[AXIS_UNIT] - 1][0], ==, 0);
}

static void
test_replacing_the_period (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);
  g_autoptr (Period) ancient = desk_period ("ancient");

  paint (desk, TOOL_BRUSH, "swamp", "0202 0302");
  paint (desk, TOOL_BRUSH, "forest", "0203");
  place (desk, "city", 0, "0203");
  place (desk, "fighter", 0, "0503");
  place (desk, "transport", 1, "0703");
  hf_toolbox_add_cargo (desk, type_named (desk, AXIS_UNIT, "infantry"));

  Scenario *edited = scenario_copy (hf_toolbox_get_scenario (desk));
  g_autoptr (Scenario) model = world_for_period (ancient);

  assert_says (edit_take_period (edited, model),
               "2 hexes of “swamp” become “plains”.\n"
               "1 unit of the type “infantry” becomes “spearmen”.\n"
               "1 unit of the type “fighter” is lost, with any cargo.\n"
               "1 unit of the type “transport” becomes “merchantman”.\n"
               "1 unit of the type “city” becomes “capital”.");
  hf_toolbox_replace_world (desk, edited, "");
  g_assert_cmpstr (terrain_at (desk, "0203"), ==, "forest");
  assert_xml_has (desk, "<unit type=\"spearmen\" in=\"2\"/>");
  desk_assert_reopens (desk);
}

static void
test_problems_lead_to_their_tools (void)
{
  g_autoptr (HfToolbox) desk = desk_world (12, 8, 0);

  place (desk, "destroyer", 0, "0203");
  place (desk, "transport", 0, "0403");
  hf_toolbox_add_cargo (desk, type_named (desk, AXIS_UNIT, "infantry"));
  desk_set (desk, "placement-type", type_named (desk, AXIS_UNIT, "submarine"));
  hf_toolbox_set_field (desk, field_find ("stance"), 1, STANCE_PEACE, "");
  hf_toolbox_set_tool (desk, TOOL_BRUSH);

  g_autoptr (Problems) problems = check_scenario (hf_toolbox_get_scenario (desk));
  const Problem *found = (const Problem *) problems->items->data;
  g_assert_cmpuint (problems->items->len, ==, 3);
  check_go_to (desk, &found[0]);
  g_assert_cmpint (found[0].hex, ==, desk_hex (desk, "0403"));
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_PLACEMENT);
  g_assert_cmpint (hf_toolbox_get_selected (desk, SUBJECT_PLACEMENT), ==, 2);
  check_go_to (desk, &found[1]);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->side, ==, 1);
  check_go_to (desk, &found[2]);
  g_assert_cmpint (hf_toolbox_get_settings (desk)->tool, ==, TOOL_SIDES);
}

static void
test_steps_share_what_is_unchanged (void)
{
  g_autoptr (HfToolbox) desk = desk_world (30, 16, 2);
  g_autoptr (Scenario) before = scenario_ref (hf_toolbox_get_scenario (desk));

  paint (desk, TOOL_BRUSH, "ice", "0505 0905");
  g_assert_true (hf_toolbox_get_scenario (desk) != before);
  g_assert_true (world_of (desk)->units == scenario_world (before)->units);
  g_assert_true (world_of (desk)->period == scenario_world (before)->period);
}

/* Deleting an early unit gives every later carrier another number. */
static void
test_history_keeps_cargo (void)
{
  g_autoptr (HfToolbox) desk = desk_world (30, 16, 3);
  HfDocument *document = hf_toolbox_get_document (desk);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);
  Scenario *loaded = hf_document_begin (document);
  int outermost = (int) scenario_world (loaded)->units->len;

  for (int i = 0; i < 2 * outermost; i++)
    edit_add_cargo (loaded, i % outermost, 0);
  g_assert_cmpint ((int) scenario_world (loaded)->units->len, >, outermost + 6);
  hf_toolbox_replace_world (desk, loaded, "");
  for (int i = 0; i < 6; i++)
    {
      g_ptr_array_add (steps, desk_xml (desk));
      hf_toolbox_select (desk, SUBJECT_PLACEMENT, i);
      if (i % 2 == 0)
        hf_toolbox_remove (desk, SUBJECT_PLACEMENT);
      else
        desk_type (desk, "placement-name", "Ur");
    }
  g_ptr_array_add (steps, desk_xml (desk));
  for (int i = -5; i <= 6; i++)
    {
      (i <= 0 ? hf_document_undo : hf_document_redo) (document);

      g_autofree char *xml = desk_xml (desk);
      g_assert_cmpstr (xml, ==, steps->pdata[ABS (i)]);
    }
}

static void
test_pinned_comes_back (void)
{
  g_autoptr (HfToolbox) desk = desk_world (30, 16, 2);
  HfDocument *document = hf_toolbox_get_document (desk);

  paint (desk, TOOL_BRUSH, "ice", "0505");
  hf_document_pin (document);

  g_autoptr (Scenario) pinned = scenario_ref (hf_toolbox_get_scenario (desk));
  paint (desk, TOOL_BRUSH, "ice", "1505");
  hf_document_undo (document);
  g_assert_true (hf_toolbox_get_scenario (desk) == pinned);
  hf_document_undo (document);
  hf_document_redo (document);
  g_assert_true (hf_toolbox_get_scenario (desk) == pinned);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world/painting-goes-round-the-seam", test_painting_wraps);
  g_test_add_func ("/world/dragging-loads-a-carrier", test_loading);
  g_test_add_func ("/world/units-go-only-where-there-is-room", test_no_room);
  g_test_add_func ("/world/removed-side-leaves-neutrals", test_removing_a_side);
  g_test_add_func ("/world/resizing-keeps-neighbours-and-edges", test_resizing);
  g_test_add_func ("/world/generating-is-one-step", test_generating);
  g_test_add_func ("/world/every-value-of-every-word-has-a-cell", test_every_word_has_cells);
  g_test_add_func ("/world/numbers-are-checked-and-units-follow", test_numbers);
  g_test_add_func ("/world/removed-type-takes-its-numbers", test_removing_a_type);
  g_test_add_func ("/world/new-period-finds-counterparts", test_replacing_the_period);
  g_test_add_func ("/world/problems-lead-to-their-tools", test_problems_lead_to_their_tools);
  g_test_add_func ("/world/steps-share-what-is-unchanged", test_steps_share_what_is_unchanged);
  g_test_add_func ("/world/undo-and-redo-keep-cargo-in-its-carrier", test_history_keeps_cargo);
  g_test_add_func ("/world/pinned-scenario-comes-back-itself", test_pinned_comes_back);
  return g_test_run ();
}
