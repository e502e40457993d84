/* The fields of the battle as a whole: turns, victory, rules and domains. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/field-tables.h"
#include "editor/names.h"
#include "systems/cards/edit/card-fields.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-battle.h"
#include "systems/cards/scenario/titles.h"

static char *
get_turn_name (const Scenario *scenario, int turn)
{
  const GPtrArray *names = scenario_cards (scenario)->turn_names;

  return g_strdup (turn < (int) names->len ? names->pdata[turn] : "");
}

static void
set_turn_name (Scenario *scenario, int turn, const char *name)
{
  GPtrArray *names = scenario_cards (scenario)->turn_names;

  while ((int) names->len <= turn)
    g_ptr_array_add (names, g_strdup (""));
  text_replace ((char **) &names->pdata[turn], name);
  while (names->len > 0 && text_is_blank (names->pdata[names->len - 1]))
    g_ptr_array_remove_index (names, names->len - 1);
}

void
list_objectives (const Scenario *scenario, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("No objective"));
  for (guint i = 0; i < scenario_cards (scenario)->objectives->len; i++)
    g_strv_builder_add (
        choices, objective_title (scenario, &g_array_index (scenario_cards (scenario)->objectives,
                                                            Objective, i)));
}

static int
get_exit_needs (const Scenario *scenario, int index G_GNUC_UNUSED)
{
  return objective_index (scenario, scenario_cards (scenario)->victory.exit_needs) + 1;
}

HexId
chosen_objective_hex (const Scenario *scenario, int choice)
{
  return choice == 0
             ? HEX_NONE
             : g_array_index (scenario_cards (scenario)->objectives, Objective, choice - 1).hex;
}

static void
set_exit_needs (Scenario *scenario, int index G_GNUC_UNUSED, int choice)
{
  scenario_cards (scenario)->victory.exit_needs = chosen_objective_hex (scenario, choice);
}

static void
list_variant (const VariantInfo *info, GStrvBuilder *choices)
{
  const char *const *names = info->names;

  list_msgids (choices, names, (int) g_strv_length ((GStrv) names));
}

static void
list_sight_modes (const Scenario *scenario G_GNUC_UNUSED,
                  int index G_GNUC_UNUSED,
                  GStrvBuilder *choices)
{
  list_variant (&los_variant, choices);
}

static void
list_stack_entries (const Scenario *scenario G_GNUC_UNUSED,
                    int index G_GNUC_UNUSED,
                    GStrvBuilder *choices)
{
  list_variant (&stack_entry_variant, choices);
}

#define SIDE(field_kind, member, Type)                                                             \
  .subject = SUBJECT_SIDE, .kind = (field_kind), .in_part = TRUE,                                  \
  .offset = offsetof (CardScenario, member), .stride = sizeof (Type)

const Field battle_fields[] = {
  { "black-side", PART (FIELD_CHOICE, CardScenario, black_side), .list = list_sides },
  { "turns", PART (FIELD_NUMBER, CardScenario, turns), .min = 1, .max = CARD_MAX_TURNS },
  { "turn-name", SUBJECT_TURN, FIELD_TEXT, .get_text = get_turn_name, .set_text = set_turn_name },
  { "attacker", PART (FIELD_CHOICE, CardScenario, victory.attacker), .list = list_sides },
  { "target", PART (FIELD_NUMBER, CardScenario, victory.target), .min = -CARD_MAX_POINTS,
    .max = CARD_MAX_POINTS },
  { "decisive", PART (FIELD_NUMBER, CardScenario, victory.decisive), .max = CARD_MAX_POINTS },
  { "exit-points", PART (FIELD_NUMBER, CardScenario, victory.exit_points), .max = CARD_MAX_POINTS },
  { "exit-needs", SUBJECT_SCENARIO, FIELD_CHOICE, .list = list_objectives, .get = get_exit_needs,
    .set = set_exit_needs },
  { "kill-points", PART (FIELD_NUMBER, CardScenario, victory.kill_points), .max = CARD_MAX_POINTS },
  { "range", PART (FIELD_NUMBER, CardScenario, range), .max = CARD_MAX_FACTOR },
  { "stacking", PART (FIELD_NUMBER, CardScenario, stacking), .min = 1, .max = CARD_MAX_STACKING },
  { "cover-radius", PART (FIELD_NUMBER, CardScenario, air_cover.radius), .max = CARD_MAX_FACTOR },
  { "cover-move-cost", PART (FIELD_NUMBER, CardScenario, air_cover.move_cost),
    .max = CARD_MAX_FACTOR },
  { "cover-fire-penalty", PART (FIELD_NUMBER, CardScenario, air_cover.fire_penalty),
    .max = CARD_MAX_FACTOR },
  { "los", OWN (FIELD_CHOICE, variants[VARIANT_LOS]), .list = list_sight_modes },
  { "road-limit", OWN (FIELD_NUMBER, variants[VARIANT_ROAD_LIMIT]), .min = 1, .max = 9 },
  { "stack-entry", OWN (FIELD_CHOICE, variants[VARIANT_STACK_ENTRY]), .list = list_stack_entries },
  { "vacant-cover", OWN (FIELD_FLAG, variants[VARIANT_VACANT_COVER]) },
  { "zones", OWN (FIELD_FLAG, variants[VARIANT_ZONES]) },
  { "climb", PART (FIELD_NUMBER, CardScenario, climb), .max = CARD_MAX_FACTOR },
  { "uphill-cover", PART (FIELD_NUMBER, CardScenario, uphill_cover), .max = CARD_MAX_FACTOR },
  { "notes", PART (FIELD_PARAGRAPHS, CardScenario, notes) },
  { "year", PART (FIELD_NUMBER, CardScenario, year), .min = -CARD_MAX_YEAR, .max = CARD_MAX_YEAR },
  { "side-points", SIDE (FIELD_NUMBER, side_points, int), .min = 1, .max = CARD_MAX_SIDE_POINTS },
  { "side-briefing", SIDE (FIELD_PARAGRAPHS, briefings, char *) },
  { "domain-id", SUBJECT_DOMAIN, FIELD_ID, .offset = offsetof (Domain, id) },
  { "domain-name", SUBJECT_DOMAIN, FIELD_TEXT, .offset = offsetof (Domain, name) },
  { NULL },
};
