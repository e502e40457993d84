/* Roads, which join the towns to each other and to the edges by the easiest ways. */
#include "systems/cards/generate/sketch.h"

#define MIN_BRIDGES 2

static int
count_roads_beside (const Sketch *sketch, HexId hex)
{
  int count = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId next = grid_neighbour (sketch->grid, hex, direction);

      count += next != HEX_NONE && sketch->on_road[next];
    }
  return count;
}

static gboolean
are_joined (const Sketch *sketch, HexId a, HexId b)
{
  for (guint i = 0; sketch->on_road[a] && i < sketch->scenario->roads->len; i++)
    if (road_joins (scenario_road (sketch->scenario, (int) i), a, b))
      return TRUE;
  return FALSE;
}

static int
building_cost (const Sketch *sketch, const HexNumbers *noise, HexId from, HexId to)
{
  static const int costs[N_GROUNDS] = {
    [GROUND_CLEAR] = 100, [GROUND_HEDGEROWS] = 110, [GROUND_ORCHARD] = 120, [GROUND_WOODS] = 170,
    [GROUND_MARSH] = 300, [GROUND_HILL] = 300,      [GROUND_VILLAGE] = 40,  [GROUND_TOWN] = 40,
    [GROUND_RIVER] = 100, [GROUND_BRIDGE] = 100,
  };

  if (are_joined (sketch, from, to))
    return 70;
  if (sketch->plan.basic && sketch->bed[to] &&
      (sketch->bed[from] || sketch_rim_distance (sketch, to) == 0))
    return IMPASSABLE;
  return costs[sketch->ground[to]] + noise->at[to] / 25 +
         ABS (sketch->height.at[to] - sketch->height.at[from]) / 8 +
         (river_is_crossed (sketch, from, to) ? 200 : 0) +
         (sketch_rim_distance (sketch, to) == 0 ? 120 : 0) + 45 * count_roads_beside (sketch, to);
}

/* A railway keeps level, calls at towns, and only ever crosses a road. */
static int
railway_cost (const Sketch *sketch, const HexNumbers *noise, HexId from, HexId to)
{
  if (are_joined (sketch, from, to))
    return IMPASSABLE;
  return building_cost (sketch, noise, from, to) +
         ABS (sketch->height.at[to] - sketch->height.at[from]) / 4;
}

/* The way off the map over @rim that bends a road the least. */
static Direction
way_out (const Sketch *sketch, Rim rim, HexId hex, HexId before)
{
  gboolean is_end = rim == RIM_ATTACKER || rim == RIM_DEFENDER;
  Direction heading = grid_direction (sketch->grid, before, hex);
  static const int turns[N_DIRECTIONS] = { 0, 1, 5, 2, 4, 3 };

  for (int i = 0; i < N_DIRECTIONS; i++)
    {
      Direction direction = (heading + turns[i]) % N_DIRECTIONS;
      Cell cell = grid_step (sketch->grid, grid_cell (sketch->grid, hex), direction);

      if (is_end == sketch->upright ? cell.y < 0 || cell.y >= sketch->grid->height
                                    : cell.x < 0 || cell.x >= sketch->grid->width)
        return direction;
    }
  return DIRECTION_NONE;
}

static Road *
begin_road (Sketch *sketch, HexId hex, RoadLook look)
{
  GArray *roads = sketch->scenario->roads;
  Road road = {
    .traits.look = sketch->plan.basic ? ROAD_PAVED : look,
    .hexes = g_array_new (FALSE, FALSE, sizeof (HexId)),
    .from = DIRECTION_NONE,
    .to = DIRECTION_NONE,
  };

  g_array_append_val (road.hexes, hex);
  g_array_append_val (roads, road);
  return &g_array_index (roads, Road, roads->len - 1);
}

static void
pave (Sketch *sketch, HexId hex)
{
  sketch->on_road[hex] = TRUE;
  if (sketch->ground[hex] == GROUND_RIVER)
    sketch->ground[hex] = GROUND_BRIDGE;
  else if (sketch->ground[hex] == GROUND_MARSH)
    sketch->ground[hex] = GROUND_CLEAR;
}

/* Builds the stretches of the way that have no road yet. Returns the road that the way ends with,
 * or NULL if that was there before. */
static Road *
build (Sketch *sketch, HexId from, const gboolean *goals, RoadLook look)
{
  g_autoptr (GArray) way =
      sketch_find_way (sketch, from, goals, look == ROAD_RAILWAY ? railway_cost : building_cost);
  Road *road = NULL;

  for (guint i = 1; way != NULL && i < way->len; i++)
    {
      HexId before = g_array_index (way, HexId, i - 1);
      HexId hex = g_array_index (way, HexId, i);

      if (are_joined (sketch, before, hex))
        {
          road = NULL;
          continue;
        }
      if (road == NULL)
        road = begin_road (sketch, before, look);
      g_array_append_val (road->hexes, hex);
      road->traits.bridges |= !sketch->plan.basic && river_is_crossed (sketch, before, hex);
      pave (sketch, before);
      pave (sketch, hex);
    }
  return road;
}

