#include "systems/conquest/ui/map-notes.h"

#include "render/paint.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "widgets/map-marks.h"
#include "widgets/settings.h"

#define LEAST_ZOOM_FOR_NAMES_ON_TOP 0.5
#define LEAST_ZOOM_FOR_TOWN_NAMES 0.13
#define LEAST_ZOOM_FOR_OTHER_NAMES 0.33
#define LEAST_ZOOM_FOR_PRODUCTS 0.22
/* In the window's units. */
#define NAME_SIZE 11.5
#define NAME_WIDTH 110

/* Names */

typedef struct
{
  HexId hex;
  const char *text;
  int worth;
} Name;

/* Its text is NULL if nothing there has a name to show. */
static Name
name_on (const HfConquestBoard *board, HexId hex)
{
  const ConquestView *known = board->known;
  const Unit *unit = conquest_drawing_whole_top (known, hex);
  const SeenUnit *other = conquest_drawing_seen_unit (known, hex);

  if (unit == NULL && other == NULL)
    return (Name){ hex, NULL, 0 };

  int type = unit != NULL ? unit->type : other->type;

  if (world_tables_is_mobile (known->side_state->tables, type) &&
      hf_map_view_get_zoom (board->map) < LEAST_ZOOM_FOR_OTHER_NAMES)
    return (Name){ hex, NULL, 0 };
  return (Name){ hex, side_state_name (known->side_state, unit != NULL ? unit->name : other->name),
                 board->period->territory[type] };
}

/* A name goes on the side of its hex with fewer named neighbours, whose counters would be in its
 * way. */
static gboolean
is_name_raised (const HfConquestBoard *board, HexId hex)
{
  const Grid *grid = &board->scenario->grid;
  int more_below = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId neighbour = grid_neighbour (grid, hex, direction);

      if (neighbour != HEX_NONE && name_on (board, neighbour).text != NULL)
        more_below += grid_cell (grid, neighbour).y - grid_cell (grid, hex).y;
    }
  return more_below > 0;
}

static int
greatest_first (const Name *a, const Name *b)
{
  return a->worth != b->worth ? b->worth - a->worth : a->hex - b->hex;
}

/* Adds the room for a name to @taken, unless another has some of it. */
static gboolean
take_room (cairo_region_t *taken, Point centre, double width, double height)
{
  cairo_rectangle_int_t room = { (int) (centre.x - width / 2), (int) (centre.y - height / 2),
                                 (int) width, (int) height };

  if (cairo_region_contains_rectangle (taken, &room) != CAIRO_REGION_OVERLAP_OUT)
    return FALSE;
  cairo_region_union_rectangle (taken, &room);
  return TRUE;
}

/* Where names crowd, those of the greater towns show. */
static void
draw_names (HfConquestBoard *board, cairo_t *cr)
{
  double zoom = hf_map_view_get_zoom (board->map);
  TextStyle style = { FACE_BOLD, MAX (18, NAME_SIZE / zoom),
                      MAX (3 * HEX_RADIUS, NAME_WIDTH / zoom), 0xfbf8ec, MAX (5, 3 / zoom) };
  double drop = 0.8 * HEX_RADIUS + 0.5 * style.size;
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (HexId));
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (Name));
  cairo_region_t *taken = cairo_region_create ();
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  if (zoom >= LEAST_ZOOM_FOR_TOWN_NAMES)
    hf_map_view_list_visible (board->map, hexes);
  for (guint i = 0; i < hexes->len; i++)
    {
      Name name = name_on (board, g_array_index (hexes, HexId, i));
      double x = layout_centre (&board->scenario->grid, name.hex).x;

      if (name.text != NULL && x > low.x - style.max_width && x < high.x + style.max_width)
        g_array_append_val (names, name);
    }
  g_array_sort (names, (GCompareFunc) greatest_first);
  for (guint i = 0; i < names->len; i++)
    {
      const Name *name = &g_array_index (names, Name, i);
      Point centre = layout_centre (&board->scenario->grid, name->hex);
      double width =
          MIN (paint_text_width (name->text, &style), style.max_width) + style.halo_width;
      double offset = is_name_raised (board, name->hex) ? -drop : drop;
      Point at = { centre.x, centre.y + offset };

      if (!take_room (taken, at, width, style.size))
        {
          at.y = centre.y - offset;
          if (!take_room (taken, at, width, style.size))
            continue;
        }
      paint_color (cr, COLOR_INK, 1);
      paint_styled_text (cr, name->text, at, &style);
    }
  cairo_region_destroy (taken);
}

