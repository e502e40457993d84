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
  TOOL_HEXSIDE,
  TOOL_LEVEL,
  TOOL_ROSTER,
  TOOL_FORMATION,
  TOOL_EVENT,
  TOOL_SKIRMISH,
};

enum
{
  SUBJECT_UNIT = FIRST_OWN_SUBJECT,
  SUBJECT_AREA,
  SUBJECT_OBJECTIVE,
  SUBJECT_TURN,
  SUBJECT_SENSE, /* unit * MAX_DOMAINS + domain */
  SUBJECT_CLASS,
  SUBJECT_FACTOR,   /* see factor_index() */
  SUBJECT_PASSAGE,  /* terrain type * CARD_MAX_CLASSES + class */
  SUBJECT_COST,     /* the same */
  SUBJECT_CROSSING, /* hexside type * CARD_MAX_CLASSES + class */
  SUBJECT_EDGE_TYPE,
  SUBJECT_ROAD,
  SUBJECT_FORMATION,
  SUBJECT_EVENT,
  SUBJECT_EFFECT,   /* event * SCRIPT_MAX_EFFECTS + its place in the event */
  SUBJECT_AFFECTED, /* such an effect * CARD_MAX_PIECES + unit */
  /* These are only selected, to say what a tool draws. */
  SUBJECT_EDGE_LOOK, /* of the type to add, while no hexside type is selected */
  SUBJECT_ROAD_LOOK,
  SUBJECT_LEVEL_BRUSH,
};

enum
{
  BRUSH_RAISES,
  BRUSH_LOWERS,
  BRUSH_LEVEL_0,
  N_LEVEL_BRUSHES = BRUSH_LEVEL_0 + CARD_MAX_LEVEL + 1,
};

static inline int
factor_index (UnitId unit, int step, UnitClass target)
{
  return (unit * CARD_MAX_STEPS + step) * CARD_MAX_CLASSES + target;
}

/* Starts a stroke with a unit from a wing in hand. */
void hf_toolbox_press_unit (HfToolbox *self, UnitId unit);
/* Drags the unit in hand, if there is one, to the wing of @side. */
void hf_toolbox_drag_to_wing (HfToolbox *self, SideId side);
/* Adds @count of the kind in hand to the reserve, in one undo step. */
void hf_toolbox_add_units (HfToolbox *self, int count);
/* Adds and selects one, for the side of the toolbox's settings. */
void hf_toolbox_add_area (HfToolbox *self, AreaKind kind);
/* Takes up the hexside type that has @look, or else a typical one that the first stroke adds. */
void hf_toolbox_choose_edge_look (HfToolbox *self, EdgeLook look);
/* Takes @battle in place of the whole scenario, in one undo step. */
void hf_toolbox_replace_battle (HfToolbox *self, Scenario *battle, const char *title);

/* These three act on the selected event, if there is one. */
void hf_toolbox_add_effect (HfToolbox *self, ScriptEffectKind kind);
/* Gives it a new area to be entered, and takes up the tool that paints that. */
void hf_toolbox_add_trigger_area (HfToolbox *self);
/* Swaps it, or its selected effect, with the one before for a @step of -1, or after for 1. */
void hf_toolbox_reorder (HfToolbox *self, Subject subject, int step);
