/* What a host keeps of a game with guests, besides the game: the door, who has come, and the chat.
 *
 * It has a file of its own beside the autosave, which only the user can read, so that no saved game
 * holds a key or a token. A third file is locked for as long as the game is open. */
#pragma once

#include "host/match.h"
#include "link/notice.h"

#define HOSTING_FORMAT 1
#define MAX_CHAT_LINES 200

typedef struct
{
  Notice notice;
  SideMask hearers;
} ChatLine;

typedef struct
{
  Door *door;
  SideMask arrived;
  SideMask fetched;
  gboolean clocks_wait;
  GArray *chat; /* of ChatLine, oldest first */
  int lock;     /* a descriptor, or -1 */

  /* For a host that has no window. */
  int last_turn;              /* after which the game is adjourned */
  char *save_to;              /* a path for the game when it ends, or NULL */
  char *programs[MAX_SIDES];  /* the outside players, which a saved game does not start; or NULL */
  gboolean outlasts_the_game; /* its files are never deleted */
} Hosting;

/* With nobody invited, and no files. */
Hosting *hosting_new (void);
void hosting_free (Hosting *hosting);

/* Gives @side a new token, in place of any that it had. */
gboolean hosting_invite (Hosting *hosting, SideId side, GError **error);
void hosting_revoke (Hosting *hosting, SideId side);
/* Returns the line, which lasts until the next is added. */
const ChatLine *
hosting_add_chat (Hosting *hosting, ChatKind kind, SideId side, const char *text, SideMask hearers);

/* Whether the game in @autosave has guests. It blocks, as do the rest. */
gboolean hosting_exists (GFile *autosave);
/* Fails if the game is open elsewhere. */
gboolean hosting_lock (Hosting *hosting, GFile *autosave, GError **error);
/* Locks and reads both a new @hosting and its game. @stamp is set for host_new(). */
Match *hosting_resume (Hosting *hosting, GFile *autosave, Pace pace, char **stamp, GError **error);
gboolean hosting_write (Hosting *hosting, GFile *autosave, GError **error);
/* Deletes its files, but not the autosave. */
void hosting_delete (Hosting *hosting, GFile *autosave);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Hosting, hosting_free)
