/* Generated battles. What needs many of them looks at sketches, which skip the trial games. */
#include "core/ai/balance.h"
#include "core/rules/rules.h"
#include "core/scenario/library.h"
#include "core/scenario/scenario-xml.h"
#include "systems/cards/generate/series.h"
#include "systems/cards/generate/sketch.h"

#define N_SEEDS 150

typedef void (*SketchCheck) (const Sketch *sketch);

static void
check_sketches (SketchCheck check)
{
  static const Cell sizes[] = { { 12, 8 },  { 6, 6 },  { 9, 6 }, { 7, 13 },
                                { 16, 10 }, { 24, 6 }, { 12, 8 } };
  int drawn = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      Cell size = seed == 0 ? (Cell){ SKIRMISH_MAX_SPAN, SKIRMISH_MAX_SPAN }
                            : sizes[seed % G_N_ELEMENTS (sizes)];
      SkirmishPlan plan = { size.x,       size.y,  seed, SKIRMISH_ASSAULT + seed % 3,
                            seed % 4 > 1, seed % 2 };
      g_autoptr (Sketch) sketch = sketch_draw (plan, seed, seed % 5 - 2);

      g_test_message ("seed %d", seed);
      if (sketch != NULL)
        check (sketch);
      drawn += sketch != NULL;
    }
  g_assert_cmpint (drawn, >, N_SEEDS / 2);
}

static Scenario *
read_back (const Scenario *scenario)
{
  g_autoptr (GBytes) bytes = scenario_format (scenario);
  g_autoptr (Problems) problems = problems_new ("generated");
  Scenario *read = scenario_parse (bytes, problems);

  g_assert_cmpuint (problems->items->len, ==, 0);
  return read;
}

static void
assert_no_problems (const Scenario *scenario)
{
  g_autoptr (Problems) problems = problems_new ("generated");

  rules_validate (scenario, problems);
  if (problems->items->len > 0)
    g_error ("%s", g_array_index (problems->items, Problem, 0).message);
}

static void
check_format (const Sketch *sketch)
{
  g_autoptr (Scenario) read = read_back (sketch->scenario);

  g_assert_cmpint (scenario_needs_format (read), ==, sketch->plan.basic ? 1 : 2);
  g_assert_cmpint (read->variants[VARIANT_FOG], ==, sketch->plan.fog);
}

static void
test_format (void)
{
  check_sketches (check_format);
}

static void
follow_roads (const Grid *grid, const guint8 *links, HexId start, gboolean *reached)
{
  HexId found[SKETCH_MAX_HEXES] = { start };
  int count = 1;

  reached[start] = TRUE;
  for (int i = 0; i < count; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId next = grid_neighbour (grid, found[i], direction);

        if ((links[found[i]] & (1 << direction)) && next != HEX_NONE && !reached[next])
          {
            reached[next] = TRUE;
            found[count++] = next;
          }
      }
}

static void
check_roads (const Sketch *sketch)
{
  g_autofree guint8 *links = scenario_road_links (sketch->scenario);
  gboolean reached[SKETCH_MAX_HEXES] = { 0 };
  gboolean ends[CARD_SIDES] = { 0 };

  follow_roads (sketch->grid, links, sketch->towns[0], reached);
  for (int i = 0; i < sketch->n_towns; i++)
    g_assert_true (reached[sketch->towns[i]]);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    {
      ends[ATTACKER] |= reached[hex] && sketch_on_rim (sketch, hex, RIM_ATTACKER);
      ends[DEFENDER] |= reached[hex] && sketch_on_rim (sketch, hex, RIM_DEFENDER);
    }
  g_assert_true (ends[ATTACKER] && ends[DEFENDER]);
}

static void
test_roads (void)
{
  check_sketches (check_roads);
}

/* Water lies on the lowest ground, and a hexside of it has another at each end that is on the map.
 */
