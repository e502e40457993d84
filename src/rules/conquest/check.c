/* Which commands are legal. Only the side's own knowledge decides. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "rules/conquest/conquest-view.h"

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
is_sound_order (const Realm *realm, const Unit *unit, int type, Command command)
{
  const Atlas *atlas = realm->atlas;
  const Unit *target = realm_unit (realm, command.target);
  gboolean has_target = target != NULL && (target != unit || command.kind == COMMAND_STANDING);

  if (command.order == ORDER_NONE)
    return TRUE;
  if ((guint) command.order >= N_ORDERS || command.turns < 1 || command.turns > WORLD_MAX_TURN ||
      !atlas_is_mobile (atlas, type))
    return FALSE;
  switch (command.order)
    {
    case ORDER_GO:
    case ORDER_PATROL:
      return atlas_is_inside (atlas, command.hex) && command.hex != unit->hex;
    case ORDER_HEAD:
    case ORDER_COAST:
      return atlas_direction (atlas, unit->hex, command.hex) != DIRECTION_NONE;
    case ORDER_FOLLOW:
      return has_target;
    case ORDER_JOIN:
      return command.target == UNIT_NONE ||
             (has_target && atlas->period->capacity[type][target->type] > 0);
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
is_possible (const Realm *realm, const Unit *unit, Command command)
{
  const Period *period = realm->atlas->period;

  switch (command.kind)
    {
    case COMMAND_ORDER:
      return is_sound_order (realm, unit, unit->type, command);
    case COMMAND_STANDING:
      return is_type (period, AXIS_UNIT, command.type) &&
             period->capacity[command.type][unit->type] > 0 &&
             is_sound_order (realm, unit, command.type, command);
    case COMMAND_BUILD:
      return command.type == TYPE_NONE ||
             (is_type (period, AXIS_UNIT, command.type) &&
              period->make[command.type][unit->type] > 0 && unit_can_work (period, unit));
    case COMMAND_TERRAFORM:
      return is_type (period, AXIS_TERRAIN, command.type) &&
             period->terraform[command.type][unit->type] > 0 &&
             command.type != realm->terrain[unit->hex] && unit_can_work (period, unit);
    case COMMAND_DISBAND:
      return period->can_disband[unit->type];
    default:
      return FALSE;
    }
}

static const char *
refuse_unit (const Realm *realm, const Affairs *affairs, Command command)
{
  const Unit *unit = realm_unit (realm, command.unit);

  if (unit == NULL || (command.kind == COMMAND_BOARD && realm_unit (realm, command.target) == NULL))
    return _ ("That is not one of your units.");
  if (command.kind == COMMAND_STEP)
    return refuse_step (step_plan (realm, affairs, unit, command.hex));
  if (command.kind == COMMAND_BOARD)
    return refuse_step (step_plan_transfer (realm, unit, realm_get (realm, command.target)));
  if (command.kind == COMMAND_BUILD && realm->atlas->fixed_products)
    return _ ("This scenario does not let you choose what to build.");
  if (command.kind == COMMAND_ORDER && command.order == ORDER_EXPLORE &&
      memchr (realm->terrain, TERRAIN_UNKNOWN, realm->atlas->size) == NULL)
    return _ ("There is nothing left to explore.");
  return is_possible (realm, unit, command) ? NULL : _ ("This unit cannot do that.");
}

static const char *
refuse_side (const Realm *realm, const Affairs *affairs, SideId other)
{
  if (other < 0 || other >= realm->atlas->n_sides || other == realm->side ||
      (affairs->out & side_bit (other)))
    return _ ("Choose another side that is still in the game.");
  return NULL;
}

static const char *
refuse (const Realm *realm, const Affairs *affairs, Command command)
{
  if (affairs->side == SIDE_NONE || realm->side == SIDE_NONE ||
      (affairs->out & side_bit (realm->side)))
    return _ ("The game is over.");
  if (command.kind == COMMAND_RESIGN)
    return command.side != SIDE_NONE ? refuse_side (realm, affairs, command.side) : NULL;
  if (affairs->side != realm->side)
    return _ ("It is not your turn.");
  if (command.kind == COMMAND_STANCE)
    return refuse_side (realm, affairs,
                        (guint) command.stance <= STANCE_ALLY ? command.side : SIDE_NONE);
  return command.kind != COMMAND_END_TURN && command.kind != COMMAND_TIME_OUT
             ? refuse_unit (realm, affairs, command)
             : NULL;
}

gboolean
command_check (const Realm *realm, const Affairs *affairs, Command command, GError **error)
{
  const char *reason = refuse (realm, affairs, command);

  if (reason != NULL)
    g_set_error_literal (error, RULES_ERROR, RULES_ERROR_REFUSED, reason);
  return reason == NULL;
}
