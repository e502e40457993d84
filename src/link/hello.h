/* A guest's first message. */
#pragma once

#include "link/request.h"

/* Of the messages between machines: see docs/protocol.md. */
#define PROTOCOL 1
#define SEEN_NOTHING (-1)

typedef struct
{
  int protocol; /* unless it is PROTOCOL, the rest is not read */
  Token token;
  int seen; /* how many events the guest has been shown, to be shown the rest; or SEEN_NOTHING */
  Stride stride;
} Hello;

/* The words that messages use, in the order of Stride and ended by NULL. */
extern const char *const stride_words[];

GBytes *hello_format (const Hello *hello);
/* FALSE if it added an error to @problems. */
gboolean hello_parse (Hello *hello, GBytes *bytes, Problems *problems);
