#include "systems/cards/generate/trial.h"

#include "systems/cards/generate/series.h"
#include "systems/cards/rules/board.h"

#define PILOT_GAMES 16
#define IDLE_GAMES 8
#define MAX_IDLE_WINS 1
#define MAX_TARGETS 3
#define USUAL_HEXES 110 /* on a larger map it plays fewer games */

typedef struct
{
  Sketch *sketch;
  Series series;
} Trial;

static void
restart (Trial *trial, SideId idle)
{
  trial->series.seed = rng_next (&trial->sketch->rng);
  trial->series.idle = idle;
  trial->series.n_games = trial->series.wins = 0;
}

static gboolean
has_problems (const Scenario *scenario)
{
  g_autoptr (Problems) problems = problems_new ("");

  rules_validate (scenario, problems);
  return problems->items->len > 0;
}

/* Starts a new series of games. FALSE if the battle would have any problem with that target. */
static gboolean
aim_at (Trial *trial, int target)
{
  Sketch *sketch = trial->sketch;
  Victory *victory = &sketch->cards->victory;

  victory->target = target;
  victory->decisive = sketch->plan.basic ? 0 : 2 + sketch->n_units / 2;
  if (has_problems (sketch->scenario))
    victory->decisive = 0;
  if (has_problems (sketch->scenario))
    return FALSE;

  g_autoptr (Scenario) copy = scenario_copy (sketch->scenario);

  g_clear_pointer (&trial->series.model, game_free);
  trial->series.model = game_blank (copy, 0);
  restart (trial, SIDE_NONE);
  return TRUE;
}

/* The target that would have divided the games so far most evenly. */
static int
even_target (const Trial *trial)
{
  int best = 0;
  int best_gap = G_MAXINT;

  for (int i = 0; i < 2 * trial->series.n_games; i++)
    {
      int target = trial->series.scores[i / 2] + i % 2;
      int wins = 0;

      for (int j = 0; j < trial->series.n_games; j++)
        wins += trial->series.scores[j] >= target;
      if (ABS (2 * wins - trial->series.n_games) < best_gap)
        {
          best_gap = ABS (2 * wins - trial->series.n_games);
          best = target;
        }
    }
  return best;
}

/* The targets that ask for a real success, but not for everything. */
static void
find_worthy_targets (const Sketch *sketch, int *low, int *high)
{
  const CardScenario *cards = sketch->cards;
  int unmoved = 0;
  int prize = 0;

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      int whole = objective_full_value (cards, objective);
      int gain = objective->points + objective->per_turn * cards->turns / 2;

      if (objective->owner == ATTACKER)
        unmoved += whole;
      else if (objective->scores_for == FOR_BOTH)
        {
          unmoved -= whole;
          prize += 2 * gain;
        }
      else
        prize += gain;
    }

  int kills = cards->victory.kill_points * sketch->n_units / 3;
  int exits = cards->victory.exit_points * sketch->n_units / 4;

  if (sketch->plan.kind == SKIRMISH_MEETING)
    {
      *low = unmoved + 1 + kills / 2;
      /* Or else the defender could win by keeping off the map, where none can be destroyed. */
      *high = unmoved + prize;
      return;
    }
  *low = kills + prize * 2 / 5 + exits / 2;
  *high = kills * 3 / 2 + prize + 2 * exits;
}

/* Plays on for as long as the attacker's share of the wins may yet prove even. */
static gboolean
proves_even (Trial *trial)
{
  int most = CLAMP (SERIES_MAX_GAMES * USUAL_HEXES / trial->sketch->n_hexes, SERIES_MAX_GAMES / 2,
                    SERIES_MAX_GAMES);

  for (int quarter = 1; quarter <= 4; quarter++)
    {
      static const int leeway[] = { 0, 15, 10, 7, 5 }; /* in a hundred */

      if (!series_play (&trial->series, most * quarter / 4) ||
          ABS (100 * trial->series.wins - 50 * trial->series.n_games) >
              leeway[quarter] * trial->series.n_games)
        return FALSE;
    }
  return TRUE;
}

static gboolean
punishes_idleness (Trial *trial, SideId idle)
{
  restart (trial, idle);
  return series_play (&trial->series, IDLE_GAMES) &&
         (idle == ATTACKER ? trial->series.wins : IDLE_GAMES - trial->series.wins) <= MAX_IDLE_WINS;
}

/* The players heed the target, so each new one is tried in new games. */
static TrialResult
judge (Trial *trial)
{
  int low = 0;
  int high = 0;

  find_worthy_targets (trial->sketch, &low, &high);
  if (!aim_at (trial, (low + high + 1) / 2) || !series_play (&trial->series, PILOT_GAMES))
    return TRIAL_UNSOUND;
  for (int i = 0; i < MAX_TARGETS; i++)
    {
      int target = even_target (trial);

      if (target < low || target > high)
        return target < low ? TRIAL_ATTACKER_WEAK : TRIAL_ATTACKER_STRONG;
      if (!aim_at (trial, target))
        break;
      if (proves_even (trial))
        return punishes_idleness (trial, DEFENDER) && punishes_idleness (trial, ATTACKER)
                   ? TRIAL_FAIR
                   : TRIAL_UNSOUND;
      if (even_target (trial) == target)
        break;
    }
  return TRIAL_UNSOUND;
}

TrialResult
trial_run (Sketch *sketch, GCancellable *cancellable)
{
  Trial trial = { .sketch = sketch, .series.cancellable = cancellable };
  TrialResult result = judge (&trial);

  g_clear_pointer (&trial.series.model, game_free);
  return result;
}
