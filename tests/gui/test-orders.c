/* Orders that last: marches over several rounds, and waiting. */
#include "gui/inviting.h"
#include "systems/cards/ui/card-orders.h"
#include "widgets/settings.h"

/* Blue's gun never moves, and reaches as far west as column 09. */
static const char scenario[] =
    "<scenario format='2' rules='cards'><title>The Long Road</title>"
    "<sides><side id='red' name='Red' color='#aa3333' cards='red'/>"
    "<side id='blue' name='Blue' color='#3355aa' cards='black'/></sides>"
    "<terrain><type id='clear' name='Clear' letter='.' look='fields'/>"
    "<type id='lake' name='Lake' letter='~' look='water' closed-to='soft armored'/></terrain>"
    "<map columns='11' rows='3'><row>...........</row><row>...........</row>"
    "<row>.....~.....</row></map>"
    "<units><unit id='foot' side='red' name='Foot' class='soft' at='0101'>"
    "<step factors='3 3'/><step factors='3 3'/></unit>"
    "<unit id='jeep' side='red' name='Jeep' class='soft' move='2' at='0102'>"
    "<step factors='3 3'/></unit>"
    "<unit id='gun' side='blue' name='Gun' class='soft' move='0' at='1101'>"
    "<step factors='2 2'/></unit></units><turns count='3'/>"
    "<victory attacker='red' target='1'><objective hex='1103' points='1' owner='blue'/></victory>"
    "</scenario>";

static Table
start (const char *players, const char *variant)
{
  g_autofree char *path = g_build_filename (driver_home (), "road.xml", NULL);

  driver_reset ();
  g_assert_true (g_file_set_contents (path, scenario, -1, NULL));
  return table_start (path, players, 1, variant);
}

static int
column_of (const Table *table, const char *unit)
{
  return grid_cell (&table->board->scenario->grid,
                    table->board->units[table_unit (table, unit)].hex)
             .x +
         1;
}

static void
await_column (const Table *table, const char *unit, int column)
{
  DRIVER_WAIT (column_of (table, unit) == column && hf_session_can_act (table->session));
}

static void
send_to (const Table *table, const char *unit, const char *hex)
{
  g_assert_true (table_wait (table));
  table_click_unit (table, table_unit (table, unit));
  driver_click_hex (table->map, hex);
}

static void
end_round (const Table *table)
{
  table_act_by_mouse (table, action_pass ());
  g_assert_true (table_wait (table));
}

/* Presses Wait, and again after each new turn, until it stops with @news. */
static void
wait_for (const Table *table, const char *news)
{
  do
    {
      driver_click (table->window, "wait_button");
      DRIVER_WAIT (card_orders_news (table->board) != NULL && table_has_decision (table));
      g_assert_false (card_orders_is_waiting (table->board));
    }
  while (driver_shows (table->window, "Over to you: Turn") && !driver_shows (table->window, news));
  g_assert_true (driver_shows (driver_find (table->window, "prompt"), news));
}

static void
test_march (void)
{
  Table table = start ("person,recruit", NULL);

  g_assert_null (driver_find (table.window, "march_button"));
  send_to (&table, "jeep", "0602");
  await_column (&table, "jeep", 3);
  end_round (&table);

  /* A new round spends nothing by itself. */
  driver_settle ();
  g_assert_cmpint (column_of (&table, "jeep"), ==, 3);
  g_assert_true (driver_shows (table.window, "press March to move 1 unit on"));
  driver_check_names (table.window);
  driver_screenshot ("orders-march");
  driver_click (table.window, "march_button");
  await_column (&table, "jeep", 5);
  driver_click (table.window, "Undo");
  await_column (&table, "jeep", 3);
  driver_keys ("m");
  await_column (&table, "jeep", 5);
  end_round (&table);
  driver_keys ("m");
  DRIVER_WAIT (driver_shows (table.window, "Jeep arrived."));
  g_assert_null (driver_find (table.window, "march_button"));
}

