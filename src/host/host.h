/* One game, run in a thread of its own. The host alone holds the true state, moves the computer
 * players, passes for people, counts their clocks and decides who may see what. Screens reach it
 * through links. Only the thread that made it calls these functions. */
#pragma once

#include "host/match.h"
#include "link/link.h"

#define EVERY_SEAT ((SideMask) G_MAXUINT8)

typedef struct Host Host;

/* Takes @match. The game is kept in @autosave, unless that is NULL: see autosaver.h, also for
 * @stamp. */
Host *host_new (Match *match, GFile *autosave, const char *stamp);

/* A link to @seats, whose first frame shows the person among them who is to decide, or else the
 * first. The game waits for a link with every seat to show each frame, and that link can pause it.
 * It waits for any other only to let its own people decide. */
Link *host_connect (Host *host, SideMask seats);

/* Runs the game, which must have a link, until its last link is closed. When the thread has then
 * written what it was asked to and ended, the host is freed and @stopped (or NULL) is called. The
 * autosave of a finished game is deleted. */
void host_start (Host *host, GDestroyNotify stopped, gpointer data);
