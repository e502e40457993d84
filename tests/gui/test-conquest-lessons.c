/* The conquest tutorial, played as its lessons say. */
#include "gui/war-table.h"
#include "systems/conquest/ui/overview.h"

#define INFANTRY 0
#define FIRST_EASTERN_COLUMN 16

static HexId
hex_named (const HfConquestBoard *board, const char *name)
{
  return grid_parse (&board->scenario->grid, name);
}

static void
await_lesson (const HfConquestBoard *board, const char *title)
{
  DRIVER_WAIT (driver_shows (war_window (board), title));
  driver_settle ();
}

static gboolean
is_over (const HfConquestBoard *board)
{
  return board->known->public_state.side == SIDE_NONE;
}

static void
end_turn (const HfConquestBoard *board)
{
  int turn = board->known->public_state.turn;

  driver_keys ("e");
  DRIVER_WAIT (is_over (board) ||
               (board->known->public_state.turn > turn && hf_session_can_act (board->session)));
  driver_settle ();
}

/* Presses N until a unit of @type comes up. */
static void
bring_up (const HfConquestBoard *board, const char *type)
{
  int wanted = period_find_type (board->period, AXIS_UNIT, type);

  for (int i = 0;
       conquest_board_unit (board) == NULL || conquest_board_unit (board)->type != wanted; i++)
    {
      guint before = board->selections;

      g_assert_cmpint (i, <, 10);
      driver_keys ("n");
      DRIVER_WAIT (board->selections != before);
    }
}

static void
take_the_first_town (const HfConquestBoard *board)
{
  await_lesson (board, "What should Kingsport");
  g_assert_true (driver_shows (war_window (board), "1 of 10: Raising an army"));
  war_keys (board, "i");
  await_lesson (board, "2 of 10: Marching");
  war_send (board, hex_named (board, "0906"), GDK_BUTTON_PRIMARY);
  await_lesson (board, "3 of 10: Into the unknown");
  war_keys (board, "x");
  await_lesson (board, "4 of 10: Taking a town");
  end_turn (board);
  end_turn (board);
  war_send (board, hex_named (board, "0906"), GDK_BUTTON_PRIMARY);
  await_lesson (board, "5 of 10: Ships");
  await_lesson (board, "What should Eastwick");
  war_keys (board, "t");
}

static void
look_at_the_overview (const HfConquestBoard *board)
{
  await_lesson (board, "6 of 10: The overview");
  driver_keys ("F2");
  DRIVER_WAIT (driver_window (HF_TYPE_OVERVIEW) != NULL);
  gtk_window_close (driver_window (HF_TYPE_OVERVIEW));
  driver_enter (war_window (board));
}

static void
cross_the_sea (const HfConquestBoard *board)
{
  await_lesson (board, "7 of 10: Going aboard");
  for (int i = 0; i < 3; i++)
    end_turn (board);
  bring_up (board, "transport");
  war_keys (board, "l");
  await_lesson (board, "8 of 10: The landing");
  war_send (board, hex_named (board, "1605"), GDK_BUTTON_PRIMARY);
  await_lesson (board, "9 of 10: The second wave");
  bring_up (board, "infantry");
  war_send (board, hex_named (board, "1605"), GDK_BUTTON_PRIMARY);
  await_lesson (board, "10 of 10: Winning");
  driver_screenshot ("tutorial-conquest");
}

/* Infantry that is ashore in the east, and waits for orders; or NULL. */
static const Unit *
find_invader (const HfConquestBoard *board)
{
  const SideState *side_state = board->known->side_state;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);

      if (unit->type == INFANTRY && unit->carrier == UNIT_NONE &&
          grid_cell (&board->scenario->grid, unit->hex).x >= FIRST_EASTERN_COLUMN &&
          conquest_view_needs_orders (board->known, unit))
        return unit;
    }
  return NULL;
}

static void
take_the_fort (HfConquestBoard *board)
{
  HexId fort = hex_named (board, "1906");

  while (!is_over (board))
    {
      const Unit *invader = find_invader (board);

      g_assert_cmpint (board->known->public_state.turn, <, 25);
      if (invader == NULL || side_state_holds (board->known->side_state, fort))
        {
          end_turn (board);
          continue;
        }

      guint before = hf_session_get_frame (board->session)->revision;

      conquest_board_select (board, invader->id);
      war_click (board, fort, GDK_BUTTON_PRIMARY);
      DRIVER_WAIT (hf_session_get_frame (board->session)->revision != before &&
                   (is_over (board) || hf_session_can_act (board->session)));
      driver_settle ();
    }
}

static void
test_tutorial_leads_to_a_war (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Tutorial 4: Conquest");

  HfConquestBoard *board = war_find (window);

  take_the_first_town (board);
  look_at_the_overview (board);
  cross_the_sea (board);
  take_the_fort (board);
  g_assert_cmpint (board->known->public_state.winner, ==, 0);
  driver_click (window, "Next Battle");
  DRIVER_WAIT (driver_shows (window, "Hannibal is in Iberia"));
  driver_click (window, "Start Game");
  DRIVER_WAIT (driver_shows (window, "Rome (capital)"));
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/conquest-lessons/tutorial-leads-to-a-war", test_tutorial_leads_to_a_war);
  return driver_run ();
}
