#include "desk.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/sight-survey.h"

typedef struct
{
  const Scenario *before;
  const Scenario *after;
  Margins margins;
} Resize;

static HexId
moved (const Resize *resize, HexId hex)
{
  Cell cell = grid_cell (&resize->before->grid, hex);

  return grid_hex (&resize->after->grid,
                   (Cell){ cell.x + resize->margins.west, cell.y + resize->margins.north });
}

static void
assert_same_geometry (const Resize *resize, HexId hex)
{
  const Grid *grid = &resize->before->grid;
  g_autofree guint8 *old_sight = sight_survey (resize->before, hex);
  g_autofree guint8 *sight = sight_survey (resize->after, moved (resize, hex));

  for (HexId other = 0; other < grid_size (grid); other++)
    {
      g_assert_cmpint (sight[moved (resize, other)], ==, old_sight[other]);
      g_assert_cmpint (
          grid_direction (&resize->after->grid, moved (resize, hex), moved (resize, other)), ==,
          grid_direction (grid, hex, other));
    }
}

static void
assert_same_contents (const Resize *resize, HexId hex)
{
  const Scenario *before = resize->before;
  const Scenario *after = resize->after;
  g_autofree guint8 *old_links = scenario_road_links (before);
  g_autofree guint8 *links = scenario_road_links (after);
  HexId now = moved (resize, hex);

  g_assert_cmpint (after->terrain[now], ==, before->terrain[hex]);
  g_assert_cmpint (links[now], ==, old_links[hex]);
  g_assert_cmpint (objective_index (after, now), ==, objective_index (before, hex));
  g_assert_cmpint (scenario_place_at (after, now) != NULL, ==,
                   scenario_place_at (before, hex) != NULL);
  for (int area = 0; area < (int) scenario_cards (before)->areas->len; area++)
    g_assert_cmpint (area_contains (card_scenario_area (scenario_cards (after), area), now), ==,
                     area_contains (card_scenario_area (scenario_cards (before), area), hex));
}

static HfToolbox *
open_mortain_with_fixed_unit (void)
{
  HfToolbox *desk = desk_open ("mortain");

  hf_toolbox_press_unit (desk, 0);
  hf_toolbox_drag (desk, (Cell){ 2, 0 });
  hf_toolbox_release (desk);
  return desk;
}

static void
test_growing (void)
{
  static const Margins margins[] = { { .west = 1 }, { .north = 1 }, { 3, 2, 2, 1 } };

  /* From column 0 there is no lower number to give the new column. */
  for (guint i = 0; i < 2 * G_N_ELEMENTS (margins); i++)
    {
      g_autoptr (HfToolbox) desk = open_mortain_with_fixed_unit ();
      desk_set (desk, "first-column", i % 2 == 0 ? 11 : 0);
      g_autoptr (Scenario) before = scenario_ref (hf_toolbox_get_scenario (desk));

      hf_toolbox_resize (desk, margins[i / 2]);
      Resize resize = { before, hf_toolbox_get_scenario (desk), margins[i / 2] };
      for (HexId hex = 0; hex < grid_size (&before->grid); hex++)
        {
          assert_same_geometry (&resize, hex);
          assert_same_contents (&resize, hex);
        }
      g_assert_cmpint (card_scenario_unit (scenario_cards (resize.after), 0)->hex, ==,
                       moved (&resize, 2));
      g_assert_cmpint (scenario_cards (resize.after)->victory.exit_needs, ==,
                       moved (&resize, scenario_cards (before)->victory.exit_needs));
      desk_assert_reopens (desk);
    }
}

static void
test_numbers_and_roads (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("mortain");

  hf_toolbox_resize (desk, (Margins){ .west = 2, .north = 1 });
  assert_xml_has (desk, "<place hex=\"1403\" name=\"Mortain\"/>");
  assert_xml_has (desk, "<road from=\"north\" to=\"south\">1300 1301 ");
  assert_xml_has (desk, " 1103 1003 0903</road>");
}

static void
test_shrinking (void)
{
  g_autoptr (HfToolbox) desk = open_mortain_with_fixed_unit ();
  g_autofree char *before = desk_xml (desk);
  g_auto (GStrv) losses = resize_losses (hf_toolbox_get_scenario (desk), (Margins){ .north = -1 });
  g_auto (GStrv) none = resize_losses (hf_toolbox_get_scenario (desk), (Margins){ .north = 1 });
  const char *const *lost = (const char *const *) losses;

  g_assert_null (none[0]);
  g_assert_true (g_strv_contains (lost, "The place name “Hill 314” is lost."));
  g_assert_true (g_strv_contains (lost, "The objective in 1301 is lost."));
  g_assert_true (g_strv_contains (lost, "3 hexes of road are lost."));
  g_assert_true (g_strv_contains (lost, "117th Infantry loses its hex and goes to the reserve."));
  g_assert_true (g_strv_contains (lost, "The area “west-edge” loses 1 hex."));

  hf_toolbox_resize (desk, (Margins){ .north = -1 });
  assert_xml_has (desk, "<road from=\"north\" to=\"south\">1302 ");
  desk_assert_reopens (desk);
  desk_undo (desk);

  g_autofree char *after = desk_xml (desk);
  g_assert_cmpstr (after, ==, before);
}

static void
test_size_limits (void)
{
  const Grid grid = { .width = 9, .height = 5 };

  g_assert_true (margins_fit (&grid, (Margins){ -8, 0, 59, 0 }));
  g_assert_false (margins_fit (&grid, (Margins){ -8, -1, 0, 0 }));
  g_assert_false (margins_fit (&grid, (Margins){ 0, 0, 59, 1 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/resize/everything-moves-with-its-terrain", test_growing);
  g_test_add_func ("/resize/numbers-stay-and-roads-run-on", test_numbers_and_roads);
  g_test_add_func ("/resize/shrinking-lists-losses-and-undoes", test_shrinking);
  g_test_add_func ("/resize/size-stays-within-the-limits", test_size_limits);
  return g_test_run ();
}
