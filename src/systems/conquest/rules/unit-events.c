/* What befalls units, and who hears of it. */
#include "systems/conquest/rules/engine.h"

void
unit_move (Conquest *game, Unit *unit, HexId hex, UnitId carrier, Cause cause)
{
  Report report = report_about (REPORT_MOVE, unit, cause);
  /* Waking comes of what the move shows, so it is told after it. */
  guint position = game->reports != NULL ? game->reports->len : 0;

  report.from = unit->hex;
  report.to = hex;
  report.saw_from = vision_witnesses (game, unit);
  if (carrier != UNIT_NONE)
    report.whom = unit_ref_of (conquest_get (game, carrier));
  if (unit->landscaping != TYPE_NONE || !game->tables->period->maker[unit->type])
    stop_work (unit);
  unit_relocate (game, unit, hex, carrier);
  report.saw_to = vision_witnesses (game, unit);
  if (game->reports != NULL)
    g_array_insert_val (game->reports, position, report);
}

static void
destroy_alone (Conquest *game, Unit *unit, Cause cause, const UnitRef *killer)
{
  Report report = report_about (REPORT_LOST, unit, cause);

  report.saw_to = vision_witnesses (game, unit);
  if (killer != NULL)
    report.whom = *killer;
  if (killer != NULL && game->tops[unit->hex] == unit->id)
    report.saw_to |= side_bit (killer->side);
  report.saw_from = report.saw_to;
  tell (game, report);
  unit_remove (game, unit);
}

void
unit_destroy (Conquest *game, Unit *unit, Cause cause, const UnitRef *killer)
{
  while (unit->cargo != UNIT_NONE)
    {
      Unit *innermost = unit;

      while (innermost->cargo != UNIT_NONE)
        innermost = conquest_get (game, innermost->cargo);
      destroy_alone (game, innermost, CAUSE_CARRIER, NULL);
    }
  destroy_alone (game, unit, cause, killer);
}

gboolean
unit_wound (Conquest *game, Unit *unit, int damage, Cause cause)
{
  Report report = report_about (REPORT_HEALTH, unit, cause);

  if (damage >= unit->hp)
    {
      unit_destroy (game, unit, cause, NULL);
      return FALSE;
    }
  unit->hp -= damage;
  report.amount = unit->hp;
  if (damage != 0)
    tell (game, report);
  return TRUE;
}

static gboolean
goes_along (Conquest *game, const Unit *occupant, SideId side, Cause cause)
{
  const Period *period = game->tables->period;
  int chance = period->changes_side[occupant->type];

  if (side == SIDE_NONE)
    return period->neutral[occupant->type];
  return cause == CAUSE_DEFEAT || cause == CAUSE_GIFT || chance == 1 || roll (game, chance, 100);
}

/* An array of UnitRef: all that is inside @unit, each carrier before its occupants. */
static GArray *
list_occupants (const SideState *side_state, const Unit *unit)
{
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (UnitRef));

  for (const Unit *inside = side_state_walk (side_state, unit, unit); inside != NULL;
       inside = side_state_walk (side_state, unit, inside))
    {
      UnitRef ref = unit_ref_of (inside);

      g_array_append_val (refs, ref);
    }
  return refs;
}

/* New ids are given in the order of @before, so the two lists match. */
static void
tell_of_occupants (Conquest *game, const GArray *before, const Unit *prize)
{
  g_autoptr (GArray) after = list_occupants (conquest_owner (game, prize->id), prize);

  for (guint i = 0; i < before->len; i++)
    {
      UnitRef was = g_array_index (before, UnitRef, i);
      UnitRef now = g_array_index (after, UnitRef, i);
      SideMask owners = side_bit (was.side) | side_bit (now.side);

      tell (game, (Report){ REPORT_TAKEN, CAUSE_CARRIER, was, now, HEX_NONE, prize->hex, 0, owners,
                            owners });
    }
}

Unit *
unit_hand_over (Conquest *game, Unit *unit, SideId side, Cause cause)
{
  SideState *side_state = conquest_owner (game, unit->id);
  Report report = report_about (REPORT_TAKEN, unit, cause);

  if (side == SIDE_NONE && !game->tables->period->neutral[unit->type])
    {
      unit_destroy (game, unit, cause, NULL);
      return NULL;
    }
  for (Unit *inside = side_state_walk (side_state, unit, unit); inside != NULL;)
    {
      gboolean stays = goes_along (game, inside, side, cause);
      Unit *next = stays ? side_state_walk (side_state, unit, inside)
                         : side_state_walk_past (side_state, unit, inside);

      if (!stays)
        unit_destroy (game, inside, CAUSE_CARRIER, NULL);
      inside = next;
    }
  report.whom = (UnitRef){ side_state_next_id (conquest_side_state (game, side)), report.who.type,
                           (gint16) side };
  report.saw_from = report.saw_to = vision_witnesses (game, unit) | side_bit (side);
  tell (game, report);

  g_autoptr (GArray) occupants = list_occupants (side_state, unit);
  Unit *prize = unit_transfer (game, unit, side);

  tell_of_occupants (game, occupants, prize);
  return prize;
}

void
terrain_remake (Conquest *game, HexId hex, int terrain)
{
  Report report = report_public (REPORT_TERRAIN, SIDE_NONE, CAUSE_NONE, terrain);

  if (game->terrain[hex] == terrain)
    return;
  terrain_change (game, hex, terrain);
  report.to = hex;
  for (SideId side = 0; side < game->tables->n_sides; side++)
    if (conquest_side_state (game, side)->terrain[hex] != terrain)
      report.saw_from = report.saw_to &= ~side_bit (side);
  tell (game, report);
}
