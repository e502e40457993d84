/* One game on the screen. A page is made for each game, and closes its session when it leaves the
 * window. */
#pragma once

#include "widgets/game/session.h"

#define HF_TYPE_GAME_PAGE (hf_game_page_get_type ())
G_DECLARE_FINAL_TYPE (HfGamePage, hf_game_page, HF, GAME_PAGE, GtkBox)

/* @session must have its first frame. @file is the save that it came from, or NULL. */
GtkWidget *hf_game_page_new (HfSession *session, GFile *file, gboolean coached);
HfSession *hf_game_page_get_session (HfGamePage *self);
