#include "systems/cards/tune/rehearsal.h"

#include "systems/cards/ai/shot-luck.h"
#include "systems/cards/rules/play.h"

/* The result is the mean of so many forecasts, so many rounds apart. */
#define N_FORECASTS 2
#define ROUNDS_APART 3
#define SET_UP_ROUNDS_APART 15

/* The play that follows one of the orders. */
typedef struct
{
  CardState *state;
  Drill drill;
  ShotLuck shot_luck;
  Rng rng;
  Prospect luck;
  guint64 deeds; /* the same for the same actions in any order */
} Line;

struct Rehearsal
{
  Veteran *veteran;
  Errands *errands;
  Luck luck;
  Line lines[2];
};

Rehearsal *
rehearsal_new (const Routes *routes, const Networks *networks)
{
  Rehearsal *rehearsal = g_new0 (Rehearsal, 1);

  rehearsal->veteran = veteran_new (routes, networks);
  rehearsal->errands = errands_new (routes);
  rehearsal->luck.networks = networks;
  rehearsal->luck.routes = routes;
  rehearsal->luck.other = state_new (routes->board);
  for (int i = 0; i < 2; i++)
    rehearsal->lines[i].state = state_new (routes->board);
  return rehearsal;
}

void
rehearsal_free (Rehearsal *rehearsal)
{
  for (int i = 0; i < 2; i++)
    g_free (rehearsal->lines[i].state);
  g_free (rehearsal->luck.other);
  errands_free (rehearsal->errands);
  veteran_free (rehearsal->veteran);
  g_free (rehearsal);
}

/* Both lines get the same rounds, so only the luck of shots counts. */
static void
play (Rehearsal *rehearsal, Line *line, CardAction action)
{
  line->deeds += rng_derive ((guint64) action.unit,
                             (guint64) action.hex * CARD_MAX_PIECES + (guint64) action.target);
  if (action.kind != ACTION_FIRE)
    {
      play_action (line->state, line->state->side, action, NULL);
      return;
    }
  shot_luck_deal (&line->shot_luck, line->state, action);
  rehearsal->luck.sum = line->luck;
  luck_play (&rehearsal->luck, line->state, action);
  line->luck = rehearsal->luck.sum;
}

static CardAction
choose (Rehearsal *rehearsal, const Cast *cast, Line *line)
{
  const CardState *state = line->state;
  Veteran *veteran = rehearsal->veteran;

  if (state->side == cast->scripted)
    return script_choose (cast->script, rehearsal->errands, state, veteran->actions, &line->rng);
  veteran->appraisal->plan->noise_seed = cast->noise_seeds[state->side];
  return state->phase == PHASE_SET_UP ? veteran_choose (veteran, state, &line->rng).action
                                      : drill_choose (&line->drill, veteran, state);
}

static void
play_until (Rehearsal *rehearsal, const Cast *cast, Line *line, int round)
{
  while (line->state->phase != PHASE_OVER && line->state->rounds < round)
    play (rehearsal, line, choose (rehearsal, cast, line));
}

/* For the attacker. */
static float
finish (Rehearsal *rehearsal, const Cast *cast, Line *line, const CardState *start)
{
  int apart = start->phase == PHASE_SET_UP ? SET_UP_ROUNDS_APART : ROUNDS_APART;
  float sum = 0;

  for (int i = 1; i <= N_FORECASTS; i++)
    {
      play_until (rehearsal, cast, line, start->rounds + i * apart);

      Prospect prospect = luck_forecast (&rehearsal->luck, line->state);

      sum += prospect.win + prospect.standing - line->luck.win - line->luck.standing;
    }
  return sum / (float) N_FORECASTS;
}

float
rehearsal_compare (Rehearsal *rehearsal,
                   const Cast *cast,
                   Veteran *veteran,
                   const CardState *state,
                   const Order *orders,
                   guint64 seed)
{
  Line *lines = rehearsal->lines;

  for (int i = 0; i < 2; i++)
    {
      Line *line = &lines[i];

      state_copy (line->state, state);
      line->state->seed = seed;
      deck_shuffle (&line->state->deck, seed, state->turn);
      line->rng = (Rng){ seed };
      line->luck = (Prospect){ 0, 0 };
      line->deeds = 0;
      shot_luck_reset (&line->shot_luck, ~seed);
      drill_reset (&line->drill);
      drill_set_out (&line->drill, veteran, state, &orders[i]);
      play (rehearsal, line, orders[i].action);
      play_until (rehearsal, cast, line, state->rounds + 1);
    }
  if (lines[0].deeds == lines[1].deeds)
    return 0;

  float lead = finish (rehearsal, cast, &lines[0], state);

  lead -= finish (rehearsal, cast, &lines[1], state);
  return state->side == state->board->attacker ? lead : -lead;
}
