/* Dial's algorithm, stopped and resumed. */
#include "ai/conquest/slope.h"

#define N_BUCKETS 128
#define BARREN_COST 2
#define CROWD_COST 2
#define MAX_STEP_COST 8

G_STATIC_ASSERT (N_BUCKETS > SLOPE_MAX_HANDICAP + MAX_STEP_COST + CROWD_COST);

/* Not a GArray, so that pushing can be inlined. */
typedef struct
{
  HexId *hexes;
  int count;
  int room;
} HexStack;

struct Slope
{
  const Atlas *atlas;
  int type;
  guint16 costs[TERRAIN_UNKNOWN + 1]; /* SLOPE_FAR where it is closed */
  TypeMask barren;
  int longest_run;
  int crowd_cost;
  guint16 *heights;
  guint8 *runs;
  int level; /* every height up to this is final */
  int waiting;
  HexStack buckets[N_BUCKETS]; /* the hexes that wait at each height, modulo their number */
  HexStack entered;            /* all, in the order in which they were reached */
};

Slope *
slope_new (const Atlas *atlas)
{
  Slope *slope = g_new0 (Slope, 1);

  slope->atlas = atlas;
  slope->runs = g_new0 (guint8, atlas->size);
  slope->heights = memset (g_new (guint16, atlas->size), 0xff, atlas->size * sizeof (guint16));
  return slope;
}

void
slope_free (Slope *slope)
{
  g_free (slope->heights);
  g_free (slope->runs);
  for (int i = 0; i < N_BUCKETS; i++)
    g_free (slope->buckets[i].hexes);
  g_free (slope->entered.hexes);
  g_free (slope);
}

void
slope_reset (Slope *slope, int type, const Role *role)
{
  const Period *period = slope->atlas->period;

  slope->barren = role != NULL ? role->barren : 0;
  slope->longest_run = role != NULL ? CLAMP (role->full_range - 1, 1, G_MAXUINT8) : 0;
  slope->crowd_cost = role != NULL && !role->flier ? CROWD_COST : 0;
  memset (slope->heights, 0xff, slope->atlas->size * sizeof (guint16));
  for (int i = 0; i < N_BUCKETS; i++)
    slope->buckets[i].count = 0;
  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    {
      int cost = role != NULL
                     ? MIN (step_cost (period, type, terrain, TYPE_NONE), period->speed[type])
                     : 1;

      cost += slope->barren & TYPE_BIT (terrain) ? BARREN_COST : 0;
      slope->costs[terrain] =
          atlas_is_open (slope->atlas, terrain, type) ? MIN (cost, MAX_STEP_COST) : SLOPE_FAR;
    }
  slope->costs[TERRAIN_UNKNOWN] = SLOPE_FAR;
  slope->type = type;
  slope->level = slope->waiting = slope->entered.count = 0;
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
enter (Slope *slope, HexId hex, int height, int run)
{
  slope->heights[hex] = height;
  slope->runs[hex] = run;
  push (&slope->entered, hex);
  push (&slope->buckets[(guint) height % N_BUCKETS], hex);
  slope->waiting++;
}

void
slope_add_goal (Slope *slope, HexId hex, int handicap)
{
  handicap = MIN (handicap, SLOPE_MAX_HANDICAP);
  if (handicap < slope->heights[hex])
    enter (slope, hex, handicap, 0);
}

/* Units that can move are expected to. Passing through a town must not cost the rest of a turn. */
static gboolean
is_blocked (const Slope *slope, const Realm *realm, HexId hex)
{
  const Period *period = slope->atlas->period;
  const Unit *own = realm_top (realm, hex);

  if (own == NULL)
    return !atlas_is_mobile (slope->atlas, realm_foreigner (realm, hex)->type);
  return !atlas_is_mobile (slope->atlas, own->type) &&
         (period->capacity[slope->type][own->type] == 0 ||
          period->enter_time[own->type][slope->type] > 1);
}

static inline gboolean
is_open (const Slope *slope, const Realm *realm, HexId hex)
{
  return slope->costs[realm->terrain[hex]] != SLOPE_FAR && atlas_is_inside (slope->atlas, hex) &&
         (realm->marks[hex] == UNIT_NONE || !is_blocked (slope, realm, hex));
}

static inline void
reach (Slope *slope, const Realm *realm, HexId from, HexId hex, int height)
{
  int run = (slope->runs[from] + 1) * ((slope->barren & TYPE_BIT (realm->terrain[hex])) != 0);

  if (G_UNLIKELY (realm->marks[hex] != UNIT_NONE))
    {
      const Unit *own = realm_top (realm, hex);

      if (is_blocked (slope, realm, hex))
        return;
      if (own != NULL && atlas_is_mobile (slope->atlas, own->type))
        height += slope->crowd_cost;
      else if (own != NULL)
        run = 0;
    }
  if (run <= slope->longest_run && height < slope->heights[hex] &&
      atlas_is_inside (slope->atlas, hex))
    enter (slope, hex, height, run);
}

/* Most of a large game's time goes here. */
static void
climb (Slope *slope, const Realm *realm)
{
  const guint16 *heights = slope->heights;
  const guint8 *terrain = realm->terrain;
  int level = slope->level++;
  HexStack *bucket = &slope->buckets[level % N_BUCKETS];
  const HexId *hexes = bucket->hexes;

  slope->waiting -= bucket->count;
  for (int i = bucket->count - 1; i >= 0; i--)
    {
      HexId from = hexes[i];
      const HexId *around = slope->atlas->neighbours[from];
      guint shorter = 0; /* a bit for each direction: six branches here would be mispredicted */

      if (heights[from] != level)
        continue;
#pragma GCC unroll 6
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId hex = around[direction];

          shorter |= (guint) (level + slope->costs[terrain[hex]] < heights[hex]) << direction;
        }
      for (; shorter != 0; shorter &= shorter - 1)
        {
          HexId hex = around[__builtin_ctz (shorter)];

          reach (slope, realm, from, hex, level + slope->costs[terrain[hex]]);
        }
    }
  bucket->count = 0;
}

int
slope_height (Slope *slope, const Realm *realm, HexId hex)
{
  if (slope->heights[hex] > slope->level && is_open (slope, realm, hex))
    while (slope->waiting > 0 && slope->heights[hex] > slope->level)
      climb (slope, realm);
  return slope->heights[hex];
}

int
slope_height_near (Slope *slope, const Realm *realm, HexId hex)
{
  int height = slope_height (slope, realm, hex);

  if (height == SLOPE_FAR)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      height =
          MIN (height, slope_height (slope, realm, slope->atlas->neighbours[hex][direction]) + 1);
  return height;
}

int
slope_barren_run (const Slope *slope, HexId hex)
{
  return slope->runs[hex];
}

const HexId *
slope_all_hexes (Slope *slope, const Realm *realm, int *count)
{
  while (slope->waiting > 0)
    climb (slope, realm);
  *count = slope->entered.count;
  return slope->entered.hexes;
}
