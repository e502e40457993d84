/* The fields of units and support, and of what each unit senses. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/scenario/titles.h"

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
has_area (const Scenario *scenario, UnitId unit)
{
  return is_ground (scenario, unit) && unit_at (scenario, unit)->start != START_AT_HEX;
}

static gboolean
has_first_turn (const Scenario *scenario, UnitId unit)
{
  const CardUnit *data = unit_at (scenario, unit);

  return (data->start == START_ENTERS && !data->waits) || data->first_turn > 1;
}

static gboolean
can_wait (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->start == START_ENTERS || unit_at (scenario, unit)->waits;
}

static void
set_waits (Scenario *scenario, UnitId unit, gboolean waits)
{
  unit_at (scenario, unit)->waits = waits;
  if (waits)
    unit_at (scenario, unit)->first_turn = 1;
}

static gboolean
can_enlist (const Scenario *scenario, UnitId unit)
{
  return is_ground (scenario, unit) && scenario_cards (scenario)->formations->len > 0;
}

static void
list_formations (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("No formation"));
  for (int i = 0; i < (int) scenario_cards (scenario)->formations->len; i++)
    g_strv_builder_add (choices, card_scenario_formation (scenario_cards (scenario), i)->name);
}

static int
get_formation (const Scenario *scenario, UnitId unit)
{
  return unit_at (scenario, unit)->formation + 1;
}

static void
set_formation (Scenario *scenario, UnitId unit, int choice)
{
  edit_enlist_unit (scenario, unit, choice - 1);
}

/* An id that was made from the label follows it. */
static void
set_label (Scenario *scenario, UnitId id, const char *label)
{
  CardUnit *unit = unit_at (scenario, id);

  if (id_is_made_from (unit->id, unit->label))
    edit_rename_unit (scenario, id, label);
  text_replace (&unit->label, label);
}

/* So does one that was made from the name, which takes over from the label. */
static void
set_name (Scenario *scenario, UnitId id, const char *name)
{
  CardUnit *unit = unit_at (scenario, id);

  if (id_is_made_from (unit->id, unit->name) || id_is_made_from (unit->id, unit->label))
    edit_rename_unit (scenario, id, name);
  text_replace (&unit->name, name);
}

