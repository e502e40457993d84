/* The fields of events and their effects. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/edit/roads.h"
#include "systems/cards/scenario/titles.h"

/* Triggers */

static void
list_triggers (const Scenario *scenario G_GNUC_UNUSED,
               int index G_GNUC_UNUSED,
               GStrvBuilder *choices)
{
  static const char *const names[N_TRIGGERS] = {
    [WHEN_TURN] = N_ ("A turn begins"),           [WHEN_TAKES] = N_ ("A side takes an objective"),
    [WHEN_ENTERS] = N_ ("A side enters an area"), [WHEN_DESTROYED] = N_ ("A unit is destroyed"),
    [WHEN_LOSSES] = N_ ("A side has lost steps"),
  };

  list_msgids (choices, names, N_TRIGGERS);
}

static void
set_trigger (Scenario *scenario, int index, int when)
{
  ScriptedEvent *event = event_at (scenario, index);

  if (event->when == (Trigger) when)
    return;
  event->when = when;
  event->hex = HEX_NONE;
  text_replace (&event->subject, "");
}

static gboolean
has_side (const Scenario *scenario, int event)
{
  return event_at (scenario, event)->when != WHEN_TURN &&
         event_at (scenario, event)->when != WHEN_DESTROYED;
}

static gboolean
has_objective (const Scenario *scenario, int event)
{
  return event_at (scenario, event)->when == WHEN_TAKES;
}

static gboolean
has_area (const Scenario *scenario, int event)
{
  return event_at (scenario, event)->when == WHEN_ENTERS;
}

static gboolean
has_unit (const Scenario *scenario, int event)
{
  return event_at (scenario, event)->when == WHEN_DESTROYED;
}

static gboolean
has_steps (const Scenario *scenario, int event)
{
  return event_at (scenario, event)->when == WHEN_LOSSES;
}

static int
get_objective (const Scenario *scenario, int event)
{
  return objective_index (scenario, event_at (scenario, event)->hex) + 1;
}

static void
set_objective (Scenario *scenario, int event, int choice)
{
  event_at (scenario, event)->hex = chosen_objective_hex (scenario, choice);
}

static void
list_areas (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("No area"));
  for (int area = 0; area < (int) scenario_cards (scenario)->areas->len; area++)
    g_strv_builder_add (
        choices, area_title (scenario, card_scenario_area (scenario_cards (scenario), area)));
}

static int
get_area (const Scenario *scenario, int event)
{
  return card_scenario_find_area (scenario_cards (scenario), event_at (scenario, event)->subject) +
         1;
}

static void
set_area (Scenario *scenario, int event, int choice)
{
  text_replace (&event_at (scenario, event)->subject,
                choice > 0 ? card_scenario_area (scenario_cards (scenario), choice - 1)->id : "");
}

static void
list_units (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  list_ground_units (scenario, _ ("No unit"), choices);
}

static int
get_unit (const Scenario *scenario, int event)
{
  return card_scenario_find_unit (scenario_cards (scenario), event_at (scenario, event)->subject) +
         1;
}

static void
set_unit (Scenario *scenario, int event, int choice)
{
  text_replace (&event_at (scenario, event)->subject, chosen_unit_id (scenario, choice));
}

/* Effects */

static gpointer
find_effect (const Scenario *scenario, int effect)
{
  return effect_at (scenario, effect);
}

static gboolean
is_a (const Scenario *scenario, int effect, ScriptEffectKind kind)
{
  return effect_at (scenario, effect) != NULL && effect_at (scenario, effect)->kind == kind;
}

static gboolean
is_message (const Scenario *scenario, int effect)
{
  return is_a (scenario, effect, SCRIPT_MESSAGE);
}

static gboolean
is_weather (const Scenario *scenario, int effect)
{
  return is_a (scenario, effect, SCRIPT_WEATHER);
}

static gboolean
is_award (const Scenario *scenario, int effect)
{
  return is_a (scenario, effect, SCRIPT_AWARD);
}

static gboolean
is_end (const Scenario *scenario, int effect)
{
  return is_a (scenario, effect, SCRIPT_END);
}

static gboolean
is_cut (const Scenario *scenario, int effect)
{
  return is_a (scenario, effect, SCRIPT_CUT);
}

typedef struct
{
  HexId from;
  HexId to;
} RoadStep;

static gboolean
is_cut_at (const ScriptEffect *cut, RoadStep step)
{
  return (cut->hex == step.from && cut->next_hex == step.to) ||
         (cut->hex == step.to && cut->next_hex == step.from);
}

/* What a cut can be given from a list: no step, and then the bridges and the step that it has. */
static GArray *
steps_to_cut (const Scenario *scenario, int effect)
{
  const ScriptEffect *cut = effect_at (scenario, effect);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (RoadStep));

  g_array_append_val (steps, ((RoadStep){ HEX_NONE, HEX_NONE }));
  for (int road = 0; road < (int) scenario->roads->len; road++)
    {
      const GArray *hexes = scenario_road (scenario, road)->hexes;

      for (guint i = 1; i < hexes->len; i++)
        {
          RoadStep step = { g_array_index (hexes, HexId, i - 1), g_array_index (hexes, HexId, i) };

          if (step_needs_bridge (scenario, step.from, step.to) || is_cut_at (cut, step))
            g_array_append_val (steps, step);
        }
    }
  return steps;
}

