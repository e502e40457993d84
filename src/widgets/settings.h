/* Preferences. */
#pragma once

#include <gio/gio.h>

/* The values of the schema's enums. */
typedef enum
{
  SPEED_SLOW,
  SPEED_NORMAL,
  SPEED_FAST,
  SPEED_INSTANT,
} Speed;

typedef enum
{
  PAUSE_AFTER_ACTION,
  PAUSE_AT_ROUND,
  PAUSE_AT_TURN,
  PAUSE_AT_END,
} PauseAt;

typedef enum
{
  STYLE_SYSTEM,
  STYLE_LIGHT,
  STYLE_DARK,
} Style;

/* Owned by the program; for the main thread. */
GSettings *settings_get (void);
/* Binds an enum key to the "selected" property of a GtkDropDown or AdwComboRow. */
void settings_bind_choice (const char *key, GObject *chooser);
/* FALSE if the desktop or the preferences ask for less motion. */
gboolean settings_allow_motion (void);
