/* Fields, for what is too far off or too common for each unit to search for. */
#include "base/rng.h"
#include "systems/conquest/ai/general/general-private.h"

#define PATROL_TURNS 25
#define HEXES_FOR_A_PATROL 120
#define PATROL (50 * TURN)
#define FAR_FROM_HOME (40 * TURN)
#define LANDING (TURN / 2)

static gboolean
is_harbor (const General *self, int type, HexId hex)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (side_state_is_open (self->side_state, self->tables->neighbours[hex][direction], type))
      return TRUE;
  return FALSE;
}

int
step_ticks_among_units (const General *self, int type, HexId hex)
{
  const SideState *side_state = self->side_state;
  const Period *period = self->period;
  int ticks = traits_of (self, type)->ticks[side_state->terrain[hex]];
  const Unit *own = side_state_top (side_state, hex);

  if (is_mobile (self, own != NULL ? own->type : side_state_seen_unit (side_state, hex)->type))
    return ticks;
  if (own == NULL || period->capacity[type][own->type] == 0 || traits_of (self, type)->aircraft ||
      (ticks == 0 && !is_harbor (self, type, hex)))
    return 0;
  return MAX (
      TURN *
          MIN (step_cost (period, type, side_state->terrain[hex], own->type), period->speed[type]) /
          period->speed[type],
      1);
}

/* Spreads from the goals that the search has been given. A way may be barren only for as long as
 * the type's supplies last. */
static void
flood (General *self, int type, guint16 *field, int limit)
{
  Search *search = self->field_search;
  const Role *role = role_of (self, type);
  int longest = (role->full_range - 2) * TURN / MAX (self->period->speed[type], 1);

  memset (field, 0xff, self->tables->size * sizeof *field);
  for (HexId hex; (hex = search_next (search)) != NODE_NONE && search->level < limit;)
    {
      field[hex] = search->level;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        {
          HexId next = self->tables->neighbours[hex][direction];
          int ticks = field[next] == NEVER ? step_ticks (self, type, next) : 0;
          int run = ticks > 0 && role->barren != 0 && is_barren (self, type, next)
                        ? search->nodes[hex].load + ticks
                        : 0;

          if (ticks > 0 && (run == 0 || run <= longest))
            search_reach (search, next, search->level + ticks, hex, run);
        }
    }
}

static void
add_goal (General *self, HexId hex, int handicap)
{
  if (handicap != NEVER)
    search_reach (self->field_search, hex, handicap, NODE_NONE, 0);
}

static void
add_frontier (General *self, int type, gboolean loaded)
{
  for (guint i = 0; i < self->frontier->len; i++)
    {
      HexId hex = g_array_index (self->frontier, HexId, i);

      if (step_ticks (self, type, hex) > 0)
        add_goal (
            self, hex,
            MIN (explore_handicap (self, hex, type) + (loaded ? detour_handicap (self, hex) : 0),
                 NEVER));
    }
}

/* Scattered hexes that change now and then, to comb the map for what is left of an enemy. */
static void
add_patrols (General *self, int type)
{
  Rng rng = { self->turn / PATROL_TURNS };

  for (int i = 0; i <= self->tables->size / HEXES_FOR_A_PATROL; i++)
    {
      HexId hex = rng_below (&rng, self->tables->size);

      if (step_ticks (self, type, hex) > 0 && self->side_state->marks[hex] == UNIT_NONE &&
          (i + self->turn / 5) % 4 != 0)
        add_goal (self, hex, PATROL);
    }
}

