/* The coach of a card tutorial. */
#pragma once

#include "systems/cards/ui/card-board.h"

GtkWidget *
card_coach_new (HfCardBoard *board, GtkMenuButton *deck_button, const Tutorial *tutorial);
