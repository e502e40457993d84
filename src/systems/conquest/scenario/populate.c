/* Countries and neutral units on a map. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/setup.h"
#include "systems/conquest/scenario/stacks.h"

#define ATTEMPTS 12
#define OPEN_SEA 100 /* hexes */
#define FUSSY_ATTEMPTS 7
/* Hexes looked at, after which the search for countries gives up. */
#define MAX_WORK 3000000

typedef struct
{
  Scenario *scenario;
  World *world;
  const Period *period;
  const Grid *grid;
  const WorldStyle *style;
  Symmetry symmetry;
  int copies;              /* of every unit */
  SideId seats[MAX_SIDES]; /* the owner of each country, followed by those of its copies */
  Rng *rng;
  Stacks *stacks;
  GArray *country;      /* of HexId: the hexes round the center last surveyed */
  int order[MAX_TYPES]; /* the unit types, carriers first */
  int unplaced;         /* the type for which there was last no room */
  int work;
} Settlement;

static HexId
copy_of (const Settlement *self, HexId hex, int copy)
{
  return symmetry_copy (self->symmetry, self->grid, hex, copy);
}

/* There is no room for a pair on a hex that is its own twin. */
static int
favor (const Settlement *self, int type, HexId hex)
{
  for (int copy = 1; copy < self->copies; copy++)
    if (copy_of (self, hex, copy) == hex)
      return 0;
  return self->period->favored[self->scenario->terrain[hex]][type];
}

static int
most_favor (const Period *period, int type)
{
  int most = 0;

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    most = MAX (most, period->favored[terrain][type]);
  return most;
}

/* The first unit is placed even if the period forgets to ask for one. */
static int
count_in_country (const Period *period, int type)
{
  return MAX (period->in_country[type], type == period->first_unit);
}

static int
precedence (const Period *period, int type)
{
  int carried = 0;

  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    carried += period->capacity[other][type] > 0;
  if (most_favor (period, type) == 0)
    return carried;
  return (type == period->first_unit ? 4 : 2) * MAX_TYPES + carried;
}

static void
order_types (Settlement *self)
{
  for (int type = 0; type < self->period->counts[AXIS_UNIT]; type++)
    {
      int at = type;

      for (; at > 0 &&
             precedence (self->period, self->order[at - 1]) < precedence (self->period, type);
           at--)
        self->order[at] = self->order[at - 1];
      self->order[at] = type;
    }
}

static void
survey (Settlement *self, HexId center)
{
  const Grid *grid = self->grid;
  int radius = MIN (self->period->country_size, grid->width + grid->height);
  int across = MIN (2 * radius + 1, grid->width);
  Cell middle = grid_cell (grid, center);

  g_array_set_size (self->country, 0);
  for (int y = MAX (1, middle.y - radius); y <= MIN (grid->height - 2, middle.y + radius); y++)
    for (int i = 0; i < across; i++)
      {
        HexId hex = grid_hex (
            grid, (Cell){ (grid->wraps ? middle.x - radius : MAX (middle.x - radius, 0)) + i, y });

        if (world_is_inside (grid, hex) && grid_distance (grid, center, hex) <= radius)
          g_array_append_val (self->country, hex);
      }
  self->work += (int) self->country->len;
}

/* Whether the surveyed country has room for its units, and @share percent of it suits them. */
static gboolean
is_habitable (Settlement *self, int share)
{
  int least = G_MAXINT16;

  for (int type = 0; type < self->period->counts[AXIS_UNIT]; type++)
    {
      int room = 0;

      if (count_in_country (self->period, type) == 0 || most_favor (self->period, type) == 0)
        continue;
      for (guint i = 0; i < self->country->len; i++)
        room += favor (self, type, g_array_index (self->country, HexId, i)) > 0;
      if (room == 0)
        return FALSE;
      least = MIN (least, room);
    }
  return least * 100 >= (int) self->country->len * share;
}

