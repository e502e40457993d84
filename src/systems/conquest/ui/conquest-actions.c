#include "config.h"

#include "systems/conquest/ui/conquest-actions.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-input.h"
#include "systems/conquest/ui/end-turn.h"
#include "systems/conquest/ui/selection.h"
#include "systems/conquest/ui/unit-dialogs.h"
#include "widgets/game/table-actions.h"

typedef struct
{
  const char *name;
  OrderKind order;
  gboolean aimed;
  int turns;
} OrderAction;

static const OrderAction orders[] = {
  { "wake", ORDER_NONE, FALSE, 0 },
  { "skip", ORDER_SENTRY, FALSE, 1 },
  { "sentry", ORDER_SENTRY, FALSE, ORDER_USUAL_TURNS },
  { "go", ORDER_GO, TRUE, 0 },
  { "head", ORDER_HEAD, TRUE, 0 },
  { "coast", ORDER_COAST, TRUE, 0 },
  { "patrol", ORDER_PATROL, TRUE, 0 },
  { "follow", ORDER_FOLLOW, TRUE, 0 },
  { "join", ORDER_JOIN, TRUE, 0 },
  { "join-filling", ORDER_JOIN, FALSE, ORDER_USUAL_TURNS },
  { "return", ORDER_RETURN, FALSE, ORDER_USUAL_TURNS },
  { "embark", ORDER_EMBARK, FALSE, ORDER_USUAL_TURNS },
  { "fill", ORDER_FILL, FALSE, ORDER_USUAL_TURNS },
  { "explore", ORDER_EXPLORE, FALSE, ORDER_USUAL_TURNS },
  { "auto", ORDER_AUTO, FALSE, ORDER_USUAL_TURNS },
  { "attack", ORDER_ATTACK, TRUE, 0 },
  { "land", ORDER_LAND, TRUE, 0 },
  { "ferry", ORDER_FERRY, TRUE, 0 },
  { "fetch", ORDER_FETCH, FALSE, ORDER_USUAL_TURNS },
};

static gboolean
get_ready (HfConquestBoard *board)
{
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  return conquest_board_get_ready (board);
}

/* Orders */

static void
take_aim (HfConquestBoard *board, PendingOrder aim, BoxUse box)
{
  board->aim = aim;
  board->box = box;
  board->has_corner = FALSE;
  conquest_input_study_pointer (board);
  conquest_board_changed (board);
}

static void
give (HfConquestBoard *board, const char *name, int standing_type)
{
  const OrderAction *action = orders;

  while (!g_str_equal (action->name, name))
    action++;
  if (!get_ready (board))
    return;
  if (action->aimed)
    {
      take_aim (board, (PendingOrder){ action->order, standing_type, FALSE }, BOX_NONE);
      return;
    }

  Command command = command_order (board->selected, action->order, HEX_NONE, UNIT_NONE);

  command.kind = standing_type != TYPE_NONE ? COMMAND_STANDING : COMMAND_ORDER;
  command.type = standing_type;
  command.turns = action->turns;
  conquest_board_order (board, command);
}

static void
on_order (HfConquestBoard *board, GVariant *parameter G_GNUC_UNUSED, GAction *action)
{
  give (board, g_action_get_name (action), TYPE_NONE);
}

static void
on_standing (HfConquestBoard *board, GVariant *parameter)
{
  const char *name = NULL;
  int type = TYPE_NONE;

  g_variant_get (parameter, "(i&s)", &type, &name);
  give (board, name, type);
}

static void
on_rally (HfConquestBoard *board)
{
  if (get_ready (board))
    take_aim (board, (PendingOrder){ ORDER_VOYAGE, TYPE_NONE, TRUE }, BOX_NONE);
}

static void
on_step (HfConquestBoard *board, GVariant *direction)
{
  conquest_input_send_to (board, grid_neighbour (&board->scenario->grid, board->focus,
                                                 g_variant_get_int32 (direction)));
}

static void
on_terraform (HfConquestBoard *board, GVariant *terrain)
{
  Command command = command_make (COMMAND_TERRAFORM, board->selected);

  command.type = g_variant_get_int32 (terrain);
  if (get_ready (board))
    conquest_board_order (board, command);
}

/* Cargo */

/* Sentries in the same hex are taken along, but not those who guard the shore. */
static gboolean
would_board (const SideState *side_state, const Unit *unit, const Unit *ship)
{
  const Unit *carrier = side_state_unit (side_state, unit->carrier);
  OrderKind order = unit->order.kind;
  int distance = grid_distance (&side_state->tables->grid, unit->hex, ship->hex);

  if (unit == ship || !world_tables_is_mobile (side_state->tables, unit->type) ||
      !unit_has_room (side_state, ship, unit->type) ||
      (carrier != NULL && world_tables_is_mobile (side_state->tables, carrier->type)))
    return FALSE;
  return distance <= 1 &&
         (order == ORDER_NONE || order == ORDER_EMBARK || (order == ORDER_SENTRY && distance == 0));
}

