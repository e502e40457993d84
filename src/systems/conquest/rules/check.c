/* Which commands are legal. Only the side's own knowledge decides. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/crossing.h"

/* Each of these gives the reason for refusing, or NULL. */

static const char *
refuse_step (Step step)
{
  switch (step.kind)
    {
    case STEP_NO_MOVES:
      return _ ("This unit has too few moves left.");
    case STEP_NO_SUPPLIES:
      return _ ("This unit has run out of the supplies that it moves on.");
    case STEP_TOO_FAR:
      return _ ("That is out of this unit’s reach.");
    case STEP_CLOSED:
      return _ ("This unit cannot enter that terrain.");
    case STEP_NO_ROOM:
      return _ ("There is no room for this unit there.");
    case STEP_CANNOT_ATTACK:
      return _ ("This unit cannot attack that one from here.");
    case STEP_NO_AMMUNITION:
      return _ ("This unit has no ammunition for that attack.");
    default:
      return NULL;
    }
}

static gboolean
is_sound_order (const SideState *side_state, const Unit *unit, int type, Command command)
{
  const WorldTables *tables = side_state->tables;
  const Unit *target = side_state_unit (side_state, command.target);
  gboolean has_target = target != NULL && (target != unit || command.kind == COMMAND_STANDING);

  if (command.order == ORDER_NONE)
    return TRUE;
  if ((guint) command.order >= N_ORDERS || command.turns < 1 || command.turns > WORLD_MAX_TURN ||
      !world_tables_is_mobile (tables, type))
    return FALSE;
  switch (command.order)
    {
    case ORDER_GO:
    case ORDER_PATROL:
    case ORDER_VOYAGE:
    case ORDER_ATTACK:
      return world_tables_is_inside (tables, command.hex) && command.hex != unit->hex;
    case ORDER_LAND:
      return command.kind == COMMAND_ORDER && ship_first_passenger (side_state, unit) != NULL &&
             world_tables_is_inside (tables, command.hex);
    case ORDER_FERRY:
      return type_is_ferry (tables, type) && world_tables_is_inside (tables, command.hex) &&
             command.hex != unit->hex;
    case ORDER_FETCH:
      return type_is_ferry (tables, type);
    case ORDER_HEAD:
    case ORDER_COAST:
      return world_tables_direction (tables, unit->hex, command.hex) != DIRECTION_NONE;
    case ORDER_FOLLOW:
      return has_target;
    case ORDER_JOIN:
      return command.target == UNIT_NONE ||
             (has_target && tables->period->capacity[type][target->type] > 0);
    default:
      return TRUE;
    }
}

static gboolean
is_type (const Period *period, Axis axis, int type)
{
  return type >= 0 && type < period->counts[axis];
}

static gboolean
is_sound_rally (const WorldTables *tables, const Unit *unit, Command command)
{
  return tables->period->maker[unit->type] &&
         (command.order == ORDER_NONE ||
          (order_is_journey (command.order) && world_tables_is_inside (tables, command.hex) &&
           command.turns >= 1 && command.turns <= WORLD_MAX_TURN));
}

static gboolean
is_possible (const SideState *side_state, const Unit *unit, Command command)
{
  const Period *period = side_state->tables->period;

  switch (command.kind)
    {
    case COMMAND_ORDER:
      return is_sound_order (side_state, unit, unit->type, command);
    case COMMAND_STANDING:
      return is_type (period, AXIS_UNIT, command.type) &&
             period->capacity[command.type][unit->type] > 0 &&
             is_sound_order (side_state, unit, command.type, command);
    case COMMAND_RALLY:
      return is_sound_rally (side_state->tables, unit, command);
    case COMMAND_GROUP:
      return command.amount >= UNGROUPED && command.amount <= MAX_GROUPS;
    case COMMAND_SUPPLY:
      return is_type (period, AXIS_RESOURCE, command.type) && command.amount > 0 &&
             command.amount <= unit_can_spare (side_state->tables, unit,
                                               side_state_get (side_state, command.target),
                                               command.type);
    case COMMAND_QUEUE:
    case COMMAND_BUILD:
      return command.type == TYPE_NONE ||
             (is_type (period, AXIS_UNIT, command.type) &&
              period->make[command.type][unit->type] > 0 && unit_can_work (period, unit));
    case COMMAND_TERRAFORM:
      return is_type (period, AXIS_TERRAIN, command.type) &&
             period->terraform[command.type][unit->type] > 0 &&
             command.type != side_state->terrain[unit->hex] && unit_can_work (period, unit);
    case COMMAND_DISBAND:
      return period->can_disband[unit->type];
    default:
      return FALSE;
    }
}

