/* The fields of a world as a whole: its turns, flags, stances and conditions. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/edit/conquest-fields.h"
#include "systems/conquest/edit/conquest-tools.h"

#define MAX_AMOUNT 9999999

/* The choices of a stance, after the three that both sides share. */
enum
{
  CHOICE_OFFERS_PEACE = STANCE_ALLY + 1,
  CHOICE_OFFERS_ALLIANCE,
};

/* It stops short of the turns that have been played, which would otherwise be lost. */
static void
set_last_turn (Scenario *scenario, int index G_GNUC_UNUSED, int turn)
{
  scenario_world (scenario)->last_turn = MAX (turn, scenario_world (scenario)->turns_played + 1);
}

static int
most_turns_played (const Scenario *scenario, int index G_GNUC_UNUSED)
{
  return scenario_world (scenario)->last_turn - 1;
}

static int
get_flat (const Scenario *scenario, int index G_GNUC_UNUSED)
{
  return !scenario->grid.wraps;
}

static void
set_flat (Scenario *scenario, int index G_GNUC_UNUSED, int flat)
{
  scenario->grid.wraps = !flat;
}

static gboolean
is_pair (const Scenario *scenario, int pair)
{
  return pair % MAX_SIDES < (int) scenario->sides->len && pair % MAX_SIDES != pair / MAX_SIDES;
}

static void
list_stances (const Scenario *scenario G_GNUC_UNUSED, int pair G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("At war"), _ ("At peace"), _ ("Allied"), _ ("Offers peace"),
                           _ ("Offers alliance"), NULL);
}

static int
get_stance (const Scenario *scenario, int pair)
{
  Stance own = scenario_world (scenario)->stances.of[pair / MAX_SIDES][pair % MAX_SIDES];

  if (own <= scenario_world (scenario)->stances.of[pair % MAX_SIDES][pair / MAX_SIDES])
    return (int) own;
  return own == STANCE_PEACE ? CHOICE_OFFERS_PEACE : CHOICE_OFFERS_ALLIANCE;
}

static void
set_stance (Scenario *scenario, int pair, int choice)
{
  Stance *own = &scenario_world (scenario)->stances.of[pair / MAX_SIDES][pair % MAX_SIDES];
  Stance *other = &scenario_world (scenario)->stances.of[pair % MAX_SIDES][pair / MAX_SIDES];

  if (choice <= STANCE_ALLY)
    {
      *own = *other = choice;
      return;
    }
  *own = choice == CHOICE_OFFERS_PEACE ? STANCE_PEACE : STANCE_ALLY;
  *other = MIN (*other, *own - 1);
}

static Condition *
condition_of (const Scenario *scenario, int index)
{
  return world_condition (scenario_world (scenario), index);
}

static void
list_outcomes (const Scenario *scenario G_GNUC_UNUSED,
               int index G_GNUC_UNUSED,
               GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("Loses"), _ ("Wins"), NULL);
}

static void
list_kinds (const Scenario *scenario G_GNUC_UNUSED, int index G_GNUC_UNUSED, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("Territory"), _ ("Units"), _ ("Resources"), _ ("A hex"),
                           NULL);
}

static void
set_kind (Scenario *scenario, int index, int kind)
{
  edit_change_condition (scenario, index, kind);
}

static void
list_subjects (const Scenario *scenario, int index, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("Any side"));
  list_sides (scenario, index, choices);
}

static int
get_side (const Scenario *scenario, int index)
{
  return condition_of (scenario, index)->side + 1;
}

static void
set_side (Scenario *scenario, int index, int choice)
{
  condition_of (scenario, index)->side = choice - 1;
}

static gboolean
is_by_territory (const Scenario *scenario, int index)
{
  return condition_of (scenario, index)->kind == CONDITION_TERRITORY;
}

static gboolean
is_by_holding (const Scenario *scenario, int index)
{
  return condition_of (scenario, index)->kind == CONDITION_HOLD;
}

static void
list_holders (const Scenario *scenario, int index, GStrvBuilder *choices)
{
  g_strv_builder_add (choices, _ ("Any unit"));
  list_unit_types (scenario, index, choices);
}

static int
get_holder (const Scenario *scenario, int index)
{
  return condition_of (scenario, index)->type + 1;
}

static void
set_holder (Scenario *scenario, int index, int choice)
{
  condition_of (scenario, index)->type = choice - 1;
}

static gboolean
has_amount (const Scenario *scenario, int amount)
{
  Axis axis = condition_axis (condition_of (scenario, amount / MAX_TYPES)->kind);

  return axis != AXIS_NONE && amount % MAX_TYPES < scenario_world (scenario)->period->counts[axis];
}

static int
get_amount (const Scenario *scenario, int amount)
{
  return condition_of (scenario, amount / MAX_TYPES)->amounts[amount % MAX_TYPES];
}

static void
set_amount (Scenario *scenario, int amount, int value)
{
  condition_of (scenario, amount / MAX_TYPES)->amounts[amount % MAX_TYPES] = value;
}

#define CONDITION(field_kind, member)                                                              \
  .subject = SUBJECT_CONDITION, .kind = (field_kind), .offset = offsetof (Condition, member)

const Field world_fields[] = {
  { "last-turn", PART (FIELD_NUMBER, World, last_turn), .min = 1, .max = WORLD_MAX_TURN,
    .set = set_last_turn },
  { "turns-played", PART (FIELD_NUMBER, World, turns_played), .most = most_turns_played },
  { "terrain-known", PART (FIELD_FLAG, World, terrain_known) },
  { "fixed-products", PART (FIELD_FLAG, World, fixed_products) },
  { "open-edges", PART (FIELD_FLAG, World, open_edges) },
  { "flat", SUBJECT_SCENARIO, FIELD_FLAG, .get = get_flat, .set = set_flat },
  { "stance", SUBJECT_STANCE, FIELD_CHOICE, .applies = is_pair, .list = list_stances,
    .get = get_stance, .set = set_stance },
  { "condition-side", SUBJECT_CONDITION, FIELD_CHOICE, .list = list_subjects, .get = get_side,
    .set = set_side },
  { "condition-outcome", CONDITION (FIELD_CHOICE, wins), .list = list_outcomes },
  { "condition-kind", CONDITION (FIELD_CHOICE, kind), .list = list_kinds, .set = set_kind },
  { "condition-from", CONDITION (FIELD_NUMBER, first_turn), .max = WORLD_MAX_TURN },
  { "condition-until", CONDITION (FIELD_NUMBER, last_turn), .max = WORLD_MAX_TURN },
  { "condition-territory", CONDITION (FIELD_NUMBER, amounts[0]), .min = -MAX_AMOUNT,
    .max = MAX_AMOUNT, .applies = is_by_territory },
  { "condition-holder", SUBJECT_CONDITION, FIELD_CHOICE, .applies = is_by_holding,
    .list = list_holders, .get = get_holder, .set = set_holder },
  { "condition-amount", SUBJECT_AMOUNT, FIELD_NUMBER, .min = -1, .max = MAX_AMOUNT,
    .applies = has_amount, .get = get_amount, .set = set_amount },
  { NULL },
};
