#include "systems/conquest/ui/conquest-board.h"

#include "systems/conquest/ui/conquest-drawing.h"
#include "systems/conquest/ui/conquest-effects.h"
#include "systems/conquest/ui/conquest-input.h"
#include "systems/conquest/ui/conquest-plans.h"
#include "systems/conquest/ui/conquest-prompt.h"
#include "systems/conquest/ui/end-turn.h"
#include "widgets/settings.h"

#define FIRST_ZOOM 0.55
/* Before a turn ends by itself because its last unit is done. */
#define END_TURN_MS 150
/* The most whose moves under orders are worth watching one after another. */
#define FEW_UNITS 8

G_DEFINE_FINAL_TYPE (HfConquestBoard, hf_conquest_board, G_TYPE_OBJECT)

const Unit *
conquest_board_unit (const HfConquestBoard *board)
{
  return side_state_unit (board->known->side_state, board->selected);
}

const Unit *
conquest_board_shown_unit (const HfConquestBoard *board)
{
  return hf_session_get_playing (board->session, NULL) == NULL ? conquest_board_unit (board) : NULL;
}

gboolean
conquest_board_is_deciding (const HfConquestBoard *board)
{
  return hf_session_is_seated (board->session) &&
         hf_session_get_curtain (board->session) == SIDE_NONE &&
         board->known->public_state.side == view_side (board->view);
}

GArray *
conquest_board_party (const HfConquestBoard *board)
{
  GArray *party = g_array_new (FALSE, FALSE, sizeof (UnitId));
  const Unit *leader = conquest_board_unit (board);

  if (leader == NULL)
    return party;
  g_array_append_vals (party, &leader->id, 1);
  g_array_append_vals (party, board->company->data, board->company->len);
  return party;
}

gboolean
conquest_board_wants_product (const HfConquestBoard *board)
{
  const Unit *unit = conquest_board_unit (board);

  return unit != NULL && conquest_board_is_deciding (board) &&
         conquest_view_needs_product (board->known, unit);
}

void
conquest_board_changed (HfConquestBoard *board)
{
  g_autofree char *prompt = conquest_prompt (board);
  g_autofree char *cursor = conquest_prompt_describe_cursor (board);

  hf_stage_set_prompt (board->stage, prompt);
  hf_stage_describe_cursor (board->stage, cursor);
  gtk_widget_queue_draw (GTK_WIDGET (board->map));
  g_signal_emit_by_name (board, "changed");
}

/* The selection */

static void
study_selection (HfConquestBoard *board)
{
  const Unit *unit = conquest_board_unit (board);

  g_clear_pointer (&board->reach, g_hash_table_unref);
  g_clear_pointer (&board->radius, g_hash_table_unref);
  if (unit == NULL)
    board->selected = UNIT_NONE;
  else
    board->focus = unit->hex;
  if (unit != NULL && unit->moves > 0 && board->company->len == 0 && board->queue->len == 0 &&
      conquest_board_is_deciding (board))
    {
      board->reach = conquest_view_reach (board->known, unit);
      board->radius = endurance_radius (board->known->side_state, unit);
    }
  conquest_input_study_pointer (board);
  hf_map_view_invalidate (board->map);
}

static void
select_with (HfConquestBoard *board, UnitId unit, const UnitId *company, guint count)
{
  board->selected = unit;
  g_array_append_vals (g_array_set_size (board->company, 0), company, count);
  board->selections++;
  board->aim = AIM_NONE;
  board->box = BOX_NONE;
  board->has_corner = FALSE;
  board->risk_accepted = FALSE;
  hf_stage_warn (board->stage, NULL);
  study_selection (board);
  conquest_board_changed (board);
}

void
conquest_board_select (HfConquestBoard *board, UnitId unit)
{
  select_with (board, unit, NULL, 0);
}

void
conquest_board_select_party (HfConquestBoard *board, const GArray *units)
{
  if (units->len == 0)
    conquest_board_select (board, UNIT_NONE);
  else
    select_with (board, g_array_index (units, UnitId, 0), &g_array_index (units, UnitId, 1),
                 units->len - 1);
}

void
conquest_board_visit (HfConquestBoard *board, UnitId unit)
{
  conquest_board_select (board, unit);
  if (board->selected != UNIT_NONE)
    conquest_input_move_cursor_to (board, board->focus);
}

