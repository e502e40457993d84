/* The luck of the cards drowns small differences between actions. So every candidate is played out
 * on the same deals, whatever lucky shots still explain is taken off its results, and the worse
 * half of the candidates is dropped at each stage. */
#include "systems/cards/ai/general.h"

#include "core/ai/strategy.h"
#include "systems/cards/ai/playout.h"
#include "systems/cards/rules/card-game.h"

#define MAX_CANDIDATES 8
#define MAX_FOR_A_UNIT 2
/* What a point of priority adds to the total of a candidate's results. Being a fixed amount, it
 * decides only what the playouts cannot. */
#define PRIOR 20
/* Playouts times ground units, in a decision at PACE_BATCH and for each core at PACE_WINDOW.
 * Format 2, whose playouts take twice as long, gets half. */
#define BATCH_WORK 9600
#define WINDOW_WORK (20 * BATCH_WORK)
#define FEWEST_UNITS 16
#define MAX_THREADS 16

typedef struct
{
  CardAction action;
  int priority;
  gint64 result; /* the sums of its outcomes */
  gint64 luck;
} Candidate;

/* How results vary with luck, between the candidates of one deal. */
typedef struct
{
  gint64 covariance;
  gint64 variance;
} Trend;

/* One stage of one decision, which the threads share and do not change. */
typedef struct
{
  const Question *question;
  Candidate candidates[MAX_CANDIDATES];
  int n_candidates;
  Trend trend;
  int first_deal;
  int end_deal;
  int n_threads;
} Stage;

/* What one thread owns. */
typedef struct
{
  int index;
  Stage stage; /* a copy, whose sums start from 0 */
  CardState *deal;
  Playout playout;
} Searcher;

typedef struct
{
  Player player;
  int playouts;
  Pace pace;
  int n_threads;
  /* These are made at the first decision. */
  Routes *routes;
  Searcher *searchers;
  GThreadPool *pool;     /* for every searcher but the first, or NULL */
  GAsyncQueue *finished; /* the searchers that the pool is done with */
} General;

/* A deal's number decides its cards, so the sums do not depend on which thread plays it. */
static void
play_deal (Searcher *searcher, int deal)
{
  Stage *stage = &searcher->stage;
  Rng rng = { rng_derive (stage->question->seed, (guint64) deal) };
  gint64 results = 0;
  gint64 lucks = 0;

  card_view_sample (stage->question->view, rng_next (&rng), searcher->deal);
  for (int i = 0; i < stage->n_candidates; i++)
    {
      PlayoutResult outcome =
          playout_run (&searcher->playout, searcher->deal, stage->candidates[i].action, rng);

      stage->candidates[i].result += outcome.result;
      stage->candidates[i].luck += outcome.luck;
      stage->trend.covariance += (gint64) outcome.luck * outcome.result;
      stage->trend.variance += (gint64) outcome.luck * outcome.luck;
      results += outcome.result;
      lucks += outcome.luck;
    }
  stage->trend.covariance -= lucks * results / stage->n_candidates;
  stage->trend.variance -= lucks * lucks / stage->n_candidates;
}

static void
search (Searcher *searcher)
{
  Stage *stage = &searcher->stage;

  stage->trend = (Trend){ 0, 0 };
  for (int i = 0; i < stage->n_candidates; i++)
    stage->candidates[i].result = stage->candidates[i].luck = 0;
  for (int deal = stage->first_deal + searcher->index;
       deal < stage->end_deal && !g_cancellable_is_cancelled (stage->question->cancellable);
       deal += stage->n_threads)
    play_deal (searcher, deal);
}

static void
search_in_pool (gpointer searcher, gpointer finished)
{
  search (searcher);
  g_async_queue_push (finished, searcher);
}

static void
add_sums (Stage *stage, const Stage *part)
{
  stage->trend.covariance += part->trend.covariance;
  stage->trend.variance += part->trend.variance;
  for (int i = 0; i < stage->n_candidates; i++)
    {
      stage->candidates[i].result += part->candidates[i].result;
      stage->candidates[i].luck += part->candidates[i].luck;
    }
}

static void
run_stage (General *self, Stage *stage)
{
  for (int i = 0; i < self->n_threads; i++)
    self->searchers[i].stage = *stage;
  for (int i = 1; i < self->n_threads; i++)
    if (self->pool != NULL)
      g_thread_pool_push (self->pool, &self->searchers[i], NULL);
    else
      search_in_pool (&self->searchers[i], self->finished);
  search (&self->searchers[0]);
  add_sums (stage, &self->searchers[0].stage);
  for (int i = 1; i < self->n_threads; i++)
    {
      const Searcher *searcher = g_async_queue_pop (self->finished);

      add_sums (stage, &searcher->stage);
    }
}

