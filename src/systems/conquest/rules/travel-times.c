#include "systems/conquest/rules/travel-times.h"

/* The steps that it is worth going round each of these. */
#define DETOUR_FOR_TRAVELER 1
#define DETOUR_FOR_VICTIM 2
#define DETOUR_FOR_FRIEND 3
#define DETOUR_FOR_STRANGER 8

TravelTimes *
travel_times_new (const SideState *side_state, int type, gboolean hopeful, const Unit *traveler)
{
  TravelTimes *self = g_new (TravelTimes, 1);

  *self = (TravelTimes){ side_state,
                         type,
                         hopeful,
                         traveler,
                         g_new (int, side_state->tables->size),
                         g_array_new (FALSE, FALSE, sizeof (HexId)) };
  for (HexId hex = 0; hex < side_state->tables->size; hex++)
    self->times[hex] = TIME_NEVER;
  return self;
}

void
travel_times_free (TravelTimes *self)
{
  g_free (self->times);
  g_array_unref (self->reached);
  g_free (self);
}

void
travel_times_add_goal (TravelTimes *self, HexId hex, int time)
{
  if (self->times[hex] == TIME_NEVER)
    g_array_append_val (self->reached, hex);
  self->times[hex] = MIN (self->times[hex], time);
}

gboolean
travel_times_is_open (const TravelTimes *self, HexId hex)
{
  const SideState *side_state = self->side_state;

  if (!world_tables_is_inside (side_state->tables, hex))
    return FALSE;

  const Unit *top = side_state_top (side_state, hex);

  if (top != NULL && !world_tables_is_mobile (side_state->tables, top->type))
    return side_state->tables->period->capacity[self->type][top->type] > 0;
  return side_state->terrain[hex] == TERRAIN_UNKNOWN
             ? self->hopeful
             : side_state_is_open (side_state, hex, self->type);
}

int
travel_times_pace (const TravelTimes *self)
{
  return MAX (1, TIME_PER_TURN / MAX (1, self->side_state->tables->period->speed[self->type]));
}

static int
detour_for (const TravelTimes *self, HexId hex)
{
  const SideState *side_state = self->side_state;
  const SeenUnit *other = side_state_seen_unit (side_state, hex);
  const Unit *top = side_state_top (side_state, hex);

  if (other != NULL && other->sighting.contact == CONTACT_SEEN &&
      world_tables_is_mobile (side_state->tables, other->type) && self->traveler != NULL &&
      self->traveler->order.kind == ORDER_ATTACK)
    return DETOUR_FOR_VICTIM;
  if (other != NULL)
    return other->sighting.contact == CONTACT_SEEN ||
                   !world_tables_is_mobile (side_state->tables, other->type)
               ? DETOUR_FOR_STRANGER
               : 0;
  if (top == NULL || self->traveler == NULL || hex == self->traveler->hex)
    return 0;
  if (!world_tables_is_mobile (side_state->tables, top->type))
    return unit_has_room (side_state, top, self->type) ? 0 : DETOUR_FOR_FRIEND;
  /* One that has come up to its goal will not make way either. */
  return order_is_journey (top->order.kind) &&
                 grid_distance (&side_state->tables->grid, hex, top->order.hex) > 1
             ? DETOUR_FOR_TRAVELER
             : DETOUR_FOR_FRIEND;
}

int
travel_times_through (const TravelTimes *self, HexId hex)
{
  if (hex == HEX_NONE || self->times[hex] == TIME_NEVER)
    return TIME_NEVER;

  const SideState *side_state = self->side_state;
  const Period *period = side_state->tables->period;
  const Unit *top = side_state_top (side_state, hex);
  int place = top != NULL && !world_tables_is_mobile (side_state->tables, top->type) ? top->type
                                                                                     : TYPE_NONE;
  /* A step that takes more than a turn's moves still takes only a turn. */
  int cost = MIN (step_cost (period, self->type, side_state->terrain[hex], place),
                  period->speed[self->type]);

  return self->times[hex] + (MAX (cost, 1) + detour_for (self, hex)) * travel_times_pace (self);
}

void
travel_times_spread (TravelTimes *self, int limit)
{
  g_autoptr (GArray) queue = g_array_copy (self->reached);
  HexId start = self->traveler != NULL ? self->traveler->hex : HEX_NONE;

  for (guint i = 0; i < queue->len; i++)
    {
      HexId hex = g_array_index (queue, HexId, i);
      int time = travel_times_through (self, hex);

      /* A little beyond, so that a passenger can choose a worse beach. */
      if (hex == start)
        limit = MIN (limit, self->times[hex] + DETOUR_FOR_STRANGER * travel_times_pace (self));
      for (Direction direction = 0; hex != start && time <= limit && direction < N_DIRECTIONS;
           direction++)
        {
          HexId beside = self->side_state->tables->neighbours[hex][direction];

          if (beside != HEX_NONE && time < self->times[beside] &&
              (beside == start || travel_times_is_open (self, beside)))
            {
              travel_times_add_goal (self, beside, time);
              g_array_append_val (queue, beside);
            }
        }
    }
}

TravelTimes *
travel_times_to (const SideState *side_state,
                 int type,
                 gboolean hopeful,
                 const Unit *traveler,
                 HexId goal)
{
  TravelTimes *self = travel_times_new (side_state, type, hopeful, traveler);

  travel_times_add_goal (self, goal, 0);
  travel_times_spread (self, TIME_NEVER);
  return self;
}

HexId
travel_times_next (const TravelTimes *self, HexId hex)
{
  HexId best = HEX_NONE;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId beside = self->side_state->tables->neighbours[hex][direction];

      if (travel_times_through (self, beside) < travel_times_through (self, best))
        best = beside;
    }
  return best != HEX_NONE && travel_times_through (self, best) <= self->times[hex] ? best
                                                                                   : HEX_NONE;
}

static gboolean
is_free (const TravelTimes *self, const PublicState *public_state, HexId hex)
{
  const SideState *side_state = self->side_state;
  Unit rested = *self->traveler;

  /* A step that has to wait for the next turn is still the one to wait for. */
  rested.moves = G_MAXINT16;

  Step step = step_plan (side_state, public_state, &rested, hex);

  return step.kind == STEP_MOVE || step.kind == STEP_NO_SUPPLIES ||
         (step.kind == STEP_BOARD &&
          !world_tables_is_mobile (side_state->tables,
                                   side_state_get (side_state, step.carrier)->type));
}

HexId
travel_times_free_step (const TravelTimes *self, const PublicState *public_state, int limit)
{
  HexId best = HEX_NONE;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId beside = self->side_state->tables->neighbours[self->traveler->hex][direction];

      if (travel_times_through (self, beside) < travel_times_through (self, best) &&
          self->times[beside] < limit && is_free (self, public_state, beside))
        best = beside;
    }
  return best;
}
