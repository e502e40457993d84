/* Skirmish on the start screen. */
#include "core/scenario/scenario-xml.h"
#include "gui/inviting.h"
#include "host/autosaves.h"
#include "systems/cards/generate/skirmish.h"
#include "widgets/settings.h"

static void
wait_for_battle (GtkWindow *window)
{
  DRIVER_WAIT (driver_find (window, "players_group") != NULL &&
               driver_find (window, "spinner") == NULL);
  driver_settle ();
}

/* Small battles are the quickest to make. */
static GtkWindow *
open_small_skirmish (void)
{
  GtkWindow *window = table_open_window ();

  g_settings_set (settings_get (), "skirmish-size", "(ii)", 9, 6);
  driver_click (window, "Skirmish");
  wait_for_battle (window);
  return window;
}

static void
choose (GtkWindow *window, const char *row, const char *choice)
{
  driver_click (window, row);
  driver_click (driver_find (window, row), choice);
  DRIVER_WAIT (driver_find_type (driver_find (window, row), GTK_TYPE_POPOVER) == NULL);
}

static guint64
shown_seed (GtkWindow *window)
{
  return g_ascii_strtoull (gtk_editable_get_text (GTK_EDITABLE (driver_find (window, "seed"))),
                           NULL, 10);
}

static void
assert_plays (const Table *table, const Scenario *expected)
{
  g_autoptr (GBytes) played = scenario_format (view_scenario (table->board->view));
  g_autoptr (GBytes) wanted = scenario_format (expected);

  g_assert_true (g_bytes_equal (played, wanted));
}

static guint
count_autosaves (void)
{
  g_autoptr (GPtrArray) games = autosaves_list ();

  return games->len;
}

static void
test_choices (void)
{
  GtkWindow *window = open_small_skirmish ();
  guint64 first_seed = shown_seed (window);

  driver_check_names (window);
  driver_check_whole (window);
  g_assert_null (driver_find (window, "variants_group"));
  g_assert_null (driver_find (window, "clock_row"));
  driver_click (window, "Another Battle");
  DRIVER_WAIT (shown_seed (window) != first_seed);
  gtk_editable_set_text (GTK_EDITABLE (driver_find (window, "seed")), "7");
  choose (window, "kind_row", "Assault");
  driver_click (window, "fog");
  /* It starts once the battle is made. */
  driver_click (window, "start_button");

  Table table = table_find (window);
  g_autoptr (Scenario) same = skirmish_generate (
      (SkirmishPlan){ 9, 6, 7, SKIRMISH_ASSAULT, .fog = TRUE, .basic = TRUE }, NULL, NULL);

  assert_plays (&table, same);
  table_act_by_mouse (&table, table_play_until (&table, ACTION_MOVE));
  DRIVER_WAIT (count_autosaves () == 1);
  driver_click (window, "Leave the Game");
  driver_click (window, "Continue");
  table = table_find (window);
  assert_plays (&table, same);
  g_assert_cmpint (view_status (table.board->view).turn, >, 0);

  driver_click (window, "Leave the Game");
  driver_click (window, "Skirmish");
  DRIVER_WAIT (driver_shows (window, "Assault on "));
  g_assert_true (gtk_switch_get_active (GTK_SWITCH (driver_find (window, "fog"))));
  driver_reset ();
}

static void
test_leaving (void)
{
  GtkWindow *window = open_small_skirmish ();

  choose (window, "size_row", "Huge, 20 × 13");
  choose (window, "rules_row", "Full");
  g_assert_nonnull (driver_find (window, "spinner"));
  driver_click (window, "Back");
  DRIVER_WAIT (driver_shows (window, "Stand at Mortain"));
  driver_reset ();
}

static void
test_guest (void)
{
  GtkWindow *host = open_small_skirmish ();

  gtk_editable_set_text (GTK_EDITABLE (driver_find (host, "seed")), "8");
  wait_for_battle (host);
  inviting_choose_guest (host, "Red side");
  g_assert_false (driver_shows (host, "only an example"));
  driver_click (host, "start_button");

  g_autofree char *invitation = inviting_copy ();
  g_autoptr (Scenario) shown =
      skirmish_generate ((SkirmishPlan){ 9, 6, 8, .basic = TRUE }, NULL, NULL);
  GtkWindow *window = table_open_another_window ();

  inviting_join (window, invitation);

  Table guest = table_find (window);

  assert_plays (&guest, shown);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/skirmish/is-played-as-chosen-and-continued", test_choices);
  g_test_add_func ("/skirmish/can-be-left-while-it-is-made", test_leaving);
  g_test_add_func ("/skirmish/a-guest-plays-the-one-that-was-shown", test_guest);
  return driver_run ();
}
