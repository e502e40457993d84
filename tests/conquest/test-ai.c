/* The computer player, and whole games. */
#include "conquest/war.h"

#define WAR                                                                                        \
  "50 u* u* hit 0 u* [ c k ] hit 1 u* u* damage 9 [ c k ] hp 40 c s capture 1 c territory true c always-seen "

static Scenario *
two_islands (guint64 seed)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (GFile) file = xconq_resolve_period ("standard");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  Scenario *scenario = lab_scenario (
      period,
      "@0@0203 i0@0102 i0@0202 i0@0302 i0@0103 i0@0303 a0@0104 t0@0506 t0@0001 @1@1203 i1@1102 i1@1303");
  int west = 9 + (int) seed % 3;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      Cell cell = grid_cell (&scenario->grid, hex);
      gboolean land = cell.y >= 2 && cell.y <= 4 &&
                      ((cell.x >= 1 && cell.x <= 3) || (cell.x >= west && cell.x <= 14));

      scenario->terrain[hex] = period_find_letter (period, AXIS_TERRAIN, land ? '+' : '.');
    }
  scenario_world (scenario)->terrain_known = TRUE;
  return scenario;
}

static gboolean
has_landed (const Lab *lab)
{
  for (guint i = 0; i < lab->reports->len; i++)
    {
      const Report *report = &g_array_index (lab->reports, Report, i);

      if (report->kind == REPORT_MOVE && report->who.side == 0 && report->who.type <= 1 &&
          report->whom.id == UNIT_NONE && report->to % 24 > 8)
        return TRUE;
    }
  return FALSE;
}

static void
test_lands (void)
{
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (Lab) lab = lab_start (two_islands (seed), seed);

      war_play (lab, 20, 0);
      if (!has_landed (lab))
        g_test_fail_printf ("No landing with seed %d", seed);
    }
}

static void
test_boxed_in (void)
{
  g_autoptr (Lab) lab = lab_new (WAR "true all-seen", "s0@0206 b0@0203 c1@0807");

  war_play (lab, 10, 0);
  g_assert_cmpint (lab->game->public_state.turn, ==, 11);
  g_assert_cmpint (lab_count (lab, REPORT_MOVE, CAUSE_NONE), ==, 0);
}

static void
test_planes_come_home (void)
{
  g_autoptr (Lab) lab = lab_new (
      "16 f p storage 1 f p to-move 2 f p consume 99 f c storage 99 f c produce 100 t* c productivity 4 c p enter-time",
      "c0@0603 p0@0603 p0@0603");

  war_play (lab, 60, 0);
  g_assert_cmpint (lab_count (lab, REPORT_MOVE, CAUSE_NONE), >, 50);
  g_assert_cmpint (lab_count (lab, REPORT_LOST, CAUSE_SUPPLIES), ==, 0);
}

static void
test_masses (void)
{
  for (SideMask recruits = 0; recruits <= 1; recruits++)
    {
      g_autoptr (Lab) lab = lab_new (WAR "true all-seen 1 s speed", "s0@0603 s0@0403 c1@0803");

      war_play (lab, 1, recruits);
      g_assert_nonnull (lab_unit (lab, recruits ? "0703" : "0603"));
    }
}

static void
test_guards (void)
{
  for (SideMask recruits = 0; recruits <= 1; recruits++)
    {
      g_autoptr (Period) period = lab_period (WAR "true all-seen 1 s speed");
      g_autoptr (Lab) lab = lab_start (lab_scenario (period, "c0@0603 s0@0603 s1@0903"), 1);

      war_play (lab, 1, recruits);
      g_assert_cmpint (lab_unit (lab, "0603.1") == NULL, ==, recruits);
    }
}

static void
test_ignores_what_it_cannot_see (void)
{
  g_autoptr (Lab) one = lab_new (WAR "2 s c make", "c0@0203 s0@0203 s0@0304 p0@0104 s1@1103");
  g_autoptr (Lab) other =
      lab_new (WAR "2 s c make", "c0@0203 s0@0203 s0@0304 p0@0104 s1@1204 b1@1306");
  g_autoptr (ConquestAi) first = conquest_ai_new (STRENGTH_VETERAN);
  g_autoptr (ConquestAi) second = conquest_ai_new (STRENGTH_VETERAN);
  int commands = 0;

  for (; one->game->public_state.side == 0; commands++)
    {
      Command command = conquest_ai_decide (first, lab_view (one, 0), 7);

      g_assert_true (command_equal (command, conquest_ai_decide (second, lab_view (other, 0), 7)));
      lab_do (one, command);
      lab_do (other, command);
    }
  g_assert_cmpint (commands, >, 5);
}

