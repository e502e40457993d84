/* The two ends of a connection, without a socket, and the two files of play between machines.
 *
 * The input of an end is messages, each ended by RS. What it returns is its input, and only says
 * that every message was taken. */
#pragma once

#include "fuzz/readers.h"

/* Ended by an entry with no name. */
extern const Reader network_readers[];

/* A hello and requests, carried out against a game of the rule system that they seem to be for. All
 * that the host answers has to be taken by a guest. */
GBytes *read_as_host (GBytes *bytes, gboolean play, GError **error);
/* Whatever is taken is also used, as a window and `join` would. An empty message begins another
 * connection. */
GBytes *read_as_guest (GBytes *bytes, gboolean play, GError **error);

/* Of GBytes. Whatever follows the last RS is left out. */
GPtrArray *messages_split (GBytes *bytes);
