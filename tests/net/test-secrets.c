/* Two games that differ only in what a seat cannot know send it the same bytes, whatever it asks.
 * Each difference is also tried where the seat can know it, and then has to show. */
#include "conquest/lab.h"
#include "net/spy.h"
#include "rules/table-extras.h"
#include "systems/list.h"

#define SEEDS 4
#define PHASES 10
#define WATCHER 0

typedef enum
{
  SECRET_MOVES = 1 << 0,
  SECRET_FIXED_SET_UP = 1 << 1,
  SECRET_SET_UP = 1 << 2,
  SECRET_UNITS = 1 << 3,
  SECRET_TERRAIN = 1 << 4,
  SECRET_TOWN_NAMES = 1 << 5,
  SECRET_PLACE_NAMES = 1 << 6,
  SECRET_SCRIPT = 1 << 7,
  OPEN_SCRIPT = 1 << 8, /* the same event, not marked as secret */
} Secrets;

typedef struct
{
  int first;
  int last;
} Columns;

typedef struct
{
  Scenario *(*make) (Secrets changed);
  Secrets secrets;
  Columns own;    /* where the watcher moves */
  Columns open;   /* where its enemy moves alike in both games */
  Columns hidden; /* and where it cannot be seen */
} Field;

static Scenario *
make_battle (Secrets changed)
{
  g_autoptr (Table) table = table_new ();

  add_unit (table, GERMAN, "watcher", "1903");
  add_unit (table, US, "scout", "1702");
  add_unit (table, US, "fixed", changed & SECRET_FIXED_SET_UP ? "1202" : "1204");
  add_unit (table, US, "first", "set-up");
  add_unit (table, US, "second", "set-up");
  return scenario_ref (table->scenario);
}

/* The event is rolled for as the watcher moves, and fails. */
static Scenario *
make_scripted_battle (Secrets changed)
{
  g_autoptr (Table) table = table_new ();
  g_autofree char *events = g_strdup_printf (
      "<event id='news' when='turn'><message side='us'>%s</message></event>"
      "<event id='trap' when='enters' side='german' area='mines' chance='0' secret='%s'>"
      "<award side='us' points='%d'/></event>",
      changed ? "Reserves are near" : "You are alone", changed & OPEN_SCRIPT ? "no" : "yes",
      changed ? 2 : 1);

  add_unit (table, GERMAN, "watcher", "1903")->move = 2;
  add_unit (table, US, "scout", "1702");
  add_area (table, "mines", AREA_TRIGGER, GERMAN, changed ? "1803 1804 1902 1904" : "1101");
  add_events (table, events);
  g_free (cards_of (table)->briefings[US]);
  cards_of (table)->briefings[US] = g_strdup (changed ? "Attack" : "Hold");
  return scenario_ref (table->scenario);
}

static Scenario *
make_world (Secrets changed)
{
  g_autoptr (Period) period = lab_period ("");
  Scenario *scenario =
      lab_scenario (period, changed & SECRET_UNITS ? "c-@0704 s1@1003 s1@0803 s1@0403 s0@0202"
                                                   : "c-@0704 s1@1003 s1@0403 s0@0202");
  const Grid *grid = &scenario->grid;
  Place place = { .hex = grid_parse (grid, "0902"),
                  .name = g_strdup (changed & SECRET_PLACE_NAMES ? "Far Hill" : "Long Heath") };

  g_array_append_val (scenario->places, place);
  world_unit (scenario_world (scenario), 0)->name =
      g_strdup (changed & SECRET_TOWN_NAMES ? "Abroad" : "Elsewhere");
  if (changed & SECRET_TERRAIN)
    scenario->terrain[place.hex] = scenario->terrain[grid_parse (grid, "0402")];
  return scenario;
}

static const Field battle = { make_battle,
                              SECRET_MOVES | SECRET_FIXED_SET_UP | SECRET_SET_UP,
                              { 18, 19 },
                              { 16, 17 },
                              { 11, 13 } };
