/* Section 14: scripted events. */
#include "core/scenario/scenario-xml.h"
#include "rules/table-extras.h"

/* "a" is on the road, before the area "gate". "late" and "guns" wait. */
static Table *
stage (const char *events)
{
  Table *t = table_new ();

  add_unit (t, GERMAN, "a", "1603")->move = 3;
  add_unit (t, GERMAN, "late", "wing")->waits = TRUE;
  add_unit (t, US, "x", "1404");
  add_unit (t, US, "y", "1102");
  add_support (t, UNIT_ARTILLERY, "guns")->waits = TRUE;
  add_support (t, UNIT_AIR, "air");
  add_area (t, "gate", AREA_TRIGGER, GERMAN, "1503 1403");
  add_objective (t, "1503", 1, US);
  cards_of (t)->victory.target = 2;
  objective_at (t, "1101")->scores_for = FOR_BOTH;
  highway (t)->bridges = TRUE;
  add_events (t, events);
  return t;
}

#define AWARD "<award side='german' points='1'/>"
#define AT_GATE "<event id='e' when='enters' side='german' area='gate'"

static int
awards (const Table *t)
{
  return score_of (t).of[GERMAN].awards;
}

/* Whose round it is after a new turn is up to the cards. */
static void
next_round (Table *t, const char *card)
{
  card_game_state (t->game)->deck.cards |= card_set_of (card_parse (card));
  deal (t, card);
}

static void
test_a_turn_event_happens_once (void)
{
  g_autoptr (Table) t = stage ("<event id='e' when='turn' from='2'>" AWARD "</event>");

  start_game (t);
  g_assert_cmpint (awards (t), ==, 0);
  end_turn (t);
  g_assert_cmpint (awards (t), ==, 1);
  end_turn (t);
  g_assert_cmpint (awards (t), ==, 1);
}

static void
test_entering_and_taking_are_tried_in_file_order (void)
{
  g_autoptr (Table) t = stage ("<event id='first' when='takes' side='german' hex='1503'>" AWARD
                               "</event>" AT_GATE ">" AWARD "</event>");

  start_with (t, "9H");
  order (t, "x 1403");
  order (t, "y 1101");
  g_assert_cmpint (awards (t), ==, 0);
  deal (t, "9S");
  g_assert_true (order_reveals (t, "a 1503"));
  g_assert_cmpint (awards (t), ==, 2);
  g_assert_cmpstr (card_event_text (last_event (t, EVENT_SCRIPTED)), ==, "e");
  g_assert_false (order_reveals (t, "a 1603"));
  order (t, "a 1503");
  g_assert_cmpint (awards (t), ==, 2);
}

static void
test_a_trigger_counts_only_within_its_turns (void)
{
  g_autoptr (Table) t = stage (AT_GATE " from='2' until='2'>" AWARD "</event>");

  start_with (t, "9S");
  order (t, "a 1503");
  end_turn (t);

  g_autoptr (Game) second_turn = game_copy (t->game);

  end_turn (t);
  next_round (t, "8S");
  order (t, "a 1403");
  g_assert_cmpint (awards (t), ==, 0);
  game_free (t->game);
  t->game = g_steal_pointer (&second_turn);
  next_round (t, "8S");
  order (t, "a 1403");
  g_assert_cmpint (awards (t), ==, 1);
}

static void
test_losses_and_a_death_are_triggers (void)
{
  g_autoptr (Table) t =
      stage ("<event id='l' when='losses' side='us' steps='2'>" AWARD "</event>"
             "<event id='d' when='destroyed' unit='x'><award side='german' points='10'/></event>");

  start_with (t, "9S");
  shoot (t, "a > x", "AS");
  g_assert_cmpint (awards (t), ==, 0);
  deal (t, "8S");
  shoot (t, "a > x", "AH");
  g_assert_cmpint (awards (t), ==, 11);
}

static gboolean
wins_roll (Table *t, guint64 seed)
{
  g_clear_pointer (&t->game, game_free);
  start_with (t, "9S");
  game_reseed (t->game, seed, NULL);
  order (t, "a 1503");
  return awards (t) == 1;
}

static guint64
losing_seed (Table *t)
{
  guint64 seed = 0;

  while (wins_roll (t, seed))
    seed++;
  return seed;
}

