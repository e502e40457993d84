/* A screen without a window, at the end of a byte link. */
#pragma once

#include "host/byte-link.h"
#include "host/host.h"

typedef struct
{
  Link *link;
  GQueue frames;  /* that have come, and not been looked at */
  GQueue notices; /* the same */
  Frame *frame;   /* the last looked at */
  GArray *events; /* of all those */
} Client;

/* Runs @match with a client for each of @seats, which ends with 0, and waits for their first
 * frames.
 * @autosave may be NULL. */
void clients_start (Client *clients, const SideMask *seats, Match *match, GFile *autosave);
/* The same for one with every seat. */
void client_start (Client *client, Match *match, GFile *autosave);
/* Closes them, and waits for the host to end. Nothing may have come that was not looked at. */
void clients_stop (Client *clients, int count);

void client_send (const Client *client, Request request);
/* The same, in answer to its last frame. */
void client_answer (const Client *client, Request request);
const Frame *client_next_frame (Client *client);
/* The caller clears it. */
Notice client_next_notice (Client *client);
NoticeKind client_next_notice_kind (Client *client);

/* Each of these sends a request and returns the next frame. */
const Frame *client_ask (Client *client, Request request);
const Frame *client_act (Client *client, Action action);
const Frame *client_go_on (Client *client);

/* Waits until all that the host has sent so far has come. */
void client_wait_for_host (Client *client);
/* Besides, looks at all those frames, and returns how many there were. */
guint client_catch_up (Client *client);
/* Gives the host several chances to act unasked, and fails if a frame comes. */
void client_assert_quiet (Client *client);
