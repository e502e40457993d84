/* The order of a turn, and what each command does. */
#include "base/count.h"
#include "systems/conquest/rules/conquest-view.h"
#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/names.h"

static void
for_each_side_state (Conquest *game,
                     SideId first,
                     void (*phase) (Conquest *game, SideState *side_state))
{
  for (SideId side = first; side < game->tables->n_sides; side++)
    phase (game, conquest_side_state (game, side));
}

static void
begin_turn (Conquest *game)
{
  record_territory (game);
  game->public_state.turn++;
  tell (game, report_public (REPORT_TURN, SIDE_NONE, CAUSE_NONE, game->public_state.turn));
  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (!(game->public_state.out & side_bit (side)))
      run_spies (game, side);
  for_each_side_state (game, SIDE_NONE, run_mishaps);
  for_each_side_state (game, SIDE_NONE, run_repairs);
  for_each_side_state (game, 0, run_building);
  run_reinforcements (game);
  for_each_side_state (game, SIDE_NONE, run_supply);
  judge_survival (game);
}

static void
end_turn (Conquest *game)
{
  for_each_side_state (game, 0, run_upkeep);
  judge_turn (game);
}

static void
run_orders (Conquest *game, SideState *side_state)
{
  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->order.kind != ORDER_NONE)
      order_run (game, id);
  journeys_run (game, side_state);
}

static void
begin_phase (Conquest *game, SideId side)
{
  SideState *side_state = conquest_side_state (game, side);

  game->public_state.side = side;
  tell (game, report_public (REPORT_PHASE, side, CAUSE_NONE, 0));
  UNIT_FOREACH (id, side_state)
    side_state_get (side_state, id)->moves =
        unit_allowance (side_state, side_state_get (side_state, id));
  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->moves > 0 &&
        !roll (game, game->tables->period->control[side_state_get (side_state, id)->type], 100))
      act_on_its_own (game, id);
  run_orders (game, side_state);
  judge_survival (game);
}

static void
end_phase (Conquest *game, SideState *side_state)
{
  run_orders (game, side_state);
  UNIT_FOREACH (id, side_state)
    {
      Unit *unit = side_state_get (side_state, id);

      unit->moves = 0;
      if (order_is_journey (unit->order.kind) || order_is_shipping (unit->order.kind))
        unit->order.waited = unit->steps == 0 ? count_up (unit->order.waited, WORLD_MAX_TURN) : 0;
      if (unit->order.kind != ORDER_NONE && !order_is_endless (unit->order.kind) &&
          --unit->order.turns <= 0)
        {
          if (unit->order.kind != ORDER_SENTRY)
            order_wake (game, unit, CAUSE_DONE);
          unit->order = ORDER_AWAKE;
        }
    }
  judge_survival (game);
}

/* Goes on from the phase of @side until a side has something to decide, or the game is over. */
static void
pass_on (Conquest *game, SideId side)
{
  const PublicState *public_state = &game->public_state;

  while (public_state->side != SIDE_NONE)
    {
      if (++side == game->tables->n_sides)
        {
          side = SIDE_NONE;
          end_turn (game);
          if (public_state->side != SIDE_NONE)
            begin_turn (game);
        }
      else if (!(public_state->out & side_bit (side)))
        {
          begin_phase (game, side);
          if (!(public_state->out & side_bit (side)))
            return;
        }
    }
}

void
conquest_start (Conquest *game, GArray *reports)
{
  conquest_unshare (game);
  game->reports = reports;
  begin_turn (game);
  pass_on (game, SIDE_NONE);
  game->reports = NULL;
}

static void
hand_over_supplies (Unit *giver, Unit *taker, int resource, int amount)
{
  giver->supplies[resource] = (gint16) (giver->supplies[resource] - amount);
  taker->supplies[resource] = (gint16) (taker->supplies[resource] + amount);
}

static void
command_unit (Conquest *game, SideState *side_state, Unit *unit, Command command)
{
  if (command.kind == COMMAND_STEP || command.kind == COMMAND_BOARD)
    unit->order = ORDER_AWAKE;
  switch (command.kind)
    {
    case COMMAND_STEP:
      take_step (game, unit->id, command.hex,
                 step_plan (side_state, &game->public_state, unit, command.hex));
      break;
    case COMMAND_BOARD:
      take_transfer (
          game, unit,
          step_plan_transfer (side_state, unit, side_state_get (side_state, command.target)));
      break;
    case COMMAND_ORDER:
      order_give (game, unit, command);
      order_run (game, command.unit);
      if (order_is_journey (command.order) || order_is_shipping (command.order))
        journeys_run_with (game, command.unit);
      break;
    case COMMAND_QUEUE:
      queue_product (side_state, unit, command.type);
      break;
    case COMMAND_GIVE:
      unit_hand_over (game, unit, command.side, CAUSE_GIFT);
      break;
    case COMMAND_SUPPLY:
      hand_over_supplies (unit, side_state_get (side_state, command.target), command.type,
                          command.amount);
      break;
    case COMMAND_GROUP:
      unit->group = command.amount;
      break;
    case COMMAND_RALLY:
      command.type = TYPE_NONE;
      G_GNUC_FALLTHROUGH;
    case COMMAND_STANDING:
      order_set_standing (side_state, unit, command);
      break;
    case COMMAND_BUILD:
      start_building (side_state, unit, command.type);
      break;
    case COMMAND_TERRAFORM:
      stop_work (unit);
      unit->landscaping = command.type;
      unit->work_left = game->tables->period->terraform[command.type][unit->type];
      break;
    default:
      unit_disband (game, unit);
      break;
    }
}

gboolean
conquest_apply (Conquest *game, SideId side, Command command, GArray *reports, GError **error)
{
  const SideState *own = side >= 0 && side < game->tables->n_sides
                             ? conquest_side_state (game, side)
                             : conquest_side_state (game, SIDE_NONE);

  if (!command_check (own, &game->public_state, command, error))
    return FALSE;
  conquest_unshare (game);
  game->reports = reports;

  SideState *side_state = conquest_side_state (game, side);
  SideId deciding = game->public_state.side;

  if (command.kind == COMMAND_END_TURN)
    end_phase (game, side_state);
  else if (command.kind == COMMAND_STANCE)
    set_stance (game, side, command.side, command.stance);
  else if (command.kind == COMMAND_RESIGN)
    side_defeat (game, side, command.side, CAUSE_RESIGNED);
  else if (command.kind == COMMAND_TIME_OUT)
    side_defeat (game, side, SIDE_NONE, CAUSE_CLOCK);
  else if (command_is_naming (command.kind))
    name_give (game, side_state, &command);
  else
    command_unit (game, side_state, side_state_get (side_state, command.unit), command);
  judge_survival (game);
  if (command.kind == COMMAND_END_TURN || (game->public_state.out & side_bit (deciding)))
    pass_on (game, deciding);
  game->reports = NULL;
  return TRUE;
}
