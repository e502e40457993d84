/* Dial's algorithm, stopped and resumed. Much of a large game's time goes here, so a level is
 * settled in two passes: the first lists each neighbour once, with no branch that could be
 * mispredicted, and the second works out what they cost. */
#include "systems/conquest/ai/distance-field.h"

#define N_BUCKETS 128
#define BARREN_COST 2
#define CROWD_COST 2
#define MAX_STEP_COST 8

G_STATIC_ASSERT (N_BUCKETS > DISTANCE_MAX_HANDICAP + MAX_STEP_COST + CROWD_COST);

#define VISIT_NONE (-1)
/* Up to one visit for so many hexes, clearing them singly is quicker than clearing the world. */
#define FEW_VISITS 16

struct DistanceField
{
  const WorldTables *tables;
  const Offsets *offsets;
  int type;
  guint16 costs[TERRAIN_UNKNOWN + 1]; /* DISTANCE_FAR where it is closed */
  TypeMask barren;
  int longest_run;
  int crowd_cost;
  guint16 *distances;
  guint8 *runs;
  guint8 *unsure; /* 1 for a hex to which a shorter way may yet be found, or else 0 */
  int level;      /* every distance up to this is final */

  /* Each time that a hex is given a distance is a visit. These arrays are by its number. */
  HexId *visited;
  int *earlier; /* the visit before it in the same bucket, or VISIT_NONE */
  int n_visits;
  int n_settled;
  int room;
  int buckets[N_BUCKETS]; /* the latest visit that waits at each distance, modulo their number */
};

static void
clear_all_hexes (DistanceField *field)
{
  int size = field->tables->size;
  int width = field->tables->grid.width;

  memset (field->distances, 0xff, size * sizeof (guint16));
  /* No way leads through the top or bottom row. */
  memset (field->unsure + width, 1, size - 2 * width);
  for (HexId row = 0; !field->tables->grid.wraps && row < size; row += width)
    field->unsure[row] = field->unsure[row + width - 1] = 0;
}

DistanceField *
distance_field_new (const WorldTables *tables, const Offsets *offsets)
{
  DistanceField *field = g_new0 (DistanceField, 1);

  field->tables = tables;
  field->offsets = offsets;
  field->unsure = g_new0 (guint8, tables->size);
  field->runs = g_new0 (guint8, tables->size);
  field->distances = g_new (guint16, tables->size);
  clear_all_hexes (field);
  return field;
}

void
distance_field_free (DistanceField *field)
{
  g_free (field->distances);
  g_free (field->runs);
  g_free (field->unsure);
  g_free (field->visited);
  g_free (field->earlier);
  g_free (field);
}

static void
clear_visits (DistanceField *field)
{
  if (field->n_visits > field->tables->size / FEW_VISITS)
    clear_all_hexes (field);
  else
    for (int i = 0; i < field->n_visits; i++)
      {
        field->distances[field->visited[i]] = DISTANCE_FAR;
        field->unsure[field->visited[i]] = 1;
      }
  for (int i = 0; i < N_BUCKETS; i++)
    field->buckets[i] = VISIT_NONE;
  field->n_visits = field->n_settled = 0;
}

void
distance_field_reset (DistanceField *field, int type, const Role *role)
{
  const Period *period = field->tables->period;

  field->barren = role != NULL ? role->barren : 0;
  field->longest_run = role != NULL ? CLAMP (role->full_range - 1, 1, G_MAXUINT8) : 0;
  field->crowd_cost = role != NULL && !role->flier ? CROWD_COST : 0;
  clear_visits (field);
  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    {
      int cost = role != NULL
                     ? MIN (step_cost (period, type, terrain, TYPE_NONE), period->speed[type])
                     : 1;

      cost += field->barren & TYPE_BIT (terrain) ? BARREN_COST : 0;
      field->costs[terrain] = world_tables_is_open (field->tables, terrain, type)
                                  ? MIN (cost, MAX_STEP_COST)
                                  : DISTANCE_FAR;
    }
  field->costs[TERRAIN_UNKNOWN] = DISTANCE_FAR;
  field->type = type;
  field->level = 0;
}

static inline void
make_room (DistanceField *field, int visits)
{
  if (G_LIKELY (field->n_visits + visits <= field->room))
    return;
  field->room = 2 * (field->n_visits + visits);
  field->visited = g_renew (HexId, field->visited, field->room);
  field->earlier = g_renew (int, field->earlier, field->room);
}

static inline void
visit (DistanceField *field, HexId hex, int distance, int run)
{
  int *bucket = &field->buckets[(guint) distance % N_BUCKETS];
  int number = field->n_visits++;

  field->distances[hex] = distance;
  field->runs[hex] = run;
  field->visited[number] = hex;
  field->earlier[number] = *bucket;
  *bucket = number;
}

void
distance_field_add_goal (DistanceField *field, HexId hex, int handicap)
{
  handicap = MIN (handicap, DISTANCE_MAX_HANDICAP);
  if (handicap >= field->distances[hex])
    return;
  make_room (field, 1);
  visit (field, hex, handicap, 0);
}

