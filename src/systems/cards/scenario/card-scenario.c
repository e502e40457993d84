#include "config.h"

#include "systems/cards/scenario/card-scenario.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"

#include "core/scenario/text.h"

const char *const area_kind_words[] = { "set-up", "entry",   "exit", "closed",
                                        "supply", "trigger", NULL };
const char *const edge_look_words[] = {
  "river", "stream", "wall", "hedge", "cliff", "trench", NULL
};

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
  g_free (area->name);
  g_array_unref (area->hexes);
}

static void
class_clear (NamedClass *named)
{
  g_free (named->id);
  g_free (named->name);
}

static void
formation_clear (Formation *formation)
{
  g_free (formation->id);
  g_free (formation->name);
  g_free (formation->leader);
}

static void
edge_type_clear (EdgeType *type)
{
  g_free (type->id);
  g_free (type->name);
}

static void
make_arrays (CardScenario *cards)
{
  cards->units = owning_array_new (sizeof (CardUnit), (GDestroyNotify) unit_clear);
  cards->areas = owning_array_new (sizeof (Area), (GDestroyNotify) area_clear);
  cards->objectives = g_array_new (FALSE, TRUE, sizeof (Objective));
  cards->classes = owning_array_new (sizeof (NamedClass), (GDestroyNotify) class_clear);
  cards->formations = owning_array_new (sizeof (Formation), (GDestroyNotify) formation_clear);
  cards->edge_types = owning_array_new (sizeof (EdgeType), (GDestroyNotify) edge_type_clear);
  cards->edges = g_byte_array_new ();
  cards->levels = g_byte_array_new ();
  cards->turn_names = g_ptr_array_new_with_free_func (g_free);
}

void
card_scenario_init (CardScenario *cards)
{
  make_arrays (cards);
  cards->events = script_new ();
  cards->notes = g_strdup ("");
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      cards->briefings[side] = g_strdup ("");
      cards->side_points[side] = 1;
    }
  cards->turns = 6;
  cards->victory.exit_needs = HEX_NONE;
  cards->range = 2;
  cards->stacking = 2;
  cards->air_cover = (AirCover){ .radius = 1, .move_cost = 1, .fire_penalty = 1 };
}

static void
copy_forces (CardScenario *copy, const CardScenario *cards)
{
  for (guint i = 0; i < cards->units->len; i++)
    {
      CardUnit unit = g_array_index (cards->units, CardUnit, i);

      unit.id = g_strdup (unit.id);
      unit.name = g_strdup (unit.name);
      unit.label = g_strdup (unit.label);
      g_array_append_val (copy->units, unit);
    }
  for (guint i = 0; i < cards->classes->len; i++)
    {
      NamedClass named = g_array_index (cards->classes, NamedClass, i);

      named.id = g_strdup (named.id);
      named.name = g_strdup (named.name);
      g_array_append_val (copy->classes, named);
    }
  for (guint i = 0; i < cards->formations->len; i++)
    {
      Formation formation = g_array_index (cards->formations, Formation, i);

      formation.id = g_strdup (formation.id);
      formation.name = g_strdup (formation.name);
      formation.leader = g_strdup (formation.leader);
      g_array_append_val (copy->formations, formation);
    }
}

static void
copy_ground (CardScenario *copy, const CardScenario *cards)
{
  for (guint i = 0; i < cards->areas->len; i++)
    {
      Area area = g_array_index (cards->areas, Area, i);

      area.id = g_strdup (area.id);
      area.name = g_strdup (area.name);
      area.hexes = g_array_copy (area.hexes);
      g_array_append_val (copy->areas, area);
    }
  for (guint i = 0; i < cards->edge_types->len; i++)
    {
      EdgeType type = g_array_index (cards->edge_types, EdgeType, i);

      type.id = g_strdup (type.id);
      type.name = g_strdup (type.name);
      g_array_append_val (copy->edge_types, type);
    }
  g_array_append_vals (copy->objectives, cards->objectives->data, cards->objectives->len);
  g_byte_array_append (copy->edges, cards->edges->data, cards->edges->len);
  g_byte_array_append (copy->levels, cards->levels->data, cards->levels->len);
}

