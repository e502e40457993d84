#include "config.h"

#include "systems/cards/edit/battle-losses.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"

static void
list_terrain_losses (const Scenario *scenario, int type, GStrvBuilder *losses)
{
  const TerrainEffects *heir =
      &scenario_cards (scenario)->effects[list_repainting (scenario, type, losses)];

  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->start == START_AT_HEX && scenario->terrain[unit->hex] == type &&
          heir->closed_to[unit->unit_class])
        add_loss (losses, _ ("%s is left in a hex that is closed to it."), unit->name);
    }
}

static void
list_area_losses (const Scenario *scenario, int area, GStrvBuilder *losses)
{
  g_autoptr (Scenario) after = scenario_copy (scenario);

  edit_remove_area (after, area);
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (after), id);

      if (card_scenario_unit (scenario_cards (scenario), id)->area != area)
        continue;
      if (unit->area == AREA_NONE)
        add_loss (losses, _ ("%s is left with no area."), unit->name);
      else
        add_loss (losses, _ ("%1$s moves to the area “%2$s”."), unit->name,
                  card_scenario_area (scenario_cards (after), unit->area)->id);
    }
}

static void
list_domain_losses (const Scenario *scenario, int domain, GStrvBuilder *losses)
{
  if (scenario->domains->len == 1)
    return;

  const Domain *heir = &g_array_index (scenario->domains, Domain, domain == 0);

  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    if (card_scenario_unit (scenario_cards (scenario), id)->is == 1 << domain)
      add_loss (losses, _ ("%1$s moves to the domain “%2$s”."),
                card_scenario_unit (scenario_cards (scenario), id)->name, heir->name);
}

void
list_objective_losses (const Scenario *scenario, HexId hex, GStrvBuilder *losses)
{
  if (hex == scenario_cards (scenario)->victory.exit_needs)
    add_loss (losses, _ ("Exits no longer depend on holding %s, so they always score."),
              grid_name (&scenario->grid, hex).text);
}

void
list_battle_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses)
{
  if (subject == SUBJECT_TERRAIN)
    list_terrain_losses (scenario, index, losses);
  else if (subject == SUBJECT_AREA)
    list_area_losses (scenario, index, losses);
  else if (subject == SUBJECT_DOMAIN)
    list_domain_losses (scenario, index, losses);
  else if (subject == SUBJECT_OBJECTIVE)
    list_objective_losses (
        scenario, g_array_index (scenario_cards (scenario)->objectives, Objective, index).hex,
        losses);
}
