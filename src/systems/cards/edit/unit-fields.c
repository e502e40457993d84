/* The fields of units and support, and of what each unit senses. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"

/* The choices of "sense-sees" that come before the ranges. */
enum
{
  CHOICE_UNSEEN,
  CHOICE_AS_IT_FIRES,
  CHOICE_FIRST_RANGE,
};

static CardUnit *
unit_at (const Scenario *scenario, UnitId unit)
{
  return &g_array_index (scenario_cards (scenario)->units, CardUnit, unit);
}

static gboolean
is_ground (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->kind == UNIT_GROUND;
}

static gboolean
is_support (const Scenario *scenario, UnitId unit)
{
  return !is_ground (scenario, unit);
}

static gboolean
has_two_steps (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->n_steps > 1;
}

static gboolean
has_area (const Scenario *scenario, UnitId unit)
{
  return is_ground (scenario, unit) && unit_at (scenario, unit)->start != START_AT_HEX;
}

static gboolean
has_first_turn (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->start == START_ENTERS ||
         unit_at (scenario, unit)->first_turn > 1;
}

static void
set_side (Scenario *scenario, UnitId unit, SideId side)
{
  unit_at (scenario, unit)->side = side;
  if (has_area (scenario, unit))
    edit_reserve_unit (scenario, unit, side);
}

static void
list_symbols (const Scenario *scenario G_GNUC_UNUSED,
              int index G_GNUC_UNUSED,
              GStrvBuilder *choices)
{
  list_msgids (choices, symbol_names, N_SYMBOLS);
}

static void
list_classes (const Scenario *scenario G_GNUC_UNUSED,
              int index G_GNUC_UNUSED,
              GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("Armored"), _ ("Soft"), NULL);
}

static void
list_supports (const Scenario *scenario G_GNUC_UNUSED,
               int index G_GNUC_UNUSED,
               GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("Artillery"), _ ("Air"), NULL);
}

static int
get_support (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->kind == UNIT_AIR;
}

static void
set_support (Scenario *scenario, UnitId unit, int choice)
{
  CardUnit *support = unit_at (scenario, unit);
  UnitKind kind = UNIT_ARTILLERY + choice;

  if (support->symbol == card_unit_default (support->kind).symbol)
    support->symbol = card_unit_default (kind).symbol;
  support->kind = kind;
}

/* Whether @reduced is a step that the unit has had, and that still goes with @full. */
static gboolean
can_follow (Factors reduced, Factors full)
{
  return reduced.against[CLASS_SOFT] + reduced.against[CLASS_ARMORED] > 0 &&
         reduced.against[CLASS_SOFT] <= full.against[CLASS_SOFT] &&
         reduced.against[CLASS_ARMORED] <= full.against[CLASS_ARMORED];
}

static void
set_steps (Scenario *scenario, UnitId id, int steps)
{
  CardUnit *unit = unit_at (scenario, id);

  if (steps > unit->n_steps && !can_follow (unit->steps[1], unit->steps[0]))
    unit->steps[1] = preset_reduced (unit->steps[0]);
  unit->n_steps = steps;
}

static void
list_starts (const Scenario *scenario G_GNUC_UNUSED, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("In a fixed hex"), _ ("In a set-up area"), _ ("In reserve"),
                           NULL);
}

static void
set_start (Scenario *scenario, UnitId unit, int start)
{
  edit_start_unit (scenario, unit, start);
}

/* The areas that suit a unit, after a first choice of AREA_NONE. */
static GArray *
areas_for (const Scenario *scenario, UnitId unit)
{
  GArray *areas = g_array_new (FALSE, FALSE, sizeof (int));

  for (int area = AREA_NONE; area < (int) scenario_cards (scenario)->areas->len; area++)
    if (area == AREA_NONE || area == unit_at (scenario, unit)->area ||
        area_suits_unit (card_scenario_area (scenario_cards (scenario), area),
                         unit_at (scenario, unit)))
      g_array_append_val (areas, area);
  return areas;
}

static void
list_areas (const Scenario *scenario, UnitId unit, GStrvBuilder *choices)
{
  g_autoptr (GArray) areas = areas_for (scenario, unit);

  g_strv_builder_add (choices, _ ("No area"));
  for (guint i = 1; i < areas->len; i++)
    g_strv_builder_add (
        choices, card_scenario_area (scenario_cards (scenario), g_array_index (areas, int, i))->id);
}

static int
get_area (const Scenario *scenario, UnitId unit)
{
  g_autoptr (GArray) areas = areas_for (scenario, unit);
  int choice = 0;

  while (g_array_index (areas, int, choice) != unit_at (scenario, unit)->area)
    choice++;
  return choice;
}

