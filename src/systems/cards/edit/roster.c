#include "config.h"

#include "systems/cards/edit/roster.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "editor/toolbox-private.h"
#include "systems/cards/edit/battle-losses.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/scenario/titles.h"

/* The choices of ROSTER_START that come before the areas. */
enum
{
  CHOICE_FIXED,
  CHOICE_RESERVE,
  CHOICE_FIRST_AREA,
};

static const struct
{
  const char *title;
  const char *field;
} columns[N_ROSTER_COLUMNS] = {
  [ROSTER_LABEL] = { N_ ("Counter"), "unit-label" },
  [ROSTER_NAME] = { N_ ("Name"), "unit-name" },
  [ROSTER_SIDE] = { N_ ("Side"), "unit-side" },
  [ROSTER_CLASS] = { N_ ("Class"), "unit-class" },
  [ROSTER_STEPS] = { N_ ("Steps"), "unit-steps" },
  [ROSTER_FACTORS] = { N_ ("Factors"), "unit-factors" },
  [ROSTER_FORMATION] = { N_ ("Formation"), "unit-formation" },
  [ROSTER_START] = { N_ ("Start"), "unit-start" },
  [ROSTER_TURN] = { N_ ("Turn"), "unit-turn" },
};

static const Field *
field_of (RosterColumn column)
{
  return field_find (columns[column].field);
}

const char *
roster_title (RosterColumn column)
{
  return _ (columns[column].title);
}

gboolean
roster_is_choice (RosterColumn column)
{
  return field_of (column)->kind == FIELD_CHOICE;
}

gboolean
roster_applies (const Scenario *scenario, UnitId unit, RosterColumn column)
{
  /* A formation can be added from its cell. */
  return field_applies (field_of (column == ROSTER_FORMATION ? ROSTER_START : column), scenario,
                        unit);
}

static char *
describe_start (const Scenario *scenario, const CardUnit *unit)
{
  if (unit->start == START_AT_HEX)
    return g_strdup (grid_name (&scenario->grid, unit->hex).text);
  return g_strdup (
      unit->area == AREA_NONE
          ? _ ("No area")
          : area_title (scenario, card_scenario_area (scenario_cards (scenario), unit->area)));
}

char *
roster_text (const Scenario *scenario, UnitId unit, RosterColumn column)
{
  const CardUnit *data = card_scenario_unit (scenario_cards (scenario), unit);
  const Field *field = field_of (column);

  if (column == ROSTER_TURN && card_unit_waits (data))
    return g_strdup (_ ("Event"));
  if (!roster_applies (scenario, unit, column))
    return g_strdup ("");
  if (column == ROSTER_FORMATION && data->formation == FORMATION_NONE)
    return g_strdup ("—");
  if (column == ROSTER_START)
    return describe_start (scenario, data);
  if (field_is_text (field))
    return field_get_text (field, scenario, unit);
  if (field->kind == FIELD_NUMBER)
    return g_strdup_printf ("%d", field_get (field, scenario, unit));

  g_auto (GStrv) choices = field_choices (field, scenario, unit);

  return g_strdup (choices[field_get (field, scenario, unit)]);
}

GStrv
roster_choices (const Scenario *scenario, RosterColumn column)
{
  const CardScenario *cards = scenario_cards (scenario);
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  if (column == ROSTER_START)
    {
      g_strv_builder_add_many (choices, _ ("In a fixed hex"), _ ("In reserve"), NULL);
      for (int area = 0; area < (int) cards->areas->len; area++)
        g_strv_builder_add (choices, area_title (scenario, card_scenario_area (cards, area)));
    }
  else
    field_of (column)->list (scenario, 0, choices);
  if (column == ROSTER_FORMATION && cards->formations->len < CARD_MAX_FORMATIONS)
    g_strv_builder_add (choices, _ ("New Formation"));
  return g_strv_builder_end (choices);
}

gboolean
roster_allows (const Scenario *scenario, UnitId unit, RosterColumn column, int choice)
{
  const CardScenario *cards = scenario_cards (scenario);
  SideId side = card_scenario_unit (cards, unit)->side;

  if (!roster_applies (scenario, unit, column))
    return FALSE;
  if (column == ROSTER_FORMATION && choice > 0 && choice <= (int) cards->formations->len)
    return formation_side (scenario, choice - 1) != 1 - side;
  if (column != ROSTER_START || choice < CHOICE_FIRST_AREA)
    return TRUE;

  const Area *area = card_scenario_area (cards, choice - CHOICE_FIRST_AREA);

  return area->side == side && area->kind <= AREA_ENTRY;
}

typedef struct
{
  char *keys[CARD_MAX_PIECES];
  int sign;
} Order;

static int
compare_units (gconstpointer a, gconstpointer b, gpointer data)
{
  const Order *order = data;

  return order->sign *
         g_strcmp0 (order->keys[*(const UnitId *) a], order->keys[*(const UnitId *) b]);
}

