#include "systems/cards/generate/trial.h"

#include "core/ai/player.h"

#define PLAYER "veteran"
#define MAX_GAMES 160
#define PILOT_GAMES 12
#define IDLE_GAMES 8
#define MAX_IDLE_WINS 1
#define MAX_TARGETS 3

typedef struct
{
  Sketch *sketch;
  GCancellable *cancellable;
  Game *model;
  int scores[MAX_GAMES];
  int n_games;
  int wins; /* the attacker's */
} Trial;

/* The side @idle sets up, and then only passes. FALSE if the game was cut short. */
static gboolean
play_game (Trial *trial, SideId idle)
{
  const Scenario *scenario = game_scenario (trial->model);
  Rng rng = { rng_next (&trial->sketch->rng) };
  g_autoptr (Game) game = game_start_like (trial->model, rng_next (&rng), NULL);
  g_autoptr (Player) attacker = player_new (PLAYER, scenario, PACE_BATCH, NULL);
  g_autoptr (Player) defender = player_new (PLAYER, scenario, PACE_BATCH, NULL);

  for (Status status = game_status (game); status.side != SIDE_NONE; status = game_status (game))
    {
      Action action = rules_pass (scenario);

      if (status.side != idle || status.turn == 0)
        {
          g_autoptr (View) view = game_observe (game, status.side);

          if (!player_decide (status.side == ATTACKER ? attacker : defender, view, rng_next (&rng),
                              trial->cancellable, &action, NULL))
            return FALSE;
        }
      if (g_cancellable_is_cancelled (trial->cancellable) ||
          !game_apply (game, status.side, action, NULL, NULL))
        return FALSE;
    }
  trial->wins += game_status (game).winner == ATTACKER;
  return game_score (game, &trial->scores[trial->n_games++]);
}

static gboolean
play_until (Trial *trial, int n_games, SideId idle)
{
  while (trial->n_games < n_games)
    if (!play_game (trial, idle))
      return FALSE;
  return TRUE;
}

/* Starts a new series of games. FALSE if the battle would have any problem with that target. */
static gboolean
aim_at (Trial *trial, int target)
{
  g_autoptr (Problems) problems = problems_new ("");

  trial->sketch->cards->victory.target = target;
  trial->n_games = trial->wins = 0;
  rules_validate (trial->sketch->scenario, problems);
  if (problems->items->len > 0)
    return FALSE;

  g_autoptr (Scenario) copy = scenario_copy (trial->sketch->scenario);

  g_clear_pointer (&trial->model, game_free);
  trial->model = game_blank (copy, 0);
  return TRUE;
}

/* The target that would have divided the games so far most evenly. */
static int
even_target (const Trial *trial)
{
  int best = 0;
  int best_gap = G_MAXINT;

  for (int i = 0; i < 2 * trial->n_games; i++)
    {
      int target = trial->scores[i / 2] + i % 2;
      int wins = 0;

      for (int j = 0; j < trial->n_games; j++)
        wins += trial->scores[j] >= target;
      if (ABS (2 * wins - trial->n_games) < best_gap)
        {
          best_gap = ABS (2 * wins - trial->n_games);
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
      int whole = objective->points + objective->per_turn * cards->turns;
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
      *high = unmoved + prize + 2 * kills;
      return;
    }
  *low = kills + prize * 2 / 5 + exits / 2;
  *high = 2 * kills + prize + 2 * exits;
}

/* Plays on for as long as the attacker's share of the wins may yet prove even. */
static gboolean
proves_even (Trial *trial)
{
  int most = CLAMP (MAX_GAMES * 110 / trial->sketch->n_hexes, MAX_GAMES / 4, MAX_GAMES);

  for (int quarter = 1; quarter <= 4; quarter++)
    {
      static const int leeway[] = { 0, 15, 10, 7, 5 }; /* in a hundred */

      if (!play_until (trial, most * quarter / 4, SIDE_NONE) ||
          ABS (100 * trial->wins - 50 * trial->n_games) > leeway[quarter] * trial->n_games)
        return FALSE;
    }
  return TRUE;
}

static gboolean
punishes_idleness (Trial *trial, SideId idle)
{
  trial->n_games = trial->wins = 0;
  return play_until (trial, IDLE_GAMES, idle) &&
         (idle == ATTACKER ? trial->wins : IDLE_GAMES - trial->wins) <= MAX_IDLE_WINS;
}

/* The players heed the target, so each new one is tried in new games. */
static Verdict
judge (Trial *trial)
{
  int low = 0;
  int high = 0;

  find_worthy_targets (trial->sketch, &low, &high);
  if (!aim_at (trial, (low + high + 1) / 2) || !play_until (trial, PILOT_GAMES, SIDE_NONE))
    return VERDICT_UNSOUND;
  for (int i = 0; i < MAX_TARGETS; i++)
    {
      int target = even_target (trial);

      if (target < low || target > high)
        return target < low ? VERDICT_ATTACKER_WEAK : VERDICT_ATTACKER_STRONG;
      if (!aim_at (trial, target))
        break;
      if (proves_even (trial))
        return punishes_idleness (trial, DEFENDER) && punishes_idleness (trial, ATTACKER)
                   ? VERDICT_FAIR
                   : VERDICT_UNSOUND;
      if (even_target (trial) == target)
        break;
    }
  return VERDICT_UNSOUND;
}

Verdict
trial_run (Sketch *sketch, GCancellable *cancellable)
{
  Trial trial = { .sketch = sketch, .cancellable = cancellable };
  Verdict verdict = judge (&trial);

  g_clear_pointer (&trial.model, game_free);
  return verdict;
}