/* Whether a @type that starts on @hex is shut in, as a ship is on a lake. */
static gboolean
is_landlocked (const Settlement *self, HexId hex, int type)
{
  HexId reached[OPEN_SEA] = { hex };
  int enough = CLAMP (grid_size (self->grid) / 16, 1, OPEN_SEA);
  int count = 1;

  for (int i = 0; i < count; i++)
    for (Direction direction = 0; direction < N_DIRECTIONS && count < enough; direction++)
      {
        HexId next = grid_neighbour (self->grid, reached[i], direction);
        gboolean fresh = world_is_inside (self->grid, next) &&
                         self->period->moves[self->scenario->terrain[next]][type] >= 0;

        for (int j = count - 1; fresh && j >= 0; j--)
          fresh = reached[j] != next;
        if (fresh)
          reached[count++] = next;
      }
  return count < enough;
}

/* Whether a first unit on @hex could launch whatever it builds that cannot move there, such as
 * ships. */
static gboolean
is_harbor (const Settlement *self, HexId hex)
{
  const Period *period = self->period;
  const guint8 *terrain = self->scenario->terrain;

  for (int type = 0; period->first_unit != TYPE_NONE && type < period->counts[AXIS_UNIT]; type++)
    {
      int ways_out = 0;

      if (period->make[type][period->first_unit] == 0 || period->speed[type] == 0 ||
          period->moves[terrain[hex]][type] >= 0)
        continue;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        ways_out += period->moves[terrain[grid_neighbour (self->grid, hex, direction)]][type] >= 0;
      if (ways_out < 2 || (self->copies > 1 && is_landlocked (self, hex, type)))
        return FALSE;
    }
  return TRUE;
}

/* The first unit goes in the very center, if it stands on the ground at all. */
static gboolean
can_be_center (const Settlement *self, HexId hex, int attempt)
{
  int first = self->period->first_unit;

  if (!world_is_inside (self->grid, hex) ||
      (first != TYPE_NONE && favor (self, first, hex) == 0 && most_favor (self->period, first) > 0))
    return FALSE;
  return attempt >= FUSSY_ATTEMPTS || is_harbor (self, hex);
}

/* At first, a team's countries also have to lie nearer to each other than to an enemy's. */
static gboolean
is_well_spaced (const Settlement *self, const HexId *centers, int count, HexId hex, int attempt)
{
  int nearest = G_MAXINT;
  int nearest_copy = G_MAXINT;

  for (int i = 0; i < count; i++)
    nearest = MIN (nearest, grid_distance (self->grid, centers[i], hex));
  for (int copy = 1; copy < self->copies; copy++)
    for (int i = 0; i <= count; i++)
      nearest_copy =
          MIN (nearest_copy,
               grid_distance (self->grid, copy_of (self, i < count ? centers[i] : hex, copy), hex));
  if (count > 0 && nearest_copy < nearest && attempt < FUSSY_ATTEMPTS)
    return FALSE;
  nearest = MIN (nearest, nearest_copy);
  return nearest == G_MAXINT || (nearest >= self->period->country_min_distance &&
                                 nearest <= self->period->country_max_distance);
}

static void
start_building (const Period *period, Placement *unit)
{
  if (period->first_product != TYPE_NONE && period->make[period->first_product][unit->type] > 0)
    unit->product = period->first_product;
}

static void
place_one (Settlement *self, int type, HexId hex, SideId side, gboolean first)
{
  Placement unit = placement_make (type, hex);

  unit.carrier = stacks_find_room (self->stacks, hex, type);
  unit.side = unit.origin =
      unit.carrier != PLACEMENT_NONE ? world_unit (self->world, unit.carrier)->side : side;
  if (first)
    start_building (self->period, &unit);
  g_array_append_val (self->world->units, unit);
  stacks_add (self->stacks, (int) self->world->units->len - 1);
}

/* Returns how many it placed. */
static int
place (Settlement *self, int type, HexId hex, SideId side, gboolean first)
{
  int seat = 0;

  while (side != SIDE_NONE && self->seats[seat] != side)
    seat++;
  for (int copy = 0; copy < self->copies; copy++)
    place_one (self, type, copy_of (self, hex, copy),
               side != SIDE_NONE ? self->seats[seat + copy] : SIDE_NONE, first);
  return self->copies;
}

static int
weight (const Settlement *self, int type, HexId hex, HexId center, SideId side)
{
  int top = stacks_top (self->stacks, hex);

  if (top == PLACEMENT_NONE)
    {
      int nearness = MAX (1, MIN (self->period->country_size, 10) + 2 -
                                 grid_distance (self->grid, center, hex));

      return MIN (favor (self, type, hex), 100) * nearness;
    }

  SideId owner = world_unit (self->world, top)->side;
  gboolean ours = owner == side || (side == SIDE_NONE && most_favor (self->period, type) == 0);

  return ours && stacks_find_room (self->stacks, hex, type) != PLACEMENT_NONE;
}

