/* The list of who can play a side: a person, each computer player, and a guest. */
#pragma once

#include <adwaita.h>

#include "core/scenario/scenario.h"

/* A row that is titled for @side and says what the chosen player is like. */
AdwComboRow *player_row_new (const Scenario *scenario, SideId side, const char *player);
/* The name for match_new(), or PLAYER_REMOTE. */
const char *player_row_get (AdwComboRow *row);
void player_row_set (AdwComboRow *row, const char *player);
