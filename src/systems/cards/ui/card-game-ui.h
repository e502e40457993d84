#pragma once

#include "widgets/game/game-ui.h"

extern const GameUi card_game_ui;