static void
test_takes_one_ally (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s3@0203");

  lab_do (lab, command_stance (1, STANCE_ALLY));
  war_play (lab, 1, 0);
  g_assert_true (sides_allied (&lab->game->public_state, 0, 1));
}

/* Recalling a game's reports brings back every unit, whole or damaged, on its hex. */
static void
assert_recalls (const Lab *lab)
{
  g_autoptr (Conquest) past = conquest_new (lab->scenario, 1);

  for (guint i = 0; i < lab->reports->len; i++)
    g_assert_true (conquest_recall (past, &g_array_index (lab->reports, Report, i)));
  assert_sound (past);
  g_assert_cmpmem (&past->public_state.stances, sizeof (Stances), &lab->game->public_state.stances,
                   sizeof (Stances));
  g_assert_cmpint (past->public_state.winner, ==, lab->game->public_state.winner);
  for (SideId side = SIDE_NONE; side < past->tables->n_sides; side++)
    {
      g_assert_cmpint (conquest_side_state (past, side)->n_units, ==,
                       conquest_side_state (lab->game, side)->n_units);
      UNIT_FOREACH (id, conquest_side_state (past, side))
        {
          const Unit *then = conquest_get (past, id);
          const Unit *now = conquest_get (lab->game, id);

          g_assert_true (then->id == now->id && then->type == now->type && then->hex == now->hex &&
                         then->carrier == now->carrier && then->hp == now->hp);
        }
    }
}

static void
test_finishes (gconstpointer period)
{
  int won = 0;

  for (int seed = 1; seed <= 3; seed++)
    {
      g_autoptr (Lab) lab = war_bundled (period, (WorldPlan){ 40, 24, 2, seed, FALSE });

      war_play (lab, 400, 2);
      assert_recalls (lab);
      won += lab->game->public_state.winner != SIDE_NONE;
    }
  g_assert_cmpint (won, >=, 2);
}

static void
test_resumes_the_same (void)
{
  g_autoptr (Lab) whole = war_bundled ("ancient", (WorldPlan){ 40, 24, 3, 5, FALSE });
  g_autoptr (Lab) resumed = war_bundled ("ancient", (WorldPlan){ 40, 24, 3, 5, FALSE });

  war_play (whole, 80, 0);
  war_play (resumed, 40, 0);

  g_autoptr (Conquest) saved = resumed->game;

  resumed->game = assert_reloads (saved);
  war_play (resumed, 80, 0);

  g_autoptr (GBytes) first = state_bytes (whole->game);
  g_autoptr (GBytes) second = state_bytes (resumed->game);

  g_assert_true (g_bytes_equal (first, second));
}

static Command
random_command (const Lab *lab, Rng *rng)
{
  const WorldTables *tables = lab->game->tables;
  const SideState *side_state = conquest_side_state (lab->game, lab->game->public_state.side);
  const Unit *unit =
      &g_array_index (side_state->units, Unit, rng_below (rng, (int) side_state->units->len));
  Command command = command_order (
      unit->id, rng_below (rng, N_ORDERS), rng_below (rng, tables->size),
      g_array_index (side_state->units, Unit, rng_below (rng, (int) side_state->units->len)).id);

  command.kind = rng_below (rng, 25) == 0 ? COMMAND_END_TURN
                                          : COMMAND_STEP + rng_below (rng, COMMAND_TERRAFORM);
  if (rng_below (rng, 4) == 0)
    command.kind = COMMAND_QUEUE + rng_below (rng, N_COMMANDS - COMMAND_QUEUE);
  command.amount = rng_below (rng, MAX_GROUPS + 1);
  g_snprintf (command.text, sizeof command.text, "Name %d", rng_below (rng, 100));
  command.type = rng_below (rng, tables->n_types);
  if (unit->id != UNIT_NONE && rng_below (rng, 3) > 0)
    command.hex = tables->neighbours[unit->hex][rng_below (rng, N_DIRECTIONS)];
  return command;
}

