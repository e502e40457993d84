/* The classes of units, and all that has a value for each. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"

typedef void (*ChangeValues) (int values[CARD_MAX_CLASSES], UnitClass unit_class);

static void
change_all (Scenario *scenario, ChangeValues change, UnitClass unit_class)
{
  CardScenario *cards = scenario_cards (scenario);

  for (guint type = 0; type < scenario->terrain_types->len; type++)
    {
      change (cards->effects[type].closed_to, unit_class);
      change (cards->effects[type].extra_cost, unit_class);
    }
  for (guint type = 0; type < cards->edge_types->len; type++)
    change (g_array_index (cards->edge_types, EdgeType, type).closed_to, unit_class);
  for (guint unit = 0; unit < cards->units->len; unit++)
    for (int step = 0; step < CARD_MAX_STEPS; step++)
      change (g_array_index (cards->units, CardUnit, unit).steps[step].against, unit_class);
}

static void
repeat_value (int values[CARD_MAX_CLASSES], UnitClass added)
{
  values[added] = values[added - 1];
}

static void
drop_value (int values[CARD_MAX_CLASSES], UnitClass removed)
{
  memmove (&values[removed], &values[removed + 1],
           (CARD_MAX_CLASSES - 1 - removed) * sizeof *values);
  values[CARD_MAX_CLASSES - 1] = 0;
}

/* The usual two become the scenario's own, so that they can be changed. */
static void
declare_usual_classes (Scenario *scenario)
{
  CardScenario *cards = scenario_cards (scenario);
  NamedClass usual[N_USUAL_CLASSES];

  if (cards->classes->len > 0)
    return;
  for (UnitClass i = 0; i < N_USUAL_CLASSES; i++)
    usual[i] = (NamedClass){ .id = g_strdup (card_scenario_class_id (cards, i)),
                             .name = g_strdup (scenario_class_name (scenario, i)) };
  g_array_append_vals (cards->classes, usual, N_USUAL_CLASSES);
}

/* Classes that are the usual two again need not be named, and format 1 can hold those. */
static void
forget_usual_classes (Scenario *scenario)
{
  GArray *classes = scenario_cards (scenario)->classes;

  if (classes->len == N_USUAL_CLASSES &&
      g_str_equal (scenario_class_name (scenario, CLASS_ARMORED), _ ("Armored")) &&
      g_str_equal (scenario_class_name (scenario, CLASS_SOFT), _ ("Soft")))
    g_array_set_size (classes, 0);
}

void
edit_name_class (Scenario *scenario, UnitClass unit_class, const char *name)
{
  declare_usual_classes (scenario);
  name_assign (scenario_cards (scenario)->classes, offsetof (NamedClass, id),
               offsetof (NamedClass, name), unit_class, name);
  forget_usual_classes (scenario);
}

UnitClass
edit_add_class (Scenario *scenario)
{
  GArray *classes = scenario_cards (scenario)->classes;
  UnitClass added = card_scenario_n_classes (scenario_cards (scenario));

  if (added == CARD_MAX_CLASSES)
    return -1;

  NamedClass named = { .name = g_strdup_printf (_ ("Class %d"), added + 1) };

  declare_usual_classes (scenario);
  g_array_append_val (classes, named);
  id_assign (classes, offsetof (NamedClass, id), added, named.name);
  change_all (scenario, repeat_value, added);
  return added;
}

void
edit_remove_class (Scenario *scenario, UnitClass unit_class)
{
  CardScenario *cards = scenario_cards (scenario);

  declare_usual_classes (scenario);
  g_array_remove_index (cards->classes, unit_class);
  change_all (scenario, drop_value, unit_class);
  for (guint unit = 0; unit < cards->units->len; unit++)
    {
      UnitClass *own = &g_array_index (cards->units, CardUnit, unit).unit_class;

      *own = *own == unit_class ? 0 : *own - (*own > unit_class);
    }
  forget_usual_classes (scenario);
}
