#include "systems/cards/rules/card-view.h"

#include "systems/cards/rules/activation.h"
#include "systems/cards/rules/card-game.h"
#include "systems/cards/rules/choices.h"
#include "systems/cards/rules/combat.h"
#include "systems/cards/rules/fog.h"
#include "systems/cards/rules/ways.h"
#include "systems/cards/scenario/card-map.h"

const char *const where_words[] = { "wing",       "map",     "exited", "destroyed",
                                    "remembered", "unknown", NULL };

static int
layer_of (const CardState *state, UnitId unit)
{
  const Piece *piece = &state->units[unit].piece;
  int layer = 0;

  for (UnitId id = 0; piece->hex != HEX_NONE && id < state->board->n_ground; id++)
    {
      const Piece *other = &state->units[id].piece;
      layer += other->hex == piece->hex &&
               (other->arrival != piece->arrival ? other->arrival < piece->arrival : id < unit);
    }
  return layer;
}

static gboolean
is_ready (const View *view, UnitId unit)
{
  const CardState *state = card_view_state (view);

  if (view_side (view) != state->side)
    return FALSE;

  g_autofree CardAction *actions = g_new (CardAction, state->board->max_choices);
  return choices_list_unit (state, unit, actions) > 0;
}

static gboolean
has_waiver (const CardState *state, UnitId unit)
{
  return state->board->units[unit].side == state->side &&
         state->units[unit].piece.where == WHERE_MAP && activation_is_fresh (state, unit) &&
         activation_donor (state, unit) != UNIT_NONE;
}

/* Under fog, how far an enemy has come is its secret. */
static gboolean
is_marching (const View *view, UnitId unit)
{
  const CardState *state = card_view_state (view);

  return movement_is_free (state, unit) && activation_is_fresh (state, unit) &&
         !(state->board->fog && view_side (view) == enemy_of (state->board->units[unit].side));
}

UnitReport
card_view_unit (const View *view, UnitId unit)
{
  const CardState *state = card_view_state (view);
  const Piece *piece = &state->units[unit].piece;
  const Activity *activity = &state->units[unit].activity;
  UnitReport report = {
    .where = (Where) piece->where,
    .hex = piece->hex,
    .steps = piece->steps,
    .layer = layer_of (state, unit),
    .origin = piece->where == WHERE_MAP ? piece->origin : HEX_NONE,
    .entered = piece->entered,
    .start = piece->where == WHERE_MAP ? activation_start (state, unit) : HEX_NONE,
    .moved = activity->moves > 0,
    .fired = activity->fired,
    .attacked = activity->attacked,
    .waived = activity->waived > 0,
    .has_waiver = has_waiver (state, unit),
    .ready = is_ready (view, unit),
    .spent = piece->spent,
    .move_left = is_marching (view, unit) ? movement_left (state, unit) : 0,
    .waits = piece->waits,
    .withdrawn = piece->withdrawn,
    .commanded = activation_formations (state, unit) != 0,
  };

  if (piece->where == WHERE_UNKNOWN && state->units[unit].sighting.contact == CONTACT_REMEMBERED)
    {
      report.where = WHERE_REMEMBERED;
      report.hex = state->units[unit].sighting.hex;
      report.age = state->rounds - state->units[unit].sighting.time;
    }
  return report;
}

static gboolean
is_fogged (const View *view)
{
  return card_view_state (view)->board->fog && view_side (view) != SIDE_NONE;
}

RoundReport
card_view_round (const View *view)
{
  const CardState *state = card_view_state (view);
  gboolean in_round = state->phase == PHASE_ROUND;

  return (RoundReport){
    .side = in_round ? state->side : SIDE_NONE,
    .card = state->round.card,
    .points = state->round.points,
    .points_left = in_round && is_fogged (view) && state->side != view_side (view)
                       ? -1
                       : state->round.points_left,
    .deck = state->deck.cards,
    .joker_live = card_set_has (state_live_cards (state), CARD_JOKER),
  };
}

ScoreReport
card_view_score (const View *view)
{
  return state_score (card_view_state (view));
}