static void
set_area (Scenario *scenario, UnitId unit, int choice)
{
  g_autoptr (GArray) areas = areas_for (scenario, unit);

  unit_at (scenario, unit)->area = g_array_index (areas, int, choice);
}

static gboolean
has_domain (const Scenario *scenario, int sense)
{
  return sense % MAX_DOMAINS < (int) scenario->domains->len;
}

static int
get_is (const Scenario *scenario, int sense)
{
  return unit_at (scenario, sense / MAX_DOMAINS)->is >> sense % MAX_DOMAINS & 1;
}

static void
set_is (Scenario *scenario, int sense, gboolean is)
{
  if (is != get_is (scenario, sense))
    unit_at (scenario, sense / MAX_DOMAINS)->is ^= 1 << sense % MAX_DOMAINS;
}

static void
list_ranges (const Scenario *scenario G_GNUC_UNUSED, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("Not at all"), _ ("As it fires"), NULL);
  for (int range = 0; range <= CARD_MAX_FACTOR; range++)
    {
      g_autofree char *text = g_strdup_printf (ngettext ("%d hex", "%d hexes", range), range);
      g_strv_builder_add (choices, text);
    }
}

static int
get_sees (const Scenario *scenario, int sense)
{
  int range = unit_at (scenario, sense / MAX_DOMAINS)->sees[sense % MAX_DOMAINS];

  if (range >= 0)
    return CHOICE_FIRST_RANGE + range;
  return range == SEES_NOT ? CHOICE_UNSEEN : CHOICE_AS_IT_FIRES;
}

static void
set_sees (Scenario *scenario, int sense, int choice)
{
  int *range = &unit_at (scenario, sense / MAX_DOMAINS)->sees[sense % MAX_DOMAINS];

  if (choice >= CHOICE_FIRST_RANGE)
    *range = choice - CHOICE_FIRST_RANGE;
  else
    *range = choice == CHOICE_UNSEEN ? SEES_NOT : SEES_AS_IT_FIRES;
}

#define UNIT(field_kind, member)                                                                   \
  .subject = SUBJECT_UNIT, .kind = (field_kind), .offset = offsetof (CardUnit, member)
#define FACTOR(step, target)                                                                       \
  UNIT (FIELD_NUMBER, steps[step].against[target]), .max = CARD_MAX_FACTOR

const Field unit_fields[] = {
  { "unit-id", UNIT (FIELD_ID, id) },
  { "unit-name", UNIT (FIELD_TEXT, name) },
  { "unit-label", UNIT (FIELD_TEXT, label) },
  { "unit-side", UNIT (FIELD_CHOICE, side), .list = list_sides, .set = set_side },
  { "unit-symbol", UNIT (FIELD_CHOICE, symbol), .list = list_symbols },
  { "unit-class", UNIT (FIELD_CHOICE, unit_class), .applies = is_ground, .list = list_classes },
  { "unit-support", SUBJECT_UNIT, FIELD_CHOICE, .applies = is_support, .list = list_supports,
    .get = get_support, .set = set_support },
  { "unit-steps", UNIT (FIELD_NUMBER, n_steps), .min = 1, .max = 2, .applies = is_ground,
    .set = set_steps },
  { "unit-anti-armor", FACTOR (0, CLASS_ARMORED) },
  { "unit-anti-infantry", FACTOR (0, CLASS_SOFT) },
  { "unit-reduced-anti-armor", FACTOR (1, CLASS_ARMORED), .applies = has_two_steps },
  { "unit-reduced-anti-infantry", FACTOR (1, CLASS_SOFT), .applies = has_two_steps },
  { "unit-free", UNIT (FIELD_FLAG, free), .applies = is_ground },
  { "unit-start", UNIT (FIELD_CHOICE, start), .applies = is_ground, .list = list_starts,
    .set = set_start },
  { "unit-area", SUBJECT_UNIT, FIELD_CHOICE, .applies = has_area, .list = list_areas,
    .get = get_area, .set = set_area },
  { "unit-turn", UNIT (FIELD_NUMBER, first_turn), .min = 1, .max = CARD_MAX_TURNS,
    .applies = has_first_turn },
  { "unit-spots", UNIT (FIELD_NUMBER, spots), .max = CARD_MAX_FACTOR, .applies = is_ground },
  { "sense-is", SUBJECT_SENSE, FIELD_FLAG, .applies = has_domain, .get = get_is, .set = set_is },
  { "sense-sees", SUBJECT_SENSE, FIELD_CHOICE, .applies = has_domain, .list = list_ranges,
    .get = get_sees, .set = set_sees },
  { NULL },
};
