/* What a battle's map shows of hexsides, levels, roads and bridges. */
#include <string.h>

#include "pictures.h"
#include "render/roads.h"
#include "systems/cards/render/edge-art.h"
#include "systems/cards/scenario/card-map.h"

#define SIZE 96
/* The pictures are of the side between two hexes, one above the other. */
#define NORTH 11
#define SOUTH 20
#define TO_SOUTH 3

enum
{
  FIELDS,
  LAKE,
};

static Scenario *
make_plain (void)
{
  Scenario *scenario = pictures_mortain ();

  g_assert_cmpint (grid_neighbour (&scenario->grid, NORTH, TO_SOUTH), ==, SOUTH);
  g_array_set_size (scenario->roads, 0);
  g_array_set_size (scenario->places, 0);
  g_array_index (scenario->terrain_types, TerrainType, FIELDS).look = LOOK_FIELDS;
  g_array_index (scenario->terrain_types, TerrainType, LAKE).look = LOOK_WATER;
  scenario_cards (scenario)->effects[LAKE] = (TerrainEffects){ .closed_to = { TRUE, TRUE } };
  memset (scenario->terrain, FIELDS, grid_size (&scenario->grid));
  pictures_add_edge_types (scenario);
  return scenario;
}

/* From north to south through both hexes. */
static RoadTraits *
add_road (Scenario *scenario)
{
  Road road = { .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)),
                .from = DIRECTION_NONE,
                .to = DIRECTION_NONE };
  const HexId hexes[] = { 2 * NORTH - SOUTH, NORTH, SOUTH, 2 * SOUTH - NORTH };

  g_array_append_vals (road.hexes, hexes, G_N_ELEMENTS (hexes));
  g_array_append_val (scenario->roads, road);
  return &g_array_index (scenario->roads, Road, scenario->roads->len - 1).traits;
}

static Point
crossing (const Scenario *scenario)
{
  return road_gate (&scenario->grid, NORTH, TO_SOUTH, FALSE).point;
}

static cairo_t *
draw_round (const Scenario *scenario, Point middle)
{
  return picture_of_map (scenario, 1, (int) middle.x - SIZE / 2, (int) middle.y - SIZE / 2, SIZE);
}

static gboolean
is_blue (guint32 pixel)
{
  return (pixel & 0xff) > (pixel >> 16 & 0xff) + 30;
}

static gboolean
has_water_at (const Scenario *scenario, Point point)
{
  g_autoptr (cairo_t) picture = draw_round (scenario, point);

  return is_blue (picture_pixel (picture, SIZE / 2, SIZE / 2));
}

static void
assert_all_differ (const GPtrArray *pictures)
{
  for (guint a = 0; a < pictures->len; a++)
    for (guint b = 0; b < a; b++)
      g_assert_cmpint (picture_differences (pictures->pdata[a], pictures->pdata[b], 0, 0), >, 100);
}

static void
test_looks_differ (void)
{
  g_autoptr (Scenario) scenario = make_plain ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  g_ptr_array_add (maps, draw_round (scenario, crossing (scenario)));
  for (EdgeLook look = 0; look < N_EDGE_LOOKS; look++)
    {
      cairo_t *sample = picture_new (SIZE, SIZE);

      scenario_set_edge (scenario, NORTH, TO_SOUTH, look);
      g_ptr_array_add (maps, draw_round (scenario, crossing (scenario)));
      edge_art_draw_sample (sample, look, 60, 30);
      g_assert_cmphex (picture_pixel (sample, 61, 15) | picture_pixel (sample, 30, 31), ==, 0);
      g_ptr_array_add (samples, sample);
    }

  RoadTraits *road = add_road (scenario);
  for (road->look = 0; road->look < N_ROAD_LOOKS; road->look++)
    g_ptr_array_add (maps, draw_round (scenario, crossing (scenario)));
  assert_all_differ (maps);
  assert_all_differ (samples);
}

