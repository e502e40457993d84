/* Who bears on which hex, as far as one side knows. */
#pragma once

#include "systems/cards/ai/situation.h"

static inline gboolean
fires_unseen (const BoardUnit *type)
{
  return type->indirect && !type->melee;
}

/* Whether a friend that stood in @hex could fire at @foe. */
static inline gboolean
bearing_reaches (const Situation *situation, UnitId unit, HexId hex, const Foe *foe)
{
  const CardState *state = situation->state;

  if (G_UNLIKELY (foe->observed) && fires_unseen (&situation->board->units[unit]))
    return hex != foe->hex &&
           board_distance (situation->board, hex, foe->hex) <= ground_range (state, unit, hex);
  return ground_bears_on (state, unit, hex, foe->hex);
}

/* Whether a foe has @hex in sight, for the guns of the others. */
gboolean bearing_is_watched (const Situation *situation, HexId hex);

/* Whether @foe could fire at a friend in @hex. */
static inline gboolean
bearing_threatens (const Situation *situation, const Foe *foe, HexId hex)
{
  const CardState *state = situation->state;

  return ground_bears_on (state, foe->unit, foe->hex, hex) ||
         (G_UNLIKELY (fires_unseen (&situation->board->units[foe->unit])) && hex != foe->hex &&
          board_distance (situation->board, foe->hex, hex) <=
              ground_range (state, foe->unit, foe->hex) &&
          bearing_is_watched (situation, hex));
}

/* The highest card with which @unit in @from would hit @target in @to, but for air cover. */
static inline int
bearing_card (const CardState *state, UnitId unit, HexId from, UnitId target, HexId to)
{
  const Board *board = state->board;
  ShotTerms terms = {
    .factor =
        board->units[unit].factors[state->units[unit].piece.steps][board->units[target].unit_class],
    .cover = board->hexes[to].cover
  };

  shot_add_shelter (&terms, board, unit, from, to);
  return shot_highest_card (terms);
}

/* Whether a friend in @hex could hit any foe, and whether any could fire at it. */
gboolean bearing_has_shot (const Situation *situation, UnitId unit, HexId hex);
gboolean bearing_is_under_fire (const Situation *situation, HexId hex);
