/* What one side knows of a conquest game, and the questions that a screen asks of it. See also
 * side-state.h for units and memories, abilities.h for steps and odds, and way.h for paths. */
#pragma once

#include "core/rules/rules.h"
#include "systems/conquest/rules/abilities.h"
#include "systems/conquest/rules/report.h"

typedef struct
{
  PublicState public_state;
  /* For an onlooker, one with no units of its own, to which every hex and unit shows. */
  const SideState *side_state;
  /* Every side's, by side_state_index(): for an onlooker, or once the game is over. Otherwise all
   * NULL.
   */
  const SideState *side_states[N_SIDE_STATES];
} ConquestView;

typedef struct
{
  int type;
  int turns;      /* for the first, with start-up and research; what is left, if it is in hand */
  int turns_each; /* for those after it */
  gboolean short_of_supplies; /* the builder holds less than the period's to_make for it */
  gboolean landlocked;        /* it moves, but on no terrain beside the builder */
} BuildChoice;

/* @view must be of a conquest game. The result lives as long as it does. */
const ConquestView *conquest_view (const View *view);

/* Whether it holds the state of every side. */
static inline gboolean
conquest_view_is_whole (const ConquestView *view)
{
  return view->side_states[0] != NULL;
}

/* Whether @unit is a maker that has not been told what to build. */
gboolean conquest_view_needs_product (const ConquestView *view, const Unit *unit);
/* Whether the player should be asked about @unit: it is awake and has somewhere to go, or it needs
 * a product. */
gboolean conquest_view_needs_orders (const ConquestView *view, const Unit *unit);
/* The nearest such unit to @near, or the first for HEX_NONE, whose id is not in the set @passed
 * (which may be NULL). NULL if there is none. */
const Unit *conquest_view_next_unit (const ConquestView *view, HexId near, GHashTable *passed);
/* The set of hexes that @unit could move to in this turn, which the caller unrefs. */
GHashTable *conquest_view_reach (const ConquestView *view, const Unit *unit);
/* For each hex, whether a unit has it within sight; NULL if every hex shows. The caller frees it.
 */
guint8 *conquest_view_watched (const ConquestView *view);
/* An array of BuildChoice, which the caller frees. */
GArray *conquest_view_build_choices (const ConquestView *view, const Unit *unit);
/* Appends to an array of Command the unit's legal steps, changes of carrier and, if it has no
 * product, building. Orders are too many to list. */
void conquest_view_commands (const ConquestView *view, const Unit *unit, GArray *commands);

/* Whether the side may give @command now, and if not, why. */
gboolean command_check (const SideState *side_state,
                        const PublicState *public_state,
                        Command command,
                        GError **error);
