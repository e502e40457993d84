#include "base/rng.h"
#include "pictures.h"
#include "render/map-art.h"
#include "systems/cards/scenario/card-map.h"

#define TILE 128
#define TILES 4

/* Mortain with a terrain type for each look, numbered as the looks are, strewn at random. */
static Scenario *
make_patchwork (GridOrientation orientation)
{
  Scenario *scenario = pictures_mortain ();
  Rng rng = { 7 };

  g_array_set_size (scenario->terrain_types, 0);
  for (Look look = 0; look < N_LOOKS; look++)
    g_array_append_val (scenario->terrain_types, ((TerrainType){ .look = look }));
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    scenario->terrain[hex] = hex < 2 * N_LOOKS ? hex % N_LOOKS : rng_below (&rng, N_LOOKS);
  scenario->grid.orientation = orientation;
  if (orientation == GRID_ROWS)
    g_array_set_size (scenario->roads, 0);
  return scenario;
}

/* Strews hexsides of every look and levels over it, and gives its roads every look. */
static void
add_relief (Scenario *scenario)
{
  Rng rng = { 11 };

  pictures_add_edge_types (scenario);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      scenario_set_level (scenario, hex, rng_below (&rng, 4));
      for (Direction side = 0; side < N_DIRECTIONS / 2; side++)
        if (grid_neighbour (&scenario->grid, hex, side) != HEX_NONE && rng_below (&rng, 2) == 0)
          scenario_set_edge (scenario, hex, side,
                             rng_below (&rng, 3) == 0 ? EDGE_RIVER
                                                      : rng_below (&rng, N_EDGE_LOOKS));
    }
  for (guint road = 0; road < scenario->roads->len; road++)
    g_array_index (scenario->roads, Road, road).traits =
        (RoadTraits){ .look = road % N_ROAD_LOOKS, .bridges = road % 2 == 1 };
}

static void
test_tiles_join (gconstpointer with_relief)
{
  static const double scales[] = { 0.2, 0.5, 0.75, 2 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (Scenario) scenario = make_patchwork (i % 2);

      if (with_relief != NULL)
        add_relief (scenario);

      g_autoptr (cairo_t) whole = picture_of_map (scenario, scales[i / 2], -20, -20, TILES * TILE);

      for (int tile = 0; tile < TILES * TILES; tile++)
        {
          int x = tile % TILES * TILE;
          int y = tile / TILES * TILE;
          g_autoptr (cairo_t) part = picture_of_map (scenario, scales[i / 2], x - 20, y - 20, TILE);

          g_assert_cmpint (picture_differences (part, whole, x, y), <=, 2);
        }
    }
}

static void
test_covers_only_the_map (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  g_autoptr (cairo_t) picture = picture_of_map (scenario, 0.5, -40, -40, 600);
  g_autoptr (cairo_t) clear = picture_new (TILE, TILE);
  g_autoptr (cairo_t) far = picture_of_map (scenario, 1, 2000, 100, TILE);

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      Point centre = layout_centre (&scenario->grid, hex);
      g_assert_cmphex (picture_pixel (picture, 40 + (int) centre.x / 2, 40 + (int) centre.y / 2) >>
                           24,
                       ==, 0xff);
    }
  for (int i = 0; i < 600; i++)
    g_assert_cmphex (picture_pixel (picture, i, 40 - (int) MAP_ART_MARGIN / 2), ==, 0);
  g_assert_cmpint (picture_differences (far, clear, 0, 0), ==, 0);
}

static void
test_looks_differ (void)
{
  cairo_t *pictures[N_LOOKS];

  for (Look look = 0; look < N_LOOKS; look++)
    {
      g_autoptr (Scenario) scenario = make_patchwork (GRID_COLUMNS);
      Point centre = layout_centre (&scenario->grid, 16);

      scenario->terrain[16] = look;
      pictures[look] = picture_of_map (scenario, 1, (int) centre.x - 40, (int) centre.y - 40, 80);
      for (Look other = 0; other < look; other++)
        g_assert_cmpint (picture_differences (pictures[look], pictures[other], 0, 0), >, 400);
    }
  for (Look look = 0; look < N_LOOKS; look++)
    cairo_destroy (pictures[look]);
}

