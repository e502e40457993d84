/* What the files that change the state share. Adding a unit or changing its side moves its new
 * side's units in memory, so callers keep ids across those and across anything that may fight. */
#pragma once

#include "systems/conquest/rules/abilities.h"
#include "systems/conquest/rules/conquest.h"
#include "systems/conquest/rules/records.h"

#define EVERY_SIDE G_MAXUINT8
#define RARE_SCALE 10000

/* Which of the scratch discs each job uses, so that one may call another. */
enum
{
  DISC_SIGHT,
  DISC_OLD_SIGHT,
  DISC_ALARM,
  DISC_EFFECT,
};

/* Sure things and impossible ones leave the dice alone. */
static inline gboolean
roll (Conquest *game, int chance, int scale)
{
  return chance > 0 && (chance >= scale || rng_below (&game->rng, scale) < chance);
}

static inline UnitRef
unit_ref_of (const Unit *unit)
{
  return (UnitRef){ unit->id, (gint16) unit->type, (gint16) unit_side (unit->id) };
}

static inline UnitRef
unit_ref_of_side (SideId side)
{
  return (UnitRef){ UNIT_NONE, TYPE_NONE, (gint16) side };
}

/* About @unit on its hex, known only to its side. */
static inline Report
report_about (ReportKind kind, const Unit *unit, Cause cause)
{
  SideMask own = side_bit (unit_side (unit->id));

  return (
      Report){ kind, cause, unit_ref_of (unit), UNIT_REF_NONE, HEX_NONE, unit->hex, 0, own, own };
}

static inline Report
report_public (ReportKind kind, SideId side, Cause cause, int amount)
{
  return (Report){ kind,          cause,      unit_ref_of_side (side),
                   UNIT_REF_NONE, HEX_NONE,   HEX_NONE,
                   amount,        EVERY_SIDE, EVERY_SIDE };
}

static inline void
tell (Conquest *game, Report report)
{
  records_note (game, &report);
  if (game->reports != NULL)
    g_array_append_val (game->reports, report);
}

/* units.c: the only ways in which units come, go and move. Each keeps sight up to date, takes the
 * unit's occupants along, and reports nothing. @carrier may be UNIT_NONE. */
/* Links a unit that is on no hex yet, but does not look. */
void unit_attach (Conquest *game, Unit *unit, HexId hex, UnitId carrier);
Unit *unit_create (Conquest *game, SideId side, int type, HexId hex, UnitId carrier);
/* Creates a unit round an outermost one, and returns it. */
Unit *unit_enclose (Conquest *game, Unit *unit, int type);
void unit_relocate (Conquest *game, Unit *unit, HexId hex, UnitId carrier);
void unit_remove (Conquest *game, Unit *unit);
/* For an outermost unit. Returns it under its new id. */
Unit *unit_transfer (Conquest *game, Unit *unit, SideId side);
void terrain_change (Conquest *game, HexId hex, int terrain);

/* unit-events.c: the same with reports. @killer may be NULL. */
void unit_move (Conquest *game, Unit *unit, HexId hex, UnitId carrier, Cause cause);
void unit_destroy (Conquest *game, Unit *unit, Cause cause, const UnitRef *killer);
/* FALSE if that destroyed it. */
gboolean unit_wound (Conquest *game, Unit *unit, int damage, Cause cause);
/* The unit under its new id, or NULL if it was to be neutral and cannot. */
Unit *unit_hand_over (Conquest *game, Unit *unit, SideId side, Cause cause);
void terrain_remake (Conquest *game, HexId hex, int terrain);

