/* The fields of the units that a world starts with or is sent. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "systems/conquest/edit/conquest-fields.h"
#include "systems/conquest/edit/conquest-tools.h"

static Placement *
unit_of (const Scenario *scenario, int unit)
{
  return world_unit (scenario_world (scenario), unit);
}

static char *
get_name (const Scenario *scenario, int unit)
{
  return g_strdup (unit_of (scenario, unit)->name != NULL ? unit_of (scenario, unit)->name : "");
}

static void
set_name (Scenario *scenario, int unit, const char *name)
{
  text_replace (&unit_of (scenario, unit)->name, text_is_blank (name) ? NULL : name);
}

void
list_unit_types (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  for (int type = 0; type < scenario_world (scenario)->period->counts[AXIS_UNIT]; type++)
    g_strv_builder_add (choices, scenario_type_name (scenario, AXIS_UNIT, type));
}

static void
set_type (Scenario *scenario, int index, int type)
{
  const Period *period = scenario_world (scenario)->period;
  Placement *unit = unit_of (scenario, index);

  if (type == unit->type)
    return;
  unit->type = type;
  unit->hp = unit->turns_left = 0;
  g_clear_pointer (&unit->supplies, g_free);
  if (unit->product != TYPE_NONE && period->make[unit->product][type] == 0)
    unit->product = TYPE_NONE;
  placement_mend (unit, period);
}

static gboolean
is_outermost (const Scenario *scenario, int unit)
{
  return unit_of (scenario, unit)->carrier == PLACEMENT_NONE;
}

static void
list_owners (const Scenario *scenario, int index, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("Neutral"));
  list_sides (scenario, index, choices);
}

static int
get_side (const Scenario *scenario, int unit)
{
  return unit_of (scenario, unit)->side + 1;
}

static void
set_side (Scenario *scenario, int unit, int choice)
{
  edit_give_placement (scenario, unit, choice - 1);
}

static int
get_origin (const Scenario *scenario, int unit)
{
  return unit_of (scenario, unit)->origin + 1;
}

static void
set_origin (Scenario *scenario, int unit, int choice)
{
  unit_of (scenario, unit)->origin = choice - 1;
}

static int
most_hp (const Scenario *scenario, int unit)
{
  return scenario_world (scenario)->period->hp[unit_of (scenario, unit)->type];
}

static gboolean
can_be_damaged (const Scenario *scenario, int unit)
{
  return most_hp (scenario, unit) > 1;
}

static int
get_hp (const Scenario *scenario, int unit)
{
  return unit_of (scenario, unit)->hp != 0 ? unit_of (scenario, unit)->hp
                                           : most_hp (scenario, unit);
}

static void
set_hp (Scenario *scenario, int unit, int hp)
{
  unit_of (scenario, unit)->hp = hp < most_hp (scenario, unit) ? hp : 0;
}

static int
most_quality (const Scenario *scenario, int unit)
{
  return scenario_world (scenario)->period->max_quality[unit_of (scenario, unit)->type];
}

static gboolean
has_quality (const Scenario *scenario, int unit)
{
  return most_quality (scenario, unit) > 0;
}

/* What a unit can build, after a first choice of nothing. Returns how many choices there are. */
static int
find_products (const Scenario *scenario, int index, int products[MAX_TYPES + 1])
{
  const Period *period = scenario_world (scenario)->period;
  const Placement *unit = unit_of (scenario, index);
  int count = 0;

  products[count++] = TYPE_NONE;
  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    if (period->make[type][unit->type] > 0 || type == unit->product)
      products[count++] = type;
  return count;
}

static gboolean
can_build (const Scenario *scenario, int unit)
{
  int products[MAX_TYPES + 1];

  return find_products (scenario, unit, products) > 1;
}

static void
list_products (const Scenario *scenario, int unit, GStrvBuilder *choices)
{
  int products[MAX_TYPES + 1];
  int count = find_products (scenario, unit, products);

  g_strv_builder_add (choices, _ ("Nothing"));
  for (int i = 1; i < count; i++)
    g_strv_builder_add (choices, scenario_type_name (scenario, AXIS_UNIT, products[i]));
}

