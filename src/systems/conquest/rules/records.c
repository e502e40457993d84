#include "systems/conquest/rules/records.h"

#include "base/count.h"
#include "core/scenario/xml-numbers.h"

static const char *const tally_words[N_TALLIES] = { "built", "lost", "killed", "captured" };

/* Tallies */

static void
count (Conquest *game, SideId side, TallyKind kind, int type)
{
  if (side == SIDE_NONE)
    return;

  int *number = &conquest_side_state (game, side)->tally.of[kind][type];

  *number = count_up (*number, MAX_SERIAL);
}

static void
note_loss (Conquest *game, const Report *report)
{
  Cause cause = report->cause;

  if (cause == CAUSE_SPENT || cause == CAUSE_DISBANDED || cause == CAUSE_LEFT_MAP ||
      (game->public_state.out & side_bit (report->who.side)) ||
      (report->kind == REPORT_TAKEN &&
       sides_allied (&game->public_state, report->who.side, report->whom.side)))
    return;
  count (game, report->who.side, TALLY_LOST, report->who.type);
  if (report->whom.side != report->who.side && (report->saw_to & side_bit (report->whom.side)))
    count (game, report->whom.side, report->kind == REPORT_LOST ? TALLY_KILLED : TALLY_CAPTURED,
           report->who.type);
}

void
tally_write (const SideState *side_state, XmlWriter *writer)
{
  static const UnitTally nothing;

  if (memcmp (&side_state->tally, &nothing, sizeof nothing) == 0)
    return;
  xml_open (writer, "tally");
  for (TallyKind kind = 0; kind < N_TALLIES; kind++)
    xml_put_numbers (writer, tally_words[kind], side_state->tally.of[kind],
                     side_state->tables->n_types);
  xml_close (writer);
}

void
tally_read (SideState *side_state, xmlNode *parent)
{
  xmlNode *element = xml_child (parent, "tally", FALSE);

  for (TallyKind kind = 0; element != NULL && kind < N_TALLIES; kind++)
    xml_numbers (element, tally_words[kind], side_state->tally.of[kind],
                 side_state->tables->n_types, 0, MAX_SERIAL);
}

/* Damage */

/* NULL unless @side has @unit in sight. */
static SeenUnit *
as_watched (const Conquest *game, SideId side, const Unit *unit)
{
  SeenUnit *known = side_state_seen_unit (conquest_side_state (game, side), unit->hex);

  return unit->carrier == UNIT_NONE && known != NULL && known->sighting.contact == CONTACT_SEEN
             ? known
             : NULL;
}

static void
note_blow (Conquest *game, const Report *report)
{
  const Unit *target = conquest_unit (game, report->whom.id);

  if (target == NULL || !(report->saw_to & side_bit (report->who.side)))
    return;
  for (SideId side = 0; side < game->tables->n_sides; side++)
    {
      SeenUnit *known = as_watched (game, side, target);

      if (known != NULL && sides_allied (&game->public_state, side, report->who.side))
        known->damage =
            MIN (known->damage + report->amount, game->tables->period->hp[known->type] - 1);
    }
}

static void
note_health (Conquest *game, const Report *report)
{
  const Unit *unit = conquest_unit (game, report->who.id);

  for (SideId side = 0; unit != NULL && side < game->tables->n_sides; side++)
    {
      SeenUnit *known = as_watched (game, side, unit);

      if (known != NULL)
        known->damage =
            CLAMP (game->tables->period->hp[known->type] - report->amount, 0, known->damage);
    }
}

KnownDamage
records_damage (const Conquest *game, const Unit *unit)
{
  KnownDamage damage = { { 0 } };

  if (unit->hp < game->tables->period->hp[unit->type])
    for (SideId side = 0; side < game->tables->n_sides; side++)
      {
        const SeenUnit *known = as_watched (game, side, unit);

        damage.known_to[side] = known != NULL ? known->damage : 0;
      }
  return damage;
}

void
records_follow (Conquest *game, const Unit *unit, const KnownDamage *damage)
{
  if (unit->hp < game->tables->period->hp[unit->type])
    for (SideId side = 0; side < game->tables->n_sides; side++)
      {
        SeenUnit *known = as_watched (game, side, unit);

        if (known != NULL)
          known->damage = damage->known_to[side];
      }
}

void
records_note (Conquest *game, const Report *report)
{
  if (report->kind == REPORT_BUILT && report->cause == CAUSE_NONE)
    count (game, report->who.side, TALLY_BUILT, report->who.type);
  else if (report->kind == REPORT_LOST || report->kind == REPORT_TAKEN)
    note_loss (game, report);
  else if (report->kind == REPORT_BLOW)
    note_blow (game, report);
  else if (report->kind == REPORT_HEALTH)
    note_health (game, report);
}
