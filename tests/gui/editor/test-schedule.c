/* A reinforcement on a flat map, from the editor to the game, and the generator's choices. */
#include "designer.h"
#include "systems/conquest/scenario/world.h"

static void
test_reinforcement (void)
{
  GtkWindow *editor =
      designer_open (g_test_get_filename (G_TEST_DIST, "fixtures", "world-format-2.xml", NULL));

  driver_keys ("c");
  designer_click_field (editor, "Flat Map");
  DRIVER_WAIT (designer_scenario (editor)->grid.wraps);
  driver_keys ("ctrl+z");
  DRIVER_WAIT (!designer_scenario (editor)->grid.wraps);

  driver_keys ("u");
  driver_click (editor, "Turn 2");
  designer_type (editor, "Arrives in Turn", "3");
  designer_await_xml (editor, "hex=\"0403\" turn=\"3\"");
  driver_check_names (editor);
  driver_click (editor, "Play");
  DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) != editor);

  GtkWindow *game = driver_window (GTK_TYPE_WINDOW);

  driver_enter (game);
  driver_click (game, "start_button");
  driver_click (game, "Reinforcements in 2 Turns");
  DRIVER_WAIT (driver_shows (game, "At Ardèche"));
  g_assert_false (driver_shows (game, "Blue boat"));
  driver_screenshot ("reinforcements");
  driver_click (game, "At Ardèche");
  DRIVER_WAIT (!driver_shows (game, "At Ardèche"));
  driver_enter (game);
  driver_click (game, "end_button");
  DRIVER_WAIT (driver_shows (game, "Reinforcements in 1 Turn"));
  driver_keys ("ctrl+w");
  DRIVER_WAIT (driver_window (GTK_TYPE_WINDOW) == editor);
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

static void
test_generator (void)
{
  GtkWindow *editor = designer_open (NULL);

  driver_click (editor, "New Scenario");
  driver_click (editor, "New World to Conquer");
  DRIVER_WAIT (driver_shows (editor, "Not ready to play"));
  driver_enter (editor);
  driver_click (editor, "More Choices");
  driver_click (editor, "Landform");
  driver_settle ();
  driver_keys ("End Return");
  DRIVER_WAIT (driver_shows (editor, "Islands"));
  driver_check_names (editor);
  driver_click (editor, "More Choices");
  driver_settle ();
  driver_click (editor, "Generate World");
  DRIVER_WAIT (scenario_world (designer_scenario (editor))->units->len > 0);

  const Scenario *scenario = designer_scenario (editor);
  int land = 0;

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    land += world_is_inside (&scenario->grid, hex) &&
            scenario_terrain_at (scenario, hex)->look != LOOK_WATER;
  g_assert_cmpint (land * 100 / (60 * 28), <=, 28);
  hf_document_undo (designer_document (editor));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/editor/a-reinforcement-is-scheduled-and-awaited", test_reinforcement);
  g_test_add_func ("/editor/a-world-of-islands-is-generated", test_generator);
  return driver_run ();
}
