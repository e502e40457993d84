#include "config.h"

#include "systems/cards/ui/card-input.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/ui/card-drawing.h"
#include "systems/cards/ui/card-orders.h"
#include "systems/cards/ui/card-tags.h"
#include "systems/cards/ui/stacks.h"

static Point
offset_in_hex (const HfCardBoard *board)
{
  Point centre = layout_centre (&board->scenario->grid, board->pointer.hex);

  return (Point){ board->pointer.at.x - centre.x, board->pointer.at.y - centre.y };
}

void
card_input_update_pointed (HfCardBoard *board)
{
  ShownStack stack = card_board_stack (board, board->pointer.hex);
  UnitId chosen = board->pointed;

  board->on_counter = FALSE;
  if (stack.count == 0)
    board->pointed = UNIT_NONE;
  else if (!board->pointer.by_key)
    board->pointed = stack.units[stack_pick (offset_in_hex (board), stack.count,
                                             card_drawing_growth (board), &board->on_counter)];
  else if (chosen == UNIT_NONE || !card_board_is_drawn (board, chosen) ||
           board->units[chosen].hex != board->pointer.hex)
    board->pointed = stack.units[stack.count - 1];
}

static CardIntent
selecting (UnitId unit)
{
  return (CardIntent){ .unit = unit };
}

static CardIntent
acting (CardAction action)
{
  return (CardIntent){ .acts = TRUE, .action = action, .unit = UNIT_NONE };
}

static CardAction
going (const HfCardBoard *board, UnitId unit, HexId hex)
{
  return action_at (view_status (board->view).turn == 0 ? ACTION_PLACE : ACTION_MOVE, unit, hex);
}

static gboolean
points_at_enemy (const HfCardBoard *board)
{
  return board->pointed != UNIT_NONE && board->units[board->pointed].where == WHERE_MAP &&
         !card_board_owns (board, board->pointed);
}

static CardIntent
ground_intent (const HfCardBoard *board, UnitId actor)
{
  const UnitReport *report = &board->units[actor];
  CardAction go = going (board, actor, board->pointer.hex);
  CardAction leave = action_at (ACTION_EXIT, actor, HEX_NONE);

  if (report->where == WHERE_MAP && report->hex == board->pointer.hex)
    {
      if (board->on_exit && card_board_allows (board, leave))
        return acting (leave);
      return selecting (board->pointed != actor ? board->pointed : UNIT_NONE);
    }
  if (points_at_enemy (board) && report->where == WHERE_MAP && view_status (board->view).turn > 0)
    return acting (action_fire (actor, board->pointed));

  /* A friend's counter selects it, and the ground beside it joins its stack. The counter joins too
   * if the friend has nothing to do, or if the unit comes from the wing. */
  if (card_board_owns (board, board->pointed) && board->on_counter &&
      !((report->where == WHERE_WING || !board->units[board->pointed].ready) &&
        card_board_allows (board, go)))
    return selecting (board->pointed);
  if (card_board_owns (board, board->pointed) && board->pointer.by_key &&
      !card_board_allows (board, go))
    return selecting (board->pointed);
  return acting (go);
}

CardIntent
card_input_intent (const HfCardBoard *board)
{
  UnitId actor = board->selected;

  if (board->pointer.hex == HEX_NONE || !card_board_owns (board, actor))
    return selecting (board->pointed);
  if (board->covering)
    return acting (action_at (ACTION_COVER, actor, board->pointer.hex));
  if (card_board_is_ground (board, actor))
    return ground_intent (board, actor);
  return points_at_enemy (board) ? acting (action_fire (actor, board->pointed))
                                 : selecting (board->pointed);
}

/* A tag may lie in another hex. Pointing at it is pointing at its unit. */
static void
follow_tag (HfCardBoard *board)
{
  const Tag *tag = board->pointer.by_key || board->dragged != UNIT_NONE
                       ? NULL
                       : card_tags_at (board, board->pointer.at);

  board->on_exit = tag != NULL && tag->action.kind == ACTION_EXIT;
  if (tag == NULL)
    return;
  board->pointer.at = tag->anchor;
  board->pointer.hex = board->units[board->on_exit ? tag->action.unit : tag->action.target].hex;
}

