#include "systems/cards/tune/pupil.h"

#include <math.h>

#define DIRECT NET_HIDDEN
/* For an input of the usual size. With the bounds of the inputs, it keeps every sum in range. */
#define MOST_WEIGHT 6.0F
/* The share of a weight that a step at a rate of 1 takes away. */
#define DECAY 0.02F
/* A direct weight has no others to move along with it. */
#define DIRECT_HASTE 4

void
pupil_init (Pupil *pupil, Net *net, int n_inputs)
{
  pupil->net = net;
  pupil->n_inputs = n_inputs;
  for (int i = 0; i < n_inputs; i++)
    {
      pupil->rows[i].values[DIRECT] = (float) net->rows[i].direct / NET_FINE;
      for (int j = 0; j < NET_HIDDEN; j++)
        pupil->rows[i].values[j] = (float) net->rows[i].hidden[j] / NET_FINE;
    }
  for (int j = 0; j < NET_HIDDEN; j++)
    pupil->output.values[j] = (float) net->output[j] / NET_ONE;
}

void
pupil_measure (Pupil *pupil, const NetInput *inputs, int n)
{
  for (int i = 0; i < n; i++)
    {
      pupil->amounts[inputs[i].index] += (float) ABS (inputs[i].amount);
      pupil->counts[inputs[i].index]++;
    }
}

static float
usual_size (const Pupil *pupil, int input)
{
  return pupil->counts[input] > 0 ? pupil->amounts[input] / pupil->counts[input] : 0;
}

static void
scatter_row (PupilRow *row, float size, Rng *rng)
{
  const int resolution = 1000;

  for (int j = 0; j < NET_HIDDEN; j++)
    if (row->values[j] != 0)
      return;
  for (int j = 0; j < NET_HIDDEN; j++)
    row->values[j] =
        size * (float) (rng_below (rng, 2 * resolution + 1) - resolution) / (float) resolution;
}

void
pupil_scatter (Pupil *pupil, Rng *rng)
{
  for (int i = 0; i < pupil->n_inputs; i++)
    if (usual_size (pupil, i) > 0)
      scatter_row (&pupil->rows[i], 0.2F / usual_size (pupil, i), rng);
  scatter_row (&pupil->output, 0.05F, rng);
  pupil_step (pupil, 0);
}

static float
activity (int sum)
{
  return (float) MIN (MAX (sum, 0), NET_MOST_ACTIVE * NET_FINE) / NET_FINE;
}

WIDE_VECTORS float
pupil_result (const Pupil *pupil, const NetRow *sum)
{
  float parts[8] = { (float) sum->direct / NET_FINE };

  for (int j = 0; j < NET_HIDDEN; j += 8)
    for (int k = 0; k < 8; k++)
      parts[k] += activity (sum->hidden[j + k]) * pupil->output.values[j + k];
  return parts[0] + parts[1] + parts[2] + parts[3] + parts[4] + parts[5] + parts[6] + parts[7];
}

WIDE_VECTORS void
pupil_wish (Pupil *restrict pupil,
            const NetInput *inputs,
            int n,
            const NetRow *restrict sum,
            float wish)
{
  float blames[ROW_WIDTH] = { [DIRECT] = wish };

  for (int j = 0; j < NET_HIDDEN; j++)
    {
      blames[j] = (float) (sum->hidden[j] > 0) * wish * pupil->output.values[j];
      pupil->output.gradients[j] += wish * activity (sum->hidden[j]);
    }
  for (int i = 0; i < n; i++)
    {
      float *gradients = pupil->rows[inputs[i].index].gradients;
      float amount = inputs[i].amount;

      for (int j = 0; j < ROW_WIDTH; j++)
        gradients[j] += blames[j] * amount;
    }
}

/* @warmth makes up for the energies having started from 0. */
WIDE_VECTORS static void
step_row (PupilRow *row, float rate, float size, float most, float warmth)
{
  for (int j = 0; j < ROW_WIDTH; j++)
    {
      float gradient = row->gradients[j];

      row->momenta[j] += 0.1F * (gradient - row->momenta[j]);
      row->energies[j] += 0.002F * (gradient * gradient - row->energies[j]);
      row->gradients[j] = 0;

      float stride = row->momenta[j] / (sqrtf (row->energies[j] / warmth) + 1e-12F);
      float value = row->values[j] * (j < DIRECT ? 1 - rate * DECAY : 1) +
                    (j < DIRECT ? rate : rate * DIRECT_HASTE) * CLAMP (stride, -1, 1) / size;

      row->values[j] = CLAMP (value, -most / size, most / size);
    }
}

void
pupil_step (Pupil *pupil, float rate)
{
  float warmth = 1 - powf (0.998F, (float) ++pupil->steps);

  for (int i = 0; i < pupil->n_inputs; i++)
    {
      PupilRow *row = &pupil->rows[i];

      if (usual_size (pupil, i) == 0)
        continue;
      step_row (row, rate, usual_size (pupil, i), MOST_WEIGHT, warmth);
      pupil->net->rows[i].direct = (int) (row->values[DIRECT] * NET_FINE);
      for (int j = 0; j < NET_HIDDEN; j++)
        pupil->net->rows[i].hidden[j] = (int) (row->values[j] * NET_FINE);
    }
  step_row (&pupil->output, rate, 1, NET_MOST_OUTPUT, warmth);
  for (int j = 0; j < NET_HIDDEN; j++)
    pupil->net->output[j] = (int) lroundf (pupil->output.values[j] * NET_ONE);
}
