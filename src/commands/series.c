/* match: many games, shared out among threads. A game's number decides its seed and its seating, so
 * the totals do not depend on which thread plays it. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "commands/commands.h"
#include "core/ai/balance.h"

typedef struct
{
  const Options *options;
  const Scenario *scenario;
  const Game *model;
  int n_sides;
  char *const *players;
  GCancellable *stop;
  gboolean shows_progress;

  GMutex lock; /* for all that follows */
  int started;
  int finished;
  int wins[MAX_SIDES]; /* by player */
  int wins_by_side[MAX_SIDES];
  int draws;
  gint64 turns;
  gint64 actions;
  GError *error;
} Series;

static int
player_at (const Series *series, int game, SideId side)
{
  return series->options->swap ? (side + game) % series->n_sides : side;
}

static Match *
play_game (const Series *series, int game, GError **error)
{
  guint64 seed =
      series->options->seed + (guint64) (series->options->swap ? game / series->n_sides : game);
  const char *players[MAX_SIDES + 1] = { NULL };

  for (SideId side = 0; side < series->n_sides; side++)
    players[side] = series->players[player_at (series, game, side)];

  g_autoptr (Match) match = match_new_like (series->model, players, seed, PACE_BATCH, error);
  for (; match != NULL && !game_is_done (match, series->options); match_trim (match))
    if (!match_step (match, series->stop, error))
      {
        g_prefix_error (error, "Game %d, with seed %" G_GUINT64_FORMAT ": ", game + 1, seed);
        return NULL;
      }
  return g_steal_pointer (&match);
}

static void
record (Series *series, int game, const Match *match)
{
  Status status = match_status (match);

  if (status.winner == SIDE_NONE || status.turn > series->options->turns)
    series->draws++;
  else
    {
      series->wins[player_at (series, game, status.winner)]++;
      series->wins_by_side[status.winner]++;
    }
  series->turns += MIN (status.turn, series->options->turns);
  series->actions += match_decisions (match);
  series->finished++;
  if (series->shows_progress)
    fprintf (stderr, "\r%d of %d games", series->finished, series->options->games);
}

/* The number of a game to play, or -1. */
static int
take_game (Series *series)
{
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&series->lock);

  return series->error == NULL && series->started < series->options->games ? series->started++ : -1;
}

static gpointer
work (gpointer data)
{
  Series *series = data;

  for (int game = take_game (series); game >= 0; game = take_game (series))
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Match) match = play_game (series, game, &error);

      g_mutex_lock (&series->lock);
      if (match != NULL)
        record (series, game, match);
      else if (series->error == NULL)
        series->error = g_steal_pointer (&error);
      g_mutex_unlock (&series->lock);
      if (match == NULL)
        g_cancellable_cancel (series->stop);
    }
  return NULL;
}

static void
run_series (Series *series)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&series->lock);
  for (int i = 1; i < series->options->jobs; i++)
    g_ptr_array_add (threads, g_thread_try_new ("match", work, series, NULL));
  work (series);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      g_thread_join (threads->pdata[i]);
  g_mutex_clear (&series->lock);
  if (series->shows_progress)
    fputs ("\r\033[K", stderr);
}

static void
print_json (const Series *series, double seconds)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *by_side = json_object_new ();
  Interval first = interval_of (series->wins[0], series->finished);

  json_object_set_int_member (object, "games", series->finished);

  JsonArray *wins = object_add_array (object, "wins");
  for (int i = 0; i < series->n_sides; i++)
    {
      json_array_add_int_element (wins, series->wins[i]);
      json_object_set_int_member (by_side, scenario_side (series->scenario, i)->id,
                                  series->wins_by_side[i]);
    }
  json_object_set_int_member (object, "draws", series->draws);
  json_object_set_object_member (object, "wins_by_side", by_side);

  JsonArray *interval = object_add_array (object, "interval95");
  json_array_add_double_element (interval, first.low);
  json_array_add_double_element (interval, first.high);
  json_object_set_double_member (object, "mean_turns", (double) series->turns / series->finished);
  json_object_set_int_member (object, "actions", series->actions);
  json_object_set_double_member (object, "cpu_seconds", seconds);
  print_object (object);
}

static void
print_share (const char *kind, const char *name, int wins, int games)
{
  Interval interval = interval_of (wins, games);

  printf ("%-6s %-16s %6d  %5.1f%%  (95%%: %.1f-%.1f%%)\n", kind, name, wins, 100 * interval.share,
          100 * interval.low, 100 * interval.high);
}

static void
print_text (const Series *series, double seconds)
{
  printf ("Games: %d%s, drawn: %d\n", series->finished,
          series->options->swap ? ", sides swapped" : "", series->draws);
  for (int i = 0; i < series->n_sides; i++)
    print_share ("Player", series->players[i], series->wins[i], series->finished);
  for (SideId side = 0; side < series->n_sides; side++)
    print_share ("Side", scenario_side (series->scenario, side)->id, series->wins_by_side[side],
                 series->finished);
  printf ("Mean turns: %.1f, actions: %" G_GINT64_FORMAT ", CPU: %.1f s\n",
          (double) series->turns / series->finished, series->actions, seconds);
}

static gboolean
run_match (const Options *options, GError **error)
{
  g_autoptr (Scenario) scenario = options_scenario (options, error);
  g_auto (GStrv) players = scenario != NULL ? options_players (options, scenario, error) : NULL;
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (Game) model = players != NULL ? match_model (scenario, error) : NULL;

  if (model == NULL)
    return FALSE;

  Series series = { .options = options,
                    .scenario = scenario,
                    .model = model,
                    .n_sides = (int) scenario->sides->len,
                    .players = players,
                    .stop = stop,
                    .shows_progress = isatty (STDERR_FILENO) };
  clock_t start = clock ();
  run_series (&series);
  if (series.error != NULL)
    {
      g_propagate_error (error, series.error);
      return FALSE;
    }
  (options->json ? print_json : print_text) (&series, (double) (clock () - start) / CLOCKS_PER_SEC);
  return TRUE;
}

const Subcommand match_command = {
  .name = "match",
  .arguments = "SCENARIO",
  .summary = "Play many games and count the wins",
  .takes = TAKES_GAME | TAKES_SERIES,
  .run = run_match,
};
