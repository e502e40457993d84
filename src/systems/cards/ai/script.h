/* A script gives each legal action a value, and takes the highest. */
#pragma once

#include "base/rng.h"
#include "core/ai/player.h"
#include "systems/cards/ai/situation.h"

/* Only in format 2 has @situation been read; in format 1 it has nothing but the routes. */
typedef int (*Script) (const Situation *situation, const CardState *state, CardAction action);

/* Breaks ties with @rng, and moves no unit that is held. @scratch has room for Board.max_choices.
 */
CardAction script_choose (Script script,
                          Situation *situation,
                          const CardState *state,
                          CardAction *scratch,
                          Rng *rng);
Player *script_player_new (Script script);

/* `recruit`, the yardstick of the other players: its numbers never change. */
int recruit_value (const Situation *situation, const CardState *state, CardAction action);

/* The sparring partners. */
int runner_value (const Situation *situation, const CardState *state, CardAction action);
int wall_value (const Situation *situation, const CardState *state, CardAction action);
int turtle_value (const Situation *situation, const CardState *state, CardAction action);
int spearhead_value (const Situation *situation, const CardState *state, CardAction action);
