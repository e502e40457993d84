#include "systems/conquest/rules/crossing.h"

#define POINTED_WEIGHT 3
/* The steps of marching that it is worth to avoid each of these. */
#define DETOUR_FOR_ASSAULT 6
#define DETOUR_FOR_FULL_BEACH 2
#define DETOUR_FOR_TAKEN_BERTH 3
/* Any more could overflow, and no order lasts so long. */
#define LONGEST_TIME (WORLD_MAX_TURN * TIME_PER_TURN)

/* Types */

gboolean
type_ferries (const WorldTables *tables, int ship, int troop)
{
  return tables->period->capacity[troop][ship] > 0 &&
         (tables->open_terrain[ship] & ~tables->open_terrain[troop]) != 0 &&
         (tables->open_terrain[troop] & ~tables->open_terrain[ship]) != 0;
}

gboolean
type_is_ferry (const WorldTables *tables, int ship)
{
  for (int troop = 0; troop < tables->n_types; troop++)
    if (type_ferries (tables, ship, troop))
      return TRUE;
  return FALSE;
}

int
type_best_ferry (const WorldTables *tables, int troop)
{
  const Period *period = tables->period;
  int best = TYPE_NONE;

  for (int ship = 0; ship < tables->n_types; ship++)
    if (type_ferries (tables, ship, troop) &&
        (best == TYPE_NONE || period->capacity[troop][ship] > period->capacity[troop][best]))
      best = ship;
  return best;
}

gboolean
type_is_transport (const WorldTables *tables, int ship)
{
  for (int troop = 0; troop < tables->n_types; troop++)
    if (type_ferries (tables, ship, troop) &&
        2 * tables->period->capacity[troop][ship] >
            tables->period->capacity[troop][type_best_ferry (tables, troop)])
      return TRUE;
  return FALSE;
}

const Unit *
ship_first_passenger (const SideState *side_state, const Unit *ship)
{
  CARGO_FOREACH (occupant, side_state, ship)
    if (type_ferries (side_state->tables, ship->type, occupant->type))
      return occupant;
  return NULL;
}

const Unit *
unit_ferry (const SideState *side_state, const Unit *unit)
{
  const Unit *carrier = side_state_unit (side_state, unit->carrier);

  return carrier != NULL && type_ferries (side_state->tables, carrier->type, unit->type) ? carrier
                                                                                         : NULL;
}

gboolean
side_state_has_ferry (const SideState *side_state, int troop)
{
  UNIT_FOREACH (id, side_state)
    if (type_ferries (side_state->tables, side_state_get (side_state, id)->type, troop))
      return TRUE;
  return FALSE;
}

static gboolean
can_hope_to_walk (const SideState *side_state, const Unit *unit, HexId goal)
{
  g_autoptr (TravelTimes) walk = travel_times_to (side_state, unit->type, TRUE, unit, goal);

  return walk->times[unit->hex] != TIME_NEVER;
}

gboolean
journey_is_possible (const SideState *side_state, const Unit *unit, HexId goal)
{
  return (side_state_is_open (side_state, goal, unit->type) ||
          side_state->marks[goal] != UNIT_NONE) &&
         can_hope_to_walk (side_state, unit, goal);
}

TravelTimes *
journey_walk (const SideState *side_state, const Unit *unit, HexId goal)
{
  return travel_times_to (side_state, unit->type,
                          type_best_ferry (side_state->tables, unit->type) == TYPE_NONE, unit,
                          goal);
}

gboolean
journey_needs_ship (const TravelTimes *walk, HexId goal)
{
  const SideState *side_state = walk->side_state;
  const Unit *unit = walk->traveler;

  return !walk->hopeful && side_state->terrain[goal] != TERRAIN_UNKNOWN &&
         walk->times[unit->hex] == TIME_NEVER &&
         (side_state_has_ferry (side_state, unit->type) ||
          !can_hope_to_walk (side_state, unit, goal));
}

gboolean
crossing_is_needed (const SideState *side_state, const Unit *unit, HexId goal)
{
  if (type_best_ferry (side_state->tables, unit->type) == TYPE_NONE)
    return FALSE;

  g_autoptr (TravelTimes) walk = journey_walk (side_state, unit, goal);

  return journey_needs_ship (walk, goal);
}

/* Landing */

static gboolean
is_place (const SideState *side_state, HexId hex)
{
  const Unit *top = side_state_top (side_state, hex);

  return top != NULL && !world_tables_is_mobile (side_state->tables, top->type);
}

