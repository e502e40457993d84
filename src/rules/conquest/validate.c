/* What keeps a conquest scenario from being played. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "rules/conquest/conquest.h"
#include "scenario/conquest/stacks.h"

#define MAX_PROBLEMS 200

/* The reason why a unit cannot start as it does, or NULL. */
static const char *
refuse_unit (const Scenario *scenario, const Stacks *stacks, const Placement *unit)
{
  const Period *period = scenario->world.period;

  if (!world_is_inside (&scenario->grid, unit->hex))
    return _ ("A unit cannot stand in the first or last row");
  if (unit->carrier == PLACEMENT_NONE && stacks_top (stacks, unit->hex) != PLACEMENT_NONE)
    return _ ("Another unit stands on this hex; put one inside the other");
  if (unit->carrier != PLACEMENT_NONE && !stacks_has_room (stacks, unit->carrier, unit->type))
    return _ ("This unit does not fit in its carrier");
  if (unit->product != TYPE_NONE && period->make[unit->product][unit->type] == 0)
    return _ ("This unit cannot build its product");
  return NULL;
}

static SideMask
validate_units (const Scenario *scenario, Problems *problems)
{
  g_autoptr (Stacks) stacks = stacks_new (scenario);
  SideMask owners = 0;

  for (int i = 0; i < (int) scenario->world.units->len; i++)
    {
      const Placement *unit = world_unit (&scenario->world, i);
      const char *reason = refuse_unit (scenario, stacks, unit);

      if (reason != NULL && problems->items->len < MAX_PROBLEMS)
        problems_add (problems, unit->line, "%s", reason)->hex = unit->hex;
      stacks_add (stacks, i);
      owners |= side_bit (unit->side);
    }
  return owners;
}

void
conquest_validate (const Scenario *scenario, Problems *problems)
{
  const Affairs affairs = { .stances = scenario->world.stances };
  SideMask owners = validate_units (scenario, problems);
  gboolean war = FALSE;

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      if (!(owners & side_bit (side)))
        problems_add (problems, scenario_side (scenario, side)->line,
                      _ ("The side “%s” has no units"), scenario_side (scenario, side)->id);
      for (SideId other = 0; other < side; other++)
        war |= affairs_at_war (&affairs, side, other);
    }
  if (scenario->sides->len < WORLD_MIN_SIDES)
    problems_add (problems, scenario->line, _ ("A world has %d to %d sides"), WORLD_MIN_SIDES,
                  MAX_SIDES);
  else if (!war)
    problems_add (problems, scenario->line,
                  _ ("No two sides are at war, so the game would end at once"));
}
