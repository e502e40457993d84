#include "config.h"

#include "systems/cards/edit/battle-losses.h"

#include <glib/gi18n-lib.h>

#include "editor/losses.h"
#include "systems/cards/edit/card-system.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/scenario/titles.h"

static void
list_effect_losses (const Scenario *before, const Scenario *after, int index, GStrvBuilder *losses)
{
  const char *event = event_at (before, index / SCRIPT_MAX_EFFECTS)->id;
  const ScriptEffect *old = effect_at (before, index);
  const ScriptEffect *now = effect_at (after, index);

  if (old->kind == SCRIPT_CUT && cut_is_on_road (before, old) && !cut_is_on_road (after, now))
    add_loss (losses, _ ("The event “%s” loses the road that it cuts."), event);
  else if (old->kind == SCRIPT_MESSAGE && old->hex != HEX_NONE && now->hex == HEX_NONE)
    add_loss (losses, _ ("The event “%s” no longer points at a hex."), event);
  else if (now->units->len < old->units->len)
    add_loss (losses, _ ("The event “%s” loses one of its units."), event);
}

static gboolean
has_subject (const ScriptedEvent *event)
{
  return event->hex != HEX_NONE || event->subject[0] != '\0';
}

void
list_lost_references (const Scenario *before, const Scenario *after, GStrvBuilder *losses)
{
  const CardScenario *cards = scenario_cards (before);

  for (int i = 0; i < (int) cards->formations->len; i++)
    if (card_scenario_formation (cards, i)->leader[0] != '\0' &&
        card_scenario_formation (scenario_cards (after), i)->leader[0] == '\0')
      add_loss (losses, _ ("The formation “%s” loses its leader."),
                card_scenario_formation (cards, i)->name);
  for (int event = 0; event < (int) cards->events->len; event++)
    {
      if (has_subject (event_at (before, event)) && !has_subject (event_at (after, event)))
        add_loss (losses, _ ("The event “%s” loses what sets it off."),
                  event_at (before, event)->id);
      for (int i = 0; i < (int) event_at (before, event)->effects->len; i++)
        list_effect_losses (before, after, event * SCRIPT_MAX_EFFECTS + i, losses);
    }
}

void
list_hexside_losses (const Scenario *scenario, int type, int count, GStrvBuilder *losses)
{
  if (count > 0)
    add_loss (
        losses,
        ngettext ("%1$d hexside of “%2$s” is lost.", "%1$d hexsides of “%2$s” are lost.", count),
        count, card_scenario_edge_type (scenario_cards (scenario), type)->name);
}

/* For a class or a formation. */
static void
list_member_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses)
{
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (subject == SUBJECT_FORMATION && unit->formation == index)
        add_loss (losses, _ ("%s is left in no formation."), unit->name);
      else if (subject == SUBJECT_CLASS && unit->unit_class == index)
        add_loss (losses, _ ("%1$s moves to the class “%2$s”."), unit->name,
                  scenario_class_name (scenario, index == 0));
    }
  if (subject == SUBJECT_CLASS && scenario_cards (scenario)->units->len > 0)
    add_loss (losses, _ ("Every unit loses its strength against “%s”."),
              scenario_class_name (scenario, index));
}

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
list_area_losses (const Scenario *scenario, const Scenario *after, int area, GStrvBuilder *losses)
{
  for (UnitId id = 0; id < card_scenario_n_ground (scenario_cards (scenario)); id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (after), id);

      if (card_scenario_unit (scenario_cards (scenario), id)->area != area)
        continue;
      if (unit->area == AREA_NONE)
        add_loss (losses, _ ("%s is left with no area."), unit->name);
      else
        add_loss (losses, _ ("%1$s moves to the area “%2$s”."), unit->name,
                  area_title (after, card_scenario_area (scenario_cards (after), unit->area)));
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

static void
list_release_losses (const Scenario *scenario, const Scenario *after, GStrvBuilder *losses)
{
  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->waits && events_release (scenario, unit->id) && !events_release (after, unit->id))
        add_loss (losses, _ ("%s is left waiting, with no event to release it."), unit->name);
    }
}

void
list_battle_losses (const Scenario *scenario, Subject subject, int index, GStrvBuilder *losses)
{
  g_autoptr (Scenario) after = scenario_copy (scenario);

  if (card_edit_system.removers[subject] == NULL)
    return;
  card_edit_system.removers[subject](after, index);
  if (subject == SUBJECT_TERRAIN)
    list_terrain_losses (scenario, index, losses);
  else if (subject == SUBJECT_AREA)
    list_area_losses (scenario, after, index, losses);
  else if (subject == SUBJECT_DOMAIN)
    list_domain_losses (scenario, index, losses);
  else if (subject == SUBJECT_OBJECTIVE)
    list_objective_losses (
        scenario, g_array_index (scenario_cards (scenario)->objectives, Objective, index).hex,
        losses);
  else if (subject == SUBJECT_EDGE_TYPE)
    list_hexside_losses (scenario, index, count_hexsides (scenario, index), losses);
  else if (subject == SUBJECT_CLASS || subject == SUBJECT_FORMATION)
    list_member_losses (scenario, subject, index, losses);

  if (subject == SUBJECT_EVENT || subject == SUBJECT_EFFECT)
    list_release_losses (scenario, after, losses);
  else if (subject != SUBJECT_FORMATION)
    list_lost_references (scenario, after, losses);
}
