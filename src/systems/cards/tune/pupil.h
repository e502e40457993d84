/* Teaches one network by back-propagation, each weight moving at its own pace (Adam). Training is
 * the only part of the computer players that uses floating point; what it makes is integers. */
#pragma once

#include "base/rng.h"
#include "systems/cards/ai/net.h"

/* A row's hidden weights, its direct one, and room to fill a vector. */
#define ROW_WIDTH (NET_HIDDEN + 8)

typedef struct
{
  float values[ROW_WIDTH];
  float gradients[ROW_WIDTH]; /* summed since the last step */
  float momenta[ROW_WIDTH];
  float energies[ROW_WIDTH];
} PupilRow;

typedef struct
{
  Net *net;
  int n_inputs;
  int steps;
  PupilRow rows[NET_MAX_INPUTS];
  PupilRow output;
  float amounts[NET_MAX_INPUTS]; /* the sum of each input's size, where it was not 0, */
  float counts[NET_MAX_INPUTS];  /* and how often that was */
} Pupil;

/* It starts from the weights of @net, and keeps them up to date. */
void pupil_init (Pupil *pupil, Net *net, int n_inputs);
/* Notes how large inputs are, which sets the size of their steps. */
void pupil_measure (Pupil *pupil, const NetInput *inputs, int n);
/* Gives small random weights to each input that has none. */
void pupil_scatter (Pupil *pupil, Rng *rng);

/* The network's result, in its own units, for inputs that have this @sum. */
float pupil_result (const Pupil *pupil, const NetRow *sum);
/* Asks for that result to be higher by @wish. */
void pupil_wish (Pupil *pupil, const NetInput *inputs, int n, const NetRow *sum, float wish);
/* Moves each weight by at most about @rate, for an input of the usual size. */
void pupil_step (Pupil *pupil, float rate);