/* vision.c */
/* The unit now watches from its hex, and no longer from @old_hex; either may be HEX_NONE. */
void vision_shift (Conquest *game, Unit *unit, HexId old_hex);
/* Only adds the unit's cover, for a state whose memories are already known. */
void vision_restore (Conquest *game, Unit *unit);
/* Every side looks again at a hex whose outermost unit has changed. */
void vision_refresh (Conquest *game, HexId hex);
/* This and the next are for the allies of @side too. */
void vision_look (Conquest *game, SideId side, HexId hex);
/* Shows @side the terrain and outermost unit of @hex, whatever its watchers make of it. */
void vision_reveal (Conquest *game, SideId side, HexId hex);
void vision_start (Conquest *game, SideId side);
/* @side gets the map of @other, its new ally, or stops seeing through one that it has lost. */
void vision_change_alliance (Conquest *game, SideId side, SideId other);
/* The unit's own side, and if it is outermost, those that see it. */
SideMask vision_witnesses (const Conquest *game, const Unit *unit);

/* movement.c: carries out a step that step_plan() allowed. FALSE if it was interrupted. */
gboolean take_step (Conquest *game, UnitId id, HexId hex, Step step);
void pay_for_step (const WorldTables *tables, Unit *unit);
void take_transfer (Conquest *game, Unit *unit, Step step);
void unit_disband (Conquest *game, Unit *unit);

/* combat.c */
void combat_resolve (Conquest *game, UnitId attacker, UnitId defender);

/* orders.c */
void order_give (Conquest *game, Unit *unit, Command command);
void order_set_standing (SideState *side_state, const Unit *carrier, Command command);
/* Gives a unit that has just entered its carrier the standing order for its type, if any. */
void order_take_standing (Conquest *game, Unit *unit);
/* Sends a unit that has just been built to its builder's rally point, if any. */
void order_take_rally (Conquest *game, Unit *unit, UnitId builder);
void order_wake (Conquest *game, Unit *unit, Cause cause);
/* Carries out the unit's order as far as its moves allow. */
void order_run (Conquest *game, UnitId id);
/* journeys.c: since ships and travelers wait for each other, these run their orders again until
 * none gets further. The first is for all of a side's, and lets ships that have loaded leave. */
void journeys_run (Conquest *game, SideState *side_state);
/* For a unit that has just had its order, its ship and that ship's passengers. */
void journeys_run_with (Conquest *game, UnitId id);
/* auto-orders.c: spends the unit's moves as it sees fit. */
void act_on_its_own (Conquest *game, UnitId id);

/* mishaps.c, industry.c and supply.c: the phases, for one side. */
void run_spies (Conquest *game, SideId side);
void run_mishaps (Conquest *game, SideState *side_state);
void run_repairs (Conquest *game, SideState *side_state);
void run_building (Conquest *game, SideState *side_state);
void start_building (const SideState *side_state, Unit *unit, int product);
/* The one that the scenario gives it, if any. */
void start_placed_product (const SideState *side_state, Unit *unit, const Placement *placement);
void queue_product (const SideState *side_state, Unit *unit, int product);
void stop_work (Unit *unit);
gboolean is_world_full (const Conquest *game);
void run_supply (Conquest *game, SideState *side_state);
void run_upkeep (Conquest *game, SideState *side_state);

/* reinforcements.c */
void run_reinforcements (Conquest *game);
gboolean awaits_reinforcements (const Conquest *game, SideId side);
/* As unit_create(), for the scenario's placement at @index. */
Unit *reinforcement_create (Conquest *game, int index, HexId hex, UnitId carrier);
/* conquest.c: gives a new unit the condition, supplies and number of @placement. */
void unit_equip (SideState *side_state, Unit *unit, const Placement *placement);
/* victory.c */
void set_stance (Conquest *game, SideId side, SideId other, Stance stance);
/* The same without a report. */
void change_stance (Conquest *game, SideId side, SideId other, Stance stance);
void side_defeat (Conquest *game, SideId side, SideId heir, Cause cause);
/* Puts out the sides that have no units, and ends the game if no two that are left are at war. */
void judge_survival (Conquest *game);
/* As if it were the end of @turn. */
SideMask condition_met_by (const Conquest *game, const Condition *condition, int turn);
void judge_turn (Conquest *game);
void record_territory (Conquest *game);
