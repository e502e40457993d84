/* What a side does at a decision. People, computer players and tests all act through these. */
#pragma once

#include "base/grid.h"
#include "rules/conquest/command.h"
#include "scenario/ids.h"

typedef enum
{
  ACTION_PASS,  /* ends the round, or the set-up once every unit is placed */
  ACTION_PLACE, /* unit, hex */
  ACTION_MOVE,  /* unit, hex; from the wing, this is entering */
  ACTION_EXIT,  /* unit */
  ACTION_FIRE,  /* unit (ground or support), target */
  ACTION_COVER, /* unit (air), hex */
  ACTION_RAISE, /* unit: to the top of its stack */
  ACTION_RESIGN,
} ActionKind;

/* Fields that the kind does not use are ignored. */
typedef struct
{
  ActionKind kind;
  UnitId unit;
  UnitId target;
  HexId hex;
  Command command; /* under the conquest rules: see action_command() */
} Action;

static inline Action
action_pass (void)
{
  return (Action){ .kind = ACTION_PASS, .unit = UNIT_NONE, .target = UNIT_NONE, .hex = HEX_NONE };
}

/* For placing, moving and air cover; with HEX_NONE, for exiting and raising. */
static inline Action
action_at (ActionKind kind, UnitId unit, HexId hex)
{
  return (Action){ .kind = kind, .unit = unit, .target = UNIT_NONE, .hex = hex };
}

static inline Action
action_fire (UnitId unit, UnitId target)
{
  return (Action){ .kind = ACTION_FIRE, .unit = unit, .target = target, .hex = HEX_NONE };
}

/* Under the conquest rules a side passes, resigns, or makes a move that is a command. */
static inline Action
action_command (Command command)
{
  Action action = action_pass ();

  if (command.kind != COMMAND_END_TURN)
    {
      action.kind = ACTION_MOVE;
      action.command = command;
    }
  return action;
}

/* For actions whose unused fields are "none", as in every list of choices. */
static inline gboolean
action_equal (Action a, Action b)
{
  return a.kind == b.kind && a.unit == b.unit && a.target == b.target && a.hex == b.hex &&
         command_equal (a.command, b.command);
}