static void
bring_up (HfConquestBoard *board)
{
  const Unit *unit = conquest_view_next_unit (board->known, board->focus, board->passed);

  if (unit == NULL)
    {
      g_hash_table_remove_all (board->passed);
      unit = conquest_view_next_unit (board->known, board->focus, NULL);
    }
  conquest_board_visit (board, unit != NULL ? unit->id : UNIT_NONE);
  if (conquest_board_wants_product (board))
    g_signal_emit_by_name (board, "product-wanted");
}

void
conquest_board_next (HfConquestBoard *board)
{
  g_hash_table_add (board->passed, GINT_TO_POINTER (board->selected));
  bring_up (board);
}

/* Commands */

/* While the answer to one unit's order is on its way, another can be given its own. */
static gboolean
takes_early_order (const HfConquestBoard *board, UnitId unit)
{
  return hf_session_is_awaiting (board->session) && conquest_board_is_deciding (board) &&
         unit != UNIT_NONE && board->commanded != UNIT_NONE && unit != board->commanded &&
         (board->queue->len == 0 ||
          unit != g_array_index (board->queue, QueuedCommand, board->queue->len - 1).command.unit);
}

gboolean
conquest_board_get_ready (HfConquestBoard *board)
{
  UnitId before = board->selected;

  hf_session_hurry (board->session);
  return (hf_session_can_act (board->session) || takes_early_order (board, before)) &&
         board->selected == before;
}

/* A queued order to board is dropped once earlier ones have filled the ship. */
static gboolean
is_still_sensible (const HfConquestBoard *board, Command command)
{
  const SideState *side_state = board->known->side_state;

  return command_check (side_state, &board->known->public_state, command, NULL) &&
         (command.kind != COMMAND_ORDER || command.order != ORDER_JOIN ||
          command.target == UNIT_NONE ||
          unit_has_room (side_state, side_state_get (side_state, command.target),
                         side_state_get (side_state, command.unit)->type));
}

/* FALSE if none is left. */
static gboolean
send_next (HfConquestBoard *board)
{
  while (board->queue->len > 0)
    {
      QueuedCommand next = g_array_index (board->queue, QueuedCommand, 0);

      g_array_remove_index (board->queue, 0);
      if (!is_still_sensible (board, next.command))
        continue;
      board->commanded = next.command.unit;
      if (next.continues)
        hf_session_act_on (board->session, action_from_command (next.command));
      else
        hf_session_act (board->session, action_from_command (next.command));
      return TRUE;
    }
  return FALSE;
}

/* Whether the unit has its orders after @command, so that the next may come up. */
static gboolean
occupies_unit (Command command)
{
  switch (command.kind)
    {
    case COMMAND_ORDER:
      return command.order != ORDER_NONE;
    case COMMAND_STANDING:
    case COMMAND_STANCE:
    case COMMAND_SUPPLY:
    case COMMAND_QUEUE:
    case COMMAND_RALLY:
    case COMMAND_GROUP:
      return FALSE;
    default:
      return !command_is_naming (command.kind);
    }
}

void
conquest_board_send (HfConquestBoard *board, const GArray *commands)
{
  g_autoptr (GError) error = NULL;
  guint first = 0;

  if (commands->len == 0 || !(hf_session_can_act (board->session) ||
                              takes_early_order (board, g_array_index (commands, Command, 0).unit)))
    return;
  while (first < commands->len &&
         !command_check (board->known->side_state, &board->known->public_state,
                         g_array_index (commands, Command, first), first == 0 ? &error : NULL))
    first++;
  hf_stage_warn (board->stage, first == commands->len ? error->message : NULL);
  if (first == commands->len)
    return;
  board->aim = AIM_NONE;
  board->moving_on = occupies_unit (g_array_index (commands, Command, first));
  for (guint i = first; i < commands->len; i++)
    g_array_append_vals (board->queue,
                         &(QueuedCommand){ g_array_index (commands, Command, i), i > first }, 1);
  if (hf_session_can_act (board->session))
    send_next (board);
}

void
conquest_board_send_one (HfConquestBoard *board, Command command)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  conquest_board_send (board, g_array_append_val (commands, command));
}

