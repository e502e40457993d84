/* Dial's algorithm, stopped and resumed. */
#include "ai/conquest/slope.h"

#define N_BUCKETS 128
#define BARREN_COST 2
#define CROWD_COST 2
#define MAX_STEP_COST 8
#define END (-1)

G_STATIC_ASSERT (N_BUCKETS > SLOPE_MAX_HANDICAP + MAX_STEP_COST + CROWD_COST);

struct Slope
{
  const Atlas *atlas;
  int type;
  guint8 costs[TERRAIN_UNKNOWN + 1]; /* 0 where it is closed */
  TypeMask barren;
  int longest_run;
  int crowd_cost;
  guint16 *heights;
  guint8 *runs;
  int level; /* every height up to this is final */
  int waiting;
  int buckets[N_BUCKETS]; /* the last entry at each height, round and round */
  /* Entries, in the order in which they were made. */
  HexId *hexes;
  int *links;
  int n_entries;
  int room;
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
  g_free (slope->hexes);
  g_free (slope->links);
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
    slope->buckets[i] = END;
  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    {
      int cost = role != NULL
                     ? MIN (step_cost (period, type, terrain, TYPE_NONE), period->speed[type])
                     : 1;

      cost += slope->barren & TYPE_BIT (terrain) ? BARREN_COST : 0;
      slope->costs[terrain] =
          atlas_is_open (slope->atlas, terrain, type) ? MIN (cost, MAX_STEP_COST) : 0;
    }
  slope->type = type;
  slope->level = slope->waiting = slope->n_entries = 0;
}

static inline void
enter (Slope *slope, HexId hex, int height, int run)
{
  if (slope->n_entries == slope->room)
    {
      slope->room = MAX (256, 2 * slope->room);
      slope->hexes = g_renew (HexId, slope->hexes, slope->room);
      slope->links = g_renew (int, slope->links, slope->room);
    }
  slope->heights[hex] = height;
  slope->runs[hex] = run;
  slope->hexes[slope->n_entries] = hex;
  slope->links[slope->n_entries] = slope->buckets[height % N_BUCKETS];
  slope->buckets[height % N_BUCKETS] = slope->n_entries++;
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
  return slope->costs[realm->terrain[hex]] > 0 && atlas_is_inside (slope->atlas, hex) &&
         (realm->marks[hex] == UNIT_NONE || !is_blocked (slope, realm, hex));
}

static inline void
reach (Slope *slope, const Realm *realm, HexId from, HexId hex, int height)
{
  const Unit *own = realm_top (realm, hex);
  gboolean town = own != NULL && !atlas_is_mobile (slope->atlas, own->type);
  int run = !town && (slope->barren & TYPE_BIT (realm->terrain[hex])) ? slope->runs[from] + 1 : 0;

  height += own != NULL && !town ? slope->crowd_cost : 0;
  if (run <= slope->longest_run && height < slope->heights[hex])
    enter (slope, hex, height, run);
}

/* Most of a large game's time goes here. Away from the seam, the hexes of a row all lie alike, so
 * one of them stands in for the rest, and the table of neighbors need not pass through the cache.
 */
static void
climb (Slope *slope, const Realm *realm)
{
  const guint16 *heights = slope->heights;
  const guint8 *terrain = realm->terrain;
  int width = slope->atlas->grid.width;
  int level = slope->level++;
  int entry = slope->buckets[level % N_BUCKETS];

  slope->buckets[level % N_BUCKETS] = END;
  for (; entry != END; entry = slope->links[entry])
    {
      HexId from = slope->hexes[entry];

      slope->waiting--;
      if (heights[from] != level)
        continue;

      int column = from % width;
      int shift = column > 0 && column < width - 1 ? column - 1 : 0;
      const HexId *around = slope->atlas->neighbours[from - shift];

      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId hex = around[direction] + shift;
          int height = level + slope->costs[terrain[hex]];

          if (height < heights[hex] && is_open (slope, realm, hex))
            reach (slope, realm, from, hex, height);
        }
    }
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
  *count = slope->n_entries;
  return slope->hexes;
}
