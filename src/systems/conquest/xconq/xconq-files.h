/* Walks through an Xconq file and those that it includes. Private to the importer. */
#pragma once

#include "systems/conquest/xconq/language.h"
#include "systems/conquest/xconq/xconq-sections.h"
#include "systems/conquest/xconq/xconq.h"

typedef enum
{
  PART_VERSION,
  PART_PERIOD,
  PART_MAP,
  PART_GLOBALS,
  PART_SIDES,
  PART_UNITS,
  N_PARTS,
} Part;

typedef struct
{
  const ImportOptions *options;
  Problems *problems;
  GPtrArray *files;   /* of GFile: each is loaded once */
  GPtrArray *open;    /* of GFile: those still being read, outermost first */
  gsize size;         /* of them all */
  GPtrArray *sources; /* of Source, which the sections point into */
  Interpreter *interpreter;
  gboolean period_settled;   /* by the options, so later ones are passed over */
  GArray *sections[N_PARTS]; /* of Section */
  char *title;
  GString *notes;
} Import;

Import import_make (const ImportOptions *options, Problems *problems);
void import_clear (Import *import);

/* Runs the periods and marks the other sections. This and the next give FALSE after an error. */
gboolean import_load (Import *import, GFile *file);
/* Loads the standard period, unless there is one already. */
gboolean import_need_period (Import *import);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)
