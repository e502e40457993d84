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
/* As view_sample(), for a copy of the state of @side's view. */
void card_state_invent (CardState *state, SideId side, guint64 seed);