static void
set_side (Scenario *scenario, UnitId unit, SideId side)
{
  edit_change_side (scenario, unit, side);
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
list_classes (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    g_strv_builder_add (choices, scenario_class_name (scenario, i));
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
  int total = 0;

  for (UnitClass target = 0; target < CARD_MAX_CLASSES; target++)
    {
      if (reduced.against[target] > full.against[target])
        return FALSE;
      total += reduced.against[target];
    }
  return total > 0;
}

static void
set_steps (Scenario *scenario, UnitId id, int steps)
{
  CardUnit *unit = unit_at (scenario, id);

  for (int step = unit->n_steps; step < steps; step++)
    if (!can_follow (unit->steps[step], unit->steps[step - 1]))
      unit->steps[step] = preset_reduced (unit->steps[step - 1]);
  unit->n_steps = steps;
}

static char *
get_factors (const Scenario *scenario, UnitId id)
{
  const CardUnit *unit = unit_at (scenario, id);
  GString *text = g_string_new (NULL);

  for (int step = 0; step < unit->n_steps; step++)
    {
      g_string_append (text, step > 0 ? " / " : "");
      for (UnitClass target = 0; target < card_scenario_n_classes (scenario_cards (scenario));
           target++)
        g_string_append_printf (text, "%s%d", target > 0 ? "·" : "",
                                unit->steps[step].against[target]);
    }
  return g_string_free (text, FALSE);
}

/* Takes the numbers in @text, whatever is between them, class by class and step by step. After a
 * new full strength alone, the unit keeps its number of steps, and they weaken as usual. */
static void
set_factors (Scenario *scenario, UnitId id, const char *text)
{
  CardUnit *unit = unit_at (scenario, id);
  int classes = card_scenario_n_classes (scenario_cards (scenario));
  int most = classes * (is_ground (scenario, id) ? CARD_MAX_STEPS : 1);
  Factors full = unit->steps[0];
  int count = 0;

  for (; count < most && (text = strpbrk (text, G_CSET_DIGITS)) != NULL; count++)
    {
      guint64 factor = g_ascii_strtoull (text, NULL, 10);

      if (count > 0 && count % classes == 0)
        unit->steps[count / classes] = preset_reduced (unit->steps[count / classes - 1]);
      unit->steps[count / classes].against[count % classes] = (int) MIN (factor, CARD_MAX_FACTOR);
      text += strspn (text, G_CSET_DIGITS);
    }
  if (count > classes)
    unit->n_steps = (count + classes - 1) / classes;
  else if (memcmp (&full, &unit->steps[0], sizeof full) != 0)
    for (int step = 1; step < unit->n_steps; step++)
      unit->steps[step] = preset_reduced (unit->steps[step - 1]);
}

static CardUnit *
owner_of_factor (const Scenario *scenario, int factor)
{
  return unit_at (scenario, factor / factor_index (1, 0, 0));
}

static int
step_of_factor (int factor)
{
  return factor / CARD_MAX_CLASSES % CARD_MAX_STEPS;
}

static gboolean
has_factor (const Scenario *scenario, int factor)
{
  return step_of_factor (factor) < owner_of_factor (scenario, factor)->n_steps &&
         factor % CARD_MAX_CLASSES < card_scenario_n_classes (scenario_cards (scenario));
}

static gpointer
find_factor (const Scenario *scenario, int factor)
{
  return &owner_of_factor (scenario, factor)
              ->steps[step_of_factor (factor)]
              .against[factor % CARD_MAX_CLASSES];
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
    g_strv_builder_add (choices,
                        area_title (scenario, card_scenario_area (scenario_cards (scenario),
                                                                  g_array_index (areas, int, i))));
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
#define ABILITY(field_kind, member) UNIT (field_kind, member), .applies = is_ground

const Field unit_fields[] = {
  { "unit-id", UNIT (FIELD_ID, id), .set_text = edit_rename_unit },
  { "unit-name", UNIT (FIELD_TEXT, name), .set_text = set_name },
  { "unit-factors", SUBJECT_UNIT, FIELD_TEXT, .get_text = get_factors, .set_text = set_factors },
  { "unit-label", UNIT (FIELD_TEXT, label), .set_text = set_label },
  { "unit-side", UNIT (FIELD_CHOICE, side), .list = list_sides, .set = set_side },
  { "unit-symbol", UNIT (FIELD_CHOICE, symbol), .list = list_symbols },
  { "unit-class", UNIT (FIELD_CHOICE, unit_class), .applies = is_ground, .list = list_classes },
  { "unit-support", SUBJECT_UNIT, FIELD_CHOICE, .applies = is_support, .list = list_supports,
    .get = get_support, .set = set_support },
  { "unit-steps", UNIT (FIELD_NUMBER, n_steps), .min = 1, .max = CARD_MAX_STEPS,
    .applies = is_ground, .set = set_steps },
  { "factor", SUBJECT_FACTOR, FIELD_NUMBER, .max = CARD_MAX_FACTOR, .holder = find_factor,
    .applies = has_factor },
  { "unit-move", ABILITY (FIELD_NUMBER, move), .max = CARD_MAX_FACTOR },
  { "unit-range", ABILITY (FIELD_NUMBER, range), .max = CARD_MAX_FACTOR },
  { "unit-indirect", ABILITY (FIELD_FLAG, indirect) },
  { "unit-worth", ABILITY (FIELD_NUMBER, worth), .max = CARD_MAX_POINTS },
  { "unit-holds", ABILITY (FIELD_NUMBER, holds), .max = CARD_MAX_TURNS },
  { "unit-waits", UNIT (FIELD_FLAG, waits), .applies = can_wait, .set = set_waits },
  { "unit-formation", SUBJECT_UNIT, FIELD_CHOICE, .applies = can_enlist, .list = list_formations,
    .get = get_formation, .set = set_formation },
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
