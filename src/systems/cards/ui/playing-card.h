/* Playing cards, drawn and named. */
#pragma once

#include <cairo.h>

#include "systems/cards/rules/card.h"

#define PLAYING_CARD_WIDTH 64.0
#define PLAYING_CARD_HEIGHT 90.0

/* Round the origin; CARD_NONE shows the back. As @turned goes from 0 to 1 it turns face up. */
void playing_card_draw (cairo_t *cr, Card card, double turned);

/* "10♥", and "10 of hearts". The caller frees them. */
char *playing_card_label (Card card);
char *playing_card_spoken (Card card);
