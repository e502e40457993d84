#include <string.h>

#include "render/map-art.h"
#include "render/pictures.h"
#include "systems/conquest/render/clues.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/render/legend.h"
#include "systems/conquest/xconq/xconq.h"

/* One for each way of drawing: the overview, and the three levels of detail. */
static const double scales[] = { 0.03, 0.12, 0.45, 0.75 };

static Scenario *
generate (const char *period_id, int n_sides)
{
  g_autoptr (GFile) file = xconq_bundled_period (period_id);
  g_autoptr (Problems) problems = problems_new (period_id);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *scenario = setup_generate (period, (WorldPlan){ 60, 30, n_sides, 3, FALSE }, problems);

  g_assert_nonnull (scenario);
  return scenario;
}

/* A world with every terrain next to every other. */
static Scenario *
patchwork (guint64 seed)
{
  Scenario *scenario = generate ("standard", 2);
  Rng rng = { seed };

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    scenario->terrain[hex] = (guint8) rng_below (&rng, (int) scenario->terrain_types->len);
  return scenario;
}

static cairo_t *
draw_art (MapArt *art, double scale, Point corner, int width, int height)
{
  cairo_t *cr = picture_new (width, height);

  cairo_translate (cr, -corner.x, -corner.y);
  cairo_scale (cr, scale, scale);
  map_art_draw (art, cr);
  cairo_surface_flush (cairo_get_target (cr));
  return cr;
}

static gboolean
same_pixels (cairo_surface_t *a, cairo_surface_t *b)
{
  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b),
                 (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a)) ==
         0;
}

static gboolean
look_the_same (MapArt *a, MapArt *b, double scale)
{
  g_autoptr (cairo_t) first = draw_art (a, scale, (Point){ 0, 0 }, 300, 260);
  g_autoptr (cairo_t) second = draw_art (b, scale, (Point){ 0, 0 }, 300, 260);

  return same_pixels (cairo_get_target (first), cairo_get_target (second));
}

static void
test_unexplored_terrain_never_shows (void)
{
  g_autoptr (Scenario) one = patchwork (1);
  g_autoptr (Scenario) other = patchwork (2);
  int size = grid_size (&one->grid);
  g_autofree guint8 *known = g_new (guint8, size);
  g_autofree guint8 *watched = g_new (guint8, size);
  Place secret = { .hex = 61, .name = g_strdup ("Atlantis") };
  Rng rng = { 3 };

  for (HexId hex = 0; hex < size; hex++)
    {
      known[hex] = hex == secret.hex || rng_below (&rng, 2) ? TERRAIN_UNKNOWN : one->terrain[hex];
      watched[hex] = (guint8) rng_below (&rng, 2);
      if (known[hex] != TERRAIN_UNKNOWN)
        other->terrain[hex] = known[hex];
    }
  g_array_append_val (other->places, secret);

  g_autoptr (MapArt) seen = map_art_new_known (one, known, watched, NULL);
  g_autoptr (MapArt) other_seen = map_art_new_known (other, known, watched, NULL);
  g_autoptr (MapArt) whole = map_art_new (one);
  g_autoptr (MapArt) other_whole = map_art_new (other);

  for (gsize i = 0; i < G_N_ELEMENTS (scales); i++)
    {
      g_assert_true (look_the_same (seen, other_seen, scales[i]));
      g_assert_false (look_the_same (whole, other_whole, scales[i]));
    }
}

static int
brightness_at (MapArt *art, HexId hex, double scale)
{
  Point at = point_scale (layout_centre (map_art_grid (art), hex), scale);
  g_autoptr (cairo_t) cr = draw_art (art, scale, (Point){ round (at.x), round (at.y) }, 1, 1);
  guint32 pixel = picture_pixel (cr, 0, 0);

  return (int) ((pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff)) / 3;
}

