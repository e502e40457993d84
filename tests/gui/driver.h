/* Drives the real application with real X events, on an X server of its own.
 *
 * The application runs in the test's process, so that a test can see where things are and what they
 * show; clicks and keys come from xdotool. Warnings are fatal, and files go to a private home. */
#pragma once

#include "app/application.h"
#include "widgets/map-view.h"

/* In place of g_test_init(). */
void driver_init (int *argc, char ***argv);
/* The same under the compositor of compositor.h, with the renderer that GSK_RENDERER names. */
void driver_init_wayland (int *argc, char ***argv);
/* In place of g_test_run(). */
int driver_run (void);

HfApplication *driver_application (void);
/* The private home folder, in which a test may make files. */
const char *driver_home (void);
/* Waits for @window to be on the screen, and puts the pointer in it so that it gets the keys. */
void driver_enter (GtkWindow *window);
/* Only raises it and gives it the keyboard. */
void driver_focus (GtkWindow *window);
/* The newest visible window of @type, or NULL. */
GtkWindow *driver_window (GType type);
/* Destroys every window, and restores the preferences: instant speed, and no motion. */
void driver_reset (void);

/* Runs the main loop until @condition holds; fails the test after a minute. */
#define DRIVER_WAIT(condition)                                                                     \
  for (gint64 deadline = driver_deadline (); !(condition);)                                        \
  driver_iterate (deadline, G_STRLOC ": " #condition)
gint64 driver_deadline (void);
void driver_iterate (gint64 deadline, const char *awaited);
/* Lets pending events be handled and the windows be laid out. */
void driver_settle (void);

/* The first visible widget under @root with this id in its template, or this label, title or
 * tooltip (without mnemonics), or of this type. NULL if there is none. */
GtkWidget *driver_find (gpointer root, const char *name);
GtkWidget *driver_find_type (gpointer root, GType type);
/* Whether some visible label under @root contains @text. */
gboolean driver_shows (gpointer root, const char *text);
/* Fails if a visible control under @root has nothing for a screen reader to call it. */
void driver_check_names (gpointer root);
/* Fails if a visible label under @root ends in an ellipsis for want of room. */
void driver_check_whole (gpointer root);

/* Waits for driver_find() to give a sensitive widget, and clicks it. */
void driver_click (gpointer root, const char *name);
void driver_click_widget (GtkWidget *widget);
/* Points are in the widget's own coordinates. */
void driver_hover_at (GtkWidget *widget, Point point);
void driver_click_at (GtkWidget *widget, Point point, int button);
void driver_press_at (GtkWidget *widget, Point point, int button);
void driver_release (int button);
Point driver_screen_point (GtkWidget *widget, Point point);
Point driver_middle (GtkWidget *widget);
Point driver_hex_point (HfMapView *map, HexId hex);
void driver_click_hex (HfMapView *map, const char *name);
/* Drags with the first button through hexes named as in "1101 1201". */
void driver_drag_hexes (HfMapView *map, const char *names);

/* Keys as xdotool names them, such as "ctrl+z Return". */
void driver_keys (const char *keys);
/* Presses a key such as "shift", or lets it go. */
void driver_hold (const char *key, gboolean down);
void driver_type (const char *text);
/* Answers the file chooser that is opening, for opening or for saving. */
void driver_choose_file (const char *path);
/* Writes NAME.png to the folder in HEXFRONT_SCREENSHOTS, if that is set. */
void driver_screenshot (const char *name);