static void
check_water (const Sketch *sketch)
{
  const Scenario *scenario = sketch->scenario;

  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    for (Direction side = 0; side < N_DIRECTIONS; side++)
      {
        Direction next_side = (side + 1) % N_DIRECTIONS;
        HexId ahead = grid_neighbour (sketch->grid, hex, next_side);

        if (scenario_edge_at (scenario, hex, side) == EDGE_NONE)
          continue;
        g_assert_cmpint (scenario_level_at (scenario, hex), ==, 0);
        g_assert_true (ahead == HEX_NONE ||
                       scenario_edge_at (scenario, hex, next_side) != EDGE_NONE ||
                       scenario_edge_at (scenario, ahead,
                                         (side + N_DIRECTIONS - 1) % N_DIRECTIONS) != EDGE_NONE);
      }
}

static void
test_water (void)
{
  check_sketches (check_water);
}

static void
check_names (const Sketch *sketch)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  const GArray *places = sketch->scenario->places;

  for (guint i = 0; i < places->len; i++)
    g_assert_true (g_hash_table_add (names, g_array_index (places, Place, i).name));
  for (UnitId id = 0; id < card_scenario_n_ground (sketch->cards); id++)
    g_assert_true (g_hash_table_add (names, card_scenario_unit (sketch->cards, id)->label));
}

static void
test_names (void)
{
  check_sketches (check_names);
}

static Scenario *
generate (SkirmishPlan plan)
{
  g_autoptr (GError) error = NULL;
  Scenario *scenario = skirmish_generate (plan, NULL, &error);

  g_assert_no_error (error);
  return scenario;
}

static void
assert_idleness_loses (const Scenario *scenario, SideId idle)
{
  g_autoptr (Game) model = game_blank (scenario, 0);
  Series series = { .model = model, .seed = 1, .idle = idle };

  g_assert_true (series_play (&series, 20));
  g_assert_cmpint (idle == ATTACKER ? series.wins : 20 - series.wins, <, 10);
}

/* The bounds are wide: these are other games than those that set the target, and few. */
static void
test_either_side_can_win (void)
{
  static const char *const players[] = { "veteran", "veteran" };

  for (int i = 0; i < 4; i++)
    {
      SkirmishPlan plan = { 9, 6, i, SKIRMISH_ASSAULT + i % 3, i % 4 > 1, i % 2 };
      g_autoptr (Scenario) made = generate (plan);
      g_autoptr (Scenario) scenario = read_back (made);
      g_autoptr (Balance) balance = balance_run (scenario, players, 60, 1, NULL, NULL, NULL, NULL);

      assert_no_problems (scenario);
      g_assert_cmpint (scenario_needs_format (scenario), ==, plan.basic ? 1 : 2);
      g_assert_cmpint (scenario_cards (scenario)->victory.exit_points > 0, ==,
                       plan.kind == SKIRMISH_BREAKTHROUGH);
      g_assert_nonnull (
          strstr (scenario->briefing, g_array_index (scenario->places, Place, 0).name));
      g_assert_cmpint (balance->wins[ATTACKER], >=, 12);
      g_assert_cmpint (balance->wins[DEFENDER], >=, 12);
      assert_idleness_loses (scenario, ATTACKER);
      assert_idleness_loses (scenario, DEFENDER);
    }
}

static void
test_cancelling (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (skirmish_generate (SKIRMISH_PLAN_USUAL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_bad_size (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (skirmish_generate ((SkirmishPlan){ .width = 25, .height = 8 }, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
}

static void
test_benchmarks (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "benchmarks", "skirmishes", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int count = 0;

  g_assert_nonnull (dir);
  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (Scenario) scenario = library_load (file, NULL);

      g_assert_nonnull (scenario);
      assert_no_problems (scenario);
      count++;
    }
  g_assert_cmpint (count, ==, 40);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/skirmishes/only-basic-ones-keep-to-format-1", test_format);
  g_test_add_func ("/skirmishes/roads-join-every-town-and-both-ends", test_roads);
  g_test_add_func ("/skirmishes/water-runs-unbroken-on-low-ground", test_water);
  g_test_add_func ("/skirmishes/no-name-is-given-twice", test_names);
  g_test_add_func ("/skirmishes/either-side-can-win", test_either_side_can_win);
  g_test_add_func ("/skirmishes/can-be-cancelled", test_cancelling);
  g_test_add_func ("/skirmishes/a-bad-size-is-refused", test_bad_size);
  g_test_add_func ("/skirmishes/the-forty-for-measuring-are-valid", test_benchmarks);
  return g_test_run ();
}
