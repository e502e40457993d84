#include "base/rng.h"
#include "pictures.h"
#include "render/map-art.h"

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

/* A square of the map, @size pixels across, from the pixel @x, @y. */
static cairo_t *
draw (const Scenario *scenario, double scale, int x, int y, int size)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  cairo_t *cr = picture_new (size, size);

  cairo_translate (cr, -x, -y);
  cairo_scale (cr, scale, scale);
  map_art_draw (art, cr);
  return cr;
}

static void
test_tiles_join (void)
{
  static const double scales[] = { 0.2, 0.5, 0.75, 2 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (Scenario) scenario = make_patchwork (i % 2);
      g_autoptr (cairo_t) whole = draw (scenario, scales[i / 2], -20, -20, TILES * TILE);

      for (int tile = 0; tile < TILES * TILES; tile++)
        {
          int x = tile % TILES * TILE;
          int y = tile / TILES * TILE;
          g_autoptr (cairo_t) part = draw (scenario, scales[i / 2], x - 20, y - 20, TILE);

          g_assert_cmpint (picture_differences (part, whole, x, y), <=, 2);
        }
    }
}

static void
test_covers_only_the_map (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  g_autoptr (cairo_t) picture = draw (scenario, 0.5, -40, -40, 600);
  g_autoptr (cairo_t) clear = picture_new (TILE, TILE);
  g_autoptr (cairo_t) far = draw (scenario, 1, 2000, 100, TILE);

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
      pictures[look] = draw (scenario, 1, (int) centre.x - 40, (int) centre.y - 40, 80);
      for (Look other = 0; other < look; other++)
        g_assert_cmpint (picture_differences (pictures[look], pictures[other], 0, 0), >, 400);
    }
  for (Look look = 0; look < N_LOOKS; look++)
    cairo_destroy (pictures[look]);
}

static void
test_unchanged_tiles_are_the_same (void)
{
  g_autoptr (Scenario) before = make_patchwork (GRID_COLUMNS);
  g_autoptr (MapArt) old_art = map_art_new (before);
  g_autoptr (cairo_t) old = draw (before, 1, 0, 0, TILES * TILE);

  for (Look look = 0; look < N_LOOKS; look++)
    {
      g_autoptr (Scenario) after = scenario_copy (before);
      int kept = 0;

      after->terrain[10 + look % 3 + look / 6 * 9] = look;
      g_autoptr (MapArt) art = map_art_new (after);
      g_autoptr (cairo_t) whole = draw (after, 1, 0, 0, TILES * TILE);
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
      g_assert_cmpint (kept, >, 100);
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

      g_autoptr (cairo_t) picture = draw (scenario, 0.25, 0, 0, TILE);
      Point last = layout_centre (&scenario->grid, grid_size (&scenario->grid) - 1);
      g_assert_cmphex (picture_pixel (picture, (int) last.x / 4, (int) last.y / 4) >> 24, ==, 0xff);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/map-art/tiles-join-without-a-seam", test_tiles_join);
  g_test_add_func ("/map-art/covers-only-the-map", test_covers_only_the_map);
  g_test_add_func ("/map-art/every-look-differs", test_looks_differ);
  g_test_add_func ("/map-art/tiles-called-unchanged-are-the-same",
                   test_unchanged_tiles_are_the_same);
  g_test_add_func ("/map-art/thin-maps-are-covered", test_thin_maps);
  return g_test_run ();
}
