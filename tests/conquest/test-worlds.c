/* Generated worlds, and every word that shapes them. */
#include "conquest/lab.h"
#include "core/scenario/scenario-xml.h"
#include "systems/conquest/scenario/words.h"

enum
{
  SEA,
  LAND,
  HILL,
};

#define USUAL                                                                                      \
  "[ 0 50 50 ] t* min-alt [ 50 100 100 ] t* max-alt [ 0 0 80 ] t* min-wet [ 100 80 100 ] t* max-wet 1 c in-country 100 land c favored "

static Scenario *
try_generate (const char *words, WorldPlan plan, Problems *problems)
{
  g_autofree char *text = g_strconcat (USUAL, words, NULL);
  g_autoptr (Period) period = lab_period (text);

  return setup_generate (period, plan, problems);
}

static int
share_of_land (const Lab *lab)
{
  const Grid *grid = &lab->scenario->grid;
  int count = 0;

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    count += world_is_inside (grid, hex) && lab->scenario->terrain[hex] == LAND;
  return 100 * count / MAX (1, grid_size (grid) - 2 * grid->width);
}

static int
length_of_borders (const Lab *lab)
{
  const WorldTables *tables = lab->game->tables;
  int count = 0;

  for (HexId hex = 0; hex < tables->size; hex++)
    count += lab->scenario->terrain[hex] != lab->scenario->terrain[tables->neighbours[hex][1]];
  return count;
}

static int
corner_terrain (const Lab *lab)
{
  return lab->scenario->terrain[0];
}

static const Placement *
placed (const Lab *lab, int index)
{
  return world_unit (scenario_world (lab->scenario), index);
}

static int
count_units (const Lab *lab)
{
  return (int) scenario_world (lab->scenario)->units->len;
}

static int
count_owned (const Lab *lab)
{
  return conquest_side_state (lab->game, 0)->n_units;
}

static int
first_to_last (const Lab *lab)
{
  return grid_distance (&lab->scenario->grid, placed (lab, 0)->hex,
                        placed (lab, count_units (lab) - 1)->hex);
}

static int
country_span (const Lab *lab)
{
  int span = 0;

  for (int i = 0; i < count_units (lab); i++)
    if (placed (lab, i)->side == 0)
      span = MAX (span,
                  grid_distance (&lab->scenario->grid, placed (lab, 0)->hex, placed (lab, i)->hex));
  return span;
}

static int
first_product (const Lab *lab)
{
  return placed (lab, 0)->product;
}

static int
is_named (const Lab *lab)
{
  return placed (lab, 0)->name != NULL;
}

static int
home_terrain (const Lab *lab)
{
  return lab->scenario->terrain[placed (lab, 0)->hex];
}

static int
count_known (const Lab *lab)
{
  int count = 0;

  for (HexId hex = 0; hex < lab->game->tables->size; hex++)
    count += conquest_side_state (lab->game, 0)->terrain[hex] != TERRAIN_UNKNOWN;
  return count;
}

static int
count_seen_units (const Lab *lab)
{
  return (int) conquest_side_state (lab->game, 0)->seen_units->len;
}

static int
home_food (const Lab *lab)
{
  return conquest_get (lab->game, 0)->supplies[0];
}

/* The measure lies in the range with the word, and outside it without. */
typedef struct
{
  const char *use;
  const char *setting;
  int (*measure) (const Lab *lab);
  int least;
  int most;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "land default-terrain", "30 sea max-alt sea default-terrain", share_of_land, 55, 65 },
  { "80 land min-alt", "sea default-terrain", share_of_land, 10, 20 },
  { "70 land max-alt", "sea default-terrain", share_of_land, 12, 20 },
  { "60 land min-wet", "sea default-terrain", share_of_land, 5, 15 },
  { "20 land max-wet", "sea default-terrain", share_of_land, 5, 15 },
  { "0 alt-roughness", "100 land max-wet", length_of_borders, 20, 110 },
  { "100 wet-roughness", "0 t* min-alt 0 sea max-alt", length_of_borders, 400, 900 },
  { "hill edge-terrain", "", corner_terrain, HILL, HILL },
  { "1 country-size", "3 c in-country", country_span, 1, 2 },
  { "28 country-min-distance", "c first-unit", first_to_last, 28, 60 },
  { "8 country-max-distance", "c first-unit", first_to_last, 7, 8 },
  { "c first-unit", "3 c in-country", count_owned, 1, 1 },
  { "s first-product", "c first-unit 5 s c make", first_product, SOLDIER, SOLDIER },
  { "2 s in-country", "", count_owned, 3, 3 },
  { "106 c density", "", count_units, 20, 20 },
  { "true c named", "", is_named, TRUE, TRUE },
  { "[ 100 0 0 ] t* c favored", "", home_terrain, SEA, SEA },
  { "2 known-radius", "", count_known, 12, 19 },
  { "true c already-seen", "100 known-radius", count_seen_units, 1, 1 },
  { "25 f c stockpile", "40 f c storage", home_food, 10, 10 },
};
/* clang-format on */

