/* What the player is doing with a card game on the stage: the selection, what the pointer is over,
 * and the overlays. It knows no rule; every answer comes from the view.
 *
 * The files of this folder share its fields; nothing outside it does. It emits "changed", and
 * "moved-on" when the player gives an order or cancels. */
#pragma once

#include "systems/cards/rules/outlook.h"
#include "systems/cards/scenario/card-scenario.h"
#include "systems/cards/ui/card-advice.h"
#include "widgets/game/session.h"
#include "widgets/game/stage.h"

#define HF_TYPE_CARD_BOARD (hf_card_board_get_type ())
G_DECLARE_FINAL_TYPE (HfCardBoard, hf_card_board, HF, CARD_BOARD, GObject)

/* What is left of a move of several hexes. */
typedef struct
{
  UnitId unit;
  GArray *hexes; /* of HexId, the last first */
  guint first_event;
  gboolean animated;
  gboolean in_sight[CARD_MAX_PIECES]; /* when it began */
} March;

typedef struct Orders Orders;

struct _HfCardBoard
{
  GObject parent_instance;

  HfSession *session;
  HfStage *stage; /* which outlives the board */
  HfMapView *map;
  const Scenario *scenario;
  View *view;
  int n_units;
  UnitReport units[CARD_MAX_PIECES];
  gboolean cut_off[CARD_MAX_OBJECTIVES]; /* it would score for its holder, if it were supplied */

  UnitId selected;    /* of either side, or a support */
  gboolean covering;  /* the selected air is to fly cover, not strike */
  GArray *choices;    /* of CardAction, for the selected unit */
  gboolean acted;     /* the selected unit has, and the result is yet to be seen */
  gboolean dropped;   /* it was dragged there, so its move is not shown again */
  gboolean visit_all; /* the unit cursor's mode, as the player chose it */

  UnitId ways_of; /* the unit whose ways are known for this view, or UNIT_NONE */
  GArray *ways;   /* of WayStep */
  March march;
  Orders *orders; /* marches over several rounds, and waiting */

  CardAction sent; /* the last action that went to the host */
  /* One order can be given before that is answered. It is for the same round only. */
  gboolean has_early;
  CardAction early;
  guint early_events; /* how many there were by then */

  MapPointer pointer;
  UnitId pointed; /* the unit in the pointer's hex that it is nearest to, or that a key chose */
  gboolean on_counter;
  gboolean on_exit; /* the selected unit's tag */
  UnitId dragged;
  /* For the selected unit and the pointer's hex, each NULL where it does not apply. */
  GArray *threats; /* of ThreatReport */
  GArray *route;   /* of RouteStep, if the hex is beyond its reach */

  GArray *tags;          /* of Tag, as they were last drawn */
  guint traces_put_away; /* the number of events when the enemy's traces were put away */
  gboolean framed;       /* the camera has been set for the side that is watching */

  gboolean sight;
  HexId sight_from;

  Advice *advice; /* for this view, once it has been asked for and has come */
  GCancellable *advising;
  gboolean hint_wanted;
  gboolean hint_shown;
  Priorities priorities;
};

/* The units that are drawn in one hex, bottom first. Free units lie over the others. */
typedef struct
{
  int count;
  UnitId units[CARD_MAX_UNITS];
} ShownStack;

HfCardBoard *hf_card_board_new (HfSession *session, HfStage *stage);
void card_board_changed (HfCardBoard *board);

const CardUnit *card_board_unit (const HfCardBoard *board, UnitId unit);
/* FALSE for a support, and for UNIT_NONE. */
gboolean card_board_is_ground (const HfCardBoard *board, UnitId unit);
gboolean card_board_is_drawn (const HfCardBoard *board, UnitId unit);
ShownStack card_board_stack (const HfCardBoard *board, HexId hex);
Counter card_board_counter (const HfCardBoard *board, UnitId unit);
/* Whether the watching person commands @unit. */
gboolean card_board_owns (const HfCardBoard *board, UnitId unit);
/* Whether it is that person's decision, though something may still be being shown. */
gboolean card_board_is_deciding (const HfCardBoard *board);
/* Whether the selected unit has this choice, or can move there in several. */
gboolean card_board_allows (const HfCardBoard *board, CardAction action);
/* The unit whose range is shown for @hex: the selected one, the top one there, or UNIT_NONE. */
UnitId card_board_unit_for_range (const HfCardBoard *board, HexId hex);
gboolean card_board_has_ready (const HfCardBoard *board);

void card_board_select (HfCardBoard *board, UnitId unit, gboolean covering);
/* The unit cursor: @step is 1 or -1. */
void card_board_visit (HfCardBoard *board, int step);
/* Sends @action, or says why it is refused. A move takes the cheapest way, and one to a hex beyond
 * the unit's reach becomes an order that lasts. */
void card_board_try (HfCardBoard *board, CardAction action, gboolean animate);
/* For orders that last: these send a pass, or the way to @hex, which @unit can reach. */
void card_board_pass (HfCardBoard *board);
void card_board_march (HfCardBoard *board, UnitId unit, HexId hex);
