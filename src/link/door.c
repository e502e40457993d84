#include "link/door.h"

Door *
door_copy (const Door *door)
{
  Door *copy = g_memdup2 (door, sizeof *door);

  copy->failure = g_strdup (door->failure);
  if (copy->certificate != NULL)
    g_object_ref (copy->certificate);
  return copy;
}

void
door_free (Door *door)
{
  g_free (door->failure);
  g_clear_object (&door->certificate);
  g_free (door);
}

SideMask
door_invited (const Door *door)
{
  SideMask invited = 0;

  for (SideId side = 0; side < MAX_SIDES; side++)
    if (door->tokens[side].text[0] != '\0')
      invited |= side_bit (side);
  return invited;
}

SideId
door_find_seat (const Door *door, const Token *token)
{
  SideId found = SIDE_NONE;

  for (SideId side = 0; side < MAX_SIDES; side++)
    if (token_equal (&door->tokens[side], token))
      found = side;
  return found;
}

char *
door_invitation (const Door *door, SideId side)
{
  if (!door->open || !(door_invited (door) & side_bit (side)))
    return NULL;

  Invitation invitation = { door->name.host[0] != '\0' ? door->name : door->listen,
                            door->tokens[side], fingerprint_of (door->certificate) };

  if (invitation.address.port == 0)
    invitation.address.port = door->listen.port;
  return invitation_format (&invitation);
}
