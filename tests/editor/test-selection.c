/* Selecting hexes and units, and moving, mirroring, deleting and pasting them. */
#include "desk.h"
#include "editor/selection.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/conquest/edit/edit-world.h"

static void
drag (HfToolbox *desk, const char *names)
{
  desk_stroke (desk, TOOL_SELECT, names, FALSE);
}

static void
assert_selected (HfToolbox *desk, int expected_hexes, int expected_units)
{
  int hexes, units;

  hf_toolbox_count_selection (desk, &hexes, &units);
  g_assert_cmpint (hexes, ==, expected_hexes);
  g_assert_cmpint (units, ==, expected_units);
}

static void
assert_xml_is (HfToolbox *desk, const char *expected)
{
  g_autofree char *xml = desk_xml (desk);

  g_assert_cmpstr (xml, ==, expected);
}

static void
keep_message (char **kept, const char *message)
{
  g_free (*kept);
  *kept = g_strdup (message);
}

static const CardUnit *
unit_of (HfToolbox *desk, UnitId unit)
{
  return card_scenario_unit (scenario_cards (hf_toolbox_get_scenario (desk)), unit);
}

/* Woods in 0202 and 0302, with a road between them, a name, a level, a river and a unit. */
static HfToolbox *
open_hamlet (void)
{
  HfToolbox *desk = desk_open (NULL);

  desk_stroke (desk, TOOL_BRUSH, "0202 0302", FALSE);
  desk_stroke (desk, TOOL_ROAD, "0202 0302", FALSE);
  desk_stroke (desk, TOOL_LEVEL, "0302", FALSE);
  desk_stroke (desk, TOOL_HEXSIDE, "0202 0302", FALSE);
  desk_stroke (desk, TOOL_UNIT, "0202", FALSE);
  desk_stroke (desk, TOOL_PLACE, "0302", FALSE);
  desk_type (desk, "place-name", "Mill");
  return desk;
}

static void
assert_hamlet_at (HfToolbox *desk, const char *unit_hex, const char *mill_hex, UnitId unit)
{
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  HexId a = desk_hex (desk, unit_hex);
  HexId b = desk_hex (desk, mill_hex);
  Direction side = grid_direction (&scenario->grid, a, b);
  g_autofree guint8 *bridges = scenario_bridge_links (scenario);

  g_assert_cmpint (scenario_terrain_at (scenario, a)->look, ==, LOOK_WOODS);
  g_assert_cmpint (scenario_terrain_at (scenario, b)->look, ==, LOOK_WOODS);
  g_assert_cmpint (scenario_edge_type_at (scenario, a, side)->look, ==, EDGE_RIVER);
  g_assert_cmpint (bridges[a], ==, 1 << side);
  g_assert_cmpint (scenario_level_at (scenario, b), ==, 1);
  g_assert_cmpstr (scenario_place_at (scenario, b)->name, ==, "Mill");
  g_assert_cmpint (unit_of (desk, unit)->hex, ==, a);
  desk_assert_reopens (desk);
}

static void
test_ways (void)
{
  g_autoptr (HfToolbox) desk = open_hamlet ();

  drag (desk, "0101 0808 0403");
  assert_selected (desk, 12, 1);
  desk_stroke (desk, TOOL_SELECT, "0201 0203", TRUE);
  assert_selected (desk, 9, 0);
  hf_toolbox_press_to_add (desk, (Cell){ 8, 1 }, FALSE);
  hf_toolbox_release (desk);
  assert_selected (desk, 10, 0);

  g_object_set (desk, "select-by", SELECT_BY_TERRAIN, NULL);
  drag (desk, "0302");
  assert_selected (desk, 2, 1);
  g_object_set (desk, "select-by", SELECT_BY_BRUSH, "radius", 1, NULL);
  drag (desk, "0604 0605");
  assert_selected (desk, 12, 1);
  g_object_set (desk, "take", TAKE_UNITS, NULL);
  assert_selected (desk, 0, 1);
  hf_toolbox_set_tool (desk, TOOL_BRUSH);
  g_assert_null (hf_toolbox_get_selection (desk));
}

static void
test_move (void)
{
  g_autoptr (HfToolbox) desk = open_hamlet ();
  g_autofree char *before = desk_xml (desk);

  drag (desk, "0202 0302");
  drag (desk, "0202 0404 0505");
  assert_hamlet_at (desk, "0505", "0606", 0);
  g_assert_cmpuint (hf_toolbox_get_scenario (desk)->roads->len, ==, 1);
  g_assert_cmpuint (hf_toolbox_get_scenario (desk)->places->len, ==, 1);
  g_assert_cmpint (count_hexsides (hf_toolbox_get_scenario (desk), 0), ==, 1);
  desk_undo (desk);
  assert_xml_is (desk, before);
}

