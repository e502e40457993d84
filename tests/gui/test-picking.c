/* Built once for each SCALE, which GTK reads only as it starts. */
#include "gui/table.h"

/* From a corner towards the centre, in device pixels: just more than rounding can move a click. */
#define INSET 1.7

static void
check_corners (const Table *table, HexId hex)
{
  double zoom = hf_map_view_get_zoom (table->map);
  double share = 1 - INSET / (SCALE * zoom * HEX_RADIUS);

  for (int corner = 0; corner < N_DIRECTIONS; corner++)
    {
      Point centre = driver_hex_point (table->map, hex);
      Point offset = layout_corner (&table->board->scenario->grid, corner);

      table->board->sight_from = HEX_NONE;
      driver_click_at (
          GTK_WIDGET (table->map),
          (Point){ centre.x + offset.x * zoom * share, centre.y + offset.y * zoom * share },
          GDK_BUTTON_PRIMARY);
      g_assert_cmpint (table->board->sight_from, ==, hex);
    }
}

static void
centre_on (const Table *table, HexId hex)
{
  Point now = driver_hex_point (table->map, hex);
  Point middle = driver_middle (GTK_WIDGET (table->map));

  hf_map_view_pan_by (table->map, (Point){ now.x - middle.x, now.y - middle.y });
}

static void
test_corners (void)
{
  static const char *const hexes[] = { "1101", "1403", "1905" };
  static const int wheel[] = { 5, 4 };
  Table table = table_start ("mortain", "recruit,person", 1, NULL);

  g_assert_cmpint (gtk_widget_get_scale_factor (GTK_WIDGET (table.map)), ==, SCALE);
  driver_screenshot ("scale-" G_STRINGIFY (SCALE));
  driver_keys ("s");
  for (gsize turn = 0; turn < G_N_ELEMENTS (wheel); turn++)
    {
      double before = 0;

      while (hf_map_view_get_zoom (table.map) != before)
        {
          before = hf_map_view_get_zoom (table.map);
          driver_click_at (GTK_WIDGET (table.map), driver_middle (GTK_WIDGET (table.map)),
                           wheel[turn]);
        }
      g_assert_true (turn == 0 ? before < 0.3 : before == MAP_MAX_ZOOM);
      for (gsize i = 0; i < G_N_ELEMENTS (hexes); i++)
        {
          centre_on (&table, table_hex (&table, hexes[i]));
          check_corners (&table, table_hex (&table, hexes[i]));
        }
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("GDK_SCALE", G_STRINGIFY (SCALE), TRUE);
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/picking/corners-at-scale-" G_STRINGIFY (SCALE), test_corners);
  return driver_run ();
}