/* Whether one could row from one pixel to another. */
static gboolean
water_leads_to (cairo_t *picture, int size, Cell start, Cell goal)
{
  g_autofree gboolean *seen = g_new0 (gboolean, (gsize) size * size);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Cell));

  g_array_append_val (open, start);
  for (guint i = 0; i < open->len; i++)
    {
      Cell at = g_array_index (open, Cell, i);
      /* Two pixels at a time, to get over a hex line. */
      const Cell next[] = {
        { at.x - 2, at.y }, { at.x + 2, at.y }, { at.x, at.y - 2 }, { at.x, at.y + 2 }
      };

      if (MIN (at.x, at.y) < 0 || MAX (at.x, at.y) >= size || seen[at.y * size + at.x] ||
          !is_blue (picture_pixel (picture, at.x, at.y)))
        continue;
      if (ABS (at.x - goal.x) + ABS (at.y - goal.y) <= 2)
        return TRUE;
      seen[at.y * size + at.x] = TRUE;
      g_array_append_vals (open, next, G_N_ELEMENTS (next));
    }
  return FALSE;
}

static Cell
pixel_of (Point point)
{
  return (Cell){ (int) point.x, (int) point.y };
}

static void
test_river_runs_from_rim_to_lake (void)
{
  g_autoptr (Scenario) scenario = make_plain ();
  const Grid *grid = &scenario->grid;
  HexId first = NORTH - 2;
  HexId lake = grid_neighbour (grid, NORTH, 2);

  /* South of the second row, from the western rim. Its last hexside points at the lake. */
  for (HexId hex = first; hex <= NORTH; hex++)
    for (Direction side = 0; side < N_DIRECTIONS; side++)
      {
        HexId other = grid_neighbour (grid, hex, side);

        if (other >= SOUTH - 2 && other <= SOUTH)
          scenario_set_edge (scenario, hex, side, EDGE_RIVER);
      }
  scenario->terrain[lake] = LAKE;

  Point rim =
      point_add (layout_centre (grid, first), point_add (layout_corner (grid, 4), (Point){ 2, 0 }));
  g_autoptr (cairo_t) joined = picture_of_map (scenario, 1, 0, 0, 450);
  g_assert_true (
      water_leads_to (joined, 450, pixel_of (rim), pixel_of (layout_centre (grid, lake))));

  scenario_set_edge (scenario, first + 1, TO_SOUTH, EDGE_NONE);
  g_autoptr (cairo_t) broken = picture_of_map (scenario, 1, 0, 0, 450);
  g_assert_false (
      water_leads_to (broken, 450, pixel_of (rim), pixel_of (layout_centre (grid, lake))));
}

static void
test_bridge_over_river (void)
{
  g_autoptr (Scenario) scenario = make_plain ();
  RoadTraits *road = add_road (scenario);
  EdgeType *river = &g_array_index (scenario_cards (scenario)->edge_types, EdgeType, EDGE_RIVER);

  scenario_set_edge (scenario, NORTH, TO_SOUTH, EDGE_RIVER);
  g_assert_true (has_water_at (scenario, crossing (scenario)));
  road->bridges = TRUE;
  g_assert_false (has_water_at (scenario, crossing (scenario)));
  road->bridges = FALSE;
  river->closed_to[CLASS_SOFT] = river->closed_to[CLASS_ARMORED] = FALSE;
  g_assert_false (has_water_at (scenario, crossing (scenario)));
}

static void
test_bridge_over_lake (void)
{
  g_autoptr (Scenario) scenario = make_plain ();
  RoadTraits *road = add_road (scenario);
  Point offshore = point_add (crossing (scenario), (Point){ 0, 22 });

  scenario->terrain[SOUTH] = LAKE;
  g_assert_true (has_water_at (scenario, offshore));
  road->bridges = TRUE;
  g_assert_false (has_water_at (scenario, offshore));
  road->bridges = FALSE;
  scenario_cards (scenario)->effects[LAKE].closed_to[CLASS_SOFT] = FALSE;
  g_assert_false (has_water_at (scenario, offshore));
}

