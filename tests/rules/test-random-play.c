/* Seeded random games on every bundled scenario and variant, and on battles that mix all the rules,
 * with every invariant checked. */
#include "core/scenario/scenario-xml.h"
#include "rules/mixed-battle.h"
#include "rules/samples.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/check.h"

/* Writing a state out is slow, so the checks that need it look at one decision in so many. */
#define THOROUGH_EVERY 24

static void
assert_same_state (const Game *a, const Game *b)
{
  g_autofree char *first = game_to_text (a);
  g_autofree char *second = game_to_text (b);

  g_assert_cmpstr (first, ==, second);
}

static void
check_pieces (Game *game)
{
  const CardState *state = card_game_state (game);
  const Board *board = state->board;
  g_autofree CardState *recounted = g_memdup2 (state, state_size (board));

  state_recount (recounted);
  g_assert_cmpmem (recounted, state_size (board), state, state_size (board));
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      const BoardUnit *type = &board->units[unit];
      const Piece *piece = &state->units[unit].piece;
      const Activity *activity = &state->units[unit].activity;

      g_assert_cmpint (piece->steps == 0, ==, piece->where == WHERE_DESTROYED);
      g_assert_cmpint (piece->hex != HEX_NONE, ==, piece->where == WHERE_MAP);
      g_assert_cmpint (activity->moves, <=,
                       activity->fired ? 0 : MAX (type->move, board->road_limit));
      if (piece->hex == HEX_NONE)
        continue;

      Stack stack = state_stacks (state, type->side)[piece->hex];
      g_assert_cmpint ((stack & STACK_FRIENDS) - ((stack & STACK_FREES) != 0), <=,
                       board->cards->stacking);
      g_assert_cmpint (state_friends (state, enemy_of (type->side), piece->hex), ==, 0);
      g_assert_true (board->hexes[piece->hex].open[type->side][type->unit_class] ||
                     board->hexes[piece->hex].bridges != 0);
    }
  g_assert_cmpint (state->round.points_left, >=, 0);
}

/* Often legal or nearly so, and sometimes out of all range. */
static CardAction
invent_action (const GArray *choices, const Scenario *scenario, Rng *rng)
{
  CardAction action = g_array_index (choices, CardAction, rng_below (rng, (int) choices->len));
  int n_units = (int) scenario_cards (scenario)->units->len;

  if (rng_below (rng, 2) == 0 && action.kind != ACTION_PASS)
    action.unit = rng_below (rng, n_units + 2) - 1;
  else if (action.kind == ACTION_FIRE)
    action.target = rng_below (rng, n_units + 2) - 1;
  else if (action.hex != HEX_NONE)
    action.hex += rng_below (rng, 5) - 2;
  else
    action = action_at (ACTION_EXIT, rng_below (rng, n_units), HEX_NONE);
  return action;
}

/* An action is accepted exactly when it is listed, and a refusal changes nothing. */
static void
check_choices (Game *game, Rng *rng)
{
  SideId side = game_status (game).side;
  g_autoptr (View) view = game_observe (game, side);
  g_autoptr (GArray) choices = list_choices (view, UNIT_NONE);
  gsize size = state_size (card_game_state (game)->board);
  g_autofree CardState *before = g_memdup2 (card_game_state (game), size);

  g_assert_cmpint (game_must_pass (game), ==,
                   choices->len == 1 && has_choice (choices, action_pass ()));
  for (guint i = 0; i < choices->len && i < 100; i++)
    g_assert_true (card_view_check (view, g_array_index (choices, CardAction, i), NULL));
  for (int i = 0; i < 6; i++)
    {
      CardAction action = invent_action (choices, game_scenario (game), rng);
      g_autoptr (GArray) listed = list_choices (view, action.unit);
      g_autoptr (GError) error = NULL;

      if (has_choice (listed, action))
        continue;
      g_assert_false (card_game_apply (game, side, action, NULL, &error));
      g_assert_error (error, RULES_ERROR, RULES_ERROR_REFUSED);
    }
  g_assert_cmpmem (before, size, card_game_state (game), size);
}

/* The reloaded game must also draw the same cards. */
static void
check_reload (const Game *game, CardAction action)
{
  g_autofree char *text = game_to_text (game);
  g_autoptr (GError) error = NULL;
  g_autoptr (Game) reloaded = game_from_text (game, text, &error);
  g_autoptr (Game) copy = game_copy (game);

  g_assert_no_error (error);
  assert_same_state (game, reloaded);
  g_assert_true (card_game_apply (copy, game_status (game).side, action, NULL, NULL));
  g_assert_true (card_game_apply (reloaded, game_status (game).side, action, NULL, NULL));
  assert_same_state (copy, reloaded);
}

