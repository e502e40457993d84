/* The tools, subjects and commands that only a battle has. */
#pragma once

#include "editor/toolbox.h"
#include "systems/cards/scenario/card-scenario.h"

enum
{
  TOOL_ROAD = FIRST_OWN_TOOL,
  TOOL_UNIT,
  TOOL_AREA,
  TOOL_OBJECTIVE,
  TOOL_SIGHT,
};

enum
{
  SUBJECT_UNIT = FIRST_OWN_SUBJECT,
  SUBJECT_AREA,
  SUBJECT_OBJECTIVE,
  SUBJECT_TURN,
  SUBJECT_SENSE, /* unit * MAX_DOMAINS + domain */
};

/* Starts a stroke with a unit from a wing in hand. */
void hf_toolbox_press_unit (HfToolbox *self, UnitId unit);
/* Drags the unit in hand, if there is one, to the wing of @side. */
void hf_toolbox_drag_to_wing (HfToolbox *self, SideId side);
/* Adds and selects one, for the side of the toolbox's settings. */
void hf_toolbox_add_area (HfToolbox *self, AreaKind kind);
