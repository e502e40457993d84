/* One game of self-play. The learner picks actions at random, the likelier as their priority is
 * higher; afterwards each weight is pushed towards the choices that were followed by a rise in the
 * forecast, and the forecasts towards what came to pass. */
#include <math.h>
#include <string.h>

#include "systems/cards/ai/script.h"
#include "systems/cards/rules/play.h"
#include "systems/cards/tune/tuner.h"

/* How much of the credit for a change in the forecast goes back one more decision. */
#define CHOICE_MEMORY 0.93F
#define FORECAST_MEMORY 0.97F
/* The forecasts learn from one position in so many, as neighbours are much alike. */
#define SAMPLE_EVERY 6

typedef struct
{
  BattleRole role;
  gboolean attacks;
  float win;
  float standing;
  float slope[N_WEIGHTS]; /* of the log of the chance of the action taken */
  int sample;             /* an index into Arena.samples, or -1 */
} Decision;

struct Arena
{
  Tuner *tuner;
  Routes *routes;
  Veteran *veteran;
  float *chances;
  GArray *decisions;
  GArray *samples; /* of Evidence */
  CardState *state;
};

Arena *
arena_new (const Scenario *scenario, Tuner *tuner)
{
  g_autoptr (Board) board = board_new (scenario);
  Arena *arena = g_new (Arena, 1);

  arena->tuner = tuner;
  arena->routes = routes_new (board);
  arena->veteran = veteran_new (arena->routes, &tuner->weights);
  arena->state = state_new (board);
  arena->chances = g_new (float, board->max_choices);
  arena->decisions = g_array_new (FALSE, FALSE, sizeof (Decision));
  arena->samples = g_array_new (FALSE, FALSE, sizeof (Evidence));
  return arena;
}

void
arena_free (Arena *arena)
{
  g_array_unref (arena->decisions);
  g_array_unref (arena->samples);
  g_free (arena->chances);
  g_free (arena->state);
  veteran_free (arena->veteran);
  routes_free (arena->routes);
  g_free (arena);
}

static int
draw_action (Arena *arena, int n)
{
  const int *values = arena->veteran->values;
  const int resolution = 1 << 24;
  int best = G_MININT;
  float total = 0;

  for (int i = 0; i < n; i++)
    best = MAX (best, values[i]);
  for (int i = 0; i < n; i++)
    {
      float gap = (float) (best - values[i]) / POINT / arena->tuner->temperature;

      arena->chances[i] = gap < 6 ? expf (-gap) : 0;
      total += arena->chances[i];
    }

  float left = (float) rng_below (&arena->tuner->rng, resolution) / (float) resolution;
  int drawn = 0;
  for (int i = 0; i < n; i++)
    {
      arena->chances[i] /= total;
      if (left >= 0 && arena->chances[i] > 0)
        drawn = i;
      left -= arena->chances[i];
    }
  return drawn;
}

static void
add_slope (Arena *arena, CardAction action, float share, float *slope)
{
  int amounts[N_WEIGHTS] = { 0 };
  float *sizes = arena->tuner->sizes;

  priority_explain (arena->veteran->situation, action, amounts);
  for (int i = 0; i < N_WEIGHTS; i++)
    if (amounts[i] != 0)
      {
        slope[i] += share * (float) amounts[i];
        sizes[i] += (sizes[i] == 0 ? 1 : 0.001F) * ((float) ABS (amounts[i]) - sizes[i]);
      }
}

static Decision
judge (Arena *arena)
{
  const CardState *state = arena->state;
  Decision decision = { .role = arena->veteran->situation->role,
                        .attacks = state->side == state->board->attacker,
                        .sample = -1 };
  Evidence evidence;

  decision.win =
      (float) forecast_win (&arena->tuner->forecaster, arena->routes, state, &evidence) / NET_ONE;
  decision.standing = (float) forecast_standing (state) / NET_ONE;
  if (state->phase != PHASE_OVER && rng_below (&arena->tuner->rng, SAMPLE_EVERY) == 0)
    {
      decision.sample = (int) arena->samples->len;
      g_array_append_val (arena->samples, evidence);
    }
  return decision;
}

