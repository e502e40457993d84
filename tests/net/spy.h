/* A guest that asks a host all that it can, and keeps every byte that it is sent. It has a visit
 * and no socket, and nothing in its game happens unasked, so the same seeds give the same bytes. */
#pragma once

#include "base/rng.h"
#include "net/inbox.h"
#include "net/party.h"

typedef struct
{
  Host *host;
  Link *links[MAX_SIDES];   /* of the other sides, which are all people's */
  Frame *frames[MAX_SIDES]; /* the last of each side */
  int n_frames[MAX_SIDES];
  gboolean stopped;

  SideId side;
  Token token;
  Visit *visit;
  Inbox *inbox;
  int undone;
  GString *bytes;
  Rng rng;
} Spy;

/* Takes @match. @seed decides what it asks. */
Spy *spy_new (Match *match, SideId side, guint64 seed);
/* Returns the bytes, without the times of the chat. The caller frees them. */
char *spy_finish (Spy *self);

/* Seeks, replays, connects again, talks and is refused, a few times at random. */
void spy_pry (Spy *self);
/* Connects again as if it had seen nothing, and then seeks the latest moment. */
void spy_catch_up (Spy *self);
/* The present as the deciding side sees it. */
const Frame *spy_decider (Spy *self);
/* For the deciding side, whichever that is. It has to be allowed. */
void spy_ask (Spy *self, Request request);
