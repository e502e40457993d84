/* A game that starts with no choices, and with a coach. */
#pragma once

#include "app/launch.h"

gboolean tutorial_is_in (GFile *file);
/* It borrows @scenario. */
NewGame tutorial_game (const Scenario *scenario);
