#include "config.h"

#include "systems/cards/ui/card-drawing.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "render/paint.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/edge-art.h"
#include "systems/cards/render/pieces.h"
#include "systems/cards/ui/card-effects.h"
#include "systems/cards/ui/card-fire.h"
#include "systems/cards/ui/card-input.h"
#include "systems/cards/ui/card-march.h"
#include "systems/cards/ui/card-routes.h"
#include "systems/cards/ui/card-tags.h"
#include "systems/cards/ui/card-traces.h"
#include "systems/cards/ui/sight-overlay.h"
#include "systems/cards/ui/stacks.h"
#include "widgets/map-marks.h"

/* In pixels: the least size of a full face at rest and in a spread stack, and of any face. */
#define FULL_FACE 37
#define FULL_SPREAD_FACE 27
#define SMALL_FACE 11
/* Past this many hexes to go to, as in a set-up, one outline reads better than many. */
#define MAX_OUTLINED_HEXES 12

static const Grid *
grid_of (const HfCardBoard *board)
{
  return &board->scenario->grid;
}

static const CardAction *
choice (const HfCardBoard *board, guint index)
{
  return &g_array_index (board->choices, CardAction, index);
}

/* The choices are hidden while one of them is being shown, and under the sight overlay. */
static guint
n_shown_choices (const HfCardBoard *board)
{
  return board->acted || board->sight || board->march.hexes->len > 0 ? 0 : board->choices->len;
}

static gboolean
is_shot (const HfCardBoard *board, const CardAction *action)
{
  return action->kind == ACTION_FIRE && !board->covering;
}

static gboolean
is_spread (const HfCardBoard *board, HexId hex)
{
  const CardEvent *playing = card_event (hf_session_get_playing (board->session, NULL));

  if (playing != NULL && playing->target != UNIT_NONE &&
      (playing->to == hex || playing->from == hex))
    return TRUE;
  if (hex == board->pointer.hex ||
      (board->selected != UNIT_NONE && board->units[board->selected].hex == hex))
    return TRUE;
  for (guint i = 0; i < n_shown_choices (board); i++)
    if (is_shot (board, choice (board, i)) && board->units[choice (board, i)->target].hex == hex)
      return TRUE;
  return FALSE;
}

double
card_drawing_growth (const HfCardBoard *board)
{
  return stack_growth (hf_map_view_get_zoom (board->map));
}

static int
count_free (const HfCardBoard *board, const ShownStack *stack)
{
  int count = 0;

  for (int i = 0; i < stack->count; i++)
    count += card_board_unit (board, stack->units[i])->free;
  return count;
}

/* A free unit is never hidden: it lies on top, or else its stack is spread. */
static CounterSpot
spot_in_stack (const HfCardBoard *board, HexId hex, const ShownStack *stack, int index)
{
  int n_free = count_free (board, stack);
  gboolean fanned = card_board_unit (board, stack->units[stack->count - 1])->free;
  StackSlot slot = stack->count > 1 && (n_free > fanned || is_spread (board, hex))
                       ? stack_slot (index, stack->count, TRUE)
                       : stack_pile_slot (index, stack->count, fanned, card_drawing_growth (board));

  return (CounterSpot){ point_add (layout_centre (grid_of (board), hex), slot.offset), slot.scale };
}

CounterSpot
card_drawing_spot (const HfCardBoard *board, UnitId unit)
{
  ShownStack stack = card_board_stack (board, board->units[unit].hex);
  int index = 0;

  g_return_val_if_fail (stack.count > 0, ((CounterSpot){ { 0, 0 }, 1 }));

  while (index < stack.count - 1 && stack.units[index] != unit)
    index++;
  return spot_in_stack (board, board->units[unit].hex, &stack, index);
}

/* Under the counters */

static void
draw_fog (const HfCardBoard *board, cairo_t *cr)
{
  g_autofree guint8 *unseen = g_new (guint8, grid_size (grid_of (board)));

  for (HexId hex = 0; hex < grid_size (grid_of (board)); hex++)
    unseen[hex] = !card_view_senses (board->view, hex);
  mark_region_path (cr, grid_of (board), unseen);
  paint_color (cr, 0x39424e, 0.36);
  cairo_fill (cr);
}

