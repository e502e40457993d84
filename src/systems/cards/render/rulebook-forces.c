/* The units and formations of a battle. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/card-names.h"
#include "systems/cards/render/rulebook-parts.h"

Abilities
card_rules_abilities (const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  Abilities all = { 0 };

  for (UnitId id = 0; id < card_scenario_n_ground (cards); id++)
    {
      const CardUnit *unit = card_scenario_unit (cards, id);

      all.allowances |= unit->move > 1;
      all.immobile |= unit->move == 0;
      all.own_ranges |= unit->range != RANGE_USUAL;
      all.melee |= unit->range == 1;
      all.indirect |= unit->indirect;
      all.worth |= unit->worth > 0;
    }
  return all;
}

void
card_rules_write_formations (Rulebook *book, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  const char *const headings[] = { _ ("Formation"), _ ("Leader"), _ ("Command range"), NULL };

  if (cards->formations->len == 0)
    return;
  book->heading (book, _ ("Formations"));
  rulebook_text (
      book,
      _ ("A face card may activate a formation instead of a hex: its leader, and those of its units that began the round within the leader’s command range. They have the same stripe. Just act with them, one after another. A formation whose leader is not on the map cannot be activated."));

  book->table (book, headings);

  for (int i = 0; i < (int) cards->formations->len; i++)
    {
      const Formation *formation = card_scenario_formation (cards, i);
      UnitId leader = card_scenario_find_unit (cards, formation->leader);
      g_autofree char *command = g_strdup_printf ("%d", formation->command);

      if (leader == UNIT_NONE)
        continue;

      Counter counter = counter_for_unit (scenario, leader, CARD_MAX_STEPS);

      book->row (book, (RowIcon){ .counter = &counter },
                 (const char *const[]){ scenario_text (scenario, formation->name),
                                        card_words_unit (scenario, leader), command, NULL });
    }
}

static char *
describe_start (const Scenario *scenario, const CardUnit *unit)
{
  if (unit->kind != UNIT_GROUND && unit->waits)
    return g_strdup (_ ("Waits for an event"));
  if (unit->kind != UNIT_GROUND)
    return g_strdup_printf (_ ("From turn %d"), unit->first_turn);
  if (unit->start == START_AT_HEX)
    return unit->hex != HEX_NONE ? card_words_hex (scenario, unit->hex)
                                 : g_strdup (_ ("Already on the map, unseen"));
  if (unit->area == AREA_NONE)
    return g_strdup ("?");

  g_autofree char *hexes = card_rules_describe_area (
      scenario, card_scenario_area (scenario_cards (scenario), unit->area));
  if (card_unit_waits (unit))
    return g_strdup_printf (_ ("Enters at %s once an event releases it"), hexes);
  return unit->start == START_SET_UP
             ? g_strdup_printf (_ ("Sets up in %s"), hexes)
             : g_strdup_printf (_ ("Enters at %s from turn %d"), hexes, unit->first_turn);
}

void
card_rules_write_forces (Rulebook *book, const Scenario *scenario, SideId side)
{
  const char *const headings[] = { _ ("Unit"), _ ("Class"), _ ("Factors"), _ ("Start"), NULL };
  g_autofree char *title = g_strdup_printf (_ ("%s side"), scenario_side_name (scenario, side));

  book->heading (book, title);
  book->table (book, headings);

  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->side != side)
        continue;

      Counter counter = counter_for_unit (scenario, id, CARD_MAX_STEPS);
      g_autoptr (GString) kind =
          g_string_new (unit->kind == UNIT_GROUND ? scenario_class_name (scenario, unit->unit_class)
                                                  : _ ("Support"));
      g_autofree char *start = describe_start (scenario, unit);
      g_autoptr (GString) factors = g_string_new (NULL);

      for (int step = 0; step < unit->n_steps; step++)
        for (UnitClass target = 0; target < card_scenario_n_classes (scenario_cards (scenario));
             target++)
          {
            const char *gap = step > 0 ? "\u00a0→ " : "";

            g_string_append_printf (factors, "%s%d", target > 0 ? "·" : gap,
                                    unit->steps[step].against[target]);
          }
      card_words_add_abilities (kind, unit);
      book->row (book, (RowIcon){ .counter = &counter },
                 (const char *const[]){ card_words_unit (scenario, id), kind->str, factors->str,
                                        start, NULL });
    }
}