static void
assert_listed_if_legal (const View *view, const GArray *choices, CardAction action)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (card_view_check (view, action, &error), ==, has_choice (choices, action));
}

/* Every step, shot and cover that a unit could be told to make. */
static void
check_every_action (const Game *game)
{
  g_autoptr (View) view = game_observe (game, game_status (game).side);
  const Board *board = card_view_state (view)->board;

  for (UnitId unit = 0; unit < board->n_units; unit++)
    {
      g_autoptr (GArray) choices = list_choices (view, unit);

      for (HexId hex = 0; board->units[unit].side == view_side (view) && hex < board->n_hexes;
           hex++)
        assert_listed_if_legal (
            view, choices,
            action_at (unit < board->n_ground ? ACTION_MOVE : ACTION_COVER, unit, hex));
      for (UnitId target = 0; target < board->n_ground; target++)
        assert_listed_if_legal (view, choices, action_fire (unit, target));
      assert_listed_if_legal (view, choices, action_at (ACTION_EXIT, unit, HEX_NONE));
    }
}

/* Walks every way of @unit in copies of @game, and notes the fewest points to each hex. */
static void
walk (const Game *start, UnitId unit, int *fewest)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) game_free);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_add (games, game_copy (start));

  int points = card_game_state (games->pdata[0])->round.points_left;

  for (guint i = 0; i < games->len; i++)
    for (HexId hex = 0; hex < grid_size (&game_scenario (start)->grid); hex++)
      {
        if (!check_action (card_game_state (games->pdata[i]), game_status (start).side,
                           action_at (ACTION_MOVE, unit, hex), NULL))
          continue;

        g_autoptr (Game) next = game_copy (games->pdata[i]);
        const CardState *state = card_game_state (next);
        const Activity *done = &state->units[unit].activity;

        card_game_apply (next, state->side, action_at (ACTION_MOVE, unit, hex), NULL, NULL);
        fewest[hex] = MIN (fewest[hex], points - state->round.points_left);
        if (g_hash_table_add (seen,
                              g_strdup_printf ("%d %d %d %d %d %d %d", hex,
                                               state->round.points_left, done->moves, done->spent,
                                               done->on_road, done->waived, done->surcharged)))
          g_ptr_array_add (games, g_steal_pointer (&next));
      }
}

/* The search for ways agrees with really walking them, where nothing can interrupt. */
static void
check_ways (Game *game, UnitId unit)
{
  const CardState *state = card_game_state (game);
  const Board *board = state->board;

  if (unit == UNIT_NONE || board->fog || state->phase != PHASE_ROUND)
    return;

  g_autoptr (View) view = game_observe (game, state->side);
  g_autoptr (GArray) ways = card_view_ways (view, unit);
  g_autoptr (Game) quiet = game_copy (game);
  g_autofree int *walked = g_new0 (int, board->n_hexes);
  g_autofree int *found = g_new0 (int, board->n_hexes);

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    walked[hex] = found[hex] = G_MAXINT;
  card_game_state (quiet)->settled = G_MAXUINT64;
  walk (quiet, unit, walked);
  for (guint i = 0; i < ways->len; i++)
    if (g_array_index (ways, WayStep, i).cheapest)
      found[g_array_index (ways, WayStep, i).hex] = g_array_index (ways, WayStep, i).points;
  for (HexId hex = 0; hex < board->n_hexes; hex++)
    if (hex != state->units[unit].piece.hex)
      g_assert_cmpint (found[hex], ==, walked[hex]);
}

static View *
read_sent (const View *view, const Scenario *scenario, const View *earlier)
{
  g_autoptr (Problems) problems = problems_new ("sent");
  g_autoptr (GError) error = NULL;
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  View *sent = view_read (scenario, earlier, xml_root (document, "view"));

  problems_check (problems, &error);
  g_assert_no_error (error);
  return sent;
}

/* What a guest has at the start, from the bytes of its own scenario and view alone. */
static View *
join (const Game *game, SideId side)
{
  g_autoptr (View) view = game_observe (game, side);
  g_autoptr (Problems) problems = problems_new ("sent");
  g_autoptr (GBytes) bytes = scenario_format (view_scenario (view));
  g_autoptr (Scenario) scenario = scenario_parse (bytes, problems);

  g_assert_nonnull (scenario);
  return read_sent (view, scenario, NULL);
}