static gint64
merit (const Candidate *candidate, const Trend *trend)
{
  const int scale = 1024;
  gint64 slope = MAX (0, trend->covariance) / (trend->variance / scale + 1);

  return candidate->result - candidate->luck * slope / scale +
         (gint64) candidate->priority * PRIOR / POINT;
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer trend)
{
  gint64 lead = merit (a, trend) - merit (b, trend);

  return (lead < 0) - (lead > 0);
}

/* The best of `veteran`, with only so many for one unit, so that other ideas get a hearing. */
static int
find_candidates (Veteran *veteran, const CardState *state, Rng *rng, Candidate *candidates)
{
  int n_actions = veteran_weigh (veteran, state, rng);
  int offered[CARD_MAX_PIECES + 1] = { 0 };
  int n = 0;

  while (n < MAX_CANDIDATES)
    {
      int best = 0;

      for (int i = 1; i < n_actions; i++)
        if (veteran->values[i] > veteran->values[best])
          best = i;
      if (veteran->values[best] < NO_PRIORITY / 2)
        break;
      if (offered[veteran->actions[best].unit + 1]++ < MAX_FOR_A_UNIT)
        candidates[n++] =
            (Candidate){ .action = veteran->actions[best], .priority = veteran->values[best] };
      veteran->values[best] = NO_PRIORITY;
    }
  return n;
}

/* NULL if the system refuses a thread. The pool is exclusive so that this is known at once. */
static GThreadPool *
start_pool (int n_threads, GAsyncQueue *finished)
{
  g_autoptr (GError) error = NULL;
  GThreadPool *pool = g_thread_pool_new (search_in_pool, finished, n_threads, TRUE, &error);

  if (error != NULL && pool != NULL)
    g_thread_pool_free (pool, FALSE, TRUE);
  return error == NULL ? pool : NULL;
}

static void
prepare (General *self, const Board *board)
{
  int work = self->pace == PACE_WINDOW ? WINDOW_WORK * self->n_threads : BATCH_WORK;

  if (self->playouts == 0)
    self->playouts = work / MAX (board->n_ground, FEWEST_UNITS) / (board->extended ? 2 : 1);
  g_assert (self->n_threads > 0);
  self->routes = routes_new (board);
  self->searchers = g_new0 (Searcher, self->n_threads);
  for (int i = 0; i < self->n_threads; i++)
    {
      self->searchers[i].index = i;
      self->searchers[i].deal = state_new (board);
      self->searchers[i].playout.state = state_new (board);
      self->searchers[i].playout.veteran =
          veteran_new (self->routes, weights_get (board->extended));
    }
  self->finished = g_async_queue_new ();
  if (self->n_threads > 1)
    self->pool = start_pool (self->n_threads - 1, self->finished);
}

static gboolean
decide (Player *player, const Question *question, Action *action, GError **error)
{
  General *self = (General *) player;
  const CardState *state = card_view_state (question->view);
  Stage stage = { .question = question, .n_threads = self->n_threads };
  Rng rng = { question->seed };

  if (self->routes == NULL)
    prepare (self, state->board);
  routes_update (self->routes, state);

  stage.n_candidates =
      find_candidates (self->searchers[0].playout.veteran, state, &rng, stage.candidates);
  for (int n_stages = (int) g_bit_storage (MAX_CANDIDATES - 1); stage.n_candidates > 1;
       stage.n_candidates = (stage.n_candidates + 1) / 2)
    {
      stage.first_deal = stage.end_deal;
      stage.end_deal += self->playouts / n_stages / stage.n_candidates;
      run_stage (self, &stage);
      g_qsort_with_data (stage.candidates, stage.n_candidates, sizeof (Candidate),
                         compare_candidates, &stage.trend);
    }
  *action = action_from_card (stage.candidates[0].action);
  return !g_cancellable_set_error_if_cancelled (question->cancellable, error);
}

static void
clear (Player *player)
{
  General *self = (General *) player;

  if (self->pool != NULL)
    g_thread_pool_free (self->pool, FALSE, TRUE);
  g_clear_pointer (&self->finished, g_async_queue_unref);
  for (int i = 0; self->searchers != NULL && i < self->n_threads; i++)
    {
      g_free (self->searchers[i].deal);
      g_free (self->searchers[i].playout.state);
      veteran_free (self->searchers[i].playout.veteran);
    }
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