void
card_scenario_copy (CardScenario *copy, const CardScenario *cards)
{
  *copy = *cards;
  make_arrays (copy);
  copy_forces (copy, cards);
  copy_ground (copy, cards);
  copy->events = script_copy (cards->events);
  copy->notes = g_strdup (cards->notes);
  for (SideId side = 0; side < CARD_SIDES; side++)
    copy->briefings[side] = g_strdup (cards->briefings[side]);
  for (guint i = 0; i < cards->turn_names->len; i++)
    g_ptr_array_add (copy->turn_names, g_strdup (cards->turn_names->pdata[i]));
  if (cards->unshifted_roads != NULL)
    g_array_ref (cards->unshifted_roads);
}

void
card_scenario_clear (CardScenario *cards)
{
  g_clear_pointer (&cards->unshifted_roads, g_array_unref);
  g_array_unref (cards->units);
  g_array_unref (cards->areas);
  g_array_unref (cards->objectives);
  g_array_unref (cards->classes);
  g_array_unref (cards->formations);
  g_array_unref (cards->events);
  g_array_unref (cards->edge_types);
  g_byte_array_unref (cards->edges);
  g_byte_array_unref (cards->levels);
  g_ptr_array_unref (cards->turn_names);
  g_free (cards->notes);
  for (SideId side = 0; side < CARD_SIDES; side++)
    g_free (cards->briefings[side]);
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
    .unit_class = CLASS_SOFT,
    .move = 1,
    .formation = FORMATION_NONE,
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

const char *
card_scenario_class_id (const CardScenario *cards, UnitClass unit_class)
{
  if (cards->classes->len > 0)
    return g_array_index (cards->classes, NamedClass, unit_class).id;
  return unit_class == CLASS_ARMORED ? "armored" : "soft";
}

const char *
scenario_class_name (const Scenario *scenario, UnitClass unit_class)
{
  const GArray *classes = scenario_cards (scenario)->classes;

  if (classes->len > 0)
    return scenario_text (scenario, g_array_index (classes, NamedClass, unit_class).name);
  return unit_class == CLASS_ARMORED ? _ ("Armored") : _ ("Soft");
}

UnitClass
card_scenario_find_class (const CardScenario *cards, const char *id)
{
  for (UnitClass unit_class = 0; unit_class < card_scenario_n_classes (cards); unit_class++)
    if (g_str_equal (card_scenario_class_id (cards, unit_class), id))
      return unit_class;
  return -1;
}

int
card_scenario_find_formation (const CardScenario *cards, const char *id)
{
  for (int formation = 0; formation < (int) cards->formations->len; formation++)
    if (g_str_equal (card_scenario_formation (cards, formation)->id, id))
      return formation;
  return FORMATION_NONE;
}

int
card_scenario_find_edge_type (const CardScenario *cards, const char *id)
{
  for (int type = 0; type < (int) cards->edge_types->len; type++)
    if (g_str_equal (card_scenario_edge_type (cards, type)->id, id))
      return type;
  return -1;
}

int
card_scenario_find_event (const CardScenario *cards, const char *id)
{
  for (int event = 0; event < (int) cards->events->len; event++)
    if (g_str_equal (card_scenario_event (cards, event)->id, id))
      return event;
  return -1;
}

static gboolean
awards_to (const ScriptedEvent *event, SideId side)
{
  for (guint i = 0; i < event->effects->len; i++)
    if (scripted_event_effect (event, i)->kind == SCRIPT_AWARD &&
        scripted_event_effect (event, i)->side == side)
      return TRUE;
  return FALSE;
}

gboolean
card_scenario_defender_scores (const CardScenario *cards)
{
  gboolean scores = FALSE;

  for (guint i = 0; i < cards->objectives->len; i++)
    {
      const Objective *objective = &g_array_index (cards->objectives, Objective, i);

      scores |=
          objective->scores_for != FOR_ATTACKER && objective->points + objective->per_turn > 0;
    }
  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    scores |= card_scenario_unit (cards, unit)->side == cards->victory.attacker &&
              card_scenario_unit (cards, unit)->worth > 0;
  for (int i = 0; i < (int) cards->events->len; i++)
    scores |= awards_to (card_scenario_event (cards, i), 1 - cards->victory.attacker);
  return scores;
}

void
card_scenario_remove_area (CardScenario *cards, int area)
{
  g_array_remove_index (cards->areas, area);
  for (guint i = 0; i < cards->units->len; i++)
    {
      int *index = &g_array_index (cards->units, CardUnit, i).area;

      *index = *index == area ? AREA_NONE : *index - (*index > area);
    }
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
area_has_name (const Area *area)
{
  return area->name != NULL && !text_is_blank (area->name);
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
