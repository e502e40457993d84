#include "pictures.h"
#include "render/counter.h"
#include "systems/cards/scenario/card-scenario.h"

#define SIZE 100
#define N_MARKS 6

static cairo_t *
draw (const Counter *counter)
{
  cairo_t *cr = picture_new (SIZE, SIZE);

  cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
  counter_draw (cr, counter);
  return cr;
}

static void
assert_look_different (const Counter *a, const Counter *b)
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
  g_assert_cmpstr (full.factors, ==, "4·6");
  g_assert_cmpstr (reduced.factors, ==, "3·20");
  g_assert_cmpint (
      counter_for_unit (scenario, card_scenario_n_ground (scenario_cards (scenario)), 1).full_steps,
      ==, 0);
}

static void
test_long_label (void)
{
  g_autoptr (Scenario) scenario = pictures_mortain ();
  CardUnit *unit = &g_array_index (scenario_cards (scenario)->units, CardUnit, 0);

  g_free (unit->label);
  unit->label = g_strdup ("éééééééééééééééééééééééééééééééééééééééé");

  Counter counter = counter_for_unit (scenario, 0, 1);
  g_assert_true (g_utf8_validate (counter.label, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (counter.label, -1), ==, 23);
}

static void
test_symbols_and_marks_differ (void)
{
  for (Symbol a = 0; a < N_SYMBOLS; a++)
    for (Symbol b = 0; b < a; b++)
      assert_look_different (&(Counter){ .symbol = a }, &(Counter){ .symbol = b });
  for (int a = 0; a <= N_MARKS; a++)
    for (int b = 0; b < a; b++)
      assert_look_different (&(Counter){ .marks = 1 << a >> 1 },
                             &(Counter){ .marks = 1 << b >> 1 });
  assert_look_different (&(Counter){ .free = TRUE }, &(Counter){ .free = FALSE });
}

static void
test_figures_and_tags_differ (void)
{
  const Counter tank = { .color = NEUTRAL_COLOR, .figure = FIGURE_TANK };

  for (Figure figure = FIGURE_NONE + 1; figure < N_FIGURES; figure++)
    assert_look_different (&(Counter){ .figure = figure }, &(Counter){ .figure = figure - 1 });
  assert_look_different (&tank,
                         &(Counter){ .color = tank.color, .figure = FIGURE_TANK, .cargo = 1 });
  assert_look_different (&tank,
                         &(Counter){ .color = tank.color, .figure = FIGURE_TANK, .note = "1" });
  assert_look_different (&(Counter){ .figure = FIGURE_TANK, .health = 80 },
                         &(Counter){ .figure = FIGURE_TANK, .health = 90 });
}

static void
assert_within_margin (const Counter *counter)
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
  assert_within_margin (&(Counter){ "A very long label indeed", "20·20", 0x474c55, SYMBOL_AIR, 1, 2,
                                    TRUE, (1 << N_MARKS) - 1, .age = 999 });
  assert_within_margin (&(Counter){ .figure = FIGURE_CITY, .cargo = 500, .note = "1234567" });
  assert_within_margin (
      &(Counter){ .figure = FIGURE_TANK, .health = 50, .cargo = 8, .note = "1234" });
  assert_within_margin (&(Counter){ .figure = FIGURE_TOWN, .note = "88" });
  assert_within_margin (&(Counter){ .figure = FIGURE_TANK, .marks = MARK_REMEMBERED, .age = 999 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/counter/shows-the-current-step", test_shows_current_step);
  g_test_add_func ("/counter/long-label-is-cut-between-characters", test_long_label);
  g_test_add_func ("/counter/symbols-and-marks-differ", test_symbols_and_marks_differ);
  g_test_add_func ("/counter/figures-and-tags-differ", test_figures_and_tags_differ);
  g_test_add_func ("/counter/stays-within-its-margin", test_stays_within_margin);
  return g_test_run ();
}
