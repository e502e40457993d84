/* `general`: search over whole rounds, with `veteran` playing them out. */
#pragma once

#include "core/ai/player.h"

#define GENERAL_MAX_PLAYOUTS 10000000

/* With 0 @playouts a decision, it takes as many as the time of its pace pays for. */
Player *general_player_new (int playouts, Pace pace);
