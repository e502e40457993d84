/* The optional rules, which a scenario sets and a player may change for one game. */
#pragma once

#include <glib.h>

/* A place among a scenario's variants. Each system numbers its own from FIRST_OWN_VARIANT. */
typedef int Variant;
enum
{
  VARIANT_FOG, /* a gboolean */
  FIRST_OWN_VARIANT,
  MAX_VARIANTS = 8,
};

typedef struct
{
  Variant variant;
  const char *key;
  int first;                /* the value of words[0], which is the default */
  const char *const *words; /* as written in files, ended by NULL */
  const char *const *names; /* the same for people; NULL where the words are numbers or off/on */
  const char *title;        /* names, title and summary are msgids */
  const char *summary;
  int format; /* the first that has it, or 0 if all have */
} VariantInfo;

extern const VariantInfo fog_variant;
/* The words of a variant that is a gboolean. */
extern const char *const off_on_words[];

/* The word for its value among @values, which are a scenario's. */
static inline const char *
variant_word (const VariantInfo *info, const int *values)
{
  return info->words[values[info->variant] - info->first];
}
