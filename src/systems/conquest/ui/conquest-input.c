#include "config.h"

#include "systems/conquest/ui/conquest-input.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-prompt.h"

/* How much must show round a unit that comes up, in map units. */
#define SURROUNDINGS (2 * HEX_SPACING)

void
conquest_input_study_pointer (HfConquestBoard *board)
{
  OrderKind order = board->aim.order;
  gboolean has_way =
      board->aim.standing_type == TYPE_NONE &&
      (order == ORDER_NONE || order == ORDER_GO || order == ORDER_PATROL || order == ORDER_JOIN);

  intent_clear (&board->intent);
  board->warned_hex = HEX_NONE;
  if (has_way && conquest_board_is_deciding (board))
    board->intent = intent_make (board->known, conquest_board_unit (board), board->pointer.hex);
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
  for (guint i = 1; i < party->len; i++)
    {
      g_auto (Intent) other = intent_make (
          board->known, side_state_get (board->known->side_state, g_array_index (party, UnitId, i)),
          hex);

      if (other.kind != INTENT_NONE && other.kind != INTENT_REFUSED &&
          (other.risk == RISK_NONE || other.risk == intent->risk))
        g_array_append_val (commands, other.command);
    }
  conquest_board_send (board, commands);
}

void
conquest_input_send_to (HfConquestBoard *board, HexId hex)
{
  if (hex == HEX_NONE || !conquest_board_get_ready (board) || board->selected == UNIT_NONE)
    return;

  const Unit *unit = conquest_board_unit (board);
  gboolean plain = board->aim.order == ORDER_NONE ||
                   (board->aim.order == ORDER_GO && board->aim.standing_type == TYPE_NONE);

  if (!plain)
    {
      complete_aim (board, unit, hex);
      return;
    }

  g_auto (Intent) intent = intent_make (board->known, unit, hex);

  if (intent.kind == INTENT_REFUSED)
    hf_stage_warn (board->stage, intent.refusal);
  else if (intent.kind != INTENT_NONE && is_confirmed (board, &intent, hex))
    send_party (board, &intent, hex);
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
  HexId before = board->pointer.hex;

  board->pointer = *pointer;
  if (pointer->hex == before)
    return;
  if (board->warned_hex != HEX_NONE)
    hf_stage_warn (board->stage, NULL);
  conquest_input_study_pointer (board);
  conquest_board_changed (board);
}

static void
on_click (HfConquestBoard *board, const MapPointer *pointer)
{
  on_hover (board, pointer);
  if (hf_session_is_skipping (board->session))
    hf_session_stop_skipping (board->session);
  if (pointer->hex == HEX_NONE || pointer->button == GDK_BUTTON_MIDDLE)
    return;

  gboolean can_go = board->intent.kind != INTENT_NONE && board->intent.kind != INTENT_REFUSED;
  gboolean selects = board->aim.order == ORDER_NONE &&
                     side_state_top (board->known->side_state, pointer->hex) != NULL &&
                     (pointer->by_key ? !can_go : pointer->button == GDK_BUTTON_PRIMARY);

  if (selects)
    select_in (board, pointer->hex);
  else
    conquest_input_send_to (board, pointer->hex);
}

/* Only the selected unit is dragged, so that a crowded map can still be panned. */
static gboolean
on_grab (HfConquestBoard *board, const MapPointer *pointer)
{
  return board->reach != NULL && pointer->hex == board->focus &&
         pointer->button == GDK_BUTTON_PRIMARY;
}

static void
on_drop (HfConquestBoard *board, const MapPointer *pointer)
{
  on_hover (board, pointer);
  conquest_input_send_to (board, pointer->hex);
}

void
conquest_input_attach (HfConquestBoard *board)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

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
