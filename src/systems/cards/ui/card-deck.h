/* The cards of this turn, gone and left, as a table of ranks and suits. */
#pragma once

#include <gtk/gtk.h>

#include "systems/cards/rules/card-view.h"

GtkWidget *card_deck_new (RoundReport round);
