/* The position on the map: counters, objectives, fog, and what the selected unit can do. */
#pragma once

#include "systems/cards/ui/card-board.h"

typedef struct
{
  Point centre;
  double scale;
} CounterSpot;

void card_drawing_attach (HfCardBoard *board);
/* Where the counter of a unit on the map lies now. */
CounterSpot card_drawing_spot (const HfCardBoard *board, UnitId unit);
