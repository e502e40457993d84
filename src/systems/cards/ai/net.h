/* A neural network with one hidden layer, in integers. Most of its inputs are 0 at any time, and
 * many are shared between actions, so they are listed and can be added in parts. */
#pragma once

#include <glib.h>

#define NET_HIDDEN 48
#define NET_MAX_INPUTS 192
/* Results, chances and the weights of the output are fractions of this, */
#define NET_ONE 1024
/* and the other weights of this. */
#define NET_FINE (256 * NET_ONE)
/* No hidden unit gives more, and no weight of the output is larger, so that no sum overflows. */
#define NET_MOST_ACTIVE 16
#define NET_MOST_OUTPUT 2

/* The weights of one input, or the sum of several. */
typedef struct
{
  int hidden[NET_HIDDEN];
  int direct; /* to the result */
} NetRow;

typedef struct
{
  NetRow rows[NET_MAX_INPUTS];
  int output[NET_HIDDEN];
} Net;

typedef struct
{
  gint16 index;
  gint16 amount;
} NetInput;

typedef struct
{
  int n;
  NetInput of[NET_MAX_INPUTS];
} NetInputs;

/* Each index is given at most once, and each amount must have a bound. */
static inline void
net_give (NetInputs *inputs, int index, int amount)
{
  int n = inputs->n;

  inputs->of[n].index = (gint16) index;
  inputs->of[n].amount = (gint16) amount;
  inputs->n = n + (amount != 0);
}

extern const NetRow net_nothing;

/* Sets @sum to @start with @n more inputs. */
void net_add (const Net *net, const NetRow *start, const NetInput *inputs, int n, NetRow *sum);
/* The result for @start with @inputs. */
int net_run (const Net *net, const NetRow *start, const NetInputs *inputs);
/* From 0 to NET_ONE, for a result that is the logarithm of the odds. */
int net_chance (int result);

/* On x86-64, builds a function twice, and lets the processor choose. Both give the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define WIDE_VECTORS __attribute__ ((target_clones ("avx2", "default")))
#else
#define WIDE_VECTORS
#endif
