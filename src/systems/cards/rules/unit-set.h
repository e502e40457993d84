/* A set of ground units, as one bit each. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"

typedef struct
{
  guint64 low;
  guint64 high;
} UnitSet;

G_STATIC_ASSERT (CARD_MAX_UNITS <= 128);

static inline void
unit_set_put (UnitSet *set, UnitId unit, gboolean inside)
{
  guint64 others = ~(G_GUINT64_CONSTANT (1) << (unit & 63));
  guint64 bit = (guint64) inside << (unit & 63);

  /* A pointer to the word would keep a local set out of registers. */
  if (unit < 64)
    set->low = (set->low & others) | bit;
  else
    set->high = (set->high & others) | bit;
}

static inline gboolean
unit_set_has (UnitSet set, UnitId unit)
{
  return ((unit < 64 ? set.low : set.high) >> (unit & 63) & 1) != 0;
}

static inline UnitSet
unit_set_both (UnitSet a, UnitSet b)
{
  return (UnitSet){ a.low & b.low, a.high & b.high };
}

static inline UnitSet
unit_set_either (UnitSet a, UnitSet b)
{
  return (UnitSet){ a.low | b.low, a.high | b.high };
}

static inline UnitSet
unit_set_without (UnitSet a, UnitSet b)
{
  return (UnitSet){ a.low & ~b.low, a.high & ~b.high };
}

static inline gboolean
unit_set_is_empty (UnitSet set)
{
  return (set.low | set.high) == 0;
}

/* Removes and returns the lowest unit of a set that is not empty. */
static inline UnitId
unit_set_take (UnitSet *set)
{
  gboolean low = set->low != 0;
  UnitId unit = low ? __builtin_ctzll (set->low) : 64 + __builtin_ctzll (set->high);

  if (low)
    set->low &= set->low - 1;
  else
    set->high &= set->high - 1;
  return unit;
}
