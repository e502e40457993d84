/* Lists the legal actions of the deciding side from what that side knows, without allocating.
 * Each function returns how many it wrote to @actions, which has room for Board.max_choices. */
#pragma once

#include "systems/cards/rules/state.h"

/* Passing, when it is legal, comes last. */
int choices_list (const CardState *state, CardAction *actions);
int choices_list_unit (const CardState *state, UnitId unit, CardAction *actions);
/* Whether passing is the only choice. It lists as little as it can. */
gboolean choices_must_pass (const CardState *state, CardAction *actions);

/* Room for any list of choices, which for all but the largest battles is on the stack. */
typedef struct
{
  CardAction *large;
  CardAction small[2048];
} ChoiceRoom;

static inline CardAction *
choice_room_init (ChoiceRoom *room, const Board *board)
{
  room->large = board->max_choices > (int) G_N_ELEMENTS (room->small)
                    ? g_new (CardAction, board->max_choices)
                    : NULL;
  return room->large != NULL ? room->large : room->small;
}

static inline void
choice_room_clear (ChoiceRoom *room)
{
  if (room->large != NULL)
    g_free (room->large);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ChoiceRoom, choice_room_clear)
