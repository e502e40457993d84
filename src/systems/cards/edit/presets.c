#include "config.h"

#include "systems/cards/edit/presets.h"

#include <glib/gi18n-lib.h>

const UnitPreset unit_presets[N_UNIT_PRESETS] = {
  /* Translators: each kind of unit is followed by a few letters to print on its counter. */
  { N_ ("Infantry"), N_ ("Inf"), UNIT_GROUND, SYMBOL_INFANTRY, CLASS_SOFT, 2, 4, 6, 0, 0 },
  { N_ ("Motorized Infantry"), N_ ("Mot"), UNIT_GROUND, SYMBOL_MOTORIZED, CLASS_SOFT, 2, 4, 5, 0,
    0 },
  { N_ ("Mechanized Infantry"), N_ ("Mech"), UNIT_GROUND, SYMBOL_MECHANIZED, CLASS_SOFT, 2, 5, 5, 0,
    0 },
  { N_ ("Paratroops"), N_ ("Para"), UNIT_GROUND, SYMBOL_AIRBORNE, CLASS_SOFT, 2, 4, 7, 0, 0 },
  { N_ ("Engineers"), N_ ("Eng"), UNIT_GROUND, SYMBOL_ENGINEER, CLASS_SOFT, 1, 5, 5, 0, 0 },
  { N_ ("Anti-Tank Guns"), N_ ("AT"), UNIT_GROUND, SYMBOL_ANTI_TANK, CLASS_SOFT, 1, 7, 3, 0, 0 },
  { N_ ("Headquarters"), N_ ("HQ"), UNIT_GROUND, SYMBOL_HEADQUARTERS, CLASS_SOFT, 1, 2, 3, 0, 0 },
  { N_ ("Tanks"), N_ ("Tank"), UNIT_GROUND, SYMBOL_ARMOR, CLASS_ARMORED, 2, 6, 5, 0, 0 },
  { N_ ("Heavy Tanks"), N_ ("Heavy"), UNIT_GROUND, SYMBOL_HEAVY_ARMOR, CLASS_ARMORED, 2, 8, 6, 0,
    0 },
  { N_ ("Assault Guns"), N_ ("AG"), UNIT_GROUND, SYMBOL_ASSAULT_GUN, CLASS_ARMORED, 1, 6, 4, 0, 0 },
  { N_ ("Tank Destroyers"), N_ ("TD"), UNIT_GROUND, SYMBOL_TANK_DESTROYER, CLASS_ARMORED, 1, 6, 4,
    0, 0 },
  { N_ ("Reconnaissance"), N_ ("Recon"), UNIT_GROUND, SYMBOL_RECON, CLASS_ARMORED, 1, 3, 4, 0, 0 },
  { N_ ("Artillery Support"), N_ ("Guns"), UNIT_ARTILLERY, SYMBOL_ARTILLERY, CLASS_SOFT, 1, 4, 6, 0,
    0 },
  { N_ ("Air Support"), N_ ("Air"), UNIT_AIR, SYMBOL_AIR, CLASS_SOFT, 1, 6, 5, 0, 0 },
  { N_ ("Foot"), N_ ("Foot"), UNIT_GROUND, SYMBOL_FOOT, CLASS_SOFT, 2, 4, 5, 0, 1 },
  { N_ ("Pikemen"), N_ ("Pikes"), UNIT_GROUND, SYMBOL_PIKES, CLASS_SOFT, 2, 7, 4, 0, 1 },
  { N_ ("Axemen"), N_ ("Axes"), UNIT_GROUND, SYMBOL_AXES, CLASS_SOFT, 2, 6, 6, 0, 1 },
  { N_ ("Archers"), N_ ("Bows"), UNIT_GROUND, SYMBOL_ARCHERS, CLASS_SOFT, 1, 3, 3, 0, 2 },
  { N_ ("Musketeers"), N_ ("Shot"), UNIT_GROUND, SYMBOL_MUSKETS, CLASS_SOFT, 2, 4, 5, 0, 2 },
  { N_ ("Horse"), N_ ("Horse"), UNIT_GROUND, SYMBOL_HORSE, CLASS_ARMORED, 2, 5, 6, 3, 1 },
  { N_ ("Chariots"), N_ ("Chariot"), UNIT_GROUND, SYMBOL_CHARIOTS, CLASS_ARMORED, 1, 4, 5, 3, 1 },
  { N_ ("Elephants"), N_ ("Eleph"), UNIT_GROUND, SYMBOL_ELEPHANTS, CLASS_ARMORED, 2, 8, 6, 2, 1 },
  { N_ ("Catapults"), N_ ("Catap"), UNIT_GROUND, SYMBOL_CATAPULTS, CLASS_SOFT, 1, 3, 4, 0, 3 },
  { N_ ("Cannon"), N_ ("Cannon"), UNIT_GROUND, SYMBOL_GUNS, CLASS_SOFT, 1, 5, 6, 0, 4 },
  { N_ ("Leader"), N_ ("Leader"), UNIT_GROUND, SYMBOL_LEADER, CLASS_ARMORED, 1, 3, 3, 3, 1 },
  { N_ ("Wagons"), N_ ("Wagons"), UNIT_GROUND, SYMBOL_WAGONS, CLASS_SOFT, 1, 1, 1, 0, 1 },
  { N_ ("Ships"), N_ ("Ships"), UNIT_GROUND, SYMBOL_SHIPS, CLASS_ARMORED, 2, 5, 4, 3, 2 },
};