static HexId
choose_hex (Settlement *self, int type, HexId center, SideId side)
{
  HexId chosen = HEX_NONE;
  int total = 0;

  for (guint i = 0; i < self->country->len; i++)
    {
      HexId hex = g_array_index (self->country, HexId, i);
      int share = weight (self, type, hex, center, side);

      if (hex == center && share > 0 && type == self->period->first_unit && side != SIDE_NONE)
        return hex;
      total += share;
      if (share > 0 && rng_below (self->rng, total) < share)
        chosen = hex;
    }
  self->work += (int) self->country->len;
  return chosen;
}

static gboolean
settle_country (Settlement *self, SideId side, HexId center)
{
  const Period *period = self->period;

  for (int i = 0; i < period->counts[AXIS_UNIT]; i++)
    for (int type = self->order[i], n = 0; n < count_in_country (period, type); n++)
      {
        gboolean first = type == period->first_unit && n == 0;
        SideId owner = first || period->first_unit == TYPE_NONE ? side : SIDE_NONE;
        HexId hex = self->work < MAX_WORK ? choose_hex (self, type, center, owner) : HEX_NONE;

        if (hex == HEX_NONE)
          {
            self->unplaced = type;
            return FALSE;
          }
        place (self, type, hex, owner, first);
      }
  return TRUE;
}

/* Early attempts hold out for roomy countries on a coast, so that no side starts on a rock or
 * shut in. */
static gboolean
settle_countries (Settlement *self, int attempt)
{
  int size = grid_size (self->grid);
  g_autofree int *hexes = shuffled_numbers (size, self->rng);
  int share = MAX (0, 55 - 5 * attempt);
  HexId centers[MAX_SIDES];
  int wanted = (int) self->scenario->sides->len / self->copies;
  int count = 0;

  g_array_set_size (self->world->units, 0);
  g_clear_pointer (&self->stacks, stacks_free);
  self->stacks = stacks_new (self->scenario);
  self->unplaced = TYPE_NONE;
  self->work = 0;
  for (int i = 0; i < size && self->work < MAX_WORK && count < wanted; i++)
    {
      if (!can_be_center (self, hexes[i], attempt) ||
          !is_well_spaced (self, centers, count, hexes[i], attempt))
        continue;
      survey (self, hexes[i]);
      if (!is_habitable (self, share))
        continue;
      if (!settle_country (self, self->seats[(gsize) count * self->copies], hexes[i]))
        return FALSE;
      centers[count++] = hexes[i];
    }
  return count == wanted;
}

static int
count_wanted (const Settlement *self, int type)
{
  gint64 share = self->style->towns != 0 ? self->style->towns : 100;
  int all =
      (int) ((share * self->period->density[type] * grid_size (self->grid) / 100 + 9999) / 10000);

  return MAX (0, all - count_in_country (self->period, type) * (int) self->scenario->sides->len);
}

/* The first pass goes by the weights; the second takes any favored hex that is left. */
static void
scatter (Settlement *self, int type)
{
  int wanted = count_wanted (self, type);
  int most = most_favor (self->period, type);
  int size = wanted > 0 ? grid_size (self->grid) : 0;
  g_autofree int *hexes = shuffled_numbers (size, self->rng);

  for (int i = 0; i < 2 * size && wanted >= self->copies; i++)
    {
      HexId hex = hexes[i % size];
      int top = stacks_top (self->stacks, hex);
      gboolean suits = top == PLACEMENT_NONE
                           ? favor (self, type, hex) > (i < size ? rng_below (self->rng, most) : 0)
                           : most == 0 && world_unit (self->world, top)->side == SIDE_NONE &&
                                 stacks_find_room (self->stacks, hex, type) != PLACEMENT_NONE;

      if (suits && world_is_inside (self->grid, hex))
        wanted -= place (self, type, hex, SIDE_NONE, FALSE);
    }
}