/* The same commands go to a game that runs on and to one that is read back between them. */
static void
test_resumes_in_mid_turn (void)
{
  g_autoptr (Lab) whole = war_bundled ("ancient", (WorldPlan){ 40, 24, 3, 5, FALSE });
  g_autoptr (Lab) resumed = war_bundled ("ancient", (WorldPlan){ 40, 24, 3, 5, FALSE });
  Rng rng = { 3 };

  war_play (whole, 40, 0);
  war_play (resumed, 40, 0);
  for (int accepted = 0; accepted < 140;)
    {
      Command command = random_command (whole, &rng);

      if (!lab_try (whole, command))
        continue;

      g_autoptr (Conquest) saved = resumed->game;

      resumed->game = assert_reloads (saved);
      g_assert_true (lab_try (resumed, command));
      accepted++;
    }

  g_autoptr (GBytes) first = state_bytes (whole->game);
  g_autoptr (GBytes) second = state_bytes (resumed->game);

  g_assert_true (g_bytes_equal (first, second));
}

/* From the middle of a war, so that there is something to blunder into. */
static void
test_random_commands (gconstpointer period)
{
  g_autoptr (Lab) lab = war_bundled (period, (WorldPlan){ 36, 20, 3, 4, FALSE });
  Rng rng = { 9 };
  int accepted = 0;

  war_play (lab, 45, 0);
  for (int i = 0; i < 4000 && lab->game->public_state.side != SIDE_NONE; i++)
    {
      accepted += lab_try (lab, random_command (lab, &rng));
      assert_sound (lab->game);
      if (i % 500 == 0)
        conquest_free (assert_reloads (lab->game));
    }
  g_assert_cmpint (accepted, >, 300);
  assert_recalls (lab);
}

static void
test_invented_state (void)
{
  g_autoptr (Lab) lab = war_bundled ("standard", (WorldPlan){ 40, 24, 3, 5, FALSE });

  war_play (lab, 40, 0);

  const SideState *known = lab_view (lab, 0)->side_state;
  g_autoptr (Conquest) invented = conquest_invent (lab->view, 3);
  const SideState *side_state = conquest_side_state (invented, 0);

  assert_sound (invented);
  g_assert_cmpmem (side_state->marks, sizeof (gint32) * side_state->tables->size, known->marks,
                   sizeof (gint32) * side_state->tables->size);
  g_assert_cmpint (memcmp (invented->terrain, lab->game->terrain, side_state->tables->size), !=, 0);
  g_assert_true (
      conquest_apply (invented, 0, command_make (COMMAND_END_TURN, UNIT_NONE), NULL, NULL));
  g_assert_cmpint (invented->public_state.out, ==, lab->game->public_state.out);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/conquest/ai/lands-within-20-turns", test_lands);
  g_test_add_func ("/conquest/ai/passes-when-boxed-in", test_boxed_in);
  g_test_add_func ("/conquest/ai/planes-come-home", test_planes_come_home);
  g_test_add_func ("/conquest/ai/veteran-masses", test_masses);
  g_test_add_func ("/conquest/ai/veteran-guards", test_guards);
  g_test_add_func ("/conquest/ai/ignores-what-it-cannot-see", test_ignores_what_it_cannot_see);
  g_test_add_func ("/conquest/ai/takes-one-ally", test_takes_one_ally);
  g_test_add_func ("/conquest/games/resume-the-same", test_resumes_the_same);
  g_test_add_func ("/conquest/games/resume-the-same-in-mid-turn", test_resumes_in_mid_turn);
  g_test_add_func ("/conquest/games/invented-state-looks-the-same", test_invented_state);
  for (int i = 0; bundled_periods[i] != NULL; i++)
    {
      g_autofree char *finishes = g_strconcat ("/conquest/games/finish/", bundled_periods[i], NULL);
      g_autofree char *random =
          g_strconcat ("/conquest/games/random-commands/", bundled_periods[i], NULL);

      g_test_add_data_func (finishes, bundled_periods[i], test_finishes);
      g_test_add_data_func (random, bundled_periods[i], test_random_commands);
    }
  return g_test_run ();
}
