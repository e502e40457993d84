/* The "survey" actions: ways of looking at a conquest game, none of which changes it. */
#pragma once

#include "systems/conquest/ui/conquest-board.h"

#define HF_TYPE_SURVEY (hf_survey_get_type ())
G_DECLARE_FINAL_TYPE (HfSurvey, hf_survey, HF, SURVEY, GSimpleActionGroup)

/* It has to be made before the board, so that its ruler gets the map's clicks first. */
HfSurvey *hf_survey_new (HfMapView *map);
void hf_survey_attach (HfSurvey *self, HfConquestBoard *board);
/* Before the board's stage goes. */
void hf_survey_detach (HfSurvey *self);
/* Its buttons: see game-ui.h. */
void survey_add_buttons (AdwHeaderBar *header);
