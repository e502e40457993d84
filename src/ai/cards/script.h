/* A script gives each legal action a value, and takes the highest. */
#pragma once

#include "ai/cards/routes.h"
#include "ai/player.h"
#include "rules/cards/state.h"

typedef int (*Script) (const Routes *routes, const CardState *state, Action action);

/* Ties are broken with the seed. */
Player *script_player_new (Script script);

/* `recruit`, the yardstick of the other players: its numbers never change. */
int recruit_value (const Routes *routes, const CardState *state, Action action);
