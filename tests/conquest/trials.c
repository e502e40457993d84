/* Plays many generated worlds, to measure how fair their starts are and how well the computer
 * players do. See docs/measurements.md. */
#include <stdio.h>

#include "conquest/war.h"
#include "core/ai/balance.h"
#include "systems/conquest/ai/conquest-players.h"
#include "systems/conquest/ai/roles.h"
#include "systems/conquest/scenario/style-options.h"

#define LAST_TURN 500
#define FAIR_EXCESS 20 /* points over an equal share of the wins */

typedef struct
{
  int wins;
  int built[MAX_TYPES];
  int lost[MAX_TYPES];    /* in any way but with its side */
  int starved[MAX_TYPES]; /* for want of supplies, or disbanded */
} Record;

static const char *period_name = "standard";
static const char *player = "general";
static const char *opponent = "veteran";
static int first_seed = 1;
static int n_worlds = 100;
static int n_games = 20;
static int n_sides;
static StyleOptions style_options;
static WorldStyle style;
static gboolean uneven;
static gboolean verbose;

static const GOptionEntry options[] = {
  { "period", 0, 0, G_OPTION_ARG_FILENAME, &period_name, "A bundled period or a file", "PERIOD" },
  { "player", 0, 0, G_OPTION_ARG_STRING, &player, "Who is measured in a duel", "NAME" },
  { "opponent", 0, 0, G_OPTION_ARG_STRING, &opponent, "Against whom", "NAME" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "Of the first world", "N" },
  { "worlds", 0, 0, G_OPTION_ARG_INT, &n_worlds, "How many", "N" },
  { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "On each world, to judge its starts", "N" },
  { "sides", 0, 0, G_OPTION_ARG_INT, &n_sides, "How many, to judge starts", "N" },
  STYLE_OPTIONS (style_options),
  { "uneven", 0, 0, G_OPTION_ARG_NONE, &uneven, "Worlds without twin halves", NULL },
  { "verbose", 0, 0, G_OPTION_ARG_NONE, &verbose, "A line for each game or world", NULL },
  G_OPTION_ENTRY_NULL
};

static Scenario *
make_world (const Period *period, int seed)
{
  g_autoptr (Problems) problems = problems_new (period_name);
  WorldPlan plan = WORLD_PLAN_USUAL;

  plan.seed = seed;
  plan.n_sides = n_sides;
  plan.uneven = uneven;

  Scenario *scenario = setup_generate_styled (period, plan, &style, problems);

  assert_no_errors (problems);
  return scenario;
}

static void
print_share (const char *what, int count, int total)
{
  Interval interval = interval_of (count, total);

  printf ("%s: %d of %d, %.1f%% (%.1f-%.1f)\n", what, count, total, 100.0 * count / MAX (total, 1),
          100 * interval.low, 100 * interval.high);
}

/* A team goes by its first side. */
static SideId
party_of (SideId side)
{
  SideId first = 0;

  while (first < side &&
         (style.teams[side] == TEAM_NONE || style.teams[first] != style.teams[side]))
    first++;
  return first;
}

/* Adds to @wins, by party, and returns how many games were decided. */
static int
play_world (Scenario *scenario, int seed, int *wins)
{
  int decided = 0;

  for (int game = 0; game < n_games; game++)
    {
      g_autoptr (Lab) lab = lab_start (scenario_ref (scenario), rng_derive (seed, game));

      war_play (lab, LAST_TURN, 0);
      if (lab->game->public_state.winner == SIDE_NONE)
        continue;
      wins[party_of (lab->game->public_state.winner)]++;
      decided++;
    }
  return decided;
}

/* Starts are fair if most games are decided, and no party wins far more than its share of those:
 * over 70% where there are two. */
static void
measure_starts (const Period *period)
{
  int n_parties = 0;
  int fair = 0;
  int all_decided = 0;
  int first_wins = 0;

  for (SideId side = 0; side < n_sides; side++)
    n_parties += party_of (side) == side;
  for (int seed = first_seed; seed < first_seed + n_worlds; seed++)
    {
      g_autoptr (Scenario) scenario = make_world (period, seed);
      int wins[MAX_SIDES] = { 0 };
      int decided = play_world (scenario, seed, wins);
      int most = 0;

      for (SideId side = 0; side < n_sides; side++)
        most = MAX (most, wins[side]);
      fair += decided * 2 > n_games &&
              most * 100 * n_parties <= decided * (100 + FAIR_EXCESS * n_parties);
      all_decided += decided;
      first_wins += wins[0];
      if (verbose)
        printf ("world %d: the best start won %d of %d\n", seed, most, decided);
    }
  print_share ("fair worlds", fair, n_worlds);
  print_share ("games decided", all_decided, n_worlds * n_games);
  print_share ("won by the side that moves first", first_wins, all_decided);
}

