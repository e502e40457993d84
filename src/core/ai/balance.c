#include "core/ai/balance.h"

#include <math.h>

#include "base/rng.h"
#include "core/ai/strategy.h"
#include "core/scenario/system.h"

Interval
interval_of (int wins, int games)
{
  const double z = 1.959964;

  if (games == 0)
    return (Interval){ 0, 0, 1 };

  double share = (double) wins / games;
  double spread = z * z / games;
  double centre = (share + spread / 2) / (1 + spread);
  double half = sqrt (spread * share * (1 - share) + spread * spread / 4) / (1 + spread);
  return (Interval){ share, MAX (0, centre - half), MIN (1, centre + half) };
}

Scenario *
balance_bound (const Scenario *scenario, int turns)
{
  const PlayerFamily *family = scenario_system (scenario)->players;
  Scenario *bounded = scenario_copy (scenario);

  if (family->limit_turns != NULL)
    family->limit_turns (bounded, turns);
  return bounded;
}

static Balance *
balance_new (const Scenario *scenario)
{
  Balance *balance = g_new0 (Balance, 1);

  balance->lengths = g_array_new (FALSE, TRUE, sizeof (int));
  balance->scores = g_array_new (FALSE, TRUE, sizeof (int));
  balance->unit_losses = g_array_new (FALSE, TRUE, sizeof (int));
  balance->unit_hits = g_array_new (FALSE, TRUE, sizeof (int));
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      balance->endings[side] = g_array_new (FALSE, TRUE, sizeof (int));
      balance->captures[side] = g_array_new (FALSE, TRUE, sizeof (int));
    }
  for (guint side = 0; side < scenario->sides->len; side++)
    balance->deaths[side] = g_new0 (int, grid_size (&scenario->grid));
  return balance;
}

void
balance_free (Balance *balance)
{
  if (balance == NULL)
    return;
  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      g_free (balance->deaths[side]);
      g_array_unref (balance->endings[side]);
      g_array_unref (balance->captures[side]);
    }
  g_array_unref (balance->unit_losses);
  g_array_unref (balance->unit_hits);
  g_array_unref (balance->lengths);
  g_array_unref (balance->scores);
  g_free (balance);
}

void
balance_tally (GArray *counts, int value)
{
  if (value >= (int) counts->len)
    g_array_set_size (counts, value + 1);
  g_array_index (counts, int, value)++;
}

int
balance_count (const GArray *counts, int value)
{
  return value < (int) counts->len ? g_array_index (counts, int, value) : 0;
}

void
balance_tally_score (Balance *balance, int score)
{
  for (; balance->lowest_score > score; balance->lowest_score--)
    g_array_prepend_vals (balance->scores, &(int){ 0 }, 1);
  balance_tally (balance->scores, score - balance->lowest_score);
}

/* Empties @events, which would otherwise grow all through a long game. */
static void
count_events (Balance *balance, const Game *game, GArray *events)
{
  for (guint i = 0; i < events->len; i++)
    scenario_system (game_scenario (game))
        ->players->count (balance, game, &g_array_index (events, Event, i));
  g_array_set_size (events, 0);
}

static GPtrArray *
seat_players (const Scenario *scenario, const char *const *names, GError **error)
{
  g_autoptr (GPtrArray) players = g_ptr_array_new_with_free_func ((GDestroyNotify) player_free);

  for (guint side = 0; side < scenario->sides->len; side++)
    {
      Player *player = player_new (names[side], scenario, PACE_BATCH, error);
      if (player == NULL)
        return NULL;
      g_ptr_array_add (players, player);
    }
  return g_steal_pointer (&players);
}

static gboolean
play_game (Balance *balance,
           const Game *model,
           const char *const *names,
           guint64 seed,
           GCancellable *cancellable,
           GError **error)
{
  g_autoptr (GPtrArray) players = seat_players (game_scenario (model), names, error);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (Event));
  Rng rng = { seed };

  if (players == NULL)
    return FALSE;

  g_autoptr (Game) game = game_start_like (model, rng_next (&rng), events);
  for (SideId side = game_status (game).side; side != SIDE_NONE; side = game_status (game).side)
    {
      g_autoptr (View) view = game_observe (game, side);
      Action action;

      if (!player_decide (players->pdata[side], view, rng_next (&rng), cancellable, &action,
                          error) ||
          !game_apply (game, side, action, events, error))
        return FALSE;
      count_events (balance, game, events);
    }
  count_events (balance, game, events);
  balance->draws += game_status (game).winner == SIDE_NONE;
  balance->games++;
  return TRUE;
}

Balance *
balance_run (const Scenario *scenario,
             const char *const *players,
             int games,
             guint64 seed,
             BalanceProgress progress,
             gpointer data,
             GCancellable *cancellable,
             GError **error)
{
  g_autoptr (Problems) problems = problems_new (scenario_text (scenario, scenario->title));

  rules_validate (scenario, problems);
  if (!problems_check (problems, error))
    return NULL;

  g_autoptr (Balance) balance = balance_new (scenario);
  g_autoptr (Game) model = game_blank (scenario, 0);
  for (int game = 0; game < games; game++)
    {
      if (!play_game (balance, model, players, rng_derive (seed, (guint64) game), cancellable,
                      error))
        return NULL;
      if (progress != NULL)
        progress (game + 1, games, data);
    }
  for (guint side = 0; side < scenario->sides->len; side++)
    balance->shares[side] = interval_of (balance->wins[side], balance->games);
  return g_steal_pointer (&balance);
}