static void
list_cuts (const Scenario *scenario, int effect, GStrvBuilder *choices)
{
  g_autoptr (GArray) steps = steps_to_cut (scenario, effect);

  g_strv_builder_add (choices, _ ("Not chosen"));
  for (guint i = 1; i < steps->len; i++)
    {
      RoadStep step = g_array_index (steps, RoadStep, i);
      g_autofree char *name = name_road_step (&scenario->grid, step.from, step.to);

      g_strv_builder_add (choices, name);
    }
}

static int
get_cut (const Scenario *scenario, int effect)
{
  g_autoptr (GArray) steps = steps_to_cut (scenario, effect);

  for (int i = 1; i < (int) steps->len; i++)
    if (is_cut_at (effect_at (scenario, effect), g_array_index (steps, RoadStep, i)))
      return i;
  return 0;
}

static void
set_cut (Scenario *scenario, int effect, int choice)
{
  g_autoptr (GArray) steps = steps_to_cut (scenario, effect);
  RoadStep step = g_array_index (steps, RoadStep, choice);

  edit_aim_cut (scenario, effect, step.from, step.to);
}

static void
list_readers (const Scenario *scenario, int index, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("Both sides"));
  list_sides (scenario, index, choices);
}

static int
get_readers (const Scenario *scenario, int effect)
{
  return effect_at (scenario, effect)->side + 1;
}

static void
set_readers (Scenario *scenario, int effect, int choice)
{
  effect_at (scenario, effect)->side = choice - 1;
}

/* A message is one paragraph. */
static void
set_message (Scenario *scenario, int effect, const char *text)
{
  g_autofree char *folded = text_fold (text);

  text_replace (&effect_at (scenario, effect)->text, folded);
}

static gboolean
can_be_affected (const Scenario *scenario, int index)
{
  const CardScenario *cards = scenario_cards (scenario);
  const ScriptEffect *effect = effect_at (scenario, index / CARD_MAX_PIECES);
  UnitId unit = index % CARD_MAX_PIECES;

  return effect != NULL && unit < (int) cards->units->len &&
         effect_suits_unit (effect, card_scenario_unit (cards, unit));
}

static int
get_affected (const Scenario *scenario, int index)
{
  return effect_lists_unit (
      effect_at (scenario, index / CARD_MAX_PIECES),
      card_scenario_unit (scenario_cards (scenario), index % CARD_MAX_PIECES)->id);
}

static void
set_affected (Scenario *scenario, int index, gboolean listed)
{
  edit_list_unit (scenario, index / CARD_MAX_PIECES, index % CARD_MAX_PIECES, listed);
}

#define EVENT(field_kind, member)                                                                  \
  .subject = SUBJECT_EVENT, .kind = (field_kind), .offset = offsetof (ScriptedEvent, member)
#define EFFECT(field_kind, member, test)                                                           \
  .subject = SUBJECT_EFFECT, .kind = (field_kind), .offset = offsetof (ScriptEffect, member),      \
  .holder = find_effect, .applies = (test)

const Field event_fields[] = {
  { "event-id", EVENT (FIELD_ID, id) },
  { "event-when", EVENT (FIELD_CHOICE, when), .list = list_triggers, .set = set_trigger },
  { "event-side", EVENT (FIELD_CHOICE, side), .applies = has_side, .list = list_sides },
  { "event-objective", SUBJECT_EVENT, FIELD_CHOICE, .applies = has_objective,
    .list = list_objectives, .get = get_objective, .set = set_objective },
  { "event-area", SUBJECT_EVENT, FIELD_CHOICE, .applies = has_area, .list = list_areas,
    .get = get_area, .set = set_area },
  { "event-unit", SUBJECT_EVENT, FIELD_CHOICE, .applies = has_unit, .list = list_units,
    .get = get_unit, .set = set_unit },
  { "event-steps", EVENT (FIELD_NUMBER, steps), .min = 1, .max = CARD_MAX_UNITS * CARD_MAX_STEPS,
    .applies = has_steps },
  { "event-from", EVENT (FIELD_NUMBER, from), .min = 1, .max = CARD_MAX_TURNS },
  { "event-until", EVENT (FIELD_NUMBER, until), .max = CARD_MAX_TURNS },
  { "event-chance", EVENT (FIELD_NUMBER, chance), .max = 100 },
  { "event-secret", EVENT (FIELD_FLAG, secret) },
  { "message-text", EFFECT (FIELD_PARAGRAPHS, text, is_message), .max = SCRIPT_MAX_MESSAGE,
    .set_text = set_message },
  { "message-side", EFFECT (FIELD_CHOICE, side, is_message), .list = list_readers,
    .get = get_readers, .set = set_readers },
  { "effect-unit", SUBJECT_AFFECTED, FIELD_FLAG, .applies = can_be_affected, .get = get_affected,
    .set = set_affected },
  { "cut-between", SUBJECT_EFFECT, FIELD_CHOICE, .applies = is_cut, .list = list_cuts,
    .get = get_cut, .set = set_cut },
  { "weather-name", EFFECT (FIELD_TEXT, text, is_weather) },
  { "weather-turns", EFFECT (FIELD_NUMBER, turns, is_weather), .min = 1, .max = CARD_MAX_TURNS },
  { "weather-range", EFFECT (FIELD_NUMBER, range, is_weather), .max = CARD_MAX_FACTOR },
  { "weather-grounds-air", EFFECT (FIELD_FLAG, grounds_air, is_weather) },
  { "award-side", EFFECT (FIELD_CHOICE, side, is_award), .list = list_sides },
  { "award-points", EFFECT (FIELD_NUMBER, points, is_award), .min = 1, .max = CARD_MAX_POINTS },
  { "end-winner", EFFECT (FIELD_CHOICE, side, is_end), .list = list_sides },
  { NULL },
};
