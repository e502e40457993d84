/* What the table shows: fire, traces, losses, tags, the minimap and the result. */
#include "gui/table.h"
#include "systems/cards/ui/card-drawing.h"
#include "systems/cards/ui/card-tags.h"
#include "systems/cards/ui/card-traces.h"
#include "systems/cards/ui/card-tray.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/minimap.h"

/* Red's Tiger lies under two others, next to a stack of three. The map is 40 by 30 or 9 by 7. */
static Table
start (gboolean large, const char *players)
{
  g_autofree char *path = g_build_filename (driver_home (), "crowd.xml", NULL);
  g_autofree char *row = g_strnfill (large ? 40 : 9, '.');
  g_autoptr (GString) xml =
      g_string_new ("<scenario format='1' rules='cards'><title>Crowd</title>"
                    "<sides><side id='red' name='Red' color='#aa3333' cards='red'/>"
                    "<side id='blue' name='Blue' color='#3355aa' cards='black'/></sides>"
                    "<terrain><type id='clear' name='Clear' letter='.' look='fields'/></terrain>");
  static const char *const units[] = {
    "id='tiger' side='red' name='Tiger' free='yes' at='0403'",
    "id='a' side='red' name='Able' at='0403'",
    "id='b' side='red' name='Baker' at='0403'",
    "id='x' side='blue' name='Xray' free='yes' at='0404'",
    "id='y' side='blue' name='Yoke' at='0404'",
    "id='z' side='blue' name='Zebra' at='0404'",
    "id='w' side='blue' name='William' at='0405'",
  };

  g_string_append_printf (xml, "<map columns='%d' rows='%d'>", large ? 40 : 9, large ? 30 : 7);
  for (int i = 0; i < (large ? 30 : 7); i++)
    g_string_append_printf (xml, "<row>%s</row>", row);
  g_string_append (xml, "</map><units>");
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    g_string_append_printf (
        xml, "<unit %s class='soft'><step anti-armor='%d' anti-infantry='8'/></unit>", units[i],
        i == 0 ? 9 : 4);
  g_string_append (
      xml, "<support id='air' side='red' name='Air' kind='air' anti-armor='5' anti-infantry='5'/>"
           "</units><turns count='3'/><victory attacker='blue' target='1'>"
           "<objective hex='0404' points='1' owner='blue'/></victory></scenario>");
  driver_reset ();
  g_assert_true (g_file_set_contents (path, xml->str, -1, NULL));

  Table table = table_start (path, players, 1, NULL);

  table_wait (&table);
  return table;
}

static void
hover (const Table *table, const char *hex)
{
  driver_hover_at (GTK_WIDGET (table->map), driver_hex_point (table->map, table_hex (table, hex)));
  driver_settle ();
}

/* The map's colour near the top of a hex, as 0xAARRGGBB. */
static guint32
color_of (const Table *table, const char *hex)
{
  GtkWidget *map = GTK_WIDGET (table->map);
  Point centre = layout_centre (&table->board->scenario->grid, table_hex (table, hex));
  Point at = hf_map_view_to_widget (table->map, point_add (centre, (Point){ 14, -36 }));
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (map);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  guint32 color = 0;

  DRIVER_WAIT (hf_map_view_is_sharp (table->map));
  driver_settle ();
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (map),
                          gtk_widget_get_height (map));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GdkTexture) pixel = gsk_renderer_render_texture (
      gtk_native_get_renderer (GTK_NATIVE (table->window)), node,
      &GRAPHENE_RECT_INIT ((float) round (at.x), (float) round (at.y), 1, 1));

  gdk_texture_download (pixel, (guchar *) &color, sizeof color);
  return color;
}

static void
assert_tags_are_clear (const Table *table, guint count)
{
  const HfCardBoard *board = table->board;

  DRIVER_WAIT (board->tags->len == count);
  for (guint i = 0; i < count; i++)
    for (UnitId unit = 0; unit < board->n_units; unit++)
      if (card_board_is_drawn (board, unit))
        {
          cairo_rectangle_t box = g_array_index (board->tags, Tag, i).box;
          CounterSpot spot = card_drawing_spot (board, unit);
          double half = COUNTER_HALF * spot.scale;

          g_assert_true (fabs (box.x + box.width / 2 - spot.centre.x) >= half + box.width / 2 ||
                         fabs (box.y + box.height / 2 - spot.centre.y) >= half + box.height / 2);
        }
}

static void
test_fire (void)
{
  Table table = start (FALSE, "person,person");
  guint32 near = color_of (&table, "0203");
  guint32 far = color_of (&table, "0103");
  ShotReport shot =
      card_view_shot (table.board->view, table_unit (&table, "x"), table_unit (&table, "a"));
  g_autofree char *odds = card_words_percent (shot.hits, shot.cards);
  g_autofree char *line = g_strdup_printf ("Under fire from x\u00a0(%s), y", odds);

  table_click_unit (&table, table_unit (&table, "a"));
  g_assert_cmphex (color_of (&table, "0203"), !=, near);
  g_assert_cmphex (color_of (&table, "0103"), ==, far);
  hover (&table, "0402");
  g_assert_true (driver_shows (table.window, line));
  g_assert_cmpuint (table.board->threats->len, ==, 3);
  assert_tags_are_clear (&table, 4 + 1);
  driver_screenshot ("reading-fire");
  driver_keys ("Up");
  g_assert_true (driver_shows (table.window, "No known enemy could hit it here"));

  guint first = table_n_events (&table);
  CardAction fire = action_fire (table_unit (&table, "a"), table_unit (&table, "y"));

  table_click_tag (&table, fire);
  table_assert_recorded (&table, first, fire);
  g_assert_true (driver_shows (driver_find (table.window, "log"), odds));
}

