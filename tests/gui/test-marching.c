/* The rules of format 2 in the window: ways, events, both scores and the rules' text. */
#include "gui/table.h"
#include "widgets/settings.h"

#define MESSAGE "Boom & <b>gone</b> 100%s"

/* The road runs along row 02, and crosses the river between columns 06 and 07. */
static const char scenario[] =
    "<scenario format='2' rules='cards'><title>Crossing</title>"
    "<briefing side='red'><p>Get across.</p></briefing>"
    "<briefing side='blue'><p>Sit tight.</p></briefing><notes><p>A small test.</p></notes>"
    "<sides><side id='red' name='Red' color='#aa3333' cards='red'/>"
    "<side id='blue' name='Blue' color='#3355aa' cards='black'/></sides>"
    "<terrain><type id='clear' name='Clear' letter='.' look='fields'/>"
    "<type id='woods' name='Woods' letter='w' look='woods' cost='3' rough='yes' conceals='yes'/>"
    "<edge-type id='river' name='River' look='river' closed-to='soft armored'/></terrain>"
    "<map columns='9' rows='5'><row>.........</row><row>.........</row><row>.w.......</row>"
    "<row>.........</row><row>....w....</row>"
    "<levels><row>000000000</row><row>000000000</row><row>000000000</row><row>000000020</row>"
    "<row>000000000</row></levels>"
    "<edge type='river'>0601/0701 0602/0701 0602/0702 0603/0702 0603/0703</edge>"
    "<road id='main' bridges='yes'>0102 0202 0302 0402 0502 0602 0702 0802 0902</road></map>"
    "<areas><area id='ramp' kind='trigger'>0502</area></areas>"
    "<units><unit id='jeep' side='red' name='Jeep' class='soft' move='6' at='0102'>"
    "<step factors='3 3'/></unit>"
    "<unit id='scout' side='red' name='Scout' class='soft' move='6' at='0105'>"
    "<step factors='3 3'/></unit>"
    "<unit id='post' side='blue' name='Post' class='soft' move='0' at='0505'>"
    "<step factors='0 0'/></unit></units><turns count='3'/>"
    "<victory attacker='red' target='1' decisive='2'><objective hex='0902' points='4' owner='blue'/>"
    "<objective hex='0905' points='2' per-turn='1' for='blue' owner='blue'/></victory>"
    "<events><event id='blow' when='enters' side='red' area='ramp'>"
    "<cut road='main' between='0602/0702'/><message>Boom &amp; &lt;b>gone&lt;/b> 100%s</message>"
    "</event><event id='hush' when='turn' from='3' secret='yes'><weather name='Sleet'/></event>"
    "</events></scenario>";

static Table
start (const char *variant)
{
  g_autofree char *path = g_build_filename (driver_home (), "crossing.xml", NULL);

  driver_reset ();
  g_assert_true (g_file_set_contents (path, scenario, -1, NULL));

  Table table = table_start (path, "person,recruit", 1, variant);

  g_assert_true (table_wait (&table));
  return table;
}

static gboolean
stands_at (const Table *table, const char *unit, const char *hex)
{
  return table->board->units[table_unit (table, unit)].hex == table_hex (table, hex) &&
         hf_session_can_act (table->session) && table->board->march.hexes->len == 0;
}

static void
hover (const Table *table, const char *hex)
{
  driver_hover_at (GTK_WIDGET (table->map), driver_hex_point (table->map, table_hex (table, hex)));
}

static void
test_one_click (void)
{
  Table table = start (NULL);

  g_settings_set_enum (settings_get (), "speed", SPEED_FAST);
  table_click_unit (&table, table_unit (&table, "jeep"));
  hover (&table, "0403");
  DRIVER_WAIT (driver_shows (table.window, "Uses 3 of 6"));
  driver_screenshot ("marching-way");
  hover (&table, "0905");
  DRIVER_WAIT (driver_shows (table.window, "a march of 2 rounds"));
  driver_click_hex (table.map, "0403");
  DRIVER_WAIT (stands_at (&table, "jeep", "0403"));
  g_assert_true (driver_shows (table.window, "3 left to move"));
  g_assert_nonnull (driver_find (table.window, "Jeep moved to 0403 · for free"));
  driver_click (table.window, "Undo");
  DRIVER_WAIT (stands_at (&table, "jeep", "0102"));
  g_assert_false (gtk_widget_is_sensitive (driver_find (table.window, "Undo")));
}

