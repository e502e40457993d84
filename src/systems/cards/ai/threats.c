#include "systems/cards/ai/threats.h"

#include "systems/cards/ai/bearing.h"

Threats
threats_to_objective (const Situation *situation, HexId hex)
{
  const Goal *goal = situation_goal_at (situation, hex);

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

/* Whether a hit on @unit would put a side that is losing ahead, or end the game. */
static gboolean
hit_scores_enough (const Situation *situation, UnitId unit, gboolean kills)
{
  const Board *board = situation->board;
  int gain = kills && situation->side == board->attacker ? board->cards->victory.kill_points : 0;

  if (board->extended)
    gain = (kills ? situation->stakes.prices[unit] : 0) +
           situation->stakes.step_prices[board->units[unit].side];
  return gain >= STAKE_GAME / 2 ||
         (!situation->winning &&
          gain >= (situation->shortfall > 0 ? situation->shortfall : 1 - situation->shortfall));
}

Threats
threats_of_firing_at (const Situation *situation, Foe foe)
{
  const Goal *goal = situation_goal_at (situation, foe.hex);
  gboolean kills = combat_hit_destroys (situation->state, foe.unit);
  gboolean is_last = situation->state->in_play[enemy_of (situation->side)] == 1;

  return threat_if (TRUE, THREAT_SHOT) |
         threat_if (situation->ground[foe.hex].our_guns > 1, THREAT_CROSSFIRE) |
         threat_if (kills, THREAT_KILL) |
         threat_if (kills && goal != NULL && goal->garrison == 1, THREAT_OBJECTIVE) |
         threat_if ((kills && is_last) || hit_scores_enough (situation, foe.unit, kills),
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

/* The friend in the game that fires farthest along its own line of sight, or UNIT_NONE. */
static UnitId
find_marksman (const Situation *situation)
{
  const BoardUnit *units = situation->board->units;
  const UnitList *friends = &situation->board->ground[situation->side];
  UnitId best = UNIT_NONE;

  for (int i = 0; i < friends->n; i++)
    if (state_is_in_game (situation->state, friends->ids[i]) && !units[friends->ids[i]].indirect &&
        (best == UNIT_NONE || units[friends->ids[i]].range > units[best].range))
      best = friends->ids[i];
  return best;
}

void
threats_draw_maps (const Situation *situation, guint8 *offence, guint8 *defence)
{
  static const guint8 no_factors[CARD_MAX_CLASSES];
  UnitId marksman = situation->board->extended ? find_marksman (situation) : UNIT_NONE;
  Nearby all = { 0 };

  for (; all.n < situation->n_foes; all.n++)
    all.indices[all.n] = (guint8) all.n;
  for (HexId hex = 0; hex < situation->board->n_hexes; hex++)
    {
      const HexOutlook *ground = &situation->ground[hex];
      gboolean held = state_friends (situation->state, situation->side, hex) > 0;
      Aim aim = marksman != UNIT_NONE ? bearing_aim (situation, marksman, hex, &all)
                                      : situation_usual_aim (situation, no_factors, hex);

      offence[hex] = defence[hex] = 0;
      raise_to (situation, offence, hex,
                ground->enemies > 0 ? 0 : threats_of_moving_to (situation, hex, aim),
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
