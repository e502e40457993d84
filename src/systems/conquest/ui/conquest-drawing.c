#include "systems/conquest/ui/conquest-drawing.h"

#include "render/paint.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-effects.h"
#include "systems/conquest/ui/map-notes.h"
#include "widgets/map-marks.h"

/* Counters */

static const char *
order_sign (OrderKind order)
{
  switch (order)
    {
    case ORDER_NONE:
      return "";
    case ORDER_SENTRY:
    case ORDER_EMBARK:
    case ORDER_FILL:
      return "z";
    case ORDER_PATROL:
      return "↔";
    case ORDER_EXPLORE:
      return "?";
    case ORDER_AUTO:
      return "A";
    default:
      return "→";
    }
}

static int
health_shown (int whole, int hp)
{
  return hp < whole ? MAX (1, 100 * hp / whole) : 0;
}

Counter
conquest_drawing_counter (const HfConquestBoard *board, const Unit *unit)
{
  SideId side = unit_side (unit->id);
  const SideState *side_state = standings_side_state (board->known, side);
  Counter counter = counter_for_type (board->scenario, unit->type, side);

  conquest_face (&counter)->health = health_shown (board->period->hp[unit->type], unit->hp);
  CARGO_FOREACH (occupant, side_state, unit)
    conquest_face (&counter)->cargo++;
  if (hf_session_get_frame (board->session)->past || board->known->public_state.side == SIDE_NONE ||
      side == SIDE_NONE)
    return counter;

  if (unit->product != TYPE_NONE || unit->landscaping != TYPE_NONE)
    g_snprintf (conquest_face (&counter)->note, sizeof conquest_face (&counter)->note, "%d",
                unit->work_left);
  else
    g_strlcpy (conquest_face (&counter)->note,
               conquest_view_needs_product (board->known, unit) ? "!"
                                                                : order_sign (unit->order.kind),
               sizeof conquest_face (&counter)->note);
  if (unit->moves == 0 && unit->order.kind == ORDER_NONE &&
      board->known->public_state.side == side &&
      world_tables_is_mobile (side_state->tables, unit->type))
    counter.marks = MARK_SPENT;
  return counter;
}

const Unit *
conquest_drawing_whole_top (const ConquestView *known, HexId hex)
{
  const Unit *top = side_state_top (known->side_state, hex);

  for (int i = 0; top == NULL && i < N_SIDE_STATES; i++)
    if (known->side_states[i] != NULL)
      top = side_state_top (known->side_states[i], hex);
  return top;
}

const SeenUnit *
conquest_drawing_seen_unit (const ConquestView *known, HexId hex)
{
  return conquest_view_is_whole (known) ? NULL : side_state_seen_unit (known->side_state, hex);
}

gboolean
conquest_drawing_top (const HfConquestBoard *board, HexId hex, Counter *counter)
{
  const Unit *unit = conquest_drawing_whole_top (board->known, hex);
  const SeenUnit *other = conquest_drawing_seen_unit (board->known, hex);
  gpointer changed = NULL;

  if (g_hash_table_lookup_extended (board->changes, GINT_TO_POINTER (hex), NULL, &changed))
    {
      if (changed != NULL)
        *counter = *(const Counter *) changed;
      return changed != NULL;
    }
  if (unit != NULL)
    *counter = conquest_drawing_counter (board, unit);
  else if (other != NULL)
    {
      int whole = board->period->hp[other->type];

      *counter = counter_for_type (board->scenario, other->type, other->side);
      conquest_face (counter)->health = health_shown (whole, whole - other->damage);
    }
  if (other != NULL && other->sighting.contact != CONTACT_SEEN &&
      world_tables_is_mobile (board->known->side_state->tables, other->type))
    {
      counter->marks = MARK_REMEMBERED;
      counter->age = MIN (99, board->known->public_state.turn - other->sighting.time);
    }
  return unit != NULL || other != NULL;
}

static void
draw_ring (const HfConquestBoard *board, GtkSnapshot *snapshot, HexId hex, gboolean dashed)
{
  Point centre = layout_centre (&board->scenario->grid, hex);
  cairo_t *cr = hf_map_view_add_drawing (board->map, snapshot, centre, centre, HEX_RADIUS + 6);

  layout_hex_path (cr, &board->scenario->grid, hex, 2);
  paint_fill (cr, COLOR_SELECTED, dashed ? 0.3 : 0.55);
  paint_stroke (cr, COLOR_INK, 0.8, dashed ? 8 : 12);
  paint_stroke (cr, COLOR_SELECTED, 1, dashed ? 4 : 7);
  cairo_destroy (cr);
}

