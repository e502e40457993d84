/* The optional rules of a battle, besides fog. */
#pragma once

#include "core/scenario/variants.h"

enum
{
  VARIANT_LOS = FIRST_OWN_VARIANT, /* a SightMode */
  VARIANT_ROAD_LIMIT,              /* 1 to 9 */
  VARIANT_STACK_ENTRY,             /* a StackEntry */
  VARIANT_VACANT_COVER,            /* a gboolean */
  VARIANT_ZONES,                   /* a gboolean */
};

typedef enum
{
  STACK_ENTRY_OFF,
  STACK_ENTRY_FREE_UNIT,
  STACK_ENTRY_ALL,
} StackEntry;

extern const VariantInfo los_variant;
extern const VariantInfo stack_entry_variant;
/* All of them, with fog, as from rules_variants(). */
extern const VariantInfo *const card_variants[];
