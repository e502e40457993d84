/* The fields of classes and formations. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/scenario/titles.h"

static char *
get_class_name (const Scenario *scenario, UnitClass unit_class)
{
  return g_strdup (scenario_class_name (scenario, unit_class));
}

static gboolean
has_own_classes (const Scenario *scenario, int index G_GNUC_UNUSED)
{
  return scenario_cards (scenario)->classes->len > 0;
}

static void
set_formation_name (Scenario *scenario, int formation, const char *name)
{
  name_assign (scenario_cards (scenario)->formations, offsetof (Formation, id),
               offsetof (Formation, name), formation, name);
}

void
list_ground_units (const Scenario *scenario, const char *none, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, none);
  for (UnitId unit = 0; unit < card_scenario_n_ground (scenario_cards (scenario)); unit++)
    g_strv_builder_add (choices, unit_title (scenario, unit));
}

const char *
chosen_unit_id (const Scenario *scenario, int choice)
{
  return choice > 0 ? card_scenario_unit (scenario_cards (scenario), choice - 1)->id : "";
}

static void
list_leaders (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  list_ground_units (scenario, _ ("No leader"), choices);
}

static int
get_leader (const Scenario *scenario, int formation)
{
  const CardScenario *cards = scenario_cards (scenario);

  return card_scenario_find_unit (cards, card_scenario_formation (cards, formation)->leader) + 1;
}

static void
set_leader (Scenario *scenario, int formation, int choice)
{
  text_replace (&g_array_index (scenario_cards (scenario)->formations, Formation, formation).leader,
                chosen_unit_id (scenario, choice));
  if (choice > 0)
    edit_enlist_unit (scenario, choice - 1, formation);
}

#define FORMATION(field_kind, member)                                                              \
  .subject = SUBJECT_FORMATION, .kind = (field_kind), .offset = offsetof (Formation, member)

const Field force_fields[] = {
  { "class-name", SUBJECT_CLASS, FIELD_TEXT, .get_text = get_class_name,
    .set_text = edit_name_class },
  { "class-id", SUBJECT_CLASS, FIELD_ID, offsetof (NamedClass, id), .applies = has_own_classes },
  { "formation-id", FORMATION (FIELD_ID, id) },
  { "formation-name", FORMATION (FIELD_TEXT, name), .set_text = set_formation_name },
  { "formation-color", FORMATION (FIELD_COLOR, color), .max = 0xffffff },
  { "formation-command", FORMATION (FIELD_NUMBER, command), .max = CARD_MAX_FACTOR },
  { "formation-leader", SUBJECT_FORMATION, FIELD_CHOICE, .list = list_leaders, .get = get_leader,
    .set = set_leader },
  { NULL },
};
