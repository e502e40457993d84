/* A scenario's briefing, and the choice of players, variants and seed; for a new conquest game,
 * of the world too.
 *
 * Emits "start" (const NewGame *). */
#pragma once

#include <gtk/gtk.h>

#include "link/frame.h"

#define HF_TYPE_NEW_GAME_PAGE (hf_new_game_page_get_type ())
G_DECLARE_FINAL_TYPE (HfNewGamePage, hf_new_game_page, HF, NEW_GAME_PAGE, GtkBox)

GtkWidget *hf_new_game_page_new (const Scenario *scenario);
/* For the scenario of a game that has been played, with the same players in the same seats. */
GtkWidget *hf_new_game_page_new_rematch (const Frame *frame);
/* @file is an Xconq file to start from, or NULL. */
GtkWidget *hf_new_game_page_new_world (GFile *file);
