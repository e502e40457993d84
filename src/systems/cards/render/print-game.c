#include "config.h"

#include "systems/cards/render/print-game.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/pieces.h"
#include "systems/cards/render/print-parts.h"
#include "systems/cards/scenario/card-scenario.h"

static gboolean
has_fixed_units (const Scenario *scenario)
{
  for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
    if (pieces_unit_is_fixed (scenario, unit))
      return TRUE;
  return FALSE;
}

static void
print_map (cairo_t *cr, const Scenario *scenario)
{
  g_autoptr (MapArt) art = map_art_new (scenario);
  Point extent = layout_extent (&scenario->grid);
  Point page = { BODY_WIDTH / PRINT_SCALE, BODY_HEIGHT / PRINT_SCALE };
  int columns = (int) ceil (extent.x / page.x);
  int rows = (int) ceil (extent.y / page.y);

  if (columns * rows > 1 || has_fixed_units (scenario))
    print_overview (cr, art, scenario);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++)
      {
        g_autofree char *part = g_strdup_printf (
            _ ("Map sheet in row %1$d, column %2$d. Print at full size, trim along the line and join the sheets."),
            row + 1, column + 1);
        Point origin = { extent.x / 2 + (column - columns / 2.0) * page.x,
                         extent.y / 2 + (row - rows / 2.0) * page.y };

        print_heading (cr, scenario, columns * rows > 1 ? part : _ ("Print at full size."));
        print_map_part (cr, art, scenario, origin, PRINT_SCALE, FALSE);
      }
}

void
print_game (cairo_t *cr, const Scenario *scenario)
{
  print_map (cr, scenario);
  print_counter_sheet (cr, scenario);
  print_charts (cr, scenario);
}