static void
test_three_states_differ (void)
{
  g_autoptr (Scenario) scenario = generate ("standard", 2);
  int size = grid_size (&scenario->grid);
  g_autofree guint8 *terrain = g_new (guint8, size);
  g_autofree guint8 *nothing = g_new0 (guint8, size);
  const char *const names[] = { "sea", "plains", "desert", "ice" };
  HexId hex = size / 2 + 20;

  memset (terrain, TERRAIN_UNKNOWN, size);

  g_autoptr (MapArt) unexplored = map_art_new_known (scenario, terrain, nothing, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      memset (terrain, period_find_type (scenario_world (scenario)->period, AXIS_TERRAIN, names[i]),
              size);

      g_autoptr (MapArt) seen = map_art_new_known (scenario, terrain, NULL, NULL);
      g_autoptr (MapArt) remembered = map_art_new_known (scenario, terrain, nothing, NULL);

      for (gsize s = 0; s < G_N_ELEMENTS (scales); s++)
        {
          int middle = brightness_at (remembered, hex, scales[s]);

          g_assert_cmpint (brightness_at (seen, hex, scales[s]), >, middle + 25);
          g_assert_cmpint (middle, >, brightness_at (unexplored, hex, scales[s]) + 25);
        }
    }
}

/* The map runs on for half a hex past its eastern end, and must there repeat its western one. */
static void
test_wrap_has_no_seam (void)
{
  g_autoptr (Scenario) scenario = patchwork (1);
  g_autoptr (MapArt) art = map_art_new (scenario);
  double period = layout_period (&scenario->grid);

  for (gsize i = 1; i < G_N_ELEMENTS (scales); i++)
    {
      double round_trip = round (period * scales[i]);
      int width = (int) (HEX_SPACING / 2 * scales[i]) - 1;
      g_autoptr (cairo_t) west = draw_art (art, round_trip / period, (Point){ 0, 0 }, width, 350);
      g_autoptr (cairo_t) east =
          draw_art (art, round_trip / period, (Point){ round_trip, 0 }, width, 350);

      g_assert_cmpint (picture_differences (east, west, 0, 0), <=, 3);
    }
  g_assert_cmpfloat (
      layout_nearest (&scenario->grid, (Point){ 10, 5 }, (Point){ period - 10, 0 }).x, ==,
      period + 10);
}

static void
test_tiles_join (void)
{
  g_autoptr (Scenario) scenario = patchwork (1);
  g_autoptr (MapArt) art = map_art_new (scenario);

  for (gsize i = 1; i < G_N_ELEMENTS (scales); i++)
    {
      g_autoptr (cairo_t) whole = draw_art (art, scales[i], (Point){ 0, 0 }, 300, 300);
      g_autoptr (cairo_t) part = draw_art (art, scales[i], (Point){ 100, 90 }, 128, 128);

      g_assert_cmpint (picture_differences (part, whole, 100, 90), <=, 16);
    }
}

static void
test_another_side_is_noticed (void)
{
  g_autoptr (Scenario) scenario = patchwork (1);
  int size = grid_size (&scenario->grid);
  g_autofree guint8 *terrain = g_memdup2 (scenario->terrain, size);
  g_autofree guint8 *watched = g_new0 (guint8, size);

  memset (watched + 100, TRUE, 10);
  g_autoptr (MapArt) first = map_art_new_known (scenario, terrain, watched, NULL);
  watched[100] = FALSE;
  g_autoptr (MapArt) moved = map_art_new_known (scenario, terrain, watched, NULL);
  terrain[500] = TERRAIN_UNKNOWN;
  g_autoptr (MapArt) ignorant = map_art_new_known (scenario, terrain, watched, NULL);
  memset (watched + 100, FALSE, 10);
  watched[900] = TRUE;
  g_autoptr (MapArt) elsewhere = map_art_new_known (scenario, NULL, watched, NULL);

  g_assert_false (map_art_viewer_changed (first, moved));
  g_assert_false (map_art_viewer_changed (ignorant, moved));
  g_assert_true (map_art_viewer_changed (moved, ignorant));
  g_assert_true (map_art_viewer_changed (first, elsewhere));
}