static void
on_load (HfConquestBoard *board)
{
  if (!get_ready (board))
    return;

  const SideState *side_state = board->known->side_state;
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  UNIT_FOREACH (id, side_state)
    if (would_board (side_state, side_state_get (side_state, id), conquest_board_unit (board)))
      {
        Command command = command_order (id, ORDER_JOIN, HEX_NONE, board->selected);

        g_array_append_val (commands, command);
      }
  if (commands->len == 0)
    hf_stage_warn (board->stage, _ ("No unit that would fit is waiting in this hex or beside it."));
  conquest_board_send (board, commands);
}

/* In port the cargo goes ashore. Elsewhere it wakes, to be sent wherever the player likes. */
static void
on_unload (HfConquestBoard *board)
{
  if (!get_ready (board))
    return;

  const SideState *side_state = board->known->side_state;
  const Unit *ship = conquest_board_unit (board);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (Command));

  CARGO_FOREACH (occupant, side_state, ship)
    {
      Command steps[] = { command_order (occupant->id, ORDER_NONE, HEX_NONE, UNIT_NONE),
                          command_board (occupant->id, ship->carrier) };

      g_array_append_vals (commands, steps, ship->carrier != UNIT_NONE ? 2 : 1);
    }
  conquest_board_select (board, ship->cargo);
  conquest_board_send (board, commands);
}

/* The turn, and selecting */

static void
on_pass (HfConquestBoard *board)
{
  if (!get_ready (board))
    return;
  if (board->n_waiting > 0 && hf_session_catch_late_pass (board->session))
    hf_stage_warn (
        board->stage,
        _ ("The last turn ended by itself, and this is a new one. End it again if you mean it."));
  else if (end_turn_check (board))
    conquest_board_send_one (board, command_make (COMMAND_END_TURN, UNIT_NONE));
}

static void
on_skip_ahead (HfConquestBoard *board)
{
  if (hf_session_is_skipping (board->session))
    hf_session_stop_skipping (board->session);
  else if (get_ready (board) && end_turn_check (board))
    {
      conquest_board_select (board, UNIT_NONE);
      hf_session_skip_ahead (board->session);
    }
}

static void
on_stance (HfConquestBoard *board, GVariant *parameter)
{
  int side = SIDE_NONE;
  int stance = STANCE_WAR;

  g_variant_get (parameter, "(ii)", &side, &stance);
  if (get_ready (board))
    conquest_board_send_one (board, command_stance (side, stance));
}

static void
on_select (HfConquestBoard *board, GVariant *unit)
{
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  conquest_board_visit (board, g_variant_get_int32 (unit));
}

static void
on_area (HfConquestBoard *board, GVariant *parameter G_GNUC_UNUSED, GAction *action)
{
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  take_aim (board, AIM_NONE,
            g_str_equal (g_action_get_name (action), "wake-area") ? BOX_WAKE : BOX_SELECT);
}

static void
on_group (HfConquestBoard *board, GVariant *group)
{
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  selection_recall_group (board, g_variant_get_int32 (group));
}

static void
on_make_group (HfConquestBoard *board, GVariant *group)
{
  if (get_ready (board))
    selection_make_group (board, g_variant_get_int32 (group), NULL);
}

static void
on_cancel (HfConquestBoard *board)
{
  if (hf_session_is_skipping (board->session))
    hf_session_stop_skipping (board->session);
  else if (hf_session_is_seated (board->session) &&
           hf_session_get_playing (board->session, NULL) != NULL)
    hf_session_hurry (board->session);
  else if (board->aim.order != ORDER_NONE || board->box != BOX_NONE)
    take_aim (board, AIM_NONE, BOX_NONE);
  else
    conquest_board_select (board, board->company->len > 0 ? board->selected : UNIT_NONE);
}

/* States */

static gboolean
has_berths (const Period *period, int type, gboolean as_carrier, gboolean mobile_only)
{
  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    if ((as_carrier ? period->capacity[other][type] : period->capacity[type][other]) > 0 &&
        (!mobile_only || period->speed[other] > 0))
      return TRUE;
  return FALSE;
}

static gboolean
suits (const HfConquestBoard *board, const Unit *unit, OrderKind order)
{
  if (unit == NULL || !world_tables_is_mobile (board->known->side_state->tables, unit->type))
    return FALSE;
  switch (order)
    {
    case ORDER_NONE:
      return unit->order.kind != ORDER_NONE;
    case ORDER_FILL:
      return has_berths (board->period, unit->type, TRUE, TRUE);
    case ORDER_LAND:
      return ship_first_passenger (board->known->side_state, unit) != NULL;
    case ORDER_FERRY:
    case ORDER_FETCH:
      return type_is_ferry (board->known->side_state->tables, unit->type);
    case ORDER_JOIN:
    case ORDER_EMBARK:
      return has_berths (board->period, unit->type, FALSE, TRUE);
    case ORDER_RETURN:
      return has_berths (board->period, unit->type, FALSE, FALSE);
    default:
      return TRUE;
    }
}

