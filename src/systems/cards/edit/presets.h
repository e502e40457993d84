/* What a designer starts from: a blank scenario, and typical terrain and units. */
#pragma once

#include "core/scenario/scenario.h"
#include "systems/cards/scenario/card-scenario.h"

typedef struct
{
  const char *name; /* a msgid, like the label */
  const char *label;
  UnitKind kind;
  Symbol symbol;
  UnitClass unit_class;
  int n_steps;
  int anti_armor; /* at full strength */
  int anti_infantry;
} UnitPreset;

#define N_UNIT_PRESETS 14
extern const UnitPreset unit_presets[N_UNIT_PRESETS];

/* An open map, two sides and the usual terrain types. */
Scenario *preset_scenario (void);
/* Appends the typical terrain type of @look, whose id and letter may be taken already. */
void preset_add_terrain (Scenario *scenario, Look look);
/* With no id yet, and waiting to enter. The caller owns its strings. */
CardUnit preset_unit (const UnitPreset *preset, SideId side);
/* What a unit's reduced step is, unless the designer says otherwise. */
Factors preset_reduced (Factors full);
