#include "systems/cards/ai/stakes.h"

int
stake_of_event (const Board *board, int index, SideId side)
{
  const ScriptedEvent *event = card_scenario_event (board->cards, index);
  int points = 0;

  for (guint i = 0; !event->secret && event->chance > 0 && i < event->effects->len; i++)
    {
      const ScriptEffect *effect = scripted_event_effect (event, i);
      int sign = effect->side == side ? 1 : -1;

      if (effect->kind == SCRIPT_END)
        return sign * STAKE_GAME;
      if (effect->kind == SCRIPT_AWARD)
        points += sign * ((effect->points * event->chance + 99) / 100);
    }
  return points;
}

static gboolean
is_open (const CardState *state, int index)
{
  return (state->board->open_events & ~state->settled & state->board->events[index].bit) != 0;
}

static gboolean
is_due (const CardState *state, int index)
{
  return is_open (state, index) &&
         scripted_event_is_due (card_scenario_event (state->board->cards, index),
                                MAX (1, state->turn));
}

EventMask
stakes_of_areas (const CardState *state, SideId side)
{
  const Board *board = state->board;
  EventMask events = 0;

  /* Under fog a side does not learn what became of its enemy's, so it leaves those out. */
  for (int i = 0; (!board->fog || side == state->side) && i < board->n_events; i++)
    if (board->events[i].area != NULL && card_scenario_event (board->cards, i)->side == side &&
        is_due (state, i) && stake_of_event (board, i, side) != 0)
      events |= board->events[i].bit;
  return events;
}

/* A game that time alone would end counts for less than one that a deed ends first. */
static int
stake_of_time (const CardState *state, int index)
{
  const Board *board = state->board;
  const ScriptedEvent *event = card_scenario_event (board->cards, index);
  int stake = stake_of_event (board, index, board->attacker);
  int first = MAX (event->from, state->turn + 1);

  if (!is_open (state, index) || first > board->cards->turns ||
      !scripted_event_is_due (event, first))
    return 0;
  if (ABS (stake) < STAKE_GAME)
    return stake;
  return event->chance == 100 ? stake / 2 : 0;
}

/* Each of the steps that are still needed gets its share, but only the last can end the game. */
static int
stake_of_step (const CardState *state, int index)
{
  const Board *board = state->board;
  const ScriptedEvent *event = card_scenario_event (board->cards, index);
  int stake = stake_of_event (board, index, enemy_of (event->side));
  int needed = event->steps - state_steps_lost (state, event->side);

  if (needed <= 1 || stake <= 0)
    return needed <= 1 ? stake : 0;
  return (MIN (stake, stakes_scale (board)) + needed - 1) / needed;
}

static void
add_stake (int *total, int stake)
{
  *total = CLAMP (*total + stake, -STAKE_GAME, STAKE_GAME);
}

static void
read_event (Stakes *stakes, const CardState *state, int index)
{
  const Board *board = state->board;
  const ScriptedEvent *event = card_scenario_event (board->cards, index);
  UnitId unit = board->events[index].unit;

  if (event->when == WHEN_TURN)
    add_stake (&stakes->settled, stake_of_time (state, index));
  if (!is_due (state, index))
    return;
  if (event->when == WHEN_LOSSES)
    add_stake (&stakes->step_prices[event->side], stake_of_step (state, index));
  else if (unit != UNIT_NONE)
    add_stake (&stakes->prices[unit],
               stake_of_event (board, index, enemy_of (board->units[unit].side)));
  else if (event->when == WHEN_TAKES)
    {
      int objective = board->hexes[event->hex].objective;

      if (objective != OBJECTIVE_NONE && state->holders[objective] != event->side)
        add_stake (&stakes->bounties[objective], stake_of_event (board, index, event->side));
    }
}

void
stakes_read (Stakes *stakes, const CardState *state)
{
  const Board *board = state->board;
  SideId defender = board->defender;

  stakes->settled = state_safe_points (state, 0) - state->worth[defender] -
                    state->earned[defender] - state->awarded[defender];
  stakes->step_prices[0] = stakes->step_prices[1] = 0;
  for (int i = 0; i < board->n_objectives; i++)
    stakes->bounties[i] = 0;
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    stakes->prices[unit] =
        board->units[unit].worth +
        (board->units[unit].side == defender ? board->cards->victory.kill_points : 0);
  for (int i = 0; i < board->n_events; i++)
    read_event (stakes, state, i);
}

int
stakes_scale (const Board *board)
{
  const Victory *victory = &board->cards->victory;
  int total = 0;

  for (int i = 0; i < board->n_objectives; i++)
    total += objective_full_value (board->cards, board_objective (board, i));
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    total +=
        board->units[unit].worth +
        (board->units[unit].side == board->defender ? victory->kill_points : victory->exit_points);
  return MAX (MAX (1, ABS (victory->target)), total / 3);
}
