/* The title and the story of a skirmish. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

void
briefing_write (Sketch *sketch)
{
  Scenario *scenario = sketch->scenario;

  g_free (scenario->title);
  scenario->title =
      g_strdup_printf (sketch->plan.kind == SKIRMISH_ASSAULT   ? _ ("Assault on %s")
                       : sketch->plan.kind == SKIRMISH_MEETING ? _ ("Encounter at %s")
                                                               : _ ("Breakthrough at %s"),
                       scenario_place_at (scenario, sketch->towns[0])->name);
}
