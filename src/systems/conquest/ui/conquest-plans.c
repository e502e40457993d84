#include "config.h"

#include "systems/conquest/ui/conquest-plans.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/selection.h"
#include "widgets/map-marks.h"

#define COLOR_NO_RETURN 0xe66100

static double
tag_size (const HfConquestBoard *board)
{
  return MAX (18, 12 / hf_map_view_get_zoom (board->map));
}

static void
draw_line (const HfConquestBoard *board, GtkSnapshot *snapshot, HexId from, HexId to, guint32 color)
{
  const Grid *grid = &board->scenario->grid;
  Point start = layout_centre (grid, from);
  Point end = layout_nearest (grid, layout_centre (grid, to), start);
  cairo_t *cr = hf_map_view_add_drawing (board->map, snapshot, start, end, HEX_RADIUS);

  mark_arrow (cr, start, end, 36, color, color != COLOR_FIRE);
  cairo_destroy (cr);
}

static void
draw_order (const HfConquestBoard *board,
            GtkSnapshot *snapshot,
            const Unit *unit,
            const Order *order)
{
  const Unit *target = side_state_unit (board->known->side_state, order->target);
  HexId goal = target != NULL && !order_is_journey (order->kind) ? target->hex : order->hex;

  if (goal != HEX_NONE && goal != unit->hex)
    draw_line (board, snapshot, unit->hex, goal, COLOR_INK);
  if (order_is_shipping (order->kind) && !order->outbound && order->back != unit->hex)
    draw_line (board, snapshot, unit->hex, order->back, COLOR_INK);
}

/* Sets @at to the centres of @hexes, each on the copy of the map nearest the one before, and
 * returns a context that covers them, for the caller to destroy. */
static cairo_t *
begin_path (const HfConquestBoard *board, GtkSnapshot *snapshot, const GArray *hexes, Point *at)
{
  const Grid *grid = &board->scenario->grid;
  Point low = layout_centre (grid, g_array_index (hexes, HexId, 0));
  Point high = low;

  at[0] = low;
  for (guint i = 1; i < hexes->len; i++)
    {
      at[i] =
          layout_nearest (grid, layout_centre (grid, g_array_index (hexes, HexId, i)), at[i - 1]);
      low = (Point){ MIN (low.x, at[i].x), MIN (low.y, at[i].y) };
      high = (Point){ MAX (high.x, at[i].x), MAX (high.y, at[i].y) };
    }
  at[0] = point_mix (at[0], at[1], 0.4);
  return hf_map_view_add_drawing (board->map, snapshot, low, high,
                                  HEX_RADIUS + 2 * tag_size (board));
}

/* The part by sea is dashed. */
static void
draw_course (const HfConquestBoard *board, GtkSnapshot *snapshot, const Course *course)
{
  guint count = course->hexes->len;
  g_autofree Point *at = g_new0 (Point, count);
  g_autofree char *turns =
      course->turns > 0 ? g_strdup_printf ("%d", course->turns) : g_strdup ("•");
  cairo_t *cr = begin_path (board, snapshot, course->hexes, at);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int afloat = FALSE; afloat <= TRUE; afloat++)
    {
      for (guint i = 1; i < count; i++)
        if ((i >= course->boards && i <= course->lands) == afloat)
          paint_line_path (cr, at[i - 1], at[i]);
      mark_stroke (cr, COLOR_MOVE, 7, afloat);
    }
  paint_circle_path (cr, at[course->lands], HEX_RADIUS * 0.6);
  mark_stroke (cr, COLOR_MOVE, 5, FALSE);
  if (!board->intent.has_odds)
    paint_tag (cr, turns, at[count - 1], tag_size (board), COLOR_MOVE);
  cairo_destroy (cr);
}

static void
draw_way (const HfConquestBoard *board, GtkSnapshot *snapshot, const Unit *unit, const Way *way)
{
  const Waypoint *points = &g_array_index (way->points, Waypoint, 0);
  guint count = way->points->len;
  g_autofree Point *at = g_new0 (Point, count + 1);
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  g_array_append_vals (hexes, &unit->hex, 1);
  for (guint i = 0; i < count; i++)
    g_array_append_vals (hexes, &points[i].hex, 1);

  cairo_t *cr = begin_path (board, snapshot, hexes, at);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int dry = FALSE; dry <= TRUE; dry++)
    {
      for (guint i = 0; i < count; i++)
        if (points[i].dry == dry)
          paint_line_path (cr, at[i], at[i + 1]);
      mark_stroke (cr, dry ? COLOR_FIRE : COLOR_MOVE, 7, dry);
    }
  for (guint i = 0; i < count; i++)
    if (!points[i].dry && board->radius != NULL &&
        !g_hash_table_contains (board->radius, GINT_TO_POINTER (points[i].hex)))
      paint_line_path (cr, at[i], at[i + 1]);
  mark_stroke (cr, COLOR_NO_RETURN, 7, FALSE);
  /* A number marks where each turn's moves end, counting this turn as 0. */
  for (guint i = 0; i < count; i++)
    if (i + 1 == count ? points[i].turn > 0 || !board->intent.has_odds
                       : points[i + 1].turn != points[i].turn)
      {
        g_autofree char *turn =
            points[i].turn > 0 ? g_strdup_printf ("%d", points[i].turn) : g_strdup ("•");
        gboolean risky = points[i].dry || (i + 1 == count && way->no_return);

        paint_tag (cr, turn, at[i + 1], tag_size (board), risky ? COLOR_FIRE : COLOR_MOVE);
      }
  cairo_destroy (cr);
}

