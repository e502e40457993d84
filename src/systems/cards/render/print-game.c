#include "config.h"

#include "systems/cards/render/print-game.h"

#include <glib/gi18n-lib.h>

#include "render/page.h"
#include "systems/cards/render/battle-art.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/pieces.h"
#include "systems/cards/scenario/card-scenario.h"

/* Points to a map unit: it makes a counter 16 mm, or 5/8 inch, across. */
#define PRINT_SCALE 0.756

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

static char *
describe_start (const Scenario *scenario, const CardUnit *unit)
{
  const char *area = unit->area != AREA_NONE
                         ? card_scenario_area (scenario_cards (scenario), unit->area)->id
                         : "?";

  if (unit->kind != UNIT_GROUND)
    return g_strdup_printf (_ ("From turn %d"), unit->first_turn);
  if (unit->start == START_AT_HEX && unit->hex != HEX_NONE)
    return g_strdup_printf (_ ("Starts in %s"), grid_name (&scenario->grid, unit->hex).text);
  if (unit->start == START_ENTERS)
    return g_strdup_printf (_ ("Enters at %1$s from turn %2$d"), area, unit->first_turn);
  return g_strdup_printf (_ ("Sets up in %s"), area);
}

static void
print_counter (Flow *flow, UnitId unit)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (flow->scenario), unit);
  const double width = BODY_WIDTH / 7;
  const double size = COUNTER_SIZE * PRINT_SCALE;
  g_autofree char *start = describe_start (flow->scenario, data);
  Point top = flow_take (flow, width, size + 32);
  int faces = data->kind == UNIT_GROUND ? data->n_steps : 1;

  for (int face = 0; face < faces; face++)
    {
      Counter counter = counter_for_unit (flow->scenario, unit, faces - face);

      cairo_save (flow->cr);
      cairo_translate (flow->cr, top.x + (face - (faces - 1) / 2.0) * size, top.y + size / 2);
      cairo_scale (flow->cr, PRINT_SCALE, PRINT_SCALE);
      counter_draw_flat (flow->cr, &counter);
      cairo_restore (flow->cr);
    }
  print_line (flow->cr, scenario_text (flow->scenario, data->name),
              (Point){ top.x, top.y + size + 8 }, FACE_BOLD, 7.5, width - 6);
  print_line (flow->cr, start, (Point){ top.x, top.y + size + 18 }, FACE_PLAIN, 7, width - 6);
}

static void
print_turn (Flow *flow, int turn)
{
  const GPtrArray *names = scenario_cards (flow->scenario)->turn_names;
  const double size = BODY_WIDTH / 15;
  g_autofree char *number = g_strdup_printf ("%d", turn + 1);
  Point top = flow_take (flow, size, size + 12);

  cairo_rectangle (flow->cr, top.x - size / 2, top.y, size, size);
  paint_fill (flow->cr, 0xf3eed6, 1);
  paint_stroke (flow->cr, INK, 1, 0.6);
  print_line (flow->cr, number, (Point){ top.x, top.y + 20 }, FACE_BOLD, 18, size);
  if (turn < (int) names->len)
    print_line (flow->cr, scenario_text (flow->scenario, names->pdata[turn]),
                (Point){ top.x, top.y + 39 }, FACE_PLAIN, 8, size - 4);
}

static const char *
describe_closing (const TerrainEffects *effects)
{
  if (effects->closed_to[CLASS_SOFT])
    return effects->closed_to[CLASS_ARMORED] ? _ ("Closed to all units")
                                             : _ ("Closed to soft units");
  return effects->closed_to[CLASS_ARMORED] ? _ ("Closed to armored units") : "";
}

static void
print_terrain (Flow *flow, const TerrainType *type, const TerrainEffects *effects)
{
  const double width = BODY_WIDTH / 7;
  g_autofree char *numbers =
      g_strdup_printf (_ ("Cover %1$d, range bonus %2$d"), effects->cover, effects->range_bonus);
  Point top = flow_take (flow, width, 92);

  cairo_save (flow->cr);
  cairo_translate (flow->cr, top.x, top.y + 22);
  battle_swatch_draw (flow->cr, type->look, 50);
  cairo_restore (flow->cr);
  print_line (flow->cr, scenario_text (flow->scenario, type->name), (Point){ top.x, top.y + 52 },
              FACE_BOLD, 7.5, width - 6);
  print_line (flow->cr, numbers, (Point){ top.x, top.y + 62 }, FACE_PLAIN, 7, width - 6);
  print_line (flow->cr, effects->rough ? _ ("Blocks sight") : _ ("Does not block sight"),
              (Point){ top.x, top.y + 71 }, FACE_PLAIN, 7, width - 6);
  print_line (flow->cr, describe_closing (effects), (Point){ top.x, top.y + 80 }, FACE_PLAIN, 7,
              width - 6);
}