static void
test_only_units (void)
{
  g_autoptr (HfToolbox) desk = open_hamlet ();

  desk_stroke (desk, TOOL_UNIT, "0302", FALSE);
  g_object_set (desk, "take", TAKE_UNITS, NULL);
  drag (desk, "0101 0404");
  drag (desk, "0202 0206");
  g_assert_cmpint (unit_of (desk, 0)->hex, ==, desk_hex (desk, "0206"));
  g_assert_cmpint (unit_of (desk, 1)->hex, ==, desk_hex (desk, "0306"));
  assert_xml_has (desk, ">0202 0302</road>");
}

static void
test_mirror (void)
{
  g_autoptr (HfToolbox) desk = open_hamlet ();

  drag (desk, "0201 0403");
  hf_toolbox_mirror_selection (desk, TRUE);
  assert_hamlet_at (desk, "0402", "0302", 0);
  desk_undo (desk);
  drag (desk, "0202 0302");
  hf_toolbox_mirror_selection (desk, FALSE);
  assert_hamlet_at (desk, "0203", "0302", 0);
}

static void
test_floating (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("arnhem");
  g_autofree char *before = desk_xml (desk);

  for (int east_to_west = FALSE; east_to_west <= TRUE; east_to_west++)
    {
      hf_toolbox_select_all (desk);
      hf_toolbox_mirror_selection (desk, east_to_west);
      desk_assert_reopens (desk);
      hf_toolbox_mirror_selection (desk, east_to_west);
      assert_xml_is (desk, before);
    }
  hf_toolbox_select_none (desk);
  drag (desk, "1104 1307");
  drag (desk, "1104 1609");
  drag (desk, "1609 1104");
  assert_xml_is (desk, before);
}

static void
test_references (void)
{
  g_autoptr (HfToolbox) desk = desk_open ("arnhem");
  g_autofree char *lost = NULL;

  g_signal_connect_swapped (desk, "lost", G_CALLBACK (keep_message), &lost);
  drag (desk, "0606 0809");
  drag (desk, "0807 0907");
  assert_xml_has (desk, "between=\"0907/0908\"");
  assert_xml_has (desk, "<objective hex=\"0706\"");
  desk_assert_reopens (desk);
  g_assert_null (lost);

  hf_toolbox_delete_selection (desk);
  g_assert_nonnull (lost);
  desk_assert_reopens (desk);
}

static void
test_paste (void)
{
  g_autoptr (HfToolbox) desk = open_hamlet ();

  drag (desk, "0202 0302");

  g_autoptr (GBytes) copied = hf_toolbox_copy (desk);
  hf_toolbox_paste (desk, copied, HEX_NONE);
  drag (desk, "0202 0704");
  assert_hamlet_at (desk, "0202", "0302", 0);
  assert_hamlet_at (desk, "0704", "0805", 1);
  g_assert_cmpstr (unit_of (desk, 0)->label, !=, unit_of (desk, 1)->label);
  g_assert_cmpuint (scenario_cards (hf_toolbox_get_scenario (desk))->edge_types->len, ==, 1);
}

static void
test_types (void)
{
  g_autoptr (HfToolbox) source = desk_open ("hastings");
  g_autoptr (HfToolbox) desk = desk_open ("arnhem");
  g_autoptr (HfToolbox) blank = desk_open (NULL);

  hf_toolbox_select_all (source);

  g_autoptr (GBytes) hastings = hf_toolbox_copy (source);
  drag (desk, "0706 0909");

  g_autoptr (GBytes) river = hf_toolbox_copy (desk);
  hf_toolbox_paste (source, river, HEX_NONE);
  assert_xml_has (source, "<edge-type id=\"lower-rhine\" name=\"Lower Rhine\" look=\"river\"");
  assert_xml_has (source, "name=\"Orchard\"");
  desk_assert_reopens (source);
  desk_undo (source);

  hf_toolbox_resize (blank, (Margins){ .east = 20, .south = 20 });
  hf_toolbox_paste (blank, hastings, desk_hex (blank, "1515"));
  desk_assert_reopens (blank);

  const CardScenario *old = scenario_cards (hf_toolbox_get_scenario (source));
  const CardScenario *cards = scenario_cards (hf_toolbox_get_scenario (blank));
  g_assert_cmpuint (cards->classes->len, ==, old->classes->len);
  g_assert_cmpuint (cards->formations->len, ==, old->formations->len);
  for (int i = 0; i < (int) cards->formations->len; i++)
    {
      const Formation *formation = card_scenario_formation (cards, i);
      const Formation *like =
          card_scenario_formation (old, card_scenario_find_formation (old, formation->id));
      const CardUnit *a = unit_of (blank, card_scenario_find_unit (cards, formation->leader));
      const CardUnit *b = unit_of (source, card_scenario_find_unit (old, like->leader));

      g_assert_cmpstr (a->name, ==, b->name);
      g_assert_cmpmem (&a->steps[0], sizeof a->steps[0], &b->steps[0], sizeof b->steps[0]);
    }
}