void
conquest_board_order (HfConquestBoard *board, Command command)
{
  g_autoptr (GArray) party = conquest_board_party (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  for (guint i = 0; i < party->len; i++)
    {
      command.unit = g_array_index (party, UnitId, i);
      g_array_append_val (commands, command);
    }
  conquest_board_send (board, commands);
}

gboolean
conquest_board_is_routine (const HfConquestBoard *board, const Report *report)
{
  const SideState *side_state = board->known->side_state;
  const Unit *unit = side_state_unit (side_state, report->who.id);

  return report->kind == REPORT_MOVE && report->cause == CAUSE_NONE && unit != NULL &&
         hf_session_is_seated (board->session) &&
         (board->queue->len > FEW_UNITS ||
          (unit->order.kind != ORDER_NONE && board->n_moving > FEW_UNITS));
}

/* Turns that end by themselves */

static void
end_turn (gpointer data)
{
  HfConquestBoard *board = data;

  board->timer = 0;
  if (end_turn_check (board))
    {
      conquest_board_send_one (board, command_make (COMMAND_END_TURN, UNIT_NONE));
      hf_session_note_automatic_pass (board->session);
    }
}

/* Following the session */

/* So that a game that opens with nothing to do shows what it is waiting for. */
static void
select_capital (HfConquestBoard *board)
{
  const Unit *capital = side_state_top (board->known->side_state, board->focus);

  if (capital != NULL && !world_tables_is_mobile (board->known->side_state->tables, capital->type))
    conquest_board_select (board, capital->id);
}

static void
move_on (HfConquestBoard *board)
{
  gboolean first = board->opened_turn == 0;
  gboolean opening = board->opened_turn != board->known->public_state.turn;
  const Unit *unit = conquest_board_unit (board);

  if (!opening && !board->moving_on)
    return;
  board->opened_turn = board->known->public_state.turn;
  board->moving_on = FALSE;
  if (opening)
    g_hash_table_remove_all (board->passed);
  if (!opening && unit != NULL && board->company->len == 0 &&
      conquest_view_needs_orders (board->known, unit) && !conquest_board_wants_product (board))
    conquest_input_move_cursor_to (board, unit->hex);
  else if (first && board->n_waiting == 0)
    select_capital (board);
  else
    bring_up (board);

  if (board->n_waiting == 0 && board->timer == 0 && !opening &&
      g_settings_get_boolean (settings_get (), "end-rounds"))
    board->timer = g_timeout_add_once (END_TURN_MS, end_turn, board);
}

/* It moves the camera too, whose position would show where the last player's units are. */
static void
take_seat (HfConquestBoard *board, double zoom)
{
  const Unit *first = side_state_unit (board->known->side_state,
                                       side_state_after (board->known->side_state, UNIT_NONE));

  board->selected = UNIT_NONE;
  board->aim = AIM_NONE;
  board->box = BOX_NONE;
  board->has_corner = FALSE;
  board->opened_turn = 0;
  if (view_side (board->view) == SIDE_NONE)
    return;
  board->focus =
      first != NULL ? first->hex
                    : grid_hex (&board->scenario->grid, (Cell){ board->scenario->grid.width / 2,
                                                                board->scenario->grid.height / 2 });
  hf_map_view_look_at (board->map, board->focus, zoom);
  hf_map_view_set_cursor (board->map, board->focus, FALSE);
}

/* A lost unit's id is used again. */
static gboolean
is_lost (const HfConquestBoard *board, const SideState *side_state, UnitId id)
{
  const Unit *was = side_state_unit (board->known->side_state, id);
  const Unit *now = side_state_unit (side_state, id);

  return now == NULL || (was != NULL && (was->type != now->type || was->serial != now->serial));
}

static void
drop_lost_units (HfConquestBoard *board, const SideState *side_state)
{
  if (is_lost (board, side_state, board->selected))
    board->selected = UNIT_NONE;
  for (guint i = board->company->len; i > 0; i--)
    if (board->selected == UNIT_NONE ||
        is_lost (board, side_state, g_array_index (board->company, UnitId, i - 1)))
      g_array_remove_index (board->company, i - 1);
}

static void
count_units (HfConquestBoard *board)
{
  board->n_waiting = board->n_moving = 0;
  UNIT_FOREACH (id, board->known->side_state)
    {
      const Unit *unit = side_state_get (board->known->side_state, id);

      board->n_waiting += conquest_view_needs_orders (board->known, unit);
      board->n_moving += unit->order.kind != ORDER_NONE && unit->order.kind != ORDER_SENTRY;
    }
}

static void
take_view (HfConquestBoard *board, const Frame *frame)
{
  g_autoptr (View) before = board->view;
  const ConquestView *known = conquest_view (frame->view);
  g_autofree guint8 *watched = conquest_view_watched (known);

  if (before != NULL)
    drop_lost_units (board, known->side_state);
  board->view = view_ref (frame->view);
  board->known = known;
  count_units (board);
  g_hash_table_remove_all (board->changes);
  g_clear_handle_id (&board->timer, g_source_remove);
  hf_map_view_set_knowledge (board->map,
                             !conquest_view_is_whole (known) || !known->side_state->tables->fog
                                 ? known->side_state->terrain
                                 : view_scenario (frame->view)->terrain,
                             watched, known->side_state->tables->places);

  /* A replay may go back to before the side had found the place that the camera shows. */
  if (before == NULL || view_side (before) != view_side (board->view) ||
      (frame->past && known->side_state->terrain[board->focus] == TERRAIN_UNKNOWN))
    take_seat (board, before == NULL ? FIRST_ZOOM : 0);
  else if (frame->kind == FRAME_JUMP && frame->can_redo && board->commanded != UNIT_NONE)
    conquest_board_visit (board, board->commanded);
  if (known->public_state.side != view_side (board->view))
    g_array_set_size (board->queue, 0);
  if (known->public_state.side == SIDE_NONE)
    g_array_set_size (board->company, 0);
  study_selection (board);
}

static void
on_session_changed (HfConquestBoard *board)
{
  const Frame *frame = hf_session_get_frame (board->session);

  if (frame->view != board->view)
    take_view (board, frame);
  if (hf_session_can_act (board->session) && !send_next (board))
    move_on (board);
  hf_stage_set_animating (board->stage, hf_session_get_playing (board->session, NULL) != NULL &&
                                            settings_allow_motion ());
  conquest_board_changed (board);
}

/* The object */

HfConquestBoard *
hf_conquest_board_new (HfSession *session, HfStage *stage)
{
  HfConquestBoard *board = g_object_new (HF_TYPE_CONQUEST_BOARD, NULL);

  board->session = g_object_ref (session);
  board->stage = stage;
  board->map = hf_stage_get_map (stage);
  board->scenario = hf_session_get_scenario (session);
  board->period = scenario_world (board->scenario)->period;
  conquest_input_attach (board);
  conquest_drawing_attach (board);
  conquest_plans_attach (board);
  conquest_effects_attach (board);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), board,
                           G_CONNECT_SWAPPED);
  on_session_changed (board);
  return board;
}

