/* The conquest tutorial: its lessons, and what the learner does to end each. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

extern const Tutorial conquest_tutorials[];

/* @survey has the actions of survey.h. */
GtkWidget *conquest_coach_new (HfConquestBoard *board, GActionMap *survey);
