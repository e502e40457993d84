#include "systems/cards/ai/threats.h"

/* 0 keeps the first layer. */
const guint8 threat_tables[N_ROLES][N_THREATS][N_COLUMNS] = {
  [ROLE_ATTACKER] = {
    [THREAT_SHOT_NEXT] = { 25, 0 },
    [THREAT_CROSSFIRE_NEXT] = { 27, 0 },
    [THREAT_KILL_NEXT] = { 36, 0 },
    [THREAT_OBJECTIVE_NEXT] = { 56, 50 },
    [THREAT_SHOT] = { 58, 34 },
    [THREAT_CROSSFIRE] = { 62, 37 },
    [THREAT_KILL] = { 64, 40 },
    [THREAT_OBJECTIVE] = { 70, 70 },
    [THREAT_DECISIVE] = { 100, 80 },
  },
  [ROLE_DEFENDER] = {
    [THREAT_SHOT_NEXT] = { 28, 0 },
    [THREAT_CROSSFIRE_NEXT] = { 29, 0 },
    [THREAT_KILL_NEXT] = { 32, 0 },
    [THREAT_OBJECTIVE_NEXT] = { 50, 48 },
    [THREAT_SHOT] = { 58, 31 },
    [THREAT_CROSSFIRE] = { 62, 38 },
    [THREAT_KILL] = { 66, 40 },
    [THREAT_OBJECTIVE] = { 72, 68 },
    [THREAT_DECISIVE] = { 90, 80 },
  },
};

/* Whether a hit on @unit would put a side that is losing ahead, or end the game. */
static gboolean
hit_scores_enough (const Situation *situation, UnitId unit, gboolean kills)
{
  const Board *board = situation->board;
  int gain = (kills ? situation->stakes.prices[unit] : 0) +
             situation->stakes.step_prices[board->units[unit].side];

  return gain >= STAKE_GAME / 2 || (!situation->winning && gain >= situation_lack (situation));
}

Threats
threats_of_firing_at (const Situation *situation, const Exchange *exchange, int foe)
{
  UnitId unit = situation->foes[foe].unit;
  const Goal *goal = situation_goal_at (situation, situation->foes[foe].hex);
  gboolean kills = combat_hit_destroys (situation->state, unit);
  gboolean is_last = situation->state->in_play[enemy_of (situation->side)] == 1;

  return threat_if (TRUE, THREAT_SHOT) |
         threat_if (exchange->fights[foe].our_guns > 1, THREAT_CROSSFIRE) |
         threat_if (kills, THREAT_KILL) |
         threat_if (kills && goal != NULL && goal->garrison == 1, THREAT_OBJECTIVE) |
         threat_if ((kills && is_last) || hit_scores_enough (situation, unit, kills),
                    THREAT_DECISIVE);
}

Threats
threats_from_foe (const Situation *situation, const Exchange *exchange, int foe)
{
  Threats threats = threat_if (situation->marks[situation->foes[foe].hex] & MARK_OUR_DOORSTEP,
                               THREAT_OBJECTIVE_NEXT);

  for (UnitSet left = exchange->fights[foe].victims; !unit_set_is_empty (left);)
    {
      UnitId unit = unit_set_take (&left);

      threats |= threats_to_unit (exchange->guns[unit], situation->state->units[unit].piece.steps);
    }
  return threats;
}

/* What the enemy can do to the friends in @hex, or if there are none, could do from it. */
static Threats
threats_at (const Situation *situation, const Exchange *exchange, HexId hex)
{
  const CardState *state = situation->state;
  gboolean held = state_friends (state, situation->side, hex) > 0;
  Threats threats =
      held ? 0
           : threats_to_objective (situation, hex) |
                 threat_if (situation->marks[hex] & MARK_OUR_DOORSTEP, THREAT_OBJECTIVE_NEXT);

  for (UnitSet left = state->on_map[situation->side]; !unit_set_is_empty (left);)
    {
      UnitId unit = unit_set_take (&left);
      const Piece *piece = &state->units[unit].piece;

      if (piece->hex == hex)
        threats |= threats_to_unit (exchange->guns[unit], piece->steps);
      else if (!held && board_reaches (situation->board, UNIT_NONE, hex, piece->hex))
        threats |= threat_if (TRUE, THREAT_SHOT_NEXT) |
                   threat_if (exchange->guns[unit] > 0, THREAT_CROSSFIRE_NEXT) |
                   threat_if (piece->steps == 1, THREAT_KILL_NEXT);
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
threats_draw_maps (const Situation *situation,
                   const Exchange *exchange,
                   guint8 *offence,
                   guint8 *defence)
{
  UnitId marksman = find_marksman (situation);
  Duels duels;

  if (marksman != UNIT_NONE)
    exchange_find_duels (exchange, situation, marksman, TRUE, &duels);
  for (HexId hex = 0; hex < situation->board->n_hexes; hex++)
    {
      Exposure exposure =
          marksman != UNIT_NONE ? exchange_at (situation, &duels, hex) : (Exposure){ 0 };

      offence[hex] = defence[hex] = 0;
      raise_to (situation, offence, hex,
                situation->marks[hex] & MARK_FOE ? 0
                                                 : threats_of_moving_to (situation, hex, &exposure),
                COLUMN_OFFENCE);
      raise_to (situation, defence, hex, threats_at (situation, exchange, hex), COLUMN_DEFENCE);
    }
  for (int i = 0; i < situation->n_foes; i++)
    {
      HexId hex = situation->foes[i].hex;

      raise_to (situation, offence, hex,
                exchange->fights[i].our_guns > 0 ? threats_of_firing_at (situation, exchange, i)
                                                 : 0,
                COLUMN_OFFENCE);
      raise_to (situation, defence, hex, threats_from_foe (situation, exchange, i), COLUMN_DEFENCE);
    }
}
