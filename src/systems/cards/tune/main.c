/* hexfront-tune FOLDER STEPS RATE SCENARIO...
 *
 * Goes on from the networks that were compiled in, and writes their files. */
#include <stdlib.h>

#include "systems/cards/tune/arena.h"
#include "systems/cards/tune/battles.h"

#define COMPARISONS_A_STEP 250
/* At first only the forecasts learn, since all else is judged by them. */
#define FIRST_STEPS 100
#define REPORT_EVERY 1000
/* Apart from every seed that strength is measured with. */
#define TUNING_SEED G_GUINT64_CONSTANT (0x74756e696e67)

/* At a RATE of 100. */
static const float rates[N_NETS] = { [NET_ORDER] = 0.001F,
                                     [NET_PURPOSE] = 0.0005F,
                                     [NET_HIDING] = 0.003F,
                                     [NET_OBJECTIVE] = 0.0015F,
                                     [NET_GAME] = 0.0015F };

static gboolean
write_networks (const School *school, const char *folder, GError **error)
{
  for (NetKind kind = 0; kind < N_NETS; kind++)
    {
      g_autofree char *name = networks_file_name (kind);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *text = networks_format (&school->networks, kind);

      if (!g_file_set_contents (path, text, -1, error))
        return FALSE;
    }
  return TRUE;
}

static void
play_games (School *school, const GPtrArray *arenas, int games, int comparisons, Tally *tally)
{
  for (int i = 0; i < games || tally->comparisons < comparisons; i++)
    arena_play (arenas->pdata[rng_below (&school->rng, (int) arenas->len)], tally);
}

static gboolean
train (School *school,
       const GPtrArray *arenas,
       int steps,
       float rate,
       const char *folder,
       GError **error)
{
  Tally tally = { 0 };

  play_games (school, arenas, (int) arenas->len, 0, &tally);
  school_open (school);
  tally = (Tally){ 0 };
  for (int step = 1; step <= steps; step++)
    {
      play_games (school, arenas, 0, ((step - 1) % REPORT_EVERY + 1) * COMPARISONS_A_STEP, &tally);
      for (NetKind kind = step > FIRST_STEPS ? 0 : NET_HIDING; kind < N_NETS; kind++)
        school_teach (school, kind,
                      rate * rates[kind] * (float) (steps - step + 1) / (float) steps);
      if (step % REPORT_EVERY != 0 && step < steps)
        continue;
      g_printerr ("Step %d: %d more games; the learner won %.1f%% of those against scripts\n", step,
                  tally.games, 100.0 * tally.wins / MAX (1, tally.scripted));
      tally = (Tally){ 0 };
      if (!write_networks (school, folder, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
run (int argc, char **argv, GError **error)
{
  g_autoptr (School) school = school_new (TUNING_SEED);
  g_autoptr (GPtrArray) arenas = g_ptr_array_new_with_free_func ((GDestroyNotify) arena_free);
  guint64 steps = 0;
  guint64 rate = 0;

  if (!g_ascii_string_to_unsigned (argv[2], 10, 1, 1000000, &steps, error) ||
      !g_ascii_string_to_unsigned (argv[3], 10, 1, 1000, &rate, error))
    return FALSE;
  for (int i = 4; i < argc; i++)
    {
      g_autoptr (Scenario) scenario = battle_load (argv[i], error);

      if (scenario == NULL)
        return FALSE;
      g_ptr_array_add (arenas, arena_new (scenario, school));
    }
  return train (school, arenas, (int) steps, (float) rate / 100, argv[1], error);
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
