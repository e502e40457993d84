/* One game of training. At each decision the learner draws two orders, the likelier as their
 * priority is higher, and learns from a rehearsal of both. Afterwards each forecast is corrected
 * towards the later ones, luck apart (temporal difference). */
#include "systems/cards/tune/arena.h"

#include "systems/cards/ai/noise.h"
#include "systems/cards/ai/whereabouts.h"
#include "systems/cards/rules/play.h"
#include "systems/cards/tune/comparison.h"
#include "systems/cards/tune/rehearsal.h"

/* The forecasts learn from one decision in so many, as neighbours are much alike. */
#define SAMPLE_EVERY 3
/* How much of a later correction goes back one more of those. */
#define FORECAST_MEMORY 0.92F
#define OBJECTIVE_MEMORY 0.94F
#define THIN_EVERY 6 /* games */

typedef struct
{
  Lesson *lesson;
  float win;
  float luck; /* of the game until then */
} Forecast;

struct Arena
{
  School *school;
  Routes *routes;
  Veteran *veteran;
  Errands *errands;
  Rehearsal *rehearsal;
  Cast cast;
  Drill drill;
  Luck luck;
  CardState *state;
  GArray *forecasts;
  GPtrArray *objectives; /* lessons, whose answers are still what was forecast */
};

Arena *
arena_new (const Scenario *scenario, School *school)
{
  g_autoptr (Board) board = board_new (scenario);
  Arena *arena = g_new0 (Arena, 1);

  arena->school = school;
  arena->routes = routes_new (board);
  arena->veteran = veteran_new (arena->routes, &school->networks);
  arena->errands = errands_new (arena->routes);
  arena->rehearsal = rehearsal_new (arena->routes, &school->networks);
  arena->state = state_new (board);
  arena->luck.networks = &school->networks;
  arena->luck.routes = arena->routes;
  arena->luck.other = state_new (board);
  arena->forecasts = g_array_new (FALSE, FALSE, sizeof (Forecast));
  arena->objectives = g_ptr_array_new ();
  return arena;
}

void
arena_free (Arena *arena)
{
  g_array_unref (arena->forecasts);
  g_ptr_array_unref (arena->objectives);
  g_free (arena->luck.other);
  g_free (arena->state);
  rehearsal_free (arena->rehearsal);
  errands_free (arena->errands);
  veteran_free (arena->veteran);
  routes_free (arena->routes);
  g_free (arena);
}

static void
note_forecasts (Arena *arena)
{
  const Evidence *evidence = &arena->luck.evidence;
  Forecast forecast = { .win = luck_forecast (&arena->luck, arena->state).win,
                        .luck = arena->luck.sum.win };

  for (int i = 0; i < arena->state->board->n_objectives; i++)
    {
      Lesson *lesson = lesson_new (&evidence->objectives[i], 1);

      lesson->answer = (float) evidence->chances[i] / NET_ONE;
      g_ptr_array_add (arena->objectives, lesson);
    }
  forecast.lesson = lesson_new (&evidence->game, 1);
  g_array_append_val (arena->forecasts, forecast);
}

/* Where one unseen enemy really is, against some other places where it could be. */
static void
note_hiding_place (Arena *arena)
{
  const CardState *state = arena->state;
  Rng *rng = &arena->school->rng;
  const UnitList *enemies = &state->board->ground[enemy_of (state->side)];
  UnitId unit = enemies->ids[rng_below (rng, enemies->n)];
  NetInputs inputs[MAX_OPTIONS];
  Suspect suspect;

  if (state->turn == 0 || !state_is_in_game (state, unit) || state->units[unit].piece.exposed ||
      !situation_may_hide (state, unit))
    return;
  suspect_read (&suspect, arena->veteran->appraisal->situation, unit);
  if (suspect.n_places == 0)
    return;
  for (int i = 0; i < MAX_OPTIONS; i++)
    {
      inputs[i] = suspect.inputs;
      suspect_describe (&suspect,
                        i == 0 ? state->units[unit].piece.hex
                               : suspect.places[rng_below (rng, suspect.n_places)],
                        &inputs[i]);
    }
  school_add (arena->school, NET_HIDING, lesson_new (inputs, MAX_OPTIONS));
}

/* The index of one of the @n orders that have been weighed. */
static int
draw_order (const Order *orders, int n, guint64 seed)
{
  int most = G_MININT;
  int best = 0;

  for (int i = 0; i < n; i++)
    if (orders[i].value + noise_at (seed, i) > most)
      {
        most = orders[i].value + noise_at (seed, i);
        best = i;
      }
  return best;
}