static void
check_sent_view (const Game *game, const View *joined)
{
  g_autoptr (View) view = game_observe (game, view_side (joined));
  g_autoptr (View) sent = read_sent (view, view_scenario (joined), joined);
  g_autofree char *first = view_to_text (view);
  g_autofree char *second = view_to_text (sent);

  g_assert_cmpstr (first, ==, second);
}

static void
recall_from_text (Game *game, const Event *event, gboolean through_xml)
{
  g_autoptr (Problems) problems = problems_new ("event");
  Event read = *event;

  if (through_xml)
    {
      XmlWriter *writer = xml_writer_new ();

      event_write (event, game_scenario (game), writer);

      g_autoptr (GBytes) bytes = xml_writer_finish (writer);
      g_autoptr (xmlDoc) document = xml_parse (bytes, problems);

      g_assert_true (event_read (&read, game_scenario (game), xmlDocGetRootElement (document)));
      g_assert_cmpmem (&read, sizeof read, event, sizeof *event);
    }
  g_assert_true (game_recall (game, &read));
}

static void
play_game (const Scenario *scenario, guint64 seed)
{
  g_autoptr (GArray) events = new_events ();
  g_autoptr (Game) game = game_start (scenario, seed, events);
  g_autoptr (Game) recalled = game_blank (scenario, seed);
  g_autoptr (View) first_guest = join (game, 0);
  g_autoptr (View) second_guest = join (game, 1);
  const int most_actions =
      CARD_MAX_UNITS + scenario_cards (scenario)->turns * N_CARDS * (4 * MAX_ROUND_POINTS) *
                           (scenario_needs_format (scenario) > 1 ? CARD_MAX_SIDE_POINTS : 1);
  Rng rng = { seed };

  for (int n = 0; game_status (game).side != SIDE_NONE; n++)
    {
      CardAction action = random_action (game, &rng);
      gboolean thorough = rng_below (&rng, THOROUGH_EVERY) == 0;

      g_assert_cmpint (n, <, most_actions);
      check_choices (game, &rng);
      if (thorough)
        {
          check_reload (game, action);
          check_every_action (game);
          check_ways (game, action.unit);
          check_sent_view (game, rng_below (&rng, CARD_SIDES) == 0 ? first_guest : second_guest);
        }
      g_assert_true (card_game_apply (game, game_status (game).side, action, events, NULL));
      check_pieces (game);
      for (guint i = 0; i < events->len; i++)
        recall_from_text (recalled, &g_array_index (events, Event, i),
                          g_array_index (events, Event, i).role == ROLE_EFFECT);
      g_array_set_size (events, 0);
      if (thorough)
        assert_same_state (game, recalled);
    }
  assert_same_state (game, recalled);
  g_assert_cmpint (game_status (game).winner, !=, SIDE_NONE);
}

static void
test_random_play_keeps_every_invariant (gconstpointer id)
{
  static const char *const variants[] = {
    "",
    "los=either",
    "los=both",
    "road-limit=3",
    "stack-entry=free-unit",
    "stack-entry=all",
    "vacant-cover=on",
    "fog=on",
    "fog=off",
    "fog=on road-limit=9 stack-entry=all vacant-cover=on los=both"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_autoptr (Scenario) scenario = load_bundled (id, variants[i]);

      for (guint64 seed = 10 * i; seed < 10 * i + (g_test_thorough () ? 200 : 2); seed++)
        {
          if (!takes_case (id, 2 * i + seed % 10, 5))
            continue;
          g_test_message ("Seed %" G_GUINT64_FORMAT " with “%s”", seed, variants[i]);
          play_game (scenario, seed);
        }
    }
}

static void
test_mixed_battles_keep_every_invariant (void)
{
  for (guint64 seed = 0; seed < (g_test_thorough () ? 3000 : 40); seed++)
    {
      g_test_message ("Seed %" G_GUINT64_FORMAT, seed);

      g_autoptr (Scenario) scenario = mixed_battle_new (seed);

      play_game (scenario, seed);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_scenario ("/cards/random-play/keeps-every-invariant",
                              test_random_play_keeps_every_invariant);
  g_test_add_func ("/cards/random-play/mixed-battles-keep-every-invariant",
                   test_mixed_battles_keep_every_invariant);
  return g_test_run ();
}
