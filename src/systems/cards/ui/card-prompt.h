/* Words for the present moment on the board. The caller frees each result. */
#pragma once

#include "systems/cards/ui/card-board.h"

/* What the player can do next. */
char *card_prompt (const HfCardBoard *board);

/* A unit's strength, what it has done this round, and where it came from. */
char *card_prompt_strength (const HfCardBoard *board, UnitId unit);
char *card_prompt_activity (const HfCardBoard *board, UnitId unit);
char *card_prompt_whereabouts (const HfCardBoard *board, UnitId unit);

/* Two lines on what the pointer is over: the odds of a shot, or else the hex. */
typedef struct
{
  char *title;
  char *detail;
  gboolean is_shot;
} Pointed;

Pointed card_prompt_pointed (const HfCardBoard *board);
void pointed_clear (Pointed *pointed);
/* The same and the units there, for a screen reader. */
char *card_prompt_describe_cursor (const HfCardBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pointed, pointed_clear)
