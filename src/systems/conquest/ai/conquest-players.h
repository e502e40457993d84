#pragma once

#include "core/ai/strategy.h"

extern const PlayerFamily conquest_players;
