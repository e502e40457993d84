#include "fuzz/readers.h"

#include <glib/gstdio.h>

#include "core/campaign/campaign-xml.h"
#include "core/scenario/scenario-xml.h"
#include "host/history.h"
#include "host/save.h"
#include "systems/cards/rules/card-action.h"
#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/xconq/xconq.h"
#include "systems/list.h"

#define TURNS 3
#define MAX_ACTIONS 120
/* A larger world is read but not played, since a legal one can take minutes over a turn. */
#define MAX_PLAYED_HEXES 5000
#define MAX_PLAYED_UNITS 300
#define PLAN ((WorldPlan){ 20, 10, 2, 1, FALSE })

static Match *
parse_save (GBytes *bytes, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("file");
  Match *match = save_parse (bytes, PACE_BATCH, problems);

  g_assert_cmpint (match != NULL, ==, problems_check (problems, error));
  return match;
}

static void
assert_same_text (GBytes *a, GBytes *b)
{
  g_autofree char *first = g_strndup (g_bytes_get_data (a, NULL), g_bytes_get_size (a));
  g_autofree char *second = g_strndup (g_bytes_get_data (b, NULL), g_bytes_get_size (b));

  g_assert_cmpstr (first, ==, second);
}

static void
assert_reloads (const Match *match)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = save_format (match);
  g_autoptr (Match) loaded = parse_save (bytes, &error);

  g_assert_no_error (error);

  g_autoptr (GBytes) again = save_format (loaded);

  assert_same_text (bytes, again);
}

/* Computer players give no lasting orders, so a person's are tried too. Most are refused. */
static void
try_order (Match *match, Rng *rng)
{
  SideId side = match_status (match).side;
  g_autoptr (View) view = match_observe (match, side);
  const SideState *side_state = conquest_view (view)->side_state;

  if (side_state->units->len == 0)
    return;

  const Unit *unit = side_state_slot (side_state, rng_below (rng, (int) side_state->units->len));
  const Unit *target = side_state_slot (side_state, rng_below (rng, (int) side_state->units->len));

  if (unit == NULL || target == NULL)
    return;

  Command command = command_order (unit->id, rng_below (rng, N_ORDERS), HEX_NONE, target->id);

  command.hex = rng_below (rng, 2) == 0
                    ? rng_below (rng, side_state->tables->size)
                    : side_state->tables->neighbours[unit->hex][rng_below (rng, N_DIRECTIONS)];
  command.type = rng_below (rng, side_state->tables->n_types);
  if (rng_below (rng, 2) == 0)
    command.kind = COMMAND_STEP + rng_below (rng, COMMAND_DISBAND);
  match_act (match, side, action_from_command (command), NULL);
}

static void
play_on (Match *match, guint seed)
{
  static const char *const players[] = { "veteran", "recruit", "random" };
  const Scenario *scenario = match_scenario (match);
  int last = match_status (match).turn + TURNS;
  g_autoptr (GError) error = NULL;
  Rng rng = { seed };

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    match_set_player (match, side, players[rng_below (&rng, G_N_ELEMENTS (players))], NULL);
  for (int i = 0; i < MAX_ACTIONS && match_status (match).turn < last; i++)
    {
      if (match_status (match).side == SIDE_NONE)
        break;
      if (scenario->rules == RULES_CONQUEST && rng_below (&rng, 4) == 0)
        try_order (match, &rng);
      else
        match_step (match, NULL, &error);
      g_assert_no_error (error);
    }
}

static gboolean
is_small (const Scenario *scenario)
{
  return scenario->rules == RULES_CARDS ||
         (grid_size (&scenario->grid) <= MAX_PLAYED_HEXES &&
          scenario_world (scenario)->units->len <= MAX_PLAYED_UNITS);
}

static void
play_scenario (const Scenario *scenario, guint seed)
{
  const char *players[MAX_SIDES];

  for (SideId side = 0; side < MAX_SIDES; side++)
    players[side] = PLAYER_PERSON;

  g_autoptr (Match) match = match_new (scenario, players, seed, PACE_BATCH, NULL);

  if (match == NULL)
    return;
  play_on (match, seed);
  assert_reloads (match);
}

static GBytes *
check_scenario (const Scenario *scenario, const Problems *problems, gboolean play, GError **error)
{
  g_assert_cmpint (scenario != NULL, ==, problems_check (problems, error));
  if (scenario == NULL)
    return NULL;

  GBytes *bytes = scenario_format (scenario);
  g_autoptr (Problems) faults = problems_new ("written");
  g_autoptr (Scenario) reread = scenario_parse (bytes, faults);
  g_autoptr (GError) fault = NULL;

  problems_check (faults, &fault);
  g_assert_no_error (fault);

  g_autoptr (GBytes) again = scenario_format (reread);

  assert_same_text (bytes, again);
  if (play && is_small (scenario))
    play_scenario (scenario, g_bytes_hash (bytes));
  return bytes;
}

