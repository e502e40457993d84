/* The tools that a toolbox can hold. */
#pragma once

#include "editor/subjects.h"

typedef struct _HfToolbox HfToolbox;

/* Each system numbers its own from FIRST_OWN_TOOL. */
typedef int Tool;
enum
{
  TOOL_BRUSH,
  TOOL_FILL,
  TOOL_PICK,
  TOOL_PLACE,
  TOOL_SELECT,
  TOOL_MAP,
  TOOL_SCENARIO,
  TOOL_BALANCE,
  FIRST_OWN_TOOL,
  MAX_TOOLS = 20,
};

/* A tool acts on each cell that a stroke comes to. At the press, @from is that cell too.
 * One that acts on hexsides takes that between the two. */
typedef void (*Touch) (HfToolbox *self, Cell from, Cell to);

typedef struct
{
  const char *name;
  const char *title; /* a msgid, like the hint */
  const char *key;
  const char *hint;
  Subject subject; /* that it adds and removes */
  Touch touch;     /* NULL if it only shows a form */
  gboolean has_radius;
  gboolean has_eraser;
  gboolean under_counters;  /* is where its marks are drawn */
  gboolean draws_lines;     /* from the centre of one hex to the next */
  gboolean traces_hexsides; /* from one corner to the next */
  /* Whether a click now means a hexside, and not a hex. May be NULL. */
  gboolean (*picks_hexside) (HfToolbox *self);
  gboolean inspects; /* what is under the pointer, and so shows no brush */
} ToolInfo;

/* NULL if those rules have no such tool. */
const ToolInfo *tool_info (RulesKind rules, Tool tool);
