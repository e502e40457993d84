#include "systems/cards/generate/series.h"

#include "core/ai/player.h"
#include "systems/cards/generate/sketch.h"

#define PLAYER "veteran"
#define MAX_THREADS 8

/* What the threads share. */
typedef struct
{
  Series *series;
  int end;
  int next; /* these are atomic, like Series.wins */
  gboolean cut_short;
} Batch;

static gboolean
play_game (Series *series, int number)
{
  const Scenario *scenario = game_scenario (series->model);
  Rng rng = { rng_derive (series->seed, (guint64) number) };
  g_autoptr (Game) game = game_start_like (series->model, rng_next (&rng), NULL);
  g_autoptr (Player) attacker = player_new (PLAYER, scenario, PACE_BATCH, NULL);
  g_autoptr (Player) defender = player_new (PLAYER, scenario, PACE_BATCH, NULL);

  for (Status status = game_status (game); status.side != SIDE_NONE; status = game_status (game))
    {
      Action action = rules_pass (scenario);

      if (status.side != series->idle || status.turn == 0)
        {
          g_autoptr (View) view = game_observe (game, status.side);

          if (!player_decide (status.side == ATTACKER ? attacker : defender, view, rng_next (&rng),
                              series->cancellable, &action, NULL))
            return FALSE;
        }
      if (g_cancellable_is_cancelled (series->cancellable) ||
          !game_apply (game, status.side, action, NULL, NULL))
        return FALSE;
    }
  g_atomic_int_add (&series->wins, game_status (game).winner == ATTACKER);
  return game_score (game, &series->scores[number]);
}

static gpointer
play_games (gpointer data)
{
  Batch *batch = data;

  for (int number = g_atomic_int_add (&batch->next, 1); number < batch->end;
       number = g_atomic_int_add (&batch->next, 1))
    if (!play_game (batch->series, number))
      {
        g_atomic_int_set (&batch->cut_short, TRUE);
        break;
      }
  return NULL;
}

gboolean
series_play (Series *series, int n_games)
{
  Batch batch = { .series = series, .end = n_games, .next = series->n_games };
  guint n_threads = MIN (g_get_num_processors (), MAX_THREADS);
  GThread *threads[MAX_THREADS] = { NULL };

  for (guint i = 1; i < n_threads; i++)
    threads[i] = g_thread_new ("skirmish", play_games, &batch);
  play_games (&batch);
  for (guint i = 1; i < n_threads; i++)
    g_thread_join (threads[i]);
  series->n_games = n_games;
  return !batch.cut_short;
}