static void
test_a_chance_is_as_stated (void)
{
  g_autoptr (Table) t = stage (AT_GATE " chance='80'>" AWARD "</event>");

  int wins = 0;

  for (guint64 seed = 0; seed < 500; seed++)
    wins += wins_roll (t, seed);
  g_assert_cmpint (ABS (wins - 400), <, 30);
}

static void
test_a_failed_chance_is_over_and_stops_undo (void)
{
  g_autoptr (Table) t = stage (AT_GATE " chance='50'>" AWARD "</event>");

  guint64 seed = losing_seed (t);

  game_free (t->game);
  start_with (t, "9S");
  game_reseed (t->game, seed, NULL);
  g_assert_true (order_reveals (t, "a 1503"));
  g_array_set_size (t->events, 0);
  g_assert_false (order_reveals (t, "a 1403"));
  g_assert_cmpint (count_events (t, EVENT_SCRIPTED), ==, 0);
}

static void
test_a_secret_failure_shows_nothing_and_keeps_its_roll (void)
{
  g_autoptr (Table) t = stage (AT_GATE " chance='50' secret='yes'>" AWARD "</event>");

  guint64 seed = losing_seed (t);
  CardEvent seen;

  game_free (t->game);
  start_with (t, "9S");
  game_reseed (t->game, seed, NULL);
  order (t, "a 1602");
  g_assert_false (order_reveals (t, "a 1502"));
  g_assert_false (order_reveals (t, "a 1403"));
  g_assert_true (last_event (t, EVENT_SCRIPTED)->ignored);
  g_assert_false (card_event_for_side (last_event (t, EVENT_SCRIPTED), GERMAN, &seen));
  g_assert_false (card_event_for_side (last_event (t, EVENT_SCRIPTED), US, &seen));
}

static void
test_a_turn_event_is_tried_again_with_dice_of_its_own (void)
{
  g_autoptr (Table) t = stage ("<event id='e' when='turn' chance='30'>" AWARD "</event>");

  g_autoptr (Table) plain = stage ("");
  gboolean came_late = FALSE;

  for (guint64 seed = 0; seed < 20; seed++)
    {
      g_clear_pointer (&t->game, game_free);
      g_clear_pointer (&plain->game, game_free);
      t->game = game_start (t->scenario, seed, NULL);
      plain->game = game_start (plain->scenario, seed, NULL);

      int at_first = awards (t);

      end_turn (t);
      end_turn (plain);
      came_late |= awards (t) > at_first;
      g_assert_cmpint (round_of (t).card, ==, round_of (plain).card);
    }
  g_assert_true (came_late);
}

static void
test_released_units_can_act (void)
{
  g_autoptr (Table) t = stage (AT_GATE "><release units='late guns'/></event>");

  start_with (t, "9H");
  assert_refused (t, "guns > a", "waits for an event");
  deal (t, "9S");
  assert_refused (t, "late 1901", "waits for an event");
  order (t, "a 1503");
  order (t, "late 1901");
  deal (t, "8H");
  shoot (t, "guns > a", "KS");
}

static void
test_withdrawn_units_are_neither_losses_nor_exits (void)
{
  g_autoptr (Table) t = stage (AT_GATE "><withdraw units='x air late'/></event>"
                                       "<event id='l' when='destroyed' unit='x'>" AWARD "</event>");

  cards_of (t)->victory.kill_points = cards_of (t)->victory.exit_points = 5;
  start_with (t, "9S");
  order (t, "a 1503");
  g_assert_cmpint (report (t, "x").where, ==, WHERE_EXITED);
  g_assert_cmpint (score_of (t).of[GERMAN].total, ==, 1);
  assert_refused (t, "late 1901", "withdrawn");
  deal (t, "9H");
  assert_refused (t, "air > a", "withdrawn");
}

static void
test_a_cut_takes_the_bridge_but_lets_a_unit_leave (void)
{
  g_autoptr (Table) t = stage (
      AT_GATE
      "><cut road='highway' between='1503/1603'/><cut road='highway' between='1503/1403'/></event>");

  add_river (t, "1503/1603");
  terrain_of (t, 'm')->closed_to[CLASS_SOFT] = TRUE;
  set_terrain (t, "1503", 'm');
  terrain_of (t, 'w')->extra_cost[CLASS_SOFT] = 1;
  set_terrain (t, "1403", 'w');
  start_with (t, "9S");
  order (t, "a 1503");
  assert_refused (t, "a 1603", "without a bridge");
  order (t, "a 1403");
  g_assert_cmpint (report (t, "a").move_left, ==, 0);
  deal (t, "8S");
  assert_refused (t, "a 1503", "cannot enter");
}

