/* SplitMix64. It is ours rather than GRand so that its whole state is one number, which can be
 * copied and saved, and gives the same games on every machine. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} Rng;

static inline guint64
rng_next (Rng *rng)
{
  guint64 bits = rng->state += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

/* From 0 to @limit - 1. The bias is below @limit in 2^32. */
static inline int
rng_below (Rng *rng, int limit)
{
  return (int) (((rng_next (rng) >> 32) * (guint64) limit) >> 32);
}

/* The seed of an independent stream, numbered @stream, under @seed. */
static inline guint64
rng_derive (guint64 seed, guint64 stream)
{
  Rng outer = { seed };
  Rng inner = { rng_next (&outer) + stream };

  return rng_next (&inner);
}
