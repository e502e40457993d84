/* Works the editor's window with the driver's clicks and keys. */
#pragma once

#include "editor/toolbox.h"
#include "gui/driver.h"
#include "widgets/editor/editor-window.h"
#include "widgets/game/session.h"

/* On a bundled scenario or a path, or on a new scenario for NULL. */
GtkWindow *designer_open (const char *scenario);
/* Until it has opened or saved what it was asked to. */
void designer_await_files (GtkWindow *editor);
HfMapView *designer_map (GtkWindow *editor);
HfDocument *designer_document (GtkWindow *editor);
const Scenario *designer_scenario (GtkWindow *editor);
char *designer_xml (GtkWindow *editor);
void designer_await_xml (GtkWindow *editor, const char *text);
/* Clicks the control of the row with this title. */
void designer_click_field (GtkWindow *editor, const char *title);
void designer_type (GtkWindow *editor, const char *title, const char *text);
/* Opens the drop-down of the row with this title, and clicks a choice that is in sight. */
void designer_choose (GtkWindow *editor, const char *title, const char *choice);
/* On the page for the map's size: adds hexes to the east and the south. */
void designer_grow_map (GtkWindow *editor, int east, int south);
/* For hexsides named as in "0301/0401". A drag goes through the corners between them. */
void designer_click_hexside (GtkWindow *editor, const char *name, int button);
void designer_drag_hexsides (GtkWindow *editor, const char *names);
/* Waits for a message that says @text, and presses one of its buttons. */
void designer_answer (const char *text, const char *button);
/* Takes up each tool by its key, and checks that its page is named, whole and fits 1024 by 640. */
void designer_check_pages (GtkWindow *editor);
/* Presses Play, starts the game, and clicks @button at every turn until it is over. The game's
 * window stays open. */
HfSession *designer_play_through (GtkWindow *editor, const char *button);