static const Field world = {
  make_world, SECRET_MOVES | SECRET_UNITS | SECRET_TERRAIN | SECRET_TOWN_NAMES | SECRET_PLACE_NAMES,
  { 1, 3 },   { 4, 5 },
  { 8, 11 },
};

/* Playing */

static gboolean
goes_to (const Scenario *scenario, Action action, Columns columns)
{
  gboolean cards = scenario->rules == RULES_CARDS;
  HexId hex = cards ? card_action (action).hex : command_of (action).hex;
  int column = hex != HEX_NONE
                   ? (int) g_ascii_strtoll (grid_name (&scenario->grid, hex).text, NULL, 10) / 100
                   : -1;

  return column >= columns.first && column <= columns.last;
}

/* FALSE if no unit can be placed or moved there. It draws one number either way. */
static gboolean
move (Spy *spy, Columns columns, Rng *rng)
{
  const View *view = spy_decider (spy)->view;
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
  guint64 drawn = rng_next (rng);

  view_choices (view, UNIT_NONE, choices);
  for (guint i = choices->len; i-- > 0;)
    if (!goes_to (view_scenario (view), g_array_index (choices, Action, i), columns))
      g_array_remove_index (choices, i);
  if (choices->len > 0)
    spy_ask (spy, (Request){ REQUEST_ACT,
                             .action = g_array_index (choices, Action, drawn % choices->len) });
  return choices->len > 0;
}

static void
perhaps_undo (Spy *spy, gboolean moved, Rng *rng)
{
  spy_pry (spy);
  if (rng_below (rng, 2) == 0 && moved && spy_decider (spy)->can_undo)
    spy_ask (spy, (Request){ .kind = REQUEST_UNDO });
  spy_pry (spy);
}

static void
pass (Spy *spy)
{
  spy_ask (spy, (Request){ REQUEST_ACT,
                           .action = rules_pass (view_scenario (spy_decider (spy)->view)) });
  spy_pry (spy);
}

/* The open move comes first, since the hidden ones use up points. */
static void
play_phase (Spy *spy, const Field *field, Rng *open, Rng *hidden, Rng *placing)
{
  Status status = view_status (spy_decider (spy)->view);
  gboolean moved = FALSE;

  if (status.turn > 0)
    perhaps_undo (spy, move (spy, status.side == WATCHER ? field->own : field->open, open), open);
  for (int i = 0; status.side != WATCHER && status.turn == 0 && i < 20; i++)
    move (spy, field->hidden, placing);
  if (status.side != WATCHER && status.turn > 0)
    {
      for (int i = rng_below (hidden, 3); i > 0; i--)
        moved |= move (spy, field->hidden, hidden);
      perhaps_undo (spy, moved, hidden);
    }
  pass (spy);
}

static Match *
start_people (const Scenario *scenario, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  Match *match = match_new (scenario, (const char *[]){ "person", "person", "person" }, seed,
                            PACE_BATCH, &error);

  g_assert_no_error (error);
  return match;
}

static char *
play (const Field *field, Secrets changed, gboolean fog, guint64 seed)
{
  g_autoptr (Scenario) scenario = field->make (changed);
  Rng open = { rng_derive (seed, 0) };
  Rng hidden = { rng_derive (seed, changed & SECRET_MOVES ? 1 : 2) };
  Rng placing = { rng_derive (seed, changed & SECRET_SET_UP ? 3 : 4) };

  scenario->variants[VARIANT_FOG] = fog;

  Spy *spy = spy_new (start_people (scenario, seed), WATCHER, seed);

  for (int phase = 0; phase < PHASES; phase++)
    play_phase (spy, field, &open, &hidden, &placing);
  return spy_finish (spy);
}