void
roster_sort (const Scenario *scenario, GArray *units, RosterColumn column, gboolean descending)
{
  Order order = { .sign = descending ? -1 : 1 };
  int count = (int) scenario_cards (scenario)->units->len;

  for (UnitId unit = 0; unit < count; unit++)
    {
      g_autofree char *text = roster_text (scenario, unit, column);

      /* This key puts 9 before 10. */
      order.keys[unit] = g_utf8_collate_key_for_filename (text, -1);
    }
  g_array_sort_with_data (units, compare_units, &order);
  for (UnitId unit = 0; unit < count; unit++)
    g_free (order.keys[unit]);
}

void
roster_type (HfToolbox *toolbox, const GArray *units, RosterColumn column, const char *text)
{
  const Field *field = field_of (column);
  g_autofree char *folded = text_fold (text);
  gint64 number = 0;

  if (field->kind == FIELD_NUMBER &&
      !g_ascii_string_to_signed (folded, 10, G_MININT, G_MAXINT, &number, NULL))
    {
      g_signal_emit_by_name (toolbox, "refused", _ ("That cell takes a whole number."));
      return;
    }

  Scenario *edited = hf_document_begin (toolbox->document);

  for (guint i = 0; i < units->len; i++)
    {
      UnitId unit = g_array_index (units, UnitId, i);
      g_autofree char *numbered = text_numbered (folded, (int) i + 1);

      if (!roster_applies (edited, unit, column))
        continue;
      if (field->kind == FIELD_NUMBER)
        field_set (field, edited, unit, (int) number);
      else
        field_set_text (field, edited, unit,
                        units->len > 1 && column != ROSTER_FACTORS ? numbered : folded);
    }
  hf_document_commit (toolbox->document, edited, roster_title (column), NULL);
}

static void
choose_start (Scenario *scenario, UnitId unit, int choice)
{
  CardScenario *cards = scenario_cards (scenario);
  int area = choice - CHOICE_FIRST_AREA;

  if (area < 0)
    {
      edit_start_unit (scenario, unit, choice == CHOICE_FIXED ? START_AT_HEX : START_ENTERS);
      return;
    }

  StartKind start =
      card_scenario_area (cards, area)->kind == AREA_SET_UP ? START_SET_UP : START_ENTERS;

  edit_start_unit (scenario, unit, start);
  g_array_index (cards->units, CardUnit, unit).area = area;
}

void
roster_choose (HfToolbox *toolbox, const GArray *units, RosterColumn column, int choice)
{
  Scenario *edited = hf_document_begin (toolbox->document);

  if (column == ROSTER_FORMATION && choice > (int) scenario_cards (edited)->formations->len)
    edit_add_formation (edited);
  for (guint i = 0; i < units->len; i++)
    {
      UnitId unit = g_array_index (units, UnitId, i);

      if (!roster_allows (edited, unit, column, choice))
        continue;
      if (column == ROSTER_START)
        choose_start (edited, unit, choice);
      else
        field_set (field_of (column), edited, unit, choice);
    }
  hf_document_commit (toolbox->document, edited, roster_title (column), NULL);
}

/* For finding the units again, once adding or removing others has moved them. */
static UnitId
find_again (const Scenario *before, const GArray *units, guint place, const Scenario *edited)
{
  const CardUnit *unit =
      card_scenario_unit (scenario_cards (before), g_array_index (units, UnitId, place));

  return card_scenario_find_unit (scenario_cards (edited), unit->id);
}

void
roster_duplicate (HfToolbox *toolbox, const GArray *units)
{
  Scenario *edited = hf_document_begin (toolbox->document);
  UnitId added = 0;

  for (guint i = 0; i < units->len && added != UNIT_NONE; i++)
    added = edit_duplicate_unit (edited,
                                 find_again (hf_toolbox_get_scenario (toolbox), units, i, edited));
  if (units->len > 0)
    toolbox_commit_added (toolbox, edited, SUBJECT_UNIT, added, NULL);
  else
    scenario_unref (edited);
}

void
roster_remove (HfToolbox *toolbox, const GArray *units)
{
  Scenario *edited = hf_document_begin (toolbox->document);
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();

  for (guint i = 0; i < units->len; i++)
    {
      UnitId unit = find_again (hf_toolbox_get_scenario (toolbox), units, i, edited);

      list_battle_losses (edited, SUBJECT_UNIT, unit, losses);
      edit_remove_unit (edited, unit);
    }
  toolbox->selected[SUBJECT_UNIT] = NOTHING_SELECTED;
  hf_document_commit (toolbox->document, edited, _ ("Delete Unit"), NULL);

  g_auto (GStrv) sentences = g_strv_builder_end (losses);

  toolbox_tell_losses (toolbox, sentences);
}
