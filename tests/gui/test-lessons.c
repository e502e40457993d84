/* The later tutorials, and the sounds of a game. */
#include "gui/table.h"
#include "widgets/settings.h"

static void
await_lesson (const Table *table, const char *title)
{
  DRIVER_WAIT (driver_shows (table->window, title));
}

static void
order (const Table *table, CardActionKind kind, const char *unit, const char *hex)
{
  g_assert_true (table_wait (table));
  table_act_by_mouse (table, action_at (kind, table_unit (table, unit), table_hex (table, hex)));
}

/* Ends rounds until @unit can do something of @kind, and does that. */
static void
use (const Table *table, const char *unit, CardActionKind kind)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));

  for (;;)
    {
      g_assert_true (table_wait (table));
      g_array_set_size (choices, 0);
      view_choices (table->board->view, table_unit (table, unit), choices);
      for (guint i = 0; i < choices->len; i++)
        if (card_action (g_array_index (choices, Action, i)).kind == kind)
          {
            table_act_by_mouse (table, card_action (g_array_index (choices, Action, i)));
            return;
          }
      hf_session_act (table->session, action_from_card (action_pass ()));
    }
}

static void
win (const Table *table)
{
  while (table_wait (table))
    hf_session_act (table->session, action_from_card (table_advice (table)));
  g_assert_cmpint (view_status (table->board->view).winner, ==, view_side (table->board->view));
}

static void
test_defense_leads_to_the_next (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Tutorial 2: Defense");

  Table table = table_find (window);

  await_lesson (&table, "1 of 8: Choosing positions");
  order (&table, ACTION_PLACE, "able", "0302");
  await_lesson (&table, "2 of 8: Free units");
  order (&table, ACTION_PLACE, "destroyers", "0302");
  await_lesson (&table, "3 of 8: Starting");
  order (&table, ACTION_PLACE, "baker", "0304");
  driver_click (window, "Start Battle");
  await_lesson (&table, "4 of 8: Air strikes");
  use (&table, "red", ACTION_FIRE);
  await_lesson (&table, "5 of 8: Air cover");
  use (&table, "blue", ACTION_COVER);
  await_lesson (&table, "6 of 8: Artillery");
  use (&table, "artillery", ACTION_FIRE);
  await_lesson (&table, "7 of 8: The waiver");
  driver_screenshot ("tutorial-defense");
  use (&table, "destroyers", ACTION_FIRE);
  use (&table, "able", ACTION_MOVE);
  await_lesson (&table, "8 of 8: Holding on");
  win (&table);
  driver_click (window, "Next Tutorial");
  DRIVER_WAIT (driver_shows (window, "1 of 8: Marching"));
  driver_reset ();
}

static gboolean
has_event (const Table *table, CardEventKind kind)
{
  const GArray *events = hf_session_get_events (table->session);

  for (guint i = 0; i < events->len; i++)
    if (card_event_at (events, i)->kind == kind)
      return TRUE;
  return FALSE;
}

static void
test_enter_plays_a_whole_march (void)
{
  Table table = table_start ("tutorial-ground", "person,recruit", 10, NULL);

  for (gboolean marched = FALSE; !marched;)
    {
      g_assert_true (table_wait (&table));
      driver_click (table.window, "Hint");
      DRIVER_WAIT (table.board->hint_shown);

      const Advice *advice = table.board->advice;
      UnitId unit = advice->action.unit;
      HexId end = advice->onward->len > 0 ? g_array_index (advice->onward, HexId, 0) : HEX_NONE;
      guint before = table_n_events (&table);

      marched = end != HEX_NONE;
      driver_keys ("Return");
      DRIVER_WAIT (marched ? table.board->units[unit].hex == end
                           : table_n_events (&table) > before);
    }
  g_assert_false (hf_map_view_cursor_is_shown (table.map));
  driver_reset ();
}

static void
test_lesson_notices_what_has_happened (void)
{
  GtkWindow *window = table_open_window ();

  driver_click (window, "Tutorial 3: Marches");

  Table table = table_find (window);

  await_lesson (&table, "1 of 8: Marching");
  order (&table, ACTION_MOVE, "guns", "0302");
  g_assert_true (table_wait (&table));
  table_click_unit (&table, table_unit (&table, "hussars"));
  driver_click_hex (table.map, "0404");
  await_lesson (&table, "2 of 8: Formations");
  g_assert_true (table_wait (&table));
  table_click_unit (&table, table_unit (&table, "general"));
  await_lesson (&table, "3 of 8: Heights");
  g_assert_true (driver_shows (window, "You have already met this"));
  driver_screenshot ("tutorial-ground");
  driver_click (window, "Next");
  await_lesson (&table, "4 of 8: Ranges");
  use (&table, "guns", ACTION_FIRE);
  await_lesson (&table, "5 of 8: Rivers");
  win (&table);
  g_assert_false (driver_shows (window, "5 of 8: Rivers"));
  g_assert_true (has_event (&table, EVENT_MESSAGE));
  g_assert_null (driver_find (window, "Skip"));
  driver_click (window, "Next Battle");
  DRIVER_WAIT (driver_find (window, "Start Game") != NULL);
  g_assert_true (driver_shows (window, "Stand at Mortain"));
  driver_reset ();
}

static void
count_sound (HfSession *session G_GNUC_UNUSED, int sound, int *counts)
{
  counts[sound]++;
}

/* The driver leaves the window with no media backend, so this also shows that none is needed. */
static void
test_sounds_follow_the_animation (void)
{
  Table table = table_start ("tutorial", "person,recruit", 380, NULL);
  CardAction shot = table_play_until (&table, ACTION_FIRE);
  int counts[N_SOUNDS] = { 0 };

  g_signal_connect (table.session, "sound", G_CALLBACK (count_sound), counts);
  g_settings_set_enum (settings_get (), "speed", SPEED_FAST);
  hf_session_act (table.session, action_from_card (shot));
  DRIVER_WAIT (counts[SOUND_SHOT] == 1);

  CardEvent fired = *card_event (hf_session_get_playing (table.session, NULL));

  g_assert_cmpint (fired.kind, ==, EVENT_FIRE);
  g_assert_cmpint (counts[SOUND_HIT] + counts[SOUND_LOSS], ==, 0);
  g_assert_true (table_wait (&table));
  g_assert_cmpint (counts[SOUND_HIT] + counts[SOUND_LOSS], >=, fired.hit);
  while (counts[SOUND_TURN] == 0 && table_wait (&table))
    hf_session_act (table.session, action_from_card (action_pass ()));
  g_assert_cmpint (counts[SOUND_CARD], >, 0);
  g_assert_true (table_wait (&table));
  g_settings_set_enum (settings_get (), "speed", SPEED_INSTANT);
  hf_session_act (table.session, action_from_card (action_at (ACTION_RESIGN, UNIT_NONE, HEX_NONE)));
  DRIVER_WAIT (counts[SOUND_DEFEAT] == 1);
  driver_click (table.window, "Watch Replay");
  driver_settle ();
  g_assert_cmpint (counts[SOUND_DEFEAT] + counts[SOUND_VICTORY], ==, 1);
  driver_reset ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gui/lessons/defense-leads-to-the-next", test_defense_leads_to_the_next);
  g_test_add_func ("/gui/lessons/lesson-notices-what-has-happened",
                   test_lesson_notices_what_has_happened);
  g_test_add_func ("/gui/lessons/enter-plays-the-whole-march-of-a-hint",
                   test_enter_plays_a_whole_march);
  g_test_add_func ("/gui/lessons/sounds-follow-the-animation", test_sounds_follow_the_animation);
  return driver_run ();
}
