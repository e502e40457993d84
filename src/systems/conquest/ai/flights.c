#include "systems/conquest/ai/flights.h"

#include "systems/conquest/ai/search.h"

/* All in steps. */
#define SPARE 2     /* for going round what is in the way */
#define DIVERSION 6 /* the most that is kept for getting to a second airfield */
#define FAR G_MAXUINT16

/* The two airfields that are nearest to a hex. */
typedef struct
{
  HexId nearest;
  guint16 steps[2];
} Approach;

typedef struct
{
  HexId hex;
  HexId airfield;
  int steps;
} Leg;

/* It is made again only if what it was made from has changed. */
typedef struct
{
  guint8 *map; /* a Ground for each hex */
  Approach *approaches;
} Chart;

typedef enum
{
  GROUND_CLOSED,
  GROUND_OPEN,
  GROUND_AIRFIELD,
} Ground;

struct Flights
{
  const WorldTables *tables;
  const Roles *roles;
  Search *search;
  GArray *legs; /* of Leg: working space */
  Chart charts[MAX_TYPES];
  TypeMask fresh;
  TypeMask wary; /* the types whose airfields may be lost, or sail away */
};

Flights *
flights_new (const WorldTables *tables, const Roles *roles)
{
  Flights *self = g_new0 (Flights, 1);

  self->tables = tables;
  self->roles = roles;
  self->legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  return self;
}

void
flights_free (Flights *self)
{
  for (int type = 0; type < MAX_TYPES; type++)
    {
      g_free (self->charts[type].map);
      g_free (self->charts[type].approaches);
    }
  g_clear_pointer (&self->search, search_free);
  g_array_unref (self->legs);
  g_free (self);
}

void
flights_forget (Flights *self)
{
  self->fresh = self->wary = 0;
}

gboolean
is_airfield (const SideState *side_state, const Unit *unit, int type)
{
  return unit->carrier == UNIT_NONE && unit_has_room (side_state, unit, type) &&
         type_resupplies (side_state->tables, unit->type, type);
}

static gboolean
is_hostile (const ConquestView *view, const SeenUnit *seen_unit)
{
  return seen_unit != NULL &&
         sides_at_war (&view->public_state, view->side_state->side, seen_unit->side);
}

/* An enemy stands next to it that could take it. */
static gboolean
is_besieged (const ConquestView *view, const Unit *airfield)
{
  const WorldTables *tables = view->side_state->tables;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      const SeenUnit *other =
          side_state_seen_unit (view->side_state, tables->neighbours[airfield->hex][direction]);

      if (is_hostile (view, other) && tables->period->capture[airfield->type][other->type] > 0)
        return TRUE;
    }
  return FALSE;
}

static inline void
extend (Flights *self, Approach *approaches, Leg leg)
{
  Approach *approach = &approaches[leg.hex];

  if (approach->steps[1] != FAR || approach->nearest == leg.airfield)
    return;
  approach->steps[approach->nearest != HEX_NONE] = leg.steps;
  if (approach->nearest == HEX_NONE)
    approach->nearest = leg.airfield;
  g_array_append_val (self->legs, leg);
}

/* The caller frees it. The unexplored is hoped to be open. */
static guint8 *
survey (Flights *self, const ConquestView *view, int type)
{
  const SideState *side_state = view->side_state;
  int width = self->tables->grid.width;
  guint8 *map = g_malloc0 (self->tables->size);

  for (HexId hex = width; hex < self->tables->size - width; hex++)
    map[hex] = world_tables_is_inside (self->tables, hex) &&
               (side_state->terrain[hex] == TERRAIN_UNKNOWN ||
                world_tables_is_open (self->tables, side_state->terrain[hex], type));
  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);
      const Unit *host = unit->type == type ? side_state_unit (side_state, unit->carrier) : NULL;
      gboolean hosted = host != NULL && type_resupplies (self->tables, host->type, type);

      if (!hosted && (!is_airfield (side_state, unit, type) || is_besieged (view, unit)))
        continue;
      map[unit->hex] = GROUND_AIRFIELD;
      if (world_tables_is_mobile (self->tables, hosted ? host->type : unit->type))
        self->wary |= TYPE_BIT (type);
    }
  for (guint i = 0; i < side_state->seen_units->len; i++)
    if (is_hostile (view, &g_array_index (side_state->seen_units, SeenUnit, i)))
      self->wary |= TYPE_BIT (type);
  return map;
}

