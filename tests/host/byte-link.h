/* A link that writes every message to bytes and reads it back, as one between machines would. */
#pragma once

#include "link/link.h"

/* Takes @inner. Any fault in reading fails the test. */
Link *byte_link_new (Link *inner);
/* All the frames that have come down such a link, as they were written. */
const GString *byte_link_frames (const Link *link);