/* Units that can move are expected to. Passing through a town must not cost the rest of a turn. */
static inline gboolean
is_blocked (const DistanceField *field, const SideState *side_state, HexId hex)
{
  const Period *period = field->tables->period;
  const Unit *own = side_state_top (side_state, hex);

  if (own == NULL)
    return !world_tables_is_mobile (field->tables, side_state_seen_unit (side_state, hex)->type);
  return !world_tables_is_mobile (field->tables, own->type) &&
         (period->capacity[field->type][own->type] == 0 ||
          period->enter_time[own->type][field->type] > 1);
}

static inline gboolean
is_open (const DistanceField *field, const SideState *side_state, HexId hex)
{
  return field->costs[side_state->terrain[hex]] != DISTANCE_FAR &&
         world_tables_is_inside (field->tables, hex) &&
         (side_state->marks[hex] == UNIT_NONE || !is_blocked (field, side_state, hex));
}

/* Takes visits off @bucket for as long as they have the same barren @run, and lists the unsure
 * hexes next to them. Returns how many it wrote to @found. Inlined, it would run out of registers.
 */
G_GNUC_NO_INLINE static int
find_neighbours (DistanceField *field, int *bucket, int run, HexId *found)
{
  const Offsets *offsets = field->offsets;
  const guint16 *distances = field->distances;
  const guint8 *runs = field->runs;
  const HexId *visited = field->visited;
  const int *earlier = field->earlier;
  guint8 *unsure = field->unsure;
  int level = field->level;
  int next = *bucket;
  int taken = 0;
  gsize count = 0;

  for (; next != VISIT_NONE && runs[visited[next]] == run; next = earlier[next], taken++)
    {
      HexId from = visited[next];
      const int *around = offsets_at (offsets, from);

      if (distances[from] != level)
        continue;
#pragma GCC unroll 6
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId hex = from + around[direction];

          found[count] = hex;
          count += unsure[hex];
          unsure[hex] = 0;
        }
    }
  field->n_settled += taken;
  *bucket = next;
  return (int) count;
}

/* Tries a step between the present level and @hex, after so many barren hexes in a row. */
G_GNUC_NO_INLINE static void
try_step (DistanceField *field, const SideState *side_state, HexId hex, int run_before)
{
  int terrain = side_state->terrain[hex];
  int distance = field->level + field->costs[terrain];
  int run = field->barren & TYPE_BIT (terrain) ? run_before + 1 : 0;
  const Unit *own = side_state_top (side_state, hex);

  if (side_state->marks[hex] != UNIT_NONE && is_blocked (field, side_state, hex))
    return;
  if (own != NULL && world_tables_is_mobile (field->tables, own->type))
    distance += field->crowd_cost;
  else if (own != NULL)
    run = 0;
  if (run <= field->longest_run && distance < field->distances[hex])
    visit (field, hex, distance, run);
}

/* The same for each of @hexes. Most are empty and cost 1, so they are not barren either. */
static void
try_steps (DistanceField *field,
           const SideState *side_state,
           const HexId *hexes,
           int count,
           int run_before)
{
  const guint8 *terrain = side_state->terrain;
  const gint32 *marks = side_state->marks;
  const guint16 *distances = field->distances;
  guint8 *unsure = field->unsure;
  int level = field->level;

  for (int i = 0; i < count; i++)
    {
      HexId hex = hexes[i];
      int distance = level + field->costs[terrain[hex]];

      if (G_LIKELY (distance == level + 1 && marks[hex] == UNIT_NONE && distance < distances[hex]))
        {
          visit (field, hex, distance, 0);
          continue;
        }
      if (distance < distances[hex])
        try_step (field, side_state, hex, run_before);
      unsure[hex] = distances[hex] > level + 1;
    }
}

static void
settle_level (DistanceField *field, const SideState *side_state)
{
  int bucket = field->buckets[field->level % N_BUCKETS];

  field->buckets[field->level % N_BUCKETS] = VISIT_NONE;
  while (bucket != VISIT_NONE)
    {
      make_room (field, N_DIRECTIONS * (field->n_visits - field->n_settled));

      /* The list lies in the spare room, which new visits fill no faster than it is read. */
      HexId *found = field->visited + field->n_visits;
      int run = field->runs[field->visited[bucket]];
      int count = find_neighbours (field, &bucket, run, found);

      try_steps (field, side_state, found, count, run);
    }
  field->level++;
}

int
distance_field_at (DistanceField *field, const SideState *side_state, HexId hex)
{
  if (field->distances[hex] > field->level && is_open (field, side_state, hex))
    while (field->n_settled < field->n_visits && field->distances[hex] > field->level)
      settle_level (field, side_state);
  return field->distances[hex];
}

int
distance_field_near (DistanceField *field, const SideState *side_state, HexId hex)
{
  int distance = distance_field_at (field, side_state, hex);

  if (distance == DISTANCE_FAR)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      distance = MIN (
          distance,
          distance_field_at (field, side_state, field->tables->neighbours[hex][direction]) + 1);
  return distance;
}

int
distance_field_barren_run (const DistanceField *field, HexId hex)
{
  return field->runs[hex];
}

const HexId *
distance_field_all_hexes (DistanceField *field, const SideState *side_state, int *count)
{
  while (field->n_settled < field->n_visits)
    settle_level (field, side_state);
  *count = field->n_visits;
  return field->visited;
}