const char *const road_look_names[N_ROAD_LOOKS] = { N_ ("Road"), N_ ("Track"), N_ ("Railway") };

static const struct
{
  const char *name;
  EdgeType type;
} edge_presets[N_EDGE_LOOKS] = {
  [EDGE_RIVER] = { N_ ("River"), { .closed_to = { TRUE, TRUE, TRUE, TRUE } } },
  [EDGE_STREAM] = { N_ ("Stream"), { .cost = 1 } },
  [EDGE_WALL] = { N_ ("Wall"), { .cost = 1, .cover = 1 } },
  [EDGE_HEDGE] = { N_ ("Hedge"), { .cover = 1 } },
  [EDGE_CLIFF] = { N_ ("Cliff"), { .closed_to = { TRUE, TRUE, TRUE, TRUE } } },
  [EDGE_TRENCH] = { N_ ("Trench"), { .cost = 1, .cover = 2 } },
};

/* The scenario's class that is most like one of the usual two. */
static UnitClass
class_like (const CardScenario *cards, UnitClass usual)
{
  static const char *const ids[N_USUAL_CLASSES][2] = { { "armored", "horse" }, { "soft", "foot" } };

  for (int i = 0; i < 2; i++)
    if (card_scenario_find_class (cards, ids[usual][i]) >= 0)
      return card_scenario_find_class (cards, ids[usual][i]);
  return MIN (usual, card_scenario_n_classes (cards) - 1);
}

/* Turns values for the usual two classes into one for each of the scenario's. */
static void
spread_over_classes (const CardScenario *cards, int values[CARD_MAX_CLASSES])
{
  int armored = values[CLASS_ARMORED];
  int soft = values[CLASS_SOFT];

  for (UnitClass i = 0; i < card_scenario_n_classes (cards); i++)
    values[i] = i == class_like (cards, CLASS_ARMORED) && i != class_like (cards, CLASS_SOFT)
                    ? armored
                    : soft;
}

const char *
preset_edge_name (EdgeLook look)
{
  return edge_presets[look].name;
}

EdgeType
preset_edge_type (EdgeLook look)
{
  EdgeType type = edge_presets[look].type;

  type.name = g_strdup (_ (edge_presets[look].name));
  type.look = look;
  return type;
}

void
preset_suit_classes (Scenario *scenario, const UnitPreset *preset)
{
  CardScenario *cards = scenario_cards (scenario);

  if (preset->symbol < FIRST_SILHOUETTE || cards->units->len > 0 || cards->classes->len > 0)
    return;

  const NamedClass classes[N_USUAL_CLASSES] = {
    [CLASS_ARMORED] = { .id = g_strdup ("horse"), .name = g_strdup (_ ("Horse")) },
    [CLASS_SOFT] = { .id = g_strdup ("foot"), .name = g_strdup (_ ("Foot")) },
  };

  g_array_append_vals (cards->classes, classes, N_USUAL_CLASSES);
}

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

  TerrainEffects *effects = &scenario_cards (scenario)->effects[scenario->terrain_types->len];

  *effects = presets[look].effects;
  spread_over_classes (scenario_cards (scenario), effects->closed_to);
  g_array_append_val (scenario->terrain_types, type);
}

Factors
preset_reduced (Factors full)
{
  for (UnitClass target = 0; target < CARD_MAX_CLASSES; target++)
    full.against[target] -= (full.against[target] + 2) / 4;
  return full;
}

CardUnit
preset_unit (const Scenario *scenario, const UnitPreset *preset, SideId side)
{
  CardUnit unit = card_unit_default (preset->kind);

  unit.name = g_strdup (_ (preset->name));
  unit.label = g_strdup (_ (preset->label));
  unit.side = side;
  unit.symbol = preset->symbol;
  unit.unit_class = class_like (scenario_cards (scenario), preset->unit_class);
  unit.free = preset->symbol == SYMBOL_LEADER;
  unit.move = MAX (preset->move, unit.move);
  unit.range = preset->range;
  unit.n_steps = preset->n_steps;
  unit.steps[0].against[CLASS_ARMORED] = preset->anti_armor;
  unit.steps[0].against[CLASS_SOFT] = preset->anti_infantry;
  spread_over_classes (scenario_cards (scenario), unit.steps[0].against);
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
