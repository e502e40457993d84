/* A desktop notification for when a turn comes to a game with guests, whose window is not in front.
 */
#pragma once

#include "widgets/game/session.h"

/* Before @page is put in its window, for as long as it is there. */
void turn_alert_attach (GtkWidget *page, HfSession *session);
