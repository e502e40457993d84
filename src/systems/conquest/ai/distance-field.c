/* Dial's algorithm, stopped and resumed. */
#include "systems/conquest/ai/distance-field.h"

#define N_BUCKETS 128
#define BARREN_COST 2
#define CROWD_COST 2
#define MAX_STEP_COST 8

G_STATIC_ASSERT (N_BUCKETS > DISTANCE_MAX_HANDICAP + MAX_STEP_COST + CROWD_COST);

/* Not a GArray, so that pushing can be inlined. */
typedef struct
{
  HexId *hexes;
  int count;
  int room;
} HexStack;

struct DistanceField
{
  const WorldTables *tables;
  int type;
  guint16 costs[TERRAIN_UNKNOWN + 1]; /* DISTANCE_FAR where it is closed */
  TypeMask barren;
  int longest_run;
  int crowd_cost;
  guint16 *distances;
  guint8 *runs;
  int level; /* every height up to this is final */
  int waiting;
  HexStack buckets[N_BUCKETS]; /* the hexes that wait at each height, modulo their number */
  HexStack entered;            /* all, in the order in which they were reached */
};

DistanceField *
distance_field_new (const WorldTables *tables)
{
  DistanceField *field = g_new0 (DistanceField, 1);

  field->tables = tables;
  field->runs = g_new0 (guint8, tables->size);
  field->distances = memset (g_new (guint16, tables->size), 0xff, tables->size * sizeof (guint16));
  return field;
}

void
distance_field_free (DistanceField *field)
{
  g_free (field->distances);
  g_free (field->runs);
  for (int i = 0; i < N_BUCKETS; i++)
    g_free (field->buckets[i].hexes);
  g_free (field->entered.hexes);
  g_free (field);
}

void
distance_field_reset (DistanceField *field, int type, const Role *role)
{
  const Period *period = field->tables->period;

  field->barren = role != NULL ? role->barren : 0;
  field->longest_run = role != NULL ? CLAMP (role->full_range - 1, 1, G_MAXUINT8) : 0;
  field->crowd_cost = role != NULL && !role->flier ? CROWD_COST : 0;
  memset (field->distances, 0xff, field->tables->size * sizeof (guint16));
  for (int i = 0; i < N_BUCKETS; i++)
    field->buckets[i].count = 0;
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
  field->level = field->waiting = field->entered.count = 0;
}

static inline void
push (HexStack *stack, HexId hex)
{
  if (G_UNLIKELY (stack->count == stack->room))
    {
      stack->room = MAX (16, 2 * stack->room);
      stack->hexes = g_renew (HexId, stack->hexes, stack->room);
    }
  stack->hexes[stack->count++] = hex;
}

static inline void
enter (DistanceField *field, HexId hex, int distance, int run)
{
  field->distances[hex] = distance;
  field->runs[hex] = run;
  push (&field->entered, hex);
  push (&field->buckets[(guint) distance % N_BUCKETS], hex);
  field->waiting++;
}

void
distance_field_add_goal (DistanceField *field, HexId hex, int handicap)
{
  handicap = MIN (handicap, DISTANCE_MAX_HANDICAP);
  if (handicap < field->distances[hex])
    enter (field, hex, handicap, 0);
}

/* Units that can move are expected to. Passing through a town must not cost the rest of a turn. */
static gboolean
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

static inline void
reach (DistanceField *field, const SideState *side_state, HexId from, HexId hex, int distance)
{
  int run = (field->runs[from] + 1) * ((field->barren & TYPE_BIT (side_state->terrain[hex])) != 0);

  if (G_UNLIKELY (side_state->marks[hex] != UNIT_NONE))
    {
      const Unit *own = side_state_top (side_state, hex);

      if (is_blocked (field, side_state, hex))
        return;
      if (own != NULL && world_tables_is_mobile (field->tables, own->type))
        distance += field->crowd_cost;
      else if (own != NULL)
        run = 0;
    }
  if (run <= field->longest_run && distance < field->distances[hex] &&
      world_tables_is_inside (field->tables, hex))
    enter (field, hex, distance, run);
}

/* Most of a large game's time goes here. */
static void
settle_level (DistanceField *field, const SideState *side_state)
{
  const guint16 *distances = field->distances;
  const guint8 *terrain = side_state->terrain;
  int level = field->level++;
  HexStack *bucket = &field->buckets[level % N_BUCKETS];
  const HexId *hexes = bucket->hexes;

  field->waiting -= bucket->count;
  for (int i = bucket->count - 1; i >= 0; i--)
    {
      HexId from = hexes[i];
      const HexId *around = field->tables->neighbours[from];
      guint shorter = 0; /* a bit for each direction: six branches here would be mispredicted */

      if (distances[from] != level)
        continue;
#pragma GCC unroll 6
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId hex = around[direction];

          shorter |= (guint) (level + field->costs[terrain[hex]] < distances[hex]) << direction;
        }
      for (; shorter != 0; shorter &= shorter - 1)
        {
          HexId hex = around[__builtin_ctz (shorter)];

          reach (field, side_state, from, hex, level + field->costs[terrain[hex]]);
        }
    }
  bucket->count = 0;
}

int
distance_field_at (DistanceField *field, const SideState *side_state, HexId hex)
{
  if (field->distances[hex] > field->level && is_open (field, side_state, hex))
    while (field->waiting > 0 && field->distances[hex] > field->level)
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
  while (field->waiting > 0)
    settle_level (field, side_state);
  *count = field->entered.count;
  return field->entered.hexes;
}
