/* What a host and a guest can do besides moving, with both windows in this process. */
#include "app/join-page.h"
#include "app/window.h"
#include "gui/inviting.h"
#include "host/autosaves.h"
#include "host/hosting.h"

#define GERMAN 0
#define US 1

typedef struct
{
  Table host;
  Table guest;
  char *invitation;
} Pair;

static int n_notifications;

/* With the linker's --wrap, since there is no desktop to send them to. */
void __wrap_g_application_send_notification (GApplication *application,
                                             const char *id,
                                             GNotification *notification);
void __wrap_g_application_withdraw_notification (GApplication *application, const char *id);
gpointer __wrap_g_application_get_dbus_connection (GApplication *application);

/* It is only compared with NULL. */
gpointer
__wrap_g_application_get_dbus_connection (GApplication *application)
{
  return application;
}

void
__wrap_g_application_send_notification (GApplication *application G_GNUC_UNUSED,
                                        const char *id G_GNUC_UNUSED,
                                        GNotification *notification G_GNUC_UNUSED)
{
  n_notifications++;
}

void
__wrap_g_application_withdraw_notification (GApplication *application G_GNUC_UNUSED,
                                            const char *id G_GNUC_UNUSED)
{
  n_notifications = 0;
}

/* The host plays the US side, which is to set up, and invites a guest to the game under way. */
static Pair
invite (gboolean fog)
{
  driver_reset ();

  Pair pair = { .host = table_start ("mortain", "recruit,person", 1, fog ? "fog=on" : NULL) };

  table_wait (&pair.host);
  g_assert_null (driver_find (pair.host.window, "Chat"));
  driver_click (pair.host.window, "Players");
  inviting_choose_guest (pair.host.window, "German side");
  pair.invitation = inviting_copy ();
  return pair;
}

static Pair
invite_and_join (gboolean fog)
{
  Pair pair = invite (fog);
  GtkWindow *window = table_open_another_window ();

  inviting_join (window, pair.invitation);
  pair.guest = table_find (window);
  DRIVER_WAIT (hf_session_get_attendance (pair.host.session)->present != 0 &&
               hf_session_get_attendance (pair.guest.session)->present != 0);
  return pair;
}

static void
pair_clear (Pair *pair)
{
  g_free (pair->invitation);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

static void
answer (const char *label)
{
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  driver_enter (driver_window (ADW_TYPE_MESSAGE_DIALOG));
  driver_click (driver_window (ADW_TYPE_MESSAGE_DIALOG), label);
}

static void
choose_for_seat (const Pair *pair, const char *item)
{
  driver_enter (pair->host.window);
  gtk_widget_activate_action (GTK_WIDGET (pair->host.map), "game.invitations", NULL);

  GtkWindow *window = inviting_window ();

  driver_click (window, "More");
  driver_click (window, item);
}

/* Plays the host's side until the other is to decide. */
static void
play_until_guest (const Pair *pair)
{
  for (;; hf_session_act (pair->host.session, action_from_card (table_advice (&pair->host))))
    {
      DRIVER_WAIT (table_has_decision (&pair->host) ||
                   view_status (pair->host.board->view).side == GERMAN);
      if (!table_has_decision (&pair->host))
        return;
    }
}

static void
test_chat (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);
  guint events = table_n_events (&pair.guest);

  driver_keys ("ctrl+t");
  DRIVER_WAIT (driver_find (pair.guest.window, "Send") != NULL);
  driver_type ("<b>Good</b> luck & e_njoy");
  driver_keys ("Return");
  DRIVER_WAIT (driver_shows (pair.host.window, "German: <b>Good</b> luck & e_njoy"));
  DRIVER_WAIT (driver_shows (pair.guest.window, "<b>Good</b> luck & e_njoy"));
  g_assert_true (driver_shows (pair.guest.window, "The German side has joined."));
  g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (driver_find (pair.host.window, "badge"))), ==,
                   "1");
  g_assert_null (driver_find (pair.guest.window, "Only to allies"));
  g_assert_cmpuint (table_n_events (&pair.guest), ==, events);
  driver_check_names (pair.guest.window);
  driver_screenshot ("chat");
  driver_keys ("Escape");

  /* The letters that are typed are also the keys of the game. */
  driver_enter (pair.host.window);
  driver_click (pair.host.window, "Chat");
  DRIVER_WAIT (driver_shows (pair.host.window, "Connected") &&
               driver_find (pair.host.window, "badge") == NULL);
  driver_type ("g e n h");
  driver_keys ("Return");
  DRIVER_WAIT (driver_shows (pair.guest.window, "US: g e n h"));
  g_assert_cmpuint (table_n_events (&pair.host), ==, 0);
  driver_keys ("Escape");
}

