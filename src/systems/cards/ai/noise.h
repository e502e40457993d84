/* Noise that makes a choice by highest value into one by chance, with odds of e to 1 for each
 * NET_ONE of difference. Training explores with it, and `general` drafts its rounds. */
#pragma once

#include "base/rng.h"
#include "systems/cards/ai/net.h"

/* The same for the same @seed and @key: a draw from Gumbel's distribution. */
static inline int
noise_at (guint64 seed, guint64 key)
{
  static const gint16 quantiles[] = {
    -1617, -1354, -1205, -1092, -1000, -919, -847, -781, -719, -661, -606, -553, -502,
    -453,  -405,  -358,  -311,  -266,  -221, -177, -133, -89,  -45,  -2,   42,   85,
    129,   173,   217,   262,   307,   352,  398,  445,  493,  541,  591,  641,  693,
    746,   801,   857,   915,   974,   1037, 1101, 1169, 1239, 1313, 1392, 1475, 1563,
    1658,  1761,  1872,  1995,  2132,  2288, 2467, 2681, 2947, 3300, 3831, 4964
  };

  return quantiles[rng_derive (seed, key) % G_N_ELEMENTS (quantiles)];
}
