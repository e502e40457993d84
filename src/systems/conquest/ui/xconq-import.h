/* Reading Xconq's .per, .map and .scn files away from the main thread, and asking the user for what
 * they lack: the folder of the files that they include, or else a period or a map. */
#pragma once

#include <gtk/gtk.h>

#include "systems/conquest/xconq/xconq.h"
#include "widgets/dialogs.h"
#include "widgets/generator.h"

/* Where a world comes from. With no file, it is generated for the period. */
typedef struct
{
  GFile *file;
  ImportOptions options; /* its findings are not used */
} Recipe;

typedef struct
{
  Recipe recipe;      /* with whatever the user has supplied */
  Scenario *scenario; /* NULL if the problems have an error, or only a period was asked for */
  Period *period;     /* NULL if they have an error */
  GFile
      *namesake; /* a period of the file's name that lies beside it and that it does not include */
  Problems *problems;
  ImportFindings findings;
  gboolean declined; /* the user was asked for what is missing and gave up, so knows of the error */
} Imported;

/* @imported lasts only for the call. */
typedef void (*ImportDone) (GtkWidget *owner, const Imported *imported);

/* Each replaces any import that @owner has under way. @done is called once, unless the import is
 * replaced or cancelled, or @owner has left its window. */
void import_world (GtkWidget *owner, const Recipe *recipe, ImportDone done);
void import_period (GtkWidget *owner, GFile *file, ImportDone done);
void import_cancel (GtkWidget *owner);

/* Every problem, a line each, or NULL if there is none. The caller frees it. */
char *imported_describe (const Imported *imported);
/* It borrows @problems, which is that text. */
Generated imported_as_generated (const Imported *imported, const char *problems);

/* Each asks for a file of that kind. @folder may be NULL. */
void import_choose_period (GtkWidget *owner, GFile *folder, FileChosen chosen);
void import_choose_map (GtkWidget *owner, GFile *folder, FileChosen chosen);
