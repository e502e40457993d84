/* The note over the map that gives a side its briefing, and then the news of scripted events. */
#pragma once

#include "systems/cards/ui/card-board.h"

#define HF_TYPE_CARD_DISPATCH (hf_card_dispatch_get_type ())
G_DECLARE_FINAL_TYPE (HfCardDispatch, hf_card_dispatch, HF, CARD_DISPATCH, GtkBox)

GtkWidget *hf_card_dispatch_new (HfCardBoard *board);