static void
test_secrets (gconstpointer data)
{
  const Field *field = data;
  g_autofree char *plain = play (field, 0, FALSE, 1);
  g_autofree char *plain_again = play (field, 0, FALSE, 1);
  int seeds = g_test_slow () ? 50 * SEEDS : SEEDS;

  g_assert_cmpstr (plain, ==, plain_again);
  for (guint secret = 1; secret <= field->secrets; secret <<= 1)
    if (field->secrets & secret)
      {
        g_autofree char *told = play (field, secret, FALSE, 1);

        g_assert_cmpstr (told, !=, plain);
      }
  for (int seed = 1; seed <= seeds; seed++)
    {
      g_autofree char *first = play (field, 0, TRUE, seed);
      g_autofree char *second = play (field, field->secrets, TRUE, seed);

      g_test_message ("Seed %d", seed);
      g_assert_cmpstr (first, ==, second);
      assert_has (first, "past=\"yes\"");
    }
}

static void
test_secret_script (void)
{
  Field field = battle;

  field.make = make_scripted_battle;

  g_autofree char *plain = play (&field, 0, FALSE, 1);
  g_autofree char *secret = play (&field, SECRET_SCRIPT, FALSE, 1);
  g_autofree char *open = play (&field, OPEN_SCRIPT, FALSE, 1);

  g_assert_cmpstr (secret, ==, plain);
  assert_has (open, "<scripted text=\"trap\" ignored=\"yes\"");
}

/* Chance seldom has it return, or wait at the end of a replay, just after a hidden action. Here
 * that is an offer between the other two sides. */
static char *
watch_undone_offer (gboolean offers)
{
  Spy *spy = spy_new (small_world ("person,person,person", 1), WATCHER, 1);

  g_assert_true (move (spy, (Columns){ 1, 1 }, &(Rng){ 1 }));
  pass (spy);
  if (offers)
    spy_ask (spy, (Request){ REQUEST_ACT,
                             .action = action_from_command (command_stance (2, STANCE_ALLY)) });
  spy_catch_up (spy);
  if (offers)
    {
      g_assert_true (spy_decider (spy)->can_undo);
      spy_ask (spy, (Request){ .kind = REQUEST_UNDO });
    }
  return spy_finish (spy);
}

static void
test_undone_offer (void)
{
  g_autofree char *quiet = watch_undone_offer (FALSE);
  g_autofree char *busy = watch_undone_offer (TRUE);

  g_assert_cmpstr (quiet, ==, busy);
}

static char *
return_after_hidden_move (gboolean moves)
{
  g_autoptr (Scenario) scenario = make_battle (0);
  Rng rng = { 1 };

  scenario->variants[VARIANT_FOG] = TRUE;

  Spy *spy = spy_new (start_people (scenario, 1), WATCHER, 1);

  for (Status status = view_status (spy_decider (spy)->view);
       status.turn == 0 || status.side == WATCHER; status = view_status (spy_decider (spy)->view))
    play_phase (spy, &battle, &rng, &rng, &rng);
  if (moves)
    g_assert_true (move (spy, battle.hidden, &rng));
  spy_catch_up (spy);
  return spy_finish (spy);
}

static void
test_return (void)
{
  g_autofree char *quiet = return_after_hidden_move (FALSE);
  g_autofree char *busy = return_after_hidden_move (TRUE);

  g_assert_cmpstr (quiet, ==, busy);
}

/* The cards and dice to come */

static char *
play_until_the_next_card (const Field *field, guint64 future, int passes)
{
  g_autoptr (Scenario) scenario = field->make (0);
  Rng rng = { 1 };

  scenario->variants[VARIANT_FOG] = TRUE;

  Match *match = start_people (scenario, 1);

  matches_play (match, 6);
  match_reseed (match, future);

  Spy *spy = spy_new (match, WATCHER, 1);

  for (int i = 0; i < 10; i++)
    perhaps_undo (spy, move (spy, field->own, &rng), &rng);
  for (int i = 0; i < passes; i++)
    pass (spy);
  return spy_finish (spy);
}

