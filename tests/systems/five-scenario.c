#include "systems/five.h"

static gboolean
read_board (Scenario *scenario, xmlNode *root)
{
  xmlNode *board = xml_child (root, "board", TRUE);
  int span = xml_int (board, "span", 1, FIVE_MAX_SPAN, XML_REQUIRED);
  TerrainType plain = { .id = g_strdup ("plain"), .name = g_strdup ("Plain"), .letter = '.' };

  scenario->grid = (Grid){ .width = span, .height = span, .first_column = 1, .first_row = 1 };
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  g_array_append_val (scenario->terrain_types, plain);
  ((FiveScenario *) scenario->part)->line = xml_int (board, "line", 1, FIVE_MAX_SPAN, 5);
  return TRUE;
}

static void
write_board (const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "board");
  xml_put_int (writer, "span", scenario->grid.width);
  xml_put_int (writer, "line", ((const FiveScenario *) scenario->part)->line);
  xml_close (writer);
}

const ScenarioPart five_part = {
  .size = sizeof (FiveScenario),
  .max_sides = 2,
  .read = read_board,
  .write = write_board,
};
