/* The rules' own validation, with a way from each problem to the tool that mends it. */
#pragma once

#include "core/scenario/problems.h"
#include "editor/toolbox.h"

/* Errors first. The problems' line numbers mean nothing to the caller. */
Problems *check_scenario (const Scenario *scenario);
/* Takes up the tool for one of those problems, and selects what it is about. */
void check_go_to (HfToolbox *toolbox, const Problem *problem);