static gboolean
suits_any (const HfConquestBoard *board, const Unit *unit, OrderKind order)
{
  for (guint i = 0; unit != NULL && i < board->company->len; i++)
    if (suits (board,
               side_state_get (board->known->side_state, g_array_index (board->company, UnitId, i)),
               order))
      return TRUE;
  return suits (board, unit, order);
}

static void
update (HfConquestBoard *board, GActionMap *group)
{
  static const char *const for_any_unit[] = {
    "step",      "standing",   "terraform",  "all-here",
    "all-alike", "make-group", "name-group", "name-unit"
  };
  static const char *const for_any_turn[] = { "pass", "stance", "name-side", "wake-area",
                                              "all-waiting" };
  gboolean deciding = conquest_board_is_deciding (board);
  const Unit *unit = deciding ? conquest_board_unit (board) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    table_actions_set (group, orders[i].name, suits_any (board, unit, orders[i].order), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (for_any_unit); i++)
    table_actions_set (group, for_any_unit[i], unit != NULL, NULL);
  table_actions_set (group, "load", suits (board, unit, ORDER_FILL), NULL);
  table_actions_set (group, "unload", suits (board, unit, ORDER_FILL) && unit->cargo != UNIT_NONE,
                     NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (for_any_turn); i++)
    table_actions_set (group, for_any_turn[i], deciding, NULL);
  table_actions_set (group, "sentry-for", suits (board, unit, ORDER_SENTRY), NULL);
  table_actions_set (group, "wake-type", suits (board, unit, ORDER_SENTRY), NULL);
  table_actions_set (group, "rally", unit != NULL && board->period->maker[unit->type], NULL);
  table_actions_set (group, "give", unit != NULL && unit_dialogs_has_ally (board), NULL);
  table_actions_set (group, "supply", unit != NULL && board->period->counts[AXIS_RESOURCE] > 0,
                     NULL);
  table_actions_set (group, "next", deciding && board->n_waiting > 0, NULL);
  table_actions_set (group, "skip-ahead", deciding || hf_session_is_skipping (board->session),
                     g_variant_new_boolean (hf_session_is_skipping (board->session)));
}

GSimpleActionGroup *
conquest_actions_new (HfConquestBoard *board)
{
  static const TableAction entries[] = {
    { "pass", NULL, NULL, G_CALLBACK (on_pass) },
    { "skip-ahead", NULL, "false", G_CALLBACK (on_skip_ahead) },
    { "cancel", NULL, NULL, G_CALLBACK (on_cancel) },
    { "next", NULL, NULL, G_CALLBACK (conquest_board_next) },
    { "next-here", NULL, NULL, G_CALLBACK (conquest_input_next_here) },
    { "select", "i", NULL, G_CALLBACK (on_select) },
    { "all-here", NULL, NULL, G_CALLBACK (selection_add_here) },
    { "all-alike", NULL, NULL, G_CALLBACK (selection_add_alike) },
    { "all-waiting", NULL, NULL, G_CALLBACK (selection_all_waiting) },
    { "all-builders", NULL, NULL, G_CALLBACK (selection_all_builders) },
    { "select-area", NULL, NULL, G_CALLBACK (on_area) },
    { "wake-area", NULL, NULL, G_CALLBACK (on_area) },
    { "wake-type", NULL, NULL, G_CALLBACK (selection_wake_type) },
    { "group", "i", NULL, G_CALLBACK (on_group) },
    { "make-group", "i", NULL, G_CALLBACK (on_make_group) },
    { "name-group", NULL, NULL, G_CALLBACK (unit_dialogs_name_group) },
    { "name-unit", NULL, NULL, G_CALLBACK (unit_dialogs_name_unit) },
    { "name-side", NULL, NULL, G_CALLBACK (unit_dialogs_name_side) },
    { "sentry-for", NULL, NULL, G_CALLBACK (unit_dialogs_sentry) },
    { "give", NULL, NULL, G_CALLBACK (unit_dialogs_give) },
    { "supply", NULL, NULL, G_CALLBACK (unit_dialogs_supply) },
    { "rally", NULL, NULL, G_CALLBACK (on_rally) },
    { "step", "i", NULL, G_CALLBACK (on_step) },
    { "standing", "(is)", NULL, G_CALLBACK (on_standing) },
    { "terraform", "i", NULL, G_CALLBACK (on_terraform) },
    { "load", NULL, NULL, G_CALLBACK (on_load) },
    { "unload", NULL, NULL, G_CALLBACK (on_unload) },
    { "stance", "(ii)", NULL, G_CALLBACK (on_stance) },
  };
  GActionMap *group = G_ACTION_MAP (g_simple_action_group_new ());

  table_actions_add (group, entries, G_N_ELEMENTS (entries), G_OBJECT (board));
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    table_actions_add (group, &(TableAction){ orders[i].name, NULL, NULL, G_CALLBACK (on_order) },
                       1, G_OBJECT (board));
  g_signal_connect_object (board, "changed", G_CALLBACK (update), group, G_CONNECT_DEFAULT);
  update (board, group);
  return G_SIMPLE_ACTION_GROUP (group);
}
