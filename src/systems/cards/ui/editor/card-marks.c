#include "systems/cards/ui/editor/card-marks.h"

#include "render/paint.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/pieces.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/titles.h"
#include "systems/cards/ui/editor/card-swatches.h"
#include "systems/cards/ui/editor/sight-display.h"
#include "systems/cards/ui/stacks.h"
#include "widgets/editor/regions.h"
#include "widgets/map-marks.h"

static guint32
kind_color (AreaKind kind)
{
  static const guint32 colors[N_AREA_KINDS] = {
    [AREA_SET_UP] = 0x1c71d8, [AREA_ENTRY] = 0x9141ac,  [AREA_EXIT] = 0xe66100,
    [AREA_CLOSED] = 0xc01c28, [AREA_SUPPLY] = 0x1b7a47, [AREA_TRIGGER] = 0x5e5c64
  };

  return colors[kind];
}

guint32
area_owner_color (const Scenario *scenario, const Area *area)
{
  return area->kind != AREA_TRIGGER ? scenario_side (scenario, area->side)->color
                                    : kind_color (area->kind);
}

/* Each kind has its own inset, so that areas on the same hexes can all be seen. The side's color
 * fills it, and the second side's outline is dashed. */
static void
draw_area (cairo_t *cr, const Scenario *scenario, int index, gboolean selected)
{
  static const double insets[N_AREA_KINDS] = { 3, 7, 11, 15, 9, 5 };
  static const double dashes[] = { 11, 11 };
  const Grid *grid = &scenario->grid;
  const Area *area = card_scenario_area (scenario_cards (scenario), index);
  g_autofree guint8 *inside = region_from_hexes (grid, area->hexes);

  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, area_owner_color (scenario, area), selected ? 0.5 : 0.25);
  region_edge_path (cr, grid, inside, insets[area->kind]);
  if (selected)
    paint_stroke (cr, 0xffffff, 0.9, 7.5);
  cairo_set_dash (cr, dashes,
                  area->side == 1 && area->kind != AREA_TRIGGER ? G_N_ELEMENTS (dashes) : 0, 0);
  paint_stroke (cr, kind_color (area->kind), selected ? 1 : 0.9, selected ? 5.5 : 4);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_area_name (cairo_t *cr, const Scenario *scenario, const Area *area)
{
  if (area->hexes->len == 0)
    return;

  Point pixels = { 11, 0 };

  /* It stays legible however small the map is. */
  cairo_device_to_user_distance (cr, &pixels.x, &pixels.y);
  pieces_draw_area_tag (cr, scenario, area, area_title (scenario, area), fmax (16, pixels.x),
                        area_owner_color (scenario, area));
}

static void
draw_areas (cairo_t *cr, const Scenario *scenario, int selected)
{
  for (int area = 0; area < (int) scenario_cards (scenario)->areas->len; area++)
    if (area != selected)
      draw_area (cr, scenario, area, FALSE);
  if (selected != NOTHING_SELECTED)
    draw_area (cr, scenario, selected, TRUE);
  for (int area = 0; area < (int) scenario_cards (scenario)->areas->len; area++)
    draw_area_name (cr, scenario, card_scenario_area (scenario_cards (scenario), area));
}

static void
draw_unit_start (cairo_t *cr, const Scenario *scenario, UnitId id)
{
  if (id == NOTHING_SELECTED)
    return;

  const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
  overlay_draw_ring (cr, &scenario->grid, unit->hex, COLOR_SELECTED);
  if (unit->area != AREA_NONE)
    draw_area (cr, scenario, unit->area, TRUE);
}

/* Over the small figures that the map itself has. */
static void
draw_levels (cairo_t *cr, const Scenario *scenario)
{
  Point least;
  Point most;

  cairo_clip_extents (cr, &least.x, &least.y, &most.x, &most.y);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    {
      Point at = point_add (layout_centre (&scenario->grid, hex), (Point){ 42, 0 });
      int level = scenario_level_at (scenario, hex);
      const char digit[] = { (char) ('0' + level), '\0' };

      if (level > 0 && at.x > least.x - HEX_RADIUS && at.x < most.x + HEX_RADIUS &&
          at.y > least.y - HEX_RADIUS && at.y < most.y + HEX_RADIUS)
        paint_tag (cr, digit, at, 22, level_color (level));
    }
}

