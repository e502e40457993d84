#include "systems/cards/ai/data-file.h"
#include "systems/cards/ai/forecast.h"

static const char *const groups[N_NETS] = { "objective", "game" };

const char *
forecaster_file_name (gboolean extended)
{
  return extended ? "general-2.ini" : "general.ini";
}

static void
load_file (Forecaster *forecaster, gboolean extended)
{
  g_autoptr (GKeyFile) file = data_file_load (forecaster_file_name (extended));

  for (int kind = 0; kind < N_NETS; kind++)
    {
      for (int i = 0; i < NET_HIDDEN; i++)
        {
          g_autofree char *key = g_strdup_printf ("hidden-%d", i + 1);
          data_file_get (file, groups[kind], key, forecaster->nets[kind].hidden[i], NET_INPUTS);
        }
      data_file_get (file, groups[kind], "output", forecaster->nets[kind].output, NET_HIDDEN);
    }
}

static gpointer
load (gpointer data)
{
  Forecaster *both = data;

  load_file (&both[FALSE], FALSE);
  load_file (&both[TRUE], TRUE);
  return both;
}

const Forecaster *
forecaster_get (gboolean extended)
{
  static GOnce once = G_ONCE_INIT;
  static Forecaster forecasters[2];
  const Forecaster *both = g_once (&once, load, forecasters);

  return &both[extended != FALSE];
}

char *
forecaster_format (const Forecaster *forecaster)
{
  GString *text =
      g_string_new ("# The networks with which the computer player `general` judges a position,\n"
                    "# written by hexfront-tune: see src/systems/cards/ai/forecast.h.\n");

  for (int kind = 0; kind < N_NETS; kind++)
    {
      g_string_append_printf (text, "\n[%s]\n", groups[kind]);
      for (int i = 0; i < NET_HIDDEN; i++)
        {
          g_autofree char *key = g_strdup_printf ("hidden-%d", i + 1);
          data_file_put (text, key, forecaster->nets[kind].hidden[i], NET_INPUTS);
        }
      data_file_put (text, "output", forecaster->nets[kind].output, NET_HIDDEN);
    }
  return g_string_free (text, FALSE);
}

/* The logistic curve, from its values at every half. */
static int
squash (int sum)
{
  static const int curve[] = { 512,  637,  749,  837,  902,  946,  975, 994,
                               1006, 1013, 1017, 1020, 1021, 1022, 1023 };
  const int step = NET_ONE / 2;
  int size = MIN (ABS (sum), ((int) G_N_ELEMENTS (curve) - 1) * step - 1);
  int chance =
      curve[size / step] + (curve[size / step + 1] - curve[size / step]) * (size % step) / step;

  return sum < 0 ? NET_ONE - chance : chance;
}

int
net_run (const Net *net, const int *inputs)
{
  gint64 total = 0;

  for (int i = 0; i < NET_HIDDEN; i++)
    {
      int sum = 0;

      for (int j = 0; j < NET_INPUTS; j++)
        sum += net->hidden[i][j] * inputs[j];
      total += (gint64) MAX (0, sum) / NET_ONE * net->output[i];
    }
  return squash ((int) (total / NET_ONE));
}
