/* What the editor needs from a rule system. Private to src/editor. */
#pragma once

#include "editor/toolbox.h"
#include "scenario/problems.h"

/* A tool acts on each cell that a stroke comes to. At the press, @from is that cell too. */
typedef void (*Touch) (HfToolbox *self, Cell from, Cell to);

#define COMMON_TOOLS                                                                               \
  [TOOL_BRUSH] = TRUE, [TOOL_FILL] = TRUE, [TOOL_PICK] = TRUE, [TOOL_PLACE] = TRUE,                \
  [TOOL_MAP] = TRUE, [TOOL_SCENARIO] = TRUE, [TOOL_BALANCE] = TRUE

typedef struct
{
  Scenario *(*blank) (void);
  /* Makes the first selection. */
  void (*start) (HfToolbox *self);

  const Field *const *fields; /* tables, ended by NULL */
  /* Of a subject that has no array of its own. */
  int (*count) (const Scenario *scenario, Subject subject);
  int (*count_presets) (const Scenario *scenario);
  gboolean has_neutrals;

  gboolean has_tool[N_TOOLS];
  Touch touches[N_TOOLS]; /* of its own tools */
  /* A stroke ended where it began. */
  void (*click) (HfToolbox *self, HexId hex);

  Subject units;
  void (*add) (HfToolbox *self, Subject subject);
  int (*duplicate) (Scenario *scenario, int unit);
  void (*removers[N_SUBJECTS]) (Scenario *scenario, int index);
  /* Adds a translated sentence for each other thing that a remover would take or change. */
  void (*list_losses) (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses);

  char *(*refuse_resize) (const Grid *grid, Margins margins);
  void (*resize) (Scenario *scenario, Margins margins);
  GStrv (*resize_losses) (const Scenario *scenario, Margins margins);

  /* Gives the elements line numbers by which go_to() knows them. */
  void (*mark_lines) (Scenario *copy);
  void (*go_to) (HfToolbox *toolbox, const Problem *problem);
} EditSystem;

extern const EditSystem card_edit_system;
extern const EditSystem conquest_edit_system;

const EditSystem *edit_system (RulesKind rules);
const EditSystem *toolbox_system (HfToolbox *self);
