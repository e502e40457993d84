#include "systems/cards/ai/fronts.h"

static gboolean
is_wanted (const Situation *situation, int goal)
{
  const Board *board = situation->board;

  if (goal == board->n_objectives && situation->side != board->attacker)
    return FALSE;
  return situation->goals[goal].worth > 0 &&
         (goal >= board->n_objectives ||
          (situation->marks[situation->goals[goal].hex] & MARK_TRAP) == 0);
}

static void
add_friend (Fronts *fronts, const Situation *situation, int index)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  UnitId unit = board->ground[situation->side].ids[index];
  const Piece *piece = &state->units[unit].piece;
  int power = unit_power (board, unit, piece->steps);

  for (int goal = 0; goal < situation->routes->n_goals; goal++)
    {
      Front *front = &fronts->of[goal];
      int time = state_is_in_game (state, unit)
                     ? fronts_time_to (situation->routes, state, unit, goal)
                     : TIME_NEVER;

      front->times[index] = (guint8) MIN (time, TIME_NEVER);
      front->ours_near += power * fronts_closeness (time);
      front->our_steps += time == 0 ? piece->steps : 0;
    }
}

static int
gently (int power, int time)
{
  return power * MAX (0, 12 - time / ONE_MOVE);
}

static void
add_foe (Fronts *fronts, const Situation *situation, int index)
{
  const Board *board = situation->board;
  const Foe *foe = &situation->foes[index];
  const gint16 *distances = routes_from (situation->routes, foe->unit, foe->hex);
  int steps = situation->state->units[foe->unit].piece.steps;
  int power = unit_power (board, foe->unit, steps);
  int menace = 0;

  for (int i = 0; i <= board->n_objectives; i++)
    {
      const Goal *goal = &situation->goals[i];
      Front *front = &fronts->of[i];
      int time = fronts_time (&board->units[foe->unit], distances[i]);
      gboolean at_stake = i < board->n_objectives ? goal->ours : situation->side == board->defender;

      if (at_stake && goal->worth > 0)
        menace = MAX (menace, fronts_closeness (time) / (goal->garrison > 0 ? 2 : 1));
      if (i == board->n_objectives)
        break;
      front->foe_time = MIN (front->foe_time, time);
      front->theirs_near += power * fronts_closeness (time);
      front->theirs_far += gently (power, time);
      front->their_steps += time == 0 ? steps : 0;
    }
  fronts->menaces[index] = (guint8) menace;
}

/* An enemy that is not to be seen counts from where it last was, or would start. */
static void
add_absentee (Fronts *fronts, const Situation *situation, UnitId unit)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const Sighting *sighting = &state->units[unit].sighting;
  HexId hex =
      fronts_base (board, unit, sighting->contact != CONTACT_NONE ? sighting->hex : HEX_NONE);
  int power = unit_power (board, unit, state->units[unit].piece.steps);
  int delay = situation_may_hide (state, unit) ? 0 : fronts_delay (state, unit);

  for (int i = 0; hex != HEX_NONE && i < board->n_objectives; i++)
    fronts->of[i].theirs_far +=
        gently (power, delay + fronts_time (&board->units[unit],
                                            routes_from (situation->routes, unit, hex)[i]));
}

void
fronts_read (Fronts *fronts, const Situation *situation)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const UnitList *enemies = &board->ground[enemy_of (situation->side)];

  fronts->slack = -situation->shortfall;
  for (int goal = 0; goal < situation->routes->n_goals; goal++)
    {
      Front *front = &fronts->of[goal];

      front->wanted = is_wanted (situation, goal);
      front->ours_near = front->theirs_near = front->theirs_far = 0;
      front->our_steps = front->their_steps = 0;
      front->foe_time = TIME_NEVER;
      if (goal < board->n_objectives && state->holders[goal] != board->attacker)
        fronts->slack += MIN (situation->goals[goal].swing, 4 * situation->scale);
    }
  for (int i = 0; i < board->ground[situation->side].n; i++)
    add_friend (fronts, situation, i);
  for (int i = 0; i < situation->n_foes; i++)
    add_foe (fronts, situation, i);
  for (int i = 0; i < enemies->n; i++)
    if (state_is_in_game (state, enemies->ids[i]) &&
        situation_locate (state, enemies->ids[i]) == HEX_NONE)
      add_absentee (fronts, situation, enemies->ids[i]);
}