static void
record_game (Record *record, const Lab *lab, SideId side)
{
  record->wins += lab->game->public_state.winner == side;
  for (guint i = 0; i < lab->reports->len; i++)
    {
      const Report *report = &g_array_index (lab->reports, Report, i);

      if (report->who.side != side)
        continue;
      if (report->kind == REPORT_BUILT)
        record->built[report->who.type]++;
      if (report->kind != REPORT_LOST || report->cause == CAUSE_DEFEAT)
        continue;
      record->lost[report->who.type]++;
      record->starved[report->who.type] +=
          report->cause == CAUSE_SUPPLIES || report->cause == CAUSE_DISBANDED;
    }
}

static void
print_record (const char *name, const Record *record, const WorldTables *tables)
{
  Roles roles;
  int built = 0;
  int crashed = 0;

  roles_init (&roles, tables);
  printf ("%s\n", name);
  print_share ("  won", record->wins, 2 * n_worlds);
  for (int type = 0; type < tables->n_types; type++)
    {
      built += roles.of[type].flier * record->built[type];
      crashed += roles.of[type].flier * record->starved[type];
    }
  if (built > 0)
    print_share ("  aircraft lost to fuel", crashed, built);
  printf ("  built/lost/starved:");
  for (int type = 0; type < tables->n_types; type++)
    if (record->built[type] + record->lost[type] > 0)
      printf (" %c %d/%d/%d", period_unit (tables->period, type)->letter, record->built[type],
              record->lost[type], record->starved[type]);
  printf ("\n");
}

/* Each world is played twice, with the sides swapped. */
static void
measure_duel (const Period *period)
{
  g_autoptr (WorldTables) tables = NULL;
  Record records[2] = { 0 };
  int turns = 0;

  for (int game = 0; game < 2 * n_worlds; game++)
    {
      int seed = first_seed + game / 2;
      SideId side = game % 2;
      const char *names[] = { side == 0 ? player : opponent, side == 0 ? opponent : player, NULL };
      g_autoptr (Lab) lab = lab_start (make_world (period, seed), seed);
      const PublicState *public_state = &lab->game->public_state;

      war_match (lab, LAST_TURN, names);
      record_game (&records[0], lab, side);
      record_game (&records[1], lab, 1 - side);
      turns += MIN (public_state->turn, LAST_TURN);
      if (tables == NULL)
        tables = world_tables_ref (lab->game->tables);
      if (verbose)
        printf ("world %d side %d: %s in turn %d, territory %d to %d\n", seed, side,
                public_state->winner == SIDE_NONE ? "undecided"
                : public_state->winner == side    ? "won"
                                                  : "lost",
                public_state->turn, side_state_territory (conquest_side_state (lab->game, side)),
                side_state_territory (conquest_side_state (lab->game, 1 - side)));
    }
  print_record (player, &records[0], tables);
  print_record (opponent, &records[1], tables);
  printf ("undecided by turn %d: %d; mean length: %d turns\n", LAST_TURN,
          2 * n_worlds - records[0].wins - records[1].wins, turns / (2 * n_worlds));
}

static gboolean
is_player (const char *name)
{
  g_autoptr (Player) made = conquest_players.create (name, PACE_BATCH);

  return made != NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("starts|duel");

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 2 || n_worlds < 1 ||
      n_games < 1 || n_sides < 0 || n_sides > MAX_SIDES || !is_player (player) ||
      !is_player (opponent) || !(g_str_equal (argv[1], "starts") || g_str_equal (argv[1], "duel")))
    {
      g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

      fputs (help, stderr);
      return 2;
    }

  g_autofree char *fault = style_options_read (&style_options, &n_sides, &style);

  if (fault != NULL || (n_sides > 2 && g_str_equal (argv[1], "duel")))
    {
      fprintf (stderr, "%s\n", fault != NULL ? fault : "A duel has two sides.");
      return 2;
    }

  g_autoptr (GFile) file = xconq_resolve_period (period_name);
  g_autoptr (Problems) problems = problems_new (period_name);
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (GError) error = NULL;

  if (!problems_check (problems, &error))
    {
      fprintf (stderr, "%s\n", error->message);
      return 1;
    }
  setvbuf (stdout, NULL, _IOLBF, 0);
  (g_str_equal (argv[1], "starts") ? measure_starts : measure_duel) (period);
  return 0;
}