static void
on_hover (HfCardBoard *board, const MapPointer *pointer)
{
  HexId hex = board->pointer.hex;
  UnitId pointed = board->pointed;
  CardIntent before = card_input_intent (board);

  board->pointer = *pointer;
  follow_tag (board);
  card_input_update_pointed (board);

  CardIntent after = card_input_intent (board);
  if (hex != board->pointer.hex || pointed != board->pointed || before.acts != after.acts ||
      pointer->by_key)
    card_board_changed (board);
}

/* Enter plays a hint for as long as it shows, so steering the cursor puts it away. */
static void
on_pointer_moved (HfCardBoard *board, const MapPointer *pointer)
{
  board->hint_shown &= !pointer->by_key;
  on_hover (board, pointer);
}

static void
on_click (HfCardBoard *board, const MapPointer *pointer)
{
  if (pointer->by_key && board->hint_shown)
    {
      card_advice_play_hint (board);
      return;
    }
  card_orders_interrupt (board);
  hf_session_hurry (board->session);
  on_hover (board, pointer);

  CardIntent intent = card_input_intent (board);

  if (pointer->button != GDK_BUTTON_PRIMARY)
    card_board_select (board, board->pointed != board->selected ? board->pointed : UNIT_NONE,
                       FALSE);
  else if (board->sight)
    {
      board->sight_from = pointer->hex != HEX_NONE ? pointer->hex : board->sight_from;
      card_board_changed (board);
    }
  else if (intent.acts)
    card_board_try (board, intent.action, TRUE);
  else if (intent.unit == UNIT_NONE && pointer->hex != HEX_NONE &&
           card_board_owns (board, board->selected) &&
           !card_board_is_ground (board, board->selected))
    hf_stage_warn (board->stage, _ ("There is no enemy to be seen in that hex."));
  else
    card_board_select (board, intent.unit, FALSE);
}

/* Dragging */

static gboolean
begin_drag (HfCardBoard *board, UnitId unit)
{
  hf_session_hurry (board->session);
  if (board->sight || !card_board_owns (board, unit))
    return FALSE;
  board->dragged = unit;
  card_board_select (board, unit, FALSE);
  return TRUE;
}

static gboolean
on_grab (HfCardBoard *board, const MapPointer *pointer)
{
  on_hover (board, pointer);
  return pointer->button == GDK_BUTTON_PRIMARY && board->on_counter &&
         begin_drag (board, board->pointed);
}

static void
on_drag (HfCardBoard *board, const MapPointer *pointer)
{
  on_hover (board, pointer);
  gtk_widget_queue_draw (GTK_WIDGET (board->map));
}

static void
on_drop (HfCardBoard *board, const MapPointer *pointer)
{
  UnitId unit = board->dragged;

  if (unit == UNIT_NONE)
    return;
  board->dragged = UNIT_NONE;
  board->pointer = *pointer;
  card_board_changed (board);

  const UnitReport *report = &board->units[unit];
  gboolean on_map = report->where == WHERE_MAP;
  CardAction leave = action_at (ACTION_EXIT, unit, HEX_NONE);

  if (pointer->hex == HEX_NONE)
    {
      if (card_board_allows (board, leave) &&
          grid_hex (&board->scenario->grid, pointer->cell) == HEX_NONE)
        card_board_try (board, leave, FALSE);
    }
  else if (on_map && points_at_enemy (board) && view_status (board->view).turn > 0)
    card_board_try (board, action_fire (unit, board->pointed), TRUE);
  else if (!on_map || pointer->hex != report->hex)
    card_board_try (board, going (board, unit, pointer->hex), FALSE);
}

/* The wings */

