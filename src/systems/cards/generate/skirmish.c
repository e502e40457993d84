#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/trial.h"

#define MAX_SKETCHES 1000
#define MAX_TILTS 2 /* of one sketch's forces */

const char *const skirmish_kind_words[] = { "any", "assault", "meeting", "breakthrough", NULL };

static void
add_side (Sketch *sketch, gboolean is_blue)
{
  Side side = {
    .id = g_strdup (is_blue ? "blue" : "red"),
    .name = g_strdup (is_blue ? C_ ("side", "Blue") : C_ ("side", "Red")),
    .color = is_blue ? 0x3f6496 : 0xa8433c,
  };

  if (is_blue)
    sketch->cards->black_side = (SideId) sketch->scenario->sides->len;
  g_array_append_val (sketch->scenario->sides, side);
}

static void
sketch_free (Sketch *sketch)
{
  scenario_unref (sketch->scenario);
  g_free (sketch);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sketch, sketch_free)

static Sketch *
sketch_new (SkirmishPlan plan, guint64 seed)
{
  Sketch *sketch = g_new0 (Sketch, 1);
  Scenario *scenario = scenario_new (rules_with_part (&card_part));

  scenario->grid =
      (Grid){ .width = plan.width, .height = plan.height, .first_column = 1, .first_row = 1 };
  scenario->terrain = g_new0 (guint8, grid_size (&scenario->grid));
  sketch->plan = plan;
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

  gboolean blue_attacks = sketch_chance (sketch, 50);

  add_side (sketch, blue_attacks);
  add_side (sketch, !blue_attacks);
  return sketch;
}

/* NULL if the country does not suit a battle. */
static Sketch *
draw (SkirmishPlan plan, guint64 seed, int tilt)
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

/* NULL if no forces that it tried make a fair battle in the country of @seed. */
static Scenario *
try_country (SkirmishPlan plan, guint64 seed, GCancellable *cancellable)
{
  int tilt = 0;

  for (int i = 0; i <= MAX_TILTS; i++)
    {
      g_autoptr (Sketch) sketch = draw (plan, seed, tilt);
      Verdict verdict = sketch != NULL ? trial_run (sketch, cancellable) : VERDICT_UNSOUND;

      if (verdict == VERDICT_UNSOUND)
        break;
      if (verdict == VERDICT_FAIR)
        {
          briefing_write (sketch);
          return scenario_ref (sketch->scenario);
        }
      tilt += (verdict == VERDICT_ATTACKER_WEAK ? 1 : -1) * MAX (1, sketch->n_units / 5);
    }
  return NULL;
}

Scenario *
skirmish_generate (SkirmishPlan plan, GCancellable *cancellable, GError **error)
{
  if (MIN (plan.width, plan.height) < SKIRMISH_MIN_SPAN ||
      MAX (plan.width, plan.height) > SKIRMISH_MAX_SPAN)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   _ ("A skirmish needs from %d to %d columns, and as many rows."),
                   SKIRMISH_MIN_SPAN, SKIRMISH_MAX_SPAN);
      return NULL;
    }
  if (plan.kind == SKIRMISH_ANY)
    plan.kind = SKIRMISH_ASSAULT + (int) (plan.seed % (N_SKIRMISH_KINDS - 1));
  for (guint64 i = 0; i < MAX_SKETCHES; i++)
    {
      Scenario *scenario = try_country (plan, rng_derive (plan.seed, i), cancellable);

      if (scenario != NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
        return scenario;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                       _ ("No fair battle was found. Try another seed or size."));
  return NULL;
}
