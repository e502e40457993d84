#include "config.h"

#include "systems/conquest/ui/conquest-input.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-prompt.h"
#include "systems/conquest/ui/selection.h"

/* How much must show round a unit that comes up, in map units. */
#define SURROUNDINGS (2 * HEX_SPACING)

/* Whether the order that is being aimed, if any, is one that intent.h can foresee and give. */
static gboolean
aims_by_intent (const HfConquestBoard *board)
{
  OrderKind order = board->aim.order;

  return board->aim.standing_type == TYPE_NONE && !board->aim.rally &&
         (order == ORDER_NONE || order == ORDER_GO || order == ORDER_ATTACK ||
          order_is_shipping (order));
}

static gboolean
is_control_held (const HfConquestBoard *board)
{
  return (board->pointer.modifiers & GDK_CONTROL_MASK) != 0;
}

static Intent
intent_of (const HfConquestBoard *board, UnitId id, HexId hex)
{
  const Unit *unit = side_state_unit (board->known->side_state, id);
  OrderKind order = board->aim.order;

  if (order == ORDER_NONE && hex == board->pointer.hex && is_control_held (board))
    order = ORDER_ATTACK;
  if (order == ORDER_ATTACK || order_is_shipping (order))
    return intent_make_order (board->known, unit, hex, order);
  return board->company->len > 0 ? intent_make_together (board->known, unit, hex)
                                 : intent_make (board->known, unit, hex);
}

/* That of the selected unit, or else of the first type in its company that can go. */
static Intent
leading_intent (const HfConquestBoard *board, HexId hex)
{
  Intent intent = intent_of (board, board->selected, hex);
  TypeMask tried = 0;

  for (guint i = 0; !intent_is_possible (&intent) && i < board->company->len; i++)
    {
      const Unit *unit =
          side_state_get (board->known->side_state, g_array_index (board->company, UnitId, i));

      if (tried & TYPE_BIT (unit->type))
        continue;
      tried |= TYPE_BIT (unit->type);
      intent_clear (&intent);
      intent = intent_of (board, unit->id, hex);
    }
  return intent;
}

void
conquest_input_study_pointer (HfConquestBoard *board)
{
  OrderKind order = board->aim.order;
  gboolean has_way = aims_by_intent (board) || (board->aim.standing_type == TYPE_NONE &&
                                                (order == ORDER_PATROL || order == ORDER_JOIN));

  intent_clear (&board->intent);
  board->warned_hex = HEX_NONE;
  if (has_way && board->box == BOX_NONE && board->queue->len == 0 &&
      conquest_board_is_deciding (board))
    board->intent = leading_intent (board, board->pointer.hex);
}

void
conquest_input_move_cursor_to (HfConquestBoard *board, HexId hex)
{
  GtkWidget *map = GTK_WIDGET (board->map);
  Point at = hf_map_view_to_widget (board->map, layout_centre (&board->scenario->grid, hex));
  double margin =
      MIN (SURROUNDINGS * hf_map_view_get_zoom (board->map), gtk_widget_get_height (map) / 4.0);

  if (!gtk_widget_contains (map, at.x - margin, at.y - margin) ||
      !gtk_widget_contains (map, at.x + margin, at.y + margin))
    hf_map_view_look_at (board->map, hex, 0);
  hf_map_view_set_cursor (board->map, hex, hf_map_view_cursor_is_shown (board->map));
  /* The map may have moved under the pointer. */
  board->pointer.hex = hf_map_view_cursor_is_shown (board->map) ? hex : HEX_NONE;
  conquest_input_study_pointer (board);
}

/* Orders that need a hex or a unit */

static HexId
neighbour_towards (const HfConquestBoard *board, HexId from, HexId to)
{
  const Grid *grid = &board->scenario->grid;
  HexId best = HEX_NONE;
  double best_distance = G_MAXDOUBLE;

  for (Direction direction = 0; from != to && direction < N_DIRECTIONS; direction++)
    {
      HexId hex = grid_neighbour (grid, from, direction);
      Point centre = layout_centre (grid, hex != HEX_NONE ? hex : from);
      double distance =
          point_distance (centre, layout_nearest (grid, layout_centre (grid, to), centre));

      if (hex != HEX_NONE && distance < best_distance)
        {
          best = hex;
          best_distance = distance;
        }
    }
  return best;
}

/* On the builder's own hex, it takes the point away. */
static void
set_rally_point (HfConquestBoard *board, HexId hex)
{
  gboolean attacks = intent_has_enemy (board->known, hex) || is_control_held (board);
  Command command =
      command_order (UNIT_NONE, attacks ? ORDER_ATTACK : ORDER_VOYAGE, hex, UNIT_NONE);

  command.kind = COMMAND_RALLY;
  if (hex == board->focus && board->company->len == 0)
    command.order = ORDER_NONE;
  conquest_board_order (board, command);
}

