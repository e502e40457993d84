/* Reads what a host sends a guest. Each message is checked like a file, and then against those
 * before it, so that a screen gets nothing that a true game could not have given it. For one thread
 * at a time; a large message can take a second. */
#pragma once

#include "host/match.h"
#include "link/link.h"

typedef struct Inbox Inbox;

/* At most one of the three. */
typedef struct
{
  Frame *frame;
  Notice *notice;
  Match *match; /* the finished game */
} Letter;

Inbox *inbox_new (void);
void inbox_free (Inbox *self);
/* For another connection to the same game. */
void inbox_restart (Inbox *self);
/* Either way the caller clears @letter. */
gboolean inbox_read (Inbox *self, GBytes *message, Letter *letter, GError **error);
void letter_clear (Letter *letter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Inbox, inbox_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Letter, letter_clear)