static void
test_a_cut_leaves_another_road (void)
{
  g_autoptr (Table) t = stage (AT_GATE "><cut road='highway' between='1503/1603'/></event>");

  Road spur = *scenario_road (t->scenario, 0);

  spur.traits.id[0] = '\0';
  spur.hexes = g_array_copy (spur.hexes);
  g_array_append_val (t->scenario->roads, spur);
  add_river (t, "1503/1603");
  start_with (t, "9S");
  order (t, "a 1503");
  g_assert_cmpint (count_events (t, EVENT_CUT), ==, 1);
  order (t, "a 1603");
}

static void
test_weather_caps_range_and_sight_and_grounds_air (void)
{
  g_autoptr (Table) t = stage (
      "<event id='e' when='turn'><weather name='Fog' turns='2' range='1' air='no'/></event>");

  t->scenario->variants[VARIANT_FOG] = TRUE;
  start_game (t);
  end_turn (t);
  g_assert_cmpint (report_for (t, GERMAN, "x").where, !=, WHERE_MAP);
  next_round (t, "9H");
  assert_refused (t, "air > a", "The weather keeps air");
  end_turn (t);
  next_round (t, "9H");
  shoot (t, "air > a", "KS");
  deal (t, "9S");
  shoot (t, "a > x", "KH");
}

static void
test_weather_is_given_as_the_reason (void)
{
  g_autoptr (Table) t = stage ("<event id='e' when='turn'><weather name='Fog' range='1'/></event>");

  start_game (t);
  next_round (t, "9S");
  assert_refused (t, "a > x", "The weather limits the range to 1");
}

static void
test_an_end_comes_before_other_endings (void)
{
  g_autoptr (Table) t =
      stage (AT_GATE "><end winner='us'/><withdraw units='x y'/></event>"
                     "<event id='after' when='takes' side='german' hex='1503'>" AWARD "</event>");

  start_with (t, "9S");
  order (t, "a 1503");
  g_assert_cmpint (game_status (t->game).winner, ==, US);
  g_assert_cmpint (last_event (t, EVENT_END)->ending, ==, ENDING_SCRIPTED);
  g_assert_true (card_event_is_decisive (last_event (t, EVENT_END), t->scenario));
  g_assert_cmpint (count_events (t, EVENT_WITHDRAW), ==, 2);
  g_assert_cmpint (awards (t), ==, 0);
}

static void
test_a_message_reaches_only_its_side (void)
{
  g_autoptr (Table) t =
      stage (AT_GATE "><message side='us' hex='1503'>Help &amp; &lt;b></message></event>");

  CardEvent seen;

  start_with (t, "9S");
  order (t, "a 1503");
  g_assert_false (card_event_for_side (last_event (t, EVENT_MESSAGE), GERMAN, &seen));
  g_assert_true (card_event_for_side (last_event (t, EVENT_MESSAGE), US, &seen));
  g_assert_cmpstr (card_event_text (&seen), ==, "Help & <b>");
  g_assert_cmpint (seen.to, ==, hex_of (t, "1503"));
}

static gboolean
knows (const Table *t, SideId side, const char *text)
{
  g_autoptr (View) view = game_observe (t->game, side);
  g_autoptr (GBytes) bytes = scenario_format (view_scenario (view));

  return g_strstr_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), text) !=
         NULL;
}

static void
test_a_side_is_given_no_secret_event_message_or_enemy_briefing (void)
{
  g_autoptr (Table) t = stage (
      AT_GATE " secret='yes'><award side='us' points='765'/></event>"
              "<event id='open' when='turn' from='3'><message>Surprise</message>" AWARD "</event>");

  static const char *const secrets[] = { "765", "gate", "Surprise", "Hold fast" };

  g_free (cards_of (t)->briefings[US]);
  cards_of (t)->briefings[US] = g_strdup ("Hold fast");
  start_with (t, "9S");
  for (guint i = 0; i < G_N_ELEMENTS (secrets); i++)
    {
      g_assert_true (knows (t, SIDE_NONE, secrets[i]));
      g_assert_false (knows (t, GERMAN, secrets[i]));
    }
  g_assert_true (knows (t, GERMAN, "open") && knows (t, US, "Hold fast"));
}

