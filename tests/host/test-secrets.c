/* Two games that differ only in what a seat cannot know send it the same bytes. */
#include "conquest/lab.h"
#include "core/scenario/library.h"
#include "host/client.h"
#include "host/matches.h"
#include "rules/table.h"
#include "support/private-home.h"
#include "systems/cards/scenario/card-scenario.h"

#define ACTIONS 120

typedef struct
{
  char *bytes; /* that the watcher got */
  char *enemy_bytes;
  int hidden_actions;
} Transcript;

static void
transcript_clear (Transcript *transcript)
{
  g_free (transcript->bytes);
  g_free (transcript->enemy_bytes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Transcript, transcript_clear)

/* Whether @action shows nothing to the watcher. */
typedef gboolean (*StaysHidden) (const View *view, Action action);

/* The watcher only passes. Its enemy takes up to @restlessness hidden actions in each phase, and
 * takes the last back if it can. */
static Transcript
play (const Scenario *scenario,
      SideId watcher,
      int restlessness,
      int phases,
      StaysHidden stays_hidden)
{
  Match *match = match_new (scenario, (const char *[]){ "person", "person" }, 4, PACE_BATCH, NULL);
  g_autoptr (Player) recruit = player_new ("recruit", scenario, PACE_BATCH, NULL);
  Transcript transcript = { 0 };
  Client clients[2];

  g_assert_nonnull (match);
  clients_start (clients, (const SideMask[]){ 1, 2, 0 }, match, NULL);
  for (int phase = 0; phase < phases; phase++)
    {
      SideId side = view_status (clients[0].frame->view).side;
      Client *client = &clients[side];
      Action action;

      while (view_status (client->frame->view).turn == 0 &&
             player_decide (recruit, client->frame->view, side == watcher ? 0 : restlessness, NULL,
                            &action, NULL) &&
             rules_action_role (scenario, action) == ACTION_ROLE_SET_UP)
        client_act (client, action);
      for (int i = 0; side != watcher && i < restlessness; i++)
        {
          g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
          guint index = 0;

          view_choices (client->frame->view, UNIT_NONE, choices);
          while (index < choices->len &&
                 !stays_hidden (client->frame->view, g_array_index (choices, Action, index)))
            index++;
          if (index < choices->len)
            client_act (client, g_array_index (choices, Action, index));
          transcript.hidden_actions += index < choices->len;
        }
      if (side != watcher && client->frame->can_undo && view_status (client->frame->view).turn > 0)
        {
          client_answer (client, (Request){ .kind = REQUEST_UNDO });
          client_next_frame (client);
        }
      client_act (client, rules_pass (scenario));
      client_catch_up (&clients[1 - side]);
      g_assert_false (client->frame->finished);
    }
  transcript.bytes = g_strdup (byte_link_frames (clients[watcher].link)->str);
  transcript.enemy_bytes = g_strdup (byte_link_frames (clients[1 - watcher].link)->str);
  clients_stop (clients, 2);
  return transcript;
}

static void
assert_alike (const Transcript *quiet, const Transcript *restless)
{
  g_assert_cmpint (quiet->hidden_actions, ==, 0);
  g_assert_cmpint (restless->hidden_actions, >, 5);
  g_assert_cmpstr (quiet->enemy_bytes, !=, restless->enemy_bytes);
  g_assert_cmpstr (quiet->bytes, ==, restless->bytes);
}

/* Cards */

/* The attacker never enters, so it sees nothing. The defender keeps its own objectives. */
static gboolean
is_move (const View *view G_GNUC_UNUSED, Action action)
{
  return card_action (action).kind == ACTION_MOVE;
}

static CardUnit *
fixed_unit (Scenario *scenario, int nth)
{
  GArray *units = scenario_cards (scenario)->units;

  for (guint i = 0; i < units->len; i++)
    if (g_array_index (units, CardUnit, i).kind == UNIT_GROUND &&
        g_array_index (units, CardUnit, i).start == START_AT_HEX && nth-- == 0)
      return &g_array_index (units, CardUnit, i);
  g_assert_not_reached ();
}

static Scenario *
foggy_luttich (void)
{
  g_autoptr (GFile) file = library_resolve ("luttich");
  Scenario *scenario = library_load (file, NULL);

  scenario->variants[VARIANT_FOG] = TRUE;
  return scenario;
}

static Table *
foggy_table (const char *fixed_hex)
{
  Table *table = table_new ();

  table->scenario->variants[VARIANT_FOG] = TRUE;
  add_unit (table, GERMAN, "g", "wing");
  add_unit (table, US, "fixed", fixed_hex);
  add_unit (table, US, "first", "set-up");
  add_unit (table, US, "second", "set-up");
  return table;
}

static void
test_cards (void)
{
  g_autoptr (Table) first = foggy_table ("1502");
  g_autoptr (Table) second = foggy_table ("1504");
  g_auto (Transcript) quiet = play (first->scenario, GERMAN, 0, 16, is_move);
  g_auto (Transcript) restless = play (second->scenario, GERMAN, 3, 16, is_move);

  assert_alike (&quiet, &restless);
}

static void
test_general_does_not_know_the_set_up (void)
{
  g_autoptr (Scenario) scenario = foggy_luttich ();
  g_autoptr (Match) match =
      match_new (scenario, (const char *[]){ "general:20", "general:20" }, 1, PACE_BATCH, NULL);
  const CardUnit *unit = fixed_unit (scenario, 0);
  UnitId id = card_scenario_find_unit (scenario_cards (scenario), unit->id);
  int right = 0;

  for (guint64 seed = 0; seed < 20; seed++)
    {
      g_autoptr (View) view = match_observe (match, 1 - unit->side);
      g_autoptr (Game) guess = view_sample (view, seed);
      g_autoptr (View) all = game_observe (guess, SIDE_NONE);

      g_assert_cmpint (card_view_unit (all, id).where, ==, WHERE_MAP);
      right += card_view_unit (all, id).hex == unit->hex;
    }
  g_assert_cmpint (right, <, 10);
  for (int i = 0; i < ACTIONS; i++)
    g_assert_true (match_step (match, NULL, NULL));
}

static void
test_fixed_enemy_in_a_set_up_area (void)
{
  g_autoptr (Table) table = table_new ();
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
  Client client;

  table->scenario->variants[VARIANT_FOG] = TRUE;
  set_area (table, "german-line", "1801 1802 1803");
  add_unit (table, GERMAN, "g", "set-up");
  add_unit (table, US, "u", "1802");
  client_start (
      &client,
      match_new (table->scenario, (const char *[]){ "person", "recruit" }, 1, PACE_BATCH, NULL),
      NULL);
  view_choices (client.frame->view, UNIT_NONE, choices);
  g_assert_cmpuint (choices->len, ==, 2);
  for (guint i = 0; i < choices->len; i++)
    client_act (&client, g_array_index (choices, Action, i));
  clients_stop (&client, 1);
}

static void
test_the_end_tells_all (void)
{
  g_autoptr (Scenario) scenario = foggy_luttich ();
  g_autoptr (Match) match =
      match_new (scenario, (const char *[]){ "person", "person" }, 1, PACE_BATCH, NULL);
  SideId watcher = 1 - fixed_unit (scenario, 0)->side;
  g_autoptr (View) before = match_observe (match, watcher);

  g_assert_true (match_act (
      match, watcher, action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE)), NULL));

  g_autoptr (View) after = match_observe (match, watcher);

  g_assert_true (view_scenario (before) != scenario);
  g_assert_true (view_scenario (after) == scenario);
}

