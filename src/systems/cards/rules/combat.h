/* Who may attack whom, and with what chance: rules 3.5, 3.6, 4.4, 5 and 11. Listing, refusing,
 * play, previews and the computer players all ask here. Range and sight are in ground_bears_on().
 */
#pragma once

#include "systems/cards/rules/ground.h"

/* Rule 3.5: the enemies that the deciding side sees, and has not attacked in this round. */
static inline UnitSet
combat_targets (const CardState *state)
{
  return unit_set_without (state->exposed[enemy_of (state->side)], state->attacked);
}

/* Rule 3.6: nobody attacks without a card to draw. */
static inline gboolean
combat_has_card (const CardState *state)
{
  return state_live_cards (state) != 0;
}

/* Rule 5.1: the enemies that any unit of @side has in range and sight. */
static inline UnitSet
combat_spotted (const CardState *state, SideId side)
{
  const UnitList *friends = &state->board->ground[side];
  UnitSet spotted = { 0, 0 };

  for (int i = 0; i < friends->n; i++)
    spotted = unit_set_either (spotted, state->units[friends->ids[i]].reach);
  return spotted;
}

/* Rule 11.5: whether a unit of @side has a clear line to @hex within its sight range. */
static inline gboolean
combat_is_observed (const CardState *state, SideId side, HexId hex)
{
  for (UnitSet left = state->on_map[side]; !unit_set_is_empty (left);)
    {
      UnitId friend = unit_set_take (&left);

      if (ground_sees (state, friend, state->units[friend].piece.hex, hex))
        return TRUE;
    }
  return FALSE;
}

/* Rule 11.5: whether an indirect @unit in @from can fire at @to with a friend's eyes. */
static inline gboolean
combat_is_directed (const CardState *state, UnitId unit, HexId from, HexId to)
{
  const BoardUnit *type = &state->board->units[unit];

  return !type->melee &&
         board_distance (state->board, from, to) <= ground_range (state, unit, from) &&
         combat_is_observed (state, type->side, to);
}

/* Those of @targets at which it can. */
static inline UnitSet
combat_observed_in_range (const CardState *state, UnitId unit, UnitSet targets)
{
  HexId from = state->units[unit].piece.hex;
  UnitSet observed = { 0, 0 };

  while (from != HEX_NONE && !unit_set_is_empty (targets))
    {
      UnitId target = unit_set_take (&targets);

      unit_set_put (&observed, target,
                    combat_is_directed (state, unit, from, state->units[target].piece.hex));
    }
  return observed;
}

/* Rules 4.4, 5.1 and 5.2: those of @targets that @unit can bring fire on. */
static inline UnitSet
combat_within_reach (const CardState *state, UnitId unit, UnitSet targets)
{
  const BoardUnit *type = &state->board->units[unit];

  if (G_UNLIKELY (type->indirect))
    return unit_set_either (unit_set_both (targets, state->units[unit].reach),
                            combat_observed_in_range (state, unit, targets));
  if (type->kind == UNIT_GROUND)
    return unit_set_both (targets, state->units[unit].reach);
  return type->kind == UNIT_ARTILLERY ? unit_set_both (targets, combat_spotted (state, type->side))
                                      : targets;
}

/* Rule 5.2: only aircraft fly cover. */
static inline gboolean
combat_flies_cover (const Board *board, UnitId unit)
{
  return board->units[unit].kind == UNIT_AIR;
}

/* Rule 5.2, and the variant vacant-cover: where the deciding side may fly it. */
typedef struct
{
  gboolean anywhere;
  const Stack *stacks;
} CoverSites;

static inline CoverSites
combat_cover_sites (const CardState *state)
{
  return (CoverSites){ state->board->scenario->variants[VARIANT_VACANT_COVER] != 0,
                       state_stacks (state, state->side) };
}

static inline gboolean
cover_sites_have (CoverSites sites, HexId hex)
{
  return sites.anywhere | ((sites.stacks[hex] & STACK_ENEMIES) != 0);
}

/* What decides a shot. */
typedef struct
{
  int factor;
  int cover;
  int hexside; /* more cover, from the one that the shot crosses, */
  int uphill;  /* and from standing higher */
  int penalty; /* for firing from under air cover */
} ShotTerms;

/* Rules 11.1 and 11.3: adds what shelters @to from the direct fire of @unit in @from. */
static inline void
shot_add_shelter (ShotTerms *terms, const Board *board, UnitId unit, HexId from, HexId to)
{
  if (G_LIKELY (!board->extended) || from == HEX_NONE || board->units[unit].indirect)
    return;

  Direction direction = board_heading (board, to, from);

  terms->hexside = direction != DIRECTION_NONE ? board->hexes[to].edge_cover[direction] : 0;
  terms->uphill =
      board->hexes[to].level > board->hexes[from].level ? board->cards->uphill_cover : 0;
}

/* Rules 4.4 and 5.2, for @unit and @target as they stand. The target must be on the map. */
static inline ShotTerms
combat_terms (const CardState *state, UnitId unit, UnitId target)
{
  const Board *board = state->board;
  const Piece *piece = &state->units[unit].piece;
  gboolean covered =
      piece->hex != HEX_NONE && state_under_cover (state, board->units[unit].side, piece->hex);
  ShotTerms terms = {
    .factor = board->units[unit].factors[piece->steps][board->units[target].unit_class],
    .cover = board->hexes[state->units[target].piece.hex].cover,
    .penalty = covered ? board->cards->air_cover.fire_penalty : 0,
  };

  shot_add_shelter (&terms, board, unit, piece->hex, state->units[target].piece.hex);
  return terms;
}

/* Rule 4.4: the highest card that hits, from 0 to 10. */
static inline int
shot_highest_card (ShotTerms terms)
{
  return CLAMP (terms.factor - terms.cover - terms.hexside - terms.uphill - terms.penalty, 0, 10);
}

static inline int
combat_highest_card (const CardState *state, UnitId unit, UnitId target)
{
  return shot_highest_card (combat_terms (state, unit, target));
}

/* The cards left in the deck with which @unit would hit. */
static inline CardSet
combat_hitting_cards (const CardState *state, UnitId unit, UnitId target)
{
  return state->deck.cards & card_set_up_to (combat_highest_card (state, unit, target));
}

/* Rule 2.1: whether a hit would take the last step of @target. */
static inline gboolean
combat_hit_destroys (const CardState *state, UnitId target)
{
  return state->units[target].piece.steps == 1;
}