static void
test_closing_with_chat_open (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  driver_keys ("ctrl+t");
  DRIVER_WAIT (driver_find (pair.guest.window, "Send") != NULL);
  gtk_window_close (pair.guest.window);
  DRIVER_WAIT (hf_session_get_attendance (pair.host.session)->present == 0);

  driver_enter (pair.host.window);
  driver_click (pair.host.window, "Chat");
  DRIVER_WAIT (driver_find (pair.host.window, "Send") != NULL);
  gtk_widget_activate_action (GTK_WIDGET (pair.host.map), "main.home", NULL);
  driver_click (pair.host.window, "Join…");
  DRIVER_WAIT (driver_shows (pair.host.window, "To be the host yourself"));
}

static void
test_typing_as_the_host_leaves (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  driver_keys ("ctrl+t");
  DRIVER_WAIT (driver_find (pair.guest.window, "Send") != NULL);
  driver_type ("Are you");

  GtkWidget *send = driver_find (pair.guest.window, "Send");
  GtkEditable *entry = GTK_EDITABLE (gtk_window_get_focus (pair.guest.window));

  gtk_widget_activate_action (GTK_WIDGET (pair.host.map), "main.home", NULL);
  DRIVER_WAIT (!gtk_widget_is_sensitive (send));
  driver_type (" still");
  driver_keys ("Return");
  driver_type (" there?");
  DRIVER_WAIT (g_str_equal (gtk_editable_get_text (entry), "Are you still there?"));
  driver_screenshot ("chat-without-host");
  driver_keys ("Escape");
}

static void
test_secrets_are_kept (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);
  const Table *const tables[] = { &pair.host, &pair.guest };

  play_until_guest (&pair);
  g_assert_null (driver_find (pair.guest.window, "Players"));
  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      const Table *table = tables[i];

      driver_enter (table->window);
      driver_keys ("ctrl+s ctrl+r");
      DRIVER_WAIT (hf_session_get_frame (table->session)->past);
      driver_settle ();
      g_assert_null (driver_window (GTK_TYPE_FILE_CHOOSER_DIALOG));
      g_assert_nonnull (driver_find (table->window, "timeline"));
      g_assert_null (driver_find (table->window, "viewer"));
      g_assert_null (driver_find (table->window, "branch_button"));
      hf_session_leave_replay (table->session, FALSE);
    }
  driver_enter (pair.host.window);
  hf_session_set_player (pair.host.session, GERMAN, PLAYER_PERSON);
  DRIVER_WAIT (driver_shows (pair.host.window, "first revoke its invitation"));
  g_assert_cmpint (view_side (pair.host.board->view), ==, US);
}

static void
test_undo_and_hint (void)
{
  g_auto (Pair) pair = invite_and_join (FALSE);

  play_until_guest (&pair);
  table_wait (&pair.guest);

  guint before = table_n_events (&pair.guest);

  driver_keys ("h");
  DRIVER_WAIT (driver_shows (pair.guest.window, "Enter plays this."));
  driver_keys ("Escape");

  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));

  view_choices (pair.guest.board->view, UNIT_NONE, choices);
  hf_session_act (pair.guest.session, g_array_index (choices, Action, 0));
  DRIVER_WAIT (table_n_events (&pair.guest) > before && hf_session_can_act (pair.guest.session));
  g_assert_true (hf_session_get_frame (pair.guest.session)->can_undo);
  driver_keys ("ctrl+z");
  DRIVER_WAIT (table_n_events (&pair.guest) == before);
}

/* Both are given before the main loop can bring the answer to the first. */
static void
test_early_order (void)
{
  g_auto (Pair) pair = invite_and_join (FALSE);
  HfCardBoard *board = pair.guest.board;

  play_until_guest (&pair);

  CardAction first = table_play_until (&pair.guest, ACTION_MOVE);
  CardAction second = first;

  g_assert_cmpint (card_view_round (board->view).points_left, >=, 2);
  second.unit++;
  card_board_try (board, first, TRUE);
  card_board_try (board, first, TRUE);
  card_board_try (board, second, TRUE);
  DRIVER_WAIT (board->units[second.unit].hex == second.hex);
  g_assert_cmpint (board->units[first.unit].hex, ==, first.hex);
}

static void
test_notification (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  driver_enter (pair.host.window);
  DRIVER_WAIT (!gtk_window_is_active (pair.guest.window));
  g_assert_cmpint (n_notifications, ==, 0);
  play_until_guest (&pair);
  DRIVER_WAIT (n_notifications == 1);
  driver_enter (pair.guest.window);
  DRIVER_WAIT (n_notifications == 0);
}