static void
test_cancel (void)
{
  Table table = start ("person,recruit", NULL);

  send_to (&table, "jeep", "0603");
  DRIVER_WAIT (driver_shows (table.window, "Jeep cannot reach hex 0603"));
  driver_click_hex (table.map, "0602");
  await_column (&table, "jeep", 3);
  driver_click (table.window, "Undo");
  await_column (&table, "jeep", 1);
  g_assert_cmpint (card_orders_count (table.board), ==, 0);

  send_to (&table, "foot", "0501");
  await_column (&table, "foot", 2);
  table_click_unit (&table, table_unit (&table, "foot"));
  g_assert_true (driver_shows (table.window, "On the march to 0501"));
  driver_click (table.window, "Cancel the March");
  g_assert_cmpint (card_orders_count (table.board), ==, 0);
}

static void
test_stops_short_of_fire (void)
{
  Table table = start ("person,recruit", NULL);

  send_to (&table, "foot", "1001");
  await_column (&table, "foot", 2);
  wait_for (&table, "Foot stopped short of the enemy’s fire.");
  g_assert_cmpint (column_of (&table, "foot"), ==, 8);
  g_assert_cmpint (column_of (&table, "jeep"), ==, 1);

  /* Sent on by hand, it is fired at before it can go farther. */
  while (!table.board->units[table_unit (&table, "foot")].ready)
    end_round (&table);
  send_to (&table, "foot", "1103");
  await_column (&table, "foot", 9);
  while (card_orders_count (table.board) > 0)
    end_round (&table);
  g_assert_true (driver_shows (table.window, "Foot stopped under fire."));
}

static void
test_stops_at_a_sighting (void)
{
  Table table = start ("person,recruit", "fog=on");

  send_to (&table, "foot", "1001");
  await_column (&table, "foot", 2);
  wait_for (&table, "Foot stopped, because an enemy came into sight.");
  g_assert_cmpint (column_of (&table, "foot"), ==, 9);
}

static void
test_wait (void)
{
  Table table = start ("person,recruit", NULL);

  g_assert_true (table_wait (&table));
  wait_for (&table, "Over to you: Turn 2");
  g_assert_cmpint (view_status (table.board->view).turn, ==, 2);

  g_settings_set_enum (settings_get (), "speed", SPEED_NORMAL);
  driver_keys ("w");
  DRIVER_WAIT (driver_shows (table.window, "Passing until something changes"));
  driver_keys ("Escape");
  g_settings_set_enum (settings_get (), "speed", SPEED_INSTANT);
  g_assert_true (table_wait (&table));
  g_assert_false (card_orders_is_waiting (table.board));
  g_assert_cmpint (view_status (table.board->view).turn, ==, 2);
}

/* The host's Blue has nothing to do in its rounds, which so end by themselves. */
static void
test_guest (void)
{
  Table host = start ("person,person", NULL);

  driver_click (host.window, "Players");
  inviting_choose_guest (host.window, "Red side");

  g_autofree char *invitation = inviting_copy ();
  GtkWindow *window = table_open_another_window ();

  inviting_join (window, invitation);

  Table guest = table_find (window);

  g_assert_true (hf_session_is_guest (guest.session));
  send_to (&guest, "jeep", "0802");
  await_column (&guest, "jeep", 3);
  wait_for (&guest, "Jeep arrived.");
  DRIVER_WAIT (column_of (&host, "jeep") == 8);
  g_assert_cmpint (card_orders_count (host.board), ==, 0);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/orders/a-march-goes-on-only-when-asked", test_march);
  g_test_add_func ("/gui/orders/a-march-is-undone-or-canceled", test_cancel);
  g_test_add_func ("/gui/orders/a-march-stops-short-of-fire-and-under-it",
                   test_stops_short_of_fire);
  g_test_add_func ("/gui/orders/a-march-stops-at-a-sighting", test_stops_at_a_sighting);
  g_test_add_func ("/gui/orders/waiting-ends-with-the-turn-or-by-escape", test_wait);
  g_test_add_func ("/gui/orders/a-guest-marches-and-waits", test_guest);
  return driver_run ();
}