static void
on_wing_picked (HfCardBoard *board, UnitId unit)
{
  hf_session_hurry (board->session);
  board->sight = FALSE;
  card_board_select (board, unit, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
}

static void
on_wing_dragged (HfCardBoard *board, UnitId unit, double x, double y, GtkWidget *wing)
{
  MapPointer pointer = hf_map_view_pick (board->map, wing, (Point){ x, y });

  if (board->dragged == unit || begin_drag (board, unit))
    on_drag (board, &pointer);
}

static void
on_wing_dropped (HfCardBoard *board, UnitId unit G_GNUC_UNUSED, double x, double y, GtkWidget *wing)
{
  MapPointer pointer = hf_map_view_pick (board->map, wing, (Point){ x, y });

  on_drop (board, &pointer);
}

/* The keyboard */

static void
put_cursor (HfCardBoard *board, HexId hex, UnitId pointed)
{
  const Grid *grid = &board->scenario->grid;

  board->pointer = (MapPointer){
    .at = layout_centre (grid, hex), .cell = grid_cell (grid, hex), .hex = hex, .by_key = TRUE
  };
  board->pointed = pointed;
  board->hint_shown = board->on_exit = FALSE;
  hf_map_view_set_cursor (board->map, hex, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  card_board_changed (board);
}

void
card_input_move_cursor_to (HfCardBoard *board, UnitId unit)
{
  HexId cursor = hf_map_view_get_cursor (board->map);
  HexId nearest = HEX_NONE;

  if (card_board_is_drawn (board, unit))
    nearest = board->units[unit].hex;
  else
    for (guint i = 0; i < board->choices->len; i++)
      {
        HexId hex = g_array_index (board->choices, CardAction, i).hex;
        const Grid *grid = &board->scenario->grid;

        if (hex != HEX_NONE && (nearest == HEX_NONE || grid_distance (grid, cursor, hex) <
                                                           grid_distance (grid, cursor, nearest)))
          nearest = hex;
      }
  put_cursor (board, nearest != HEX_NONE ? nearest : cursor, unit);
}

void
card_input_next_in_stack (HfCardBoard *board)
{
  HexId hex = hf_map_view_get_cursor (board->map);
  ShownStack stack = card_board_stack (board, hex);

  if (stack.count == 0)
    return;

  UnitId top = stack.units[stack.count - 1];
  gboolean aiming = card_board_owns (board, board->selected) && !card_board_owns (board, top);
  UnitId current = aiming ? board->pointed : board->selected;
  UnitId next = top;

  for (int i = 1; i < stack.count; i++)
    if (stack.units[i] == current)
      next = stack.units[i - 1];
  if (!aiming)
    card_board_select (board, next, FALSE);
  put_cursor (board, hex, next);
}

void
card_input_next_target (HfCardBoard *board)
{
  for (int step = 1; step <= board->n_units; step++)
    {
      UnitId target = (board->pointed + step) % board->n_units;

      if (card_board_allows (board, action_fire (board->selected, target)))
        {
          put_cursor (board, board->units[target].hex, target);
          return;
        }
    }
  hf_stage_warn (board->stage, board->selected == UNIT_NONE
                                   ? _ ("Select a unit first.")
                                   : _ ("This unit has nothing to fire at now."));
}

void
card_input_set_sight (HfCardBoard *board, gboolean shown)
{
  gboolean from_unit = board->selected != UNIT_NONE && card_board_is_drawn (board, board->selected);

  board->sight = shown;
  board->hint_shown = FALSE;
  board->sight_from = from_unit ? board->units[board->selected].hex : HEX_NONE;
  hf_stage_warn (board->stage, NULL);
  card_board_changed (board);
}

void
card_input_attach (HfCardBoard *board)
{
  g_signal_connect_object (board->map, "hover", G_CALLBACK (on_pointer_moved), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "click", G_CALLBACK (on_click), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "grab", G_CALLBACK (on_grab), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "drag", G_CALLBACK (on_drag), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "drop", G_CALLBACK (on_drop), board, G_CONNECT_SWAPPED);
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      HfWing *wing = hf_stage_get_wing (board->stage, side);

      g_signal_connect_object (wing, "picked", G_CALLBACK (on_wing_picked), board,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (wing, "dragged", G_CALLBACK (on_wing_dragged), board,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (wing, "dropped", G_CALLBACK (on_wing_dropped), board,
                               G_CONNECT_SWAPPED);
    }
}