/* Of the two orders that it draws, it plays the one with the higher priority. */
static CardAction
explore (Arena *arena, Tally *tally)
{
  const CardState *state = arena->state;
  Veteran *veteran = arena->veteran;
  Rng *rng = &arena->school->rng;
  CardAction step;

  veteran->appraisal->plan->noise_seed = arena->cast.noise_seeds[state->side];
  if (drill_go_on (&arena->drill, veteran, state, &step))
    return step;

  int n = veteran_weigh (veteran, state, rng);
  int first = draw_order (veteran->orders, n, rng_next (rng));
  int second = draw_order (veteran->orders, n, rng_next (rng));
  const Order pair[] = { veteran->orders[first], veteran->orders[second] };
  const Order *better = &pair[pair[1].value > pair[0].value];

  if (first != second)
    comparison_note (
        arena->school, veteran->appraisal, pair,
        rehearsal_compare (arena->rehearsal, &arena->cast, veteran, state, pair, rng_next (rng)));
  tally->comparisons += first != second;
  if (n > 1 && rng_below (rng, SAMPLE_EVERY) == 0)
    {
      note_hiding_place (arena);
      if (arena->cast.scripted == SIDE_NONE)
        note_forecasts (arena);
    }
  drill_set_out (&arena->drill, veteran, state, better);
  return better->action;
}

static void
learn_objectives (Arena *arena)
{
  int n = arena->state->board->n_objectives;
  float later[CARD_MAX_OBJECTIVES];

  for (int i = 0; i < n; i++)
    later[i] = (float) forecast_is_won (arena->state, i);
  for (int i = (int) arena->objectives->len - 1; i >= 0 && n > 0; i--)
    {
      Lesson *lesson = arena->objectives->pdata[i];
      float forecast = lesson->answer;

      lesson->answer = later[i % n];
      later[i % n] = forecast + OBJECTIVE_MEMORY * (later[i % n] - forecast);
      if (rng_below (&arena->school->rng, n) == 0)
        school_add (arena->school, NET_OBJECTIVE, lesson);
      else
        g_free (lesson);
    }
}

static void
learn_forecasts (Arena *arena)
{
  Forecast next = { .win = luck_forecast (&arena->luck, arena->state).win,
                    .luck = arena->luck.sum.win };
  float surprise = 0;

  for (int i = (int) arena->forecasts->len - 1; i >= 0; i--)
    {
      const Forecast *now = &g_array_index (arena->forecasts, Forecast, i);

      surprise = next.win - now->win - (next.luck - now->luck) + FORECAST_MEMORY * surprise;
      now->lesson->answer = now->win + surprise;
      school_add (arena->school, NET_GAME, now->lesson);
      next = *now;
    }
  learn_objectives (arena);
  g_array_set_size (arena->forecasts, 0);
  g_ptr_array_set_size (arena->objectives, 0);
}

/* Withdraws all but a few units of each side, so that the smallest battles are learnt too. */
static void
thin_out (CardState *state, Rng *rng)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      const UnitList *units = &state->board->ground[side];
      int kept = 1 + rng_below (rng, 3);

      while (state->in_play[side] > kept)
        {
          UnitId unit = units->ids[rng_below (rng, units->n)];

          if (!state_is_in_game (state, unit))
            continue;
          state_remove (state, unit, WHERE_EXITED);
          state->units[unit].piece.withdrawn = TRUE;
        }
    }
}

/* Most games are self-play; in the rest, one side follows a script. */
static Cast
draw_cast (Rng *rng)
{
  static const Script scripts[] = { recruit_value,   recruit_value,   recruit_value,
                                    spearhead_value, spearhead_value, spearhead_value,
                                    raider_value,    turtle_value,    wall_value };
  int script = rng_below (rng, 2 * G_N_ELEMENTS (scripts) + 2);

  return script < (int) G_N_ELEMENTS (scripts)
             ? (Cast){ .scripted = rng_below (rng, CARD_SIDES), .script = scripts[script] }
             : (Cast){ .scripted = SIDE_NONE };
}

static void
play_turn (Arena *arena, Tally *tally)
{
  CardState *state = arena->state;
  Cast *cast = &arena->cast;
  Rng *rng = &arena->school->rng;

  for (SideId side = 0; side < CARD_SIDES; side++)
    cast->noise_seeds[side] = rng_below (rng, 2) == 0 ? rng_next (rng) : 0;
  for (int turn = state->turn; state->turn == turn && state->phase != PHASE_OVER;)
    {
      routes_update (arena->routes, state);

      CardAction action =
          state->side == cast->scripted
              ? script_choose (cast->script, arena->errands, state, arena->veteran->actions, rng)
              : explore (arena, tally);

      if (cast->scripted == SIDE_NONE)
        luck_play (&arena->luck, state, action);
      else
        play_action (state, state->side, action, NULL);
    }
}

void
arena_play (Arena *arena, Tally *tally)
{
  Rng *rng = &arena->school->rng;
  CardState *state = arena->state;
  gboolean is_thin = rng_below (rng, THIN_EVERY) == 0;

  arena->cast = draw_cast (rng);
  arena->luck.sum = (Prospect){ 0, 0 };
  drill_reset (&arena->drill);
  state_init (state, arena->routes->board, rng_next (rng));
  if (is_thin)
    thin_out (state, rng);
  play_on (state, NULL);
  while (state->phase != PHASE_OVER)
    play_turn (arena, tally);
  learn_forecasts (arena);
  tally->games++;
  if (arena->cast.scripted == SIDE_NONE || is_thin)
    return;
  tally->scripted++;
  tally->wins += state->winner != arena->cast.scripted;
}
