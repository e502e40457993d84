/* What a file that is none of ours seems to be. Each result is a translated complaint that also
 * says what we open, and the caller frees it. Private to this folder. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

/* For a file that is not XML. */
char *foreign_describe_bytes (GBytes *bytes);
/* For XML with the wrong @root. NULL if it is of no kind that we know. */
char *foreign_describe_xml (const xmlNode *root);
