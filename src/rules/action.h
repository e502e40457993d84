/* What a side does at a decision. People, computer players and tests all act through these. */
#pragma once

#include "base/grid.h"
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
} Action;

static inline Action
action_pass (void)
{
  return (Action){ ACTION_PASS, UNIT_NONE, UNIT_NONE, HEX_NONE };
}

/* For placing, moving and air cover; with HEX_NONE, for exiting and raising. */
static inline Action
action_at (ActionKind kind, UnitId unit, HexId hex)
{
  return (Action){ kind, unit, UNIT_NONE, hex };
}

static inline Action
action_fire (UnitId unit, UnitId target)
{
  return (Action){ ACTION_FIRE, unit, target, HEX_NONE };
}

/* For actions whose unused fields are "none", as in every list of choices. */
static inline gboolean
action_equal (Action a, Action b)
{
  return a.kind == b.kind && a.unit == b.unit && a.target == b.target && a.hex == b.hex;
}