static void
draw_air_cover (const HfCardBoard *board, cairo_t *cr)
{
  g_autofree guint8 *covered = g_new (guint8, grid_size (grid_of (board)));

  for (HexId hex = 0; hex < grid_size (grid_of (board)); hex++)
    covered[hex] = card_view_cover (board->view, hex) != 0;
  mark_region_path (cr, grid_of (board), covered);
  mark_hatch (cr, COLOR_AIR, 0.22);
  mark_border_path (cr, grid_of (board), covered);
  mark_stroke (cr, COLOR_AIR, 2.5, FALSE);
}

/* The last step of the cheapest way to @hex, while the choices are shown. */
static const WayStep *
shown_way (const HfCardBoard *board, HexId hex)
{
  return n_shown_choices (board) > 0 && hex != HEX_NONE ? card_march_way_to (board, hex) : NULL;
}

/* Returns how many take more than one step. */
static int
add_far_hexes (const HfCardBoard *board, guint8 *reach)
{
  int count = 0;

  for (guint i = 0; n_shown_choices (board) > 0 && board->ways != NULL && i < board->ways->len; i++)
    {
      HexId hex = g_array_index (board->ways, WayStep, i).hex;

      count += !reach[hex];
      reach[hex] = TRUE;
    }
  return count;
}

/* Where the selected unit would have to stop. */
static void
draw_zones (const HfCardBoard *board, cairo_t *cr)
{
  g_autofree guint8 *halts = g_new0 (guint8, grid_size (grid_of (board)));

  for (guint i = 0; n_shown_choices (board) > 0 && board->ways != NULL && i < board->ways->len; i++)
    halts[g_array_index (board->ways, WayStep, i).hex] =
        g_array_index (board->ways, WayStep, i).halts;
  mark_region_path (cr, grid_of (board), halts);
  mark_hatch (cr, COLOR_FIRE, 0.14);
}

/* How far the leader of the selected unit commands, when that matters. */
static void
draw_command (const HfCardBoard *board, cairo_t *cr)
{
  const CardScenario *cards = scenario_cards (board->scenario);
  RoundReport round = card_view_round (board->view);

  for (int i = 0; i < (int) cards->formations->len; i++)
    {
      const Formation *formation = card_scenario_formation (cards, i);
      UnitId leader = card_scenario_find_unit (cards, formation->leader);
      gboolean follows =
          round.points == 0 && card_board_unit (board, board->selected)->formation == i;

      if (leader == UNIT_NONE || (leader != board->selected && !follows) ||
          board->units[leader].start == HEX_NONE)
        continue;

      g_autofree guint8 *near = g_new (guint8, grid_size (grid_of (board)));

      for (HexId hex = 0; hex < grid_size (grid_of (board)); hex++)
        near[hex] = card_view_command_would_span (board->view, i, board->units[leader].start, hex);
      mark_border_path (cr, grid_of (board), near);
      paint_stroke (cr, COLOR_INK, 0.6, 6);
      paint_stroke (cr, formation->color, 1, 3.5);
      cairo_new_path (cr);
    }
}

static void
draw_cuts (const HfCardBoard *board, cairo_t *cr)
{
  HexId a = HEX_NONE;
  HexId b = HEX_NONE;

  for (int i = 0; card_view_cut (board->view, i, &a, &b); i++)
    edge_art_draw_cut (cr, board->scenario, a, b);
}

static void
draw_reach (const HfCardBoard *board, cairo_t *cr)
{
  g_autofree guint8 *reach = g_new0 (guint8, grid_size (grid_of (board)));
  guint32 color = board->covering ? COLOR_AIR : COLOR_MOVE;
  int count = 0;

  for (guint i = 0; i < n_shown_choices (board); i++)
    {
      const CardAction *action = choice (board, i);

      if (is_shot (board, action))
        mark_hex (cr, grid_of (board), board->units[action->target].hex, COLOR_FIRE, FALSE);
      else if (action->hex != HEX_NONE && (action->kind == ACTION_COVER) == board->covering)
        {
          reach[action->hex] = TRUE;
          count++;
        }
    }
  count += add_far_hexes (board, reach);
  mark_region_path (cr, grid_of (board), reach);
  paint_color (cr, 0xffffff,
               count > MAX_OUTLINED_HEXES && view_status (board->view).turn == 0 ? 0.16 : 0.32);
  cairo_fill (cr);
  if (count > MAX_OUTLINED_HEXES)
    {
      mark_border_path (cr, grid_of (board), reach);
      mark_stroke (cr, color, 3, TRUE);
    }
  for (HexId hex = 0; hex < grid_size (grid_of (board)); hex++)
    if (reach[hex] && (count <= MAX_OUTLINED_HEXES || hex == board->pointer.hex))
      mark_hex (cr, grid_of (board), hex, color, hex != board->pointer.hex);
}

