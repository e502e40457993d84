/* Hosting and joining in the real window, as people would. */
#pragma once

#include "gui/table.h"

/* The session of the game that @window shows or is about to. */
HfSession *inviting_session (GtkWindow *window);
/* Chooses "Someone on Another Machine" in the row of that title. */
void inviting_choose_guest (gpointer root, const char *row);
/* Waits for the window of invitations, and enters it. */
GtkWindow *inviting_window (void);
/* There, listens on loopback unless it listens already, copies the first invitation, and closes it.
 * The caller frees the invitation. */
char *inviting_copy (void);
/* Pastes @invitation on the page that the start screen's button opens, and joins. */
void inviting_join (GtkWindow *window, const char *invitation);