static void
test_our_types_have_their_own_figures (void)
{
  for (int i = 0; bundled_periods[i] != NULL; i++)
    {
      g_autoptr (Scenario) scenario = generate (bundled_periods[i], 2);
      const Period *period = scenario_world (scenario)->period;

      for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
        {
          FigureChoice choice = figure_for_type (scenario, type);

          g_assert_false (choice.ambiguous);
          g_assert_cmpint (figure_is_place (choice.figure), ==, period->speed[type] == 0);
        }
    }
}

static void
test_figures_follow_looks (void)
{
  g_autoptr (Scenario) wet = generate ("standard", 2);
  g_autoptr (Scenario) dry = scenario_copy (wet);
  int ship = period_find_type (scenario_world (wet)->period, AXIS_UNIT, "transport");

  g_assert_cmpint (ship, !=, TYPE_NONE);
  for (guint i = 0; i < dry->terrain_types->len; i++)
    g_array_index (dry->terrain_types, TerrainType, i).look = LOOK_SAND;

  Figure afloat = figure_for_type (wet, ship).figure;
  g_assert_cmpint (figure_for_type (dry, ship).figure, !=, afloat);
}

static void
test_strange_types (void)
{
  g_autoptr (Scenario) usual = generate ("standard", 2);
  g_autoptr (Period) period = period_copy (scenario_world (usual)->period);
  g_autoptr (Scenario) scenario = world_scenario_new ();
  const struct
  {
    const char *name;
    char letter;
    Figure figure;
  } types[] = { { "star destroyer", 'i', FIGURE_SHIELD },
                { "zorp", 'f', FIGURE_BIRD },
                { "blarg", 'd', FIGURE_BOAT },
                { "hive", '@', FIGURE_TOWN } };
  Legend legend;

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    period->types[AXIS_UNIT][period_find_letter (period, AXIS_UNIT, types[i].letter)].name =
        types[i].name;

  int first = period_add_type (period, AXIS_TERRAIN, "lava", "l", "lava", "orange red");

  period_add_type (period, AXIS_TERRAIN, "magma", "m", "magma", "orange red");
  setup_use_period (scenario, period);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      int type = period_find_letter (period, AXIS_UNIT, types[i].letter);

      period->moves[first][type] = period->moves[first + 1][type] = -1;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      Counter counter = counter_for_type (
          scenario, period_find_letter (period, AXIS_UNIT, types[i].letter), SIDE_NONE);

      g_assert_cmpint (conquest_face (&counter)->figure, ==, types[i].figure);
      g_assert_cmpint (conquest_face (&counter)->label[0], ==, types[i].letter);
    }

  legend_init (&legend, scenario);
  guint32 lava = legend.grounds[first].color;
  g_assert_cmpuint (lava >> 16, >, (lava & 0xff) + 80);
  g_assert_cmpuint (legend.grounds[first + 1].color, !=, lava);
  g_assert_true (clues_match ("ant air-lift", "Air Lift plane"));
  g_assert_true (clues_match ("ant air-lift", "red ants"));
  g_assert_false (clues_match ("ant air-lift", "giant antelope"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worlds/unexplored-terrain-never-shows", test_unexplored_terrain_never_shows);
  g_test_add_func ("/worlds/seen-remembered-and-unexplored-differ", test_three_states_differ);
  g_test_add_func ("/worlds/wrap-has-no-seam", test_wrap_has_no_seam);
  g_test_add_func ("/worlds/tiles-join", test_tiles_join);
  g_test_add_func ("/worlds/another-side-is-noticed", test_another_side_is_noticed);
  g_test_add_func ("/worlds/our-types-have-their-own-figures",
                   test_our_types_have_their_own_figures);
  g_test_add_func ("/worlds/strange-types-get-a-look", test_strange_types);
  g_test_add_func ("/worlds/figures-follow-the-terrain-looks", test_figures_follow_looks);
  return g_test_run ();
}