static void
test_stand_in (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  driver_click (pair.guest.window, "Leave the Game");
  play_until_guest (&pair);
  DRIVER_WAIT (driver_shows (pair.host.window, "The German side is to play, but is away."));
  choose_for_seat (&pair, "Let the Computer Stand In");
  DRIVER_WAIT (driver_shows (inviting_window (), "Away, and the computer stands in"));
  driver_check_names (inviting_window ());
  driver_screenshot ("invitations");
  gtk_window_close (inviting_window ());
  g_assert_true (table_wait (&pair.host));

  driver_enter (pair.guest.window);
  inviting_join (pair.guest.window, pair.invitation);
  pair.guest = table_find (pair.guest.window);
  DRIVER_WAIT (driver_shows (pair.host.window, "The German side is its guest’s again."));
  DRIVER_WAIT (hf_session_is_seated (pair.guest.session));
  g_assert_cmpint (view_status (pair.guest.board->view).side, ==, US);
}

static void
test_revoking (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  choose_for_seat (&pair, "Revoke…");
  answer ("Make a New One");
  DRIVER_WAIT (driver_shows (pair.guest.window, "This invitation is no longer valid."));
  g_assert_false (hf_session_is_seated (pair.guest.session));

  g_autofree char *renewed = inviting_copy ();

  g_assert_cmpstr (renewed, !=, pair.invitation);
  driver_enter (pair.guest.window);
  driver_click (pair.guest.window, "Join Again…");
  DRIVER_WAIT (driver_find_type (pair.guest.window, HF_TYPE_JOIN_PAGE) != NULL &&
               driver_shows (pair.guest.window, "This invitation is no longer valid."));
  driver_click (pair.guest.window, "Back");
  inviting_join (pair.guest.window, renewed);
  table_find (pair.guest.window);

  choose_for_seat (&pair, "Revoke…");
  answer ("Take the Side Back");
  DRIVER_WAIT (hf_session_get_frame (pair.host.session)->guests == 0);
  g_assert_cmpstr (hf_session_get_frame (pair.host.session)->players[GERMAN], ==, PLAYER_PERSON);
  g_assert_null (driver_find (pair.host.window, "Chat"));
}

static void
test_link_asks_first (void)
{
  g_auto (Pair) pair = invite (TRUE);

  g_action_group_activate_action (G_ACTION_GROUP (driver_application ()), "join",
                                  g_variant_new_string (pair.invitation));
  DRIVER_WAIT (driver_window (HF_TYPE_WINDOW) != pair.host.window);

  GtkWindow *window = driver_window (HF_TYPE_WINDOW);

  driver_enter (window);
  g_assert_true (driver_shows (window, "It leads to 127.0.0.1:"));
  driver_check_names (window);
  play_until_guest (&pair);
  g_assert_cmpint (hf_session_get_attendance (pair.host.session)->arrived, ==, 0);
  driver_keys ("Return");
  DRIVER_WAIT (hf_session_get_attendance (pair.host.session)->arrived != 0);
}

static void
test_advice (void)
{
  g_auto (Pair) pair = invite (TRUE);

  driver_click (pair.host.window, "Leave the Game");

  GtkWindow *window = table_open_another_window ();

  inviting_join (window, pair.invitation);
  DRIVER_WAIT (driver_shows (window, "No game is open at 127.0.0.1:"));
  g_assert_true (driver_shows (window, "firewall") && driver_shows (window, "forward the port") &&
                 driver_shows (window, "VPN"));
  driver_screenshot ("join-advice");

  /* The game keeps its port, and the guest is still trying. */
  driver_enter (pair.host.window);
  DRIVER_WAIT (driver_shows (pair.host.window, "Hosted here"));
  driver_click (pair.host.window, "Continue");
  g_assert_true (hf_session_is_guest (inviting_session (window)));
}

static void
test_same_address (void)
{
  g_auto (Pair) pair = invite (FALSE);

  driver_click (pair.host.window, "Leave the Game");

  Table next = table_start ("mortain", "recruit,person", 2, NULL);

  hf_session_set_player (next.session, GERMAN, PLAYER_REMOTE);

  GtkWidget *row =
      gtk_widget_get_ancestor (driver_find (inviting_window (), "Listen on"), ADW_TYPE_COMBO_ROW);

  g_assert_true (driver_shows (row, "Only from this machine"));
  g_assert_false (hf_session_get_door (next.session)->open);
}

static void
resign (HfSession *session)
{
  hf_session_act (session, game_ui_for (hf_session_get_scenario (session))
                               ->resignation (hf_session_get_frame (session)->view));
}