static void
test_refusals (void)
{
  g_autoptr (HfToolbox) desk = desk_open (NULL);
  g_autoptr (HfToolbox) world = desk_world (24, 14, 2);
  g_autofree char *refusal = NULL;

  g_signal_connect_swapped (desk, "refused", G_CALLBACK (keep_message), &refusal);
  hf_toolbox_select_all (world);

  g_autoptr (GBytes) copied = hf_toolbox_copy (world);
  g_assert_cmpint (hf_toolbox_paste (desk, copied, HEX_NONE), ==, HEX_NONE);
  g_assert_cmpstr (refusal, ==, "That was copied from another kind of map.");
  for (gsize size = 0; size < g_bytes_get_size (copied); size = 2 * size + 1)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (copied, 0, size);

      hf_toolbox_paste (desk, cut, HEX_NONE);
      g_assert_cmpstr (refusal, ==, "There are no hexes or units to paste.");
    }
  g_assert_false (hf_document_is_modified (hf_toolbox_get_document (desk)));
}

/* Every hex of the clip keeps its distance from every other, over the seam as well. */
static void
test_distances (void)
{
  g_autoptr (HfToolbox) battle = desk_open (NULL);
  g_autoptr (HfToolbox) world = desk_world (24, 14, 0);

  for (int variant = 0; variant < 64; variant++)
    {
      const Scenario *scenario = hf_toolbox_get_scenario (variant & 1 ? world : battle);
      const Grid *grid = &scenario->grid;
      g_autofree guint8 *inside = g_new0 (guint8, grid_size (grid));
      HexId hexes[9];

      for (int i = 0; i < 9; i++)
        {
          hexes[i] = grid_hex (grid, (Cell){ (grid->wraps ? -1 : 2) + i % 3, 2 + i / 3 });
          inside[hexes[i]] = TRUE;
        }

      g_autoptr (Clip) clip = clip_new (scenario, inside, TAKE_ALL);
      Grid to = *grid;
      if (variant & 2)
        to.stagger = !to.stagger;

      Transfer transfer = transfer_new (clip, &to);
      transfer_shift (&transfer, (Cell){ 0, 0 }, (Cell){ variant >> 2 & 1, variant >> 3 & 1 });
      if (variant & 16)
        transfer_mirror (&transfer, TRUE);
      if (variant & 32)
        transfer_mirror (&transfer, FALSE);
      for (int i = 0; i < 81; i++)
        g_assert_cmpint (grid_distance (&to, transfer_hex (&transfer, hexes[i / 9]),
                                        transfer_hex (&transfer, hexes[i % 9])),
                         ==, grid_distance (grid, hexes[i / 9], hexes[i % 9]));
    }
}

static void
test_world (void)
{
  g_autoptr (HfToolbox) source = desk_world (24, 14, 2);
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 0);

  hf_toolbox_select_all (source);

  g_autoptr (GBytes) copied = hf_toolbox_copy (source);
  hf_toolbox_paste (desk, copied, HEX_NONE);
  hf_toolbox_press (desk, (Cell){ 4, 4 }, FALSE);
  hf_toolbox_drag (desk, (Cell){ 9, 4 });
  hf_toolbox_release (desk);
  desk_assert_reopens (desk);

  const Scenario *old = hf_toolbox_get_scenario (source);
  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  g_assert_cmpuint (scenario_world (scenario)->units->len, ==, scenario_world (old)->units->len);
  for (int i = 0; i < (int) scenario_world (old)->units->len; i++)
    {
      const Placement *a = world_unit (scenario_world (old), i);
      const Placement *b = world_unit (scenario_world (scenario), i);
      Cell cell = grid_cell (&old->grid, a->hex);

      g_assert_cmpint (b->hex, ==, grid_hex (&old->grid, (Cell){ cell.x + 5, cell.y }));
      g_assert_cmpint (scenario->terrain[b->hex], ==, old->terrain[a->hex]);
      g_assert_cmpint (b->type, ==, a->type);
      g_assert_cmpint (b->carrier, ==, a->carrier);
      g_assert_cmpstr (b->name, ==, a->name);
    }
}

