/* What a unit can do, worked out from its own side's state. The rules, the screens and the computer
 * players all ask these, so none can learn a secret from them. */
#pragma once

#include "systems/conquest/rules/side-state.h"

typedef enum
{
  STEP_MOVE,
  STEP_BOARD,
  STEP_PICK_UP, /* onto an own unit, which it takes aboard */
  STEP_ATTACK,
  STEP_LEAVE_MAP,
  /* The rest are refusals. */
  STEP_NO_MOVES,
  STEP_NO_SUPPLIES,
  STEP_TOO_FAR,
  STEP_CLOSED,
  STEP_NO_ROOM,
  STEP_CANNOT_ATTACK,
  STEP_NO_AMMUNITION,
} StepKind;

typedef struct
{
  StepKind kind;
  int cost;       /* in moves */
  UnitId carrier; /* that it boards */
} Step;

/* Percentages, from 0 to 100. The target is taken to be fresh, armed and empty, since a side cannot
 * see otherwise. */
typedef struct
{
  int hit;
  int damage;
  int counter; /* of being hit back */
  int counter_damage;
  int capture;            /* if both survive */
  gboolean fatal_failure; /* the attacker is lost if it fails to capture */
  int hp_left;            /* the most that the target can have, after the damage that is known */
} Odds;

static inline gboolean
step_is_allowed (Step step)
{
  return step.kind < STEP_NO_MOVES;
}

/* Whether the unit ends up on the hex, with no fight. */
static inline gboolean
step_is_travel (Step step)
{
  return step.kind <= STEP_PICK_UP;
}

static inline gboolean
unit_is_crippled (const Period *period, const Unit *unit)
{
  return unit->hp < period->crippled[unit->type];
}

/* Whether a @type uses @resource to move or to live. */
static inline gboolean
type_needs (const Period *period, int type, int resource)
{
  return period->to_move[resource][type] + period->consume[resource][type] > 0;
}

/* Whether a @target that has the ammunition strikes back at an attacker of @type. */
static inline gboolean
type_is_answered (const Period *period, int type, int target)
{
  return period->counterattack && period->can_counter[target] && period->counterable[type];
}

/* @amount, less if the unit is crippled. */
int unit_scale (const Period *period, const Unit *unit, int amount);
/* From 0 at full morale to 100 at none. */
int unit_shaken (const Period *period, const Unit *unit);
/* The moves that it would start a turn with. */
int unit_allowance (const SideState *side_state, const Unit *unit);
gboolean unit_can_pay_step (const WorldTables *tables, const Unit *unit);
/* How many steps its supplies are good for at full speed, if it gains none: at most G_MAXINT16, or
 * G_MAXINT for no limit.
 */
int unit_range (const WorldTables *tables, const Unit *unit);
gboolean unit_has_room (const SideState *side_state, const Unit *carrier, int type);
/* How many more of @type would fit. */
int unit_room (const SideState *side_state, const Unit *carrier, int type);
/* The part of its `hold-volume` that is filled, or lost to damage. */
int unit_hold_taken (const SideState *side_state, const Unit *carrier);
/* The first own unit on @hex with room for @type, or NULL. */
const Unit *side_state_find_room (const SideState *side_state, HexId hex, int type);
/* Whether @unit would take the own unit on @hex aboard by stepping there. */
gboolean unit_can_pick_up (const SideState *side_state, const Unit *unit, HexId hex);
/* Whether a @carrier passes on everything that a @type needs to keep moving. */
gboolean type_resupplies (const WorldTables *tables, int carrier, int type);
/* The most of @resource that @giver can hand over to @taker now. */
int unit_can_spare (const WorldTables *tables, const Unit *giver, const Unit *taker, int resource);

Step step_plan (const SideState *side_state,
                const PublicState *public_state,
                const Unit *unit,
                HexId hex);
/* For changing to another carrier on the same hex. */
Step step_plan_transfer (const SideState *side_state, const Unit *unit, const Unit *carrier);
/* The moves for entering @terrain and, unless it is TYPE_NONE, a unit of type @carrier. */
int step_cost (const Period *period, int type, int terrain, int carrier);

gboolean unit_has_ammunition (const WorldTables *tables, const Unit *unit, int target_type);
/* These three give unclamped percentages. @terrain is the target's. */
int chance_to_hit (const SideState *theirs, const Unit *striker, const Unit *target, int terrain);
int chance_to_counter (const SideState *attackers,
                       const SideState *defenders,
                       const Unit *attacker,
                       const Unit *defender,
                       int terrain);
int
chance_to_capture (const SideState *theirs, const Unit *captor, const Unit *target, int terrain);
gboolean
capture_is_desperate (const WorldTables *tables, const Unit *captor, int own_terrain, int terrain);
/* For an attack on @target from where @unit stands. */
Odds odds_against (const SideState *side_state, const Unit *unit, const SeenUnit *target);

/* The turns that @builder would need for a @product begun now, or 0 if it cannot build one. */
int
build_time (const SideState *side_state, const Unit *builder, int product, gboolean starting_up);
/* Whether a @type with no product starts on the period's first, where products are fixed. */
gboolean type_has_default_product (const Period *period, int type);
/* A maker, or a unit that is in a position to work. */
gboolean unit_can_work (const Period *period, const Unit *unit);
