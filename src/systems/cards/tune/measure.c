/* hexfront-measure [OPTION…] FIRST SECOND GAMES SCENARIO...
 *
 * Plays so many games of each scenario, each seed from both sides, and reports on both players. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/rng.h"
#include "core/ai/balance.h"
#include "core/ai/player.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/tune/battles.h"
#include "systems/cards/tune/luck.h"

typedef struct
{
  const char *name;
  int wins;
  int steps;
  int circles;   /* steps into a hex where the unit has been since anyone last fired */
  int decisions; /* leaving out passes that were the only choice */
  double seconds;
  double longest_decision;
  double longest_round;
} Record;

typedef struct
{
  Record records[CARD_SIDES];
  gboolean window;
  int turns;
  gint64 seed;
  int games;
  int attacker_wins;
  double skill; /* the sum of the first player's results less its luck, */
  double skill_squares;
} Series;

typedef struct
{
  Game *game;
  Player *players[CARD_SIDES];
  Record *records[CARD_SIDES];
  Luck luck;
  CardState *twin;     /* in which the luck is found */
  GHashTable *visited; /* unit * CARD_MAX_HEXES + hex, since the last shot */
  double round_seconds;
} Bout;

/* Of the thread that decides, which in the window has as much to do as each of the others. */
static double
cpu_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static void
count_steps (Bout *bout, const CardState *state, CardAction action)
{
  Record *record = bout->records[state->side];

  if (action.kind == ACTION_FIRE)
    g_hash_table_remove_all (bout->visited);
  if (action.kind != ACTION_MOVE || state->units[action.unit].piece.hex == HEX_NONE)
    return;

  int base = action.unit * CARD_MAX_HEXES;

  record->steps++;
  record->circles += g_hash_table_contains (bout->visited, GINT_TO_POINTER (base + action.hex));
  g_hash_table_add (bout->visited, GINT_TO_POINTER (base + state->units[action.unit].piece.hex));
}

static gboolean
take_action (Bout *bout, guint64 seed, GError **error)
{
  const CardState *state = card_game_state (bout->game);
  g_autoptr (View) view = game_observe (bout->game, state->side);
  Record *record = bout->records[state->side];
  double start = cpu_seconds ();
  Action action;

  if (!player_decide (bout->players[state->side], view, seed, NULL, &action, error))
    return FALSE;

  double seconds = cpu_seconds () - start;
  int rounds = state->rounds;

  record->decisions += !game_must_pass (bout->game);
  record->seconds += seconds;
  record->longest_decision = MAX (record->longest_decision, seconds);
  bout->round_seconds += seconds;
  record->longest_round = MAX (record->longest_round, bout->round_seconds);
  count_steps (bout, state, card_action (action));
  state_copy (bout->twin, state);
  luck_play (&bout->luck, bout->twin, card_action (action));
  if (bout->twin->rounds != rounds || bout->twin->side != state->side)
    bout->round_seconds = 0;
  return game_apply (bout->game, state->side, action, NULL, error);
}

static void
count_result (Series *series, const Bout *bout, SideId first)
{
  const CardState *state = card_game_state (bout->game);

  if (state->phase != PHASE_OVER)
    return;

  double skill = (state->winner == first) -
                 (first == state->board->attacker ? 1 : -1) * (double) bout->luck.sum.win;

  series->games++;
  series->attacker_wins += state->winner == state->board->attacker;
  series->skill += skill;
  series->skill_squares += skill * skill;
  bout->records[state->winner]->wins++;
}

/* The first player has the side @first. */
static gboolean
play_game (Series *series, const Scenario *scenario, guint64 seed, SideId first, GError **error)
{
  Pace pace = series->window ? PACE_WINDOW : PACE_BATCH;
  g_autoptr (Game) game = game_start (scenario, seed, NULL);
  const CardState *state = card_game_state (game);
  g_autoptr (Routes) routes = routes_new (state->board);
  g_autofree CardState *twin = state_new (state->board);
  g_autofree CardState *other = state_new (state->board);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  g_autoptr (Player) one = player_new (series->records[0].name, scenario, pace, error);
  g_autoptr (Player) two =
      one != NULL ? player_new (series->records[1].name, scenario, pace, error) : NULL;
  Bout bout = { .game = game,
                .players = { first == 0 ? one : two, first == 0 ? two : one },
                .records = { &series->records[first], &series->records[1 - first] },
                .luck = { .networks = networks_get (), .routes = routes, .other = other },
                .twin = twin,
                .visited = visited };

  if (two == NULL)
    return FALSE;
  for (guint64 i = 0; state->phase != PHASE_OVER && state->turn <= series->turns; i++)
    if (!take_action (&bout, rng_derive (seed, i), error))
      return FALSE;
  count_result (series, &bout, first);
  return TRUE;
}

static void
report (const Series *series)
{
  double games = MAX (1, series->games);
  double skill = series->skill / games;
  Interval interval = interval_of (series->records[0].wins, series->games);

  printf (
      "%s wins %d of %d, %.1f%% (%.1f to %.1f); less luck, %.1f%% ± %.1f; the attacker %.1f%%\n",
      series->records[0].name, series->records[0].wins, series->games,
      100 * series->records[0].wins / games, 100 * interval.low, 100 * interval.high, 100 * skill,
      196 * sqrt (MAX (0, series->skill_squares / games - skill * skill) / games),
      100 * series->attacker_wins / games);
  for (const Record *record = series->records; record < series->records + CARD_SIDES; record++)
    printf (
        "  %s: %.2f%% of %d steps go back; %.5f s a decision, at most %.3f; a round at most %.3f\n",
        record->name, 100.0 * record->circles / MAX (1, record->steps), record->steps,
        record->seconds / MAX (1, record->decisions), record->longest_decision,
        record->longest_round);
}

static gboolean
run (Series *series, int argc, char **argv, GError **error)
{
  guint64 games = 0;

  series->records[0].name = argv[1];
  series->records[1].name = argv[2];
  if (!g_ascii_string_to_unsigned (argv[3], 10, 1, 1000000, &games, error))
    return FALSE;
  for (int i = 4; i < argc; i++)
    {
      g_autoptr (Scenario) scenario = battle_load (argv[i], error);

      if (scenario == NULL)
        return FALSE;
      for (guint64 game = 0; game < games; game++)
        if (!play_game (series, scenario,
                        rng_derive (rng_derive ((guint64) series->seed, i), game / 2),
                        (SideId) ((game + i) % 2), error))
          return FALSE;
    }
  report (series);
  return TRUE;
}

int
main (int argc, char **argv)
{
  Series series = { .turns = CARD_MAX_TURNS, .seed = 10000 };
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &series.seed, "Decides the cards (default: 10000)", "N" },
    { "turns", 0, 0, G_OPTION_ARG_INT, &series.turns, "Stop each game after this many", "N" },
    { "window", 0, 0, G_OPTION_ARG_NONE, &series.window, "Think for as long as in the window",
      NULL },
    { 0 },
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("FIRST SECOND GAMES SCENARIO[,KEY=VALUE]...");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc < 5)
    {
      g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

      g_printerr ("%s", help);
      return 2;
    }
  if (run (&series, argc, argv, &error))
    return EXIT_SUCCESS;
  g_printerr ("hexfront-measure: %s\n", error->message);
  return EXIT_FAILURE;
}
