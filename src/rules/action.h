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