static int
run_case (const Case *test, const char *use)
{
  g_autofree char *words = g_strjoin (" ", test->setting, use, NULL);
  g_autoptr (Problems) problems = problems_new ("");
  Scenario *scenario = try_generate (words, WORLD_PLAN_USUAL, problems);

  assert_no_errors (problems);

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  return test->measure (lab);
}

static void
test_words (void)
{
  const Word *word = word_find ("default-terrain");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++, word++)
    {
      int without = run_case (&cases[i], "");
      int with = run_case (&cases[i], cases[i].use);

      g_assert_true (g_str_has_suffix (cases[i].use, word->name));
      if (with < cases[i].least || with > cases[i].most ||
          (without >= cases[i].least && without <= cases[i].most))
        g_test_fail_printf ("%s gives %d, and %d without", word->name, with, without);
    }
  g_assert_cmpint (word->kind, ==, WORD_TOPIC);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *words;
    WorldPlan plan;
    const char *reason;
  } refusals[] = {
    { "40 sea max-alt", { 60, 30, 2, 1, FALSE }, "altitude 41" },
    { "0 c in-country", { 60, 30, 2, 1, FALSE }, "nothing to start with" },
    { "1 k in-country", { 60, 30, 2, 1, FALSE }, "no place for “keep”" },
    { "500 c in-country", { 60, 30, 2, 1, FALSE }, "no place for “city”" },
    { "30 country-min-distance", { 30, 20, 8, 1, FALSE }, "larger map" },
    { "", { 1025, 30, 2, 1, FALSE }, "at most 500000" },
    { "", { 1000, 501, 2, 1, FALSE }, "at most 500000" },
    { "30000 c in-country", { 60, 30, 2, 1, FALSE }, "at most 50000 units" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (Problems) problems = problems_new ("");

      g_assert_null (try_generate (refusals[i].words, refusals[i].plan, problems));
      if (strstr (g_array_index (problems->items, Problem, 0).message, refusals[i].reason) == NULL)
        g_test_fail_printf ("%s", g_array_index (problems->items, Problem, 0).message);
    }
}

static Scenario *
bundled_world (const char *id, WorldPlan plan)
{
  g_autoptr (Problems) problems = problems_new (id);
  g_autoptr (GFile) file = xconq_resolve_period (id);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *scenario = setup_generate (period, plan, problems);

  assert_no_errors (problems);
  conquest_validate (scenario, problems);
  g_assert_cmpuint (problems->items->len, ==, 0);
  return scenario;
}

static void
test_bundled_periods_seat_two_to_eight (void)
{
  for (int i = 0; bundled_periods[i] != NULL; i++)
    for (int n_sides = 2; n_sides <= MAX_SIDES; n_sides++)
      {
        g_autoptr (Scenario) scenario =
            bundled_world (bundled_periods[i], (WorldPlan){ 60, 30, n_sides, n_sides, FALSE });
        const World *world = scenario_world (scenario);

        g_assert_cmpuint (scenario->sides->len, ==, n_sides);
        for (int a = 0; a < (int) world->units->len; a++)
          for (int b = 0; b < a && world_unit (world, a)->side != SIDE_NONE; b++)
            if (world_unit (world, b)->side != SIDE_NONE)
              g_assert_cmpint (grid_distance (&scenario->grid, world_unit (world, a)->hex,
                                              world_unit (world, b)->hex),
                               >=, world->period->country_min_distance);
      }
}

static void
test_seed_decides (void)
{
  g_autoptr (Scenario) first = bundled_world ("ancient", WORLD_PLAN_USUAL);
  g_autoptr (Scenario) again = bundled_world ("ancient", WORLD_PLAN_USUAL);
  g_autoptr (Scenario) other = bundled_world ("ancient", (WorldPlan){ 60, 30, 2, 2, FALSE });
  g_autoptr (GBytes) first_bytes = scenario_format (first);
  g_autoptr (GBytes) again_bytes = scenario_format (again);

  g_assert_true (g_bytes_equal (first_bytes, again_bytes));
  g_assert_cmpint (memcmp (first->terrain, other->terrain, grid_size (&first->grid)), !=, 0);
}