static GBytes *
read_scenario (GBytes *bytes, gboolean play, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

  return check_scenario (scenario, problems, play, error);
}

static void
watch (const Match *match)
{
  g_autoptr (Game) past = match_origin (match);
  const GArray *events = match_events (match);

  g_assert_cmpuint (history_recall (past, events, 0, events->len), ==, events->len);
  if (match_scenario (match)->rules == RULES_CARDS)
    {
      guint end = history_action_end (events, events->len / 2);
      g_autoptr (Match) branch = match_branch (match, end, NULL);

      play_on (branch, end);
    }
  for (SideId side = SIDE_NONE; side < (int) match_scenario (match)->sides->len; side++)
    {
      view_unref (game_observe (past, side));
      view_unref (match_observe (match, side));
    }
}

static GBytes *
read_save (GBytes *bytes, gboolean play, GError **error)
{
  gboolean recognised = save_recognise (bytes);
  g_autoptr (Match) match = parse_save (bytes, error);

  if (match == NULL)
    return NULL;
  g_assert_true (recognised);

  GBytes *canonical = save_format (match);

  if (play && is_small (match_scenario (match)))
    {
      watch (match);
      play_on (match, g_bytes_hash (canonical));
      assert_reloads (match);
    }
  return canonical;
}

/* Each battle is played for a few turns only, and then given up by one side or the other. */
static void
play_campaign (const Campaign *campaign, guint seed)
{
  g_autoptr (CampaignProgress) progress = progress_new (campaign);

  while (progress_battle (progress) != BATTLE_NONE)
    {
      progress_reinforce_all (progress);

      g_autoptr (Scenario) scenario = progress_scenario (progress);
      g_autoptr (Match) match = match_new (
          scenario, (const char *[]){ PLAYER_PERSON, PLAYER_PERSON }, seed, PACE_BATCH, NULL);

      match_set_progress (match, progress);
      play_on (match, seed++);
      match_act (match, (SideId) (seed % 2),
                 action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE)), NULL);
      assert_reloads (match);

      g_autoptr (View) view = match_observe (match, SIDE_NONE);

      progress_advance (progress, view, match_events (match));
    }
}

static GBytes *
read_campaign (GBytes *bytes, gboolean play, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Campaign) campaign = campaign_parse (bytes, problems);

  g_assert_cmpint (campaign != NULL, ==, problems_check (problems, error));
  if (campaign == NULL)
    return NULL;

  GBytes *canonical = campaign_format (campaign);
  g_autoptr (Campaign) reread = campaign_parse (canonical, problems);

  g_assert_nonnull (reread);

  g_autoptr (GBytes) again = campaign_format (reread);

  assert_same_text (canonical, again);
  campaign_validate (campaign, problems);
  if (play && !problems_have_errors (problems))
    play_campaign (campaign, g_bytes_hash (canonical));
  return canonical;
}

static GFile *
put_file (GBytes *bytes)
{
  GFile *file = g_file_new_build_filename (g_get_user_cache_dir (), "file", NULL);
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  g_remove (g_file_peek_path (file)); /* replacing a file would wait for the disk */
  g_assert_true (g_file_set_contents (g_file_peek_path (file), data, (gssize) size, NULL));
  return file;
}

static GBytes *
read_period (GBytes *bytes, gboolean play, GError **error)
{
  g_autoptr (GFile) file = put_file (bytes);
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Scenario) scenario = period != NULL ? setup_generate (period, PLAN, problems) : NULL;

  return check_scenario (scenario, problems, play, error);
}

static GBytes *
read_map (GBytes *bytes, gboolean play, GError **error)
{
  g_autoptr (GFile) file = put_file (bytes);
  g_autoptr (GFile) library = g_file_new_for_path (FIXTURES);
  g_autoptr (Problems) problems = problems_new ("file");
  g_autoptr (Scenario) scenario =
      xconq_import (file, &(ImportOptions){ .library = library, .plan = PLAN }, problems);

  return check_scenario (scenario, problems, play, error);
}

const Reader readers[] = {
  { "scenario",
    { "scenario-format-1.xml", "scenario-format-2.xml", "world-format-1.xml",
      "world-format-2.xml" },
    read_scenario },
  { "save",
    { "save-format-1.hexsave", "world-save-format-1.hexsave", "world-save-format-2.hexsave" },
    read_save },
  { "campaign", { "campaign-format-1.hexcampaign" }, read_campaign },
  { "period", { "raiders.per" }, read_period },
  { "map", { "raid.scn" }, read_map },
  { .name = NULL },
};

const Reader *
reader_find (const char *name)
{
  for (const Reader *reader = readers; reader->name != NULL; reader++)
    if (g_strcmp0 (reader->name, name) == 0)
      return reader;
  return NULL;
}

GString *
sample_load (const char *name)
{
  g_autofree char *path = g_build_filename (FIXTURES, name, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_string_new (text);
}
