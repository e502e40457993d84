/* Carries out what a link asks, if its seats allow it. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "host/host-private.h"
#include "host/save.h"

typedef enum
{
  NEEDS_NOTHING,
  NEEDS_LAST_FRAME,
  NEEDS_PERSON,   /* besides, that frame is the present, and the viewer is a person's side */
  NEEDS_DECISION, /* and that side is to decide */
  NEEDS_OWNER,
  NEEDS_NO_SECRETS, /* besides, no guest has anything to hide */
} Need;

static void
refuse (Connection *connection)
{
  post_text (connection, NOTICE_REFUSED, _ ("That cannot be done from this seat."));
}

/* Playing */

static void
handle_shown (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  connection->shown = TRUE;
}

static void
act (Connection *connection, Action action, gboolean continues)
{
  Host *host = connection->host;
  g_autoptr (GError) error = NULL;

  if ((continues ? match_act_on : match_act) (host->match, connection->viewer, action, &error))
    referee_commit (host,
                    rules_action_role (match_scenario (host->match), action) == ACTION_ROLE_TIDY
                        ? CHANGE_TIDY
                        : CHANGE_ACTION,
                    connection);
  else
    {
      referee_stop_skipping (host, side_bit (connection->viewer));
      post_text (connection, NOTICE_REFUSED, error->message);
    }
}

static void
handle_act (Connection *connection, const Request *request)
{
  referee_stop_skipping (connection->host, side_bit (connection->viewer));
  act (connection, request->action, request->continues);
}

static void
handle_skip (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  Host *host = connection->host;
  Wishes *wishes = &host->wishes[connection->viewer];

  view_unref (wishes->skipping_since);
  wishes->skipping_since = match_observe (host->match, connection->viewer);
  wishes->unchecked = n_events (host);
  act (connection, rules_pass (match_scenario (host->match)), FALSE);
}

static void
handle_stop_skipping (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  referee_stop_skipping (connection->host, connection->seats);
  if (connection->past == NULL)
    show_present (connection, FRAME_ACTION, connection->watched[connection->viewer]);
}

static const char *
strongest_player (const Scenario *scenario)
{
  const PlayerInfo *player = player_list (scenario->rules);

  while (player[1].name != NULL)
    player++;
  return player->name;
}

static void
handle_set_up (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  Match *match = connection->host->match;
  g_autoptr (GError) error = NULL;
  g_autoptr (Player) player = player_new (strongest_player (match_scenario (match)),
                                          match_scenario (match), PACE_BATCH, &error);

  if (player == NULL || !match_set_up (match, player, NULL, &error))
    post_text (connection, NOTICE_FAILED, error->message);
  referee_commit (connection->host, CHANGE_HISTORY, connection);
}

static void
handle_undo (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  match_undo (connection->host->match);
  referee_commit (connection->host, CHANGE_HISTORY, connection);
}

static void
handle_redo (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  match_redo (connection->host->match);
  referee_commit (connection->host, CHANGE_HISTORY, connection);
}

static void
handle_prefer (Connection *connection, const Request *request)
{
  connection->stride = request->stride;
  for (SideId side = 0; side < MAX_SIDES; side++)
    if (connection->seats & side_bit (side))
      connection->host->wishes[side].ends_rounds = request->ends_rounds;
}

/* Watching */

static void
handle_take_seat (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  SideId side = connection->curtain;

  connection->curtain = SIDE_NONE;
  if (side != SIDE_NONE)
    past_catch_up (connection, side);
}

static void
handle_watch (Connection *connection, const Request *request)
{
  if (seats_may_watch (connection, request->side))
    past_watch (connection, request->side);
  else
    refuse (connection);
}

static void
handle_play (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  connection->paused = connection->stepping = FALSE;
  connection->host->stuck &= !connection->owner;
}

/* A stride that is under way ends here. */
static void
handle_pause (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  connection->paused = TRUE;
  connection->stepping = FALSE;
  if (connection->owner && guests_present (connection->host) == 0)
    show_change (connection->host, CHANGE_ACTION, NULL);
}

static void
handle_step (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  connection->stepping = connection->paused;
  connection->host->stuck &= !connection->owner;
}

static void
handle_seek (Connection *connection, const Request *request)
{
  past_seek (connection, request->position);
}

static void
handle_resume (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  show_present (connection, FRAME_JUMP, 0);
}

/* Running the game */

static void
handle_branch (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  Host *host = connection->host;

  if (guests_await_game (host))
    refuse (connection);
  if (connection->past == NULL || guests_await_game (host))
    return;

  g_autoptr (GError) error = NULL;
  Match *branch = match_branch (host->match, connection->past_end, &error);

  if (branch == NULL)
    {
      post_text (connection, NOTICE_FAILED, error->message);
      return;
    }
  referee_stop_skipping (host, EVERY_SEAT);
  invitations_end_all (host);
  autosaver_branch (&host->saver, host->match, branch);
  match_free (host->match);
  host->match = branch;
  autosaver_note_change (&host->saver, branch, g_get_monotonic_time ());
  referee_save_if_due (host);
  CONNECTION_FOREACH (each, host)
    seats_start (each, FALSE);
}

static void
handle_set_player (Connection *connection, const Request *request)
{
  Host *host = connection->host;
  g_autoptr (GError) error = NULL;

  host->stuck = FALSE;
  if (!(all_sides (host) & side_bit (request->side)))
    refuse (connection);
  else if (guests_of (host) & side_bit (request->side))
    invitations_set_player (connection, request->side, request->text);
  else if (g_str_equal (request->text, PLAYER_REMOTE))
    invitations_invite (connection, request->side);
  else
    {
      if (!match_set_player (host->match, request->side, request->text, &error))
        post_text (connection, NOTICE_FAILED, error->message);
      referee_stop_skipping (host, side_bit (request->side));
      referee_commit (host, CHANGE_PLAYERS, connection);
    }
}

