/* The owner opens seats to guests, and closes them. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "host/autosaves.h"
#include "host/host-private.h"
#include "host/secrets.h"

/* The owner may know the seed, and another window may have the autosave open. */
static void
begin_hosting (Host *host)
{
  g_autoptr (GFile) file = autosaves_new_file ();
  g_autoptr (GError) error = NULL;

  match_reseed (host->match, secret_seed ());
  match_set_guarded (host->match, TRUE);
  if (!hosting_write (host->hosting, file, &error) ||
      !autosaver_move (&host->saver, host->match, file, &error))
    post_to_owners (host, &(Notice){ NOTICE_AUTOSAVE_FAILED, .text = error->message });
  host->saver.locked = host->saver.file != NULL && g_file_equal (host->saver.file, file);
}

static void
end_hosting (Host *host)
{
  Door *door = host->hosting->door;

  if (host->saver.file != NULL)
    hosting_delete (host->hosting, host->saver.file);
  match_set_guarded (host->match, FALSE);
  host->saver.locked = host->end_told = door->open = FALSE;
  host->saver.journal_start = -1;
  door->attempt++;
}

static void
show_seats (Connection *owner)
{
  Host *host = owner->host;

  seats_share_out (host);
  if (!(owner->seats & side_bit (owner->viewer)))
    seats_start (owner, TRUE);
  referee_commit (host, CHANGE_PLAYERS, owner);
  post_door (host);
}

void
invitations_invite (Connection *owner, SideId side)
{
  Host *host = owner->host;
  gboolean first = guests_of (host) == 0;
  g_autoptr (GError) error = NULL;

  if (decider_of (host) == SIDE_NONE || (owner->seats & all_sides (host)) == side_bit (side))
    post_text (owner, NOTICE_REFUSED, _ ("One side has to stay on this machine."));
  else if (!hosting_invite (host->hosting, side, &error))
    post_text (owner, NOTICE_REFUSED, error->message);
  else
    {
      match_set_player (host->match, side, PLAYER_PERSON, NULL);
      referee_stop_skipping (host, side_bit (side));
      if (first)
        begin_hosting (host);
      guests_note_change (host);
    }
  show_seats (owner);
}

void
invitations_revoke (Connection *owner, SideId side, gboolean renew)
{
  Host *host = owner->host;

  guests_dismiss (host, side_bit (side), FAREWELL_UNINVITED);
  hosting_revoke (host->hosting, side);
  if (renew)
    hosting_invite (host->hosting, side, NULL);
  chat_announce (host, CHAT_REVOKED, side);
  if (guests_of (host) == 0)
    end_hosting (host);
  show_seats (owner);
}

void
invitations_set_player (Connection *owner, SideId side, const char *name)
{
  Host *host = owner->host;
  gboolean for_guest = g_str_equal (name, PLAYER_REMOTE);
  gboolean was_for_guest = match_is_person (host->match, side);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (name, PLAYER_PERSON))
    post_text (owner, NOTICE_REFUSED, _ ("To play this side here, first revoke its invitation."));
  else if (!for_guest && (guests_present (host) & side_bit (side)))
    post_text (owner, NOTICE_REFUSED,
               _ ("The computer can only stand in for a guest who is away."));
  else if (!match_set_player (host->match, side, for_guest ? PLAYER_PERSON : name, &error))
    post_text (owner, NOTICE_FAILED, error->message);
  else if (for_guest != was_for_guest)
    chat_announce (host, for_guest ? CHAT_RETURNED : CHAT_STAND_IN, side);
  referee_commit (host, CHANGE_PLAYERS, owner);
}

void
invitations_end_all (Host *host)
{
  if (guests_of (host) == 0)
    return;
  guests_dismiss (host, EVERY_SEAT, FAREWELL_CLOSED);
  for (SideId side = 0; side < MAX_SIDES; side++)
    hosting_revoke (host->hosting, side);
  end_hosting (host);
  seats_share_out (host);
  guests_note_change (host);
  post_door (host);
}

void
invitations_listen (Host *host, const Address *listen, const Address *name)
{
  Door *door = host->hosting->door;

  door->listen = *listen;
  door->name = *name;
  door->attempt++;
  door->open = FALSE;
  g_clear_pointer (&door->failure, g_free);
  post_door (host);
}

void
invitations_note_listening (Host *host, guint attempt, guint16 port, const char *failure)
{
  Door *door = host->hosting->door;

  if (attempt != door->attempt)
    return;
  g_free (door->failure);
  door->failure = g_strdup (failure);
  door->open = failure == NULL;
  if (door->open)
    {
      door->listen.port = port;
      guests_note_change (host);
    }
  post_door (host);
}
