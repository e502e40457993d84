/* What the player is doing with a conquest game on the stage: the selection, what the pointer is
 * over, and the commands that are waiting to be sent. It knows no rule.
 *
 * The files of this folder share its fields; nothing outside it does. Signals:
 *   "changed"         anything may have
 *   "product-wanted"  the selected unit has come up because it is building nothing */
#pragma once

#include "systems/conquest/ui/intent.h"
#include "widgets/game/session.h"
#include "widgets/game/stage.h"

/* What a box that is drawn on the map is for. */
typedef enum
{
  BOX_NONE,
  BOX_SELECT,
  BOX_WAKE,
} BoxUse;

/* An order that is waiting for its hex or unit to be picked. */
typedef struct
{
  OrderKind order;   /* ORDER_NONE if there is none */
  int standing_type; /* for a standing order, or else TYPE_NONE */
  gboolean rally;    /* it is for all that the unit builds */
} PendingOrder;

#define AIM_NONE ((PendingOrder){ ORDER_NONE, TYPE_NONE, FALSE })

typedef struct
{
  Command command;
  gboolean continues; /* it is undone together with the one before it */
} QueuedCommand;

#define HF_TYPE_CONQUEST_BOARD (hf_conquest_board_get_type ())
G_DECLARE_FINAL_TYPE (HfConquestBoard, hf_conquest_board, HF, CONQUEST_BOARD, GObject)

struct _HfConquestBoard
{
  GObject parent_instance;

  HfSession *session;
  HfStage *stage; /* which outlives the board */
  HfMapView *map;
  const Scenario *scenario;
  const Period *period;
  View *view;
  const ConquestView *known;
  int n_waiting;
  int n_moving; /* under orders */

  UnitId selected;
  HexId focus;        /* where the last selected unit was */
  GArray *company;    /* of UnitId: the others that get its orders too */
  guint selections;   /* counts changes to those two */
  GHashTable *reach;  /* of the selected unit, or NULL */
  GHashTable *radius; /* the same for endurance_radius() */
  GHashTable *passed; /* the ids of waiting units that have been put off */
  UnitId commanded;   /* last, for undo to go back to */
  int opened_turn;    /* the last in which a unit was brought up */
  gboolean moving_on; /* to the next unit, once the selected one is done */
  GArray *queue;      /* of QueuedCommand */

  MapPointer pointer;
  Intent intent; /* of the selected unit for the pointer's hex */
  PendingOrder aim;
  BoxUse box;
  gboolean has_corner; /* of that box */
  Point corner;
  gboolean dragging_box;  /* until the button comes up, even if the box has been cancelled */
  HexId warned_hex;       /* the hex that the player has just been warned about */
  gboolean risk_accepted; /* the player has accepted a risk to the selected unit's supplies */
  GHashTable *given_up;   /* the units that the player has chosen to let run out: see end-turn.c */

  guint timer; /* until the turn ends by itself */

  /* From hex to a Counter, or to NULL for none: where the events shown so far are ahead of the
   * view. */
  GHashTable *changes;
};

HfConquestBoard *hf_conquest_board_new (HfSession *session, HfStage *stage);
void conquest_board_changed (HfConquestBoard *board);

/* NULL if there is none. */
const Unit *conquest_board_unit (const HfConquestBoard *board);
/* NULL too while events are being played, when the view is behind what is shown. */
const Unit *conquest_board_shown_unit (const HfConquestBoard *board);
/* Whether it is the watching person's turn, though something may still be being shown. */
gboolean conquest_board_is_deciding (const HfConquestBoard *board);
/* The ids of the selected unit and its company, which the caller frees. */
GArray *conquest_board_party (const HfConquestBoard *board);
gboolean conquest_board_wants_product (const HfConquestBoard *board);

void conquest_board_select (HfConquestBoard *board, UnitId unit);
/* Selects the first of an array of UnitId, with the rest as its company. */
void conquest_board_select_party (HfConquestBoard *board, const GArray *units);
/* Selects one, and brings it into sight. */
void conquest_board_visit (HfConquestBoard *board, UnitId unit);
/* Puts the selected unit off, and brings up another that is waiting. */
void conquest_board_next (HfConquestBoard *board);

/* Finishes what is being shown. FALSE if the player cannot act yet, or if that brought up another
 * unit, which the player's click or key was not meant for. */
gboolean conquest_board_get_ready (HfConquestBoard *board);
/* Sends an array of Command, one after another; those that have become illegal are dropped. If all
 * are refused, it says why. */
void conquest_board_send (HfConquestBoard *board, const GArray *commands);
void conquest_board_send_one (HfConquestBoard *board, Command command);
/* Sends @command once for each unit of the party. */
void conquest_board_order (HfConquestBoard *board, Command command);
/* Whether @report is one of so many moves of the player's own that it need not be animated. */
gboolean conquest_board_is_routine (const HfConquestBoard *board, const Report *report);
