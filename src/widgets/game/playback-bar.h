/* The controls of a replay, and of a game that the computer plays against itself. */
#pragma once

#include <adwaita.h>

#include "widgets/game/session.h"

#define HF_TYPE_PLAYBACK_BAR (hf_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (HfPlaybackBar, hf_playback_bar, HF, PLAYBACK_BAR, GtkBox)

/* The bar shows itself whenever @session has playback. */
void hf_playback_bar_attach (HfPlaybackBar *self, HfSession *session);
