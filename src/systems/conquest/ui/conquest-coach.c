#include "config.h"

#include "systems/conquest/ui/conquest-coach.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/crossing.h"
#include "widgets/game/coach.h"

#define VIEW_KEY "studied-view"

/* What a lesson asks the player to do. */
typedef enum
{
  DEED_BUILD,
  DEED_MARCH,
  DEED_EXPLORE,
  DEED_TAKE_TOWN,
  DEED_BUILD_TRANSPORT,
  DEED_SURVEY,
  DEED_LOAD,
  DEED_LAND,
  DEED_VOYAGE,
  DEED_WIN,
} Deed;

static const Lesson lessons[] = {
  { DEED_BUILD, N_ ("Raising an army"),
    N_ ("Cities and towns build your forces, and repeat the same unit until you choose another. The build list gives each type a letter key. B opens it for the selected town."),
    N_ ("Press i to have Kingsport build infantry.") },
  { DEED_MARCH, N_ ("Marching"),
    N_ ("Units that need orders come up one after another. The blue outline shows how far this one can go now. Send it further, and it keeps going in later turns."),
    N_ ("With the infantry selected, click Eastwick, the white town to the east.") },
  { DEED_EXPLORE, N_ ("Into the unknown"),
    N_ ("The dark hexes are unexplored. A unit can scout them by itself, and stops when it sights something new."),
    N_ ("Select the destroyer, and press X.") },
  { DEED_TAKE_TOWN, N_ ("Taking a town"),
    N_ ("E ends your turn. If there is news, the next opens with a report. Only infantry and armor can take a town. Point at it to see the odds, and try again if you fail."),
    N_ ("Press E until the infantry comes up next to Eastwick, then click the town.") },
  { DEED_BUILD_TRANSPORT, N_ ("Ships"),
    N_ ("Every town that you take builds for you, and one on the coast can launch ships. Troops need a transport to cross the sea."),
    N_ ("Press t in the build list of Eastwick.") },
  { DEED_SURVEY, N_ ("The overview"),
    N_ ("The overview lists your towns and units, and shows how near each side is to victory. F4 brings back the turn’s report."),
    N_ ("Press F2 for the overview, and close it when you have had a look.") },
  { DEED_LOAD, N_ ("Going aboard"),
    N_ ("A transport holds six infantry, and takes aboard those in its hex or next to it. Let your infantry wait for it in Eastwick. N brings up the next unit that is waiting."),
    N_ ("End turns until the transport is built. Bring it up with N, and press L.") },
  { DEED_LAND, N_ ("The landing"),
    N_ ("Point a loaded transport at a beach, and it sails there and puts all aboard ashore. Drag the map or zoom out to see what the destroyer has found."),
    N_ ("With the transport selected, click the shore of the island in the east.") },
  { DEED_VOYAGE, N_ ("The second wave"),
    N_ ("You need not load ships yourself. Send a land unit overseas, and it marches to the coast, where a free transport fetches it. Zoom out if the island is out of sight."),
    N_ ("Select infantry that is still at home, and click the eastern island.") },
  { DEED_WIN, N_ ("Winning"),
    N_ ("In a fight both units strike at once, so attack with several, and bring more if the first wave fails. A scenario names its goals in the briefing and in Rules (F1)."),
    N_ ("Find Fort Raven in the middle of the island, capture it, and hold it until the turn is over.") },
};

static SideId
first_side (const Scenario *scenario G_GNUC_UNUSED)
{
  return 0;
}

const Tutorial conquest_tutorials[] = {
  { "tutorial-conquest", "mediterranean", 1, "recruit", first_side },
  { NULL },
};

static Deeds
deeds_of_unit (const SideState *side_state, const Unit *unit)
{
  const WorldTables *tables = side_state->tables;
  gboolean builds = unit->product != TYPE_NONE;
  gboolean is_town = tables->period->maker[unit->type];

  return deed_if (builds, DEED_BUILD) |
         deed_if (is_town && unit->origin != side_state->side, DEED_TAKE_TOWN) |
         deed_if (builds && type_is_transport (tables, unit->product), DEED_BUILD_TRANSPORT) |
         deed_if (!is_town && unit->cargo != UNIT_NONE, DEED_LOAD) |
         deed_if (unit->order.kind == ORDER_EXPLORE, DEED_EXPLORE) |
         deed_if (unit->order.kind == ORDER_LAND, DEED_LAND) |
         deed_if (order_is_journey (unit->order.kind) &&
                      crossing_is_needed (side_state, unit, unit->order.hex),
                  DEED_VOYAGE) |
         deed_if (unit->steps > 0 && unit->type == tables->period->first_product, DEED_MARCH);
}

static void
on_board_changed (HfCoach *coach, const HfConquestBoard *board)
{
  const SideState *side_state = board->known->side_state;
  Deeds deeds = 0;

  if (!hf_session_is_replay (board->session) && hf_session_is_over (board->session))
    hf_coach_finish (coach);
  /* The board also changes whenever the pointer moves, and finding a unit's way is slow. */
  if (hf_session_is_replay (board->session) ||
      g_object_get_data (G_OBJECT (coach), VIEW_KEY) == board->view)
    return;
  g_object_set_data_full (G_OBJECT (coach), VIEW_KEY, view_ref (board->view),
                          (GDestroyNotify) view_unref);
  UNIT_FOREACH (id, side_state)
    deeds |= deeds_of_unit (side_state, side_state_get (side_state, id));
  hf_coach_notice_board (coach, deeds);
}

static void
on_overview (HfCoach *coach)
{
  hf_coach_notice (coach, deeds_of (DEED_SURVEY));
}

GtkWidget *
conquest_coach_new (HfConquestBoard *board, GActionMap *survey)
{
  HfCoach *coach = hf_coach_new (lessons, DEED_WIN, G_OBJECT (board));

  g_signal_connect_object (board, "changed", G_CALLBACK (on_board_changed), coach,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (g_action_map_lookup_action (survey, "overview"), "activate",
                           G_CALLBACK (on_overview), coach, G_CONNECT_SWAPPED);
  gtk_widget_set_margin_top (GTK_WIDGET (coach), 8);
  return GTK_WIDGET (coach);
}
