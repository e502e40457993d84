/* A host's invitations: to copy, to revoke, and to see who has come. */
#pragma once

#include "widgets/game/session.h"

#define HF_TYPE_INVITATIONS_WINDOW (hf_invitations_window_get_type ())
G_DECLARE_FINAL_TYPE (HfInvitationsWindow, hf_invitations_window, HF, INVITATIONS_WINDOW, AdwWindow)

/* @session has to have a door. The window closes when it no longer has. */
GtkWindow *hf_invitations_window_new (HfSession *session, GtkWindow *parent);
