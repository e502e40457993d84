/* The other end of a game between machines, as a process of hexfront-cli on loopback. */
#pragma once

#include "gui/inviting.h"

/* Serves the saved game in @file, and joins its first side in @window. The caller ends it. */
GSubprocess *peer_serve (GFile *file, const char *players, GtkWindow *window);
/* Invites a computer player to the second side of the game in @window. The caller ends it. */
GSubprocess *peer_join (GtkWindow *window);