static void
complete_aim (HfConquestBoard *board, const Unit *unit, HexId hex)
{
  const SideState *side_state = board->known->side_state;
  PendingOrder aim = board->aim;
  Command command = command_order (unit->id, aim.order, hex, UNIT_NONE);

  if (aim.standing_type != TYPE_NONE)
    {
      command.kind = COMMAND_STANDING;
      command.type = aim.standing_type;
    }
  if (aim.order == ORDER_HEAD || aim.order == ORDER_COAST)
    command.hex = neighbour_towards (board, unit->hex, hex);
  if (aim.order == ORDER_FOLLOW || aim.order == ORDER_JOIN)
    {
      const Unit *target =
          aim.order == ORDER_FOLLOW
              ? side_state_top (side_state, hex)
              : side_state_find_room (side_state, hex,
                                      aim.standing_type != TYPE_NONE ? aim.standing_type
                                                                     : unit->type);

      if (target == NULL)
        {
          hf_stage_warn (board->stage, aim.order == ORDER_FOLLOW
                                           ? _ ("You have no unit there.")
                                           : _ ("There is no room for this unit there."));
          return;
        }
      command.target = target->id;
    }
  conquest_board_order (board, command);
}

/* Going and attacking */

static gboolean
is_confirmed (HfConquestBoard *board, const Intent *intent, HexId hex)
{
  gboolean of_supplies = intent->risk == RISK_RUNS_DRY || intent->risk == RISK_NO_RETURN;

  if (intent->risk == RISK_NONE || (of_supplies && board->risk_accepted))
    return TRUE;
  if (board->warned_hex == hex)
    {
      board->risk_accepted |= of_supplies;
      return TRUE;
    }

  g_autofree char *warning = g_strjoin (" ", conquest_prompt_risk (intent->risk),
                                        _ ("Give the order again if you mean it."), NULL);

  board->warned_hex = hex;
  hf_stage_warn (board->stage, warning);
  return FALSE;
}

