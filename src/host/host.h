/* One game, run in a thread of its own. The host alone holds the true state, moves the computer
 * players, passes for people, counts their clocks and decides who may see what. Screens reach it
 * through links, and guests through visits. Only the thread that made it calls these functions. */
#pragma once

#include "host/hosting.h"
#include "link/hello.h"
#include "link/link.h"

#define EVERY_SEAT ((SideMask) G_MAXUINT8)
#define NO_SEAT ((SideMask) 0)

typedef struct Host Host;

/* Takes @match. The game is kept in @autosave, unless that is NULL: see autosaver.h, also for
 * @stamp. */
Host *host_new (Match *match, GFile *autosave, const char *stamp);
/* Takes @hosting, for a game that has guests from the start. Its seed has to be a secret. */
void host_set_hosting (Host *host, Hosting *hosting);

/* A link to @seats, whose first frame shows the person among them who is to decide, or else the
 * first. The game waits for it only to let its own people decide.
 *
 * With EVERY_SEAT it is the owner's, and has all the seats that have no invitation. Unless a guest
 * is present, the game waits for it to show each frame, and it can pause the game.
 *
 * With NO_SEAT, or if guests have every side, it is an owner's that can ask nothing. It gets only
 * notices, among them the game once that is over. */
Link *host_connect (Host *host, SideMask seats);

/* Runs the game, which must have a link, until its last link is closed. When the thread has then
 * written what it was asked to and ended, the host is freed and @stopped (or NULL) is called. The
 * autosave of a finished game is deleted, once every guest has the game. */
void host_start (Host *host, GDestroyNotify stopped, gpointer data);

/* For whatever brings guests to the host. */

typedef struct
{
  void (*door) (const Door *door, gpointer data); /* it may have changed */
  /* The last link has been closed. Every visit has to end within this call. */
  void (*closing) (gpointer data);
} DoorListener;

/* Before host_start(). */
void host_watch_door (Host *host, const DoorListener *listener, gpointer data);
/* How an @attempt to listen has gone: at @port, or not at all because of @failure. */
void host_report_door (Host *host, guint attempt, guint16 port, const char *failure);

/* One connection of a guest, whose messages the host's thread reads and writes. */
typedef struct Visit Visit;

typedef struct
{
  void (*message) (GBytes *message, gpointer data);
  /* The hello or a message has been dealt with, and kept others waiting for @cost microseconds. */
  void (*done) (gint64 cost, gpointer data);
  /* Nothing more will be sent or read, and the visit has to be ended. */
  void (*dismissed) (Farewell reason, gpointer data);
} VisitListener;

/* It replaces any earlier visit to the same seat. */
Visit *host_admit (Host *host, const Hello *hello, const VisitListener *listener, gpointer data);
void visit_send (Visit *visit, GBytes *message);
/* Nothing more comes down. What has been sent is still carried out. */
void visit_end (Visit *visit);