static gboolean
check_numbers (const Settlement *self, Problems *problems)
{
  const Period *period = self->period;
  int in_country = 0;
  int total = 0;

  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    {
      in_country += count_in_country (period, type);
      total += count_in_country (period, type) * (int) self->scenario->sides->len +
               count_wanted (self, type);
    }
  if (total > WORLD_MAX_UNITS)
    problems_add (problems, 0, _ ("A world can have at most %d units"), WORLD_MAX_UNITS);
  else if (in_country == 0)
    problems_add (
        problems, 0,
        _ ("The period gives a side nothing to start with. Set in-country for a unit type"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
settle (Settlement *self, Problems *problems)
{
  const Period *period = self->period;

  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    if (settle_countries (self, attempt))
      return TRUE;
  if (self->unplaced != TYPE_NONE)
    problems_add (
        problems, 0,
        _ ("A country has no place for “%s”. Give it favored terrain or a carrier, or raise country-size"),
        period_unit (period, self->unplaced)->name);
  else
    problems_add (
        problems, 0,
        _ ("There is no room on favored terrain for %u countries %d to %d hexes apart. Use a larger map or fewer sides"),
        self->scenario->sides->len, period->country_min_distance, period->country_max_distance);
  return FALSE;
}

gboolean
setup_populate (Scenario *scenario,
                const WorldStyle *style,
                Symmetry symmetry,
                Rng *rng,
                Problems *problems)
{
  g_autoptr (GArray) country = g_array_new (FALSE, FALSE, sizeof (HexId));
  Settlement self = { .scenario = scenario,
                      .world = scenario_world (scenario),
                      .period = scenario_world (scenario)->period,
                      .grid = &scenario->grid,
                      .style = style,
                      .symmetry = symmetry,
                      .copies = symmetry_count_copies (symmetry),
                      .rng = rng,
                      .country = country };

  world_style_seat_sides (self.copies > 1 ? style : WORLD_STYLE_USUAL, (int) scenario->sides->len,
                          self.seats);
  order_types (&self);

  gboolean settled = check_numbers (&self, problems) && settle (&self, problems);

  for (int i = 0; settled && i < self.period->counts[AXIS_UNIT]; i++)
    scatter (&self, self.order[i]);
  g_clear_pointer (&self.stacks, stacks_free);
  if (settled)
    setup_name_units (self.world, rng);
  return settled && setup_adopt_neutrals (scenario, rng, problems);
}

void
setup_give_neutral (World *world, int unit, SideId side)
{
  Placement *top = world_unit (world, unit);

  start_building (world->period, top);
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->hex == top->hex)
      world_unit (world, i)->side = world_unit (world, i)->origin = side;
}

/* The first in @order that is far enough from every side, or else the farthest. */
static Placement *
choose_neutral (const Scenario *scenario, const int *order, const HexId *homes)
{
  const World *world = scenario_world (scenario);
  Placement *best = NULL;
  int best_distance = -1;

  for (guint i = 0; i < world->units->len; i++)
    {
      Placement *unit = world_unit (world, order[i]);
      int distance = world->period->country_min_distance;

      if (unit->side != SIDE_NONE || unit->type != world->period->first_unit ||
          unit->carrier != PLACEMENT_NONE)
        continue;
      for (SideId side = 0; side < MAX_SIDES; side++)
        if (homes[side] != HEX_NONE)
          distance = MIN (distance, grid_distance (&scenario->grid, homes[side], unit->hex));
      if (distance > best_distance)
        {
          best = unit;
          best_distance = distance;
        }
    }
  return best;
}

gboolean
setup_adopt_neutrals (Scenario *scenario, Rng *rng, Problems *problems)
{
  World *world = scenario_world (scenario);
  g_autofree int *order = shuffled_numbers ((int) world->units->len, rng);
  HexId homes[MAX_SIDES];

  for (SideId side = 0; side < MAX_SIDES; side++)
    homes[side] = HEX_NONE;
  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->side != SIDE_NONE)
      homes[world_unit (world, i)->side] = world_unit (world, i)->hex;
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      if (homes[side] != HEX_NONE)
        continue;

      Placement *home = choose_neutral (scenario, order, homes);

      if (home == NULL)
        {
          problems_add (
              problems, 0,
              _ ("The side “%s” has no unit, and no neutral of the period’s first-unit type is left for it"),
              scenario_side (scenario, side)->name);
          return FALSE;
        }
      homes[side] = home->hex;
      setup_give_neutral (world, (int) (home - world_unit (world, 0)), side);
    }
  return TRUE;
}
