#include "systems/cards/ai/exchange.h"

#include "systems/cards/ai/bearing.h"
#include "systems/cards/rules/activation.h"

static void
cards_offer (Cards *cards, int card, UnitId unit)
{
  if (card > cards->best)
    *cards = (Cards){ (guint8) card, cards->best, (gint16) unit };
  else
    cards->second = (guint8) MAX (cards->second, card);
}

static gboolean
is_within_a_move (const Board *board, UnitId unit, HexId from, HexId to)
{
  return board_distance (board, from, to) <= board->units[unit].range + board->units[unit].move;
}

static void
read_pair (Exchange *exchange, const Situation *situation, int index, UnitId unit)
{
  const CardState *state = situation->state;
  const Foe *foe = &situation->foes[index];
  Firefight *fight = &exchange->fights[index];
  HexId hex = state->units[unit].piece.hex;

  if (bearing_reaches (situation, unit, hex, foe))
    {
      int card = bearing_card (state, unit, hex, foe->unit, foe->hex);

      fight->our_guns++;
      cards_offer (&fight->ours, card, unit);
      cards_offer (&fight->fresh, activation_may_fire (state, unit) ? card : 0, unit);
    }
  if (bearing_threatens (situation, foe, hex))
    {
      exchange->guns[unit]++;
      unit_set_put (&fight->victims, unit, TRUE);
      cards_offer (&fight->theirs, bearing_card (state, foe->unit, foe->hex, unit, hex), unit);
    }
}

void
exchange_read (Exchange *exchange, const Situation *situation)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const Cards none = { 0, 0, UNIT_NONE };

  memset (exchange->guns, 0, board->n_ground);
  exchange->our_fire = exchange->their_fire = 0;
  for (int i = 0; i < situation->n_foes; i++)
    {
      const Foe *foe = &situation->foes[i];
      gboolean unseen = foe->observed || board->units[foe->unit].indirect;

      exchange->foe_of[foe->unit] = (guint8) i;
      exchange->fights[i] = (Firefight){ .ours = none, .fresh = none, .theirs = none };
      for (UnitSet left = state->on_map[situation->side]; !unit_set_is_empty (left);)
        {
          UnitId unit = unit_set_take (&left);
          HexId hex = state->units[unit].piece.hex;

          exchange->fights[i].our_near += is_within_a_move (board, unit, hex, foe->hex);
          if (unseen || board_sight (board, foe->hex, hex) != 0)
            read_pair (exchange, situation, i, unit);
        }
      exchange->our_fire += exchange->fights[i].ours.best;
      exchange->their_fire += exchange->fights[i].theirs.best;
    }
}

void
exchange_find_duels (const Exchange *exchange,
                     const Situation *situation,
                     UnitId unit,
                     gboolean anywhere,
                     Duels *duels)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const BoardUnit *type = &board->units[unit];
  HexId from = state->units[unit].piece.hex;
  int our_reach = type->move + type->range + (type->melee ? 0 : situation->highest_bonus);

  duels->unit = unit;
  duels->n = 0;
  for (int i = 0; i < situation->n_foes; i++)
    {
      const Foe *foe = &situation->foes[i];
      const BoardUnit *other = &board->units[foe->unit];
      const Firefight *fight = &exchange->fights[i];
      int range = ground_range (state, foe->unit, foe->hex);
      int steps = state->units[foe->unit].piece.steps;

      if (!anywhere && from != HEX_NONE &&
          board_distance (board, from, foe->hex) >
              type->move + MAX (our_reach, range + other->move))
        continue;

      const Goal *goal = situation_goal_at (situation, foe->hex);

      duels->of[duels->n++] = (Duel){
        .foe = foe,
        .range = (gint16) range,
        .reach = (gint16) (range + other->move),
        .others = (guint8) cards_without (fight->ours, unit),
        .elsewhere = (guint8) cards_without (fight->theirs, unit),
        .support = (guint8) (fight->our_guns -
                             (from != HEX_NONE && bearing_reaches (situation, unit, from, foe))),
        .backing = (guint8) (fight->our_near -
                             (from != HEX_NONE && is_within_a_move (board, unit, from, foe->hex))),
        .prey = steps == 1,
        .ours = (gint8) (type->factors[state->units[unit].piece.steps][other->unit_class] -
                         board->hexes[foe->hex].cover),
        .theirs = (gint8) other->factors[steps][type->unit_class],
        .prize = situation->prizes[foe->unit],
        .objective = (guint8) (goal != NULL ? goal->worth : 0),
      };
    }
}

static void
add_target (Exposure *exposure, const Duel *duel, int card)
{
  if (card == 0)
    return;
  exposure->targets++;
  exposure->shot = MAX (exposure->shot, card);
  exposure->gain = MAX (exposure->gain, card - duel->others);
  exposure->sole = MAX (exposure->sole, duel->support == 0 ? card : 0);
  exposure->prey |= duel->prey;
  exposure->support = MAX (exposure->support, duel->support);
  exposure->prize = MAX (exposure->prize, duel->prize);
  exposure->objective = MAX (exposure->objective, duel->objective);
}

static void
add_gun (Exposure *exposure, const Duel *duel, int card)
{
  exposure->guns++;
  exposure->backing = MAX (exposure->backing, duel->backing);
  exposure->danger = MAX (exposure->danger, card);
  exposure->invited = MAX (exposure->invited, card - duel->elsewhere);
}

Exposure
exchange_at (const Situation *situation, const Duels *duels, HexId hex)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  UnitId unit = duels->unit;
  int range = ground_range (state, unit, hex);
  int reach = range + board->units[unit].move;
  Exposure exposure = { .nearest = FAR_AWAY };

  for (const Duel *duel = duels->of; duel < duels->of + duels->n; duel++)
    {
      const Foe *foe = duel->foe;
      int distance = board_distance (board, hex, foe->hex);

      exposure.nearest = MIN (exposure.nearest, distance);
      if (distance <= range && bearing_reaches (situation, unit, hex, foe))
        {
          add_target (&exposure, duel, bearing_card (state, unit, hex, foe->unit, foe->hex));
          exposure.excess = MAX (exposure.excess, range > duel->range ? range - distance : 0);
        }
      else
        exposure.next_shot = MAX (exposure.next_shot, distance <= reach ? duel->ours : 0);
      if (distance <= duel->range && bearing_threatens (situation, foe, hex))
        add_gun (&exposure, duel, bearing_card (state, foe->unit, foe->hex, unit, hex));
      else
        {
          exposure.stalkers += distance <= duel->reach;
          exposure.next_danger =
              MAX (exposure.next_danger, distance <= duel->reach ? duel->theirs : 0);
        }
    }
  exposure.next_shot = MIN (exposure.next_shot, 10);
  exposure.next_danger = CLAMP (exposure.next_danger - board->hexes[hex].cover, 0, 10);
  return exposure;
}
