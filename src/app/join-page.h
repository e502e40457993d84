/* Takes an invitation, shows where it leads, and reaches the host.
 *
 * Signals:
 *   "joined"  (HfSession *, const Invitation *) the session has its first frame */
#pragma once

#include <adwaita.h>

#include "net/ticket.h"

#define HF_TYPE_JOIN_PAGE (hf_join_page_get_type ())
G_DECLARE_FINAL_TYPE (HfJoinPage, hf_join_page, HF, JOIN_PAGE, GtkBox)

/* Nothing is contacted until the person says so. @text may be empty. */
GtkWidget *hf_join_page_new (const char *text);
/* For a game that has been joined before, which it goes back to at once. */
GtkWidget *hf_join_page_new_returning (const Invitation *invitation);