/* The selected unit's place at the start of the turn. */
static void
draw_origin (const HfCardBoard *board, cairo_t *cr)
{
  const UnitReport *report = &board->units[board->selected];

  if (report->where != WHERE_MAP || report->origin == HEX_NONE || report->origin == report->hex)
    return;

  Point origin = layout_centre (grid_of (board), report->origin);

  mark_arrow (cr, origin, layout_centre (grid_of (board), report->hex), 12, 0x5e5c64, TRUE);
  paint_circle_path (cr, origin, 7);
  mark_stroke (cr, 0x5e5c64, 3, FALSE);
}

/* How much farther left the counters at rest in @hex reach than one of life size. */
static double
pile_overhang (const HfCardBoard *board, HexId hex)
{
  int count = card_board_stack (board, hex).count;

  if (count == 0)
    return 0;

  StackSlot top = stack_pile_slot (count - 1, count, FALSE, card_drawing_growth (board));

  return COUNTER_HALF * (top.scale - 1) - top.offset.x + 2;
}

static void
draw_objectives (const HfCardBoard *board, cairo_t *cr)
{
  const CardScenario *cards = scenario_cards (board->scenario);

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);
      SideId holder = card_view_holder (board->view, (int) i);
      Point centre = layout_centre (grid_of (board), objective->hex);

      cairo_save (cr);
      cairo_translate (cr, centre.x - pile_overhang (board, objective->hex), centre.y);
      objective_draw (cr, objective->points, scenario_side (board->scenario, holder)->color,
                      holder == cards->victory.attacker);
      objective_draw_per_turn (cr, objective->per_turn);
      cairo_restore (cr);
    }
}

static void
draw_ground (HfCardBoard *board, cairo_t *cr)
{
  draw_cuts (board, cr);
  if (board->scenario->variants[VARIANT_FOG] && !board->sight)
    draw_fog (board, cr);
  if (board->sight && board->sight_from != HEX_NONE)
    sight_overlay_draw_field (cr, board->scenario, board->sight_from,
                              card_view_range (board->view,
                                               card_board_unit_for_range (board, board->sight_from),
                                               board->sight_from));
  card_advice_draw_priorities (board, cr);
  draw_air_cover (board, cr);
  pieces_draw_area_marks (cr, board->scenario);
  card_fire_draw_areas (board, cr);
  card_traces_draw_lines (board, cr);
  draw_reach (board, cr);
  if (board->scenario->variants[VARIANT_ZONES])
    draw_zones (board, cr);
  card_routes_draw (board, cr);
  card_fire_draw_threats (board, cr);
  draw_objectives (board, cr);
  if (board->selected == UNIT_NONE || board->sight)
    return;
  draw_command (board, cr);
  draw_origin (board, cr);
}

/* The counters */

void
card_drawing_add_counter (const HfCardBoard *board,
                          GtkSnapshot *snapshot,
                          Counter counter,
                          Point at,
                          double scale)
{
  double life_size = COUNTER_SIZE * hf_map_view_get_zoom (board->map);

  if (life_size * card_drawing_growth (board) < SMALL_FACE)
    counter = counter_from_afar (&counter);
  else if (life_size * card_drawing_growth (board) < FULL_FACE ||
           life_size * scale < FULL_SPREAD_FACE)
    counter.marks |= MARK_SMALL;
  if (!(counter.marks & (MARK_REMEMBERED | MARK_WRECKED | MARK_DISTANT)))
    counter.marks |= MARK_RIMMED;
  hf_map_view_add_counter (board->map, snapshot, &counter, at, scale);
}

static void
draw_counters (HfCardBoard *board, GtkSnapshot *snapshot)
{
  gboolean done[CARD_MAX_PIECES] = { FALSE };
  UnitId moving = card_effects_moving_unit (board);

  card_traces_draw_wrecks (board, snapshot);
  for (UnitId first = 0; first < board->n_units; first++)
    {
      if (done[first] || !card_board_is_drawn (board, first))
        continue;

      HexId hex = board->units[first].hex;
      ShownStack stack = card_board_stack (board, hex);

      for (int i = 0; i < stack.count; i++)
        {
          UnitId unit = stack.units[i];
          Counter counter = card_board_counter (board, unit);
          CounterSpot spot = spot_in_stack (board, hex, &stack, i);

          done[unit] = TRUE;
          if (unit == board->dragged)
            counter.marks |= MARK_SPENT;
          if (unit != moving)
            card_drawing_add_counter (board, snapshot, counter, spot.centre, spot.scale);
        }
    }
}

