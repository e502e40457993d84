#include "config.h"

#include "systems/cards/edit/imports.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"

#define FIND_LIKE(array, Type, like)                                                               \
  name_find (array, offsetof (Type, id), offsetof (Type, name), (like)->id, (like)->name)

/* The class of @scenario that is @other's @unit_class, or -1. */
static UnitClass
find_class (const Scenario *scenario, const Scenario *other, UnitClass unit_class)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *id = card_scenario_class_id (scenario_cards (other), unit_class);
  UnitClass found = -1;

  for (UnitClass i = 0; i < card_scenario_n_classes (cards); i++)
    {
      gboolean same_id = g_str_equal (card_scenario_class_id (cards, i), id);

      if (g_str_equal (scenario_class_name (scenario, i), scenario_class_name (other, unit_class))
              ? found < 0 || same_id
              : found < 0 && same_id)
        found = i;
    }
  return found;
}

/* The same, or else the one in its place. */
static UnitClass
nearest_class (const Scenario *scenario, const Scenario *other, UnitClass unit_class)
{
  UnitClass found = find_class (scenario, other, unit_class);

  return found >= 0 ? found
                    : MIN (unit_class, card_scenario_n_classes (scenario_cards (scenario)) - 1);
}

/* Puts @values, which are by the classes of @source, in the order of the scenario's. */
static void
reorder (const Scenario *scenario, const Scenario *source, int values[CARD_MAX_CLASSES])
{
  int ordered[CARD_MAX_CLASSES] = { 0 };

  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    ordered[i] = values[nearest_class (source, scenario, i)];
  memcpy (values, ordered, sizeof ordered);
}

void
import_class (Scenario *scenario, const Scenario *source, UnitClass unit_class)
{
  const CardScenario *cards = scenario_cards (scenario);

  /* A battle with no units has no use for the usual two. */
  if (cards->units->len == 0 && cards->classes->len == 0)
    for (UnitClass i = 0; i < MIN ((int) scenario_cards (source)->classes->len, N_USUAL_CLASSES);
         i++)
      edit_name_class (scenario, i, scenario_class_name (source, i));
  if (find_class (scenario, source, unit_class) < 0 && edit_add_class (scenario) >= 0)
    edit_name_class (scenario, card_scenario_n_classes (cards) - 1,
                     scenario_class_name (source, unit_class));
}

static void
add_stand_in (GStrvBuilder *losses, const char *name, const char *stand_in)
{
  add_loss (losses, _ ("There is no room for the type “%1$s”, so it becomes “%2$s”."), name,
            stand_in);
}

int
import_terrain (Scenario *scenario, const Scenario *source, int type, GStrvBuilder *losses)
{
  GArray *types = scenario->terrain_types;
  const TerrainType *like = &g_array_index (source->terrain_types, TerrainType, type);
  int index = FIND_LIKE (types, TerrainType, like);

  if (index >= 0)
    return index;
  index = edit_add_terrain (scenario);
  if (index < 0)
    {
      index = MAX (terrain_with_look (scenario, like->look), 0);
      add_stand_in (losses, like->name, g_array_index (types, TerrainType, index).name);
      return index;
    }

  TerrainType *added = &g_array_index (types, TerrainType, index);
  TerrainEffects *effects = &scenario_cards (scenario)->effects[index];

  text_replace (&added->name, like->name);
  id_assign (types, offsetof (TerrainType, id), index, like->id);
  added->look = like->look;
  if (scenario_find_terrain (scenario, (guchar) like->letter) < 0)
    added->letter = like->letter;
  *effects = scenario_cards (source)->effects[type];
  reorder (scenario, source, effects->closed_to);
  reorder (scenario, source, effects->extra_cost);
  return index;
}

int
import_edge_type (Scenario *scenario, const Scenario *source, int type, GStrvBuilder *losses)
{
  GArray *types = scenario_cards (scenario)->edge_types;
  const EdgeType *like = card_scenario_edge_type (scenario_cards (source), type);
  int index = FIND_LIKE (types, EdgeType, like);

  if (index >= 0)
    return index;
  index = edit_add_edge_type (scenario, like->look);
  if (index < 0)
    {
      index = MAX (edge_type_with_look (scenario, like->look), 0);
      add_stand_in (losses, like->name, g_array_index (types, EdgeType, index).name);
      return index;
    }

  EdgeType *added = &g_array_index (types, EdgeType, index);

  text_replace (&added->name, like->name);
  id_assign (types, offsetof (EdgeType, id), index, like->id);
  added->cost = like->cost;
  added->cover = like->cover;
  memcpy (added->closed_to, like->closed_to, sizeof added->closed_to);
  reorder (scenario, source, added->closed_to);
  return index;
}

/* One of that name that @side may join, or FORMATION_NONE if there is no room. */
static int
import_formation (Scenario *scenario, const Formation *like, SideId side)
{
  GArray *formations = scenario_cards (scenario)->formations;

  for (int i = 0; i < (int) formations->len; i++)
    if (g_str_equal (g_array_index (formations, Formation, i).name, like->name) &&
        formation_side (scenario, i) != 1 - side)
      return i;

  int index = edit_add_formation (scenario);
  if (index == FORMATION_NONE)
    return FORMATION_NONE;

  Formation *added = &g_array_index (formations, Formation, index);
  text_replace (&added->name, like->name);
  id_assign (formations, offsetof (Formation, id), index, like->id);
  added->color = like->color;
  added->command = like->command;
  return index;
}

/* In a domain that it did not know, it is as any unit. */
static void
import_senses (const Scenario *scenario, const Scenario *source, CardUnit *unit)
{
  CardUnit usual = card_unit_default (UNIT_GROUND);
  guint8 is = 0;

  for (int i = 0; i < (int) scenario->domains->len; i++)
    {
      int old = FIND_LIKE (source->domains, Domain, &g_array_index (scenario->domains, Domain, i));

      if (old < 0)
        continue;
      is |= (unit->is >> old & 1) << i;
      usual.sees[i] = unit->sees[old];
    }
  if (scenario->domains->len == 0 && source->domains->len == 0)
    return;
  unit->is = is != 0 ? is : usual.is;
  memcpy (unit->sees, usual.sees, sizeof unit->sees);
}

gboolean
import_unit (Scenario *scenario, const Scenario *source, UnitId unit, HexId hex)
{
  const CardUnit *original = card_scenario_unit (scenario_cards (source), unit);
  CardUnit like = *original;

  like.hex = hex;
  like.formation = FORMATION_NONE;
  like.unit_class = nearest_class (scenario, source, like.unit_class);
  for (int step = 0; step < CARD_MAX_STEPS; step++)
    reorder (scenario, source, like.steps[step].against);
  import_senses (scenario, source, &like);

  UnitId added = edit_add_unit_like (scenario, &like);
  if (added != UNIT_NONE && original->formation != FORMATION_NONE)
    edit_enlist_unit (
        scenario, added,
        import_formation (scenario,
                          card_scenario_formation (scenario_cards (source), original->formation),
                          like.side));
  return added != UNIT_NONE;
}