static gboolean
has_room_for (const SideState *side_state, HexId hex, int type)
{
  return is_place (side_state, hex)
             ? unit_has_room (side_state, side_state_top (side_state, hex), type)
             : side_state->marks[hex] == UNIT_NONE;
}

static gboolean
has_room (const Crossing *self, HexId hex)
{
  return has_room_for (self->march->side_state, hex, self->march->type);
}

/* For going ashore on @hex, or TIME_NEVER. */
static int
beach_time (const Crossing *self, HexId hex)
{
  const TravelTimes *march = self->march;

  if (!travel_times_is_open (march, hex) || march->times[hex] == TIME_NEVER)
    return TIME_NEVER;

  int time = MIN (travel_times_through (march, hex), LONGEST_TIME) * self->march_weight;

  if (side_state_seen_unit (march->side_state, hex) != NULL)
    return time + DETOUR_FOR_ASSAULT * travel_times_pace (march) * self->march_weight;
  return time + (has_room (self, hex) ? 0 : DETOUR_FOR_FULL_BEACH * travel_times_pace (march));
}

HexId
crossing_beach (const Crossing *self, HexId berth, gboolean free_only)
{
  const SideState *side_state = self->march->side_state;
  HexId best = is_place (side_state, berth) && beach_time (self, berth) != TIME_NEVER &&
                       (!free_only || has_room (self, berth))
                   ? berth
                   : HEX_NONE;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = side_state->tables->neighbours[berth][direction];

      if (beach_time (self, hex) < beach_time (self, best) && (!free_only || has_room (self, hex)))
        best = hex;
    }
  return best;
}

/* Whether a ship other than @ship, which may be NULL, could not lie there now. */
static gboolean
is_taken (const SideState *side_state, HexId hex, int ship_type, const Unit *ship)
{
  return (ship == NULL || ship->hex != hex) && !has_room_for (side_state, hex, ship_type);
}

int
crossing_landing_time (const Crossing *self, HexId berth)
{
  const TravelTimes *sail = self->sail;
  /* A town that spies have found may as well lie inland. */
  int time =
      travel_times_is_open (sail, berth) && sail->side_state->terrain[berth] != TERRAIN_UNKNOWN
          ? beach_time (self, crossing_beach (self, berth, FALSE))
          : TIME_NEVER;

  if (time != TIME_NEVER && sail->traveler != NULL &&
      is_taken (sail->side_state, berth, sail->type, sail->traveler))
    time += DETOUR_FOR_TAKEN_BERTH * travel_times_pace (self->march) * self->march_weight;
  return time;
}

Crossing *
crossing_new (const SideState *side_state,
              int troop,
              int ship_type,
              const Unit *ship,
              HexId goal,
              gboolean pointed)
{
  Crossing *self = g_new (Crossing, 1);

  *self = (Crossing){ travel_times_to (side_state, troop, FALSE, NULL, goal),
                      travel_times_new (side_state, ship_type, TRUE, ship),
                      pointed ? POINTED_WEIGHT : 1 };
  for (guint i = 0; i < self->march->reached->len; i++)
    for (Direction direction = 0; direction <= N_DIRECTIONS; direction++)
      {
        HexId shore = g_array_index (self->march->reached, HexId, i);
        HexId berth =
            direction < N_DIRECTIONS ? side_state->tables->neighbours[shore][direction] : shore;
        int time =
            travel_times_is_open (self->sail, berth) && self->sail->times[berth] == TIME_NEVER
                ? crossing_landing_time (self, berth)
                : TIME_NEVER;

        if (time != TIME_NEVER)
          travel_times_add_goal (self->sail, berth, time);
      }
  travel_times_spread (self->sail, TIME_NEVER);
  return self;
}

void
crossing_free (Crossing *self)
{
  travel_times_free (self->march);
  travel_times_free (self->sail);
  g_free (self);
}

/* Loading */

static HexId
nearest_shore (const TravelTimes *walk, HexId hex)
{
  HexId best = walk->times[hex] != TIME_NEVER ? hex : HEX_NONE;

  for (Direction direction = 0; best != hex && direction < N_DIRECTIONS; direction++)
    {
      HexId shore = walk->side_state->tables->neighbours[hex][direction];

      if (shore != HEX_NONE &&
          walk->times[shore] < (best != HEX_NONE ? walk->times[best] : TIME_NEVER))
        best = shore;
    }
  return best;
}

int
crossing_boarding_time (const TravelTimes *walk, HexId hex)
{
  HexId shore = nearest_shore (walk, hex);

  return shore != HEX_NONE ? walk->times[shore] + travel_times_pace (walk) : TIME_NEVER;
}

