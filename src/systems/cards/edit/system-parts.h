/* The parts of the card rules' EditSystem that have files of their own. Private to this folder. */
#pragma once

#include "core/scenario/problems.h"
#include "editor/toolbox.h"

void add_to_battle (HfToolbox *self, Subject subject);
void click_battle (HfToolbox *self, HexId hex);
void touch_unit (HfToolbox *self, Cell from, Cell to);
void touch_area (HfToolbox *self, Cell from, Cell to);
void touch_formation (HfToolbox *self, Cell from, Cell to);
void touch_objective (HfToolbox *self, Cell from, Cell to);

void touch_road (HfToolbox *self, Cell from, Cell to);
void click_road (HfToolbox *self, HexId hex);
void touch_hexside (HfToolbox *self, Cell from, Cell to);
void touch_level (HfToolbox *self, Cell from, Cell to);
void settle_ground_selection (HfToolbox *self);

void touch_event (HfToolbox *self, Cell from, Cell to);
gboolean event_picks_hexside (HfToolbox *self);
void settle_event_selection (HfToolbox *self);

void mark_battle_lines (Scenario *copy);
void go_to_battle_problem (HfToolbox *toolbox, const Problem *problem);
