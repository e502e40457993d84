/* The rows of a battle's forms that repeat. See EditorUi. */
#pragma once

#include "editor/toolbox.h"
#include "widgets/editor/field-group.h"

void repeat_turns (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_senses (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_factors (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_passages (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_costs (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_crossings (HfFieldGroup *group, HfToolbox *toolbox);
void repeat_affected (HfFieldGroup *group, HfToolbox *toolbox);
