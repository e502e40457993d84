/* A link's messages as bytes. Each is one XML document, and is checked like a file when it is read.
 */
#pragma once

#include "link/link.h"

/* What one end of a link remembers, so that a scenario travels, and its tables are made, once. */
typedef struct Wire Wire;

Wire *wire_new (void);
void wire_free (Wire *wire);

/* At the host's end. */
GBytes *wire_format_frame (Wire *wire, const Frame *frame);
GBytes *wire_format_notice (const Notice *notice);
/* FALSE if it added an error to @problems. Either way the caller clears @request. */
gboolean wire_parse_request (const Wire *wire, GBytes *bytes, Request *request, Problems *problems);

/* At the screen's end. An action can be written only after the first frame has been read. */
GBytes *wire_format_request (const Wire *wire, const Request *request);
/* Hands the frame or notice in @bytes to the listener of @link. FALSE if it added an error to
 * @problems instead. */
gboolean wire_deliver (Wire *wire, GBytes *bytes, const Link *link, Problems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Wire, wire_free)
