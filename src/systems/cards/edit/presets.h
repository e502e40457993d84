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
  int move; /* these two are 0 for the usual */
  int range;
} UnitPreset;

/* The modern ones come first, and then those of earlier ages. */
#define N_MODERN_PRESETS 14
#define N_UNIT_PRESETS 27
extern const UnitPreset unit_presets[N_UNIT_PRESETS];

/* Msgids. */
extern const char *const road_look_names[N_ROAD_LOOKS];

/* An open map, two sides and the usual terrain types. */
Scenario *preset_scenario (void);
/* Appends the typical terrain type of @look, whose id and letter may be taken already. */
void preset_add_terrain (Scenario *scenario, Look look);
/* With no id yet, and waiting to enter. The caller owns its strings. */
CardUnit preset_unit (const Scenario *scenario, const UnitPreset *preset, SideId side);
/* Names the classes for horse and foot, if @preset is of an earlier age and the first unit. */
void preset_suit_classes (Scenario *scenario, const UnitPreset *preset);
/* A msgid. */
const char *preset_edge_name (EdgeLook look);
/* With no id yet. The caller owns its name. */
EdgeType preset_edge_type (EdgeLook look);
/* What a unit's reduced step is, unless the designer says otherwise. */
Factors preset_reduced (Factors full);
