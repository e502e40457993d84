#pragma once

#include "core/ai/strategy.h"

extern const PlayerFamily card_players;

/* Another program, which plays by the protocol in docs/outside-players.md. */
Player *card_outsider_new (const char *command, GError **error);
