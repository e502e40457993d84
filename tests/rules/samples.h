/* Whole games on the bundled scenarios, and ways to compare what comes of them. */
#pragma once

#include "base/rng.h"
#include "systems/cards/rules/card-view.h"

/* @variants is like "fog=on road-limit=3", or empty. */
Scenario *load_bundled (const char *id, const char *variants);
/* Adds a test under @path for each bundled card battle, which is given its id. */
void add_test_for_each_scenario (const char *path, GTestDataFunc test);
/* Deals numbered cases out among the bundled scenarios, so that each takes one in @every and
 * neighbors in the list take different ones. Six of them take
 * them all, as each does in a thorough run. */
gboolean takes_case (const char *id, guint64 number, guint every);

GArray *new_events (void);
GArray *list_choices (const View *view, UnitId unit);
gboolean has_choice (const GArray *choices, CardAction action);
/* A legal action, chosen evenly. */
CardAction random_action (const Game *game, Rng *rng);

/* The caller frees each text. */
char *game_to_text (const Game *game);
/* NULL, with the problems in @error, if it is refused. */
Game *game_from_text (const Game *model, const char *text, GError **error);
/* All that a screen can ask of @view, and a state sampled from it. */
char *view_to_text (const View *view);
/* The log of @side, from event number @first on. */
char *events_to_text (const GArray *events, guint first, const Scenario *scenario, SideId side);
