/* The luck of the cards drowns small differences between actions. So every candidate is played out
 * on the same invented states, a playout stops after a few rounds and asks for a forecast, and the
 * worse half of the candidates is dropped at each stage. */
#include "ai/cards/general.h"

#include "ai/cards/forecast.h"
#include "ai/cards/veteran.h"
#include "ai/strategy.h"
#include "rules/cards/card-game.h"
#include "rules/cards/play.h"

#define MAX_CANDIDATES 8
/* In points of priority: what is this far behind the best action is not worth a playout. */
#define MARGIN 60
/* The rounds that a playout lasts. */
#define HORIZON 6
/* What a point of priority adds to the total of a candidate's results. */
#define PRIOR 30
/* Playouts times ground units, in a decision at PACE_BATCH and for each core at PACE_WINDOW. */
#define BATCH_WORK 32000
#define WINDOW_WORK (10 * BATCH_WORK)
#define MAX_THREADS 16

typedef struct
{
  Action action;
  int priority;
  gint64 total; /* of its playouts' results */
} Candidate;

/* One stage of one decision, which the threads share and do not change. */
typedef struct
{
  const Question *question;
  const Routes *routes;
  const Candidate *candidates;
  int n_candidates;
  int first_deal;
  int end_deal;
  int n_threads;
} Stage;

/* What one thread owns. */
typedef struct
{
  const Stage *stage;
  int index;
  Veteran *veteran;
  gint64 totals[MAX_CANDIDATES];
  CardState deal;
  CardState state;
  Evidence evidence;
} Searcher;

typedef struct
{
  Player player;
  int playouts;
  Pace pace;
  int n_threads;
  Routes *routes; /* both made from the first view */
  Searcher *searchers;
} General;

/* For the side that takes @action. */
static int
play_out (Searcher *searcher, Action action, Rng rng)
{
  CardState *state = &searcher->state;
  SideId side = searcher->deal.side;

  *state = searcher->deal;
  play_action (state, side, action, NULL);
  while (state->phase != PHASE_OVER && state->rounds < searcher->deal.rounds + HORIZON)
    play_action (state, state->side, veteran_choose_quickly (searcher->veteran, state, &rng), NULL);

  int result =
      forecast_win (forecaster_get (), searcher->stage->routes, state, &searcher->evidence) +
      forecast_standing (state);
  return side == state->board->attacker ? result : -result;
}

/* A deal's number decides its cards, so the totals do not depend on which thread plays it. */
static gpointer
search (gpointer data)
{
  Searcher *searcher = data;
  const Stage *stage = searcher->stage;

  for (int i = 0; i < stage->n_candidates; i++)
    searcher->totals[i] = 0;
  for (int deal = stage->first_deal + searcher->index;
       deal < stage->end_deal && !g_cancellable_is_cancelled (stage->question->cancellable);
       deal += stage->n_threads)
    {
      Rng rng = { rng_derive (stage->question->seed, (guint64) deal) };

      card_view_sample (stage->question->view, rng_next (&rng), &searcher->deal);
      for (int i = 0; i < stage->n_candidates; i++)
        searcher->totals[i] += play_out (searcher, stage->candidates[i].action, rng);
    }
  return NULL;
}

static void
run_stage (General *self, const Stage *stage, Candidate *candidates)
{
  GThread *threads[MAX_THREADS] = { NULL };

  for (int i = 0; i < self->n_threads; i++)
    self->searchers[i].stage = stage;
  for (int i = 1; i < self->n_threads; i++)
    threads[i] = g_thread_try_new ("general", search, &self->searchers[i], NULL);
  for (int i = 0; i < self->n_threads; i++)
    {
      if (threads[i] != NULL)
        g_thread_join (threads[i]);
      else
        search (&self->searchers[i]);
      for (int j = 0; j < stage->n_candidates; j++)
        candidates[j].total += self->searchers[i].totals[j];
      self->searchers[i].stage = NULL;
    }
}

/* The priority counts for a fixed amount, so it decides only what the playouts cannot. */
static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED)
{
  const Candidate *first = a;
  const Candidate *second = b;
  gint64 lead =
      first->total - second->total + (gint64) (first->priority - second->priority) * PRIOR / POINT;

  return (lead < 0) - (lead > 0);
}

static void
sort_candidates (Candidate *candidates, int n)
{
  g_qsort_with_data (candidates, n, sizeof *candidates, compare_candidates, NULL);
}

/* The best of `veteran`, with only so many for one unit, so that other ideas get a hearing. */
static int
find_candidates (Veteran *veteran, const CardState *state, Rng *rng, Candidate *candidates)
{
  const int most_for_a_unit = 3;
  int n_actions = veteran_weigh (veteran, state, rng);
  guint8 chosen[CARD_MAX_PIECES + 1] = { 0 };
  int n = 0;

  while (n < MAX_CANDIDATES)
    {
      int best = 0;

      for (int i = 1; i < n_actions; i++)
        if (veteran->values[i] > veteran->values[best])
          best = i;
      if (n > 0 && veteran->values[best] < candidates[0].priority - MARGIN * POINT)
        break;
      if (chosen[veteran->actions[best].unit + 1]++ < most_for_a_unit)
        candidates[n++] = (Candidate){ veteran->actions[best], veteran->values[best], 0 };
      veteran->values[best] = G_MININT;
    }
  return n;
}

static void
prepare (General *self, const Board *board)
{
  int work = self->pace == PACE_WINDOW ? WINDOW_WORK * self->n_threads : BATCH_WORK;

  if (self->playouts == 0)
    self->playouts = work / MAX (board->n_ground, 16);
  self->routes = routes_new (board);
  self->searchers = g_new (Searcher, self->n_threads);
  for (int i = 0; i < self->n_threads; i++)
    {
      self->searchers[i].index = i;
      self->searchers[i].veteran = veteran_new (self->routes, doctrine_get ());
    }
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  General *self = (General *) player;
  const CardState *state = card_view_state (question->view);
  Candidate candidates[MAX_CANDIDATES];
  Rng rng = { question->seed };

  if (self->routes == NULL)
    prepare (self, state->board);

  int n = find_candidates (self->searchers[0].veteran, state, &rng, candidates);
  int n_stages = (int) g_bit_storage (n - 1);
  Stage stage = { question, self->routes, candidates, n, 0, 0, self->n_threads };
  for (; stage.n_candidates > 1; stage.n_candidates = (stage.n_candidates + 1) / 2)
    {
      stage.first_deal = stage.end_deal;
      stage.end_deal += self->playouts / n_stages / stage.n_candidates;
      run_stage (self, &stage, candidates);
      sort_candidates (candidates, stage.n_candidates);
    }
  *action = candidates[0].action;
  return !g_cancellable_set_error_if_cancelled (question->cancellable, error);
}

static void
clear (Player *player)
{
  General *self = (General *) player;

  for (int i = 0; self->searchers != NULL && i < self->n_threads; i++)
    veteran_free (self->searchers[i].veteran);
  g_free (self->searchers);
  g_clear_pointer (&self->routes, routes_free);
}

Player *
general_player_new (int playouts, Pace pace)
{
  General *self = g_new0 (General, 1);

  self->player = (Player){ decide, clear };
  self->playouts = playouts;
  self->pace = pace;
  self->n_threads = pace == PACE_WINDOW ? (int) MIN (g_get_num_processors (), MAX_THREADS) : 1;
  return &self->player;
}