static void
join (Sketch *sketch, HexId from, HexId to, RoadLook look)
{
  gboolean goals[SKETCH_MAX_HEXES] = { 0 };

  goals[to] = TRUE;
  build (sketch, from, goals, look);
}

/* To a stretch of @rim that no other road leaves by. Returns what build() does. */
static Road *
lead_out (Sketch *sketch, HexId from, Rim rim, RoadLook look)
{
  gboolean goals[SKETCH_MAX_HEXES];

  sketch_mark_rim (sketch, rim, goals);
  for (HexId hex = 0; hex < sketch->n_hexes; hex++)
    goals[hex] &= !sketch->on_road[hex] && count_roads_beside (sketch, hex) == 0;

  Road *road = build (sketch, from, goals, look);

  if (road != NULL)
    road->to = way_out (sketch, rim, g_array_index (road->hexes, HexId, road->hexes->len - 1),
                        g_array_index (road->hexes, HexId, road->hexes->len - 2));
  return road;
}

static void
lay_railway (Sketch *sketch)
{
  HexId from = sketch_rim_hex (sketch, RIM_FIRST_FLANK, sketch_roll (sketch, 20, 80));
  Road *road = sketch->on_road[from] ? NULL : lead_out (sketch, from, RIM_LAST_FLANK, ROAD_RAILWAY);

  if (road != NULL)
    road->from = way_out (sketch, RIM_FIRST_FLANK, from, g_array_index (road->hexes, HexId, 1));
}

static int
town_distance (const Sketch *sketch, int a, int b)
{
  return grid_distance (sketch->grid, sketch->towns[a], sketch->towns[b]);
}

/* No third town is nearer to both than they are to each other. */
static gboolean
are_neighbours (const Sketch *sketch, int a, int b)
{
  for (int other = 0; other < sketch->n_towns; other++)
    if (MAX (town_distance (sketch, a, other), town_distance (sketch, b, other)) <
        town_distance (sketch, a, b))
      return FALSE;
  return TRUE;
}

static void
join_towns (Sketch *sketch)
{
  for (int a = 0; a < sketch->n_towns; a++)
    for (int b = a + 1; b < sketch->n_towns; b++)
      if (are_neighbours (sketch, a, b))
        join (sketch, sketch->towns[a], sketch->towns[b],
              a > 0 && sketch->on_road[sketch->towns[a]] && sketch_chance (sketch, 60)
                  ? ROAD_TRACK
                  : ROAD_PAVED);
}

static HexId
nearest_town (const Sketch *sketch, HexId hex)
{
  HexId nearest = sketch->towns[0];

  for (int i = 1; i < sketch->n_towns; i++)
    if (grid_distance (sketch->grid, hex, sketch->towns[i]) <
        grid_distance (sketch->grid, hex, nearest))
      nearest = sketch->towns[i];
  return nearest;
}

/* FALSE if there was room for none. */
static gboolean
reach_rim (Sketch *sketch, Rim rim, int n_roads)
{
  gboolean reached = FALSE;

  for (int i = 0; i < n_roads; i++)
    {
      int percent = (100 * i + sketch_roll (sketch, 25, 75)) / n_roads;
      HexId town = nearest_town (sketch, sketch_rim_hex (sketch, rim, percent));

      reached |= lead_out (sketch, town, rim, ROAD_PAVED) != NULL;
    }
  return reached;
}

static int
count_bridges (const Sketch *sketch)
{
  int count = 0;

  for (guint i = 0; i < sketch->scenario->roads->len; i++)
    {
      const GArray *hexes = scenario_road (sketch->scenario, (int) i)->hexes;

      for (guint j = 1; j < hexes->len; j++)
        count += river_is_crossed (sketch, g_array_index (hexes, HexId, j - 1),
                                   g_array_index (hexes, HexId, j));
    }
  return count;
}

gboolean
roads_build (Sketch *sketch)
{
  int n_ends = 1 + sketch->breadth / 7;
  int n_flanks = 1 + sketch->length / 16;

  if (sketch->n_towns < 2)
    return FALSE;
  join_towns (sketch);
  if (!reach_rim (sketch, RIM_ATTACKER, n_ends) || !reach_rim (sketch, RIM_DEFENDER, n_ends))
    return FALSE;
  reach_rim (sketch, RIM_FIRST_FLANK, n_flanks);
  reach_rim (sketch, RIM_LAST_FLANK, n_flanks);
  if (sketch->age == AGE_TANKS && sketch_full_chance (sketch, sketch->n_hexes / 3))
    lay_railway (sketch);
  return sketch->river == RIVER_NONE || count_bridges (sketch) >= MIN_BRIDGES;
}
