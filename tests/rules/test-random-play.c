/* Seeded random games on every bundled scenario and variant, with every invariant checked. */
#include "rules/samples.h"
#include "systems/cards/rules/card-game.h"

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

      g_assert_cmpint (piece->steps == 0, ==, piece->where == WHERE_DESTROYED);
      g_assert_cmpint (piece->hex != HEX_NONE, ==, piece->where == WHERE_MAP);
      g_assert_cmpint (state->units[unit].activity.moves +
                           state->units[unit].activity.fired * board->road_limit,
                       <=, board->road_limit);
      if (piece->hex == HEX_NONE)
        continue;

      Stack stack = state_stacks (state, type->side)[piece->hex];
      g_assert_cmpint ((stack & STACK_FRIENDS) - ((stack & STACK_FREES) != 0), <=,
                       board->cards->stacking);
      g_assert_cmpint (state_friends (state, enemy_of (type->side), piece->hex), ==, 0);
      g_assert_true (board->hexes[piece->hex].open[type->side][type->unit_class]);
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
  g_autoptr (Game) reloaded = game_from_text (game_scenario (game), text, &error);
  g_autoptr (Game) copy = game_copy (game);

  g_assert_no_error (error);
  assert_same_state (game, reloaded);
  g_assert_true (card_game_apply (copy, game_status (game).side, action, NULL, NULL));
  g_assert_true (card_game_apply (reloaded, game_status (game).side, action, NULL, NULL));
  assert_same_state (copy, reloaded);
}

static void
play_game (const Scenario *scenario, guint64 seed)
{
  g_autoptr (GArray) events = new_events ();
  g_autoptr (Game) game = game_start (scenario, seed, events);
  g_autoptr (Game) recalled = game_blank (scenario, seed);
  const int most_actions =
      CARD_MAX_UNITS + scenario_cards (scenario)->turns * N_CARDS * (4 * MAX_ROUND_POINTS);
  Rng rng = { seed };

  for (int n = 0; game_status (game).side != SIDE_NONE; n++)
    {
      CardAction action = random_action (game, &rng);
      gboolean thorough = rng_below (&rng, THOROUGH_EVERY) == 0;

      g_assert_cmpint (n, <, most_actions);
      check_choices (game, &rng);
      if (thorough)
        check_reload (game, action);
      g_assert_true (card_game_apply (game, game_status (game).side, action, events, NULL));
      check_pieces (game);
      for (guint i = 0; i < events->len; i++)
        g_assert_true (game_recall (recalled, &g_array_index (events, Event, i)));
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
          g_test_message ("Seed %" G_GUINT64_FORMAT " with “%s”", seed, variants[i]);
          play_game (scenario, seed);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test_for_each_scenario ("/cards/random-play/keeps-every-invariant",
                              test_random_play_keeps_every_invariant);
  return g_test_run ();
}