ShotReport
card_view_shot (const View *view, UnitId unit, UnitId target)
{
  const CardState *state = card_view_state (view);
  ShotReport report = { .cards = card_set_size (state_live_cards (state)) };

  if (state->units[target].piece.hex == HEX_NONE)
    return report;

  ShotTerms terms = combat_terms (state, unit, target);

  report.factor = terms.factor;
  report.cover = terms.cover;
  report.hexside = terms.hexside;
  report.uphill = terms.uphill;
  report.penalty = terms.penalty;
  report.highest_card = shot_highest_card (terms);
  report.hits = card_set_size (combat_hitting_cards (state, unit, target));
  report.destroys = combat_hit_destroys (state, target);
  return report;
}

int
card_view_cost (const View *view, CardAction action)
{
  const CardState *state = card_view_state (view);
  gboolean takes_points = action.kind == ACTION_MOVE || action.kind == ACTION_EXIT ||
                          action.kind == ACTION_FIRE || action.kind == ACTION_COVER;

  return takes_points ? activation_payment (state, &action).points : 0;
}

SideId
card_view_holder (const View *view, int objective)
{
  return card_view_state (view)->holders[objective];
}

gboolean
card_view_objective_scores (const View *view, int objective)
{
  return state_objective_scores (card_view_state (view), objective);
}

gboolean
card_view_is_cut_off (const View *view, int objective)
{
  const CardState *state = card_view_state (view);

  return objective_scores_for (board_objective (state->board, objective),
                               &state->board->cards->victory, state->holders[objective]) &&
         !state_objective_scores (state, objective);
}

int
card_view_turn_points (const View *view, SideId side)
{
  return state_turn_points (card_view_state (view), side);
}

WeatherReport
card_view_weather (const View *view)
{
  const Weather *weather = &card_view_state (view)->weather;

  return (WeatherReport){ g_quark_to_string (weather->name), weather->last_turn, weather->range,
                          weather->grounds_air };
}

Fate
card_view_fate (const View *view, int event)
{
  const CardState *state = card_view_state (view);
  EventMask bit = state->board->events[event].bit;

  if (state->happened & bit)
    return FATE_HAPPENED;
  return state->settled & bit ? FATE_FAILED : FATE_OPEN;
}

gboolean
card_view_cut (const View *view, int index, HexId *a, HexId *b)
{
  const CardState *state = card_view_state (view);

  for (int i = 0; i < state->n_cuts; i++)
    {
      const Cut *cut = &state_cuts (state)[i];
      const BoardHex *here = &state->board->hexes[cut->hex];

      *a = cut->hex;
      *b = here->neighbours[cut->direction];
      if (cut->left != board_crossing (here, cut->direction) && index-- == 0)
        return TRUE;
    }
  return FALSE;
}

GArray *
card_view_ways (const View *view, UnitId unit)
{
  const CardState *state = card_view_state (view);

  return view_side (view) == state->side ? ways_find (state, unit)
                                         : g_array_new (FALSE, FALSE, sizeof (WayStep));
}

StepReport
card_view_step (const View *view, UnitId unit, HexId from, HexId to)
{
  const CardState *state = card_view_state (view);
  const Scenario *scenario = state->board->scenario;
  StepReport report = { .total = movement_step_cost (state, unit, from, to) };

  report.road = from != HEX_NONE && ground_is_road (state, from, to);
  if (report.road)
    return report;

  const EdgeType *edge =
      from != HEX_NONE
          ? scenario_edge_type_at (scenario, from, board_heading (state->board, from, to))
          : NULL;

  report.terrain =
      1 + terrain_effects_at (scenario, to)->extra_cost[state->board->units[unit].unit_class];
  report.hexside = edge != NULL ? edge->cost : 0;
  report.climb = report.total - report.terrain - report.hexside;
  return report;
}

SideMask
card_view_cover (const View *view, HexId hex)
{
  SideMask sides = 0;

  for (SideId side = 0; side < CARD_SIDES; side++)
    if (state_under_cover (card_view_state (view), enemy_of (side), hex))
      sides |= 1U << side;
  return sides;
}

int
card_view_range (const View *view, UnitId unit, HexId hex)
{
  return ground_range (card_view_state (view), unit, hex);
}

gboolean
card_view_senses (const View *view, HexId hex)
{
  const CardState *state = card_view_state (view);

  return !is_fogged (view) || fog_senses (state, view_side (view), hex);
}
