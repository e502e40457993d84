#include "systems/cards/ai/forces.h"

static BattleRole
role_of (const Board *board, UnitId unit)
{
  return board->units[unit].side == board->attacker ? ROLE_ATTACKER : ROLE_DEFENDER;
}

static void
find_cards (Forces *forces)
{
  const CardState *state = forces->state;

  memset (forces->cards, 0, state->board->n_ground);
  for (SideId side = 0; side < CARD_SIDES; side++)
    for (UnitSet firers = state->on_map[side]; !unit_set_is_empty (firers);)
      {
        UnitId firer = unit_set_take (&firers);

        for (UnitSet left = combat_within_reach (state, firer, state->exposed[enemy_of (side)]);
             !unit_set_is_empty (left);)
          {
            UnitId target = unit_set_take (&left);

            forces->cards[target] =
                (guint8) MAX (forces->cards[target], combat_highest_card (state, firer, target));
          }
      }
}

/* A unit is nearer to being destroyed for each step that it has lost, and for the shot at it. */
static void
add_spoils (Forces *forces, UnitId unit, Army *army)
{
  const BoardUnit *type = &forces->state->board->units[unit];
  int steps = forces->state->units[unit].piece.steps;
  int price = forces->stakes.prices[unit];
  int step_price = forces->stakes.step_prices[type->side];
  int most = 2 * forces->scale;

  if (price == 0 && step_price == 0)
    return;

  int card = forces->cards[unit];
  int risk = FULL * (type->n_steps - steps) / (2 * type->n_steps) + FULL * card / (20 * steps);
  gint64 spoils = (gint64) CLAMP (price, -most, most) * risk +
                  CLAMP (step_price, -most, most) * FULL * card / 20;

  forces->spoils += type->side == forces->state->board->defender ? spoils : -spoils;
  if (price >= STAKE_GAME / 2)
    army->king = MAX (army->king, FULL / 8 + risk);
  else
    army->prizes += CLAMP (price, 0, most);
}

static int
find_way (const Forces *forces, UnitId unit)
{
  const Board *board = forces->state->board;
  int least = 12 * ONE_MOVE;

  for (int i = 0; i < board->n_objectives; i++)
    if (forces->state->holders[i] != board->units[unit].side)
      least = MIN (least, fronts_time_to (forces->routes, forces->state, unit, i));
  return least;
}

static void
add_leaver (Forces *forces, UnitId unit)
{
  int time =
      fronts_time_to (forces->routes, forces->state, unit, forces->state->board->n_objectives);

  forces->leavers += forces_timeliness (forces, time) * 4 * ONE_MOVE / (4 * ONE_MOVE + time);
  forces->near_leavers += forces_timeliness (forces, time) * fronts_closeness (time) / 12;
}

static void
add_unit (Forces *forces, UnitId unit)
{
  const Board *board = forces->state->board;
  const Piece *piece = &forces->state->units[unit].piece;
  BattleRole role = role_of (board, unit);
  Army *army = &forces->of[role];

  army->power += forces->powers[unit];
  army->way += forces->powers[unit] * find_way (forces, unit);
  add_spoils (forces, unit, army);
  if (role == ROLE_ATTACKER && board->cards->victory.exit_points > 0)
    add_leaver (forces, unit);
  if (piece->hex == HEX_NONE)
    {
      army->waiting += forces->powers[unit];
      return;
    }
  army->units++;
  army->cover += MIN (3, board->hexes[piece->hex].cover);
  army->hidden += !piece->exposed;
  forces->of[1 - role].fire += forces->cards[unit];
  forces->of[1 - role].kills += piece->steps == 1 ? forces->cards[unit] : 0;
}

static void
weigh_strengths (Forces *forces)
{
  const Board *board = forces->state->board;
  int steps[N_ROLES][CARD_MAX_CLASSES] = { { 0 } };
  int factors[N_ROLES][CARD_MAX_CLASSES] = { { 0 } };

  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      BattleRole role = role_of (board, unit);
      int left = forces->powers[unit] > 0 ? forces->state->units[unit].piece.steps : 0;

      steps[role][board->units[unit].unit_class] += left;
      for (int i = 0; i < CARD_MAX_CLASSES; i++)
        factors[role][i] += left * MIN (10, board->units[unit].factors[left][i]);
    }
  for (BattleRole role = 0; role < N_ROLES; role++)
    {
      int targets = 0;
      int sum = 0;

      for (int i = 0; i < CARD_MAX_CLASSES; i++)
        {
          targets += steps[1 - role][i];
          sum += steps[1 - role][i] * factors[role][i];
        }
      forces->of[role].strength = sum / MAX (1, targets);
    }
}

void
forces_count (Forces *forces, const Routes *routes, const CardState *state)
{
  const Board *board = state->board;
  int each = board->cards->side_points[state->side];
  int points =
      state->round.face ? 3 * !state->round.face_used * each / 2 : state->round.points_left;

  forces->routes = routes;
  forces->state = state;
  forces->of[ROLE_ATTACKER] = (Army){ .full_power = routes->full_powers[board->attacker] };
  forces->of[ROLE_DEFENDER] = (Army){ .full_power = routes->full_powers[board->defender] };
  forces->cards_left = situation_cards_left (state);
  forces->to_act =
      (state->side == board->attacker ? points : -points) * FULL / (MAX_ROUND_POINTS * each);
  forces->scale = routes->scale;
  forces->spoils = forces->leavers = forces->near_leavers = 0;
  stakes_read (&forces->stakes, state);
  find_cards (forces);
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      forces->powers[unit] = state_is_in_game (state, unit)
                                 ? unit_power (board, unit, state->units[unit].piece.steps)
                                 : 0;
      if (forces->powers[unit] > 0)
        add_unit (forces, unit);
    }
  for (UnitId unit = board->n_ground; unit < board->n_units; unit++)
    if (state_has_arrived (state, unit))
      forces->of[role_of (board, unit)].support +=
          unit_firepower (board, unit, state->units[unit].piece.steps) *
          (state->units[unit].piece.spent ? 1 : 2);
  for (BattleRole role = 0; role < N_ROLES; role++)
    forces->of[role].way /= MAX (1, forces->of[role].power);
  weigh_strengths (forces);
}

void
forces_find_contenders (const Forces *forces, int objective, Contender *contenders)
{
  const CardState *state = forces->state;
  const Board *board = state->board;
  HexId hex = board_objective (board, objective)->hex;

  contenders[ROLE_ATTACKER] = contenders[ROLE_DEFENDER] = (Contender){ .nearest = TIME_NEVER };
  for (UnitId unit = 0; unit < board->n_ground; unit++)
    {
      const Piece *piece = &state->units[unit].piece;
      BattleRole role = role_of (board, unit);
      Contender *own = &contenders[role];
      int power = forces->powers[unit];

      if (power == 0)
        continue;

      int time = fronts_time_to (forces->routes, forces->state, unit, objective);

      own->nearest = MIN (own->nearest, time);
      own->bearing +=
          piece->hex != HEX_NONE && board_reaches (board, unit, piece->hex, hex) ? power : 0;
      own->close += power * MAX (0, 5 * ONE_MOVE - time) / (4 * ONE_MOVE);
      own->coming +=
          power * forces_timeliness (forces, time) * 6 * ONE_MOVE / (FULL * (6 * ONE_MOVE + time));
      if (piece->hex != hex)
        continue;
      own->garrison += piece->steps;
      own->garrison_power += power;
      contenders[1 - role].card = MAX (contenders[1 - role].card, forces->cards[unit]);
    }
}