static void
assert_same_numbers (const Period *period, const Period *source, int unit)
{
  int type = period_find_namesake (period, source, AXIS_UNIT, unit);

  g_assert_cmpint (type, !=, TYPE_NONE);
  g_assert_cmpint (period->hp[type], ==, source->hp[unit]);
  for (int resource = 0; resource < source->counts[AXIS_RESOURCE]; resource++)
    if (source->storage[resource][unit] > 0)
      g_assert_cmpint (
          period->storage[period_find_namesake (period, source, AXIS_RESOURCE, resource)][type], ==,
          source->storage[resource][unit]);
}

static void
test_world_gains_types (void)
{
  g_autoptr (HfToolbox) source = desk_world (24, 14, 2);
  g_autoptr (HfToolbox) desk = desk_world (24, 14, 0);
  g_autoptr (Scenario) bare = scenario_copy (hf_toolbox_get_scenario (desk));
  const Scenario *old = hf_toolbox_get_scenario (source);
  const Period *whole = scenario_world (old)->period;
  const Placement *unit = world_unit (scenario_world (old), 0);
  int ground = old->terrain[unit->hex];

  edit_remove_type (bare, AXIS_UNIT, unit->type);
  edit_remove_type (bare, AXIS_TERRAIN, ground);
  edit_remove_type (bare, AXIS_RESOURCE, 0);
  hf_document_restore (hf_toolbox_get_document (desk), &(Snapshot){ .scenario = bare });
  hf_toolbox_select_all (source);

  g_autofree char *before = desk_xml (desk);
  g_autoptr (GBytes) copied = hf_toolbox_copy (source);

  hf_toolbox_paste (desk, copied, HEX_NONE);
  desk_assert_reopens (desk);

  const Scenario *scenario = hf_toolbox_get_scenario (desk);
  const Period *period = scenario_world (scenario)->period;
  int terrain = period_find_namesake (period, whole, AXIS_TERRAIN, ground);
  int type = period_find_namesake (period, whole, AXIS_UNIT, unit->type);

  g_assert_cmpmem (period->counts, sizeof period->counts, whole->counts, sizeof whole->counts);
  g_assert_cmpuint (scenario_world (scenario)->units->len, ==, scenario_world (old)->units->len);
  g_assert_cmpint (scenario->terrain[unit->hex], ==, terrain);
  g_assert_cmpint (g_array_index (scenario->terrain_types, TerrainType, terrain).look, ==,
                   g_array_index (old->terrain_types, TerrainType, ground).look);
  for (int other = 0; other < whole->counts[AXIS_UNIT]; other++)
    {
      int here = period_find_namesake (period, whole, AXIS_UNIT, other);

      assert_same_numbers (period, whole, other);
      g_assert_cmpint (period->moves[terrain][here], ==, whole->moves[ground][other]);
      g_assert_cmpint (period->hit[type][here], ==, whole->hit[unit->type][other]);
      g_assert_cmpint (period->make[here][type], ==, whole->make[other][unit->type]);
    }
  hf_document_undo (hf_toolbox_get_document (desk));

  g_autofree char *after = desk_xml (desk);
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/by-rectangle-terrain-and-brush", test_ways);
  g_test_add_func ("/selection/a-move-to-an-odd-column-takes-everything", test_move);
  g_test_add_func ("/selection/units-move-without-their-ground", test_only_units);
  g_test_add_func ("/selection/a-mirror-takes-everything", test_mirror);
  g_test_add_func ("/selection/going-back-restores-what-was-covered", test_floating);
  g_test_add_func ("/selection/cuts-and-objectives-follow", test_references);
  g_test_add_func ("/selection/a-paste-leaves-the-original", test_paste);
  g_test_add_func ("/selection/a-paste-brings-types-classes-and-formations", test_types);
  g_test_add_func ("/selection/other-maps-and-broken-clips-are-refused", test_refusals);
  g_test_add_func ("/selection/distances-are-kept", test_distances);
  g_test_add_func ("/selection/a-world-gains-the-types-that-it-lacks", test_world_gains_types);
  g_test_add_func ("/selection/a-world-is-pasted-round-the-seam", test_world);
  return g_test_run ();
}
