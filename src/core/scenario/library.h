/* Where scenarios are found: compiled into the program, in the user's folder, or in any file. */
#pragma once

#include <gio/gio.h>

#include "core/scenario/problems.h"
#include "core/scenario/scenario.h"

/* What new scenarios are saved as. Those that end in ".xml" are listed too. */
#define SCENARIO_EXTENSION "hexscenario"
#define CAMPAIGN_EXTENSION "hexcampaign"

typedef struct
{
  char *id;    /* the file's name without its extension */
  GFile *file; /* a resource:// file if it is bundled */
  gboolean bundled;
} LibraryEntry;

/* The bundled scenarios, then the user's, as an array that frees its LibraryEntry elements. */
GPtrArray *library_list (void);
/* The same for campaigns, which share the user's folder. */
GPtrArray *library_list_campaigns (void);
/* The file of a bundled scenario, which need not exist. The caller unrefs it. */
GFile *library_bundled (const char *id);
/* The folder of the user's own scenarios, which need not exist. The caller unrefs it. */
GFile *library_user_folder (void);
/* The file that a command-line argument means: a path, or else the id of a listed scenario
 * or campaign. */
GFile *library_resolve (const char *argument);

/* NULL if it added an error to @problems. */
Scenario *library_read (GFile *file, Problems *problems);
/* The same, with the problems as one error. */
Scenario *library_load (GFile *file, GError **error);
/* The same in a thread. @source, which may be NULL, is kept alive for @callback. */
void library_load_async (GFile *file, GObject *source, GAsyncReadyCallback callback, gpointer data);
Scenario *library_load_finish (GAsyncResult *result, GError **error);
