#include "config.h"

#include "systems/cards/edit/presets.h"

#include <glib/gi18n-lib.h>

const UnitPreset unit_presets[N_UNIT_PRESETS] = {
  /* Translators: each kind of unit is followed by a few letters to print on its counter. */
  { N_ ("Infantry"), N_ ("Inf"), UNIT_GROUND, SYMBOL_INFANTRY, CLASS_SOFT, 2, 4, 6 },
  { N_ ("Motorized Infantry"), N_ ("Mot"), UNIT_GROUND, SYMBOL_MOTORIZED, CLASS_SOFT, 2, 4, 5 },
  { N_ ("Mechanized Infantry"), N_ ("Mech"), UNIT_GROUND, SYMBOL_MECHANIZED, CLASS_SOFT, 2, 5, 5 },
  { N_ ("Paratroops"), N_ ("Para"), UNIT_GROUND, SYMBOL_AIRBORNE, CLASS_SOFT, 2, 4, 7 },
  { N_ ("Engineers"), N_ ("Eng"), UNIT_GROUND, SYMBOL_ENGINEER, CLASS_SOFT, 1, 5, 5 },
  { N_ ("Anti-Tank Guns"), N_ ("AT"), UNIT_GROUND, SYMBOL_ANTI_TANK, CLASS_SOFT, 1, 7, 3 },
  { N_ ("Headquarters"), N_ ("HQ"), UNIT_GROUND, SYMBOL_HEADQUARTERS, CLASS_SOFT, 1, 2, 3 },
  { N_ ("Tanks"), N_ ("Tank"), UNIT_GROUND, SYMBOL_ARMOR, CLASS_ARMORED, 2, 6, 5 },
  { N_ ("Heavy Tanks"), N_ ("Heavy"), UNIT_GROUND, SYMBOL_HEAVY_ARMOR, CLASS_ARMORED, 2, 8, 6 },
  { N_ ("Assault Guns"), N_ ("AG"), UNIT_GROUND, SYMBOL_ASSAULT_GUN, CLASS_ARMORED, 1, 6, 4 },
  { N_ ("Tank Destroyers"), N_ ("TD"), UNIT_GROUND, SYMBOL_TANK_DESTROYER, CLASS_ARMORED, 1, 6, 4 },
  { N_ ("Reconnaissance"), N_ ("Recon"), UNIT_GROUND, SYMBOL_RECON, CLASS_ARMORED, 1, 3, 4 },
  { N_ ("Artillery Support"), N_ ("Guns"), UNIT_ARTILLERY, SYMBOL_ARTILLERY, CLASS_SOFT, 1, 4, 6 },
  { N_ ("Air Support"), N_ ("Air"), UNIT_AIR, SYMBOL_AIR, CLASS_SOFT, 1, 6, 5 },
};

void
preset_add_terrain (Scenario *scenario, Look look)
{
  static const struct
  {
    const char *name;
    char letter;
    TerrainEffects effects;
  } presets[N_LOOKS] = {
    [LOOK_FIELDS] = { N_ ("Clear"), '.', { 0 } },
    [LOOK_HEDGEROWS] = { N_ ("Hedgerows"), 'b', { .cover = 1, .rough = TRUE, .conceals = TRUE } },
    [LOOK_ORCHARD] = { N_ ("Orchard"), 'o', { .cover = 1 } },
    [LOOK_WOODS] = { N_ ("Woods"), 'w', { .cover = 1, .rough = TRUE, .conceals = TRUE } },
    [LOOK_VILLAGE] = { N_ ("Village"), 'v', { .cover = 1, .rough = TRUE, .conceals = TRUE } },
    [LOOK_TOWN] = { N_ ("Town"), 'T', { .cover = 2, .rough = TRUE, .conceals = TRUE } },
    [LOOK_HILL] = { N_ ("Hill"), 'h', { .cover = 1, .range_bonus = 1, .rough = TRUE } },
    [LOOK_MOUNTAIN] = { N_ ("Mountain"),
                        'M',
                        { .cover = 2,
                          .range_bonus = 2,
                          .rough = TRUE,
                          .closed_to[CLASS_ARMORED] = TRUE } },
    [LOOK_MARSH] = { N_ ("Marsh"), 'm', { .closed_to[CLASS_ARMORED] = TRUE } },
    [LOOK_WATER] = { N_ ("Water"), '~', { .closed_to = { TRUE, TRUE } } },
    [LOOK_SAND] = { N_ ("Sand"), 's', { 0 } },
    [LOOK_SNOW] = { N_ ("Snow"), 'n', { 0 } },
  };
  TerrainType type = { .id = g_strdup (look == LOOK_FIELDS ? "clear" : look_words[look]),
                       .name = g_strdup (_ (presets[look].name)),
                       .letter = presets[look].letter,
                       .look = look };

  scenario_cards (scenario)->effects[scenario->terrain_types->len] = presets[look].effects;
  g_array_append_val (scenario->terrain_types, type);
}

Factors
preset_reduced (Factors full)
{
  for (UnitClass target = 0; target < N_USUAL_CLASSES; target++)
    full.against[target] -= (full.against[target] + 2) / 4;
  return full;
}

CardUnit
preset_unit (const UnitPreset *preset, SideId side)
{
  CardUnit unit = card_unit_default (preset->kind);

  unit.name = g_strdup (_ (preset->name));
  unit.label = g_strdup (_ (preset->label));
  unit.side = side;
  unit.symbol = preset->symbol;
  unit.unit_class = preset->unit_class;
  unit.n_steps = preset->n_steps;
  unit.steps[0].against[CLASS_ARMORED] = preset->anti_armor;
  unit.steps[0].against[CLASS_SOFT] = preset->anti_infantry;
  unit.steps[1] = preset_reduced (unit.steps[0]);
  return unit;
}

Scenario *
preset_scenario (void)
{
  Scenario *scenario = scenario_new (rules_with_part (&card_part));
  const Side sides[CARD_SIDES] = {
    { .id = g_strdup ("red"), .name = g_strdup (C_ ("side", "Red")), .color = 0xa8483c },
    { .id = g_strdup ("blue"), .name = g_strdup (C_ ("side", "Blue")), .color = 0x8fb4d9 },
  };

  g_free (scenario->title);
  scenario->title = g_strdup (_ ("Untitled Battle"));
  g_array_append_vals (scenario->sides, sides, CARD_SIDES);
  for (Look look = 0; look <= LOOK_WATER; look++)
    preset_add_terrain (scenario, look);
  scenario->grid = (Grid){ .width = 10, .height = 7, .first_column = 1, .first_row = 1 };
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  scenario_cards (scenario)->black_side = 1;
  scenario_cards (scenario)->victory.target = 1;
  return scenario;
}