static void
draw_odds (const HfConquestBoard *board, GtkSnapshot *snapshot, Odds odds)
{
  const Grid *grid = &board->scenario->grid;
  Point centre = layout_centre (grid, board->pointer.hex);
  double size = tag_size (board);
  cairo_t *cr =
      hf_map_view_add_drawing (board->map, snapshot, centre, centre, HEX_RADIUS + 7 * size);
  g_autofree char *text =
      odds.capture > 0
          ? g_strdup_printf (_ ("Capture %d%%"), odds.capture)
          : g_strdup_printf (odds.damage >= odds.hp_left ? _ ("Destroy %d%%") : _ ("Hit %d%%"),
                             odds.hit);

  mark_hex (cr, grid, board->pointer.hex, COLOR_FIRE, board->intent.kind != INTENT_ATTACK);
  paint_tag (cr, text, (Point){ centre.x, centre.y - HEX_RADIUS }, size, COLOR_FIRE);
  cairo_destroy (cr);
}

static void
draw_box (const HfConquestBoard *board, GtkSnapshot *snapshot)
{
  cairo_rectangle_t box = selection_box (board);
  double line = 2 / hf_map_view_get_zoom (board->map);
  cairo_t *cr =
      hf_map_view_add_drawing (board->map, snapshot, (Point){ box.x, box.y },
                               (Point){ box.x + box.width, box.y + box.height }, 2 * line);

  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  paint_fill (cr, COLOR_SELECTED, 0.2);
  mark_stroke (cr, COLOR_INK, line, TRUE);
  cairo_destroy (cr);
}

static gboolean
is_open_to_selected (const HfConquestBoard *board, HexId hex)
{
  const SideState *side_state = board->known->side_state;

  return world_tables_is_inside (side_state->tables, hex) &&
         (side_state->terrain[hex] == TERRAIN_UNKNOWN ||
          side_state_is_open (side_state, hex, conquest_board_unit (board)->type));
}

/* The line beyond which the selected unit could not come back. */
static void
draw_radius (HfConquestBoard *board, cairo_t *cr)
{
  if (board->radius != NULL && conquest_board_unit (board) != NULL)
    conquest_drawing_outline (board, cr, board->radius, is_open_to_selected, COLOR_NO_RETURN,
                              MAX (4, 2 / hf_map_view_get_zoom (board->map)));
}

static void
draw_plans (HfConquestBoard *board, GtkSnapshot *snapshot)
{
  const Unit *unit = conquest_board_shown_unit (board);
  const GArray *standing = board->known->side_state->standing;

  if (board->has_corner)
    draw_box (board, snapshot);
  if (unit == NULL)
    return;
  draw_order (board, snapshot, unit, &unit->order);
  for (guint i = 0; i < standing->len; i++)
    if (g_array_index (standing, StandingOrder, i).carrier == unit->id)
      draw_order (board, snapshot, unit, &g_array_index (standing, StandingOrder, i).order);

  if (intent_is_possible (&board->intent))
    unit = side_state_get (board->known->side_state, board->intent.command.unit);
  if (board->intent.way != NULL)
    draw_way (board, snapshot, unit, board->intent.way);
  else if (board->intent.course != NULL)
    draw_course (board, snapshot, board->intent.course);
  else if (board->intent.kind == INTENT_ATTACK || board->intent.kind == INTENT_GO_AND_ATTACK)
    draw_line (board, snapshot, unit->hex, board->pointer.hex, COLOR_FIRE);
  else if (board->aim.order != ORDER_NONE && board->pointer.hex != HEX_NONE &&
           board->pointer.hex != unit->hex)
    draw_line (board, snapshot, unit->hex, board->pointer.hex, COLOR_MOVE);
  if (board->intent.has_odds)
    draw_odds (board, snapshot, board->intent.odds);
}

void
conquest_plans_attach (HfConquestBoard *board)
{
  g_signal_connect_object (board->map, "draw-ground", G_CALLBACK (draw_radius), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-effects", G_CALLBACK (draw_plans), board,
                           G_CONNECT_SWAPPED);
}
