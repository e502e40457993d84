/* How fast the card rules and their players run. Rates are for CPU time, so that they mean the same
 * on a busy machine; with two threads, the wall clock is shown too. */
#include <stdio.h>
#include <time.h>

#include "rules/samples.h"
#include "systems/cards/ai/veteran.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/choices.h"
#include "systems/cards/rules/play.h"

#define RANDOM_TARGET 3e6 /* actions a second on Mortain */
#define SECONDS 1.0       /* for each measurement */
#define MAX_THREADS 2

typedef struct
{
  const Routes *routes;
  gboolean at_random;
  Rng rng;
  gint64 decisions; /* leaving out passes that were the only choice */
  double seconds;
} Runner;

static double
cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static int
play_at_random (CardState *state, CardAction *actions, Rng *rng)
{
  int decisions = 0;

  while (state->phase != PHASE_OVER)
    {
      int n = choices_list (state, actions);

      decisions += n > 1;
      play_action (state, state->side, actions[rng_below (rng, n)], NULL);
    }
  return decisions;
}

static int
play_veterans (CardState *state, Veteran *veteran, Rng *rng)
{
  int decisions = 0;

  while (state->phase != PHASE_OVER)
    {
      CardAction action = veteran_choose (veteran, state, rng).action;

      decisions += veteran->actions[0].kind != ACTION_PASS;
      play_action (state, state->side, action, NULL);
    }
  return decisions;
}

static gpointer
run (gpointer data)
{
  Runner runner = *(Runner *) data; /* a copy, so that threads share no cache line */
  g_autoptr (Veteran) veteran = veteran_new (runner.routes, networks_get ());
  double start = cpu_seconds ();
  g_autofree CardState *state = state_new (runner.routes->board);

  while (cpu_seconds () - start < SECONDS)
    for (int game = 0; game < 20; game++)
      {
        state_init (state, runner.routes->board, rng_next (&runner.rng));
        play_on (state, NULL);
        runner.decisions += runner.at_random ? play_at_random (state, veteran->actions, &runner.rng)
                                             : play_veterans (state, veteran, &runner.rng);
      }
  runner.seconds = cpu_seconds () - start;
  *(Runner *) data = runner;
  return NULL;
}

/* Returns the decisions in a second of one core. */
static double
measure (const char *id, const Routes *routes, gboolean at_random, int n_threads)
{
  Runner runners[MAX_THREADS];
  GThread *threads[MAX_THREADS];
  g_autoptr (GTimer) timer = g_timer_new ();
  double decisions = 0;
  double seconds = 0;

  for (int i = 0; i < n_threads; i++)
    {
      runners[i] = (Runner){ .routes = routes, .at_random = at_random, .rng = { i } };
      threads[i] = g_thread_new ("benchmark", run, &runners[i]);
    }
  for (int i = 0; i < n_threads; i++)
    {
      g_thread_join (threads[i]);
      decisions += (double) runners[i].decisions;
      seconds += runners[i].seconds;
    }
  printf ("%-17s %-8s %d thread%s %9.0f actions a CPU second, %9.0f a second in all\n", id,
          at_random ? "random" : "veteran", n_threads,
          n_threads == 1 ? ": " : "s:", decisions / seconds,
          decisions / g_timer_elapsed (timer, NULL));
  return decisions / seconds;
}

static void
measure_general (const char *id, const Scenario *scenario)
{
  g_autoptr (Player) general = player_new ("general", scenario, PACE_BATCH, NULL);
  g_autoptr (Game) game = game_start (scenario, 1, NULL);
  double start = cpu_seconds ();
  int decisions = 0;

  for (guint64 seed = 0; decisions < 30 && game_status (game).side != SIDE_NONE; seed++)
    {
      g_autoptr (View) view = game_observe (game, game_status (game).side);
      Action action = rules_pass (game_scenario (game));

      decisions += game_status (game).turn > 0 && !game_must_pass (game);
      player_decide (general, view, seed, NULL, &action, NULL);
      game_apply (game, view_side (view), action, NULL, NULL);
    }
  printf ("%-17s general  %.3f CPU seconds a decision\n", id, (cpu_seconds () - start) / decisions);
}

/* Returns the rate of random play on one thread. */
static double
measure_scenario (const char *id)
{
  g_autoptr (Scenario) scenario = load_bundled (id, "");
  g_autoptr (Board) board = board_new (scenario);
  g_autoptr (Routes) routes = routes_new (board);
  double rate = measure (id, routes, TRUE, 1);

  measure (id, routes, TRUE, MAX_THREADS);
  measure (id, routes, FALSE, 1);
  measure (id, routes, FALSE, MAX_THREADS);
  measure_general (id, scenario);
  return rate;
}

int
main (void)
{
  double rate = measure_scenario ("mortain");

  measure_scenario ("luttich");
  measure_scenario ("saint-barthelemy");
  printf ("Random play on Mortain %s its target of %.0f actions a CPU second.\n",
          rate >= RANDOM_TARGET ? "meets" : "misses", RANDOM_TARGET);
  return rate < RANDOM_TARGET;
}
