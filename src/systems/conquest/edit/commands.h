/* The toolbox's commands that only a world has. Each is one undo step. */
#pragma once

#include "editor/toolbox.h"

/* Adds a unit of @type inside the selected one, which stays selected. */
void hf_toolbox_add_cargo (HfToolbox *self, int type);
/* Takes @world, which was made from the present scenario and has other units. */
void hf_toolbox_replace_world (HfToolbox *self, Scenario *world, const char *title);
