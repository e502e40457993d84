/* A step, as it turns out on the true map. */
#include "base/count.h"
#include "systems/conquest/rules/engine.h"

void
pay_for_step (const WorldTables *tables, Unit *unit)
{
  for (int resource = 0; resource < tables->n_resources; resource++)
    unit->supplies[resource] =
        (gint16) MAX (0, unit->supplies[resource] - tables->period->to_move[resource][unit->type]);
  unit->steps = count_up (unit->steps, G_MAXINT16);
}

static void
go_astray (Conquest *game, Unit *unit)
{
  HexId hex = game->tables->neighbours[unit->hex][rng_below (&game->rng, N_DIRECTIONS)];

  if (!world_tables_is_inside (game->tables, hex) || game->tops[hex] != UNIT_NONE ||
      !world_tables_is_open (game->tables, game->terrain[hex], unit->type))
    unit_destroy (game, unit, CAUSE_ASTRAY, NULL);
  else
    unit_move (game, unit, hex, UNIT_NONE, CAUSE_ASTRAY);
}

/* Whether @hex holds what the side believed. If not, the side finds out, at no cost. */
static gboolean
is_as_expected (Conquest *game, Unit *unit, HexId hex, Step step)
{
  SideId side = unit_side (unit->id);
  const SeenUnit *known = side_state_seen_unit (conquest_side_state (game, side), hex);
  const Unit *there = conquest_unit (game, game->tops[hex]);
  Report report = report_about (REPORT_BUMP, unit, CAUSE_NONE);

  if (step.kind == STEP_BOARD || step.kind == STEP_PICK_UP ||
      (step.kind == STEP_MOVE && there == NULL &&
       world_tables_is_open (game->tables, game->terrain[hex], unit->type)))
    return TRUE;

  gboolean expected = step.kind == STEP_ATTACK && there != NULL && known != NULL &&
                      known->type == there->type && known->side == unit_side (there->id);

  if (!expected)
    {
      report.from = unit->hex;
      report.to = hex;
      report.whom = there != NULL ? unit_ref_of (there) : UNIT_REF_NONE;
      tell (game, report);
    }
  vision_reveal (game, side, hex);
  return expected;
}

gboolean
take_step (Conquest *game, UnitId id, HexId hex, Step step)
{
  Unit *unit = conquest_get (game, id);

  if (step.kind == STEP_LEAVE_MAP)
    {
      unit_destroy (game, unit, CAUSE_LEFT_MAP, NULL);
      return TRUE;
    }
  if (!is_as_expected (game, unit, hex, step))
    return FALSE;
  unit->moves = MAX (0, unit->moves - step.cost);
  if (step.kind == STEP_ATTACK)
    {
      combat_resolve (game, id, game->tops[hex]);
      return TRUE;
    }
  pay_for_step (game->tables, unit);
  if (roll (game, game->tables->period->random_move[game->terrain[unit->hex]][unit->type],
            RARE_SCALE))
    go_astray (game, unit);
  else
    {
      /* Two units are never outermost on one hex, so the passenger boards first. */
      if (step.kind == STEP_PICK_UP)
        unit_move (game, conquest_get (game, game->tops[hex]), unit->hex, id, CAUSE_NONE);
      unit_move (game, unit, hex, step.carrier, CAUSE_NONE);
      order_take_standing (game, unit);
    }
  return TRUE;
}

void
take_transfer (Conquest *game, Unit *unit, Step step)
{
  unit->moves = MAX (0, unit->moves - step.cost);
  unit_move (game, unit, unit->hex, step.carrier, CAUSE_NONE);
  order_take_standing (game, unit);
}

void
unit_disband (Conquest *game, Unit *unit)
{
  const Period *period = game->tables->period;
  Unit *carrier = conquest_unit (game, unit->carrier);

  for (int resource = 0; carrier != NULL && resource < game->tables->n_resources; resource++)
    {
      int salvage = unit->supplies[resource] +
                    percent_of (period->to_make[resource][unit->type], period->efficiency);

      carrier->supplies[resource] = (gint16) MIN (carrier->supplies[resource] + salvage,
                                                  period->storage[resource][carrier->type]);
    }
  unit_destroy (game, unit, CAUSE_DISBANDED, NULL);
}
