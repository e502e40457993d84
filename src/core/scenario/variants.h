/* The optional rules, which a scenario sets and a player may change for one game. */
#pragma once

#include <glib.h>

typedef enum
{
  VARIANT_LOS,          /* a SightMode */
  VARIANT_ROAD_LIMIT,   /* 1 to 9 */
  VARIANT_STACK_ENTRY,  /* a StackEntry */
  VARIANT_VACANT_COVER, /* a gboolean */
  VARIANT_FOG,          /* a gboolean */
  N_VARIANTS,
} Variant;

typedef enum
{
  STACK_ENTRY_OFF,
  STACK_ENTRY_FREE_UNIT,
  STACK_ENTRY_ALL,
} StackEntry;

typedef struct
{
  const char *key;
  int first;                /* the value of words[0], which is the default */
  const char *const *words; /* as written in files, ended by NULL */
  const char *const *names; /* the same for people; NULL where the words are numbers or off/on */
  const char *title;        /* names, title and summary are msgids */
  const char *summary;
} VariantInfo;

const VariantInfo *variant_info (Variant variant);

/* Applies "KEY=VALUE" to @values, which has N_VARIANTS entries. */
gboolean variants_assign (int *values, const char *assignment, GError **error);
