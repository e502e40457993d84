/* What the host does unasked: it moves the computer players, passes for people, counts their
 * clocks and autosaves. */
#include "host/history.h"
#include "host/host-private.h"

/* Skipping turns */

void
referee_stop_skipping (Host *host, SideMask sides)
{
  for (SideId side = 0; side < MAX_SIDES; side++)
    if (sides & side_bit (side))
      g_clear_pointer (&host->wishes[side].skipping_since, view_unref);
}

static gboolean
is_needed (const Host *host, SideId side)
{
  const Wishes *wishes = &host->wishes[side];
  g_autoptr (View) view = match_observe (host->match, side);
  Event seen;

  for (guint i = wishes->unchecked; i < n_events (host); i++)
    if (event_for_side (&g_array_index (match_events (host->match), Event, i),
                        match_scenario (host->match), side, &seen) &&
        view_needs_attention (view, &seen))
      return TRUE;
  return view_needs_person (view, wishes->skipping_since);
}

static void
review_skipping (Host *host)
{
  SideId side = decider_of (host);

  referee_stop_skipping (host, side == SIDE_NONE ? EVERY_SEAT : ~seats_people (host));
  if (side == SIDE_NONE || host->wishes[side].skipping_since == NULL)
    return;
  if (is_needed (host, side))
    referee_stop_skipping (host, side_bit (side));
  host->wishes[side].unchecked = n_events (host);
}

/* Changes */

void
referee_save (Host *host)
{
  g_autoptr (GError) error = NULL;

  if (!autosaver_write (&host->saver, host->match, &error))
    post_to_owners (host, &(Notice){ NOTICE_AUTOSAVE_FAILED, .text = error->message });
}

void
referee_save_if_due (Host *host)
{
  if (host->saver.due <= g_get_monotonic_time ())
    referee_save (host);
}

/* Keeps a place in the history, of which the first @dropped events and any undone ones have gone.
 */
static void
follow_history (const Host *host, guint dropped, guint *place)
{
  *place = MIN (*place - MIN (dropped, *place), n_events (host));
}

void
referee_commit (Host *host, Change change, const Connection *actor)
{
  guint dropped = match_trim (host->match);

  for (SideId side = 0; side < MAX_SIDES; side++)
    {
      follow_history (host, dropped, &host->wishes[side].unchecked);
      CONNECTION_FOREACH (connection, host)
        follow_history (host, dropped, &connection->watched[side]);
    }
  CONNECTION_FOREACH (connection, host)
    connection->history_cut |= dropped > 0;
  review_skipping (host);
  autosaver_note_change (&host->saver, host->match, g_get_monotonic_time ());
  referee_save_if_due (host);
  show_change (host, change, actor);
  guests_tell_end (host);
}

/* Moving on */

/* A round in which the last move could still be taken back waits, unless the person says not to. */
gboolean
referee_will_pass (const Host *host)
{
  Status status = match_status (host->match);

  if (status.side == SIDE_NONE || !match_is_person (host->match, status.side))
    return FALSE;
  return host->wishes[status.side].skipping_since != NULL ||
         (status.turn > 0 && match_must_pass (host->match) &&
          (host->wishes[status.side].ends_rounds || !match_can_undo (host->match)));
}

static gboolean
is_at_the_present (const Connection *connection)
{
  return connection->shown && connection->past == NULL && connection->curtain == SIDE_NONE;
}

static gboolean
holds_up_the_game (const Connection *connection)
{
  SideMask people = seats_people (connection->host);

  if (connection->owner && guests_present (connection->host) == 0)
    return !is_at_the_present (connection) ||
           (people == 0 && connection->paused && !connection->stepping);
  return (connection->seats & people & side_bit (decider_of (connection->host))) &&
         !is_at_the_present (connection);
}

static void
move_computer (Host *host)
{
  Status before = match_status (host->match);
  g_autoptr (GError) error = NULL;

  if (match_step (host->match, host->interrupt, &error))
    {
      Status after = match_status (host->match);

      referee_commit (host,
                      after.side == before.side && after.turn == before.turn ? CHANGE_STEP
                                                                             : CHANGE_ACTION,
                      NULL);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      host->stuck = TRUE;
      post_to_owners (host, &(Notice){ NOTICE_FAILED, .text = error->message });
    }
}

static gboolean
pass_for_person (Host *host)
{
  if (!referee_will_pass (host) ||
      !match_act (host->match, decider_of (host), rules_pass (match_scenario (host->match)), NULL))
    return FALSE;
  referee_commit (host, CHANGE_ACTION, NULL);
  return TRUE;
}

gboolean
referee_move_on (Host *host)
{
  gboolean held = decider_of (host) == SIDE_NONE || is_adjourned (host) ||
                  (host->connections->len == 0 && host->umpire == NULL);

  CONNECTION_FOREACH (connection, host)
    {
      if (connection->shown &&
          (connection->past != NULL ? past_play_on (connection) : seats_change (connection)))
        return TRUE;
      held |= holds_up_the_game (connection);
    }
  if (held)
    return FALSE;
  if (match_is_person (host->match, decider_of (host)))
    return pass_for_person (host);
  if (host->stuck)
    return FALSE;
  move_computer (host);
  return TRUE;
}

/* Clocks */

/* At one screen a clock runs only while its person can act. With guests, nobody may gain time by
 * looking at a replay, nor lose it while sending the invitations. */
static gboolean
clock_runs (const Host *host, SideId side)
{
  const Hosting *hosting = host->hosting;

  if (guests_of (host) != 0 && (guests_of (host) & ~hosting->arrived & match_people (host->match)))
    return FALSE;
  if (guests_of (host) & side_bit (side))
    return !hosting->clocks_wait || (guests_present (host) & side_bit (side)) != 0;
  CONNECTION_FOREACH (connection, host)
    if (connection->viewer == side &&
        (is_at_the_present (connection) || guests_present (host) != 0))
      return TRUE;
  return FALSE;
}

void
referee_tick (Host *host)
{
  SideId side = decider_of (host);

  if (side == SIDE_NONE || !match_is_person (host->match, side) || is_adjourned (host) ||
      match_clock (host->match, side) == CLOCK_NONE || !clock_runs (host, side))
    return;

  gboolean out = match_tick (host->match, side);

  CONNECTION_FOREACH (connection, host)
    if (connection->viewer == side || guests_of (host) != 0)
      post_notice (connection, (Notice){ NOTICE_CLOCK, .side = side,
                                         .seconds = match_clock (host->match, side) });
  if (out)
    referee_commit (host, CHANGE_ACTION, NULL);
}
