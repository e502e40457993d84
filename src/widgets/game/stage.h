/* The table: the turn track, the map between its wings, and the line that says what to do. */
#pragma once

#include "widgets/game/game-ui.h"
#include "widgets/map-view.h"
#include "widgets/wing.h"

#define HF_TYPE_STAGE (hf_stage_get_type ())
G_DECLARE_FINAL_TYPE (HfStage, hf_stage, HF, STAGE, GtkBox)

void hf_stage_set_scenario (HfStage *self, const Scenario *scenario);
HfMapView *hf_stage_get_map (HfStage *self);
/* Gives @side the left wing, and any other the right. */
void hf_stage_set_western_side (HfStage *self, SideId side);
HfWing *hf_stage_get_wing (HfStage *self, SideId side);

/* Shows the turn track and both wings. Turn 0 is the set-up. @names are the scenario's own texts
 * for the turns, and may be empty or too few. */
void hf_stage_set_turn (HfStage *self, int turn, int turns, const GPtrArray *names);
/* Shows @widget under the turn track. */
void hf_stage_set_banner (HfStage *self, GtkWidget *widget);
/* Floats @widget over the map. */
void hf_stage_add_overlay (HfStage *self, GtkWidget *widget);

void hf_stage_set_prompt (HfStage *self, const char *text);
/* Replaces the prompt for some seconds, or until NULL is given. */
void hf_stage_warn (HfStage *self, const char *text);

/* Whether to draw the map again for every frame. */
void hf_stage_set_animating (HfStage *self, gboolean animating);

/* Marks a hex, or the way between two; HEX_NONE for both clears it. */
void hf_stage_point_at (HfStage *self, HexId from, HexId to);

/* What a screen reader is told of the map: the cursor's hex, and the last event. */
void hf_stage_describe_cursor (HfStage *self, const char *text);
void hf_stage_describe_event (HfStage *self, const char *text);
