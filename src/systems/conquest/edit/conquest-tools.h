/* The tools, subjects and commands that only a world has. Each command is one undo step. */
#pragma once

#include "editor/toolbox.h"
#include "systems/conquest/scenario/period.h"

enum
{
  TOOL_PLACEMENT = FIRST_OWN_TOOL,
  TOOL_CONDITION,
  TOOL_GENERATE,
  TOOL_SIDES,
  TOOL_PERIOD,
};

enum
{
  SUBJECT_PLACEMENT = FIRST_OWN_SUBJECT,
  SUBJECT_SUPPLY, /* placement * MAX_TYPES + resource */
  SUBJECT_CONDITION,
  SUBJECT_AMOUNT, /* condition * MAX_TYPES + unit type or resource */
  SUBJECT_STANCE, /* side * MAX_SIDES + other side */
  SUBJECT_UNIT_TYPE,
  SUBJECT_RESOURCE,
  SUBJECT_WORD, /* in period_words */
};

/* Adds a unit of @type inside the selected one, which stays selected. */
void hf_toolbox_add_cargo (HfToolbox *self, int type);
/* Takes @world, which was made from the present scenario and has other units. */
void hf_toolbox_replace_world (HfToolbox *self, Scenario *world, const char *title);

/* Takes @period, which has the types of the present one. */
void hf_toolbox_revise_period (HfToolbox *self, Period *period, const char *title);
/* These two are for the selected unit type. The clone is then selected. */
void hf_toolbox_clone_type (HfToolbox *self);
void hf_toolbox_set_type_icon (HfToolbox *self, const char *icon_name);
