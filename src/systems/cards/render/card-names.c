#include "config.h"

#include "systems/cards/render/card-names.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"

const char *
card_words_unit (const Scenario *scenario, UnitId unit)
{
  return scenario_text (scenario, card_scenario_unit (scenario_cards (scenario), unit)->name);
}

const char *
card_words_label (const Scenario *scenario, UnitId unit)
{
  const char *label =
      scenario_text (scenario, card_scenario_unit (scenario_cards (scenario), unit)->label);

  return text_is_blank (label) ? card_words_unit (scenario, unit) : label;
}

const char *
card_words_turn_name (const Scenario *scenario, int turn)
{
  const GPtrArray *names = scenario_cards (scenario)->turn_names;

  return turn >= 1 && (guint) turn <= names->len ? scenario_text (scenario, names->pdata[turn - 1])
                                                 : "";
}

char *
card_words_turn (const Scenario *scenario, int turn)
{
  const char *name = card_words_turn_name (scenario, turn);

  if (name[0] == '\0')
    return g_strdup_printf (_ ("Turn %d"), turn);
  /* Translators: the turn's number, and its name, which is often a date. */
  return g_strdup_printf (_ ("Turn %d: %s"), turn, name);
}

void
card_words_add_factors (GString *text, const Scenario *scenario, const Factors *factors)
{
  const CardScenario *cards = scenario_cards (scenario);

  if (cards->classes->len == 0)
    g_string_append_printf (text, _ ("%d against armor, %d against soft"),
                            factors->against[CLASS_ARMORED], factors->against[CLASS_SOFT]);
  /* With more than two, the long form does not fit a line of the panel. */
  for (UnitClass target = 0; target < (int) cards->classes->len; target++)
    if (cards->classes->len > 2)
      g_string_append_printf (text, "%s%s\u00a0%d", target > 0 ? " · " : "",
                              scenario_class_name (scenario, target), factors->against[target]);
    else
      g_string_append_printf (g_string_append (text, target > 0 ? ", " : ""),
                              /* Translators: a factor, and a class of unit such as "Horse". */
                              _ ("%1$d against %2$s"), factors->against[target],
                              scenario_class_name (scenario, target));
}

char *
card_words_hex (const Scenario *scenario, HexId hex)
{
  if (hex == HEX_NONE)
    return g_strdup ("?");

  const Place *place = scenario_place_at (scenario, hex);
  HexName name = grid_name (&scenario->grid, hex);

  return place != NULL
             ? g_strdup_printf ("%s (%s)", scenario_text (scenario, place->name), name.text)
             : g_strdup (name.text);
}

void
card_words_add_abilities (GString *text, const CardUnit *unit)
{
  g_autoptr (GString) abilities = g_string_new (NULL);

  if (unit->move != 1)
    phrases_add (abilities, _ ("Move %d"), unit->move);
  if (unit->range == 1)
    phrases_add (abilities, _ ("Melee"));
  else if (unit->range != RANGE_USUAL)
    phrases_add (abilities, C_ ("of fire", "Range %d"), unit->range);
  if (unit->indirect)
    phrases_add (abilities, _ ("Indirect"));
  if (unit->worth > 0)
    phrases_add (abilities, _ ("Worth %d"), unit->worth);
  if (abilities->len > 0)
    g_string_append_printf (text, "\n%s", abilities->str);
}

gboolean
card_words_both_score (const Scenario *scenario)
{
  return card_scenario_defender_scores (scenario_cards (scenario)) ||
         scenario_cards (scenario)->victory.target < 0;
}
