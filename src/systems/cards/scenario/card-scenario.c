#include "systems/cards/scenario/card-scenario.h"

#include "core/scenario/arrays.h"

const char *const symbol_words[] = { "infantry",       "motorized",   "mechanized",  "airborne",
                                     "armor",          "heavy-armor", "assault-gun", "anti-tank",
                                     "tank-destroyer", "recon",       "engineer",    "artillery",
                                     "headquarters",   "air",         NULL };
const char *const unit_class_words[] = { "soft", "armored", NULL };
const char *const area_kind_words[] = { "set-up", "entry", "exit", "closed", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (symbol_words) == N_SYMBOLS + 1);

static void
unit_clear (CardUnit *unit)
{
  g_free (unit->id);
  g_free (unit->name);
  g_free (unit->label);
}

static void
area_clear (Area *area)
{
  g_free (area->id);
  g_array_unref (area->hexes);
}

void
card_scenario_init (CardScenario *cards)
{
  cards->units = owning_array_new (sizeof (CardUnit), (GDestroyNotify) unit_clear);
  cards->areas = owning_array_new (sizeof (Area), (GDestroyNotify) area_clear);
  cards->objectives = g_array_new (FALSE, TRUE, sizeof (Objective));
  cards->turn_names = g_ptr_array_new_with_free_func (g_free);
  cards->turns = 6;
  cards->victory.exit_needs = HEX_NONE;
  cards->range = 2;
  cards->stacking = 2;
  cards->air_cover = (AirCover){ .radius = 1, .move_cost = 1, .fire_penalty = 1 };
}

void
card_scenario_copy (CardScenario *copy, const CardScenario *cards)
{
  CardScenario empty = { 0 };

  card_scenario_init (&empty);
  *copy = *cards;
  copy->units = empty.units;
  copy->areas = empty.areas;
  copy->objectives = empty.objectives;
  copy->turn_names = empty.turn_names;
  if (cards->unshifted_roads != NULL)
    g_array_ref (cards->unshifted_roads);

  for (guint i = 0; i < cards->units->len; i++)
    {
      CardUnit unit = g_array_index (cards->units, CardUnit, i);

      unit.id = g_strdup (unit.id);
      unit.name = g_strdup (unit.name);
      unit.label = g_strdup (unit.label);
      g_array_append_val (copy->units, unit);
    }
  for (guint i = 0; i < cards->areas->len; i++)
    {
      Area area = g_array_index (cards->areas, Area, i);

      area.id = g_strdup (area.id);
      area.hexes = g_array_copy (area.hexes);
      g_array_append_val (copy->areas, area);
    }
  g_array_append_vals (copy->objectives, cards->objectives->data, cards->objectives->len);
  for (guint i = 0; i < cards->turn_names->len; i++)
    g_ptr_array_add (copy->turn_names, g_strdup (cards->turn_names->pdata[i]));
}

void
card_scenario_clear (CardScenario *cards)
{
  g_clear_pointer (&cards->unshifted_roads, g_array_unref);
  g_clear_pointer (&cards->units, g_array_unref);
  g_clear_pointer (&cards->areas, g_array_unref);
  g_clear_pointer (&cards->objectives, g_array_unref);
  g_clear_pointer (&cards->turn_names, g_ptr_array_unref);
}

CardUnit
card_unit_default (UnitKind kind)
{
  static const Symbol symbols[] = {
    [UNIT_GROUND] = SYMBOL_INFANTRY, [UNIT_ARTILLERY] = SYMBOL_ARTILLERY, [UNIT_AIR] = SYMBOL_AIR
  };
  CardUnit unit = {
    .kind = kind,
    .symbol = symbols[kind],
    .n_steps = 1,
    .first_turn = 1,
    .start = START_ENTERS,
    .hex = HEX_NONE,
    .area = AREA_NONE,
    .spots = 1,
    .is = 1,
  };

  for (int domain = 0; domain < MAX_DOMAINS; domain++)
    unit.sees[domain] = SEES_AS_IT_FIRES;
  return unit;
}

int
card_scenario_n_ground (const CardScenario *cards)
{
  int count = (int) cards->units->len;

  while (count > 0 && card_scenario_unit (cards, count - 1)->kind != UNIT_GROUND)
    count--;
  return count;
}

UnitId
card_scenario_add_unit (CardScenario *cards, const CardUnit *unit)
{
  UnitId id = unit->kind == UNIT_GROUND ? card_scenario_n_ground (cards) : (int) cards->units->len;

  g_array_insert_vals (cards->units, id, unit, 1);
  return id;
}

UnitId
card_scenario_find_unit (const CardScenario *cards, const char *id)
{
  for (UnitId unit = 0; unit < (int) cards->units->len; unit++)
    if (g_str_equal (card_scenario_unit (cards, unit)->id, id))
      return unit;
  return UNIT_NONE;
}

int
card_scenario_find_area (const CardScenario *cards, const char *id)
{
  for (int area = 0; area < (int) cards->areas->len; area++)
    if (g_str_equal (card_scenario_area (cards, area)->id, id))
      return area;
  return AREA_NONE;
}

const Objective *
card_scenario_objective_at (const CardScenario *cards, HexId hex)
{
  for (guint i = 0; i < cards->objectives->len; i++)
    if (g_array_index (cards->objectives, Objective, i).hex == hex)
      return &g_array_index (cards->objectives, Objective, i);
  return NULL;
}

guint8 *
scenario_rough_hexes (const Scenario *scenario)
{
  guint8 *rough = g_new (guint8, grid_size (&scenario->grid));

  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    rough[hex] = terrain_effects_at (scenario, hex)->rough;
  return rough;
}

/* Where @hex is in the area's list, or would go. */
static guint
area_position (const Area *area, HexId hex)
{
  guint low = 0;
  guint high = area->hexes->len;

  while (low < high)
    {
      guint middle = (low + high) / 2;

      if (g_array_index (area->hexes, HexId, middle) < hex)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

gboolean
area_contains (const Area *area, HexId hex)
{
  guint position = area_position (area, hex);

  return position < area->hexes->len && g_array_index (area->hexes, HexId, position) == hex;
}

void
area_set (Area *area, HexId hex, gboolean inside)
{
  if (inside && !area_contains (area, hex))
    g_array_insert_val (area->hexes, area_position (area, hex), hex);
  else if (!inside && area_contains (area, hex))
    g_array_remove_index (area->hexes, area_position (area, hex));
}
