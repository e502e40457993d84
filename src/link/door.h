/* How guests reach a hosted game. Only the host's own machine learns this. */
#pragma once

#include "core/scenario/ids.h"
#include "link/invitation.h"

typedef struct
{
  Address listen; /* with no host until one is chosen, and no port until one has been opened */
  Address name;   /* for the invitations; what it lacks is taken from the other */
  guint attempt;  /* counts the times that an address has been chosen */
  gboolean open;  /* something is listening there */
  char *failure;  /* why not, or NULL */
  GTlsCertificate *certificate; /* with its key; NULL until a guest is invited */
  Token tokens[MAX_SIDES];
} Door;

Door *door_copy (const Door *door);
void door_free (Door *door);

SideMask door_invited (const Door *door);
/* The seat that @token opens, or SIDE_NONE. */
SideId door_find_seat (const Door *door, const Token *token);
/* NULL unless the door is open and @side is invited. The caller frees it. */
char *door_invitation (const Door *door, SideId side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Door, door_free)
