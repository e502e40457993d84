/* The scenario files that were last opened or saved in the editor. The list is our own, under the
 * state folder, since a sandbox cannot read the desktop's. */
#pragma once

#include <gio/gio.h>

#define MAX_RECENT 10

/* An array that unrefs its GFile elements, newest first, without local files that have gone. */
GPtrArray *recent_list (void);
/* Failing to write the list is not worth a message, so this cannot fail. */
void recent_add (GFile *file);
