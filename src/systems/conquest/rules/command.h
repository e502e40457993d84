/* What a side can do under the conquest rules. */
#pragma once

#include <string.h>

#include "core/rules/action.h"
#include "systems/conquest/scenario/world.h"

#define ORDER_USUAL_TURNS 100

/* What a unit goes on doing, turn after turn, until something wakes it. No order attacks but the
 * last. */
typedef enum
{
  ORDER_NONE,   /* awake */
  ORDER_SENTRY, /* for one turn, this skips the unit */
  ORDER_GO,     /* hex */
  ORDER_HEAD,   /* hex, a neighbor: on in that direction */
  ORDER_COAST,  /* hex, a neighbor: from that direction, with closed terrain on the right */
  ORDER_PATROL, /* hex: there and back again */
  ORDER_FOLLOW, /* target: keep next to it */
  ORDER_JOIN,   /* target: go and board it; with none, the nearest transport that is filling */
  ORDER_RETURN, /* to the nearest own unit with room and supplies */
  ORDER_EMBARK, /* wait, and board the first transport to come alongside */
  ORDER_FILL,   /* wait until full */
  ORDER_EXPLORE,
  ORDER_AUTO, /* act on its own, as a unit that disobeys does */
  N_ORDERS,
} OrderKind;

typedef enum
{
  COMMAND_END_TURN,  /* units with orders first use what moves they have left */
  COMMAND_STEP,      /* unit, hex (a neighbor): move, board or attack */
  COMMAND_BOARD,     /* unit, target: change carriers within a hex */
  COMMAND_ORDER,     /* unit, order, turns, and hex or target: starts at once */
  COMMAND_STANDING,  /* the same with type: for each unit of that type that enters or is built in
                        unit */
  COMMAND_BUILD,     /* unit, type; TYPE_NONE makes it idle */
  COMMAND_TERRAFORM, /* unit, type (of terrain) */
  COMMAND_DISBAND,   /* unit */
  COMMAND_STANCE,    /* side, stance */
  COMMAND_RESIGN,    /* side: who inherits, or SIDE_NONE */
  COMMAND_TIME_OUT,  /* its clock has run out */
} CommandKind;

/* Fields that the kind does not use are ignored. */
typedef struct
{
  CommandKind kind;
  UnitId unit;
  HexId hex;
  union
  {
    UnitId target;
    SideId side;
  };
  union
  {
    int type;
    Stance stance;
  };
  OrderKind order;
  int turns;
} Command;

static inline Command
command_make (CommandKind kind, UnitId unit)
{
  return (Command){
    .kind = kind, .unit = unit, .hex = HEX_NONE, .target = UNIT_NONE, .type = TYPE_NONE
  };
}

static inline Command
command_step (UnitId unit, HexId hex)
{
  Command command = command_make (COMMAND_STEP, unit);

  command.hex = hex;
  return command;
}

static inline Command
command_board (UnitId unit, UnitId carrier)
{
  Command command = command_make (COMMAND_BOARD, unit);

  command.target = carrier;
  return command;
}

static inline Command
command_order (UnitId unit, OrderKind order, HexId hex, UnitId target)
{
  return (Command){ .kind = COMMAND_ORDER,
                    .unit = unit,
                    .hex = hex,
                    .target = target,
                    .type = TYPE_NONE,
                    .order = order,
                    .turns = ORDER_USUAL_TURNS };
}

static inline Command
command_build (UnitId unit, int type)
{
  Command command = command_make (COMMAND_BUILD, unit);

  command.type = type;
  return command;
}

static inline Command
command_stance (SideId side, Stance stance)
{
  Command command = command_make (COMMAND_STANCE, UNIT_NONE);

  command.side = side;
  command.stance = stance;
  return command;
}

static inline gboolean
command_equal (Command a, Command b)
{
  return a.kind == b.kind && a.unit == b.unit && a.hex == b.hex && a.target == b.target &&
         a.type == b.type && a.order == b.order && a.turns == b.turns;
}

G_STATIC_ASSERT (sizeof (Command) <= sizeof (Action));

static inline Action
action_from_command (Command command)
{
  Action action = { 0 };

  memcpy (&action, &command, sizeof command);
  return action;
}

static inline Command
command_of (Action action)
{
  Command command;

  memcpy (&command, &action, sizeof command);
  return command;
}
