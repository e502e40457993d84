#pragma once

#include "widgets/game/game-ui.h"

extern const GameUi conquest_game_ui;