static void
test_event_stops_a_move (void)
{
  Table table = start (NULL);

  g_assert_true (driver_shows (table.window, "Get across."));
  table_click_unit (&table, table_unit (&table, "jeep"));
  driver_click_hex (table.map, "0402");
  DRIVER_WAIT (stands_at (&table, "jeep", "0402"));
  g_assert_false (driver_shows (table.window, "Get across."));
  driver_click_hex (table.map, "0702");
  DRIVER_WAIT (driver_find (table.window, "Dismiss") != NULL);
  DRIVER_WAIT (table.board->march.hexes->len == 0);
  g_assert_true (stands_at (&table, "jeep", "0502"));
  g_assert_true (
      driver_shows (gtk_widget_get_parent (driver_find (table.window, "Dismiss")), MESSAGE));
  g_assert_false (gtk_widget_is_sensitive (driver_find (table.window, "Undo")));
  driver_check_names (table.window);
  driver_screenshot ("marching-event");
  driver_click (table.window, "Dismiss");
  DRIVER_WAIT (driver_find (table.window, "Dismiss") == NULL);
  g_assert_true (driver_shows (table.window, MESSAGE));
  driver_click_hex (table.map, "0602");
  DRIVER_WAIT (stands_at (&table, "jeep", "0602"));
  driver_click_hex (table.map, "0702");
  DRIVER_WAIT (driver_shows (table.window, "cannot cross this hexside (River)"));
}

static void
test_sighting_stops_a_move (void)
{
  Table table = start ("fog=on");

  table_click_unit (&table, table_unit (&table, "scout"));
  driver_click_hex (table.map, "0605");
  DRIVER_WAIT (driver_shows (table.window, "Scout stopped, because an enemy came into sight"));
  g_assert_cmpint (table.board->units[table_unit (&table, "post")].where, ==, WHERE_MAP);
  g_assert_true (driver_shows (driver_find (table.window, "log"), "post came into sight at 0505"));
  g_assert_cmpint (table.board->units[table_unit (&table, "scout")].hex, !=,
                   table_hex (&table, "0605"));
}

static void
test_score_and_heights (void)
{
  Table table = start (NULL);

  g_assert_true (driver_shows (table.window, "Red: needs 3 more\nBlue: ahead for now · +1 a turn"));
  driver_keys ("s");
  driver_click_hex (table.map, "0803");
  hover (&table, "0805");
  DRIVER_WAIT (driver_shows (table.window,
                             "blocked by 0804 (Clear), which reaches 2 where the line is at 0.0"));
  driver_keys ("Escape");
  while (table_wait (&table))
    hf_session_act (table.session, action_from_card (action_pass ()));
  DRIVER_WAIT (driver_shows (table.window, "The victory is decisive."));
  g_assert_true (driver_shows (table.window, "lead was -5"));
  driver_screenshot ("marching-end");
}

static void
test_orders_are_whole (void)
{
  driver_reset ();
  g_settings_set (settings_get (), "window-size", "(ii)", 900, 640);

  Table table = table_start ("marathon", "person,recruit", 1, NULL);

  g_assert_true (table_wait (&table));
  driver_settle ();

  GtkAdjustment *lines =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (
          driver_find (table.window, "Your Orders"), GTK_TYPE_SCROLLED_WINDOW)));

  g_assert_cmpfloat (gtk_adjustment_get_upper (lines), ==, gtk_adjustment_get_page_size (lines));
  driver_reset ();
}

static GtkWindow *
open_rules (const Table *table)
{
  driver_click (table->window, "Rules");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL);
  driver_settle ();
  return driver_window (ADW_TYPE_WINDOW);
}

static void
test_rules (void)
{
  static const char *const used[] = { "Get across.",          "allowance",    "Hexsides", "Heights",
                                      "0602 and 0702 is cut", "A small test." };
  static const char *const unused[] = { "Sit tight.", "Sleet",    "Boom",    "Formations",
                                        "melee",      "Indirect", "supplied" };
  Table table = start (NULL);
  GtkWindow *rules = open_rules (&table);

  for (guint i = 0; i < G_N_ELEMENTS (used); i++)
    g_assert_true (driver_shows (rules, used[i]));
  for (guint i = 0; i < G_N_ELEMENTS (unused); i++)
    g_assert_false (driver_shows (rules, unused[i]));
  driver_reset ();
  table = table_start ("mortain", "recruit,person", 1, NULL);
  rules = open_rules (&table);
  for (guint i = 0; i < G_N_ELEMENTS (used); i++)
    g_assert_false (driver_shows (rules, used[i]));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/marching/one-click-goes-the-whole-way-and-one-undo-back", test_one_click);
  g_test_add_func ("/marching/an-event-stops-a-move-and-is-shown", test_event_stops_a_move);
  g_test_add_func ("/marching/a-sighting-stops-a-move", test_sighting_stops_a_move);
  g_test_add_func ("/marching/both-scores-and-heights-are-explained", test_score_and_heights);
  g_test_add_func ("/marching/the-orders-are-whole-in-a-narrow-window", test_orders_are_whole);
  g_test_add_func ("/marching/the-rules-tell-only-what-is-used", test_rules);
  return driver_run ();
}
