#include "systems/cards/ai/net.h"

#include <string.h>

/* Eight lanes, which the compiler splits up for a processor with fewer. The sanitizers check
 * each lane by itself, and do that much faster when there is only one. They check a row's place
 * once, as its last member is read, and so only look for overflow in the lanes before that. */
#ifdef __SANITIZE_ADDRESS__
typedef int Lanes;
#define LANE_LOOP                                                                                  \
  __attribute__ ((no_sanitize ("address", "alignment", "null", "object-size", "pointer-overflow")))
#else
typedef int Lanes __attribute__ ((vector_size (32), aligned (4), may_alias));
#define LANE_LOOP inline __attribute__ ((always_inline))
#endif
#define N_LANES ((int) (sizeof (Lanes) / sizeof (int)))
#define N_VECTORS (NET_HIDDEN / N_LANES)

const NetRow net_nothing;

static LANE_LOOP void
add_row (const NetRow *row, int amount, Lanes *hidden)
{
#pragma GCC unroll 48
  for (int j = 0; j < N_VECTORS; j++)
    hidden[j] += ((const Lanes *) row->hidden)[j] * amount;
}

/* Returns the direct part. */
static inline __attribute__ ((always_inline)) int
add_up (const Net *net, const NetRow *start, const NetInput *inputs, int n, Lanes *hidden)
{
  int direct = start->direct;

#pragma GCC unroll 48
  for (int j = 0; j < N_VECTORS; j++)
    hidden[j] = ((const Lanes *) start->hidden)[j];
  for (int i = 0; i < n; i++)
    {
      const NetRow *row = &net->rows[inputs[i].index];
      int amount = inputs[i].amount;

      direct += row->direct * amount;
      add_row (row, amount, hidden);
    }
  return direct;
}

WIDE_VECTORS void
net_add (const Net *net, const NetRow *start, const NetInput *inputs, int n, NetRow *sum)
{
  Lanes hidden[N_VECTORS];

  sum->direct = add_up (net, start, inputs, n, hidden);
  memcpy (sum->hidden, hidden, sizeof hidden);
}

WIDE_VECTORS int
net_run (const Net *net, const NetRow *start, const NetInputs *inputs)
{
  Lanes hidden[N_VECTORS];
  int direct = add_up (net, start, inputs->of, inputs->n, hidden);
  int sums[NET_HIDDEN];
  int total = 0;

  memcpy (sums, hidden, sizeof sums);
  for (int j = 0; j < NET_HIDDEN; j++)
    {
      int active = MIN (MAX (sums[j], 0), NET_MOST_ACTIVE * NET_FINE);

      total += active / (NET_FINE / NET_ONE) * net->output[j];
    }
  return direct / (NET_FINE / NET_ONE) + total / NET_ONE;
}

/* The logistic curve, from its values at every half. */
int
net_chance (int result)
{
  static const int curve[] = { 512,  637,  749,  837,  902,  946,  975, 994,
                               1006, 1013, 1017, 1020, 1021, 1022, 1023 };
  const int step = NET_ONE / 2;
  int size = MIN (ABS (result), ((int) G_N_ELEMENTS (curve) - 1) * step - 1);
  int chance =
      curve[size / step] + (curve[size / step + 1] - curve[size / step]) * (size % step) / step;

  return result < 0 ? NET_ONE - chance : chance;
}