static const char *
refuse_side (const SideState *side_state, const PublicState *public_state, SideId other)
{
  if (other < 0 || other >= side_state->tables->n_sides || other == side_state->side ||
      (public_state->out & side_bit (other)))
    return _ ("Choose another side that is still in the game.");
  return NULL;
}

static const char *
refuse_gift (const SideState *side_state,
             const PublicState *public_state,
             const Unit *unit,
             SideId side)
{
  if (refuse_side (side_state, public_state, side) != NULL ||
      !sides_allied (public_state, side_state->side, side))
    return _ ("Only an ally can be given a unit.");
  return unit->carrier != UNIT_NONE
             ? _ ("A unit has to stand in a hex of its own to be given away.")
             : NULL;
}

static const char *
refuse_name (const SideState *side_state, const Command *command)
{
  if (memchr (command->text, '\0', sizeof command->text) == NULL)
    return _ ("That name is too long.");
  if (!g_utf8_validate (command->text, -1, NULL))
    return _ ("A name must be one line of text.");
  for (const char *letter = command->text; *letter != '\0'; letter = g_utf8_next_char (letter))
    if (g_unichar_iscntrl (g_utf8_get_char (letter)) || (g_utf8_get_char (letter) | 1) == 0xffff)
      return _ ("A name must be one line of text.");
  if (command->kind == COMMAND_NAME_GROUP && (command->amount < 1 || command->amount > MAX_GROUPS))
    return _ ("There is no such group.");
  return command->kind == COMMAND_NAME_UNIT && side_state_unit (side_state, command->unit) == NULL
             ? _ ("That is not one of your units.")
             : NULL;
}

static const char *
refuse_unit (const SideState *side_state, const PublicState *public_state, Command command)
{
  const Unit *unit = side_state_unit (side_state, command.unit);

  if (unit == NULL || ((command.kind == COMMAND_BOARD || command.kind == COMMAND_SUPPLY) &&
                       side_state_unit (side_state, command.target) == NULL))
    return _ ("That is not one of your units.");
  if (command.kind == COMMAND_STEP)
    return refuse_step (step_plan (side_state, public_state, unit, command.hex));
  if (command.kind == COMMAND_BOARD)
    return refuse_step (
        step_plan_transfer (side_state, unit, side_state_get (side_state, command.target)));
  if (command.kind == COMMAND_GIVE)
    return refuse_gift (side_state, public_state, unit, command.side);
  if ((command.kind == COMMAND_BUILD || command.kind == COMMAND_QUEUE) &&
      side_state->tables->fixed_products)
    return _ ("This scenario does not let you choose what to build.");
  if (command.kind == COMMAND_QUEUE && command.type != TYPE_NONE && unit->n_queued == MAX_QUEUED)
    return _ ("The queue is full.");
  if (command.kind == COMMAND_ORDER && command.order == ORDER_EXPLORE &&
      memchr (side_state->terrain, TERRAIN_UNKNOWN, side_state->tables->size) == NULL)
    return _ ("There is nothing left to explore.");
  return is_possible (side_state, unit, command) ? NULL : _ ("This unit cannot do that.");
}

static const char *
refuse (const SideState *side_state, const PublicState *public_state, Command command)
{
  if (public_state->side == SIDE_NONE || side_state->side == SIDE_NONE ||
      (public_state->out & side_bit (side_state->side)))
    return _ ("The game is over.");
  if (command.kind == COMMAND_RESIGN)
    return command.side != SIDE_NONE ? refuse_side (side_state, public_state, command.side) : NULL;
  if (public_state->side != side_state->side)
    return _ ("It is not your turn.");
  if (command.kind == COMMAND_STANCE)
    return refuse_side (side_state, public_state,
                        (guint) command.stance <= STANCE_ALLY ? command.side : SIDE_NONE);
  if (command_is_naming (command.kind))
    return refuse_name (side_state, &command);
  return command.kind != COMMAND_END_TURN && command.kind != COMMAND_TIME_OUT
             ? refuse_unit (side_state, public_state, command)
             : NULL;
}

gboolean
command_check (const SideState *side_state,
               const PublicState *public_state,
               Command command,
               GError **error)
{
  const char *reason = refuse (side_state, public_state, command);

  if (reason != NULL)
    g_set_error_literal (error, RULES_ERROR, RULES_ERROR_REFUSED, reason);
  return reason == NULL;
}
