/* Letting computer players decide, by name. */
#pragma once

#include "core/ai/player.h"
#include "rules/samples.h"
#include "rules/table.h"

/* Lüttich as it was in format 1. */
#define OLD_LUTTICH "release-1/luttich.xml"

/* As load_bundled(), for a file in tests/fixtures. */
Scenario *load_fixture (const char *name, const char *variants);
/* What a new player of that name does for the side that decides. */
CardAction decide (const char *name, const Game *game, guint64 seed);
/* @expected is an order, as for parse_order(). It must hold for several seeds. */
void assert_decides (const Table *table, const char *name, const char *expected);
/* In @expected, * and ? stand for any text and any letter. */
void assert_hint (const Table *table, const char *expected);
/* Every action must be legal. */
void play_to_the_end (Game *game, const char *const *names, GArray *events);
/* The wins of @name in so many games against @rival, with sides swapped. */
int count_wins (const Scenario *scenario, const char *name, const char *rival, int games);
/* The Germans have drawn @card, and can walk into the objective, which is all that they need. */
Table *open_goal (const char *card);
