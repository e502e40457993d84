#include "config.h"

#include "systems/cards/ui/card-overview.h"

#include <glib/gi18n-lib.h>

#include "widgets/labels.h"
#include "widgets/minimap.h"

/* A map that would fit only at less than the first is opened at the second. */
#define LEAST_LEGIBLE_ZOOM 0.24
#define OPENING_ZOOM 0.4

static void
fill (HfMinimap *minimap, const HfCardBoard *board)
{
  g_autoptr (GArray) dots = g_array_new (FALSE, FALSE, sizeof (MinimapDot));

  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (board->units[unit].where == WHERE_MAP)
      {
        MinimapDot dot = {
          board->units[unit].hex,
          scenario_side (board->scenario, card_board_unit (board, unit)->side)->color, TRUE
        };

        g_array_append_val (dots, dot);
      }
  hf_minimap_set_dots (minimap, dots);
}

static void
show (GtkWidget *minimap, HfMapView *map)
{
  cairo_rectangle_t seen = hf_map_view_get_visible_area (map);
  Point extent = layout_extent (&hf_map_view_get_scenario (map)->grid);
  gboolean shown = seen.width > 0 && (seen.width < extent.x - 2 * HEX_SPACING ||
                                      seen.height < extent.y - 2 * HEX_SPACING);

  /* The camera also changes during layout, when no widget may be hidden. */
  gtk_widget_set_opacity (minimap, shown);
  gtk_widget_set_can_target (minimap, shown);
}

/* Where the watching side has its first unit, or could put one. */
static HexId
find_home (const HfCardBoard *board)
{
  const CardScenario *cards = scenario_cards (board->scenario);
  HexId home = hf_map_view_get_cursor (board->map);

  for (UnitId id = card_scenario_n_ground (cards) - 1; id >= 0; id--)
    {
      const CardUnit *unit = card_board_unit (board, id);

      if (unit->side != view_side (board->view))
        continue;
      if (board->units[id].where == WHERE_MAP)
        return board->units[id].hex;
      if (board->units[id].where == WHERE_WING && unit->area != AREA_NONE)
        {
          const GArray *hexes = card_scenario_area (cards, unit->area)->hexes;

          home = hexes->len > 0 ? g_array_index (hexes, HexId, hexes->len / 2) : home;
        }
    }
  return home;
}

/* The middle of a view of this @size that is as near to @wish as the map's edges allow. */
static double
keep_inside (double wish, double size, double extent)
{
  return size < extent ? CLAMP (wish, size / 2, extent - size / 2) : extent / 2;
}

static void
frame (HfCardBoard *board)
{
  const Grid *grid = &board->scenario->grid;

  if (board->framed || hf_map_view_get_visible_area (board->map).width <= 0 ||
      hf_session_get_curtain (board->session) != SIDE_NONE)
    return;
  board->framed = TRUE;
  if (hf_map_view_get_zoom (board->map) >= LEAST_LEGIBLE_ZOOM)
    return;

  HexId home = find_home (board);

  hf_map_view_look_at (board->map, home, OPENING_ZOOM);

  cairo_rectangle_t seen = hf_map_view_get_visible_area (board->map);

  hf_map_view_centre_on (
      board->map,
      (Point){ keep_inside (layout_centre (grid, home).x, seen.width, layout_extent (grid).x),
               keep_inside (layout_centre (grid, home).y, seen.height, layout_extent (grid).y) });
}

void
card_overview_attach (HfCardBoard *board)
{
  GtkWidget *minimap =
      g_object_new (HF_TYPE_MINIMAP, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END, NULL);

  gtk_widget_add_css_class (minimap, "battle");
  widget_set_accessible_label (minimap, _ ("Overview of the map"));
  hf_minimap_make_compact (HF_MINIMAP (minimap));
  hf_minimap_attach (HF_MINIMAP (minimap), board->map);
  hf_stage_add_overlay (board->stage, minimap);
  g_signal_connect_object (board, "changed", G_CALLBACK (fill), minimap, G_CONNECT_SWAPPED);
  g_signal_connect (board, "changed", G_CALLBACK (frame), NULL);
  g_signal_connect_object (board->map, "camera-changed", G_CALLBACK (show), minimap,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "camera-changed", G_CALLBACK (frame), board,
                           G_CONNECT_SWAPPED);
  fill (HF_MINIMAP (minimap), board);
  show (minimap, board->map);
}