/* Over the counters */

static void
draw_frame (const HfCardBoard *board, cairo_t *cr, UnitId unit, guint32 color)
{
  CounterSpot spot = card_drawing_spot (board, unit);
  double width = MAX (3.5, 2.5 / hf_map_view_get_zoom (board->map));
  double half = COUNTER_SIZE / 2 * spot.scale + 0.7 * width;

  paint_rounded_path (cr, spot.centre.x - half, spot.centre.y - half, 2 * half, 2 * half, 7);
  paint_stroke (cr, COLOR_INK, 0.6, 1.6 * width);
  paint_stroke (cr, color, 1, width);
  cairo_new_path (cr);
}

static void
draw_way (const HfCardBoard *board, cairo_t *cr)
{
  const WayStep *last = card_input_intent (board).acts || board->dragged != UNIT_NONE
                            ? shown_way (board, board->pointer.hex)
                            : NULL;

  if (last == NULL || last->steps == 1)
    return;

  Point before = layout_centre (grid_of (board), card_march_start_of (board, last));

  cairo_move_to (cr, before.x, before.y);
  for (const WayStep *step = card_march_before (board, last); step != NULL;
       step = card_march_before (board, step))
    if (card_march_start_of (board, step) != HEX_NONE)
      {
        Point from = layout_centre (grid_of (board), card_march_start_of (board, step));

        /* It starts at the edge of the counter. */
        if (step->before < 0)
          from = point_mix (from, layout_centre (grid_of (board), step->hex), 0.42);
        cairo_line_to (cr, from.x, from.y);
      }
  mark_stroke (cr, COLOR_MOVE, 4, FALSE);
  mark_arrow (cr, before, layout_centre (grid_of (board), last->hex), 0, COLOR_MOVE, FALSE);
}

static void
draw_cut_off (const HfCardBoard *board, cairo_t *cr)
{
  const CardScenario *cards = scenario_cards (board->scenario);
  double size = card_tags_size (board);
  double above = (COUNTER_HALF + 2) * card_drawing_growth (board) + 0.75 * size;

  for (int i = 0; i < (int) cards->objectives->len; i++)
    if (board->cut_off[i])
      {
        Point centre =
            layout_centre (grid_of (board), g_array_index (cards->objectives, Objective, i).hex);

        paint_tag (cr, _ ("Cut off"), (Point){ centre.x, centre.y - above }, size, 0x3d3846);
      }
}

static void
draw_aim (const HfCardBoard *board, cairo_t *cr)
{
  CardIntent intent = card_input_intent (board);

  if (n_shown_choices (board) == 0 || !intent.acts || intent.action.kind != ACTION_FIRE ||
      !card_board_allows (board, intent.action))
    return;
  if (card_board_is_drawn (board, board->selected))
    mark_arrow (cr, card_drawing_spot (board, board->selected).centre,
                card_drawing_spot (board, intent.action.target).centre, 32, COLOR_FIRE, FALSE);
  draw_frame (board, cr, intent.action.target, COLOR_FIRE);
}

static void
draw_marks (HfCardBoard *board, cairo_t *cr)
{
  UnitId selected = board->selected;

  card_traces_draw_hits (board, cr);
  card_advice_draw_hint (board, cr);
  draw_cut_off (board, cr);
  draw_way (board, cr);
  draw_aim (board, cr);
  if (selected != UNIT_NONE && card_board_is_drawn (board, selected) &&
      selected != card_effects_moving_unit (board))
    draw_frame (board, cr, selected, COLOR_SELECTED);
  card_tags_draw (board, cr, n_shown_choices (board));
  if (board->sight && board->sight_from != HEX_NONE && board->pointer.hex != HEX_NONE)
    sight_overlay_draw_line (cr, board->scenario, board->sight_from, board->pointer.hex);
}

void
card_drawing_attach (HfCardBoard *board)
{
  g_signal_connect_object (board->map, "draw-ground", G_CALLBACK (draw_ground), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-counters", G_CALLBACK (draw_counters), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-marks", G_CALLBACK (draw_marks), board,
                           G_CONNECT_SWAPPED);
}
