#include "config.h"

#include "systems/conquest/ui/conquest-actions.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-input.h"
#include "systems/conquest/ui/end-turn.h"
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
};

static gboolean
get_ready (HfConquestBoard *board)
{
  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  return conquest_board_get_ready (board);
}

/* Orders */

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
      board->aim = (PendingOrder){ action->order, standing_type };
      conquest_input_study_pointer (board);
      conquest_board_changed (board);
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
on_step (HfConquestBoard *board, GVariant *direction)
{
  conquest_input_send_to (board, grid_neighbour (&board->scenario->grid, board->focus,
                                                 g_variant_get_int32 (direction)));
}

static void
on_work (HfConquestBoard *board, GVariant *type, GAction *action)
{
  Command command = command_build (board->selected, g_variant_get_int32 (type));

  if (g_str_equal (g_action_get_name (action), "terraform"))
    command.kind = COMMAND_TERRAFORM;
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

/* The rest */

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
on_company (HfConquestBoard *board, GVariant *parameter G_GNUC_UNUSED, GAction *action)
{
  board->company =
      g_str_equal (g_action_get_name (action), "all-here") ? COMPANY_HERE : COMPANY_ALIKE;
  conquest_board_changed (board);
}

static void
on_cancel (HfConquestBoard *board)
{
  if (hf_session_is_skipping (board->session))
    hf_session_stop_skipping (board->session);
  else if (hf_session_is_seated (board->session) &&
           hf_session_get_playing (board->session, NULL) != NULL)
    hf_session_hurry (board->session);
  else
    conquest_board_select (board, board->aim.order != ORDER_NONE || board->company != COMPANY_NONE
                                      ? board->selected
                                      : UNIT_NONE);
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
    case ORDER_JOIN:
    case ORDER_EMBARK:
      return has_berths (board->period, unit->type, FALSE, TRUE);
    case ORDER_RETURN:
      return has_berths (board->period, unit->type, FALSE, FALSE);
    default:
      return TRUE;
    }
}

static void
update (HfConquestBoard *board, GActionMap *group)
{
  static const char *const for_any_unit[] = { "step",      "standing", "build",
                                              "terraform", "all-here", "all-alike" };
  gboolean deciding = conquest_board_is_deciding (board);
  const Unit *unit = deciding ? conquest_board_unit (board) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    table_actions_set (group, orders[i].name, suits (board, unit, orders[i].order), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (for_any_unit); i++)
    table_actions_set (group, for_any_unit[i], unit != NULL, NULL);
  table_actions_set (group, "load", suits (board, unit, ORDER_FILL), NULL);
  table_actions_set (group, "unload", suits (board, unit, ORDER_FILL) && unit->cargo != UNIT_NONE,
                     NULL);
  table_actions_set (group, "pass", deciding, NULL);
  table_actions_set (group, "stance", deciding, NULL);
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
    { "all-here", NULL, NULL, G_CALLBACK (on_company) },
    { "all-alike", NULL, NULL, G_CALLBACK (on_company) },
    { "step", "i", NULL, G_CALLBACK (on_step) },
    { "standing", "(is)", NULL, G_CALLBACK (on_standing) },
    { "build", "i", NULL, G_CALLBACK (on_work) },
    { "terraform", "i", NULL, G_CALLBACK (on_work) },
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
