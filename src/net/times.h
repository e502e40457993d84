/* How long the two ends of a connection wait for each other, in milliseconds. */
#pragma once

#include <glib.h>

typedef struct
{
  guint heartbeat; /* between two looks at a channel */
  guint silence;   /* after which it counts as dead */
  guint handshake; /* from connecting to the hello */
  guint linger;    /* for the other end to take a last message */
  guint first_retry;
  guint last_retry; /* the wait doubles up to this */
} NetTimes;

/* Only tests change them. */
extern NetTimes net_times;