/* What the learner's action with this index was weighed as: a step as the march that it begins. */
static CardAction
weighed_action (const Arena *arena, int index)
{
  CardAction action = arena->veteran->actions[index];

  if (arena->state->board->extended && (action.kind == ACTION_MOVE || action.kind == ACTION_RAISE))
    return action_at (ACTION_MOVE, action.unit, arena->veteran->ends[index]);
  return action;
}

/* Among the @n actions that have just been weighed. */
static CardAction
try_one (Arena *arena, int n)
{
  if (n == 1)
    return arena->veteran->actions[0];

  Decision decision = judge (arena);
  int drawn = draw_action (arena, n);
  for (int i = 0; i < n; i++)
    if (arena->chances[i] > 0 && arena->chances[drawn] < 1)
      add_slope (arena, weighed_action (arena, i), (float) (i == drawn) - arena->chances[i],
                 decision.slope);
  g_array_append_val (arena->decisions, decision);
  return arena->veteran->actions[drawn];
}

static CardAction
explore (Arena *arena)
{
  int n = veteran_weigh_onward (arena->veteran, arena->state);

  if (n > 0)
    {
      CardAction action = try_one (arena, n);

      if (action.kind == ACTION_MOVE)
        return action;
      arena->state->units[action.unit].activity.halted = TRUE;
    }
  return try_one (arena, veteran_weigh (arena->veteran, arena->state, &arena->tuner->rng));
}

static void
teach_forecasts (Arena *arena, const Evidence *evidence, float win)
{
  const CardState *end = arena->state;

  pupil_show (&arena->tuner->pupils[NET_GAME], evidence->game, win);
  for (int i = 0; i < end->board->n_objectives; i++)
    pupil_show (&arena->tuner->pupils[NET_OBJECTIVE], evidence->objectives[i],
                (float) forecast_is_won (end, i));
}

static void
learn (Arena *arena, gboolean self_play)
{
  Decision next = judge (arena);
  float advantage = 0;
  float surprise = 0;

  for (int i = (int) arena->decisions->len - 1; i >= 0; i--)
    {
      const Decision *decision = &g_array_index (arena->decisions, Decision, i);
      Weight *weights = arena->tuner->learnt[decision->role];

      advantage =
          next.win + next.standing - decision->win - decision->standing + CHOICE_MEMORY * advantage;
      surprise = next.win - decision->win + FORECAST_MEMORY * surprise;
      for (int j = 0; j < N_WEIGHTS; j++)
        weights[j].gradient += decision->slope[j] * (decision->attacks ? advantage : -advantage);
      if (self_play && decision->sample >= 0)
        teach_forecasts (arena, &g_array_index (arena->samples, Evidence, decision->sample),
                         decision->win + surprise);
      next.win = decision->win;
      next.standing = decision->standing;
    }
}

gboolean
arena_play (Arena *arena, int *decisions)
{
  /* Most games are self-play; in the rest, one side follows a script. */
  static const Script partners[] = { recruit_value, recruit_value, spearhead_value, turtle_value,
                                     wall_value };
  Rng *rng = &arena->tuner->rng;
  int partner = rng_below (rng, 4 * G_N_ELEMENTS (partners));
  SideId scripted =
      partner < (int) G_N_ELEMENTS (partners) ? rng_below (rng, CARD_SIDES) : SIDE_NONE;
  CardState *state = arena->state;

  g_array_set_size (arena->decisions, 0);
  g_array_set_size (arena->samples, 0);
  state_init (state, arena->routes->board, rng_next (rng));
  play_on (state, NULL);
  while (state->phase != PHASE_OVER)
    {
      routes_update (arena->routes, state);
      play_action (state, state->side,
                   state->side == scripted
                       ? script_choose (partners[partner], arena->veteran->situation, state,
                                        arena->veteran->actions, rng)
                       : explore (arena),
                   NULL);
    }
  learn (arena, scripted == SIDE_NONE);
  *decisions += (int) arena->decisions->len;
  return state->winner == state->board->attacker;
}
