/* `general`: search over the actions that `veteran` likes best, with `veteran` playing them out. */
#pragma once

#include "core/ai/player.h"

#define GENERAL_MAX_PLAYOUTS 10000000

/* With 0 @playouts a decision, it takes as many as suit the pace and the size of the battle. */
Player *general_player_new (int playouts, Pace pace);
