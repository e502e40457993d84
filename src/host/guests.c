/* Guests come, play and go. */
#include "host/host-private.h"
#include "host/save.h"

SideMask
guests_present (const Host *host)
{
  SideMask present = 0;

  CONNECTION_FOREACH (connection, host)
    if (is_guest (connection))
      present |= connection->seats;
  return present;
}

gboolean
guests_await_game (const Host *host)
{
  return (guests_of (host) & ~host->hosting->fetched) != 0;
}

static Notice
attendance_of (const Host *host)
{
  const Hosting *hosting = host->hosting;

  return (Notice){ NOTICE_ATTENDANCE,
                   .attendance = { guests_of (host), hosting->arrived, guests_present (host),
                                   hosting->fetched, hosting->clocks_wait } };
}

static void
tell_attendance (Host *host)
{
  const Notice notice = attendance_of (host);

  post_to_owners (host, &notice);
  CONNECTION_FOREACH (connection, host)
    if (is_guest (connection))
      post_notice (connection, notice);
}

void
guests_write (Host *host)
{
  g_autoptr (GError) error = NULL;

  if (host->saver.file != NULL && guests_of (host) != 0 &&
      !hosting_write (host->hosting, host->saver.file, &error))
    post_to_owners (host, &(Notice){ NOTICE_AUTOSAVE_FAILED, .text = error->message });
}

void
guests_note_change (Host *host)
{
  guests_write (host);
  tell_attendance (host);
}

void
guests_start (Host *host)
{
  match_set_guarded (host->match, guests_of (host) != 0);
  host->saver.locked = guests_of (host) != 0;
}

static void
send_game (const Host *host, Connection *connection)
{
  post_notice (connection, (Notice){ NOTICE_GAME, .game = save_format (host->match) });
}

/* The files are written here, where a failure can be told. The Hosting goes first, so that the game
 * is never found without it. */
void
guests_brief_owner (Connection *connection)
{
  Host *host = connection->host;

  if (guests_of (host) == 0)
    return;
  chat_repeat (connection);
  guests_note_change (host);
  autosaver_note_change (&host->saver, host->match, g_get_monotonic_time ());
  referee_save (host);
  post_door (host);
  guests_tell_end (host);
}

void
guests_dismiss (Host *host, SideMask sides, Farewell reason)
{
  for (guint i = host->connections->len; i-- > 0;)
    {
      Connection *connection = host->connections->pdata[i];

      if (is_guest (connection) && (connection->seats & sides))
        {
          g_ptr_array_remove_index (host->connections, i);
          referee_stop_skipping (host, connection->seats);
          post_dismissal (connection, reason);
        }
    }
}

/* Before the guest's first frame, so that this shows the seat as its own. */
static gboolean
take_back_seat (Host *host, SideId side)
{
  if (match_is_person (host->match, side) || decider_of (host) == SIDE_NONE)
    return FALSE;
  match_set_player (host->match, side, PLAYER_PERSON, NULL);
  referee_commit (host, CHANGE_PLAYERS, NULL);
  return TRUE;
}

void
guests_admit (Visit *visit)
{
  Connection *guest = &visit->connection;
  Host *host = guest->host;
  SideId side = door_find_seat (host->hosting->door, &visit->hello.token);

  if (g_atomic_int_get (&visit->ended))
    return;
  if (side == SIDE_NONE)
    {
      post_dismissal (guest, FAREWELL_UNINVITED);
      return;
    }
  guests_dismiss (host, side_bit (side), FAREWELL_REPLACED);

  gboolean returned = take_back_seat (host, side);
  gboolean first_time = !(host->hosting->arrived & side_bit (side));

  guest->seats = side_bit (side);
  guest->viewer = side;
  guest->stride = visit->hello.stride;
  g_ptr_array_add (host->connections, guest);
  if (visit->hello.seen == SEEN_NOTHING)
    seats_start (guest, FALSE);
  else
    past_rejoin (guest, visit->hello.seen);
  chat_repeat (guest);
  host->hosting->arrived |= side_bit (side);
  if (first_time || returned)
    chat_announce (host, first_time ? CHAT_JOINED : CHAT_RETURNED, side);
  else
    tell_attendance (host);
  if (decider_of (host) == SIDE_NONE)
    send_game (host, guest);
  else if (is_adjourned (host))
    guests_dismiss (host, guest->seats, FAREWELL_ADJOURNED);
}

gboolean
guests_read (Connection *guest, GBytes *message)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_auto (Request) request = { 0 };
  gboolean deciding = guest->viewer == decider_of (guest->host);

  if (!wire_parse_request (match_scenario (guest->host->match), message, &request, problems))
    {
      guests_dismiss (guest->host, guest->seats, FAREWELL_FAULT);
      tell_attendance (guest->host);
      return FALSE;
    }
  requests_handle (guest, &request);
  /* Here the guest pays for its replay, which the referee would put before the game. */
  if (guest->shown && guest->past != NULL)
    past_play_on (guest);
  return deciding && request.kind == REQUEST_ACT;
}

void
guests_leave (Connection *guest)
{
  referee_stop_skipping (guest->host, guest->seats);
  tell_attendance (guest->host);
}

void
guests_tell_end (Host *host)
{
  if (guests_of (host) == 0 || host->end_told ||
      (decider_of (host) != SIDE_NONE && !is_adjourned (host)))
    return;
  host->end_told = TRUE;
  referee_save (host);
  if (is_adjourned (host))
    guests_dismiss (host, EVERY_SEAT, FAREWELL_ADJOURNED);

  const Notice notice = { NOTICE_GAME, .game = save_format (host->match) };

  CONNECTION_FOREACH (connection, host)
    if (is_guest (connection))
      post_notice (connection, notice_copy (&notice));
  if (host->umpire != NULL)
    post_notice (host->umpire, notice_copy (&notice));
  g_bytes_unref (notice.game);
}

void
guests_note_fetched (Connection *guest)
{
  Host *host = guest->host;

  if (!is_guest (guest) || decider_of (host) != SIDE_NONE ||
      (host->hosting->fetched & guest->seats))
    return;
  host->hosting->fetched |= guest->seats;
  guests_note_change (host);
}

void
guests_close (Host *host)
{
  gboolean discard = decider_of (host) == SIDE_NONE && !guests_await_game (host) &&
                     !host->hosting->outlasts_the_game;
  g_autoptr (GFile) file = host->saver.file != NULL ? g_object_ref (host->saver.file) : NULL;

  if (is_adjourned (host))
    {
      host->hosting->last_turn = G_MAXINT;
      guests_write (host);
    }
  host->saver.wanted = !discard;
  autosaver_close (&host->saver, host->match);
  if (discard && file != NULL && guests_of (host) != 0)
    hosting_delete (host->hosting, file);
}
