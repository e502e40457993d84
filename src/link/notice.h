/* What a host tells a screen when the game has not changed. */
#pragma once

#include "link/door.h"

/* In characters. */
#define MAX_CHAT_LENGTH 255

typedef enum
{
  NOTICE_REFUSED, /* a request; text: why */
  NOTICE_FAILED,  /* text: why a computer player could not be made, or could not decide */
  NOTICE_SAVED,   /* text: the file's name */
  NOTICE_SAVE_FAILED,
  NOTICE_AUTOSAVE_FAILED, /* said once, until an autosave works again */
  NOTICE_CLOCK,           /* side, seconds: a second has gone from a clock */

  /* In a game with guests. */
  NOTICE_ATTENDANCE, /* attendance */
  NOTICE_CHAT,       /* chat, time, side (SIDE_NONE for a host that has none), text */
  NOTICE_FAREWELL, /* farewell, protocol, text (the host's version): the last that a guest hears */
  NOTICE_GAME,     /* game: all of it as a saved game, once it is over */

  /* These never leave their machine. */
  NOTICE_DOOR,    /* door */
  NOTICE_CONTACT, /* contact; text, unless it is HOST_REACHED: why not, and what to try */
} NoticeKind;

typedef struct
{
  SideMask invited;
  SideMask arrived; /* have been here at some time */
  SideMask present;
  SideMask fetched;     /* have the finished game */
  gboolean clocks_wait; /* for a guest who is absent */
} Attendance;

typedef enum
{
  CHAT_TO_ALL,
  CHAT_TO_ALLIES,
  /* These are about the side, and have no text. */
  CHAT_JOINED,
  CHAT_STAND_IN, /* the computer plays it */
  CHAT_RETURNED, /* and no longer does */
  CHAT_REVOKED,
} ChatKind;

typedef enum
{
  FAREWELL_VERSION,
  FAREWELL_UNINVITED,
  FAREWELL_REPLACED,
  FAREWELL_FAULT,     /* the guest has sent something that cannot be read */
  FAREWELL_ADJOURNED, /* the game has had the turns that it was to have */
  FAREWELL_CLOSED,    /* the host has left it for now */
} Farewell;

/* How a guest stands with its host. */
typedef enum
{
  HOST_REACHED,
  HOST_LOST,      /* it goes on trying */
  HOST_ADJOURNED, /* the same */
  HOST_REFUSED,   /* it does not */
  HOST_DONE,      /* the guest has the finished game, and nobody is left to talk to */
} HostContact;

/* The words that files use, in the order of ChatKind and ended by NULL. */
extern const char *const chat_words[];

/* Fields that the kind does not use are 0. */
typedef struct
{
  NoticeKind kind;
  char *text; /* translated, unless it is a person's own; a guest is not sent the host's reasons */
  SideId side;
  int seconds;
  Attendance attendance;
  ChatKind chat;
  guint64 time; /* in milliseconds since 1970; no two lines of a chat have the same */
  Farewell farewell;
  int protocol;
  GBytes *game;
  Door *door;
  HostContact contact;
} Notice;

/* @text as one line of chat, which may be empty. The caller frees it. */
char *chat_clean (const char *text);

Notice notice_copy (const Notice *notice);
void notice_clear (Notice *notice);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Notice, notice_clear)