static void
aim_at_front (General *self, int type)
{
  gboolean warrior = !role_of (self, type)->troop && !traits_of (self, type)->bomb;
  gboolean has_targets = FALSE;

  for (guint i = 0; i < self->tasks->len; i++)
    {
      const Task *task = task_get (self, (int) i);
      gboolean town = task->kind == TASK_TAKE && !task->neutral;
      int handicap = task->kind == TASK_TAKE || task->kind == TASK_HOLD ||
                             !is_mobile (self, task->type) || warrior || task->age > 0
                         ? task_handicap (self, task, type)
                         : NEVER;

      has_targets |= town;
      if (handicap == NEVER && town && warrior)
        add_goal (self, task->hex, blockade_handicap (self, task, type));
      else if (warrior || side_state_is_open (self->side_state, task->hex, type) ||
               self->side_state->terrain[task->hex] == TERRAIN_UNKNOWN ||
               (task->kind == TASK_TAKE && self->period->bridge[task->type][type]))
        add_goal (self, task->hex, handicap);
    }
  add_frontier (self, type, role_of (self, type)->troop);
  if (!has_targets && !traits_of (self, type)->bomb)
    add_patrols (self, type);
}

static void
aim_at_beaches (General *self, const guint16 *front, int ferry)
{
  for (HexId hex = 0; hex < self->tables->size; hex++)
    for (Direction direction = 0; front[hex] != NEVER && direction < N_DIRECTIONS; direction++)
      if (side_state_is_open (self->side_state, self->tables->neighbours[hex][direction], ferry))
        add_goal (self, self->tables->neighbours[hex][direction],
                  MIN (front[hex] + LANDING, NEVER));
  add_frontier (self, ferry, TRUE);
}

static void
aim_at_ferries (General *self, int ferry)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      if (unit->type == ferry && unit->cargo == UNIT_NONE)
        add_goal (self, unit->hex, 0);
      if (unit->product == ferry)
        add_goal (self, unit->hex, MIN (unit->work_left * TURN, SEARCH_SPAN));
    }
}

gboolean
is_short (const General *self, const Unit *town, int type)
{
  return role_of (self, type)->thirsty && is_drained (self->side_state, town, type);
}

static void
aim_at_home (General *self, int type)
{
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);

      if (!is_mobile (self, unit->type) && unit_has_room (self->side_state, unit, type) &&
          !is_short (self, unit, type))
        add_goal (self, unit->hex, 0);
    }
}

static void
aim_at_pasture (General *self, int type)
{
  for (HexId hex = 0; hex < self->tables->size; hex++)
    if (step_ticks (self, type, hex) > 0 && !is_barren (self, type, hex))
      add_goal (self, hex, 0);
}

static guint16 *
begin_field (General *self, FieldKind kind, int type)
{
  if (self->fields[kind][type] == NULL)
    self->fields[kind][type] = g_new (guint16, self->tables->size);
  self->fresh[kind] |= TYPE_BIT (type);
  search_begin (self->field_search);
  return self->fields[kind][type];
}

static const guint16 *
plain_field (General *self, FieldKind kind, int type)
{
  if (self->fresh[kind] & TYPE_BIT (type))
    return self->fields[kind][type];

  guint16 *field = begin_field (self, kind, type);

  if (kind == FIELD_FRONT)
    aim_at_front (self, type);
  else if (kind == FIELD_FERRY)
    aim_at_ferries (self, type);
  else if (kind == FIELD_PASTURE)
    aim_at_pasture (self, type);
  else
    aim_at_home (self, type);
  flood (self, type, field,
         kind == FIELD_FERRY  ? NO_FERRY
         : kind == FIELD_HOME ? FAR_FROM_HOME
                              : NEVER);
  return field;
}

const guint16 *
ticks_field (General *self, FieldKind kind, int type)
{
  if (kind != FIELD_VOYAGE || (self->fresh[kind] & TYPE_BIT (type)))
    return plain_field (self, kind, type);

  const guint16 *front = plain_field (self, FIELD_FRONT, type);
  guint16 *field = begin_field (self, kind, type);

  aim_at_beaches (self, front, role_of (self, type)->ferry_type);
  flood (self, role_of (self, type)->ferry_type, field, NEVER);
  return field;
}

int
ticks_from (General *self, FieldKind kind, int type, HexId hex)
{
  const guint16 *field = ticks_field (self, kind, type);
  int ticks = field[hex];

  for (Direction direction = 0; field[hex] == NEVER && direction < N_DIRECTIONS; direction++)
    ticks = MIN (ticks, field[self->tables->neighbours[hex][direction]] + TURN / 2);
  return ticks;
}
