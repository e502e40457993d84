/* How much the cards alone moved the forecast. Each part is 0 on average, however poor the
 * forecast, so taking it off a game's result leaves what the orders did, with far less noise. */
#pragma once

#include "systems/cards/ai/forecast.h"

/* The attacker's chance, and its standing. */
typedef struct
{
  float win;
  float standing;
} Prospect;

typedef struct
{
  const Networks *networks;
  const Routes *routes;
  CardState *other;  /* for what might have been */
  Evidence evidence; /* of the latest forecast */
  Prospect sum;
  Prospect ending; /* what the joker would have changed at the start of this round */
} Luck;

Prospect luck_forecast (Luck *luck, const CardState *state);
/* Plays @action, and adds its luck to the sum. */
void luck_play (Luck *luck, CardState *state, CardAction action);