static void
test_a_secret_alone_keeps_a_side_under_the_new_rules (void)
{
  g_autoptr (Table) t = table_new ();

  add_unit (t, GERMAN, "a", "1603");
  add_unit (t, US, "x", "1102");
  add_events (t, "<event id='e' when='turn' from='2' secret='yes'>" AWARD "</event>");
  start_with (t, "9S");
  g_assert_true (knows (t, GERMAN, "format=\"2\""));
}

static void
test_under_fog_a_failure_does_not_give_a_move_away (void)
{
  g_autoptr (Table) t = stage (AT_GATE " chance='50'>" AWARD "</event>");

  CardEvent seen;

  t->scenario->variants[VARIANT_FOG] = TRUE;
  losing_seed (t);
  g_assert_true (card_event_for_side (last_event (t, EVENT_SCRIPTED), GERMAN, &seen));
  g_assert_false (card_event_for_side (last_event (t, EVENT_SCRIPTED), US, &seen));

  g_autoptr (View) german = game_observe (t->game, GERMAN);
  g_autoptr (View) us = game_observe (t->game, US);

  g_assert_cmpint (card_view_fate (german, 0), ==, FATE_FAILED);
  g_assert_cmpint (card_view_fate (us, 0), ==, FATE_OPEN);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/events/a-turn-event-happens-once", test_a_turn_event_happens_once);
  g_test_add_func ("/cards/events/entering-and-taking-are-tried-in-file-order",
                   test_entering_and_taking_are_tried_in_file_order);
  g_test_add_func ("/cards/events/a-trigger-counts-only-within-its-turns",
                   test_a_trigger_counts_only_within_its_turns);
  g_test_add_func ("/cards/events/losses-and-a-death-are-triggers",
                   test_losses_and_a_death_are_triggers);
  g_test_add_func ("/cards/events/a-chance-is-as-stated", test_a_chance_is_as_stated);
  g_test_add_func ("/cards/events/a-failed-chance-is-over-and-stops-undo",
                   test_a_failed_chance_is_over_and_stops_undo);
  g_test_add_func ("/cards/events/a-secret-failure-shows-nothing-and-keeps-its-roll",
                   test_a_secret_failure_shows_nothing_and_keeps_its_roll);
  g_test_add_func ("/cards/events/a-turn-event-is-tried-again-with-dice-of-its-own",
                   test_a_turn_event_is_tried_again_with_dice_of_its_own);
  g_test_add_func ("/cards/events/released-units-can-act", test_released_units_can_act);
  g_test_add_func ("/cards/events/withdrawn-units-are-neither-losses-nor-exits",
                   test_withdrawn_units_are_neither_losses_nor_exits);
  g_test_add_func ("/cards/events/a-cut-takes-the-bridge-but-lets-a-unit-leave",
                   test_a_cut_takes_the_bridge_but_lets_a_unit_leave);
  g_test_add_func ("/cards/events/a-cut-leaves-another-road", test_a_cut_leaves_another_road);
  g_test_add_func ("/cards/events/weather-caps-range-and-sight-and-grounds-air",
                   test_weather_caps_range_and_sight_and_grounds_air);
  g_test_add_func ("/cards/events/weather-is-given-as-the-reason",
                   test_weather_is_given_as_the_reason);
  g_test_add_func ("/cards/events/an-end-comes-before-other-endings",
                   test_an_end_comes_before_other_endings);
  g_test_add_func ("/cards/events/a-message-reaches-only-its-side",
                   test_a_message_reaches_only_its_side);
  g_test_add_func ("/cards/events/a-side-is-given-no-secret-event-message-or-enemy-briefing",
                   test_a_side_is_given_no_secret_event_message_or_enemy_briefing);
  g_test_add_func ("/cards/events/a-secret-alone-keeps-a-side-under-the-new-rules",
                   test_a_secret_alone_keeps_a_side_under_the_new_rules);
  g_test_add_func ("/cards/events/under-fog-a-failure-does-not-give-a-move-away",
                   test_under_fog_a_failure_does_not_give_a_move_away);
  return g_test_run ();
}
