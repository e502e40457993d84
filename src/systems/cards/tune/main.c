/* hexfront-tune FOLDER STEPS RATE SCENARIO...
 *
 * Goes on from the numbers that were compiled in, and writes veteran.ini and general.ini, or for
 * scenarios of format 2 veteran-2.ini and general-2.ini. */
#include <stdlib.h>

#include "core/scenario/library.h"
#include "systems/cards/tune/tuner.h"

/* A step learns from this many decisions in each scenario. */
#define DECISIONS_A_STEP 1500
/* At a RATE of 100, how far a step may move a priority and a weight of a network. */
#define PRIORITY_RATE (0.25F * POINT)
#define NET_RATE (0.01F * NET_ONE)
/* Terms that do not earn their keep fade, which leaves the tables in charge. */
#define DECAY 0.0012F
/* Apart from every seed that strength is measured with. */
#define TUNING_SEED G_GUINT64_CONSTANT (0x74756e696e67)

/* Self-play on a few scenarios must not unlearn what a strange one needs: to come on, to advance,
 * to scout, to use its range, its formations and the heights, and to rank the classes of threat. */
static void
keep_sane (Weight *weights)
{
  static const struct
  {
    Term term;
    float least;
  } floors[] = {
    { TERM_MARCH_TO_TAKE, 4 * POINT },
    { TERM_MARCH_FAR, 0 },
    { TERM_MARCH_HURRY, 0 },
    { TERM_ENTER_HURRY, 0 },
    { TERM_SCOUT, 0.5F * POINT },
    { TERM_CHANCE, 0.5F * POINT },
    { TERM_WAIVED, -2 * POINT },
    { TERM_STRIDE, 1.5F * POINT },
    { TERM_STRIDE_HURRY, 0 },
    { TERM_ENTER_STRIDE, POINT },
    { TERM_FACE_FORMATION, 3 * POINT },
    { TERM_CHANCE_PRIZE, 0.3F * POINT },
    { TERM_HEIGHT_GAINED, POINT },
    { TERM_COMMAND_GAINED, 0.5F * POINT },
    { TERM_MARCH_TO_HUNT, -4 * POINT },
    { TERM_CHARGE, -4 * POINT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (floors); i++)
    weights[floors[i].term].value = MAX (weights[floors[i].term].value, floors[i].least);
  weights[TERM_DANGER_PRIZE].value = MIN (weights[TERM_DANGER_PRIZE].value, -0.3F * POINT);
  weights[TERM_TOO_CLOSE].value = MIN (weights[TERM_TOO_CLOSE].value, -12.0F * POINT);
  for (int i = N_TERMS; i < N_WEIGHTS; i++)
    if (weights[i].value != 0)
      weights[i].value = CLAMP (weights[i].value, 2, 100);
}

static void
take_step (Tuner *tuner, float rate)
{
  for (int role = 0; role < N_ROLES; role++)
    {
      for (int i = 0; i < N_TERMS; i++)
        tuner->learnt[role][i].value *= 1 - rate * DECAY;
      keep_sane (tuner->learnt[role]);
      for (int i = 0; i < N_WEIGHTS; i++)
        tuner->weights.of[role][i] =
            weight_step (&tuner->learnt[role][i], rate * PRIORITY_RATE / MAX (1, tuner->sizes[i]));
    }
  for (int kind = 0; kind < N_NETS; kind++)
    pupil_step (&tuner->pupils[kind], &tuner->forecaster.nets[kind], rate * NET_RATE);
}

static void
tuner_init (Tuner *tuner, gboolean extended)
{
  tuner->extended = extended;
  tuner->weights = *weights_get (extended);
  tuner->forecaster = *forecaster_get (extended);
  tuner->temperature = 4;
  tuner->rng = (Rng){ TUNING_SEED };
  for (int role = 0; role < N_ROLES; role++)
    for (int i = 0; i < N_WEIGHTS; i++)
      tuner->learnt[role][i].value = (float) tuner->weights.of[role][i];
  for (int kind = 0; kind < N_NETS; kind++)
    pupil_init (&tuner->pupils[kind], &tuner->forecaster.nets[kind]);
}

static gboolean
add_arena (GPtrArray *arenas, Tuner *tuner, const char *argument, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (argument, ",", -1);
  g_autoptr (GFile) file = library_resolve (parts[0] != NULL ? parts[0] : argument);
  g_autoptr (Scenario) scenario = library_load (file, error);
  g_autoptr (Problems) problems = problems_new (argument);

  if (scenario == NULL)
    return FALSE;
  for (int i = 1; parts[i] != NULL; i++)
    if (!scenario_set_variant (scenario, parts[i], error))
      return FALSE;
  rules_validate (scenario, problems);
  if (!problems_check (problems, error))
    return FALSE;

  gboolean extended = card_scenario_needs_format (scenario) > 1;

  if (arenas->len == 0)
    tuner_init (tuner, extended);
  if (extended != tuner->extended)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   "%s has another format than the first scenario, and each has its own numbers",
                   argument);
      return FALSE;
    }
  g_ptr_array_add (arenas, arena_new (scenario, tuner));
  return TRUE;
}

static void
train (Tuner *tuner, const GPtrArray *arenas, int steps, float rate)
{
  int games = 0;
  int wins = 0;

  for (int step = 1; step <= steps; step++)
    {
      for (guint i = 0; i < arenas->len; i++)
        for (int decisions = 0; decisions < DECISIONS_A_STEP; games++)
          wins += arena_play (arenas->pdata[i], &decisions);
      take_step (tuner, rate * (float) (steps - step + 1) / (float) steps);
      if (step % 500 == 0 || step == steps)
        g_printerr ("Step %d: the attacker has won %d of %d games\n", step, wins, games);
    }
}

/* Frees @text. */
static gboolean
write_file (const char *folder, const char *name, char *text, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *owned = text;

  return g_file_set_contents (path, owned, -1, error);
}

static gboolean
run (int argc, char **argv, GError **error)
{
  g_autofree Tuner *tuner = g_new0 (Tuner, 1);
  g_autoptr (GPtrArray) arenas = g_ptr_array_new_with_free_func ((GDestroyNotify) arena_free);
  guint64 steps = 0;
  guint64 rate = 0;

  if (!g_ascii_string_to_unsigned (argv[2], 10, 1, 1000000, &steps, error) ||
      !g_ascii_string_to_unsigned (argv[3], 10, 1, 1000, &rate, error))
    return FALSE;
  for (int i = 4; i < argc; i++)
    if (!add_arena (arenas, tuner, argv[i], error))
      return FALSE;

  train (tuner, arenas, (int) steps, (float) rate / 100);
  return write_file (argv[1], weights_file_name (tuner->extended),
                     weights_format (&tuner->weights, tuner->extended), error) &&
         write_file (argv[1], forecaster_file_name (tuner->extended),
                     forecaster_format (&tuner->forecaster), error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc < 5)
    {
      g_printerr ("Usage: hexfront-tune FOLDER STEPS RATE SCENARIO[,KEY=VALUE]...\n");
      return 2;
    }
  if (run (argc, argv, &error))
    return EXIT_SUCCESS;
  g_printerr ("hexfront-tune: %s\n", error->message);
  return EXIT_FAILURE;
}
