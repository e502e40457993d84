/* The card rules as a rule system, and the way in for computer players that work on states. */
#pragma once

#include "systems/cards/rules/state.h"

extern const struct RuleSystem card_rules;

/* The true state, for tests and benchmarks. */
CardState *card_game_state (Game *game);
/* game_apply() for a CardAction. */
gboolean
card_game_apply (Game *game, SideId side, CardAction action, GArray *events, GError **error);
/* A state with the secrets erased. It can list choices and give odds, but cannot be played on. */
const CardState *card_view_state (const View *view);
/* view_sample() without allocating. @state lasts as long as @view. */
void card_view_sample (const View *view, guint64 seed, CardState *state);
