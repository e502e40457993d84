/* A scenario's briefing, and the choice of players, variants and seed.
 *
 * Emits "start" (const Scenario *, const char *const *players, guint64 seed). */
#pragma once

#include <gtk/gtk.h>

#include "scenario/scenario.h"

#define HF_TYPE_NEW_GAME_PAGE (hf_new_game_page_get_type ())
G_DECLARE_FINAL_TYPE (HfNewGamePage, hf_new_game_page, HF, NEW_GAME_PAGE, GtkBox)

GtkWidget *hf_new_game_page_new (const Scenario *scenario);