static void
test_ending (void)
{
  g_auto (Pair) pair = invite_and_join (TRUE);

  play_until_guest (&pair);
  driver_click (pair.guest.window, "Leave the Game");
  DRIVER_WAIT (hf_session_get_attendance (pair.host.session)->present == 0);
  resign (pair.host.session);
  DRIVER_WAIT (driver_shows (pair.host.window, "The German side has not seen the end."));
  inviting_join (pair.guest.window, pair.invitation);
  pair.guest = table_find (pair.guest.window);
  DRIVER_WAIT (hf_session_is_over (pair.guest.session) &&
               hf_session_may_watch_any (pair.guest.session));
  g_assert_true (driver_shows (pair.guest.window, "German victory"));
  DRIVER_WAIT (hf_session_get_attendance (pair.host.session)->fetched != 0);

  /* From here on it needs no host. */
  gtk_window_destroy (pair.host.window);
  driver_click (pair.guest.window, "Watch Replay");
  DRIVER_WAIT (driver_find (pair.guest.window, "viewer") != NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (driver_find (pair.guest.window, "viewer")), US);
  DRIVER_WAIT (view_side (hf_session_get_frame (pair.guest.session)->view) == US);
}

static void
test_no_side_of_its_own (void)
{
  driver_reset ();

  g_autoptr (GFile) file = autosaves_new_file ();
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (Hosting) hosting = hosting_new ();

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  table_write_game (g_file_peek_path (file), "mortain", "person,person", 1, NULL);
  g_assert_true (hosting_invite (hosting, GERMAN, NULL) && hosting_invite (hosting, US, NULL) &&
                 hosting_write (hosting, file, NULL));
  g_clear_pointer (&hosting, hosting_free);

  GtkWindow *window = table_open_another_window ();

  DRIVER_WAIT (driver_shows (window, "Hosted here"));
  driver_click (window, "Continue");
  DRIVER_WAIT (driver_window (ADW_TYPE_MESSAGE_DIALOG) != NULL);
  g_assert_cmpstr (
      adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_window (ADW_TYPE_MESSAGE_DIALOG))),
      ==, "One side has to stay on this machine.");
}

static GBytes *
terrain_of_world (gboolean with_guest)
{
  driver_reset ();

  GtkWindow *window = table_open_window ();

  driver_click (window, "Conquest");
  DRIVER_WAIT (driver_find (window, "seed") != NULL);
  gtk_editable_set_text (GTK_EDITABLE (driver_find (window, "seed")), "12");
  DRIVER_WAIT (driver_find (window, "spinner") == NULL);
  if (with_guest)
    inviting_choose_guest (window, "Recruit");
  g_assert_cmpint (gtk_widget_get_sensitive (driver_find (window, "seed")), ==, !with_guest);
  driver_click (window, "start_button");

  HfSession *session = inviting_session (window);

  resign (session);
  DRIVER_WAIT (hf_session_is_over (session));
  g_assert_cmpint (hf_session_get_frame (session)->seed != 12, ==, with_guest);
  return g_bytes_new (hf_session_get_scenario (session)->terrain,
                      grid_size (&hf_session_get_scenario (session)->grid));
}

static void
test_secret_world (void)
{
  g_autoptr (GBytes) chosen = terrain_of_world (FALSE);
  g_autoptr (GBytes) again = terrain_of_world (FALSE);
  g_autoptr (GBytes) secret = terrain_of_world (TRUE);

  g_assert_true (g_bytes_equal (chosen, again));
  g_assert_false (g_bytes_equal (chosen, secret));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/guests/chat-stays-text-and-is-not-taken-for-keys", test_chat);
  g_test_add_func ("/guests/a-message-being-typed-outlasts-the-host",
                   test_typing_as_the_host_leaves);
  g_test_add_func ("/guests/closing-with-the-chat-open-loses-no-click",
                   test_closing_with_chat_open);
  g_test_add_func ("/guests/the-next-game-is-offered-the-same-address", test_same_address);
  g_test_add_func ("/guests/neither-window-can-save-watch-branch-or-take-over",
                   test_secrets_are_kept);
  g_test_add_func ("/guests/a-guest-has-hints-and-undo", test_undo_and_hint);
  g_test_add_func ("/guests/an-order-given-before-the-last-is-answered-is-kept", test_early_order);
  g_test_add_func ("/guests/a-turn-is-announced-to-a-window-behind", test_notification);
  g_test_add_func ("/guests/the-computer-stands-in-until-the-guest-returns", test_stand_in);
  g_test_add_func ("/guests/an-invitation-can-be-renewed-or-revoked", test_revoking);
  g_test_add_func ("/guests/a-link-asks-first-and-leaves-the-game-open", test_link_asks_first);
  g_test_add_func ("/guests/a-failure-says-what-to-try", test_advice);
  g_test_add_func ("/guests/a-guest-who-was-away-gets-the-whole-game", test_ending);
  g_test_add_func ("/guests/a-window-does-not-host-for-guests-alone", test_no_side_of_its_own);
  g_test_add_func ("/guests/a-world-for-guests-has-a-secret-seed", test_secret_world);
  return driver_run ();
}
