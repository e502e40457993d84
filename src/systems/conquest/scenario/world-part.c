/* A world as the own part of a scenario. */
#include "systems/conquest/scenario/world-xml.h"

static void
copy (Scenario *to, const Scenario *from)
{
  world_copy (scenario_world (to), scenario_world (from));
}

static void
clear (Scenario *scenario)
{
  world_clear (scenario_world (scenario));
}

static int
needs_format (const Scenario *scenario)
{
  return scenario->grid.wraps && !world_has_reinforcements (scenario_world (scenario)) ? 1 : 2;
}

static const VariantInfo *const variants[] = { &fog_variant, NULL };

const ScenarioPart world_part = {
  .size = sizeof (World),
  .max_sides = MAX_SIDES,
  .variants = variants,
  .read = world_read,
  .write = world_write,
  .copy = copy,
  .clear = clear,
  .needs_format = needs_format,
  .key_of = world_key_of,
};

Scenario *
world_scenario_new (void)
{
  return scenario_new (rules_with_part (&world_part));
}
