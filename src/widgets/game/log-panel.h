/* What has happened, a line an event. Pointing at a line marks it on the map. */
#pragma once

#include "widgets/game/session.h"
#include "widgets/game/stage.h"

#define HF_TYPE_LOG_PANEL (hf_log_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfLogPanel, hf_log_panel, HF, LOG_PANEL, GtkBox)

/* Both must outlive the panel. */
void hf_log_panel_attach (HfLogPanel *self, HfSession *session, HfStage *stage);