/* The others go along only where that is safe for them. */
static void
send_party (HfConquestBoard *board, const Intent *intent, HexId hex)
{
  g_autoptr (GArray) party = conquest_board_party (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  g_array_append_vals (commands, &intent->command, 1);
  for (guint i = 0; i < party->len; i++)
    {
      UnitId id = g_array_index (party, UnitId, i);

      if (id == intent->command.unit)
        continue;

      g_auto (Intent) other = intent_of (board, id, hex);

      if (intent_is_possible (&other) && (other.risk == RISK_NONE || other.risk == intent->risk))
        g_array_append_val (commands, other.command);
    }
  conquest_board_send (board, commands);
}

static void
follow_intent (HfConquestBoard *board, HexId hex)
{
  g_auto (Intent) intent = leading_intent (board, hex);

  if (intent.kind == INTENT_REFUSED)
    hf_stage_warn (board->stage, intent.refusal);
  else if (intent.kind != INTENT_NONE && is_confirmed (board, &intent, hex))
    send_party (board, &intent, hex);
}

void
conquest_input_send_to (HfConquestBoard *board, HexId hex)
{
  if (hex == HEX_NONE || !conquest_board_get_ready (board) || board->selected == UNIT_NONE)
    return;

  const Unit *unit = conquest_board_unit (board);

  if (board->aim.rally)
    set_rally_point (board, hex);
  else if (!aims_by_intent (board))
    complete_aim (board, unit, hex);
  else
    follow_intent (board, hex);
}

/* Selecting */

static void
select_in (HfConquestBoard *board, HexId hex)
{
  const SideState *side_state = board->known->side_state;
  const Unit *top = side_state_top (side_state, hex);
  const Unit *unit = conquest_board_unit (board);
  const Unit *next =
      unit != NULL && unit->hex == hex ? side_state_walk (side_state, top, unit) : NULL;

  if (top != NULL)
    conquest_board_select (board, next != NULL ? next->id : top->id);
}

void
conquest_input_next_here (HfConquestBoard *board)
{
  HexId cursor = hf_map_view_get_cursor (board->map);

  select_in (board, hf_map_view_cursor_is_shown (board->map) &&
                            side_state_top (board->known->side_state, cursor) != NULL
                        ? cursor
                        : board->focus);
}

/* The pointer */

static void
on_hover (HfConquestBoard *board, const MapPointer *pointer)
{
  MapPointer before = board->pointer;

  board->pointer = *pointer;
  if (board->has_corner && pointer->cell.y < 0 && pointer->button == 0)
    board->pointer.at = before.at;
  if (board->has_corner)
    gtk_widget_queue_draw (GTK_WIDGET (board->map));
  if (pointer->hex == before.hex &&
      ((pointer->modifiers ^ before.modifiers) & GDK_CONTROL_MASK) == 0)
    return;
  if (board->warned_hex != HEX_NONE)
    hf_stage_warn (board->stage, NULL);
  conquest_input_study_pointer (board);
  conquest_board_changed (board);
}

static void
mark_corner (HfConquestBoard *board, const MapPointer *pointer)
{
  board->corner = pointer->at;
  board->has_corner = TRUE;
  board->pointer = *pointer;
  conquest_input_study_pointer (board);
  conquest_board_changed (board);
}

static gboolean
is_town_selected (const HfConquestBoard *board)
{
  const Unit *unit = conquest_board_unit (board);

  return unit != NULL && board->period->maker[unit->type] &&
         !world_tables_is_mobile (board->known->side_state->tables, unit->type);
}

static void
on_click (HfConquestBoard *board, const MapPointer *pointer)
{
  on_hover (board, pointer);
  if (hf_session_is_skipping (board->session))
    hf_session_stop_skipping (board->session);
  if (pointer->hex == HEX_NONE || pointer->button == GDK_BUTTON_MIDDLE)
    return;

  gboolean aiming = board->aim.order != ORDER_NONE;
  gboolean selects = !aiming && !is_control_held (board) &&
                     side_state_top (board->known->side_state, pointer->hex) != NULL &&
                     (pointer->by_key ? !intent_is_possible (&board->intent)
                                      : pointer->button == GDK_BUTTON_PRIMARY);

  if (board->has_corner)
    selection_close_box (board);
  else if (board->box != BOX_NONE)
    mark_corner (board, pointer);
  else if (!aiming && (pointer->modifiers & GDK_SHIFT_MASK))
    selection_toggle (board, pointer->hex);
  else if (selects)
    select_in (board, pointer->hex);
  else if (aiming || pointer->button != GDK_BUTTON_SECONDARY || !is_town_selected (board))
    conquest_input_send_to (board, pointer->hex);
  else if (conquest_board_get_ready (board))
    set_rally_point (board, pointer->hex);
}

/* Without Shift only the selected unit is dragged, so that a crowded map can still be panned. */
static gboolean
on_grab (HfConquestBoard *board, const MapPointer *pointer)
{
  if (pointer->button != GDK_BUTTON_PRIMARY || board->has_corner)
    return FALSE;
  if (board->box == BOX_NONE && (pointer->modifiers & GDK_SHIFT_MASK))
    board->box = BOX_SELECT;
  if (board->box != BOX_NONE)
    mark_corner (board, pointer);
  board->dragging_box = board->has_corner;
  return board->has_corner || (board->reach != NULL && pointer->hex == board->focus);
}

static void
on_drop (HfConquestBoard *board, const MapPointer *pointer)
{
  gboolean was_box = board->dragging_box;

  board->dragging_box = FALSE;
  on_hover (board, pointer);
  if (board->has_corner)
    selection_close_box (board);
  else if (!was_box)
    conquest_input_send_to (board, pointer->hex);
}

/* Ctrl changes what a click would mean, though the pointer stays where it is. */
static gboolean
on_key (HfConquestBoard *board, guint key, gboolean down)
{
  MapPointer pointer = board->pointer;

  pointer.modifiers =
      down ? pointer.modifiers | GDK_CONTROL_MASK : pointer.modifiers & ~GDK_CONTROL_MASK;
  if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
    on_hover (board, &pointer);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_key_pressed (HfConquestBoard *board, guint key)
{
  return on_key (board, key, TRUE);
}

static void
on_key_released (HfConquestBoard *board, guint key)
{
  on_key (board, key, FALSE);
}

void
conquest_input_attach (HfConquestBoard *board)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkEventController *modifiers = gtk_event_controller_key_new ();

  g_signal_connect_object (modifiers, "key-pressed", G_CALLBACK (on_key_pressed), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (modifiers, "key-released", G_CALLBACK (on_key_released), board,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (board->map), modifiers);

  /* The window keeps Space for whatever has the focus, so this cannot be among the panel's keys. */
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_space, 0),
                                                          gtk_named_action_new ("table.skip")));
  gtk_widget_add_controller (GTK_WIDGET (board->map), keys);
  g_signal_connect_object (board->map, "hover", G_CALLBACK (on_hover), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "click", G_CALLBACK (on_click), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "grab", G_CALLBACK (on_grab), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "drag", G_CALLBACK (on_hover), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->map, "drop", G_CALLBACK (on_drop), board, G_CONNECT_SWAPPED);
}
