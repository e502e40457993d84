/* The choices of a generated world. */
#include "cli/run.h"
#include "conquest/lab.h"
#include "core/scenario/scenario-xml.h"

#define SEEDS 3

static Scenario *
make_world (int n_sides, guint64 seed, WorldStyle style)
{
  g_autoptr (GFile) file = xconq_resolve_period ("standard");
  g_autoptr (Problems) problems = problems_new ("standard");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *scenario =
      setup_generate_styled (period, (WorldPlan){ 60, 30, n_sides, seed, FALSE }, &style, problems);

  conquest_validate (scenario, problems);
  g_assert_cmpuint (problems->items->len, ==, 0);
  return scenario;
}

static gboolean
is_land (const Scenario *scenario, HexId hex)
{
  return world_is_inside (&scenario->grid, hex) &&
         scenario_terrain_at (scenario, hex)->look != LOOK_WATER;
}

static int
count_land (const Scenario *scenario)
{
  int count = 0;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    count += is_land (scenario, hex);
  return count;
}

/* Its percentage of all the land. */
static int
largest_mass (const Scenario *scenario)
{
  g_autofree guint8 *visited = g_new0 (guint8, grid_size (&scenario->grid));
  g_autofree HexId *mass = g_new0 (HexId, grid_size (&scenario->grid));
  int largest = 0;

  for (HexId start = 0; start < grid_size (&scenario->grid); start++)
    {
      int count = is_land (scenario, start) && !visited[start];

      mass[0] = start;
      visited[start] = TRUE;
      for (int i = 0; i < count * N_DIRECTIONS; i++)
        {
          HexId next = grid_neighbour (&scenario->grid, mass[i / N_DIRECTIONS], i % N_DIRECTIONS);

          if (is_land (scenario, next) && !visited[next])
            mass[count++] = next;
          visited[next] = TRUE;
        }
      largest = MAX (largest, count);
    }
  return 100 * largest / MAX (count_land (scenario), 1);
}

static int
count_units (const Scenario *scenario, SideId side)
{
  int count = 0;

  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    count += world_unit (scenario_world (scenario), i)->side == side;
  return count;
}

/* A sum over all terrain and units, weighted by their distance from the side's capital. */
static guint64
outlook (const Scenario *scenario, SideId side)
{
  const World *world = scenario_world (scenario);
  HexId home = HEX_NONE;
  guint64 sum = 0;

  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->side == side)
      home = world_unit (world, i)->hex;
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    sum += rng_derive (scenario->terrain[hex], grid_distance (&scenario->grid, home, hex));
  for (int i = 0; i < (int) world->units->len; i++)
    sum += rng_derive (MAX_TYPES + world_unit (world, i)->type,
                       grid_distance (&scenario->grid, home, world_unit (world, i)->hex));
  return sum;
}

static void
test_land (void)
{
  for (int land = 20; land <= 80; land += 30)
    {
      g_autoptr (Scenario) scenario = make_world (2, 1, (WorldStyle){ .land = land });

      g_assert_cmpint (ABS (count_land (scenario) - land * 60 * 28 / 100), <=, 2);
      g_assert_cmpuint (outlook (scenario, 0), ==, outlook (scenario, 1));
    }
}

static void
test_landforms (void)
{
  for (guint64 seed = 1; seed <= SEEDS; seed++)
    {
      g_autoptr (Scenario) mainland =
          make_world (2, seed, (WorldStyle){ .landform = LANDFORM_MAINLAND });
      g_autoptr (Scenario) continents =
          make_world (2, seed, (WorldStyle){ .landform = LANDFORM_CONTINENTS });
      g_autoptr (Scenario) islands =
          make_world (2, seed, (WorldStyle){ .landform = LANDFORM_ISLANDS });

      g_assert_cmpint (largest_mass (mainland), >=, 85);
      g_assert_cmpint (largest_mass (continents), <=, 50);
      g_assert_cmpint (largest_mass (islands), <=, 33);
      g_assert_cmpuint (outlook (continents, 0), ==, outlook (continents, 1));
    }
}

static void
test_towns (void)
{
  g_autoptr (Scenario) few = make_world (2, 1, (WorldStyle){ .towns = 50 });
  g_autoptr (Scenario) many = make_world (2, 1, (WorldStyle){ .towns = 200 });

  g_assert_cmpint (count_units (few, SIDE_NONE), ==, 12);
  g_assert_cmpint (count_units (many, SIDE_NONE), ==, 46);
}