static void
handle_save (Connection *connection, const Request *request)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_uri (request->text);
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *shown = g_utf8_make_valid (name, -1);

  if (save_write (connection->host->match, file, &error))
    post_text (connection, NOTICE_SAVED, shown);
  else
    post_text (connection, NOTICE_SAVE_FAILED, error->message);
}

/* Guests */

static void
handle_say (Connection *connection, const Request *request)
{
  chat_say (connection, request->text, request->to_allies);
}

static void
handle_fetched (Connection *connection, const Request *request G_GNUC_UNUSED)
{
  guests_note_fetched (connection);
}

static void
handle_revoke (Connection *connection, const Request *request)
{
  if (guests_of (connection->host) & side_bit (request->side))
    invitations_revoke (connection, request->side, request->kind == REQUEST_RENEW);
}

static void
handle_listen (Connection *connection, const Request *request)
{
  invitations_listen (connection->host, &request->listen, &request->name);
}

static void
handle_clocks (Connection *connection, const Request *request)
{
  connection->host->hosting->clocks_wait = request->kind == REQUEST_CLOCKS_WAIT;
  guests_note_change (connection->host);
}

static const struct
{
  void (*handle) (Connection *connection, const Request *request);
  Need need;
} kinds[N_REQUEST_KINDS] = {
  [REQUEST_SHOWN] = { handle_shown, NEEDS_LAST_FRAME },
  [REQUEST_ACT] = { handle_act, NEEDS_PERSON },
  [REQUEST_SET_UP] = { handle_set_up, NEEDS_DECISION },
  [REQUEST_UNDO] = { handle_undo, NEEDS_DECISION },
  [REQUEST_REDO] = { handle_redo, NEEDS_DECISION },
  [REQUEST_SKIP] = { handle_skip, NEEDS_DECISION },
  [REQUEST_STOP_SKIPPING] = { handle_stop_skipping, NEEDS_NOTHING },
  [REQUEST_PREFER] = { handle_prefer, NEEDS_NOTHING },
  [REQUEST_TAKE_SEAT] = { handle_take_seat, NEEDS_NOTHING },
  [REQUEST_WATCH] = { handle_watch, NEEDS_NOTHING },
  [REQUEST_PLAY] = { handle_play, NEEDS_NOTHING },
  [REQUEST_PAUSE] = { handle_pause, NEEDS_NOTHING },
  [REQUEST_STEP] = { handle_step, NEEDS_NOTHING },
  [REQUEST_SEEK] = { handle_seek, NEEDS_NOTHING },
  [REQUEST_RESUME] = { handle_resume, NEEDS_NOTHING },
  [REQUEST_SAY] = { handle_say, NEEDS_NOTHING },
  [REQUEST_FETCHED] = { handle_fetched, NEEDS_NOTHING },
  [REQUEST_BRANCH] = { handle_branch, NEEDS_OWNER },
  [REQUEST_SET_PLAYER] = { handle_set_player, NEEDS_OWNER },
  [REQUEST_SAVE] = { handle_save, NEEDS_NO_SECRETS },
  [REQUEST_REVOKE] = { handle_revoke, NEEDS_OWNER },
  [REQUEST_RENEW] = { handle_revoke, NEEDS_OWNER },
  [REQUEST_LISTEN] = { handle_listen, NEEDS_OWNER },
  [REQUEST_CLOCKS_WAIT] = { handle_clocks, NEEDS_OWNER },
  [REQUEST_CLOCKS_RUN] = { handle_clocks, NEEDS_OWNER },
};

static gboolean
is_stale (const Connection *connection, const Request *request)
{
  Need need = kinds[request->kind].need;

  if (need == NEEDS_NOTHING || need >= NEEDS_OWNER || connection->seats == NO_SEAT)
    return FALSE;
  if (request->side != side_shown (connection) ||
      (need != NEEDS_LAST_FRAME && is_adjourned (connection->host)))
    return TRUE;

  guint last = connection->revisions[connection->viewer];

  if (request->revision <= last &&
      request->revision >= (need == NEEDS_LAST_FRAME ? last : connection->first_current))
    return FALSE;
  if (request->kind != REQUEST_ACT)
    return TRUE;

  ActionRole role = rules_action_role (match_scenario (connection->host->match), request->action);

  return role != ACTION_ROLE_TIDY && role != ACTION_ROLE_RESIGN;
}

static gboolean
is_allowed (const Connection *connection, Need need)
{
  const Host *host = connection->host;

  if (connection->seats == NO_SEAT)
    return FALSE;
  if (need >= NEEDS_OWNER)
    return connection->owner &&
           (need == NEEDS_OWNER || guests_of (host) == 0 || decider_of (host) == SIDE_NONE);
  if (need == NEEDS_DECISION && decider_of (host) != connection->viewer)
    return FALSE;
  return (need != NEEDS_PERSON && need != NEEDS_DECISION) ||
         (connection->past == NULL &&
          (match_people (host->match) & connection->seats & side_bit (connection->viewer)));
}

void
requests_handle (Connection *connection, const Request *request)
{
  if (is_stale (connection, request))
    return;
  if (is_allowed (connection, kinds[request->kind].need))
    kinds[request->kind].handle (connection, request);
  else
    refuse (connection);
}
