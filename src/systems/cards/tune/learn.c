#include <math.h>

#include "systems/cards/tune/tuner.h"

int
weight_step (Weight *weight, float rate)
{
  float squared = weight->gradient * weight->gradient;

  weight->momentum += 0.1F * (weight->gradient - weight->momentum);
  weight->energy =
      weight->energy == 0 ? squared : weight->energy + 0.005F * (squared - weight->energy);
  weight->gradient = 0;
  if (weight->energy > 0)
    weight->value += rate * CLAMP (weight->momentum / sqrtf (weight->energy), -1, 1);
  return (int) lroundf (weight->value);
}

void
pupil_init (Pupil *pupil, const Net *net)
{
  for (int i = 0; i < NET_HIDDEN; i++)
    {
      pupil->output[i] = (Weight){ .value = (float) net->output[i] };
      for (int j = 0; j < NET_INPUTS; j++)
        pupil->hidden[i][j] = (Weight){ .value = (float) net->hidden[i][j] };
    }
}

void
pupil_show (Pupil *pupil, const int *inputs, float chance)
{
  float active[NET_HIDDEN];
  float total = 0;

  for (int i = 0; i < NET_HIDDEN; i++)
    {
      float sum = 0;

      for (int j = 0; j < NET_INPUTS; j++)
        sum += pupil->hidden[i][j].value * (float) inputs[j];
      active[i] = MAX (0, sum) / NET_ONE / NET_ONE;
      total += active[i] * pupil->output[i].value / NET_ONE;
    }

  float error = chance - 1 / (1 + expf (-total));
  for (int i = 0; i < NET_HIDDEN; i++)
    {
      float blame = error * pupil->output[i].value / NET_ONE / NET_ONE;

      pupil->output[i].gradient += error * active[i];
      for (int j = 0; active[i] > 0 && j < NET_INPUTS; j++)
        pupil->hidden[i][j].gradient += blame * (float) inputs[j];
    }
}

/* Bounded, so that no sum in net_run() can overflow. */
static int
step_within_bounds (Weight *weight, float rate)
{
  const float most = 16 * NET_ONE;

  weight->value = CLAMP (weight->value, -most, most);
  return weight_step (weight, rate);
}

void
pupil_step (Pupil *pupil, Net *net, float rate)
{
  for (int i = 0; i < NET_HIDDEN; i++)
    {
      net->output[i] = step_within_bounds (&pupil->output[i], rate);
      for (int j = 0; j < NET_INPUTS; j++)
        net->hidden[i][j] = step_within_bounds (&pupil->hidden[i][j], rate);
    }
}
