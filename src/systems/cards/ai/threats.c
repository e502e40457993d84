#include "systems/cards/ai/threats.h"

#include "systems/cards/rules/combat.h"

static const Goal *
goal_at (const Situation *situation, HexId hex)
{
  int objective = situation->board->hexes[hex].objective;

  return objective != OBJECTIVE_NONE ? &situation->goals[objective] : NULL;
}

Threats
threats_of_moving_to (const Situation *situation, HexId hex, int others)
{
  const HexOutlook *ground = &situation->ground[hex];
  const Goal *goal = goal_at (situation, hex);

  if (goal != NULL && !goal->ours)
    return threat_if (TRUE, THREAT_OBJECTIVE) | threat_if (goal->decisive, THREAT_DECISIVE);
  return threat_if (ground->targets > 0, THREAT_SHOT_NEXT) |
         threat_if (others > 0, THREAT_CROSSFIRE_NEXT) |
         threat_if (ground->prey, THREAT_KILL_NEXT) |
         threat_if (situation->ground[hex].doorstep[FALSE], THREAT_OBJECTIVE_NEXT);
}

Threats
threats_to_objective (const Situation *situation, HexId hex)
{
  const Goal *goal = goal_at (situation, hex);

  if (goal == NULL || !goal->ours || goal->garrison > 0)
    return 0;
  return threat_if (goal->nearest_enemy <= 3, THREAT_OBJECTIVE_NEXT) |
         threat_if (goal->nearest_enemy <= 1, THREAT_OBJECTIVE) |
         threat_if (goal->nearest_enemy <= 2 && goal->decisive, THREAT_DECISIVE);
}

Threats
threats_to_unit (const Situation *situation, HexId hex, gboolean weak)
{
  int guns = situation->ground[hex].guns;

  return threat_if (guns > 0, THREAT_SHOT) | threat_if (guns > 1, THREAT_CROSSFIRE) |
         threat_if (guns > 0 && weak, THREAT_KILL);
}

Threats
threats_of_firing_at (const Situation *situation, Foe foe)
{
  const Board *board = situation->board;
  const Goal *goal = goal_at (situation, foe.hex);
  gboolean kills = combat_hit_destroys (situation->state, foe.unit);
  gboolean scores_enough = situation->side == board->attacker && situation->shortfall > 0 &&
                           situation->shortfall <= board->cards->victory.kill_points;

  return threat_if (TRUE, THREAT_SHOT) |
         threat_if (situation->ground[foe.hex].our_guns > 1, THREAT_CROSSFIRE) |
         threat_if (kills, THREAT_KILL) |
         threat_if (kills && goal != NULL && goal->garrison == 1, THREAT_OBJECTIVE) |
         threat_if (
             kills && (scores_enough || situation->state->in_play[enemy_of (situation->side)] == 1),
             THREAT_DECISIVE);
}

Threats
threats_from_foe (const Situation *situation, Foe foe)
{
  FieldOfFire field = board_field_of_fire (situation->board, foe.unit, foe.hex);
  Threats threats = threat_if (situation->ground[foe.hex].doorstep[TRUE], THREAT_OBJECTIVE_NEXT);

  for (int i = 0; i < field.n; i++)
    {
      HexId hex = field.lines[i].hex;
      if (state_friends (situation->state, situation->side, hex) > 0)
        threats |= threats_to_unit (situation, hex, situation->ground[hex].weak);
    }
  return threats;
}

/* What an enemy would threaten from the empty @hex. */
static Threats
threats_of_enemy_at (const Situation *situation, HexId hex)
{
  FieldOfFire field = board_field_of_fire (situation->board, UNIT_NONE, hex);
  Threats threats = threat_if (situation->ground[hex].doorstep[TRUE], THREAT_OBJECTIVE_NEXT);

  for (int i = 0; i < field.n; i++)
    if (state_friends (situation->state, situation->side, field.lines[i].hex) > 0)
      {
        const HexOutlook *ground = &situation->ground[field.lines[i].hex];
        threats |= threat_if (TRUE, THREAT_SHOT_NEXT) |
                   threat_if (ground->guns > 0, THREAT_CROSSFIRE_NEXT) |
                   threat_if (ground->weak, THREAT_KILL_NEXT);
      }
  return threats;
}

static void
raise_to (const Situation *situation, guint8 *map, HexId hex, Threats threats, Column column)
{
  int priority = threats_priority (situation, hex, threats_class (threats), column);

  map[hex] = (guint8) CLAMP (priority, map[hex], 100);
}

void
threats_draw_maps (const Situation *situation, guint8 *offence, guint8 *defence)
{
  for (HexId hex = 0; hex < situation->board->n_hexes; hex++)
    {
      const HexOutlook *ground = &situation->ground[hex];
      gboolean held = state_friends (situation->state, situation->side, hex) > 0;

      offence[hex] = defence[hex] = 0;
      raise_to (situation, offence, hex,
                ground->enemies > 0 ? 0 : threats_of_moving_to (situation, hex, ground->support),
                COLUMN_OFFENCE);
      raise_to (situation, defence, hex,
                held ? threats_to_unit (situation, hex, ground->weak)
                     : threats_to_objective (situation, hex) | threats_of_enemy_at (situation, hex),
                COLUMN_DEFENCE);
    }
  for (int i = 0; i < situation->n_foes; i++)
    {
      Foe foe = situation->foes[i];

      raise_to (situation, offence, foe.hex,
                situation->ground[foe.hex].our_guns > 0 ? threats_of_firing_at (situation, foe) : 0,
                COLUMN_OFFENCE);
      raise_to (situation, defence, foe.hex, threats_from_foe (situation, foe), COLUMN_DEFENCE);
    }
}