/* @old is the picture of @before. */
static void
assert_kept_tiles_are_the_same (const Scenario *before,
                                cairo_t *old,
                                const Scenario *after,
                                int least_kept)
{
  g_autoptr (MapArt) old_art = map_art_new (before);
  g_autoptr (MapArt) art = map_art_new (after);
  g_autoptr (cairo_t) whole = picture_of_map (after, 1, 0, 0, TILES * TILE);
  int kept = 0;

  for (int tile = 0; tile < 256; tile++)
    {
      Cell corner = { tile % 16 * 32, tile / 16 * 32 };
      g_autoptr (cairo_t) part = picture_new (32, 32);

      if (map_art_differs (old_art, art, &(cairo_rectangle_t){ corner.x, corner.y, 32, 32 }))
        continue;
      kept++;
      cairo_set_source_surface (part, cairo_get_target (old), -corner.x, -corner.y);
      cairo_paint (part);
      g_assert_cmpint (picture_differences (part, whole, corner.x, corner.y), ==, 0);
    }
  g_assert_cmpint (kept, >, least_kept);
}

static void
test_unchanged_tiles_are_the_same (void)
{
  g_autoptr (Scenario) before = make_patchwork (GRID_COLUMNS);
  g_autoptr (cairo_t) old = picture_of_map (before, 1, 0, 0, TILES * TILE);

  for (Look look = 0; look < N_LOOKS; look++)
    {
      g_autoptr (Scenario) after = scenario_copy (before);

      after->terrain[10 + look % 3 + look / 6 * 9] = look;
      assert_kept_tiles_are_the_same (before, old, after, 100);
    }
}

static void
test_relief_makes_tiles_stale (void)
{
  g_autoptr (Scenario) before = make_patchwork (GRID_COLUMNS);

  add_relief (before);

  g_autoptr (cairo_t) old = picture_of_map (before, 1, 0, 0, TILES * TILE);
  for (int edit = 0; edit < N_DIRECTIONS + 5; edit++)
    {
      g_autoptr (Scenario) after = scenario_copy (before);
      EdgeType *river = &g_array_index (scenario_cards (after)->edge_types, EdgeType, EDGE_RIVER);
      HexId hex = 10 + edit % 4;

      if (edit < N_DIRECTIONS)
        scenario_set_edge (after, hex, edit,
                           scenario_edge_at (before, hex, edit) == EDGE_RIVER ? EDGE_NONE
                                                                              : EDGE_RIVER);
      else if (edit == N_DIRECTIONS)
        scenario_set_level (after, hex, CARD_MAX_LEVEL);
      else if (edit == N_DIRECTIONS + 1)
        river->look = EDGE_WALL;
      else if (edit == N_DIRECTIONS + 2)
        river->closed_to[CLASS_SOFT] = FALSE;
      else
        for (guint i = 0; i < after->roads->len; i++)
          {
            RoadTraits *traits = &g_array_index (after->roads, Road, i).traits;

            traits->bridges ^= edit == N_DIRECTIONS + 3;
            traits->look = edit == N_DIRECTIONS + 3 ? traits->look : ROAD_RAILWAY;
          }
      assert_kept_tiles_are_the_same (before, old, after, edit <= N_DIRECTIONS ? 60 : -1);
    }
}

static void
test_thin_maps (void)
{
  for (int kind = 0; kind < 16; kind++)
    {
      g_autoptr (Scenario) scenario = make_patchwork (kind & 1);

      g_array_set_size (scenario->roads, 0);
      g_array_set_size (scenario->places, 0);
      scenario->grid.stagger = kind >> 1 & 1;
      scenario->grid.width = kind & 4 ? 3 : 1;
      scenario->grid.height = kind & 8 ? 3 : 1;

      g_autoptr (cairo_t) picture = picture_of_map (scenario, 0.25, 0, 0, TILE);
      Point last = layout_centre (&scenario->grid, grid_size (&scenario->grid) - 1);
      g_assert_cmphex (picture_pixel (picture, (int) last.x / 4, (int) last.y / 4) >> 24, ==, 0xff);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/map-art/tiles-join-without-a-seam", NULL, test_tiles_join);
  g_test_add_data_func ("/map-art/tiles-join-across-hexsides-and-levels", "", test_tiles_join);
  g_test_add_func ("/map-art/hexsides-levels-and-roads-make-tiles-stale",
                   test_relief_makes_tiles_stale);
  g_test_add_func ("/map-art/covers-only-the-map", test_covers_only_the_map);
  g_test_add_func ("/map-art/every-look-differs", test_looks_differ);
  g_test_add_func ("/map-art/tiles-called-unchanged-are-the-same",
                   test_unchanged_tiles_are_the_same);
  g_test_add_func ("/map-art/thin-maps-are-covered", test_thin_maps);
  return g_test_run ();
}
