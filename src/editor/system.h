/* What the editor needs from a rule system. */
#pragma once

#include "core/scenario/problems.h"
#include "editor/toolbox.h"

/* For a system whose own part is too large to copy whole at each step of undo. Each function is
 * given two scenarios of its rules. */
typedef struct
{
  /* Lets @edited, which must not change again, use what is the same in @before. */
  void (*share) (Scenario *edited, const Scenario *before);
  /* As scenarios_equal(), for two with the same terrain. */
  gboolean (*equal) (const Scenario *a, const Scenario *b);
  /* A copy of @to without what can be taken from @from. *@recipe says how to take that. */
  Scenario *(*subtract) (const Scenario *to, const Scenario *from, GArray **recipe);
  /* A copy of @rest, with that put back. */
  Scenario *(*restore) (const Scenario *rest, const Scenario *from, const GArray *recipe);
} LargePart;

/* The edits of a part of the map. Each adds a translated sentence for what else it loses. */
typedef struct
{
  /* Adds one for each unit to the count of its hex. */
  void (*count_units) (const Scenario *scenario, int *counts);
  /* These two are given a copy of the clip's scenario. */
  void (*clear) (Scenario *scenario, const Clip *clip, GStrvBuilder *losses);
  void (*move) (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses);
  void (*paste) (Scenario *scenario, const Transfer *transfer, GStrvBuilder *losses);
} ClipEdits;

typedef struct
{
  Scenario *(*blank) (void);
  /* Makes the first selection. */
  void (*start) (HfToolbox *self);
  /* Keeps the selections of its subjects in step, before each change is announced. May be NULL. */
  void (*settle_selection) (HfToolbox *self);
  /* Calls text_translate() for the texts of its own part. Each of these two may be NULL. */
  void (*translate) (Scenario *scenario);
  const LargePart *large_part;

  const Field *const *fields; /* tables, ended by NULL */
  /* Mends what a file could not hold, after any field is set. May be NULL. */
  void (*settle_fields) (Scenario *scenario);
  /* Adapts the rest of the map after the brush or the fill. May be NULL. */
  void (*settle_terrain) (Scenario *edited, const Scenario *before);
  /* Where it keeps a subject of its own, or NULL if that is in no array. */
  GArray *(*array) (const Scenario *scenario, Subject subject);
  /* Of a subject that has no array. */
  int (*count) (const Scenario *scenario, Subject subject);
  int (*count_presets) (const Scenario *scenario);
  SideId lowest_side; /* of a unit: SIDE_NONE if it may be neutral */

  const ToolInfo *tools; /* its own, in a table of MAX_TOOLS */
  /* A stroke ended where it began. */
  void (*click) (HfToolbox *self, HexId hex);

  const SubjectInfo *subjects; /* its own, in a table of MAX_SUBJECTS */
  Subject units;
  void (*add) (HfToolbox *self, Subject subject);
  int (*duplicate) (Scenario *scenario, int unit);
  void (*removers[MAX_SUBJECTS]) (Scenario *scenario, int index);
  /* Adds a translated sentence for each other thing that a remover would take or change. */
  void (*list_losses) (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses);

  const ClipEdits *clips;

  char *(*refuse_resize) (const Grid *grid, Margins margins);
  void (*resize) (Scenario *scenario, Margins margins);
  GStrv (*resize_losses) (const Scenario *scenario, Margins margins);

  /* Gives the elements line numbers by which go_to() knows them. */
  void (*mark_lines) (Scenario *copy);
  void (*go_to) (HfToolbox *toolbox, const Problem *problem);
} EditSystem;

/* By RulesKind. Each program that edits defines it. A new document is of the first. */
extern const EditSystem *const edit_systems[];

/* NULL where the subject is not kept in an array of its own. */
GArray *subject_array (const Scenario *scenario, Subject subject);
const EditSystem *toolbox_system (HfToolbox *self);
/* NULL unless both are of rules that have one. */
const LargePart *large_part_of (const Scenario *a, const Scenario *b);
/* Replaces one of a bundled scenario's texts by its translation. */
void text_translate (const Scenario *scenario, char **text);
