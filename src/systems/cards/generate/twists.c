/* What only some battles of the full rules have: supply, weather and doubtful reserves. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

static void
need_supply (Sketch *sketch)
{
  int area = sketch_add_area (sketch, "supply", _ ("Supply"), AREA_SUPPLY, ATTACKER);
  const GArray *edge = card_scenario_area (sketch->cards, sketch->entry[ATTACKER])->hexes;

  g_array_append_vals (card_scenario_area (sketch->cards, area)->hexes, edge->data, edge->len);
  g_array_index (sketch->cards->objectives, Objective, 0).supplied = TRUE;
}

static ScriptedEvent *
add_event (Sketch *sketch, const char *id, int turn, int chance)
{
  GArray *events = sketch->cards->events;
  ScriptedEvent event = scripted_event_new (id, WHEN_TURN);

  event.from = turn;
  event.chance = chance;
  g_array_append_val (events, event);
  return &g_array_index (events, ScriptedEvent, events->len - 1);
}

static ScriptEffect *
add_effect (ScriptedEvent *event, ScriptEffectKind kind, const char *text)
{
  ScriptEffect effect = script_effect_new (kind);

  g_free (effect.text);
  effect.text = g_strdup (text);
  g_array_append_val (event->effects, effect);
  return &g_array_index (event->effects, ScriptEffect, event->effects->len - 1);
}

static void
threaten_rain (Sketch *sketch)
{
  ScriptedEvent *event = add_event (sketch, "rain", 2, 30);
  ScriptEffect *weather = add_effect (event, SCRIPT_WEATHER, _ ("Heavy rain"));

  weather->range = 1;
  weather->grounds_air = sketch->age == AGE_TANKS;
}

/* The last wave of @side may come a turn early, or much later. */
static void
delay_reserves (Sketch *sketch, SideId side)
{
  int last_turn = 2;

  for (UnitId id = 0; id < card_scenario_n_ground (sketch->cards); id++)
    if (card_scenario_unit (sketch->cards, id)->side == side)
      last_turn = MAX (last_turn, card_scenario_unit (sketch->cards, id)->first_turn);

  ScriptedEvent *event = add_event (sketch, "reserves", MAX (2, last_turn - 1), 50);
  ScriptEffect *release = add_effect (event, SCRIPT_RELEASE, "");

  for (UnitId id = 0; id < card_scenario_n_ground (sketch->cards); id++)
    {
      CardUnit *unit = &g_array_index (sketch->cards->units, CardUnit, id);

      if (unit->side != side || unit->first_turn != last_turn)
        continue;
      unit->waits = TRUE;
      unit->first_turn = 1;
      g_ptr_array_add (release->units, g_strdup (unit->id));
    }
  add_effect (event, SCRIPT_MESSAGE, _ ("The reserves have come up at last."))->side = side;
}

void
twists_add (Sketch *sketch)
{
  if (sketch->plan.kind == SKIRMISH_ASSAULT && sketch_full_chance (sketch, 30))
    need_supply (sketch);
  if (sketch_full_chance (sketch, 15))
    threaten_rain (sketch);
  if (sketch_full_chance (sketch, 22))
    delay_reserves (sketch, sketch_chance (sketch, 70) ? DEFENDER : ATTACKER);
}
