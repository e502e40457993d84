/* What keeps a conquest scenario from being played. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/rules/validate.h"
#include "systems/conquest/scenario/stacks.h"

#define MAX_PROBLEMS 200

void
validate_report (Problems *problems,
                 Severity severity,
                 int line,
                 HexId hex,
                 const char *format,
                 ...)
{
  va_list arguments;

  if (problems->items->len >= MAX_PROBLEMS &&
      (severity == SEVERITY_WARNING || problems_have_errors (problems)))
    return;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  Problem *problem = problems_add (problems, line, "%s", message);

  problem->severity = severity;
  problem->hex = hex;
}

/* Periods seldom say where a town may stand, but one that belongs on land cannot be at sea. */
static gboolean
is_misplaced (const Scenario *scenario, const Placement *unit)
{
  const Period *period = scenario_world (scenario)->period;
  gboolean has_a_place = FALSE;

  if (period->speed[unit->type] > 0)
    return period->moves[scenario->terrain[unit->hex]][unit->type] < 0;
  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->moves[terrain][unit->type] >= 0 || period->favored[terrain][unit->type] > 0)
      {
        if (g_array_index (scenario->terrain_types, TerrainType, terrain).look == LOOK_WATER)
          return FALSE;
        has_a_place = TRUE;
      }
  return has_a_place && scenario_terrain_at (scenario, unit->hex)->look == LOOK_WATER;
}

static gboolean
takes_part (const World *world, const Placement *unit)
{
  return unit->turn == 0 || (unit->turn > world->turns_played && unit->turn <= world->last_turn);
}

/* A ship may be meant for a port. */
static void
validate_arrival (const Scenario *scenario,
                  const Stacks *stacks,
                  const Placement *unit,
                  Problems *problems)
{
  const World *world = scenario_world (scenario);
  const char *type = period_unit (world->period, unit->type)->name;
  int top = stacks_top (stacks, unit->hex);

  if (!takes_part (world, unit))
    validate_report (problems, SEVERITY_WARNING, unit->line, unit->hex,
                     _ ("The unit “%s” is due in turn %d, which is not a turn of the game."), type,
                     unit->turn);
  else if (is_misplaced (scenario, unit) &&
           (top == PLACEMENT_NONE ||
            !period_fits (world->period, world_unit (world, top)->type, unit->type, 0, 0)))
    validate_report (problems, SEVERITY_WARNING, unit->line, unit->hex,
                     /* Translators: a type of unit, a hex's number, and a type of terrain. */
                     _ ("The unit “%s” is due at %s, on “%s”, and will have to arrive elsewhere."),
                     type, grid_name (&scenario->grid, unit->hex).text,
                     scenario_terrain_at (scenario, unit->hex)->name);
}

static void
validate_unit (const Scenario *scenario,
               const Stacks *stacks,
               const Placement *unit,
               Problems *problems)
{
  const Period *period = scenario_world (scenario)->period;
  const char *type = period_unit (period, unit->type)->name;
  gboolean carried = unit->carrier != PLACEMENT_NONE;

  if (!world_is_inside (&scenario->grid, unit->hex))
    validate_report (problems, SEVERITY_ERROR, unit->line, unit->hex,
                     scenario->grid.wraps
                         ? _ ("The unit “%s” cannot stand in the first or last row.")
                         : _ ("The unit “%s” cannot stand on the border of the map."),
                     type);
  else if (!carried && unit->turn == 0 && stacks_top (stacks, unit->hex) != PLACEMENT_NONE)
    validate_report (problems, SEVERITY_ERROR, unit->line, unit->hex,
                     _ ("The unit “%s” shares its hex with another; put one inside the other."),
                     type);
  else if (carried && !stacks_has_room (stacks, unit->carrier, unit->type))
    validate_report (problems, SEVERITY_ERROR, unit->line, unit->hex,
                     _ ("The unit “%s” does not fit in its carrier."), type);
  else if (unit->product != TYPE_NONE && period->make[unit->product][unit->type] == 0)
    validate_report (problems, SEVERITY_ERROR, unit->line, unit->hex,
                     _ ("The unit “%s” cannot build its product."), type);
  else if (!carried && unit->turn > 0)
    validate_arrival (scenario, stacks, unit, problems);
  else if (!carried && is_misplaced (scenario, unit))
    validate_report (problems, SEVERITY_WARNING, unit->line, unit->hex,
                     /* Translators: a hex's number, a type of unit, and a type of terrain. */
                     _ ("At %s, the unit “%s” stands on “%s”, where it could never be."),
                     grid_name (&scenario->grid, unit->hex).text, type,
                     scenario_terrain_at (scenario, unit->hex)->name);
}

static SideMask
validate_units (const Scenario *scenario, Problems *problems)
{
  const World *world = scenario_world (scenario);
  g_autoptr (Stacks) stacks = stacks_new (scenario);
  SideMask owners = 0;

  /* Reinforcements come last, when all that they may find on their hexes is known. */
  for (int later = FALSE; later <= TRUE; later++)
    for (int i = 0; i < (int) world->units->len; i++)
      {
        const Placement *unit = world_unit (world, i);

        if ((unit->turn > 0) != later)
          continue;
        validate_unit (scenario, stacks, unit, problems);
        stacks_add (stacks, i);
        owners |= takes_part (world, unit) ? side_bit (unit->side) : 0;
      }
  return owners;
}

static void
validate_condition (const Scenario *scenario, const Condition *condition, Problems *problems)
{
  const World *world = scenario_world (scenario);

  if (MAX (condition->first_turn, world->turns_played + 1) >
      MIN (condition->last_turn, world->last_turn))
    validate_report (problems, SEVERITY_WARNING, condition->line, HEX_NONE,
                     _ ("This condition applies in no turn of the game."));
  if (condition->kind == CONDITION_HOLD && !world_is_inside (&scenario->grid, condition->hex))
    validate_report (problems, SEVERITY_WARNING, condition->line, condition->hex,
                     scenario->grid.wraps ? _ ("Nobody can hold a hex in the first or last row.")
                                          : _ ("Nobody can hold a hex on the border of the map."));
}

void
conquest_validate (const Scenario *scenario, Problems *problems)
{
  const PublicState public_state = { .stances = scenario_world (scenario)->stances };
  SideMask owners = validate_units (scenario, problems);
  gboolean war = FALSE;

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      if (!(owners & side_bit (side)))
        problems_add (problems, scenario_side (scenario, side)->line,
                      _ ("The side “%s” has no units."),
                      scenario_text (scenario, scenario_side (scenario, side)->name));
      for (SideId other = 0; other < side; other++)
        war |= sides_at_war (&public_state, side, other);
    }
  for (guint i = 0; i < scenario_world (scenario)->conditions->len; i++)
    validate_condition (
        scenario, &g_array_index (scenario_world (scenario)->conditions, Condition, i), problems);
  if (scenario->sides->len < WORLD_MIN_SIDES)
    problems_add (problems, scenario->line, _ ("A world has %d to %d sides."), WORLD_MIN_SIDES,
                  MAX_SIDES);
  else if (!war)
    problems_add (problems, scenario->line,
                  _ ("No two sides are at war, so the game would end at once."));
  validate_playable (scenario, problems);
}
