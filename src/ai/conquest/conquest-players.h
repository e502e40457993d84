#pragma once

#include "ai/strategy.h"

extern const PlayerFamily conquest_players;
