/* Alliances, defeat and the end of the game. */
#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/standings.h"

static SideMask
survivors (const Conquest *game)
{
  return scenario_all_sides (game->parent.scenario) & ~game->public_state.out;
}

static void
look_at_all (Conquest *game, SideId side, SideId other)
{
  const SideState *side_state = conquest_side_state (game, other);

  UNIT_FOREACH (id, side_state)
    vision_look (game, side, side_state_get (side_state, id)->hex);
}

void
change_stance (Conquest *game, SideId side, SideId other, Stance stance)
{
  gboolean were_allied = sides_allied (&game->public_state, side, other);

  game->public_state.stances.of[side][other] = stance;
  if (stance == STANCE_WAR)
    game->public_state.stances.of[other][side] = STANCE_WAR;
  if (were_allied != sides_allied (&game->public_state, side, other))
    {
      vision_change_alliance (game, side, other);
      vision_change_alliance (game, other, side);
    }
  look_at_all (game, side, other);
  look_at_all (game, other, side);
}

void
set_stance (Conquest *game, SideId side, SideId other, Stance stance)
{
  Report report = report_public (REPORT_STANCE, side, CAUSE_NONE, stance);
  Stance before = sides_relation (&game->public_state, side, other);

  report.whom = unit_ref_of_side (other);
  if (stance != STANCE_WAR || before == STANCE_WAR)
    report.saw_from = report.saw_to = side_bit (side) | side_bit (other);
  tell (game, report);
  change_stance (game, side, other, stance);

  Stance after = sides_relation (&game->public_state, side, other);
  Report treaty = report_public (REPORT_TREATY, side, CAUSE_NONE, after);

  treaty.whom = report.whom;
  if (after != before && after != STANCE_WAR)
    tell (game, treaty);
}

void
record_territory (Conquest *game)
{
  for (SideId side = 0; side < game->tables->n_sides; side++)
    {
      int territory = side_state_territory (conquest_side_state (game, side));

      g_array_append_val (conquest_side_state (game, side)->chronicle, territory);
    }
}

/* Of @contenders, the one with the most territory wins, with its allies and any at peace with it
 * among them. A tie between enemies is a draw. */
static void
finish (Conquest *game, SideMask contenders, Cause cause)
{
  PublicState *public_state = &game->public_state;
  int territory[MAX_SIDES] = { 0 };
  SideId best = SIDE_NONE;

  for (SideId side = 0; side < game->tables->n_sides; side++)
    {
      territory[side] = side_state_territory (conquest_side_state (game, side));
      if ((contenders & side_bit (side)) &&
          (best == SIDE_NONE || territory[side] > territory[best]))
        best = side;
    }
  for (SideId side = 0; best != SIDE_NONE && side < game->tables->n_sides; side++)
    if ((contenders & side_bit (side)) && territory[side] == territory[best] &&
        sides_at_war (public_state, side, best))
      best = SIDE_NONE;
  for (SideId side = 0; best != SIDE_NONE && side < game->tables->n_sides; side++)
    if ((survivors (game) & side_bit (side)) &&
        (cause == CAUSE_NO_ENEMIES || sides_allied (public_state, side, best)))
      public_state->winners |= side_bit (side);
  public_state->winner = best;
  public_state->side = SIDE_NONE;
  record_territory (game);
  tell (game, report_public (REPORT_END, best, cause, public_state->winners));
}

static gboolean
is_war_on (const Conquest *game)
{
  for (SideId side = 0; side < game->tables->n_sides; side++)
    for (SideId other = 0; other < side; other++)
      if (!(game->public_state.out & (side_bit (side) | side_bit (other))) &&
          sides_at_war (&game->public_state, side, other))
        return TRUE;
  return FALSE;
}

/* When this ends the game, the map is left as it stands. */
void
side_defeat (Conquest *game, SideId side, SideId heir, Cause cause)
{
  SideState *side_state = conquest_side_state (game, side);

  game->public_state.out |= side_bit (side);
  tell (game, report_public (REPORT_DEFEAT, side, cause, 0));
  if (heir == SIDE_NONE && !is_war_on (game))
    return;
  UNIT_FOREACH (id, side_state)
    if (side_state_get (side_state, id)->carrier == UNIT_NONE)
      unit_hand_over (game, side_state_get (side_state, id), heir, CAUSE_DEFEAT);
}

void
judge_survival (Conquest *game)
{
  if (game->public_state.side == SIDE_NONE)
    return;
  for (SideId side = 0; side < game->tables->n_sides; side++)
    if ((survivors (game) & side_bit (side)) && conquest_side_state (game, side)->n_units == 0 &&
        !awaits_reinforcements (game, side))
      side_defeat (game, side, SIDE_NONE, CAUSE_NO_UNITS);
  if (!is_war_on (game))
    finish (game, survivors (game), CAUSE_NO_ENEMIES);
}

SideMask
condition_met_by (const Conquest *game, const Condition *condition, int turn)
{
  SideMask sides = 0;

  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (condition_applies (condition, side, turn) &&
        condition_is_met (conquest_side_state (game, side), condition))
      sides |= side_bit (side);
  return sides;
}

static SideMask
who_meets (const Conquest *game, gboolean wins)
{
  const GArray *conditions = scenario_world (game->parent.scenario)->conditions;
  SideMask sides = 0;

  for (guint i = 0; i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (condition->wins == wins)
        sides |= condition_met_by (game, condition, game->public_state.turn);
    }
  return sides & survivors (game);
}

void
judge_turn (Conquest *game)
{
  SideMask losers = who_meets (game, FALSE);

  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (losers & side_bit (side))
      side_defeat (game, side, SIDE_NONE, CAUSE_CONDITION);

  SideMask winners = who_meets (game, TRUE);

  if (winners != 0)
    finish (game, winners, CAUSE_CONDITION);
  judge_survival (game);
  if (game->public_state.side != SIDE_NONE &&
      game->public_state.turn >= scenario_world (game->parent.scenario)->last_turn)
    finish (game, survivors (game), CAUSE_LAST_TURN);
}