Quay
crossing_find_quay (const Crossing *self, const TravelTimes *walk, const Unit *ship)
{
  const SideState *side_state = walk->side_state;
  g_autoptr (TravelTimes) approach =
      ship != NULL ? travel_times_to (side_state, ship->type, TRUE, NULL, ship->hex) : NULL;
  Quay best = { HEX_NONE, TIME_NEVER, TIME_NEVER, TIME_NEVER };

  for (guint i = 0; i < self->sail->reached->len; i++)
    {
      HexId hex = g_array_index (self->sail->reached, HexId, i);
      Quay quay = { hex, crossing_boarding_time (walk, hex),
                    approach != NULL ? approach->times[hex] : 0, 0 };

      if (quay.walk == TIME_NEVER || quay.sail == TIME_NEVER ||
          side_state->terrain[hex] == TERRAIN_UNKNOWN ||
          (ship != NULL && is_taken (side_state, hex, ship->type, ship)))
        continue;
      quay.total = MAX (quay.walk, quay.sail) + self->sail->times[hex];
      if (quay.total < best.total || (quay.total == best.total && quay.walk < best.walk))
        best = quay;
    }
  return best;
}

/* Previews */

/* Appends the way down @times from @hex, and returns the turns that it takes, times TIME_PER_TURN.
 */
static int
trace (const TravelTimes *times, HexId hex, GArray *hexes)
{
  int steps = 0;

  g_array_append_val (hexes, hex);
  for (hex = travel_times_next (times, hex); hex != HEX_NONE;
       hex = travel_times_next (times, hex), steps++)
    g_array_append_val (hexes, hex);
  return steps * travel_times_pace (times);
}

static Course *
course_from (const Crossing *crossing, const TravelTimes *walk, HexId quay)
{
  Course *course = g_new0 (Course, 1);
  g_autoptr (GArray) back = g_array_new (FALSE, FALSE, sizeof (HexId));
  int time = walk != NULL ? trace (walk, nearest_shore (walk, quay), back) + TIME_PER_TURN : 0;

  course->hexes = g_array_new (FALSE, FALSE, sizeof (HexId));
  for (guint i = back->len; i > 0; i--)
    g_array_append_val (course->hexes, g_array_index (back, HexId, i - 1));
  course->boards = course->hexes->len;
  time += trace (crossing->sail, quay, course->hexes);
  course->lands = course->hexes->len;
  time += trace (
      crossing->march,
      crossing_beach (crossing, g_array_index (course->hexes, HexId, course->lands - 1), FALSE),
      course->hexes);
  course->turns = MAX (0, (time - 1) / TIME_PER_TURN);
  return course;
}

/* For a ferry that is empty, the one that it holds most of. */
static int
troop_of (const SideState *side_state, const Unit *ship)
{
  const Period *period = side_state->tables->period;
  const Unit *passenger = ship_first_passenger (side_state, ship);
  int best = TYPE_NONE;

  for (int troop = 0; troop < side_state->tables->n_types; troop++)
    if (type_ferries (side_state->tables, ship->type, troop) &&
        (best == TYPE_NONE ||
         period->capacity[troop][ship->type] > period->capacity[best][ship->type]))
      best = troop;
  return passenger != NULL ? passenger->type : best;
}

Course *
course_plan (const SideState *side_state, const Unit *unit, HexId goal)
{
  const WorldTables *tables = side_state->tables;
  gboolean sails = type_is_ferry (tables, unit->type);
  const Unit *ship = sails ? unit : unit_ferry (side_state, unit);
  int troop = sails ? troop_of (side_state, unit) : unit->type;
  int ship_type = ship != NULL ? ship->type : type_best_ferry (tables, troop);

  if (ship_type == TYPE_NONE || !side_state_is_open (side_state, goal, troop))
    return NULL;

  g_autoptr (Crossing) crossing = crossing_new (side_state, troop, ship_type, ship, goal, sails);

  if (ship != NULL)
    return crossing->sail->times[unit->hex] != TIME_NEVER ? course_from (crossing, NULL, unit->hex)
                                                          : NULL;

  g_autoptr (TravelTimes) walk = travel_times_to (side_state, troop, FALSE, NULL, unit->hex);
  Quay quay = crossing_find_quay (crossing, walk, NULL);

  return quay.hex != HEX_NONE ? course_from (crossing, walk, quay.hex) : NULL;
}

void
course_free (Course *course)
{
  g_array_unref (course->hexes);
  g_free (course);
}
