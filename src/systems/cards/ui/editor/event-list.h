/* How the editor lists events and their effects. See EditorUi. */
#pragma once

#include "editor/toolbox.h"
#include "widgets/editor/list-line.h"

void show_event (HfListLine *line, const Scenario *scenario, int index);
void show_effect (HfListLine *line, const Scenario *scenario, int index);
/* Those of the selected event. */
void list_effects (HfToolbox *toolbox, GArray *indices);
HexId locate_effect (const Scenario *scenario, int index);