static void
hf_conquest_board_dispose (GObject *object)
{
  g_clear_handle_id (&HF_CONQUEST_BOARD (object)->timer, g_source_remove);
  G_OBJECT_CLASS (hf_conquest_board_parent_class)->dispose (object);
}

static void
hf_conquest_board_finalize (GObject *object)
{
  HfConquestBoard *board = HF_CONQUEST_BOARD (object);

  intent_clear (&board->intent);
  g_clear_pointer (&board->reach, g_hash_table_unref);
  g_clear_pointer (&board->radius, g_hash_table_unref);
  g_array_unref (board->company);
  g_hash_table_unref (board->passed);
  g_hash_table_unref (board->given_up);
  g_hash_table_unref (board->changes);
  g_array_unref (board->queue);
  view_unref (board->view);
  g_object_unref (board->session);
  G_OBJECT_CLASS (hf_conquest_board_parent_class)->finalize (object);
}

static void
hf_conquest_board_class_init (HfConquestBoardClass *class)
{
  static const char *const signals[] = { "changed", "product-wanted" };

  G_OBJECT_CLASS (class)->dispose = hf_conquest_board_dispose;
  G_OBJECT_CLASS (class)->finalize = hf_conquest_board_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], HF_TYPE_CONQUEST_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 0);
}

static void
hf_conquest_board_init (HfConquestBoard *board)
{
  board->selected = board->commanded = UNIT_NONE;
  board->pointer.hex = board->warned_hex = HEX_NONE;
  board->passed = g_hash_table_new (NULL, NULL);
  board->given_up = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  board->changes = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  board->company = g_array_new (FALSE, FALSE, sizeof (UnitId));
  board->queue = g_array_new (FALSE, FALSE, sizeof (QueuedCommand));
}