/* Terrain changes no more often across the date line than it does elsewhere. */
static void
test_no_seam (void)
{
  int at_seam = 0;
  int everywhere = 0;

  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (Scenario) scenario =
          bundled_world ("standard", (WorldPlan){ 60, 30, 2, seed, FALSE });

      for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
        {
          gboolean differs =
              scenario->terrain[hex] != scenario->terrain[grid_neighbour (&scenario->grid, hex, 1)];

          everywhere += differs;
          at_seam += differs && hex % 60 == 59;
        }
    }
  g_assert_cmpint (at_seam, <, everywhere / 40);
}

static void
test_sea_and_air_table (void)
{
  static const char *const rows[] = { "army -*-- -***",       "fighter ---* -***",
                                      "transport --*- -***",  "submarine *--- *-*-",
                                      "destroyer --*- -***",  "cruiser --*- ****",
                                      "carrier --*- -***",    "battleship --*- -***",
                                      "hovercraft ---* -***", "city --*- ****" };
  g_autoptr (Scenario) scenario = bundled_world ("sea-and-air", WORLD_PLAN_USUAL);
  g_autoptr (WorldTables) tables = world_tables_new (scenario);

  g_assert_cmpint (tables->n_types, ==, G_N_ELEMENTS (rows));
  g_assert_cmpuint (scenario->domains->len, ==, 4);
  for (int type = 0; type < tables->n_types; type++)
    {
      g_autoptr (GString) row = g_string_new (period_unit (tables->period, type)->name);

      for (int i = 0; i < 8; i++)
        g_string_append_printf (row, "%s%c", i % 4 == 0 ? " " : "",
                                (i < 4 ? tables->is_in : tables->sees)[type] & 1 << i % 4 ? '*'
                                                                                          : '-');
      g_assert_cmpstr (row->str, ==, rows[type]);
    }
}

static gboolean
has_twin (const Scenario *scenario, int pivot, const Placement *unit)
{
  const World *world = scenario_world (scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *twin = world_unit (world, i);

      if (twin->hex == twin_of (&scenario->grid, pivot, unit->hex) && twin->type == unit->type &&
          twin->product == unit->product &&
          twin->side == (unit->side == SIDE_NONE ? SIDE_NONE : 1 - unit->side))
        return TRUE;
    }
  return FALSE;
}

/* Whether it looks the same when it is turned round @pivot, with every distance kept. */
static gboolean
turns_round (const Scenario *scenario, int pivot)
{
  const Grid *grid = &scenario->grid;

  for (HexId hex = 0; hex < grid_size (grid); hex++)
    if (scenario->terrain[hex] != scenario->terrain[twin_of (grid, pivot, hex)] ||
        grid_distance (grid, hex, 70) !=
            grid_distance (grid, twin_of (grid, pivot, hex), twin_of (grid, pivot, 70)))
      return FALSE;
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    if (!has_twin (scenario, pivot, world_unit (scenario_world (scenario), i)))
      return FALSE;
  return TRUE;
}

static int
find_pivot (const char *name, WorldPlan plan)
{
  g_autoptr (Problems) problems = problems_new (name);
  g_autoptr (GFile) file = xconq_resolve_period (name);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Scenario) scenario = setup_generate (period, plan, problems);

  assert_no_errors (problems);
  for (int pivot = 0; pivot < plan.width; pivot++)
    if (turns_round (scenario, pivot))
      return pivot;
  return PIVOT_NONE;
}

static void
test_twins (void)
{
  for (int i = 0; bundled_periods[i] != NULL; i++)
    {
      int usual = find_pivot (bundled_periods[i], WORLD_PLAN_USUAL);
      int odd = find_pivot (bundled_periods[i], (WorldPlan){ 45, 27, 2, 2, FALSE });

      g_assert_true (usual != PIVOT_NONE && odd != PIVOT_NONE && usual != odd);
      g_assert_cmpint (find_pivot (bundled_periods[i], (WorldPlan){ 60, 30, 2, 1, TRUE }), ==,
                       PIVOT_NONE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/worlds/every-word-has-its-effect", test_words);
  g_test_add_func ("/conquest/worlds/impossible-ones-say-why", test_refusals);
  g_test_add_func ("/conquest/worlds/bundled-periods-seat-two-to-eight",
                   test_bundled_periods_seat_two_to_eight);
  g_test_add_func ("/conquest/worlds/seed-decides", test_seed_decides);
  g_test_add_func ("/conquest/worlds/no-seam", test_no_seam);
  g_test_add_func ("/conquest/worlds/sea-and-air-has-its-table", test_sea_and_air_table);
  g_test_add_func ("/conquest/worlds/two-sides-get-the-same-land", test_twins);
  return g_test_run ();
}
