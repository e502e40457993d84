/* What the scenario's conditions ask of a side, for all the computer players. */
#pragma once

#include "systems/conquest/ai/roles.h"

/* Whether a unit of @type on the hex of @condition would help the side, or thwart an enemy. */
gboolean condition_wants_holder (const SideState *side_state,
                                 const PublicState *public_state,
                                 const Condition *condition,
                                 int type);
/* Whether the side has such a unit there. */
gboolean condition_is_held (const SideState *side_state,
                            const PublicState *public_state,
                            const Condition *condition);
/* Whether @unit has to stay where it is: it does so and nothing else there would, or it is one of
 * the guards of a town whose loss would lose the game. */
gboolean conditions_pin (const Roles *roles,
                         const SideState *side_state,
                         const PublicState *public_state,
                         const Unit *unit);
/* What @builder should begin, so that its side meets a winning condition or keeps clear of a losing
 * one; or TYPE_NONE. @counts has the side's units of each type, with those being built. */
int conditions_product (const SideState *side_state,
                        const PublicState *public_state,
                        const Unit *builder,
                        const int *counts);
/* The same for a unit that has to stand still to build. TRUE if it is to, after any @command that
 * is not COMMAND_END_TURN. Adds what it begins to @counts. */
gboolean conditions_employ (const SideState *side_state,
                            const PublicState *public_state,
                            const Unit *unit,
                            int *counts,
                            Command *command);