/* Conquest */

/* Only within columns 7 to 11, far from the watcher. */
static gboolean
is_distant_step (const View *view, Action action)
{
  Command command = command_of (action);

  return command.kind == COMMAND_STEP &&
         ABS (grid_cell (&view_scenario (view)->grid, command.hex).x - 9) <= 2;
}

static void
name_units (Scenario *scenario, const char *own, const char *others)
{
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    {
      Placement *unit = world_unit (scenario_world (scenario), i);

      unit->name = g_strdup (unit->side == 0 ? own : others);
    }
}

static void
test_conquest (void)
{
  g_autoptr (Period) period = lab_period ("");
  g_autoptr (Scenario) first = lab_scenario (period, "s1@0902 c0@0203");
  g_autoptr (Scenario) second = lab_scenario (period, "c-@0704 s1@1003 s1@0803 c0@0203");
  const Grid *grid = &second->grid;

  name_units (first, "Home", "Abroad");
  name_units (second, "Home", "Elsewhere");
  second->terrain[grid_parse (grid, "0902")] = second->terrain[grid_parse (grid, "0402")];

  g_auto (Transcript) quiet = play (first, 0, 0, 10, is_distant_step);
  g_auto (Transcript) restless = play (second, 0, 3, 10, is_distant_step);

  assert_alike (&quiet, &restless);
  g_assert_nonnull (strstr (quiet.bytes, "Home"));
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/secrets/cards/set-up-and-hidden-moves-send-nothing", test_cards);
  g_test_add_func ("/secrets/cards/search-has-to-guess-a-fixed-set-up",
                   test_general_does_not_know_the_set_up);
  g_test_add_func ("/secrets/cards/no-place-is-offered-on-a-hidden-enemy",
                   test_fixed_enemy_in_a_set_up_area);
  g_test_add_func ("/secrets/cards/the-whole-scenario-comes-at-the-end", test_the_end_tells_all);
  g_test_add_func ("/secrets/conquest/unseen-land-units-names-and-moves-send-nothing",
                   test_conquest);
  return g_test_run ();
}
