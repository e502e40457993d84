/* Whose view a link with several seats is shown. Its people share one screen, so under fog a
 * curtain comes between them. */
#include "host/host-private.h"

SideMask
seats_people (const Host *host)
{
  Status status = match_status (host->match);

  return match_people (host->match) & ~(status.side == SIDE_NONE ? 0 : status.out);
}

void
seats_share_out (Host *host)
{
  CONNECTION_FOREACH (connection, host)
    if (connection->owner)
      connection->seats = EVERY_SEAT & ~guests_of (host);
}

static SideMask
own_people (const Connection *connection)
{
  return seats_people (connection->host) & connection->seats;
}

static gboolean
has_fog (const Connection *connection)
{
  return match_scenario (connection->host->match)->variants[VARIANT_FOG];
}

/* The person at the screen may have left the game, and still must not see the next one's map. */
static gboolean
needs_curtain (const Connection *connection, SideId person)
{
  return has_fog (connection) && connection->last_person != SIDE_NONE &&
         connection->last_person != person;
}

void
seats_start (Connection *connection, gboolean with_curtain)
{
  SideId decider = decider_of (connection->host);
  SideMask people = own_people (connection);
  SideMask ever = match_people (connection->host->match) & connection->seats;

  if (people & side_bit (decider))
    connection->viewer = decider;
  else if (ever != 0)
    connection->viewer = g_bit_nth_lsf (people != 0 ? people : ever, -1);
  else if (!(connection->seats & side_bit (connection->viewer)))
    connection->viewer = g_bit_nth_lsf (connection->seats, -1);
  if (with_curtain && has_fog (connection) && (people & (people - 1)) != 0 && decider != SIDE_NONE)
    connection->curtain = connection->viewer;
  for (SideId side = 0; side < MAX_SIDES; side++)
    connection->watched[side] = n_events (connection->host);
  show_present (connection, FRAME_JUMP, 0);
}

gboolean
seats_change (Connection *connection)
{
  const Host *host = connection->host;
  SideId decider = decider_of (host);
  SideMask people = own_people (connection);
  gboolean needed = (people & side_bit (decider)) && host->wishes[decider].skipping_since == NULL;
  SideId next = needed ? decider : g_bit_nth_lsf (people, -1);

  if (decider == SIDE_NONE || connection->curtain != SIDE_NONE || people == 0 ||
      (needed ? connection->viewer == decider : (people & side_bit (connection->viewer)) != 0))
    return FALSE;
  if (!needs_curtain (connection, next))
    past_watch (connection, next);
  else if (needed)
    {
      connection->curtain = next;
      show_present (connection, FRAME_JUMP, connection->watched[connection->viewer]);
    }
  else
    return FALSE;
  return TRUE;
}

gboolean
seats_may_watch (const Connection *connection, SideId side)
{
  const Host *host = connection->host;
  SideMask sides = side != SIDE_NONE ? side_bit (side) : all_sides (host);

  if (!(all_sides (host) & sides) || is_guest (connection))
    return FALSE;
  return decider_of (host) == SIDE_NONE ||
         (own_people (connection) == 0 && (connection->seats & sides) == sides);
}