static void
draw_road (cairo_t *cr, const Scenario *scenario, const Road *road)
{
  cairo_new_path (cr);
  for (guint i = 0; i < road->hexes->len; i++)
    {
      Point centre = layout_centre (&scenario->grid, g_array_index (road->hexes, HexId, i));

      cairo_line_to (cr, centre.x, centre.y);
    }
  cairo_rel_line_to (cr, 0, 0);
  paint_stroke (cr, COLOR_SELECTED, 0.5, 34);
}

/* What its leader commands at the start, and its units. */
static void
draw_formation (cairo_t *cr, const Scenario *scenario, int index)
{
  const Grid *grid = &scenario->grid;
  const CardScenario *cards = scenario_cards (scenario);
  const Formation *formation = card_scenario_formation (cards, index);
  UnitId leader = card_scenario_find_unit (cards, formation->leader);
  HexId centre = leader != UNIT_NONE ? card_scenario_unit (cards, leader)->hex : HEX_NONE;
  g_autofree guint8 *inside = g_new0 (guint8, grid_size (grid));

  for (HexId hex = 0; centre != HEX_NONE && hex < grid_size (grid); hex++)
    inside[hex] = grid_distance (grid, centre, hex) <= formation->command;
  cairo_new_path (cr);
  mark_region_path (cr, grid, inside);
  paint_fill (cr, formation->color, 0.22);
  region_edge_path (cr, grid, inside, 0);
  mark_stroke (cr, formation->color, 4, TRUE);
  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    if (card_scenario_unit (cards, unit)->formation == index)
      overlay_draw_ring (cr, grid, card_scenario_unit (cards, unit)->hex, formation->color);
}

/* Nothing for an empty id. */
static void
ring_unit (cairo_t *cr, const Scenario *scenario, const char *id, guint32 color)
{
  UnitId unit = card_scenario_find_unit (scenario_cards (scenario), id);

  if (unit != UNIT_NONE)
    overlay_draw_ring (cr, &scenario->grid,
                       card_scenario_unit (scenario_cards (scenario), unit)->hex, color);
}

static void
draw_effect (cairo_t *cr, const Scenario *scenario, const ScriptEffect *effect)
{
  const Grid *grid = &scenario->grid;

  for (guint i = 0; i < effect->units->len; i++)
    ring_unit (cr, scenario, effect->units->pdata[i], COLOR_SELECTED);
  cairo_new_path (cr);
  if (effect->kind == SCRIPT_MESSAGE)
    overlay_draw_ring (cr, grid, effect->hex, COLOR_SELECTED);
  else if (effect->kind == SCRIPT_CUT && effect->hex != HEX_NONE)
    mark_cross (
        cr,
        point_mix (layout_centre (grid, effect->hex), layout_centre (grid, effect->next_hex), 0.5),
        22, COLOR_FIRE);
}

static void
draw_event (cairo_t *cr, const Scenario *scenario, const ScriptedEvent *event)
{
  int area = card_scenario_find_area (scenario_cards (scenario), event->subject);

  if (event->when == WHEN_ENTERS && area != AREA_NONE)
    draw_area (cr, scenario, area, TRUE);
  else if (event->when == WHEN_DESTROYED)
    ring_unit (cr, scenario, event->subject, COLOR_FIRE);
  overlay_draw_ring (cr, &scenario->grid, event->hex, COLOR_FIRE);
  for (guint i = 0; i < event->effects->len; i++)
    draw_effect (cr, scenario, scripted_event_effect (event, i));
}