/* Products and goals, which neither a replay nor a finished game has */

static gboolean
shows (const HfConquestBoard *board, const char *key)
{
  return !hf_session_get_frame (board->session)->past &&
         board->known->public_state.side != SIDE_NONE &&
         g_settings_get_boolean (settings_get (), key);
}

static void
draw_products (HfConquestBoard *board, GtkSnapshot *snapshot)
{
  const Unit *selected = conquest_board_shown_unit (board);
  double zoom = hf_map_view_get_zoom (board->map);
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (HexId));

  if (zoom >= LEAST_ZOOM_FOR_PRODUCTS && shows (board, "show-products"))
    hf_map_view_list_visible (board->map, hexes);
  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);
      const Unit *unit = conquest_drawing_whole_top (board->known, hex);

      if (unit == NULL || unit->product == TYPE_NONE ||
          (selected != NULL && selected != unit && selected->hex == hex) ||
          g_hash_table_contains (board->changes, GINT_TO_POINTER (hex)))
        continue;

      Counter counter = counter_for_type (board->scenario, unit->product, unit_side (unit->id));

      /* Pale, so that it is not taken for a unit. */
      counter.color = paint_mix (counter.color, 0xffffff, 0.75);
      hf_map_view_add_counter (
          board->map, snapshot, &counter,
          point_add (layout_centre (&board->scenario->grid, hex), (Point){ 38, 22 }),
          MAX (0.62, 0.27 / zoom));
    }
}

static void
draw_goal (const HfConquestBoard *board, cairo_t *cr, const SideState *side_state, const Unit *unit)
{
  const Grid *grid = &board->scenario->grid;
  const Unit *target = side_state_unit (side_state, unit->order.target);
  HexId goal = target != NULL ? target->hex : unit->order.hex;

  if (goal == HEX_NONE || goal == unit->hex || unit->order.kind == ORDER_NONE)
    return;

  Point start = layout_centre (grid, unit->hex);
  Point end = layout_centre (grid, goal);
  /* A line across the seam is drawn from both its ends. */
  Point ends[2][2] = { { start, layout_nearest (grid, end, start) },
                       { layout_nearest (grid, start, end), end } };
  Point low;
  Point high;

  cairo_clip_extents (cr, &low.x, &low.y, &high.x, &high.y);
  for (int i = 0; i < (point_distance (ends[0][1], end) > 1 ? 2 : 1); i++)
    {
      Point from = ends[i][0];
      Point to = ends[i][1];

      if (MAX (from.x, to.x) > low.x && MIN (from.x, to.x) < high.x && MAX (from.y, to.y) > low.y &&
          MIN (from.y, to.y) < high.y)
        mark_arrow (
            cr, from, to, 20,
            paint_mix (scenario_side (board->scenario, side_state->side)->color, COLOR_INK, 0.35),
            unit->order.kind == ORDER_PATROL);
    }
}

static void
draw_goals (HfConquestBoard *board, cairo_t *cr)
{
  if (!shows (board, "show-goals"))
    return;
  for (SideId side = 0; side < (int) board->scenario->sides->len; side++)
    {
      const SideState *side_state = standings_side_state (board->known, side);

      if (side_state != NULL)
        UNIT_FOREACH (id, side_state)
          draw_goal (board, cr, side_state, side_state_get (side_state, id));
    }
}

/* Names keep their size as counters shrink, so further out they go under the counters. */
static void
draw_far_names (HfConquestBoard *board, cairo_t *cr)
{
  if (hf_map_view_get_zoom (board->map) < LEAST_ZOOM_FOR_NAMES_ON_TOP)
    draw_names (board, cr);
}

static void
draw_near_names (HfConquestBoard *board, cairo_t *cr)
{
  if (hf_map_view_get_zoom (board->map) >= LEAST_ZOOM_FOR_NAMES_ON_TOP)
    draw_names (board, cr);
}

void
map_notes_attach (HfConquestBoard *board)
{
  g_signal_connect_object (board->map, "draw-ground", G_CALLBACK (draw_goals), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-counters", G_CALLBACK (draw_products), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-marks", G_CALLBACK (draw_near_names), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-ground", G_CALLBACK (draw_far_names), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings_get (), "changed::show-goals",
                           G_CALLBACK (hf_map_view_invalidate), board->map, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings_get (), "changed::show-products",
                           G_CALLBACK (gtk_widget_queue_draw), board->map, G_CONNECT_SWAPPED);
}