/* How many pixels show water within the width of the road, round where it crosses. */
static int
count_water_on_road (cairo_t *picture)
{
  int count = 0;

  for (int y = SIZE / 2 - 10; y < SIZE / 2 + 10; y++)
    for (int x = SIZE / 2 - 2; x < SIZE / 2 + 2; x++)
      count += is_blue (picture_pixel (picture, x, y));
  return count;
}

static void
test_cut (void)
{
  for (int type = EDGE_NONE; type <= EDGE_RIVER; type++)
    {
      g_autoptr (Scenario) scenario = make_plain ();

      add_road (scenario)->bridges = TRUE;
      scenario_set_edge (scenario, NORTH, TO_SOUTH, type);

      g_autoptr (cairo_t) whole = draw_round (scenario, crossing (scenario));
      g_autoptr (cairo_t) cut = draw_round (scenario, crossing (scenario));
      g_autoptr (cairo_t) reversed = draw_round (scenario, crossing (scenario));
      edge_art_draw_cut (cut, scenario, NORTH, SOUTH);
      edge_art_draw_cut (reversed, scenario, SOUTH, NORTH);
      g_assert_cmpint (picture_differences (cut, whole, 0, 0), >, 200);
      g_assert_cmpint (picture_differences (cut, reversed, 0, 0), ==, 0);
      g_assert_cmpint (count_water_on_road (whole), ==, 0);
      g_assert_cmpint (count_water_on_road (cut) > 15, ==, type == EDGE_RIVER);
    }
}

/* The dark pixels in a strip along the hexside, @south of it. */
static int
count_rock (cairo_t *picture, int south)
{
  int count = 0;

  for (int x = SIZE / 2 - 15; x < SIZE / 2 + 15; x++)
    for (int y = SIZE / 2 + south - 1; y <= SIZE / 2 + south + 1; y++)
      count += (picture_pixel (picture, x, y) >> 8 & 0xff) < 0x58;
  return count;
}

static void
test_cliff_faces_the_lower_hex (void)
{
  for (int south = -1; south <= 1; south += 2)
    {
      g_autoptr (Scenario) scenario = make_plain ();

      scenario_set_edge (scenario, NORTH, TO_SOUTH, EDGE_CLIFF);
      scenario_set_level (scenario, south > 0 ? NORTH : SOUTH, 1);

      g_autoptr (cairo_t) picture = draw_round (scenario, crossing (scenario));
      g_assert_cmpint (count_rock (picture, 6 * south), >, 5);
      g_assert_cmpint (count_rock (picture, -6 * south), ==, 0);
    }
}

static void
test_levels_differ (void)
{
  g_autoptr (Scenario) scenario = make_plain ();
  g_autoptr (GPtrArray) maps = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_destroy);

  for (int level = 0; level <= CARD_MAX_LEVEL; level++)
    {
      scenario_set_level (scenario, NORTH, level);
      g_ptr_array_add (maps, draw_round (scenario, layout_centre (&scenario->grid, NORTH)));
    }
  assert_all_differ (maps);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hexsides/every-look-differs", test_looks_differ);
  g_test_add_func ("/hexsides/river-runs-unbroken-from-rim-to-lake",
                   test_river_runs_from_rim_to_lake);
  g_test_add_func ("/hexsides/river-has-a-bridge-only-if-it-can-be-crossed",
                   test_bridge_over_river);
  g_test_add_func ("/hexsides/lake-has-a-bridge-only-if-it-can-be-crossed", test_bridge_over_lake);
  g_test_add_func ("/hexsides/cut-is-a-gap-or-a-crater", test_cut);
  g_test_add_func ("/hexsides/cliff-faces-the-lower-hex", test_cliff_faces_the_lower_hex);
  g_test_add_func ("/hexsides/every-level-differs", test_levels_differ);
  return g_test_run ();
}
