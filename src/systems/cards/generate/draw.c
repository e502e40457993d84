/* Takes a sketch through its steps. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

static void
add_side (Sketch *sketch, const char *id, const char *name, guint32 color)
{
  Side side = { .id = g_strdup (id), .name = g_strdup (name), .color = color };

  g_array_append_val (sketch->scenario->sides, side);
}

void
sketch_free (Sketch *sketch)
{
  scenario_unref (sketch->scenario);
  g_free (sketch);
}

static Sketch *
sketch_new (SkirmishPlan plan, guint64 seed)
{
  Sketch *sketch = g_new0 (Sketch, 1);
  Scenario *scenario = scenario_new (rules_with_part (&card_part));

  scenario->grid =
      (Grid){ .width = plan.width, .height = plan.height, .first_column = 1, .first_row = 1 };
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  sketch->plan = plan;
  sketch->ford = HEX_NONE;
  sketch->rng = (Rng){ seed };
  sketch->scenario = scenario;
  sketch->cards = scenario_cards (scenario);
  sketch->grid = &scenario->grid;
  sketch->n_hexes = grid_size (sketch->grid);
  sketch->upright = plan.height > plan.width;
  sketch->reversed = sketch_chance (sketch, 50);
  sketch->length = MAX (plan.width, plan.height);
  sketch->breadth = MIN (plan.width, plan.height);
  sketch->age = sketch_full_chance (sketch, 25) ? AGE_MUSKETS : AGE_TANKS;
  add_side (sketch, "red", C_ ("side", "Red"), 0xa8433c);
  add_side (sketch, "blue", C_ ("side", "Blue"), 0x3f6496);
  sketch->cards->black_side = DEFENDER;
  return sketch;
}

Sketch *
sketch_draw (SkirmishPlan plan, guint64 seed, int tilt)
{
  g_autoptr (Sketch) sketch = sketch_new (plan, seed);

  river_run (sketch);
  country_shape (sketch);
  if (!roads_build (sketch))
    return NULL;
  terrain_lay (sketch);
  names_give (sketch);
  if (!mission_set (sketch))
    return NULL;
  forces_raise (sketch, tilt);
  twists_add (sketch);
  return g_steal_pointer (&sketch);
}
