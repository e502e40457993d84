#include "pictures.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/conquest/render/conquest-counter.h"

#define SIZE 100

static cairo_t *
draw (Counter counter)
{
  cairo_t *cr = picture_new (SIZE, SIZE);

  cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
  counter_draw (cr, &counter);
  return cr;
}

static void
assert_look_different (Counter a, Counter b)
{
  g_autoptr (cairo_t) first = draw (a);
  g_autoptr (cairo_t) second = draw (b);

  g_assert_cmpint (picture_differences (first, second, 0, 0), >, 10);
}

static void
test_shows_current_step (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  CardUnit *unit = &g_array_index (scenario_cards (scenario)->units, CardUnit, 0);

  unit->n_steps = 2;
  unit->steps[0] = (Factors){ { [CLASS_ARMORED] = 4, [CLASS_SOFT] = 6 } };
  unit->steps[1] = (Factors){ { [CLASS_ARMORED] = 3, [CLASS_SOFT] = 20 } };

  Counter full = counter_for_unit (scenario, 0, 2);
  Counter reduced = counter_for_unit (scenario, 0, 1);
  g_assert_cmpstr (card_face (&full)->factors, ==, "4·6");
  g_assert_cmpstr (card_face (&reduced)->factors, ==, "3·20");

  Counter support =
      counter_for_unit (scenario, card_scenario_n_ground (scenario_cards (scenario)), 1);
  g_assert_cmpint (card_face (&support)->full_steps, ==, 0);
}

static void
test_shows_own_rules (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  CardScenario *cards = scenario_cards (scenario);
  CardUnit *unit = &g_array_index (cards->units, CardUnit, 0);
  Formation formation = {
    .id = g_strdup ("f"), .name = g_strdup ("F"), .color = 0x123456, .leader = g_strdup (unit->id)
  };

  unit->range = cards->range;

  Counter usual = counter_for_unit (scenario, 0, 1);
  g_assert_cmpstr (card_face (&usual)->move, ==, "");
  g_assert_cmpstr (card_face (&usual)->range, ==, "");
  g_assert_false (card_face (&usual)->striped);

  for (int i = 0; i < CARD_MAX_CLASSES; i++)
    g_array_append_val (cards->classes,
                        ((NamedClass){ .id = g_strdup ("c"), .name = g_strdup ("C") }));
  g_array_append_val (cards->formations, formation);
  unit[0].formation = unit[1].formation = 0;
  unit->move = 0;
  unit->range = 12;
  unit->n_steps = 4;
  unit->steps[2] = (Factors){ { 20, 19, 18, 17 } };

  Counter leader = counter_for_unit (scenario, 0, 2);
  Counter follower = counter_for_unit (scenario, 1, 1);
  g_assert_cmpstr (card_face (&leader)->factors, ==, "20·19·18·17");
  g_assert_cmpstr (card_face (&leader)->move, ==, "0");
  g_assert_cmpstr (card_face (&leader)->range, ==, "12");
  g_assert_true (card_face (&leader)->leads);
  g_assert_false (card_face (&follower)->leads);
  g_assert_cmphex (card_face (&follower)->stripe, ==, 0x123456);
}

