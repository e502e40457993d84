#pragma once

#include "core/ai/strategy.h"

extern const PlayerFamily conquest_players;

/* Another program, which plays by the protocol in docs/outside-players.md. */
Player *conquest_outsider_new (const char *command, GError **error);