static void
test_air_cover (void)
{
  Table table = start (FALSE, "person,person");
  guint32 near = color_of (&table, "0406");
  guint32 far = color_of (&table, "0407");

  driver_click (table.window, "cover_button");
  hover (&table, "0405");
  g_assert_true (driver_shows (table.window, "Air cover here would span 4 enemy units"));
  g_assert_cmphex (color_of (&table, "0406"), !=, near);
  g_assert_cmphex (color_of (&table, "0407"), ==, far);
  driver_screenshot ("reading-cover");
}

static void
test_free_unit (void)
{
  Table table = start (FALSE, "person,person");
  UnitId tiger = table_unit (&table, "tiger");
  UnitId able = table_unit (&table, "a");

  g_assert_cmpint (table.board->units[tiger].layer, ==, 0);
  g_assert_cmpint (card_board_stack (table.board, table_hex (&table, "0403")).units[2], ==, tiger);
  while (card_view_round (table.board->view).points == 0 || !card_board_owns (table.board, able))
    {
      table_act_by_mouse (&table, action_pass ());
      table_wait (&table);
    }
  table_act_by_mouse (&table, action_at (ACTION_MOVE, tiger, table_hex (&table, "0402")));
  table_wait (&table);
  table_act_by_mouse (&table, action_at (ACTION_MOVE, able, table_hex (&table, "0402")));
  table_wait (&table);
  g_assert_cmpint (card_board_stack (table.board, table_hex (&table, "0402")).units[1], ==, tiger);
  g_assert_nonnull (driver_find (table.window, "Tiger moved to 0402"));
  g_assert_nonnull (driver_find (table.window, "Able moved to 0402 · for free"));

  driver_keys ("F1");
  DRIVER_WAIT (driver_window (ADW_TYPE_WINDOW) != NULL);
  driver_settle ();
  g_assert_true (driver_shows (driver_window (ADW_TYPE_WINDOW),
                               "Tiger has 9 against armor, 8 against soft. No other unit is as "
                               "good against the class Armored."));
}

static void
test_large_map (void)
{
  Table table = start (TRUE, "person,person");
  GtkWidget *minimap = driver_find_type (table.window, HF_TYPE_MINIMAP);

  g_assert_cmpfloat (
      hf_map_view_get_zoom (table.map) * card_drawing_growth (table.board) * COUNTER_SIZE, >, 30);
  g_assert_cmpfloat (gtk_widget_get_opacity (minimap), ==, 1);
  table_click_unit (&table, table_unit (&table, "a"));
  hover (&table, "0503");
  assert_tags_are_clear (&table, 4 + 2);
  driver_screenshot ("reading-large");

  double west = hf_map_view_get_visible_area (table.map).x;

  driver_click_widget (minimap);
  g_assert_cmpfloat (hf_map_view_get_visible_area (table.map).x, >, west + 5 * HEX_SPACING);
  driver_keys ("ctrl+0");
  g_assert_cmpfloat (gtk_widget_get_opacity (minimap), ==, 0);
}

/* Red only passes, and is shot to pieces. */
static void
test_losses_and_result (void)
{
  Table table = start (FALSE, "person,recruit");
  GtkWidget *wing = GTK_WIDGET (hf_stage_get_wing (table.board->stage, 0));

  g_assert_true (gtk_widget_has_css_class (driver_find (table.window, "score_bar"), "losing"));
  while (driver_find_type (wing, HF_TYPE_CARD_TRAY) == NULL)
    {
      table_act_by_mouse (&table, action_pass ());
      g_assert_true (table_wait (&table));
      driver_settle ();
    }
  g_assert_true (driver_shows (wing, "Lost: "));
  g_assert_true (driver_shows (driver_find (table.window, "log"), " destroyed "));
  driver_screenshot ("reading-traces");

  int wrecks = 0;

  for (guint i = card_traces_first (table.board); i < table_n_events (&table); i++)
    wrecks += card_event_at (hf_session_get_events (table.session), i)->destroyed;
  g_assert_cmpint (wrecks, >, 0);
  driver_keys ("Escape");
  g_assert_cmpuint (card_traces_first (table.board), ==, table_n_events (&table));

  while (table_wait (&table))
    hf_session_act (table.session, action_from_card (action_pass ()));
  driver_click (table.window, "View the Map");
  g_assert_null (driver_find (table.window, "end_screen"));
  g_assert_true (driver_shows (table.window, "The Red side had no units left"));
  g_assert_true (driver_shows (wing, "Lost: 3"));
  driver_click (table.window, "result_button");
  g_assert_nonnull (driver_find (table.window, "end_screen"));

  g_autoptr (GFile) file = g_file_new_build_filename (driver_home (), "over.hexsave", NULL);

  hf_session_save (table.session, file);
  DRIVER_WAIT (driver_shows (table.window, "Saved as"));
  driver_reset ();

  GtkWindow *window = table_open_window ();

  hf_application_open (driver_application (), file);
  DRIVER_WAIT (driver_find (window, "verdict") != NULL);
  g_assert_true (driver_shows (driver_find (window, "outcome"), "The Red side had no units left"));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/reading/fields-of-fire-threats-and-odds", test_fire);
  g_test_add_func ("/gui/reading/air-cover-shows-its-area-first", test_air_cover);
  g_test_add_func ("/gui/reading/a-free-unit-is-on-top-and-explained", test_free_unit);
  g_test_add_func ("/gui/reading/a-large-map-opens-legibly-with-a-minimap", test_large_map);
  g_test_add_func ("/gui/reading/losses-and-the-result-stay-in-sight", test_losses_and_result);
  return driver_run ();
}
