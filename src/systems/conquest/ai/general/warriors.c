/* Warships, aircraft, bombs and whatever else fights but takes no ground. */
#include "systems/conquest/ai/general/general-private.h"

#define SPARE_STEPS 6
/* A fight that costs less than this is fought before the troops and ferries move. */
#define AT_HAND (3 * TURN)
/* A bomb that would have to walk further than this waits for an aircraft. */
#define LONG_WALK (10 * TURN)

Command
head_home (General *self, const Unit *unit)
{
  if (unit->carrier != UNIT_NONE &&
      !is_short (self, side_state_get (self->side_state, unit->carrier), unit->type))
    return NO_COMMAND;
  return step_downhill (self, unit, ticks_field (self, FIELD_HOME, unit->type));
}

gboolean
must_refuel (General *self, const Unit *unit, gboolean pressed, Command *command)
{
  const Role *role = role_of (self, unit->type);
  int range = role->thirsty ? unit_range (self->tables, unit) : G_MAXINT16;

  *command = NO_COMMAND;
  if (!role->thirsty || range * 5 > role->full_range * 2)
    return FALSE;

  int home = ticks_from (self, FIELD_HOME, unit->type, unit->hex);

  if (unit->carrier != UNIT_NONE &&
      (!is_short (self, side_state_get (self->side_state, unit->carrier), unit->type) ||
       home * self->period->speed[unit->type] / TURN >= range))
    return range * 4 < role->full_range || has_patience (self->turn);
  if (home == NEVER || (pressed && range * 8 > role->full_range) ||
      (range * 5 > role->full_range &&
       home * self->period->speed[unit->type] / TURN + SPARE_STEPS < range))
    return FALSE;
  *command = head_home (self, unit);
  return TRUE;
}

static const Unit *
bomb_aboard (const General *self, const Unit *unit)
{
  CARGO_FOREACH (occupant, self->side_state, unit)
    if (traits_of (self, occupant->type)->bomb)
      return occupant;
  return NULL;
}

static Command
go_on (General *self, const Unit *unit, Quest quest)
{
  const Errand *errand = errand_of (self, unit);
  Command command = self->tries > 0 && (errand->kind != ERRAND_EXPLORE ||
                                        explore_handicap (self, errand->goal, unit->type) != NEVER)
                        ? follow_errand (self, unit)
                        : NO_COMMAND;

  if (is_command (command))
    return command;
  quest.now = TRUE;
  renew_errand (self, &quest);
  return follow_errand (self, unit);
}

static Command
fly (General *self, const Unit *unit)
{
  const Unit *bomb = bomb_aboard (self, unit);
  Quest quest = quest_for (unit);
  Command command = choose_attack (self, bomb != NULL ? bomb : unit);
  gboolean worn = need_to_refit (self, unit) >= 2 * TURN;

  if (bomb != NULL && is_command (command))
    return command;
  if (unit->carrier != UNIT_NONE &&
      (unit_range (self->tables, unit) * 10 < role_of (self, unit->type)->full_range * 9 ||
       (worn && has_patience (self->turn))))
    return NO_COMMAND;
  quest.rider = bomb != NULL ? bomb->type : TYPE_NONE;
  if (!is_command (command) && (!worn || unit->carrier != UNIT_NONE))
    command = go_on (self, unit, quest);
  return flights_approve (self->flights, self->view, unit, command);
}

/* TRUE if the bomb is in an aircraft, or should be. */
static gboolean
goes_by_air (General *self, const Unit *bomb, Command *command)
{
  const Unit *host = side_state_unit (self->side_state, bomb->carrier);
  Quest quest = quest_for (bomb);

  *command = NO_COMMAND;
  if (host == NULL || is_mobile (self, host->type))
    return host != NULL;
  quest.limit = LONG_WALK;
  if (find_errand (self, &quest).kind != ERRAND_NONE)
    return FALSE;
  CARGO_FOREACH (occupant, self->side_state, host)
    if (traits_of (self, occupant->type)->aircraft &&
        step_is_allowed (step_plan_transfer (self->side_state, bomb, occupant)))
      *command = command_board (bomb->id, occupant->id);
  return is_command (*command) ||
         (host->product != TYPE_NONE && self->period->capacity[bomb->type][host->product] > 0 &&
          traits_of (self, host->product)->aircraft);
}

/* A cripple goes home from anywhere, and any other that is hurt if home is near. */
static gboolean
must_mend (General *self, const Unit *unit, Command *command)
{
  int need = need_to_refit (self, unit);

  *command = NO_COMMAND;
  if (need < 2 * TURN)
    return FALSE;
  if (unit->carrier != UNIT_NONE)
    return has_patience (self->turn);
  if (!unit_is_crippled (self->period, unit) &&
      ticks_from (self, FIELD_HOME, unit->type, unit->hex) >= need)
    return FALSE;
  *command = head_home (self, unit);
  return is_command (*command);
}

Command
lead_warrior (General *self, const Unit *unit)
{
  Quest quest = quest_for (unit);
  Command command;

  if (traits_of (self, unit->type)->aircraft)
    return self->round == ROUND_SCOUTS || unit->carrier == UNIT_NONE ? fly (self, unit)
                                                                     : NO_COMMAND;
  if (traits_of (self, unit->type)->bomb && goes_by_air (self, unit, &command))
    return command;
  if (must_refuel (self, unit, FALSE, &command) || must_mend (self, unit, &command))
    return command;
  command = choose_attack (self, unit);
  if (is_command (command))
    return command;
  if (self->round == ROUND_SCOUTS && self->knows_enemy)
    quest.limit = AT_HAND + self->distraction;
  return go_on (self, unit, quest);
}