static void
test_long_label (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  CardUnit *unit = &g_array_index (scenario_cards (scenario)->units, CardUnit, 0);

  g_free (unit->label);
  unit->label = g_strdup ("éééééééééééééééééééééééééééééééééééééééé");

  Counter counter = counter_for_unit (scenario, 0, 1);
  g_assert_true (g_utf8_validate (card_face (&counter)->label, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (card_face (&counter)->label, -1), ==, 23);
}

static Counter
battle_counter (CardFace face, CounterMarks marks)
{
  Counter counter = { .style = &card_counter_style, .marks = marks };

  *card_face (&counter) = face;
  return counter;
}

static Counter
world_counter (ConquestFace face, guint32 color)
{
  Counter counter = counter_for_figure (face.figure, color);

  *conquest_face (&counter) = face;
  return counter;
}

static void
test_symbols_and_marks_differ (void)
{
  const CounterMarks marks[] = { 0,           MARK_MOVED, MARK_FIRED,     MARK_ATTACKED,
                                 MARK_WAIVED, MARK_SPENT, MARK_REMEMBERED };
  const CardFace plain = { 0 };

  for (Symbol a = 0; a < N_SYMBOLS; a++)
    for (Symbol b = 0; b < a; b++)
      assert_look_different (battle_counter ((CardFace){ .symbol = a }, 0),
                             battle_counter ((CardFace){ .symbol = b }, 0));
  for (gsize a = 0; a < G_N_ELEMENTS (marks); a++)
    for (gsize b = 0; b < a; b++)
      assert_look_different (battle_counter (plain, marks[a]), battle_counter (plain, marks[b]));
  assert_look_different (battle_counter ((CardFace){ .free = TRUE }, 0), battle_counter (plain, 0));
}

static void
test_own_rules_differ (void)
{
  static const CardFace faces[] = {
    { .free = FALSE },
    { .move = "3" },
    { .move = "3", .free = TRUE },
    { .range = "3" },
    { .range = "3", .indirect = TRUE },
    { .striped = TRUE, .stripe = 0xe0b030 },
    { .striped = TRUE, .stripe = 0xe0b030, .leads = TRUE },
    { .steps = 2, .full_steps = 4 },
    { .steps = 4, .full_steps = 4 },
  };

  for (gsize a = 0; a < G_N_ELEMENTS (faces); a++)
    for (gsize b = 0; b < a; b++)
      assert_look_different (battle_counter (faces[a], 0), battle_counter (faces[b], 0));
}

static void
test_figures_and_tags_differ (void)
{
  const Counter tank = counter_for_figure (FIGURE_TANK, NEUTRAL_COLOR);

  assert_look_different (counter_for_figure (FIGURE_NONE + 1, 0),
                         battle_counter ((CardFace){ 0 }, 0));
  for (Figure figure = FIGURE_NONE + 2; figure < N_FIGURES; figure++)
    assert_look_different (counter_for_figure (figure, 0), counter_for_figure (figure - 1, 0));
  assert_look_different (tank,
                         world_counter ((ConquestFace){ FIGURE_TANK, .cargo = 1 }, tank.color));
  assert_look_different (tank,
                         world_counter ((ConquestFace){ FIGURE_TANK, .note = "1" }, tank.color));
  assert_look_different (world_counter ((ConquestFace){ FIGURE_TANK, .health = 80 }, 0),
                         world_counter ((ConquestFace){ FIGURE_TANK, .health = 90 }, 0));
}

static void
assert_within_margin (Counter counter)
{
  g_autoptr (cairo_t) picture = draw (counter);
  int reach = (int) (COUNTER_SIZE / 2 + COUNTER_MARGIN);

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      if (MAX (x, y) >= SIZE / 2 + reach || MIN (x, y) < SIZE / 2 - reach)
        g_assert_cmphex (picture_pixel (picture, x, y), ==, 0);
}

static void
test_stays_within_margin (void)
{
  Counter busy = battle_counter ((CardFace){ "A very long label indeed", "20·20·20·20", SYMBOL_AIR,
                                             1, 4, TRUE, "20", "20", TRUE, TRUE, 0, TRUE },
                                 MARK_MOVED | MARK_FIRED | MARK_ATTACKED | MARK_WAIVED |
                                     MARK_SPENT | MARK_REMEMBERED);
  Counter ghost = counter_for_figure (FIGURE_TANK, 0);

  busy.color = 0x474c55;
  busy.age = ghost.age = 999;
  ghost.marks = MARK_REMEMBERED;
  assert_within_margin (busy);
  assert_within_margin (ghost);
  assert_within_margin (
      world_counter ((ConquestFace){ FIGURE_CITY, .cargo = 500, .note = "1234567" }, 0));
  assert_within_margin (
      world_counter ((ConquestFace){ FIGURE_TANK, .health = 50, .cargo = 8, .note = "1234" }, 0));
  assert_within_margin (world_counter ((ConquestFace){ FIGURE_TOWN, .note = "88" }, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/counter/shows-the-current-step", test_shows_current_step);
  g_test_add_func ("/counter/shows-classes-formation-move-and-range", test_shows_own_rules);
  g_test_add_func ("/counter/formations-moves-and-ranges-differ", test_own_rules_differ);
  g_test_add_func ("/counter/long-label-is-cut-between-characters", test_long_label);
  g_test_add_func ("/counter/symbols-and-marks-differ", test_symbols_and_marks_differ);
  g_test_add_func ("/counter/figures-and-tags-differ", test_figures_and_tags_differ);
  g_test_add_func ("/counter/stays-within-its-margin", test_stays_within_margin);
  return g_test_run ();
}
