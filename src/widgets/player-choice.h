/* The list of who can play a side: a person, each computer player, and a guest. */
#pragma once

#include <adwaita.h>

#include "core/scenario/scenario.h"

/* A row that is titled for @side and says what the chosen player is like. */
AdwComboRow *player_row_new (const Scenario *scenario, SideId side, const char *player);
/* The name for match_new(), or PLAYER_REMOTE. */
const char *player_row_get (AdwComboRow *row);
void player_row_set (AdwComboRow *row, const char *player);
/* Translated. A name that is not known is its own title. */
const char *player_title (const char *player);
/* Keeps a computer @player as the one to offer next time, in games with the rules of @scenario. */
void player_remember (const Scenario *scenario, const char *player);
/* That player. The caller frees it. */
char *player_remembered (const Scenario *scenario);

/* Gives any row that stands for a side its title. */
void side_row_set_name (AdwPreferencesRow *row, const char *name);