static void
draw_counters (HfConquestBoard *board, GtkSnapshot *snapshot)
{
  const Grid *grid = &board->scenario->grid;
  const Unit *selected = conquest_board_shown_unit (board);
  g_autoptr (GArray) party = conquest_board_party (board);
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (HexId));
  Counter counter;

  for (guint i = 0; selected != NULL && i < party->len; i++)
    {
      HexId hex = side_state_get (board->known->side_state, g_array_index (party, UnitId, i))->hex;

      if (i == 0 || hex != selected->hex)
        draw_ring (board, snapshot, hex, i > 0);
    }
  hf_map_view_list_visible (board->map, hexes);
  for (guint i = 0; i < hexes->len; i++)
    {
      HexId hex = g_array_index (hexes, HexId, i);

      if (conquest_drawing_top (board, hex, &counter) && !conquest_effects_is_moving (board, hex))
        hf_map_view_add_counter (board->map, snapshot, &counter, layout_centre (grid, hex),
                                 WORLD_COUNTER_SCALE);
    }
  if (selected != NULL && selected->carrier != UNIT_NONE)
    {
      counter = conquest_drawing_counter (board, selected);
      hf_map_view_add_counter (board->map, snapshot, &counter,
                               point_add (layout_centre (grid, selected->hex), (Point){ 18, -22 }),
                               WORLD_COUNTER_SCALE * 0.85);
    }
}

/* Reach, which changes only with the view, the selection or the camera */

void
conquest_drawing_outline (const HfConquestBoard *board,
                          cairo_t *cr,
                          GHashTable *hexes,
                          BoardHexTest outside,
                          guint32 color,
                          double width)
{
  const Grid *grid = &board->scenario->grid;
  GHashTableIter iterator;
  gpointer key = NULL;

  g_hash_table_iter_init (&iterator, hexes);
  while (g_hash_table_iter_next (&iterator, &key, NULL))
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      {
        Point centre = layout_centre (grid, GPOINTER_TO_INT (key));
        HexId beside = grid_neighbour (grid, GPOINTER_TO_INT (key), direction);

        if (!g_hash_table_contains (hexes, GINT_TO_POINTER (beside)) && outside (board, beside))
          paint_line_path (
              cr, point_add (centre, layout_corner (grid, direction)),
              point_add (centre, layout_corner (grid, (direction + 1) % N_DIRECTIONS)));
      }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  mark_stroke (cr, color, width, FALSE);
}

/* A hex with a unit gets no edge, or the unit would seem to be picked out by a ring. */
static gboolean
is_empty (const HfConquestBoard *board, HexId hex)
{
  const SideState *side_state = board->known->side_state;

  return hex == HEX_NONE || (side_state_top (side_state, hex) == NULL &&
                             side_state_seen_unit (side_state, hex) == NULL);
}

static void
draw_reach (HfConquestBoard *board, cairo_t *cr)
{
  if (board->reach != NULL && g_hash_table_size (board->reach) > 1)
    conquest_drawing_outline (board, cr, board->reach, is_empty, COLOR_MOVE, 6);
}

void
conquest_drawing_attach (HfConquestBoard *board)
{
  g_signal_connect_object (board->map, "draw-ground", G_CALLBACK (draw_reach), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "draw-counters", G_CALLBACK (draw_counters), board,
                           G_CONNECT_SWAPPED);
  map_notes_attach (board);
}

/* The minimap */

static void
add_dot (const HfConquestBoard *board, GArray *dots, HexId hex, int type, SideId side)
{
  MinimapDot dot = { hex,
                     side != SIDE_NONE ? scenario_side (board->scenario, side)->color
                                       : NEUTRAL_COLOR,
                     !world_tables_is_mobile (board->known->side_state->tables, type) };

  g_array_append_val (dots, dot);
}

void
conquest_drawing_fill_minimap (const HfConquestBoard *board, HfMinimap *minimap)
{
  const ConquestView *known = board->known;
  g_autoptr (GArray) dots = g_array_new (FALSE, FALSE, sizeof (MinimapDot));

  for (guint i = 0; !conquest_view_is_whole (known) && i < known->side_state->seen_units->len; i++)
    {
      const SeenUnit *other = &g_array_index (known->side_state->seen_units, SeenUnit, i);

      if (other->sighting.contact == CONTACT_SEEN ||
          !world_tables_is_mobile (known->side_state->tables, other->type))
        add_dot (board, dots, other->sighting.hex, other->type, other->side);
    }
  for (int i = 0; i < N_SIDE_STATES; i++)
    {
      const SideState *side_state = standings_side_state (known, i < MAX_SIDES ? i : SIDE_NONE);

      for (UnitId id = side_state != NULL ? side_state_after (side_state, UNIT_NONE) : UNIT_NONE;
           id != UNIT_NONE; id = side_state_after (side_state, id))
        if (side_state_get (side_state, id)->carrier == UNIT_NONE)
          add_dot (board, dots, side_state_get (side_state, id)->hex,
                   side_state_get (side_state, id)->type, side_state->side);
    }
  hf_minimap_set_dots (minimap, dots);
}
