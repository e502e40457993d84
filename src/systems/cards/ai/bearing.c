#include "systems/cards/ai/bearing.h"

#include "systems/cards/rules/combat.h"

static gboolean
bears_on (const Situation *situation, UnitId unit, HexId from, const Foe *foe)
{
  const CardState *state = situation->state;
  const BoardUnit *type = &situation->board->units[unit];

  if (type->indirect && !type->melee && foe->observed)
    return from != foe->hex &&
           board_distance (situation->board, from, foe->hex) <= ground_range (state, unit, from);
  return ground_bears_on (state, unit, from, foe->hex);
}

static void
add_gun (Situation *situation, const Foe *foe, HexId hex)
{
  const Board *board = situation->board;
  const guint8 *factors =
      board->units[foe->unit].factors[situation->state->units[foe->unit].piece.steps];
  HexOutlook *ground = &situation->ground[hex];
  ShotTerms terms = { 0 };

  shot_add_shelter (&terms, board, foe->unit, foe->hex, hex);
  ground->guns++;
  for (UnitClass target = 0; target < board->n_classes; target++)
    ground->danger[target] =
        (guint8) MAX (ground->danger[target], factors[target] - terms.hexside - terms.uphill);
}

static gboolean
fires_unseen (const BoardUnit *type)
{
  return type->indirect && !type->melee;
}

static void
spread_direct_fire (Situation *situation, const Foe *foe)
{
  const CardState *state = situation->state;
  const BoardUnit *type = &situation->board->units[foe->unit];
  const BoardHex *here = &situation->board->hexes[foe->hex];
  int range = fires_unseen (type) ? 0 : ground_range (state, foe->unit, foe->hex);
  int sight = state_capped (state, board_sight_range (situation->board, foe->unit, foe->hex));

  for (int i = 1; i < here->n_lines && here->lines[i].distance <= MAX (range, sight); i++)
    {
      HexId hex = here->lines[i].hex;

      situation->marks[hex] |= here->lines[i].distance <= sight ? MARK_WATCHED : 0;
      if (here->lines[i].distance <= range &&
          (!type->melee || ground_bears_on (state, foe->unit, foe->hex, hex)))
        add_gun (situation, foe, hex);
    }
}

static void
spread_indirect_fire (Situation *situation, const Foe *foe)
{
  const Board *board = situation->board;
  int range = ground_range (situation->state, foe->unit, foe->hex);

  for (HexId hex = 0; hex < board->n_hexes; hex++)
    if (hex != foe->hex && board_distance (board, foe->hex, hex) <= range &&
        ((situation->marks[hex] & MARK_WATCHED) != 0 || board_sight (board, foe->hex, hex) != 0))
      add_gun (situation, foe, hex);
}

static void
spread_zone (Situation *situation, const Foe *foe)
{
  const Board *board = situation->board;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (!ground_is_barred (situation->state, board->units[foe->unit].unit_class, foe->hex,
                           direction))
      situation->marks[board->hexes[foe->hex].neighbours[direction]] |= MARK_ZONE;
}

static void
spread_friend (Situation *situation, UnitId unit)
{
  const Piece *piece = &situation->state->units[unit].piece;
  const gint16 *neighbours = situation->board->hexes[piece->hex].neighbours;
  HexOutlook *ground = situation->ground;

  ground[piece->hex].weak |= piece->steps == 1;
  ground[piece->hex].friends++;
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    ground[neighbours[direction]].friends += neighbours[direction] != piece->hex;
}

/* Only a foe's hex is ever asked for our guns. */
static void
count_our_guns (Situation *situation, Foe *foe, gboolean needs_eyes)
{
  const CardState *state = situation->state;
  int guns = 0;

  foe->observed = needs_eyes && combat_is_observed (state, situation->side, foe->hex);
  for (UnitSet left = state->on_map[situation->side]; !unit_set_is_empty (left);)
    {
      UnitId unit = unit_set_take (&left);

      guns += bears_on (situation, unit, state->units[unit].piece.hex, foe);
    }
  situation->ground[foe->hex].our_guns = (guint8) guns;
}

void
bearing_spread (Situation *situation)
{
  const CardState *state = situation->state;
  const Board *board = situation->board;
  const UnitList *friends = &board->ground[situation->side];
  gboolean needs_eyes = FALSE;

  for (int i = 0; i < friends->n; i++)
    {
      needs_eyes |= board->units[friends->ids[i]].indirect;
      if (state->units[friends->ids[i]].piece.hex != HEX_NONE)
        spread_friend (situation, friends->ids[i]);
    }
  for (Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    {
      situation->ground[foe->hex].enemies++;
      count_our_guns (situation, foe, needs_eyes);
      spread_direct_fire (situation, foe);
      if (board->zones && state->units[foe->unit].piece.exposed)
        spread_zone (situation, foe);
    }
  for (Foe *foe = situation->foes; foe < situation->foes + situation->n_foes; foe++)
    if (fires_unseen (&board->units[foe->unit]))
      spread_indirect_fire (situation, foe);
}

void
bearing_find_nearby (const Situation *situation, UnitId unit, Nearby *nearby)
{
  const BoardUnit *type = &situation->board->units[unit];
  HexId from = situation->state->units[unit].piece.hex;
  int within = type->move + type->range + (type->melee ? 0 : situation->highest_bonus);

  nearby->n = 0;
  for (int i = 0; i < situation->n_foes; i++)
    if (from == HEX_NONE ||
        board_distance (situation->board, from, situation->foes[i].hex) <= within)
      nearby->indices[nearby->n++] = (guint8) i;
}

Aim
bearing_aim (const Situation *situation, UnitId unit, HexId hex, const Nearby *nearby)
{
  const Board *board = situation->board;
  const UnitState *units = situation->state->units;
  const guint8 *factors = board->units[unit].factors[units[unit].piece.steps];
  int range = ground_range (situation->state, unit, hex);
  Aim aim = { 0 };

  for (int i = 0; i < nearby->n; i++)
    {
      const Foe *foe = &situation->foes[nearby->indices[i]];

      if (!bears_on (situation, unit, hex, foe))
        continue;

      ShotTerms terms = { .factor = factors[board->units[foe->unit].unit_class],
                          .cover = board->hexes[foe->hex].cover };

      shot_add_shelter (&terms, board, unit, hex, foe->hex);
      if (range > board_range (board, foe->unit, foe->hex))
        aim.excess = MAX (aim.excess, range - board_distance (board, hex, foe->hex));
      if (shot_highest_card (terms) == 0)
        continue;
      aim.targets++;
      aim.shot = MAX (aim.shot, shot_highest_card (terms));
      aim.prey |= units[foe->unit].piece.steps == 1;
      aim.support = MAX (aim.support, situation->ground[foe->hex].our_guns);
      aim.prize = MAX (aim.prize, situation->prizes[foe->unit]);
    }
  return aim;
}
