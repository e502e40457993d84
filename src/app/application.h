#pragma once

#include <adwaita.h>

#include "core/scenario/scenario.h"

#define HF_TYPE_APPLICATION (hf_application_get_type ())
G_DECLARE_FINAL_TYPE (HfApplication, hf_application, HF, APPLICATION, AdwApplication)

/* It has the actions app.about, app.preferences, app.quit (which closes each window, so that one
 * with unsaved work can ask first) and app.edit, and registers the shared widgets for templates. */
HfApplication *hf_application_new (void);

/* Opens a scenario or a saved game in the main window. */
void hf_application_open (HfApplication *self, GFile *file);
/* Opens an editor on @file, or on a new scenario for NULL. */
void hf_application_edit (HfApplication *self, GFile *file);
/* Offers a game of @scenario, which must be playable and not change, in a window of its own. That
 * game is not autosaved, and leaving it returns to @editor. */
GtkWindow *
hf_application_playtest (HfApplication *self, const Scenario *scenario, GtkWindow *editor);
/* Call when a scenario has been saved or a draft dealt with, so that the start screen looks again.
 */
void hf_application_start_items_changed (HfApplication *self);
/* Ends the g_application_hold() of a game, which is now on the disk. */
void hf_application_game_stopped (gpointer self);
