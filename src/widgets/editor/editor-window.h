/* The scenario editor's window. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_EDITOR_WINDOW (hf_editor_window_get_type ())
G_DECLARE_FINAL_TYPE (HfEditorWindow, hf_editor_window, HF, EDITOR_WINDOW, AdwApplicationWindow)

/* On @file, or on a new scenario for NULL. A bundled scenario opens as a copy, and an
 * Xconq file is imported. If an editor has
 * @file open already, that is the result. The window itself reports a file that cannot be read, and
 * offers to recover work that a crash left unsaved. */
GtkWindow *hf_editor_window_new (GtkApplication *application, GFile *file);