static void
test_future (gconstpointer field)
{
  int passes = field == &battle ? 0 : 4;
  g_autofree char *first = play_until_the_next_card (field, 1, passes);
  g_autofree char *second = play_until_the_next_card (field, G_MAXUINT64, passes);

  g_assert_cmpstr (first, ==, second);
  if (field != &battle)
    return;

  g_autofree char *first_drawn = play_until_the_next_card (field, 1, 3);
  g_autofree char *second_drawn = play_until_the_next_card (field, G_MAXUINT64, 3);

  g_assert_cmpstr (first_drawn, !=, second_drawn);
}

static char *
watch_set_up (guint64 seed)
{
  g_autoptr (Scenario) scenario = make_battle (0);
  Spy *spy = spy_new (start_people (scenario, seed), WATCHER, 1);

  for (int i = 0; i < 10; i++)
    spy_pry (spy);
  return spy_finish (spy);
}

static void
test_first_seed (void)
{
  g_autofree char *first = watch_set_up (1);
  g_autofree char *second = watch_set_up (2);

  g_assert_cmpstr (first, ==, second);
}

/* A long history */

/* The history of a map of this size is cut every 20 turns. */
static Scenario *
make_wide_world (void)
{
  g_autoptr (Period) period = lab_period ("");
  Scenario *scenario = lab_scenario (period, "s0@0202 s2@0903");
  const Grid narrow = scenario->grid;
  guint8 land = scenario->terrain[0];

  scenario->grid = world_grid (200, 100);
  scenario->terrain = g_realloc (scenario->terrain, grid_size (&scenario->grid));
  memset (scenario->terrain, land, grid_size (&scenario->grid));
  for (int i = 0; i < (int) scenario_world (scenario)->units->len; i++)
    {
      Placement *unit = world_unit (scenario_world (scenario), i);

      unit->hex = grid_cell (&narrow, unit->hex).y * 200 + grid_cell (&narrow, unit->hex).x;
    }
  return scenario;
}

/* In each turn side 1 makes and withdraws so many offers to side 2. */
static char *
watch_long_game (int offers)
{
  g_autoptr (Scenario) scenario = make_wide_world ();
  Match *match = start_people (scenario, 1);

  match_set_guarded (match, TRUE);
  while (match_status (match).turn < 59)
    {
      SideId side = match_status (match).side;

      for (int i = 0; side == 1 && i < 2 * offers; i++)
        g_assert_true (match_act (
            match, side, action_from_command (command_stance (2, i % 2 ? STANCE_WAR : STANCE_ALLY)),
            NULL));
      g_assert_true (match_act (match, side, rules_pass (scenario), NULL));
      match_trim (match);
    }
  g_assert_true (match_is_trimmed (match));
  g_assert_cmpint (match_events (match)->len > rules_max_events (scenario), ==, offers > 0);

  Spy *spy = spy_new (match, WATCHER, 1);

  for (int i = 0; i < 6; i++)
    pass (spy);
  return spy_finish (spy);
}

static void
test_trimmed_history (void)
{
  g_autofree char *quiet = watch_long_game (0);
  g_autofree char *busy = watch_long_game (2800);

  g_assert_cmpstr (quiet, ==, busy);
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_data_func ("/secrets/cards/set-ups-and-moves", &battle, test_secrets);
  g_test_add_data_func ("/secrets/cards/the-cards-to-come", &battle, test_future);
  g_test_add_func ("/secrets/conquest/a-hidden-action-that-is-undone", test_undone_offer);
  g_test_add_func ("/secrets/cards/a-return-after-a-hidden-move", test_return);
  g_test_add_func ("/secrets/cards/the-first-seed", test_first_seed);
  g_test_add_data_func ("/secrets/conquest/units-moves-terrain-and-names", &world, test_secrets);
  g_test_add_data_func ("/secrets/conquest/the-dice-to-come", &world, test_future);
  g_test_add_func ("/secrets/conquest/where-a-long-history-is-cut", test_trimmed_history);
  g_test_add_func ("/secrets/cards/events-messages-and-briefings", test_secret_script);
  return g_test_run ();
}
