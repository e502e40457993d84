/* Ferries: fetching troops, taking them across, and keeping the lanes clear. */
#include "systems/conquest/ai/conquest-ai-private.h"

#define BOARDING_WALK 3 /* a ferry waits for troops that are this near */
#define LANE_LENGTH 7

/* The first of the unit's passengers that it is shipping, or TYPE_NONE. */
static int
troop_aboard (const ConquestAi *self, const Unit *unit, int *load)
{
  int troop = TYPE_NONE;

  *load = 0;
  CARGO_FOREACH (occupant, self->side_state, unit)
    if (role_of (self, unit->type)->ferry &&
        role_of (self, occupant->type)->ferry_type != TYPE_NONE && (*load)++ == 0)
      troop = occupant->type;
  return troop;
}

static gboolean
is_jammed (ConquestAi *self, const Unit *ferry, int troop)
{
  DistanceField *field = aim_field (self, AIM_LANDING, troop);
  int here = distance_field_near (field, self->side_state, ferry->hex);
  gboolean jammed = FALSE;
  int load = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[ferry->hex][direction];
      const Unit *other = side_state_top (self->side_state, hex);

      if (distance_field_at (field, self->side_state, hex) >= here)
        continue;
      if (other == NULL)
        return FALSE;
      jammed |= troop_aboard (self, other, &load) == TYPE_NONE;
    }
  return jammed;
}

void
survey_jams (ConquestAi *self)
{
  g_array_set_size (self->jams, 0);
  UNIT_FOREACH (id, self->side_state)
    {
      const Unit *unit = side_state_get (self->side_state, id);
      int load = 0;
      Jam jam = { unit->hex, troop_aboard (self, unit, &load) };

      if (load > 0 && is_jammed (self, unit, jam.troop))
        g_array_append_val (self->jams, jam);
    }
}

/* Two ships cannot pass in a strait, so the one without troops backs out. */
gboolean
give_way (ConquestAi *self, const Unit *unit, Command *command)
{
  int load = 0;

  if (self->jams->len == 0 || unit->carrier != UNIT_NONE || role_of (self, unit->type)->flier ||
      troop_aboard (self, unit, &load) != TYPE_NONE)
    return FALSE;
  for (guint i = 0; i < self->jams->len; i++)
    {
      Jam jam = g_array_index (self->jams, Jam, i);
      DistanceField *field = aim_field (self, AIM_LANDING, jam.troop);

      if (grid_distance (&self->tables->grid, unit->hex, jam.hex) <= LANE_LENGTH &&
          distance_field_at (field, self->side_state, unit->hex) <
              distance_field_near (field, self->side_state, jam.hex))
        {
          *command = step_towards_goal (self, unit, field);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
is_awaited (const ConquestAi *self, const Unit *ferry)
{
  for (guint i = 0; i < self->awaited->len; i++)
    if (grid_distance (&self->tables->grid, ferry->hex, g_array_index (self->awaited, HexId, i)) <=
        BOARDING_WALK)
      return TRUE;
  return FALSE;
}

/* Against an enemy, a handful of troops is only thrown away, so it pays to wait for the next. */
static gboolean
waits_in_port (const ConquestAi *self, const Unit *ferry)
{
  const Unit *port = side_state_unit (self->side_state, ferry->carrier);

  return is_veteran (self) && self->knows_enemy && port != NULL && port->product != TYPE_NONE &&
         role_of (self, port->product)->troop && port->work_left > 0 &&
         port->work_left <= PATIENCE && self->turn % (4 * PATIENCE) != 0;
}

/* In steps, with the passengers living off the ferry's stores. */
static int
loaded_range (const ConquestAi *self, const Unit *ferry)
{
  int speed = self->period->speed[ferry->type];
  int range = G_MAXINT16;

  for (int resource = 0; resource < self->tables->n_resources; resource++)
    {
      gint64 each_turn = loaded_use (self->side_state, ferry, resource);

      if (each_turn > 0)
        range = (int) MIN (range, (gint64) ferry->supplies[resource] * speed / each_turn);
    }
  return range;
}

/* Getting the troops there matters more than getting back. */
static gboolean
needs_refit (ConquestAi *self, const Unit *ferry, int troop, Command *command)
{
  const Role *role = role_of (self, ferry->type);
  int voyage = aim_distance (self, AIM_LANDING, troop, ferry->hex);
  int stock = unit_range (self->tables, ferry);

  *command = NO_COMMAND;
  if (!role->thirsty ||
      (loaded_range (self, ferry) > voyage &&
       unit_can_pay_step (self->tables, side_state_get (self->side_state, ferry->cargo))))
    return FALSE;
  if (ferry->carrier != UNIT_NONE)
    return stock * 4 < role->full_range * 3 &&
           (stock * 3 < role->full_range || self->turn % (3 * PATIENCE) != 0);
  if (stock * 3 > role->full_range || aim_distance (self, AIM_HOME, ferry->type, ferry->hex) >
                                          MIN (voyage / 2, loaded_range (self, ferry)))
    return FALSE;
  *command = step_towards_goal (self, ferry, aim_field (self, AIM_HOME, ferry->type));
  return TRUE;
}

static Command
sail_loaded (ConquestAi *self, const Unit *ferry, int troop, int load)
{
  gboolean has_room = unit_has_room (self->side_state, ferry, troop);
  gboolean light = has_room && load * 2 < MIN (self->period->capacity[troop][ferry->type], 8);

  if ((has_room && is_awaited (self, ferry)) || (light && waits_in_port (self, ferry)))
    return NO_COMMAND;
  if (light && ferry->steps == 0 && self->turn % (2 * PATIENCE) >= 2 &&
      aim_distance (self, AIM_PICK_UP, ferry->type, ferry->hex) <= 1)
    return NO_COMMAND;
  return step_towards_goal (self, ferry, aim_field (self, AIM_LANDING, troop));
}

Command
command_ferry (ConquestAi *self, const Unit *unit)
{
  int load = 0;
  int troop = troop_aboard (self, unit, &load);
  Command command;

  if (load > 0)
    return needs_refit (self, unit, troop, &command) ? command
                                                     : sail_loaded (self, unit, troop, load);
  if (seek_supplies (self, unit, &command))
    return command;
  if (role_of (self, unit->type)->thirsty &&
      unit_range (self->tables, unit) * 5 < role_of (self, unit->type)->full_range * 2)
    return step_towards_goal (self, unit, aim_field (self, AIM_HOME, unit->type));
  command = attack_neighbour (self, unit);
  if (is_command (command) || is_awaited (self, unit))
    return command;
  if (aim_distance (self, AIM_PICK_UP, unit->type, unit->hex) != DISTANCE_FAR)
    return step_towards_goal (self, unit, aim_field (self, AIM_PICK_UP, unit->type));
  return advance_to_front (self, unit);
}
