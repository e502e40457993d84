/* What the tutorials teach. */
#pragma once

#include "widgets/game/coach.h"
#include "widgets/game/game-ui.h"

/* What a lesson asks the player to do, or to wait for. */
typedef enum
{
  DEED_SELECT,
  DEED_MOVE,
  DEED_TAKE_COVER,
  DEED_TRACE_SIGHT,
  DEED_PASS,
  DEED_FIRE,
  DEED_COUNT_CARDS,
  DEED_SEE_JOKER,
  DEED_PLACE,
  DEED_STACK_FREE_UNIT,
  DEED_FINISH_SET_UP,
  DEED_USE_WAIVER,
  DEED_STRIKE,
  DEED_SHELL,
  DEED_FLY_COVER,
  DEED_MARCH,
  DEED_SELECT_LEADER,
  DEED_CLIMB,
  DEED_FIRE_FAR,
  DEED_CROSS,
  DEED_CLOSE_IN,
  DEED_READ_NEWS,
  DEED_WIN, /* that of a tutorial's last lesson, which stays to the end */
} Deed;

extern const Tutorial card_tutorials[];

/* Those of one of the card_tutorials, of which the last has DEED_WIN. */
const Lesson *card_lessons_of (const Tutorial *tutorial);
