/* The conquest rules' part of the new-game page: see GameUi. */
#pragma once

#include <adwaita.h>

#include "core/scenario/scenario.h"

void conquest_setup_brief (GtkBox *briefing, const Scenario *scenario);
GtkWidget *conquest_setup_side_icon_new (const Scenario *scenario, SideId side);
void conquest_setup_describe_fog (AdwActionRow *row, const Scenario *scenario);
gboolean conquest_setup_fog_hides_map (const Scenario *scenario);
