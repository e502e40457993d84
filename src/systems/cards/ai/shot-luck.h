/* The luck of shots in a playout, tied to their targets.
 *
 * Each step of each unit gets a secret share of luck, and is lost once the shots at it have used
 * that up. Any one shot has its true odds. But two lines of play with the same seed lose the same
 * units at about the same time, in whatever order they shoot, so that they can be compared with far
 * less noise. */
#pragma once

#include "systems/cards/rules/state.h"

typedef struct
{
  guint64 seed;
  guint16 spent[CARD_MAX_UNITS]; /* the chance that the shots so far would have taken its step */
} ShotLuck;

void shot_luck_reset (ShotLuck *shot_luck, guint64 seed);
/* Before @shot is played, brings a card that hits or one that misses to the bottom of the deck. */
void shot_luck_deal (ShotLuck *shot_luck, CardState *state, CardAction shot);
