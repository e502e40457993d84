/* Matches for tests. */
#pragma once

#include "host/save.h"
#include "systems/cards/rules/card-view.h"

/* @scenario is a bundled id or a path, and @players two names with a comma between. */
Match *matches_start (const char *scenario, const char *players, guint64 seed);
/* A generated world of the standard period. */
Match *matches_start_world (const char *first, const char *second);
/* Plays up to @count actions as `recruit` would, whoever plays the side. */
void matches_play (Match *match, int count);
/* Plays on until the deciding side has a choice of @kind, and returns it. */
CardAction matches_play_until (Match *match, CardActionKind kind);
/* The match as it would be saved. The caller frees it. */
char *matches_text (const Match *match);
void matches_assert_equal (const Match *a, const Match *b);
