/* The selected unit of a conquest game: its state, stores and cargo, and the ways to command it. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

#define HF_TYPE_UNIT_CARD (hf_unit_card_get_type ())
G_DECLARE_FINAL_TYPE (HfUnitCard, hf_unit_card, HF, UNIT_CARD, GtkBox)

/* @board must outlive the card's time in a window. */
void hf_unit_card_attach (HfUnitCard *self, HfConquestBoard *board);
