/* What the window says about guests. */
#pragma once

#include "widgets/game/session.h"

/* Who plays @side, and whether they are here. */
const char *guest_words_presence (HfSession *session, SideId side);
/* The name of whoever said a line of the chat, or NULL for an announcement; and the line.
 * The caller frees them. */
char *guest_words_speaker (const View *view, const Notice *line);
char *guest_words_line (const View *view, const Notice *line);
