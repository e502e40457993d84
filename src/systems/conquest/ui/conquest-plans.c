#include "config.h"

#include "systems/conquest/ui/conquest-plans.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "widgets/map-marks.h"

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
  HexId goal = target != NULL ? target->hex : order->hex;

  if (goal != HEX_NONE && goal != unit->hex)
    draw_line (board, snapshot, unit->hex, goal, COLOR_INK);
}

static void
draw_way (const HfConquestBoard *board, GtkSnapshot *snapshot, const Unit *unit, const Way *way)
{
  const Grid *grid = &board->scenario->grid;
  const Waypoint *points = &g_array_index (way->points, Waypoint, 0);
  guint count = way->points->len;
  g_autofree Point *at = g_new0 (Point, count + 1);
  Point low = layout_centre (grid, unit->hex);
  Point high = low;

  at[0] = low;
  for (guint i = 1; i <= count; i++)
    {
      at[i] = layout_nearest (grid, layout_centre (grid, points[i - 1].hex), at[i - 1]);
      low = (Point){ MIN (low.x, at[i].x), MIN (low.y, at[i].y) };
      high = (Point){ MAX (high.x, at[i].x), MAX (high.y, at[i].y) };
    }
  at[0] = point_mix (at[0], at[1], 0.4);

  cairo_t *cr =
      hf_map_view_add_drawing (board->map, snapshot, low, high, HEX_RADIUS + 2 * tag_size (board));

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int dry = FALSE; dry <= TRUE; dry++)
    {
      for (guint i = 0; i < count; i++)
        if (points[i].dry == dry)
          paint_line_path (cr, at[i], at[i + 1]);
      mark_stroke (cr, dry ? COLOR_FIRE : COLOR_MOVE, 7, dry);
    }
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
  g_autofree char *text = odds.capture > 0 ? g_strdup_printf (_ ("Capture %d%%"), odds.capture)
                                           : g_strdup_printf (_ ("Hit %d%%"), odds.hit);

  mark_hex (cr, grid, board->pointer.hex, COLOR_FIRE, board->intent.kind != INTENT_ATTACK);
  paint_tag (cr, text, (Point){ centre.x, centre.y - HEX_RADIUS }, size, COLOR_FIRE);
  cairo_destroy (cr);
}

static void
draw_plans (HfConquestBoard *board, GtkSnapshot *snapshot)
{
  const Unit *unit = conquest_board_shown_unit (board);
  const GArray *standing = board->known->side_state->standing;

  if (unit == NULL)
    return;
  draw_order (board, snapshot, unit, &unit->order);
  for (guint i = 0; i < standing->len; i++)
    if (g_array_index (standing, StandingOrder, i).carrier == unit->id)
      draw_order (board, snapshot, unit, &g_array_index (standing, StandingOrder, i).order);

  if (board->intent.way != NULL)
    draw_way (board, snapshot, unit, board->intent.way);
  else if (board->intent.kind == INTENT_ATTACK)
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
  g_signal_connect_object (board->map, "draw-effects", G_CALLBACK (draw_plans), board,
                           G_CONNECT_SWAPPED);
}