static void
test_even (void)
{
  g_autoptr (Scenario) usual = make_world (3, 1, (WorldStyle){ 0 });

  g_assert_cmpuint (outlook (usual, 0), !=, outlook (usual, 1));
  for (int n_sides = 3; n_sides <= 6; n_sides++)
    {
      g_autoptr (Scenario) scenario = make_world (n_sides, 1, (WorldStyle){ .even = TRUE });

      for (SideId side = 1; side < n_sides; side++)
        g_assert_cmpuint (outlook (scenario, side), ==, outlook (scenario, 0));
    }
}

static void
test_teams (void)
{
  g_autoptr (Scenario) pairs = make_world (4, 1, (WorldStyle){ .teams = { 2, 1, 1, 2 } });
  g_autoptr (Scenario) gang = make_world (3, 1, (WorldStyle){ .teams = { 0, 1, 1 } });
  const PublicState start = { .stances = scenario_world (pairs)->stances };

  g_assert_true (sides_allied (&start, 0, 3) && sides_allied (&start, 1, 2));
  g_assert_true (sides_at_war (&start, 0, 1) && sides_at_war (&start, 2, 3));
  g_assert_cmpuint (outlook (pairs, 0), ==, outlook (pairs, 1));
  g_assert_cmpuint (outlook (pairs, 3), ==, outlook (pairs, 2));
  g_assert_cmpuint (outlook (gang, 0), ==, outlook (gang, 2));
}

static void
test_handicap (void)
{
  g_autoptr (Scenario) level = make_world (2, 1, (WorldStyle){ 0 });
  g_autoptr (Scenario) helped = make_world (2, 1, (WorldStyle){ .handicaps = { 0, 2 } });

  g_assert_cmpint (count_units (helped, 0), ==, 1);
  g_assert_cmpint (count_units (helped, 1), ==, 3);
  g_assert_cmpuint (outlook (helped, 0), ==, outlook (level, 0));
}

static void
test_command_line (void)
{
  run_free (run_ok (
      "generate --land 50 --landform islands --towns 150 --teams 1,1,2,2 --handicap 0,0,1,0 -o world.xml"));

  g_autofree char *written = read_file ("world.xml");
  g_autoptr (Scenario) same = make_world (
      4, 1, (WorldStyle){ 50, LANDFORM_ISLANDS, 150, FALSE, { 1, 1, 2, 2 }, { 0, 0, 1 } });
  g_autoptr (GBytes) bytes = scenario_format (same);
  g_autoptr (Run) crowded = run_cli ("generate --sides 5 --even --size 40x40 -o world.xml");

  g_assert_cmpmem (written, strlen (written), g_bytes_get_data (bytes, NULL),
                   g_bytes_get_size (bytes));
  g_assert_cmpint (crowded->status, ==, 0);
  assert_contains (crowded->err, "this world is uneven");
  assert_fails ("generate --land 95 -o x.xml", 2, "10 to 90");
  assert_fails ("generate --landform moon -o x.xml", 2, "islands");
  assert_fails ("generate --sides 3 --teams 1,2 -o x.xml", 2, "each of the 3 sides");
  assert_fails ("generate --handicap 1,x -o x.xml", 2, "0 to 5");
  assert_fails ("generate --even --uneven -o x.xml", 2, "not both");
  assert_fails ("generate --teams 1,1 -o x.xml", 1, "No two sides are at war");
}

static void
test_info_on_format_2 (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures", "world-format-2.xml", NULL), &text, NULL,
      NULL));
  write_file ("flat.xml", text);

  g_autoptr (Run) formatted = run_ok ("format flat.xml");
  g_autoptr (Run) info = run_ok ("info flat.xml --json");
  g_autoptr (JsonObject) object = parse_object (info->out);
  g_autoptr (Run) played =
      run_ok ("play flat.xml --players recruit,veteran,general --turns 5 --save flat.hexsave");
  g_autoptr (Run) replayed = run_ok ("replay flat.hexsave");

  g_assert_cmpstr (formatted->out, ==, text);
  g_assert_true (json_object_get_boolean_member (object, "flat"));
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "units")), ==, 9);
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (object, "reinforcements")),
                    ==, 5);
  assert_contains (played->out, "green camp #2 arrives");
  assert_contains (replayed->out, "green camp #2 arrives");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/style/share-of-land", test_land);
  g_test_add_func ("/conquest/style/landforms", test_landforms);
  g_test_add_func ("/conquest/style/towns", test_towns);
  g_test_add_func ("/conquest/style/same-land-for-every-side", test_even);
  g_test_add_func ("/conquest/style/same-land-for-teams", test_teams);
  g_test_add_func ("/conquest/style/handicap", test_handicap);
  g_test_add_func ("/conquest/style/command-line", test_command_line);
  g_test_add_func ("/conquest/flat/commands-take-format-2", test_info_on_format_2);
  return run_tests ();
}