static void
draw_chart (Flights *self, Chart *chart, int range)
{
  if (chart->approaches == NULL)
    chart->approaches = g_new0 (Approach, self->tables->size);
  g_array_set_size (self->legs, 0);
  for (HexId hex = 0; hex < self->tables->size; hex++)
    {
      chart->approaches[hex] = (Approach){ HEX_NONE, { FAR, FAR } };
      if (chart->map[hex] == GROUND_AIRFIELD)
        extend (self, chart->approaches, (Leg){ hex, hex, 0 });
    }
  for (guint i = 0; i < self->legs->len; i++)
    {
      Leg leg = g_array_index (self->legs, Leg, i);

      for (Direction direction = 0; leg.steps < range && direction < N_DIRECTIONS; direction++)
        {
          HexId hex = self->tables->neighbours[leg.hex][direction];

          if (chart->map[hex] != GROUND_CLOSED)
            extend (self, chart->approaches, (Leg){ hex, leg.airfield, leg.steps + 1 });
        }
    }
}

static void
update_chart (Flights *self, const ConquestView *view, int type)
{
  Chart *chart = &self->charts[type];
  g_autofree guint8 *old = chart->map;

  self->fresh |= TYPE_BIT (type);
  chart->map = survey (self, view, type);
  if (old == NULL || memcmp (old, chart->map, self->tables->size) != 0)
    draw_chart (self, chart, self->roles->of[type].full_range * 2 / 3);
}

int
flights_reserve (Flights *self, const ConquestView *view, int type, HexId hex)
{
  if (!(self->fresh & TYPE_BIT (type)))
    update_chart (self, view, type);

  const guint16 *steps = self->charts[type].approaches[hex].steps;
  int diversion =
      self->wary & TYPE_BIT (type) ? MIN (DIVERSION, self->roles->of[type].full_range / 3) : 0;

  return MIN (steps[1], steps[0] + diversion) + SPARE;
}

/* Round whatever stands in the way now: its first hex, or HEX_NONE, and its length. An airfield
 * that is about to fall is a last resort. */
static Leg
way_home (Flights *self, const ConquestView *view, const Unit *unit)
{
  const SideState *side_state = view->side_state;
  int range = unit_range (self->tables, unit);
  Leg last_resort = { HEX_NONE, HEX_NONE, FAR };

  if (self->search == NULL)
    self->search = search_new (self->tables->size);
  search_begin (self->search);
  search_reach (self->search, unit->hex, 0, NODE_NONE, HEX_NONE);
  for (HexId from; (from = search_next (self->search)) != NODE_NONE && self->search->level < range;)
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        HexId hex = self->tables->neighbours[from][direction];
        HexId first = from == unit->hex ? hex : self->search->nodes[from].load;
        const Unit *own = side_state_top (side_state, hex);
        const SeenUnit *other = side_state_seen_unit (side_state, hex);

        if (own != NULL && is_airfield (side_state, own, unit->type))
          {
            if (!is_besieged (view, own))
              return (Leg){ first, hex, self->search->level + 1 };
            if (last_resort.hex == HEX_NONE)
              last_resort = (Leg){ first, hex, FAR };
          }
        else if (own == NULL &&
                 (other == NULL || (other->sighting.contact != CONTACT_SEEN && from != unit->hex &&
                                    world_tables_is_mobile (self->tables, other->type))) &&
                 (side_state_is_open (side_state, hex, unit->type) ||
                  (world_tables_is_inside (self->tables, hex) &&
                   side_state->terrain[hex] == TERRAIN_UNKNOWN)))
          search_reach (self->search, hex, self->search->level + 1, from, first);
      }
  return last_resort;
}

static gboolean
can_afford (Flights *self, const ConquestView *view, const Unit *unit, HexId hex)
{
  Step step = step_plan (view->side_state, &view->public_state, unit, hex);
  int left = unit_range (self->tables, unit) - 1;

  if (step.kind == STEP_BOARD)
    return type_resupplies (self->tables, side_state_get (view->side_state, step.carrier)->type,
                            unit->type);
  /* A turn that is spent in fighting burns fuel too. */
  if (step.kind == STEP_ATTACK && left < flights_reserve (self, view, unit->type, unit->hex))
    return FALSE;

  int reserve = flights_reserve (self, view, unit->type, hex);

  return left >= reserve && (left >= reserve + DIVERSION || unit->carrier != UNIT_NONE ||
                             left > way_home (self, view, unit).steps + SPARE);
}

Command
flights_approve (Flights *self, const ConquestView *view, const Unit *unit, Command wish)
{
  if (wish.kind == COMMAND_STEP && can_afford (self, view, unit, wish.hex))
    return wish;
  if (unit->carrier != UNIT_NONE)
    return command_make (COMMAND_END_TURN, UNIT_NONE);

  HexId hex = way_home (self, view, unit).hex;

  return hex != HEX_NONE &&
                 step_is_travel (step_plan (view->side_state, &view->public_state, unit, hex))
             ? command_step (unit->id, hex)
             : wish;
}