static int
get_product (const Scenario *scenario, int unit)
{
  int products[MAX_TYPES + 1];
  int choice = find_products (scenario, unit, products) - 1;

  while (choice > 0 && products[choice] != unit_of (scenario, unit)->product)
    choice--;
  return choice;
}

static void
set_product (Scenario *scenario, int index, int choice)
{
  Placement *unit = unit_of (scenario, index);
  int products[MAX_TYPES + 1] = { 0 };

  find_products (scenario, index, products);
  if (products[choice] != unit->product)
    unit->turns_left = 0;
  unit->product = products[choice];
}

static gboolean
is_building (const Scenario *scenario, int unit)
{
  return unit_of (scenario, unit)->product != TYPE_NONE;
}

static int
most_supply (const Scenario *scenario, int supply)
{
  return scenario_world (scenario)
      ->period->storage[supply % MAX_TYPES][unit_of (scenario, supply / MAX_TYPES)->type];
}

static gboolean
has_store (const Scenario *scenario, int supply)
{
  return supply % MAX_TYPES < scenario_world (scenario)->period->counts[AXIS_RESOURCE] &&
         most_supply (scenario, supply) > 0;
}

static int
stockpile (const Period *period, int type, int resource)
{
  return period->storage[resource][type] * MIN (period->stockpile[resource][type], 100) / 100;
}

static int
get_supply (const Scenario *scenario, int supply)
{
  const Placement *unit = unit_of (scenario, supply / MAX_TYPES);

  return unit->supplies != NULL
             ? unit->supplies[supply % MAX_TYPES]
             : stockpile (scenario_world (scenario)->period, unit->type, supply % MAX_TYPES);
}

/* A unit that has just the period's stockpile goes on following the period. */
static void
set_supply (Scenario *scenario, int supply, int amount)
{
  const Period *period = scenario_world (scenario)->period;
  Placement *unit = unit_of (scenario, supply / MAX_TYPES);
  g_autofree gint16 *supplies = g_new0 (gint16, MAX_TYPES);
  gboolean usual = TRUE;

  for (int i = 0; i < period->counts[AXIS_RESOURCE]; i++)
    {
      int each = supply - supply % MAX_TYPES + i;

      supplies[i] = (gint16) (each == supply ? amount : get_supply (scenario, each));
      usual &= supplies[i] == stockpile (period, unit->type, i);
    }
  g_free (unit->supplies);
  unit->supplies = usual ? NULL : g_steal_pointer (&supplies);
}

#define UNIT(field_kind, member)                                                                   \
  .subject = SUBJECT_PLACEMENT, .kind = (field_kind), .offset = offsetof (Placement, member)

const Field placement_fields[] = {
  { "placement-name", SUBJECT_PLACEMENT, FIELD_TEXT, .get_text = get_name, .set_text = set_name },
  { "placement-type", UNIT (FIELD_CHOICE, type), .list = list_unit_types, .set = set_type },
  { "placement-side", SUBJECT_PLACEMENT, FIELD_CHOICE, .applies = is_outermost, .list = list_owners,
    .get = get_side, .set = set_side },
  { "placement-turn", UNIT (FIELD_NUMBER, turn), .max = WORLD_MAX_TURN,
    .set = edit_schedule_placement },
  { "placement-origin", SUBJECT_PLACEMENT, FIELD_CHOICE, .list = list_owners, .get = get_origin,
    .set = set_origin },
  { "placement-serial", UNIT (FIELD_NUMBER, serial), .max = G_MAXINT16 },
  { "placement-hp", SUBJECT_PLACEMENT, FIELD_NUMBER, .min = 1, .most = most_hp,
    .applies = can_be_damaged, .get = get_hp, .set = set_hp },
  { "placement-quality", UNIT (FIELD_NUMBER, quality), .most = most_quality,
    .applies = has_quality },
  { "placement-product", SUBJECT_PLACEMENT, FIELD_CHOICE, .applies = can_build,
    .list = list_products, .get = get_product, .set = set_product },
  { "placement-turns-left", UNIT (FIELD_NUMBER, turns_left), .max = G_MAXINT16,
    .applies = is_building },
  { "placement-supply", SUBJECT_SUPPLY, FIELD_NUMBER, .most = most_supply, .applies = has_store,
    .get = get_supply, .set = set_supply },
  { NULL },
};
