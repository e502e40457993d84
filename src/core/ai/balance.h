/* Many games between computer players, to see how a scenario plays. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/scenario.h"

/* From 0 to 1. */
typedef struct
{
  double share;
  double low;
  double high;
} Interval;

/* The share of wins with its 95% interval, by Wilson's method. No games give 0 to 1. */
Interval interval_of (int wins, int games);

typedef struct
{
  int games;
  int wins[MAX_SIDES]; /* allies who win together each count one */
  Interval shares[MAX_SIDES];
  int draws;
  GArray *lengths;             /* of int: how many games took 0, 1, 2 ... turns */
  int unfinished;              /* of those, the ones that territory decided after the last turn */
  gint64 territory[MAX_SIDES]; /* at their ends, summed */
  GArray *scores;              /* of int: in how many games the attacker ended on each score, */
  int lowest_score;       /* counting from this one, which is 0 unless a game ended below that */
  int *deaths[MAX_SIDES]; /* for each side of the scenario: its units destroyed, by hex */
  /* Of int, and empty for a system that does not count them. Read them with balance_count(). */
  GArray *endings[MAX_SIDES];  /* the side's wins, by the system's own way of ending */
  GArray *captures[MAX_SIDES]; /* how often the side took each objective */
  GArray *unit_losses;         /* the games in which each unit was destroyed */
  GArray *unit_hits;           /* that each unit scored */
} Balance;

/* Counts one more of @value in Balance.lengths. */
void balance_tally (GArray *counts, int value);
/* How many of @value were tallied. */
int balance_count (const GArray *counts, int value);
void balance_tally_score (Balance *balance, int score);

/* A copy that ends after at most @turns more, if its games can be long. */
Scenario *balance_bound (const Scenario *scenario, int turns);

/* Called after each game, in the thread that plays. */
typedef void (*BalanceProgress) (int done, int total, gpointer data);

/* Plays in the calling thread. @players has a name for each side; @progress may be NULL. Fails if
 * the scenario cannot be played, a player is unknown or fails, or it is cancelled. */
Balance *balance_run (const Scenario *scenario,
                      const char *const *players,
                      int games,
                      guint64 seed,
                      BalanceProgress progress,
                      gpointer data,
                      GCancellable *cancellable,
                      GError **error);
void balance_free (Balance *balance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Balance, balance_free)