static void
draw_resize (cairo_t *cr, const Grid *grid, Margins margins)
{
  g_autofree guint8 *lost = g_new0 (guint8, grid_size (grid));
  Cell first = { -margins.west, -margins.north };
  Cell last = { grid->width - 1 + margins.east, grid->height - 1 + margins.south };

  if (!margins_fit (grid, margins))
    return;
  memset (lost, TRUE, grid_size (grid));
  cairo_new_path (cr);
  for (int y = first.y; y <= last.y; y++)
    for (int x = first.x; x <= last.x; x++)
      {
        HexId hex = grid_hex (grid, (Cell){ x, y });
        Point corners[N_DIRECTIONS];

        for (int i = 0; i < N_DIRECTIONS; i++)
          corners[i] =
              point_add (layout_cell_centre (grid, (Cell){ x, y }), layout_corner (grid, i));
        if (hex == HEX_NONE)
          paint_polygon_path (cr, corners, N_DIRECTIONS);
        else
          lost[hex] = FALSE;
      }
  paint_fill (cr, COLOR_ADDED, 0.4);
  paint_stroke (cr, 0xffffff, 0.7, 1.5);
  cairo_new_path (cr);
  mark_region_path (cr, grid, lost);
  paint_fill (cr, COLOR_LOST, 0.5);
}

HexId
card_sight_origin (HfToolbox *toolbox, const Overlay *overlay)
{
  HexId pinned = hf_toolbox_get_selected (toolbox, SUBJECT_HEX);

  return pinned != NOTHING_SELECTED ? pinned : overlay_hovered_hex (toolbox, overlay);
}

void
card_draw_tool (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  Tool tool = hf_toolbox_get_settings (toolbox)->tool;
  int selected = hf_toolbox_get_selected (toolbox, hf_toolbox_get_tool_info (toolbox)->subject);

  if (tool == TOOL_AREA)
    draw_areas (cr, scenario, selected);
  else if (tool == TOOL_UNIT)
    draw_unit_start (cr, scenario, selected);
  else if (tool == TOOL_OBJECTIVE && selected != NOTHING_SELECTED)
    overlay_draw_ring (
        cr, &scenario->grid,
        g_array_index (scenario_cards (scenario)->objectives, Objective, selected).hex,
        COLOR_SELECTED);
  else if (tool == TOOL_SIGHT && card_sight_origin (toolbox, overlay) != HEX_NONE)
    sight_draw (cr, scenario, card_sight_origin (toolbox, overlay),
                overlay_hovered_hex (toolbox, overlay));
  else if (tool == TOOL_LEVEL)
    draw_levels (cr, scenario);
  else if (tool == TOOL_ROAD && selected != NOTHING_SELECTED)
    draw_road (cr, scenario, scenario_road (scenario, selected));
  else if (tool == TOOL_FORMATION && selected != NOTHING_SELECTED)
    draw_formation (cr, scenario, selected);
  else if (tool == TOOL_EVENT && selected != NOTHING_SELECTED)
    draw_event (cr, scenario, event_at (scenario, selected));
  else if (tool == TOOL_MAP)
    draw_resize (cr, &scenario->grid, overlay->margins);
}

static void
add_counter (HfMapView *map, GtkSnapshot *snapshot, UnitId id, int *placed, const int *stacked)
{
  const Scenario *scenario = hf_map_view_get_scenario (map);
  const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

  if (!pieces_unit_is_fixed (scenario, id))
    return;

  Counter counter = counter_for_unit (scenario, id, unit->n_steps);
  StackSlot slot = stack_slot (placed[unit->hex]++, stacked[unit->hex], FALSE);
  hf_map_view_add_counter (map, snapshot, &counter,
                           point_add (layout_centre (&scenario->grid, unit->hex), slot.offset),
                           slot.scale);
}

UnitId
card_selected_unit (HfToolbox *toolbox)
{
  return hf_toolbox_get_settings (toolbox)->tool == TOOL_UNIT
             ? hf_toolbox_get_selected (toolbox, SUBJECT_UNIT)
             : UNIT_NONE;
}

/* The selected unit is on top of its stack. */
void
card_draw_counters (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autofree int *stacked = g_new0 (int, grid_size (&scenario->grid));
  g_autofree int *placed = g_new0 (int, grid_size (&scenario->grid));
  UnitId selected = card_selected_unit (toolbox);
  int count = card_scenario_n_ground (scenario_cards (scenario));

  for (UnitId unit = 0; unit < count; unit++)
    if (pieces_unit_is_fixed (scenario, unit))
      stacked[card_scenario_unit (scenario_cards (scenario), unit)->hex]++;
  for (UnitId unit = 0; unit < count; unit++)
    if (unit != selected)
      add_counter (map, snapshot, unit, placed, stacked);
  if (selected != UNIT_NONE)
    add_counter (map, snapshot, selected, placed, stacked);
}
