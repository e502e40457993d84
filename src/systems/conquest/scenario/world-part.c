/* A world as the own part of a scenario. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/scenario/world-xml.h"
#include "systems/conquest/xconq/xconq.h"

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

static const char *
describe_import (GBytes *bytes)
{
  if (!xconq_recognise (bytes))
    return NULL;
  return _ (
      "This is an Xconq file, not a Hexfront scenario. Open it in the editor, or convert it with “hexfront-cli import”");
}

const ScenarioPart world_part = {
  .size = sizeof (World),
  .max_sides = MAX_SIDES,
  .has_variant = { [VARIANT_FOG] = TRUE },
  .read = world_read,
  .write = world_write,
  .copy = copy,
  .clear = clear,
  .key_of = world_key_of,
  .describe_import = describe_import,
};
