/* What a side can do under the card rules. */
#pragma once

#include <string.h>

#include "base/grid.h"
#include "core/rules/action.h"
#include "core/scenario/ids.h"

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
} CardActionKind;

/* Fields that the kind does not use are ignored. */
typedef struct
{
  CardActionKind kind;
  UnitId unit;
  UnitId target;
  HexId hex;
} CardAction;

static inline CardAction
action_pass (void)
{
  return (
      CardAction){ .kind = ACTION_PASS, .unit = UNIT_NONE, .target = UNIT_NONE, .hex = HEX_NONE };
}

/* For placing, moving and air cover; with HEX_NONE, for exiting and raising. */
static inline CardAction
action_at (CardActionKind kind, UnitId unit, HexId hex)
{
  return (CardAction){ .kind = kind, .unit = unit, .target = UNIT_NONE, .hex = hex };
}

static inline CardAction
action_fire (UnitId unit, UnitId target)
{
  return (CardAction){ .kind = ACTION_FIRE, .unit = unit, .target = target, .hex = HEX_NONE };
}

/* For actions whose unused fields are "none", as in every list of choices. */
static inline gboolean
action_equal (CardAction a, CardAction b)
{
  return a.kind == b.kind && a.unit == b.unit && a.target == b.target && a.hex == b.hex;
}

G_STATIC_ASSERT (sizeof (CardAction) <= sizeof (Action));

static inline Action
action_from_card (CardAction card)
{
  Action action = { 0 };

  memcpy (&action, &card, sizeof card);
  return action;
}

static inline CardAction
card_action (Action action)
{
  CardAction card;

  memcpy (&card, &action, sizeof card);
  return card;
}
