/* Why `veteran` gives an order, in whole translated sentences. Each states a fact that counted. */
#pragma once

#include "systems/cards/ai/priority.h"

const char *reasons_to_fire (const Situation *situation, CardAction action, const Verdict *verdict);
/* @march names the hex where it ends. The caller frees the text. */
char *reasons_to_move (const Situation *situation, CardAction march, const Verdict *verdict);

static inline const char *
reasons_unit_name (const Board *board, UnitId unit)
{
  return scenario_text (board->scenario, card_scenario_unit (board->cards, unit)->name);
}
