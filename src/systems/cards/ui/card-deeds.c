#include "systems/cards/ui/card-deeds.h"

#include "base/sight.h"
#include "systems/cards/scenario/card-map.h"

#define FAR 3 /* hexes */

static gboolean
traces_blocked_line (const HfCardBoard *board)
{
  if (!board->sight || board->sight_from == HEX_NONE || board->pointer.hex == HEX_NONE)
    return FALSE;

  g_autofree guint8 *heights = scenario_sight_heights (board->scenario);
  return sight_blocker (&board->scenario->grid, heights, board->scenario->variants[VARIANT_LOS],
                        board->sight_from, board->pointer.hex) != HEX_NONE;
}

static gboolean
is_leader (const HfCardBoard *board, UnitId unit)
{
  const CardUnit *own = card_board_unit (board, unit);

  return own->kind == UNIT_GROUND && own->formation != FORMATION_NONE &&
         g_str_equal (own->id, g_array_index (scenario_cards (board->scenario)->formations,
                                              Formation, own->formation)
                                   .leader);
}

Deeds
card_deeds_on_board (const HfCardBoard *board)
{
  gboolean selects = card_board_owns (board, board->selected);
  Deeds deeds = deed_if (selects, DEED_SELECT) |
                deed_if (selects && is_leader (board, board->selected), DEED_SELECT_LEADER) |
                deed_if (traces_blocked_line (board), DEED_TRACE_SIGHT);

  for (UnitId unit = 0; unit < card_scenario_n_ground (scenario_cards (board->scenario)); unit++)
    {
      HexId hex = board->units[unit].hex;

      if (card_board_owns (board, unit) && hex != HEX_NONE && card_board_unit (board, unit)->free)
        deeds |= deed_if (card_board_stack (board, hex).count > 1, DEED_STACK_FREE_UNIT);
    }
  return deeds;
}

static gboolean
is_next_to_enemy (const HfCardBoard *board, HexId hex)
{
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (!card_board_owns (board, unit) && board->units[unit].hex != HEX_NONE &&
        grid_distance (&board->scenario->grid, hex, board->units[unit].hex) == 1)
      return TRUE;
  return FALSE;
}

static Deeds
deeds_in_step (const HfCardBoard *board, const CardEvent *step, const CardEvent *before)
{
  const Scenario *scenario = board->scenario;
  Direction direction = grid_direction (&scenario->grid, step->from, step->to);

  return deed_if (terrain_effects_at (scenario, step->to)->cover > 0, DEED_TAKE_COVER) |
         deed_if (before->kind == EVENT_MOVE && before->unit == step->unit, DEED_MARCH) |
         deed_if (scenario_level_at (scenario, step->to) > scenario_level_at (scenario, step->from),
                  DEED_CLIMB) |
         deed_if (scenario_edge_at (scenario, step->from, direction) != EDGE_NONE, DEED_CROSS) |
         deed_if (is_next_to_enemy (board, step->to), DEED_CLOSE_IN);
}

static Deeds
deeds_in_shot (const HfCardBoard *board, const CardEvent *shot)
{
  UnitKind kind = card_board_unit (board, shot->unit)->kind;

  if (kind != UNIT_GROUND)
    return deeds_of (kind == UNIT_AIR ? DEED_STRIKE : DEED_SHELL);
  return deeds_of (DEED_FIRE) |
         deed_if (grid_distance (&board->scenario->grid, shot->from, shot->to) >= FAR,
                  DEED_FIRE_FAR);
}

Deeds
card_deeds_in_event (const HfCardBoard *board, const GArray *events)
{
  const CardEvent *event = card_event_at (events, events->len - 1);
  Deeds waiver = deed_if (event->waived, DEED_USE_WAIVER);

  if (event->kind == EVENT_JOKER)
    return deed_if (!event->ignored, DEED_SEE_JOKER);
  if (event->kind == EVENT_MESSAGE)
    return deeds_of (DEED_READ_NEWS);
  if (event->side != view_side (board->view))
    return 0;
  switch (event->kind)
    {
    case EVENT_PLACE:
      return deeds_of (DEED_PLACE);
    case EVENT_READY:
      return deeds_of (DEED_FINISH_SET_UP);
    case EVENT_PASS:
      return deeds_of (DEED_PASS);
    case EVENT_COVER:
      return deeds_of (DEED_FLY_COVER);
    case EVENT_FIRE:
      return waiver | deeds_in_shot (board, event);
    case EVENT_MOVE:
      return waiver | deeds_of (DEED_MOVE) |
             (event->from != HEX_NONE && event->to != HEX_NONE
                  ? deeds_in_step (board, event, card_event_at (events, events->len - 2))
                  : 0);
    default:
      return 0;
    }
}
