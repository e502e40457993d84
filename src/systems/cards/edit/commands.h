/* The toolbox's commands that only a battle has. */
#pragma once

#include "editor/toolbox.h"
#include "systems/cards/scenario/card-scenario.h"

/* Adds and selects one, for the side of the toolbox's settings. */
void hf_toolbox_add_area (HfToolbox *self, AreaKind kind);