/* Runs of hexes in one column are written as their ends, as in scenario files. */
static GPtrArray *
list_runs (const Grid *grid, const Area *area)
{
  GPtrArray *runs = g_ptr_array_new_with_free_func (g_free);

  for (int x = 0; x < grid->width; x++)
    for (int y = 0; y < grid->height; y++)
      {
        HexId first = grid_hex (grid, (Cell){ x, y });
        HexId last = first;

        if (!area_contains (area, first))
          continue;
        for (; y + 1 < grid->height && area_contains (area, last + grid->width); y++)
          last += grid->width;
        g_ptr_array_add (runs, first == last ? g_strdup (grid_name (grid, first).text)
                                             : g_strconcat (grid_name (grid, first).text, "–",
                                                            grid_name (grid, last).text, NULL));
      }
  return runs;
}

static char *
describe_area (const Scenario *scenario, const Area *area)
{
  const char *side = scenario_side_name (scenario, area->side);

  if (area->kind == AREA_SET_UP)
    return g_strdup_printf (_ ("%1$s: %2$s set-up"), area->id, side);
  if (area->kind == AREA_ENTRY)
    return g_strdup_printf (_ ("%1$s: %2$s entry"), area->id, side);
  if (area->kind == AREA_EXIT)
    return g_strdup_printf (_ ("%1$s: %2$s exit"), area->id, side);
  return g_strdup_printf (_ ("%1$s: closed to %2$s units"), area->id, side);
}

static void
print_area (Flow *flow, const Area *area)
{
  g_autofree char *title = describe_area (flow->scenario, area);
  g_autoptr (GPtrArray) runs = list_runs (&flow->scenario->grid, area);

  flow_end_row (flow);
  print_line (flow->cr, title, point_add (flow_take (flow, BODY_WIDTH / 5, 12), (Point){ 0, 6 }),
              FACE_BOLD, 7.5, BODY_WIDTH / 5);
  for (guint i = 0; i < runs->len; i++)
    print_line (flow->cr, runs->pdata[i],
                point_add (flow_take (flow, BODY_WIDTH / 15, 12), (Point){ 0, 6 }), FACE_PLAIN, 7.5,
                BODY_WIDTH / 16);
}

static void
print_counter_sheet (cairo_t *cr, const Scenario *scenario)
{
  Flow flow = {
    .cr = cr,
    .scenario = scenario,
    .caption = _ (
        "Cut out each counter and fold it so that its reduced side is on the back. Factors are anti-armor, then anti-infantry.")
  };

  flow_start_page (&flow);
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
        if (card_scenario_unit (scenario_cards (scenario), unit)->side == side)
          print_counter (&flow, unit);
      flow_end_row (&flow);
    }
  cairo_show_page (cr);
}

static void
print_victory (Flow *flow)
{
  const Scenario *scenario = flow->scenario;
  const CardScenario *cards = scenario_cards (scenario);
  const Victory *victory = &cards->victory;

  print_sentence (flow, g_strdup_printf (_ ("The %s side has the black cards."),
                                         scenario_side_name (scenario, cards->black_side)));
  print_sentence (flow, g_strdup_printf (_ ("Range: %1$d. Stacking limit: %2$d."), cards->range,
                                         cards->stacking));
  print_sentence (
      flow, g_strdup_printf (ngettext ("The %1$s side attacks, and needs %2$d point to win.",
                                       "The %1$s side attacks, and needs %2$d points to win.",
                                       victory->target),
                             scenario_side_name (scenario, victory->attacker), victory->target));
  print_sentence (
      flow, g_strdup_printf (
                _ ("Points for each unit that exits: %1$d. Points for each enemy destroyed: %2$d."),
                victory->exit_points, victory->kill_points));
  if (victory->exit_needs != HEX_NONE)
    print_sentence (flow,
                    g_strdup_printf (_ ("Exits count only if the attacker holds %s at the end."),
                                     grid_name (&scenario->grid, victory->exit_needs).text));
  flow_take (flow, BODY_WIDTH, 10);
}

static void
print_charts (cairo_t *cr, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  Flow flow = { .cr = cr,
                .scenario = scenario,
                .caption = _ ("Turns, terrain, victory and areas") };

  flow_start_page (&flow);
  for (int turn = 0; turn < cards->turns; turn++)
    print_turn (&flow, turn);
  flow_end_row (&flow);
  for (guint i = 0; i < scenario->terrain_types->len; i++)
    print_terrain (&flow, &g_array_index (scenario->terrain_types, TerrainType, i),
                   &cards->effects[i]);
  print_victory (&flow);
  for (int area = 0; area < (int) cards->areas->len; area++)
    print_area (&flow, card_scenario_area (cards, area));
  cairo_show_page (cr);
}

void
print_game (cairo_t *cr, const Scenario *scenario)
{
  print_map (cr, scenario);
  print_counter_sheet (cr, scenario);
  print_charts (cr, scenario);
}
