/* Makes a recorded report happen again. It asks no rule, only whether the state stays sound. */
#include "systems/conquest/rules/engine.h"

static Unit *
find (const Conquest *game, UnitRef ref)
{
  Unit *unit = conquest_unit (game, ref.id);

  return unit != NULL && unit->type == ref.type && unit_side (unit->id) == ref.side ? unit : NULL;
}

/* Whether a unit of @side, which is @unit unless that is NULL, can be put where @report says. */
static gboolean
has_place (const Conquest *game, const Report *report, const Unit *unit)
{
  if (!world_tables_is_inside (game->tables, report->to))
    return FALSE;
  if (report->whom.id == UNIT_NONE)
    return game->tops[report->to] == UNIT_NONE;

  const Unit *carrier = find (game, report->whom);

  for (const Unit *outer = carrier; outer != NULL; outer = conquest_unit (game, outer->carrier))
    if (outer == unit)
      return FALSE;
  return carrier != NULL && carrier->hex == report->to && report->whom.side == report->who.side;
}

static gboolean
recall_reinforcement (Conquest *game, const Report *report)
{
  const World *world = scenario_world (game->parent.scenario);
  int index = report->amount - 1;

  if (index < 0 || index >= (int) world->units->len || !has_place (game, report, NULL) ||
      world_unit (world, index)->side != report->who.side ||
      world_unit (world, index)->type != report->who.type)
    return FALSE;
  reinforcement_create (game, index, report->to, report->whom.id);
  return TRUE;
}

static gboolean
recall_built (Conquest *game, const Report *report)
{
  SideState *side_state = conquest_side_state (game, report->who.side);

  if (report->who.id != side_state_next_id (side_state))
    return FALSE;
  if (report->cause == CAUSE_REINFORCEMENT)
    return recall_reinforcement (game, report);
  if (report->from != HEX_NONE && side_state_top (side_state, report->from) != NULL)
    unit_enclose (game, side_state_top (side_state, report->from), report->who.type);
  else if (has_place (game, report, NULL))
    unit_create (game, report->who.side, report->who.type, report->to, report->whom.id);
  else
    return FALSE;
  return TRUE;
}

static gboolean
recall_blow (Conquest *game, const Report *report)
{
  Unit *target = find (game, report->whom);

  if (target != NULL)
    target->hp = MAX (1, target->hp - report->amount);
  return target != NULL && report->who.type != TYPE_NONE;
}

static gboolean
recall_fate (Conquest *game, const Report *report, Unit *unit)
{
  if (report->kind == REPORT_MOVE && has_place (game, report, unit))
    unit_relocate (game, unit, report->to, report->whom.id);
  else if (report->kind == REPORT_HEALTH && report->amount >= 1 &&
           report->amount <= game->tables->period->hp[unit->type])
    unit->hp = report->amount;
  else if (report->kind == REPORT_LOST)
    unit_remove (game, unit);
  else if (report->kind == REPORT_TAKEN && unit->carrier == UNIT_NONE &&
           report->whom.side != report->who.side)
    unit_transfer (game, unit, report->whom.side);
  else if (report->kind == REPORT_BUMP && report->to != HEX_NONE)
    vision_reveal (game, report->who.side, report->to);
  else if (report->kind == REPORT_REPELLED)
    return find (game, report->whom) != NULL;
  else
    return report->kind == REPORT_WAKE;
  return TRUE;
}

static gboolean
recall_public_state (Conquest *game, const Report *report)
{
  PublicState *public_state = &game->public_state;
  SideId side = report->who.side;
  gboolean two_sides =
      side != SIDE_NONE && report->whom.side != SIDE_NONE && side != report->whom.side;

  if (report->kind == REPORT_TURN && report->amount == public_state->turn + 1)
    {
      record_territory (game);
      public_state->turn++;
    }
  else if (report->kind == REPORT_PHASE && side != SIDE_NONE)
    public_state->side = side;
  else if (report->kind == REPORT_STANCE && two_sides && report->amount <= STANCE_ALLY)
    change_stance (game, side, report->whom.side, report->amount);
  else if (report->kind == REPORT_DEFEAT && side != SIDE_NONE)
    public_state->out |= side_bit (side);
  else if (report->kind == REPORT_END)
    {
      record_territory (game);
      public_state->side = SIDE_NONE;
      public_state->winner = side;
      public_state->winners = report->amount;
    }
  else if (report->kind == REPORT_TREATY)
    return two_sides &&
           report->amount == (int) sides_relation (public_state, side, report->whom.side);
  else
    return report->kind == REPORT_SPIES && two_sides;
  return TRUE;
}

static gboolean
recall (Conquest *game, const Report *report)
{
  /* An occupant has already changed sides with its carrier. */
  if (report->kind == REPORT_TAKEN && report->cause == CAUSE_CARRIER)
    return find (game, report->whom) != NULL && report->who.type == report->whom.type;
  switch (report->kind)
    {
    case REPORT_BUILT:
      return recall_built (game, report);
    case REPORT_BLOW:
      return recall_blow (game, report);
    case REPORT_DICE:
      game->sight_seed = report_dice (report);
      return TRUE;
    case REPORT_TERRAIN:
      if (report->to == HEX_NONE || report->amount >= game->tables->period->counts[AXIS_TERRAIN])
        return FALSE;
      terrain_change (game, report->to, report->amount);
      return TRUE;
    case REPORT_MOVE:
    case REPORT_HEALTH:
    case REPORT_LOST:
    case REPORT_TAKEN:
    case REPORT_REPELLED:
    case REPORT_BUMP:
    case REPORT_WAKE:
      return find (game, report->who) != NULL &&
             recall_fate (game, report, find (game, report->who));
    default:
      return recall_public_state (game, report);
    }
}

gboolean
conquest_recall (Conquest *game, const Report *report)
{
  conquest_unshare (game);
  if (!recall (game, report))
    return FALSE;
  records_note (game, report);
  return TRUE;
}

static gboolean
same_units (const SideState *a, const SideState *b)
{
  UNIT_FOREACH (id, a)
    {
      const Unit *unit = side_state_get (a, id);
      const Unit *twin = side_state_unit (b, id);

      if (twin == NULL || twin->type != unit->type || twin->hex != unit->hex ||
          twin->carrier != unit->carrier)
        return FALSE;
    }
  return a->n_units == b->n_units;
}

gboolean
conquest_same_position (const Conquest *a, const Conquest *b)
{
  for (SideId side = SIDE_NONE; side < a->tables->n_sides; side++)
    if (!same_units (conquest_side_state (a, side), conquest_side_state (b, side)))
      return FALSE;
  return a->public_state.turn == b->public_state.turn;
}
