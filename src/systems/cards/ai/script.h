/* A script gives each legal action a value, and takes the highest. */
#pragma once

#include "base/rng.h"
#include "core/ai/player.h"
#include "systems/cards/ai/errand.h"

/* Only in format 2 have @errands been read; in format 1 they have nothing but the routes. */
typedef int (*Script) (const Errands *errands, const CardState *state, CardAction action);

/* Breaks ties with @rng, and moves no unit that is held. @scratch has room for Board.max_choices.
 */
CardAction script_choose (Script script,
                          Errands *errands,
                          const CardState *state,
                          CardAction *scratch,
                          Rng *rng);
Player *script_player_new (Script script);

/* `recruit`, the yardstick of the other players: its numbers never change. */
int recruit_value (const Errands *errands, const CardState *state, CardAction action);

/* The sparring partners. */
int runner_value (const Errands *errands, const CardState *state, CardAction action);
int wall_value (const Errands *errands, const CardState *state, CardAction action);
int turtle_value (const Errands *errands, const CardState *state, CardAction action);
int spearhead_value (const Errands *errands, const CardState *state, CardAction action);
int raider_value (const Errands *errands, const CardState *state, CardAction action);
