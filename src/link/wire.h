/* A link's messages as bytes: see docs/protocol.md. Each is one XML document, and is checked like a
 * file when it is read. */
#pragma once

#include "link/link.h"

/* As large as a saved game may be. */
#define MAX_HOST_MESSAGE ((gsize) 192 << 20)
#define MAX_GUEST_MESSAGE ((gsize) 4096)

/* What one end of a link remembers, so that a scenario travels, and its tables are made, once, and
 * so that a frame need only say how it differs from the last. */
typedef struct Wire Wire;

Wire *wire_new (void);
void wire_free (Wire *wire);

/* At the host's end. The first returns an array of GBytes, since a scenario may have to go ahead.
 */
GPtrArray *wire_format_frame (Wire *wire, const Frame *frame);
GBytes *wire_format_notice (const Notice *notice);
GBytes *wire_format_farewell (Farewell reason);
/* FALSE if it added an error to @problems. Either way the caller clears @request. Every scenario of
 * a game names its units and hexes alike, so any of them serves. */
gboolean
wire_parse_request (const Scenario *scenario, GBytes *bytes, Request *request, Problems *problems);

/* At the screen's end. @scenario is needed only for an action. */
GBytes *wire_format_request (const Scenario *scenario, const Request *request);
/* Hands any frame or notice in @bytes to the listener of @link. FALSE if it added an error to
 * @problems instead. */
gboolean wire_deliver (Wire *wire, GBytes *bytes, const Link *link, Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Wire, wire_free)
