/* What a side can do under the conquest rules. */
#pragma once

#include <string.h>

#include "core/rules/action.h"
#include "systems/conquest/scenario/world.h"

#define ORDER_USUAL_TURNS 100
#define MAX_GROUPS 9
#define UNGROUPED 0 /* groups are numbered from 1 */
#define GIVEN_NAME_SIZE 64

/* What a unit goes on doing, turn after turn, until something wakes it. Only ORDER_AUTO and
 * ORDER_ATTACK fight. */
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
  ORDER_AUTO,   /* act on its own, as a unit that disobeys does */
  ORDER_VOYAGE, /* hex: get as near as it can, by ship if need be */
  ORDER_ATTACK, /* hex: the same, fighting for it */
  ORDER_LAND,   /* hex: sail to the nearest beach, and put all aboard ashore */
  ORDER_FERRY,  /* hex: the same, then back for more, over and over */
  ORDER_FETCH,  /* carry whoever needs a ship for a journey */
  N_ORDERS,
} OrderKind;

static inline gboolean
order_is_journey (OrderKind order)
{
  return order == ORDER_VOYAGE || order == ORDER_ATTACK;
}

static inline gboolean
order_is_shipping (OrderKind order)
{
  return order == ORDER_LAND || order == ORDER_FERRY || order == ORDER_FETCH;
}

/* Whether it leads to a hex that may be anywhere. */
static inline gboolean
order_has_goal (OrderKind order)
{
  return order == ORDER_GO || order == ORDER_PATROL || order_is_journey (order) ||
         order == ORDER_LAND || order == ORDER_FERRY;
}

static inline gboolean
order_is_endless (OrderKind order)
{
  return order == ORDER_PATROL || order == ORDER_FERRY || order == ORDER_FETCH;
}

static inline gboolean
order_ends_if_attacked (OrderKind order)
{
  return order != ORDER_AUTO && order != ORDER_ATTACK && order != ORDER_FERRY &&
         order != ORDER_FETCH;
}

static inline gboolean
order_ends_on_sighting (OrderKind order)
{
  return order_ends_if_attacked (order) && order != ORDER_RETURN && order != ORDER_LAND;
}

typedef enum
{
  COMMAND_END_TURN,   /* units with orders first use what moves they have left */
  COMMAND_STEP,       /* unit, hex (a neighbor): move, board or attack */
  COMMAND_BOARD,      /* unit, target: change carriers within a hex */
  COMMAND_ORDER,      /* unit, order, turns, and hex or target: starts at once */
  COMMAND_STANDING,   /* the same with type: for each unit of that type that enters or is built in
                         unit */
  COMMAND_BUILD,      /* unit, type; TYPE_NONE makes it idle */
  COMMAND_TERRAFORM,  /* unit, type (of terrain) */
  COMMAND_DISBAND,    /* unit */
  COMMAND_STANCE,     /* side, stance */
  COMMAND_RESIGN,     /* side: who inherits, or SIDE_NONE */
  COMMAND_GIVE,       /* unit, side: to an ally, with all inside it */
  COMMAND_SUPPLY,     /* unit, target, type (of resource), amount: hands that over */
  COMMAND_TIME_OUT,   /* its clock has run out */
  COMMAND_QUEUE,      /* unit, type: to build next; after TYPE_NONE it asks, and does not repeat */
  COMMAND_RALLY,      /* unit, order (a journey, or none), hex: for all that it builds */
  COMMAND_GROUP,      /* unit, amount: the group that it belongs to */
  COMMAND_NAME_UNIT,  /* unit, text: which may be empty, as for the next two */
  COMMAND_NAME_GROUP, /* amount, text */
  COMMAND_NAME_SIDE,  /* text */
  N_COMMANDS,
} CommandKind;

static inline gboolean
command_is_naming (CommandKind kind)
{
  return kind == COMMAND_NAME_UNIT || kind == COMMAND_NAME_GROUP || kind == COMMAND_NAME_SIDE;
}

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
  int amount;
  char text[GIVEN_NAME_SIZE];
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

/* A text that is too long is kept without an end, for command_check() to refuse. */
static inline void
command_set_text (Command *command, const char *text)
{
  memset (command->text, 0, sizeof command->text);
  memcpy (command->text, text, MIN (strlen (text), sizeof command->text));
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
