/* The computer's advice on the board: a hint with its reason, and its two priority maps. */
#pragma once

#include <gtk/gtk.h>

#include "systems/cards/rules/card-view.h"

typedef struct _HfCardBoard HfCardBoard;

typedef enum
{
  PRIORITIES_NONE,
  PRIORITIES_OFFENCE,
  PRIORITIES_DEFENCE,
  N_PRIORITIES,
} Priorities;

/* For one view. */
typedef struct
{
  CardAction action;
  GArray *onward; /* of HexId: the free steps that follow it, the last first */
  char *reason;   /* NULL if another side decides */
  guint8 *maps[N_PRIORITIES];
} Advice;

void card_advice_show_hint (HfCardBoard *board);
void card_advice_show_priorities (HfCardBoard *board, Priorities priorities);
/* Plays the hint that is shown. */
void card_advice_play_hint (HfCardBoard *board);
/* Call when the view has changed. */
void card_advice_renew (HfCardBoard *board);

void card_advice_draw_priorities (const HfCardBoard *board, cairo_t *cr);
void card_advice_draw_hint (const HfCardBoard *board, cairo_t *cr);
