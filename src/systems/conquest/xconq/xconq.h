/* Xconq 5's .per, .map and .scn files, which share one format, and the periods that we ship in it.
 * These block, and any thread may call them. Each returns NULL if it added an error to @problems.
 */
#pragma once

#include <gio/gio.h>

#include "systems/conquest/scenario/setup.h"

/* What an import met with, whether or not it succeeded. */
typedef struct
{
  char missing[256];  /* an included file that was not found, or "" */
  gboolean lacks_map; /* there are units, but no map for them */
  gboolean has_period;
  gboolean has_map;
} ImportFindings;

typedef struct
{
  GFile *period;    /* replaces any period that the file has or includes; or NULL */
  GFile *map;       /* the same for the map */
  GFile *library;   /* searched for included files before the including file's folder; or NULL */
  WorldPlan plan;   /* for whatever the files leave out */
  WorldStyle style; /* the same, but its teams and handicaps apply to any sides */
  ImportFindings *findings; /* to fill in, or NULL for messages that name command-line options */
  GPtrArray *files_read;    /* gets a reference to each GFile that is read; or NULL */
  gboolean
      unfinished; /* a map with no room for the sides gives a warning, for a designer to mend */
} ImportOptions;

/* The ids of the bundled periods, ended by NULL. The first is the one for files that name none. */
extern const char *const bundled_periods[];

/* The caller unrefs it. */
GFile *xconq_bundled_period (const char *id);
/* As a System's describe_import. */
const char *xconq_describe_import (GBytes *bytes);
/* The file that an argument means: a path, or else the id of a bundled period. The caller unrefs
 * it. */
GFile *xconq_resolve_period (const char *argument);
/* @library may be NULL. */
Period *xconq_read_period (GFile *file, GFile *library, Problems *problems);
/* The same, with the library and the list of files from @options. */
Period *xconq_import_period (GFile *file, const ImportOptions *options, Problems *problems);
Scenario *xconq_import (GFile *file, const ImportOptions *options, Problems *problems);
