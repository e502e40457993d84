/* Tuning by self-play. This is a tool for developers, and the only part of the computer players
 * that uses floating point; what it writes is integers. */
#pragma once

#include "systems/cards/ai/forecast.h"
#include "systems/cards/ai/veteran.h"

/* Gradient ascent with momentum, each weight moving at its own pace (Adam). */
typedef struct
{
  float value;
  float gradient; /* summed since the last step */
  float momentum;
  float energy;
} Weight;

/* Moves @weight by at most about @rate, and returns it rounded. */
int weight_step (Weight *weight, float rate);

/* Teaches a network by back-propagation. Its weights are in NET_ONE, like the network's. */
typedef struct
{
  Weight hidden[NET_HIDDEN][NET_INPUTS];
  Weight output[NET_HIDDEN];
} Pupil;

void pupil_init (Pupil *pupil, const Net *net);
/* @chance, from 0 to 1, is what it should have said for @inputs. */
void pupil_show (Pupil *pupil, const int *inputs, float chance);
void pupil_step (Pupil *pupil, Net *net, float rate);

typedef struct
{
  gboolean extended; /* it tunes the numbers for format 2 */
  Weights weights;
  Forecaster forecaster;
  Weight learnt[N_ROLES][N_WEIGHTS];
  float sizes[N_WEIGHTS]; /* the mean size of each weight's amount, where it counts at all */
  Pupil pupils[N_NETS];
  float temperature; /* in points of priority: how freely the learner strays from its best action */
  Rng rng;
} Tuner;

/* A scenario to play on, with the working space for it. */
typedef struct Arena Arena;

Arena *arena_new (const Scenario *scenario, Tuner *tuner);
void arena_free (Arena *arena);
/* Plays a game and adds what it teaches to the gradients. Returns whether the attacker won. */
gboolean arena_play (Arena *arena, int *decisions);
