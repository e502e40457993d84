/* All that a guest keeps of a game: its invitation, and enough to list the game and to be shown
 * what it has missed. Its file is among the autosaves, and only the user can read it. */
#pragma once

#include "core/scenario/problems.h"
#include "link/hello.h"

#define TICKET_FORMAT 1

typedef struct
{
  Invitation invitation;
  int seen; /* as in a Hello */
  Stride stride;
  char *title; /* these two are NULL until the game has been seen */
  char *side;
  gboolean translatable; /* as the Scenario that they are from is */
  int turn;
} Ticket;

Ticket *ticket_new (const Invitation *invitation);
void ticket_free (Ticket *ticket);

/* The same for every invitation to one seat, wherever the host has moved. The caller unrefs it. */
GFile *ticket_file (const Invitation *invitation);
/* A ticket for @invitation, which goes on from any that its file holds. It blocks. */
Ticket *ticket_fetch (const Invitation *invitation);

GBytes *ticket_format (const Ticket *ticket);
gboolean ticket_recognise (GBytes *bytes);
/* NULL if it added an error to @problems. */
Ticket *ticket_parse (GBytes *bytes, Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ticket, ticket_free)
