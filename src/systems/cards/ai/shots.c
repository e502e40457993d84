#include "systems/cards/ai/shots.h"

#include "systems/cards/ai/bearing.h"

static void
describe_firer (const Appraisal *appraisal, CardAction action, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const CardState *state = situation->state;
  HexId hex = state->units[action.unit].piece.hex;
  int targets = 0;
  int sole = 0;

  appraisal_describe_unit (appraisal, action.unit, inputs);
  for (UnitSet left = combat_within_reach (state, action.unit, combat_targets (state));
       !unit_set_is_empty (left);)
    {
      UnitId other = unit_set_take (&left);
      const Firefight *fight = &appraisal->exchange.fights[appraisal->exchange.foe_of[other]];

      if (other == action.target)
        continue;
      targets++;
      sole =
          MAX (sole, bearing_card (state, action.unit, hex, other, state->units[other].piece.hex) -
                         cards_without (fight->fresh, action.unit));
    }
  net_give (inputs, TERM_OTHER_TARGETS, MIN (3, targets));
  net_give (inputs, TERM_ONLY_GUN, sole);
  net_give (inputs, TERM_FIRER_DANGER, MIN (4, appraisal->exchange.guns[action.unit]));
}

/* From 0 to 12, as @hex is near to a valuable objective. */
static int
find_nearness (const Situation *situation, HexId hex)
{
  int most = 0;

  for (const Goal *goal = situation->goals;
       goal < situation->goals + situation->board->n_objectives; goal++)
    most = MAX (most, goal->worth * closeness (board_distance (situation->board, hex, goal->hex)));
  return most / 4;
}

/* @chance is in twentieths. */
static void
describe_target (const Situation *situation, UnitId target, int chance, NetInputs *inputs)
{
  const Piece *piece = &situation->state->units[target].piece;
  const Goal *goal = situation_goal_at (situation, piece->hex);
  int damage = unit_power (situation->board, target, piece->steps) -
               unit_power (situation->board, target, piece->steps - 1);

  net_give (inputs, TERM_CHANCE, chance);
  net_give (inputs, TERM_CHANCE_KILL, piece->steps == 1 ? chance : 0);
  net_give (inputs, TERM_CHANCE_DAMAGE, chance * CLAMP (damage, 0, 24) / 4);
  net_give (inputs, TERM_CHANCE_PRIZE, chance * situation->prizes[target] / piece->steps);
  net_give (inputs, TERM_CHANCE_OBJECTIVE, goal != NULL ? chance * goal->worth : 0);
  net_give (inputs, TERM_CHANCE_NEAR_GOAL, chance * find_nearness (situation, piece->hex) / 4);
  net_give (inputs, TERM_TARGET_STEPS, piece->steps);
  net_give (inputs, TERM_TARGET_DECISIVE, goal != NULL && goal->decisive);
  net_give (inputs, TERM_TARGET_ALONE,
            (state_stacks (situation->state, situation->side)[piece->hex] & STACK_ENEMIES) ==
                STACK_ENEMY);
}

Findings
shots_describe (const Appraisal *appraisal, CardAction action, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  const CardState *state = situation->state;
  const Exchange *exchange = &appraisal->exchange;
  int foe = exchange->foe_of[action.target];
  const Firefight *fight = &exchange->fights[foe];
  int card = combat_highest_card (state, action.unit, action.target);
  int hits = card_set_size (combat_hitting_cards (state, action.unit, action.target));
  UnitKind kind = situation->board->units[action.unit].kind;

  net_give (inputs, TERM_FIRE, 1);
  describe_target (situation, action.target, 20 * hits / card_set_size (state_live_cards (state)),
                   inputs);
  net_give (inputs, TERM_TARGET_CARD, fight->theirs.best);
  net_give (inputs, TERM_OTHER_GUNS, CLAMP (fight->our_guns - (kind == UNIT_GROUND), 0, 3));
  net_give (inputs, TERM_BETTER_GUN, MAX (0, cards_without (fight->fresh, action.unit) - card));
  if (kind == UNIT_GROUND)
    describe_firer (appraisal, action, inputs);
  else
    net_give (inputs, kind == UNIT_AIR ? TERM_AIR_STRIKE : TERM_ARTILLERY, 1);
  return (Findings){ .hex = situation->foes[foe].hex,
                     .offence = threats_of_firing_at (situation, exchange, foe),
                     .defence = threats_from_foe (situation, exchange, foe),
                     .is_futile = hits == 0 };
}

/* Enemies not known to be on the map that would come on under cover flown over @hex. */
static int
count_arrivals (const Situation *situation, HexId hex)
{
  const Board *board = situation->board;
  const UnitList *enemies = &board->ground[enemy_of (situation->side)];
  int n = 0;

  for (int i = 0; !board->fog && i < enemies->n; i++)
    if (situation->state->units[enemies->ids[i]].piece.where == WHERE_WING &&
        state_has_arrived (situation->state, enemies->ids[i]))
      n += board_cover_spans (board, hex, fronts_base (board, enemies->ids[i], HEX_NONE));
  return n;
}

Findings
shots_describe_cover (const Appraisal *appraisal, HexId hex, NetInputs *inputs)
{
  const Situation *situation = appraisal->situation;
  int arrivals = count_arrivals (situation, hex);
  int units = 0;
  int guns = 0;

  for (int i = 0; i < situation->n_foes; i++)
    {
      HexId other = situation->foes[i].hex;

      if (board_cover_spans (situation->board, hex, other) &&
          !state_under_cover (situation->state, enemy_of (situation->side), other))
        {
          units++;
          guns += appraisal->exchange.fights[i].theirs.best > 0;
        }
    }
  net_give (inputs, TERM_COVER, 1);
  net_give (inputs, TERM_COVER_UNITS, MIN (8, units));
  net_give (inputs, TERM_COVER_GUNS, MIN (8, guns));
  net_give (inputs, TERM_COVER_ENTRY, MIN (8, arrivals));
  net_give (inputs, TERM_COVER_NEAR_GOAL, find_nearness (situation, hex));
  return (Findings){ .hex = hex, .is_futile = units + arrivals == 0 };
}
