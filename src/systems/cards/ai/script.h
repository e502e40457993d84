/* A script gives each legal action a value, and takes the highest. */
#pragma once

#include "base/rng.h"
#include "core/ai/player.h"
#include "systems/cards/ai/routes.h"
#include "systems/cards/rules/state.h"

typedef int (*Script) (const Routes *routes, const CardState *state, CardAction action);

/* Breaks ties with @rng. @scratch has room for Board.max_choices. */
CardAction script_choose (Script script,
                          const Routes *routes,
                          const CardState *state,
                          CardAction *scratch,
                          Rng *rng);
Player *script_player_new (Script script);

/* `recruit`, the yardstick of the other players: its numbers never change. */
int recruit_value (const Routes *routes, const CardState *state, CardAction action);

/* The sparring partners. */
int runner_value (const Routes *routes, const CardState *state, CardAction action);
int wall_value (const Routes *routes, const CardState *state, CardAction action);
int turtle_value (const Routes *routes, const CardState *state, CardAction action);
int spearhead_value (const Routes *routes, const CardState *state, CardAction action);
